"""What the evidence cannot show, and what a verdict takes on trust."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.text.messages import Message


class GapId(StrEnum):
    blocks: bool  # whether such a gap rules out `safe`
    meaning: str  # for the reference page

    def __new__(cls, name: str, blocks: bool, meaning: str) -> "GapId":
        member = str.__new__(cls, name)
        member._value_, member.blocks, member.meaning = name, blocks, meaning
        return member

    NO_TURN = "no-turn", True, "No turn is recorded, or none matches."
    NO_ENDING = "no-ending", True, "Nothing shows how it ended."
    ROUNDS_UNACCOUNTED = "rounds-unaccounted", True, "No source lists every call."
    CALLS_NOT_STARTED = "calls-not-started", True, "Calls were asked for and may await approval."
    PROVIDER_TOOLS = "provider-tools", True, "The provider may have run tools of its own."
    OPEN_WORK = (
        "open-work",
        True,
        "The turn changed nothing, but may be another try at a request that is still open.",
    )
    LATER_PROMPT_UNKNOWN = (
        "later-prompt-unknown",
        True,
        "A later turn, whose prompt is not recorded, may have gone on with this one.",
    )
    WHOSE_TURN = "whose-turn", True, "Another turn may be the one meant."
    NO_INSTALL = "no-install", True, "Only an excerpt was given."
    OLDER_ATTEMPTS_UNREAD = "older-attempts-unread", True, "Earlier attempts are out of reach."
    ROWS_MISSED = "rows-missed", True, "The trace dropped rows that `watch` had not seen."
    RECORD_MISSING = "record-missing", True, "`run` recorded a turn, and its record cannot be seen from here."
    DAMAGED_SOURCE = "damaged-source", True, "A file or row that may hide a turn cannot be read."
    STORE_NOT_EXPOSED = "store-not-exposed", True, "`--gateway` cannot reach a store that this turn needs."
    UNRECOGNISED_INPUT = "unrecognised-input", False, "A file held nothing known."
    CONFIG_UNREAD = "config-unread", False, "The config cannot be read."
    BREAK_UNKNOWN = "break-unknown", False, "Nothing shows whether output had begun."
    CAUSE_UNKNOWN = "cause-unknown", False, "No cause is recorded."


class Gap(NamedTuple):
    id: GapId
    detail: Message
    remedy: Message | None = None
    finding: str | None = None  # the id of the `config-check` finding that explains the gap
    excused: bool = False  # the gap is shown to hide nothing that bears on this turn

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
    MARKED_DONE = "marked-done"
    EARLIER_TRY_FINISHED = "earlier-try-finished"
    USER_RULES = "user-rules"
