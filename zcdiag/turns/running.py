"""Whether a turn, or its session, may still be alive."""

from zcdiag.evidence.model import Daemon, Ending, Origin
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.timing import CRON_RETRY, LONGEST_SILENCE, NEXT_STEP, STALE_HEARTBEAT, WHOLE_SECOND
from zcdiag.zeroclaw.transports import IN_DAEMON, KEEPING_CALLS, Transport

_STANDALONE = (None, Transport.TERMINAL, Transport.ONE_SHOT)


def may_be_running(
    draft: Draft, transport: Transport | None, daemon: Daemon | None, deployment: Deployment
) -> bool:
    """Whether a turn that has no ending may still be at work."""
    if draft.under_run and draft.under_run.running is not None:
        return draft.under_run.running
    is_undated = draft.start is None and draft.parts[0].span.after < 0
    if is_undated or any(part.closing.cut_off for part in draft.parts):
        return False
    start = draft.start or draft.last_active
    # Only a streaming webhook names a session, and the gateway's time limit does not apply to it.
    is_timed = transport is Transport.WEBHOOK and draft.session is None
    if is_timed and deployment.now - start > _webhook_limit(deployment):
        return False
    own_process = transport in _STANDALONE or (transport is Transport.ACP and not draft.is_logged_at_info)
    # A heartbeat that had stopped before the turn began is that of some earlier daemon.
    if daemon and not own_process and daemon.last_seen > start - STALE_HEARTBEAT:
        # The daemon's uptime is rounded down to the second.
        return deployment.now - daemon.last_seen < STALE_HEARTBEAT and daemon.started < start + WHOLE_SECOND
    return deployment.now - draft.last_active < LONGEST_SILENCE and not deployment.ruled_out()


def session_keeps_calls(draft: Draft, daemon: Daemon | None, deployment: Deployment) -> bool:
    """Whether the next message in its session would show the model this turn's calls, as far as is known."""
    if draft.transport not in KEEPING_CALLS or (draft.under_run and draft.under_run.cleared):
        return False
    if draft.ending is not None and any(
        part.origin is Origin.TRANSCRIPT and part.lists_calls for part in draft.parts
    ):
        return True  # a session that is opened again is restored from its transcript
    if draft.ending is None or any(part.closing.detached for part in draft.parts):
        return False
    if draft.under_run and draft.under_run.running is not None:
        return draft.under_run.running
    if daemon and draft.transport in IN_DAEMON:
        is_alive = deployment.now - daemon.last_seen < STALE_HEARTBEAT
        return is_alive and daemon.started < (draft.start or draft.last_active) + WHOLE_SECOND
    return not deployment.ruled_out()


def _webhook_limit(deployment: Deployment) -> int:
    """The seconds after which the gateway answers 408 and drops a webhook's turn, without a row."""
    limit = defaults.GATEWAY_TIMEOUT
    return (
        deployment.config.get("gateway", "request_timeout_secs", default=limit)
        if deployment.config
        else limit
    ) + NEXT_STEP


def cron_will_retry(draft: Draft, daemon: Daemon | None, deployment: Deployment) -> bool:
    """Whether cron is about to run a failed job again. Cron records a run only after its last attempt."""
    if draft.transport is not Transport.CRON or draft.ending is not Ending.FAILED:
        return False
    if any(part.closing.closed for part in draft.parts) or deployment.now - draft.last_active > CRON_RETRY:
        return False
    retries = defaults.SCHEDULER_RETRIES
    if deployment.config:
        retries = deployment.config.get("reliability", "scheduler_retries", default=retries)
    return draft.parts[0].writer.attempts <= retries and may_be_running(
        draft, Transport.CRON, daemon, deployment
    )
