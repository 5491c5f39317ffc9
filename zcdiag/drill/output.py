"""Prints `zcdiag drill`: first the JSON form, then the report for a person."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from zcdiag.drill.bench import DrillReport, Trial
from zcdiag.drill.sandbox import EXTRA_MODEL
from zcdiag.text.messages import Message
from zcdiag.text.printer import BAD, CAUTION, FAINT, GOOD, INFO, Printer, make_console, pad
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.zeroclaw.releases import release_for

_MOST_SCREEN_LINES = 12
_LABELS = ("sent", "predicted", "shown")


def drill_document(report: DrillReport) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "binary": str(report.binary),
        "zeroclaw_version": release_for(report.version).name,
        "judged_as": report.config.release.name,
        "agent": report.route.agent,
        "candidates": [
            {"profile": each.profile.ref, "model": each.model} for each in report.route.candidates
        ],
        "as_predicted": report.as_predicted,
        "trials": [_trial_document(trial) for trial in report.trials],
        "stand_ins": report.stand_ins,
        "faithful": report.is_faithful,
        "refused_hosts": report.refused_hosts,
    }


def _trial_document(trial: Trial) -> dict[str, Any]:
    return {
        "list": "extra-model" if trial.extra_model else "own",
        "cut": trial.cut,
        "requests": [request._asdict() for request in trial.requests],
        "predicted": [request._asdict() for request in trial.predicted],
        "as_predicted": trial.as_predicted,
        "answered": trial.answered,
        "timed_out": trial.exit_status is None,
        "exit_status": trial.exit_status,
        "screen": trial.screen,
    }


def announce_drill(renderer: Renderer, binary: Path) -> None:
    Printer(make_console(stderr=True)).prose(renderer.say("drill-notice", path=str(binary)))


def print_drill(renderer: Renderer, report: DrillReport) -> None:
    printer = Printer()
    version = release_for(report.version).name
    for extra_model, trials in groupby(report.trials, key=lambda trial: trial.extra_model):
        models = ", ".join(candidate.model for candidate in report.route.candidates)
        key = "drill-list-extra" if extra_model else "drill-list-own"
        heading = renderer.say(
            key, version=version, agent=report.route.agent, models=models, model=EXTRA_MODEL
        )
        printer.blank()
        printer.prose(heading, style="bold")
        for trial in trials:
            _print_trial(printer, renderer, trial, names_profiles=len(report.route.profiles) > 1)
    printer.blank()
    for note in _notes(report):
        printer.prose(renderer.say(note), lead=Text(f"{renderer.say('drill-label-note')} ", INFO))
    for message, style in _conclusions(report):
        printer.prose(renderer.say(message), style=style)


def _print_trial(printer: Printer, renderer: Renderer, trial: Trial, *, names_profiles: bool) -> None:
    outcome, style = ("answered", GOOD) if trial.answered else ("failed", BAD)
    outcome, style = ("void", CAUTION) if trial.is_inconclusive else (outcome, style)
    what = renderer.say(f"drill-cut-{trial.cut}")
    printer.prose(Text.assemble(f"{what} ", (renderer.say(f"drill-outcome-{outcome}"), style)), lead="  ")

    sent = [
        Message(
            "drill-request-answered" if request.answered else "drill-request-cut",
            request=_request(
                f"{request.model} ({request.profile})" if names_profiles else request.model, request.stream
            ),
        )
        for request in trial.requests
    ]
    shown = [line for line in renderer.block(trial.screen).split("\n") if line.strip()]
    rows = {
        "sent": _with_repeats_counted(renderer, sent),
        "predicted": []
        if trial.as_predicted
        else _with_repeats_counted(renderer, [_request(*each) for each in trial.predicted]),
        "shown": shown if len(shown) <= _MOST_SCREEN_LINES else ["…", *shown[-_MOST_SCREEN_LINES:]],
    }
    labels = {name: renderer.say(f"drill-label-{name}") for name in _LABELS}
    width = max(map(cell_len, labels.values()))
    for name, lines in rows.items():
        for number, line in enumerate(lines):
            label = pad("" if number else labels[name], width)
            printer.prose(line, lead=Text(f"    {label}  {'| ' if name == 'shown' else ''}", FAINT))


def _request(model: str, stream: bool) -> Message:
    return Message("drill-request-streaming" if stream else "drill-request-plain", model=model)


def _with_repeats_counted(renderer: Renderer, requests: Sequence[Message]) -> list[str]:
    runs = [f"{len(list(same))} × {renderer.say(request)}" for request, same in groupby(requests)]
    return runs or [renderer.say("drill-request-none")]


def _notes(report: DrillReport) -> Iterator[Message]:
    if report.stand_ins:
        yield Message("drill-note-stand-ins", profiles=", ".join(report.stand_ins))
    if not report.is_faithful:
        yield Message("drill-note-unfaithful")
    if report.refused_hosts:
        yield Message("drill-note-refused", hosts=", ".join(report.refused_hosts))


def _conclusions(report: DrillReport) -> Iterator[tuple[Message, str]]:
    last = report.trials[-1]
    if last.is_inconclusive:
        yield Message("drill-timed-out" if last.exit_status is None else "drill-did-not-run"), BAD
        return
    own, extra = (
        all(
            trial.answered
            for trial in report.trials
            if trial.extra_model is extra_model and trial.can_recover
        )
        for extra_model in (False, True)
    )
    key = "drill-recovers" if own else "drill-needs-model" if extra else "drill-never-recovers"
    yield Message(key, profile=report.route.profiles[0].ref), ""
    key, style = ("drill-as-predicted", GOOD) if report.as_predicted else ("drill-not-as-predicted", BAD)
    yield Message(key, version=report.config.release.name), style
