"""Each thing that must hold before a turn's calls count as complete."""

import pytest
from built import (
    ASK,
    books,
    call,
    charge,
    failed_round,
    fragment,
    logged,
    place,
    quiet,
    read,
    saved,
    tool_round,
    turns_of,
)
from made_up import CONFIG, START

from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Ending, Failure, JoinKey, Origin, Owner, Round, Stage, Status
from zcdiag.verdict.completeness import prove
from zcdiag.verdict.proof import Complete
from zcdiag.verdict.witnesses import WITNESS_KINDS
from zcdiag.zeroclaw.transports import Transport

WS = {"transport": Transport.WEBSOCKET, "session": "gw_a"}
CHAT = {"transport": Transport.CHANNEL, "session": "tg_a", "announced": True, "closed": True}
CRON = {"transport": Transport.CRON, "join_key": JoinKey(Owner.CRON_JOB, "job"), "opens_conversation": True}
RPC = {"transport": Transport.RPC, "session": "a"}
AFTER_OUTPUT = "model_provider stream error: x"
SPARE_PROGRAM = CONFIG.replace(
    "[agents.main]",
    'fallback = ["gemini_cli.x"]\n[providers.models.gemini_cli.x]\nmodel = "g"\n[agents.main]',
)
NO_RULES = Rules()
BOOKS = {"has_ledger": True, "was_booked": books("model-a")}
TWIN = CONFIG + '[providers.models.custom.other]\nmodel = "model-a"\n'


def waiting(number, at, *calls):
    return Round(number, START + at, calls=list(calls))


def with_history(round_):
    round_.messages = 26
    return round_


def listing(at, *rounds, **fields):
    return fragment(Origin.TRANSCRIPT, at, *rounds, lists_calls=True, **{"prompt": ASK} | fields)


def second_round_failed():
    return quiet(1, failed_round(2, 1))


COMPLETE = {
    "logged whole": ([logged(0, tool_round(1, 0, read()), failed_round(2, 1), **WS)], {}),
    "restarted, and logged whole": ([logged(0, tool_round(1, 0, read()), failed_round(1, 1), **WS)], {}),
    "first in the trace, with no history": ([logged(0, failed_round(1, 0), opens_conversation=True, **WS)], {"trace_since": START}),
    "first in the trace, announced": ([logged(0, failed_round(1, 0), **CHAT)], {"trace_since": START}),
    "a channel's precheck was booked": ([logged(0, failed_round(1, 1), **CHAT), charge(0.5)], {}),
    "a channel dropped the request": ([logged(0, waiting(1, 0), ending=Ending.CANCELLED, stop="cancelled", **CHAT)], {}),
    "a channel declined": ([logged(0, declined=True, **CHAT)], {}),
    "cron, in a trace that has dropped nothing": ([logged(0, failed_round(1, 0), **CRON)], {"trace_since": START}),
    "at WARN, with its own model": ([quiet(0, failed_round(1, 0))], {}),
    "at WARN, a model that two profiles name, and nothing booked": ([quiet(0, failed_round(1, 0))], {"config": TWIN} | BOOKS),
    "at WARN, unstreamed but closed": ([quiet(0, failed_round(1, 0, stage=Stage.ATTEMPT), error=Failure("x", place()))], {}),
    "over budget at once": ([logged(0, stop="budget", saw_start=False)], BOOKS),
    "stopped by its config": ([logged(0, stop="config", **CHAT)], {}),
    "a transcript lists the round": ([second_round_failed(), listing(0, tool_round(1, 0, read()))], {}),
}  # fmt: skip
INCOMPLETE = {
    "its head is trimmed": ([logged(0, tool_round(2, 0, read()), failed_round(3, 1), **WS)], {}),
    "a round is missing": ([logged(0, tool_round(1, 0, read()), failed_round(3, 1), **WS)], {}),
    "a call is missing": ([logged(0, tool_round(1, 0, read(), expected=2), failed_round(2, 1), **WS)], {}),
    "a call of the last round is missing": ([logged(0, tool_round(1, 0, expected=1), stop="budget", **WS)], {}),
    "a call of a cut-short answer is missing": ([logged(0, tool_round(1, 0, expected=1), ending=Ending.TRUNCATED, **WS)], {}),
    "it failed after a round that succeeded": ([logged(0, tool_round(1, 0, read()), **WS)], {}),
    "round 1 may be a restart": ([logged(0, failed_round(1, 0), **WS)], {"trace_since": START - 1}),
    "its first request is lost": ([logged(0, failed_round(1, 0), saw_start=False, **WS)], {}),
    "-m with a history is a helper": ([logged(0, with_history(failed_round(1, 0, stage=Stage.ATTEMPT)))], {}),
    "only a store has its ending": ([logged(0, tool_round(1, 0, read()), ending=None, **WS), fragment(Origin.TRANSCRIPT, 0, **WS)], {}),
    "it has no ending": ([logged(0, tool_round(1, 0, read()), ending=None, **WS)], {}),
    "its last response is lost": ([logged(0, waiting(1, 0), ending=Ending.CANCELLED, stop="cancelled", closed=True, **WS)], {}),
    "a channel failed with no response": ([logged(0, waiting(1, 0), **CHAT)], {}),
    "a channel's cancel has no closing row": ([logged(0, waiting(1, 0), ending=Ending.CANCELLED, stop="cancelled", **CHAT | {"closed": False})], {}),
    "calls follow a lost response": ([logged(0, waiting(1, 0, read()), ending=Ending.CANCELLED, stop="cancelled", **CHAT)], {}),
    "a call was booked before round 1": ([logged(0, failed_round(1, 1), **WS), charge(0.5)], {}),
    "a call was booked after the last round": ([logged(0, failed_round(1, 0), end=START + 9, **WS), charge(5)], {}),
    "cron's first attempt is trimmed": ([logged(9, failed_round(1, 9), **CRON), fragment(Origin.SCHEDULER, 0, end=START + 9.1, **CRON)], {"trace_since": START + 8}),
    "cron's first attempt may be trimmed": ([logged(0, failed_round(1, 0), **CRON)], {"trace_since": START - 9, "trace_is_full": True}),
    "at WARN, round 2": ([second_round_failed()], {}),
    "at WARN, another model": ([quiet(0, failed_round(1, 0, model="b"))], {}),
    "at WARN, another model, though nothing was booked": ([quiet(0, failed_round(1, 0, model="b"))], BOOKS),
    "at WARN, a model that two profiles name": ([quiet(0, failed_round(1, 0))], {"config": TWIN}),
    "at WARN, with no config": ([quiet(0, failed_round(1, 0))], {"config": None} | BOOKS),
    "at WARN, with costs off": ([quiet(0, failed_round(1, 0))], {"config": TWIN + "[cost]\nenabled = false\n"} | BOOKS),
    "at WARN, with a torn ledger": ([quiet(0, failed_round(1, 0))], BOOKS | {"config": TWIN, "has_ledger": False}),
    "at WARN, the ledger books another model": ([quiet(0, failed_round(1, 0))], BOOKS | {"config": TWIN, "was_booked": books("b")}),
    "at WARN, a failure that no transport owns": ([quiet(0, failed_round(1, 0, stage=Stage.ATTEMPT))], {}),
    "no round, and a provider's error": ([logged(0, error=Failure("ModelProvider HTTP 503: x", place()), **CHAT)], BOOKS),
    "no round, but a booked call": ([logged(0, stop="budget", end=START + 2), charge(1)], {}),
    "no round, but a call": ([logged(0, stop="budget", stray_calls=[read()])], BOOKS),
    "no round, and no ledger": ([logged(0, stop="budget")], {}),
    "no round, and no start": ([logged(0, stop="cancelled", ending=Ending.CANCELLED, **WS)], BOOKS),
    "no round, and its start is trimmed": ([logged(0, stop="config", **WS)], BOOKS | {"trace_since": START + 1}),
    "no round, at WARN": ([quiet(0.1, stop="config"), saved(0, ASK)], BOOKS),
    "declined, with its start trimmed": ([logged(0, declined=True, **CHAT | {"announced": False})], {}),
    "a call was booked before RPC's round 1": ([logged(0, failed_round(1, 1), announced=True, **RPC), charge(0.5)], {}),
    "a call was booked before a channel's trimmed start": ([logged(0, failed_round(1, 1), **CHAT | {"announced": False}), charge(0.5)], {}),
    "more than a summary was booked at the limit": ([logged(0, tool_round(1, 0, read()), ending=Ending.TRUNCATED, stop="iteration-limit", end=START + 9, **WS), charge(5), charge(6)], {}),
    "no round, and nothing shows a start": ([logged(0, stop="config", saw_start=False, **WS)], BOOKS),
    "no round, and only a store has the ending": ([logged(0, ending=None, **CHAT), fragment(Origin.TRANSCRIPT, 0, stop="cancelled", ending=Ending.CANCELLED, **CHAT)], BOOKS),
    "output, and frames that lack its start": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS), fragment(Origin.SCREEN, 0, saw_start=False, **WS)], {"expects_transcripts": True}),
    "output, and a screen that is not its client's": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS), fragment(Origin.SCREEN, 0)], {"expects_transcripts": True}),
    "a retry may have reached an agent program": ([logged(0, failed_round(1, 0, stage=Stage.ATTEMPT), **WS)], {"config": SPARE_PROGRAM}),
    "a fallback may have reached an agent program": ([logged(0, failed_round(1, 0, "All model providers/models failed after 3 failure event(s)"), **WS)], {"config": SPARE_PROGRAM}),
    "output that RPC would have stored": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), version="0.8.7", **RPC)], {"expects_transcripts": True}),
    "a store that omits calls": ([fragment(Origin.TRANSCRIPT, 0, **WS)], {}),
    "a transcript without its start": ([listing(0, saw_start=False)], {}),
    "a transcript lacks a round": ([second_round_failed(), listing(0)], {}),
    "a transcript lacks a call": ([logged(0, tool_round(1, 0, expected=2), failed_round(2, 1), **WS), listing(0, tool_round(1, 0, read()), **WS)], {}),
    "a transcript skips a round": ([listing(0, tool_round(2, 0, read()))], {}),
    "a transcript's last round lacks a call": ([listing(0, tool_round(1, 0, expected=1))], {}),
    "a transcript stops before the ending": ([second_round_failed(), listing(0, tool_round(1, 0, read()), ending=None)], {}),
    "the ledger has more than a transcript": ([listing(0, end=START + 2), charge(1)], {}),
    "the provider ran tools": ([logged(0, failed_round(1, 0, "stream ended after provider-executed tools"), **WS)], {}),
    "an agent program": ([logged(0, failed_round(1, 0), provider="gemini_cli.x", **WS)], {}),
    "output that was not text": ([logged(0, failed_round(1, 0, "model_provider stream error: x"), **WS), fragment(Origin.TRANSCRIPT, 0, text="", **WS)], {}),
    "output whose store is missing": ([logged(0, failed_round(1, 0, "model_provider stream error: x"), **WS)], {"expects_transcripts": True}),
}  # fmt: skip


@pytest.mark.parametrize("story", [*COMPLETE, *INCOMPLETE])
def test_a_turn_is_complete_only_by_proof(story):
    evidence, options = (COMPLETE | INCOMPLETE)[story]

    (turn,) = turns_of(*evidence, **options)

    assert isinstance(prove(turn, NO_RULES), Complete) == (story in COMPLETE)
    assert story in COMPLETE or prove(turn, NO_RULES).gaps


def test_a_missing_ledger_is_unavailable_and_leaves_an_assumption():
    (turn,) = turns_of(quiet(0, failed_round(1, 0)))

    assert prove(turn, NO_RULES).witness.checks["ledger"] == "unavailable"
    assert {"no-model-switch", "earlier-attempts-recorded"} <= set(prove(turn, NO_RULES).assumes)


def merged(from_trace, from_transcript):
    trace = logged(0, tool_round(1, 0, *from_trace), failed_round(2, 1), **WS)
    (turn,) = turns_of(trace, listing(0, tool_round(1, 0, *from_transcript), **WS))
    return [(one.call.arguments, one.call.status) for one in turn.work.calls]


@pytest.mark.parametrize("inexact", [{"whole": False}, {"flattened": True}])
def test_a_refusal_on_a_screen_does_not_cancel_a_call_that_it_only_resembles(inexact):
    shown = call("rm a b", Status.NOT_RUN, **inexact)

    assert ({"command": "rm a b"}, "may-have-run") in merged([call("rm a b", Status.MAY_HAVE_RUN)], [shown])


def test_a_denial_does_not_hide_an_approved_copy():
    denied = call(status=Status.NOT_RUN, ruled_out=True)

    statuses = [status for _, status in merged([denied, call(status=Status.MAY_HAVE_RUN)], [call()])]

    assert statuses == ["not-run", "ran"]


def test_a_result_outranks_a_refusal_unless_the_runtime_logged_it():
    assert merged([call(status=Status.NOT_RUN)], [call()])[0][1] == "ran"
    assert merged([call(status=Status.NOT_RUN, ruled_out=True)], [call()])[0][1] == "not-run"


def test_calls_with_other_arguments_are_not_merged():
    fetch, post = call(), call()
    fetch.name = post.name = "http_request"
    fetch.arguments, post.arguments = {"url": "http://a"}, {"url": "http://a", "method": "POST"}

    assert len(merged([fetch], [post])) == len(merged([read()], [call()])) == 2


@pytest.mark.parametrize("kind", WITNESS_KINDS, ids=lambda kind: kind.source)
def test_each_kind_of_witness_is_checked_on_its_start_rounds_and_ending(kind):
    assert {"start", "rounds", "ending"} <= kind.requirements.keys()
