"""The cause is found wherever a paste has it, and whatever the text is wrapped in."""

import json
from itertools import zip_longest

import pytest
from recorded import install_options
from test_pasted_text import essence
from test_screen_layout import ERROR, fold

AT = "2026-05-02T09:10:11.120000Z"
RETRY = f"{AT}  WARN zeroclaw::providers::reliable: Provider call failed, retrying"
PANIC = "thread 'tokio-rt-worker' panicked at src/review.rs:159:61:\nindex 22 out of range\nnote: run with"
RETRY_ROW = {
    "@timestamp": AT,
    "message": "Non-retryable error, moving on",
    "attributes": {"error": "A API error (401 Unauthorized): wrong key"},
}
HARMLESS = "0.8.5-terminal-single-cut-early"


def in_pieces(text, size=23):
    return [text[at : at + size].replace("\n", "\r\n") for at in range(0, len(text), size)]


def journal(text, **layout):
    messages = (list(line.encode()) if "\x1b" in line else line for line in text.splitlines())
    return [json.dumps({"__CURSOR": "s=1", "MESSAGE": message}, **layout) for message in messages]


def cast(header, text):
    events = ([[0.1, "o", piece], [0.0, "i", "x"]] for piece in in_pieces(text))
    return [json.dumps(one) for one in (header, *(event for pair in events for event in pair))]


WRAPPERS = {
    "docker": lambda text: [json.dumps({"log": piece, "stream": "stdout"}) for piece in in_pieces(text)],
    "journal": journal,
    "pretty journal": lambda text: journal(text, indent="\t"),
    "kubernetes": lambda text: [f"{AT} stdout F {line}" for line in text.splitlines()],
    "asciinema 2": lambda text: cast({"version": 2, "width": 80, "height": 24}, text),
    "asciinema 3": lambda text: cast({"version": 3, "term": {"cols": 80, "rows": 24}}, text),
    "script": lambda text: [
        'Script started on 2026-12-31 08:00:00+00:00 [TERM="xterm"]',
        text.replace("\n> ", "\n> xy\b \b\b \b").replace("\n", "\r\n"),
    ],
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize(
    "name", ["terminal-reads-then-cut", "terminal-tools-then-cut-verbose", "ws-tools-then-cut"]
)
def test_wrapped_text_reads_as_the_text(explain, unpacked, name, wrapper):
    screen = unpacked / f"0.8.5-{name}/screen.txt"
    wrapped = "\n".join(WRAPPERS[wrapper](screen.read_text("utf-8")))

    assert essence(explain("-", stdin=wrapped)) == essence(explain(screen))


@pytest.mark.parametrize("record", ['[0.1, "o", "Err', '{"log":"Err', '{"MESSAGE":"Err'])
def test_a_torn_record_may_have_held_the_error(explain, record):
    text = f"> hi\n🤔 Thinking...\nSo far\n{record}\nctx: 1 / 2  [█]  3%\n> "

    assert explain("-", stdin=text)["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        (
            "Error: All model_providers/models failed. Attempts:\nmodel_provider=a model=b attempt 1/3: retryable;\n"
            "error=error sending request for url (https://llm.example/v1):\nclient error (Connect): refused",
            "unreachable",
            "llm.example",
        ),
        (
            f'{RETRY} provider="a" error=A API error\n  (400 Bad Request): {{"error":{{"message":"bad tool name"}}}}',
            "request-rejected",
            "bad tool name",
        ),
        (
            "WARN: zeroclaw::providers::reliable: retrying attempt=2 error=error sending request for url (http://a/b): client error (Connect)",
            "unreachable",
            "http://a/b",
        ),
        (
            f"> hello\n{RETRY} error=A API error (401 Unauthorized): wrong key\n\n"
            "Error: All providers/models failed. Attempts:\ncustom/b attempt 1/3: retryable",
            "auth",
            "wrong key",
        ),
        (
            f"> hi\n🤔 Thinking...\n{RETRY} error=A API error (404 Not Found): no such model\n{ERROR}\n\n> ",
            "model-not-found",
            "no such model",
        ),
        (
            'Error: A API error (400 Bad Request): {\n  "error": {\n    "message": "prompt is too long"\n  }\n}',
            "context-overflow",
            "too long",
        ),
        (
            "Error: Agent turn failed\n\nCaused by:\n    0: A API error (401 Unauthorized): wrong key",
            "auth",
            "wrong key",
        ),
        ('$ zeroclaw agent -m "hi"\nError: something new', "other", "something new"),
        (f"{AT} ERROR zeroclaw_gateway::ws: Agent turn failed error=something new", "other", "something new"),
        ("Error: The selected model provider\nreturned a server error.", "provider-error", "The selected"),
        (json.dumps(RETRY_ROW), "auth", "wrong key"),
        (json.dumps(RETRY_ROW, indent=2), "auth", "wrong key"),
        (
            f"{AT}  WARN zeroclaw_log_event: zc_name=zeroclaw_providers::reliable "
            'zc_attrs={"error":"A API error (401 Unauthorized): wrong key ...',
            "auth",
            "wrong key",
        ),
        ("Every reply is a 400: Invalid `signature` in `thinking` block", "request-rejected", "signature"),
        (
            '{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}',
            "provider-error",
            "Overloaded",
        ),
        ("Error: Environment variable AWS_ACCESS_KEY_ID is required for Bedrock", "auth", "AWS_"),
        (PANIC, "other", "index 22"),
    ],
)
def test_the_most_telling_error_gives_the_cause(explain, text, cause, words):
    answer = explain("-", stdin=text)

    assert answer["cause"]["id"] == cause
    assert words in answer["cause"]["detail"]
    assert not answer["partial_text"]


def test_a_failure_that_an_earlier_round_got_past_is_not_the_cause(explain):
    text = (
        f"> hi\n🤔 Thinking...\n{RETRY} error=A API error (401 Unauthorized): x\n💬 Got 1 tool call(s) (0s)\n"
        f"⏳ file_read: a\n✅ file_read (0s)\n🤔 Thinking (round 2)...\n{ERROR}\n\n> "
    )

    assert explain("-", stdin=text)["cause"]["id"] != "auth"


@pytest.mark.parametrize(
    "line",
    [
        f"{AT}  WARN zeroclaw::tools::http_request: error sending request for url (http://a/b)",
        f"{AT}  WARN zeroclaw::channels::telegram: poll error: connection reset",
        f"{AT}  INFO zeroclaw::providers::reliable: Warming up provider connection pool",
    ],
)
def test_a_log_line_about_something_else_is_no_turn(explain, line):
    assert explain("-", stdin=line)["turn"] is None


def test_a_crash_is_not_the_models_text(explain):
    answer = explain("-", stdin=f"> hi\n🤔 Thinking...\nSo far\n{PANIC}\n")

    assert (answer["verdict"], answer["partial_text"]) == ("unknown", "So far")
    assert "panicked" in answer["cause"]["detail"]


@pytest.mark.parametrize("later", [PANIC, "Error: something new"])
def test_a_harmless_turn_does_not_vouch_for_a_later_failure(explain, unpacked, later):
    folder = unpacked / HARMLESS
    text = f"{(folder / 'screen.txt').read_text('utf-8')}\n$ zeroclaw agent -m 'pay'\n{later}\n"

    assert explain("-", stdin=text)["verdict"] == "unknown"
    assert explain("-", *install_options(folder), stdin=text)["verdict"] == "unknown"


@pytest.mark.parametrize("step", [1, -1])
def test_an_error_alone_in_another_pane_is_never_safe(explain, unpacked, step):
    folder = unpacked / HARMLESS
    panes = [fold((folder / "screen.txt").read_text("utf-8"), 120), fold(ERROR, 120)][::step]
    text = "\n".join(map("│".join, zip_longest(*panes, fillvalue=" " * 120)))

    assert explain(folder / "screen.txt", *install_options(folder))["verdict"] == "safe"
    assert explain("-", stdin=text)["verdict"] == "unknown"
    assert explain("-", *install_options(folder), stdin=text)["verdict"] == "unknown"


def listing(*entries):
    lines = (f"- {AT} | row-{number} | {entry}" for number, entry in enumerate(entries))
    return "Runtime traces (newest first)\nFilters: event=* contains=* limit=20\n\n" + "\n".join(lines)


def test_doctors_list_shows_a_failure_and_names_the_row_to_paste(explain):
    text = listing("fail | fail | CLI agent turn failed", "fail | fail | llm_response", "note | - | Hello")

    answer = explain("-", stdin=text)

    assert (answer["verdict"], answer["outcome"]) == ("unknown", "failed")
    assert "doctor traces --id row-1" in json.dumps(answer["gaps"])


def test_doctors_list_of_an_old_release_has_the_error(explain):
    text = listing("llm_response | fail | A API error (401 Unauthorized): wrong key")

    assert explain("-", stdin=text)["cause"]["id"] == "auth"


def test_doctors_list_passes_over_a_failure_before_an_answer(explain):
    text = listing("complete | ok | turn_final_response", "fail | fail | llm_response")

    assert explain("-", stdin=text)["turn"] is None
