"""`--gateway`, against a local server that replays a real gateway's replies."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

TOKEN = "paired-Zq8w7Ev6"


class Replay(BaseHTTPRequestHandler):
    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        server.seen.append((self.path, self.headers.get("Authorization")))
        status, body = server.replies.get(url.path.removeprefix(server.prefix), (404, "{}"))
        if server.token and self.headers.get("Authorization") != f"Bearer {server.token}":
            status, body = 401, '{"error": "Unauthorized"}'
        elif url.path.endswith("/api/logs") and server.page_size:
            start, page = int(parse_qs(url.query).get("until_line_offset", [0])[0]), json.loads(body)
            end = start + server.page_size
            body = json.dumps(
                {
                    "events": page["events"][start:end],
                    "next_cursor_line_offset": end,
                    "at_end": end >= len(page["events"]),
                }
            )
        self.send_response(status)
        self.send_header("Location", "/moved")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def gateway(unpacked):
    servers = []

    def serve(name="0.8.5-ws-tools-then-cut", *, token=None, page_size=None, prefix="", replies=()):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Replay)
        recorded = json.loads((unpacked / name / "gateway.json").read_text())
        server.replies = {
            path.split("?")[0]: (reply["status"], reply["body"]) for path, reply in recorded.items()
        } | dict(replies)
        server.token, server.page_size, server.prefix, server.seen = token, page_size, prefix, []
        server.url = f"http://127.0.0.1:{server.server_port}{prefix}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize("version", ["0.8.4", "0.8.5", "0.8.6", "0.8.7"])
@pytest.mark.parametrize("page_size", [None, 7])
def test_a_remote_install_gives_the_same_answer_as_its_files(explain, gateway, unpacked, version, page_size):
    name = f"{version}-ws-tools-then-cut"
    local = explain("--config-dir", unpacked / name / "zeroclaw")

    remote = explain("--gateway", gateway(name, page_size=page_size, prefix="/zc").url)

    same = ("verdict", "outcome", "cause", "break", "partial_text", "markers", "tools")
    assert [remote[key] for key in same] == [local[key] for key in same]
    assert remote["turn"]["prompt"] == local["turn"]["prompt"]
    assert [gap["id"] for gap in remote["gaps"]] == ["store-not-exposed"]


def test_a_gateway_that_answers_is_alive(explain, zcdiag, gateway):
    url = gateway("0.8.5-ws-still-running").url

    assert (
        explain("--gateway", url)["verdict"]
        == zcdiag("turns", "--gateway", url, "--json").json["verdict"]
        == "wait"
    )


def test_the_token_comes_from_a_variable_or_a_file_and_bypasses_proxies(explain, gateway, tmp_path):
    server, proxy = gateway(token=TOKEN), gateway()
    (tmp_path / "token").write_bytes(f"{TOKEN}\r\n".encode("utf-8-sig"))

    by_variable = explain(
        "--gateway",
        server.url,
        env={"ZCDIAG_GATEWAY_TOKEN": TOKEN, "HTTP_PROXY": proxy.url, "NO_PROXY": "", "no_proxy": ""},
    )

    assert (
        by_variable["verdict"]
        == explain("--gateway", server.url, "--token-file", tmp_path / "token")["verdict"]
        == "unsafe"
    )
    assert proxy.seen == []


def test_plain_http_to_another_host_gets_a_warning(zcdiag, gateway):
    # The proxy is the local server, so the name is never looked up.
    proxy = gateway().url
    env = {
        "ZCDIAG_GATEWAY_TOKEN": TOKEN,
        "HTTP_PROXY": proxy,
        "http_proxy": proxy,
        "NO_PROXY": "",
        "no_proxy": "",
    }

    result = zcdiag("explain", "--gateway", "http://gateway.invalid", env=env)

    assert (result.status, "unencrypted" in result.err) == (10, True)


@pytest.mark.parametrize(
    ("server", "token", "words"),
    [
        ({"token": TOKEN}, "", "wants a token"),
        ({"token": TOKEN}, "wrong-Zq8w7Ev6", "refused the token"),
        ({}, "two\nlines", "one word"),
        ({"replies": {"/api/status": (302, "")}}, TOKEN, "redirect"),
        ({"replies": {"/api/logs": (500, TOKEN)}}, TOKEN, "HTTP 500"),
        ({"replies": {"/api/status": (200, "<html>")}}, TOKEN, "as a ZeroClaw gateway does"),
        ({"replies": {"/api/logs": (200, '{"events": 3}')}}, TOKEN, "as a ZeroClaw gateway does"),
        (
            {
                "replies": {
                    "/api/logs": (200, '{"events": [], "at_end": false, "next_cursor_line_offset": 1}')
                }
            },
            "",
            "as a ZeroClaw gateway does",
        ),
    ],
)
def test_each_failure_has_a_clear_message(zcdiag, gateway, server, token, words):
    server = gateway(**server)

    result = zcdiag("explain", "--gateway", server.url, env={"ZCDIAG_GATEWAY_TOKEN": token})

    assert (result.status, result.out) == (1, "")
    assert words in result.err
    assert "Zq8w7Ev6" not in result.err
    assert "/moved" not in [path for path, _ in server.seen]


def test_a_refused_connection_has_a_clear_message(zcdiag):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        result = zcdiag("explain", "--gateway", f"127.0.0.1:{unheard.getsockname()[1]}")

    assert (result.status, "Cannot reach the gateway" in result.err) == (1, True)


def test_a_password_in_the_address_is_refused_unprinted(zcdiag, gateway):
    result = zcdiag("explain", "--gateway", gateway().url.replace("//", f"//me:{TOKEN}@"))

    assert (result.status, TOKEN in result.err) == (1, False)


def test_a_release_without_the_log_route_leaves_a_gap(explain, gateway):
    answer = explain("--gateway", gateway(replies={"/api/logs": (404, "")}).url)

    assert (answer["verdict"], answer["partial_text"]) == ("unknown", "Order 42 is")


def test_status_shows_a_gateways_channels_and_jobs(zcdiag, gateway):
    channel = {"status": "error", "last_error": "401 Unauthorized"}
    status = {"version": "0.8.7", "health": {"components": {"channel:discord.team": channel}}}
    jobs = {"jobs": [{"id": "j1", "name": "backup", "enabled": True, "last_status": "error"}]}
    replies = {
        "/api/status": status,
        "/api/cron": jobs,
        "/api/cron/j1/runs": {"runs": [{"status": "error"}] * 2},
    }
    server = gateway(replies={route: (200, json.dumps(reply)) for route, reply in replies.items()})

    answer = zcdiag("status", "--json", "--gateway", server.url).json

    assert [(one["id"], one["subject"]) for one in answer["problems"]] == [
        ("token-refused", "discord.team"),
        ("cron-failing", "backup"),
    ]
    assert answer["unreadable"] == []
