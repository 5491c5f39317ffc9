"""Looks at the newest turns whenever something has changed, and reports those that need a person."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import deepcopy

from zcdiag.clock import DAY
from zcdiag.evidence.model import Window
from zcdiag.investigation.live import Live
from zcdiag.investigation.search import Investigation
from zcdiag.report.explanation import explanation_of
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn, last_active
from zcdiag.verdict.gaps import Gap, GapId
from zcdiag.verdict.judge import NOTHING_HAPPENED, Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.verdict.open_work import REACH
from zcdiag.watch.alerts import Alert
from zcdiag.watch.announcer import Announcer
from zcdiag.watch.attention import (
    RepeatSuspects,
    awaits_delegate,
    is_going_on,
    marks_of,
    needs_a_person,
    quiet_time,
)
from zcdiag.watch.lifetime import describe_error
from zcdiag.watch.progress import Progress
from zcdiag.zeroclaw.timing import CRON_RETRY, LONGEST_SILENCE, STAMP_ROUNDING, SUMMARY_CALL

# A running turn is looked at this often, since it can die without leaving a record.
RECHECK = 10
# A turn that is over can gain rows for this long: cron's next attempt, or a reply that fails to send.
_STILL_CHANGING = 2 * CRON_RETRY
# A turn that has been silent for longer can end only by a new record or with the daemon, not by waiting.
_LONGEST_WAIT = 2 * LONGEST_SILENCE


class Watcher:
    def __init__(
        self,
        live: Live,
        progress: Progress,
        events: Announcer,
        renderer: Renderer,
        *,
        since: float,
        uninterrupted: Callable[[], AbstractContextManager[object]],
        on_fault: Callable[[Message], None],
    ) -> None:
        """Turns that were over before `since` are not reported."""
        self._live, self._progress, self._events, self._renderer = live, progress, events, renderer
        self._since, self._uninterrupted, self._on_fault = since, uninterrupted, on_fault
        # The turns that are not over, with their last activity. These count, however old they are.
        self._awaited: dict[str, float] = dict.fromkeys(progress.get("awaited", [], set), since)
        # The first look also reads the day before, whose calls a new turn may repeat.
        self._read_from, self._suspects = since - REACH, RepeatSuspects()
        # Each recent turn's state, and when it took that state. The time is None once the turn is handled.
        self._states: dict[str, tuple[object, float | None]] = {}
        self.next_look = 0.0  # when to look again, though nothing has changed

    def go_back_to(self, time: float) -> None:
        """Report turns from `time` on. New rows count whatever their date, since a clock can be wrong."""
        self._since, self._read_from = min(self._since, time), min(self._read_from, time)

    def recheck(self) -> None:
        """The daemon has stopped or started, which ends the turns that were still running."""
        self._read_from, self.next_look = min([self._read_from, *self._awaited.values()]), 0

    def look(self, now: float) -> None:
        with self._live.look(now) as investigation:
            self._catch_up(investigation, now)
            turns = investigation.reader.read(Window(self._read_from)).turns
            later, over = self._sort_out(turns, now)
            self._deal_with(investigation, turns, over)
            silent = {turn for turn in later if is_going_on(turn) and now - last_active(turn) > _LONGEST_WAIT}
            delegating = {turn for turn in turns if awaits_delegate(turn, now)}
            waiting = map(last_active, (later - silent) | delegating)
            self._move_on(investigation, later, min([now - _STILL_CHANGING, *waiting]), math.inf)

    def _catch_up(self, investigation: Investigation, now: float) -> None:
        """Deal with the turns that are long over, a period at a time."""
        reader, end = investigation.reader, now - 2 * _LONGEST_WAIT
        while self._read_from < end:
            since, until = self._read_from, end
            # Halve the window until it holds a period's worth, or is seen to hold nothing.
            while (newest := reader.sources.latest(until) or -math.inf) >= since and (
                reader.within_size(max(since, until - DAY), until) > since
            ):
                until = (since + until) / 2
            turns = reader.read(Window(since, until)).turns if newest >= since else []
            self._deal_with(investigation, turns, [turn for turn in turns if not is_going_on(turn)])
            self._move_on(investigation, set(filter(is_going_on, turns)), until, until)

    def _sort_out(self, turns: list[Turn], now: float) -> tuple[set[Turn], list[Turn]]:
        """Returns the turns that are not over yet, and those that are newly seen to be over."""
        before, self._states, self.next_look = self._states, {}, math.inf
        later, over = set(), []
        for turn in turns:
            conclusion = turn.conclusion
            state = (
                last_active(turn),
                conclusion.outcome,
                conclusion.closed,
                conclusion.delivery,
                conclusion.delegate_failed,
                is_going_on(turn),
            )
            known, since = before.get(turn.id, (None, None))
            since = since if known == state else now
            self._states[turn.id] = state, since
            if since is None:
                continue
            wait = quiet_time(turn, tracing=self._live.tracing)
            due = since + (min(wait, RECHECK) if now - last_active(turn) > SUMMARY_CALL else wait)
            if is_going_on(turn) or now < due:
                later.add(turn)
                self.next_look = min(self.next_look, now + RECHECK if is_going_on(turn) else due)
            else:
                over.append(turn)
        return later, over

    def _counts(self, turn: Turn) -> bool:
        return last_active(turn) >= self._since or turn.id in self._awaited

    def _deal_with(self, investigation: Investigation, read: list[Turn], over: list[Turn]) -> None:
        self._suspects.remember(read)
        for turn in over:
            if self._counts(turn):
                if not self._progress.was_reported(marks_of(turn)):
                    try:
                        self._report_if_needed(investigation, turn)
                    except Exception as error:  # one turn must not hold up all that follow it
                        reason = describe_error(error)
                        self._on_fault(Message("watch-cannot-judge", id=short_id(turn.id), error=reason))
                if turn.answered:
                    self._events.notifier.outages.answered(turn)
            self._awaited.pop(turn.id, None)
            if turn.id in self._states:
                self._states[turn.id] = self._states[turn.id][0], None

    def _report_if_needed(self, investigation: Investigation, turn: Turn) -> None:
        needed = needs_a_person(turn, investigation.assessor)
        if not (needed or self._suspects.may_have_repeated(turn, investigation.assessor)):
            return
        judgement = investigation.explain_again(turn)
        if self._live.rules.error:
            judgement = _never_safe(judgement, self._live.rules.error)
        explained = judgement.turn
        if explained and (needed or judgement.repeated) and not self._progress.was_reported([explained.id]):
            # The secrets that one turn's text shows are not kept, or the list would grow for ever.
            renderer = deepcopy(self._renderer)
            alert = Alert(explanation_of(judgement, investigation, renderer), explained, renderer)
            with self._uninterrupted():
                self._events.turn(alert, [*marks_of(turn), explained.id], investigation.deployment)

    def _move_on(
        self, investigation: Investigation, later: set[Turn], settled: float, read_until: float
    ) -> None:
        """Record that every turn before `settled` has been handled, except for those in `later`."""
        outside = {
            name: time
            for name, time in self._awaited.items()
            if settled - REACH < time and not self._read_from <= time < read_until
        }
        self._awaited = outside | {
            turn.id: last_active(turn) for turn in later if self._counts(turn) or is_going_on(turn)
        }
        self._read_from = max(self._read_from, settled)
        self._since = max(self._since, settled)
        newest = investigation.reader.sources.latest(math.inf)
        with self._progress.together():
            if newest:
                # Not past the last record seen: the next ones may be dated by a clock that lags.
                self._progress.set("reported_until", min(self._since, newest + STAMP_ROUNDING))
            self._progress.set("awaited", sorted(self._awaited))


def _never_safe(judgement: Judgement, rules_error: Message) -> Judgement:
    """While the rules file cannot be read, it may hold a rule by which this turn had an effect."""
    verdict = Verdict.UNKNOWN if judgement.verdict in NOTHING_HAPPENED else judgement.verdict
    return judgement._replace(verdict=verdict, gaps=[*judgement.gaps, Gap(GapId.DAMAGED_SOURCE, rules_error)])
