"""Which turns need a person, and when a turn is really over."""

from collections.abc import Sequence

from zcdiag.causes.catalogue import Cause
from zcdiag.turns.model import Delivery, Outcome, Turn
from zcdiag.verdict.harmless import Assessor
from zcdiag.verdict.open_work import REACH, broke
from zcdiag.verdict.repeats import CallKey, calls_by_attempt, key_of
from zcdiag.zeroclaw.timing import CLOSING_ROW, CRON_RETRY, LONGEST_PAUSE, SUMMARY_CALL
from zcdiag.zeroclaw.transports import CLOSING_LATER, Transport

# A turn's last records are written to the trace and to the stores within this of each other.
LAST_WRITES = 0.6


def is_going_on(turn: Turn) -> bool:
    return turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due


def awaits_delegate(turn: Turn, now: float) -> bool:
    """Whether a background delegate of this turn may still be seen to fail."""
    conclusion = turn.conclusion
    is_recent = now - turn.times.last_active < LONGEST_PAUSE
    return is_recent and conclusion.delegate_unfinished and not conclusion.delegate_failed


def quiet_time(turn: Turn, *, tracing: bool) -> float:
    """How many seconds a turn that seems to be over must stay unchanged before it is reported."""
    if turn.conclusion.closed:
        return LAST_WRITES
    if turn.conclusion.outcome is Outcome.UNFINISHED:
        return CLOSING_ROW
    if not tracing or turn.request.transport not in CLOSING_LATER:
        return LAST_WRITES
    # At its limit the loop still asks for a summary, and that call can fail.
    if turn.cause is Cause.ITERATION_LIMIT and turn.conclusion.outcome is Outcome.TRUNCATED:
        return SUMMARY_CALL
    return CRON_RETRY if turn.request.transport is Transport.CRON else CLOSING_ROW


def needs_a_person(turn: Turn, assessor: Assessor) -> bool:
    """Whether the turn is worth an alert by itself. A repeated effect is found by its verdict."""
    outcome = turn.conclusion.outcome
    if outcome in (Outcome.FAILED, Outcome.TRUNCATED) or turn.conclusion.delivery is Delivery.LOST:
        return True
    if turn.conclusion.delegate_failed:
        return True
    # At the terminal, a turn is unfinished because its user pressed Ctrl-C or closed the window.
    if outcome is Outcome.UNFINISHED and turn.request.transport is not Transport.TERMINAL:
        return True
    return turn.broken and assessor.may_have_acted(turn)


class RepeatSuspects:
    """Remembers the calls of the past day's broken turns, so that most answered turns need no verdict."""

    def __init__(self) -> None:
        self._last_seen: dict[CallKey, float] = {}

    def remember(self, turns: Sequence[Turn]) -> None:
        for turn in filter(broke, turns):
            self._last_seen |= {key_of(call): turn.times.last_active for call, _ in turn.work.calls}
        oldest = min((turn.times.began for turn in turns), default=0) - REACH
        self._last_seen = {key: time for key, time in self._last_seen.items() if time >= oldest}

    def may_have_repeated(self, turn: Turn, assessor: Assessor) -> bool:
        attempts = calls_by_attempt(turn)
        seen_before = any(key_of(call) in self._last_seen for calls in attempts for call in calls)
        return (seen_before or len(attempts) > 1) and assessor.may_have_acted(turn)


def marks_of(turn: Turn) -> list[str]:
    """The names by which a turn is known as reported. A record that comes late can give it another id."""
    marks = list(turn.names)
    if turn.times.end and turn.request.session:
        marks.append(f"{turn.request.session} {turn.times.end:.3f}")
    return marks
