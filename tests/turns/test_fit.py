"""How far one record is from another, and when the two cannot be one turn's."""

import pytest
from built import ASK, SHIP, charge, failed_round, fragment, logged, quiet, saved
from made_up import START

from zcdiag.evidence.model import Ending, Origin
from zcdiag.turns import fit
from zcdiag.turns.charges import Charges
from zcdiag.turns.draft import Draft


def stored(at, **fields):
    return Draft(fragment(Origin.TRANSCRIPT, at, **{"end": START + at + 5} | fields))


def test_a_shared_id_beats_any_fit_by_time():
    run = Draft(logged(0, end=START + 5))

    assert fit.stored_distance(run, stored(900, ids=("id-0",))) < fit.stored_distance(run, stored(0)) == 0


def test_a_stored_turn_cannot_begin_after_the_run_is_over():
    assert fit.stored_distance(Draft(logged(0, end=START + 5)), stored(7)) is None


def test_another_prompt_or_ending_fits_worse_and_with_a_delay_not_at_all():
    run = Draft(logged(0, end=START + 5, prompt=ASK))

    assert fit.stored_distance(run, stored(0, prompt=SHIP)) > 0
    assert fit.stored_distance(run, stored(0, ending=Ending.ANSWERED)) > 0
    assert fit.stored_distance(run, stored(3, prompt=ASK)) is not None
    assert fit.stored_distance(run, stored(3, prompt=SHIP)) is None


@pytest.mark.parametrize(
    ("at", "prompt", "fits"), [(1, ASK, True), (1, SHIP, False), (-1, ASK, False), (6, ASK, False)]
)
def test_a_turn_under_run_takes_only_its_own_prompt_saved_while_it_ran(at, prompt, fits):
    run = Draft(logged(0, end=START + 5, prompt=f"/think:high {ASK}"))

    assert (fit.seen_distance(run, Draft(saved(at, prompt))) is not None) == fits


@pytest.mark.parametrize(
    ("number", "rows", "fits"), [(2, 1, True), (2, 2, False), (1, 0, True), (1, 1, False)]
)
def test_more_booked_calls_than_rounds_show_that_a_prompt_was_an_earlier_turns(number, rows, fits):
    run, ledger = Draft(quiet(20, failed_round(number, 20))), [charge(-50), *map(charge, range(1, rows + 1))]

    assert (fit.prompt_distance(run, Draft(saved(0, ASK)), Charges(ledger)) is not None) == fits


@pytest.mark.parametrize(("delay", "fits"), [(0.2, True), (5, False)])
def test_with_no_ledger_only_an_immediate_request_is_the_prompts(delay, fits):
    run = Draft(quiet(delay, failed_round(1, delay)))

    assert (fit.prompt_distance(run, Draft(saved(0, ASK)), Charges([])) is not None) == fits


def test_a_heartbeat_task_holds_only_a_run_within_it():
    task = Draft(fragment(Origin.SCHEDULER, 0, end=START + 5))

    assert fit.heartbeat_distance(Draft(logged(1, end=START + 5)), task) == 0
    assert fit.heartbeat_distance(Draft(logged(1, end=START + 6)), task) is None
