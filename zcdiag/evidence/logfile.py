"""Reads a stretch of time out of a JSON Lines log of any size."""

import io
import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from zcdiag.clock import parse_time
from zcdiag.evidence.model import Damage, Harm, Origin, Place, Window
from zcdiag.filesystem import require_regular
from zcdiag.scratch import scratch_folder

LONGEST_ROW = 16 << 20
LARGEST_UNPACKED = 16 << 30
# A file up to this size is read whole and at once, since ZeroClaw rewrites a rolling trace at every row.
SMALL = 1 << 20

_CHUNK = 1 << 20
GZIP = b"\x1f\x8b"
_TIMESTAMP = re.compile(rb'"@?timestamp": ?"([^"]{19,40})"')
_NAMES = (
    rb'trace_id": ?"([^"]*)"',
    rb'session_(?:key|id)": ?"([^"]*)"',
    rb'sender": ?"([^"]*)"',
    rb'target": ?"([^"]*)"',
)
_LONGEST_NAME = 1024
_SEARCHES_BEFORE_INDEX = 3

Progress = Callable[[int], None]


def time_in(line: bytes) -> float | None:
    found = _TIMESTAMP.search(line)
    return parse_time(found[1].decode("latin-1")) if found else None


class LogFile:
    """A log whose rows are in time order. Every read sees the same file, or notes that it is gone."""

    def __init__(
        self, path: Path, name: str, scope: ExitStack, progress: Progress, *, hold: bool = True
    ) -> None:
        """`hold` keeps it open, so that it can still be read once it has been replaced."""
        self.path, self.name = path, name
        self.origin = Origin.TRACE
        self._mentions_sought = 0
        self._last_bisection = math.inf, 0  # a listing asks for the same time again and again
        self._harms: dict[Harm, Damage] = {}
        self._scope, self._progress = scope, progress
        require_regular(path)
        file = path.open("rb", buffering=1 << 16)
        self.stat = os.fstat(file.fileno())
        self._stored: IO[bytes] = scope.enter_context(file)
        if self.stat.st_size <= SMALL:
            self._stored = io.BytesIO(file.read())
            file.close()
        elif not hold:
            self._stored = io.BufferedReader(Reopened(path), 1 << 16)
            file.close()
        self._packed = self._stored.read(2) == GZIP

    @property
    def damage(self) -> list[Damage]:
        return [harm._replace(origin=self.origin) for harm in self._harms.values()]

    def _note(self, harm: Harm, reason: str = "", *, hides_turns: bool = True) -> None:
        if hides_turns or harm not in self._harms:
            self._harms[harm] = Damage(harm, Place(self.name), reason, hides_turns=hides_turns)

    @cached_property
    def _file(self) -> IO[bytes]:
        if not self._packed:
            return self._stored
        path = self._scope.enter_context(scratch_folder()) / "log"
        with path.open("wb") as plain:
            for chunk in self._unpack():
                if plain.tell() > LARGEST_UNPACKED:
                    self._note(Harm.OVERSIZED)
                    break
                self._progress(plain.write(chunk))
        return io.BufferedReader(Reopened(path), 1 << 16)

    def _unpack(self) -> Iterator[bytes]:
        import gzip
        import zlib

        self._stored.seek(0)
        try:
            with gzip.open(self._stored) as packed:
                yield from iter(lambda: packed.read1(_CHUNK), b"")
        except (OSError, EOFError, zlib.error) as error:
            self._note(Harm.UNREADABLE, str(error))

    @cached_property
    def size(self) -> int:
        return self._file.seek(0, os.SEEK_END)

    def end_at(self, offset: int) -> None:
        """Leave out the rest, which another file holds."""
        self.size, self._last_bisection = offset, (math.inf, 0)

    def head(self) -> bytes:
        """The first bytes, without unpacking the rest."""
        if self._packed:
            return next(self._unpack(), b"")
        self._stored.seek(0)
        return self._stored.read(1 << 16)

    def read_whole(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    @cached_property
    def first_time(self) -> float | None:
        return time_in(self.head()) or self._time_from(0)

    def lines(self, window: Window) -> Iterator[tuple[bytes, int | None, int]]:
        """Each line that may lie in the window, with its number if known, and its offset."""
        start, end = (0, self.size) if self.size <= SMALL else self._range(window)
        number = 0 if start == 0 else None
        offset = reported = start
        file = self._file
        file.seek(start)
        readline = file.readline
        while offset < end and (line := readline(LONGEST_ROW)):
            if number is not None:
                number += 1
            yield line, number, offset
            offset += (length := len(line))
            if length == LONGEST_ROW and not line.endswith(b"\n"):
                offset = self._skip_line()
            if offset - reported > _CHUNK:
                self._progress(offset - reported)
                reported = offset
        if offset < end or self._was_replaced():
            self._note(Harm.REPLACED, hides_turns=offset < end)

    def whole_lines(self, offset: int) -> Iterator[bytes]:
        """From `offset` on, but for a last line that is still being written. An oversized one is cut."""
        size = self.size  # first, since finding the size moves the position
        self._file.seek(offset)
        while self._file.tell() < size and (line := self._file.readline(LONGEST_ROW)):
            if line.endswith(b"\n"):
                yield line
            elif len(line) == LONGEST_ROW:
                self._skip_line()
                yield line + b"\n"

    def lines_backwards(self) -> Iterator[tuple[bytes, int]]:
        """Each whole line with its offset, but for oversized ones."""
        end, reach = self.size, 1 << 15
        while end > 0:
            start = max(0, end - reach)
            self._file.seek(start)
            *lines, unfinished = self._file.read(end - start).split(b"\n")
            # Unless the file starts here, the first line may have begun earlier.
            whole = lines[bool(start) :]
            end -= len(unfinished)
            for line in reversed(whole):
                end -= len(line) + 1
                yield line + b"\n", end
            if not whole:
                end, reach = (start if reach > LONGEST_ROW else end), min(reach * 4, 2 * LONGEST_ROW)

    def latest(self, before: float) -> float | None:
        """The time of the newest row before `before`."""
        end = self.size if self.size <= SMALL else self._range(Window(until=before))[1]
        reach = 1 << 16
        while True:
            start = max(0, end - reach)
            self._file.seek(start)
            stamps = _TIMESTAMP.findall(self._file.read(end - start))
            times = (parse_time(stamp.decode("latin-1")) for stamp in reversed(stamps))
            if newest := next((time for time in times if time and time < before), None):
                return newest
            if start == 0:
                return None
            end, reach = start + 64, _CHUNK

    def bytes_in(self, window: Window) -> int:
        start, end = self._range(window)
        return end - start

    def time_back(self, before: float, length: int) -> float | None:
        """The time of the row `length` bytes ahead of `before`, if the file reaches that far back."""
        offset = self._time_offset(before) - length
        return self._time_from(offset) if offset > 0 else None

    def first_time_with(self, needle: bytes) -> float | None:
        """The time of the oldest row that holds `needle`, found without decoding any."""
        hit = self._search(needle, self.size, newest=False)
        return None if hit is None else self._time_around(hit)

    def last_mention(self, name: bytes, before: float) -> float | None:
        """The time of the newest row with this trace id, session, chat or sender.

        A listing asks this of many names that have no older row, so after a few the file is indexed.
        """
        self._mentions_sought += 1
        end, is_indexed = self._time_offset(before), self._mentions_sought > _SEARCHES_BEFORE_INDEX
        start = self._first_mentions.get(name, end) if is_indexed else 0
        hit = self._search(b'"%s"' % name, end, newest=True, start=start)
        return None if hit is None else self._time_around(hit)

    @cached_property
    def _first_mentions(self) -> dict[bytes, int]:
        """The start of the chunk in which each trace id, session, chat and sender first stands."""
        first: dict[bytes, int] = {}
        for start in range(0, self.size, _CHUNK):
            self._file.seek(start)
            chunk = self._file.read(_CHUNK + _LONGEST_NAME)
            names = {name for pattern in _NAMES for name in re.findall(pattern, chunk)}
            first |= {name: start for name in names if name not in first}
        return first

    def offset_of(self, line: bytes) -> int | None:
        return self._search(line, self.size, newest=True)

    def _search(self, needle: bytes, end: int, *, newest: bool, start: int = 0) -> int | None:
        offsets = range(start, end, _CHUNK)
        buffer = bytearray(_CHUNK + len(needle) if offsets else 0)
        for offset in reversed(offsets) if newest else offsets:
            self._file.seek(offset)
            filled = min(self._file.readinto(buffer), end - offset)  # type: ignore[attr-defined]
            self._progress(filled)
            if (hit := buffer.find(needle, 0, filled)) >= 0:
                return offset + (buffer.rfind(needle, 0, filled) if newest else hit)
        return None

    def _was_replaced(self) -> bool:
        try:
            return not os.path.samestat(self.stat, self.path.stat())
        except OSError:
            return True

    def _skip_line(self) -> int:
        while (piece := self._file.readline(_CHUNK)) and not piece.endswith(b"\n"):
            pass
        return self._file.tell()

    def line_start(self, offset: int) -> int:
        """The first line boundary at or after `offset`."""
        self._file.seek(max(0, offset - 1))
        return self._skip_line() if offset else 0

    def _time_from(self, offset: int) -> float | None:
        self.line_start(offset)
        return next(filter(None, map(time_in, iter(lambda: self._file.readline(_CHUNK), b""))), None)

    def _time_around(self, offset: int) -> float | None:
        start = max(0, offset - LONGEST_ROW)
        self._file.seek(start)
        return self._time_from(start + self._file.read(offset - start).rfind(b"\n") + 1)

    def _time_offset(self, time: float) -> int:
        """The offset of the first row at or after `time`, by bisection."""
        if math.isinf(time):
            return self.size if time > 0 else 0
        if self._last_bisection[0] == time:
            return self._last_bisection[1]
        low, high = 0, self.size
        while low < high:
            middle = (low + high) // 2
            if (self._time_from(middle) or math.inf) < time:
                low = self.line_start(middle) + 1
            else:
                high = middle
        self._last_bisection = time, self.line_start(min(low, self.size))
        return self._last_bisection[1]

    def _range(self, window: Window) -> tuple[int, int]:
        return self._time_offset(window.since), self._time_offset(window.until)


class Reopened(io.RawIOBase):
    """Once the file has been replaced or removed, it reads as ended."""

    def __init__(self, path: Path) -> None:
        self._path, self._status, self._offset = path, path.stat(), 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._offset = offset + (0, self._offset, self._status.st_size)[whence]
        return self._offset

    def readinto(self, buffer: Any) -> int:
        try:
            with self._path.open("rb", buffering=0) as file:
                file.seek(self._offset)
                count = (
                    file.readinto(buffer) if os.path.samestat(self._status, os.fstat(file.fileno())) else 0
                )
        except FileNotFoundError:
            return 0
        self._offset += count
        return count
