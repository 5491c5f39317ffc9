"""Why a turn failed."""

from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.reading import Reading, read_as
from zcdiag.evidence.model import Failure

# These causes say that a stream ended, but not why.
UNEXPLAINED = (Cause.STREAM_CLOSED, Cause.CONNECTION_LOST, Cause.EMPTY_RESPONSE)


class DistinctFailure(NamedTuple):
    """One way in which a model call failed, however many of its requests met it."""

    first: Failure
    reading: Reading
    model: str | None = None
    times: int = 1
    seconds: tuple[float, ...] = ()  # how long each request took, where that is known
    bears_on_resend: bool = True  # a re-send would ask the same model in the same way, so could meet it


class Diagnosis(NamedTuple):
    cause: Cause
    failure: Failure
    seconds: float | None = None  # from the request to its failure
    failures: tuple[DistinctFailure, ...] = ()  # the first is the cause; none if no model call failed
    timer: int | None = None  # the round number of seconds after which the requests kept failing

    @property
    def own(self) -> DistinctFailure:
        """The failure that is reported as the turn's cause."""
        if self.failures:
            return self.failures[0]
        reading = read_as(self.cause, self.failure.text)
        if self.failure.limit:
            # The row's message is only an internal name. The advice gives the limit in plain words.
            reading = reading._replace(sentence="")
        return DistinctFailure(self.failure, reading, self.failure.model)

    @property
    def decisive(self) -> DistinctFailure:
        """The failure to act on: one that will recur, else the first that gives a reason."""
        bearing = [one for one in self.failures if one.bears_on_resend] or [self.own]
        return min(bearing, key=lambda one: (not one.reading.recurs, one.reading.cause in UNEXPLAINED))

    @property
    def will_recur(self) -> bool:
        return self.decisive.reading.recurs

    @property
    def wait(self) -> float | None:
        """The seconds that the provider asked for."""
        asked = (one.reading.wait for one in self.failures if one.bears_on_resend)
        return max(filter(None, asked), default=None)
