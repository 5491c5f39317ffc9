"""Looks at the newest turns whenever something has changed, and reports those that need a person."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import deepcopy
from functools import cached_property

from zcdiag.commands.explain.explanation import explanation_of
from zcdiag.commands.watch.attention import is_going_on, marks_of, needs_a_person, quiet_time
from zcdiag.commands.watch.events import Announcer
from zcdiag.commands.watch.progress import Progress
from zcdiag.investigation.backlog import Backlog
from zcdiag.investigation.feed import TurnFeed, may_go_on
from zcdiag.investigation.live import Live
from zcdiag.investigation.search import Investigation
from zcdiag.investigation.selection import Selection
from zcdiag.investigation.windows import Stretch
from zcdiag.text.renderer import Renderer
from zcdiag.turns.model import Turn, last_active
from zcdiag.verdict.history import SAME_PERSON_WITHIN, History
from zcdiag.verdict.judge import Judge, Judgement
from zcdiag.zeroclaw.timing import STAMP_ROUNDING, SUMMARY_CALL

# While a turn is running, this often it is asked again whether it still can be.
RECHECK = 10


class _Look(Investigation):
    """Explains the turns in hand. On a busy install it judges them by the backlog, and rereads no day."""

    def __init__(self, opened: Investigation, feed: TurnFeed, stretch: Stretch) -> None:
        super().__init__(opened.reader, opened.rules)
        self._feed, self.stretch = feed, stretch

    @cached_property
    def _day(self) -> Stretch:
        return self._feed.with_backlog(self.stretch)

    @cached_property
    def judge(self) -> Judge:
        return Judge(History(self._day.turns), self.rules, self._feed.backlog.tools)

    def explain(self, selection: Selection) -> tuple[Judgement, History]:
        turn, backlog = (
            next(one for one in self.stretch.turns if one.id == selection.turn),
            self._feed.backlog,
        )
        if backlog.thinned_until < last_active(turn) - SAME_PERSON_WITHIN:
            # Read from further back, the turn may show an earlier first record, and so another id.
            for name in (turn.id, *turn.trace_ids):
                judgement, history = super().explain(selection._replace(turn=name))
                if judgement.turn and last_active(judgement.turn) == last_active(turn):
                    return judgement, history
        return self.explain_among(self._day, backlog, turn, selection)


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
    ) -> None:
        """Turns that were over before `since` are not reported."""
        self._live, self._progress, self._events, self._renderer = live, progress, events, renderer
        self._since, self._uninterrupted = since, uninterrupted
        self._awaited: set[str] = set(progress.get("awaited", []))  # these count, however old they are
        self._feed: TurnFeed | None = None
        # How each turn in hand last looked, and since when. None once it has been dealt with.
        self._states: dict[str, tuple[object, float | None]] = {}
        self._next_recheck = 0.0
        self.next_look = 0.0  # when to look again, though nothing has changed

    def go_back_to(self, time: float) -> None:
        """New rows count whatever their date, since a clock can be wrong."""
        self._since = min(self._since, time)
        if self._feed:
            self._feed.go_back_to(time)

    def recheck(self) -> None:
        self.next_look = self._next_recheck = 0

    def look(self, now: float) -> None:
        with self._live.look(now) as opened:
            reader = opened.reader
            feed = self._feed = self._feed or TurnFeed(
                Backlog(opened.rules), self._since - SAME_PERSON_WITHIN
            )
            for until in feed.steps(reader, now):
                look = _Look(opened, feed, feed.read(reader, until))
                later = {turn for turn in look.stretch.turns if may_go_on(turn, until) or is_going_on(turn)}
                self._deal_with(look, [turn for turn in look.stretch.turns if turn not in later], now)
                self._move_on(feed, look, later, now)
            if recheck := now >= self._next_recheck:
                self._next_recheck = now + RECHECK
            look = _Look(opened, feed, feed.read(reader, recheck=recheck))
            later, over = self._sort_out(look.stretch.turns, now)
            self._deal_with(look, over, now)
            self._move_on(feed, look, later, now)

    def _sort_out(self, turns: list[Turn], now: float) -> tuple[set[Turn], list[Turn]]:
        """Those that are not over yet, and those that have just turned out to be."""
        before, self._states, self.next_look = self._states, {}, math.inf
        later, over = set(), []
        for turn in turns:
            conclusion = turn.conclusion
            state = (
                last_active(turn),
                conclusion.outcome,
                conclusion.closed,
                conclusion.delivery,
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
                self.next_look = min(self.next_look, self._next_recheck if is_going_on(turn) else due)
            else:
                over.append(turn)
        return later, over

    def _counts(self, turn: Turn) -> bool:
        return last_active(turn) >= self._since or turn.id in self._awaited

    def _deal_with(self, look: _Look, turns: list[Turn], now: float) -> None:
        for turn in turns:
            if self._counts(turn):
                if not self._progress.was_reported(marks_of(turn)) and needs_a_person(turn, look.judge):
                    self._report(look, turn, now)
                if turn.answered:
                    self._events.notifier.answered(turn)
            if turn.id in self._states:
                self._states[turn.id] = self._states[turn.id][0], None

    def _report(self, look: _Look, turn: Turn, now: float) -> None:
        # The secrets that one turn's text shows are not kept, or the list would grow for ever.
        renderer = deepcopy(self._renderer)
        explanation = explanation_of(look, Selection(turn.id, unasked=True), renderer)
        explained = explanation.judgement.turn or turn
        if not self._progress.was_reported([explained.id]):
            with self._uninterrupted():
                self._events.turn(explanation, explained, [*marks_of(turn), explained.id], renderer, now)

    def _move_on(self, feed: TurnFeed, look: _Look, later: set[Turn], now: float) -> None:
        awaited = {turn.id for turn in later if self._counts(turn)}
        if look.stretch.window.until == math.inf:
            self._awaited = awaited | {turn.id for turn in later if is_going_on(turn)}
        else:
            self._awaited |= awaited
        feed.settle(look.stretch, later, now)
        self._since = max(self._since, feed.settled_until)
        newest = look.reader.sources.latest(math.inf)
        with self._progress.together():
            if newest:
                # Not past the last record seen: the next ones may be dated by a clock that lags.
                self._progress.set("reported_until", min(self._since, newest + STAMP_ROUNDING))
            self._progress.set("awaited", sorted(self._awaited))
