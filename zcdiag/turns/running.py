"""Whether a turn with no ending may still be running."""

from zcdiag.config import defaults
from zcdiag.evidence import Daemon, Ending, Transport
from zcdiag.readers.trace.lanes import CRON_RETRY
from zcdiag.turns.draft import Draft
from zcdiag.turns.setting import Setting

# The daemon writes its state every 5 s.
STALE_HEARTBEAT = 30
# A silent stream is given up after 300 s.
LONGEST_SILENCE = 330

_STANDALONE = (None, Transport.TERMINAL, Transport.ONE_SHOT)


def may_be_running(
    draft: Draft, transport: Transport | None, daemon: Daemon | None, setting: Setting
) -> bool:
    if any(part.cut_off for part in draft.parts) or (draft.start is None and draft.parts[0].after < 0):
        return False
    start = draft.start or draft.moment
    if transport is Transport.WEBHOOK and setting.now - start > _webhook_limit(setting):
        return False
    own_process = transport in _STANDALONE or (transport is Transport.ACP and not draft.is_logged)
    # A heartbeat that had stopped before the turn began is that of some earlier daemon.
    if daemon and not own_process and daemon.last_seen > start - STALE_HEARTBEAT:
        # Its uptime is in whole seconds.
        return setting.now - daemon.last_seen < STALE_HEARTBEAT and daemon.started < start + 1
    return setting.now - draft.moment < LONGEST_SILENCE and not setting.ruled_out()


def _webhook_limit(setting: Setting) -> int:
    """At this limit the gateway answers 408 and drops the turn, without a row."""
    limit = defaults.GATEWAY_TIMEOUT
    return (
        setting.config.get("gateway", "request_timeout_secs", default=limit) if setting.config else limit
    ) + 1


def cron_will_retry(draft: Draft, daemon: Daemon | None, setting: Setting) -> bool:
    """Cron records a run only after its last attempt."""
    if draft.transport is not Transport.CRON or draft.ending is not Ending.FAILED:
        return False
    if any(part.closed for part in draft.parts) or setting.now - draft.moment > CRON_RETRY:
        return False
    retries = defaults.SCHEDULER_RETRIES
    if setting.config:
        retries = setting.config.get("reliability", "scheduler_retries", default=retries)
    return draft.parts[0].attempts <= retries and may_be_running(draft, Transport.CRON, daemon, setting)
