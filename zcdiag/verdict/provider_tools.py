"""Finds signs that the provider ran tools of its own, which ZeroClaw does not log."""

from zcdiag.causes.errors import provider_ran_tools
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Origin, Stage
from zcdiag.text.messages import Message
from zcdiag.turns.failure import partial_text
from zcdiag.turns.model import Break, Turn
from zcdiag.zeroclaw.config.families import FAMILIES
from zcdiag.zeroclaw.transports import Transport


def sign_of_provider_tools(turn: Turn, rules: Rules) -> Message | None:
    """Why the provider may have run tools in this turn, or None if nothing points that way."""
    return _endpoint_with_tools(turn, rules) or _sign_in_the_records(turn)


def _sign_in_the_records(turn: Turn) -> Message | None:
    """A client's frames may name them. Otherwise only an error, or output that was not text, shows them."""
    draft, records, _ = turn.basis
    if names := [name for part in draft.parts for name in part.output.provider_tools]:
        return Message("gap-provider-tools-named", tools=", ".join(dict.fromkeys(names)))
    errors = [failure for round_ in turn.work.rounds for failure in round_.failures]
    errors += [part.closing.error for part in draft.parts if part.closing.error]
    if any(provider_ran_tools(error.text) for error in errors):
        return Message("gap-provider-tools-reported")
    if turn.conclusion.break_ is not Break.AFTER_OUTPUT or partial_text(draft):
        return None
    # A client's frames show what the output was.
    frames = draft.part(Origin.SCREEN)
    if frames and (
        frames.output.reasoned or (frames.opening.saw_start and frames.asked.transport is draft.transport)
    ):
        return None
    if draft.transport is Transport.WEBHOOK:
        return None  # a webhook stores no text, so none is missing
    # A WebSocket always stores a failed turn's text. RPC and ACP do so only in newer releases.
    if draft.transport is not Transport.WEBSOCKET and not (
        turn.runtime.release and turn.runtime.release.stores_failed_turns
    ):
        return None
    if draft.part(Origin.TRANSCRIPT):
        return Message("gap-output-not-text")
    return Message("gap-output-unread") if records.expects_transcripts else None


def _endpoint_with_tools(turn: Turn, rules: Rules) -> Message | None:
    """Why the endpoint may run tools of its own: it is an agent program, or the user's rules say so."""
    logged = turn.runtime.provider or ""
    # Later candidates are asked only after a failure.
    tried_others = turn.conclusion.recovery.sent or any(
        one.stage is Stage.ATTEMPT for round_ in turn.work.rounds for one in round_.failures
    )
    candidates = turn.basis.deployment.candidates(turn.basis.draft.agent)[: None if tried_others else 1]
    if (family := logged.partition(".")[0]) in FAMILIES and FAMILIES[family].is_agent_program:
        return Message("gap-agent-program", family=family)
    if program := next((one.profile.kind for one in candidates if one.profile.is_agent_program), None):
        return Message("gap-agent-program", family=program)
    profiles = [*(one.profile.ref for one in candidates), *([logged] if "." in logged else [])]
    if profile := next(filter(rules.endpoint_runs_tools, profiles), None):
        return Message("gap-endpoint-runs-tools", profile=profile)
    may_be_any = not candidates and (tried_others or not profiles)
    return Message("gap-endpoint-may-run-tools") if may_be_any and rules.any_endpoint_runs_tools else None
