"""The trace rows by which ZeroClaw shows that it cannot hear or answer, from the source of 0.8.5 and 0.8.7.

No row says that a channel works again. A failing channel logs at every retry, so its rows stop when it does.
"""

import math
import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from zcdiag.clock import HOUR


class ProblemId(StrEnum):
    """Gravest first."""

    DAEMON_DOWN = "daemon-down"
    TOKEN_REFUSED = "token-refused"
    POLL_CONFLICT = "poll-conflict"
    QUEUE_BLOCKED = "queue-blocked"
    CHANNEL_FAILING = "channel-failing"
    COMPONENT_FAILING = "component-failing"
    BUDGET_SPENT = "budget-spent"
    CRON_FAILING = "cron-failing"
    HEARTBEAT_FAILING = "heartbeat-failing"
    REPLY_HELD = "reply-held"


class Sign(NamedTuple):
    """A row that a channel logs when it fails to receive."""

    problem: ProblemId
    lasts: float  # while the fault lasts, the next such row comes within this many seconds
    times: int = 1  # fewer rows in succession than this are a passing hiccup
    channel_type: str | None = None  # set if the message alone tells which channel logged it


def _failing(lasts: float, channel_type: str | None = None) -> Sign:
    return Sign(ProblemId.CHANNEL_FAILING, lasts, 3, channel_type)


# A retry after 5 s, and a request that takes 30 s to time out.
_SHORT_RETRY = 45
# The supervisor, Signal and e-mail back off to 60 s. Twitter waits as long.
_BACKED_OFF = 100
# Slack backs off to 120 s, with jitter. A transcription can take as long to time out.
_LONG_RETRY = 180

# By the start of the message.
_SIGNS = {
    # The supervisor's rows, which every channel shares. Discord, Matrix, IRC, Lark and QQ have no others.
    "channel listener hit non-retryable error": Sign(ProblemId.CHANNEL_FAILING, math.inf),
    "channel listener error; restarting": _failing(_BACKED_OFF),
    # Telegram, Bluesky, Reddit, Notion and Slack's polling.
    "poll error": _failing(_SHORT_RETRY),
    "parse error": _failing(_SHORT_RETRY),
    "auth error": _failing(_SHORT_RETRY),
    "Telegram getUpdates API error": _failing(_SHORT_RETRY, "telegram"),
    "Startup probe: API error": _failing(_SHORT_RETRY, "telegram"),
    "startup probe error": _failing(_SHORT_RETRY, "telegram"),
    "startup probe parse error": _failing(_SHORT_RETRY, "telegram"),
    # Telegram waits 35 s, and its next poll can then stand for 30 s before the other process ends it.
    "Telegram polling conflict (409)": Sign(ProblemId.POLL_CONFLICT, 80, 1, "telegram"),
    "Transient failure parsing update": Sign(ProblemId.QUEUE_BLOCKED, _LONG_RETRY, 3, "telegram"),
    "Socket Mode: failed to open websocket URL": _failing(_LONG_RETRY, "slack"),
    "Socket Mode: websocket connect failed": _failing(_LONG_RETRY, "slack"),
    "Slack rate limit retries exhausted for conversations.history": _failing(_LONG_RETRY, "slack"),
    "history error for channel": _failing(_SHORT_RETRY),
    "history request failed for channel": _failing(_SHORT_RETRY),
    "SSE connect error": _failing(_BACKED_OFF),
    "SSE returned": _failing(_BACKED_OFF),
    "IMAP session error": _failing(_BACKED_OFF, "email"),
    "SASL authentication failed": Sign(ProblemId.TOKEN_REFUSED, _BACKED_OFF, 1, "irc"),
    "Mattermost poll error": _failing(_SHORT_RETRY, "mattermost"),
    "iMessage poll error": _failing(_SHORT_RETRY, "imessage"),
    "poll request failed": _failing(_SHORT_RETRY),
    "poll request error": _failing(_SHORT_RETRY),
    "git poll failed for repo": _failing(_LONG_RETRY, "git"),
    "rate limited, backing off 60s": _failing(_BACKED_OFF),
    "getUpdates error": _failing(_BACKED_OFF),
    "getUpdates failed": _failing(_BACKED_OFF),
    "getUpdates parse error": _failing(_BACKED_OFF),
    "session expired (errcode": Sign(ProblemId.TOKEN_REFUSED, HOUR, 1, "wechat"),
    "re-login": Sign(ProblemId.TOKEN_REFUSED, _BACKED_OFF),
    "holding WeChat batch": Sign(ProblemId.QUEUE_BLOCKED, _LONG_RETRY, 3, "wechat"),
}
# The row's attributes that count its retries.
RETRY_COUNTS = ("attempts", "consecutive_failures", "consecutive_batch_holds")
# The row's attributes that say what went wrong.
ERROR_FIELDS = ("error_code", "status", "error", "e", "desc", "description", "errmsg", "body", "output")

# How services say that they do not accept the credentials. 4004 is Discord's close code for that.
_REFUSED = re.compile(
    r"(?<![\w./:-])(?:401|4004)(?![\w/-])|unauthori[sz]ed|invalid_auth|not_authed|invalid_grant"
    r"|token_(?:revoked|expired)|account_inactive|M_UNKNOWN_TOKEN|authentication ?failed|invalid credentials",
    re.IGNORECASE,
)
# Telegram has the token in the path, and so answers a malformed one with 404.
_NO_SUCH_BOT = re.compile(r"^(?:Telegram getUpdates|Startup probe:) API error.*\b404\b")

# Telegram logs one of these just before each row about a blocked queue.
VOICE_FAILURES = ("Voice transcription failed", "Failed to get voice file", "Failed to download voice file")
BLOCKING_FAILURES = (*VOICE_FAILURES, "Failed to get attachment file", "Failed to download attachment")
# In Telegram's 409, when no other process polls and the bot has a webhook instead.
WEBHOOK_IS_SET = "webhook is active"

REPLY_HELD = ("Telegram sendMessage rate limited; waiting", "Webhook send: server requested retry after")
# The turn's own report covers a reply that ZeroClaw has given up on.
REPLY_GIVEN_UP = ("Telegram sendMessage rate limited; not retrying", "failed to reply")
MESSAGE_RECEIVED = "channel inbound message"
DAEMON_STARTED = "ZeroClaw daemon started"
DAEMON_STOPPED = (
    "Received SIGINT",
    "Received SIGTERM",
    "Received Ctrl+C",
    "In-process shutdown requested",
    "Ephemeral daemon: no clients remaining",
)
# `zeroclaw channel start` serves the channels with no daemon.
CHANNEL_STARTED = "channel listening for messages"
COMPONENT_ROW = "Daemon component '"
COMPONENT_SIGN = Sign(ProblemId.COMPONENT_FAILING, _BACKED_OFF, 3)
BUDGET_EXCEEDED, MODEL_REQUEST = "tool-call loop budget exceeded", "llm_request"
CRON_FAILED, HEARTBEAT_FAILED = "Scheduler job '' failed", "Heartbeat task failed"
HEARTBEAT_SKIPPED, TURN_ANSWERED = "heartbeat phase 1: skip", "turn_final_response"

# The start of every message above.
HEALTH_MESSAGES = (
    *_SIGNS,
    *BLOCKING_FAILURES,
    *REPLY_HELD,
    *REPLY_GIVEN_UP,
    *DAEMON_STOPPED,
    *(MESSAGE_RECEIVED, DAEMON_STARTED, CHANNEL_STARTED, COMPONENT_ROW, BUDGET_EXCEEDED, MODEL_REQUEST),
    *(CRON_FAILED, HEARTBEAT_FAILED, HEARTBEAT_SKIPPED, TURN_ANSWERED),
)
# These can be recognised in a line of any log format.
SELF_NAMING_MESSAGES = (
    *(message for message, sign in _SIGNS.items() if sign.channel_type),
    *BLOCKING_FAILURES,
    REPLY_HELD[0],
    REPLY_GIVEN_UP[0],
)

# The state file names a channel's entry with this prefix.
CHANNEL_COMPONENT = "channel:"
# These entries keep the error of one past event, and so do not show a lasting fault.
EVENT_COMPONENTS = ("daemon", "heartbeat", "sop_dispatch")
# Discord's listener also leaves this error for a moment whenever the service asks it to reconnect.
CLEAN_EXIT = "exited unexpectedly"


def refuses_credentials(error: str) -> bool:
    return bool(_REFUSED.search(error) or _NO_SUCH_BOT.search(error))


@lru_cache(maxsize=256)
def sign_of(message: str) -> Sign | None:
    return next((sign for start, sign in _SIGNS.items() if message.startswith(start)), None)
