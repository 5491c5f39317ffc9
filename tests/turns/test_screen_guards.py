"""A shown turn must not take the records of another, which its answer would then close."""

import pytest
from built import (
    ASK,
    CRON,
    SHIP,
    TERMINAL,
    WS,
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
    turns_of,
)
from made_up import START

from zcdiag.evidence.model import Ending, Failure, Origin
from zcdiag.zeroclaw.transports import Transport

ONE_SHOT = {"transport": Transport.ONE_SHOT}
ANSWERED = {"ending": Ending.ANSWERED}
CRASH = Failure("thread 'main' panicked at src/main.rs", place())


def shown(tool_rounds=0, *, calls=1, tokens=1, make=read, **fields):
    """A turn on a screen, with so many tool rounds before its last. With None it shows only its ending."""
    rounds = [
        tool_round(number + 1, 0, *(make() for _ in range(calls))) for number in range(tool_rounds or 0)
    ]
    if tool_rounds is not None:
        rounds.append(tool_round(tool_rounds + 1, 0))
        rounds[-1].input_tokens = tokens
    return fragment(Origin.SCREEN, 0, *rounds, **TERMINAL | {"start": None, "end": None} | fields)


def outline(screen, *records):
    """For each turn, oldest first: its number on the screen, whether a run is joined, and its ledger rows."""
    turns = turns_of(*records, screens=[screen])
    parts = [turn.basis.draft.parts for turn in turns]
    return [
        (
            next((screen.index(one) for one in own if one in screen), None),
            own[0].origin.name.lower(),
            len(turn.work.charges),
        )
        for turn, own in zip(turns, parts, strict=True)
    ]


def failed_in(number, at=0, **fields):
    return quiet(at, failed_round(number, at), **fields)


def requesting(number):
    run = failed_in(number)
    run.rounds[-1].end = None
    return run


JOINED = {
    "the same round failed": (shown(1), [failed_in(2)]),
    "the screen counts further than an unfinished round": (shown(2), [requesting(2)]),
    "the screen counts as far as an unfinished round": (shown(1), [requesting(2)]),
    "the screen lacks its start": (shown(0, saw_start=False), [failed_in(2)]),
    "the screen lacks its ending": (shown(0, ending=None), [failed_in(2)]),
    "the trace lacks its ending": (shown(2), [failed_in(2, ending=None, **TERMINAL)]),
    "the trace has no round": (shown(0), [quiet(0)]),
    "an error alone": (shown(None), [failed_in(1)]),
    "frames show a round's calls apart": (shown(2, **WS), [failed_in(2, **WS)]),
    "only the frames name the session": (shown(0, **WS), [failed_in(1, transport=Transport.WEBSOCKET)]),
    "only the records have the prompt": (shown(0), [failed_in(1, prompt=ASK)]),
    "a crash, and a turn with no ending": (shown(None, error=CRASH), [logged(0, ending=None)]),
    "an error that is no crash": (shown(None, error=Failure("x", place())), [failed_in(1)]),
    "fewer calls were booked than an answer shows": (shown(1, **ANSWERED), [charge(0)]),
    "a crash after a round": (shown(0, error=CRASH), [failed_in(1)]),
    "frames, and a turn that only the ledger shows": (shown(1, **WS), [charge(0)]),
    "a delegate made the further calls": (shown(1, make=delegation, prompt=ASK), [saved(0, ASK), charge(1), charge(2)]),
    "an answer to `-m` takes all its rows": (shown(0, **ONE_SHOT, **ANSWERED), [saved(0, ASK), charge(1), charge(2)]),
    "a turn with no ending takes all its rows": (shown(0, ending=None, tokens=7), [saved(0, ASK), charge(1), charge(2)]),
    "a logged turn keeps all its rows": (shown(0, **ANSWERED), [logged(0, ending=None), charge(1), charge(2)]),
    "so does a session's": (shown(0, **ANSWERED), [quiet(0, ending=None, session="a"), charge(1), charge(2)]),
    "so does one that has ended": (shown(1, tokens=7), [charge(-2), charge(-1), failed_in(2)]),
    "its prompt identifies the process": (shown(0, tokens=7, prompt=ASK, **ANSWERED), [saved(0, ASK), charge(1)]),
}  # fmt: skip
APART = {
    "the screen shows fewer rounds": (shown(0), [failed_in(2)]),
    "the screen shows more rounds": (shown(2), [failed_in(2)]),
    "the screen counts less far than an unfinished round": (shown(0), [requesting(2)]),
    "an error alone, and a failure in round 2": (shown(None), [failed_in(2)]),
    "frames show fewer rounds": (shown(0, **WS), [failed_in(2, **WS)]),
    "another session": (shown(0, **WS | {"session": "gw_b"}), [failed_in(1, **WS)]),
    "another transport": (shown(0), [failed_in(1, **WS)]),
    "frames, and a run that names no transport": (shown(0, **WS), [failed_in(1)]),
    "another ending": (shown(0, **ANSWERED), [failed_in(1)]),
    "another prompt": (shown(0, prompt=SHIP), [failed_in(1, prompt=ASK)]),
    "a cron job": (shown(0, transport=None), [failed_in(1, **CRON)]),
    "a crash, and a turn that ended": (shown(None, error=CRASH), [failed_in(1)]),
    "more calls were booked than a failed `-m` shows": (shown(0, **ONE_SHOT), [saved(0, ASK), charge(1)]),
    "a failure with no booked call, and a turn that only the ledger shows": (shown(0), [charge(0)]),
    "too few rows for another prompt's answer": (shown(1, prompt=SHIP, **ANSWERED), [saved(0, ASK), charge(1)]),
    "rows of another transport": (shown(0, **ANSWERED), [quiet(0, ending=None, transport=Transport.ACP), charge(1)]),
    "only the records have a prompt to identify the process": (shown(0, tokens=7, **ANSWERED), [saved(0, ASK), charge(1)]),
    "only the screen has a prompt to identify the process": (shown(0, tokens=7, prompt=ASK, **ANSWERED), [quiet(0, ending=None), charge(1)]),
    "nothing identifies the process": (shown(None, **ANSWERED), [charge(0)]),
}  # fmt: skip


@pytest.mark.parametrize("story", [*JOINED, *APART])
def test_a_shown_turn_joins_records_only_if_nothing_rules_it_out(story):
    turn, records = (JOINED | APART)[story]

    turns = outline([turn], *records)

    assert [number for number, _, _ in turns] == ([0] if story in JOINED else [None, 0])
    assert story in JOINED or turns[-1] == (0, "screen", 0)


def test_a_shown_turn_that_fits_nothing_does_not_stop_the_one_above_it():
    assert outline([shown(0), shown(2)], failed_in(1))[0] == (0, "trace", 0)


def test_an_error_alone_leaves_a_run_to_the_turn_shown_above_it():
    assert (0, "trace", 0) in outline([shown(0), shown(None)], failed_in(1))
    assert (0, "trace", 0) in outline([shown(0), shown(None, opens_conversation=True)], failed_in(1))
    assert (1, "trace", 0) in outline([shown(1), shown(None)], failed_in(1))
    assert (1, "trace", 0) in outline([shown(None), shown(None)], failed_in(1))


@pytest.mark.parametrize(("run_id", "joined"), [("a", True), (None, True), ("b", False)])
def test_the_turns_of_one_window_have_one_trace_id(run_id, joined):
    turns = outline([shown(0), shown(0)], failed_in(1, run_id=run_id), failed_in(1, 9, run_id="a"))

    assert ((0, "trace", 0) in turns) == joined


def test_each_turn_of_a_client_has_a_trace_id_of_its_own():
    runs = failed_in(1, run_id="a", **WS), failed_in(1, 9, run_id="b", **WS)

    assert outline([shown(0, **WS), shown(0, **WS)], *runs) == [(0, "trace", 0), (1, "trace", 0)]


def test_a_one_shot_and_a_terminal_on_one_screen_are_two_processes():
    records = saved(0, SHIP), charge(1, process="first"), charge(9, process="second")
    screen = [shown(0, **ONE_SHOT, **ANSWERED), shown(0, **ANSWERED)]

    assert outline(screen, *records) == [(0, "memory", 1), (1, "ledger", 1)]


def test_of_two_runs_that_fit_the_one_with_the_same_calls_or_ending_is_taken():
    def ran(at, calls):
        return logged(at, tool_round(1, at, *(read() for _ in range(calls))), failed_round(2, at + 1))

    assert outline([shown(1, calls=2)], ran(0, 2), ran(9, 1))[0][0] == 0
    assert outline([shown(1, calls=2, saw_start=False)], ran(0, 2), ran(9, 1))[1][0] == 0
    assert outline([shown(1, calls=2, ending=None)], ran(0, 2), ran(9, 1))[1][0] == 0
    assert outline([shown(0)], failed_in(1), logged(9, ending=None))[0][0] == 0


@pytest.mark.parametrize(
    ("previous", "run", "tokens", "rows"),
    [
        ([charge(1), charge(5)], failed_in(2, 9), 1, [1, 1]),
        ([charge(1), charge(5)], failed_in(2, 9), 7, [2, 0]),
        ([charge(1), charge(5)], failed_in(3, 9), 1, [0, 2]),
        ([charge(1), charge(2), charge(5)], failed_in(2, 9), 1, [2, 1]),
        ([charge(1), charge(5)], failed_in(4, 9), 1, [2, 0]),
    ],
    ids=["its call", "other tokens", "its two calls", "only its call", "too few calls"],
)
def test_a_failure_takes_back_only_its_own_rows_from_the_turn_before(previous, run, tokens, rows):
    earlier = quiet(0, ending=None, **TERMINAL)
    screen = [shown(run.rounds[0].number - 1, tokens=tokens)]

    assert [count for _, _, count in outline(screen, earlier, *previous, run)] == rows


@pytest.mark.parametrize(
    ("earlier", "run"),
    [
        (logged(0, ending=None), failed_in(2, 9)),
        (quiet(0, end=START + 6), failed_in(2, 9)),
        (quiet(0, ending=None, seen=fragment(Origin.SCREEN, 0, ending=None)), failed_in(2, 9)),
        (quiet(0, ending=None), logged(9, failed_round(2, 9))),
    ],
    ids=["logged", "ended", "seen by run", "the failure's start is seen"],
)
def test_a_failure_takes_no_rows_that_are_known_to_be_the_turn_befores(earlier, run):
    assert [count for _, _, count in outline([shown(1)], earlier, charge(5), run)] == [1, 0]


def test_a_turn_that_gave_up_its_rows_stays_if_it_has_a_record_of_its_own():
    screen = [shown(0, prompt="thanks", **ANSWERED)]

    assert outline(screen, saved(0, SHIP), charge(1)) == [(None, "memory", 0), (0, "ledger", 1)]


def test_a_failure_with_other_tokens_takes_no_row_though_its_process_is_identified():
    screen = [shown(0, prompt=ASK, **ANSWERED), shown(1, tokens=7)]
    records = (
        saved(0, ASK),
        charge(1),
        charge(5),
        quiet(0.5, ending=None),
        failed_in(2, 9, **TERMINAL | {"prompt": SHIP}),
    )

    assert outline(screen, *records)[1:] == [(None, "ledger", 1), (1, "trace", 0)]


def test_a_failure_that_has_rows_of_its_own_takes_no_more():
    records = quiet(0, ending=None), charge(5), failed_in(2, 9, end=START + 12), charge(11)

    assert [count for _, _, count in outline([shown(1)], *records)] == [1, 1]


def test_each_shown_answer_takes_rows_that_no_other_has_taken():
    def answers(*tokens):
        return [shown(0, tokens=count, **ANSWERED) for count in tokens]

    rows = [charge(at)._replace(input_tokens=at) for at in (1, 2, 3)]

    assert outline(answers(1, 2, 3), *rows) == [(number, "ledger", 1) for number in range(3)]
    for above in (*answers(9), shown(0, ending=None)):
        assert outline([above, *answers(3)], rows[2]) == [(0, "screen", 0), (1, "ledger", 1)]


def test_a_saved_prompt_can_still_be_matched_once_its_rows_are_taken():
    screen = [shown(0, prompt=ASK), shown(0, prompt="thanks", **ANSWERED)]

    assert outline(screen, saved(0, ASK), charge(1)) == [(0, "memory", 0), (1, "ledger", 1)]


@pytest.mark.parametrize(("from_its_banner", "process"), [(True, "p"), (False, "busier")])
def test_a_window_that_is_shown_whole_takes_the_process_that_did_nothing_more(from_its_banner, process):
    rows = charge(0), charge(9, process="busier"), charge(20, process="busier")

    turns = turns_of(*rows, screens=[[shown(0, opens_conversation=from_its_banner, **ANSWERED)]])

    assert [turn.conversation.process for turn in turns if turn.answered] == [process]
