"""The marks by which `run` shows, inside an install, that a turn was recorded somewhere else.

A mark is an empty file, with all its data in its name. So it cannot be half-written, it tends to fit on a
full disk, and it holds no prompt or output.
"""

import os
import re
import sys
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zcdiag.clock import DAY
from zcdiag.evidence.model import (
    Asked,
    Closing,
    Damage,
    Ending,
    Fragment,
    Harm,
    JoinKey,
    Opening,
    Origin,
    Owner,
    Place,
    Process,
    Records,
    Span,
    Window,
    Writer,
)
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.transports import Transport

RUN_MARKS = "state/zcdiag"
KEPT_FOR = 30 * DAY
# Beyond this many, only the marks that can still bear on a verdict are kept.
MOST_MARKS, _BEARS_ON_VERDICTS = 2000, 2 * DAY

_VERSION = "1"
_ENDINGS = {ending.name.lower(): ending for ending in Ending}
_TRANSPORTS = {one.value: one for one in (Transport.TERMINAL, Transport.ONE_SHOT, Transport.ACP)}
_WORD = r"[\w-]{0,64}"
_NAME = re.compile(
    rf"turn-{_VERSION}\.(\d{{13}})\.(\d{{13}})?\.({'|'.join(_ENDINGS)})?\.({'|'.join(_TRANSPORTS)})"
    rf"\.({_WORD})\.({_WORD})\.({_WORD})\.mark",
    re.ASCII,
)


class Mark(NamedTuple):
    start: float
    transport: Transport
    agent: str | None
    run: str | None  # the name of the record's folder; None if the turn could not be recorded
    session: str | None = None
    end: float | None = None
    ending: Ending | None = None

    @property
    def name(self) -> str:
        start, end = (f"{int(time * 1000):013}" if time else "" for time in (self.start, self.end))
        ending = self.ending.name.lower() if self.ending else ""
        words = (self.agent, self.run, self.session)
        plain = (word if word and re.fullmatch(_WORD, word, re.ASCII) else "" for word in words)
        return ".".join([f"turn-{_VERSION}", start, end, ending, self.transport, *plain, "mark"])

    @classmethod
    def named(cls, name: str) -> "Mark | None":
        if not (found := _NAME.fullmatch(name)):
            return None
        start, end, ending, transport, agent, run, session = found.groups()
        return cls(
            _seconds(start),
            _TRANSPORTS[transport],
            agent or None,
            run or None,
            session or None,
            _seconds(end) if end else None,
            _ENDINGS.get(ending),
        )

    @property
    def last_active(self) -> float:
        return self.end or self.start


def _seconds(milliseconds: str) -> float:
    """The middle of that millisecond, so that a turn's id comes out the same as from its record."""
    return (int(milliseconds) + 0.5) / 1000


class MarkFolder:
    """Writes an install's marks. An install that takes none must still run, so errors are ignored."""

    def __init__(self, install: Install) -> None:
        self._root, self._path = install.root, install.root / RUN_MARKS

    def add(self, mark: Mark) -> None:
        with suppress(OSError):
            for folder in (self._path.parent, self._path):
                self._make_like_the_install(folder)
            (self._path / mark.name).touch(exist_ok=False)

    def replace(self, mark: Mark, newer: Mark) -> None:
        with suppress(OSError):
            (self._path / mark.name).rename(self._path / newer.name)

    def remove(self, mark: Mark) -> None:
        with suppress(OSError):
            (self._path / mark.name).unlink()

    def prune(self, now: float) -> None:
        with suppress(OSError):
            newest_first = sorted(os.listdir(self._path), reverse=True)
            for count, mark in enumerate(filter(None, map(Mark.named, newest_first))):
                if now - mark.last_active > (KEPT_FOR if count < MOST_MARKS else _BEARS_ON_VERDICTS):
                    self.remove(mark)

    def _make_like_the_install(self, folder: Path) -> None:
        """After a run under `sudo`, the install's owner must still be able to read and add marks."""
        with suppress(FileExistsError):
            folder.mkdir()
            if sys.platform != "win32" and os.geteuid() == 0:
                owner = self._root.stat()
                os.lchown(folder, owner.st_uid, owner.st_gid)


class MarkStore:
    """Reads each mark whose record cannot be seen as a turn of its own."""

    def __init__(self, install: Install, names: list[str], visible_runs: Container[str | None]) -> None:
        self._folder = install.root / RUN_MARKS
        marks = {name: Mark.named(name) for name in names if name.startswith("turn-")}
        self._marks = [mark for mark in marks.values() if mark and mark.run not in visible_runs]
        self._unreadable = [name for name, mark in marks.items() if mark is None]

    def latest(self, before: float) -> float | None:
        times = (mark.last_active for mark in self._marks)
        return max((time for time in times if time < before), default=None)

    def read(self, window: Window, records: Records) -> None:
        records.fragments += (
            _turn_of(mark)
            for mark in self._marks
            if mark.start < window.until and mark.last_active >= window.since
        )
        if self._unreadable:
            newest = max(os.lstat(self._folder / name).st_mtime for name in self._unreadable)
            records.damage.append(
                Damage(
                    Harm.OTHER_FORMAT,
                    Place(RUN_MARKS),
                    "",
                    newest,
                    hides_turns=True,
                    origin=Origin.TRANSCRIPT,
                )
            )


def _turn_of(mark: Mark) -> Fragment:
    """Shaped like a recorded turn with no rows, so that it joins the same stores and has the same id."""
    place = Place(f"{RUN_MARKS}/{mark.name}")
    return Fragment(
        Origin.TRACE,
        place,
        JoinKey(Owner.SESSION, mark.session) if mark.session else None,
        Asked(mark.transport, mark.session, agent=mark.agent),
        Writer(
            run_id=mark.run,
            warnings_only=True,
            process=Process(running=False if mark.end else None),
            record_missing=True,
        ),
        Span(mark.start, mark.start),
        Opening(saw_start=True, announced=True),
        seen=Fragment(
            Origin.SCREEN,
            place,
            asked=Asked(mark.transport, mark.session),
            span=Span(mark.start, mark.end),
            closing=Closing(mark.ending, place if mark.ending else None),
        ),
    )
