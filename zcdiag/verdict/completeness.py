"""Shows a turn's calls to be complete, or names the gaps."""

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import http_status, provider_ran_tools
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Ending, Origin, Records, Stage
from zcdiag.text.messages import Message
from zcdiag.turns.draft import Draft
from zcdiag.turns.failure import partial_text
from zcdiag.turns.model import Break, Outcome, Turn
from zcdiag.verdict.cross_checks import counts_up, ledger_books_calls
from zcdiag.verdict.gaps import Assumption, Gap, GapId
from zcdiag.verdict.proof import Complete, Incomplete, Proof
from zcdiag.verdict.witnesses import witnesses
from zcdiag.zeroclaw.config.families import FAMILIES
from zcdiag.zeroclaw.fatal_errors import is_crash
from zcdiag.zeroclaw.transports import IN_DAEMON, QUIET, Transport


def prove(turn: Turn, rules: Rules) -> Proof:
    """A turn is complete if a witness is believed, it has an ending, and the provider ran no tools."""
    draft, records, deployment = turn.basis
    if _record_is_missing(draft):
        return Incomplete((_missing_record(turn),))
    examined = witnesses(draft, turn.cause, turn.runtime.release, records, deployment)
    witness = next((one for one in examined if one.is_believed), None)
    gaps = [] if witness else [_unaccounted(draft, records, deployment.tracing)]
    if draft.ending is None:
        gaps.append(_no_ending(draft, turn.conclusion.outcome))
    if not turn.answered and (sign := _endpoint_with_tools(turn, rules) or _sign_of_provider_tools(turn)):
        gaps.append(Gap(GapId.PROVIDER_TOOLS, sign, Message("remedy-provider-tools")))
    if witness is None or gaps:
        return Incomplete(tuple(gaps))
    return Complete(witness, witness.assumes + _assumptions(turn))


def minor_gaps(turn: Turn) -> list[Gap]:
    """What keeps the report from saying all that it could. These do not rule out `safe`."""
    draft, records, conclusion = turn.basis.draft, turn.basis.records, turn.conclusion
    if _record_is_missing(draft):
        return []  # that gap explains the others
    gaps = []
    if conclusion.break_ is Break.UNKNOWN:
        remedy = Message("remedy-event-transport")
        if draft.transport is Transport.TERMINAL:
            remedy = Message(
                "two-sentences", first=Message("remedy-scrollback"), second=Message("remedy-run")
            )
        has_screen = records.screens or draft.seen
        gaps.append(Gap(GapId.BREAK_UNKNOWN, Message("gap-break"), None if has_screen else remedy))
    crashed = conclusion.diagnosis is not None and is_crash(conclusion.diagnosis.failure.text)
    if (
        not crashed
        and conclusion.outcome is Outcome.FAILED
        and conclusion.cause in (None, Cause.OTHER)
        and draft.trace is None
    ):
        gaps.append(Gap(GapId.CAUSE_UNKNOWN, Message("gap-cause"), _how_to_record_a_cause(turn)))
    return gaps


def _how_to_record_a_cause(turn: Turn) -> Message | None:
    if turn.basis.deployment.tracing is False:
        return Message("remedy-trace-off")
    return None if turn.basis.records.has_install else Message("remedy-no-install")


def _record_is_missing(draft: Draft) -> bool:
    return any(part.writer.record_missing for part in draft.parts)


def _missing_record(turn: Turn) -> Gap:
    draft, _, deployment = turn.basis
    if draft.ending is Ending.ANSWERED:
        return Gap(GapId.RECORD_MISSING, Message("gap-record-of-answer"))
    if deployment.tracing is False:
        remedy = Message("remedy-record-not-kept", turn=turn.id)
        return Gap(GapId.RECORD_MISSING, Message("gap-record-not-kept"), remedy, finding="trace-off")
    if draft.trace and draft.trace.writer.run_id is None:
        remedy = Message("remedy-record-not-written", turn=turn.id)
        return Gap(GapId.RECORD_MISSING, Message("gap-record-not-written"), remedy)
    remedy = Message("remedy-record-elsewhere", turn=turn.id)
    return Gap(GapId.RECORD_MISSING, Message("gap-record-elsewhere"), remedy)


def _unaccounted(draft: Draft, records: Records, tracing: bool | None) -> Gap:
    """Say which rounds are missing, why, and what would keep them next time."""
    trace, transport = draft.trace, draft.transport
    last = trace.rounds[-1] if trace and trace.rounds else None
    if trace and last and last.expected_calls and not last.settled and counts_up(trace):
        detail = Message("gap-calls-not-started", count=last.expected_calls - len(last.calls))
        return Gap(GapId.CALLS_NOT_STARTED, detail, Message("remedy-approval"))
    known = max(part.tool_rounds for part in draft.parts)
    listed = max(sum(bool(one.calls) and one.settled for one in part.rounds) for part in draft.parts)
    detail = (
        Message("gap-rounds", count=known - listed) if known > listed else Message("gap-rounds-uncounted")
    )
    gap = Gap(GapId.ROUNDS_UNACCOUNTED, detail)
    if not (records.has_install or records.from_gateway) and not (trace and trace.writer.warnings_only):
        return gap._replace(remedy=Message("remedy-no-install"))
    if draft.under_run:
        return gap if draft.is_logged else gap._replace(remedy=Message("remedy-own-level"))
    if tracing is False and trace is None:
        return gap._replace(remedy=Message("remedy-trace-off"), finding="trace-off")
    trimmed = trace is None and draft.last_active < (records.trace_since or 0) and records.trace_is_full
    if transport not in (None, *QUIET, Transport.ONE_SHOT) and trace and trace.writer.warnings_only:
        return gap._replace(remedy=Message("remedy-own-level"))
    if transport not in (*QUIET, Transport.ONE_SHOT) and (transport or draft.is_logged or trimmed):
        return gap._replace(remedy=Message("remedy-trace-window"), finding="trace-window")
    finding = "trace-window" if draft.is_logged or trimmed else "terminal-log-level"
    return gap._replace(remedy=_use_run(transport), finding=finding)


def _use_run(transport: Transport | None) -> Message:
    return Message("remedy-run-acp" if transport is Transport.ACP else "remedy-run")


def _no_ending(draft: Draft, outcome: Outcome) -> Gap:
    at_terminal = draft.transport in (None, Transport.TERMINAL) and not draft.part(Origin.SCREEN)
    remedy = _use_run(draft.transport)
    if outcome is Outcome.UNKNOWN and at_terminal:
        return Gap(GapId.NO_ENDING, Message("gap-no-ending-quiet"), remedy, finding="terminal-log-level")
    run_would_see = outcome is Outcome.UNFINISHED and draft.transport in (*QUIET, Transport.ONE_SHOT)
    detail = Message(f"gap-no-ending-{outcome}")
    return Gap(GapId.NO_ENDING, detail, remedy if run_would_see and not draft.under_run else None)


def _sign_of_provider_tools(turn: Turn) -> Message | None:
    """Any sign that the provider ran tools. They leave no row, so only frames or indirect signs show them."""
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


def may_have_unrecorded_successor(transport: Transport | None, *, is_logged: bool) -> bool:
    return transport not in IN_DAEMON or not is_logged


def _assumptions(turn: Turn) -> tuple[Assumption, ...]:
    draft, records, deployment = turn.basis
    error = turn.conclusion.diagnosis.failure.text if turn.conclusion.diagnosis else ""
    never_accepted = turn.conclusion.cause is Cause.UNREACHABLE or http_status(error) is not None
    only_refused = (
        never_accepted
        and [one.number for one in turn.work.rounds] == [1]
        and not turn.conclusion.recovery.sent
    )
    all_kept = draft.is_logged and not records.trace_is_full and deployment.tracing is not False
    needed = {
        Assumption.NO_PROVIDER_TOOLS: not only_refused,
        Assumption.NEWEST_TURN_RECORDED: may_have_unrecorded_successor(
            draft.transport, is_logged=draft.is_logged
        ),
        Assumption.EARLIER_ATTEMPTS_RECORDED: not (
            all_kept or ledger_books_calls(draft, records, deployment)
        ),
        Assumption.SCROLLBACK_SHOWS_COMMANDS: any(
            call.flattened and call.name == "shell" for call, _ in turn.work.calls
        ),
    }
    return tuple(assumption for assumption, applies in needed.items() if applies)
