"""What `zcdiag probe` sends, where, and what it keeps to itself."""

import base64
import hmac
import json
import os

import pytest
from certificates import server_for
from model_endpoint import KEY, Reply, profile_on, refusal, serve_fixture, sse, write_install  # noqa: F401
from probing import only, probe_fixture, prose  # noqa: F401
from stream_endings import SOUND, TEXT

from zcdiag.probe.probing import plan
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.releases import release_for


def planned(tmp_path, profiles):
    """The first request or obstacle, for a hosted endpoint that no test may send to."""
    config = Config(
        Source.read(write_install(tmp_path, profiles) / "config.toml"), release_for((0, 8, 5)), os.environ
    )
    return plan(config, ["main"], every_candidate=False)[0].work


@pytest.mark.parametrize(
    ("ref", "wire", "path", "sent_to"),
    [
        ("custom.a", "chat", "", "/chat/completions"),
        ("custom.a", "chat", "/v1/", "/v1/chat/completions"),
        ("custom.a", "chat", "/x/chat/completions?v=1", "/x/chat/completions?v=1"),
        ("ollama.a", "chat", "/api", "/v1/chat/completions"),
        ("openai.a", "responses", "/v1", "/v1/responses"),
        ("custom.a", "responses", "/v1/responses", "/v1/responses"),
        ("anthropic.a", "messages", "/v1", "/v1/v1/messages"),
    ],
)
def test_urls_follow_zeroclaws_rules(probe, serve, ref, wire, path, sent_to):
    endpoint = serve(SOUND[wire])
    wire_api = "responses" if wire == "responses" else None

    probe({ref: {"uri": endpoint.url + path, "api_key": KEY, "wire_api": wire_api}})

    assert [seen.path for seen in endpoint.seen] == [sent_to]


def test_a_family_that_ignores_uri_is_planned_for_its_own_endpoint(tmp_path):
    prepared = planned(tmp_path, {"openrouter.a": {"uri": "http://127.0.0.1:1", "api_key": KEY}})
    request = prepared.carrying(prepared.tiny)

    assert request.url == "https://openrouter.ai/api/v1/chat/completions"
    assert (b"x-title", b"ZeroClaw") in request.headers
    assert "stream_options" not in json.loads(request.body)
    assert (request.limits.silence, request.limits.total) == (None, 120)


def test_a_setup_token_is_not_taken_to_anthropic(tmp_path):
    assert planned(tmp_path, {"anthropic.a": {"api_key": "sk-ant-oat01-abcdef"}}).id == "login"


def test_the_chat_body_holds_the_profiles_settings(probe, serve):
    endpoint = serve(SOUND["chat"])
    extra = {"top_k": 4, "max_completion_tokens": 9000}

    probe(profile_on("chat", endpoint, temperature=0.5, provider_extra=extra, chat_template_kwargs={"a": 1}))

    body = endpoint.seen[0].body
    assert [message["role"] for message in body.pop("messages")] == ["user"]
    assert body == {
        "model": "model-a",
        "stream": True,
        "stream_options": {"include_usage": True},
        "temperature": 0.5,
        "top_k": 4,
        "max_completion_tokens": 32,
        "chat_template_kwargs": {"a": 1},
    }


@pytest.mark.parametrize(
    ("wire", "expected"),
    [
        ("chat", {"accept": "text/event-stream", "authorization": f"Bearer {KEY}", "x-team": "blue"}),
        ("responses", {"accept": "text/event-stream", "authorization": f"Bearer {KEY}", "x-team": "blue"}),
        ("messages", {"accept": "*/*", "x-api-key": KEY, "anthropic-version": "2023-06-01"}),
    ],
)
def test_headers_are_zeroclaws_and_no_others(probe, serve, wire, expected):
    endpoint = serve(SOUND[wire])
    extra = {"X-Team": "blue", "Authorization": "Bearer another", "not valid": "x", "X-Bad": "a\nb"}

    probe(profile_on(wire, endpoint, extra_headers=extra))

    headers = endpoint.seen[0].headers
    del headers["host"], headers["content-length"]
    assert headers == {"content-type": "application/json", **expected}


@pytest.mark.parametrize(("family", "authorization"), [("custom", None), ("llamacpp", "Bearer llama.cpp")])
def test_a_chat_profile_needs_no_key(probe, serve, family, authorization):
    endpoint = serve(SOUND["chat"])

    assert probe({f"{family}.a": {"uri": endpoint.url}}).status == 0
    assert endpoint.seen[0].headers.get("authorization") == authorization


def test_glm_gets_a_token_signed_with_the_key(probe, serve):
    endpoint = serve(SOUND["chat"])

    probe({"glm.a": {"uri": endpoint.url, "api_key": "name.hush-hush"}})

    head, claims, signature = endpoint.seen[0].headers["authorization"].removeprefix("Bearer ").split(".")
    assert json.loads(base64.urlsafe_b64decode(f"{claims}=="))["api_key"] == "name"
    expected = hmac.digest(b"hush-hush", f"{head}.{claims}".encode(), "sha256")
    assert base64.urlsafe_b64decode(f"{signature}==") == expected


def test_each_key_goes_to_its_own_endpoint_and_each_candidate_is_asked_once(probe, serve):
    first, second = serve(SOUND["chat"]), serve(SOUND["chat"])
    profiles = profile_on("chat", first, fallback_models=["model-b"], fallback=["custom.spare", "spare"])
    profiles["custom.spare"] = {"uri": second.url, "api_key": "spare-key", "model": "model-c"}

    probe(profiles)
    assert (len(first.seen), len(second.seen)) == (1, 0)
    probe(profiles, "--every-candidate")

    def sent(endpoint):
        return [(seen.body["model"], seen.headers["authorization"]) for seen in endpoint.seen]

    assert sent(first)[1:] == [("model-a", f"Bearer {KEY}"), ("model-b", f"Bearer {KEY}")]
    assert sent(second) == [("model-c", "Bearer spare-key")]


def test_agents_that_share_a_candidate_share_a_request(probe, serve):
    endpoint = serve(SOUND["chat"])
    agent = {"model_provider": "custom.main", "risk_profile": "r"}
    agents = {
        "a": agent,
        "b": agent,
        "off": {**agent, "enabled": False},
        "lost": {**agent, "model_provider": "x.y"},
    }

    shared, lost = probe(profile_on("chat", endpoint), "--json", agents=agents).json["results"]

    assert (shared["agents"], len(endpoint.seen)) == (["a", "b"], 1)
    assert (lost["finding"], lost["cause"]) == ("agent-does-not-start", "config")


def test_a_key_that_zeroclaw_encrypted_is_decrypted(zcdiag, serve, recording):
    endpoint = serve(SOUND["chat"])
    folder = recording("0.8.5-config-encrypted-key") / "zeroclaw"
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    done = zcdiag(
        "probe", "--config-dir", folder, env={"ZEROCLAW_providers__models__custom__local__uri": endpoint.url}
    )

    assert done.status == 0
    assert endpoint.seen[0].headers["authorization"] == "Bearer example-key-9999"
    assert before == {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("family", "settings", "finding", "cause"),
    [
        ("openai", {}, "does-not-stream", None),
        ("openai", {"requires_openai_auth": True}, "login", None),
        ("xai", {"api_key": None}, "login", None),
        ("minimax", {"oauth_refresh_token": "refresh-me"}, "login", None),
        ("custom", {"api_key": "op://vault/item/key"}, "login", None),
        ("anthropic", {"api_key": None}, "no-key", "auth"),
        ("custom", {"api_key": "enc2:00ff"}, "unusable-secret", "config"),
        ("custom", {"api_key": "two\nlines-of-key"}, "unusable-secret", "config"),
        ("glm", {"api_key": "one-part"}, "unusable-secret", "auth"),
        ("custom", {"uri": "127.0.0.1/v1"}, "unusable-setting", "config"),
        ("custom", {"uri": "http://127.0.0.1:port"}, "unusable-setting", "config"),
    ],
)
def test_what_cannot_be_probed_is_not_sent_and_not_sound(probe, serve, family, settings, finding, cause):
    endpoint = serve(SOUND["chat"])

    done = probe({f"{family}.a": {"uri": endpoint.url, "api_key": KEY, **settings}}, "--json")

    result = only(done)
    assert (result["status"], result["finding"], result["cause"]) == ("not-probed", finding, cause)
    assert (done.status, done.err, endpoint.seen) == (10, "", [])
    assert "probe-" not in result["message"] + result["help"].replace("probe-and-drill", "")


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_reported_and_not_followed(probe, serve, status):
    elsewhere = serve(SOUND["chat"])
    endpoint = serve(Reply(status=status, headers={"Location": f"{elsewhere.url}/new?ticket=abc"}))

    result = only(probe(profile_on("chat", endpoint), "--json"))

    assert (result["finding"], result["detail"], elsewhere.seen) == ("redirect", f"{elsewhere.url}/new", [])


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize(
    "reply",
    [
        refusal(401, f"who is {KEY}?"),
        refusal(401, f"who is {KEY[:13]}...?"),
        refusal(401, f"who is {KEY[:5]}*******{KEY[-6:]}?"),
        refusal(500, "x" * 289 + KEY),
        sse(TEXT, f"garbled {KEY}"),
        Reply([f"HTTP/1.1 nonsense {KEY}\r\n\r\n"], status=None, headers={"Content-Length": 0}),
        Reply(status=307, headers={"Location": f"/login/{KEY}"}),
    ],
    ids=["whole", "start", "masked", "at-the-cut", "in-stream", "in-exception", "in-location"],
)
def test_an_echoed_key_is_not_printed(probe, serve, reply, form):
    done = probe(profile_on("chat", serve(reply)), *form)

    assert "[REDACTED]" in done.out
    assert not any(word in done.out + done.err for word in ("tange", "walrus", "quartz"))


def test_short_keys_and_secrets_in_urls_and_headers_are_not_printed(probe, serve):
    basic = base64.b64encode(b"ann:p@ssword-9").decode()
    endpoint = serve(refusal(403, f"saw zq7, p@ssword-9, {basic}, blue-heron and green-finch"))
    uri = endpoint.url.replace("//", "//ann:p%40ssword-9@") + "/chat/completions?t=green-finch"

    done = probe(profile_on("chat", endpoint, uri=uri, api_key="zq7", extra_headers={"X-Org": "blue-heron"}))

    assert endpoint.seen[0].headers["authorization"] == f"Basic {basic}, Bearer zq7"
    assert done.out.count("[REDACTED]") == 5
    assert not any(secret in done.out for secret in ("zq7", "ssword", basic, "heron", "finch"))


def test_a_proxy_never_sees_a_plain_request(probe, serve):
    endpoint, proxy = serve(SOUND["chat"]), serve(SOUND["chat"])

    done = probe(profile_on("chat", endpoint), env={"HTTP_PROXY": proxy.url})

    assert (done.status, proxy.seen) == (0, [])
    assert "the probe went direct" in prose(done.out)


@pytest.mark.parametrize(
    ("settings", "is_used"),
    [
        ({}, True),
        ({"enabled": False}, False),
        ({"no_proxy": ["127.0.0.0/8"]}, False),
        ({"scope": "services", "services": ["tool.*"]}, False),
    ],
)
def test_https_goes_through_zeroclaws_proxy_as_a_tunnel(probe, serve, tmp_path, settings, is_used):
    context, path = server_for("from a CA", tmp_path)
    endpoint, proxy = serve(SOUND["chat"], tls=context), serve()
    table = {"enabled": True, "https_proxy": proxy.url, **settings}

    probe(profile_on("chat", endpoint, tls_ca_cert_path=path), proxy=table)

    assert [seen.path for seen in proxy.seen] == [endpoint.url.removeprefix("https://")] * is_used
    assert len(endpoint.seen) == (not is_used)
    assert KEY not in str(proxy.seen)
