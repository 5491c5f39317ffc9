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
    """The calls that ran, for each time that the turn began from the top. Only cron does that twice."""
    attempts = [[one.call for one in turn.work.calls]]
    if turn.request.transport is Transport.CRON:
        attempts = [[]]
        for round_ in turn.work.rounds:
            attempts += [[]] if round_.number == 1 else []
            attempts[-1] += (call for one in rounds_with_children([round_]) for call in one.calls)
    return [ran for calls in attempts if (ran := [call for call in calls if call.status is Status.RAN])]


def ran_again(attempts: Sequence[list[Call]]) -> list[Repeated]:
    """The calls that ran in more than one attempt. A repeat within one attempt was the model's own choice."""
    keys_by_attempt = [[key_of(call) for call in calls] for calls in attempts]
    attempts_with = Counter(key for keys in keys_by_attempt for key in set(keys))
    times = Counter(key for keys in keys_by_attempt for key in keys)
    return [Repeated(*key, count) for key, count in times.items() if attempts_with[key] > 1]
