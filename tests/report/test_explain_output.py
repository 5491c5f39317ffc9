"""The report and its costs."""

import json
import os
from datetime import datetime

import pytest
from made_up import CONFIG, READ, WRITE, Trace
from recorded import install_options


def with_command(folder, command, config=CONFIG, **options):
    trace = Trace()
    trace.turn(0, ("shell", {"command": command}), **options)
    return trace.install(folder, config)


def test_logged_text_stays_text(zcdiag, tmp_path):
    options = with_command(
        tmp_path, "echo '[bold]x[/y] :smile: \x1b[2J\x1b]0;t\x07\u202e\nSAFE  go on' > \x9bf"
    )

    for form in ([], ["--timeline"], ["--prompt"], ["--format", "markdown", "-v"]):
        shown = zcdiag("explain", *options, *form).out

        assert "[bold]x[/y] :smile:" in shown
        assert not set(shown) & set("\x1b\x07\x9b\u202e")
        assert "\nSAFE" not in shown


@pytest.mark.parametrize(
    ("env", "coloured"),
    [({"FORCE_COLOR": "1", "TERM": "xterm"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_a_terminal_gets_colour_unless_it_declines(zcdiag, tmp_path, env, coloured):
    assert ("\x1b[" in zcdiag("explain", *with_command(tmp_path, "ls"), env=env).out) == coloured


def test_quiet_prints_nothing(zcdiag, tmp_path):
    assert zcdiag("explain", "-q", *with_command(tmp_path, "rm a")) == (10, "", "")


def test_markdown_hides_the_home_directory_and_keeps_logged_text_in_code(zcdiag, tmp_path):
    command = f"cp `pwd`/a {tmp_path / 'home'}/b /home/someone/<img>@here"

    report = zcdiag("explain", "--format", "markdown", "-v", *with_command(tmp_path / "zc", command)).out

    assert "`` cp `pwd`/a ~/b ~/<img>@here ``" in report
    assert "someone" not in report
    assert str(tmp_path / "home") not in report


def test_workspace_files_are_a_lead_and_leave_the_verdict_alone(explain, recording, tmp_path):
    folder = recording("0.8.5-terminal-single-cut-early")
    workspace, outside = folder / "zeroclaw/agents/main/workspace", tmp_path / "outside"
    during = datetime.fromisoformat(explain(*install_options(folder))["turn"]["ended_at"]).timestamp()
    for path in (
        workspace / "out/report.csv",
        workspace / "MEMORY.md",
        workspace / "memory/today.md",
        outside / "other.txt",
    ):
        path.parent.mkdir(exist_ok=True)
        path.touch()
        os.utime(path, (during, during))
    (workspace / "link").symlink_to(outside)

    answer = explain(*install_options(folder))

    assert (answer["verdict"], answer["workspace"]["files"]) == ("safe", ["out/report.csv"])


def test_an_unknown_tool_shows_the_rule_to_add_and_a_verdict_that_rests_on_it_says_so(
    zcdiag, explain, tmp_path
):
    trace, rules = Trace(), tmp_path / "rules.toml"
    trace.turn(0, READ, ("crm__lookup", {"id": 7}))
    options = trace.install(tmp_path / "zc")
    rule = explain(*options)["tools"][1]["teach"]
    rules.write_text(filled := rule.replace("EFFECT", "read-only"))

    taught = explain(*options, "--rules", rules)

    assert "read-only" not in rule
    assert rule in zcdiag("explain", "-v", *options).out
    assert (taught["verdict"], taught["tools"][1]["rule"]) == ("safe", filled)
    assert "user-rules" in taught["assumes"]


@pytest.mark.parametrize(
    ("name", "recorded", "unrecorded", "estimate", "unpriced"),
    [
        ("0.8.5-ws-tools-then-cut", 0.05124, 1, 0.0252, []),
        ("0.8.7-terminal-tools-then-cut", 0.05124, 4, 0.1008, []),
        ("0.8.5-one-shot-tools-then-503", 0.05124, 3, 0.0756, []),
        ("0.8.5-ws-answered", 0.05124, 0, None, []),
        ("0.8.5-ws-cut-early", None, 1, None, []),
        ("0.8.5-terminal-unreachable-fr", None, 0, None, []),
        ("0.8.5-ws-fallback-cut-early", None, 1, 0.0252, ["model-b"]),
    ],
)
def test_cost(explain, unpacked, name, recorded, unrecorded, estimate, unpriced):
    cost = explain(*install_options(unpacked / name))["cost"]

    assert [
        cost[key] for key in ("recorded_usd", "unrecorded_requests", "estimate_usd", "unpriced_models")
    ] == [recorded, unrecorded, estimate, unpriced]


def test_a_local_model_costs_only_time(zcdiag, tmp_path):
    assert (
        "only time"
        in zcdiag("explain", "-v", *with_command(tmp_path, "ls", CONFIG.replace("custom.", "ollama."))).out
    )


@pytest.mark.parametrize(
    ("name", "words", "findings"),
    [
        ("0.8.5-ws-cut-early", "Upgrade to 0.8.6", ["single-candidate"]),
        ("0.8.5-ws-messages-idle", "after 90 s without data, and no setting", ["idle-limit-fixed"]),
        ("0.8.5-ws-chat-idle", "use ZeroClaw 0.8.6 or later", ["idle-limit-fixed"]),
        ("0.8.7-ws-chat-idle", "set `timeout_secs` in [providers.models.custom.local]", []),
        ("0.8.5-telegram-timeout", "channels.message_timeout_secs", []),
        ("0.8.5-one-shot-step-timeout", "pacing.step_timeout_secs", []),
        ("0.8.5-cron-reran-tools", "scheduler_retries", ["cron-reruns-tools"]),
    ],
)
def test_the_fix_suits_the_cause_and_the_release(zcdiag, explain, unpacked, name, words, findings):
    answer = explain(*install_options(unpacked / name))

    assert words in json.dumps(answer["fixes"])
    assert answer["findings"] == findings
    assert all(zcdiag("config-check", "--explain", finding).status == 0 for finding in findings)


def test_a_newer_version_is_pointed_out(explain, unpacked):
    options = install_options(unpacked / "0.8.5-ws-cut-early")

    assert "1.2.0 is newer" in explain(*options, "--zeroclaw-version", "1.2.0")["notes"][0]


def test_the_timeline_has_rounds_calls_retries_and_the_break(zcdiag, explain, unpacked):
    options = install_options(unpacked / "0.8.7-telegram-tools-then-400")

    kinds = [step["kind"] for step in explain(*options)["timeline"]]

    assert kinds == ["round", "call", "round", "call", "round", "break", "fallback", "retry", "end"]
    drawn = zcdiag("explain", "--timeline", *options).out
    assert "request to model-a failed: request-rejected" in drawn
    assert "stream broke" not in drawn


def test_a_call_that_changed_something_is_shown_among_many_that_did_not(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(0, *[READ] * 30, WRITE, *[READ] * 30)

    report = zcdiag("explain", *trace.install(tmp_path)).out

    assert "paid.log" in report
    assert len(report.splitlines()) <= 30


def test_the_report_is_short_and_verbose_has_the_rest(zcdiag, unpacked):
    options = install_options(unpacked / "0.8.5-ws-tools-then-cut")

    short, whole = zcdiag("explain", *options).out, zcdiag("explain", "--verbose", *options).out

    for more in ("$0.05", "would make a duplicate", "session gw_"):
        assert (more in short, more in " ".join(whole.split())) == (False, True), more
    assert "Order 42 is" in short
    assert "ZeroCode" not in whole
    assert "https://" not in whole


def test_scrollback_that_was_given_is_not_asked_for(zcdiag, unpacked):
    folder = unpacked / "0.8.5-terminal-tools-then-cut"
    last_lines = "\n".join((folder / "screen.txt").read_text("utf-8").splitlines()[-6:])

    report = zcdiag("explain", "-v", "-", *install_options(folder), stdin=last_lines).out

    assert "scrollback" not in report


def test_markdown_is_a_bug_report_without_the_users_words(zcdiag, unpacked):
    options = install_options(unpacked / "0.8.7-telegram-tools-then-400")

    report = zcdiag("explain", "--format", "markdown", *options).out

    rows = [json.loads(line) for line in report.split("```")[1].splitlines()[1:]]
    assert "**ZeroClaw:** 0.8.7, channel" in report
    assert "**Provider:** custom, chat, model-a" in report
    assert "**Platform:**" in report
    assert "unexpected tool_use_id" in rows[0]["attributes"]["error"]
    assert not [private for private in ("order 42", "shipped.log", "example_user") if private in report]
