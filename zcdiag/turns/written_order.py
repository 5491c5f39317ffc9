"""Puts turns in the order in which they were written, where the clock has stepped back."""

import math
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from operator import attrgetter

from zcdiag.evidence.model import Records, WrittenOrder
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.timing import REORDER_STEP


def restore_written_order(drafts: list[Draft], records: Records) -> None:
    """Sort `drafts` so that a turn follows those written before it, even if its own time is earlier."""
    ledgers: dict[str, WrittenOrder] = defaultdict(WrittenOrder)
    booked_after = {one: ledgers[one.place.source].written_after(one.time) for one in records.charges}
    for draft in drafts:
        times = [*(part.span.written_after for part in draft.parts), *map(booked_after.get, draft.charges)]
        draft.written_after = max(filter(None, times), default=None)
    late = [(draft.written_after, draft) for draft in drafts if draft.written_after]
    if not late:
        return
    in_step = sorted(
        (draft.start or draft.last_active, draft.last_active) for draft in drafts if not draft.written_after
    )
    newest_so_far = list(accumulate((last_active for _, last_active in in_step), max))
    for number, (written_after, draft) in enumerate(late, 1):
        begun = bisect_right(in_step, (written_after, math.inf))
        draft.last_active = (
            max(written_after, newest_so_far[begun - 1] if begun else 0) + number * REORDER_STEP
        )
    drafts.sort(key=attrgetter("last_active"))
