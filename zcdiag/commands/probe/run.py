"""Chooses the candidates to probe, and probes them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.commands.probe.exchange import Exchange, HttpRequest, send
from zcdiag.commands.probe.judge import judge, measure
from zcdiag.commands.probe.request import TOKEN_CAP, Prepared, prepare, public_url
from zcdiag.commands.probe.results import NotSentError, Obstacle, ProbeFinding, ProbeResult, Target
from zcdiag.commands.probe.scrub import scrub
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.candidates import Candidate, route_for
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.releases import Release

# Time for a reply that starts just inside ZeroClaw's limit.
_SECONDS_TO_FINISH = 30
_ABOUT_THE_CAP = re.compile(rb"max[_ ]?(?:completion_|output_?)?tokens", re.IGNORECASE)


class Job(NamedTuple):
    target: Target
    # The request, or why there is none.
    work: Prepared | ProbeFinding


def plan(config: Config, agents: Sequence[str], *, every_candidate: bool) -> list[Job]:
    """One job for each candidate, however many agents share it."""
    jobs: dict[object, Job] = {}
    for agent in agents:
        route = route_for(config, agent)
        if not route.starts:
            stopped = NotSentError(Obstacle.AGENT_DOES_NOT_START, Cause.CONFIG, agent=agent)
            jobs[agent] = Job(Target((agent,)), stopped.finding)
        for candidate in route.candidates if every_candidate else route.candidates[:1]:
            key = (candidate.profile.ref, candidate.model)
            target, work = jobs.get(key) or _job_for(config, candidate)
            jobs[key] = Job(target._replace(agents=tuple(dict.fromkeys((*target.agents, agent)))), work)
    return list(jobs.values())


def _job_for(config: Config, candidate: Candidate) -> Job:
    profile = candidate.profile
    target = Target((), profile.ref, candidate.model, profile.wire, idle_limit_secs=profile.idle_limit)
    try:
        prepared = prepare(config, candidate)
    except NotSentError as error:
        return Job(target, error.finding)
    return Job(target._replace(url=public_url(str(prepared.request.url))), prepared)


def patience_for(request: HttpRequest, timeout: float | None) -> float:
    """How long one request may take in all: by default, long enough to meet ZeroClaw's own limit."""
    return timeout or (request.limits.silence or request.limits.total or 0) + _SECONDS_TO_FINISH


def run_job(job: Job, release: Release, repeat: int, timeout: float | None) -> Iterator[ProbeResult]:
    if isinstance(job.work, ProbeFinding):
        yield ProbeResult(job.target, job.work)
        return
    request, uncapped, secrets, notes = job.work
    for attempt in range(1, repeat + 1):
        exchange = send(request, patience_for(request, timeout))
        if uncapped and _objects_to_cap(exchange):
            request, uncapped = uncapped, None
            notes = (*notes, Message("probe-note-uncapped", tokens=TOKEN_CAP))
            exchange = send(request, patience_for(request, timeout))
        finding = judge(exchange, release, capped_by_probe=uncapped is not None)
        finding = finding._replace(detail=finding.detail and scrub(finding.detail, secrets))
        yield ProbeResult(job.target, finding, attempt, measure(exchange), notes)


def _objects_to_cap(exchange: Exchange) -> bool:
    """Some models refuse the field, or so low a value. ZeroClaw would not have sent it."""
    return exchange.status in (400, 422) and bool(_ABOUT_THE_CAP.search(exchange.start_of_body))
