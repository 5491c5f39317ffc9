"""Findings about scheduled jobs: those that never run, run twice, or answer to nobody."""

from collections.abc import Iterator, Sequence

from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding, listed
from zcdiag.linter.references import names_in
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.tree import dotted

_DELIVERY = 'mode = "announce"\nchannel = "{channel}"\nto = "<chat id>"'


def check_jobs(config: Config, names: Sequence[str]) -> Iterator[Finding]:
    jobs = [
        name
        for name in names
        if name in config.table("cron") and config.get("cron", name, "enabled", default=True)
    ]
    agent_jobs = [job for job in jobs if config.get("cron", job, "job_type", default="").lower() == "agent"]
    yield from _check_reruns(config, agent_jobs)
    # The jobs of an old file have no table to point at until the file is migrated.
    if config.schema_version >= FIRST_MODERN_SCHEMA:
        for job in jobs:
            yield from _check_owner(config, job)
            yield from _check_delivery(config, job, is_agent_job=job in agent_jobs)


CRON_RERUNS_TOOLS = ConfigRule("cron-reruns-tools", NOTE)


def _check_reruns(config: Config, jobs: list[str]) -> Iterator[Finding]:
    key = ("reliability", "scheduler_retries")
    reruns = config.get(*key, default=defaults.SCHEDULER_RETRIES)
    if jobs and reruns:
        at = key if key[1] in config.table("reliability") else ("cron", jobs[0])
        words = {"jobs": listed(jobs)}
        yield Finding(
            CRON_RERUNS_TOOLS, key, {**words, "runs": reruns + 1}, "scheduler_retries = 0", at, needs=(key,)
        )


CRON_WITHOUT_AGENT = ConfigRule("cron-without-agent", WARNING)


def _check_owner(config: Config, job: str) -> Iterator[Finding]:
    # A job whose agent is disabled was switched off on purpose.
    agents = config.table("agents")
    if not any(job in agent.get("cron_jobs", ()) for agent in agents.values()):
        needs = tuple(("agents", alias, "cron_jobs") for alias in agents)
        yield Finding(CRON_WITHOUT_AGENT, ("cron", job), {"job": job}, needs=needs)


CRON_NOT_DELIVERED = ConfigRule("cron-not-delivered", NOTE)


def _check_delivery(config: Config, job: str, *, is_agent_job: bool) -> Iterator[Finding]:
    key = ("cron", job, "delivery")
    mode, channel, recipient = (config.get(*key, name, default="") for name in ("mode", "channel", "to"))
    channels = list(names_in(config, ("channels",), 2))
    if mode.lower() != "announce":
        # `mode = "none"` is a choice. A recipient with no mode, or a mode that does not exist, is a mistake.
        is_mistake = mode.lower() != "none" and bool(mode or channel or recipient)
        case = "mode" if is_mistake else "unset" if is_agent_job else None
    elif not (channel and recipient):
        case = "incomplete"
    else:
        names = {name.lower() for ref in channels for name in (ref, ref.partition(".")[0])}
        case = None if channel.lower() in names or config.release.is_newer_than_recorded else "channel"
    if case:
        example = channel if channel in channels else next(iter(channels), "<type>.<alias>")
        yield Finding(
            CRON_NOT_DELIVERED,
            key,
            {"job": job, "case": case},
            f"[{dotted(key)}]\n{_DELIVERY.format(channel=example)}",
            own_severity=NOTE if case == "unset" else WARNING,
        )
