"""Runs through a trace file, decoding only the rows that can matter."""

from collections.abc import Iterator
from functools import lru_cache

from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.logfile import LONGEST_ROW, LogFile, time_in
from zcdiag.evidence.model import Damage, Harm, Origin, Place, Window
from zcdiag.evidence.trace.row_meanings import meaning_of
from zcdiag.evidence.trace.rows import Row, row_from

try:
    from orjson import loads
except ImportError:  # 32-bit ARM
    from json import loads  # type: ignore[assignment]

_ROW_START = b'{"@timestamp"'
_OWN_AT_SIGN = _ROW_START.index(b"@")
# ZeroClaw sorts its keys, so these bytes stand at a fixed place, and the row's own message is the last.
_NATIVE, _NATIVE_AT = b'Z","attributes":{"_file"', len('{"@timestamp":"2026-01-01T00:00:00.000')
_MESSAGE = b',"message":"'
_HOUSEKEEPING = (_MESSAGE + b"task spawned", _MESSAGE + b"task complete")  # most rows of a trace
_MESSAGE_PREFIX = len(_MESSAGE) + 64


@lru_cache(maxsize=1024)
def _says_nothing_of_turns(message: bytes) -> bool:
    return message.startswith(_MESSAGE) and meaning_of(message[len(_MESSAGE) :].decode("latin-1")) is None


def rows_in(file: LogFile, window: Window, damage: list[Damage]) -> Iterator[Row]:
    """The file's rows inside the window. A line that is no row is added to `damage`."""
    since, until = window
    time: float | None = None
    torn: list[Damage] = []  # waiting for the next timestamp
    for line, number, offset in file.lines(window):
        if torn:
            torn = _settle(torn, time_in(line), window, damage)
        at = line.rfind(_MESSAGE)
        idle = line.startswith(_HOUSEKEEPING, at) or (
            _says_nothing_of_turns(line[at : at + _MESSAGE_PREFIX]) and b'"error_key"' not in line
        )
        # A torn row has the next one on its line. Looking for that one's `@` first is much quicker.
        if (
            idle
            and line.startswith(_NATIVE, _NATIVE_AT)
            and (line.rfind(b"@") == _OWN_AT_SIGN or line.find(_ROW_START, 1) < 0)
        ):
            continue
        place = Place(file.name, number, None if number else offset)
        row = None if len(line) == LONGEST_ROW else row_from(_parse(line), place)
        if row is None and line.strip():
            torn = _settle([*torn, _damage_from(line, place, time)], time_in(line), window, damage)
            # The next row lands on the same line as a torn one.
            if (start := line.rfind(_ROW_START)) > 0:
                row = row_from(parse_json(line[start:]), place)
        if row is not None:
            time = row.time
            if since <= time < until:
                yield row
    damage += (one for one in torn if one.time is None or since <= one.time < until)


def _settle(torn: list[Damage], latest: float | None, window: Window, damage: list[Damage]) -> list[Damage]:
    """Add the torn rows that may lie in the window to `damage`, or hand them back if `latest` is unknown."""
    if latest is None:
        return torn
    damage += (
        one._replace(other_time=latest)
        for one in torn
        if one.time is None
        or (max(one.time, latest) >= window.since and min(one.time, latest) < window.until)
    )
    return []


def _parse(line: bytes) -> object:
    try:
        return loads(line)
    except (ValueError, RecursionError):
        # Slower, but it takes a byte-order mark and half a surrogate pair.
        return parse_json(line)


def _damage_from(line: bytes, place: Place, time: float | None) -> Damage:
    harm = Harm.OVERSIZED if len(line) == LONGEST_ROW else Harm.BAD_ROWS
    lost = line[: line.rfind(_ROW_START)] if line.find(_ROW_START, 1) > 0 else line
    # A file cut from a longer one begins in mid-row, and has lost no more than a rolling trace does.
    cut_head = place.line == 1 and not line.startswith(b"{")
    was_a_row = (
        b'timestamp"' in lost
        or b'"trace_id"' in lost
        or b"\0" * 16 in lost
        or _ROW_START.startswith(lost.strip())
    )
    housekeeping = b'"task_module"' in lost and b'"trace_id"' not in lost
    hides_turns = was_a_row and not housekeeping and not cut_head
    return Damage(harm, place, time=time, hides_turns=hides_turns, origin=Origin.TRACE)
