"""A loopback endpoint that cuts replies, notes each request, and refuses to act as a proxy."""

import json
import socketserver
import threading
from enum import StrEnum
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from zcdiag.drill.replies import ANSWER, PARTIAL, wire_at

_MOST_BODY_BYTES = 16 * 1024 * 1024


class Cut(StrEnum):
    BEFORE_OUTPUT = "before-output"  # the first request is cut before any text; later ones are answered
    AFTER_OUTPUT = "after-output"  # the same, after some text
    EVERY_REQUEST = "every-request"  # all are cut before any text


class Received(NamedTuple):
    profile: str | None
    model: str
    stream: bool
    answered: bool


class CuttingServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.cut = Cut.EVERY_REQUEST
        self.received: list[Received] = []
        self.refused_hosts: set[str] = set()
        self._profiles: list[str] = []
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def uri_for(self, profile: str) -> str:
        """A base URL that tells this profile's requests from the others'."""
        if profile not in self._profiles:
            self._profiles.append(profile)
        # The URL omits the profile's name: errors quote the URL, and words in an error decide on a retry.
        return f"{self.url}/p{self._profiles.index(profile)}"

    def arm(self, cut: Cut) -> None:
        self.cut, self.received = cut, []

    def note(self, path: str, model: str, stream: bool) -> Received:
        profiles = {f"p{index}": profile for index, profile in enumerate(self._profiles)}
        with self._lock:
            answered = bool(self.received) and self.cut is not Cut.EVERY_REQUEST
            self.received.append(Received(profiles.get(path.split("/")[1]), model, stream, answered))
            return self.received[-1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore a client that hangs up or sends nonsense."""


class _Handler(BaseHTTPRequestHandler):
    server: CuttingServer

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since the drill's report lists every request."""

    def do_CONNECT(self) -> None:
        """Turn away whatever is not a model request, and note it if it was meant for another host."""
        if not self.path.startswith("/"):
            address = self.path if "://" in self.path else f"//{self.path}"
            self.server.refused_hosts.add(urlsplit(address).hostname or "?")
        self.send_error(404)

    do_GET = do_HEAD = do_PUT = do_CONNECT  # noqa: N815

    def do_POST(self) -> None:
        raw = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), _MOST_BODY_BYTES))
        wire = wire_at(self.path) if self.path.startswith("/") else None
        if wire is None:
            self.do_CONNECT()
            return
        body = json.loads(raw)
        request = self.server.note(self.path, str(body.get("model", "")), body.get("stream") is True)
        if request.stream and request.answered:
            self._send("text/event-stream", _frames([*wire.opening(ANSWER), *wire.closing]))
        elif request.stream:
            late = self.server.cut is Cut.AFTER_OUTPUT
            self._send("text/event-stream", _frames(wire.opening(PARTIAL) if late else []))
        elif request.answered:
            self._send("application/json", json.dumps(wire.whole(ANSWER)))
        # A plain request is cut by closing the connection with no reply.

    def _send(self, content_type: str, body: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())


def _frames(events: list[dict[str, Any]]) -> str:
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events)
