"""The checks on a source's list of a turn's calls. The table in `witnesses.py` says which apply."""

import math
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause, Phase
from zcdiag.evidence.model import DELIVERED, Ending, Fragment, Origin, Records, Stage
from zcdiag.turns.charges import calls_a_model
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.verdict.proof import Agreement
from zcdiag.zeroclaw.releases import Release
from zcdiag.zeroclaw.timing import BOOKING_DELAY, CRON_RETRY, NEXT_STEP, RESTART
from zcdiag.zeroclaw.transports import STARTING_AFRESH, Transport

AGREES, DISAGREES, UNAVAILABLE = Agreement.AGREES, Agreement.DISAGREES, Agreement.UNAVAILABLE

# These stop a turn between two rounds, and so leave no failed model call.
_BETWEEN_ROUNDS = (Cause.CONTEXT_OVERFLOW, *(cause for cause in Cause if cause.phase is Phase.STOP))


class Claim(NamedTuple):
    """One source's account of a turn, with all that it can be checked against."""

    source: Fragment
    draft: Draft
    cause: Cause | None
    release: Release | None
    records: Records
    deployment: Deployment

    @property
    def ledger_books_calls(self) -> bool:
        return ledger_books_calls(self.draft, self.records, self.deployment)

    @property
    def ends_with_a_reply(self) -> bool:
        """Whether the last round was the reply. At the iteration limit, the reply's call is unlogged."""
        return self.source.closing.ending in DELIVERED and self.cause is not Cause.ITERATION_LIMIT


def _must_hold(holds: bool) -> Agreement:
    """The result for a fact whose absence shows that the source is incomplete."""
    return AGREES if holds else DISAGREES


def _if_shown(shown: bool) -> Agreement:
    """The result for a fact that the evidence may simply not show."""
    return AGREES if shown else UNAVAILABLE


def counts_up(fragment: Fragment) -> bool:
    """Whether rounds count up from 1, or start over at 1, and all before the last list their calls."""
    previous = 0
    for round_ in fragment.rounds:
        if round_.number not in (1, previous + 1) or not (round_.settled or round_ is fragment.rounds[-1]):
            return False
        previous = round_.number
    return True


def ledger_books_calls(draft: Draft, records: Records, deployment: Deployment) -> bool:
    """Whether the ledger is seen to book the model that this agent starts with."""
    first = deployment.candidate(draft.agent, None)
    return (
        records.has_ledger
        and deployment.books_costs
        and first is not None
        and records.was_booked(first.model, draft.last_active)
    )


def always(_: Claim) -> Agreement:
    """The check for a fact that follows from the kind of source itself."""
    return AGREES


# A trace that has rounds.


def logged_from_its_start(claim: Claim) -> Agreement:
    """Whether round 1 is the turn's first, and not a restart or cron's retry after rows that are trimmed."""
    trace, draft = claim.source, claim.draft
    oldest_row, start = claim.records.trace_since or math.inf, trace.span.start or 0
    scheduled = draft.part(Origin.SCHEDULER)
    if scheduled and scheduled.span.start and scheduled.span.start + NEXT_STEP < oldest_row:
        return DISAGREES
    if draft.transport is Transport.CRON and scheduled is None and oldest_row > start - CRON_RETRY:
        return UNAVAILABLE if claim.records.trace_is_full else _must_hold(trace.opening.opens_conversation)
    if trace.opening.announced or trace.opening.opens_conversation:
        return AGREES
    if not trace.opening.saw_start or (draft.transport in STARTING_AFRESH and trace.rounds[0].messages):
        return UNAVAILABLE  # the rows may be a child agent's run
    return _if_shown(oldest_row < start - RESTART)


def asked_its_first_model(claim: Claim) -> Agreement:
    """Whether the first logged request went to the model that the agent starts with.

    At WARN, `model_switch` restarts the count of rounds and leaves no row.
    A silent ledger cannot excuse another model's name, since an endpoint may stop reporting usage.
    """
    first = claim.deployment.candidate(claim.draft.agent, None)
    if first is None:
        return UNAVAILABLE
    if claim.source.rounds[0].model != first.model:
        return DISAGREES
    return _if_shown(claim.ledger_books_calls or claim.deployment.profiles_of(first.model) <= 1)


def rounds_count_up(claim: Claim) -> Agreement:
    return _must_hold(counts_up(claim.source))


def logged_to_its_end(claim: Claim) -> Agreement:
    return _must_hold(_last_round_ends_the_turn(claim) or _seen_to_stop(claim))


def _last_round_ends_the_turn(claim: Claim) -> bool:
    trace, draft = claim.source, claim.draft
    last, closing = trace.rounds[-1], trace.closing
    if draft.ending and not closing.ending:
        return False
    streamed = any(failure.stage is Stage.STREAM for failure in last.failures)
    is_reported = streamed or closing.error is not None or closing.stop is not None
    if trace.writer.warnings_only and closing.ending is Ending.FAILED and not is_reported:
        return False  # no transport reported this failure, so it may be a background delegate's
    if claim.ends_with_a_reply:
        return last.settled
    if last.succeeded is None:
        # The last request has no result. That is expected after a cancel or a time-out on a channel, which
        # abandons the request without a row, and on old releases, which log no cancelled request.
        unlogged = draft.transport is Transport.CHANNEL or bool(
            claim.release and not claim.release.logs_cancelled_call
        )
        dropped = unlogged and closing.closed and claim.cause in (Cause.CANCELLED, Cause.TURN_TIMEOUT)
        return not last.calls and (dropped or closing.ending is None)
    # If the last request succeeded and the turn then ended, a later round's rows may be lost. That is ruled
    # out only if the cause, such as a limit or a cancel, needs no further request.
    no_later_round = not last.succeeded or closing.ending is None or claim.cause in _BETWEEN_ROUNDS
    return last.settled and no_later_round


def _seen_to_stop(claim: Claim) -> bool:
    """Whether `run` saw the process end with no closing row, and the ledger would show a further round."""
    trace, draft = claim.source, claim.draft
    if trace.closing.ending or trace.seen is None or trace.seen.closing.ending is None:
        return False
    if any(part.lists_calls for part in draft.parts):
        return False  # a screen that lists the calls is a witness of its own
    last = trace.rounds[-1]
    return (
        draft.is_logged_at_info
        and claim.ledger_books_calls
        and (last.settled if last.succeeded else not last.calls)
    )


def nothing_booked_outside_its_rounds(claim: Claim) -> Agreement:
    if _booked_before(claim) or _booked_after(claim):
        return DISAGREES
    return _if_shown(claim.ledger_books_calls)


def _booked_before(claim: Claim) -> bool:
    if claim.draft.transport is Transport.CHANNEL and claim.source.opening.announced:
        return False  # a channel first asks a model whether to reply at all
    return any(charge.time < (claim.source.rounds[0].start or 0) for charge in claim.draft.charges)


def _booked_after(claim: Claim) -> bool:
    if claim.ends_with_a_reply:
        return False  # housekeeping may follow an answer
    last = claim.source.rounds[-1]
    booked_until = last.end + BOOKING_DELAY if last.end else last.start or last.fallback_at or 0
    summaries = 1 if claim.cause is Cause.ITERATION_LIMIT else 0
    return sum(charge.time > booked_until for charge in claim.draft.charges) > summaries


# A trace that has no round. A turn that stopped before any request looks like one whose rows are lost.


def no_request_could_fit(claim: Claim) -> bool:
    """Whether the reported context window is the one that the turn began with, so that nothing was sent."""
    window = claim.source.closing.stop and claim.source.closing.stop.overfull_window
    first = claim.deployment.candidate(claim.draft.agent, None)
    return bool(window and first and first.profile.settings.get("context_window") == window)


def has_opening_row(claim: Claim) -> Agreement:
    return _if_shown(claim.source.opening.announced)


def no_call_logged(claim: Claim) -> Agreement:
    return _must_hold(not claim.source.stray_calls)


def no_charge_contradicts(claim: Claim) -> Agreement:
    """For a turn that could send nothing. A silent ledger adds nothing to that proof."""
    return DISAGREES if claim.draft.charges else UNAVAILABLE


def stopped_from_the_start(claim: Claim) -> Agreement:
    draft = claim.draft
    if claim.cause is Cause.BUDGET:
        return AGREES  # a budget is only exceeded where calls are booked, so the ledger would show any
    untrimmed = draft.saw_start and (claim.records.trace_since or math.inf) < (draft.start or 0)
    precedes_requests = claim.cause in (Cause.CONFIG, Cause.CONTEXT_OVERFLOW)
    return _if_shown(
        draft.is_logged_at_info and (claim.source.opening.announced or (untrimmed and precedes_requests))
    )


def no_round_could_be_lost(claim: Claim) -> Agreement:
    if claim.source.stray_calls:
        return DISAGREES
    return _if_shown(claim.records.has_ledger or claim.cause is Cause.CONFIG)


def stopped_between_rounds(claim: Claim) -> Agreement:
    account = claim.source.seen or claim.source
    return _must_hold(account.closing.ending is not None and claim.cause in _BETWEEN_ROUNDS)


def ledger_confirms_no_request(claim: Claim) -> Agreement:
    """For a turn whose rows may be lost. Here a ledger with no charge is what shows that none are."""
    return DISAGREES if claim.draft.charges else _if_shown(claim.records.has_ledger)


# A transcript or a screen.


def shows_the_prompt(claim: Claim) -> Agreement:
    return _if_shown(claim.source.opening.saw_start)


def lists_every_call(claim: Claim) -> Agreement:
    rounds = claim.source.rounds
    last_is_listed = not rounds or rounds[-1].succeeded is None or rounds[-1].settled
    return _must_hold(counts_up(claim.source) and last_is_listed)


def reaches_the_ending(claim: Claim) -> Agreement:
    closing = claim.source.closing
    return _must_hold(claim.draft.ending is None or closing.ending is not None or closing.cut_off)


def accounts_for_the_ledger(claim: Claim) -> Agreement:
    listing, draft = claim.source, claim.draft
    if not draft.charges:
        return UNAVAILABLE
    # The last round, and each rejected attempt, can be booked without having asked for a tool.
    rejected = sum(len(round_.failures) for round_ in draft.trace.rounds) if draft.trace else 0
    none_began = listing is draft.seen and bool(listing.rounds) and listing.rounds[-1].expected_calls == 0
    last_round = 1 if none_began or draft.ending in (None, *DELIVERED) else 0
    return _must_hold(
        len(draft.charges) <= listing.tool_rounds + rejected + last_round or calls_a_model(listing)
    )


def accounts_for_the_trace(claim: Claim) -> Agreement:
    listing, trace = claim.source, claim.draft.trace
    if trace is None:
        return UNAVAILABLE
    listed = sum(len(round_.calls) for round_ in listing.rounds)
    asked_for = sum(round_.expected_calls or 0 for round_ in trace.rounds)
    return _must_hold(listing.tool_rounds >= trace.tool_rounds and listed >= asked_for)
