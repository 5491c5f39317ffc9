"""The files that `run` keeps for one ZeroClaw process. docs/architecture.md describes the format."""

import json
import os
import sys
import time
from pathlib import Path
from typing import IO, Any

from zcdiag.evidence.record.folder import RecordSection, append_privately, make_private_folder

EVENTS, SCREEN, TRACE = "events.jsonl", "screen.jsonl", "trace.jsonl"
# A run that holds this file is deleted when it ends, because the install has tracing off.
TEMPORARY = "temporary"
_ROOM_PROBE, _ROOM_NEEDED = "room", 16 << 10


def started_at(run: Path) -> float | None:
    milliseconds = run.name.partition("-")[0]
    return int(milliseconds) / 1000 if milliseconds.isdecimal() else None


def turn_id(run: Path, number: int) -> str:
    """An id that selects this turn alone, whatever ran at the same time."""
    return f"run-{run.name}-{number}."


def is_running(run: Path) -> bool | None:
    """Whether the `run` process still holds its lock. None where there are no locks to tell by."""
    if sys.platform == "win32":
        return None
    import fcntl

    try:
        with (run / EVENTS).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except OSError:
        return None
    return False


class Journal:
    """Appends to a new run's files. A file takes no more after a failed write, and the error is kept."""

    def __init__(self, shelf: RecordSection, **start: Any) -> None:
        self.shelf, self.started = shelf, time.time()
        self.path = shelf.path / f"{int(self.started * 1000)}-{os.urandom(4).hex()}"
        self.failure: OSError | None = None
        self._failed_files: set[IO[bytes]] = set()
        make_private_folder(self.path)
        self._events = append_privately(self.path / EVENTS)
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(self._events, fcntl.LOCK_EX)
        self._screen = append_privately(self.path / SCREEN)
        # Made here so that it is private: ZeroClaw appends to an existing file and keeps its mode.
        append_privately(self.path / TRACE).close()
        self.note("start", self.started, **start)

    @property
    def has_every_event(self) -> bool:
        return self._events not in self._failed_files

    def note(self, event: str, at: float | None = None, **fields: Any) -> None:
        self._append(self._events, {"event": event, "time": at or time.time(), **fields})

    def shown(self, text: str) -> None:
        self._append(self._screen, [round(time.time(), 3), text])

    def check_room(self) -> None:
        """Note a full disk, on which ZeroClaw drops rows while our own small writes may still fit."""
        probe = self.path / _ROOM_PROBE
        try:
            with append_privately(probe) as file:
                self._append(file, " " * _ROOM_NEEDED)
            probe.unlink()
        except OSError as error:
            self.failure = self.failure or error

    def close(self) -> None:
        self._screen.close()
        self._events.close()

    def _append(self, file: IO[bytes], value: object) -> None:
        line = f"{json.dumps(value)}\n".encode()
        try:
            while line and file not in self._failed_files:
                line = line[file.write(line) :]
        except OSError as error:
            self._failed_files.add(file)
            self.failure = self.failure or error
