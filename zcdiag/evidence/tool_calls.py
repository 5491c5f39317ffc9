"""Reads and compares a call's arguments, wherever ZeroClaw recorded them."""

import re

from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.model import Call, Place, Status

DEEPEST_ARGUMENTS = 64
# File contents and the like say nothing of a call's effect, and would fill memory.
_LONGEST_VALUE = 4096
_BULK_KEYS = {"content", "body", "old_string", "new_string"}
_SCRUBBED = "*[REDACTED]"


def make_call(name: str, arguments: object, place: Place, time: float | None = None) -> Call:
    """`arguments` is an object, or JSON text that scrubbing may have broken."""
    parsed = _parse_arguments(arguments) if isinstance(arguments, str) else arguments
    if not isinstance(parsed, dict) or _nested_beyond(parsed, DEEPEST_ARGUMENTS):
        return Call(name, _target_in_broken_json(arguments), Status.MAY_HAVE_RUN, place, time, whole=False)
    kept = dict(parsed)
    kept.pop("approved", None)
    for key in _BULK_KEYS & kept.keys():
        if isinstance(kept[key], str):
            kept[key] = kept[key][:_LONGEST_VALUE]
    return Call(name, kept, Status.MAY_HAVE_RUN, place, time)


def _parse_arguments(text: str) -> object:
    parsed = parse_json(text)
    if parsed is None and _SCRUBBED in text:
        # Scrubbing puts a stray quote before the sensitive word of a key.
        return parse_json(re.sub(r'"([\w-]{1,20}": "[^"]{0,4}\*\[REDACTED\]")', r"\1", text))
    return parsed


def _nested_beyond(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nested_beyond(item, depth - 1) for item in items if not isinstance(item, str))


def _target_in_broken_json(arguments: object) -> dict[str, object]:
    """What broken JSON still says of the call's target."""
    text = arguments[: 16 * _LONGEST_VALUE] if isinstance(arguments, str) else ""
    pairs = re.findall(r'"(command|path|url)": ?"((?:[^"\\]|\\.)*)', text)
    return {key: parse_json(f'"{value}"') or value for key, value in reversed(pairs)}


def _visible(text: str, may_be_cut: bool) -> tuple[str, bool]:
    """The text up to the first thing hidden or cut, without its spacing, and whether that is all of it."""
    head, mark, _ = text.partition("[REDACTED")
    if mark:
        # Scrubbing also rewrites the quotes around the value that it hides.
        head = re.split(r"(?i)authorization|token|key|password|secret|bearer|credential|cookie", head)[0]
        head = head.rstrip("*\"'")
    elif may_be_cut and head.endswith(("...", "…")):
        head, mark = head.removesuffix("...").removesuffix("…"), "..."
    return "".join(head.split()), not mark


def same_text(one: str, other: str, *, may_be_cut: bool = False) -> bool:
    """Whether two records could be of one text, which either may have scrubbed or shortened."""
    if one == other:
        return True
    (first, first_whole), (second, second_whole) = _visible(one, may_be_cut), _visible(other, may_be_cut)
    return (
        first == second
        or (not first_whole and second.startswith(first))
        or (not second_whole and first.startswith(second))
    )
