"""Joins that could hide a turn or a model call, or give a turn the wrong prompt or sender."""

import pytest
from built import (
    ASK,
    CRON,
    SHIP,
    TERMINAL,
    WS,
    call,
    charge,
    delegation,
    failed_round,
    fragment,
    logged,
    place,
    quiet,
    read,
    saved,
    tool_round,
)
from made_up import START

from zcdiag.clock import HOUR
from zcdiag.evidence.model import Charge, Ending, JoinKey, Origin, Owner, Records, Round, Stage
from zcdiag.turns.charges import rounds_booked_before
from zcdiag.turns.join import join
from zcdiag.zeroclaw.transports import Transport

HEARTBEAT, RPC, ACP = ({"transport": one} for one in (Transport.HEARTBEAT, Transport.RPC, Transport.ACP))
ANSWERED = {"ending": Ending.ANSWERED}


def drafts_of(*evidence):
    charges = [one for one in evidence if isinstance(one, Charge)]
    return join(Records([one for one in evidence if not isinstance(one, Charge)], charges))


def stored(at, *rounds, **fields):
    return fragment(Origin.TRANSCRIPT, at, *rounds, **fields)


def undated_end(at, *rounds, **fields):
    return stored(at, *rounds, **{"end": None, "lists_calls": True} | fields)


def answer(at, **fields):
    """A logged answer, which claims `ITS_ROW`."""
    return logged(at, tool_round(1, at), **ANSWERED | fields)


def at_the_limit(at):
    return logged(at, tool_round(1, at, read()), ending=Ending.TRUNCATED, stop="iteration-limit", **WS)


def cancelled_under_run(at, until):
    seen = fragment(Origin.SCREEN, at, ending=Ending.CANCELLED, end=START + until)
    return logged(at, tool_round(1, at, read()), ending=None, seen=seen)


ITS_ROW = charge(0.1)._replace(input_tokens=0, output_tokens=0)
# The evidence, and how many ledger rows each turn gets, oldest first. A row that fits none is a further turn.
BOOKED = {
    "housekeeping after an answer": ([answer(0, **WS), ITS_ROW, charge(9)], [2]),
    "too late for housekeeping": ([answer(0, **WS), ITS_ROW, charge(40)], [1, 1]),
    "a terminal does no housekeeping": ([answer(0, **TERMINAL), ITS_ROW, charge(9)], [1, 1]),
    "nor does a failure": ([answer(0, ending=Ending.FAILED, **WS), ITS_ROW, charge(9)], [1, 1]),
    "nor an answer at WARN": ([answer(0, warnings_only=True, **WS), ITS_ROW, charge(9)], [1, 1]),
    "nor an answer whose process is unknown": ([answer(0, **WS), charge(9)], [0, 1]),
    "another process's row": ([answer(0, **WS), ITS_ROW, charge(9, process="other")], [1, 1]),
    "a row that names no process": ([answer(0, **WS), ITS_ROW, charge(9, process=None)], [2]),
    "another session's row": ([logged(0, end=START + 20, **WS), charge(9, session="gw_b")], [1, 0]),
    "its own session's row": ([logged(0, end=START + 20, **WS), charge(9, session="gw_a")], [1]),
    "a session's row, and a turn that names none": ([logged(0, end=START + 20), charge(9, session="gw_a")], [1]),
    "one summary at the limit": ([at_the_limit(0), charge(99), charge(120)], [1, 1]),
    "too late for a summary": ([at_the_limit(0), charge(400)], [0, 1]),
    "no summary after a cancel": ([logged(0, stop="cancelled", ending=Ending.CANCELLED, **WS), charge(99)], [0, 1]),
    "a turn with no ending goes on": ([saved(0, SHIP), charge(999)], [1]),
    "but not for hours": ([saved(0, SHIP), charge(2 * HOUR)], [0, 1]),
    "nor once it was cut off": ([logged(0, ending=None, cut_off=True), charge(99)], [0, 1]),
    "a stored answer takes one row more than its tool rounds": ([undated_end(0, tool_round(1, 0, read()), **ANSWERED), *map(charge, (1, 2, 3))], [2, 1]),
    "a stored failure takes one for each": ([undated_end(0, tool_round(1, 0, read())), *map(charge, (1, 2))], [1, 1]),
    "a store that lists no calls takes any number": ([undated_end(0, lists_calls=False), *map(charge, (1, 2))], [2]),
    "but none from after its next turn": ([undated_end(0, lists_calls=False, before=START + 1.5), *map(charge, (1, 2))], [1, 1]),
    "nor after its dated end": ([stored(0), charge(9)], [0, 1]),
    "a run with an undated end takes none": ([logged(0, end=None), charge(9)], [0, 1]),
    "rows after a long silence are another turn": ([charge(0), charge(400)], [1, 1]),
    "rows on both sides of a turn are two turns": ([charge(0), logged(9), charge(20)], [1, 0, 1]),
    "rows after a turn are one turn": ([logged(0), charge(9), charge(20)], [0, 2]),
    "a later round 2, hours on": ([charge(0), quiet(2 * HOUR, failed_round(2, 2 * HOUR))], [1, 0]),
    "a later round 2 of another session": ([charge(0, session="b"), quiet(9, failed_round(2, 9), session="a")], [1, 0]),
    "a later round 1 with another model": ([charge(0), quiet(9, failed_round(1, 9, model="model-b"))], [1]),
    "a later round 1, faster than typing": ([charge(0), quiet(0.3, failed_round(1, 0.3))], [1]),
    "a later round 1, after a row that names no model": ([charge(0, model=None), quiet(9, failed_round(1, 9))], [1, 0]),
    "a later stored turn whose start is not dated": ([charge(0), stored(9, start=None)], [1]),
    "a turn at WARN takes the row before one that is logged to its end": ([quiet(0, end=START + 20), logged(1, end=START + 21), charge(9)], [1, 0]),
    "and so does one that only `run` saw end": ([cancelled_under_run(0, 20), logged(1, end=START + 21), charge(9)], [1, 0]),
    "another session's prompt does not part a row from its failure": ([charge(0), stored(5, **WS), charge(6, session="gw_b"), quiet(9, failed_round(2, 9), session="a")], [0, 1, 1]),
    "two equal calls take a row each": ([answer(0, **WS), answer(0.001), ITS_ROW, ITS_ROW._replace(place=place())], [1, 1]),
    "a row booked within a millisecond of the end": ([logged(0, end=START + 9), charge(9.001)], [1]),
    "a row booked within a millisecond of the start": ([logged(0, end=START + 9), charge(-0.001)], [1]),
    "a newer turn has ended the one with no ending": ([saved(0, SHIP), logged(50, failed_round(1, 50)), charge(99)], [0, 0, 1]),
    "but not a session's, which runs beside it": ([logged(0, ending=None, **WS), logged(50), charge(99)], [0, 1]),
    "a turn that ended takes a row from its span before one that did not": ([logged(0, end=START + 20), quiet(1, ending=None, end=START + 21), charge(9)], [1, 0]),
    "of two turns that are logged to their ends, the newer takes it": ([logged(0, end=START + 20, seen=fragment(Origin.SCREEN, 0)), logged(1, end=START + 21), charge(9)], [0, 1]),
    "a turn whose start is unseen parts no row from a later failure": ([charge(0), quiet(5, failed_round(1, 5), end=START + 7), charge(6), quiet(9, failed_round(2, 9))], [1, 1]),
    "nor does a session's turn": ([charge(0), logged(5, end=START + 7, **WS), charge(6), quiet(9, failed_round(2, 9))], [1, 1]),
    "nor any prompt, from a session's failure": ([charge(0), logged(5, end=START + 7), charge(6), quiet(9, failed_round(2, 9), session="a")], [1, 1]),
    "nor a prompt whose process is not named": ([charge(0, process=None), logged(5, end=START + 7), charge(6, process=None), quiet(9, failed_round(2, 9))], [1, 1]),
    "nor does a prompt of another process": ([charge(0), logged(5, end=START + 7), charge(6, process="other"), quiet(9, failed_round(2, 9))], [1, 1]),
}  # fmt: skip


@pytest.mark.parametrize("story", BOOKED)
def test_a_ledger_row_goes_only_to_a_turn_that_can_have_made_the_call(story):
    evidence, counts = BOOKED[story]

    assert [len(draft.charges) for draft in drafts_of(*evidence)] == counts


def test_a_ledger_row_dates_a_turn_and_names_its_agent_only_where_nothing_else_does():
    (unended,) = drafts_of(saved(0, SHIP), charge(9))
    (ended,) = drafts_of(answer(0, agent="clerk", **WS), ITS_ROW, charge(9))

    assert (unended.start, unended.last_active, unended.agent) == (START, START + 9, "main")
    assert (ended.last_active, ended.agent) == (START + 0.1, "clerk")


def test_a_message_that_steered_a_turn_is_part_of_it_and_no_other_is():
    def said(at, prompt, *rounds):
        return stored(at, *rounds, prompt=prompt, **WS), fragment(
            Origin.MEMORY, at, prompt=prompt, ending=None, end=None, **WS
        )

    steered = logged(50, steered_at=(START + 60.5,), end=START + 60.9, **WS)
    steering = stored(60, tool_round(1, 60, read()), prompt=ASK, **WS), said(60.5, ASK)[1]

    drafts = drafts_of(
        *said(0, "before"), *said(50, SHIP, tool_round(1, 50, call())), *steering, *said(99, "after"), steered
    )

    assert [draft.prompt for draft in drafts] == ["before", f"{SHIP}\n{ASK}", "after"]
    assert [len(draft.parts) for draft in drafts] == [2, 3, 2]
    assert len(drafts[1].part(Origin.TRANSCRIPT).rounds) == 2


def test_the_first_stored_turn_steers_nothing():
    drafts = drafts_of(
        stored(60, prompt=ASK, **WS),
        stored(99, prompt=SHIP, **WS),
        logged(50, steered_at=(START + 60.5,), end=START + 60.9, **WS),
    )

    assert [draft.prompt for draft in drafts] == [ASK, SHIP]


def unstreamed(at, **fields):
    return logged(at, failed_round(1, at, stage=Stage.ATTEMPT), **{"warnings_only": True} | fields)


@pytest.mark.parametrize(
    ("evidence", "job", "absorbed"),
    [
        ([unstreamed(5)], CRON, True),
        ([unstreamed(-5)], CRON, False),
        ([unstreamed(15)], CRON, False),
        ([unstreamed(5)], CRON | {"start": None}, False),
        ([unstreamed(5)], WS, False),
        ([unstreamed(5), logged(0, end=START + 9, **CRON)], CRON, False),
        ([unstreamed(5, warnings_only=False)], CRON, False),
        ([quiet(5, failed_round(1, 5))], CRON, False),
        ([unstreamed(5), saved(4.9, SHIP)], CRON, False),
        ([saved(5, SHIP)], CRON, False),
    ],
    ids=[
        "inside",
        "before",
        "after",
        "no start",
        "no job",
        "a logged job",
        "at INFO",
        "streamed",
        "typed",
        "no run",
    ],
)
def test_a_persons_run_is_not_taken_for_an_attempt_of_a_cron_job(evidence, job, absorbed):
    assert len(drafts_of(fragment(Origin.SCHEDULER, 0, end=START + 9, **job), *evidence)) == 2 - absorbed


TASK = fragment(Origin.SCHEDULER, 10, end=START + 20, **HEARTBEAT)


@pytest.mark.parametrize(
    ("evidence", "transport"),
    [
        ([logged(9.5), TASK], Transport.HEARTBEAT),
        ([logged(5), TASK], None),
        ([logged(9, end=START + 12), fragment(Origin.SCHEDULER, 10, end=START + 20, **HEARTBEAT)], None),
        ([logged(9.5, prompt=SHIP), TASK], None),
        ([logged(9.5, session="a"), TASK], None),
        ([logged(9.5, **ACP), TASK], Transport.ACP),
        ([logged(9.5), logged(10, **HEARTBEAT)], None),
        ([logged(9.5), fragment(Origin.SCHEDULER, 10, **CRON)], None),
        ([logged(9.5), fragment(Origin.SCHEDULER, 10, start=None, **HEARTBEAT)], None),
    ],
)
def test_only_a_bare_run_just_before_a_heartbeat_task_is_its_decision(evidence, transport):
    assert drafts_of(*evidence)[0].transport is transport


def by(agent, at, prompt):
    return fragment(Origin.MEMORY, at, ending=None, prompt=prompt, end=None, agent=agent)


def began(at, number=1, **fields):
    return logged(at, failed_round(number, at), **fields)


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        ([by("a", 0, SHIP), by("a", 0.1, ASK), began(0.5), began(0.6)], [(None, "a")] * 2),
        ([by("a", 0, SHIP), by("b", 0.1, ASK), began(0.5), began(0.6)], [(None, None)] * 2),
        ([by("a", 0, SHIP), by("a", 0.1, ASK), began(0.5, warnings_only=True), began(0.6, warnings_only=True)], [(None, "a")] * 2),
        ([by("a", 0, SHIP), by("a", 0.1, SHIP), began(0.5), began(0.6)], [(SHIP, "a")] * 2),
        ([by("a", 0, SHIP), began(0.5), by("a", 0.7, ASK), began(0.9)], [(SHIP, "a"), (ASK, "a")]),
        ([by("a", 0, SHIP), by("a", 0.1, ASK), began(0.5)], [(SHIP, "a"), (None, "a")]),
        ([by("a", 0, SHIP), by("a", 0.6, ASK), began(0.5)], [(SHIP, "a"), (ASK, "a")]),
        ([by("a", 0, SHIP), by("a", 0.1, ASK), began(0.5, warnings_only=True)], [(SHIP, "a"), (ASK, "a")]),
        ([by("a", 0, SHIP), by("a", 5, ASK), began(5.5), began(9, 2)], [(ASK, "a"), (SHIP, "a")]),
    ],
)  # fmt: skip
def test_a_run_keeps_a_prompt_only_if_no_other_could_be_its_own(evidence, expected):
    assert [(draft.prompt, draft.agent) for draft in drafts_of(*evidence)] == expected


def test_a_prompt_of_some_rpc_session_joins_only_an_rpc_turn():
    prompt = fragment(Origin.MEMORY, 0, prompt=ASK, ending=None, join_key=JoinKey(Owner.SOME_RPC_SESSION))

    drafts = drafts_of(logged(0, **WS), logged(0.5, session="r", **RPC), prompt)

    assert [(draft.session, draft.prompt) for draft in drafts] == [("gw_a", None), ("r", ASK)]


def test_a_run_at_warn_joins_only_a_stored_acp_turn_that_has_no_run():
    def parts(*evidence):
        return sorted(len(draft.parts) for draft in drafts_of(quiet(0.5), *evidence))

    assert parts(stored(0, session="a", **ACP)) == [2]
    assert parts(stored(0, **WS)) == [1, 1]
    assert parts(stored(0, session="a", **ACP), logged(0, session="a", **ACP)) == [1, 2]


@pytest.mark.parametrize(
    ("first", "second", "pasted"),
    [
        (logged(0, **TERMINAL), logged(0.3, **TERMINAL), True),
        (logged(0, **TERMINAL), logged(0, **TERMINAL), True),
        (logged(0, end=START + 5, **TERMINAL), logged(1, end=START + 9, **TERMINAL), False),
        (logged(0, run_id="a", **TERMINAL), logged(0.3, run_id="a", **TERMINAL), True),
        (logged(0, run_id="a", **TERMINAL), logged(0.3, run_id="b", **TERMINAL), False),
        (logged(0, agent="a", **TERMINAL), logged(0.3, agent="b", **TERMINAL), False),
        (quiet(0), quiet(0.3, **ACP), False),
        (quiet(0), quiet(0.3, session="a"), False),
        (quiet(0), quiet(0.3, session="a", join_key=None), False),
        (quiet(0), quiet(0.3, join_key=JoinKey(Owner.PARENT_TURN, "a")), False),
        (quiet(0), quiet(0.3, seen=fragment(Origin.SCREEN, 0.3)), False),
        (quiet(0), stored(0.3, **ANSWERED), False),
    ],
)
def test_only_lines_of_one_terminal_are_one_paste(first, second, pasted):
    *_, last = drafts_of(first, second)

    assert last.parts[0].opening.sent_with_previous == pasted
    assert last.trace in (None, last.parts[0])


def test_a_turn_written_after_the_clock_stepped_back_is_still_the_newest():
    before, long = logged(100, prompt="before"), logged(90, end=START + 200, prompt="long")
    late = [logged(at, written_after=START + 100, prompt=f"late {at}") for at in (0, 9)]

    drafts = drafts_of(before, long, *late, logged(300, prompt="after"))

    assert [draft.prompt for draft in drafts] == ["before", "long", "late 0", "late 9", "after"]
    assert drafts_of(charge(100), charge(0, process="other"))[-1].process == "other"


def test_a_child_agents_and_a_reviews_calls_claim_their_own_rows():
    child, review = answer(1), answer(99)
    parent = logged(0, tool_round(1, 0, call(children=[child])), review=review, **WS)
    rows = [ITS_ROW._replace(time=START + at + 0.1, place=place()) for at in (0, 1, 99)]

    assert [draft.charges for draft in drafts_of(parent, *rows)] == [rows]


def test_a_request_that_failed_claims_no_row():
    assert [len(draft.charges) for draft in drafts_of(ITS_ROW, logged(1, failed_round(1, 1)))] == [1, 0]


@pytest.mark.parametrize(
    ("shown", "restarted"),
    [
        (fragment(Origin.SCREEN, 0, prompt=SHIP, **ANSWERED, **WS), False),
        (fragment(Origin.SCREEN, 0, prompt=SHIP, **WS), True),
        (fragment(Origin.SCREEN, 0, tool_round(1, 0, delegation()), prompt=SHIP, **ANSWERED, **WS), True),
    ],
    ids=["answered", "failed", "answered, with a delegate at work"],
)
def test_a_run_with_another_model_is_a_restart_unless_the_prompt_was_seen_answered(shown, restarted):
    run = quiet(9, failed_round(1, 9, model="model-b"))

    drafts = join(Records([saved(0, SHIP), run], [charge(1)], screens=[[shown]]))

    assert [draft.prompt for draft in drafts if draft.trace] == [SHIP if restarted else None]


@pytest.mark.parametrize(
    ("fields", "booked"),
    [
        ({"calls": [read()]}, 2),
        ({}, 1),
        ({"calls": [read()], "start": START}, 1),
        ({"calls": [read()], "end": START}, 1),
        ({"calls": [read()], "failures": failed_round(2, 0).failures}, 1),
    ],
)
def test_a_first_round_has_been_booked_only_if_its_first_row_is_a_tools(fields, booked):
    assert rounds_booked_before(Round(2, **fields)) == booked


def test_a_run_loses_its_prompt_to_doubt_only_if_another_may_have_begun_unlogged():
    def prompts(**level):
        run = logged(0.5, failed_round(1, 0.5), **level)
        return [
            one.prompt
            for one in drafts_of(saved(0, SHIP), run, fragment(Origin.MEMORY, 0.4, prompt=ASK, **ANSWERED))
        ]

    assert (prompts(), prompts(warnings_only=True)) == ([ASK, None], [ASK, SHIP])


def test_an_undated_stored_turn_comes_after_the_turn_before_it():
    undated = stored(0, prompt=ASK, start=None, end=None, after=START + 9, **WS)

    assert [one.prompt for one in drafts_of(undated, stored(9, prompt=SHIP, **WS))] == [SHIP, ASK]


@pytest.mark.parametrize(
    ("run", "record"),
    [
        ({}, {"start": None}),
        ({"ending": None}, {"start": None, "end": None, "after": START + 1499, "before": START + 1501}),
        ({"start": None}, {}),
    ],
    ids=["the record has only an end", "it has only bounds", "the runs have only ends"],
)
def test_a_record_finds_its_turn_among_many(run, record):
    runs = [logged(at, **WS | run) for at in range(3000, 0, -100)]

    (joined,) = (one for one in drafts_of(*runs, stored(1500, **WS | record)) if one.part(Origin.TRANSCRIPT))

    assert joined.trace.writer.ids == ("id-1500",)
