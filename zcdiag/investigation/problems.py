"""Finds the problems that are not turns: whatever keeps the agent from hearing or answering now.

docs/status.md states when each kind begins and ends.
"""

import math
import shlex
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from zcdiag.causes.limits import LimitKey, limit_in_row
from zcdiag.clock import DAY
from zcdiag.evidence.model import Daemon
from zcdiag.evidence.stores.schedules import HEARTBEAT_TICK, KEEPS_FAILING, FailingJob
from zcdiag.evidence.trace.rows import Row
from zcdiag.investigation.channel_problems import ChannelFault, channel_faults, error_of
from zcdiag.investigation.search import Investigation
from zcdiag.text.messages import Message
from zcdiag.text.units import dollars, local_time
from zcdiag.zeroclaw import problem_signs as signs
from zcdiag.zeroclaw.problem_signs import ProblemId
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT, WHOLE_SECOND
from zcdiag.zeroclaw.transports import Transport

__all__ = ["Problem", "ProblemId", "current_problems"]

# A daemon that logged its shutdown and has then missed two writes of its state is not just restarting.
_STOPPED_FOR = 10


class Problem(NamedTuple):
    """A problem stays the same one while its `id` and `subject` do. The other fields can change meanwhile."""

    id: ProblemId
    subject: str  # `daemon`, a channel such as `telegram.home`, a cron job, `heartbeat` or `budget`
    since: float  # 0 if a pasted line gives no time
    message: Message  # what is wrong, naming the subject; it holds no sender, prompt or logged text
    help: Message  # what to do about it
    detail: str | None = None  # the logged error, which can quote a command or its output


def current_problems(investigation: Investigation, *, daemon_was_down: bool = False) -> list[Problem]:
    """The problems at `investigation.deployment.now`, gravest first. No turn is assembled, so this is cheap.

    Time alone can begin or end a problem, so ask again every 10 s or so even if no record has changed.
    A caller that has reported the daemon down says so, and that problem then lasts until the daemon is back.
    """
    problems = _Health(investigation, daemon_was_down).problems()
    if _is_a_copy(investigation):
        problems = (
            one._replace(message=Message("problem-in-a-copy", problem=one.message)) for one in problems
        )
    return sorted(problems, key=lambda problem: (list(ProblemId).index(problem.id), problem.subject))


def _is_a_copy(investigation: Investigation) -> bool:
    """Whether the evidence is an archive, an excerpt or a paste, which shows nothing after its end."""
    install = investigation.deployment.install
    return bool(install.archive) if install else not investigation.reader.sources.fixed.from_gateway


class _Health:
    def __init__(self, investigation: Investigation, daemon_was_down: bool) -> None:
        self._sources, self._config = investigation.reader.sources, investigation.deployment.config
        self._daemon, self._daemon_was_down = self._sources.fixed.daemon, daemon_was_down
        self._now, self._is_a_copy = investigation.deployment.now, _is_a_copy(investigation)
        self._rows, self._command_options = self._sources.health_rows(), investigation.command_options
        if self._is_a_copy:
            ends = [self._sources.latest(math.inf), self._daemon.last_seen if self._daemon else None]
            self._now = max(filter(None, [*ends, *(row.time for row in self._rows)]), default=self._now)

    def problems(self) -> Iterator[Problem]:
        yield from self._spent_budget()
        daemon = self._daemon
        if daemon is None or self._is_alive(daemon):
            yield from self._in_the_daemon(daemon, self._now)
        elif self._channels_run_alone(daemon):
            yield from map(_problem_from, channel_faults(self._since_start(daemon), {}, 0, self._now))
        elif down := self._daemon_down(daemon):
            # What was wrong when it went down is still to be fixed. Only a held reply is gone with it.
            left = self._in_the_daemon(daemon, daemon.last_seen)
            yield from (down, *(one for one in left if one.id is not ProblemId.REPLY_HELD))

    def _in_the_daemon(self, daemon: Daemon | None, now: float) -> Iterator[Problem]:
        started = daemon.started if daemon else 0
        yield from map(
            _problem_from, channel_faults(self._since_start(daemon), self._sources.components, started, now)
        )
        if self._is_enabled("scheduler"):
            # Nothing shows that the jobs of an install with no daemon are still meant to run.
            jobs = self._failing_jobs(Transport.CRON)
            yield from (_cron_problem(job) for job in jobs if daemon or now - job.last < DAY)
        if self._is_enabled("heartbeat", default=False):
            yield from self._failing_heartbeat(now)

    def _since_start(self, daemon: Daemon | None) -> list[Row]:
        """The rows of the present daemon. A restart is how a new token or setting takes effect."""
        starts = [row.time for row in self._rows if row.name.startswith(signs.DAEMON_STARTED)]
        started = daemon.started if daemon else max(starts, default=0)
        # The uptime is rounded down, and a quick restart can take less time than that.
        stops = [row.time for row in self._rows if row.name.startswith(signs.DAEMON_STOPPED)]
        since = max([started - WHOLE_SECOND, *(time for time in stops if time <= started)])
        return [row for row in self._rows if not 0 < row.time < since]

    def _is_enabled(self, section: str, *, default: bool = True) -> bool:
        """With no config to read, the records decide."""
        return (
            self._config is None or self._is_a_copy or self._config.get(section, "enabled", default=default)
        )

    # The daemon.

    def _was_stopped(self, daemon: Daemon) -> bool:
        stops = (row for row in self._rows if row.name.startswith(signs.DAEMON_STOPPED))
        return any(row.time >= max(daemon.started, daemon.last_seen - STALE_HEARTBEAT) for row in stops)

    def _is_alive(self, daemon: Daemon) -> bool:
        return self._now - daemon.last_seen < (_STOPPED_FOR if self._was_stopped(daemon) else STALE_HEARTBEAT)

    def _channels_run_alone(self, daemon: Daemon) -> bool:
        lives = (
            row for row in self._rows if row.name.startswith((signs.CHANNEL_STARTED, signs.MESSAGE_RECEIVED))
        )
        return any(row.time > daemon.last_seen + STALE_HEARTBEAT for row in lives)

    def _has_work(self) -> bool:
        """Whether a channel, a job or the heartbeat depends on the daemon."""
        served = any(name.startswith(signs.CHANNEL_COMPONENT) for name in self._sources.components)
        if self._config is None:
            return served
        kinds = (kind for kind in self._config.table("channels").values() if isinstance(kind, dict))
        channels = (one for kind in kinds for one in kind.values() if isinstance(one, dict))
        return (
            any(channel.get("enabled", served) for channel in channels)
            or self._is_enabled("heartbeat", default=False)
            or (self._is_enabled("scheduler") and self._sources.has_cron_jobs())
        )

    def _daemon_down(self, daemon: Daemon) -> Problem | None:
        was_stopped, has_work = self._was_stopped(daemon), self._has_work()
        # Only a trace that reaches back that far shows that there was no shutdown.
        crashed = not was_stopped and self._sources.health_rows_reach(daemon.last_seen)
        is_recent = self._now - daemon.last_seen < DAY
        is_missed = (has_work or not was_stopped) if is_recent else (has_work and crashed)
        if not (is_missed or self._daemon_was_down):
            return None
        key = "problem-daemon-stopped" if was_stopped else "problem-daemon-down"
        message = Message(key, time=local_time(daemon.last_seen))
        return Problem(
            ProblemId.DAEMON_DOWN, "daemon", daemon.last_seen, message, Message("help-daemon-down")
        )

    # Scheduled work.

    def _failing_jobs(self, transport: Transport) -> list[FailingJob]:
        """From the run history, or without one from the rows."""
        if (jobs := self._sources.failing_jobs(transport)) is not None:
            return jobs
        failures: dict[str | None, list[Row]] = defaultdict(list)  # by job; the heartbeat's rows name none
        for row in self._rows:
            if row.name.startswith((signs.CRON_FAILED, signs.HEARTBEAT_FAILED)):
                failures[row.text("job_id")].append(row)
            elif row.name.startswith((signs.TURN_ANSWERED, signs.HEARTBEAT_SKIPPED)) and not _is_a_chat(row):
                failures.pop(row.scoped("cron_job_id"), None)
        return [
            FailingJob(
                job or "", len(rows), rows[0].time, rows[-1].time, error_of(rows[-1], with_message=False), job
            )
            for job, rows in failures.items()
            if len(rows) >= KEEPS_FAILING and (job is None) == (transport is Transport.HEARTBEAT)
        ]

    def _failing_heartbeat(self, now: float) -> Iterator[Problem]:
        # A later tick that found nothing to do leaves no run, and shows only in the state file.
        entry = self._sources.components.get("heartbeat")
        since = max(now - DAY, ((entry.last_ok if entry else None) or 0) - HEARTBEAT_TICK)
        tasks = [task for task in self._failing_jobs(Transport.HEARTBEAT) if task.last > since]
        if task := max(tasks, key=lambda task: task.failures, default=None):
            message = Message("problem-heartbeat-failing", count=task.failures)
            words = ["zcdiag", "explain", "--transport", "heartbeat", "--failed", *self._command_options]
            advice = Message("help-heartbeat-failing", command=shlex.join(words))
            yield Problem(ProblemId.HEARTBEAT_FAILING, "heartbeat", task.first, message, advice, task.error)

    # The budget.

    def _spent_budget(self) -> Iterator[Problem]:
        """The latest request was refused, the period has not ended, and the limit has not been raised."""
        refusals: list[Row] = []
        for row in self._rows:
            # A ceiling that names an agent binds only the runs that are delegated to it.
            if row.name.startswith(signs.BUDGET_EXCEEDED) and not row.text("agent_alias"):
                refusals.append(row)
            elif row.name == signs.MODEL_REQUEST:
                refusals.clear()
        if not refusals or not self._is_enabled("cost"):
            return
        last = refusals[-1]
        limit = limit_in_row(last.attributes)
        if limit is None or limit.value is None:
            return
        key, resets, spent = limit.key, _end_of(limit.key, last.time), max(limit.used or 0, limit.value)
        is_raised = self._config is not None and self._config.get("cost", key.value, default=0.0) > spent
        if self._now < resets and not is_raised:
            since = next(row.time for row in refusals if _end_of(key, row.time) == resets)
            message = Message(
                "problem-budget-spent", key=key, spent=dollars(spent), limit=dollars(limit.value)
            )
            advice = Message(
                "help-budget-spent", key=f"cost.{key}", time=local_time(resets, "%Y-%m-%d %H:%M")
            )
            yield Problem(ProblemId.BUDGET_SPENT, "budget", since, message, advice)


def _is_a_chat(row: Row) -> bool:
    return bool(row.scoped("session_key") or row.text("message_id")) and not row.scoped("cron_job_id")


def _end_of(period: LimitKey, time: float) -> float:
    """ZeroClaw counts days and months in UTC."""
    day = datetime.fromtimestamp(time - time % DAY, UTC)
    if period is LimitKey.MONTHLY_COST:
        return (day.replace(day=1) + timedelta(days=32)).replace(day=1).timestamp()
    return day.timestamp() + DAY


def _cron_problem(job: FailingJob) -> Problem:
    message = Message("problem-cron-failing", subject=job.name, count=job.failures)
    advice = Message("help-cron-failing", id=shlex.quote(job.job_id or job.name))
    return Problem(ProblemId.CRON_FAILING, job.name, job.first, message, advice, job.error or None)


def _problem_from(fault: ChannelFault) -> Problem:
    wording: str = fault.id
    if fault.id is ProblemId.POLL_CONFLICT and signs.WEBHOOK_IS_SET in fault.error:
        wording = "webhook-set"
    elif fault.id is ProblemId.QUEUE_BLOCKED and fault.error.startswith(signs.VOICE_FAILURES):
        wording = "voice-blocks-queue"
    message, advice = (Message(f"{part}-{wording}", subject=fault.subject) for part in ("problem", "help"))
    return Problem(fault.id, fault.subject, fault.since, message, advice, fault.error or None)
