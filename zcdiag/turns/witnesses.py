"""Cross-checks each source that claims to list a turn's calls. Finding no call shows nothing by itself."""

import math
from collections.abc import Iterator

from zcdiag.causes.catalogue import Cause, Phase
from zcdiag.evidence.model import DELIVERED, Ending, Fragment, Origin, Records, Stage
from zcdiag.turns.charges import calls_a_model
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.turns.gaps import Assumption
from zcdiag.turns.proof import Agreement, CrossCheck, Witness
from zcdiag.zeroclaw.releases import Release
from zcdiag.zeroclaw.timing import BOOKING_DELAY, CRON_RETRY, NEXT_STEP, RESTART
from zcdiag.zeroclaw.transports import STARTING_AFRESH, Transport

# These stop a turn between two rounds, and so leave no failed model call.
_BETWEEN_ROUNDS = (Cause.CONTEXT_OVERFLOW, *(cause for cause in Cause if cause.phase is Phase.STOP))


def witnesses(
    draft: Draft, cause: Cause | None, release: Release | None, records: Records, deployment: Deployment
) -> Iterator[Witness]:
    if trace := draft.trace:
        if trace.rounds:
            yield _trace_with_rounds(trace, draft, cause, release, records, deployment)
        elif _no_request_could_fit(trace, draft, deployment):
            yield _witness(
                trace,
                start=True,
                rounds=not trace.stray_calls,
                ending=True,
                ledger=False if draft.charges else None,
            )
        else:
            yield _trace_without_rounds(trace, draft, cause, records)
    yield from (_listing(part, draft) for part in draft.parts if part.lists_calls)


def _witness(part: Fragment, assumes: tuple[Assumption, ...] = (), **checks: bool | None) -> Witness:
    agreements = {CrossCheck(name): Agreement.of(holds) for name, holds in checks.items()}
    return Witness(part.origin, part.place, agreements, assumes)


def counts_up(fragment: Fragment) -> bool:
    """Rounds count up from 1, or start over at 1, and all before the last list their calls."""
    previous = 0
    for round_ in fragment.rounds:
        if round_.number not in (1, previous + 1) or not (round_.settled or round_ is fragment.rounds[-1]):
            return False
        previous = round_.number
    return True


def _trace_with_rounds(
    trace: Fragment,
    draft: Draft,
    cause: Cause | None,
    release: Release | None,
    records: Records,
    deployment: Deployment,
) -> Witness:
    books = ledger_books_calls(draft, records, deployment)
    assumes: tuple[Assumption, ...] = ()
    if not trace.writer.warnings_only:
        start = _logged_from_its_start(trace, draft, records)
    elif books and trace.rounds[0].model == deployment.candidates(draft.agent)[0].model:
        start = True  # a round before a switch back to this model would have been booked
    else:
        start, assumes = _asked_its_first_model(trace, draft, deployment), (Assumption.NO_MODEL_SWITCH,)
    return _witness(
        trace,
        assumes,
        start=start,
        rounds=counts_up(trace),
        ending=_logged_to_its_end(trace, draft, cause, release) or (books and _seen_to_stop(trace, draft)),
        ledger=False if _booked_more(trace, draft, cause) else books or None,
    )


def ledger_books_calls(draft: Draft, records: Records, deployment: Deployment) -> bool:
    """Whether the ledger is seen to book the model that this agent starts with."""
    first = deployment.candidate(draft.agent, None)
    return (
        records.has_ledger and deployment.books_costs and first is not None and first.model in records.booked
    )


def _logged_from_its_start(trace: Fragment, draft: Draft, records: Records) -> bool | None:
    """Round 1 may be a restart, or cron's second attempt, with all before it trimmed away."""
    oldest_row = records.trace_since or math.inf
    run = draft.part(Origin.SCHEDULER)
    if run and run.span.start and run.span.start + NEXT_STEP < oldest_row:
        return False
    if (
        draft.transport is Transport.CRON
        and run is None
        and oldest_row > (trace.span.start or 0) - CRON_RETRY
    ):
        return None if records.trace_is_full else trace.opening.opens_conversation
    if trace.opening.announced or trace.opening.opens_conversation:
        return True
    if not trace.opening.saw_start or (draft.transport in STARTING_AFRESH and trace.rounds[0].messages):
        return None  # it may be a helper's run
    return True if oldest_row < (trace.span.start or 0) - RESTART else None


def _asked_its_first_model(trace: Fragment, draft: Draft, deployment: Deployment) -> bool | None:
    """At WARN with no ledger, only the model's name shows that `model_switch` did not restart the count."""
    first = deployment.candidate(draft.agent, None)
    if first is None or deployment.profiles_of(first.model) > 1:
        return None
    return trace.rounds[0].model == first.model


def _logged_to_its_end(trace: Fragment, draft: Draft, cause: Cause | None, release: Release | None) -> bool:
    last = trace.rounds[-1]
    if draft.ending and not trace.closing.ending:
        return False
    streamed = any(failure.stage is Stage.STREAM for failure in last.failures)
    if (
        trace.writer.warnings_only
        and trace.closing.ending is Ending.FAILED
        and not (streamed or trace.closing.error or trace.closing.stop)
    ):
        return False  # no transport owns this failure, so it may be a background delegate's
    if trace.closing.ending in DELIVERED and cause is not Cause.ITERATION_LIMIT:
        return last.settled
    if last.succeeded is None:
        # A channel drops the loop where it stands, and old releases log no cancelled call.
        unlogged = draft.transport is Transport.CHANNEL or bool(release and not release.logs_cancelled_call)
        dropped = unlogged and trace.closing.closed and cause in (Cause.CANCELLED, Cause.TURN_TIMEOUT)
        return not last.calls and (dropped or trace.closing.ending is None)
    return last.settled and (
        last.succeeded is False or trace.closing.ending is None or cause in _BETWEEN_ROUNDS
    )


def _seen_to_stop(trace: Fragment, draft: Draft) -> bool:
    """Its process ended with no closing row. The ledger, written at once, would show a further round."""
    last = trace.rounds[-1]
    stopped = trace.seen is not None and trace.seen.closing.ending and not trace.closing.ending
    # A screen that lists the calls is a witness of its own.
    return bool(stopped and draft.is_logged and not any(part.lists_calls for part in draft.parts)) and (
        last.settled if last.succeeded else not last.calls
    )


def _booked_more(trace: Fragment, draft: Draft, cause: Cause | None) -> bool:
    """Whether the ledger has calls from before the first logged round, or after the last."""
    first, last = trace.rounds[0], trace.rounds[-1]
    # A channel first asks a model whether to reply at all.
    prechecked = draft.transport is Transport.CHANNEL and trace.opening.announced
    if not prechecked and any(charge.time < (first.start or 0) for charge in draft.charges):
        return True
    if trace.closing.ending in DELIVERED and cause is not Cause.ITERATION_LIMIT:
        return False  # housekeeping may follow an answer
    booked_until = last.end + BOOKING_DELAY if last.end else last.start or last.fallback_at or 0
    summaries = 1 if cause is Cause.ITERATION_LIMIT else 0
    return sum(charge.time > booked_until for charge in draft.charges) > summaries


def _no_request_could_fit(trace: Fragment, draft: Draft, deployment: Deployment) -> bool:
    """ZeroClaw sends nothing that is over the window, and this is the window that the turn began with."""
    window = trace.closing.stop and trace.closing.stop.overfull_window
    first = deployment.candidate(draft.agent, None)
    return bool(window and first and first.profile.settings.get("context_window") == window)


def _trace_without_rounds(trace: Fragment, draft: Draft, cause: Cause | None, records: Records) -> Witness:
    """A turn that stopped before any request looks like one whose rows are lost."""
    if trace.closing.declined:
        return _witness(trace, start=trace.opening.announced or None, rounds=True, ending=True)
    untrimmed = draft.saw_start and (records.trace_since or math.inf) < (draft.start or 0)
    seen_whole = trace.opening.announced or (untrimmed and cause in (Cause.CONFIG, Cause.CONTEXT_OVERFLOW))
    # A budget is only exceeded where calls are booked, so the ledger alone speaks for such a turn.
    started = cause is Cause.BUDGET or (draft.is_logged and seen_whole)
    return _witness(
        trace,
        start=started or None,
        rounds=False if trace.stray_calls else records.has_ledger or cause is Cause.CONFIG or None,
        ending=(trace.seen or trace).closing.ending is not None and cause in _BETWEEN_ROUNDS,
        ledger=False if draft.charges else records.has_ledger or None,
    )


def _listing(listing: Fragment, draft: Draft) -> Witness:
    """A transcript or a screen."""
    last = listing.rounds[-1] if listing.rounds else None
    logged = draft.trace.rounds if draft.trace else []
    # The last round, and each rejected attempt, can be booked without having asked for a tool.
    none_began = listing is draft.seen and last is not None and last.expected_calls == 0
    without_calls = sum(len(one.failures) for one in logged) + (
        1 if none_began or draft.ending in (None, *DELIVERED) else 0
    )
    fits_ledger = len(draft.charges) <= listing.tool_rounds + without_calls or calls_a_model(listing)
    return _witness(
        listing,
        start=listing.opening.saw_start or None,
        rounds=counts_up(listing) and (last is None or last.succeeded is None or last.settled),
        ending=draft.ending is None or listing.closing.ending is not None or listing.closing.cut_off,
        ledger=fits_ledger if draft.charges else None,
        trace=_shows_all_of(listing, draft.trace) if draft.trace else None,
    )


def _shows_all_of(listing: Fragment, trace: Fragment) -> bool:
    listed = sum(len(round_.calls) for round_ in listing.rounds)
    asked_for = sum(round_.expected_calls or 0 for round_ in trace.rounds)
    return listing.tool_rounds >= trace.tool_rounds and listed >= asked_for
