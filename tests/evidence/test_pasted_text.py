"""Text as people really paste it."""

import json
import random
import re

import pytest
from recorded import TRACE, install_options


def prefixed(prefix):
    return lambda text: "".join(prefix + line for line in text.splitlines(keepends=True)).encode()


PASTES = {
    "no colour": lambda text: re.sub(r"\x1b\[[\d;]*m", "", text).encode(),
    "arrows": lambda text: text.replace("\x1b", "←").encode(),
    "carets": lambda text: text.replace("\x1b", "^[").encode(),
    "escapes dropped": lambda text: text.replace("\x1b", "").encode(),
    "compose": prefixed("zeroclaw-1  | "),
    "compose with times": prefixed("\x1b[36magent_1 |\x1b[0m 2026-12-31T08:21:24.123456789Z "),
    "journal": prefixed("Dec 31 08:21:24 host zeroclaw[812]: "),
    "indented": prefixed("    "),
    "quoted": prefixed("> "),
    "fenced": lambda text: f"Hi, this broke today:\n\n```console\n{text}\n```\n\nAny idea?\n".encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no-break spaces": lambda text: (
        text if text.startswith("{") or "zc_attrs" in text else text.replace(" ", "\xa0")
    ).encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}
SAMPLES = [
    "0.8.5-terminal-tools-then-cut/screen.txt",
    "0.8.5-terminal-reads-then-cut/screen.txt",
    "0.8.5-terminal-tools-then-cut-verbose/screen.txt",
    "0.8.5-ws-tools-then-cut/screen.txt",
    "0.8.7-acp-tools-then-cut/screen.txt",
    "0.8.4-one-shot-tools-then-503/screen.txt",
    f"0.8.5-ws-reads-then-cut/{TRACE}",
]


def essence(answer):
    tools = [(tool["name"], tool["target"], tool["status"], tool["effect"]) for tool in answer["tools"]]
    cause = answer["cause"] and answer["cause"]["id"]
    return (
        answer["verdict"],
        answer["outcome"],
        cause,
        answer["break"],
        answer["partial_text"],
        answer["turn"]["prompt"],
        tools,
    )


@pytest.mark.parametrize("form", PASTES)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_paste_gives_the_same_answer_as_the_clean_text(explain, unpacked, sample, form):
    text = (unpacked / sample).read_text("utf-8")

    assert essence(explain("-", stdin=PASTES[form](text))) == essence(explain(unpacked / sample))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            "Error: model_provider stream error: HTTP error: SSE stream closed before message_stop: response truncated",
            "stream-closed",
        ),
        ("I keep getting `Error: The model provider x rejected its credentials.` why?", "auth"),
        ("⚠️ Error: El proveedor de modelo seleccionado limitó la solicitud.", "rate-limited"),
        ("Error: 所选模型提供商超时。", "idle-timeout"),
        ("Error: 選択したモデルを利用できません。", "model-not-found"),
        (
            "  ❌ LLM error after 665ms: Anthropic API error (529 <unknown status code>): Overloaded",
            "provider-error",
        ),
        (
            "Error: All providers/models failed. Attempts:\nprovider=a model=b attempt 1/3: rate_limited; error=A API error (429 Too Many Requests): slow",
            "rate-limited",
        ),
        (
            "❌ Turn error after 9ms: All model providers/models failed after 1 failure event(s). Events:\nevent 1 (retry 1/3): non_retryable; kind=auth; phase=x",
            "auth",
        ),
        ("Error: All model providers/models failed after 0 failure event(s). Events:", "other"),
        ("Error: Agent exceeded maximum tool iterations (10)", "iteration-limit"),
        (
            "Error: Fallback provider `spare` resolved to `anthropic.spare` but no profile-resolved credential exists.",
            "config",
        ),
    ],
)
def test_an_error_line_alone_gives_its_cause_and_unknown(explain, line, cause):
    answer = explain("-", stdin=line)

    assert (answer["verdict"], answer["outcome"], answer["cause"]["id"]) == ("unknown", "failed", cause)


def test_a_marker_alone_gives_its_key_and_the_text_before_it(explain):
    answer = explain("-", stdin="La version 1.4 ajoute\n\n[flux interrompu]\n")

    assert (answer["verdict"], answer["break"], answer["partial_text"]) == (
        "unknown",
        "after-output",
        "La version 1.4 ajoute",
    )
    assert [(marker["key"], marker["locale"]) for marker in answer["markers"]] == [
        ("turn-stream-interrupted", "fr")
    ]


@pytest.mark.parametrize(
    "text", ["", "Hello, my connection reset and I hit a rate limit.", '{"a": 1}', "\0\1\2"]
)
def test_unrecognised_text_says_so(explain, text):
    assert [gap["id"] for gap in explain("-", stdin=text)["gaps"]] == ["no-turn", "unrecognised-input"]


@pytest.mark.parametrize("columns", [42, 60, 80])
@pytest.mark.parametrize(
    "name",
    [
        "terminal-single-cut-early",
        "terminal-single-cut-late",
        "terminal-bad-key",
        "terminal-answered-then-failed",
    ],
)
def test_a_pane_that_folds_long_lines_and_goes_on_to_the_shell(explain, unpacked, name, columns):
    screen = unpacked / f"0.8.5-{name}/screen.txt"
    lines = PASTES["no colour"](screen.read_text("utf-8")).decode().splitlines()
    lines += [
        "$ zcdiag explain",
        "Cause  SSE stream closed before [DONE]",
        "$ tmux capture-pane -p | zcdiag explain -",
    ]
    pane = "\n".join(
        line[start : start + columns] for line in lines for start in range(0, len(line) or 1, columns)
    )

    assert essence(explain("-", stdin=pane)) == essence(explain(screen))


def test_an_error_that_races_ahead_of_its_status_lines(explain):
    error = "\nError: The selected model provider failed.\n\n"
    lines = [
        "🤔 Thinking...\n",
        "💬 Got 1 tool call(s) (0s)\n",
        "⏳ shell: rm a\n",
        "✅ shell (0s)\n",
        "🤔 Thinking (round 2)...\n",
    ]

    for at in range(len(lines) + 1):
        answer = explain("-", stdin="".join(["> Tidy up\n", *lines[:at], error, *lines[at:], "\n> "]))

        assert (answer["verdict"], answer["outcome"], answer["turn"]["prompt"]) == (
            "unsafe",
            "failed",
            "Tidy up",
        )


def test_an_answer_that_quotes_an_error_is_still_an_answer(explain):
    said = "It prints this:\nError: no such file\n[stream interrupted]\n> a quotation\nThat is all."
    screen = f"> What does ZeroClaw print?\n🤔 Thinking...\n{said}\nctx: 1,000 / 32,000  [█░░]  3%\n> "

    assert explain("-", stdin=screen)["verdict"] == "answered"


@pytest.mark.parametrize(
    "shown", ["ls -l some/long/path/that/goes/on/and/on/until/it/is/cut/sh...", "ls -l\nfolded; rm a"]
)
def test_a_command_that_scrollback_cuts_or_folds_is_not_read_only(explain, shown):
    screen = f"> Look\n🤔 Thinking...\n💬 Got 1 tool call(s) (0s)\n⏳ shell: {shown}\n✅ shell (0s)\n🤔 Thinking (round 2)...\nError: x\n"

    assert explain("-", stdin=screen)["verdict"] == "unsafe"


def test_an_old_harmless_screen_does_not_vouch_for_a_newer_turn(explain, unpacked):
    stale = unpacked / "0.8.5-terminal-single-cut-early/screen.txt"

    for name in ("terminal-failed-then-short-killed", "terminal-tools-then-cut", "ws-tools-then-cut"):
        assert explain(stale, *install_options(unpacked / f"0.8.5-{name}"))["verdict"] in (
            "unknown",
            "unsafe",
        )


def test_stores_and_traces_are_recognised_by_content(explain, unpacked):
    data = unpacked / "0.8.7-ws-rotating-trace/zeroclaw/data"

    answer = explain(
        *sorted(data.glob("state/*"), reverse=True), data / "sessions/sessions.db", data / "memory/brain.db"
    )

    assert (len(answer["tools"]), answer["cost"]["recorded_usd"]) == (3, 0.05124)
    assert [gap["id"] for gap in answer["gaps"]] == ["no-install"]
    assert answer["turn"]["prompt"].startswith("Log order 42")


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: "\n".join(json.dumps(row, indent=2) for row in rows),
        lambda rows: json.dumps(rows, indent=2),
        json.dumps,
        lambda rows: json.dumps({"events": rows[::-1], "at_end": True}),
    ],
    ids=["jq", "jq -s", "array", "/api/logs"],
)
def test_rows_that_went_through_jq_or_came_from_the_gateway(explain, unpacked, save):
    trace = unpacked / "0.8.5-ws-reads-then-cut" / TRACE
    rows = [json.loads(line) for line in trace.read_bytes().splitlines()]

    assert essence(explain("-", stdin=save(rows))) == essence(explain(trace))


def test_a_second_copy_of_the_trace_counts_no_call_twice(explain, unpacked):
    folder = unpacked / "0.8.5-ws-tools-then-cut"

    assert len(explain("-", *install_options(folder), stdin=(folder / TRACE).read_bytes())["tools"]) == 2


def test_shuffled_and_spliced_screens_never_crash(zcdiag, unpacked):
    rng = random.Random(6)
    screens = sorted(unpacked.glob("0.8.[57]-[atrw]*/screen.txt"))
    lines = sorted({line for path in screens for line in path.read_text("utf-8").splitlines()})

    for _ in range(300):
        picked = [
            line[rng.choice((0, 0, 0, 3)) : rng.choice((None, None, 30, -2))]
            for line in rng.choices(lines, k=rng.randint(1, 25))
        ]
        form = rng.choice((["--json"], ["--timeline"], ["--prompt"], ["--format", "markdown"]))

        assert zcdiag("explain", "-", *form, stdin=rng.choice(("\n", "\n", "")).join(picked)).status in (
            0,
            10,
            11,
            12,
            13,
            14,
        )


def test_a_paste_of_too_many_lines_is_refused_with_a_way_to_shorten_it(zcdiag):
    result = zcdiag("explain", "-", stdin="y\n" * 500_001)

    assert result.status == 1
    assert "tail -n 5000" in " ".join(result.err.split())


def test_a_reply_full_of_error_lines_keeps_the_text_before_the_last(explain):
    reply = "a line of the answer\nError: something it quotes\n" * 2000

    answer = explain("-", stdin=f"> hi\n🤔 Thinking...\n{reply}")

    assert answer["outcome"] == "failed"
    assert answer["partial_text"].endswith("a line of the answer")
