"""Advice for a turn that met a limit on cost, context or tool rounds: the limit's value and its key."""

from typing import NamedTuple

from zcdiag.causes.bodies import token_counts_in
from zcdiag.causes.limits import Limit, LimitKey
from zcdiag.causes.reading import Reading
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.candidates import runtime_profile_of
from zcdiag.zeroclaw.config.load import Config


class AgentSettings(NamedTuple):
    """Where in ZeroClaw's config the settings of a turn's agent are."""

    config: Config | None
    agent: str | None
    profile: str  # the table of the model profile that failed
    context_window: int | None  # as that profile sets it

    def table_of(self, kind: str) -> str:
        """The table of the agent's `runtime_profile` or `risk_profile`."""
        name = self.config.get("agents", self.agent, kind, default="") if self.config and self.agent else ""
        return f"{kind}s.{name.strip() or '<name>'}"


def advice_for_limit(limit: Limit, settings: AgentSettings) -> Message:
    """What to raise, for one of ZeroClaw's own limits."""
    runtime = settings._replace(agent=limit.agent or settings.agent).table_of("runtime_profile")
    value, used = limit.value or 0, limit.used or 0
    match limit.key:
        case LimitKey.DAILY_COST | LimitKey.MONTHLY_COST:
            key = "advice-budget-day" if limit.key is LimitKey.DAILY_COST else "advice-budget-month"
            return Message(key, limit=_dollars(value), spent=_dollars(used))
        case LimitKey.AGENT_COST:
            amounts = {"limit": _dollars(value), "spent": _dollars(used)}
            return Message("advice-budget-agent", agent=limit.agent or "", table=runtime, **amounts)
        case LimitKey.CONTEXT_WINDOW:
            key = "advice-window-assumed" if limit.is_assumed else "advice-window-set"
            return Message(key, limit=int(value), needed=int(used), profile=settings.profile)
        case LimitKey.CONTEXT_BUDGET:
            key, table = _key_behind_context_budget(value, settings)
            return Message("advice-context-budget", limit=int(value), needed=int(used), key=key, table=table)
        case LimitKey.TOOL_ROUNDS:
            return Message("advice-tool-rounds", limit=int(value), table=runtime)
        case LimitKey.SHARED_TOOL_ROUNDS:
            return Message("advice-shared-tool-rounds", table=runtime)


def advice_for_overflow(reading: Reading, settings: AgentSettings) -> Message | None:
    """What to set where the provider refused a conversation and gave the model's context size."""
    window = token_counts_in(reading.sentence).window
    if window is None:
        return None
    is_set = settings.context_window is not None and settings.context_window <= window
    key = "advice-overflow-despite-setting" if is_set else "advice-overflow-sized"
    return Message(key, limit=window, value=str(window), profile=settings.profile)


def _key_behind_context_budget(budget: float, settings: AgentSettings) -> tuple[str, str]:
    """ZeroClaw takes the lowest of several settings as its budget. Returns the key and table of that one."""
    table = settings.table_of("runtime_profile")
    runtime = (
        runtime_profile_of(settings.config, settings.agent) if settings.config and settings.agent else {}
    )
    pruning = runtime.get("history_pruning", {})
    if settings.context_window == budget:
        return LimitKey.CONTEXT_WINDOW, settings.profile
    if pruning.get("enabled") and pruning.get("max_tokens", budget) == budget:
        return "history_pruning.max_tokens", table
    if "context_compact_ratio" in runtime and runtime.get(LimitKey.CONTEXT_BUDGET) != budget:
        return "context_compact_ratio", table
    return LimitKey.CONTEXT_BUDGET, table


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}"
