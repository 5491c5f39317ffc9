"""Approval prompts show arguments and decisions, but a copy of one makes no turn safer."""

import pytest

GREP = 'grep -rn "release" . --include=notes.md --include=README.md | sort | head'
STARTED = f"⏳ shell: {GREP[:60]}...\n✅ shell (0s)\n"
GOT = "💬 Got 1 tool call(s) (0s)\n"
ERROR = "Error: The selected model provider failed.\n"


def prompt(summary, tool="shell", answer="y\n"):
    return f"🔧 Agent wants to execute: {tool}\n   {summary}\n   [Y]es / [N]o / [A]lways for {tool}: {answer}"


def turn(first_round):
    return f"> Look\n🤔 Thinking...\n{first_round}🤔 Thinking (round 2)...\n{ERROR}\n\n> "


def calls(answer):
    return [(tool["effect"], tool["target"]) for tool in answer["tools"]]


ASKED = prompt(f"approved: false, command: {GREP}")


@pytest.mark.parametrize("at", range(3))
def test_a_prompt_completes_a_cut_command(explain, at):
    lines = ASKED.splitlines(keepends=True)

    answer = explain("-", stdin=turn("".join([*lines[:at], GOT, *lines[at:], STARTED])))

    assert calls(answer) == [("read-only", GREP)]


@pytest.mark.parametrize(
    ("heading", "question"),
    [
        ("🔧 El agente quiere ejecutar: shell", "[Y] Sí / [N] No / [A] Siempre para shell: "),
        ("🔧 L'agent veut exécuter : shell", "[Y] Oui / [N] Non / [A] Toujours pour shell : "),
        ("🔧 エージェントが実行しようとしています: shell", "[Y] はい / [N] いいえ / [A] 常に許可（shell）: "),
        ("🔧 代理想要执行：shell", "[Y] 是 / [N] 否 / [A] 始终允许 shell： "),
    ],
)
def test_a_prompt_in_another_language(explain, heading, question):
    text = turn(f"{GOT}{heading}\n   command: {GREP}\n   {question}y\n{STARTED}")

    assert calls(explain("-", stdin=text)) == [("read-only", GREP)]


@pytest.mark.parametrize(("method", "effect"), [("GET", "read-only"), ("POST", "external")])
def test_a_prompt_shows_a_requests_method(explain, method, effect):
    asked = prompt(f"method: {method}, url: https://shop.example/orders", "http_request")

    answer = explain("-", stdin=turn(f"{GOT}{asked}⏳ http_request\n✅ http_request (0s)\n"))

    assert calls(answer) == [(effect, "https://shop.example/orders")]


@pytest.mark.parametrize(
    "first_round",
    [
        ASKED + GOT + STARTED,
        GOT + ASKED + GOT + STARTED,
        GOT + prompt(f"command: {GREP} -n 20…") + STARTED,
        GOT + prompt(f"command: {GREP}\nrm a") + STARTED,
        GOT + prompt(f"command: {GREP}\n✅ x (0s): ;rm a") + STARTED,
        GOT + prompt(f"command: {GREP}\n[Y]/[N]/[A] x:\nrm a") + STARTED,
        GOT + prompt(f"a: , command: {GREP}, command: rm a") + STARTED,
        GOT + prompt("command: ls") + STARTED,
        GOT
        + prompt("body: , method: GET, method: POST, url: http://a", "http_request")
        + "⏳ http_request\n",
        prompt("command: rm a", answer="n\n") + GOT + "⏳ shell: rm a\n✅ shell (0s)\n",
    ],
)
def test_a_prompt_that_is_cut_or_could_be_a_copy_proves_nothing(explain, first_round):
    assert explain("-", stdin=turn(first_round))["verdict"] == "unsafe"


@pytest.mark.parametrize(
    ("answer", "verdict", "status"),
    [
        ("y\n", "unsafe", "may-have-run"),
        ("always\n", "unsafe", "may-have-run"),
        ("", "unsafe", "may-have-run"),  # piped in, and so not shown
        ("n\n", "unknown", "not-run"),
    ],
)
def test_a_prompt_with_no_status_lines_lists_its_call(explain, answer, verdict, status):
    got = explain("-", stdin=prompt("path: a.txt, content: done", "file_write", answer) + ERROR)

    assert (got["verdict"], got["outcome"]) == (verdict, "failed")
    assert [(tool["target"], tool["status"]) for tool in got["tools"]] == [("a.txt", status)]


def test_a_screen_that_ends_at_an_approval_is_unsafe(explain):
    assert explain("-", stdin=f"> Go\n🤔 Thinking...\n{GOT}{prompt('command: rm a')}")["verdict"] == "unsafe"


def test_an_answer_that_quotes_a_prompt_lists_no_call(explain):
    got = explain("-", stdin=f"> How?\n🤔 Thinking...\nLike so:\n{ASKED}ctx: 1 / 2  [█]  3%\n> ")

    assert (got["verdict"], got["tools"]) == ("answered", [])
