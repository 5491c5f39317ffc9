"""Drops duplicate rows. Rows are never sorted by time, since the clock may have stepped back."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from zcdiag.evidence.trace.rows import Row

# One event is stamped separately for the trace and for stderr.
_SAME_EVENT = 0.05


def _event(row: Row) -> int:
    told = [row.attributes.get(key) for key in ("iteration", "tool", "arguments", "error")]
    return hash(
        (row.name, row.trace_id, *(value if isinstance(value, str) else repr(value) for value in told))
    )


def without_copies(rows: Iterable[Row]) -> list[Row]:
    """One source's rows, where it holds overlapping copies of a trace."""
    groups: dict[tuple[float, int, int], list[Row]] = {}  # each row, after any that belong ahead of it
    since_step_back: list[tuple[float, int, int]] | None = None
    twins: Counter[int] = Counter()  # parallel calls can be alike to the millisecond
    previous = None
    for row in rows:
        if row.time != previous:
            twins.clear()
        if previous is not None and row.time < previous:
            since_step_back = []
        previous, event = row.time, _event(row)
        twins[event] += 1
        key = row.time, event, twins[event]
        if key not in groups:
            groups[key] = [row]
            if since_step_back is not None:
                since_step_back.append(key)
            continue
        # A duplicate shows that time went back because an overlapping copy began, not the clock.
        ahead = [other for other in since_step_back or () if other != key]
        groups[key][-1:-1] = [one for other in ahead for one in groups[other]]
        for other in ahead:
            groups[other] = []
        since_step_back = []
    return [row for group in groups.values() for row in group]


def merged(streams: Sequence[Iterable[Row]]) -> Iterator[Row]:
    """Several sources' rows, interleaved by time. An event that several hold comes once."""

    def numbered(source: int) -> Iterator[tuple[int, Row]]:
        return ((source, row) for row in streams[source])

    seen: dict[tuple[int, int], list[tuple[float, set[int]]]] = defaultdict(list)
    for source, row in heapq.merge(*map(numbered, range(len(streams))), key=lambda item: item[1].time):
        event, slot = _event(row), int(row.time / _SAME_EVENT)
        near = (one for step in (-1, 0, 1) for one in seen.get((event, slot + step), ()))
        same = (held for time, held in near if source not in held and abs(time - row.time) <= _SAME_EVENT)
        if holders := next(same, None):
            holders.add(source)
        else:
            seen[event, slot].append((row.time, {source}))
            yield row
