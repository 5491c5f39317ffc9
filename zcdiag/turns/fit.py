"""Distances between records, in seconds: the smaller, the likelier that they are one turn.

None means that they cannot be. `draft.pair` joins the closest pairs first.
"""

from collections.abc import Container

from zcdiag.evidence.model import CHANNELS, Origin
from zcdiag.turns.charges import Charges, rounds_booked_before, switched_model
from zcdiag.turns.draft import Draft, endings_agree
from zcdiag.zeroclaw.timing import (
    CLOSING_ROW,
    HISTORY_WRITE,
    LONGEST_TURN,
    NEXT_STEP,
    SET_UP,
    STAMP_ROUNDING,
    STORE_WRITE,
    WHOLE_SECOND,
)
from zcdiag.zeroclaw.transports import Transport

# Better than any fit by time.
_SAME_ID = -1
# A prompt, session or ending that differs weighs as much as times that are this far apart.
_CONFLICT = STORE_WRITE


def stored_distance(host: Draft, stored: Draft) -> float | None:
    """The distance from a turn to a stored record with the same join key."""
    fragment, host_start = stored.parts[0], host.start or host.last_active
    if host.trace and any(turn_id in host.trace.writer.ids for turn_id in fragment.writer.ids):
        return _SAME_ID
    # Only a channel's inbound row can come well before the stored prompt.
    was_over = host.ending or (host.is_logged_at_info and host.join_key != CHANNELS)
    if was_over and host.last_active < (stored.start or fragment.span.after) - WHOLE_SECOND:
        return None
    if host_start > min(fragment.span.before, (stored.end or fragment.span.before) + WHOLE_SECOND):
        return None
    seconds = _time_difference(host, stored)
    prompts_differ = host.prompt is not None and stored.prompt is not None and host.prompt != stored.prompt
    sessions_differ = bool(host.session and stored.session) and host.session != stored.session
    if seconds is None or (prompts_differ and (seconds > STORE_WRITE or sessions_differ)):
        return None
    conflicts = [prompts_differ, sessions_differ, not endings_agree(host, stored)]
    return seconds + _CONFLICT * conflicts.count(True)


def _time_difference(host: Draft, stored: Draft) -> float | None:
    """The difference between the two starts plus that between the two ends, where both are known."""
    starts = ends = None
    if stored.start and host.start and host.saw_start:
        late = host.start - stored.start
        # Within the second to which a stored start is rounded, lateness only breaks a tie.
        starts = -late if late < 0 else max(late - WHOLE_SECOND, late * STAMP_ROUNDING)
        if starts > SET_UP:
            return None
    if stored.end and host.end and host.ending:
        ends = abs(host.end - stored.end)
        if starts is None and ends > SET_UP:
            return None
    if starts is None and ends is None:
        # With no times to compare, any turn that is not known to have ended fits as badly as one can.
        undated = stored.start is None and stored.end is None
        return None if undated and host.ending else SET_UP
    return (starts or 0) + min(ends or 0, SET_UP)


def acp_distance(run: Draft, stored: Draft) -> float | None:
    """The distance from a run at WARN to a stored ACP turn, which share nothing but the time of their end."""
    if run.is_logged_at_info or run.transport not in (None, Transport.ACP) or not stored.end:
        return None
    if run.ending is None:
        # Such a run has only the rows of a failed tool or a retried stream, which fall inside the turn.
        return (
            CLOSING_ROW if (stored.start or stored.end) <= run.last_active <= stored.end + NEXT_STEP else None
        )
    seconds = abs(run.last_active - stored.end)
    return seconds if seconds < STORE_WRITE and endings_agree(run, stored) else None


def heartbeat_distance(run: Draft, task: Draft) -> float | None:
    """The distance from a run to the heartbeat task whose recorded span contains it."""
    if run.transport not in (None, Transport.HEARTBEAT) or not (run.start and task.start and task.end):
        return None
    inside = task.start - STAMP_ROUNDING <= run.start and run.last_active <= task.end + HISTORY_WRITE
    return (
        task.end - run.last_active
        if inside and (run.start - task.start < SET_UP or not run.saw_start)
        else None
    )


def same_prompt_distance(stored: Draft, saved: Draft) -> float | None:
    """The distance from a transcript's turn to the same prompt in the memory store."""
    if stored.prompt != saved.prompt or not (stored.start and saved.start):
        return None
    seconds = abs(saved.start - stored.start - WHOLE_SECOND / 2)
    return seconds if seconds < SET_UP else None


def seen_distance(run: Draft, saved: Draft) -> float | None:
    """The distance from a turn that `run` saw to a stored prompt, which lacks any `/think:` prefix."""
    if not (run.start and saved.start) or saved.transport is Transport.WEBHOOK:
        return None
    if run.prompt and not run.prompt.strip().endswith((saved.prompt or "").strip()):
        return None
    rounding = WHOLE_SECOND if saved.part(Origin.TRANSCRIPT) else STAMP_ROUNDING
    until = run.last_active + STAMP_ROUNDING if run.ending else max(run.last_active, run.start + SET_UP)
    return abs(saved.start - run.start) if run.start - rounding <= saved.start <= until else None


def prompt_distance(
    run: Draft, prompt: Draft, charges: Charges, shown_answered: Container[str | None] = ()
) -> float | None:
    """The distance from a run with no session to a stored prompt. The ledger shows any turn between them.

    `shown_answered` holds the prompts that a pasted screen shows to have been answered.
    """
    trace = run.trace
    if (
        trace is None
        or len(run.parts) > 1
        or not (run.start and prompt.start)
        or not endings_agree(run, prompt)
    ):
        return None
    by_webhook = prompt.transport is Transport.WEBHOOK
    if run.transport not in (None, Transport.WEBHOOK if by_webhook else Transport.TERMINAL):
        return None
    waited = run.start - prompt.start
    if not -STAMP_ROUNDING <= waited <= LONGEST_TURN:
        return None
    between, first = (
        charges.unclaimed_between(prompt.start, run.start),
        trace.rounds[0] if trace.rounds else None,
    )
    if first is None or first.number == 0:
        return waited
    # More calls than this run had rounds were an earlier turn's, unless its transcript says otherwise.
    if len(between) > rounds_booked_before(first) and not (
        prompt.part(Origin.TRANSCRIPT) and first.number > 1
    ):
        may_have_restarted = switched_model(between[-1], run) and prompt.prompt not in shown_answered
        # A child agent's run looks like a restart too, so its parent has the first claim.
        return waited + LONGEST_TURN if may_have_restarted else None
    # Where the ledger is silent, only the delay tells a later, short prompt's request from this one's.
    longest_wait = SET_UP if charges or run.is_logged_at_info else NEXT_STEP
    return None if first.number == 1 and first.start is not None and waited > longest_wait else waited
