"""Hands each line of a paste to the reader that knows it."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.evidence.json_values import as_object, as_objects, parse_json
from zcdiag.evidence.logfile import Progress
from zcdiag.evidence.model import Damage, Ending, Fragment, Harm, Origin, Place
from zcdiag.evidence.pasted.cleaning import clean_lines
from zcdiag.evidence.pasted.doctor_traces import take_listing
from zcdiag.evidence.pasted.error_texts import Kind, error_in, errors_in
from zcdiag.evidence.pasted.frames import Frames
from zcdiag.evidence.pasted.json_wrappers import unwrapped_lines
from zcdiag.evidence.pasted.notices import with_notices
from zcdiag.evidence.pasted.panes import Lines, panes_in
from zcdiag.evidence.pasted.reasons import turn_from, with_reasons
from zcdiag.evidence.pasted.scrollback import Scrollback
from zcdiag.evidence.pasted.verbose import split_verbose
from zcdiag.evidence.trace.row_meanings import Role, meaning_of
from zcdiag.evidence.trace.rows import Row, row_from
from zcdiag.evidence.trace.turn_rows import TurnRows
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.markers import MarkerTable

# The time taken goes by lines. Ordinary scrollback of the greatest size allowed has fewer than this.
MOST_LINES = 500_000
# Tools such as wscat and curl put a direction mark or a status before a frame.
_LONGEST_LEAD = 12
_PART_OF_A_RECORD = re.compile(r'"(?:@timestamp|type|jsonrpc)"')
_PROVIDERS_BODY = re.compile(r'\{(?:"type": ?"error", ?)?"error": ?\{"(?:type|message)"')


class Paste(NamedTuple):
    rows: list[Row]
    screens: list[list[Fragment]]
    damage: list[Damage]


def read_paste(text: str, name: str, markers: MarkerTable, progress: Progress) -> Paste:
    if text.count("\n") + text.count("\r") - text.count("\r\n") > MOST_LINES:
        raise ZcdiagError("error-paste-too-many-lines", path=name, limit=MOST_LINES)
    listing = take_listing(list(clean_lines(unwrapped_lines(text))), name)
    whole = Paste([], [], listing.damage)
    panes = panes_in(listing.other_lines)
    for pane in panes:
        if len(panes) > 1:
            # A pane may show a log, with prefixes of its own.
            pane = list(clean_lines(pane))
        part = _read_pane(pane, name, markers, progress)
        whole.rows.extend(part.rows)
        whole.screens.extend(part.screens)
        whole.damage.extend(part.damage)
    if len(panes) > 1:
        # Nothing tells which pane is newer, so an answer in one must not hide a failure in another.
        whole.screens.sort(key=lambda turns: turns[-1].closing.ending is not Ending.ANSWERED)
        unshown = [turns[-1] for turns in whole.screens if _is_only_an_error(turns[-1])]
        if unshown and len(whole.screens) + bool(whole.rows) > 1:
            whole.damage.append(Damage(Harm.OTHER_PANE, unshown[0].place, hides_turns=True))
    if listing.errors and not whole.rows and not whole.screens:
        whole.screens.append([turn_from(listing.errors)])
    if not whole.rows and not whole.screens and not listing.damage:
        whole.damage.append(Damage(Harm.UNRECOGNISED, Place(name)))
    return whole


def shows_a_turn(row: Row) -> bool:
    """Whether a row belongs to a turn. A failed request's row may be a side call's, unless it streamed."""
    meaning = meaning_of(row.name)
    if meaning is None or meaning.handle is TurnRows.history_trimmed:
        return False
    return meaning.role is not Role.REQUEST or "stream" in row.name


def _is_only_an_error(turn: Fragment) -> bool:
    return not (turn.rounds or turn.opening.saw_start or turn.closing.ending is Ending.ANSWERED)


def _read_pane(lines: Lines, name: str, markers: MarkerTable, progress: Progress) -> Paste:
    scrollback, frames = Scrollback(markers), Frames(markers)
    rows: list[Row] = []
    damage: list[Damage] = []
    text_lines: Lines = []  # without the frames and rows, which may quote anything
    for number, line in _one_value_a_line(lines):
        progress(len(line))
        place, brace = Place(name, number), line.find('{"', 0, _LONGEST_LEAD)
        record = as_object(parse_json(line[brace:].rstrip(","))) if brace >= 0 else {}
        if record and frames.add(record, place):
            continue
        shown, row = ("", row_from(record, place)) if record else split_verbose(line, place)
        if row is None:
            text_lines.append((number, line))
        if row is not None:
            rows.append(row)
        elif record:
            shown = line
        elif shown != line or (
            brace >= 0 and _PART_OF_A_RECORD.search(line) and not _PROVIDERS_BODY.match(line, brace)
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
    turn_rows = list(filter(shows_a_turn, rows))
    # An error among other words counts only where a turn has no rows, frames or status lines to speak for it.
    has_status_lines = bool(shown_turns) and all(turn.rounds for turn in shown_turns)
    errors = list(
        errors_in(text_lines, name, with_quoted=not (turn_rows or frames.finish() or has_status_lines))
    )
    if frames.finish() or any(row.failed for row in turn_rows):
        # Beside a failure's rows or frames, an error line only repeats one of them.
        shown_turns = [turn for turn in shown_turns if turn.rounds or turn.stray_calls]
        errors = [error for error in errors if error.kind is Kind.CRASH]
    elif turn_rows:
        errors = [error for error in errors if error.kind in (Kind.CRASH, Kind.REPORTED)]
    else:
        errors = sorted([*errors, *filter(None, map(error_in, rows))], key=lambda error: error.line)
    if errors:
        shown_turns = with_reasons(shown_turns, errors, scrollback.last_round)
    if not (turn_rows or frames.finish() or any(turn.rounds for turn in shown_turns)):
        # A lone row is a notice too. It is read as text, since no turn would claim it.
        row_texts = [(row.place.line or 0, row.text("error") or row.name) for row in rows]
        shown_turns = with_notices(shown_turns, [*text_lines, *row_texts], name)
    screens = [turns for turns in (shown_turns, frames.finish()) if turns]
    return Paste(rows, screens, damage)


def _one_value_a_line(lines: Lines) -> Iterator[tuple[int, str]]:
    """Undo jq's indenting, and unpack an array of rows or a saved reply of the gateway's `/api/logs`."""
    index = 0
    while index < len(lines):
        number, line = lines[index]
        end = index + 1
        if not line.startswith(("{", "[")):
            yield number, line
            index = end
            continue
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
