"""Holds `drill` and `probe` to a real ZeroClaw, 0.8.5 or later, which ZCDIAG_TEST_ZEROCLAW names."""

import json
import os
from pathlib import Path

import pytest
from certificates import CERTIFICATES, server_for
from model_endpoint import KEY, profile_on, refusal, serve_fixture, write_install  # noqa: F401
from probing import probe_fixture  # noqa: F401
from stream_endings import ENDINGS, SOUND

from zcdiag.drill.zeroclaw_runner import Runner

BINARY = os.environ.get("ZCDIAG_TEST_ZEROCLAW")
pytestmark = pytest.mark.skipif(not BINARY, reason="ZCDIAG_TEST_ZEROCLAW names no binary")

UNUSED = {"uri": "http://127.0.0.1:1", "api_key": KEY}
THINKING = {"r": {"thinking": {"native_thinking": True, "default_level": "high"}}}
CONFIGS = {
    "responses": ({"openai.a": {**UNUSED, "wire_api": "responses"}}, {}),
    "messages": ({"anthropic.a": UNUSED}, {}),
    "thinking": ({"anthropic.a": UNUSED}, {"runtime_profiles": THINKING}),
    "no-streaming": ({"openai.a": UNUSED}, {}),
    "keyless": ({"anthropic.a": {"fallback": ["ollama.b"]}, "ollama.b": {"model": "model-b"}}, {}),
    "fallback-streams": (
        {"gemini.a": {**UNUSED, "fallback": ["b"]}, "glm.b": {"api_key": "a.b", "model": "model-b"}},
        {},
    ),
    "stand-ins": (
        {
            "openrouter.a": {**UNUSED, "fallback": ["groq.b", "gemini_cli.d"]},
            "groq.b": {**UNUSED, "model": "model-b", "fallback": ["openrouter.a"]},
            "gemini_cli.d": {"model": None},
        },
        {"reliability": {"provider_retries": 0}},
    ),
}


@pytest.fixture
def drill(zcdiag, tmp_path):
    def run(profiles, **tables):
        folder = write_install(tmp_path / "install", profiles, **tables)
        return zcdiag("drill", "--json", "--config-dir", folder, "--zeroclaw", BINARY).json

    return run


@pytest.fixture
def real_turn(tmp_path, serve):
    def run(profiles, **tables):
        home = write_install(tmp_path / "real", profiles, locale="en", memory={"backend": "none"}, **tables)
        runner = Runner(Path(BINARY), serve().url, 60, ())
        return runner.run(["--config-dir", str(home), "agent", "-a", "main"], home, "Count to 3.\n").screen

    return run


def test_a_lone_candidate_is_retried_except_on_0_8_5_and_a_second_model_always_is(drill):
    report = drill({"custom.a": UNUSED})

    sent = [[(each["model"], each["stream"]) for each in trial["requests"]] for trial in report["trials"]]
    retry = [] if report["zeroclaw_version"] == "0.8.5" else [("model-a", False)]
    assert sent[:2] == [[("model-a", True), *retry]] * 2
    assert sent[3:5] == [[("model-a", True), ("drill-extra-model", False)]] * 2
    assert report["as_predicted"]


@pytest.mark.parametrize("name", CONFIGS)
def test_the_prediction_holds_and_nothing_tries_to_leave(drill, name):
    profiles, tables = CONFIGS[name]

    report = drill(profiles, **tables)

    assert (report["as_predicted"], report["faithful"], report["refused_hosts"]) == (True, True, [])
    assert [trial["answered"] for trial in report["trials"][3:]] == [True, True, False]


@pytest.mark.parametrize(("wire", "name"), ENDINGS)
def test_zeroclaw_accepts_the_endings_that_the_probe_says_it_does(serve, real_turn, wire, name):
    endpoint = serve(ENDINGS[wire, name].reply, refusal(400, "asked again"))

    screen = real_turn(profile_on(wire, endpoint))

    assert endpoint.seen[0].body["stream"]
    assert (len(endpoint.seen) == 1 and "Error:" not in screen) == ENDINGS[wire, name].accepted


@pytest.mark.parametrize(
    ("family", "wire", "settings"),
    [
        ("custom", "chat", {"provider_extra": {"top_k": 4}, "chat_template_kwargs": {"a": 1}}),
        ("custom", "chat", {"api_key": None}),
        ("custom", "responses", {"wire_api": "responses"}),
        ("openai", "responses", {"wire_api": "responses"}),
        ("anthropic", "messages", {}),
        ("anthropic", "messages", {"api_key": "sk-ant-oat01-made-up"}),
        ("ollama", "chat", {"api_key": None}),
        ("lmstudio", "chat", {"api_key": None}),
        ("llamacpp", "responses", {"api_key": None, "wire_api": "responses"}),
        ("qwen", "chat", {}),
        ("moonshot", "chat", {"endpoint": "code"}),
    ],
)
@pytest.mark.parametrize("user", ["", "ann:secret@"])
def test_the_probe_sends_what_zeroclaw_sends(serve, real_turn, probe, family, wire, settings, user):
    endpoint = serve(SOUND[wire])
    extra = {"X-Team": "blue", "Authorization": "Bearer another"}
    common = {"api_key": KEY, "temperature": 0.5, "max_tokens": 20, "extra_headers": extra}
    profiles = {
        f"{family}.a": {"uri": endpoint.url.replace("//", f"//{user}") + "/api/", **common, **settings}
    }

    real_turn(profiles)
    probe(profiles)

    real, ours = endpoint.seen
    content = {"messages", "input", "system", "instructions", "tools", "tool_choice", "parallel_tool_calls"}
    for seen in (real, ours):
        del seen.headers["content-length"]
        for name in content:
            seen.body.pop(name, None)
    assert ours == real


@pytest.mark.parametrize("name", CERTIFICATES)
def test_zeroclaw_accepts_the_certificates_that_the_tests_say_it_does(serve, real_turn, tmp_path, name):
    context, path = server_for(name, tmp_path)
    endpoint = serve(SOUND["chat"], tls=context)

    endpoint.url = endpoint.url.replace("127.0.0.1", CERTIFICATES[name].host)
    real_turn(profile_on("chat", endpoint, tls_ca_cert_path=path), reliability={"provider_retries": 0})

    assert bool(endpoint.seen) == CERTIFICATES[name].zeroclaw_accepts


@pytest.mark.parametrize(
    ("wire", "settings"),
    [
        ("chat", {}),
        ("chat", {"native_tools": True}),
        ("responses", {}),
        ("messages", {}),
    ],
)
def test_a_full_request_has_a_real_turns_size_and_shape(serve, real_turn, probe, wire, settings):
    endpoint = serve(SOUND[wire])
    profiles = profile_on(wire, endpoint, max_tokens=20, **settings)

    real_turn(profiles)
    probe(profiles, size="--full")

    real, _, ours = (seen.body for seen in endpoint.seen)
    assert ours.keys() == real.keys()
    assert ours.get("tools", [{}])[0].keys() == real.get("tools", [{}])[0].keys()
    assert len(json.dumps(ours)) == pytest.approx(len(json.dumps(real)), rel=0.15)
