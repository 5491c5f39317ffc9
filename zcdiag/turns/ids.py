"""Gives each turn an id that never changes: the trace id on its first record, or else that record's time."""

import re
from collections.abc import Iterable

from zcdiag.evidence.model import Origin
from zcdiag.turns.draft import Draft


def ids_of(drafts: Iterable[Draft]) -> dict[Draft, str]:
    ids, taken = {}, set[int]()
    for draft in drafts:
        first = _first_record(draft)
        if isinstance(first, str):
            ids[draft] = first
            continue
        # Two messages can come in within one millisecond.
        milliseconds = int(first * 1000)
        while milliseconds in taken:
            milliseconds += 1
        taken.add(milliseconds)
        ids[draft] = f"t{milliseconds:011x}"
    return ids


def _first_record(draft: Draft) -> str | float:
    """The first record's id or time. A record that the next turn overwrites is used only as a last resort."""
    first, saved = draft.parts[0], draft.part(Origin.MEMORY)
    if first.origin is Origin.SCREEN:
        return f"line-{first.place.line}"
    if draft.seen and draft.seen.span.start:
        return draft.seen.span.start
    if saved and saved.span.start and saved.join_key is None and draft.prompt:
        return saved.span.start
    if draft.trace and (logged_at := draft.trace.opening.first_row_at):
        booked_first = (
            draft.trace.writer.warnings_only and draft.charges and draft.charges[0].time < logged_at
        )
        return draft.charges[0].time if booked_first else draft.trace.opening.first_row_id or logged_at
    return draft.start or draft.last_active


def time_in_id(turn_id: str) -> float | None:
    return int(turn_id[1:], 16) / 1000 if re.fullmatch("t[0-9a-f]{11}", turn_id) else None


def short_id(turn_id: str) -> str:
    """The start of a UUID, which is enough for `--turn`."""
    return turn_id[:8] if turn_id.count("-") == 4 else turn_id
