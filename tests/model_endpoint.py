"""A real loopback model endpoint that plays scripted replies, and configs that point at it."""

import json
import socket
import socketserver
import struct
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

import pytest
import tomlkit

KEY = "tangerine-walrus-8431-quartz"


@dataclass
class Reply:
    """`parts` are sent one by one, `pause` seconds apart. `end` is close, hold, reset, drop or loop."""

    parts: list = field(default_factory=list)
    end: str = "close"
    status: int | None = 200
    headers: dict = field(default_factory=dict)
    pause: float = 0


class Seen(NamedTuple):
    path: str
    headers: dict
    body: dict


def sse(*events, end="close", **options):
    frames = [f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n" for event in events]
    return Reply(frames, end, **options)


def refusal(status, words):
    return Reply([json.dumps({"error": {"message": words}})], status=status)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def do_CONNECT(self):
        self.server.seen.append(Seen(self.path, dict(self.headers), {}))
        self.send_error(502)

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): ", ".join(self.headers.get_all(name)) for name in self.headers}
        server.seen.append(Seen(self.path, headers, body))
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        self.close_connection = True
        chunked = "Content-Length" not in reply.headers
        if reply.status:
            self.send_response(reply.status)
            for name, value in (
                reply.headers | ({"Transfer-Encoding": "chunked"} if chunked else {})
            ).items():
                self.send_header(name, value)
            self.end_headers()
        self._send_parts(reply, chunked)
        while reply.end == "loop" and not server.closing.is_set():
            self._send_parts(reply, chunked)
        if reply.end == "close" and chunked:
            self.wfile.write(b"0\r\n\r\n")
        elif reply.end == "hold":
            server.closing.wait()
        elif reply.end == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()

    def _send_parts(self, reply, chunked):
        for part in reply.parts:
            data = part if isinstance(part, bytes) else part.encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data) if chunked else data)
            self.server.closing.wait(reply.pause)


class Endpoint(socketserver.ThreadingTCPServer):
    """Plays one reply a request. The last one repeats."""

    daemon_threads = True

    def __init__(self, replies, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_address[1]}"
        self.replies, self.seen, self.closing = list(replies), [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.002,), daemon=True).start()

    def handle_error(self, *_):
        pass

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


@pytest.fixture(name="serve")
def serve_fixture(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    started = []

    def start(*replies, tls=None):
        started.append(Endpoint(replies, tls))
        return started[-1]

    yield start
    for endpoint in started:
        endpoint.stop()


def profile_on(wire, endpoint, **settings):
    """A profile named `main`, as `{reference: settings}`."""
    family, own = {
        "chat": ("custom", {"uri": f"{endpoint.url}/v1"}),
        "responses": ("custom", {"uri": f"{endpoint.url}/v1", "wire_api": "responses"}),
        "messages": ("anthropic", {"uri": endpoint.url}),
    }[wire]
    return {f"{family}.main": {**own, "api_key": KEY, **settings}}


def write_install(folder, profiles, **tables):
    """An install whose agent `main` uses the first profile. A setting of None is left out."""
    models = {}
    for ref, settings in profiles.items():
        family, alias = ref.split(".")
        settings = {"model": "model-a", **settings}
        models.setdefault(family, {})[alias] = {
            key: value for key, value in settings.items() if value is not None
        }
    config = {
        "schema_version": 3,
        "providers": {"models": models},
        "agents": {
            "main": {"model_provider": next(iter(profiles)), "risk_profile": "r", "runtime_profile": "r"}
        },
        "risk_profiles": {"r": {"level": "readonly"}},
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.toml").write_text(tomlkit.dumps(config | tables), encoding="utf-8")
    return folder
