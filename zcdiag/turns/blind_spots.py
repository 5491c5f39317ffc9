"""What a turn's records cannot show, and what must be taken on trust."""

from zcdiag.causes import Cause, http_status, provider_ran_tools
from zcdiag.config.families import FAMILIES
from zcdiag.evidence import Origin, Records, Stage, Transport
from zcdiag.messages import Message
from zcdiag.turns.accounting import is_accounted_for, unaccounted_gap
from zcdiag.turns.draft import Draft
from zcdiag.turns.model import Break, Gap, Outcome, Turn
from zcdiag.turns.setting import Setting

_DAEMON_TRANSPORTS = (
    Transport.WEBSOCKET,
    Transport.RPC,
    Transport.CHANNEL,
    Transport.CRON,
    Transport.HEARTBEAT,
)


def find_gaps(turn: Turn, draft: Draft, records: Records, setting: Setting) -> list[Gap]:
    gaps = []
    if not is_accounted_for(draft, turn.cause, turn.release, records) or _switched_unseen(
        turn, draft, records, setting
    ):
        gaps.append(unaccounted_gap(draft, turn.transport, records, setting.tracing))
    if draft.ending is None:
        gaps.append(_no_ending(turn, draft))
    if not turn.answered and (gap := _provider_tools(turn, draft, records, setting)):
        gaps.append(gap)
    if turn.break_ is Break.UNKNOWN:
        remedy = "remedy-scrollback" if turn.transport is Transport.TERMINAL else "remedy-event-transport"
        gaps.append(Gap("break-unknown", Message("gap-break"), Message(remedy), blocks=False))
    if turn.outcome is Outcome.FAILED and turn.cause in (None, Cause.OTHER) and draft.trace is None:
        remedy = "remedy-trace-off" if setting.tracing is False else "remedy-more-evidence"
        gaps.append(Gap("cause-unknown", Message("gap-cause"), Message(remedy), blocks=False))
    return gaps


def _switched_unseen(turn: Turn, draft: Draft, records: Records, setting: Setting) -> bool:
    """After `model_switch` the rounds count from 1 again. At WARN with no ledger, only the model shows it."""
    if (
        draft.trace is None
        or draft.is_logged
        or records.charges
        or any(part.lists_calls for part in draft.parts)
    ):
        return False
    models = [candidate.model for candidate in setting.candidates(turn.agent)]
    return bool(models) and turn.model not in (None, *models)


def _no_ending(turn: Turn, draft: Draft) -> Gap:
    if (
        turn.outcome is Outcome.UNKNOWN
        and turn.transport in (None, Transport.TERMINAL)
        and not draft.part(Origin.SCREEN)
    ):
        return Gap(
            "no-ending",
            Message("gap-no-ending-quiet"),
            Message("remedy-terminal-level"),
            finding="terminal-log-level",
        )
    return Gap("no-ending", Message(f"gap-no-ending-{turn.outcome}"))


def _provider_tools(turn: Turn, draft: Draft, records: Records, setting: Setting) -> Gap | None:
    """Tools that the provider runs leave no row, so only indirect signs can point to them."""
    remedy = Message("remedy-provider-tools")
    if program := _agent_program(turn, setting):
        return Gap("provider-tools", Message("gap-agent-program", family=program), remedy)
    errors = [failure for round_ in turn.rounds for failure in round_.failures]
    if any(
        provider_ran_tools(error.text)
        for error in errors + [part.error for part in draft.parts if part.error]
    ):
        return Gap("provider-tools", Message("gap-provider-tools-reported"), remedy)
    stores_text = turn.transport is Transport.WEBSOCKET or bool(
        turn.release and turn.release.stores_failed_turns
    )
    was_stored = records.expects_transcripts or draft.part(Origin.TRANSCRIPT) is not None
    frames = draft.part(Origin.SCREEN)
    # A client's frames show what the output was.
    shown = frames is not None and (
        frames.reasoned or (frames.saw_start and frames.transport is turn.transport)
    )
    if (
        turn.break_ is Break.AFTER_OUTPUT
        and stores_text
        and was_stored
        and not turn.partial_text
        and not shown
    ):
        was_read = draft.part(Origin.TRANSCRIPT) is not None
        return Gap(
            "provider-tools", Message("gap-output-not-text" if was_read else "gap-output-unread"), remedy
        )
    return None


def _agent_program(turn: Turn, setting: Setting) -> str | None:
    family = (turn.provider or "").partition(".")[0]
    if family in FAMILIES and FAMILIES[family].is_agent_program:
        return family
    # Later candidates are asked only after a failure.
    walked = (
        any(one.stage is Stage.ATTEMPT for round_ in turn.rounds for one in round_.failures)
        or turn.recovery.sent
    )
    asked = setting.candidates(turn.agent)[: None if walked else 1]
    return next((candidate.profile.kind for candidate in asked if candidate.profile.is_agent_program), None)


def find_assumptions(turn: Turn, draft: Draft) -> list[str]:
    assumes = []
    error = turn.diagnosis.failure.text if turn.diagnosis else ""
    never_accepted = turn.cause is Cause.UNREACHABLE or http_status(error) is not None
    only_refused = (
        never_accepted and len(turn.rounds) == 1 and turn.rounds[0].number == 1 and not turn.recovery.sent
    )
    if not only_refused:
        assumes.append("no-provider-tools")
    if turn.transport not in _DAEMON_TRANSPORTS or not draft.is_logged:
        assumes.append("newest-turn-recorded")
    if any(call.flattened and call.name == "shell" for call, _ in turn.calls):
        assumes.append("scrollback-shows-commands")
    return assumes
