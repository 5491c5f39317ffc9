"""Everything that `explain` says of a turn, ready for any format."""

from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.effects.model import Effect
from zcdiag.evidence.model import Place, Status
from zcdiag.evidence.workspace import WorkspaceChanges, files_written, workspace_of
from zcdiag.investigation.problems import Problem, current_problems
from zcdiag.investigation.search import Investigation
from zcdiag.report.call_limits import limit_advice, limit_notes, may_lack_an_approver
from zcdiag.report.cause import recovery_story
from zcdiag.report.fixes import Fix, fixes_for
from zcdiag.report.loose_ends import loose_end
from zcdiag.report.next_step import Action, NextStep, next_step
from zcdiag.report.pricing import Cost, cost_of
from zcdiag.report.problem_output import step_with_problems
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Delivery, Turn
from zcdiag.verdict.gaps import Gap, GapId
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.config.profiles import Profile
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.releases import NEWEST
from zcdiag.zeroclaw.timing import LONGEST_SILENCE


class Explanation(NamedTuple):
    judgement: Judgement
    now: float
    reason: Message
    next_step: NextStep
    gaps: list[Gap]
    notes: list[Message]
    see_also: Turn | None = None
    recovery: tuple[Message, ...] = ()
    fixes: tuple[Fix, ...] = ()
    cost: Cost | None = None
    workspace: WorkspaceChanges | None = None
    profile: Profile | None = None  # the config of the model that was asked
    ran_here: bool = False
    problems: tuple[Problem, ...] = ()
    limits: tuple[Message, ...] = ()  # what to change so that the calls which could not run will run

    @property
    def undelivered(self) -> str | None:
        """The reply that never reached whoever asked."""
        turn = self.judgement.turn
        return turn.conclusion.reply or None if turn and turn.conclusion.delivery is Delivery.LOST else None

    def logged_texts(self) -> list[str]:
        """The texts that may label a secret. Once known, it is also hidden where it has no label."""
        turn = self.judgement.turn
        texts = (
            [
                turn.request.prompt,
                turn.conclusion.diagnosis.failure.text if turn.conclusion.diagnosis else None,
            ]
            if turn
            else []
        )
        others = (*self.judgement.attempts, *self.judgement.set_aside, *filter(None, [self.see_also]))
        texts += (other.request.prompt for other in others)
        texts += (text for one in self.judgement.open_work for text in (one.request, one.turn.request.prompt))
        texts += (self.judgement.request, self.undelivered)
        texts += (tool.call.error for tool in self.judgement.tools)
        texts += (problem.detail for problem in self.problems)
        texts += (str(tool.call.arguments) for tool in self.judgement.tools)
        return list(filter(None, [*texts, *(tool.target for tool in self.judgement.tools)]))

    @property
    def citations(self) -> list[tuple[str, Place]]:
        judgement = self.judgement
        citations = list(judgement.turn.citations) if judgement.turn else []
        citations += [("tools", tool.call.place) for tool in judgement.tools]
        citations += [("earlier-attempt", attempt.citations[0][1]) for attempt in judgement.attempts]
        citations += [
            ("cost", charge.place) for charge in (judgement.turn.work.charges if judgement.turn else ())
        ]
        return list(dict.fromkeys(citations))


def explanation_of(judgement: Judgement, investigation: Investigation, renderer: Renderer) -> Explanation:
    """The explanation of a judgement. `renderer` is taught the secrets in it, so that it can hide them."""
    explanation, problems = _explain(judgement, investigation), tuple(current_problems(investigation))
    step = step_with_problems(explanation.next_step, judgement.turn, problems)
    explanation = explanation._replace(problems=problems, next_step=step)
    for text in explanation.logged_texts():
        renderer.redactor.learn(text)
    return explanation


def _explain(judgement: Judgement, investigation: Investigation) -> Explanation:
    deployment = investigation.deployment
    install = deployment.install
    turn, gaps = judgement.turn, list(judgement.gaps)
    if deployment.config and deployment.config.problem:
        gaps.append(Gap(GapId.CONFIG_UNREAD, deployment.config.problem, Message("remedy-config")))
    explanation = Explanation(
        judgement, deployment.now, _reason(judgement), next_step(judgement, investigation), gaps, []
    )
    if turn is None:
        return explanation
    candidate = deployment.candidate(turn.request.agent, turn.runtime.model)
    see_also = judgement.rival or judgement.to_blame or judgement.answered_by or judgement.recent_failure
    limits = tuple(limit_advice(turn, deployment))
    if turn.answered and explanation.next_step.action is Action.NOTHING:
        if left := loose_end(judgement, turn, investigation):
            explanation = explanation._replace(reason=left.reason, next_step=left.next_step)
    elif limits and explanation.next_step.action is Action.RESEND:
        explanation = explanation._replace(next_step=NextStep(Action.RESEND, Message("next-fix-first")))
    return explanation._replace(
        limits=limits,
        profile=candidate.profile if candidate else None,
        ran_here=install is not None and not install.archive,
        notes=_notes(judgement, turn, deployment),
        see_also=see_also,
        recovery=tuple(recovery_story(turn)),
        fixes=tuple(fixes_for(turn, deployment)),
        cost=cost_of(turn, deployment),
        workspace=None if turn.answered else _workspace_changes(judgement, turn, deployment, install),
    )


def _reason(judgement: Judgement) -> Message:
    turn, verdict = judgement.turn, judgement.verdict
    if turn is None:
        return Message("reason-no-turn")
    if verdict is Verdict.WAIT:
        return Message("reason-cron-retry" if turn.conclusion.retry_due else "reason-running")
    if judgement.repeated:
        return Message(
            "reason-repeated",
            count=len(judgement.repeated),
            times=max(one.times for one in judgement.repeated),
        )
    if judgement.answered_by:
        return Message("reason-answered-later", id=short_id(judgement.answered_by.id))
    if judgement.only_doubts_open_work:
        recurs = turn.conclusion.diagnosis is not None and turn.conclusion.diagnosis.will_recur
        key = "reason-open-work-after-fix" if recurs else "reason-open-work"
        return Message(key, count=len(judgement.open_work))
    if other := judgement.to_blame:
        when = "later" if other.times.began > turn.times.last_active else "earlier"
        return Message(f"reason-only-{when}-{verdict}", id=short_id(other.id))
    if verdict is Verdict.UNSAFE:
        return _unsafe_reason(judgement, turn)
    if verdict is Verdict.UNKNOWN:
        blocking = next(gap.id for gap in judgement.gaps if gap.blocks)
        harmless = blocking in (GapId.WHOSE_TURN, GapId.NO_INSTALL)
        return Message(f"reason-{blocking}" if harmless else "reason-unknown")
    if verdict is Verdict.ANSWERED and turn.cause is Cause.DELIVERY_FAILED:
        return Message("reason-undelivered")
    if verdict is Verdict.SAFE and judgement.set_aside:
        return Message("reason-safe-by-mark")
    return Message(f"reason-{verdict}")


def _unsafe_reason(judgement: Judgement, turn: Turn) -> Message:
    changes = judgement.changes
    if all(tool.turn is not turn for tool in changes):
        return Message("reason-earlier-attempt")
    certain = sum(map(_surely_took_effect, changes))
    if certain in (0, len(changes)):
        return Message("reason-took-effect" if certain else "reason-may-have", count=len(changes))
    return Message("reason-some-took-effect", count=certain, more=len(changes) - certain)


def _surely_took_effect(tool: ToolUse) -> bool:
    succeeded = tool.call.status is Status.RAN and tool.call.error is None
    return succeeded and tool.assessment.effect is not Effect.UNKNOWN


def _notes(judgement: Judgement, turn: Turn, deployment: Deployment) -> list[Message]:
    notes = []
    denied = [tool for tool in judgement.tools if tool.call.denied]
    if denied and not turn.answered and not any(may_lack_an_approver(one.call, one.turn) for one in denied):
        notes.append(Message("note-approval"))
    notes += limit_notes(turn, deployment)
    if turn.runtime.release and turn.runtime.release.version > NEWEST.version:
        notes.append(Message("note-newer-release", version=turn.runtime.release.name, known=NEWEST.name))
    elif turn.runtime.release and turn.runtime.release.is_newer_than_recorded:
        notes.append(Message("note-unchecked-release", version=turn.runtime.release.name))
    return notes


def _workspace_changes(
    judgement: Judgement, turn: Turn, deployment: Deployment, install: Install | None
) -> WorkspaceChanges | None:
    if not (install and deployment.config and turn.request.agent and turn.times.start):
        return None
    folder = workspace_of(install, deployment.config, turn.request.agent)
    since = min(attempt.times.start or turn.times.start for attempt in (turn, *judgement.attempts))
    # File times can lag the clock by a tick, and a tool that never reported may have gone on working.
    until = turn.times.end + 0.05 if turn.times.end else turn.times.last_active + LONGEST_SILENCE
    return files_written(folder, since - 0.05, until) if folder else None
