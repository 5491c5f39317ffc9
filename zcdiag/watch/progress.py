"""What a watcher has reported and has yet to deliver, so that a restart neither repeats nor loses any."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from zcdiag.clock import HOUR
from zcdiag.evidence.record.expiry import expire_progress_rows
from zcdiag.evidence.record.folder import PROGRESS_FILE, append_privately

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


class Waiting(NamedTuple):
    number: int
    message: str


class Progress:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlasts the process. Raises sqlite3.Error if another watcher has it."""
        if path:
            append_privately(path).close()
        self._lock = threading.RLock()
        self._store = sqlite3.connect(path or ":memory:", timeout=1, check_same_thread=False)
        try:
            self._store.executescript(_SCHEMA)
        except sqlite3.Error:
            self._store.close()
            raise
        self._depth = 0
        self._closing = threading.Event()
        threading.Thread(target=self._expire_hourly, daemon=True).start()

    def _expire_hourly(self) -> None:
        """Delete expired rows, which no other process can do while this one holds the database."""
        while not self._closing.wait(HOUR):
            with self._lock, suppress(sqlite3.Error):
                expire_progress_rows(self._store, now := time.time(), changed=now)

    def close(self) -> None:
        self._closing.set()
        with self._lock:
            self._store.close()

    @contextmanager
    def together(self) -> Iterator[sqlite3.Connection]:
        """A transaction, which may be nested. All changes inside it are stored, or none."""
        with self._lock:
            self._depth += 1
            try:
                if self._depth > 1:
                    yield self._store
                else:
                    with self._store:
                        yield self._store
            finally:
                self._depth -= 1

    def get(self, name: str, default: Any = None) -> Any:
        with self.together() as store:
            row = store.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
        return json.loads(row[0]) if row else default

    def set(self, name: str, value: object) -> None:
        with self.together() as store:
            store.execute("REPLACE INTO facts VALUES (?, ?)", [name, json.dumps(value)])

    def was_reported(self, marks: Iterable[str]) -> bool:
        with self.together() as store:
            query = "SELECT 1 FROM reported WHERE mark = ?"
            return any(store.execute(query, [ascii(mark)]).fetchone() for mark in marks)

    def mark_reported(self, marks: Iterable[str]) -> None:
        with self.together() as store:
            store.executemany(
                "INSERT OR IGNORE INTO reported (mark) VALUES (?)", [[ascii(one)] for one in marks]
            )
            store.execute(
                "DELETE FROM reported WHERE number < (SELECT max(number) FROM reported) - ?", [_MOST_MARKS]
            )

    def post(self, receiver: str, message: str) -> bool:
        """Queue a message. Returns False if the oldest one was dropped to make room."""
        with self.together() as store:
            store.execute("INSERT INTO outbox (receiver, message) VALUES (?, ?)", [receiver, message])
            oldest = "SELECT number FROM outbox WHERE receiver = ? ORDER BY number DESC LIMIT -1 OFFSET ?"
            return not store.execute(
                f"DELETE FROM outbox WHERE number IN ({oldest})", [receiver, MOST_WAITING]
            ).rowcount

    def next_for(self, receiver: str) -> Waiting | None:
        with self.together() as store:
            query = "SELECT number, message FROM outbox WHERE receiver = ? ORDER BY number LIMIT 1"
            row = store.execute(query, [receiver]).fetchone()
        return Waiting(*row) if row else None

    def delivered(self, waiting: Waiting) -> None:
        with self.together() as store:
            store.execute("DELETE FROM outbox WHERE number = ?", [waiting.number])
