"""Drops duplicate rows. Rows are never sorted by time, since the clock may have stepped back."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from zcdiag.evidence.trace.rows import Row

# ZeroClaw times an event separately for the trace and for stderr, so two copies can differ by this much.
_SAME_EVENT_SECONDS = 0.05


def _event_hash(row: Row) -> int:
    details = [row.attributes.get(key) for key in ("iteration", "tool", "arguments", "error")]
    return hash(
        (row.name, row.trace_id, *(value if isinstance(value, str) else repr(value) for value in details))
    )


def without_copies(rows: Iterable[Row]) -> list[Row]:
    """Return one source's rows without duplicates, for a source that holds overlapping copies of a trace."""
    # Each group ends with one distinct row. Rows that turn out to be older are put in front of it.
    groups: dict[tuple[float, int, int], list[Row]] = {}
    since_step_back: list[tuple[float, int, int]] | None = None
    occurrences: Counter[int] = Counter()  # parallel calls can log equal rows in the same millisecond
    previous = None
    for row in rows:
        if row.time != previous:
            occurrences.clear()
        if previous is not None and row.time < previous:
            since_step_back = []
        previous, event = row.time, _event_hash(row)
        occurrences[event] += 1
        key = row.time, event, occurrences[event]
        if key not in groups:
            groups[key] = [row]
            if since_step_back is not None:
                since_step_back.append(key)
            continue
        # This row is a duplicate, so time went back because an overlapping copy began, and not because
        # the clock was set back. The new rows since then are older than this one, and move in front of it.
        ahead = [other for other in since_step_back or () if other != key]
        groups[key][-1:-1] = [older for other in ahead for older in groups[other]]
        for other in ahead:
            groups[other] = []
        since_step_back = []
    return [row for group in groups.values() for row in group]


def merged(streams: Sequence[Iterable[Row]]) -> Iterator[Row]:
    """Interleave the rows of several sources by time. An event that several sources hold is yielded once."""

    def numbered(source: int) -> Iterator[tuple[int, Row]]:
        return ((source, row) for row in streams[source])

    seen: dict[tuple[int, int], list[tuple[float, set[int]]]] = defaultdict(list)
    for source, row in heapq.merge(*map(numbered, range(len(streams))), key=lambda item: item[1].time):
        event, slot = _event_hash(row), int(row.time / _SAME_EVENT_SECONDS)
        near = (entry for step in (-1, 0, 1) for entry in seen.get((event, slot + step), ()))
        same = (
            sources
            for time, sources in near
            if source not in sources and abs(time - row.time) <= _SAME_EVENT_SECONDS
        )
        if holders := next(same, None):
            holders.add(source)
        else:
            seen[event, slot].append((row.time, {source}))
            yield row
