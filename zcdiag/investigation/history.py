"""Reads turns out of the sources, one period at a time, so that memory does not grow with the trace."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from zcdiag.clock import DAY, MINUTE
from zcdiag.evidence.model import Damage, Origin, Window
from zcdiag.evidence.sources import Sources
from zcdiag.turns.assemble import turns_from
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.model import Turn, last_active
from zcdiag.zeroclaw.timing import LONGEST_PAUSE, QUEUEING

# Most turns are shorter than this, so a period that allows for it seldom has to be read again.
USUAL_TURN = 5 * MINUTE
# Records are read this far on both sides of a period, for the turns that cross its edges.
_OVERLAP = LONGEST_PAUSE + USUAL_TURN
# A period holds a day, or this many bytes of rows if that is less.
PERIOD_BYTES = 64 << 20


class Period(NamedTuple):
    """The turns that were last active in a window of time, each read whole, and those that have no date."""

    window: Window
    turns: list[Turn]  # oldest first
    damage: list[Damage]
    # When older turns that came into view were last active, with their conversations' keys.
    glimpsed: list[tuple[float, frozenset[str]]]


def _is_dated(turn: Turn) -> bool:
    return turn.times.start is not None or turn.times.end is not None


class TurnReader:
    def __init__(self, sources: Sources, deployment: Deployment) -> None:
        self.sources, self.deployment = sources, deployment

    def read(self, window: Window) -> Period:
        since = window.since - _OVERLAP
        while True:
            records = self.sources.read(Window(since, window.until + _OVERLAP))
            turns = turns_from(records, self.deployment)
            own = [
                one for one in turns if window.since <= last_active(one) < window.until or not _is_dated(one)
            ]
            cut = filter(None, (self._older_row_of(turn, since) for turn in own))
            if (oldest := min(cut, default=None)) is None:
                break
            since = oldest - max(_OVERLAP, window.since - since)
        glimpsed = [
            (last_active(one), one.conversation.keys)
            for one in turns
            if _is_dated(one) and last_active(one) < window.since
        ]
        return Period(window, own, [_dated(one, window, since) for one in records.damage], glimpsed)

    def _older_row_of(self, turn: Turn, since: float) -> float | None:
        """The time of a row before `since` that may be this turn's, so that more must be read."""
        first, trace = next(iter(turn.work.rounds), None), turn.basis.draft.trace
        is_near_the_edge = turn.times.start is not None and turn.times.start < since + LONGEST_PAUSE
        # A turn that waited for hours, on an approval or a slow tool, seems to begin with a call.
        begins_with_a_call = (
            turn.basis.is_logged_at_info and first is not None and first.start is None and first.calls
        )
        if is_near_the_edge:
            return since if self.sources.latest(since) else None
        trace_id = trace.writer.run_id if trace and begins_with_a_call else None
        return self.sources.last_mention(trace_id, since) if trace_id else None

    def newest_window(self) -> Window:
        """The last day of the records, with time for the newest turn to have run."""
        newest = self.sources.latest(math.inf)
        if newest is None:
            return Window()
        since = newest - DAY - USUAL_TURN
        for source in self.sources.row_sources:
            # After the clock steps back, the last row that was written is not the latest.
            last = source.latest(math.inf) or since
            if last < since and any(source.rows(Window(last + QUEUEING), [])):
                since = last - USUAL_TURN
        if self.sources.fixed.screens:
            # A screen has no dates, and may show any turn that is left in the trace.
            since = min(since, self.sources.trace_since or since)
        return Window(self.within_size(since, newest))

    def within_size(self, since: float, until: float) -> float:
        """`since`, or a later time if the rows from then on would be too many for one period."""
        if self.sources.trace_size <= PERIOD_BYTES:
            return since
        return max(since, min(self.sources.time_back(until, PERIOD_BYTES), until - USUAL_TURN))


def _dated(damage: Damage, window: Window, read_since: float) -> Damage:
    """Date a torn row by the edge of what was read, if no neighbouring row was there to date it."""
    if damage.time is not None or damage.place.offset is None:
        return damage
    edge = window.until + _OVERLAP if damage.origin is Origin.LEDGER else read_since
    return damage._replace(time=edge) if math.isfinite(edge) else damage


def turns_in(periods: Iterable[Period]) -> list[Turn]:
    """Each turn once, oldest first. A turn that is in several periods is taken from the first of them."""
    turns: list[Turn] = []
    for period in periods:
        known = {turn.id for turn in turns}
        turns += (turn for turn in period.turns if turn.id not in known)
    return sorted(turns, key=last_active)


class History:
    """The periods that have been read, which follow on from one another."""

    def __init__(self, reader: TurnReader, first: Window) -> None:
        self._reader = reader
        self.periods = [reader.read(first)]  # newest first

    def newest_first(self) -> Iterator[Period]:
        """Every period, back to the first record. Each is dropped once the walk is a day past it."""
        period = self.periods[0]
        while True:
            yield period
            if period is self.periods[-1] and not self._read_older(-math.inf):
                return
            period = next(one for one in self.periods if one.window.until == period.window.since)
            self.periods = [one for one in self.periods if one.window.since < period.window.until + DAY]

    def cover(self, window: Window) -> None:
        """Read whatever of this window has not been read."""
        while self.periods[-1].window.since > window.since and self._read_older(window.since):
            pass
        if (since := self.periods[0].window.until) < window.until:
            still_needed = [one for one in self.periods if one.window.until > window.since]
            self.periods = [self._reader.read(Window(since, window.until)), *still_needed]

    def holds(self, time: float) -> bool:
        return self.periods[-1].window.since <= time < self.periods[0].window.until

    def read_a_day_ahead(self, period: Period) -> None:
        """Read the day before `period` at once, since each of its turns will need some of that day."""
        if period is self.periods[-1]:
            self._read_older(-math.inf)

    def _read_older(self, floor: float) -> bool:
        """Read the period before the oldest, but not beyond `floor`. False if nothing is recorded there."""
        oldest = self.periods[-1]
        until = oldest.window.since
        times = [self._reader.sources.latest(until), *(time for time, _ in oldest.glimpsed)]
        newest = max(filter(None, times), default=None)
        if newest is None or newest < floor:
            return False
        since = self._reader.within_size(max(floor, newest - DAY - USUAL_TURN), newest)
        self.periods.append(self._reader.read(Window(since, until)))
        return True
