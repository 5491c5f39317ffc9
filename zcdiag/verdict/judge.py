"""Gives the verdict on a turn, and the grounds for it. Of the verdicts, the first that applies wins."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from zcdiag.clock import HOUR
from zcdiag.evidence.model import Status
from zcdiag.text.messages import Message
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.completeness import may_have_unrecorded_successor, minor_gaps
from zcdiag.verdict.conversations import is_attended, may_be_one_person
from zcdiag.verdict.gaps import Assumption, Gap, GapId
from zcdiag.verdict.goes import is_narrower_prompt
from zcdiag.verdict.harmless import Assessor, ToolUse
from zcdiag.verdict.open_work import OpenWork
from zcdiag.verdict.proof import Complete, Witness
from zcdiag.verdict.repeats import Repeated, calls_by_attempt, key_of, ran_again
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


class OpenTurn(NamedTuple):
    turn: Turn
    request: str | None  # the original prompt, which for "try again" is an earlier turn's
    change: ToolUse | None = None  # its first call that took effect


class Judgement(NamedTuple):
    """A verdict with its grounds."""

    verdict: Verdict
    turn: Turn | None
    request: str | None = None  # the original prompt, which for "try again" is an earlier turn's
    earlier_narrower: str | None = None  # the narrower prompt that stands in for goes that are out of reach
    attempts: Sequence[Turn] = ()  # the other turns whose effects and gaps carry over, oldest first
    goes: frozenset[Turn] = frozenset()  # the turn, and those attempts that are known to be at its request
    tools: Sequence[ToolUse] = ()
    gaps: Sequence[Gap] = ()
    witness: Witness | None = None  # the source that shows the turn's own calls to be complete
    unproved: frozenset[Turn] = frozenset()  # the turn and the attempts that may have made unrecorded calls
    assumes: Sequence[Assumption] = ()
    to_blame: Turn | None = None  # the attempt that alone stands against a re-send
    answered_by: Turn | None = None  # the later go that was answered
    open_work: Sequence[OpenTurn] = ()  # the person's other open turns, gravest first
    others_have_open_work: bool = False  # if so, `zcdiag done --all` would mark other people's turns too
    conversation_went_on: bool = False  # a later turn follows this one
    set_aside: Sequence[Turn] = ()  # the turns that would count, had they not been marked done
    rival: Turn | None = None  # another conversation's turn that the user may mean
    repeated: Sequence[Repeated] = ()
    rerun_job: Turn | None = None  # a cron run of the last hour that repeated an effect
    recent_failure: Turn | None = None  # for an answered turn, one of the last hour that was not

    @property
    def changes(self) -> list[ToolUse]:
        return [tool for tool in self.tools if tool.took_effect]

    @property
    def may_hide_calls(self) -> bool:
        """Whether a gap leaves room for calls of this request that `tools` lacks."""
        return any(gap.blocks and gap.id not in (GapId.OPEN_WORK, GapId.WHOSE_TURN) for gap in self.gaps)

    @property
    def only_doubts_open_work(self) -> bool:
        """Whether the verdict would be `safe` or `fix-first`, but for the person's other open work."""
        blocking = {gap.id for gap in self.gaps if gap.blocks}
        return self.verdict is Verdict.UNKNOWN and blocking == {GapId.OPEN_WORK}


class Judge:
    """Judges turns from a list, which must be in order and include the day around each judged turn."""

    def __init__(
        self, turns: Sequence[Turn], assessor: Assessor, is_done: Callable[[Turn], bool] = lambda _: False
    ) -> None:
        self.turns, self.assessor, self._is_done = turns, assessor, is_done
        self.rule = OpenWork(turns, assessor.is_harmless)

    def verdict(self, turn: Turn, doubts: Iterable[Gap] = (), since: float | None = None) -> Verdict:
        """The verdict on a turn that is known to be the one meant. `doubts` are gaps in the sources."""
        took_effect, is_harmless = self.assessor.took_effect, self.assessor.is_harmless
        if turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due:
            return Verdict.WAIT
        if turn.answered or self.rule.answered_later_by(turn):
            return Verdict.ANSWERED
        proved = True
        for one in chain([turn], self._not_done(self.rule.carried_over(turn, since))):
            if took_effect(one):
                return Verdict.UNSAFE
            proved = proved and is_harmless(one)
        if not proved or any(self._not_done(self.rule.of_the_same_person(turn))):
            return Verdict.UNKNOWN
        if any(gap.blocks for gap in doubts):
            return Verdict.UNKNOWN
        diagnosis = turn.conclusion.diagnosis
        return Verdict.FIX_FIRST if diagnosis and diagnosis.will_recur else Verdict.SAFE

    def judge(self, turn: Turn, doubts: Sequence[Gap], *, since: float | None, named: bool) -> Judgement:
        """The verdict with its grounds. `named` means that it is known which conversation is meant."""
        rule, verdict = self.rule, self.verdict(turn, doubts, since)
        carried = set() if verdict is Verdict.ANSWERED else set(rule.carried_over(turn, since))
        others = [one for one in rule.of_the_same_person(turn) if one not in carried]
        attempts = set(self._not_done(carried))
        if verdict is Verdict.UNSAFE:
            # The turns that this one goes on with may be closed, but their calls must not be asked for again.
            attempts.update(rule.goes.continued_by(turn))
        risky = self._gravest_first(
            one
            for one in reversed(rule.in_order(self._not_done(carried)))
            if not self.assessor.is_harmless(one)
        )
        first = rule.goes.first_asked(turn)
        goes = {*rule.goes.at_the_request_of(turn), *rule.goes.pasted_with(first)}
        judgement = Judgement(
            verdict,
            turn,
            request=None if is_narrower_prompt(first) else rule.goes.wording(turn),
            earlier_narrower=first.request.prompt if is_narrower_prompt(first) else None,
            attempts=rule.in_order(attempts),
            goes=frozenset(goes & {turn, *attempts}),
            tools=[tool for one in rule.in_order([turn, *attempts]) for tool in self.assessor.tools(one)],
            gaps=[*self.assessor.gaps(turn), *minor_gaps(turn), *self._gaps_of(risky), *doubts],
            witness=proof.witness if isinstance(proof := self.assessor.proof(turn), Complete) else None,
            unproved=frozenset(one for one in (turn, *risky) if self.assessor.gaps(one)),
            to_blame=risky[0] if risky and self.assessor.is_harmless(turn) else None,
            answered_by=None if turn.answered else rule.answered_later_by(turn),
            open_work=[self._described(one) for one in self._gravest_first(self._not_done(others))],
            others_have_open_work=not all(
                may_be_one_person(one, turn) for one in self._not_done(rule.open_turns)
            ),
            conversation_went_on=rule.conversations.has_next(turn),
            set_aside=[
                one
                for one in rule.in_order([*carried, *others])
                if self._is_done(one) and not self.assessor.is_harmless(one)
            ],
            repeated=self.repeated(turn),
            rerun_job=self._rerun_job(turn),
            recent_failure=self._recent_failure(turn) if turn.answered else None,
        )
        judgement = _with_open_work_gap(judgement)
        if not named and (verdict in NOTHING_HAPPENED or judgement.only_doubts_open_work):
            rivals = (one for one in self._not_done(rule.rivals(turn)) if one not in others)
            judgement = _with_rival(judgement, turn, next(rivals, None))
        return judgement._replace(assumes=_assumptions(judgement, turn, self.assessor))

    def open_turn(self, turn: Turn) -> OpenTurn | None:
        """The turn as open work, unless it is closed or was marked done."""
        return self._described(turn) if self.rule.is_open(turn) and not self._is_done(turn) else None

    def possible_later_go(self, turn: Turn) -> Turn | None:
        """A later turn that may have had effects, and whose unrecorded prompt may have said to go on."""
        later = self._not_done(self.rule.possible_later_goes(turn))
        return next((one for one in later if not self.assessor.is_harmless(one)), None)

    def repeated(self, turn: Turn) -> list[Repeated]:
        """The effects of this turn that another go at the same request also had."""
        if not (own := calls_by_attempt(turn)):
            return []
        earlier = self._not_done(self.rule.left_unfinished_before(turn))
        attempts = [*(calls for one in earlier for calls in calls_by_attempt(one)), *own]
        if len(attempts) == 1:
            return []
        effects = {key_of(tool.call) for tool in self.assessor.tools(turn) if tool.took_effect}
        return [again for again in ran_again(attempts) if (again.name, again.target) in effects]

    def _gaps_of(self, attempts: Iterable[Turn]) -> Iterator[Gap]:
        for attempt in attempts:
            for gap in self.assessor.gaps(attempt):
                yield gap._replace(
                    detail=Message("gap-in-attempt", turn=short_id(attempt.id), gap=gap.detail)
                )

    def _not_done(self, turns: Iterable[Turn]) -> Iterator[Turn]:
        return (turn for turn in turns if not self._is_done(turn))

    def _described(self, turn: Turn) -> OpenTurn:
        changes = (tool for tool in self.assessor.tools(turn) if tool.took_effect)
        return OpenTurn(turn, self.rule.goes.wording(turn), next(changes, None))

    def _gravest_first(self, turns: Iterable[Turn]) -> list[Turn]:
        return sorted(turns, key=lambda turn: (not self.assessor.took_effect(turn), not turn.broken))

    def _in_the_hour_before(self, turn: Turn) -> Iterator[Turn]:
        return (
            one for one in reversed(self.turns) if 0 <= turn.times.last_active - one.times.last_active < HOUR
        )

    def _rerun_job(self, turn: Turn) -> Turn | None:
        """A nearby cron run that repeated an effect. `explain` skips cron's turns, so it would go unseen."""
        recent = (
            one for one in reversed(self.turns) if abs(turn.times.last_active - one.times.last_active) < HOUR
        )
        jobs = (one for one in recent if one is not turn and one.request.transport is Transport.CRON)
        return next(filter(self.repeated, jobs), None)

    def _recent_failure(self, turn: Turn) -> Turn | None:
        for other in self._not_done(self._in_the_hour_before(turn)):
            failed = not other.answered and other.conclusion.outcome is not Outcome.UNKNOWN
            if failed and is_attended(other) and not self.rule.answered_later_by(other):
                return other
        return None


def _with_open_work_gap(judgement: Judgement) -> Judgement:
    if judgement.verdict is not Verdict.UNKNOWN or not judgement.open_work:
        return judgement
    gravest = short_id(judgement.open_work[0].turn.id)
    detail = Message("gap-open-work", count=len(judgement.open_work), id=gravest)
    return judgement._replace(
        gaps=[*judgement.gaps, Gap(GapId.OPEN_WORK, detail, Message("remedy-open-work"))]
    )


def _with_rival(judgement: Judgement, turn: Turn, rival: Turn | None) -> Judgement:
    if rival is None:
        return judgement
    detail = Message("gap-whose-turn", this=short_id(turn.id), other=short_id(rival.id))
    gap = Gap(GapId.WHOSE_TURN, detail, Message("remedy-whose-turn"))
    return judgement._replace(verdict=Verdict.UNKNOWN, rival=rival, gaps=[gap, *judgement.gaps])


def _assumptions(judgement: Judgement, turn: Turn, assessor: Assessor) -> list[Assumption]:
    ran = [tool.assessment for tool in judgement.tools if tool.call.status is not Status.NOT_RUN]
    assumes = []
    if judgement.verdict in NOTHING_HAPPENED or judgement.only_doubts_open_work:
        proofs = map(assessor.proof, (turn, *judgement.attempts))
        assumes = [one for proof in proofs if isinstance(proof, Complete) for one in proof.assumes]
        assumes += [Assumption.GET_ONLY_READS] if any(call.trusts_get for call in ran) else []
        assumes += [Assumption.MARKED_DONE] if judgement.set_aside else []
    elif turn.answered and may_have_unrecorded_successor(
        turn.request.transport, is_logged=turn.basis.is_logged
    ):
        assumes = [Assumption.NEWEST_TURN_RECORDED]
    assumes += [Assumption.USER_RULES] if any(call.rule for call in ran) else []
    return list(dict.fromkeys(assumes))
