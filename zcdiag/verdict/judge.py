"""Decides the verdict on a turn. `Judge.verdict` is the only function that returns `safe`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain

from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.gaps import Gap
from zcdiag.verdict.harmless import Assessor
from zcdiag.verdict.open_work import OpenWork


class Verdict(StrEnum):
    WAIT = "wait"
    ANSWERED = "answered"
    UNSAFE = "unsafe"
    UNKNOWN = "unknown"
    FIX_FIRST = "fix-first"
    SAFE = "safe"


EXIT_STATUS = {
    Verdict.SAFE: 0,
    Verdict.UNSAFE: 10,
    Verdict.UNKNOWN: 11,
    Verdict.FIX_FIRST: 12,
    Verdict.WAIT: 13,
    Verdict.ANSWERED: 14,
}
NOTHING_HAPPENED = (Verdict.SAFE, Verdict.FIX_FIRST)


class Judge:
    """Judges turns from a list, which must be in order and include the day around each judged turn."""

    def __init__(
        self,
        turns: Sequence[Turn],
        assessor: Assessor,
        is_marked_done: Callable[[Turn], bool] = lambda _: False,
    ) -> None:
        self.turns, self.assessor, self.is_marked_done = turns, assessor, is_marked_done
        self.open_work_rule = OpenWork(turns, assessor.is_harmless)

    def verdict(
        self, turn: Turn, doubts: Iterable[Gap], since: float | None = None, *, named: bool = True
    ) -> Verdict:
        """The first verdict that applies.

        `doubts` come from `doubts_about`. `named` is false if zcdiag had to choose the turn for the user.
        """
        if turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due:
            return Verdict.WAIT
        if turn.answered or self.open_work_rule.answered_later_by(turn):
            return Verdict.ANSWERED
        all_harmless = True
        for one in chain([turn], self.unmarked(self.open_work_rule.carried_over(turn, since))):
            if self.assessor.may_have_acted(one):
                return Verdict.UNSAFE
            all_harmless = all_harmless and self.assessor.is_harmless(one)
        if not all_harmless or any(self.unmarked(self.open_work_rule.of_the_same_person(turn))):
            return Verdict.UNKNOWN
        if any(gap.blocks for gap in doubts) or (not named and self.rival_of(turn)):
            return Verdict.UNKNOWN
        diagnosis = turn.conclusion.diagnosis
        return Verdict.FIX_FIRST if diagnosis and diagnosis.will_recur else Verdict.SAFE

    def rival_of(self, turn: Turn) -> Turn | None:
        """Somebody else's open turn that broke just before this one, which the user may have meant."""
        own = set(self.open_work_rule.of_the_same_person(turn))
        return next((one for one in self.unmarked(self.open_work_rule.rivals(turn)) if one not in own), None)

    def possible_later_go(self, turn: Turn) -> Turn | None:
        """A later turn that may have had effects, and whose unrecorded prompt may have said to go on."""
        later = self.unmarked(self.open_work_rule.possible_later_goes(turn))
        return next((one for one in later if not self.assessor.is_harmless(one)), None)

    def unmarked(self, turns: Iterable[Turn]) -> Iterator[Turn]:
        """The turns that `zcdiag done` has not marked."""
        return (turn for turn in turns if not self.is_marked_done(turn))
