"""The manual's commands, ids, links and sample output match the product."""

import json
import os
import re
import runpy
import shlex
import sys
import time
from pathlib import Path

import pytest
import typer.main
from conftest import APP, SCHEMA

from zcdiag import __version__
from zcdiag.causes.catalogue import Cause
from zcdiag.turns.model import Outcome

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8")
    for path in (
        ROOT / "README.md",
        ROOT / "CHANGELOG.md",
        ROOT / "examples/README.md",
        *sorted(ROOT.glob("docs/*.md")),
    )
}
MESSAGES = "\n".join(path.read_text("utf-8") for path in ROOT.glob("locales/en/*.ftl"))
COMMANDS = typer.main.get_command(APP).commands
SAMPLES = re.findall(
    r"```console\n\$ zcdiag ([^\n]*)\n(.*?)```", PAGES[ROOT / "docs/failed-turn.md"], re.DOTALL
)

needs_tzset = pytest.mark.skipif(sys.platform == "win32", reason="the samples are in UTC")


def options_of(command):
    return {
        name for parameter in COMMANDS[command].params for name in parameter.opts if name.startswith("--")
    }


def test_every_command_in_the_manual_and_in_messages_exists_with_its_options():
    text = "\n".join([*PAGES.values(), MESSAGES])
    uses = re.findall(
        r"(?:`|\$ |\| |run |^ *)zcdiag ([a-z-]+)((?: [^`|\n&;]*)?)(?=[`|\n&;])",
        "\n".join(re.findall(r"```.*?```|`[^`\n]+`", text, re.DOTALL)),
        re.MULTILINE,
    )
    # "zcdiag turn ID // " is no command, but the start of the narrower prompt.
    uses = [
        (command, rest) for command, rest in uses if not command.startswith("-") and "//" not in rest.split()
    ]

    assert len(uses) > 40
    assert [
        (command, rest)
        for command, rest in uses
        if command not in COMMANDS or set(re.findall(r"(?<= )--[a-z-]+", rest)) - options_of(command)
    ] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_and_every_option_is_in_the_manual(zcdiag, command):
    manual = "\n".join(PAGES.values())

    assert re.search(rf"Examples?:\n.*zcdiag {command}", zcdiag(command, "--help").out)
    assert [option for option in options_of(command) if not re.search(rf"{option}\b", manual)] == []


def test_an_option_has_one_meaning():
    meanings = {
        (option, parameter.help)
        for command in COMMANDS.values()
        for parameter in command.params
        for option in parameter.opts
        if option.startswith("--")
    }
    options = [option for option, _ in meanings]

    # The help of each of these says what it applies to in that command.
    by_command = {"--timeout", "--all", "--model", "--zeroclaw"}
    assert {option for option in options if options.count(option) > 1} == by_command


def test_the_schema_has_every_cause_and_outcome():
    fields = SCHEMA.schema["properties"]

    assert set(fields["cause"]["properties"]["id"]["enum"]) == set(Cause)
    assert set(fields["outcome"]["enum"]) == set(Outcome)


def test_the_schema_has_every_field(explain):
    answer = explain("--config-dir", ROOT / "examples/order-shipped")

    assert list(answer) == SCHEMA.schema["required"]
    assert list(answer["tools"][0]) == SCHEMA.schema["properties"]["tools"]["items"]["required"]


def test_links_and_paths_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]+))?\)", text):
            file = (path.parent / target).resolve() if target else path
            headings = re.findall(r"^#+ (.*)", PAGES.get(file, ""), re.MULTILINE)

            assert file.exists(), target
            assert not anchor or anchor in [
                re.sub(r"[^\w-]", "", one.lower().replace(" ", "-")) for one in headings
            ], anchor
        assert [
            named
            for named in re.findall(r"`((?:zcdiag|locales|examples|docs)/[\w./-]*)`", text)
            if not (ROOT / named).exists()
        ] == []
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in PAGES[ROOT / "README.md"]
    ] == []


@pytest.fixture
def in_utc():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@needs_tzset
@pytest.mark.parametrize(("command", "output"), SAMPLES, ids=[command.split()[0] for command, _ in SAMPLES])
def test_sample_output_is_real(zcdiag, monkeypatch, in_utc, command, output):
    monkeypatch.chdir(ROOT)

    assert zcdiag(*shlex.split(command)).out == output


@pytest.mark.skipif(sys.platform == "win32", reason="they run stand-ins for ZeroClaw")
@pytest.mark.parametrize("script", ["picture.py", "reference.py"])
def test_generated_pages_are_up_to_date(script):
    generator = runpy.run_path(str(ROOT / "docs" / script))

    assert generator["make"]() == generator["PAGE"].read_text("utf-8")


def zcdiags_part_of(screen):
    """The text from the first verdict to ZeroClaw's banner, without styles, ids, times or typed commands."""
    text = re.sub(r"\x1b\[[\d;]*m|\r|^\$ .*\n", "", screen, flags=re.MULTILINE)
    text = re.sub(r"\bt[\da-f]{11}\b|\d+ s ago \(.*\)", "…", text)
    return text[text.index("UNSAFE") : text.index("🦀")]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_the_pictures_session_shows_what_zcdiag_says_today(tmp_path, monkeypatch):
    """The recorded commands are run again, with a stand-in that makes the same calls and fails alike."""
    monkeypatch.syspath_prepend(ROOT / "tests/run")
    from at_terminal import Window, install_stand_in

    recorded = (ROOT / "docs/session.ansi").read_text("utf-8")
    commands = re.findall(r"^\$ (zcdiag .*)", recorded, re.MULTILINE)
    error = re.search(r"connection closed[^\x1b]*", recorded)[0]
    install_stand_in(tmp_path / "user/.zeroclaw", tmp_path / "programs")
    (tmp_path / "plan").write_text(f"SHIPPED {error}\nANSWERED")
    environment = {
        "HOME": str(tmp_path / "user"),
        "PATH": f"{tmp_path / 'programs'}{os.pathsep}{os.defpath}",
        "TERM": "xterm",
        "LANG": "C.UTF-8",
        "STAND_IN_PLAN": str(tmp_path / "plan"),
    }
    script = "; ".join(f"{shlex.quote(sys.executable)} -m {command}" for command in commands)

    window = Window(["sh", "-c", script], env=environment)
    try:
        shown = window.until("All done")
        window.type("/quit\r")
        window.wait()
    finally:
        window.close()

    assert [command.split()[1] for command in commands] == ["run", "resume"]
    assert zcdiags_part_of(shown) == zcdiags_part_of(recorded)


def test_the_reference_has_every_field_of_status(zcdiag):
    fields = json.loads(zcdiag("status", "--json", "--config-dir", ROOT / "examples/order-shipped").out)
    section = PAGES[ROOT / "docs/reference.md"].split("### Fields of `status`")[1].split("###")[0]

    assert re.findall(r"^\| `(\w+)`", section, re.MULTILINE) == list(fields)


def test_version_completion_and_a_bare_zcdiag(zcdiag):
    assert zcdiag("--version").out == f"zcdiag {__version__}\n"
    assert f"## {__version__}" in PAGES[ROOT / "CHANGELOG.md"]
    assert "zcdiag explain" in zcdiag().out
    assert "--install-completion" in zcdiag("--help").out
