"""Which turn each row of the cost ledger is given to."""

from built import ASK, SHIP, charge, failed_round, logged, quiet, read, saved, tool_round
from made_up import START

from zcdiag.turns.charges import Charges
from zcdiag.turns.draft import Draft


def booked_round(number, at, tokens=1):
    round_ = tool_round(number, at, read())
    round_.input_tokens, round_.output_tokens = tokens, 1
    return round_


def assign(fragments, rows):
    """The rows of each given turn, and then of each turn that only the ledger shows."""
    drafts, charges = [Draft(one) for one in fragments], Charges(rows)
    charges.give_to_logged_rounds(drafts)
    return [draft.charges for draft in drafts + charges.give_the_rest(drafts)]


def test_a_logged_call_takes_the_row_with_its_token_counts():
    small, large = charge(0.08), charge(0.09)._replace(input_tokens=900)
    runs = logged(0, booked_round(1, 0)), logged(0, booked_round(1, 0, tokens=900))

    assert assign(runs, [small, large]) == [[small], [large]]


def test_a_run_keeps_to_its_process_when_the_counts_are_equal():
    first, second, other = charge(0.09), charge(5.08), charge(5.09, process="other")
    runs = logged(0, booked_round(1, 0), booked_round(2, 5)), logged(5, booked_round(1, 5))

    assert assign(runs, [first, second, other]) == [[first, second], [other]]


def test_rows_that_fit_no_turn_make_one_turn_for_each_process():
    rows = [charge(at, process="ab"[at % 2]) for at in range(4)]

    assert assign([], rows) == [rows[::2], rows[1::2]]


def test_a_newer_prompt_ends_the_terminal_turn_before_it():
    rows = [charge(1), charge(11)]

    assert assign([saved(0, SHIP), saved(10, ASK)], rows) == [rows[:1], rows[1:]]


def test_a_failure_in_round_two_takes_the_row_before_its_first_trace_row():
    row = charge(0)

    assert assign([quiet(100, failed_round(2, 100))], [row]) == [[row]]
    assert assign([quiet(100, failed_round(1, 100))], [row]) == [[], [row]]


def test_a_long_turn_keeps_its_row_however_many_turns_began_meanwhile():
    long = logged(0, failed_round(1, 0), end=START + 200)
    short, row = [logged(at, failed_round(1, at)) for at in range(1, 100)], charge(150)

    assert assign([long, *short], [row]) == [[row]] + [[]] * 99


def test_a_row_from_before_its_process_took_another_prompt_is_not_a_later_failures():
    before, after = charge(0), charge(11)

    assert assign([saved(10, ASK), quiet(20, failed_round(2, 20))], [before, after]) == [
        [after],
        [],
        [before],
    ]
