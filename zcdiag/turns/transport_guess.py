"""The transport and session of turns whose records name none."""

from zcdiag.evidence.model import Ending, Origin, Records, Stage
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.releases import Release
from zcdiag.zeroclaw.timing import EDITOR_SESSION, SET_UP, STALE_HEARTBEAT
from zcdiag.zeroclaw.transports import GATEWAY_CHANNELS, Transport


def fill_in_transport(draft: Draft, records: Records, deployment: Deployment) -> None:
    draft.transport = draft.transport or _guess_transport(draft, records, deployment)
    if draft.transport is Transport.ACP and draft.session is None:
        _guess_acp_session(draft, records)


def _guess_transport(draft: Draft, records: Records, deployment: Deployment) -> Transport | None:
    """The likeliest transport of a turn whose records name none."""
    trace, first = draft.trace, draft.parts[0]
    if draft.join_key:
        return None
    if trace is None:
        # A saved prompt with no trace row is the terminal's, since `-m` would have left rows.
        trimmed = records.has_trimmed(draft.last_active)
        return (
            Transport.TERMINAL
            if first.origin is Origin.MEMORY and deployment.tracing and not trimmed
            else None
        )
    if not trace.writer.warnings_only:
        streamed = any(one.stage is Stage.STREAM for round_ in trace.rounds for one in round_.failures)
        if streamed or draft.ending is Ending.CANCELLED:
            return Transport.TERMINAL
        return Transport.WEBHOOK if _came_through_gateway(draft, records) else Transport.ONE_SHOT
    # ACP at WARN names itself only when a turn fails, and saves no prompt.
    in_session = any(0 <= draft.last_active - used < EDITOR_SESSION for used, _, _ in records.acp_sessions)
    unclaimed = len(draft.parts) == 1 and trace.closing.ending is not Ending.FAILED
    return Transport.ACP if in_session and unclaimed else Transport.TERMINAL


def _came_through_gateway(draft: Draft, records: Records) -> bool:
    """Whether the rows are those of `-m` without its set-up, as an A2A request or a webhook leaves them."""
    daemon, start = records.daemon, draft.start or draft.last_active
    daemon_was_up = daemon is not None and daemon.started <= start < daemon.last_seen + STALE_HEARTBEAT
    set_up_would_show = draft.saw_start and not records.has_trimmed(start - SET_UP)
    return daemon_was_up and set_up_would_show and not _is_shown_to_be_local(draft)


def _is_shown_to_be_local(draft: Draft) -> bool:
    """For a turn that names no transport: whether it has a record that no channel or A2A request leaves."""
    trace = draft.trace
    return any(part.origin in (Origin.MEMORY, Origin.TRANSCRIPT) for part in draft.parts) or (
        trace is not None and (trace.opening.by_agent_command or trace.closing.error is not None)
    )


def is_on_channel(
    draft: Draft, release: Release | None, channel_sessions: set[str | None], deployment: Deployment
) -> bool | None:
    """Whether the turn came by a channel, or None if the records do not tell.

    The answer tells people apart, so it must not rest on a guess: call this before `fill_in_transport`.
    """
    if draft.transport is not None:
        return draft.transport is Transport.CHANNEL
    if _is_shown_to_be_local(draft):
        return False
    if draft.session is not None:
        if draft.session in channel_sessions:
            return True
        return False if draft.session.startswith("gw_") else None
    # These records would name a channel or its session, unless it is one that the gateway serves.
    would_name_it = draft.is_logged_at_info or (
        draft.parts[0].origin is Origin.LEDGER and release is not None and release.ledger_names_session
    )
    config = deployment.config
    has_gateway_channel = config is None or any(config.table("channels", kind) for kind in GATEWAY_CHANNELS)
    return False if would_name_it and not has_gateway_channel else None


def _guess_acp_session(draft: Draft, records: Records) -> None:
    earlier = [session for session in records.acp_sessions if session[0] <= draft.last_active]
    if earlier:
        _, draft.session, agent = max(earlier, key=lambda session: session[0])
        draft.agent = draft.agent or agent
