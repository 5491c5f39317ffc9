"""Reads history backwards, a window of time at a go, so that memory does not grow with the trace."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.evidence import Damage, Window
from zcdiag.readers.logfile import SMALL
from zcdiag.readers.sources import Sources
from zcdiag.turns.assemble import turns_from
from zcdiag.turns.model import Turn
from zcdiag.turns.setting import Setting

MARGIN = 5 * MINUTE
# A page also reads this far back, for the starts of its turns.
LOOK_BACK = HOUR + MARGIN

_PAGE_BYTES = 32 << 20
# After a page with fewer turns than this, the next one spans more time.
_FEW_TURNS = 1500


class Page(NamedTuple):
    window: Window
    turns: list[Turn]  # oldest first
    # Older turns that a store holds, whose trace rows were not read.
    glimpsed: list[Turn]
    damage: list[Damage]
    complete: bool = True  # false if a limit stopped it short of the time asked for

    @property
    def whole_since(self) -> float:
        """Turns from before this may have begun before the page."""
        return self.window.since + LOOK_BACK


class Pages:
    def __init__(self, sources: Sources, setting: Setting) -> None:
        self.sources, self.setting = sources, setting

    def load(self, window: Window) -> Page:
        records = self.sources.read(window)
        turns = turns_from(records, self.setting)
        if not self.has_older_rows(window):
            return Page(window, turns, [], records.damage)
        glimpsed = [turn for turn in turns if turn.moment < window.since and turn.start]
        return Page(
            window,
            [turn for turn in turns if turn.moment >= window.since or not turn.start],
            glimpsed,
            records.damage,
        )

    def has_older_rows(self, window: Window) -> bool:
        return (self.sources.trace_since or math.inf) < window.since

    def newest_first(
        self, before: float = math.inf, span: float = MARGIN
    ) -> Iterator[tuple[Page, list[Turn]]]:
        """Each page with its own turns, newest first. The page also holds the hour before them."""
        newest, listed = self.sources.latest(before), set[str]()
        while True:
            since = self._page_start(newest, span)
            if before == math.inf:
                # After the clock steps back, the last row written is not the latest.
                last_rows = filter(None, (feed.latest(before) for feed in self.sources.feeds))
                small = self.sources.trace_size <= SMALL
                since = min([since, *(time for time in last_rows if small or time > since - DAY)])
            page = self.load(Window(since - LOOK_BACK, before + MARGIN))
            # A turn that ran on into the newer page has been listed there.
            own = [
                turn
                for turn in reversed(page.turns)
                if (since <= turn.moment < before or (before == math.inf and not turn.start))
                and turn.id not in listed
            ]
            yield page, own
            older = [turn.moment for turn in page.glimpsed + page.turns if turn.moment < since and turn.start]
            newest = max(filter(None, [self.sources.latest(since), *older]), default=None)
            if newest is None:
                return
            before, listed = since, {turn.id for turn in own}
            span = span * 4 if len(own) < _FEW_TURNS else span
            del page, own

    def _page_start(self, newest: float | None, span: float) -> float:
        if newest is None:
            return -math.inf
        if self.sources.trace_size <= SMALL:
            return min(newest - span, self.sources.trace_since or newest)
        return min(
            newest,
            max(newest - span, self.sources.time_back(newest, _PAGE_BYTES) if span > MARGIN else -math.inf),
        )
