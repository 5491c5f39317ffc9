"""The transport and session of turns whose records name none."""

from zcdiag.evidence.model import Ending, Origin, Records, Stage
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.timing import EDITOR_SESSION
from zcdiag.zeroclaw.transports import Transport


def fill_in_transport(draft: Draft, records: Records, deployment: Deployment) -> None:
    draft.transport = draft.transport or _guess_transport(draft, records, deployment)
    if draft.transport is Transport.ACP and draft.session is None:
        _guess_acp_session(draft, records)


def _guess_transport(draft: Draft, records: Records, deployment: Deployment) -> Transport | None:
    """For the turns whose rows name no transport."""
    trace, first = draft.trace, draft.parts[0]
    if first.origin is Origin.SCREEN or draft.join_key:
        return None
    if trace is None:
        # `-m` would have left rows.
        trimmed = records.has_trimmed(draft.last_active)
        return (
            Transport.TERMINAL
            if first.origin is Origin.MEMORY and deployment.tracing and not trimmed
            else None
        )
    if not trace.writer.warnings_only:
        streamed = any(one.stage is Stage.STREAM for round_ in trace.rounds for one in round_.failures)
        return Transport.TERMINAL if streamed or draft.ending is Ending.CANCELLED else Transport.ONE_SHOT
    # ACP at WARN names itself only when a turn fails, and saves no prompt.
    in_session = any(0 <= draft.last_active - used < EDITOR_SESSION for used, _, _ in records.acp_sessions)
    unclaimed = len(draft.parts) == 1 and trace.closing.ending is not Ending.FAILED
    return Transport.ACP if in_session and unclaimed else Transport.TERMINAL


def _guess_acp_session(draft: Draft, records: Records) -> None:
    earlier = [session for session in records.acp_sessions if session[0] <= draft.last_active]
    if earlier:
        _, draft.session, agent = max(earlier, key=lambda session: session[0])
        draft.agent = draft.agent or agent
