"""Notifications and `--gateway` against a local server, and `--exec`."""

import hashlib
import json
import queue
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from made_up import READ, WRITE, Trace, stamp
from watching import PATIENCE, Rolling, Running, Stepped, wait_until

from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.text.renderer import Renderer
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.progress import FILE, Progress
from zcdiag.watch.receivers import Feed, Service, receivers_for


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        refused = self.server.refusals > 0 or "refuse" in f"{self.path} {body}"
        self.server.refusals = max(0, self.server.refusals - 1)
        if not refused:
            self.server.priorities.append(self.headers["X-Priority"])
            self.server.received.put(body["message"])
        self.reply(500 if refused else 200, {})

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
        server.priorities = []
        server.url = f"json://127.0.0.1:{server.server_port}/private-topic"
        server.next = lambda: server.received.get(timeout=PATIENCE)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_each_service_in_a_list_has_its_own_queue_and_takes_over_the_lists(tmp_path, server):
    trace, install = Trace(), Rolling(tmp_path / "z")
    urls = f"{server.url},{server.url}/refuse"
    with closing(Progress(RecordFolder.of(install.folder).watched.path / FILE)) as progress:
        progress.post(hashlib.sha256(urls.encode()).hexdigest()[:12], json.dumps(["Title", "left waiting"]))
    with Stepped(install.folder, receivers=receivers_for(None, [urls], None, Renderer())) as watch:
        ids = [trace.turn(at, WRITE, session=f"s{at}") for at in (1, 2)]
        install.take(trace)
        watch.at(3, 4)
        assert server.next() == "left waiting"
        assert [one[:8] in server.next() for one in ids] == [True, True]
    assert server.received.empty()


def test_a_refused_message_holds_up_no_other_and_order_is_kept_after_a_break(server):
    def post(*texts):
        for text in texts:
            couriers.post(Feed.NOTIFICATIONS, json.dumps(["Title", text]))

    with closing(Progress(None)) as progress:
        couriers = Couriers([Service(server.url, 1)], progress, lambda _: None)
        server.refusals = 1
        post("down")
        wait_until(lambda: not server.refusals)
        post("back", "refuse this", "later")
        assert [server.next() for _ in range(3)] == ["down", "back", "later"]
        couriers.stop()


def test_ntfy_rings_by_kind_and_a_topic_that_took_a_message_does_not_get_it_again(server):
    service = Service(f"ntfy://127.0.0.1:{server.server_port}/good/refuse?mode=private", 1)
    for kind in ("failure", "failure", "warning", "success"):
        assert service.send(json.dumps(["Title", kind, kind])) is not None

    assert server.priorities == ["high", None, "low"]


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
