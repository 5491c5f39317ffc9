"""Reads all the open sources of evidence together, for one window of time."""

import math
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy

from zcdiag.evidence.liveness import Component
from zcdiag.evidence.model import Damage, Fragment, Harm, Origin, Place, Records, Window
from zcdiag.evidence.stores.declaration import Store
from zcdiag.evidence.stores.schedules import FailingJob, RunHistory
from zcdiag.evidence.trace.duplicate_rows import merged
from zcdiag.evidence.trace.grouping import fragments_from
from zcdiag.evidence.trace.health_rows import TAIL_BYTES
from zcdiag.evidence.trace.row_sources import RowSource, merged_rows
from zcdiag.evidence.trace.rows import Row
from zcdiag.zeroclaw.transports import Transport

# What a store raises when it is corrupt, locked, or not shaped as ZeroClaw shapes it.
_UNREADABLE = (OSError, sqlite3.Error, KeyError)


class Sources:
    def __init__(self) -> None:
        self.row_sources: list[RowSource] = []
        self.stores: dict[str, tuple[Store, Origin]] = {}
        self.fixed = Records()  # from sources that are read once and whole, such as a paste
        self.components: dict[str, Component] = {}  # as the daemon last reported them
        self.pasted_health_rows: list[Row] = []  # from log lines that are not rows
        self.ask_gateway_for_failing_jobs: Callable[[], list[FailingJob] | None] = lambda: None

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

    def health_rows(self) -> list[Row]:
        """The newest rows that show whether ZeroClaw can hear and answer, oldest first."""
        streams = [rows for source in self.row_sources if (rows := source.health_rows())]
        return [*(streams[0] if len(streams) == 1 else merged(streams)), *self.pasted_health_rows]

    def health_rows_reach(self, time: float) -> bool:
        """Whether `health_rows` has all that was logged from this time on."""
        return (self.trace_since or math.inf) <= time and self.bytes_in(Window(time)) <= TAIL_BYTES

    def _run_histories(self, transport: Transport) -> list[tuple[str, RunHistory]]:
        stores = ((name, store) for name, (store, _) in self.stores.items())
        return [
            (name, one) for name, one in stores if isinstance(one, RunHistory) and one.transport is transport
        ]

    def has_cron_jobs(self) -> bool:
        for name, history in self._run_histories(Transport.CRON):
            with self.guarded(name, Origin.SCHEDULER):
                return bool(history.enabled_cron_jobs())
        return False

    def failing_jobs(self, transport: Transport) -> list[FailingJob] | None:
        """The cron jobs or heartbeat tasks that keep failing, or None if no run history can be read."""
        for name, history in self._run_histories(transport):
            with self.guarded(name, Origin.SCHEDULER):
                return history.failing_jobs()
        return self.ask_gateway_for_failing_jobs() if transport is Transport.CRON else None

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
        """Skip a source that is absent, and record one that cannot be read as damage."""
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
    # A transcript's time is rounded down to the second, so the memory store's exact time is preferred.
    exact = {
        (turn.asked.prompt, int(turn.span.start or 0)) for turn in unnamed if turn.origin is Origin.MEMORY
    }
    return sorted(
        turn.span.start
        for turn in unnamed
        if turn.span.start
        and (turn.origin is Origin.MEMORY or (turn.asked.prompt, turn.span.start) not in exact)
    )
