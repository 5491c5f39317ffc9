"""Appends a trace's new rows to the record. Copying resumes after the last rows kept, even after a kill."""

import math
import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import islice
from typing import NamedTuple

from filelock import BaseFileLock, FileLock

from zcdiag.clock import HOUR
from zcdiag.evidence.logfile import LogFile, time_in
from zcdiag.evidence.record.folder import OLDEST, RecordSection, append_privately
from zcdiag.evidence.record.watched_rows import Segment, segments_in
from zcdiag.evidence.trace.following import ROWS_REMEMBERED, NewRows, Position

SEGMENT_BYTES = 4 << 20
_LOCK_WAIT = 10
# Rows go up to an hour early, so that a file is rewritten at most once an hour.
_OLDEST_ROW = OLDEST - HOUR

ReadOn = Callable[[Position, ExitStack], NewRows]


class Added(NamedTuple):
    earliest: float = math.inf
    missed_after: float | None = None  # the time of the last row before a gap


def keep_new_rows(section: RecordSection, read_on: ReadOn) -> Added:
    """Append the rows that are not yet in the record. Several watchers may call this at once."""
    section.make()
    with _locked(section, _LOCK_WAIT), ExitStack() as scope:
        segment, position = _end_of(section, scope)
        new = read_on(position, scope)
        added, file, after_gap, waiting = Added(), None, new.missed, b""
        for line in new.lines:
            # A line with no time cannot be a position, so it is kept only with the next row.
            waiting += line
            if (stamp := time_in(line)) is None:
                continue
            if segment is None or after_gap or segment.path.stat().st_size > SEGMENT_BYTES:
                segment = Segment.named(section, segment.number + 1 if segment else 1, after_gap=after_gap)
                file, after_gap = None, False
                _prune(section)
            file = file or scope.enter_context(append_privately(segment.path))
            while waiting:
                waiting = waiting[file.write(waiting) :]
            added = Added(min(added.earliest, stamp), position.time if new.missed else None)
        return added


def drop_expired_rows(section: RecordSection, now: float) -> None:
    """Remove the rows that are too old to keep. Raises OSError if a watcher is writing just now."""
    with _locked(section, 0):
        # A kill may have left this behind.
        (draft := section.path / "rows.trimmed").unlink(missing_ok=True)
        for segment in segments_in(section):
            if (cutoff := segment.stamp_at(now - _OLDEST_ROW)) is None:
                continue
            changed = segment.path.stat().st_mtime
            lines = segment.path.read_bytes().splitlines(keepends=True)
            stamps = [time_in(line) or 0 for line in lines]
            expired = next((index for index, stamp in enumerate(stamps) if stamp >= cutoff), len(lines))
            until = max(stamps[:expired], default=0)
            if expired == len(lines):
                section.discard(segment.path, min(until, changed))
            else:
                section.mark_pruned(until)
                append_privately(draft).close()
                draft.write_bytes(b"".join(lines[expired:]))
                os.utime(draft, (changed, changed))
                os.replace(draft, segment.path)


def _locked(section: RecordSection, timeout: float) -> BaseFileLock:
    return FileLock(section.path / "rows.lock", timeout=timeout, mode=0o600)


def _end_of(section: RecordSection, scope: ExitStack) -> tuple[Segment | None, Position]:
    """The newest segment and the position after its rows. Removes a row that a kill left half-written."""
    for segment in reversed(segments_in(section)):
        file = LogFile(segment.path, "", scope, lambda _: None, hold=False)
        if last := list(islice(file.lines_backwards(), ROWS_REMEMBERED)):
            if (end := last[0][1] + len(last[0][0])) < file.size:
                os.truncate(segment.path, end)
            return segment, Position.after(line for line, _ in last)
        segment.path.unlink()
    return None, Position()


def _prune(section: RecordSection) -> None:
    # The newest segment stays, so that numbering continues and a missing number shows what was pruned.
    older = {segment.path for segment in segments_in(section)[:-1]}
    section.prune(time.time(), in_use=lambda path: path not in older)
