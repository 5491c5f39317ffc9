"""The narrower prompt."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from made_up import WRITE, Trace
from recorded import install_options


def test_the_prompt_says_what_is_done_what_to_check_and_no_tool_output(zcdiag, explain, unpacked):
    options = install_options(unpacked / "0.8.5-ws-cancel-in-tool")

    result = zcdiag("explain", "--prompt", *options)

    (line,) = result.out.splitlines()
    request, done, doubtful = re.split("These (?:calls have already run|may have happened)", line)
    assert '"Log order 42 as shipped and tell the warehouse."' in request
    assert "shipped.log" in done
    assert "outbox.txt" in doubtful
    assert "no output" not in result.out
    assert (result.status, result.out.strip()) == (10, explain(*options)["next_prompt"])


def test_the_prompt_keeps_the_request_behind_a_try_again_and_where_the_answer_stopped(explain, unpacked):
    assert "Log order 42" in explain(*install_options(unpacked / "0.8.7-terminal-try-again"))["next_prompt"]
    assert '"Order 42 is"' in explain(*install_options(unpacked / "0.8.5-ws-tools-then-cut"))["next_prompt"]


def test_an_answered_turn_has_no_prompt_to_send(zcdiag, unpacked):
    assert zcdiag("explain", "--prompt", *install_options(unpacked / "0.8.5-ws-answered"))[:2] == (14, "")


def with_request(recording, request):
    folder = recording("0.8.7-ws-tools-then-cut")
    for store, update in (
        ("sessions/sessions.db", "sessions SET content = ? WHERE id = 1"),
        ("memory/brain.db", "memories SET content = ?"),
    ):
        with closing(sqlite3.connect(folder / "zeroclaw/data" / store)) as database, database:
            database.execute(f"UPDATE {update}", [request])
    return install_options(folder)


@pytest.mark.parametrize(
    "request_text",
    [
        "Translate: " + "lorem ipsum. " * 3000 + "Do NOT send it.",
        'all:\n\tcc "a b.c"\r\n\x1b[0m \u202e\u2028 \x9b 日本語 C:\\new',
        "Fix the bug in auth: users get logged out.",
        "Add a field called password:\n\n2 lines high",
    ],
    ids=["long", "tabs-and-controls", "label", "label-at-line-end"],
)
def test_the_request_is_word_for_word_on_one_line(zcdiag, explain, recording, request_text):
    options = with_request(recording, request_text)

    result = zcdiag("explain", "--prompt", *options)

    line = result.out.removesuffix("\n")
    assert json.JSONDecoder().raw_decode(line, line.index('"'))[0] == request_text
    assert line.isprintable()
    assert ("longer than a terminal's line" in result.err) == (len(request_text) > 4096)
    assert explain(*options)["next_prompt"] == result.out.strip()


def test_a_secret_hidden_in_the_request_is_reported_on_stderr(zcdiag, recording):
    result = zcdiag("explain", "--prompt", *with_request(recording, "Log in. Password: `hunter22` Then pay."))

    assert '"Log in. Password: `[REDACTED]` Then pay."' in result.out
    assert "The request held a secret" in result.err
    assert "hunter22" not in result.out + result.err


def test_a_secret_hidden_in_a_call_is_reported_too(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(0, ("shell", {"command": "DBPASS=hunter22 ./migrate"}))

    assert "in a listed call" in zcdiag("explain", "--prompt", *trace.install(tmp_path)).err


def test_every_finished_call_is_listed_whole_and_repeats_are_counted(zcdiag, tmp_path):
    commands = [f"echo {'x ' * 200} >> {number}.log" for number in range(60)]
    trace = Trace()
    trace.turn(0, WRITE, *[("shell", {"command": command}) for command in commands], WRITE, WRITE)

    line = zcdiag("explain", "--prompt", *trace.install(tmp_path)).out

    listed = ['shell "echo 1 >> paid.log" (3 times)', *(f'shell "{command}"' for command in commands)]
    assert "; ".join(listed) in line


def test_calls_are_told_apart_by_their_arguments_without_secrets_or_bulk(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(
        0,
        ("refund_order", {"order": 41, "password": "hunter22"}),
        ("refund_order", {"order": 42}),
        ("file_write", {"path": "a.txt", "content": "word " * 700}),
    )

    line = zcdiag("explain", "--prompt", *trace.install(tmp_path)).out

    assert 'refund_order {"order": 41, "password": "[REDACTED]"}; refund_order {"order": 42}' in line
    assert '"path": "a.txt"' in line
    assert len(line) < 1500
    assert "cannot see it, say so" in line


def test_a_result_that_may_be_another_calls_is_not_quoted(zcdiag, tmp_path):
    trace = Trace()
    turn_id = trace.turn(0, WRITE, ("refund_order", {"order": 41}), ends=False)
    second = {"tool": "refund_order", "arguments": '{"order": 42}', "trace_id": turn_id, "iteration": 2}
    trace.row(0.22, "tool_call_start", {"risk_profile": "open"}, **second)

    result = zcdiag("explain", "--prompt", "--results", *trace.install(tmp_path))

    assert result.out.count("TOOL OUTPUT") == 1
    assert 'paid.log" returned "TOOL OUTPUT"' in result.out
    assert "results of 2 calls" in result.err


def test_a_call_that_ran_and_failed_is_one_to_check(explain, tmp_path):
    trace = Trace()
    trace.turn(0, ("shell", {"command": "git push"}), session="a")
    result = next(row for row in trace.rows if row["message"] == "tool_call_result")
    result["event"]["outcome"], result["attributes"]["error_reason"] = "failure", "rejected"

    prompt = explain(*trace.install(tmp_path))["next_prompt"]

    assert ("Check each" in prompt, "already run" in prompt, "git push" in prompt) == (True, False, True)
