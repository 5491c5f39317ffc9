"""Words each gap in a turn's proof, and what would record it next time. It decides no verdict."""

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Ending, Origin, Records
from zcdiag.text.messages import Message
from zcdiag.turns.draft import Draft
from zcdiag.turns.model import Break, Outcome, Turn
from zcdiag.verdict.cross_checks import counts_up
from zcdiag.verdict.gaps import Gap, GapId
from zcdiag.zeroclaw.fatal_errors import is_crash
from zcdiag.zeroclaw.transports import QUIET, Transport


def minor_gaps(turn: Turn) -> list[Gap]:
    """What keeps the report from saying all that it could. These do not rule out `safe`."""
    draft, records, conclusion = turn.basis.draft, turn.basis.records, turn.conclusion
    if draft.record_is_missing:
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


def missing_record_gap(turn: Turn) -> Gap:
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


def missing_rounds_gap(draft: Draft, records: Records, tracing: bool | None) -> Gap:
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
        return gap if draft.is_logged_at_info else gap._replace(remedy=Message("remedy-own-level"))
    if tracing is False and trace is None:
        return gap._replace(remedy=Message("remedy-trace-off"), finding="trace-off")
    trimmed = trace is None and draft.last_active < (records.trace_since or 0) and records.trace_is_full
    if transport not in (None, *QUIET, Transport.ONE_SHOT) and trace and trace.writer.warnings_only:
        return gap._replace(remedy=Message("remedy-own-level"))
    if transport not in (*QUIET, Transport.ONE_SHOT) and (transport or draft.is_logged_at_info or trimmed):
        return gap._replace(remedy=Message("remedy-trace-window"), finding="trace-window")
    finding = "trace-window" if draft.is_logged_at_info or trimmed else "terminal-log-level"
    return gap._replace(remedy=_use_run(transport), finding=finding)


def _use_run(transport: Transport | None) -> Message:
    return Message("remedy-run-acp" if transport is Transport.ACP else "remedy-run")


def no_ending_gap(draft: Draft, outcome: Outcome) -> Gap:
    at_terminal = draft.transport in (None, Transport.TERMINAL) and not draft.part(Origin.SCREEN)
    remedy = _use_run(draft.transport)
    if outcome is Outcome.UNKNOWN and at_terminal:
        return Gap(GapId.NO_ENDING, Message("gap-no-ending-quiet"), remedy, finding="terminal-log-level")
    run_would_see = outcome is Outcome.UNFINISHED and draft.transport in (*QUIET, Transport.ONE_SHOT)
    detail = Message(f"gap-no-ending-{outcome}")
    return Gap(GapId.NO_ENDING, detail, remedy if run_would_see and not draft.under_run else None)
