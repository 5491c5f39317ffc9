"""Runs a config on a real ZeroClaw against a loopback endpoint, and collects what it did."""

import json
import os
import socket
from pathlib import Path
from typing import NamedTuple

from model_endpoint import Reply, sse
from stream_endings import DONE, SOUND, STOP, TEXT, WHOLE, chunk

from zcdiag.drill.zeroclaw_runner import Runner

BINARY = os.environ.get("ZCDIAG_TEST_ZEROCLAW")
# The address in `configs.config_text`, which is swapped for the endpoint's.
ADDRESS = "127.0.0.1:8099"
USAGE = {"prompt_tokens": 1000, "completion_tokens": 3}


def answer(request, count):
    if "/bot" in request.path:
        return Reply(['{"ok": true, "result": []}'], pause=0.3)
    wire = next((name for name in ("messages", "responses") if request.path.endswith(name)), "chat")
    if request.body.get("stream"):
        return sse(TEXT, STOP, {"choices": [], "usage": USAGE}, DONE) if wire == "chat" else SOUND[wire]
    whole = {
        "chat": {"choices": [{"message": {"content": "1 2 3"}, "finish_reason": "stop"}], "usage": USAGE},
        "messages": {"content": [{"type": "text", "text": "1 2 3"}], "stop_reason": "end_turn"},
        "responses": WHOLE,
    }
    return Reply([json.dumps(whole[wire])])


def cut(request, count):
    return Reply([])


def slow(request, count):
    return Reply(["\n", *answer(request, count).parts], pause=2)


def shell_calls(total):
    """A model that runs `total` different shell commands, one a round, and then answers."""

    def reply(request, count):
        if count > total:
            return answer(request, count)
        command = {
            "name": "shell",
            "arguments": json.dumps({"command": f"echo walrus-{count} > {count}.out"}),
        }
        call = {"index": 0, "id": f"call_{count}", "type": "function", "function": command}
        return sse(chunk(tool_calls=[call]), chunk(finish="tool_calls"), DONE)

    return reply


class _Replies:
    """Stands in for an endpoint's list of replies, and makes each one from its request."""

    def __init__(self, endpoint, reply):
        self.endpoint, self.reply = endpoint, reply

    def __len__(self):
        return 1

    def __getitem__(self, _):
        return self.reply(self.endpoint.seen[-1], len(self.endpoint.seen))


class _RunnerWithVariables(Runner):
    variables = None

    def _environment(self, home):
        return super()._environment(home) | self.variables


class Outcome(NamedTuple):
    home: Path
    screen: str
    seen: list

    @property
    def calls(self):
        return [request for request in self.seen if "model" in request.body]

    @property
    def models(self):
        return [request.body["model"] for request in self.calls]

    @property
    def body(self):
        return self.calls[-1].body

    @property
    def commands_run(self):
        return len(list(self.home.rglob("*.out")))

    def stored(self, name):
        return "".join(path.read_text() for path in self.home.rglob(name))


def play(serve, home, text, *, reply=answer, typed="Count to 3.\n", command=None, env=None, seconds=60):
    """`command` defaults to an interactive session of the agent `main`, into which `typed` is typed."""
    endpoint = serve()
    endpoint.replies = _Replies(endpoint, reply)
    with socket.create_server(("127.0.0.1", 0)) as free:
        gateway = f"[gateway]\nport = {free.getsockname()[1]}\ncheck_updates = false\n"
    text = text.replace(ADDRESS, endpoint.url.removeprefix("http://"))
    home.mkdir()
    (home / "config.toml").write_text(text + gateway * (command == ["daemon"]))
    runner = _RunnerWithVariables(Path(BINARY), endpoint.url, seconds, ())
    runner.variables = env or {}
    return Outcome(home, runner.run(command or ["agent", "-a", "main"], home, typed).screen, endpoint.seen)
