"""Turns that ZeroClaw reports as a success, though they did not reach a whole answer."""

import json
import sqlite3
from contextlib import closing

import pytest
from built import call, charge, fragment, logged, read, tool_round, turns_of
from made_up import CONFIG, READ, WRITE, Trace
from recorded import TRACE, install_options

from zcdiag.evidence.model import Ending, Origin
from zcdiag.turns.cut_short import may_be_cut_short
from zcdiag.zeroclaw.canned_replies import ends_inside_tool_call
from zcdiag.zeroclaw.transports import Transport

HALF_A_CALL = '<tool_call>{"name": "shell", "arguments": {"command": "echo 42 >> ship'
STOPPED = "The recovery retry failed with the same result, so this turn has stopped. More words."


def last(trace, message):
    return [row for row in trace.rows if row["message"] == message][-1]["attributes"]


def answered(*calls, **options):
    trace = Trace()
    trace.turn(0, *calls, error=None, **options)
    return trace


def ending(answer):
    return answer["verdict"], answer["outcome"], answer["cause"] and answer["cause"]["id"]


@pytest.mark.parametrize(
    "reply",
    [
        HALF_A_CALL,
        "I will log it.\n<tool_call>",
        '<tool_call>{"name": "a"}</tool_call>\n<tool_call>\n{"na',
        '<tool_call>{"name": "file_write", "arguments": {"content": "<p>Hi</p> ```sh\\nls\\n```',
        "<tool_call>shell\n<arg_key>comm",
        '<minimax:tool_call>\n<invoke name="shell">\n<parameter name="command">ec',
        "<function=shell>\n<parameter=command>ec",
        '```tool_call\n{"name": "sh',
        '```xml\n<tool_call>{"name": "sh',
        "[TOOL_CALL]\n{tool => ",
    ],
)
def test_half_a_call_is_recognised(reply):
    assert ends_inside_tool_call(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "Done.",
        "Models write a <tool_call> tag to call a tool.",
        'It starts with `<tool_call>{"name":` and goes on.',
        'The log ends like this:\n```\n<tool_call>{"name": "sh\n```\nSo it was cut.',
        '<tool_call>{"name": "shell"}</tool_call>',
        '<think>I could send <tool_call>{"name"</think>No tool is needed.',
    ],
)
def test_a_mention_of_a_call_is_not_half_a_call(reply):
    assert not ends_inside_tool_call(reply)


@pytest.mark.parametrize(
    ("usage", "expected"),
    [(40, ("fix-first", "truncated", "output-limit")), (None, ("safe", "truncated", "stream-closed"))],
)
def test_half_a_long_call_is_no_answer(explain, tmp_path, usage, expected):
    trace = answered()
    last(trace, "turn_final_response")["text"] = HALF_A_CALL + "x" * 9000
    last(trace, "llm_response").update(input_tokens=usage, output_tokens=usage)
    assert ending(explain(*trace.install(tmp_path))) == expected


@pytest.mark.parametrize(
    ("family", "settings", "tokens", "verdict"),
    [
        ("anthropic", "", 4096, "fix-first"),
        ("anthropic", "", 4095, "answered"),
        ("anthropic", "max_tokens = 9000", 4096, "answered"),
        ("anthropic", "[runtime_profiles.deep.thinking]\nnative_thinking = true", 5000, "answered"),
        ("bedrock", "", 4096, "fix-first"),
        ("gemini", "max_tokens = 20000", 8192, "fix-first"),
        ("custom", "", 4096, "answered"),
    ],
)
def test_zeroclaws_own_token_limits_count(explain, tmp_path, family, settings, tokens, verdict):
    trace = answered()
    last(trace, "llm_response")["output_tokens"] = tokens
    config = CONFIG.replace("custom", family).replace("[agents", f'api_key = "k"\n{settings}\n[agents')
    assert explain(*trace.install(tmp_path, config))["verdict"] == verdict


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"input_tokens": None}, ("unsafe", "truncated", "stream-closed")),
        ({"input_tokens": 1100}, ("answered", "completed", None)),
        ({"input_tokens": None, "model": "model-b"}, ("answered", "completed", None)),
    ],
)
def test_a_last_reply_without_usage_is_cut_if_that_model_gave_usage(explain, tmp_path, changes, expected):
    trace = answered(WRITE, session="desk")
    last(trace, "llm_response").update(changes)
    assert ending(explain(*trace.install(tmp_path))) == expected


@pytest.mark.parametrize(("booked", "outcome"), [(1, "truncated"), (2, "completed"), (0, "completed")])
def test_the_ledger_shows_missing_usage_where_the_trace_is_silent(booked, outcome):
    options = {"transport": Transport.TERMINAL, "ending": Ending.ANSWERED, "lists_calls": True}
    stored = fragment(Origin.TRANSCRIPT, 0, tool_round(1, 5, call()), **options)
    (turn,) = turns_of(stored, *(charge(at + 1) for at in range(booked)))
    assert turn.conclusion.outcome == outcome


def closed_after_tools(*calls, failing):
    """A WebSocket turn that is closed as a success, with no request after its last tool round."""
    trace = answered(*calls, session="desk")
    trace.rows = [row for row in trace.rows if row["attributes"].get("iteration") != len(calls) + 1]
    for row in trace.rows:
        if failing and row["message"] == "tool_call_result":
            row["event"]["outcome"], row["attributes"]["error_reason"] = "failure", "No such file"
    return trace


def test_a_stop_after_repeated_failures_is_no_answer(explain, tmp_path):
    trace = closed_after_tools(*[READ] * 4, failing=True)
    assert ending(explain(*trace.install(tmp_path))) == ("fix-first", "truncated", "tool-loop")


@pytest.mark.parametrize(("made", "verdict"), [(READ, "unknown"), (WRITE, "unsafe")])
def test_an_unexplained_close_after_tools_is_neither_answered_nor_safe(explain, tmp_path, made, verdict):
    trace = closed_after_tools(made, failing=False)
    assert ending(explain(*trace.install(tmp_path))) == (verdict, "truncated", "other")


@pytest.mark.parametrize(
    ("failed", "booked", "outcome"),
    [(True, [], "truncated"), (False, [1.1], "truncated"), (False, [1.1, 9], "completed")],
)
def test_exit_status_0_after_tools_needs_a_further_reply(failed, booked, outcome):
    rounds = [tool_round(number, number, read()) for number in range(1, 5)]
    for round_ in rounds:
        round_.calls[0].failed = failed
    seen = fragment(Origin.SCREEN, 0, transport=Transport.ONE_SHOT, ending=Ending.ANSWERED)
    seen.span.end += 10
    (turn,) = turns_of(logged(0, *rounds, ending=None, seen=seen), *map(charge, booked))
    assert turn.conclusion.outcome == outcome


def test_the_trace_alone_shows_whether_a_diagnosis_is_needed():
    turn = logged(0, tool_round(1, 1), ending=Ending.ANSWERED)
    turn.rounds[0].output_tokens = 100
    assert [may_be_cut_short(turn, limit) for limit in (None, 101, 100)] == [False, False, True]
    turn.closing.ending = None
    assert may_be_cut_short(turn, None)


def change_sessions(folder, statement, *values):
    with closing(sqlite3.connect(folder / "zeroclaw/data/sessions/sessions.db")) as database, database:
        database.execute(statement, values)


def test_the_stored_notice_of_repeated_failures_is_no_answer(explain, recording):
    folder = recording("0.8.7-ws-answered")
    (folder / TRACE).unlink()
    change_sessions(
        folder, "UPDATE sessions SET content = ? WHERE id = (SELECT max(id) FROM sessions)", STOPPED
    )
    assert ending(explain(*install_options(folder)))[1:] == ("truncated", "tool-loop")


def test_a_killed_turns_error_state_is_not_pinned_on_the_answer_before_it(zcdiag, recording):
    folder = recording("0.8.7-ws-answered")
    (folder / TRACE).unlink()
    change_sessions(folder, "UPDATE session_metadata SET state = 'error', turn_id = 'killed'")
    listed = zcdiag("turns", "--all", "--json", *install_options(folder)).out.splitlines()
    assert sorted(json.loads(line)["outcome"] for line in listed) == ["completed", "unfinished"]


def test_a_killed_turn_that_a_restart_marked_as_failed_is_still_one_turn(zcdiag, explain, recording):
    folder = recording("0.8.7-ws-killed-in-tool")
    change_sessions(folder, "UPDATE session_metadata SET state = 'error', turn_started_at = NULL")
    assert ending(explain(*install_options(folder)))[:2] == ("unsafe", "unfinished")
    assert len(zcdiag("turns", "--all", "--json", *install_options(folder)).out.splitlines()) == 1


@pytest.mark.parametrize(("version", "is_said"), [("0.9.0", True), ("0.8.7", False)])
def test_reports_say_that_a_release_was_never_run(zcdiag, tmp_path, version, is_said):
    options = answered().install(tmp_path)
    for command in (["explain", *options], ["config-check", *options[:2]]):
        report = " ".join(zcdiag(*command, "--zeroclaw-version", version).out.split())
        assert ("never been checked against a running ZeroClaw" in report) is is_said


def test_gemini_is_not_told_to_raise_a_limit_that_zeroclaw_ignores(zcdiag, tmp_path):
    trace = answered()
    last(trace, "llm_response")["output_tokens"] = 8192
    report = zcdiag("explain", *trace.install(tmp_path, CONFIG.replace("custom", "gemini"))).out
    assert "Ask for less at a time" in " ".join(report.split())
    assert "Raise" not in report
