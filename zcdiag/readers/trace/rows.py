"""Decodes trace rows: today's shape, 0.7's, and 0.7's after migration."""

from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.clock import parse_time
from zcdiag.evidence import Damage, Harm, Place, Window
from zcdiag.readers.logfile import LONGEST_ROW, LogFile
from zcdiag.readers.values import Object, as_count, as_object, as_text, parse_json

_OLD_VERSION = "0.7"
_OLD_NAMES = (
    "llm_",
    "tool_call_",
    "tool_loop_",
    "turn_final_",
    "loop_detector_",
    "gateway_ws_",
    "channel_message_",
)
_WARN = 13
_MOST_ROUNDS = 1_000_000
_ROW_START = b'{"@timestamp"'


class Row(NamedTuple):
    time: float
    name: str
    action: str | None
    failed: bool
    trace_id: str | None
    attributes: Object
    scope: Object  # the `zeroclaw` map: agent, session, channel and so on
    version: str | None
    # Attribution comes from INFO spans, so a warning without any is from a process that logs at WARN.
    warnings_only: bool
    place: Place

    def text(self, key: str) -> str | None:
        value = self.attributes.get(key)
        return value if isinstance(value, str) else None

    def scoped(self, key: str) -> str | None:
        value = self.scope.get(key)
        return value if isinstance(value, str) else None


def row_from(record: object, place: Place) -> Row | None:
    """The row, or None if `record` is not a sound one."""
    if not isinstance(record, dict):
        return None
    if "event_type" in record:
        return _old_row(record, record["event_type"], record.get("payload"), place)
    event, attributes = as_object(record.get("event")), record.get("attributes") or {}
    action, name = as_text(event.get("action")), record.get("message") or ""
    if action and action.startswith(_OLD_NAMES):
        return _old_row(record, action, attributes, place)
    time = parse_time(record.get("@timestamp"))
    if time is None or not isinstance(name, str) or not _are_sound(attributes):
        return None
    scope = as_object(record.get("zeroclaw"))
    bare = len(scope) == ("duration_ms" in scope)
    return Row(
        time,
        name,
        action,
        event.get("outcome") == "failure",
        as_text(record.get("trace_id") or attributes.get("trace_id")),
        attributes,
        scope,
        as_text(as_object(record.get("service")).get("version")),
        bare and (as_count(record.get("severity_number")) or 0) >= _WARN,
        place,
    )


def _are_sound(attributes: object) -> bool:
    if not isinstance(attributes, dict):
        return False
    iteration = attributes.get("iteration", 0)
    return type(iteration) is int and 0 <= iteration < _MOST_ROUNDS


def _old_row(record: Object, name: object, payload: object, place: Place) -> Row | None:
    time = parse_time(record.get("timestamp") or record.get("@timestamp"))
    if time is None or not isinstance(name, str) or not _are_sound(payload or {}):
        return None
    old_scope = as_object(record.get("zeroclaw"))
    attributes = {"model": record.get("model") or old_scope.get("model"), "error": record.get("message")}
    attributes |= as_object(payload)
    # Only its channel rows had the message id, so it cannot tie a turn's rows together.
    attributes.pop("message_id", None)
    channel = record.get("channel") or old_scope.get("channel") or old_scope.get("channel_type")
    scope = {"channel_type": channel, "duration_ms": attributes.get("duration_ms")}
    failed = record.get("success") is False or as_object(record.get("event")).get("outcome") == "failure"
    trace_id = as_text(record.get("turn_id") or record.get("trace_id"))
    return Row(time, name, None, failed, trace_id, attributes, scope, _OLD_VERSION, False, place)


def rows_in(file: LogFile, window: Window, damage: list[Damage]) -> Iterator[Row]:
    """The file's rows inside the window. A line that is no row is added to `damage`."""
    since, until = window
    time: float | None = None
    for line, number, offset in file.lines(window):
        # Up to four rows in five are task bookkeeping, which is not worth decoding.
        if b'"task_site":' in line and line.count(b'"severity_text"') == 1 and b'"tool":' not in line:
            continue
        place = Place(file.name, number, None if number else offset)
        row = None if len(line) == LONGEST_ROW else row_from(parse_json(line), place)
        if row is None and line.strip():
            if time is None or since <= time < until:
                damage.append(_damage_from(line, place, time))
            # The next row lands on the same line as a torn one.
            if (start := line.rfind(_ROW_START)) > 0:
                row = row_from(parse_json(line[start:]), place)
        if row is not None:
            time = row.time
            if since <= time < until:
                yield row


def _damage_from(line: bytes, place: Place, time: float | None) -> Damage:
    harm = Harm.OVERSIZED if len(line) == LONGEST_ROW else Harm.BAD_ROWS
    # A file cut from a longer one begins in mid-row, and has lost no more than a rolling trace does.
    cut_head = place.line == 1 and not line.startswith(b"{")
    was_a_row = b'timestamp"' in line or b'"trace_id"' in line or b"\0" * 16 in line
    was_a_row = was_a_row or _ROW_START.startswith(line.strip())
    housekeeping = b'"task_module"' in line and b'"trace_id"' not in line
    return Damage(harm, place, time=time, hides_turns=was_a_row and not housekeeping and not cut_head)
