"""The ways in which a prompt reaches ZeroClaw, each with how it behaves."""

from enum import Flag, StrEnum, auto


class Trait(Flag):
    STREAMS = auto()
    # Output goes to a client as events, so ZeroClaw knows whether any had gone out.
    SENDS_EVENTS = auto()
    # Nobody typed its prompts.
    UNATTENDED = auto()
    # Runs in the daemon, where every turn leaves rows.
    IN_DAEMON = auto()
    # Each turn starts a new conversation, so its first request holds no history.
    STARTS_AFRESH = auto()
    # An answer can be stored although it never reached the user.
    LOSES_REPLIES = auto()
    # While its session stays open, the model sees a broken turn's calls and their results.
    KEEPS_CALLS = auto()
    # Logs only warnings and errors by default.
    QUIET = auto()
    # Runs in a process that its user starts, and never in the daemon or its gateway.
    OWN_PROCESS = auto()
    # Has no way to put a question to a person.
    CANNOT_ASK = auto()
    # A failed turn gets a closing row, which may come some time after the failure.
    CLOSES_LATER = auto()


_CLIENT = Trait.STREAMS | Trait.SENDS_EVENTS | Trait.KEEPS_CALLS
_JOB = Trait.UNATTENDED | Trait.IN_DAEMON | Trait.STARTS_AFRESH | Trait.CANNOT_ASK | Trait.CLOSES_LATER


class Transport(StrEnum):
    channel_type: str | None  # the `channel_type` that its trace rows carry
    traits: Trait

    def __new__(cls, name: str, channel_type: str | None, traits: Trait) -> "Transport":
        member = str.__new__(cls, name)
        member._value_, member.channel_type, member.traits = name, channel_type, traits
        return member

    TERMINAL = "terminal", "cli", Trait.KEEPS_CALLS | Trait.STREAMS | Trait.QUIET | Trait.OWN_PROCESS
    ONE_SHOT = "one-shot", "daemon", Trait.STARTS_AFRESH | Trait.OWN_PROCESS
    WEBSOCKET = "websocket", "wss", _CLIENT | Trait.IN_DAEMON | Trait.LOSES_REPLIES | Trait.CLOSES_LATER
    RPC = "rpc", "rpc", _CLIENT | Trait.IN_DAEMON
    ACP = "acp", "acp", _CLIENT | Trait.QUIET | Trait.OWN_PROCESS
    CHANNEL = "channel", None, Trait.STREAMS | Trait.IN_DAEMON | Trait.LOSES_REPLIES | Trait.CLOSES_LATER
    WEBHOOK = "webhook", "webhook", Trait.CANNOT_ASK
    CRON = "cron", None, _JOB
    HEARTBEAT = "heartbeat", None, _JOB


def _with(trait: Trait) -> frozenset[Transport]:
    return frozenset(transport for transport in Transport if trait in transport.traits)


NEVER_STREAM = frozenset(Transport) - _with(Trait.STREAMS)
EVENT_TRANSPORTS = _with(Trait.SENDS_EVENTS)
UNATTENDED = _with(Trait.UNATTENDED)
IN_DAEMON = _with(Trait.IN_DAEMON)
STARTING_AFRESH = _with(Trait.STARTS_AFRESH)
LOSING_REPLIES = _with(Trait.LOSES_REPLIES)
KEEPING_CALLS = _with(Trait.KEEPS_CALLS)
QUIET = _with(Trait.QUIET)
IN_OWN_PROCESS = _with(Trait.OWN_PROCESS)
UNABLE_TO_ASK = _with(Trait.CANNOT_ASK)
CLOSING_LATER = _with(Trait.CLOSES_LATER)
BY_CHANNEL_TYPE = {transport.channel_type: transport for transport in Transport if transport.channel_type}
# The gateway serves these channels as it serves `/webhook`. Each type maps to the name in its trace rows.
GATEWAY_CHANNELS = {"whatsapp": "WhatsApp", "linq": "Linq", "nextcloud_talk": "Nextcloud Talk"}


def as_sender(name: str | None) -> str | None:
    """Return a sender's name, or None if it is redacted or a placeholder and so identifies nobody."""
    return None if not name or name == "unknown" or "[REDACTED" in name else name
