"""`run` records at `info` whatever level the user chose, and shows them no more than they chose."""

import re

import pytest
from at_terminal import AGENT, install_fixture, send_fixture, window_fixture  # noqa: F401
from stand_in import HARMLESS, SHIPPED

from zcdiag.run.invocation import CommandLine
from zcdiag.run.log_level import LogLineFilter


@pytest.mark.parametrize(
    ("rust_log", "given", "passed_on"),
    [
        ("warn", "agent", "agent --log-level info"),
        ("", "agent -m hi", "agent --log-level info -m hi"),
        ("myapp=debug", "agent -m hi", "agent --log-level info -m hi"),
        ("debug", "--log-level warn agent -a main", "agent --log-level info -a main"),
        ("warn", "acp --log-level=error", "acp --log-level info"),
        ("warn", "agent --log-level trace", "agent --log-level trace"),
        ("warn", "agent --log-level loud", "agent --log-level loud"),
        ("hyper=debug", "agent -v", "agent -v"),
    ],
)
def test_the_level_is_raised_by_the_option_alone(install, tmp_path, monkeypatch, rust_log, given, passed_on):
    monkeypatch.setenv("RUST_LOG", rust_log)
    launch = CommandLine(["zeroclaw", *given.split()]).tracing_to(tmp_path)
    assert (launch.arguments[1:], launch.environment["RUST_LOG"]) == (passed_on.split(), rust_log)


@pytest.mark.parametrize("rust_log", ["warn", "off", "myapp=debug"])
def test_a_harmless_failure_is_safe_at_any_level(send, monkeypatch, rust_log):
    monkeypatch.setenv("RUST_LOG", rust_log)
    assert send("HARMLESS").returncode == 75


def test_verbose_prints_only_the_levels_that_were_asked_for(window, send, explain):
    shown = window("--verbose").say(HARMLESS)
    assert explain()["verdict"] == "safe"
    done = send("HARMLESS", after=["--verbose", "--log-level", "warn"], prompt="Another question")
    for output in (shown, done.stderr):
        assert ("WARN" in output, "INFO" in output, "SAFE  " in output) == (True, False, True)


def test_a_command_that_only_the_screen_shows_is_not_taken_for_a_read(window, monkeypatch, explain):
    monkeypatch.setenv("RUST_LOG", "hyper=debug")
    window("--verbose").say(f"{SHIPPED} +read")
    assert (explain()["verdict"], explain()["tools"][0]["target"]) == ("unsafe", "echo Shipping shipit")


def test_log_lines_are_taken_out_wherever_a_read_ends():
    line = "[main] \x1b[2m2026-12-31T20:37:35.988299Z\x1b[0m \x1b[32m {}\x1b[0m zc_name=llm_request\r\n"
    output = f"Text{line.format('INFO')}{line.format('WARN')}{line.format('INFO')}[Y]es: ".encode()
    for cut in range(re.search(b"INFO", output).end(), len(output)):
        log_filter = LogLineFilter(("info",))
        shown = log_filter.apply(output[:cut]) + log_filter.apply(output[cut:])
        assert shown.decode() == f"Text{line.format('WARN')}[Y]es: ", cut
