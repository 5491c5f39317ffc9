"""What the evidence cannot show, and what a verdict takes on trust."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.text.messages import Message


class GapId(StrEnum):
    blocks: bool  # it rules out `safe`

    def __new__(cls, name: str, blocks: bool) -> "GapId":
        member = str.__new__(cls, name)
        member._value_, member.blocks = name, blocks
        return member

    NO_TURN = "no-turn", True
    NO_ENDING = "no-ending", True
    ROUNDS_UNACCOUNTED = "rounds-unaccounted", True
    CALLS_NOT_STARTED = "calls-not-started", True
    PROVIDER_TOOLS = "provider-tools", True
    WHOSE_TURN = "whose-turn", True
    NO_INSTALL = "no-install", True
    OLDER_ATTEMPTS_UNREAD = "older-attempts-unread", True
    ROWS_MISSED = "rows-missed", True
    DAMAGED_SOURCE = "damaged-source", True
    STORE_NOT_EXPOSED = "store-not-exposed", True
    UNRECOGNISED_INPUT = "unrecognised-input", False
    CONFIG_UNREAD = "config-unread", False
    BREAK_UNKNOWN = "break-unknown", False
    CAUSE_UNKNOWN = "cause-unknown", False


class Gap(NamedTuple):
    id: GapId
    detail: Message
    remedy: Message | None = None
    finding: str | None = None  # of config-check
    excused: bool = False  # it is shown to hide nothing that bears on this turn

    @property
    def blocks(self) -> bool:
        return self.id.blocks and not self.excused

    @property
    def with_remedy(self) -> Message:
        return Message("two-sentences", first=self.detail, second=self.remedy) if self.remedy else self.detail


class Assumption(StrEnum):
    NO_PROVIDER_TOOLS = "no-provider-tools"
    NEWEST_TURN_RECORDED = "newest-turn-recorded"
    EARLIER_ATTEMPTS_RECORDED = "earlier-attempts-recorded"
    NO_MODEL_SWITCH = "no-model-switch"
    SCROLLBACK_SHOWS_COMMANDS = "scrollback-shows-commands"
    GET_ONLY_READS = "get-only-reads"
    PROMPT_IS_NEW = "prompt-is-new"
    USER_RULES = "user-rules"
