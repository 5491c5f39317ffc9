"""Draws a turn's timeline."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from zcdiag.report.timeline import Step, timeline_of
from zcdiag.text.printer import pad, shorten
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import duration
from zcdiag.turns.model import Turn

_BAR_CELLS = 16
_NARROWEST_WITH_BARS = 80
_MARKS = {"round": "█", "call": "▒", "end": "│"}


def draw_timeline(turn: Turn, renderer: Renderer, width: int) -> list[str]:
    steps = timeline_of(turn)
    times = [step.time for step in steps if step.time]
    start = min([*times, turn.times.began])
    total = max([*times, turn.times.last_active]) - start
    rows = list(_rows(steps, turn, renderer, start))
    widths = [max(cell_len(cell) for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for step, (offset, took, what) in zip(steps, rows, strict=True):
        bar = _bar(step, start, total) + "  " if total > 0 and width >= _NARROWEST_WITH_BARS else ""
        lines.append(shorten(f"{offset:>{widths[0]}}  {bar}{took:>{widths[1]}}  {what}", width).rstrip())
    return lines


def _rows(
    steps: Sequence[Step], turn: Turn, renderer: Renderer, start: float
) -> Iterator[tuple[str, str, str]]:
    for step in steps:
        subject = renderer.line(step.subject or "")
        if step.kind == "call":
            what = f"{subject} ({renderer.say(f'tool-{step.result}')}) {renderer.line(step.target or '')}"
        else:
            unsent = (
                step.kind == "fallback"
                and turn.conclusion.recovery.sent is False
                and step.round == turn.work.rounds[-1].number
            )
            key = "step-fallback-unsent" if unsent else f"step-{step.kind}"
            key = "step-retry" if step.kind == "break" and not step.streamed else key
            what = renderer.say(key, number=str(step.round or "?"), model=subject, result=step.result or "")
        indent = "    " * step.depth + ("" if step.kind in ("round", "end") else "  ")
        offset = f"+{step.time - start:.2f} s" if step.time else ""
        yield offset, "" if step.seconds is None else duration(step.seconds), indent + what


def _bar(step: Step, start: float, total: float) -> str:
    if step.time is None:
        return pad("", _BAR_CELLS)
    first = min(int((step.time - start) / total * _BAR_CELLS), _BAR_CELLS - 1)
    cells = round((step.seconds or 0) / total * _BAR_CELLS) if step.kind != "end" else 0
    return pad(" " * first + _MARKS.get(step.kind, "×") * min(max(cells, 1), _BAR_CELLS - first), _BAR_CELLS)
