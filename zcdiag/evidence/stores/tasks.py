"""Reads `control_plane.db`, where ZeroClaw records each background delegate's status, at any log level."""

from zcdiag.clock import format_time, parse_time
from zcdiag.evidence.json_values import as_text
from zcdiag.evidence.model import BackgroundTask, Origin, Records, Window
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.stores.declaration import DatabaseKind

_FAILED = ("failed", "lost", "timed_out")


class TaskStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, before: float) -> float | None:
        """Return None, since a task is part of its parent's turn and never a turn of its own."""
        return None

    def read(self, window: Window, records: Records) -> None:
        query = "SELECT * FROM tasks WHERE kind = 'delegate' AND started_at >= ? AND started_at < ?"
        tasks = [
            BackgroundTask(
                started,
                as_text(row.get("principal_id")),
                row["status"] == "completed",
                row["status"] in _FAILED,
            )
            for row in self._database.rows(query, format_time(window.since), format_time(window.until))
            if (started := parse_time(row["started_at"]))
        ]
        records.background_tasks = sorted([*records.background_tasks, *tasks], key=lambda task: task.started)


TASKS = DatabaseKind("control_plane.db", Origin.SCHEDULER, "tasks", lambda database, _: TaskStore(database))
