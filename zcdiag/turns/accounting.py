"""Whether some source lists every call of a turn. Finding no call is not evidence that none ran."""

import math

from zcdiag.causes import Cause
from zcdiag.evidence import DELIVERED, Fragment, Origin, Records, Transport
from zcdiag.messages import Message
from zcdiag.releases import Release
from zcdiag.turns.charges import BOOKING_DELAY, calls_a_model
from zcdiag.turns.draft import Draft
from zcdiag.turns.model import Gap

# These stop a turn between two rounds, and so leave no failed model call.
_BETWEEN_ROUNDS = (
    *(Cause.BUDGET, Cause.CONFIG, Cause.CONTEXT_OVERFLOW, Cause.ITERATION_LIMIT, Cause.TOOL_LOOP),
    *(Cause.CANCELLED, Cause.TURN_TIMEOUT),
)


def is_accounted_for(draft: Draft, cause: Cause | None, release: Release | None, records: Records) -> bool:
    trace = draft.trace
    if trace and _trace_is_whole(trace, draft, cause, release, records):
        return True
    listings = [part for part in draft.parts if part.lists_calls and part.saw_start]
    return any(_listing_is_whole(listing, draft) for listing in listings)


def _rounds_are_listed(fragment: Fragment) -> bool:
    """Rounds count up from 1, or start over at 1, and all before the last are settled."""
    previous = 0
    for round_ in fragment.rounds:
        if round_.number not in (1, previous + 1) or not (round_.settled or round_ is fragment.rounds[-1]):
            return False
        previous = round_.number
    return True


def _trace_is_whole(
    trace: Fragment, draft: Draft, cause: Cause | None, release: Release | None, records: Records
) -> bool:
    if not _rounds_are_listed(trace) or (draft.ending and not trace.ending) or _lost_attempts(draft, records):
        return False
    if not trace.rounds:
        return _stopped_before_any_request(trace, draft, cause, records)
    first, last = trace.rounds[0], trace.rounds[-1]
    if trace.warnings_only and any(charge.time < (first.start or 0) for charge in draft.charges):
        return False
    if trace.ending in DELIVERED and cause is not Cause.ITERATION_LIMIT:
        return last.settled
    booked_until = last.end + BOOKING_DELAY if last.end else last.start or last.fallback_at or 0
    if sum(charge.time > booked_until for charge in draft.charges) > (cause is Cause.ITERATION_LIMIT):
        return False
    if last.succeeded is None:
        # A channel drops the loop where it stands, and old releases log no cancelled call.
        unlogged = draft.transport is Transport.CHANNEL or (release and not release.logs_cancelled_call)
        dropped = bool(unlogged) and trace.closed and cause in (Cause.CANCELLED, Cause.TURN_TIMEOUT)
        return not last.calls and (dropped or trace.ending is None)
    return last.settled and (last.succeeded is False or trace.ending is None or cause in _BETWEEN_ROUNDS)


def _stopped_before_any_request(trace: Fragment, draft: Draft, cause: Cause | None, records: Records) -> bool:
    """Such a turn looks like one whose rows are lost, and only the ledger tells them apart."""
    if draft.charges or trace.stray_calls or cause not in _BETWEEN_ROUNDS:
        return False
    if cause is Cause.BUDGET:
        return records.has_ledger
    untrimmed = draft.saw_start and (records.trace_since or math.inf) < (draft.start or 0)
    seen_whole = trace.saw_start or (untrimmed and cause in (Cause.CONFIG, Cause.CONTEXT_OVERFLOW))
    return draft.is_logged and seen_whole and (records.has_ledger or cause is Cause.CONFIG)


def _lost_attempts(draft: Draft, records: Records) -> bool:
    """Whether a cron run began before the oldest row that is left."""
    run = draft.part(Origin.SCHEDULER)
    return bool(run and run.start and records.trace_since and run.start + 1 < records.trace_since)


def _listing_is_whole(listing: Fragment, draft: Draft) -> bool:
    if not _rounds_are_listed(listing) or (draft.ending and not (listing.ending or listing.cut_off)):
        return False
    last = listing.rounds[-1] if listing.rounds else None
    if last and last.succeeded is not None and not last.settled:
        return False
    rounds = draft.trace.rounds if draft.trace else []
    listed = [call for round_ in listing.rounds for call in round_.calls]
    # The last round, and each rejected attempt, can be booked without having asked for a tool.
    spare = (draft.ending in (None, *DELIVERED)) + sum(len(one.failures) for one in rounds)
    return (
        listing.tool_rounds >= (draft.trace.tool_rounds if draft.trace else 0)
        and len(listed) >= sum(round_.expected_calls or 0 for round_ in rounds)
        and (len(draft.charges) <= listing.tool_rounds + spare or calls_a_model(listing))
    )


def unaccounted_gap(draft: Draft, transport: Transport | None, records: Records, tracing: bool | None) -> Gap:
    """Say which rounds are missing, why, and what would keep them next time."""
    trace = draft.trace
    last = trace.rounds[-1] if trace and trace.rounds else None
    if trace and last and last.expected_calls and not last.settled and _rounds_are_listed(trace):
        detail = Message("gap-calls-not-started", count=last.expected_calls - len(last.calls))
        return Gap("calls-not-started", detail, Message("remedy-approval"))
    known = max(part.tool_rounds for part in draft.parts)
    listed = max(sum(bool(one.calls) and one.settled for one in part.rounds) for part in draft.parts)
    detail = (
        Message("gap-rounds", count=known - listed) if known > listed else Message("gap-rounds-uncounted")
    )
    if draft.parts[0].origin is Origin.SCREEN or (trace is None and tracing is None):
        return Gap("rounds-unaccounted", detail, Message("remedy-more-evidence"))
    if tracing is False and trace is None:
        return Gap("rounds-unaccounted", detail, Message("remedy-trace-off"), finding="trace-off")
    trimmed = trace is None and draft.moment < (records.trace_since or 0)
    if draft.is_logged or trimmed or transport not in (None, Transport.TERMINAL, Transport.ACP):
        return Gap("rounds-unaccounted", detail, Message("remedy-trace-window"), finding="trace-window")
    remedy = Message("remedy-acp-level" if transport is Transport.ACP else "remedy-terminal-level")
    return Gap("rounds-unaccounted", detail, remedy, finding="terminal-log-level")
