"""Effects that have already happened more than once for one request."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from zcdiag.effects.assess import target_of
from zcdiag.evidence.model import Call, Status
from zcdiag.turns.charges import rounds_with_children
from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.transports import Transport

CallKey = tuple[str, str | None]


class Repeated(NamedTuple):
    name: str
    target: str | None
    times: int


def key_of(call: Call) -> CallKey:
    return call.name, target_of(call.name, call.arguments)


def calls_by_attempt(turn: Turn) -> list[list[Call]]:
    """The calls that ran, for each time that the turn began from the top. Only cron does so twice."""
    goes = [[one.call for one in turn.work.calls]]
    if turn.request.transport is Transport.CRON:
        goes = [[]]
        for round_ in turn.work.rounds:
            goes += [[]] if round_.number == 1 else []
            goes[-1] += (call for one in rounds_with_children([round_]) for call in one.calls)
    return [ran for calls in goes if (ran := [call for call in calls if call.status is Status.RAN])]


def ran_again(goes: Sequence[list[Call]]) -> list[Repeated]:
    """Calls that ran in more than one go. Within one go, the model saw the first and chose to repeat it."""
    keys = [[key_of(call) for call in calls] for calls in goes]
    in_goes, times = (
        Counter(key for some in keys for key in set(some)),
        Counter(key for some in keys for key in some),
    )
    return [Repeated(*key, count) for key, count in times.items() if in_goes[key] > 1]
