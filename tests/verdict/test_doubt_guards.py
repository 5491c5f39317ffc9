"""What the sources as a whole may hide from a verdict."""

import pytest
from built import (
    ANN,
    ASK,
    CRON,
    HELLO,
    SHIP,
    SHOT,
    TAB,
    WS,
    answered,
    books,
    call,
    charge,
    failed,
    failed_round,
    fragment,
    judge_of,
    place,
    quiet,
    read,
    saved,
    wrote,
)
from made_up import START

from zcdiag.clock import DAY, HOUR
from zcdiag.evidence.model import Damage, Harm, Origin, Window
from zcdiag.verdict.doubts import doubts_about

BOOKS = {"has_ledger": True, "was_booked": books("model-a")}
FULL = {"trace_is_full": True}


def blocking(*evidence, which=-1, damage=(), **options):
    judge = judge_of(*evidence, **options)
    return [gap.id for gap in doubts_about(judge.turns[which], judge, damage) if gap.blocks]


def missed(since, until):
    return {"missed": [Window(START + since, START + until)]}


def stored(at):
    return fragment(Origin.TRANSCRIPT, at, prompt=SHIP, **WS)


# Each is the evidence, and the fields of the records. The turn at time 0 is the one that is judged.
MISSED = {
    "just before its first round": ([failed(0, who=SHOT)], missed(-9, -1) | BOOKS),
    "during it": ([failed(0, who=SHOT)], missed(0.05, 9) | BOOKS),
    "when cron's first attempt may have run": ([failed(0, who=CRON)], missed(-90, -40)),
    "in the day before, with no ledger": ([failed(0, who=SHOT)], missed(-DAY, -23 * HOUR) | FULL),
    "in the day after, with no ledger": ([failed(0, who=SHOT)], missed(23 * HOUR, DAY) | FULL),
    "days before, in a session whose start is unseen": ([failed(0)], missed(-9 * DAY, -8 * DAY) | BOOKS),
    "since its session's last answer": ([answered(-9 * DAY, HELLO), failed(0)], missed(-8 * DAY, -7 * DAY) | BOOKS),
    "between that answer and an earlier failure": ([answered(-9 * DAY, HELLO), failed(-5 * DAY), failed(0)], missed(-8 * DAY, -7 * DAY) | BOOKS),
}  # fmt: skip
NOT_MISSED = {
    "well before its first round": ([failed(0, who=SHOT)], missed(-90, -40) | BOOKS),
    "before a cron job, which is judged alone": ([failed(0, who=CRON)], missed(-90, -50) | FULL),
    "over a day before": ([failed(0, who=SHOT)], missed(-2 * DAY, -25 * HOUR) | FULL),
    "over a day after": ([failed(0, who=SHOT)], missed(25 * HOUR, 2 * DAY) | FULL),
    "after it, where the ledger would show a go": ([failed(0)], missed(9, HOUR) | BOOKS),
    "before its session began": ([failed(0, opens_conversation=True)], missed(-9 * DAY, -8 * DAY) | BOOKS),
    "before its session's last answer": ([answered(-HOUR, HELLO), failed(0)], missed(-9 * DAY, -8 * DAY) | BOOKS),
    "in a session that a store keeps": ([failed(0), stored(0)], missed(-9 * DAY, -8 * DAY) | BOOKS),
    "before a turn that was answered": ([answered(0, SHIP)], missed(-9, -1)),
}  # fmt: skip


@pytest.mark.parametrize("story", [*MISSED, *NOT_MISSED])
def test_rows_that_watch_missed_block_where_they_may_hide_a_go(story):
    evidence, options = (MISSED | NOT_MISSED)[story]

    assert blocking(*evidence, **options) == ["rows-missed"] * (story in MISSED)


def test_an_excerpt_is_no_install_but_a_gateway_is():
    assert blocking(failed(0), has_install=False) == ["no-install"]
    assert blocking(failed(0), has_install=False, from_gateway=True) == []


@pytest.mark.parametrize(
    ("evidence", "options", "blocks"),
    [
        ([failed(0)], FULL, True),
        ([failed(-9), failed(0)], FULL, True),
        ([failed(0)], {}, False),
        ([failed(0), stored(0)], FULL, False),
        ([failed(0, opens_conversation=True)], FULL, False),
        ([failed(0, follows_reset=True)], FULL, False),
        ([answered(-9, HELLO), failed(0)], FULL, False),
        ([failed(0, who=ANN)], FULL, False),
    ],
)
def test_a_session_that_only_a_full_trace_has_may_have_lost_its_start(evidence, options, blocks):
    assert blocking(*evidence, **options) == ["older-attempts-unread"] * blocks


def test_damage_is_a_doubt_unless_a_store_was_only_replaced():
    torn, replaced = (Damage(harm, place(), origin=Origin.LEDGER) for harm in (Harm.BAD_ROWS, Harm.REPLACED))

    assert [blocking(failed(0), damage=[one]) for one in (torn, replaced)] == [["damaged-source"], []]


# The first turn is the one that is judged. A prompt of None is not recorded.
MAY_GO_ON = {
    "the next turn wrote": [failed(0), wrote(9, None)],
    "the next turn wrote and was answered": [failed(0), answered(23 * HOUR, None, call())],
    "it took two tries": [failed(0), failed(9, None), wrote(20, None)],
    "the second try is recorded": [failed(0), failed(9, None), wrote(20, "try again")],
    "it follows the same words in another tab": [failed(0), failed(9, who=TAB), wrote(20, None, TAB)],
    "it does so after another request in this one": [failed(0), failed(5, ASK), failed(9, who=TAB), wrote(20, None, TAB)],
    "only the ledger shows the terminal's next turn": [saved(0, SHIP), quiet(0.1, failed_round(1, 0.1)), charge(60)],
}  # fmt: skip
DOES_NOT_GO_ON = {
    "the next turn only read": [failed(0), answered(9, None, read())],
    "the next prompt is recorded": [failed(0), wrote(9, ASK)],
    "another request came between": [failed(0), failed(9, ASK), wrote(20, None)],
    "an answer came between": [failed(0), answered(9, None), wrote(20, None)],
    "/new came between": [failed(0), wrote(9, None, follows_reset=True)],
    "it is another conversation's": [failed(0), wrote(9, None, TAB)],
    "it came over a day later": [failed(0), wrote(25 * HOUR, None)],
    "it is known to be a go": [failed(0), wrote(9, "try again")],
    "the request has been answered": [failed(0), wrote(9, None), answered(20, SHIP, who=TAB)],
    "it is a job's next run": [failed(0, who=CRON | {"session": "cron_a"}), wrote(HOUR, None, CRON | {"session": "cron_a"})],
}  # fmt: skip


@pytest.mark.parametrize("story", [*MAY_GO_ON, *DOES_NOT_GO_ON])
def test_a_later_prompt_that_is_not_recorded_may_have_been_try_again(story):
    gaps = blocking(*(MAY_GO_ON | DOES_NOT_GO_ON)[story], which=0)

    assert gaps == ["later-prompt-unknown"] * (story in MAY_GO_ON)


def test_marking_that_later_turn_done_lifts_the_doubt():
    assert blocking(failed(0), wrote(9, None), which=0, done=[9]) == []
