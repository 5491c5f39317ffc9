"""The effects of ZeroClaw's built-in tools, and of tools that zcdiag has never seen."""

import re
from pathlib import Path

import pytest

import zcdiag.effects
from zcdiag.effects.assess import assess, target_of
from zcdiag.effects.model import Effect, Repeat
from zcdiag.effects.rules import Rules
from zcdiag.text.messages import LOCALES, split_entries, translate


def call(name, arguments, **how):
    return assess(name, arguments, Rules(), **how)


def pipeline(*steps):
    return {"steps": [{"tool": tool, "args": arguments} for tool, arguments in steps]}


@pytest.mark.parametrize(
    ("name", "arguments", "effect", "repeat"),
    [
        ("file_read", {"path": "a"}, "read-only", None),
        ("file_write", {"path": "a"}, "local", "overwrite"),
        ("file_edit", {"old_string": "a", "new_string": "b"}, "local", "overwrite"),
        ("file_edit", {"old_string": "a", "new_string": "a b"}, "local", "duplicate"),
        ("git_operations", {"operation": "log"}, "read-only", None),
        ("git_operations", {"operation": "commit"}, "local", "duplicate"),
        ("git_operations", {"operation": "stash"}, "local", "unknown"),
        ("git_operations", {"operation": "stash", "action": "list"}, "read-only", None),
        ("git_operations", {"operation": "stash", "action": "drop"}, "local", "irreversible"),
        ("backup", {"command": "restore"}, "read-only", None),
        ("backup", {"command": "restore", "confirm": True}, "local", "irreversible"),
        ("data_management", {"command": "purge"}, "read-only", None),
        ("data_management", {"command": "purge", "dry_run": False}, "external", "irreversible"),
        ("http_request", {"url": "https://example.com"}, "read-only", None),
        ("http_request", {"method": "post"}, "external", "duplicate"),
        ("http_request", {"method": "DELETE"}, "external", "irreversible"),
        ("browser", {"action": "screenshot"}, "local", "overwrite"),
        ("deliver_file", {"path": "a.pdf"}, "local", "overwrite"),
        ("browser", {"action": "screenshot", "path": "a.png"}, "local", "overwrite"),
        ("browser", {"action": "find", "find_action": "click"}, "external", "unknown"),
        ("git_forge", {"action": "raw", "method": "PATCH"}, "external", "unknown"),
        ("google_workspace", {"method": "send"}, "external", "unknown"),
        ("composio", {"action": "execute"}, "unknown", "unknown"),
        ("send_via", {"target": "a"}, "read-only", None),
        ("send_via", {"target": "a", "body": "hi"}, "external", "duplicate"),
        ("delegate", {"agent": "a"}, "delegates", "duplicate"),
        ("delegate", {"action": "check_result"}, "read-only", None),
        ("cron_add", {}, "delegates", "duplicate"),
        ("gpio_write", {"pin": 4}, "external", "unknown"),
        ("jira", {"action": "a_newer_action"}, "unknown", "unknown"),
        ("jira", {"action": ["get_ticket"]}, "unknown", "unknown"),
        ("crm__get_customer", {}, "unknown", "unknown"),
        ("bash", {"command": "ls"}, "unknown", "unknown"),
    ],
)
def test_a_call_has_the_effect_of_its_action(name, arguments, effect, repeat):
    result = call(name, arguments)

    assert (result.effect, result.repeat) == (effect, repeat)


@pytest.mark.parametrize("how", [{"whole": False}, {"flattened": True}])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("http_request", {"url": "https://example.com"}),
        ("proxy_config", {}),
        ("send_via", {}),
        ("backup", {"command": "restore"}),
        ("web_fetch", {"url": "https://example.com"}),
        ("execute_pipeline", pipeline(("file_read", {}))),
    ],
)
def test_no_default_is_assumed_for_an_argument_that_may_be_missing(name, arguments, how):
    assert call(name, arguments).effect is Effect.READ_ONLY
    assert call(name, arguments, **how).effect is Effect.UNKNOWN


def test_a_read_needs_no_other_argument():
    assert call("file_read", {}, whole=False).effect is Effect.READ_ONLY
    assert call("jira", {"action": "get_ticket"}, flattened=True).effect is Effect.READ_ONLY


def test_a_pipeline_is_as_grave_as_its_gravest_step():
    steps = pipeline(("file_read", {"path": "a"}), ("shell", {"command": "date >> b"}), ("pushover", {}))

    result = call("execute_pipeline", steps)

    assert (result.effect, result.repeat, result.check) == (Effect.EXTERNAL, Repeat.DUPLICATE, "tail b")
    assert target_of("execute_pipeline", steps) == "file_read, shell, pushover"


@pytest.mark.parametrize(
    "arguments",
    [{}, {"steps": "x"}, {"steps": [7]}, pipeline(("shell", {"command": "echo '{{step[0].result}}'"}))],
)
def test_a_pipeline_whose_steps_are_not_all_known_is_not_read_only(arguments):
    assert call("execute_pipeline", arguments).effect is not Effect.READ_ONLY


def test_a_request_is_named_by_its_host_alone():
    result = call("http_request", {"method": "POST", "url": "https://me:pw@example.com/hook/key?k=v"})

    assert translate(result.why, "en", str) == "sends a change to example.com"


def test_a_check_looks_in_the_repository_that_the_call_named():
    assert call("git_operations", {"operation": "commit", "path": "my app"}).check == "git -C 'my app' log -1"


@pytest.mark.parametrize(
    ("name", "arguments", "target"),
    [
        ("shell", {"command": "ls\npwd"}, "ls\npwd"),
        ("content_search", {"path": "src", "pattern": "TODO"}, "TODO"),
        ("file_upload_bundle", {"file_paths": ["a", "b"]}, "a, b"),
        ("gpio_write", {"pin": 0}, "0"),
        ("bash", {"command": "make"}, "make"),
        ("local_shell", {"command": ["git", "push"]}, "git push"),
        ("crm__lookup", {"api_key": "x", "url": "https://example.com"}, "https://example.com"),
        ("file_read", {"path": {"odd": 1}}, None),
    ],
)
def test_the_target_is_the_command_path_or_url(name, arguments, target):
    assert target_of(name, arguments) == target


def test_the_catalogue_has_exactly_the_phrases_that_the_source_uses():
    sources = (
        path.read_text(encoding="utf-8") for path in Path(zcdiag.effects.__file__).parent.rglob("*.py")
    )
    used = {key for source in sources for key in re.findall(r'"(effect-[a-z-]+)"', source)}

    listed = split_entries((LOCALES / "en" / "effects.ftl").read_text(encoding="utf-8"))

    assert used == {key for key in listed if key.startswith("effect-")}
