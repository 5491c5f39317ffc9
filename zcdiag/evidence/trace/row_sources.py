"""Sources of trace rows, and their merger into one stream."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Protocol

from zcdiag.evidence.logfile import SMALL, LogFile
from zcdiag.evidence.model import Damage, Window
from zcdiag.evidence.trace.duplicate_rows import merged, without_copies
from zcdiag.evidence.trace.health_rows import health_rows_in
from zcdiag.evidence.trace.rows import Row
from zcdiag.evidence.trace.scan import rows_in
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.problem_signs import HEALTH_MESSAGES

# Only a trace that someone pieced together holds duplicate rows, and such a trace is smaller than this.
_MAY_HOLD_COPIES = 16 << 20


class RowSource(Protocol):
    @property
    def first_time(self) -> float | None: ...

    @property
    def size(self) -> int: ...

    def rows(self, window: Window, damage: list[Damage]) -> Iterable[Row]: ...

    def latest(self, before: float) -> float | None: ...

    def bytes_in(self, window: Window) -> int: ...

    def time_back(self, before: float, length: int) -> float | None:
        """How far back about `length` bytes of rows reach, or None if there are fewer."""

    def first_time_with(self, needle: str) -> float | None:
        """The time of the oldest row that holds this part of an id."""

    def last_mention(self, name: str, before: float) -> float | None:
        """The time of the newest row with this trace id, session, chat or sender."""

    def health_rows(self) -> list[Row]:
        """The newest rows that show whether ZeroClaw can hear and answer, oldest first."""


def trace_path(install: Install, config: Config) -> Path:
    default = "state/runtime-trace.jsonl"
    named = config.get("observability", "log_persistence_path", default=default).strip() or default
    path = install.data / named
    # An absolute path refers to ZeroClaw's own machine, and is wrong in a copied or mounted install.
    moved = install.root / named.rpartition(".zeroclaw/")[2]
    path = moved if ".zeroclaw/" in named and os.path.exists(moved) else path
    return install.within(path) or install.root / "not-in-the-archive" / "runtime-trace.jsonl"


def archives_of(path: Path) -> list[Path]:
    """The rotated files beside `path`, oldest first as far as their names tell."""
    stem, suffix = re.escape(path.stem), re.escape(path.suffix)
    rotated = rf"\.(?:(\d{{10}})-)?(\d{{8}}-\d{{6}})(?:\.(\d+))?{suffix}"
    pattern = re.compile(rf"{stem}(?:{rotated}|{suffix}[.-]\d+|{suffix}(?=\.gz))(?:\.gz)?")
    names = filter(None, (pattern.fullmatch(other.name) for other in path.parent.glob("*")))
    ordered = sorted(names, key=lambda name: (name[1] or "", name[2] or "", int(name[3] or 0)))
    return [path.with_name(name[0]) for name in ordered]


def is_full(trace: LogFile, config: Config) -> bool:
    """Whether a rolling trace has reached its limit. Nothing else shows that it has dropped rows."""
    rolling = config.get("observability", "log_persistence", default=defaults.TRACE_MODE) == "rolling"
    limit = config.get("observability", "log_persistence_max_entries", default=defaults.TRACE_ROWS)
    return rolling and (trace.size > SMALL or trace.read_whole().count(b"\n") >= limit)


def oldest_first(archives: Sequence[LogFile]) -> Sequence[LogFile]:
    # ZeroClaw numbers its archives in order, even if the clock has stepped back.
    numbered = all(re.search(r"\.\d{10}-", file.path.name) for file in archives)
    return archives if numbered else sorted(archives, key=lambda file: file.first_time or math.inf)


class TraceFiles:
    """A trace file and its archives, read as one trace."""

    def __init__(self, archives: Sequence[LogFile], active: Sequence[LogFile]) -> None:
        self._files = files = [*oldest_first(archives), *active]
        self.first_time = min(filter(None, (file.first_time for file in files)), default=None)
        self.size = sum(file.stat.st_size for file in files)

    def _within(self, window: Window) -> list[LogFile]:
        ends = [*(file.first_time or math.inf for file in self._files[1:]), math.inf]
        return [
            file
            for file, end in zip(self._files, ends, strict=False)
            if (start := file.first_time or -math.inf) < window.until and (end >= window.since or end < start)
        ]

    def rows(self, window: Window, damage: list[Damage]) -> Iterable[Row]:
        rows = self._rows(window, damage)
        return without_copies(rows) if self.size <= _MAY_HOLD_COPIES else rows

    def _rows(self, window: Window, damage: list[Damage]) -> Iterator[Row]:
        for file in self._within(window):
            yield from rows_in(file, window, damage)
            damage += file.damage

    def latest(self, before: float) -> float | None:
        files = reversed(self._within(Window(until=before)))
        return next(filter(None, (file.latest(before) for file in files)), None)

    def bytes_in(self, window: Window) -> int:
        return sum(file.bytes_in(window) for file in self._within(window))

    def time_back(self, before: float, length: int) -> float | None:
        for file in reversed(self._within(Window(until=before))):
            if time := file.time_back(before, length):
                return time
            if (length := length - file.size) <= 0 and file is not self._files[0]:
                return file.first_time
        return None

    def first_time_with(self, needle: str) -> float | None:
        wanted = needle.encode(errors="replace")
        return next(filter(None, (file.first_time_with(wanted) for file in self._files)), None)

    def last_mention(self, name: str, before: float) -> float | None:
        files, wanted = reversed(self._within(Window(until=before))), name.encode(errors="replace")
        return next(filter(None, (file.last_mention(wanted, before) for file in files)), None)

    def health_rows(self) -> list[Row]:
        return health_rows_in(self._files)


class RowList:
    """Rows that are already in memory: pasted, or fetched from a gateway."""

    size = 0

    def __init__(self, rows: Sequence[Row]) -> None:
        steps = [after.time < row.time for row, after in pairwise(rows) if after.time != row.time]
        newest_first = sum(steps) * 2 > len(steps)
        self._rows = without_copies(reversed(rows) if newest_first else rows)
        self.first_time = min((row.time for row in rows), default=None)

    def rows(self, window: Window, damage: list[Damage]) -> Iterator[Row]:
        return (row for row in self._rows if window.since <= row.time < window.until)

    def latest(self, before: float) -> float | None:
        return max((row.time for row in self._rows if row.time < before), default=None)

    def bytes_in(self, window: Window) -> int:
        return 0

    def time_back(self, before: float, length: int) -> float | None:
        return None

    def first_time_with(self, needle: str) -> float | None:
        return next((row.time for row in self._rows if needle in f'"{row.trace_id}'), None)

    def last_mention(self, name: str, before: float) -> float | None:
        for row in reversed(self._rows):
            names = (row.trace_id, row.scoped("session_key"), row.text("sender"), row.text("reply_target"))
            if row.time < before and name in names:
                return row.time
        return None

    def health_rows(self) -> list[Row]:
        return [row for row in self._rows if row.name.startswith(HEALTH_MESSAGES)]


def merged_rows(row_sources: Sequence[RowSource], window: Window, damage: list[Damage]) -> Iterable[Row]:
    """All rows, each source's in its own order. An event that is in several sources is given once."""
    streams = [row_source.rows(window, damage) for row_source in row_sources]
    return streams[0] if len(streams) == 1 else merged(streams)
