"""Sources of trace rows, and their merger into one stream."""

import heapq
import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from zcdiag.config import defaults
from zcdiag.config.load import Config
from zcdiag.evidence import Damage, Window
from zcdiag.install import Install
from zcdiag.readers.logfile import SMALL, LogFile
from zcdiag.readers.trace.rows import Row
from zcdiag.readers.trace.scan import rows_in

# One event is stamped separately for the trace and for stderr.
_SAME_EVENT = 0.05


class Feed(Protocol):
    @property
    def first_time(self) -> float | None: ...

    @property
    def size(self) -> int: ...

    def rows(self, window: Window, damage: list[Damage]) -> Iterable[Row]: ...

    def latest(self, before: float) -> float | None: ...

    def time_back(self, before: float, length: int) -> float | None:
        """How far back about `length` bytes of rows reach, or None if there are fewer."""

    def find(self, needle: str, *, before: float = math.inf, newest: bool) -> float | None:
        """The time of the newest or oldest row that mentions `needle`."""


def trace_path(install: Install, config: Config) -> Path:
    default = "state/runtime-trace.jsonl"
    named = config.get("observability", "log_persistence_path", default=default).strip() or default
    path = install.data / named
    # An absolute path is the writer's, and means nothing in a copied or mounted install.
    moved = install.root / named.rpartition(".zeroclaw/")[2]
    return moved if ".zeroclaw/" in named and moved.exists() else path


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


class FileFeed:
    """A trace file with its archives."""

    def __init__(self, files: Sequence[LogFile]) -> None:
        self._files = sorted(files, key=lambda file: file.first_time or math.inf)
        self.first_time = self._files[0].first_time if files else None
        self.size = sum(file.stat.st_size for file in files)

    def _within(self, window: Window) -> list[LogFile]:
        ends = [*(file.first_time or math.inf for file in self._files[1:]), math.inf]
        return [
            file
            for file, end in zip(self._files, ends, strict=False)
            if end >= window.since and (file.first_time or -math.inf) < window.until
        ]

    def rows(self, window: Window, damage: list[Damage]) -> Iterator[Row]:
        for file in self._within(window):
            yield from rows_in(file, window, damage)
            damage += file.damage

    def latest(self, before: float) -> float | None:
        files = reversed(self._within(Window(until=before)))
        return next(filter(None, (file.latest(before) for file in files)), None)

    def time_back(self, before: float, length: int) -> float | None:
        for file in reversed(self._within(Window(until=before))):
            if time := file.time_back(before, length):
                return time
            if (length := length - file.size) <= 0 and file is not self._files[0]:
                return file.first_time
        return None

    def find(self, needle: str, *, before: float = math.inf, newest: bool) -> float | None:
        files = self._within(Window(until=before))
        wanted = needle.encode(errors="replace")
        times = (file.find(wanted, before=before, newest=newest) for file in files[:: -1 if newest else 1])
        return next(filter(None, times), None)


class ListFeed:
    """Rows that are already in memory: pasted, or fetched from a gateway."""

    size = 0

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = sorted(rows, key=lambda row: row.time)
        self.first_time = self._rows[0].time if self._rows else None

    def rows(self, window: Window, damage: list[Damage]) -> Iterator[Row]:
        return (row for row in self._rows if window.since <= row.time < window.until)

    def latest(self, before: float) -> float | None:
        return next((row.time for row in reversed(self._rows) if row.time < before), None)

    def time_back(self, before: float, length: int) -> float | None:
        return None

    def find(self, needle: str, *, before: float = math.inf, newest: bool) -> float | None:
        for row in self._rows[:: -1 if newest else 1]:
            if row.time < before and needle in f"{row.trace_id} {row.scoped('session_key')}":
                return row.time
        return None


def merged_rows(feeds: Sequence[Feed], window: Window, damage: list[Damage]) -> Iterable[Row]:
    """All feeds' rows in time order. An event that several feeds hold comes once."""
    streams = [feed.rows(window, damage) for feed in feeds]
    return streams[0] if len(streams) == 1 else _without_repeats(streams)


def _without_repeats(streams: list[Iterable[Row]]) -> Iterator[Row]:
    def numbered(feed: int) -> Iterator[tuple[int, Row]]:
        return ((feed, row) for row in streams[feed])

    recent: deque[tuple[Row, set[int]]] = deque(maxlen=1000)
    for feed, row in heapq.merge(*map(numbered, range(len(streams))), key=lambda item: item[1].time):
        while recent and row.time - recent[0][0].time > _SAME_EVENT:
            recent.popleft()
        holders = next((held for seen, held in recent if feed not in held and _same_event(seen, row)), None)
        if holders is None:
            recent.append((row, {feed}))
            yield row
        else:
            holders.add(feed)


def _same_event(one: Row, other: Row) -> bool:
    keys = ("iteration", "tool", "arguments", "error")
    return (one.name, one.trace_id) == (other.name, other.trace_id) and all(
        one.attributes.get(key) == other.attributes.get(key) for key in keys
    )
