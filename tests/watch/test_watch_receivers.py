"""Notifications and `--gateway` against a local server, and `--exec`."""

import json
import queue
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from made_up import READ, WRITE, Trace, stamp
from watching import PATIENCE, Rolling, Running, Stepped

from zcdiag.watch.receivers import Service


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.refusals -= 1
        self.reply(500 if self.server.refusals >= 0 else 200, {})
        if self.server.refusals < 0:
            self.server.received.put(body["message"])

    def do_GET(self):
        limit = int(parse_qs(urlsplit(self.path).query).get("limit", [1])[0])
        events = self.server.rows[-20:][::-1][:limit]
        self.reply(
            200, {"version": "0.8.5", "daemon_started_at": stamp(-99), "events": events, "at_end": True}
        )

    def reply(self, status, document):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.refusals, server.rows = queue.SimpleQueue(), 0, []
        server.url = f"json://127.0.0.1:{server.server_port}/private-topic"
        server.next = lambda: server.received.get(timeout=PATIENCE)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_an_outage_is_two_notifications_and_effects_are_always_named(tmp_path, server):
    trace, install, server.refusals = Trace(), Rolling(tmp_path / "z"), 1
    with Stepped(install.folder, receivers=[Service(server.url, 1)]) as watch:
        for at in (1, 2, 3, 20, 21):
            trace.turn(at, session=f"s{at}", history=2)
            install.take(trace)
            watch.at(at + 0.2, at + 0.9, at + 0.95 if at != 3 else 10)
        named = trace.turn(30, WRITE, session="a")
        trace.turn(31, session="b", error=None)
        install.take(trace)
        watch.at(32, 33, 40)

        assert server.next().startswith("3 turns failed")
        effects = server.next()
        assert [
            word for word in ("UNSAFE", "stream-closed", "main", "shell", named) if word not in effects
        ] == []
        assert "paid.log" not in effects
        assert server.next().startswith("Turns are answered again.\n5 turns failed")
    assert server.received.empty()
    assert [warning.key for warning in watch.warnings] == ["watch-will-retry"]


def test_logged_text_stays_text_and_waits_out_a_restart(tmp_path, server):
    trace, install, server.refusals = Trace(), Rolling(tmp_path / "z"), 99
    trace.turn(
        1,
        ("shell", {"command": "TOKEN=Zq8w7Ev6Lk3 ./say '@everyone <!here> *b* [a](https://example.org)'"}),
        session="a",
    )
    with Stepped(install.folder, receivers=[Service(server.url, 1)], notify_text=True) as watch:
        install.take(trace)
        watch.at(2, 3)
    server.refusals = 0
    with Stepped(install.folder, receivers=[Service(server.url, 1)]):
        text = server.next()

    assert "＠everyone" in text
    assert [bad for bad in ("@", "<", "*", "[", "://", "Zq8w7Ev6Lk3") if bad in text] == []


def test_a_sample_is_sent_and_the_url_is_never_shown(zcdiag, tmp_path, server):
    (tmp_path / "urls").write_text(f"\ufeff# phone\r\n{server.url}\r\n", encoding="utf-8")
    sent = zcdiag("watch", "--test", "--notify-file", tmp_path / "urls")
    assert (sent.status, "test" in server.next()) == (0, True)
    server.refusals = 9

    for failed in (
        zcdiag("watch", "--test", env={"ZCDIAG_NOTIFY": server.url}),
        zcdiag("watch", "--notify", "nosuch://private-topic"),
        zcdiag("watch", "--notify-file", server.url),
    ):
        assert (failed.status, bool(failed.err)) == (1, True)
        assert "private-topic" not in sent.out + failed.out + failed.err


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_a_command_gets_the_event_on_stdin_and_cannot_hold_up_the_watch(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    ids = [trace.turn(at, ("shell", {"command": f"$(touch {tmp_path}/ran)"}), session="a") for at in (0, 5)]
    install.take(trace)
    command = f"echo noise; cat > {tmp_path}/got; sleep 50"
    with Running("--config-dir", install.folder, "--since", stamp(-1), "--exec", command) as watch:
        events = [watch.next(), watch.next()]
        assert watch.stop() == []

    assert [event["turn"]["id"] for event in events] == ids
    assert json.loads((tmp_path / "got").read_text()) == events[0]
    assert not (tmp_path / "ran").exists()


def test_a_gateway_is_followed_and_its_rows_are_kept(explain, server):
    trace, url = Trace(), f"http://127.0.0.1:{server.server_port}"
    long = trace.turn(0, WRITE, *[READ] * 15, session="a")
    with Stepped(gateway=url) as watch:
        for row in trace.rows:
            server.rows.append(row)
            watch.keeper.keep()
        (alert,) = watch.at(5, 6)

    assert (alert["turn"]["id"], len(alert["tools"]), len(explain("--gateway", url)["tools"])) == (
        long,
        16,
        16,
    )
