"""The process that is left running: its start, its loop and its end."""

import json
import math
import sqlite3
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from zcdiag.clock import HOUR
from zcdiag.evidence.record.watched_rows import marked_as_watched
from zcdiag.filesystem import require_regular
from zcdiag.investigation.live import Live, LiveGateway, LiveInstall
from zcdiag.investigation.open_evidence import Evidence, Warn
from zcdiag.investigation.problems import current_problems
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.watch.announcer import Announcer, event_document
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.daemon import DaemonWatch
from zcdiag.watch.keeper import Keeper
from zcdiag.watch.lifetime import Lifetime, Warnings, describe_error
from zcdiag.watch.notifications import notification
from zcdiag.watch.notifier import Notifier
from zcdiag.watch.problems import ProblemWatch
from zcdiag.watch.progress import FILE, Progress
from zcdiag.watch.receivers import Feed, NotificationKind, Receiver, StandardOutput
from zcdiag.watch.replies import Replier
from zcdiag.watch.watcher import Watcher

_TICK = 0.2
_GATEWAY_DOWN = ("error-gateway-unreachable", "error-gateway-timeout", "error-gateway-status")
# Waiting cures these. Any other error at the start is in the options.
_NOT_THERE_YET = ("error-no-install", *_GATEWAY_DOWN)
# A step that fails for less than this is not worth a notification.
_BRIEF_FAILURE = 60


class Settings(NamedTuple):
    started: float
    since: float | None = None
    receivers: Sequence[Receiver] = ()
    as_json: bool = False
    notify_text: bool = False
    reply_through: Path | None = None  # the zeroclaw binary, for `--reply`


def send_sample(receivers: Sequence[Receiver], renderer: Renderer) -> bool:
    """Send a test message to each receiver. Returns whether all of them took it."""
    message, problems = Message("watch-sample"), []
    event = renderer.json(event_document("test", time.time(), {"message": message}), indent=None)
    sample = json.dumps(
        notification(NotificationKind.INFO, "zcdiag watch", [renderer.say(message)], renderer)
    )
    for receiver in receivers:
        problems.append(problem := receiver.send(event if receiver.feed is Feed.EVENTS else sample))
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
        write: Callable[[str], None],
    ) -> None:
        self._live, self._warn, self._lifetime = live, warn, lifetime
        # What is wrong with the watch itself. Any thread may add to it.
        self._faults = SimpleQueue[Message]()
        self.progress = progress = scope.enter_context(closing(_open_progress(live, warn)))
        couriers = Couriers(
            [StandardOutput(write, as_json=settings.as_json), *settings.receivers], progress, warn
        )
        scope.callback(couriers.stop)
        self._notifier = notifier = Notifier(couriers, progress, renderer, with_text=settings.notify_text)
        scope.callback(lambda: notifier.outages.send_first_notifications(self._now))
        replier = None
        if settings.reply_through:
            replier = Replier(settings.reply_through, live.record, settings.started, self._faults.put)
            scope.callback(replier.stop)
        self._events = Announcer(progress, couriers, notifier, replier, renderer, as_json=settings.as_json)
        self.keeper, self._daemon = Keeper(live, self._faults.put), DaemonWatch(progress, self._events)
        self._problems = ProblemWatch(progress, self._events, renderer)
        resumed = progress.get("reported_until", None, float)
        since = min(resumed or settings.started, math.inf if settings.since is None else settings.since)
        progress.set("reported_until", since)
        self._watcher = Watcher(
            live,
            progress,
            self._events,
            renderer,
            since=since,
            uninterrupted=lifetime.uninterrupted,
            on_fault=self._faults.put,
        )
        self.is_first_start, self._changed, self._now = resumed is None, True, settings.started
        self._failing_since: dict[str, float] = {}

    def tick(self, now: float) -> None:
        self._now = now
        self._try(self._take_new_rows)
        self._try(self._notice_changes)
        self._try(self._check_daemon)
        if self._changed or now >= self._watcher.next_look:
            if self._changed:
                self._problems.note_change()
            self._changed = False
            if not self._try(self._watcher.look):
                self._watcher.next_look = now + 1
        if self._problems.start_check(now):
            self._try(self._check_problems)
        self._try(self._notifier.outages.send_due)
        self._try(self._report_faults)

    def _take_new_rows(self, now: float) -> None:
        for added in self.keeper.added():
            self._changed = True
            self._watcher.go_back_to(added.earliest)
            if added.missed_after:
                times = {"since": local_time(added.missed_after), "until": local_time(added.earliest)}
                self._events.other("rows-missed", now, message := Message("watch-rows-missed", **times))
                advice = Message("two-sentences", first=message, second=Message("notify-rows-missed-fix"))
                self._notifier.warn(Message("notify-title-rows-missed"), advice, now, apart=HOUR)

    def _notice_changes(self, _: float) -> None:
        self._changed |= self._live.has_changed()
        if self._live.rules.reload() and (error := self._live.rules.error):
            self._faults.put(Message("watch-rules-broken", error=error))

    def _check_daemon(self, now: float) -> None:
        with self._lifetime.uninterrupted():
            if self._daemon.see(self._live.daemon(), now):
                self._watcher.recheck()
                self._problems.note_change()

    def _check_problems(self, now: float) -> None:
        with self._live.look(now) as investigation:
            problems = current_problems(investigation, daemon_was_down=self._problems.daemon_is_down)
        with self._lifetime.uninterrupted():
            self._problems.see(problems, now)

    def _report_faults(self, now: float) -> None:
        self.progress.write_back()
        while self.progress.faults:
            self._faults.put(self.progress.faults.pop(0))
        for _ in range(self._faults.qsize()):
            self._warn(fault := self._faults.get())
            if fault.key == "watch-reply-failed":
                self._notifier.warn(Message("notify-title-reply-failed"), fault, now, apart=0)
            else:
                self._notifier.warn(Message("notify-title-watch-fault"), fault, now)

    def _try(self, step: Callable[[float], None]) -> bool:
        """Take a step, and outlive its failure. An install can be moved away, and a gateway restarted."""
        try:
            step(self._now)
        except Exception as error:
            self._warn(message := describe_error(error))
            since = self._failing_since.setdefault(step.__name__, self._now)
            # A gateway that cannot be reached is reported as a daemon that is down.
            if self._now - since >= _BRIEF_FAILURE and message.key not in _GATEWAY_DOWN:
                self._faults.put(message)
            return False
        self._failing_since.pop(step.__name__, None)
        return True


def serve(evidence: Evidence, settings: Settings, renderer: Renderer) -> None:
    """Watch until told to stop, or until nobody reads the output any more."""
    if evidence.rules:
        require_regular(evidence.rules)
    with closing(Warnings(renderer)) as warn, Lifetime() as lifetime, ExitStack() as scope:
        live, waited = _wait_for(evidence, renderer, scope, lifetime, warn)
        scope.enter_context(marked_as_watched(live.record))
        watch = Watch(live, settings, renderer, scope, lifetime, warn, lifetime.print)
        watch.keeper.keep()
        if watch.is_first_start and not waited:
            watch.keeper.added()  # these rows are history
        watch.keeper.start()
        scope.callback(watch.keeper.stop)
        warn(Message("watch-started" if live.tracing else "watch-started-untraced", place=live.name))
        while True:
            watch.tick(time.time())
            lifetime.pause(_TICK)


def _wait_for(
    evidence: Evidence, renderer: Renderer, scope: ExitStack, lifetime: Lifetime, warn: Warn
) -> tuple[Live, bool]:
    """Wait for the install or gateway. Also returns whether an install had to be waited for."""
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
    try:
        return Progress(live.record.watched.path / FILE if live.tracing else None)
    except sqlite3.Error:
        warn(Message("watch-second-watcher"))
        return Progress(None)
