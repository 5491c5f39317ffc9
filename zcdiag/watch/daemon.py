"""Notices the daemon going down and coming back."""

from zcdiag.evidence.model import Daemon
from zcdiag.text.messages import Message
from zcdiag.text.units import local_time
from zcdiag.watch.announcer import Announcer
from zcdiag.watch.progress import Progress
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT, WHOLE_SECOND


class DaemonWatch:
    def __init__(self, progress: Progress, events: Announcer) -> None:
        self._progress, self._events = progress, events
        known = progress.get("daemon")
        self._last: Daemon | None = Daemon(*known["last"]) if known else None
        self._told_down: bool = known["told_down"] if known else False

    def see(self, daemon: Daemon | None, now: float) -> bool:
        """Whether it has gone down or started anew. One that was down from the first is not news."""
        last, alive = self._last, daemon is not None and now - daemon.last_seen < STALE_HEARTBEAT
        if daemon is None or not alive:
            if last is None or self._told_down or now - (daemon or last).last_seen < STALE_HEARTBEAT:
                return False
            self._events.notifier.say(self._down(daemon or last, now))
            self._remember(last, told_down=True)
            return True
        # A clock that is set forward moves the start too, but never to after the last heartbeat alone.
        uptime_fell = last is not None and daemon.last_seen - daemon.started < last.last_seen - last.started
        restarted = (
            last is not None
            and daemon.started > last.started + 2 * WHOLE_SECOND
            and (uptime_fell or daemon.started >= last.last_seen - WHOLE_SECOND)
        )
        if last and restarted and not self._told_down:
            self._down(last, now)
            self._events.notifier.restarted(self._up("watch-daemon-restarted", daemon, now), now)
        elif self._told_down:
            self._events.notifier.say(self._up("watch-daemon-up", daemon, now))
        changed, self._last = last is None or restarted or self._told_down, daemon
        if changed:
            self._remember(daemon, told_down=False)
        return changed

    def _down(self, daemon: Daemon, now: float) -> Message:
        self._events.other(
            "daemon-down", now, message := Message("watch-daemon-down", time=local_time(daemon.last_seen))
        )
        return message

    def _up(self, key: str, daemon: Daemon, now: float) -> Message:
        self._events.other("daemon-up", now, message := Message(key, time=local_time(daemon.started)))
        return message

    def _remember(self, daemon: Daemon, *, told_down: bool) -> None:
        self._told_down = told_down
        self._progress.set("daemon", {"last": daemon, "told_down": told_down})
