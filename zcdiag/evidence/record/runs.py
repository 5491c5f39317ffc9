"""Reads what `run` recorded. Each process's trace is grouped on its own, so no other's rows get in."""

import math
import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from zcdiag.clock import DAY
from zcdiag.evidence.logfile import LogFile
from zcdiag.evidence.model import Damage, Fragment, Harm, Origin, Place, Records, Window
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.record.journal import EVENTS, TRACE, is_running, started_at
from zcdiag.evidence.record.run_accounts import ProcessTurns
from zcdiag.evidence.record.run_events import Events, SeenTurn, read_events
from zcdiag.evidence.trace.grouping import fragments_from
from zcdiag.evidence.trace.rows import Row
from zcdiag.evidence.trace.scan import rows_in
from zcdiag.zeroclaw.transports import Transport


def as_logged(time: float) -> float:
    """A time just before the stamp of a row logged at `time`. Stamps are cut to the millisecond."""
    return math.floor(time * 1000) / 1000 - 1e-4


def trace_fragments(
    run: Path, window: Window, damage: list[Damage], starts: Sequence[float] = ()
) -> list[Fragment]:
    with ExitStack() as scope:
        log = LogFile(run / TRACE, str(run / TRACE), scope, lambda _: None)
        return fragments_from(rows_in(log, window, damage), starts)


def trace_rows(run: Path, window: Window) -> Iterator[Row]:
    with ExitStack() as scope:
        yield from rows_in(LogFile(run / TRACE, str(run / TRACE), scope, lambda _: None), window, [])


class RunStore:
    def __init__(self, folder: RecordFolder) -> None:
        self._folder = folder
        self._runs = [_Run(path, start) for path in folder.runs.entries() if (start := started_at(path))]

    @property
    def names(self) -> set[str]:
        return {run.path.name for run in self._runs}

    def latest(self, before: float) -> float | None:
        newest = -math.inf
        for run in reversed(self._runs):
            if run.start < before and run.end > newest:
                newest = max(newest, run.latest(before))
        return newest if newest > -math.inf else None

    def read(self, window: Window, records: Records) -> None:
        for run in self._runs:
            if run.start < window.until and run.end >= window.since:
                try:
                    run.read(window, records)
                except OSError as error:
                    records.damage.append(_lost(Harm.UNREADABLE, run.path, run.end, error.strerror or ""))
        # Read last, since a run may have been pruned meanwhile.
        shelf = self._folder.runs
        if (until := shelf.pruned_until()) and until >= window.since - DAY:
            records.damage.append(_lost(Harm.PRUNED, shelf.path, until))
        records.damage += (
            _lost(Harm.OTHER_FORMAT, path, _changed(path / shelf.path.name, path))
            for path in self._folder.other_formats()
        )


def _lost(harm: Harm, path: Path, until: float, reason: str = "") -> Damage:
    return Damage(harm, Place(str(path)), reason, until, hides_turns=True, origin=Origin.TRANSCRIPT)


def _changed(*paths: Path) -> float:
    return max((os.path.getmtime(path) for path in paths if os.path.exists(path)), default=0)


class _Run:
    def __init__(self, path: Path, start: float) -> None:
        self.path, self.start = path, start

    @cached_property
    def end(self) -> float:
        # A file's time can lag the clock by a tick.
        return max(self.start, _changed(self.path / EVENTS, self.path / TRACE)) + 1

    def latest(self, before: float) -> float:
        try:
            times = [turn.end or turn.start for turn in read_events(self.path / EVENTS).turns]
            with ExitStack() as scope:
                logged = LogFile(self.path / TRACE, TRACE, scope, lambda _: None).latest(before)
        except OSError:
            return self.start
        return max(time for time in (self.start, logged, *times) if time and time < before)

    def read(self, window: Window, records: Records) -> None:
        # Checked before reading, because the files are complete only once the run has stopped.
        running = is_running(self.path)
        events = read_events(self.path / EVENTS)
        records.damage += (
            Damage(Harm.BAD_ROWS, place, time=self.end, hides_turns=True, origin=Origin.TRANSCRIPT)
            for place in events.torn
        )
        turns, rows = _turns_to_read(events, window)
        process = ProcessTurns(self.path, events, running=False if events.exit else running)
        starts = [as_logged(turn.start) for turn in turns]
        fragments = trace_fragments(self.path, rows, records.damage, starts)
        if events.transport is Transport.ACP:
            records.fragments += process.of_editor(fragments)
            return
        if not events.turns:
            records.fragments += process.of_unseen_lines(fragments)
            return
        logged: dict[int, Fragment] = {}
        for fragment in sorted(fragments, key=lambda one: not (one.rounds or one.closing.ending)):
            at = bisect_right(starts, fragment.opening.first_row_at or 0) - 1
            if at >= 0 and at not in logged:
                logged[at] = fragment
            else:
                records.fragments.append(process.unseen(fragment))
        records.fragments += (process.of_turn(turn, logged.get(at)) for at, turn in enumerate(turns))


def _turns_to_read(events: Events, window: Window) -> tuple[list[SeenTurn], Window]:
    """The turns in the window and those before it since the last answer, and the time of their rows."""
    turns = events.turns
    if events.transport is Transport.ACP:
        return [], window
    if not turns:
        return [], Window(until=window.until) if events.piped_input else window
    first = next((at for at, turn in enumerate(turns) if (turn.end or math.inf) >= window.since), len(turns))
    while first and (first == len(turns) or turns[first].pasted or not turns[first].seems_answered):
        first -= 1
    last = next((at for at in range(first, len(turns)) if turns[at].start >= window.until), len(turns))
    since = as_logged(turns[first].start) if first else -math.inf
    return turns[first:last], Window(since, as_logged(turns[last].start) if last < len(turns) else math.inf)
