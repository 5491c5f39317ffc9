"""Runs a whole probe: opens the install, probes each chosen candidate, and reports progress."""

import math
from collections.abc import Sequence
from pathlib import Path

from zcdiag.investigation.installs import open_install
from zcdiag.probe.exchange import HttpRequest
from zcdiag.probe.output import headline_of
from zcdiag.probe.probing import ProbeOptions, patience_for, plan, run_job
from zcdiag.probe.request import Prepared
from zcdiag.probe.results import ProbeReport, ProbeResult, Target
from zcdiag.text.printer import Printer, make_console
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.candidates import agents_in


def probe_install(
    renderer: Renderer,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    *,
    every_candidate: bool,
    full: bool | None,
    repeat: int,
    timeout: float | None,
    quiet: bool,
) -> ProbeReport:
    _, config, known_release = open_install(renderer, config_dir, version)
    jobs = plan(config, agents_in(config, agent), every_candidate=every_candidate)
    requests = [job.work for job in jobs if isinstance(job.work, Prepared)]
    renderer.redactor.add(secret for request in requests for secret in request.secrets)
    progress = _Progress(renderer, timeout, quiet=quiet)
    progress.announce(requests, repeat)
    options = ProbeOptions(config.release, repeat, timeout, full, progress.announce_full)
    results = []
    for job in jobs:
        for result in run_job(job, options):
            progress.tick(result)
            results.append(result)
    return ProbeReport(results, config.release, is_assumed=known_release is None)


class _Progress:
    """Says on stderr what is about to be sent, and how each of several requests went."""

    def __init__(self, renderer: Renderer, timeout: float | None, *, quiet: bool) -> None:
        self._renderer, self._timeout = renderer, timeout
        self._printer = Printer(make_console(stderr=True))
        self._printer.console.quiet = quiet
        self._done = self._total = 0

    def announce(self, prepared: Sequence[Prepared], repeat: int) -> None:
        self._total = len(prepared) * repeat
        if prepared:
            seconds = math.ceil(max(patience_for(each.request, self._timeout) for each in prepared))
            self._printer.prose(self._renderer.say("probe-notice", seconds=seconds))

    def announce_full(self, target: Target, request: HttpRequest) -> None:
        size = round(len(request.body) / 1000)
        self._printer.prose(self._renderer.say("probe-notice-full", profile=target.profile or "", size=size))

    def tick(self, result: ProbeResult) -> None:
        if result.attempt is not None and self._total > 1:
            self._done += 1
            self._printer.prose(headline_of(self._renderer, result), lead=f"[{self._done}/{self._total}] ")
