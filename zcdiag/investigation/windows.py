"""Reads history backwards, a window of time at a go, so that memory does not grow with the trace."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.evidence.logfile import SMALL
from zcdiag.evidence.model import Damage, Window
from zcdiag.evidence.sources import Sources
from zcdiag.turns.assemble import turns_from
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.model import Turn

MARGIN = 5 * MINUTE
# A stretch also reads this far back, for the starts of its turns.
LOOK_BACK = HOUR + MARGIN

_STRETCH_BYTES = 32 << 20
# After a stretch with fewer turns than this, the next one spans more time.
_FEW_TURNS = 1500


class Stretch(NamedTuple):
    window: Window
    turns: list[Turn]  # oldest first
    # Older turns that a store holds, whose trace rows were not read.
    older_stored: list[Turn]
    damage: list[Damage]
    complete: bool = True  # false if a limit stopped it short of the time asked for

    @property
    def whole_since(self) -> float:
        """Turns from before this may have begun before the stretch."""
        return self.window.since + LOOK_BACK


class TurnReader:
    def __init__(self, sources: Sources, deployment: Deployment) -> None:
        self.sources, self.deployment = sources, deployment

    def load(self, window: Window) -> Stretch:
        records = self.sources.read(window)
        turns = turns_from(records, self.deployment)
        if not self.has_older_rows(window):
            return Stretch(window, turns, [], records.damage)
        older_stored = [turn for turn in turns if turn.times.last_active < window.since and turn.times.start]
        return Stretch(
            window,
            [turn for turn in turns if turn.times.last_active >= window.since or not turn.times.start],
            older_stored,
            records.damage,
        )

    def has_older_rows(self, window: Window) -> bool:
        return (self.sources.trace_since or math.inf) < window.since

    def newest_first(
        self, before: float = math.inf, span: float = MARGIN
    ) -> Iterator[tuple[Stretch, list[Turn]]]:
        """Each stretch with its own turns, newest first. The stretch also holds the hour before them."""
        newest, listed = self.sources.latest(before), set[str]()
        while True:
            since = self._stretch_start(newest, span)
            if before == math.inf:
                # After the clock steps back, the last row written is not the latest.
                last_rows = filter(
                    None, (row_source.latest(before) for row_source in self.sources.row_sources)
                )
                small = self.sources.trace_size <= SMALL
                since = min([since, *(time for time in last_rows if small or time > since - DAY)])
            stretch = self.load(Window(since - LOOK_BACK, before + MARGIN))
            # A turn that ran on into the newer stretch has been listed there.
            own = [
                turn
                for turn in reversed(stretch.turns)
                if (since <= turn.times.last_active < before or (before == math.inf and not turn.times.start))
                and turn.id not in listed
            ]
            yield stretch, own
            older = [
                turn.times.last_active
                for turn in stretch.older_stored + stretch.turns
                if turn.times.last_active < since and turn.times.start
            ]
            newest = max(filter(None, [self.sources.latest(since), *older]), default=None)
            if newest is None:
                return
            before, listed = since, {turn.id for turn in own}
            span = span * 4 if len(own) < _FEW_TURNS else span
            del stretch, own

    def _stretch_start(self, newest: float | None, span: float) -> float:
        if newest is None:
            return -math.inf
        if self.sources.trace_size <= SMALL:
            return min(newest - span, self.sources.trace_since or newest)
        return min(
            newest,
            max(
                newest - span, self.sources.time_back(newest, _STRETCH_BYTES) if span > MARGIN else -math.inf
            ),
        )
