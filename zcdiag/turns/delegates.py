"""Whether the background delegates that a turn started were seen to finish."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter

from zcdiag.evidence.model import BackgroundTask, Call, Ending, Fragment, Status
from zcdiag.turns.cut_short import may_be_cut_short
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.timing import STAMP_ROUNDING

_started = attrgetter("started")


def has_unfinished_delegate(
    draft: Draft, calls: Iterable[Call], tasks: Sequence[BackgroundTask], deployment: Deployment
) -> bool:
    """Whether background work has not been seen to finish. Such work can fail after the turn's answer."""
    delegations, ended = _background_work(calls)
    if any(_stopped_short(child, deployment) for child in ended):
        return True
    if draft.is_logged_at_info and len(ended) >= len(delegations):
        return False
    # The trace shows no ending for a delegate without tools, at WARN, or past the time that was read.
    own = _tasks_started_during(draft, tasks)
    if not all(task.completed for task in own):
        return True
    return len(own) < len(delegations)


def has_failed_delegate(
    draft: Draft, calls: Iterable[Call], tasks: Sequence[BackgroundTask], deployment: Deployment
) -> bool:
    """Whether a record shows a background delegate's failure, and not merely that it has no ending yet."""
    delegations, ended = _background_work(calls)
    if any(_stopped_short(child, deployment) for child in ended):
        return True
    return len(ended) < len(delegations) and any(task.failed for task in _tasks_started_during(draft, tasks))


def _background_work(calls: Iterable[Call]) -> tuple[list[Call], list[Fragment]]:
    """The calls that started background work, and those of their children that have ended."""
    delegations = [call for call in calls if _starts_background_work(call)]
    ended = [child for call in delegations for child in call.children or () if child.closing.ending]
    return delegations, ended


def _stopped_short(child: Fragment, deployment: Deployment) -> bool:
    candidate = deployment.candidate(child.asked.agent, None)
    return may_be_cut_short(child, candidate.profile.token_limit if candidate else None)


def _starts_background_work(call: Call) -> bool:
    if call.name != "delegate" or call.status is Status.NOT_RUN or call.failed:
        return False
    if call.whole and not call.flattened:
        return call.arguments.get("background") is True
    # The call's arguments are lost. A delegate in the foreground has ended by the time that its call returns.
    return any(child.closing.ending is not Ending.ANSWERED for child in call.children or ())


def _tasks_started_during(draft: Draft, tasks: Sequence[BackgroundTask]) -> list[BackgroundTask]:
    """The tasks that may be this turn's. A task names at most a session, so time decides the rest."""
    span = draft.parts[0].span
    since = draft.start or span.after
    until = draft.last_active if draft.end or not draft.ending else span.before
    first = bisect_left(tasks, since - STAMP_ROUNDING, key=_started)
    last = bisect_right(tasks, until + STAMP_ROUNDING, key=_started)
    # The store and the trace are known to spell a session alike only for WebSocket.
    session = draft.session if draft.session and draft.session.startswith("gw_") else None
    return [task for task in tasks[first:last] if None in (session, task.session) or task.session == session]
