"""`run` around `-m`, `acp` and the other subcommands."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from at_terminal import AGENT, RUN, eventually, install_fixture, record_files, send_fixture, state_of  # noqa: F401
from stand_in import HARMLESS, SHIPPED

from zcdiag.evidence.record.run_events import read_events
from zcdiag.run.invocation import CommandLine
from zcdiag.zeroclaw.config import overrides


def book(install, time):
    usage = {"model": "model-a", "input_tokens": 9, "output_tokens": 1, "cost_usd": 0.1, "timestamp": time}
    (install / "data/state").mkdir(parents=True, exist_ok=True)
    with (install / "data/state/costs.jsonl").open("a") as ledger:
        print(json.dumps({"id": time, "session_id": time, "usage": usage}), file=ledger)


@pytest.mark.parametrize(
    ("steps", "status", "unsent", "last"),
    [
        (["ANSWERED", "ANSWERED"], 0, 1, ""),
        (["ANSWERED lose"], 0, 0, ""),
        (["SHIPPED", "ANSWERED"], 10, 1, "UNSAFE"),
        (["SHIPPED lose", "ANSWERED"], 10, 1, "UNSAFE"),
        (["EXIT `zeroclaw agent --agent main` is not configured", "ANSWERED"], 12, 1, "FIX-FIRST"),
        (["EXIT The selected model provider failed.", "ANSWERED"], 11, 1, "UNKNOWN"),
        (["HARMLESS lose", "ANSWERED"], 11, 1, "UNKNOWN"),
        (["HARMLESS API error (401 Unauthorized): Incorrect API key", "ANSWERED"], 12, 1, "FIX-FIRST"),
    ],
)
def test_only_safe_is_sent_again(send, steps, status, unsent, last):
    done = send(*steps, options=["--resend", "1"])
    assert (done.returncode, done.unsent) == (status, unsent)
    assert done.stdout == ("" if status else "Log order 42 as shipped. Done.\n")
    assert f"\n{last}  " in done.stderr if last else done.stderr == ""


def test_it_waits_as_long_as_the_provider_asked_and_sends_no_more_than_allowed(send):
    busy = "HARMLESS API error (429 Too Many Requests): Rate limit reached. Please try again in 1s."
    done = send(busy, busy, "ANSWERED", options=["--resend", "1"])
    assert (done.returncode, done.unsent, done.stderr.count("\nSAFE  ")) == (75, 1, 2)
    assert "sending again in 1 s (2 of 2)" in done.stderr
    assert send(busy, "ANSWERED", options=["--resend", "3"]).returncode == 0


def test_a_send_that_another_process_kept_from_starting_is_not_repeated(send):
    refusal = "EXIT Cannot run `zeroclaw agent` while another ZeroClaw process owns the config state at /x."
    done = send(refusal, "ANSWERED", options=["--resend", "1"])
    assert (done.returncode, done.unsent) == (12, 1)
    assert "Stop the ZeroClaw daemon" in done.stderr


def test_lost_rows_are_made_up_for_by_a_ledger_that_books_this_model(send, install, explain):
    send("ANSWERED")
    book(install, explain()["turn"]["ended_at"])
    assert send("HARMLESS lose").returncode == 75


def test_open_work_stops_a_resend_only_if_it_has_the_same_words(send):
    with send("SHIPPED hang", prompt="Handle job 1 from the queue.") as other:
        pid, resend = int(other.stdout.readline()), ["--resend", "1"]
        assert send("HARMLESS", prompt="Handle job 2 from the queue.").returncode == 11
        assert (
            send("HARMLESS", "ANSWERED", prompt="Handle job 2 from the queue.", options=resend).returncode
            == 0
        )
        same = send("HARMLESS", "ANSWERED", prompt="Handle job 1 from the queue.", options=resend)
        assert (same.returncode, same.unsent) == (10, 1)
        lasting = send("HARMLESS API error (401 Unauthorized): Incorrect API key", "ANSWERED", options=resend)
        assert (lasting.returncode, lasting.unsent) == (11, 1)
        other.send_signal(signal.SIGINT)
        assert b"UNSAFE" in other.stderr.read()
    assert other.returncode == -signal.SIGINT
    assert eventually(lambda: not state_of(pid))


def test_open_work_whose_request_is_not_known_stops_a_resend(send):
    assert send("SHIPPED", prompt="continue").returncode == 10
    done = send("HARMLESS", "ANSWERED", options=["--resend", "1"])
    assert (done.returncode, done.unsent) == (11, 1)


def test_the_since_recipe_works_on_a_recorded_run(send, zcdiag):
    start = int(datetime.now(UTC).timestamp())
    assert send("HARMLESS").returncode == 75
    assert zcdiag("explain", "-q", "--since", start).status == 0


def test_with_nowhere_to_record_it_still_runs_and_is_never_safe(send, install):
    (install.parent / ".local").write_text("")
    (install.parent / "Library").write_text("")
    done = send("HARMLESS", "ANSWERED", options=["--resend", "1"])
    assert (done.returncode, done.unsent, done.stderr.count("not being recorded")) == (11, 1, 1)
    assert send("ANSWERED").returncode == 0


def test_with_tracing_off_the_narrower_prompt_is_printed_since_no_record_stays(send, install):
    with (install / "config.toml").open("a") as config:
        config.write('\n[observability]\nlog_persistence = "none"\n')
    assert '"Log order 42 as shipped."' in send("SHIPPED").stderr
    assert record_files(install) == []


@pytest.mark.parametrize("old", ["", "1"])
def test_acp_has_its_stdio_to_itself(install, explain, old):
    params = {"sessionId": "s1", "prompt": [{"type": "text", "text": "Ship it"}]}
    request = json.dumps({"id": 1, "method": "session/prompt", "params": params}) + "\n"
    environment = os.environ | {"STAND_IN_IS_OLD": old}
    done = subprocess.run(
        [*RUN, "--", "zeroclaw", "acp"], input=request, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, request)
    if not old:
        assert (done.stderr, explain()["verdict"], explain()["turn"]["prompt"]) == ("", "unsafe", "Ship it")


@pytest.mark.parametrize(
    "words", [["status"], ["--config-dir", "agent.d", "daemon"], ["agent", "--help"], []]
)
def test_other_subcommands_replace_it_untouched_even_behind_a_script_of_the_same_name(
    install, tmp_path, words
):
    script = tmp_path / "first/zeroclaw"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\nexec {shlex.join(RUN)} -- zeroclaw "$@"\n')
    script.chmod(0o755)
    environment = os.environ | {"PATH": f"{script.parent}{os.pathsep}{os.environ['PATH']}"}
    environment.pop("PYTZ_SKIPEXISTSCHECK", None)
    with subprocess.Popen([script, *words], env=environment, stdout=subprocess.PIPE) as process:
        seen = json.load(process.stdout)
    assert (seen["arguments"], seen["pid"]) == (words, process.pid)
    assert seen["environment"].keys() - environment.keys() <= {"PWD", "SHLVL", "_", "__CF_USER_TEXT_ENCODING"}
    assert record_files(install) == []


@pytest.mark.parametrize(
    ("line", "transport", "lowers_floor"),
    [
        ("agent -a main", "terminal", True),
        ("--config-dir=acp agent --agent=main --model -m", "terminal", True),
        ("agent -va main", "terminal", True),
        ("--log-level debug agent -a main", "terminal", False),
        ("agent -amain -mhello", "one-shot", False),
        ("agent -a acp --message=--help", "one-shot", False),
        ("acp --agent main", "acp", True),
    ],
)
def test_the_users_own_options_keep_their_meaning(
    install, tmp_path, monkeypatch, line, transport, lowers_floor
):
    words = ["zeroclaw", *line.split()]
    launch = CommandLine(words).tracing_to(tmp_path)
    assert CommandLine(words).transport == transport
    assert len(launch.arguments) == len(words) + 2 * lowers_floor
    assert "RUST_LOG" not in launch.environment
    monkeypatch.setenv("RUST_LOG", "debug")
    assert CommandLine(words).tracing_to(tmp_path).arguments == words


needs_timeout = pytest.mark.skipif(not shutil.which("timeout"), reason="macOS has no `timeout`")
BUSY = "HARMLESS API error (429 Too Many Requests): Rate limit reached. Please try again in 0.1s."


@pytest.mark.parametrize(
    "wrapper", ["env", "env RUST_LOG=myapp=debug", "timeout -k 5 60", "nice -n 5 env A=zeroclaw timeout 1m"]
)
@needs_timeout
def test_resend_works_behind_a_wrapper(send, wrapper):
    done = send(BUSY, "ANSWERED", options=["--resend", "1"], before=wrapper.split())
    assert (done.returncode, done.unsent) == (0, 0)


@needs_timeout
def test_a_turn_that_timeout_stopped_was_cancelled(send, explain):
    with send("SHIPPED hang", before=["timeout", "60"]) as job:
        zeroclaw = job.stdout.readline().strip()
        timeout = subprocess.run(["ps", "-o", "ppid=", "-p", zeroclaw], capture_output=True).stdout
        os.kill(int(timeout), signal.SIGALRM)  # its time is up
    assert (job.returncode, explain()["outcome"]) == (10, "cancelled")


def test_the_install_that_env_names_is_the_one_that_is_marked(send, install, explain):
    moved = install.rename(install.with_name("moved"))
    assert send("SHIPPED", before=["env", f"ZEROCLAW_CONFIG_DIR={moved}"]).returncode == 10
    assert explain("--config-dir", moved)["verdict"] == "unsafe"


@pytest.mark.parametrize(
    "line",
    [
        "zeroclaw agent -a main",
        "zeroclaw acp",
        "zeroclaw status",
        "env -i zeroclaw agent -m hello",
        "nice -n 5 ssh zeroclaw agent -m hello",
        "zeroclaw --config-dir nowhere agent -m hello",
    ],
)
def test_resend_is_a_usage_error_where_it_cannot_work(install, line):
    command = [*RUN, "--resend", "2", "--", *line.split()]
    done = subprocess.run(command, input=f"{SHIPPED}\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout, record_files(install)) == (2, "", [])
    assert "--resend" in done.stderr


def test_with_stderr_closed_stdout_and_the_record_stay_clean(install, tmp_path, explain):
    (plan := tmp_path / "plan").write_text("HARMLESS")
    command = f"{shlex.join([*RUN, '--', *AGENT, '-m', 'Hello'])} 2>&- <&-"
    done = subprocess.run(
        command, shell=True, env=os.environ | {"STAND_IN_PLAN": str(plan)}, capture_output=True
    )
    assert (done.returncode, done.stdout) == (75, b"")
    assert explain()["verdict"] == "safe"


@pytest.mark.parametrize(
    ("prompt", "verdict", "named"),
    [
        (HARMLESS, "safe", []),
        (f"{HARMLESS} +bash", "unknown", ["bash."]),
        (f"{SHIPPED} +shell", "unsafe", []),
        (f"{SHIPPED} +shell +shell", "unsafe", ["shell."]),
    ],
)
def test_a_call_that_only_the_editor_was_told_of_was_the_providers(install, explain, prompt, verdict, named):
    params = {"sessionId": "s1", "prompt": [{"type": "text", "text": prompt}]}
    request = json.dumps({"id": 1, "method": "session/prompt", "params": params}) + "\n"
    done = subprocess.run([*RUN, "--", "zeroclaw", "acp"], input=request, capture_output=True, text=True)
    assert (done.stdout.startswith(request), done.stdout.count("tool_call")) == (True, prompt.count("+"))
    answer = explain()
    details = [gap["detail"] for gap in answer["gaps"] if gap["id"] == "provider-tools"]
    assert (answer["verdict"], [detail.split(": ")[1].split()[0] for detail in details]) == (verdict, named)


def test_the_options_that_choose_the_model_are_recorded(send, install):
    send(
        "ANSWERED",
        after=[
            "--model-provider",
            "custom.b",
            "--model=big",
            "-t0.2",
            "--peripheral",
            "a:1",
            "--peripheral",
            "b",
        ],
    )
    (events,) = (read_events(path) for path in record_files(install) if path.name == "events.jsonl")
    assert (events.provider, events.model, events.temperature) == ("custom.b", "big", "0.2")
    assert events.peripherals == ("a:1", "b")


def test_on_windows_overrides_keep_their_case(install, monkeypatch):
    given = {"ZEROCLAW_cost__enabled": "false"}
    monkeypatch.setattr(overrides, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(overrides, "import_module", {"nt": SimpleNamespace(environ=given)}.get)
    assert CommandLine([sys.executable, "status"]).bare.environment == given
