"""The verdict. The first that applies wins."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from zcdiag.causes import Cause
from zcdiag.effects.calls import assess, target_of
from zcdiag.effects.model import Assessment, Effect
from zcdiag.effects.rules import Rules
from zcdiag.evidence import Call, Status
from zcdiag.messages import Message
from zcdiag.turns.model import Gap, Outcome, Turn, short_id
from zcdiag.verdict.history import History, left_work_undone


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

WILL_RECUR = (
    *(Cause.AUTH, Cause.MODEL_NOT_FOUND, Cause.REQUEST_REJECTED, Cause.CONTEXT_OVERFLOW, Cause.OUTPUT_LIMIT),
    *(Cause.ITERATION_LIMIT, Cause.TOOL_LOOP, Cause.BUDGET, Cause.CONFIG),
)


class ToolUse(NamedTuple):
    call: Call
    target: str | None
    assessment: Assessment
    turn: Turn
    child: str | None

    @property
    def took_effect(self) -> bool:
        """It ran or may have, and is not known to be read-only."""
        return self.call.status is not Status.NOT_RUN and self.assessment.effect is not Effect.READ_ONLY


class Judgement(NamedTuple):
    verdict: Verdict
    turn: Turn | None
    attempts: Sequence[Turn] = ()  # the earlier ones that count
    tools: Sequence[ToolUse] = ()
    gaps: Sequence[Gap] = ()
    assumes: Sequence[str] = ()
    rival: Turn | None = None  # another conversation's turn that the user may mean


class Judge:
    def __init__(self, history: History, rules: Rules) -> None:
        self.history = history
        self._rules = rules
        self._tools: dict[Turn, list[ToolUse]] = {}
        self._changed: dict[Turn, bool] = {}

    def tools(self, turn: Turn) -> list[ToolUse]:
        if turn not in self._tools:
            self._tools[turn] = [
                ToolUse(
                    call,
                    target_of(call.name, call.arguments),
                    assess(
                        call.name, call.arguments, self._rules, whole=call.whole, flattened=call.flattened
                    ),
                    turn,
                    child,
                )
                for call, child in turn.calls
            ]
        return self._tools[turn]

    def verdict(self, turn: Turn, doubts: Sequence[Gap] = (), since: float | None = None) -> Verdict:
        """The verdict on a turn that is known to be the one meant. `doubts` are gaps in the sources."""
        if turn.outcome is Outcome.RUNNING or turn.retry_due:
            return Verdict.WAIT
        if turn.answered:
            return Verdict.ANSWERED
        # Newest first, so that a long run of failures is cut short by the first that settles it.
        earlier = filter(left_work_undone, self.history.since_last_answer(turn))
        if self._took_effect(turn) or any(map(self._took_effect, earlier)):
            return Verdict.UNSAFE
        attempts = self.history.earlier_attempts(turn, since)
        if any(map(self._took_effect, attempts)):
            return Verdict.UNSAFE
        if any(gap.blocks for gaps in (doubts, turn.gaps, *(one.gaps for one in attempts)) for gap in gaps):
            return Verdict.UNKNOWN
        return Verdict.FIX_FIRST if turn.cause in WILL_RECUR else Verdict.SAFE

    def judge(self, turn: Turn, doubts: Sequence[Gap], *, since: float | None, named: bool) -> Judgement:
        """The verdict with its grounds. `named` means that the user has said which conversation is meant."""
        verdict = self.verdict(turn, doubts, since)
        attempts = [] if verdict is Verdict.ANSWERED else self.history.earlier_attempts(turn, since)
        tools = [tool for one in (*attempts, turn) for tool in self.tools(one)]
        gaps = [
            *turn.gaps,
            *(_carried(gap, one) for one in attempts for gap in one.gaps if gap.blocks),
            *doubts,
        ]
        rival = None
        if verdict is Verdict.SAFE and not named:
            others = (other for other in self.history.rivals(turn) if other not in attempts)
            if rival := next(filter(self._rules_out_safe, others), None):
                verdict = Verdict.UNKNOWN
                detail = Message("gap-whose-turn", this=short_id(turn.id), other=short_id(rival.id))
                gaps.insert(0, Gap("whose-turn", detail, Message("remedy-whose-turn")))
        assumes = [assumption for one in (turn, *attempts) for assumption in one.assumes]
        if any(tool.assessment.rule for tool in tools if tool.call.status is not Status.NOT_RUN):
            assumes.append("user-rules")
        if verdict is Verdict.SAFE and any(
            self._took_effect(one) or _has_doubts(one) for one in self.history.unrecorded_twins(turn)
        ):
            assumes.append("prompt-is-new")
        if verdict not in NOTHING_HAPPENED:
            assumes = [
                one
                for one in assumes
                if one == "user-rules" or (one == "newest-turn-recorded" and turn.answered)
            ]
        return Judgement(verdict, turn, attempts, tools, gaps, list(dict.fromkeys(assumes)), rival)

    def _rules_out_safe(self, rival: Turn) -> bool:
        if rival.outcome is Outcome.RUNNING:
            return self._took_effect(rival) or _has_doubts(rival)
        return self.verdict(rival) is not Verdict.SAFE

    def _took_effect(self, turn: Turn) -> bool:
        if turn not in self._changed:
            self._changed[turn] = any(tool.took_effect for tool in self.tools(turn))
        return self._changed[turn]


def _has_doubts(turn: Turn) -> bool:
    """Whether it may have made calls that are not recorded."""
    return any(gap.blocks and gap.id != "no-ending" for gap in turn.gaps)


def _carried(gap: Gap, attempt: Turn) -> Gap:
    return gap._replace(detail=Message("gap-in-attempt", turn=short_id(attempt.id), gap=gap.detail))
