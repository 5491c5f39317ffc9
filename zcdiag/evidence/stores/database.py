"""Opens ZeroClaw's SQLite stores without changing a byte beside them.

In place, even a read-only connection creates or alters side files, and `immutable=1` misses the
write-ahead log, which holds the newest turn. So a store is read from a private copy.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from zcdiag.evidence.model import Place
from zcdiag.filesystem import require_regular
from zcdiag.scratch import scratch_folder

MAGIC = b"SQLite format 3\0"
_WORTH_COPYING = 16 << 20
_COPY_ATTEMPTS = 5
_BLOCK = 32 << 10


class Database:
    def __init__(self, path: Path, name: str, scope: ExitStack) -> None:
        self.name, self._path = name, path
        require_regular(path)
        self._scratch = scope.enter_context(scratch_folder())
        self._open = scope.enter_context(ExitStack())
        self.refresh()

    def refresh(self) -> None:
        """Read the store as it is now. Only the parts that have changed are copied again."""
        self._open.close()
        require_regular(self._path)
        path = self._path.resolve()
        for suffix in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                require_regular(_side_file(path, suffix))
        connection = sqlite3.connect(_private_view(path, self._scratch / "store.db"), uri=True, timeout=2)
        self._connection = self._open.enter_context(closing(connection))
        connection.text_factory = lambda data: data.decode(errors="replace")
        self.tables = {
            row["name"] for row in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        }

    def rows(self, query: str, *parameters: object) -> Iterator[dict[str, Any]]:
        """Rows as dicts, since columns come and go between releases."""
        cursor = self._connection.execute(query, parameters)
        names = [column[0] for column in cursor.description]
        return (dict(zip(names, row, strict=True)) for row in cursor)

    def place(self, table: str, key: object) -> Place:
        return Place(self.name, row=f"{table}/{key}")


def _side_file(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _private_view(path: Path, copy: Path) -> str:
    """A URI through which to read the store."""
    if path.stat().st_size <= _WORTH_COPYING:
        _copy_consistently(path, copy, ("", "-wal", "-journal"))
        # A writable copy is checkpointed on closing, which takes time. Only a rollback needs write access.
        return copy.as_uri() + ("" if _side_file(copy, "-journal").exists() else "?mode=ro")
    if not _side_file(path, "-wal").exists():
        return f"{path.as_uri()}?immutable=1"
    if _side_file(path, "-shm").exists():
        return f"{path.as_uri()}?mode=ro&readonly_shm=1"
    # A copied store has no writer, so only its log needs a private copy.
    # The link has a name of its own, so that no later update of a copy can write through it.
    copy = copy.with_name("linked.db")
    copy.unlink(missing_ok=True)
    try:
        os.link(path, copy)
    except OSError:
        shutil.copyfile(path, copy)
    _copy_consistently(path, copy, ("-wal",))
    return f"{copy.as_uri()}?mode=ro"


def _copy_consistently(path: Path, copy: Path, suffixes: tuple[str, ...]) -> None:
    def state() -> tuple[int, int]:
        stat = path.stat()
        return stat.st_size, stat.st_mtime_ns

    _side_file(copy, "-shm").unlink(missing_ok=True)  # it indexes the log as it was at the last reading
    # A log that grows meanwhile is harmless: SQLite stops at its last whole commit. A checkpoint is not.
    for _ in range(_COPY_ATTEMPTS):
        before = state()
        for suffix in suffixes:
            try:
                _update_copy(_side_file(path, suffix), _side_file(copy, suffix))
            except FileNotFoundError:
                _side_file(copy, suffix).unlink(missing_ok=True)
        if state() == before:
            return
    raise sqlite3.OperationalError("the store kept changing while it was copied")


def _update_copy(path: Path, copy: Path) -> None:
    """Make `copy` equal to the file, writing only the blocks that differ."""
    if not copy.exists():
        shutil.copyfile(path, copy)
        return
    with path.open("rb") as source, copy.open("r+b") as target:
        offset = 0
        while block := source.read(_BLOCK):
            if target.read(len(block)) != block:
                target.seek(offset)
                target.write(block)
            offset += len(block)
        target.truncate(offset)
