"""The verdict. The first that applies wins."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from zcdiag.clock import HOUR
from zcdiag.effects.calls import assess, target_of
from zcdiag.effects.model import Assessment, Effect
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Call, Status
from zcdiag.text.messages import Message
from zcdiag.turns.completeness import may_have_unrecorded_successor
from zcdiag.turns.gaps import Assumption, Gap, GapId
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn
from zcdiag.turns.proof import Complete
from zcdiag.verdict.history import History, broke
from zcdiag.verdict.repeats import CallKey, Repeated, goes_of, key_of, ran_again
from zcdiag.zeroclaw.transports import Transport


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
    assumes: Sequence[Assumption] = ()
    to_blame: Turn | None = None  # the earlier turn that alone stands against a re-send
    set_aside: Sequence[Turn] = ()  # unfinished turns that asked for something else, gravest first
    rival: Turn | None = None  # another conversation's turn that the user may mean
    repeated: Sequence[Repeated] = ()
    rerun_job: Turn | None = None  # a cron run of the last hour that repeated an effect

    @property
    def changes(self) -> list[ToolUse]:
        return [tool for tool in self.tools if tool.took_effect]


class Judge:
    def __init__(
        self, history: History, rules: Rules, tools: dict[Turn, list[ToolUse]] | None = None
    ) -> None:
        self.history = history
        self._rules = rules
        self._tools = {} if tools is None else tools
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
                for call, child in turn.work.calls
            ]
        return self._tools[turn]

    def verdict(self, turn: Turn, doubts: Sequence[Gap] = (), since: float | None = None) -> Verdict:
        """The verdict on a turn that is known to be the one meant. `doubts` are gaps in the sources."""
        if turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due:
            return Verdict.WAIT
        if turn.answered:
            return Verdict.ANSWERED
        if self._took_effect(turn):
            return Verdict.UNSAFE
        proved = self.is_harmless(turn) and not any(gap.blocks for gap in doubts)
        for attempt in self.history.carried_over(turn, since, self._risky):
            if self._took_effect(attempt):
                return Verdict.UNSAFE
            proved = proved and self.is_harmless(attempt)
        if not proved:
            return Verdict.UNKNOWN
        diagnosis = turn.conclusion.diagnosis
        return Verdict.FIX_FIRST if diagnosis and diagnosis.will_recur else Verdict.SAFE

    def judge(self, turn: Turn, doubts: Sequence[Gap], *, since: float | None, named: bool) -> Judgement:
        """The verdict with its grounds. `named` means that the user has said which conversation is meant."""
        history, verdict = self.history, self.verdict(turn, doubts, since)
        attempts = (
            [] if turn.answered else history.in_order(history.carried_over(turn, since, history.unfinished))
        )
        tools = [tool for one in (*attempts, turn) for tool in self.tools(one)]
        risky = self._gravest_first(one for one in reversed(attempts) if not self.is_harmless(one))
        carried = (_carried(gap, attempt) for attempt in risky for gap in attempt.gaps)
        gaps = [*turn.gaps, *turn.basis.minor_gaps, *carried, *doubts]
        rival = (
            next(history.rivals(turn, self._risky), None)
            if verdict in NOTHING_HAPPENED and not named
            else None
        )
        if rival:
            verdict = Verdict.UNKNOWN
            detail = Message("gap-whose-turn", this=short_id(turn.id), other=short_id(rival.id))
            gaps.insert(0, Gap(GapId.WHOSE_TURN, detail, Message("remedy-whose-turn")))
        set_aside = (
            self._gravest_first(history.set_aside(turn, self._risky)) if verdict in NOTHING_HAPPENED else []
        )
        to_blame = risky[0] if risky and self.is_harmless(turn) and verdict is not Verdict.WAIT else None
        assumes = _assumptions(verdict, [turn, *attempts], tools, set_aside)
        return Judgement(
            verdict,
            turn,
            attempts,
            tools,
            gaps,
            assumes,
            to_blame,
            set_aside,
            rival,
            self.repeated(turn),
            self._rerun_job(turn),
        )

    def repeated(self, turn: Turn) -> list[Repeated]:
        """The effects of this turn that another go at the same request also had."""
        if not (own := goes_of(turn)):
            return []
        goes = [*(calls for attempt in self._goes_before(turn, own) for calls in goes_of(attempt)), *own]
        if len(goes) == 1:
            return []
        effects = {key_of(tool.call) for tool in self.tools(turn) if tool.took_effect}
        return [again for again in ran_again(goes) if (again.name, again.target) in effects]

    def _rerun_job(self, turn: Turn) -> Turn | None:
        """`explain` passes over cron's turns, so nobody would hear of this one."""
        lately = takewhile(
            lambda one: one.times.last_active > turn.times.last_active - HOUR, reversed(self.history.turns)
        )
        jobs = (one for one in lately if one is not turn and one.request.transport is Transport.CRON)
        return next(filter(self.repeated, jobs), None)

    def _goes_before(self, turn: Turn, own: list[list[Call]]) -> list[Turn]:
        if not turn.request.prompt:
            return [one for one in self.history.since_last_answer(turn) if broke(one)]
        keys = {key_of(call) for calls in own for call in calls}
        if not (alike := [self._risky_by_call[key] for key in keys if key in self._risky_by_call]):
            return []
        carried = (one for some in alike for one in self.history.carried_over(turn, None, some))
        return [one for one in self.history.in_order(carried) if broke(one)]

    @cached_property
    def _risky_by_call(self) -> dict[CallKey, list[Turn]]:
        found: dict[CallKey, list[Turn]] = {}
        for turn in self._risky:
            for key in {key_of(one.call) for one in turn.work.calls}:
                found.setdefault(key, []).append(turn)
        return found

    @cached_property
    def _risky(self) -> list[Turn]:
        return [turn for turn in self.history.unfinished if not self.is_harmless(turn)]

    def _gravest_first(self, turns: Iterable[Turn]) -> list[Turn]:
        return sorted(turns, key=lambda turn: (not self._took_effect(turn), not turn.broken))

    def is_harmless(self, turn: Turn) -> bool:
        """The one way to `safe`: its calls are shown to be complete, and none of them took effect."""
        return isinstance(turn.basis.proof, Complete) and not self._took_effect(turn)

    def _took_effect(self, turn: Turn) -> bool:
        if turn not in self._changed:
            self._changed[turn] = any(tool.took_effect for tool in self.tools(turn))
        return self._changed[turn]


def _assumptions(
    verdict: Verdict, turns: Sequence[Turn], tools: Sequence[ToolUse], set_aside: Sequence[Turn]
) -> list[Assumption]:
    """`turns` is the turn, then its earlier attempts."""
    ran = [tool.assessment for tool in tools if tool.call.status is not Status.NOT_RUN]
    assumes = []
    if verdict in NOTHING_HAPPENED:
        assumes = [
            one
            for turn in turns
            if isinstance(turn.basis.proof, Complete)
            for one in turn.basis.proof.assumes
        ]
        assumes += [Assumption.GET_ONLY_READS] if any(call.trusts_get for call in ran) else []
        assumes += [Assumption.PROMPT_IS_NEW] if set_aside else []
    elif turns[0].answered and may_have_unrecorded_successor(
        turns[0].request.transport, is_logged=turns[0].basis.is_logged
    ):
        assumes = [Assumption.NEWEST_TURN_RECORDED]
    assumes += [Assumption.USER_RULES] if any(call.rule for call in ran) else []
    return list(dict.fromkeys(assumes))


def _carried(gap: Gap, attempt: Turn) -> Gap:
    return gap._replace(detail=Message("gap-in-attempt", turn=short_id(attempt.id), gap=gap.detail))
