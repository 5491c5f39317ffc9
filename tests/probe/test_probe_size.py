"""When `zcdiag probe` sends a request of a real turn's size, and what it makes of the reply."""

import json

import pytest
from model_endpoint import Reply, profile_on, refusal, serve_fixture, sse  # noqa: F401
from probing import only, probe_fixture, prose  # noqa: F401
from stream_endings import BLOCK, DONE, END_TURN, MESSAGE_STOP, SOUND, STOP, TEXT

from zcdiag.probe.billing import config_shows_a_bill

LITELLM = {"x-litellm-call-id": "1"}


def counting(tokens, **options):
    return sse(TEXT, STOP, {"choices": [], "usage": {"prompt_tokens": tokens}}, DONE, **options)


def kilobytes(endpoint):
    return [int(seen.headers["content-length"]) // 1000 for seen in endpoint.seen]


@pytest.mark.parametrize("wire", SOUND)
def test_a_local_endpoint_gets_a_real_turns_size(probe, serve, wire):
    endpoint = serve(SOUND[wire])

    result = only(probe(profile_on(wire, endpoint, native_tools=True), "--json", size=None))

    assert kilobytes(endpoint) == [0, pytest.approx(60, abs=4)]
    assert (result["status"], result["request"], len(endpoint.seen[1].body["tools"])) == ("sound", "full", 46)
    assert "no true count" in result["notes"][0]


def test_one_candidate_without_native_tools_puts_them_all_in_the_prompt(probe, serve):
    endpoint = serve(SOUND["chat"])
    profiles = profile_on("chat", endpoint, native_tools=True, fallback=["custom.plain"])

    probe(profiles | {"custom.plain": {"uri": endpoint.url}}, size=None)

    assert ("tools" in endpoint.seen[1].body, kilobytes(endpoint)[1] > 55) == (False, True)


def test_a_model_that_reads_a_real_turn_too_slowly_is_not_taken_for_one_that_is_loading(probe, serve):
    endpoint = serve(SOUND["messages"], Reply(status=None, end="hold"))

    result = only(probe(profile_on("messages", endpoint, timeout_secs=1), "--json", size=None))

    assert (result["finding"], "allowed_tools" in result["help"]) == ("timed-out", True)


def test_an_agent_with_few_tools_gets_a_request_as_small_as_its_own(probe, serve):
    endpoint = serve(counting(20), counting(1300))
    risks = {"r": {"allowed_tools": ["shell", "file_read"]}}

    done = probe(profile_on("chat", endpoint, native_tools=True), size=None, risk_profiles=risks)

    assert (done.status, len(endpoint.seen[1].body["tools"])) == (0, 2)


@pytest.mark.parametrize(
    ("counted", "finding", "cause", "advice"),
    [
        (11_500, "signal", None, ""),
        (8192, "prompt-cut", "context-overflow", "OLLAMA_CONTEXT_LENGTH=32768"),
        (4096, "prompt-cut", "context-overflow", "OLLAMA_CONTEXT_LENGTH=32768"),
        (25, "prompt-cut", "context-overflow", "OLLAMA_CONTEXT_LENGTH=32768"),
        (623, "tools-dropped", "request-rejected", "native_tools = false"),
    ],
)
def test_the_tokens_counted_are_compared_with_those_sent(probe, serve, counted, finding, cause, advice):
    endpoint = serve(counting(20), counting(counted))

    result = only(probe({"ollama.a": {"uri": endpoint.url}}, "--json", size=None))

    assert (result["finding"], result["cause"], result["tokens_counted"]) == (finding, cause, counted)
    assert advice in (result["help"] or "")


def test_cached_tokens_were_read_too(probe, serve):
    usage = {"input_tokens": 12, "cache_read_input_tokens": 6000, "cache_creation_input_tokens": 8000}
    cached = sse({"type": "message_start", "message": {"usage": usage}}, BLOCK, END_TURN, MESSAGE_STOP)

    result = only(probe(profile_on("messages", serve(SOUND["messages"], cached)), "--json", size=None))

    assert (result["status"], result["tokens_counted"]) == ("sound", 14_012)


def test_repeats_are_full_and_each_run_starts_with_new_text(probe, serve):
    endpoint = serve(counting(20), counting(14_000), counting(1))

    done = probe(profile_on("chat", endpoint), "--repeat", 2, size=None)
    probe(profile_on("chat", endpoint), size=None)

    _, first, second, _, later = (json.dumps(seen.body)[:80] for seen in endpoint.seen)
    assert (done.status, first == second, first == later) == (0, True, False)


def test_a_first_turn_that_is_too_large_is_not_blamed_on_the_conversation(probe, serve):
    endpoint = serve(SOUND["chat"], refusal(400, "maximum context length is 2048 tokens"))

    done = probe(profile_on("chat", endpoint), size=None)

    assert "faulty[context-overflow]" in done.out
    assert "succeeded just before this one. help: Even a first turn" in prose(done.out)


@pytest.mark.parametrize(
    ("settings", "headers", "is_free"),
    [
        ({"model": "claude-sonnet-4-5"}, {}, False),
        ({"model": "qwen3-coder:480b-cloud"}, {}, False),
        ({"model": "gpt-oss:20b"}, {}, True),
        ({"pricing": {"model-a": 0.0}}, {}, True),
        ({}, {"openai-processing-ms": "9"}, False),
        ({}, LITELLM, False),
        ({}, LITELLM | {"x-litellm-model-api-base": "https://api.example.com"}, False),
        ({}, LITELLM | {"x-litellm-model-api-base": "http://ollama:11434"}, True),
    ],
)
def test_a_local_gateway_to_a_paid_model_gets_a_full_request_only_on_demand(
    probe, serve, settings, headers, is_free
):
    endpoint = serve(counting(20, headers=headers))

    result = only(probe(profile_on("chat", endpoint, **settings), "--json", size=None))

    assert (result["request"], len(endpoint.seen)) == (("full", 2) if is_free else ("tiny", 1))
    assert is_free or "--full" in result["notes"][1]
    assert only(probe(profile_on("chat", endpoint, **settings), "--json", size="--full"))["request"] == "full"


def test_a_paid_model_is_told_what_was_not_tested_and_the_price(probe, serve):
    endpoint = serve(SOUND["chat"])

    done = probe(profile_on("chat", endpoint, pricing={"model-a": 3.0}), size=None)

    assert (done.status, kilobytes(endpoint)) == (0, [0])
    assert "does not test the context size" in prose(done.out)
    assert "about 14,200 tokens and costs about $0.043 a request" in prose(done.out)


def test_an_address_is_judged_by_its_text():
    private = ["localhost", "::1", "192.168.1.9", "100.64.0.7", "fd00::1", "pi.local", "box.tail1.ts.net"]
    public = ["api.example.com", "8.8.8.8", "2606:4700::1", "10.0.0.1.example.com", "local.example.com"]

    assert [host for host in private + public if config_shows_a_bill(host, "model-a", None)] == public
