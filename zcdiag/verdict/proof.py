"""A turn's calls are either shown to be complete, or not. Only the first can lead to `safe`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from zcdiag.evidence.model import Origin, Place
from zcdiag.verdict.gaps import Assumption, Gap


class Agreement(StrEnum):
    """The result of one check. `UNAVAILABLE` means that the evidence for it is missing."""

    AGREES = "agrees"
    DISAGREES = "disagrees"
    UNAVAILABLE = "unavailable"


class CrossCheck(StrEnum):
    START = "start"  # the witness's first round was the turn's first
    ROUNDS = "rounds"  # it lists every call of every round
    ENDING = "ending"  # it goes on to the turn's end
    LEDGER = "ledger"  # no model call was booked that it does not show
    TRACE = "trace"  # the trace counts no round or call that it does not show


_NEEDED = (CrossCheck.START, CrossCheck.ROUNDS, CrossCheck.ENDING)


class Witness(NamedTuple):
    """A source that claims to list a turn's calls."""

    origin: Origin
    place: Place
    checks: Mapping[CrossCheck, Agreement]
    assumes: tuple[Assumption, ...] = ()

    @property
    def is_believed(self) -> bool:
        """Whether the start, rounds and ending all agree, and no other check disagrees."""
        return Agreement.DISAGREES not in self.checks.values() and all(
            self.checks.get(check) is Agreement.AGREES for check in _NEEDED
        )


class Complete(NamedTuple):
    witness: Witness
    assumes: tuple[Assumption, ...]


class Incomplete(NamedTuple):
    gaps: tuple[Gap, ...]


Proof = Complete | Incomplete
