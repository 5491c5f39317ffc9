"""Chooses the candidates to probe, sends their requests, and removes secrets from what comes back."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from zcdiag.causes.catalogue import Cause
from zcdiag.probe.billing import reply_shows_a_bill
from zcdiag.probe.content import Content, Shape, shape_of
from zcdiag.probe.exchange import Exchange, HttpRequest, send
from zcdiag.probe.remedies import explained, hops_of
from zcdiag.probe.reply_check import judge, judge_count, measure
from zcdiag.probe.request import TOKEN_CAP, Prepared, prepare, public_url
from zcdiag.probe.results import (
    NotSentError,
    Obstacle,
    ProbeFinding,
    ProbeResult,
    ReplyEnding,
    RequestSize,
    Target,
)
from zcdiag.text.messages import Message
from zcdiag.text.redact import HIDDEN
from zcdiag.zeroclaw.config.candidates import Candidate, route_for
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.releases import Release

# Time for a reply that starts just inside ZeroClaw's limit.
_SECONDS_TO_FINISH = 30
_ABOUT_THE_CAP = re.compile(rb"max[_ ]?(?:completion_|output_?)?tokens", re.IGNORECASE)

# An endpoint may echo only part of a key, so any run of this many of its characters is hidden.
_SECRET_RUN_LENGTH = 8
_MASKED = re.compile(r"(?<![\w-])[\w-]+\*{3,}[\w-]*|\*{3,}[\w-]+")
_MOST_CHARACTERS_SEARCHED, _MOST_CHARACTERS_SHOWN = 4000, 300


class Job(NamedTuple):
    target: Target
    # The request, or why there is none.
    work: Prepared | ProbeFinding


class ProbeOptions(NamedTuple):
    release: Release
    repeat: int
    timeout: float | None
    # Whether to send a request of a real turn's size. None sends it only where that costs nothing.
    full: bool | None
    # Called before a candidate's first full request, which can take minutes.
    on_full: Callable[[Target, HttpRequest], None]


def plan(config: Config, agents: Sequence[str], *, every_candidate: bool) -> list[Job]:
    """One job for each candidate, however many agents share it."""
    jobs: dict[object, Job] = {}
    for agent in agents:
        route = route_for(config, agent)
        if not route.starts:
            stopped = NotSentError(Obstacle.AGENT_DOES_NOT_START, Cause.CONFIG, agent=agent)
            jobs[agent] = Job(Target((agent,)), stopped.finding)
        shape = shape_of(config, route)
        for candidate in route.candidates if every_candidate else route.candidates[:1]:
            key = (candidate.profile.ref, candidate.model, shape)
            target, work = jobs.get(key) or _job_for(config, candidate, shape)
            jobs[key] = Job(target._replace(agents=tuple(dict.fromkeys((*target.agents, agent)))), work)
    return list(jobs.values())


def _job_for(config: Config, candidate: Candidate, shape: Shape) -> Job:
    profile = candidate.profile
    target = Target((), profile.ref, candidate.model, profile.wire, idle_limit_secs=profile.idle_limit)
    try:
        prepared = prepare(config, candidate, shape)
    except NotSentError as error:
        return Job(target, error.finding)
    return Job(target._replace(url=public_url(str(prepared.request.url))), prepared)


def patience_for(request: HttpRequest, timeout: float | None) -> float:
    """How long one request may take in all: by default, long enough to meet ZeroClaw's own limit."""
    return timeout or (request.limits.silence or request.limits.total or 0) + _SECONDS_TO_FINISH


def run_job(job: Job, options: ProbeOptions) -> Iterator[ProbeResult]:
    if isinstance(job.work, ProbeFinding):
        yield ProbeResult(job.target, job.work)
    else:
        yield from _Probing(job.target, job.work, options).results()


class _Probing:
    """Probes one candidate. Requests are tiny until one succeeds, and then full-sized if that is allowed."""

    def __init__(self, target: Target, prepared: Prepared, options: ProbeOptions) -> None:
        self._target, self._prepared, self._options = target, prepared, options

    def results(self) -> Iterator[ProbeResult]:
        tiny, full = self._prepared.tiny, self._prepared.full
        tiny_reply: Exchange | None = None
        is_read_whole = False
        for attempt in range(1, self._options.repeat + 1):
            if tiny_reply is None:
                exchange, finding = self._ask(tiny)
                notes = () if finding.cause else self._reasons_to_stay_tiny(exchange)
                if finding.cause or notes:
                    yield self._result(attempt, tiny, exchange, finding, notes)
                    continue
                tiny_reply = exchange
                self._options.on_full(self._target, self._prepared.carrying(full))
            exchange, finding = self._ask(full)
            counted = exchange.stream.input_tokens
            if finding.id is ReplyEnding.TIMED_OUT and exchange.first_piece is None:
                finding = finding._replace(help=Message("probe-slow-prompt-help"))
            if finding.cause:
                notes = (Message("probe-note-tiny-passed"),)
            elif counted in (0, tiny_reply.stream.input_tokens):
                notes = (Message("probe-note-uncounted"),)
            else:
                # Once one request was read whole, later counts are not judged: some omit cached tokens.
                fault = None if is_read_whole else judge_count(full, counted)
                finding, notes, is_read_whole = fault or finding, (), fault is None
            yield self._result(attempt, full, exchange, finding, notes)

    def _ask(self, content: Content) -> tuple[Exchange, ProbeFinding]:
        request = self._prepared.carrying(content)
        exchange = send(request, patience_for(request, self._options.timeout))
        if self._prepared.cap and content is self._prepared.tiny and _objects_to_cap(exchange):
            notes = (*self._prepared.notes, Message("probe-note-uncapped", tokens=TOKEN_CAP))
            self._prepared = self._prepared._replace(cap={}, notes=notes)
            return self._ask(content)
        return exchange, judge(exchange, self._options.release, capped_by_probe=bool(self._prepared.cap))

    def _reasons_to_stay_tiny(self, exchange: Exchange) -> tuple[Message, ...]:
        prepared, wanted = self._prepared, self._options.full
        if wanted or (wanted is None and not prepared.may_bill and not reply_shows_a_bill(exchange)):
            return ()
        untested, tokens = Message("probe-note-untested"), prepared.full.tokens
        if wanted is False:
            return (untested,)
        if prepared.rates and prepared.rates.input:
            price = f"${max(prepared.rates.cost(tokens, TOKEN_CAP), 0.001):.3f}"
            return untested, Message("probe-note-full-priced", tokens=tokens, price=price)
        return untested, Message("probe-note-full-unpriced", tokens=tokens, price=f"${tokens / 1e6:.3f}")

    def _result(
        self,
        attempt: int,
        content: Content,
        exchange: Exchange,
        finding: ProbeFinding,
        notes: tuple[Message, ...],
    ) -> ProbeResult:
        prepared, is_full = self._prepared, content is self._prepared.full
        finding = explained(finding, exchange, prepared.subject)
        finding = finding._replace(detail=finding.detail and scrub(finding.detail, prepared.secrets))
        if finding.help and finding.help.key in ("advice-auth", "advice-forbidden"):
            notes = (*notes, Message("probe-note-key-variable"))
        measured = measure(exchange)._replace(
            request=RequestSize.FULL if is_full else RequestSize.TINY,
            request_bytes=len(prepared.carrying(content).body),
            tokens_sent=content.tokens if is_full else None,
            hops=tuple(map(str, reversed(hops_of(exchange)))),
        )
        return ProbeResult(self._target, finding, attempt, measured, (*prepared.notes, *notes))


def _objects_to_cap(exchange: Exchange) -> bool:
    """Whether the endpoint refused the probe's token cap, which ZeroClaw would not have sent."""
    return exchange.status in (400, 422) and bool(_ABOUT_THE_CAP.search(exchange.start_of_body))


def scrub(text: str, secrets: Iterable[str]) -> str:
    """Return `text` as one short line. Secrets are hidden first, so that shortening cannot disguise one."""
    text = text[:_MOST_CHARACTERS_SEARCHED]
    hidden = {place for found in _MASKED.finditer(text) for place in range(*found.span())}
    for form in {form for secret in secrets if secret for form in (secret, quote(secret, safe=""))}:
        runs = {
            re.escape(form[start : start + _SECRET_RUN_LENGTH])
            for start in range(len(form) - _SECRET_RUN_LENGTH + 1)
        }
        pattern = "|".join(runs) or rf"(?<![^\W_]){re.escape(form)}(?![^\W_])"
        for found in re.finditer(f"(?=({pattern}))", text):
            hidden.update(range(*found.span(1)))
    shown = (
        letter if place not in hidden else "" if place - 1 in hidden else HIDDEN
        for place, letter in enumerate(text)
    )
    line = " ".join("".join(shown).split())
    return line if len(line) <= _MOST_CHARACTERS_SHOWN else f"{line[:_MOST_CHARACTERS_SHOWN]}…"
