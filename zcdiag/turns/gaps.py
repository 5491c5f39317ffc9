"""What the evidence cannot show, and what a verdict takes on trust."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.messages import Message


class GapId(StrEnum):
    NO_TURN = "no-turn"
    NO_ENDING = "no-ending"
    ROUNDS_UNACCOUNTED = "rounds-unaccounted"
    CALLS_NOT_STARTED = "calls-not-started"
    PROVIDER_TOOLS = "provider-tools"
    WHOSE_TURN = "whose-turn"
    NO_INSTALL = "no-install"
    OLDER_ATTEMPTS_UNREAD = "older-attempts-unread"
    DAMAGED_SOURCE = "damaged-source"
    STORE_NOT_EXPOSED = "store-not-exposed"
    UNRECOGNISED_INPUT = "unrecognised-input"
    CONFIG_UNREAD = "config-unread"
    BREAK_UNKNOWN = "break-unknown"
    CAUSE_UNKNOWN = "cause-unknown"


class Gap(NamedTuple):
    """One that blocks rules out `safe`."""

    id: GapId
    detail: Message
    remedy: Message | None = None
    blocks: bool = True
    finding: str | None = None  # of config-check


class Assumption(StrEnum):
    NO_PROVIDER_TOOLS = "no-provider-tools"
    NEWEST_TURN_RECORDED = "newest-turn-recorded"
    EARLIER_ATTEMPTS_RECORDED = "earlier-attempts-recorded"
    NO_MODEL_SWITCH = "no-model-switch"
    SCROLLBACK_SHOWS_COMMANDS = "scrollback-shows-commands"
    GET_ONLY_READS = "get-only-reads"
    PROMPT_IS_NEW = "prompt-is-new"
    USER_RULES = "user-rules"
