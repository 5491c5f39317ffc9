"""What a watcher has reported and has yet to deliver, so that a restart neither repeats nor loses any.

While the file cannot be used, the same tables are kept in memory. They are written back once it can be.
"""

import json
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from zcdiag.clock import HOUR, MINUTE
from zcdiag.evidence.record.expiry import expire_progress_rows
from zcdiag.evidence.record.folder import (
    DAMAGED_PROGRESS_FILE,
    PROGRESS_FILE,
    append_privately,
    make_private_folder,
)
from zcdiag.text.messages import Message

FILE = PROGRESS_FILE
MOST_WAITING = 1000
_MOST_MARKS = 300_000

# The database stays locked for as long as it is open, so one watcher at a time owns it.
_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA cache_size = -500;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS reported (number INTEGER PRIMARY KEY, mark TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS outbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT, receiver TEXT NOT NULL, message TEXT NOT NULL
);
COMMIT;
"""
# How to read each table's rows, and how to add them to another database.
_COPY = {
    "SELECT name, value FROM facts": "REPLACE INTO facts VALUES (?, ?)",
    "SELECT mark FROM reported ORDER BY number": "INSERT OR IGNORE INTO reported (mark) VALUES (?)",
    "SELECT number, receiver, message FROM outbox": "REPLACE INTO outbox VALUES (?, ?, ?)",
}
_TAKEN = ("SQLITE_BUSY", "SQLITE_LOCKED")
# With these errors the disk or a permission is at fault, and the file itself may be sound.
_NOT_DAMAGE = (*_TAKEN, "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")

Parsed = TypeVar("Parsed")


class Waiting(NamedTuple):
    number: int
    message: str


class Progress:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlasts the process. Raises sqlite3.Error if another watcher has it."""
        self._path, self._lock = path, threading.RLock()
        self._depth = self._last_number = 0
        self._uncommitted: list[tuple[str, tuple[object, ...]]] = []
        self._store, self._on_disk = _connect(None), False
        self._has_whole_file = False  # whether memory holds all that the file did
        self._next_write_back = 0.0
        self._closing = threading.Event()
        self.faults: list[Message] = []  # for the watcher to take and report
        try:
            if path:
                self._use(_connect(path), on_disk=True)
        except (OSError, sqlite3.Error) as error:
            if _error_name(error).startswith(_TAKEN):
                self._store.close()
                raise
            self._note_fault(error)
        threading.Thread(target=self._expire_hourly, daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._next_write_back = 0
            self.write_back()
            self._closing.set()
            self._store.close()

    @contextmanager
    def together(self) -> Iterator[None]:
        """A transaction, which may be nested. All changes inside it are stored, or none."""
        with self._lock:
            self._depth += 1
            try:
                yield
                if self._depth == 1:
                    self._surely(lambda: self._store.commit())
            finally:
                self._depth -= 1
                if not self._depth:
                    self._uncommitted.clear()
                    with suppress(sqlite3.Error):
                        self._store.rollback()

    def get(self, name: str, default: Any = None, parse: Callable[[Any], Any] = lambda value: value) -> Any:
        """A fact. One that is damaged, so that `parse` cannot take it, counts as absent."""
        return self._parsed("name = ?", name, parse).get(name, default)

    def get_all(self, prefix: str, parse: Callable[[Any], Parsed]) -> dict[str, Parsed]:
        """The facts whose names start with `prefix`."""
        return self._parsed("instr(name, ?) = 1", prefix, parse)

    def _parsed(self, condition: str, name: str, parse: Callable[[Any], Parsed]) -> dict[str, Parsed]:
        facts = {}
        for found, value in self._read(f"SELECT name, value FROM facts WHERE {condition}", name):
            with suppress(ValueError, TypeError, LookupError):
                facts[found] = parse(json.loads(value))
        return facts

    def set(self, name: str, value: object) -> None:
        self._write("REPLACE INTO facts VALUES (?, ?)", name, json.dumps(value))

    def forget(self, name: str) -> None:
        self._write("DELETE FROM facts WHERE name = ?", name)

    def was_reported(self, marks: Iterable[str]) -> bool:
        return any(self._read("SELECT 1 FROM reported WHERE mark = ?", ascii(mark)) for mark in marks)

    def mark_reported(self, marks: Iterable[str]) -> None:
        with self.together():
            for mark in marks:
                self._write("INSERT OR IGNORE INTO reported (mark) VALUES (?)", ascii(mark))
            self._write(
                "DELETE FROM reported WHERE number < (SELECT max(number) FROM reported) - ?", _MOST_MARKS
            )

    def post(self, receiver: str, message: str) -> bool:
        """Queue a message. Returns False if the oldest one was dropped to make room."""
        with self.together():
            # Numbers come from the clock, so that those in memory never clash with those in an unread file.
            self._last_number = max(time.time_ns() // 1000, self._last_number + 1, self.newest_number() + 1)
            self._write("INSERT INTO outbox VALUES (?, ?, ?)", self._last_number, receiver, message)
            oldest = "SELECT number FROM outbox WHERE receiver = ? ORDER BY number DESC LIMIT -1 OFFSET ?"
            return not self._write(f"DELETE FROM outbox WHERE number IN ({oldest})", receiver, MOST_WAITING)

    def newest_number(self) -> int:
        """The number of the newest waiting message, for any receiver."""
        return int(self._read("SELECT coalesce(max(number), 0) FROM outbox")[0][0])

    def next_for(self, receiver: str, after: int = 0) -> Waiting | None:
        """The oldest waiting message whose number is above `after`."""
        query = "SELECT number, message FROM outbox WHERE receiver = ? AND number > ? ORDER BY number LIMIT 1"
        return next((Waiting(*row) for row in self._read(query, receiver, after)), None)

    def remove(self, waiting: Waiting) -> None:
        self._write("DELETE FROM outbox WHERE number = ?", waiting.number)

    def _read(self, query: str, *values: object) -> list[Any]:
        with self.together():
            return self._surely(lambda: self._store.execute(query, values).fetchall())

    def _write(self, statement: str, *values: object) -> int:
        """Returns the number of rows changed."""
        with self.together():
            changed = self._surely(lambda: self._store.execute(statement, values).rowcount)
            self._uncommitted.append((statement, values))
            return changed

    # Carrying on without the file.

    def write_back(self) -> None:
        """If the tables are only in memory, try to store them again. This tries at most once a minute."""
        with self._lock:
            if self._on_disk or self._path is None or time.monotonic() < self._next_write_back:
                return
            file = None
            try:
                with (file := _connect(self._path)):
                    for table in ("facts", "outbox") if self._has_whole_file else ():
                        file.execute(f"DELETE FROM {table}")
                    _copy(self._store, file)
                self._use(file, on_disk=True)
            except (OSError, sqlite3.Error) as error:
                if file:
                    file.close()
                self._note_fault(error)

    def _surely(self, step: Callable[[], Parsed]) -> Parsed:
        """Take a step of a transaction. If the file fails, move to memory and take it there."""
        try:
            return step()
        except sqlite3.Error as error:
            if self._closing.is_set() or not self._on_disk:
                raise
            memory, self._has_whole_file = _connect(None), False
            with suppress(sqlite3.Error):
                self._store.rollback()
                _copy(self._store, memory)
                self._has_whole_file = True
            self._use(memory, on_disk=False)
            self._note_fault(error)
            for statement, values in self._uncommitted:
                memory.execute(statement, values)
            return step()

    def _use(self, store: sqlite3.Connection, *, on_disk: bool) -> None:
        self._store.close()
        self._store, self._on_disk = store, on_disk

    def _note_fault(self, error: OSError | sqlite3.Error) -> None:
        """Set the file aside if it is damaged, and say when to try it again."""
        path, reason = Path(self._path or ""), getattr(error, "strerror", None) or str(error)
        if isinstance(error, sqlite3.Error) and not _error_name(error).startswith(_NOT_DAMAGE):
            with suppress(OSError):
                Path(f"{path}-wal").unlink(missing_ok=True)
                path.replace(path.with_name(DAMAGED_PROGRESS_FILE))
                self.faults.append(Message("watch-progress-damaged", path=str(path), reason=reason))
                return
        self._next_write_back = time.monotonic() + MINUTE
        self.faults.append(Message("watch-no-progress", path=str(path), reason=reason))

    def _expire_hourly(self) -> None:
        """Delete expired rows, which no other process can do while this one holds the database."""
        while not self._closing.wait(HOUR):
            with self._lock, suppress(sqlite3.Error):
                expire_progress_rows(self._store, now := time.time(), changed=now)


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        make_private_folder(path.parent)
        append_privately(path).close()
    store = sqlite3.connect(path or ":memory:", timeout=1, check_same_thread=False)
    try:
        store.executescript(_SCHEMA)
    except sqlite3.Error:
        store.close()
        raise
    return store


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for read, add in _COPY.items():
        target.executemany(add, source.execute(read))


def _error_name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
