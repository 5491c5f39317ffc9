"""Finds which of ZeroClaw's own limits stopped a turn, and its value, in a log row or an error's text."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class LimitKey(StrEnum):
    """The config key that sets a limit."""

    DAILY_COST = "daily_limit_usd"
    MONTHLY_COST = "monthly_limit_usd"
    AGENT_COST = "max_cost_per_day_cents"
    CONTEXT_WINDOW = "context_window"
    CONTEXT_BUDGET = "max_context_tokens"
    TOOL_ROUNDS = "max_tool_iterations"
    SHARED_TOOL_ROUNDS = "max_execution_tree_iterations"


class Limit(NamedTuple):
    key: LimitKey
    value: float | None = None  # in dollars, tokens or tool rounds
    used: float | None = None  # what was spent, or what the request needed
    agent: str | None = None  # the agent whose own limit it is, which may be a delegate
    is_assumed: bool = False  # the key is not set, so ZeroClaw guessed the value


_DOLLARS = r"\$(\d{1,9}(?:\.\d{1,9})?)"
_BUDGET = rf"Budget exceeded(?: for agent `([^`]{{1,80}})`)?: {_DOLLARS} of {_DOLLARS} (Day|Month)"
_FLOOR = r"\((\d{1,9}) tokens\) alone meet or exceed the context budget \((\d{1,9}) tokens\)"
_TOOL_ROUNDS = r"(?:maximum tool iterations |LocalIterations)\((\d{1,9})\)"
_SHARED_TOOL_ROUNDS = r"execution-tree iteration budget|^ExecutionTree$"


def limit_in_row(attributes: Mapping[str, object]) -> Limit | None:
    """The limit that the attributes of a row give, where that row stopped a turn."""

    def number(name: str) -> float | None:
        value = attributes.get(name)
        return value if isinstance(value, int | float) and 0 <= value < 1e12 else None

    if (dollars := number("limit_usd")) is not None:
        period, agent = attributes.get("period"), attributes.get("agent_alias")
        return _budget(dollars, number("current_usd"), period, agent if isinstance(agent, str) else None)
    if window := number("model_context_window"):
        is_assumed = attributes.get("model_context_window_source") == "CompatibilityFallback"
        return Limit(LimitKey.CONTEXT_WINDOW, window, number("estimated_tokens"), is_assumed=is_assumed)
    if floor := number("system_floor"):
        return Limit(LimitKey.CONTEXT_BUDGET, number("budget"), floor)
    if rounds := number("max_iterations"):
        return Limit(LimitKey.TOOL_ROUNDS, rounds)
    named = attributes.get("limit")
    return limit_in_text(named) if isinstance(named, str) else None


def limit_in_text(error: str) -> Limit | None:
    """The limit that one of ZeroClaw's own error messages gives."""
    if found := re.search(_BUDGET, error):
        return _budget(float(found[3]), float(found[2]), found[4], found[1])
    if found := re.search(_FLOOR, error):
        return Limit(LimitKey.CONTEXT_BUDGET, int(found[2]), int(found[1]))
    if found := re.search(_TOOL_ROUNDS, error):
        return Limit(LimitKey.TOOL_ROUNDS, int(found[1]))
    return Limit(LimitKey.SHARED_TOOL_ROUNDS) if re.search(_SHARED_TOOL_ROUNDS, error) else None


def _budget(dollars: float, spent: float | None, period: object, agent: str | None) -> Limit:
    if agent:
        return Limit(LimitKey.AGENT_COST, dollars, spent, agent)
    return Limit(LimitKey.MONTHLY_COST if period == "Month" else LimitKey.DAILY_COST, dollars, spent)
