"""Findings about limits that do not do what they appear to, mostly because another limit comes first."""

from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding, Severity
from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.tree import KeyPath, dotted, value_at

_DAILY: KeyPath = ("cost", "daily_limit_usd")
_MONTHLY: KeyPath = ("cost", "monthly_limit_usd")
_DEFAULT_DAILY_USD, _DEFAULT_MONTHLY_USD = 10, 100
_DEFAULT_ACTIONS, _DEFAULT_ROUNDS, _DEFAULT_PRUNED_TOKENS = 20, 10, 8192
_DEFAULT_MESSAGE_SECONDS, _LEAST_MESSAGE_SECONDS, _DEFAULT_MESSAGE_SCALE = 300, 30, 4
# ZeroClaw writes these values of `max_cost_per_day_cents` itself: its default, and quickstart's presets.
_UNLIMITED = schema.LARGEST[schema.COUNT]
_DEFAULT_CENTS, _PRESET_CENTS = 500, (100, _UNLIMITED)


class _Limit(NamedTuple):
    key: KeyPath
    # The value in effect, which is the default if the key is not written. Zero if there is neither.
    value: float
    is_written: bool

    def __str__(self) -> str:
        return f"{self.value:.15g}"


def _limit(config: Config, key: KeyPath, default: float = 0) -> _Limit:
    value = value_at(config.values, *key)
    return _Limit(key, value, True) if type(value) in (int, float) else _Limit(key, default, False)


def check_limits(config: Config, route: Route) -> Iterator[Finding]:
    runtime = ("runtime_profiles", config.get("agents", route.agent, "runtime_profile", default="").strip())
    if config.get("cost", "enabled", default=True):
        yield from _check_budget(config, runtime)
    yield from _check_rounds(config, runtime)
    if route.starts:
        yield from _check_history(config, route, runtime)
        yield from _check_waits(config, route, runtime)


LIMIT_OVERRIDDEN = ConfigRule("limit-overridden", WARNING)
ZERO_LIMIT = ConfigRule("zero-limit", WARNING)
PROFILE_BUDGET_UNUSED = ConfigRule("profile-budget-unused", WARNING)


def _overridden(inner: _Limit, outer: _Limit, case: str, severity: Severity = WARNING) -> Finding:
    """The finding points at the limit that the user set, and its key is the limit that binds."""
    words = {"name": inner.key[-1], "value": str(inner), "outer": dotted(outer.key), "limit": str(outer)}
    return Finding(
        LIMIT_OVERRIDDEN,
        outer.key,
        words | {"case": case, "ref": dotted(inner.key)},
        at=inner.key,
        own_severity=severity,
    )


def _check_budget(config: Config, runtime: KeyPath) -> Iterator[Finding]:
    daily = _limit(config, _DAILY, _DEFAULT_DAILY_USD)
    monthly = _limit(config, _MONTHLY, _DEFAULT_MONTHLY_USD)
    if zeros := [limit for limit in (daily, monthly) if limit.value == 0]:
        yield from (Finding(ZERO_LIMIT, each.key, {"name": each.key[-1], "case": "budget"}) for each in zeros)
        return
    if daily.is_written and daily.value > monthly.value:
        yield _overridden(daily, monthly, "monthly")
    elif daily.value > _DEFAULT_DAILY_USD and monthly.value == _DEFAULT_MONTHLY_USD:
        yield _overridden(daily, monthly, "monthly", NOTE)

    cents = _limit(config, (*runtime, "max_cost_per_day_cents"))
    # "Unlimited" beside a daily limit that the user chose is just what the user meant.
    if cents.value in (0, _DEFAULT_CENTS) or (
        cents.value == _UNLIMITED and daily.value != _DEFAULT_DAILY_USD
    ):
        return
    severity = NOTE if cents.value in _PRESET_CENTS else WARNING
    if cents.value > 100 * daily.value:
        yield _overridden(cents, daily, "daily", severity)
    elif cents.value < 100 * daily.value:
        words = {"value": str(cents), "limit": str(daily)}
        # On an agent that is only ever delegated to, the limit may be just what the user meant.
        severity = NOTE if len(config.agents) > 1 else severity
        yield Finding(PROFILE_BUDGET_UNUSED, cents.key, words, own_severity=severity)


def _check_rounds(config: Config, runtime: KeyPath) -> Iterator[Finding]:
    rounds = _limit(config, (*runtime, "max_tool_iterations"))
    actions = _limit(config, (*runtime, "max_actions_per_hour"), _DEFAULT_ACTIONS)
    tree = _limit(config, (*runtime, "max_execution_tree_iterations"))
    if actions.value == 0:
        yield Finding(ZERO_LIMIT, actions.key, {"name": actions.key[-1], "case": "actions"})
    elif rounds.value > actions.value:
        # Only a note, because not every tool call counts as an action.
        yield _overridden(rounds, actions, "actions", NOTE)
    if 0 < tree.value < rounds.value:
        yield _overridden(rounds, tree, "rounds")


def _check_history(config: Config, route: Route, runtime: KeyPath) -> Iterator[Finding]:
    tokens = _limit(config, (*runtime, "max_context_tokens"))
    pruned = _limit(config, (*runtime, "history_pruning", "max_tokens"), _DEFAULT_PRUNED_TOKENS)
    window = _limit(config, (*route.candidates[0].profile.path, "context_window"))
    if config.get(*runtime, "history_pruning", "enabled", default=False) and 0 < pruned.value < tokens.value:
        yield _overridden(tokens, pruned, "history")
    elif config.release.history_fits_context_window and 0 < window.value < tokens.value:
        # Only a note, because quickstart writes both, and the window is right if it is the model's own.
        yield _overridden(tokens, window, "window", NOTE)


def _check_waits(config: Config, route: Route, runtime: KeyPath) -> Iterator[Finding]:
    timeout = _limit(config, (*route.candidates[0].profile.path, "timeout_secs"))
    step = _limit(config, ("pacing", "step_timeout_secs"))
    if 0 < step.value < timeout.value:
        yield _overridden(timeout, step, "step")
    message = _limit(config, ("channels", "message_timeout_secs"), _DEFAULT_MESSAGE_SECONDS)
    rounds = _limit(config, (*runtime, "max_tool_iterations")).value or _DEFAULT_ROUNDS
    scale = _limit(config, ("pacing", "message_timeout_scale_max"), _DEFAULT_MESSAGE_SCALE).value
    whole_turn = max(message.value, _LEAST_MESSAGE_SECONDS) * min(rounds, scale)
    if config.table("agents", route.agent).get("channels") and 0 < whole_turn < timeout.value:
        yield _overridden(timeout, message, "channel")
