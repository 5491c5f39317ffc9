"""Hands each line of a paste to the reader that knows it."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.evidence.logfile import Progress
from zcdiag.evidence.model import Damage, Ending, Fragment, Harm, Origin, Place
from zcdiag.evidence.pasted.cleaning import clean_lines
from zcdiag.evidence.pasted.frames import Frames
from zcdiag.evidence.pasted.panes import Lines, panes_in
from zcdiag.evidence.pasted.scrollback import Scrollback
from zcdiag.evidence.pasted.verbose import split_verbose
from zcdiag.evidence.trace.rows import Row, row_from
from zcdiag.evidence.values import as_object, as_objects, parse_json
from zcdiag.zeroclaw.markers import MarkerTable

# Tools such as wscat and curl put a direction mark or a status before a frame.
_LONGEST_LEAD = 12


class Paste(NamedTuple):
    rows: list[Row]
    screens: list[list[Fragment]]
    damage: list[Damage]


def read_paste(text: str, name: str, markers: MarkerTable, progress: Progress) -> Paste:
    whole = Paste([], [], [])
    lines = list(clean_lines(text))
    panes = panes_in(lines)
    for pane in panes:
        if len(panes) > 1:
            # A pane may show a log, with prefixes of its own.
            again = clean_lines("\n".join(line for _, line in pane))
            pane = [(pane[number - 1][0], line) for number, line in again]
        part = _read_pane(pane, name, markers, progress)
        whole.rows.extend(part.rows)
        whole.screens.extend(part.screens)
        whole.damage.extend(part.damage)
    if len(panes) > 1:
        # Nothing tells which pane is newer, so an answer in one must not hide a failure in another.
        whole.screens.sort(key=lambda turns: turns[-1].closing.ending is not Ending.ANSWERED)
    if not whole.rows and not whole.screens:
        whole.damage.append(Damage(Harm.UNRECOGNISED, Place(name)))
    return whole


def _read_pane(lines: Lines, name: str, markers: MarkerTable, progress: Progress) -> Paste:
    scrollback, frames = Scrollback(markers), Frames(markers)
    rows: list[Row] = []
    damage: list[Damage] = []
    for number, line in _one_value_a_line(lines):
        progress(len(line))
        place, brace = Place(name, number), line.find('{"', 0, _LONGEST_LEAD)
        record = as_object(parse_json(line[brace:].rstrip(","))) if brace >= 0 else {}
        if record and frames.add(record, place):
            continue
        shown, row = ("", row_from(record, place)) if record else split_verbose(line, place)
        if row is not None:
            rows.append(row)
        elif record:
            shown = line
        elif shown != line or (
            brace >= 0 and any(key in line for key in ('"@timestamp"', '"type"', '"jsonrpc"'))
        ):
            damage.append(
                Damage(
                    Harm.BAD_ROWS,
                    place,
                    time=rows[-1].time if rows else None,
                    hides_turns=True,
                    origin=Origin.TRACE if rows or shown != line or '"@timestamp"' in line else Origin.SCREEN,
                )
            )
            continue
        if shown or not line:
            scrollback.add(shown, place)
    shown_turns = scrollback.finish()
    if rows or frames.finish():
        # Beside rows or frames, a lone error line only repeats one of them.
        shown_turns = [turn for turn in shown_turns if turn.rounds]
    screens = [turns for turns in (shown_turns, frames.finish()) if turns]
    return Paste(rows, screens, damage)


def _one_value_a_line(lines: Lines) -> Iterator[tuple[int, str]]:
    """Undo jq's indenting, and unpack an array of rows or a saved reply of the gateway's `/api/logs`."""
    index = 0
    while index < len(lines):
        number, line = lines[index]
        end = index + 1
        if closer := {"{": "}", "[": "]"}.get(line):
            end = next((at for at in range(end, len(lines)) if lines[at][1] in (closer, line)), index) + 1
        whole = closer or line.startswith(("[{", '{"events"', '{"at_end"'))
        value = parse_json("\n".join(text for _, text in lines[index:end])) if whole else None
        events = as_object(value).get("events")
        records = (
            as_objects(events)[::-1] if events else as_objects(value if isinstance(value, list) else [value])
        )
        yield from [(number, json.dumps(record)) for record in records] or [(number, line)]
        index = end if records else index + 1
