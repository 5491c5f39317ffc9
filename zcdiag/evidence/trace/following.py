"""Reads a trace on from where it stopped.

A rolling trace is rewritten at every row, so a file handle or offset cannot keep the place. The rows that
were read last are searched for instead.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.logfile import LogFile, time_in
from zcdiag.evidence.trace.row_sources import archives_of
from zcdiag.zeroclaw.timing import QUEUEING

# More than one, since a process that trims the trace can wipe out what another has just appended.
ROWS_REMEMBERED = 32
# With no place to go on from, this much of a large trace is enough.
_FIRST_READ = 16 << 20


class Position(NamedTuple):
    """The rows that were read last."""

    lines: frozenset[bytes] = frozenset()
    time: float = 0

    @classmethod
    def after(cls, lines: Iterable[bytes]) -> "Position":
        times = {line: time for line in lines if (time := time_in(line))}
        return cls(frozenset(times), max(times.values(), default=0))


class NewRows(NamedTuple):
    lines: Iterable[bytes]  # whole lines, oldest first
    missed: bool  # the position is gone, so other rows may have come before these


def rows_after(position: Position, trace: Path, scope: ExitStack) -> NewRows:
    """The rows written since `position`. Their files stay open until `scope` ends."""
    parts: list[tuple[LogFile, int]] = []
    for file in _newest_first(trace, scope):
        if not position.lines:
            return NewRows(file.whole_lines(file.line_start(max(0, file.size - _FIRST_READ))), missed=False)
        for line, offset in file.lines_backwards():
            known = line in position.lines
            # In the active file, an earlier time only means that the clock has stepped back.
            passed = file.path != trace and (time_in(line) or position.time) < position.time - QUEUEING
            if known or passed:
                return NewRows(_lines_of([(file, offset + len(line)), *parts]), missed=not known)
        parts.insert(0, (file, 0))
    return NewRows(_lines_of(parts), missed=bool(position.lines))


def _newest_first(trace: Path, scope: ExitStack) -> Iterator[LogFile]:
    active, archives = [], list[tuple[int, int, Path]]()
    with suppress(FileNotFoundError, NotADirectoryError):
        active.append(LogFile(trace, trace.name, scope, lambda _: None))
    yield from active
    for path in archives_of(trace):
        with suppress(FileNotFoundError):
            archives.append((path.stat().st_mtime_ns, len(archives), path))
    for _, _, path in sorted(archives, reverse=True):
        with suppress(FileNotFoundError):
            file = LogFile(path, path.name, scope, lambda _: None, hold=False)
            if not any(os.path.samestat(file.stat, other.stat) for other in active):
                yield file


def _lines_of(parts: list[tuple[LogFile, int]]) -> Iterator[bytes]:
    for file, offset in parts:
        yield from file.whole_lines(offset)
