"""What a turn cost: ZeroClaw's ledger, and arithmetic for the requests that reported no usage."""

from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import cause_of, lacks_credentials, requests_behind
from zcdiag.evidence.model import Round, Stage
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.model import Break, Turn
from zcdiag.zeroclaw.config.rates import Rates, rates_for

_DIGITS = 9


class Cost(NamedTuple):
    recorded_usd: float | None
    unrecorded_requests: int
    estimate_usd: float | None
    prompt_tokens: int | None  # the size of the last known prompt, on which the estimate is based
    unpriced_models: list[str]
    local_model: bool


def cost_of(turn: Turn, deployment: Deployment) -> Cost:
    def rates(model: str | None) -> Rates | None:
        candidate = deployment.candidate(turn.request.agent, model)
        if deployment.config is None or candidate is None:
            return None
        return rates_for(deployment.config, candidate.profile.ref, model or candidate.model)

    # ZeroClaw books an unpriced model at $0.
    priced = [one for one in turn.work.charges if one.usd or (one.usd is not None and rates(one.model))]
    unrecorded = [model or turn.runtime.model for model in _unrecorded_requests(turn)]
    sizes = [charge.input_tokens for charge in turn.work.charges] or [
        one.input_tokens or 0 for one in turn.work.rounds
    ]
    prompt_tokens = next(filter(None, reversed(sizes)), None)
    prices = [rates(model) for model in unrecorded]
    estimate = None
    if prompt_tokens and prices and all(prices):
        estimate = round(sum(price.cost(prompt_tokens, 0) for price in prices if price), _DIGITS)
    unpriced = [one.model for one in turn.work.charges if one not in priced]
    unpriced += [
        model for model, price in zip(unrecorded, prices, strict=True) if deployment.config and not price
    ]
    candidates = deployment.candidates(turn.request.agent)
    return Cost(
        recorded_usd=round(sum(one.usd or 0 for one in priced), _DIGITS) if priced else None,
        unrecorded_requests=len(unrecorded),
        estimate_usd=estimate,
        prompt_tokens=prompt_tokens,
        unpriced_models=list(dict.fromkeys(filter(None, unpriced))),
        local_model=bool(candidates) and all(candidate.profile.is_local for candidate in candidates),
    )


def _unrecorded_requests(turn: Turn) -> Iterator[str | None]:
    """The model of each request that went out and reported no usage."""
    if not any(round_.start or round_.failures for round_ in turn.work.rounds):
        if (
            turn.conclusion.break_ in (Break.BEFORE_OUTPUT, Break.AFTER_OUTPUT)
            and turn.cause is not Cause.UNREACHABLE
        ):
            yield turn.runtime.model
        return
    for round_ in turn.work.rounds:
        yield from _failed_requests(round_, bool(turn.work.charges))
        silent = (
            round_.succeeded and round_.end and round_.input_tokens is None and turn.basis.is_logged_at_info
        )
        cut_short = not round_.succeeded and not round_.failures and round_.start and not round_.calls
        if silent or cut_short:
            yield round_.served_by or round_.model


def _failed_requests(round_: Round, has_charges: bool) -> Iterator[str | None]:
    failures = [one for one in round_.failures if one.stage is not Stage.REPORT]
    if not failures and round_.succeeded is False and round_.failures:
        failures = round_.failures[-1:] * min(requests_behind(round_.failures[-1].text) or 1, 100)
    for failure in failures:
        cause = cause_of(failure.text)
        never_sent = cause in (Cause.UNREACHABLE, Cause.CONFIG) or lacks_credentials(failure.text)
        # An empty reply is complete, and is booked with its usage.
        if not never_sent and not (cause is Cause.EMPTY_RESPONSE and has_charges):
            yield failure.model or round_.model
