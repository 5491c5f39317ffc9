"""What it means for a turn that `watch` missed some rows."""

from collections.abc import Sequence

from zcdiag.evidence.model import Window
from zcdiag.text.messages import Message
from zcdiag.text.units import local_time
from zcdiag.turns.gaps import Assumption, Gap, GapId
from zcdiag.turns.model import Turn
from zcdiag.turns.proof import Complete
from zcdiag.verdict.history import SAME_PERSON_WITHIN
from zcdiag.zeroclaw.timing import CRON_RETRY, RESTART
from zcdiag.zeroclaw.transports import UNATTENDED, Transport


def missed_gaps(missed: Sequence[Window], turn: Turn, turns: Sequence[Turn]) -> list[Gap]:
    """The newest stretch of missed rows that could hide a part of this turn, or an earlier attempt."""
    for rows in reversed(missed):
        if _could_hide_its_start(rows, turn) or _could_hide_an_attempt(rows, turn, turns):
            detail = Message("gap-rows-missed", until=local_time(rows.until))
            return [Gap(GapId.ROWS_MISSED, detail, Message("remedy-rows-missed"), finding="trace-window")]
    return []


def _could_hide_its_start(rows: Window, turn: Turn) -> bool:
    """Round 1 may be a restart, or cron's second attempt."""
    margin = CRON_RETRY if turn.request.transport is Transport.CRON else RESTART
    start = turn.times.began
    return rows.since <= turn.times.last_active and rows.until >= start - margin


def _could_hide_an_attempt(rows: Window, turn: Turn, turns: Sequence[Turn]) -> bool:
    if turn.request.transport in UNATTENDED or rows.since > turn.times.last_active:
        return False
    if rows.until >= turn.times.began - SAME_PERSON_WITHIN:
        # Where the ledger books every call, an attempt shows there, and is judged by what is left of it.
        proof = turn.basis.proof
        if not isinstance(proof, Complete) or Assumption.EARLIER_ATTEMPTS_RECORDED in proof.assumes:
            return True
    if turn.basis.is_stored:
        return False
    # A conversation's own attempts count however old they are.
    own = [one for one in turns if one.conversation.keys & turn.conversation.keys]
    afresh = any(
        rows.until < one.times.last_active <= turn.times.last_active
        and (one.answered or one.conversation.opens_conversation or one.conversation.follows_reset)
        for one in own
    )
    return bool(own) and not afresh
