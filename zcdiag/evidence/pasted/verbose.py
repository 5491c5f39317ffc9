"""Trace rows as `--verbose` prints them."""

import json
import re

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import Object, as_object
from zcdiag.evidence.model import Place
from zcdiag.evidence.trace.rows import Row

_EVENT = "zeroclaw_log_event: zc_name="
_HEAD = re.compile(r"(?:\[[\w.-]{1,80}\] )?(\d{4}-\d\d-\d\dT[\d:.]{8,18}Z) +(TRACE|DEBUG|INFO|WARN|ERROR) ")
_TAIL = re.compile(r" zc_has_duration=(true|false) zc_duration_ms=(\d{1,15}) zc_file=(\S*) zc_line=\d+ ")
# A value is quoted, or else runs up to the next field. A sender's name is not quoted, and may have spaces.
_FIELD = re.compile(r'(?<![^\s{])(\w{1,40})=(?:"((?:[^"\\]|\\.)*)"(?= |$)|(.*?)(?= \w{1,40}=|$))')
_END_OF_SPAN = re.compile(r"\}(?::(?=[\w.:-]+\{)|:[\w.:-]* *$)")


def split_verbose(line: str, place: Place) -> tuple[str, Row | None]:
    """Split a line into the streamed text that a log line interrupted, and its row if that is readable."""
    head = _HEAD.search(line) if _EVENT in line else None
    if head is None or (event_at := line.find(_EVENT, head.start())) < 0:
        return line, None
    before, time = line[: head.start()], parse_time(head[1])
    fields, _, rest = line[event_at:].partition(" zc_attrs=")
    try:
        attributes, end = json.JSONDecoder().raw_decode(rest) if rest.startswith("{") else ({}, 0)
    except (ValueError, RecursionError):
        return before, None
    tail = _TAIL.search(rest, end)
    if tail is None or time is None or type(attributes.get("iteration", 0)) is not int:
        return before, None
    event = _fields(fields)
    scope = _scope(line[head.end() : event_at])
    warnings_only = not scope and head[2] in ("WARN", "ERROR")
    attributes = {key: scope[key] for key in ("sender", "message_id") if key in scope} | as_object(attributes)
    scope["duration_ms"] = int(tail[2]) if tail[1] == "true" else None
    version = re.search(r"zeroclaw[a-z-]*-(\d+\.\d+\.\d+)[/\\]", tail[3])
    trace_id = attributes.get("trace_id")
    return before, Row(
        time,
        rest[tail.end() :],
        event.get("zc_action"),
        event.get("zc_outcome") == "failure",
        trace_id if isinstance(trace_id, str) else None,
        attributes,
        scope,
        version[1] if version else None,
        warnings_only,
        place,
    )


def _fields(text: str) -> dict[str, str]:
    return {name: quoted or bare for name, quoted, bare in _FIELD.findall(text)}


def _scope(spans: str) -> Object:
    """The attribution that the trace would derive from the enclosing spans."""
    scope: Object = {}
    for span in _END_OF_SPAN.split(spans):
        fields = _fields(span)
        alias, prefix = fields.get("zc_alias"), fields.get("zc_composite_prefix")
        if named := fields.get("zc_attribution_field"):
            scope[named] = alias
        elif prefix:
            scope[prefix] = f"{fields.get('zc_role_type')}.{alias}"
        scope |= {key: value for key, value in fields.items() if value and not key.startswith("zc_")}
    if channel := scope.get("channel"):
        scope["channel_type"] = channel.split(".")[0]
    return scope
