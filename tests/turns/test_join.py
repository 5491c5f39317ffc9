"""Which fragments become one turn."""

import pytest
from built import ASK, SHIP, charge, failed_round, fragment, logged, quiet, saved
from made_up import START

from zcdiag.evidence.model import Charge, Origin, Records
from zcdiag.turns.join import join
from zcdiag.zeroclaw.transports import Transport


def drafts_of(*evidence):
    charges = [one for one in evidence if isinstance(one, Charge)]
    return join(Records([one for one in evidence if not isinstance(one, Charge)], charges))


def marks(*evidence):
    return [any(part.opening.sent_with_previous for part in draft.parts) for draft in drafts_of(*evidence)]


@pytest.mark.parametrize("count", [2, 12, 80])
def test_runs_at_once_under_run_each_get_their_own_prompt(count):
    evidence = []
    for n in range(count):
        seen = fragment(Origin.SCREEN, n / 100, prompt=f"order {n}.", end=START + 60)
        evidence += [
            logged(41, failed_round(1, 41), seen=seen, end=START + 60),
            saved(40 - n / 100, f"order {n}."),
        ]

    drafts = drafts_of(*evidence)

    assert len(drafts) == count
    assert all(draft.part(Origin.MEMORY).asked.prompt == draft.seen.asked.prompt for draft in drafts)


@pytest.mark.parametrize("count", [2, 12, 80])
def test_bare_runs_at_once_make_no_extra_turn_and_get_no_guessed_prompt(count):
    prompts = [saved(n / 100, f"order {n}") for n in range(count)]
    runs = [logged(1 + n / 100, failed_round(1, 1 + n / 100), end=START + 9) for n in range(count)]

    assert [(len(draft.parts), draft.prompt) for draft in drafts_of(*prompts, *runs)] == [(2, None)] * count


def test_stored_turns_join_the_trace_of_their_own_session():
    def in_session(origin, name, **fields):
        return fragment(origin, 0, transport=Transport.WEBSOCKET, session=name, **fields)

    drafts = drafts_of(
        in_session(Origin.TRACE, "a"),
        in_session(Origin.TRACE, "b"),
        in_session(Origin.TRANSCRIPT, "b", prompt=ASK),
        in_session(Origin.TRANSCRIPT, "a", prompt=SHIP),
    )

    assert {draft.session: draft.prompt for draft in drafts} == {"a": SHIP, "b": ASK}


@pytest.mark.parametrize(("pause", "pasted"), [(0.05, True), (3, False)])
def test_a_turn_that_starts_faster_than_typing_was_pasted_with_the_one_before(pause, pasted):
    first = saved(0, SHIP), charge(1), charge(2)
    second = saved(2 + pause, ASK), quiet(2.1 + pause, failed_round(1, 2.1 + pause))

    assert marks(*first, *second) == [False, pasted]
    assert not second[1].opening.sent_with_previous


def test_turns_of_two_processes_are_not_one_paste():
    assert marks(saved(0, SHIP), charge(1), saved(1.1, ASK), charge(2, process="other")) == [False, False]
    assert marks(logged(0, failed_round(1, 0)), logged(0.2, failed_round(1, 0.2))) == [False, False]
