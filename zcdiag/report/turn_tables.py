"""The tables of `turns`."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from rich.cells import cell_len
from rich.text import Text

from zcdiag.clock import format_time
from zcdiag.investigation.search import Listed
from zcdiag.report.text_output import VERDICT_STYLES
from zcdiag.report.turn_json import Document
from zcdiag.report.turn_list import Summary
from zcdiag.text.printer import BAD, FAINT, Printer, pad, shorten
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.text.units import length, local_time
from zcdiag.turns.ids import short_id

_COLUMNS = ("id", "time", "transport", "outcome", "cause", "verdict", "prompt")
# A long listing is printed as it is read, so the first rows set the widths.
_SAMPLE = 200
_LEVELS = "▁▂▃▄▅▆▇█"


def print_turns(printer: Printer, listing: Iterable[Listed], renderer: Renderer) -> int:
    """Print the turns as a table, and return how many there were."""
    rows = (_row(item, renderer) for item in listing)
    sample = list(islice(rows, _SAMPLE))
    if not sample:
        return 0
    heading = [renderer.say(f"column-{name}") for name in _COLUMNS]
    widths = [max(map(cell_len, column)) + 2 for column in zip(heading, *sample, strict=True)][:-1]
    # On a narrow terminal the transport column is dropped first, and then the outcome.
    kept = list(range(len(widths)))
    for dropped in (2, 3):
        if printer.console.is_terminal and sum(widths[column] for column in kept) - 2 > printer.console.width:
            kept.remove(dropped)
    room = printer.console.width - sum(widths[column] for column in kept)
    count = 0
    for count, row in enumerate(chain([heading], sample, rows)):
        line = Text(style="" if count else FAINT)
        for column in kept:
            style = VERDICT_STYLES.get(row[column], BAD) if count and _COLUMNS[column] == "verdict" else ""
            line.append(pad(row[column] + " ", widths[column]), style)
        printer.verbatim(line.append(shorten(row[-1], room) if room >= 12 else ""))
    return count


def _row(item: Listed, renderer: Renderer) -> list[str]:
    turn, verdict, repeated, _ = item
    time = local_time(turn.times.start, "%m-%d %H:%M") if turn.times.start else "-"
    facts = (
        turn.request.transport or "-",
        turn.conclusion.outcome,
        turn.cause or "-",
        f"{verdict}, repeated" if repeated else verdict,
    )
    return [renderer.line(short_id(turn.id)), time, *facts, renderer.line(turn.request.prompt or "")[:200]]


def print_summary(printer: Printer, summary: Summary, renderer: Renderer) -> None:
    failures = sum(group.failures for group in summary.groups)
    printer.prose(renderer.say("summary-heading", failures=failures, turns=summary.turns))
    if not summary.groups:
        return
    peak = max(count for group in summary.groups for count in (1, *group.over_time))
    rows = [
        [renderer.say(f"column-{name}") for name in ("cause", "model", "failures", "recovered", "over-time")]
    ]
    for cause, model, count, recovered, model_turns, over_time in summary.groups:
        spark = "".join(_LEVELS[(one * len(_LEVELS) - 1) // peak] if one else "·" for one in over_time)
        rows.append(
            [cause or "-", renderer.line(model or "-"), f"{count}/{model_turns}", str(recovered), spark]
        )
    printer.blank()
    if sum(max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)) - 2 <= printer.console.width:
        printer.table(rows)
    else:
        printer.table([row[:-1] for row in rows])
        printer.blank()
        printer.table([[row[0], row[-1]] for row in rows])
    if summary.start:
        printer.blank()
        start = local_time(summary.start, "%Y-%m-%d %H:%M")
        printer.prose(renderer.say("summary-legend", start=start, period=length(summary.period)), style=FAINT)


def summary_documents(summary: Summary) -> Iterator[Document]:
    for group in summary.groups:
        start = format_time(summary.start) if summary.start else None
        yield {"schema": SCHEMA, **group._asdict(), "start": start, "period_seconds": summary.period}
