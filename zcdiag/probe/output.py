"""Prints `zcdiag probe`: first the JSON form, then the report for a person."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from zcdiag.probe.results import ProbeFinding, ProbeReport, ProbeResult, ProbeStatus
from zcdiag.text.messages import Message
from zcdiag.text.printer import BAD, CAUTION, FAINT, GOOD, INFO, Printer, pad
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.zeroclaw.releases import NEWEST, Release

_STYLES = {ProbeStatus.SOUND: GOOD, ProbeStatus.FAULTY: BAD, ProbeStatus.NOT_PROBED: CAUTION}
_INDENT = "  "


def probe_document(report: ProbeReport) -> dict[str, Any]:
    results, release, is_assumed = report
    return {
        "schema": SCHEMA,
        "zeroclaw_version": None if is_assumed else release.name,
        "judged_as": release.name,
        "results": [_entry(result) for result in results],
    }


def _entry(result: ProbeResult) -> dict[str, Any]:
    finding = result.finding
    return {
        **result.target._asdict(),
        "attempt": result.attempt,
        "status": finding.status,
        "cause": finding.cause,
        "accepted": finding.accepted,
        "finding": finding.id,
        "message": finding.message,
        "help": finding.help,
        "detail": finding.detail,
        **result.measured._asdict(),
        "notes": result.notes,
    }


def headline_of(renderer: Renderer, result: ProbeResult) -> Text:
    target, status = result.target, result.finding.status
    label = renderer.say(f"probe-status-{status}", cause=result.finding.cause or "")
    name = f"{target.profile} ({target.model})" if target.profile else target.agents[0]
    return Text.assemble((label, _STYLES[status]), ": ", renderer.line(name))


def print_probe(renderer: Renderer, report: ProbeReport) -> None:
    results, release, is_assumed = report
    printer = Printer()
    for _, of_target in groupby(results, key=lambda result: result.target):
        attempts = list(of_target)
        alike: dict[object, list[ProbeResult]] = {}
        for result in attempts:
            alike.setdefault((result.finding.id, result.finding.cause, result.measured.request), []).append(
                result
            )
        for group in sorted(alike.values(), key=lambda group: group[0].finding.status is ProbeStatus.SOUND):
            printer.blank()
            _print_group(printer, renderer, group, len(attempts), release)
    if (is_assumed or release.version > NEWEST.version) and any(result.attempt for result in results):
        printer.blank()
        key = "probe-version-assumed" if is_assumed else "probe-version-newer"
        printer.prose(renderer.say(key, version=NEWEST.name), style=FAINT)


def _print_group(
    printer: Printer, renderer: Renderer, group: list[ProbeResult], attempts: int, release: Release
) -> None:
    """Print the requests to one candidate that ended in the same way, with their worst measurements."""
    finding = group[0].finding
    headline = headline_of(renderer, group[0])
    if attempts > 1:
        headline.append(f", {renderer.say('probe-share', count=len(group), total=attempts)}")
    printer.prose(headline)
    printer.prose(renderer.say(finding.message), lead=_INDENT)
    if finding.accepted is not None:
        printer.prose(renderer.say(_acceptance(finding), version=release.name), lead=_INDENT, style="bold")

    rows = [(renderer.say(f"probe-label-{name}"), value) for name, value in _rows(group)]
    width = max((cell_len(label) for label, _ in rows), default=0)
    for label, value in rows:
        text = renderer.line(value) if isinstance(value, str) else renderer.say(value)
        printer.prose(text, lead=Text(f"{_INDENT * 2}{pad(label, width)}  ", FAINT))
    for note in group[-1].notes:
        printer.prose(renderer.say(note), lead=Text(f"{_INDENT}{renderer.say('probe-label-note')} ", INFO))
    if finding.help:
        printer.prose(
            renderer.say(finding.help), lead=Text(f"{_INDENT}{renderer.say('probe-label-help')} ", INFO)
        )


def _acceptance(finding: ProbeFinding) -> str:
    if not finding.accepted:
        return "probe-rejects"
    return "probe-accepts-unawares" if finding.cause else "probe-accepts"


def _rows(group: list[ProbeResult]) -> Iterator[tuple[str, str | Message]]:
    target, measured = group[0].target, [result.measured for result in group]
    if detail := group[0].finding.detail:
        yield "detail", detail
    if target.url:
        yield "endpoint", f"{target.url} ({target.wire})"
    first = measured[0]
    if first.hops:
        yield "hops", " → ".join(first.hops)
    if first.tokens_sent:
        size = round((first.request_bytes or 0) / 1000)
        yield "request", Message("probe-request-full", size=size, tokens=first.tokens_sent)
    elif first.request:
        yield "request", Message("probe-request-tiny")
    if waits := [each.first_byte_secs for each in measured if each.first_byte_secs is not None]:
        yield "first-byte", Message("probe-seconds", seconds=f"{max(waits):.2f}")
    if silences := [each.longest_silence_secs for each in measured if each.longest_silence_secs is not None]:
        key = "probe-silence" if target.idle_limit_secs else "probe-seconds"
        yield "silence", Message(key, seconds=f"{max(silences):.2f}", limit=target.idle_limit_secs or 0)
    if usages := [each.usage for each in measured if each.usage is not None]:
        verdicts = {each.buffered for each in measured}
        yield "buffered", Message(f"probe-buffered-{_yes_no_or_unknown(True in verdicts, False in verdicts)}")
        is_sound = group[0].finding.status is ProbeStatus.SOUND
        if first.tokens_sent and first.tokens_counted:
            yield "usage", Message("probe-usage-counted", tokens=first.tokens_counted)
        else:
            word = "yes" if all(usages) else "never" if is_sound else "no"
            yield "usage", Message(f"probe-usage-{word}")


def _yes_no_or_unknown(yes: bool, no: bool) -> str:
    return "yes" if yes else "no" if no else "unknown"
