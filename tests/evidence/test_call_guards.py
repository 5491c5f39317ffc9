"""A call counts as not run only on the runtime's word, and as known only if its arguments are whole."""

import pytest

from zcdiag.evidence.call_status import apply_result, refuses, settle_call
from zcdiag.evidence.model import Call, Place, Status
from zcdiag.evidence.tool_calls import DEEPEST_ARGUMENTS, make_call, same_text

HERE = Place("test")


def waiting(name, command=None, **fields):
    return Call(name, {} if command is None else {"command": command}, Status.MAY_HAVE_RUN, HERE, **fields)


@pytest.mark.parametrize(
    ("call", "reason", "refused"),
    [
        (waiting("shell", "rm a"), "Command blocked: rm a", True),
        (waiting("shell", "rm  a"), "Command not allowed by security policy: rm a", True),
        (waiting("shell", "./pay"), "Command blocked: rm a", False),
        (waiting("shell", "rm a; ./pay"), "Command blocked: rm a", False),
        (waiting("shell", "rm a"), "rm a", False),
        (waiting("shell", ""), "Command blocked: ", False),
        (waiting("shell"), "Command blocked: rm a", False),
        (waiting("shell", "./pay"), "Rate limit exceeded: wait", False),
        (waiting("shell", "./pay"), "Unknown tool: shell", False),
        (waiting("shell", "./pay"), "Command blocked: ...", False),
        (waiting("shell", "rm a...", flattened=True), "Command blocked: rm a b", True),
        (waiting("shell", "./pay token=abcd*[REDACTED]"), "Command blocked: ./pay token=abcdefgh", True),
        (waiting("shell", "TOKEN=abcd*[REDACTED] ./pay"), "Command blocked: TOKEN=abcdefgh ./pay", True),
        (waiting("shell", "TOKEN=abcd*[REDACTED] ./pay"), "Command blocked: step 2 needs a review", False),
        (waiting("shell", "./pay"), "Command blocked: token=abcd*[REDACTED]", False),
        (waiting("shell", "./pay"), "Command blocked: [REDACTED]", False),
        (waiting("file_write"), "Action blocked: read-only", True),
        (waiting("file_write"), "No space left. Action blocked: x", False),
        (waiting("crm__refund"), "Rate limit exceeded: wait", False),
        (waiting("delegate"), "Action blocked: x", False),
        (waiting("crm__refund"), "Unknown tool: crm__refund", True),
        (waiting("crm__refund"), "Unknown tool: crm__lookup", False),
        (waiting("crm__refund"), "MCP server `crm` timed out after 30s before writing the request", True),
        (waiting("crm__refund"), "MCP server `crm` timed out after 30s", False),
    ],
)
def test_only_the_runtimes_own_refusal_counts(call, reason, refused):
    assert refuses(call, reason) == refused


@pytest.mark.parametrize(
    ("name", "result", "status", "denied"),
    [
        ("file_write", "Written", "ran", False),
        ("file_write", "Error: Action blocked: read-only\n", "not-run", False),
        ("file_write", "Denied by user.", "not-run", True),
        ("file_write", "Cancelled by hook: audit", "not-run", False),
        ("shell", "Denied by user.", "may-have-run", False),
        ("crm__refund", "Skipped duplicate tool call x", "may-have-run", False),
    ],
)
def test_a_stored_result_that_a_program_could_have_printed_settles_nothing(name, result, status, denied):
    apply_result(call := waiting(name, "./pay"), result)

    assert (call.status, call.denied) == (status, denied)


def settled(calls, *results):
    for name, failure in results:
        settle_call(calls, name, failure, None, HERE)
    return [(call.status, call.failed) for call in calls]


def test_a_refusal_goes_to_the_command_that_it_repeats_and_a_result_to_the_first_waiting():
    calls = [waiting("file_read"), *(waiting("shell", command) for command in ("a", "b", "c", "d"))]

    assert settled(calls, ("shell", "Command blocked: b"), ("shell", None), ("shell", "exit 1")) == [
        *(("may-have-run", False), ("ran", False), ("not-run", True), ("ran", True), ("may-have-run", False))
    ]


def test_a_refusal_does_not_undo_a_copy_that_has_run():
    calls = [waiting("shell", "a")]

    assert settled(calls, ("shell", None), ("shell", "Command blocked: a")) == [("ran", False)]


def test_a_result_whose_start_is_lost_is_a_call_with_unknown_arguments():
    calls = []

    assert settled(calls, ("file_write", None), ("shell", None)) == [("ran", False)]
    assert not calls[0].whole


def nested(depth):
    return {"a": [nested(depth - 2)]} if depth > 1 else "x"


@pytest.mark.parametrize(
    ("arguments", "whole", "kept"),
    [
        ('{"command": "ls", "approved": true}', True, {"command": "ls"}),
        ({"path": "a", "content": 1}, True, {"path": "a", "content": 1}),
        (
            {"content": "x" * 5000, "command": "y" * 5000},
            True,
            {"content": "x" * 4096, "command": "y" * 5000},
        ),
        ('{"api_"key": "abcd*[REDACTED]"}', True, {"api_key": "abcd*[REDACTED]"}),
        ('{"command": "ls\\n; rm', False, {"command": "ls\n; rm"}),
        ('{"command": "a\\x', False, {"command": "a\\x"}),
        ("[]", False, {}),
        (None, False, {}),
        (nested(DEEPEST_ARGUMENTS), True, nested(DEEPEST_ARGUMENTS)),
        (nested(DEEPEST_ARGUMENTS + 2), False, {}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_arguments_that_cannot_be_read_whole_are_marked(arguments, whole, kept):
    call = make_call("shell", arguments, HERE)

    assert (call.whole, call.arguments) == (whole, kept)


@pytest.mark.parametrize(
    ("one", "other", "may_be_cut", "same"),
    [
        ("ls a", "ls  a", False, True),
        ("ls", "ls; rm a", False, False),
        ("ls", "ls; rm a", True, False),
        ("ls...", "ls; rm a", False, False),
        ("ls…", "ls; rm a", True, True),
        ("pwd...", "ls; rm a", True, False),
        ('pay "key": "abcd*[REDACTED]"', "pay key=abcdefgh", False, True),
        ("get key=abcd*[REDACTED]", "pay key=abcdefgh", False, False),
        ("pay key=a", "pay key=b", False, False),
    ],
)
def test_two_texts_are_one_only_if_what_shows_of_them_agrees(one, other, may_be_cut, same):
    assert (
        same_text(one, other, may_be_cut=may_be_cut) == same_text(other, one, may_be_cut=may_be_cut) == same
    )
