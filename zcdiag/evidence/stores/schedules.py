"""The run histories of cron jobs and heartbeat tasks."""

import math
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import MINUTE, format_time, parse_time
from zcdiag.evidence.json_values import Object, as_text
from zcdiag.evidence.model import (
    Asked,
    Closing,
    Ending,
    Failure,
    Fragment,
    JoinKey,
    Opening,
    Origin,
    Owner,
    Records,
    Window,
)
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.stores.declaration import DatabaseKind
from zcdiag.zeroclaw.canned_replies import canned_failure, ends_inside_tool_call
from zcdiag.zeroclaw.transports import Transport

# ZeroClaw retries within a run, and a provider's outage can still fail one. Two in succession are a pattern.
KEEPS_FAILING = 2
# `degraded` is a run whose result could not be delivered.
FAILED_STATUSES = ("error", "degraded")
# The heartbeat runs its tasks one after another. One that lags further behind the last has been removed.
HEARTBEAT_TICK = 15 * MINUTE


class FailingJob(NamedTuple):
    """A cron job or heartbeat task whose latest runs all failed."""

    name: str
    failures: int
    first: float
    last: float
    error: str
    job_id: str | None = None  # of a cron job


def failing_job(name: str, job_id: str | None, runs: Iterable[Object]) -> FailingJob | None:
    """The job, if it keeps failing. `runs` are newest first, as a store or the gateway gives them."""
    ran = (run for run in runs if run.get("status") != "skipped")
    failed = list(takewhile(lambda run: run.get("status") in FAILED_STATUSES, ran))
    if len(failed) < KEEPS_FAILING:
        return None
    first, last = (parse_time(run.get("finished_at")) or 0 for run in (failed[-1], failed[0]))
    return FailingJob(name, len(failed), first, last, as_text(failed[0].get("output")) or "", job_id)


class RunTable(NamedTuple):
    table: str
    transport: Transport
    select: str


# A shell job calls no model, so its runs are no turns.
_CRON = RunTable(
    "cron_runs",
    Transport.CRON,
    "SELECT job.*, run.* FROM cron_runs run JOIN cron_jobs job ON job.id = job_id WHERE job_type = 'agent'",
)
_HEARTBEAT = RunTable(
    "heartbeat_runs", Transport.HEARTBEAT, "SELECT task_text AS prompt, * FROM heartbeat_runs WHERE 1"
)


class RunHistory:
    def __init__(self, database: Database, runs: RunTable) -> None:
        self._database, self._runs, self.transport = database, runs, runs.transport

    def enabled_cron_jobs(self) -> list[Object]:
        return [job for job in self._database.rows("SELECT * FROM cron_jobs") if job.get("enabled", True)]

    def failing_jobs(self) -> list[FailingJob]:
        """Shell jobs count too. Jobs that are paused or removed do not."""
        rows = self._database.rows
        if self.transport is Transport.CRON:
            query = "SELECT * FROM cron_runs WHERE job_id = ? ORDER BY id DESC"
            jobs = [
                failing_job(
                    as_text(job.get("name")) or str(job["id"]), str(job["id"]), rows(query, job["id"])
                )
                for job in self.enabled_cron_jobs()
            ]
            return list(filter(None, jobs))
        since = format_time((self.latest(math.inf) or 0) - HEARTBEAT_TICK)
        tasks = list(rows("SELECT DISTINCT task_text FROM heartbeat_runs WHERE finished_at >= ?", since))
        query = "SELECT * FROM heartbeat_runs WHERE task_text = ? ORDER BY id DESC"
        jobs = [failing_job(str(task["task_text"]), None, rows(query, task["task_text"])) for task in tasks]
        return list(filter(None, jobs))

    def latest(self, before: float) -> float | None:
        query = f"SELECT max(finished_at) AS time FROM {self._runs.table} WHERE finished_at < ?"
        return parse_time(next(self._database.rows(query, format_time(before)))["time"])

    def read(self, window: Window, records: Records) -> None:
        table, transport, select = self._runs
        query = f"{select} AND finished_at >= ? AND started_at < ?"
        if transport is Transport.CRON:
            jobs = self._database.rows("SELECT * FROM cron_jobs")
            records.job_names |= {str(job["id"]): name for job in jobs if (name := as_text(job.get("name")))}
        for row in self._database.rows(query, format_time(window.since), format_time(window.until)):
            place = self._database.place(table, row["id"])
            job = str(row["job_id"]) if "job_id" in row else None
            run = Fragment(
                Origin.SCHEDULER,
                place,
                JoinKey(Owner.CRON_JOB, job) if job else None,
                Asked(transport, job=job),
                opening=Opening(saw_start=True),
                closing=Closing(ending_place=place, closed=True),
            )
            run.span.start, run.span.end = parse_time(row["started_at"]), parse_time(row["finished_at"])
            run.asked.prompt, run.asked.agent = (
                as_text(row["prompt"]),
                as_text(row.get("agent_alias")) or None,
            )
            outcome = Failure(as_text(row["output"]) or "", place, run.span.end)
            if row["status"] == "error" and row.get("execution") != "ok":
                run.closing.ending, run.closing.error = Ending.FAILED, outcome
            elif canned := canned_failure(outcome.text):
                run.closing.ending, run.closing.stop = Ending.TRUNCATED, outcome._replace(cause=canned.cause)
            else:
                run.closing.ending = Ending.ANSWERED
                run.output.ends_inside_call = ends_inside_tool_call(outcome.text)
                run.closing.stop = (
                    None if row["status"] == "ok" else outcome._replace(cause=Cause.DELIVERY_FAILED)
                )
            records.fragments.append(run)


def _kind(path: str, runs: RunTable) -> DatabaseKind:
    return DatabaseKind(path, Origin.SCHEDULER, runs.table, lambda database, _: RunHistory(database, runs))


CRON_RUNS, HEARTBEAT_RUNS = _kind("cron/jobs.db", _CRON), _kind("heartbeat/history.db", _HEARTBEAT)
