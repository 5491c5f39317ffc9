"""Holds `run` to a real ZeroClaw, 0.8.5 or later, which ZCDIAG_TEST_ZEROCLAW names."""

import json
import os
import subprocess

import pytest
from at_terminal import RUN, install_fixture, window_fixture  # noqa: F401
from model_endpoint import profile_on, refusal, serve_fixture, sse, write_install  # noqa: F401

BINARY = os.environ.get("ZCDIAG_TEST_ZEROCLAW")
pytestmark = pytest.mark.skipif(not BINARY, reason="ZCDIAG_TEST_ZEROCLAW names no binary")

COMMAND = [*RUN, "--", BINARY, "agent", "-a", "main"]
OPEN = {
    "r": {
        "level": "full",
        "allowed_commands": ["*"],
        "block_high_risk_commands": False,
        "sandbox_enabled": False,
    }
}


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def shell(command):
    call = {
        "index": 0,
        "id": "c1",
        "function": {"name": "shell", "arguments": json.dumps({"command": command})},
    }
    return sse(chunk(tool_calls=[call]), chunk("tool_calls"), "[DONE]")


@pytest.fixture
def scripted(install, serve, monkeypatch):
    def start(*replies):
        monkeypatch.setenv("RUST_MIN_STACK", str(64 << 20))  # for a debug build
        profiles = profile_on("chat", serve(*replies), native_tools=True)
        write_install(install, profiles, risk_profiles=OPEN, reliability={"provider_retries": 0})

    return start


@pytest.mark.parametrize("options", [(), ("--verbose",), ("--verbose", "--log-level", "info")])
def test_a_quotation_then_a_call_then_a_cut(scripted, window, explain, options):
    quoting = sse(
        chunk(content="It said:\n\nError: no\n\n\n> "),
        chunk(content="Fine."),
        chunk("stop"),
        "[DONE]",
        pause=0.5,
    )
    scripted(quoting, shell("env >> seen.txt"), sse(chunk(content="Order 42 is")), refusal(503, "overloaded"))
    terminal = window(command=[*COMMAND, *options], ready=r"\n> ")
    terminal.type("What did it say?\r")
    assert "SAFE" not in terminal.until("Fine") + terminal.until(r"\n> ")
    terminal.type("Ship order 42\r"), terminal.until("UNSAFE")
    answer = explain()
    assert (answer["turn"]["prompt"], answer["break"]) == ("Ship order 42", "after-output")
    assert (answer["partial_text"], len(answer["tools"])) == ("Order 42 is", 1)


def test_the_agents_tools_see_none_of_the_settings(scripted, window, install):
    scripted(shell("env >> seen.txt"), sse(chunk(content="Done."), chunk("stop"), "[DONE]"))
    window(command=COMMAND).say("Note your environment")
    (seen,) = install.rglob("seen.txt")
    assert "PATH=" in seen.read_text()
    assert "observability" not in seen.read_text()


def test_one_shot(scripted):
    scripted(refusal(401, "Incorrect API key provided"))
    done = subprocess.run([*COMMAND, "-m", "Hello"], capture_output=True, text=True)
    assert (done.returncode, done.stdout, "\nFIX-FIRST  " in done.stderr) == (12, "", True)
