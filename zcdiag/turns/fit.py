"""How far a record is from being a given turn's, in seconds. None means that it cannot be."""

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
    """For a dated record, and a turn with the same join key."""
    fragment, host_start = stored.parts[0], host.start or host.last_active
    if host.trace and any(turn_id in host.trace.writer.ids for turn_id in fragment.writer.ids):
        return _SAME_ID
    # Only a channel's inbound row can come well before the stored prompt.
    was_over = host.ending or (host.is_logged and host.join_key != CHANNELS)
    if was_over and host.last_active < (stored.start or fragment.span.after) - WHOLE_SECOND:
        return None
    if host_start > min(fragment.span.before, (stored.end or fragment.span.before) + WHOLE_SECOND):
        return None
    apart = _apart(host, stored)
    prompts_differ = host.prompt is not None and stored.prompt is not None and host.prompt != stored.prompt
    sessions_differ = bool(host.session and stored.session) and host.session != stored.session
    if apart is None or (prompts_differ and (apart > STORE_WRITE or sessions_differ)):
        return None
    conflicts = [prompts_differ, sessions_differ, not endings_agree(host, stored)]
    return apart + _CONFLICT * conflicts.count(True)


def _apart(host: Draft, stored: Draft) -> float | None:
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


def ends_together(run: Draft, stored: Draft) -> float | None:
    if run.is_logged or run.transport not in (None, Transport.ACP) or not stored.end:
        return None
    if run.ending is None:
        # Rows of a tool that failed, or of a stream that was retried.
        return (
            CLOSING_ROW if (stored.start or stored.end) <= run.last_active <= stored.end + NEXT_STEP else None
        )
    apart = abs(run.last_active - stored.end)
    return apart if apart < STORE_WRITE and endings_agree(run, stored) else None


def heartbeat_distance(run: Draft, task: Draft) -> float | None:
    if run.transport not in (None, Transport.HEARTBEAT) or not (run.start and task.start and task.end):
        return None
    inside = task.start - STAMP_ROUNDING <= run.start and run.last_active <= task.end + HISTORY_WRITE
    return (
        task.end - run.last_active
        if inside and (run.start - task.start < SET_UP or not run.saw_start)
        else None
    )


def same_prompt(stored: Draft, saved: Draft) -> float | None:
    if stored.prompt != saved.prompt or not (stored.start and saved.start):
        return None
    apart = abs(saved.start - stored.start - WHOLE_SECOND / 2)
    return apart if apart < SET_UP else None


def seen_distance(run: Draft, saved: Draft) -> float | None:
    """For a turn whose prompt and start `run` saw. The stores keep a prompt without its `/think:`."""
    if not (run.start and saved.start) or saved.transport is Transport.WEBHOOK:
        return None
    if run.prompt and not run.prompt.strip().endswith((saved.prompt or "").strip()):
        return None
    rounding = WHOLE_SECOND if saved.part(Origin.TRANSCRIPT) else STAMP_ROUNDING
    until = run.last_active + STAMP_ROUNDING if run.ending else max(run.last_active, run.start + SET_UP)
    return abs(saved.start - run.start) if run.start - rounding <= saved.start <= until else None


def prompt_distance(run: Draft, prompt: Draft, charges: Charges) -> float | None:
    """How well a prompt fits a run with no session. The ledger shows if another turn came between."""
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
        # A child agent's run looks like a restart too, so its parent has the first claim.
        return waited + LONGEST_TURN if switched_model(between[-1], run) else None
    # Where the ledger is silent, only the delay tells a later, short prompt's request from this one's.
    longest_wait = SET_UP if charges or run.is_logged else NEXT_STEP
    return None if first.number == 1 and first.start is not None and waited > longest_wait else waited
