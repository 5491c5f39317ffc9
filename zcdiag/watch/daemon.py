"""Notices the daemon going down and coming back."""

from typing import Any

from zcdiag.clock import MINUTE
from zcdiag.evidence.model import Daemon
from zcdiag.investigation.problems import Problem, ProblemId
from zcdiag.text.messages import Message
from zcdiag.text.units import local_time
from zcdiag.watch.announcer import Announcer
from zcdiag.watch.progress import Progress
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT, WHOLE_SECOND

# A daemon that crashes as it starts would otherwise cause a notification every few seconds.
_RESTARTS_APART = 10 * MINUTE
# The id and subject of the same trouble as a problem, so that the two share one notification.
_AS_A_PROBLEM = ProblemId.DAEMON_DOWN, "daemon"


class DaemonWatch:
    def __init__(self, progress: Progress, events: Announcer) -> None:
        self._progress, self._events = progress, events
        self._last: Daemon | None
        self._last, self._told_down = progress.get("daemon", (None, False), _stored_state)

    def see(self, daemon: Daemon | None, now: float) -> bool:
        """Whether the daemon has gone down or started anew. One that was never seen alive has not."""
        with self._progress.together():
            if daemon is not None and now - daemon.last_seen < STALE_HEARTBEAT:
                return self._see_alive(daemon, now)
            last = self._last
            if last is None or self._told_down or now - (daemon or last).last_seen < STALE_HEARTBEAT:
                return False
            self._down(daemon := daemon or last, now)
            message = Message("problem-daemon-down", time=local_time(daemon.last_seen))
            problem = Problem(*_AS_A_PROBLEM, daemon.last_seen, message, Message("help-daemon-down"))
            self._events.notifier.problem_began(problem)
            self._remember(last, told_down=True)
            return True

    def _see_alive(self, daemon: Daemon, now: float) -> bool:
        last, notifier = self._last, self._events.notifier
        # Setting the clock forward also moves the start time, but the uptime goes on growing.
        uptime_fell = last is not None and daemon.last_seen - daemon.started < last.last_seen - last.started
        restarted = (
            last is not None
            and daemon.started > last.started + 2 * WHOLE_SECOND
            and (uptime_fell or daemon.started >= last.last_seen - WHOLE_SECOND)
        )
        if last and restarted and not self._told_down:
            self._down(last, now)
            message = self._up("watch-daemon-restarted", daemon, now)
            if not notifier.problem_ended(*_AS_A_PROBLEM, message):
                notifier.warn(Message("notify-title-restarted"), message, now, apart=_RESTARTS_APART)
        elif self._told_down:
            notifier.problem_ended(*_AS_A_PROBLEM, self._up("watch-daemon-up", daemon, now))
        changed, self._last = last is None or restarted or self._told_down, daemon
        if changed:
            self._remember(daemon, told_down=False)
        return changed

    def _down(self, daemon: Daemon, now: float) -> None:
        message = Message("watch-daemon-down", time=local_time(daemon.last_seen))
        self._events.other("daemon-down", now, message)

    def _up(self, key: str, daemon: Daemon, now: float) -> Message:
        self._events.other("daemon-up", now, message := Message(key, time=local_time(daemon.started)))
        return message

    def _remember(self, daemon: Daemon, *, told_down: bool) -> None:
        self._told_down = told_down
        last = daemon.started, daemon.last_seen
        self._progress.set("daemon", {"last": last, "told_down": told_down})


def _stored_state(stored: Any) -> tuple[Daemon, bool]:
    started, last_seen = map(float, stored["last"])
    return Daemon(started, last_seen), bool(stored["told_down"])
