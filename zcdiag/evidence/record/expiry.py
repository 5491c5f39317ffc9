"""Removes what is over 30 days old from every install's record. Every command does this as it starts."""

import os
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from zcdiag.clock import DAY, HOUR
from zcdiag.evidence.record.folder import (
    DAMAGED_PROGRESS_FILE,
    OLDEST,
    PROGRESS_FILE,
    RecordFolder,
    RecordSection,
    last_changed,
)
from zcdiag.filesystem import is_own
from zcdiag.scratch import remove_abandoned_scratch

if TYPE_CHECKING:
    import sqlite3

# The tables of `progress.db` whose rows expire. The position to resume from is only a time, and stays.
_EXPIRING_ROWS = {"outbox": "TRUE", "reported": "TRUE", "facts": "name != 'reported_until'"}


def clean_up() -> None:
    """Remove expired records and abandoned temporary copies. A failure here never stops a command."""
    remove_abandoned_scratch()
    now = time.time()
    with suppress(OSError):
        for record in RecordFolder.all():
            remove_expired(record, now)


def remove_expired(record: RecordFolder, now: float) -> None:
    for remove, section in (
        (_remove_old_runs, record.runs),
        (_remove_old_rows, record.watched),
        (_remove_old_progress, record.watched),
        (_remove_damaged_progress, record.watched),
    ):
        with suppress(OSError):
            # Under `sudo`, the marks that pruning leaves would lock the owner out.
            if is_own(section.path):
                remove(section, now)


def _remove_old_runs(section: RecordSection, now: float) -> None:
    from zcdiag.evidence.record.journal import is_running, started_at

    for name in section.names():
        run = section.path / name
        changed = last_changed(run)
        if changed is not None and changed < now - OLDEST:
            if not is_running(run):
                section.discard(run, changed)
        elif (started_at(run) or 0) >= now - OLDEST:
            return  # names are in order of starting time, so the rest are younger


def _remove_old_rows(section: RecordSection, now: float) -> None:
    from zcdiag.evidence.record.watched_rows import segments_in

    if any(segment.stamp_at(now - OLDEST) for segment in segments_in(section)):
        from zcdiag.evidence.record.row_copying import drop_expired_rows

        drop_expired_rows(section, now)


def _remove_old_progress(section: RecordSection, now: float) -> None:
    """A running watcher holds the database's lock, and expires its rows itself."""
    path = section.path / PROGRESS_FILE
    files = [path, Path(f"{path}-wal")]
    changed = max(filter(None, map(last_changed, files)), default=None)
    if changed is None:
        return
    import sqlite3

    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=0)) as store:
            store.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = ON;")
            expire_progress_rows(store, now, changed)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            return
    if changed < now - OLDEST:
        for file in files:
            with suppress(FileNotFoundError):
                os.unlink(file)


def _remove_damaged_progress(section: RecordSection, now: float) -> None:
    """A damaged database is kept for a day, since the age of the messages in it cannot be read."""
    path = section.path / DAMAGED_PROGRESS_FILE
    if path.stat().st_ctime < now - DAY:
        path.unlink()


def expire_progress_rows(store: "sqlite3.Connection", now: float, changed: float) -> None:
    """Delete the old rows of a watcher's database. Rows not yet dated count as written at `changed`.

    Rows are numbered upwards, so `row_ages` needs only each table's last number at each call that found
    new rows. A running watcher calls this every hour.
    """
    with store:
        store.execute("CREATE TABLE IF NOT EXISTS row_ages (name TEXT, last_row INTEGER, time REAL)")
        deleted = 0
        for table, expiring in _EXPIRING_ROWS.items():
            newest = f"(SELECT coalesce(max(rowid), 0) FROM {table})"
            dated = "(SELECT coalesce(max(last_row), 0) FROM row_ages WHERE name = :table)"
            values = {"table": table, "changed": changed, "cutoff": now - OLDEST + HOUR}
            store.execute(
                f"INSERT INTO row_ages SELECT :table, {newest}, :changed WHERE {newest} > {dated}", values
            )
            old = "FROM row_ages WHERE name = :table AND time < :cutoff"
            deleted += store.execute(
                f"DELETE FROM {table} WHERE {expiring} AND rowid <= (SELECT max(last_row) {old})", values
            ).rowcount
            store.execute(f"DELETE {old}", values)
    if deleted:
        store.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the deleted rows
