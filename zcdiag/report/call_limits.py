"""Advice for a setting that held a turn back without ending it: the key to change, and its value."""

from collections.abc import Iterator

from zcdiag.evidence.model import Call, HistoryTrim, Notice
from zcdiag.text.messages import Message
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.canned_replies import prints_tool_call
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.tree import dotted
from zcdiag.zeroclaw.tool_errors import ToolError
from zcdiag.zeroclaw.transports import UNABLE_TO_ASK, Transport

_DEFAULT_ACTIONS_PER_HOUR = 20
_DEFAULT_PRUNING_TOKENS = 8192
# Before this release, `-m` with no terminal to ask on may log "Denied by user."
_TELLS_NO_TERMINAL_FROM_DENIAL = (0, 8, 7)


def limit_advice(turn: Turn, deployment: Deployment) -> list[Message]:
    """What to change so that the calls which this turn could not make would run."""
    return list(dict.fromkeys(_advice(turn, deployment)))


def _advice(turn: Turn, deployment: Deployment) -> Iterator[Message]:
    config, advised_on_approval = deployment.config, False
    for call, child in turn.work.calls:
        agent = child if config and child in config.agents else turn.request.agent
        if call.error_kind is ToolError.ACTION_CAP:
            yield _action_cap(config, agent)
        elif not advised_on_approval and may_lack_an_approver(call, turn):
            advised_on_approval = True
            yield _approval(turn, call, config, agent)
    if Notice.ACTION_CAP in turn.conclusion.notices:
        yield _action_cap(config, turn.request.agent)
    if Notice.PRINTED_CALL in turn.conclusion.notices or prints_tool_call(turn.conclusion.reply or ""):
        yield _native_tools(turn, deployment)


def may_lack_an_approver(call: Call, turn: Turn) -> bool:
    """Whether a call was denied because nobody could answer, or the records cannot rule that out."""
    if call.error_kind is not ToolError.DENIED or turn.request.transport is not Transport.ONE_SHOT:
        return call.error_kind is ToolError.NO_APPROVER
    release = turn.runtime.release
    return release is None or release.version < _TELLS_NO_TERMINAL_FROM_DENIAL


def _profile_of(config: Config | None, agent: str | None, kind: str) -> tuple[str, str] | None:
    """The path of an agent's runtime or risk profile, if the config shows it."""
    name = config.get("agents", agent, kind, default="").strip() if config and agent else ""
    return (f"{kind}s", name) if name else None


def _runtime_table(config: Config | None, agent: str | None) -> Message:
    if path := _profile_of(config, agent, "runtime_profile"):
        return Message("in-table", table=dotted(path))
    if config and agent in config.agents:
        return Message("in-new-runtime-profile", table=dotted(("agents", agent)))
    return Message("in-runtime-profile")


def _action_cap(config: Config | None, agent: str | None) -> Message:
    where, value = _runtime_table(config, agent), _DEFAULT_ACTIONS_PER_HOUR
    if not (config and agent in config.agents):
        return Message("advice-action-cap-unread", value=str(value), where=where)
    if path := _profile_of(config, agent, "runtime_profile"):
        value = config.get(*path, "max_actions_per_hour", default=value)
    key = "advice-action-cap" if value else "advice-action-cap-zero"
    return Message(key, value=str(value), where=where)


def _approval(turn: Turn, call: Call, config: Config | None, agent: str | None) -> Message:
    transport, tool = turn.request.transport, call.name
    if call.error_kind is ToolError.DENIED:
        why = Message("approval-perhaps-no-terminal")
    elif transport in UNABLE_TO_ASK:
        why = Message("approval-unattended")
    else:
        is_local = transport in (None, Transport.ONE_SHOT, Transport.TERMINAL)
        why = Message("approval-no-terminal" if is_local else "approval-unanswered")
    if config and (path := _profile_of(config, agent, "risk_profile")):
        how = _skip_approval(tool, config, path)
    else:
        how = Message("approval-skip-unread", tool=tool)
    return Message("two-sentences", first=why, second=how)


def _skip_approval(tool: str, config: Config, path: tuple[str, str]) -> Message:
    """`always_ask` outranks both `auto_approve` and `level = "full"`."""

    def entry_in(key: str) -> str | None:
        names: list[object] = config.get(*path, key, default=[])
        return next((name for name in ("*", tool) if name in names), None)

    if (entry := entry_in("always_ask")) is None:
        return Message("approval-skip-add", tool=tool, table=dotted(path))
    is_approved = config.get(*path, "level", default="") == "full" or entry_in("auto_approve")
    key = "approval-skip-remove" if is_approved else "approval-skip-move"
    return Message(key, tool=tool, entry=entry, table=dotted(path))


def _native_tools(turn: Turn, deployment: Deployment) -> Message:
    candidate = deployment.candidate(turn.request.agent, turn.runtime.model)
    if candidate is None:
        return Message("advice-printed-call", profile="providers.models.<family>.<alias>")
    key = "advice-printed-call-native" if candidate.profile.native_tools else "advice-printed-call"
    return Message(key, profile=f"providers.models.{candidate.profile.ref}")


def limit_notes(turn: Turn, deployment: Deployment) -> Iterator[Message]:
    """What the reader should know of trimmed history, and of a pasted call that never ran."""
    trim, notices = turn.conclusion.trim, turn.conclusion.notices
    if trim:
        yield _trim_note(trim, turn, deployment)
    elif Notice.TRIMMED_BY_COUNT in notices:
        yield Message("note-trimmed-by-count")
    elif Notice.TRIMMED_BY_TOKENS in notices:
        yield Message(
            "two-sentences", first=Message("note-trimmed-by-tokens"), second=Message("advice-trim-unread")
        )
    if Notice.PRINTED_CALL in notices:
        yield Message("reason-printed-call")


def _trim_note(trim: HistoryTrim, turn: Turn, deployment: Deployment) -> Message:
    """That history was dropped, with the one setting whose value is the logged budget."""
    dropped = Message("note-history-trimmed", count=trim.turns, budget=f"{trim.budget:,}")
    return Message("two-sentences", first=dropped, second=_trim_setting(trim.budget, turn, deployment))


def _trim_setting(budget: int, turn: Turn, deployment: Deployment) -> Message:
    config, agent = deployment.config, turn.request.agent
    if config is None:
        return Message("advice-trim-unread")
    where, path = _runtime_table(config, agent), _profile_of(config, agent, "runtime_profile")
    runtime = config.table(*path) if path else {}
    pruning = config.table(*path, "history_pruning") if path else {}
    if pruning.get("enabled") is True and pruning.get("max_tokens", _DEFAULT_PRUNING_TOKENS) == budget:
        return Message("advice-trim", key="history_pruning.max_tokens", where=where)
    # The model's window came to bound the budget in the release that brought the ratio.
    release = turn.runtime.release or config.release
    if "context_compact_ratio" not in release.lacks_keys:
        candidate = deployment.candidate(agent, turn.runtime.model)
        if candidate and candidate.profile.settings.get("context_window") == budget:
            return Message("advice-trim-window", profile=f"providers.models.{candidate.profile.ref}")
        if "context_compact_ratio" in runtime and runtime.get("max_context_tokens") != budget:
            return Message("advice-trim", key="context_compact_ratio", where=where)
    if runtime.get("max_context_tokens", defaults.CONTEXT_TOKENS) == budget:
        return Message("advice-trim", key="max_context_tokens", where=where)
    return Message("advice-trim-unread")
