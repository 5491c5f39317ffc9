"""The rows that `watch` has kept: a copy of the trace, in numbered files. See docs/architecture.md."""

import math
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.logfile import LogFile, time_in
from zcdiag.evidence.model import Window
from zcdiag.evidence.record.folder import RecordFolder, RecordSection, append_privately, make_private_folder
from zcdiag.zeroclaw.timing import QUEUEING

_NAME = re.compile(r"rows-(\d{10})(-after-gap)?\.jsonl")
# Every running watcher holds a shared lock on this empty file. The system frees it however the process ends.
_WATCH_LOCK = "watch.lock"


def watch_is_running(record: RecordFolder) -> bool | None:
    """Whether a `watch` follows this install or gateway. None where there are no locks to tell by."""
    if sys.platform == "win32":
        return None
    import fcntl

    try:
        with (record.path / _WATCH_LOCK).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        return False
    except OSError:
        return None
    return False


@contextmanager
def marked_as_watched(record: RecordFolder) -> Iterator[None]:
    """Make `watch_is_running` true inside this context, if the record's folder can be written."""
    with ExitStack() as scope:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                make_private_folder(record.path)
                append_privately(record.path / _WATCH_LOCK).close()
                fcntl.flock(scope.enter_context((record.path / _WATCH_LOCK).open("rb")), fcntl.LOCK_SH)
        yield


class Segment(NamedTuple):
    path: Path
    number: int
    after_gap: bool  # rows were missed just before its first row

    @classmethod
    def named(cls, section: RecordSection, number: int, *, after_gap: bool) -> "Segment":
        return cls(section.path / f"rows-{number:010}{'-after-gap' * after_gap}.jsonl", number, after_gap)

    def stamp_at(self, time: float) -> float | None:
        """The stamp of the rows that were copied here at `time`, or None if all were copied later.

        The file's own time dates its last row. A row may be copied long after ZeroClaw stamped it.
        """
        with suppress(FileNotFoundError), ExitStack() as scope:
            with self.path.open("rb") as file:
                first = next(filter(None, map(time_in, file)), math.inf)
            if (changed := self.path.stat().st_mtime) < time:
                return math.inf
            if first < time:
                last = LogFile(self.path, "", scope, lambda _: None).latest(math.inf) or first
                stamp = time - max(changed - last, 0)
                return stamp if first < stamp else None
        return None


def segments_in(section: RecordSection) -> list[Segment]:
    """The files of copied rows, oldest first."""
    names = ((path, _NAME.fullmatch(path.name)) for path in section.entries())
    return [Segment(path, int(name[1]), bool(name[2])) for path, name in names if name]


class WatchedTrace(NamedTuple):
    files: list[LogFile]  # oldest first
    missed: list[Window]

    @property
    def until(self) -> float:
        return self.files[-1].latest(math.inf) or -math.inf

    def followed_at(self, time: float) -> "WatchedTrace":
        """These files, with a gap from their last row to the next known row, at `time`."""
        return self._replace(missed=[*self.missed, Window(*sorted((self.until, time)))])


def open_watched_rows(section: RecordSection, open_log: Callable[[Path, str], LogFile]) -> WatchedTrace:
    kept, number = WatchedTrace([], []), 0
    for segment in segments_in(section):
        with suppress(FileNotFoundError):  # it has just been pruned
            file = open_log(segment.path, str(segment.path))
            if file.first_time is None:
                continue
            follows_gap = segment.after_gap or segment.number != number + 1
            if kept.files:
                kept = kept.followed_at(file.first_time) if follows_gap else kept
            # Read after the file, which may have been trimmed meanwhile.
            elif (pruned_until := section.pruned_until()) and not segment.after_gap:
                kept.missed.append(Window(until=min(pruned_until, file.first_time)))
            elif follows_gap:
                kept.missed.append(Window(until=file.first_time))
            kept.files.append(file)
            number = segment.number
    if kept.files:
        # A watcher may be writing a row, or have been killed in one.
        line, offset = next(kept.files[-1].lines_backwards(), (b"", 0))
        kept.files[-1].end_at(offset + len(line))
    return kept


def around(kept: WatchedTrace, trace: Sequence[LogFile]) -> WatchedTrace:
    """The kept files and the install's as one trace, with each row once. `trace` is oldest first."""
    if not kept.files:
        return WatchedTrace(list(trace), [])
    since, until = kept.files[0].first_time or 0, kept.until
    older = [file for file in trace if (file.first_time or math.inf) < since]
    if older and (older[-1] is trace[-1] or (older[-1].latest(math.inf) or 0) > until):
        # The install's own trace still has every kept row.
        return WatchedTrace(list(trace), [gap for gap in kept.missed if gap.since > -math.inf])
    if older and (rest := _before(kept.files[0], older[-1:])) is not None:
        older[-1:] = rest
    newer = [file for file in trace if (file.first_time or math.inf) >= since]
    for at, file in reversed(list(enumerate(newer))):
        may_be_kept = (file.first_time or math.inf) <= until + QUEUEING
        if may_be_kept and (rest := _before(file, kept.files)) is not None:
            return WatchedTrace([*older, *rest, *newer[at:]], kept.missed)
    resumed = next(filter(None, (file.first_time for file in newer)), None)
    return WatchedTrace(
        [*older, *kept.files, *newer], (kept.followed_at(resumed) if resumed else kept).missed
    )


def _before(later: LogFile, files: Sequence[LogFile]) -> list[LogFile] | None:
    """What `files` hold before the first row of `later`, or None if they lack that row."""
    row = next((line for line in later.whole_lines(0) if time_in(line)), None)
    for at, file in reversed(list(enumerate(files))) if row else ():
        if row and (offset := file.offset_of(row)) is not None:
            file.end_at(offset)
            return list(files[: at + bool(offset)])
    return None
