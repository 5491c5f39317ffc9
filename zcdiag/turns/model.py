"""A turn, as far as all the evidence together shows it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Call, Charge, Failure, Place, Round
from zcdiag.turns.gaps import Gap
from zcdiag.turns.proof import Incomplete, Proof
from zcdiag.zeroclaw.markers import Marker
from zcdiag.zeroclaw.releases import Release
from zcdiag.zeroclaw.transports import Transport


def short_id(name: str) -> str:
    """The start of a UUID, which is enough for `--turn`."""
    return name[:8] if name.count("-") == 4 else name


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


class Diagnosis(NamedTuple):
    cause: Cause
    failure: Failure
    seconds: float | None = None  # from the request to its failure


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


@dataclass(slots=True, eq=False, repr=False)
class Turn:
    """One prompt, and what came of it."""

    id: str
    ids: tuple[str, ...]  # every id that names it
    last_active: float  # its last sign of life, or its place in the order if it is undated
    start: float | None
    end: float | None
    transport: Transport | None
    agent: str | None
    session: str | None
    prompt: str | None
    version: str | None
    release: Release | None
    provider: str | None
    model: str | None

    outcome: Outcome
    retry_due: bool  # cron is about to run it again
    diagnosis: Diagnosis | None
    break_: Break | None
    partial_text: str | None
    markers: tuple[Marker, ...]
    recovery: Recovery
    calls: list[TurnCall]
    rounds: list[Round]
    charges: list[Charge]
    proof: Proof
    minor_gaps: list[Gap]  # the report says less than it could
    delivery: Delivery | None
    citations: list[tuple[str, Place]]

    conversation: frozenset[str]  # turns that share any of these keys are one conversation
    mention: str | None  # text that the conversation's trace rows all hold
    process: str | None
    on_channel: bool | None  # None if no record tells
    sender: str | None
    follows_reset: bool
    clock_stepped_back: bool
    opens_conversation: bool
    is_logged: bool
    is_stored: bool  # a transcript has it
    # It has no ending, where only a failure would have left one: at the terminal's default level.
    ended_quietly: bool

    @property
    def gaps(self) -> tuple[Gap, ...]:
        """Why its calls are not shown to be complete."""
        return self.proof.gaps if isinstance(self.proof, Incomplete) else ()

    @property
    def answered(self) -> bool:
        return self.outcome is Outcome.COMPLETED or self.outcome is Outcome.RECOVERED

    @property
    def broken(self) -> bool:
        """Some record shows that it failed, was cancelled or was killed."""
        return self.outcome in _BROKEN

    @property
    def cause(self) -> Cause | None:
        return self.diagnosis.cause if self.diagnosis else None


_BROKEN = (Outcome.FAILED, Outcome.CANCELLED, Outcome.UNFINISHED)
