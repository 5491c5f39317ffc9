"""The price of a request and its retries, by arithmetic alone."""

from typing import NamedTuple

from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.units import dollars
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.candidates import Candidate, route_for
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.rates import Rates, rates_for
from zcdiag.zeroclaw.config.retries import retries_of

_DIGITS = 9


class Quote(NamedTuple):
    model: str | None
    input_tokens: int
    output_tokens: int
    input_rate: float | None
    output_rate: float | None
    attempts: int
    per_attempt_usd: float | None
    total_usd: float | None
    local_model: bool


def quote(
    config: Config | None,
    agent: str | None,
    model: str | None,
    tokens: tuple[int, int],
    given_rates: tuple[float | None, float | None],
    attempts: int | None,
) -> Quote:
    """Price a request. `tokens` and `given_rates` are pairs of an input and an output figure."""
    agents = config.agents if config else []
    if agent and agent not in agents:
        raise ZcdiagError("error-no-such-agent", agent=agent, agents=", ".join(agents) or "-")
    candidate = _candidate(config, agent, model) if config and None in given_rates else None
    model = model or (candidate.model if candidate else None)
    configured = rates_for(config, candidate.profile.ref, model) if config and candidate and model else None
    rates = [
        known if given is None else given
        for given, known in zip(given_rates, configured or (None, None), strict=True)
    ]
    attempts = attempts or (retries_of(config) if config else defaults.PROVIDER_RETRIES) + 1
    each = total = None
    if all(rate is not None or not count for rate, count in zip(rates, tokens, strict=True)):
        exact = Rates(rates[0] or 0, rates[1] or 0).cost(*tokens)
        each, total = round(exact, _DIGITS), round(exact * attempts, _DIGITS)
    return Quote(
        model,
        *tokens,
        rates[0],
        rates[1],
        attempts,
        each,
        total,
        bool(candidate and candidate.profile.is_local),
    )


def quote_sentence(result: Quote) -> Message:
    if result.per_attempt_usd is None or result.total_usd is None:
        return Message("quote-local" if result.local_model else "quote-unpriced")
    each, total = dollars(result.per_attempt_usd), dollars(result.total_usd)
    return Message("quote", each=each, total=total, count=result.attempts)


def _candidate(config: Config, agent: str | None, model: str | None) -> Candidate | None:
    routes = [route_for(config, alias).candidates for alias in ([agent] if agent else config.agents)]
    firsts = [route[0] for route in routes if route]
    if named := [candidate for route in routes for candidate in route if candidate.model == model]:
        return named[0]
    if len({(candidate.profile.ref, model or candidate.model) for candidate in firsts}) > 1:
        raise ZcdiagError("error-which-agent", agents=", ".join(config.agents))
    return firsts[0] if firsts else None
