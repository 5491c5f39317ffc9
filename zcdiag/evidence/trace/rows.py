"""Decodes trace rows: today's shape, 0.7's, and 0.7's after migration."""

from typing import Any, NamedTuple

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import Object, as_object, as_text
from zcdiag.evidence.model import Place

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


def row_from(record: Any, place: Place) -> Row | None:
    """The row, or None if `record` is not a sound one."""
    # A wrong type anywhere raises, which is cheaper than testing each field of every row.
    try:
        if "event_type" in record:
            return _old_row(record, record["event_type"], record.get("payload"), place)
        event, attributes, scope = (
            record.get("event") or {},
            record.get("attributes") or {},
            record.get("zeroclaw") or {},
        )
        action, name = event.get("action") or "", record.get("message") or ""
        if action.startswith(_OLD_NAMES):
            return _old_row(record, action, attributes, place)
        time, trace_id = (
            parse_time(record["@timestamp"]),
            record.get("trace_id") or attributes.get("trace_id") or "",
        )
        version = (record.get("service") or {}).get("version") or ""
        if time is None or not (
            type(name) is type(trace_id) is type(version) is str and _are_sound(attributes)
        ):
            return None
        bare = len(scope.keys()) == ("duration_ms" in scope)
        quiet = bare and record.get("severity_number", 0) >= _WARN
        failed = event.get("outcome") == "failure"
        return Row(
            time, name, action, failed, trace_id or None, attributes, scope, version or None, quiet, place
        )
    except (TypeError, AttributeError, KeyError):
        return None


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
