"""One error's text, or one reply, is read for its cause, its sentence, its wait and its hop."""

import json
import tarfile
from pathlib import Path

import pytest
from recorded import FOLDER

from zcdiag.causes.advice import advice_for
from zcdiag.causes.complaints import COMPLAINTS, STATUSES
from zcdiag.causes.errors import recognise
from zcdiag.causes.hops import HOPS
from zcdiag.causes.reading import Reading, read_error, read_reply
from zcdiag.text.messages import catalogue

LINES = (Path(__file__).parent / "error_bodies.txt").read_text("utf-8").splitlines()
BODIES = [line.split(" | ", 3) for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("status", "cause", "fate", "words"), BODIES)
def test_a_body_reads_the_same_in_a_reply_a_stream_and_a_retry(status, cause, fate, words):
    body = json.dumps({"error": {"message": words}}, ensure_ascii=False)
    readings = [
        read_reply(int(status), body),
        read_error(f"model_provider stream error: ModelProvider HTTP {status}: {words}"),
        read_error(f"Custom API error ({status} Some Reason): {body}"),
    ]

    cause, _, topic = cause.partition("/")
    assert {(one.cause, one.recurs) for one in readings} == {(cause, fate == "recurs")}
    assert not topic or {one.topic for one in readings} == {topic}


@pytest.mark.parametrize(
    ("error", "sentence"),
    [
        (
            'X API error (400 Bad Request): {"error":{"message":"No \\"n\\".\\nSorry","code":1}}',
            'No "n". Sorry',
        ),
        ('X API error (429 Too Many Requests): { "error": { "message": "It was cut sh', "It was cut sh"),
        (
            'ModelProvider HTTP 400: {"error":{"message":"Provider returned error",'
            '"metadata":{"raw":"{\\"message\\":\\"The real reason\\"}"}}}',
            "The real reason",
        ),
        ("Error code: 429 - {'error': {'message': \"We're busy\", 'type': 'x'}}", "We're busy"),
        ("ModelProvider HTTP 502: <html><head><title>502 Bad &amp; Gateway</title>", "Bad & Gateway"),
        ("ModelProvider error: 401 Unauthorized: Incorrect API key", "Incorrect API key"),
        ("ModelProvider HTTP 500: ", ""),
    ],
)
def test_the_sentence_is_taken_out_of_its_wrappers(error, sentence):
    assert read_error(error).sentence == sentence


@pytest.mark.parametrize(
    ("body", "headers", "cause", "wait"),
    [
        ("Please try again in 9m38.5s.", {}, "quota", 578.5),
        ("Please try again in 250ms.", {}, "rate-limited", 0.25),
        ("Try again in 2 minutes", {}, "rate-limited", 120),
        ('{"retryDelay": "34s"}', {}, "rate-limited", 34),
        ('{"resets_in_seconds":602705}', {}, "quota", 602705),
        ("", {"Retry-After": "30"}, "rate-limited", 30),
        ("", {"retry-after": "7200"}, "quota", 7200),
        ("Quota exceeded, limit: 0. Please retry in 7s.", {}, "quota", None),
    ],
)
def test_the_wait_tells_a_limit_from_a_quota(body, headers, cause, wait):
    reading = read_reply(429, body, headers)

    assert (reading.cause, reading.wait) == (cause, wait)


@pytest.mark.parametrize(
    ("reason", "cause"), [("rate_limited_non_retryable", "quota"), ("rate_limited", "rate-limited")]
)
def test_zeroclaws_own_reason_counts_where_the_body_is_gone(reason, cause):
    events = f"event 1 (retry 1/3): {reason}; kind=rate_limited; phase=http_response"

    assert (
        read_error(f"All model providers/models failed after 1 failure event(s). Events:\n{events}").cause
        == cause
    )


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("nginx-504", "proxy_read_timeout"),
        ("nginx-413", "client_max_body_size"),
        ("nginx-limit-req", "limit_req"),
        ("litellm-upstream-down", "api_base"),
        ("litellm-bad-model", "model_list"),
        ("litellm-llama-ctx-overflow", "llama-server --ctx-size 32768"),
        ("ollama-not-pulled", "ollama pull 'a b'"),
    ],
)
def test_a_real_servers_reply_names_its_setting(name, setting):
    with tarfile.open(FOLDER / "causes/server-replies.tar.xz") as archive:
        member = next(one for one in archive if one.name.endswith(f"/{name}.http"))
        head, _, body = archive.extractfile(member).read().decode().partition("\r\n\r\n")
    status, *lines = head.splitlines()
    reading = read_reply(int(status.split()[1]), body, dict(line.split(": ", 1) for line in lines))

    assert advice_for(reading, "profile", "a b", None).arguments["setting"] == setting


def test_all_advice_has_its_words():
    readings = []
    for complaint in (*COMPLAINTS, *STATUSES.values()):
        phrases = complaint.exact.split("|") if complaint.topic else []
        readings += filter(None, (read_error(one.replace("…", " ")) for one in phrases))
        readings += [Reading(complaint.cause, True, "", complaint.topic)] * (not phrases)
    keys = {
        advice.key for one in readings for hop in (None, *HOPS) if (advice := advice_for(one, "", None, hop))
    }

    assert keys - catalogue("en").entries.keys() == set()


@pytest.mark.parametrize(
    ("line", "is_error"),
    [
        ("Every reply is a 400: Invalid `signature` in `thinking` block", True),
        ("Your credit balance is too low to access the API.", True),
        ("openai.RateLimitError: Error code: 429 - {'error': {'message': 'Slow down'}}", True),
        ("Error: Environment variable AWS_ACCESS_KEY_ID is required for Bedrock", True),
        ("The plan has a daily rate limit, and a context window of 8,000 tokens.", False),
        ("I found 404 files, and the invoice is overdue.", False),
    ],
)
def test_an_error_is_told_from_prose(line, is_error):
    assert recognise(line) is is_error
