"""Finds the problems that are not turns: whatever keeps the agent from hearing or answering now."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.investigation.search import Investigation
from zcdiag.text.messages import Message
from zcdiag.text.units import local_time
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT


class ProblemId(StrEnum):
    DAEMON_DOWN = "daemon-down"


class Problem(NamedTuple):
    """A problem stays the same one while its `id` and `subject` do. The other fields can change meanwhile."""

    id: ProblemId
    subject: str  # `daemon`, a channel such as `telegram.home`, a cron job, `heartbeat` or `budget`
    since: float
    message: Message  # what is wrong, naming the subject; it holds no sender, prompt or command
    help: Message  # what to do about it


def current_problems(investigation: Investigation) -> list[Problem]:
    """The problems at `investigation.deployment.now`, gravest first. No turn is assembled, so this is cheap.

    Time alone can begin or end a problem, so ask again every 10 s or so even if no record has changed.
    """
    daemon = investigation.reader.sources.fixed.daemon
    if daemon is None or investigation.deployment.now - daemon.last_seen < STALE_HEARTBEAT:
        return []
    message = Message("problem-daemon-down", time=local_time(daemon.last_seen))
    return [Problem(ProblemId.DAEMON_DOWN, "daemon", daemon.last_seen, message, Message("help-daemon-down"))]
