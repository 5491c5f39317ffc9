"""Which turns need a person, and when a turn is really over."""

from zcdiag.causes.catalogue import Cause
from zcdiag.turns.model import Delivery, Outcome, Turn
from zcdiag.verdict.judge import Judge
from zcdiag.zeroclaw.timing import CLOSING_ROW, CRON_RETRY, SUMMARY_CALL
from zcdiag.zeroclaw.transports import Transport

# A turn's last records are written to the trace and to the stores within this of each other.
LAST_WRITES = 0.6
_CLOSED_BY_A_RECORD = (Transport.WEBSOCKET, Transport.CHANNEL, Transport.CRON, Transport.HEARTBEAT)


def is_going_on(turn: Turn) -> bool:
    return turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due


def quiet_time(turn: Turn, *, tracing: bool) -> float:
    """For how long a turn that seems to be over must stay as it is."""
    if turn.conclusion.closed:
        return LAST_WRITES
    if turn.conclusion.outcome is Outcome.UNFINISHED:
        return CLOSING_ROW
    if not tracing or turn.request.transport not in _CLOSED_BY_A_RECORD:
        return LAST_WRITES
    # At its limit the loop still asks for a summary, and that call can fail.
    if turn.cause is Cause.ITERATION_LIMIT and turn.conclusion.outcome is Outcome.TRUNCATED:
        return SUMMARY_CALL
    return CRON_RETRY if turn.request.transport is Transport.CRON else CLOSING_ROW


def needs_a_person(turn: Turn, judge: Judge) -> bool:
    outcome = turn.conclusion.outcome
    if outcome in (Outcome.FAILED, Outcome.TRUNCATED) or turn.conclusion.delivery is Delivery.LOST:
        return True
    # At the terminal, a turn is unfinished because its user pressed Ctrl-C or closed the window.
    if outcome is Outcome.UNFINISHED and turn.request.transport is not Transport.TERMINAL:
        return True
    if outcome is Outcome.UNKNOWN or not any(tool.took_effect for tool in judge.tools(turn)):
        return False
    return turn.broken or bool(judge.repeated(turn))


def marks_of(turn: Turn) -> list[str]:
    """A turn that has any of these is this one, though a record that came late gave it another id."""
    marks = [turn.id]
    if turn.request.transport not in (None, Transport.TERMINAL):  # which has one trace id for all its turns
        marks += turn.trace_ids
    if turn.times.end and turn.request.session:
        marks.append(f"{turn.request.session} {turn.times.end:.3f}")
    return marks
