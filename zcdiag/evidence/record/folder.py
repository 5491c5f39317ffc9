"""Where an install's record is kept, who may read it, and how much of it is kept."""

import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import IO, NamedTuple

from zcdiag.filesystem import state_folder

FORMAT = 1
OLDEST = 30 * 24 * 3600
LARGEST = 256 << 20
PROGRESS_FILE = "progress.db"
DAMAGED_PROGRESS_FILE = "progress.db.damaged"

_PRUNED = "pruned-until-"


class _Entry(NamedTuple):
    changed: float
    size: int
    path: Path


class RecordSection(NamedTuple):
    """One command's part of the record. Its entries are files or folders, each pruned whole."""

    path: Path

    def make(self) -> None:
        make_private_folder(self.path)

    def entries(self) -> list[Path]:
        """The entries, in order of name."""
        return [self.path / name for name in self.names()]

    def names(self) -> list[str]:
        return sorted(name for name in _names_in(self.path) if not name.startswith(_PRUNED))

    def pruned_until(self) -> float | None:
        """The time of the newest thing that was pruned. Whatever happened before may be missing."""
        return max(self._marks(), default=None)

    def prune(
        self,
        now: float,
        *,
        in_use: Callable[[Path], bool] = lambda _: False,
        oldest: float = OLDEST,
        largest: int = LARGEST,
    ) -> None:
        """Remove the entries that were changed longest ago, until the rest are young and small enough.

        An entry of over half the allowed size never costs the others their place: it is removed first,
        or not counted while it is in use.
        """
        measured = sorted(filter(None, map(_measured, self.entries())))
        oversized = [entry for entry in measured if entry.size > largest / 2 and not in_use(entry.path)]
        entries = [*oversized, *(entry for entry in measured if entry.size <= largest / 2)]
        size = sum(entry.size for entry in entries)
        for entry in entries:
            if (entry.changed < now - oldest or size > largest) and not in_use(entry.path):
                self.discard(entry.path, entry.changed)
                size -= entry.size

    def discard(self, entry: Path, until: float) -> None:
        """Remove an entry. The pruning is marked first, so that no crash leaves an unmarked gap."""
        self.mark_pruned(until)
        shutil.rmtree(entry, ignore_errors=True) if entry.is_dir() else entry.unlink(missing_ok=True)

    def mark_pruned(self, until: float) -> None:
        # The time is in the name, so two processes that prune at once need no lock.
        append_privately(self.path / f"{_PRUNED}{ceil(until)}").close()
        for time in sorted(self._marks())[:-1]:
            (self.path / f"{_PRUNED}{time}").unlink(missing_ok=True)

    def _marks(self) -> list[int]:
        times = (name.removeprefix(_PRUNED) for name in _names_in(self.path) if name.startswith(_PRUNED))
        return [int(time) for time in times if time.isdecimal()]


class RecordFolder(NamedTuple):
    """One install's record. Nothing is made until one of its sections is."""

    path: Path

    @classmethod
    def of(cls, install: Path | str) -> "RecordFolder":
        """For an install's folder, which need not exist yet, or for a gateway's address."""
        name = os.path.normcase(os.path.realpath(install)) if isinstance(install, Path) else install
        tail = "".join(letter if letter.isalnum() else "-" for letter in name[-40:]).strip("-")
        return cls(state_folder() / "records" / f"{tail}-{zlib.crc32(os.fsencode(name)):08x}")

    @classmethod
    def all(cls) -> "list[RecordFolder]":
        """The records of every install and gateway."""
        parent = state_folder() / "records"
        return [cls(parent / name) for name in _names_in(parent)]

    @property
    def runs(self) -> RecordSection:
        return RecordSection(self.path / f"format-{FORMAT}" / "runs")

    @property
    def watched(self) -> RecordSection:
        return RecordSection(self.path / f"format-{FORMAT}" / "watched")

    def other_formats(self) -> list[Path]:
        """What another release of zcdiag wrote, and this one cannot read."""
        names = (name for name in _names_in(self.path) if name.startswith("format-"))
        return [self.path / name for name in sorted(names) if name != f"format-{FORMAT}"]


def make_private_folder(path: Path) -> None:
    """Make a folder and its parents, all private. `mkdir(parents=True)` would leave the parents open."""
    if not path.parent.exists():
        make_private_folder(path.parent)
    path.mkdir(mode=0o700, exist_ok=True)


def append_privately(path: Path) -> IO[bytes]:
    """Open a private file for appending. It is unbuffered, so each write is one append."""
    return open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600))


def last_changed(entry: Path) -> float | None:
    """When a file, or any file in a folder, was last written. None if it does not exist."""
    measured = _measured(entry)
    return measured.changed if measured else None


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []


def _measured(entry: Path) -> _Entry | None:
    with suppress(FileNotFoundError):  # another process pruned it
        files = [path.stat() for path in entry.iterdir()] if entry.is_dir() else []
        files = files or [entry.stat()]
        return _Entry(max(file.st_mtime for file in files), sum(file.st_size for file in files), entry)
    return None
