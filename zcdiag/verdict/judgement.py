"""Gathers the grounds for a verdict, for the report to tell. `judge.py` decides the verdict."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from zcdiag.clock import HOUR
from zcdiag.evidence.model import Status
from zcdiag.text.messages import Message
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.completeness import may_have_unrecorded_successor
from zcdiag.verdict.conversations import is_attended, may_be_one_person
from zcdiag.verdict.gap_wording import minor_gaps
from zcdiag.verdict.gaps import Assumption, Gap, GapId
from zcdiag.verdict.goes import is_narrower_prompt
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import NOTHING_HAPPENED, Judge, Verdict
from zcdiag.verdict.proof import Complete, Witness
from zcdiag.verdict.repeats import Repeated, calls_by_attempt, key_of, ran_again
from zcdiag.zeroclaw.transports import Transport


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
        return [tool for tool in self.tools if tool.may_have_acted]

    @property
    def may_hide_calls(self) -> bool:
        """Whether a gap leaves room for calls of this request that `tools` lacks."""
        return any(gap.blocks and gap.id not in (GapId.OPEN_WORK, GapId.WHOSE_TURN) for gap in self.gaps)

    @property
    def only_doubts_open_work(self) -> bool:
        """Whether the verdict would be `safe` or `fix-first`, but for the person's other open work."""
        blocking = {gap.id for gap in self.gaps if gap.blocks}
        return self.verdict is Verdict.UNKNOWN and blocking == {GapId.OPEN_WORK}


def judgement_on(
    judge: Judge, turn: Turn, doubts: Sequence[Gap], *, since: float | None, named: bool
) -> Judgement:
    """The verdict with its grounds. `named` means that it is known which conversation is meant."""
    rule, verdict = judge.open_work_rule, judge.verdict(turn, doubts, since, named=named)
    carried = set() if verdict is Verdict.ANSWERED else set(rule.carried_over(turn, since))
    others = [one for one in rule.of_the_same_person(turn) if one not in carried]
    attempts = set(judge.unmarked(carried))
    if verdict is Verdict.UNSAFE:
        # The turns that this one goes on with may be closed, but their calls must not be asked for again.
        attempts.update(rule.goes.continued_by(turn))
    newest_first = reversed(rule.in_order(judge.unmarked(carried)))
    risky = _gravest_first(judge, (one for one in newest_first if not judge.assessor.is_harmless(one)))
    first = rule.goes.first_asked(turn)
    goes = {*rule.goes.at_the_request_of(turn), *rule.goes.pasted_with(first)}
    judgement = Judgement(
        verdict,
        turn,
        request=None if is_narrower_prompt(first) else rule.goes.wording(turn),
        earlier_narrower=first.request.prompt if is_narrower_prompt(first) else None,
        attempts=rule.in_order(attempts),
        goes=frozenset(goes & {turn, *attempts}),
        tools=[tool for one in rule.in_order([turn, *attempts]) for tool in judge.assessor.tools(one)],
        gaps=[*judge.assessor.gaps(turn), *minor_gaps(turn), *_gaps_of(judge, risky), *doubts],
        witness=proof.witness if isinstance(proof := judge.assessor.proof(turn), Complete) else None,
        unproved=frozenset(one for one in (turn, *risky) if judge.assessor.gaps(one)),
        to_blame=risky[0] if risky and judge.assessor.is_harmless(turn) else None,
        answered_by=None if turn.answered else rule.answered_later_by(turn),
        open_work=[_described(judge, one) for one in _gravest_first(judge, judge.unmarked(others))],
        others_have_open_work=not all(
            may_be_one_person(one, turn) for one in judge.unmarked(rule.open_turns)
        ),
        conversation_went_on=rule.conversations.has_next(turn),
        set_aside=[
            one
            for one in rule.in_order([*carried, *others])
            if judge.is_marked_done(one) and not judge.assessor.is_harmless(one)
        ],
        repeated=repeated_effects(judge, turn),
        rerun_job=_rerun_job(judge, turn),
        recent_failure=_recent_failure(judge, turn) if turn.answered else None,
    )
    judgement = _with_open_work_gap(judgement)
    # Whose turn is meant is worth asking only if nothing but open work stands in the way of `safe`.
    in_the_way = {gap.id for gap in judgement.gaps if gap.blocks} - {GapId.OPEN_WORK}
    if verdict is Verdict.UNKNOWN and not named and not in_the_way:
        judgement = _with_rival(judgement, turn, judge.rival_of(turn))
    return judgement._replace(assumes=_assumptions(judgement, turn, judge))


def as_open_work(judge: Judge, turn: Turn) -> OpenTurn | None:
    """The turn as open work, unless it is closed or was marked done."""
    return (
        _described(judge, turn)
        if judge.open_work_rule.is_open(turn) and not judge.is_marked_done(turn)
        else None
    )


def repeated_effects(judge: Judge, turn: Turn) -> list[Repeated]:
    """The effects of this turn that another go at the same request also had."""
    if not (own := calls_by_attempt(turn)):
        return []
    earlier = judge.unmarked(judge.open_work_rule.left_unfinished_before(turn))
    attempts = [*(calls for one in earlier for calls in calls_by_attempt(one)), *own]
    if len(attempts) == 1:
        return []
    effects = {key_of(tool.call) for tool in judge.assessor.tools(turn) if tool.may_have_acted}
    return [again for again in ran_again(attempts) if (again.name, again.target) in effects]


def _gaps_of(judge: Judge, attempts: Iterable[Turn]) -> Iterator[Gap]:
    for attempt in attempts:
        for gap in judge.assessor.gaps(attempt):
            yield gap._replace(detail=Message("gap-in-attempt", turn=short_id(attempt.id), gap=gap.detail))


def _described(judge: Judge, turn: Turn) -> OpenTurn:
    changes = (tool for tool in judge.assessor.tools(turn) if tool.may_have_acted)
    return OpenTurn(turn, judge.open_work_rule.goes.wording(turn), next(changes, None))


def _gravest_first(judge: Judge, turns: Iterable[Turn]) -> list[Turn]:
    return sorted(turns, key=lambda turn: (not judge.assessor.may_have_acted(turn), not turn.broken))


def _in_the_hour_before(judge: Judge, turn: Turn) -> Iterator[Turn]:
    return (
        one for one in reversed(judge.turns) if 0 <= turn.times.last_active - one.times.last_active < HOUR
    )


def _rerun_job(judge: Judge, turn: Turn) -> Turn | None:
    """A nearby cron run that repeated an effect. `explain` skips cron's turns, so it would go unseen."""
    recent = (
        one for one in reversed(judge.turns) if abs(turn.times.last_active - one.times.last_active) < HOUR
    )
    jobs = (one for one in recent if one is not turn and one.request.transport is Transport.CRON)
    return next((job for job in jobs if repeated_effects(judge, job)), None)


def _recent_failure(judge: Judge, turn: Turn) -> Turn | None:
    for other in judge.unmarked(_in_the_hour_before(judge, turn)):
        failed = not other.answered and other.conclusion.outcome is not Outcome.UNKNOWN
        if failed and is_attended(other) and not judge.open_work_rule.answered_later_by(other):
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
    return judgement._replace(rival=rival, gaps=[gap, *judgement.gaps])


def _assumptions(judgement: Judgement, turn: Turn, judge: Judge) -> list[Assumption]:
    ran = [tool.assessment for tool in judgement.tools if tool.call.status is not Status.NOT_RUN]
    assumes = []
    if judgement.verdict in NOTHING_HAPPENED or judgement.only_doubts_open_work:
        proofs = map(judge.assessor.proof, (turn, *judgement.attempts))
        assumes = [one for proof in proofs if isinstance(proof, Complete) for one in proof.assumes]
        assumes += [Assumption.GET_ONLY_READS] if any(call.trusts_get for call in ran) else []
        assumes += [Assumption.MARKED_DONE] if judgement.set_aside else []
        if judge.open_work_rule.was_closed_without_a_call(turn):
            assumes.append(Assumption.EARLIER_TRY_FINISHED)
    elif turn.answered and may_have_unrecorded_successor(
        turn.request.transport, is_logged_at_info=turn.basis.is_logged_at_info
    ):
        assumes = [Assumption.NEWEST_TURN_RECORDED]
    assumes += [Assumption.USER_RULES] if any(call.rule for call in ran) else []
    return list(dict.fromkeys(assumes))
