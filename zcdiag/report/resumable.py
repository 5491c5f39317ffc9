"""Which turns `zcdiag resume` can finish, and what stands in its way for the others."""

from enum import StrEnum
from itertools import pairwise

from zcdiag.investigation.search import Investigation
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.goes import without_narrower_tag
from zcdiag.verdict.judge import Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.transports import Transport


class ResumeObstacle(StrEnum):
    """Each has the message `resume-obstacle-<value>`."""

    NOTHING_TO_FINISH = "nothing-to-finish"
    NOT_LOCAL = "not-local"
    NO_INSTALL = "no-install"
    MARKED_DONE = "marked-done"
    NO_RESULTS = "no-results"
    TRACING_OFF = "tracing-off"
    NO_AGENT = "no-agent"
    NO_REQUEST = "no-request"
    OTHER_WORK = "other-work"
    GO_RUNNING = "go-running"


def obstacle_in_turn(investigation: Investigation, turn: Turn, verdict: Verdict) -> ResumeObstacle | None:
    """What rules `resume` out, as far as the turn alone shows."""
    deployment = investigation.deployment
    found = {
        ResumeObstacle.NOTHING_TO_FINISH: verdict not in (Verdict.UNSAFE, Verdict.UNKNOWN),
        # Resuming any other turn would run someone else's request with the operator's tools.
        ResumeObstacle.NOT_LOCAL: turn.request.transport not in (Transport.TERMINAL, Transport.ONE_SHOT),
        ResumeObstacle.NO_INSTALL: deployment.install is None
        or deployment.install.archive is not None
        or turn.basis.records.from_gateway,
        ResumeObstacle.MARKED_DONE: investigation.marks.covers(turn),
        ResumeObstacle.NO_RESULTS: not _trace_holds_results(turn),
        # Nothing would show afterwards that the turn had been resumed, so it could be finished twice.
        ResumeObstacle.TRACING_OFF: deployment.tracing is False,
        ResumeObstacle.NO_AGENT: not (turn.request.agent or deployment.only_agent),
        ResumeObstacle.NO_REQUEST: not turn.request.prompt,
    }
    return next((obstacle for obstacle, applies in found.items() if applies), None)


def obstacle_to_resuming(investigation: Investigation, judgement: Judgement) -> ResumeObstacle | None:
    """What rules `resume` out, in the turn or in the other goes at its request."""
    if judgement.turn is None:
        return ResumeObstacle.NOTHING_TO_FINISH
    if obstacle := obstacle_in_turn(investigation, judgement.turn, judgement.verdict):
        return obstacle
    risky = {*judgement.unproved, *(tool.turn for tool in judgement.changes)}
    found = {
        ResumeObstacle.GO_RUNNING: any(
            one.conclusion.outcome is Outcome.RUNNING for one in judgement.attempts
        ),
        # The doubt is about another turn's calls, which the resumed model would not see.
        ResumeObstacle.OTHER_WORK: judgement.verdict is Verdict.UNKNOWN
        and not (risky or judgement.may_hide_calls),
        ResumeObstacle.NO_RESULTS: not all(map(_trace_holds_results, risky)),
        ResumeObstacle.NO_REQUEST: not (judgement.request or judgement.earlier_narrower),
    }
    return next((obstacle for obstacle, applies in found.items() if applies), None)


def turn_named_in(prompt: str | None) -> str | None:
    """The id of the turn that a narrower prompt finishes."""
    tag = (prompt or "").removesuffix(without_narrower_tag(prompt or ""))
    return tag.split()[2] if tag else None


def _trace_holds_results(turn: Turn) -> bool:
    """Whether the trace has the turn from its first round on. Only the last round may lack calls."""
    trace = turn.basis.draft.trace
    if trace is None or not turn.basis.is_logged_at_info:
        return False
    if not trace.rounds:
        return trace.opening.saw_start or turn.basis.draft.seen is not None
    return trace.rounds[0].number == 1 and all(
        later.number <= earlier.number + 1 and (earlier.settled or later.number <= earlier.number)
        for earlier, later in pairwise(trace.rounds)
    )
