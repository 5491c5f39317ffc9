"""Reads all the open sources of evidence together, for one window of time."""

import math
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from zcdiag.evidence.model import Damage, Fragment, Harm, Origin, Place, Records, Window
from zcdiag.evidence.stores.declaration import Store
from zcdiag.evidence.trace.grouping import fragments_from
from zcdiag.evidence.trace.row_sources import RowSource, merged_rows

# What a store raises when it is corrupt, locked, or not shaped as ZeroClaw shapes it.
_UNREADABLE = (OSError, sqlite3.Error, KeyError)


class Sources:
    def __init__(self) -> None:
        self.row_sources: list[RowSource] = []
        self.stores: dict[str, tuple[Store, Origin]] = {}
        self.fixed = Records()  # from sources that are read once and whole, such as a paste

    @property
    def trace_size(self) -> int:
        return sum(row_source.size for row_source in self.row_sources)

    @property
    def trace_since(self) -> float | None:
        return min(filter(None, (row_source.first_time for row_source in self.row_sources)), default=None)

    def latest(self, before: float) -> float | None:
        """The time of the newest record, in any source, that is earlier than `before`."""
        times = [row_source.latest(before) for row_source in self.row_sources]
        times += [
            time
            for turn in self.fixed.fragments
            if (time := turn.span.end or turn.span.start) and time < before
        ]
        for name, (store, origin) in list(self.stores.items()):
            with self.guarded(name, origin):
                times.append(store.latest(before))
        return max(filter(None, times), default=None)

    def read(self, window: Window) -> Records:
        records = copy(self.fixed)
        records.fragments, records.charges, records.acp_sessions = list(self.fixed.fragments), [], []
        records.damage, records.trace_since = [], self.trace_since
        records.screens = self.fixed.screens if window.until == math.inf else []
        for name, (store, origin) in list(self.stores.items()):
            with self.guarded(name, origin):
                store.read(window, records)
        rows = merged_rows(self.row_sources, window, records.damage) if self.row_sources else ()
        records.fragments += fragments_from(rows, _prompt_times(records.fragments))
        records.damage += self.fixed.damage
        return records

    def time_back(self, before: float, length: int) -> float:
        """The time that lies `length` bytes of trace before `before`."""
        return max(
            filter(None, (row_source.time_back(before, length) for row_source in self.row_sources)),
            default=-math.inf,
        )

    def bytes_in(self, window: Window) -> int:
        return sum(row_source.bytes_in(window) for row_source in self.row_sources)

    def first_time_with(self, needle: str) -> float | None:
        return min(
            filter(None, (source.first_time_with(needle) for source in self.row_sources)), default=None
        )

    def last_mention(self, name: str, before: float) -> float | None:
        times = (source.last_mention(name, before) for source in self.row_sources)
        return max(filter(None, times), default=None)

    @contextmanager
    def guarded(self, name: str, origin: Origin | None, *, hides_turns: bool = False) -> Iterator[None]:
        """An absent source is skipped. One that cannot be read is a gap, and the others still count."""
        try:
            yield
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _UNREADABLE as error:
            harm = Harm.NO_PERMISSION if isinstance(error, PermissionError) else Harm.UNREADABLE
            reason = getattr(error, "strerror", None) or str(error)
            self.fixed.damage.append(
                Damage(
                    harm,
                    Place(name),
                    reason,
                    hides_turns=hides_turns or origin is Origin.TRACE,
                    origin=origin,
                )
            )
            self.stores.pop(name, None)


def _prompt_times(fragments: list[Fragment]) -> list[float]:
    """When the terminal, `-m` and webhook turns began."""
    unnamed = [turn for turn in fragments if not turn.join_key and turn.origin is not Origin.SCHEDULER]
    # A transcript's time is rounded down to the second, so the memory store's is better.
    exact = {
        (turn.asked.prompt, int(turn.span.start or 0)) for turn in unnamed if turn.origin is Origin.MEMORY
    }
    return sorted(
        turn.span.start
        for turn in unnamed
        if turn.span.start
        and (turn.origin is Origin.MEMORY or (turn.asked.prompt, turn.span.start) not in exact)
    )
