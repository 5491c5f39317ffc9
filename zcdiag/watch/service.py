"""The process that is left running: its start, its loop and its end."""

import json
import math
import sqlite3
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from zcdiag.effects.rules import load_rules
from zcdiag.evidence.record.watched_rows import marked_as_watched
from zcdiag.investigation.live import Live, LiveGateway, LiveInstall
from zcdiag.investigation.open_evidence import Evidence, Warn
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.watch.announcer import Announcer, event_document
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.daemon import DaemonWatch
from zcdiag.watch.keeper import Keeper
from zcdiag.watch.lifetime import Lifetime, Warnings, write_line
from zcdiag.watch.notifications import Notifier, notification
from zcdiag.watch.progress import FILE, Progress
from zcdiag.watch.receivers import Receiver
from zcdiag.watch.watcher import Watcher

_TICK = 0.2
# Waiting cures these. Any other error at the start is in the options.
_NOT_THERE_YET = (
    "error-no-install",
    "error-gateway-unreachable",
    "error-gateway-timeout",
    "error-gateway-status",
)


class Settings(NamedTuple):
    started: float
    since: float | None = None
    receivers: Sequence[Receiver] = ()
    as_json: bool = False
    notify_text: bool = False


def send_sample(receivers: Sequence[Receiver], renderer: Renderer) -> bool:
    """Whether every receiver took it."""
    message, problems = Message("watch-sample"), []
    event = renderer.json(event_document("test", time.time(), message), indent=None)
    sample = json.dumps(notification("ZeroClaw", renderer.say(message)))
    for receiver in receivers:
        problems.append(problem := receiver.send(event if receiver.takes_events else sample))
        print(
            f"{receiver.name}: {renderer.say(problem or 'watch-sent')}",
            file=sys.stderr if problem else sys.stdout,
        )
    return not any(problems)


class Watch:
    """All the parts, wired together. `tick` does whatever is due."""

    def __init__(
        self,
        live: Live,
        settings: Settings,
        renderer: Renderer,
        scope: ExitStack,
        lifetime: Lifetime,
        warn: Warn,
        write: Callable[[str], None] = write_line,
    ) -> None:
        self._live, self._warn, self._lifetime = live, warn, lifetime
        progress = _open_progress(live, warn)
        scope.callback(progress.close)
        couriers = Couriers(settings.receivers, progress, warn)
        scope.callback(couriers.stop)
        notifier = Notifier(couriers.post_notification, progress, renderer, with_text=settings.notify_text)
        scope.callback(notifier.send_due, math.inf)
        self._events = Announcer(write, progress, couriers, notifier, renderer, as_json=settings.as_json)
        self.keeper, self._daemon = Keeper(live, warn), DaemonWatch(progress, self._events)
        resumed = progress.get("reported_until")
        since = min(resumed or settings.started, math.inf if settings.since is None else settings.since)
        progress.set("reported_until", since)
        self._watcher = Watcher(
            live, progress, self._events, renderer, since=since, uninterrupted=lifetime.uninterrupted
        )
        self.is_first_start, self._changed = resumed is None, True

    def tick(self, now: float) -> None:
        for added in self.keeper.added():
            self._changed = True
            self._watcher.go_back_to(added.earliest)
            if added.missed_after:
                times = {"since": local_time(added.missed_after), "until": local_time(added.earliest)}
                self._events.other("rows-missed", now, Message("watch-rows-missed", **times))
        self._try(self._notice_changes)
        with self._lifetime.uninterrupted():
            if self._daemon.see(self._live.daemon(), now):
                self._watcher.recheck()
        if self._changed or now >= self._watcher.next_look:
            self._changed = False
            if not self._try(lambda: self._watcher.look(now)):
                self._watcher.next_look = now + 1
        self._events.notifier.send_due(now)

    def _notice_changes(self) -> None:
        self._changed |= self._live.has_changed()

    def _try(self, step: Callable[[], None]) -> bool:
        """An install can be moved away, and a gateway restarted."""
        try:
            step()
        except ZcdiagError as error:
            self._warn(error.message)
            return False
        return True


def serve(evidence: Evidence, settings: Settings, renderer: Renderer) -> None:
    """Returns when it is told to stop, or nobody reads its output any more."""
    load_rules(evidence.rules)
    warn = Warnings(renderer)
    with Lifetime() as lifetime, ExitStack() as scope:
        live, waited = _wait_for(evidence, renderer, scope, lifetime, warn)
        scope.enter_context(marked_as_watched(live.record))
        watch = Watch(live, settings, renderer, scope, lifetime, warn)
        watch.keeper.keep()
        if watch.is_first_start and not waited:
            watch.keeper.added()  # these rows are history
        watch.keeper.start()
        scope.callback(watch.keeper.stop)
        warn(Message("watch-started" if live.tracing else "watch-started-untraced", place=live.name))
        while True:
            try:
                watch.tick(time.time())
            except sqlite3.Error as error:
                raise ZcdiagError(
                    "error-file", path=str(live.record.watched.path / FILE), reason=str(error)
                ) from None
            lifetime.pause(_TICK)


def _wait_for(
    evidence: Evidence, renderer: Renderer, scope: ExitStack, lifetime: Lifetime, warn: Warn
) -> tuple[Live, bool]:
    """Also whether it is an install that was not there at first."""
    gateway, waited = LiveGateway(evidence, renderer, scope, warn) if evidence.gateway else None, False
    while True:
        try:
            live: Live = gateway or LiveInstall(evidence, renderer, scope)
            live.has_changed()
        except ZcdiagError as error:
            if error.message.key not in _NOT_THERE_YET:
                raise
            warn(Message("two-sentences", first=error.message, second=Message("watch-waiting")))
            lifetime.pause(1 if gateway else _TICK)
            waited = gateway is None
        else:
            return live, waited


def _open_progress(live: Live, warn: Warn) -> Progress:
    shelf = live.record.watched
    try:
        if live.tracing:
            shelf.make()
            return Progress(shelf.path / FILE)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or str(error)
        is_taken = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        problem = Message("watch-no-progress", path=str(shelf.path / FILE), reason=reason)
        warn(Message("watch-second-watcher") if is_taken else problem)
    return Progress(None)
