"""The run histories of cron jobs and heartbeat tasks."""

from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import format_time, parse_time
from zcdiag.evidence.model import Ending, Failure, Fragment, Origin, Records, Window
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.values import as_text
from zcdiag.zeroclaw.transports import Transport


class History(NamedTuple):
    table: str
    transport: Transport
    select: str


# A shell job calls no model, so its runs are no turns.
CRON = History(
    "cron_runs",
    Transport.CRON,
    "SELECT job.*, run.* FROM cron_runs run JOIN cron_jobs job ON job.id = job_id WHERE job_type = 'agent'",
)
HEARTBEAT = History(
    "heartbeat_runs", Transport.HEARTBEAT, "SELECT task_text AS prompt, * FROM heartbeat_runs WHERE 1"
)


class RunHistory:
    def __init__(self, database: Database, history: History) -> None:
        self._database, self._history = database, history

    def latest(self, before: float) -> float | None:
        query = f"SELECT max(finished_at) AS time FROM {self._history.table} WHERE finished_at < ?"
        return parse_time(next(self._database.rows(query, format_time(before)))["time"])

    def read(self, window: Window, records: Records) -> None:
        table, transport, select = self._history
        query = f"{select} AND finished_at >= ? AND started_at < ?"
        for row in self._database.rows(query, format_time(window.since), format_time(window.until)):
            place, lane = (
                self._database.place(table, row["id"]),
                f"cron:{row['job_id']}" if "job_id" in row else "",
            )
            run = Fragment(
                Origin.SCHEDULER, place, lane, transport, saw_start=True, closed=True, ending_place=place
            )
            run.start, run.end = parse_time(row["started_at"]), parse_time(row["finished_at"])
            run.prompt, run.agent = as_text(row["prompt"]), as_text(row.get("agent_alias")) or None
            outcome = Failure(as_text(row["output"]) or "", place, run.end)
            if row["status"] == "error" and row.get("execution") != "ok":
                run.ending, run.error = Ending.FAILED, outcome
            else:
                run.ending = Ending.ANSWERED
                run.stop = None if row["status"] == "ok" else outcome._replace(cause=Cause.DELIVERY_FAILED)
            records.fragments.append(run)
