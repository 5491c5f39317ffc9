"""Whether one turn, taken alone, is harmless: all its calls are known, and none of them took effect."""

from collections.abc import Sequence
from typing import NamedTuple

from zcdiag.effects.assess import assess, target_of
from zcdiag.effects.model import Assessment, Effect
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Call, Status
from zcdiag.turns.model import Turn
from zcdiag.verdict.completeness import prove
from zcdiag.verdict.gaps import Gap
from zcdiag.verdict.proof import Complete, Incomplete, Proof


class ToolUse(NamedTuple):
    call: Call
    target: str | None
    assessment: Assessment
    turn: Turn
    child: str | None

    @property
    def may_have_acted(self) -> bool:
        """Whether the call ran or may have run, and is not known to be read-only."""
        return self.call.status is not Status.NOT_RUN and self.assessment.effect is not Effect.READ_ONLY


class Assessor:
    """Finds each turn's proof and its calls' effects. Both are slow to find, so they are cached."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tools: dict[Turn, list[ToolUse]] = {}
        self._may_have_acted: dict[Turn, bool] = {}
        self._proofs: dict[Turn, Proof] = {}

    def proof(self, turn: Turn) -> Proof:
        if turn not in self._proofs:
            self._proofs[turn] = prove(turn, self._rules)
        return self._proofs[turn]

    def gaps(self, turn: Turn) -> tuple[Gap, ...]:
        """Why the turn's calls are not shown to be complete."""
        proof = self.proof(turn)
        return proof.gaps if isinstance(proof, Incomplete) else ()

    def tools(self, turn: Turn) -> list[ToolUse]:
        if turn not in self._tools:
            self._tools[turn] = [
                ToolUse(call, target_of(call.name, call.arguments), self._assess(call), turn, child)
                for call, child in turn.work.calls
            ]
        return self._tools[turn]

    def _assess(self, call: Call) -> Assessment:
        return assess(call.name, call.arguments, self._rules, whole=call.whole, flattened=call.flattened)

    def may_have_acted(self, turn: Turn) -> bool:
        if turn not in self._may_have_acted:
            self._may_have_acted[turn] = any(tool.may_have_acted for tool in self.tools(turn))
        return self._may_have_acted[turn]

    def is_harmless(self, turn: Turn) -> bool:
        """The one way to `safe`: the turn's calls are shown to be complete, and none of them took effect."""
        return not self.may_have_acted(turn) and isinstance(self.proof(turn), Complete)

    def keep_only(self, turns: Sequence[Turn]) -> None:
        """Forget all other turns, so that a long listing does not fill memory."""
        self._tools = {turn: self._tools[turn] for turn in turns if turn in self._tools}
        self._may_have_acted = {
            turn: self._may_have_acted[turn] for turn in turns if turn in self._may_have_acted
        }
        self._proofs = {turn: self._proofs[turn] for turn in turns if turn in self._proofs}
