"""Finds the signs that a turn which ZeroClaw reported as a success did not reach a whole answer."""

from collections.abc import Sequence

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import NO_REPLY_AFTER_TOOLS, Ending, Failure, Fragment, Origin, Round
from zcdiag.turns.diagnosis import Diagnosis
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.canned_replies import ends_inside_tool_call
from zcdiag.zeroclaw.timing import BOOKING_DELAY

_QUOTED_CHARACTERS = 200


def may_be_cut_short(fragment: Fragment, max_tokens: int | None) -> bool:
    """Whether a turn's trace rows show anything but a whole answer. This reads no other record."""
    return (
        fragment.closing.ending is not Ending.ANSWERED
        or why_cut_short(Draft(fragment), max_tokens) is not None
    )


def why_cut_short(draft: Draft, max_tokens: int | None) -> Diagnosis | None:
    """What cut off a turn that ended as a success. None if its answer shows no sign of being cut."""
    found = (
        _token_limit(draft, max_tokens)
        or _missing_usage(draft)
        or _unfinished_call(draft)
        or _no_reply_after_tools(draft)
    )
    if found is None:
        return None
    cause, detail = found
    first = draft.parts[0]
    return Diagnosis(cause, Failure(detail, first.closing.ending_place or first.place))


def _logged_rounds(draft: Draft) -> Sequence[Round]:
    return draft.trace.rounds if draft.trace else ()


def _token_limit(draft: Draft, max_tokens: int | None) -> tuple[Cause, str] | None:
    last = rounds[-1] if (rounds := _logged_rounds(draft)) else None
    if last and last.failures and last.failures[-1].cause is Cause.OUTPUT_LIMIT:
        return Cause.OUTPUT_LIMIT, last.failures[-1].text
    booked = draft.charges[-1].output_tokens if draft.charges and not draft.is_logged_at_info else None
    used = (last.output_tokens if last else None) or booked
    if max_tokens and used and used >= max_tokens:
        return Cause.OUTPUT_LIMIT, f"output_tokens = {used}, max_tokens = {max_tokens}"
    return None


def _has_usage(round_: Round) -> bool:
    return bool(round_.input_tokens or round_.output_tokens)


def _missing_usage(draft: Draft) -> tuple[Cause, str] | None:
    """Usage ends a stream. ZeroClaw ignores an error event before `[DONE]`, so only its absence shows."""
    if draft.is_logged_at_info:
        rounds = _logged_rounds(draft)
        if not rounds or not (last := rounds[-1]).served_by or last.calls or _has_usage(last):
            return None
        # Another model may report no usage at all, and a server may report it only when it does not stream.
        is_missing = any(
            _has_usage(one)
            and one.served_by == last.served_by
            and (one.fallback_at is None) == (last.fallback_at is None)
            for one in rounds
        )
    else:
        # The ledger has a row for each reply with usage, so here it has one for every round but the last.
        listed = max(
            (part.tool_rounds for part in draft.parts if part.origin is Origin.TRANSCRIPT), default=0
        )
        is_missing = 0 < listed == len(draft.charges)
    return (
        (Cause.STREAM_CLOSED, "the last reply has no usage, unlike those before it") if is_missing else None
    )


def _unfinished_call(draft: Draft) -> tuple[Cause, str] | None:
    for part in draft.parts:
        text = part.output.text or ""
        if part.output.ends_inside_call or ends_inside_tool_call(text):
            # A reply with usage was ended in good order by the provider, which leaves a token limit.
            rounds = _logged_rounds(draft) if draft.is_logged_at_info else ()
            has_usage = _has_usage(rounds[-1]) if rounds else bool(draft.charges)
            detail = f"the reply ends inside a tool call: {text[-_QUOTED_CHARACTERS:]}"
            return Cause.OUTPUT_LIMIT if has_usage else Cause.STREAM_CLOSED, detail
    return None


def _no_reply_after_tools(draft: Draft) -> tuple[Cause, str] | None:
    """For a success that only an exit status, a screen or a store shows, where the trace stops at a tool."""
    rounds = _logged_rounds(draft)
    if (
        not (draft.trace and draft.is_logged_at_info and rounds and rounds[-1].calls)
        or draft.trace.closing.ending
    ):
        return None
    # A process can exit before its last rows are written. The ledger is written at once.
    last_reply = (rounds[-1].end or draft.last_active) + BOOKING_DELAY
    if any(charge.time > last_reply for charge in draft.charges):
        return None
    if draft.trace.ends_on_repeated_failures:
        return Cause.TOOL_LOOP, NO_REPLY_AFTER_TOOLS
    return (Cause.OTHER, NO_REPLY_AFTER_TOOLS) if draft.charges else None
