"""What a broken stream would mean for one agent."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.zeroclaw.config.candidates import Candidate, Route
from zcdiag.zeroclaw.config.families import GENERIC
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.rates import rates_for
from zcdiag.zeroclaw.config.retries import Attempts, attempts_if_all_fail, streamed_position

# The size of call for which the worst case is priced.
INPUT_TOKENS, OUTPUT_TOKENS = 20_000, 1_000


class RouteKind(StrEnum):
    VENDOR = "vendor"
    GATEWAY = "gateway"
    # A `custom` endpoint, which could be either.
    ENDPOINT = "endpoint"
    SEVERAL = "several"
    LOCAL = "local"
    PROGRAM = "program"


class BreakPoint(StrEnum):
    BEFORE_OUTPUT = "before-output"
    # After output, in the terminal or a channel.
    AFTER_OUTPUT_DRAFT = "after-output-terminal"
    # After output, over WebSocket, RPC or ACP.
    AFTER_OUTPUT_CLIENT = "after-output-client"
    UNSTREAMED = "unstreamed"


class BreakEffect(NamedTuple):
    moment: BreakPoint
    # The number of requests if the first retry succeeds, and if none does. Both count the one that broke.
    fewest_requests: int
    most_requests: int
    answered_by: str | None
    text_twice: bool = False


class Prediction(NamedTuple):
    kind: RouteKind
    streamed: int | None
    breaks: tuple[BreakEffect, ...]
    # The host of every candidate, if there are several and it is the same.
    shared_host: str | None
    most_requests: int
    # In US dollars, if every hosted candidate has rates.
    worst_cost: float | None


def predict(config: Config, route: Route) -> Prediction:
    """Predict what a broken stream means for an agent whose route starts."""
    attempts = attempts_if_all_fail(config, route)
    hosts = {candidate.profile.host for candidate in route.candidates}
    return Prediction(
        _kind_of(route.candidates),
        streamed_position(config, route),
        _breaks(attempts),
        hosts.pop() if len(hosts) == 1 < len(route.candidates) else None,
        sum(each.total for each in attempts),
        _worst_cost(config, attempts),
    )


def _kind_of(candidates: tuple[Candidate, ...]) -> RouteKind:
    first = candidates[0].profile
    if all(candidate.profile.is_local for candidate in candidates):
        return RouteKind.LOCAL
    if len({(profile.host or profile.kind, model) for profile, model in candidates}) > 1:
        return RouteKind.SEVERAL
    if first.is_agent_program:
        return RouteKind.PROGRAM
    if first.traits.is_gateway:
        return RouteKind.GATEWAY
    is_elsewhere = (
        first.uri and first.traits.honours_uri and f"//{first.host}" not in (first.traits.endpoint or "")
    )
    return RouteKind.ENDPOINT if is_elsewhere or first.kind in ("custom", GENERIC) else RouteKind.VENDOR


def _breaks(attempts: list[Attempts]) -> tuple[BreakEffect, ...]:
    if not attempts:
        return ()
    first, total = attempts[0], sum(each.total for each in attempts)
    following = attempts if first.total > 1 else attempts[1:]
    answered_by = following[0].requests[0].model if following else None
    recovery = BreakEffect(BreakPoint.BEFORE_OUTPUT, min(2, total), total, answered_by)
    if not first.requests[0].stream:
        return (recovery._replace(moment=BreakPoint.UNSTREAMED),)
    return (
        recovery,
        recovery._replace(moment=BreakPoint.AFTER_OUTPUT_DRAFT, text_twice=answered_by is not None),
        BreakEffect(BreakPoint.AFTER_OUTPUT_CLIENT, 1, 1, None),
    )


def _worst_cost(config: Config, attempts: list[Attempts]) -> float | None:
    costs = []
    for each in attempts:
        model, _, profile = each.requests[0]
        if rates := rates_for(config, profile.ref, model):
            costs.append(each.total * rates.cost(INPUT_TOKENS, OUTPUT_TOKENS))
        elif not profile.is_local:
            return None
    return sum(costs) if costs else None
