"""`zcdiag probe` for a person to read."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from zcdiag.messages import Message
from zcdiag.output.page import BAD, CAUTION, FAINT, GOOD, INFO, Page, make_console, pad
from zcdiag.output.speaker import Speaker
from zcdiag.probe.request import Prepared
from zcdiag.probe.results import Finding, Result, Status
from zcdiag.probe.run import patience_for
from zcdiag.releases import NEWEST, Release

_STYLES = {Status.SOUND: GOOD, Status.FAULTY: BAD, Status.NOT_PROBED: CAUTION}
_INDENT = "  "


def _headline(speaker: Speaker, result: Result) -> Text:
    target, status = result.target, result.finding.status
    label = speaker.say(f"probe-status-{status}", cause=result.finding.cause or "")
    name = f"{target.profile} ({target.model})" if target.profile else target.agents[0]
    return Text.assemble((label, _STYLES[status]), ": ", speaker.line(name))


class ProbeProgress:
    """Says on stderr what is about to be sent, and how each of several requests went."""

    def __init__(self, speaker: Speaker, *, quiet: bool) -> None:
        self._speaker = speaker
        self._page = Page(make_console(stderr=True))
        self._page.console.quiet = quiet
        self._done = self._total = 0

    def announce(self, prepared: Sequence[Prepared], repeat: int, timeout: float | None) -> None:
        self._total = len(prepared) * repeat
        if prepared:
            seconds = math.ceil(max(patience_for(each.request, timeout) for each in prepared))
            self._page.prose(self._speaker.say("probe-notice", requests=self._total, seconds=seconds))

    def tick(self, result: Result) -> None:
        if result.attempt is not None and self._total > 1:
            self._done += 1
            self._page.prose(_headline(self._speaker, result), lead=f"[{self._done}/{self._total}] ")


def print_probe(speaker: Speaker, results: Sequence[Result], release: Release, *, is_assumed: bool) -> None:
    page = Page()
    for _, of_target in groupby(results, key=lambda result: result.target):
        attempts = list(of_target)
        alike: dict[object, list[Result]] = {}
        for result in attempts:
            alike.setdefault((result.finding.id, result.finding.cause), []).append(result)
        for group in sorted(alike.values(), key=lambda group: group[0].finding.status is Status.SOUND):
            page.blank()
            _print_group(page, speaker, group, len(attempts), release)
    if (is_assumed or release.version > NEWEST.version) and any(result.attempt for result in results):
        page.blank()
        key = "probe-version-assumed" if is_assumed else "probe-version-newer"
        page.prose(speaker.say(key, version=NEWEST.name), style=FAINT)


def _print_group(page: Page, speaker: Speaker, group: list[Result], attempts: int, release: Release) -> None:
    """Requests to one candidate that ended alike, with the worst of their measurements."""
    finding = group[0].finding
    headline = _headline(speaker, group[0])
    if attempts > 1:
        headline.append(f", {speaker.say('probe-share', count=len(group), total=attempts)}")
    page.prose(headline)
    page.prose(speaker.say(finding.message), lead=_INDENT)
    if finding.accepted is not None:
        page.prose(speaker.say(_acceptance(finding), version=release.name), lead=_INDENT, style="bold")

    rows = [(speaker.say(f"probe-label-{name}"), value) for name, value in _rows(group)]
    width = max((cell_len(label) for label, _ in rows), default=0)
    for label, value in rows:
        text = speaker.line(value) if isinstance(value, str) else speaker.say(value)
        page.prose(text, lead=Text(f"{_INDENT * 2}{pad(label, width)}  ", FAINT))
    for note in group[-1].notes:
        page.prose(speaker.say(note), lead=Text(f"{_INDENT}{speaker.say('probe-label-note')} ", INFO))
    if finding.help:
        page.prose(speaker.say(finding.help), lead=Text(f"{_INDENT}{speaker.say('probe-label-help')} ", INFO))


def _acceptance(finding: Finding) -> str:
    if not finding.accepted:
        return "probe-rejects"
    return "probe-accepts-unawares" if finding.cause else "probe-accepts"


def _rows(group: list[Result]) -> Iterator[tuple[str, str | Message]]:
    target, measured = group[0].target, [result.measured for result in group]
    if detail := group[0].finding.detail:
        yield "detail", detail
    if target.url:
        yield "endpoint", f"{target.url} ({target.wire})"
    if waits := [each.first_byte_secs for each in measured if each.first_byte_secs is not None]:
        yield "first-byte", Message("probe-seconds", seconds=f"{max(waits):.2f}")
    if silences := [each.longest_silence_secs for each in measured if each.longest_silence_secs is not None]:
        key = "probe-silence" if target.idle_limit_secs else "probe-seconds"
        yield "silence", Message(key, seconds=f"{max(silences):.2f}", limit=target.idle_limit_secs or 0)
    if usages := [each.usage for each in measured if each.usage is not None]:
        verdicts = {each.buffered for each in measured}
        yield "buffered", Message(f"probe-buffered-{_word(True in verdicts, False in verdicts)}")
        is_sound = group[0].finding.status is Status.SOUND
        yield (
            "usage",
            Message("probe-usage-yes" if all(usages) else f"probe-usage-{'never' if is_sound else 'no'}"),
        )


def _word(yes: bool, no: bool) -> str:
    return "yes" if yes else "no" if no else "unknown"
