"""`run` around the interactive terminal, through a real pseudo-terminal."""

import json
import os
import re
import shlex
import signal
import subprocess
import time

import pytest
from at_terminal import (  # noqa: F401
    AGENT,
    RUN,
    eventually,
    install_fixture,
    record_files,
    state_of,
    termios,
    window_fixture,
)
from stand_in import ANSWERED, CANCELLED, CANCELLED_IN_TOOL, HARMLESS, SHIPPED

from zcdiag.evidence.model import Records, Window
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.record.runs import RunStore
from zcdiag.zeroclaw.timing import FASTER_THAN_TYPING, NEXT_STEP

VERDICT = re.compile(r"^[A-Z-]{4,9}(?=  )", re.MULTILINE)


@pytest.fixture
def turns(zcdiag):
    def listed():
        lines = zcdiag("turns", "--all", "--json").out.splitlines()[::-1]
        return [(turn["prompt"], turn["outcome"]) for turn in map(json.loads, lines)]

    return listed


def pid_in(terminal):
    return int(re.search(r"pid (\d+)", terminal.say("size"))[1])


def test_answered_turns_look_byte_for_byte_as_without_it(window):
    both = window(), window(command=AGENT)
    for terminal in both:
        terminal.say(ANSWERED), terminal.say(""), terminal.say(f"{ANSWERED} +日本語")
        terminal.type("/quit 7\r")
        assert terminal.wait() == 7
        assert termios.tcgetattr(terminal.slave) == terminal.mode
    assert both[0].shown == both[1].shown


def test_the_verdict_comes_before_the_prompt_and_explain_agrees(window, explain):
    terminal = window()
    shown = terminal.say(SHIPPED)
    assert VERDICT.findall(shown) == ["UNSAFE"]
    assert "echo '42 shipped' >> shipped.log" in shown.partition("UNSAFE")[2]
    answer = explain()
    assert (answer["turn"]["prompt"], answer["turn"]["transport"]) == (SHIPPED, "terminal")
    assert (answer["break"], answer["partial_text"]) == ("after-output", "Order 42 is")
    assert answer["next_action"] == "continue"
    terminal.type("\x04")
    assert terminal.wait() == 0
    assert explain()["next_action"] == "narrow"


def test_after_new_the_model_no_longer_sees_the_calls(window, explain):
    terminal = window()
    terminal.say(SHIPPED)
    terminal.type("/new\r"), terminal.until("y/N"), terminal.say("y")
    assert explain()["next_action"] == "narrow"
    shown = terminal.say(SHIPPED)
    assert VERDICT.findall(shown) == ["UNSAFE"]
    assert re.search(r"zcdiag turn \w+ // .*shipped.log", shown)


def test_a_new_terminal_names_the_open_work_in_one_line(window, zcdiag):
    first = window()
    first.say(SHIPPED)

    lines = window().shown.decode().splitlines()
    zcdiag("done", "--all")

    assert b"zcdiag:" not in first.shown.partition(b"> ")[0] + window().shown
    assert lines[0].startswith("zcdiag: open work") and SHIPPED in lines[0] and "Interactive" in lines[1]


def test_an_answered_turn_is_finished_and_typing_ahead_is_not_output(window, explain):
    terminal = window()
    terminal.say(ANSWERED)
    terminal.type(f"{HARMLESS} +approve\r"), terminal.until(r"\[Y\]")
    assert VERDICT.findall(terminal.say("y")) == ["SAFE"]
    assert VERDICT.findall(terminal.say(HARMLESS)) == ["SAFE"]
    assert (explain()["turn"]["prompt"], explain()["break"]) == (HARMLESS, "before-output")


@pytest.mark.parametrize("options", [(), ("--log-level", "warn"), ("--verbose",)])
def test_a_cancel_is_reported_only_after_effects(window, turns, options):
    terminal = window(*options)
    for prompt, sign, verdicts in [
        (CANCELLED, "There once", []),
        (CANCELLED_IN_TOOL, "sleep 45", ["UNSAFE"]),
    ]:
        terminal.type(f"{prompt}\r"), terminal.until(sign), terminal.type("\x03")
        assert VERDICT.findall(terminal.until()) == verdicts
    terminal.say(ANSWERED)
    assert turns() == [(CANCELLED, "cancelled"), (CANCELLED_IN_TOOL, "cancelled"), (ANSWERED, "completed")]


@pytest.mark.parametrize("options", [(), ("--log-level", "warn")])
def test_a_model_that_imitates_the_prompt_fools_nothing(window, turns, options):
    terminal = window(*options)
    terminal.type(f"{ANSWERED} +quote\r")
    assert not VERDICT.findall(terminal.until("and so on") + terminal.until())
    terminal.type(f"{SHIPPED} +quote\r")
    assert not VERDICT.findall(terminal.until("and so on"))
    assert VERDICT.findall(terminal.until()) == ["UNSAFE"]
    assert [outcome for _, outcome in turns()] == ["completed", "failed"]


def test_each_line_of_a_paste_is_its_own_turn(window, turns, zcdiag):
    terminal = window()
    terminal.type(f"{HARMLESS}\r/help\r\r{ANSWERED}\r{SHIPPED}\r")
    assert VERDICT.findall(terminal.until("UNSAFE  ")) == ["SAFE", "UNSAFE"]
    assert turns() == [(HARMLESS, "failed"), (ANSWERED, "completed"), (SHIPPED, "failed")]
    assert json.loads(zcdiag("turns", "--json").out.splitlines()[-1])["break"] == "before-output"


def sent_with_previous(install):
    records = Records()
    RunStore(RecordFolder.of(install)).read(Window(), records)
    return [turn.opening.sent_with_previous for turn in records.fragments]


def test_lines_are_one_request_only_if_they_were_pasted_together(window, install):
    terminal = window()
    terminal.say(ANSWERED), terminal.say(ANSWERED)
    terminal.type(f"{ANSWERED}\r\r{ANSWERED}\r{HARMLESS}")
    terminal.until(r"(Release 1\.4[\s\S]*?){2}\n> ")
    time.sleep(FASTER_THAN_TYPING)
    terminal.say("")  # the last line of a paste often waits for Enter
    assert sent_with_previous(install) == [False, False, False, True, True]


def test_lines_that_are_piped_in_are_one_request(install):
    subprocess.run([*RUN, "--", *AGENT], input=f"{SHIPPED}\n{HARMLESS}\n", capture_output=True, text=True)
    assert sent_with_previous(install) == [False, True]


def test_the_prompt_is_recorded_as_edited(window, turns):
    terminal = window()
    mode = termios.tcgetattr(terminal.slave)
    assert mode != terminal.mode
    terminal.say(f"wrong\x15{ANSWERED} +one two\x17threee\x7f")
    assert turns() == [(f"{ANSWERED} +one three", "completed")]


def test_what_is_typed_without_echo_is_not_kept(window, install, turns):
    terminal = window()
    terminal.type(f"{ANSWERED} +password\r"), terminal.until("Password")
    assert "got 13" in terminal.say("walrus-quartz")
    terminal.say(HARMLESS)
    assert [prompt for prompt, _ in turns()] == [f"{ANSWERED} +password", HARMLESS]
    assert not [path for path in record_files(install) if b"walrus" in path.read_bytes()]
    assert not [path for path in record_files(install) if path.stat().st_mode & 0o077]


def test_the_window_size_follows(window):
    terminal = window()
    assert "100 columns" in terminal.say("size")
    termios.tcsetwinsize(terminal.master, (24, 61))
    assert eventually(lambda: "61 columns" in terminal.say("size"))


def test_ctrl_z_stops_both_and_fg_goes_on(window):
    terminal = window(command=["bash", "--norc", "-i"], ready="ready", env=os.environ | {"PS1": "ready "})
    terminal.say(shlex.join([*RUN, "--", *AGENT]))
    pid = pid_in(terminal)
    terminal.type("\x1a"), terminal.until(r"Stopped[\s\S]*ready")
    assert state_of(pid) == "T"
    terminal.type("fg\r")
    assert eventually(lambda: state_of(pid) != "T")
    assert VERDICT.findall(terminal.say(HARMLESS)) == ["SAFE"]
    terminal.type("/quit\r"), terminal.until("ready")


@pytest.mark.parametrize("first", ["", "bg; sleep 0.5; "])
def test_a_stopped_job_can_be_killed(window, first):
    terminal = window(command=["bash", "--norc", "-i"], ready="ready", env=os.environ | {"PS1": "ready "})
    terminal.say(shlex.join([*RUN, "--", *AGENT]))
    pid = pid_in(terminal)
    terminal.type("\x1a"), terminal.until(r"Stopped[\s\S]*ready")
    terminal.type(f"{first}jobs -p; kill %1\r")
    job = int(re.search(r"(\d+)\n$", terminal.until(r"\d{2,}\r\n"))[1])
    assert eventually(lambda: not state_of(pid) and not state_of(job))


@pytest.mark.parametrize(
    ("number", "verdict"), [(signal.SIGHUP, "safe"), (signal.SIGTERM, "safe"), (signal.SIGKILL, "unknown")]
)
def test_no_zeroclaw_is_left_running(window, explain, number, verdict):
    terminal = window()
    pid = pid_in(terminal)
    terminal.type(f"{HARMLESS} +hang\r"), terminal.until("hanging")
    assert explain()["verdict"] == "wait"
    terminal.process.send_signal(number)
    assert terminal.wait() == -number
    assert eventually(lambda: not state_of(pid))
    assert explain()["verdict"] == verdict
    assert number == signal.SIGKILL or termios.tcgetattr(terminal.slave) == terminal.mode


@pytest.mark.parametrize(("answer", "verdict"), [("", "safe"), ("y\r", "unknown")])
def test_a_call_that_still_waited_for_approval_did_not_run(window, explain, answer, verdict):
    terminal = window()
    terminal.type(f"{SHIPPED} +ask\r"), terminal.until(r"\[Y\]")
    time.sleep(NEXT_STEP + 0.1)
    terminal.type(answer), terminal.until("running" if answer else "")
    terminal.process.send_signal(signal.SIGHUP), terminal.wait()
    assert explain()["verdict"] == verdict


def test_when_the_record_cannot_grow_the_conversation_goes_on_and_nothing_is_safe(window, install, explain):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("another process's limits cannot be set")
    terminal = window()
    terminal.say(HARMLESS)
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (1, 1))
    assert terminal.say(ANSWERED).count("not being recorded") == 1
    assert "zcdiag" not in terminal.say(ANSWERED)
    shown = terminal.say(HARMLESS)
    assert (VERDICT.findall(shown), shown.count("not being recorded")) == ([], 1)
    assert explain()["verdict"] == "unknown"


def test_a_failure_whose_rows_found_no_room_gets_a_notice(window, explain):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("another process's limits cannot be set")
    terminal = window()
    # Small writes still fit, as they do in the last block of a file on a full disk.
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (12_000, 12_000))
    assert terminal.say(f"{SHIPPED} +lose").count("not being recorded") == 1
    assert explain()["verdict"] == "unsafe"


def test_with_tracing_off_no_record_outlasts_the_run(window, install):
    with (install / "config.toml").open("a") as config:
        config.write('\n[observability]\nlog_persistence = "none"\n')
    killed = window()
    killed.say(ANSWERED), killed.process.kill(), killed.wait()
    terminal = window()
    assert VERDICT.findall(terminal.say(SHIPPED)) == ["UNSAFE"]
    terminal.type("/quit\r"), terminal.wait()
    assert record_files(install) == []


def test_a_zeroclaw_that_refuses_the_settings_runs_without_them(window, install):
    terminal = window(env=os.environ | {"STAND_IN_IS_OLD": "1"})
    assert "Release 1.4" in terminal.say(ANSWERED)
    assert b"runs without them" in terminal.shown
    assert record_files(install) == []


def test_with_pipes_nothing_is_added_and_the_calls_are_still_recorded(install, explain):
    bare, wrapped = (
        subprocess.run(command, input=f"{SHIPPED}\n", capture_output=True, text=True)
        for command in (AGENT, [*RUN, "--", *AGENT])
    )
    assert (wrapped.returncode, wrapped.stdout, wrapped.stderr) == (bare.returncode, bare.stdout, bare.stderr)
    assert explain()["verdict"] == "unsafe"
