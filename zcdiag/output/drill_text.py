"""`zcdiag drill` for a person to read."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from rich.cells import cell_len
from rich.text import Text

from zcdiag.drill.run import Report, Trial
from zcdiag.drill.sandbox import EXTRA_MODEL
from zcdiag.messages import Message
from zcdiag.output.page import BAD, CAUTION, FAINT, GOOD, INFO, Page, make_console, pad
from zcdiag.output.speaker import Speaker
from zcdiag.releases import release_for

_MOST_SCREEN_LINES = 12
_LABELS = ("sent", "predicted", "shown")


def announce_drill(speaker: Speaker, binary: Path) -> None:
    Page(make_console(stderr=True)).prose(speaker.say("drill-notice", path=str(binary)))


def print_drill(speaker: Speaker, report: Report) -> None:
    page = Page()
    version = release_for(report.version).name
    for extra_model, trials in groupby(report.trials, key=lambda trial: trial.extra_model):
        models = ", ".join(candidate.model for candidate in report.route.candidates)
        key = "drill-list-extra" if extra_model else "drill-list-own"
        heading = speaker.say(
            key, version=version, agent=report.route.agent, models=models, model=EXTRA_MODEL
        )
        page.blank()
        page.prose(heading, style="bold")
        for trial in trials:
            _print_trial(page, speaker, trial, names_profiles=len(report.route.profiles) > 1)
    page.blank()
    for note in _notes(report):
        page.prose(speaker.say(note), lead=Text(f"{speaker.say('drill-label-note')} ", INFO))
    for message, style in _conclusions(report):
        page.prose(speaker.say(message), style=style)


def _print_trial(page: Page, speaker: Speaker, trial: Trial, *, names_profiles: bool) -> None:
    outcome, style = ("answered", GOOD) if trial.answered else ("failed", BAD)
    outcome, style = ("void", CAUTION) if trial.is_void else (outcome, style)
    what = speaker.say(f"drill-cut-{trial.fault}")
    page.prose(Text.assemble(f"{what} ", (speaker.say(f"drill-outcome-{outcome}"), style)), lead="  ")

    sent = [
        Message(
            "drill-request-answered" if request.answered else "drill-request-cut",
            request=_request(
                f"{request.model} ({request.profile})" if names_profiles else request.model, request.stream
            ),
        )
        for request in trial.requests
    ]
    shown = [line for line in speaker.block(trial.screen).split("\n") if line.strip()]
    rows = {
        "sent": _counted(speaker, sent),
        "predicted": []
        if trial.as_predicted
        else _counted(speaker, [_request(*each) for each in trial.predicted]),
        "shown": shown if len(shown) <= _MOST_SCREEN_LINES else ["…", *shown[-_MOST_SCREEN_LINES:]],
    }
    labels = {name: speaker.say(f"drill-label-{name}") for name in _LABELS}
    width = max(map(cell_len, labels.values()))
    for name, lines in rows.items():
        for number, line in enumerate(lines):
            label = pad("" if number else labels[name], width)
            page.prose(line, lead=Text(f"    {label}  {'| ' if name == 'shown' else ''}", FAINT))


def _request(model: str, stream: bool) -> Message:
    return Message("drill-request-streaming" if stream else "drill-request-plain", model=model)


def _counted(speaker: Speaker, requests: Sequence[Message]) -> list[str]:
    runs = [f"{len(list(same))} × {speaker.say(request)}" for request, same in groupby(requests)]
    return runs or [speaker.say("drill-request-none")]


def _notes(report: Report) -> Iterator[Message]:
    if report.stand_ins:
        yield Message("drill-note-stand-ins", profiles=", ".join(report.stand_ins))
    if not report.is_faithful:
        yield Message("drill-note-unfaithful")
    if report.refused_hosts:
        yield Message("drill-note-refused", hosts=", ".join(report.refused_hosts))


def _conclusions(report: Report) -> Iterator[tuple[Message, str]]:
    last = report.trials[-1]
    if last.is_void:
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
