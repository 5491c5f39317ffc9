"""Groups the failed requests of one model call into distinct failures, and finds any shared time-out."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.complaints import Topic
from zcdiag.causes.errors import lacks_credentials, listed_attempts
from zcdiag.causes.reading import KINDS, Reading, given_up, read_as, read_error
from zcdiag.evidence.model import Failure, Round, Stage
from zcdiag.turns.diagnosis import Diagnosis, DistinctFailure
from zcdiag.zeroclaw.config.profiles import MESSAGES_IDLE_LIMIT

_SHORTEST_TIMER = 3
# A request's measured length may be this many seconds under or over the time-out that ended it.
_EARLY, _LATE = 0.1, 0.5
# ZeroClaw cuts a long body at a different place in each kind of row, so only this much of it is compared.
_COMPARED = 60


class _Request(NamedTuple):
    failure: Failure
    reading: Reading
    model: str | None
    seconds: float | None = None


def diagnose_round(round_: Round, first: Failure) -> Diagnosis:
    """Diagnose a failed model call, from `first`, its first failure that is known to be this turn's."""
    requests: list[_Request] = []
    sent = round_.start
    for failure in round_.failures[round_.failures.index(first) :]:
        # A closing error only sums up the requests before it, so it is not counted again.
        if failure is first or (failure.stage is not Stage.REPORT and failure.cause is None):
            seconds = failure.time - sent if failure.time and sent else None
            requests += _requests(failure, failure.model or round_.model, seconds)
            sent = failure.time and failure.time + failure.pause
    return _diagnosis(first, requests)


def diagnose_report(error: Failure) -> Diagnosis:
    return _diagnosis(error, list(_requests(error, error.model, None)))


def _requests(failure: Failure, model: str | None, seconds: float | None) -> Iterator[_Request]:
    listed = listed_attempts(failure.text)
    for named, text in listed:
        one = failure._replace(text=text)
        yield _Request(one, _read(one, None), named)
    if not listed:
        yield _Request(failure, _read(failure, seconds), model, seconds)


def _read(failure: Failure, seconds: float | None) -> Reading:
    unknown = Cause.OTHER if failure.stage is Stage.REPORT else Cause.PROVIDER_ERROR
    reading = read_error(failure.text)
    if reading is None or (
        reading.cause is Cause.PROVIDER_ERROR and not reading.status and not reading.worded
    ):
        reading = read_as(
            KINDS.get(failure.kind or "") or (reading.cause if reading else unknown), failure.text
        )
    # Anthropic's idle time-out reads like a dropped connection, and only its length gives it away.
    if "SSE read error" in failure.text and (seconds or 0) >= MESSAGES_IDLE_LIMIT - 1:
        return reading.as_cause(Cause.IDLE_TIMEOUT)
    return given_up(reading) if failure.final and failure.kind == "rate_limited" else reading


@lru_cache(maxsize=256)
def _words(sentence: str) -> str:
    return re.sub(r"[\d.]+|\W", "", sentence)[:_COMPARED]


def _diagnosis(first: Failure, requests: Sequence[_Request]) -> Diagnosis:
    groups: dict[object, list[_Request]] = {}
    for one in requests:
        groups.setdefault((one.model, one.reading.status, _words(one.reading.sentence)), []).append(one)
    failures = [_distinct(group, requests[0]) for group in groups.values()]
    bearing = [one for one in failures if one.bears_on_resend]
    timer = _timer(bearing)
    if timer:
        # The model is slower than a proxy allows, and will be so again.
        failures = [
            one._replace(reading=one.reading._replace(recurs=True))
            if one.bears_on_resend and one.reading.topic is Topic.TIMEOUT
            else one
            for one in failures
        ]
    return Diagnosis(failures[0].reading.cause, first, requests[0].seconds, tuple(failures), timer)


def _distinct(group: Sequence[_Request], opening: _Request) -> DistinctFailure:
    first = group[0]
    # A stream's error has the message alone, and a retry's has the whole body, up to a length.
    readings = [one.reading for one in group]
    reading = max(readings, key=lambda one: (one.recurs, one.wait is not None, one.worded, len(one.hops)))
    if whole := [one for one in readings if len(one.sentence) > len(reading.sentence) and one.wait]:
        reading = whole[0]
    # A retry that lacks a key, or is refused for not streaming, says nothing about how a re-send would fare.
    aside = first is not opening and (
        reading.topic is Topic.NEEDS_STREAM or (not reading.status and lacks_credentials(first.failure.text))
    )
    if aside and reading.topic is Topic.NEEDS_STREAM:
        reading = reading._replace(recurs=False)
    same_model = first.model == opening.model or None in (first.model, opening.model)
    seconds = tuple(one.seconds for one in group if one.seconds is not None and one.seconds >= 0)
    return DistinctFailure(first.failure, reading, first.model, len(group), seconds, same_model and not aside)


def _timer(failures: Sequence[DistinctFailure]) -> int | None:
    """The time-out, in seconds, that the failed requests share, if they share one.

    The first request may differ: a stream's timer starts again with each chunk, and a proxy warms up.
    """
    lengths = [round_seconds(seconds) for one in failures for seconds in one.seconds]
    compared = lengths[1:] if len(lengths) > 2 else lengths
    return compared[0] if len(compared) > 1 and len(set(compared)) == 1 else None


def round_seconds(seconds: float) -> int | None:
    """The round time-out setting, such as 60, that would explain a request of this length, if any."""
    whole = int(seconds + _EARLY)
    if whole > 10:
        whole -= whole % 5
    return whole if whole >= _SHORTEST_TIMER and seconds - whole <= _LATE + whole / 100 else None
