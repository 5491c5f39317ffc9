"""A turn, as far as all the evidence together shows it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Call, Charge, HistoryTrim, Notice, Origin, Place, Records, Round
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.diagnosis import Diagnosis
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.markers import Marker
from zcdiag.zeroclaw.releases import Release
from zcdiag.zeroclaw.transports import Transport


class Outcome(StrEnum):
    COMPLETED = "completed"
    RECOVERED = "recovered"
    TRUNCATED = "truncated"
    FAILED = "failed"
    CANCELLED = "cancelled"
    RUNNING = "running"
    UNFINISHED = "unfinished"
    UNKNOWN = "unknown"


class Break(StrEnum):
    BEFORE_OUTPUT = "before-output"
    AFTER_OUTPUT = "after-output"
    UNKNOWN = "unknown"


class Recovery(NamedTuple):
    announced: bool = False
    sent: bool | None = False
    served_by: str | None = None
    requested: str | None = None


class Delivery(Enum):
    """What became of an answer."""

    SHOWN = auto()
    STORED = auto()  # only a store has it, and the trace that would show its loss is gone
    LOST = auto()  # the channel refused it, or the client had left
    WITHHELD = auto()  # a channel chose not to reply


class TurnCall(NamedTuple):
    call: Call
    child: str | None = None  # the child agent that made it


class Times(NamedTuple):
    start: float | None
    end: float | None
    last_active: float  # its last sign of life, or its place in the order if it is undated
    clock_stepped_back: bool

    @property
    def began(self) -> float:
        """The turn's start or, if that is not recorded, the latest time at which it can have started."""
        return self.start or self.last_active


class Request(NamedTuple):
    """Who asked what, and how."""

    transport: Transport | None
    agent: str | None
    session: str | None
    prompt: str | None
    on_channel: bool | None  # None if no record tells
    sender: str | None
    channel: str | None = None
    reply_target: str | None = None
    job: str | None = None


class Runtime(NamedTuple):
    version: str | None
    release: Release | None
    provider: str | None
    model: str | None


class Conclusion(NamedTuple):
    """How a turn ended, and why."""

    outcome: Outcome
    delivery: Delivery | None
    closed: bool  # by its transport's own closing record
    retry_due: bool  # cron is about to run it again
    # No ending is recorded, and none is expected: at its default level the terminal logs only failures.
    ended_quietly: bool
    diagnosis: Diagnosis | None
    break_: Break | None
    partial_text: str | None
    markers: tuple[Marker, ...]
    recovery: Recovery
    delegate_unfinished: bool = False  # a background delegate that it started has not been seen to finish
    delegate_failed: bool = False  # a record shows that such a delegate failed or was cut short
    reply: str | None = None  # of an answered turn; only its end, unless it was not delivered
    trim: HistoryTrim | None = None
    notices: tuple[Notice, ...] = ()

    @property
    def answered(self) -> bool:
        return self.outcome is Outcome.COMPLETED or self.outcome is Outcome.RECOVERED

    @property
    def cause(self) -> Cause | None:
        return self.diagnosis.cause if self.diagnosis else None


class Work(NamedTuple):
    calls: Sequence[TurnCall]
    rounds: Sequence[Round]
    charges: Sequence[Charge]


class Conversation(NamedTuple):
    keys: frozenset[str]  # turns that share any of these are one conversation
    mention: str | None  # the chat, sender, session or trace id by which its older rows can be found
    process: str | None
    opens_conversation: bool
    follows_reset: bool
    keeps_calls: bool  # its next message would show the model this turn's calls
    sent_with_previous: bool = False  # a further line of the same paste


class Basis(NamedTuple):
    """The evidence that the turn was made from, in which `verdict/` seeks the proof."""

    draft: Draft
    records: Records
    deployment: Deployment

    @property
    def is_logged_at_info(self) -> bool:
        """Whether the trace has the turn at INFO."""
        return self.draft.is_logged_at_info

    @property
    def is_stored(self) -> bool:
        """Whether a transcript has the turn."""
        return self.draft.part(Origin.TRANSCRIPT) is not None

    @property
    def screen_given(self) -> bool:
        return bool(self.records.screens or self.draft.seen)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Turn:
    """One prompt, and what came of it."""

    id: str
    trace_ids: tuple[str, ...]  # these select it too
    times: Times
    request: Request
    runtime: Runtime
    conclusion: Conclusion
    work: Work
    conversation: Conversation
    basis: Basis

    @property
    def names(self) -> tuple[str, ...]:
        """The ids that are this turn's alone. A terminal keeps one trace id for all its turns."""
        shares_trace_id = self.request.transport in (None, Transport.TERMINAL)
        return (self.id,) if shares_trace_id else (self.id, *self.trace_ids)

    def goes_by(self, prefix: str) -> bool:
        return any(one.startswith(prefix) for one in (self.id, *self.trace_ids))

    @property
    def citations(self) -> list[tuple[str, Place]]:
        """Where the records of the turn, its outcome and its cause are."""
        parts, diagnosis = self.basis.draft.parts, self.conclusion.diagnosis
        citations = [("turn", part.place) for part in parts]
        citations += [("outcome", part.closing.ending_place) for part in parts if part.closing.ending_place]
        return citations + ([("cause", diagnosis.failure.place)] if diagnosis else [])

    @property
    def answered(self) -> bool:
        return self.conclusion.answered

    @property
    def broken(self) -> bool:
        """Some record shows that it failed, was cancelled or was killed."""
        return self.conclusion.outcome in _BROKEN

    @property
    def cause(self) -> Cause | None:
        return self.conclusion.cause


_BROKEN = (Outcome.FAILED, Outcome.CANCELLED, Outcome.UNFINISHED)


def last_active(turn: Turn) -> float:
    return turn.times.last_active
