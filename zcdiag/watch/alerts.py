"""An alert: a turn that needs a person, what is wrong with it, and its JSON event."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.effects.model import Effect
from zcdiag.evidence.model import Status
from zcdiag.report.explanation import Explanation
from zcdiag.report.json_output import explain_document
from zcdiag.report.turn_json import Document
from zcdiag.text.renderer import Renderer
from zcdiag.turns.model import Delivery, Outcome, Turn
from zcdiag.verdict.harmless import ToolUse

# These lists grow with every failure in an outage, so an event holds only this many of each.
_MOST_IN_A_LIST = 20


class Trouble(StrEnum):
    """Why a turn needs a person. The first that applies is given."""

    REPEATED = "repeated"
    DELEGATE_FAILED = "delegate-failed"
    REPLY_LOST = "reply-lost"
    HALF_DONE = "half-done"
    MAYBE_HALF_DONE = "maybe-half-done"
    CUT_SHORT = "cut-short"
    FAILED = "failed"


class Alert(NamedTuple):
    explanation: Explanation
    turn: Turn
    renderer: Renderer  # knows this turn's secrets

    @property
    def has_effects(self) -> bool:
        """Whether a known call of this very turn took effect, or may have."""
        return any(tool.turn is self.turn for tool in self.explanation.judgement.changes)

    @property
    def is_harmless(self) -> bool:
        """Whether the records show that this turn, taken alone, had no effect."""
        return not self.has_effects and self.turn not in self.explanation.judgement.unproved

    @property
    def trouble(self) -> Trouble:
        judgement, conclusion = self.explanation.judgement, self.turn.conclusion
        if judgement.repeated:
            return Trouble.REPEATED
        if conclusion.answered and conclusion.delegate_failed:
            return Trouble.DELEGATE_FAILED
        if conclusion.delivery is Delivery.LOST:
            return Trouble.REPLY_LOST
        if self.has_effects:
            is_certain = any(
                tool.turn is self.turn and _surely_took_effect(tool) for tool in judgement.changes
            )
            return Trouble.HALF_DONE if is_certain else Trouble.MAYBE_HALF_DONE
        return Trouble.CUT_SHORT if conclusion.outcome is Outcome.TRUNCATED else Trouble.FAILED

    def fields(self) -> Document:
        """The fields of `explain --json`. `left_out` counts the entries that were cut from its long lists."""
        whole = explain_document(self.explanation, self.renderer)
        cut = {name: whole[name][-_MOST_IN_A_LIST:] for name in ("earlier_attempts", "set_aside")}
        cut |= {name: whole[name][:_MOST_IN_A_LIST] for name in ("open_work", "evidence")}
        cut["gaps"] = _first_gaps(whole["gaps"])
        left_out = {name: len(whole[name]) - len(kept) for name, kept in cut.items()}
        return whole | cut | {"trouble": self.trouble, "left_out": left_out}


def _surely_took_effect(tool: ToolUse) -> bool:
    return tool.call.status is Status.RAN and tool.assessment.effect is not Effect.UNKNOWN


def _first_gaps(gaps: list[Document]) -> list[Document]:
    """The first gaps, and the first of every further kind."""
    first_of_kind = {(gap["id"], gap["blocks"]): index for index, gap in reversed(list(enumerate(gaps)))}
    return [
        gap for index, gap in enumerate(gaps) if index < _MOST_IN_A_LIST or index in first_of_kind.values()
    ]
