"""Which turns `zcdiag turns` lists, the JSON of each, and their failures counted by cause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.investigation.search import Investigation, Listed
from zcdiag.investigation.selection import Selection
from zcdiag.report.turn_json import repeated_documents, turn_document
from zcdiag.text.renderer import SCHEMA
from zcdiag.turns.model import Outcome, Turn

RECENT = 20

MOST_PERIODS = 24
_PERIODS = (MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY)

Key = tuple[Cause | None, str | None]


def listed(investigation: Investigation, selection: Selection, *, every: bool) -> Iterator[Listed]:
    """Passes over cron and heartbeat turns unless they repeated an effect or are all there is."""
    listing = investigation.listing(selection)
    if every:
        return listing
    unattended: list[Listed] = []

    def attended() -> Iterator[Listed]:
        for item in listing:
            if item.repeated or not selection.passes_over(item.turn):
                yield item
            elif len(unattended) < RECENT:
                unattended.append(item)

    return iter(list(islice(attended(), RECENT)) or unattended)


def listing_document(item: Listed) -> dict[str, Any]:
    turn = item.turn
    facts = {
        "outcome": turn.conclusion.outcome,
        "cause": turn.cause,
        "break": turn.conclusion.break_,
        "model": turn.runtime.model,
    }
    return {
        "schema": SCHEMA,
        **turn_document(turn),
        **facts,
        "verdict": item.verdict,
        "repeated": repeated_documents(item.repeated),
    }


class Group(NamedTuple):
    cause: Cause | None
    model: str | None
    failures: int
    recovered: int
    model_turns: int
    over_time: list[int]


class Summary(NamedTuple):
    turns: int
    start: float | None  # of the first period
    period: int
    groups: list[Group]


def summarise(turns: Iterable[Turn]) -> Summary:
    """A failure that a retry got past counts too: it is the first sign of a flaky endpoint."""
    minutes: dict[Key, Counter[int | None]] = defaultdict(Counter)
    recovered: Counter[Key] = Counter()
    by_model: Counter[str | None] = Counter()
    first = last = None
    for turn in turns:
        model = (
            (turn.conclusion.diagnosis.failure.model if turn.conclusion.diagnosis else None)
            or turn.conclusion.recovery.requested
            or turn.runtime.model
        )
        by_model[model] += 1
        if turn.times.start:
            first, last = (
                min(first or turn.times.last_active, turn.times.last_active),
                max(last or 0, turn.times.last_active),
            )
        if turn.cause is not Cause.CANCELLED and (turn.cause or turn.broken):
            minutes[turn.cause, model][
                int(turn.times.last_active // MINUTE) if turn.times.start else None
            ] += 1
            recovered[turn.cause, model] += turn.conclusion.outcome is Outcome.RECOVERED
    first, last = first or 0, last or 0
    period = next(
        (length for length in _PERIODS if last // length - first // length < MOST_PERIODS), _PERIODS[-1]
    )
    groups = []
    for key, counts in minutes.items():
        over_time = [0] * int(last // period - first // period + 1) if first else []
        for minute, count in counts.items():
            if minute is not None:
                over_time[int(minute * MINUTE // period - first // period)] += count
        groups.append(Group(*key, counts.total(), recovered[key], by_model[key[1]], over_time))
    groups.sort(key=lambda group: -group.failures)
    return Summary(by_model.total(), first // period * period if first else None, period, groups)
