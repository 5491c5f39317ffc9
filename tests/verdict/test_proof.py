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

from zcdiag.effects.rules import Rules, load_rules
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
SMALL_WINDOW = {"config": CONFIG.replace("[agents.main]", "context_window = 900\n[agents.main]")}
TWIN = CONFIG + '[providers.models.custom.other]\nmodel = "model-a"\n'


def waiting(number, at, *calls):
    return Round(number, START + at, calls=list(calls))


def with_history(round_):
    round_.messages = 26
    return round_


def listing(at, *rounds, **fields):
    return fragment(Origin.TRANSCRIPT, at, *rounds, lists_calls=True, **{"prompt": ASK} | fields)


def stopped_under_run(*rounds, ending=Ending.CANCELLED, **fields):
    """The trace has no closing row, but `run` saw how the turn ended."""
    seen = fragment(Origin.SCREEN, 0, ending=ending, end=START + 9)
    return logged(0, *rounds, **{"ending": None, "seen": seen} | fields)


def too_large(window, **fields):
    turn = quiet(0, stop="context-overflow", **fields)
    turn.closing.stop = turn.closing.stop._replace(overfull_window=window)
    return turn


def seen_listing(*rounds):
    """A turn whose calls only `run` lists, at WARN."""
    seen = fragment(Origin.SCREEN, 0, *rounds, lists_calls=True, ending=Ending.CANCELLED, end=START + 9)
    return quiet(0, ending=None, seen=seen)


def retried():
    round_ = failed_round(1, 0, stage=Stage.ATTEMPT)
    del round_.failures[1:]
    return round_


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
    "`run` saw it stop after a round": ([stopped_under_run(tool_round(1, 0, read()))], BOOKS),
    "`run` saw it stop during a request": ([stopped_under_run(tool_round(1, 0, read()), waiting(2, 1))], BOOKS),
    "`run` saw a reply with no call": ([seen_listing(tool_round(1, 0, read()), tool_round(2, 1)), charge(0.5), charge(1.5)], {}),
    "too large to send": ([too_large(900)], SMALL_WINDOW),
    "answered, and then housekeeping was booked": ([logged(0, tool_round(1, 0), ending=Ending.ANSWERED, **WS), charge(0.1)._replace(input_tokens=0, output_tokens=0), charge(5)], {}),
    "a summary was booked at the limit": ([logged(0, tool_round(1, 0, read()), ending=Ending.TRUNCATED, stop="iteration-limit", end=START + 9, **WS), charge(5)], {}),
    "an old release logs no cancelled call": ([logged(0, waiting(1, 0), ending=Ending.CANCELLED, stop="cancelled", closed=True, version="0.8.4", **WS)], {}),
    "no round, announced and cancelled": ([logged(0, stop="cancelled", ending=Ending.CANCELLED, **CHAT)], BOOKS),
    "no round, and its config is at fault": ([logged(0, stop="config", **WS)], {}),
    "output that was only reasoning": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS), fragment(Origin.SCREEN, 0, reasoned=True, saw_start=False, **WS)], {"expects_transcripts": True}),
    "output that its client's frames show": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS), fragment(Origin.SCREEN, 0, **WS)], {"expects_transcripts": True}),
    "output whose text is stored": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS), fragment(Origin.TRANSCRIPT, 0, text="Order", **WS)], {}),
    "output, where nothing is stored": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **WS)], {}),
    "output that an older RPC would not store": ([logged(0, failed_round(1, 0, AFTER_OUTPUT), **RPC)], {"expects_transcripts": True}),
    "a spare agent program that was not reached": ([logged(0, failed_round(1, 0), **WS)], {"config": SPARE_PROGRAM}),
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
    "its record is kept elsewhere": ([logged(0, failed_round(1, 0), record_missing=True, **WS)], {}),
    "`run` saw it stop, but no ledger would show a further round": ([stopped_under_run(tool_round(1, 0, read()))], {}),
    "`run` saw it stop, with a call missing": ([stopped_under_run(tool_round(1, 0, read(), expected=2))], BOOKS),
    "`run` saw it stop, with a later call missing": ([stopped_under_run(tool_round(1, 0, read()), tool_round(2, 1, read()), tool_round(3, 2, expected=1))], BOOKS),
    "`run` saw it stop, with calls after a lost response": ([stopped_under_run(waiting(1, 0, read()))], BOOKS),
    "`run` saw it stop, at WARN": ([stopped_under_run(failed_round(1, 0), warnings_only=True)], BOOKS),
    "`run` saw it stop, and the screen lacks a round": ([stopped_under_run(tool_round(1, 0, read()), seen=fragment(Origin.SCREEN, 0, lists_calls=True))], BOOKS),
    "`run` saw it fail after a round that succeeded": ([logged(0, tool_round(1, 0, read()), seen=fragment(Origin.SCREEN, 0))], BOOKS),
    "`run` saw no ending, which only a store has": ([stopped_under_run(tool_round(1, 0, read()), ending=None, **WS), fragment(Origin.TRANSCRIPT, 0, **WS)], BOOKS),
    "`run` saw no reply, yet one more call was booked": ([seen_listing(tool_round(1, 0, read()), waiting(2, 1)), charge(0.5), charge(1.5)], {}),
    "`run` saw a reply, and then a round with none": ([seen_listing(tool_round(1, 0, read()), tool_round(2, 1), waiting(3, 2)), charge(0.5), charge(1.5)], {}),
    "a call was booked after a dropped request began": ([logged(0, Round(1, START, fallback_at=START + 5), ending=Ending.CANCELLED, stop="cancelled", end=START + 9, **CHAT), charge(3)], {}),
    "`run` saw no round, yet a call was booked": ([seen_listing(), charge(0.5)], {}),
    "a transcript's empty round does not excuse a booked call": ([listing(0, tool_round(1, 0), end=START + 2), charge(1)], {}),
    "too large for a window that the agent did not start with": ([too_large(500)], SMALL_WINDOW),
    "too large, with no config": ([too_large(900)], {"config": None}),
    "too large, for a window that is not reported": ([too_large(None)], {}),
    "too large, after a call": ([too_large(900, stray_calls=[read()])], SMALL_WINDOW),
    "too large, after a booked call": ([too_large(900, end=START + 2), charge(1)], SMALL_WINDOW),
    "nothing dates the trace's oldest row": ([logged(0, failed_round(1, 0), **WS)], {"trace_since": None}),
    "no round, and nothing dates the oldest row": ([logged(0, stop="config", **WS)], {"trace_since": None}),
    "its client was told of the provider's tools": ([logged(0, failed_round(1, 0), **WS), fragment(Origin.SCREEN, 0, provider_tools=("web_search",), **WS)], {}),
    "a lone retry may have reached an agent program": ([logged(0, retried(), **WS)], {"config": SPARE_PROGRAM}),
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


@pytest.mark.parametrize(
    ("profile", "provider", "round_", "config", "complete"),
    [
        ("custom.local", None, failed_round(1, 0), CONFIG, False),
        ("custom.other", None, retried(), CONFIG, True),
        ("custom.other", "custom.other", failed_round(1, 0), CONFIG, False),
        ("custom.other", "custom", failed_round(1, 0), None, False),
        ("custom.other", "custom.local", failed_round(1, 0), None, True),
        ("custom.other", "custom.local", retried(), None, False),
    ],
    ids=[
        "its own",
        "another",
        "the logged one",
        "none is known",
        "another is logged",
        "a retry went somewhere",
    ],
)
def test_an_endpoint_that_may_run_tools_is_a_gap(tmp_path, profile, provider, round_, config, complete):
    (tmp_path / "rules.toml").write_text(f'[profiles."{profile}"]\nruns_tools = true\n')
    (turn,) = turns_of(logged(0, round_, provider=provider, **WS), config=config)

    assert isinstance(prove(turn, load_rules(tmp_path / "rules.toml")), Complete) == complete


@pytest.mark.parametrize(
    ("turn", "options", "assumes"),
    [
        (logged(0, failed_round(1, 0), **WS), {}, ""),
        (logged(0, failed_round(1, 0, "boom"), **WS), {}, "no-provider-tools"),
        (logged(0, tool_round(1, 0, read()), failed_round(2, 1), **WS), {}, "no-provider-tools"),
        (logged(0, failed_round(1, 0), **WS), {"trace_is_full": True}, "earlier-attempts-recorded"),
        (logged(0, failed_round(1, 0), **WS), {"trace_is_full": True} | BOOKS, ""),
        (logged(0, failed_round(1, 0), **WS), {"config": f'{CONFIG}[observability]\nlog_persistence = "none"'}, "earlier-attempts-recorded"),
        (logged(0, failed_round(1, 0), **WS), {"config": f"{CONFIG}[agents.clerk]"} | BOOKS | {"trace_is_full": True}, "earlier-attempts-recorded"),
        (logged(0, failed_round(1, 0)), {}, "newest-turn-recorded"),
        (quiet(0, failed_round(1, 0)), BOOKS, "newest-turn-recorded"),
        (listing(0, tool_round(1, 0, call("ls", flattened=True)), **WS), BOOKS, "no-provider-tools newest-turn-recorded scrollback-shows-commands"),
    ],
)  # fmt: skip
def test_a_proof_names_what_it_takes_on_trust(turn, options, assumes):
    assert prove(*turns_of(turn, **options), NO_RULES).assumes == tuple(assumes.split())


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
