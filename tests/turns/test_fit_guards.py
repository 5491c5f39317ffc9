"""What keeps two records of different turns from being joined, and two of one turn from being parted."""

import pytest
from built import ASK, SHIP, charge, failed_round, fragment, logged, quiet, read, saved
from made_up import START

from zcdiag.evidence.model import CHANNELS, Ending, Origin, Round, Span
from zcdiag.turns import fit
from zcdiag.turns.charges import Charges
from zcdiag.turns.draft import Draft, pair
from zcdiag.zeroclaw.timing import CLOSING_ROW, LONGEST_TURN, SET_UP
from zcdiag.zeroclaw.transports import Transport

WEBHOOK, ACP, ONE_SHOT = (
    {"transport": one} for one in (Transport.WEBHOOK, Transport.ACP, Transport.ONE_SHOT)
)


def timed(made, start, end, after=None, before=None):
    times = {"start": start, "end": end, "after": after, "before": before}
    made.span = Span(**{name: START + time for name, time in times.items() if time is not None})
    return made


def run(start, end, **fields):
    return timed(logged(0, **fields), start, end)


def stored(start, end, after=None, before=None, **fields):
    return timed(fragment(Origin.TRANSCRIPT, 0, **fields), start, end, after, before)


def task(start, end):
    return timed(fragment(Origin.SCHEDULER, 0), start, end)


def cases(table):
    return pytest.mark.parametrize(("one", "other", "seconds"), table.values(), ids=table)


def near(seconds):
    return None if seconds is None else pytest.approx(seconds, abs=0.001)


@cases({
    "the stored start is later": (run(0, 9), stored(3, 9), 3),
    "the stored start is earlier": (run(3, 9), stored(0, 9), 2),
    "the stored start is rounded down": (run(0.5, 9), stored(0, 9), 0.005),
    "the starts are too far apart": (run(40, 50), stored(0, 50), None),
    "the run's start is unseen": (run(40, 50, saw_start=False), stored(0, 50), 0),
    "the ends differ": (run(0, 9), stored(0, 5), 4),
    "the ends are far apart, but the starts agree": (run(0, 90), stored(0, 5), SET_UP),
    "only the ends are known": (run(0, 9), stored(None, 5), 4),
    "only the ends are known, and far apart": (run(0, 90), stored(None, 5), None),
    "only the starts are known": (run(0, 9), stored(3, None), 3),
    "the run has no ending to compare": (run(0, 9, ending=None), stored(0, 50), 0),
    "the run has only an end": (run(None, 9), stored(0, 9), 0),
    "the run has only a start": (run(0, None), stored(0, 9), 0),
    "the run began after the stored end": (run(7, 9), stored(0, 5), None),
    "the run began before the stored end, and ended well after": (run(0, 20), stored(0, 5, before=6), 15),
    "the run began after the next stored turn": (run(7, 9), stored(0, None, before=5), None),
    "the run ended before the previous stored turn": (run(0, 5, ending=None), stored(None, None, after=9), None),
    "a logged run went quiet before it": (run(0, 5, ending=None), stored(9, None), None),
    "a run at WARN went quiet before it": (run(0, 5, ending=None, warnings_only=True), stored(9, None), 9),
    "a run at WARN had ended before it": (run(0, 5, warnings_only=True), stored(9, None), None),
    "a channel's message waited": (run(0, 5, ending=None, join_key=CHANNELS), stored(9, None), 9),
    "it is undated, and the run ended": (run(0, 5), stored(None, None), None),
    "it is undated, and the run did not end": (run(0, 5, ending=None), stored(None, None), SET_UP),
    "it has a start that cannot be compared": (run(0, 5, saw_start=False), stored(0, None), SET_UP),
    "it has an end that cannot be compared": (run(0, None), stored(None, 5), SET_UP),
    "only the run has a prompt": (run(0, 9, prompt=ASK), stored(3, 9), 3),
    "only the store has a prompt": (run(0, 9), stored(3, 9, prompt=ASK), 3),
    "the sessions agree": (run(0, 9, session="a"), stored(0, 9, session="a"), 0),
    "only the run has a session": (run(0, 9, session="a"), stored(0, 9), 0),
    "only the store has a session": (run(0, 9), stored(0, 9, session="a"), 0),
    "the sessions differ": (run(0, 9, session="a"), stored(0, 9, session="b"), 2),
    "the sessions and prompts differ": (run(0, 9, session="a", prompt=ASK), stored(0, 9, session="b", prompt=SHIP), None),
    "neither is a run": (stored(0, 9), stored(0, 9, ids=("id-0",)), 0),
    "an answer is not a turn that was cut off": (run(0, 9, ending=Ending.ANSWERED), stored(0, 9, ending=None, cut_off=True), 2),
    "a cut-off turn is not an answer": (run(0, 9, ending=None, cut_off=True), stored(0, 9, ending=Ending.ANSWERED), 2),
    "a failure may be a turn that was cut off": (run(0, 9), stored(0, 9, ending=None, cut_off=True), 0),
    "an answer may be a turn with no ending": (run(0, 9, ending=Ending.ANSWERED), stored(0, 9, ending=None), 0),
    "an answer may have been cut short": (run(0, 9, ending=Ending.TRUNCATED), stored(0, 9, ending=Ending.ANSWERED), 0),
    "an answer is not a failure": (run(0, 9, ending=Ending.ANSWERED), stored(0, 9), 2),
})  # fmt: skip
def test_a_stored_turn(one, other, seconds):
    assert fit.stored_distance(Draft(one), Draft(other)) == near(seconds)


WARN = {"warnings_only": True}


@cases({
    "they end together": (run(8, 8, **WARN), stored(0, 9), 1),
    "they end apart": (run(5, 5, **WARN), stored(0, 9), None),
    "they end differently": (run(8, 8, **WARN), stored(0, 9, ending=Ending.ANSWERED), None),
    "the run is at INFO": (run(8, 8), stored(0, 9), None),
    "the run is another transport's": (run(8, 8, **WARN, **WEBHOOK), stored(0, 9), None),
    "the stored turn has no end": (run(8, 8, **WARN), stored(0, None), None),
    "a warning inside it": (run(5, 5, ending=None, **WARN), stored(0, 9), CLOSING_ROW),
    "a warning at its end": (run(9.5, 9.5, ending=None, **WARN), stored(None, 9), CLOSING_ROW),
    "a warning before it": (run(-5, -5, ending=None, **WARN), stored(0, 9), None),
    "a warning after it": (run(15, 15, ending=None, **WARN), stored(0, 9), None),
})  # fmt: skip
def test_a_stored_acp_turn(one, other, seconds):
    assert fit.acp_distance(Draft(one), Draft(other)) == near(seconds)


# A person's turn that is taken for the heartbeat's would be judged alone.
@cases({
    "it begins with the task": (run(0, 4), task(0, 5), 1),
    "it began before the task": (run(-1, 4), task(0, 5), None),
    "it began long after the task": (run(40, 49), task(0, 50), None),
    "its start is unseen": (run(40, 49, saw_start=False), task(0, 50), 1),
    "it names another transport": (run(1, 4, **WEBHOOK), task(0, 5), None),
    "it has no start": (run(None, 4), task(0, 5), None),
    "the task has no start": (run(1, 4), task(None, 5), None),
    "the task has no end": (run(1, 4), task(0, None), None),
})  # fmt: skip
def test_a_heartbeat_task(one, other, seconds):
    assert fit.heartbeat_distance(Draft(one), Draft(other)) == near(seconds)


@cases({
    "the same prompt": (stored(0, 9, prompt=ASK), saved(0.7, ASK), 0.2),
    "another prompt": (stored(0, 9, prompt=ASK), saved(0.7, SHIP), None),
    "the same prompt, later": (stored(0, 9, prompt=ASK), saved(40, ASK), None),
    "the transcript has no start": (stored(None, 9, prompt=ASK), saved(0.7, ASK), None),
    "the saved prompt has no time": (stored(0, 9, prompt=ASK), stored(None, None, prompt=ASK), None),
})  # fmt: skip
def test_a_transcripts_prompt_in_the_memory_store(one, other, seconds):
    assert fit.same_prompt_distance(Draft(one), Draft(other)) == near(seconds)


@cases({
    "neither has the words": (run(0, 9), saved(2, None), 2),
    "only the store has the words": (run(0, 9), saved(2, ASK), 2),
    "only the run has the words": (run(0, 9, prompt=ASK), saved(2, None), 2),
    "a transcript's start is rounded down": (run(0.5, 9), stored(0, 9), 0.5),
    "it was saved as the run ended": (run(0, 9), saved(9, ASK), 9),
    "it was saved while a run with no ending was set up": (run(0, 0, ending=None), saved(20, ASK), 20),
    "it was saved later than that": (run(0, 0, ending=None), saved(40, ASK), None),
    "it is a webhook's": (run(0, 9), stored(2, 9, **WEBHOOK), None),
    "it has no time": (run(0, 9), stored(None, 9), None),
    "the run has no start": (run(None, 9), saved(2, ASK), None),
})  # fmt: skip
def test_a_prompt_saved_under_run(one, other, seconds):
    assert fit.seen_distance(Draft(one), Draft(other)) == near(seconds)


def first_round(at, model="model-a", **fields):
    return quiet(at, failed_round(1, at, model=model), **fields)


def with_seen(made):
    made.seen = fragment(Origin.SCREEN, 0)
    return made


def first_call(at, number=1):
    """A run at WARN whose first row is a failed tool's, so that round's model call has been booked."""
    return quiet(at, Round(number, calls=[read()]), ending=None)


@pytest.mark.parametrize(
    ("one", "prompt", "rows", "seconds"),
    [
        (first_round(0.5), saved(0, ASK), [], 0.5),
        (first_round(0), saved(0.005, ASK), [], -0.005),
        (first_round(0), saved(1, ASK), [], None),
        (quiet(7 * 3600, failed_round(2, 7 * 3600)), saved(0, ASK), [], None),
        (quiet(99, failed_round(2, 99)), saved(0, ASK), [], 99),
        (quiet(99), saved(0, ASK), [1], 99),
        (quiet(99, failed_round(0, 99)), saved(0, ASK), [1], 99),
        (first_round(9), saved(0, ASK), [-50], 9),
        (first_round(40), saved(0, ASK), [-50], None),
        (logged(9, failed_round(1, 9)), saved(0, ASK), [], 9),
        (first_call(99), saved(0, ASK), [1], 99),
        (first_call(99), saved(0, ASK), [1, 2], None),
        (first_round(0.5), stored(0, None, ending=Ending.ANSWERED), [], None),
        (first_round(0.5), stored(None, 9), [], None),
        (run(None, 9), saved(0, ASK), [], None),
        (stored(0.5, 9), saved(0, ASK), [], None),
        (with_seen(first_round(0.5)), saved(0, ASK), [], None),
        (first_round(0.5, **ACP), saved(0, ASK), [], None),
        (first_round(0.5, **WEBHOOK), saved(0, ASK), [], None),
        (first_round(0.5, **WEBHOOK), stored(0, None, **WEBHOOK), [], 0.5),
        (first_round(0.5, transport=Transport.TERMINAL), saved(0, ASK), [], 0.5),
        (quiet(9, failed_round(2, 9)), stored(0, None), [1, 2], 9),
        (first_round(9), stored(0, None), [1], None),
        # After `model_switch` the count of rounds starts again, and the earlier calls are still this turn's.
        (first_round(9, "model-b"), saved(0, ASK), [1], 9 + LONGEST_TURN),
        (first_round(9), saved(0, ASK), [1, 8.9], 9 + LONGEST_TURN),
        (first_round(99, "model-b"), saved(0, ASK), [1], None),
        (logged(9, failed_round(1, 9, model="model-b")), saved(0, ASK), [1], None),
    ],
)  # fmt: skip
def test_a_run_with_no_session_and_a_saved_prompt(one, prompt, rows, seconds):
    assert fit.prompt_distance(Draft(one), Draft(prompt), Charges([*map(charge, rows)])) == near(seconds)


def test_a_prompt_that_a_screen_shows_answered_is_not_a_restarted_runs():
    restarted, prompt = Draft(first_round(9, "model-b")), Draft(saved(0, ASK))

    assert fit.prompt_distance(restarted, prompt, Charges([charge(1)]), {ASK}) is None


def test_a_record_joins_only_one_turn_and_a_turn_only_one_record():
    def parts(runs, records):
        drafts = pair([*map(Draft, runs)], [*map(Draft, records)], fit.stored_distance)
        return [len(draft.parts) for draft in drafts]

    assert parts([run(0, 9), run(1, 9)], [stored(0, 9)]) == [2, 1]
    assert parts([run(0, 9)], [stored(0, 9), stored(1, 9)]) == [2, 1]
    assert parts([run(0, 9)], [stored(50, 59)]) == [1, 1]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (run(5, 9), stored(1, 20), (1, 9, 9)),
        (run(5.5, 9), stored(5, 20), (5.5, 9, 9)),
        (run(5.5, 9, saw_start=False), stored(5, 20), (5, 9, 9)),
        (run(5.5, 9), saved(5, ASK), (5, 9, 9)),
        (run(5, 9), saved(6, ASK), (5, 9, 9)),
        (stored(5, 9), saved(5.5, ASK), (5.5, 9, 9)),
        (stored(5, 9), stored(6, 9), (5, 9, 9)),
        (run(None, 9), stored(5, 9), (5, 9, 9)),
        (run(5, 9), stored(None, 9), (5, 9, 9)),
        (run(5, 9, ending=None), stored(5, 20), (5, 20, 20)),
        (run(5, None), stored(5, 20), (5, 20, 20)),
    ],
)
def test_a_joined_turn_takes_the_earliest_start_and_keeps_its_own_end(one, other, expected):
    draft = Draft(one)
    draft.absorb(Draft(other))

    assert (draft.start - START, draft.end - START, draft.last_active - START) == expected


def test_a_joined_turn_keeps_what_its_most_trusted_record_says():
    def joined(one, other):
        draft = Draft(one)
        draft.absorb(Draft(other))
        return draft.ending, draft.transport, draft.prompt, draft.agent, draft.session, draft.saw_start

    full = {"prompt": ASK, "agent": "main", "session": "a"} | ACP
    other = {"prompt": SHIP, "agent": "clerk", "session": "b", "ending": Ending.ANSWERED, "saw_start": False}
    expected = Ending.FAILED, Transport.ACP, ASK, "main", "a", True

    assert joined(run(0, 9, **full), stored(0, 9, **other, **WEBHOOK)) == expected
    assert joined(run(0, 9, ending=None, saw_start=False), stored(0, 9, **full)) == expected
    assert joined(run(0, 9, session="a", transport=Transport.CHANNEL), stored(0, 9, session="b"))[4] == "b"


def test_of_two_runs_that_fit_equally_the_newer_takes_the_record():
    older, newer = Draft(run(0, 9, saw_start=False)), Draft(run(1, 9, saw_start=False))

    pair([older, newer], [Draft(stored(0, 9))], fit.stored_distance)

    assert (len(older.parts), len(newer.parts)) == (1, 2)


def test_a_transcript_whose_start_the_memory_store_has_fixed_is_not_rounded():
    host, record = Draft(run(5.9, 9)), Draft(stored(5, 9))
    record.absorb(Draft(saved(5.5, ASK)))
    host.absorb(record)

    assert host.start == START + 5.5


@pytest.mark.parametrize("turn", [run(0, 5, ending=None), run(0, None)], ids=["no ending", "no end"])
def test_a_ledger_row_is_a_sign_of_life_of_a_turn_whose_end_is_not_known(turn):
    draft = Draft(turn)
    draft.charge(charge(9))

    assert draft.last_active == START + 9
