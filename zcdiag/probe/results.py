"""What a probe can find."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.releases import Release


class ProbeStatus(StrEnum):
    SOUND = "sound"
    FAULTY = "faulty"
    NOT_PROBED = "not-probed"


class ReplyEnding(StrEnum):
    SIGNAL = "signal"
    STOP_REASON = "stop-reason"
    PROBE_CAP = "probe-cap"
    CLOSED_EARLY = "closed-early"
    NO_MESSAGE_STOP = "no-message-stop"
    SILENT_ERROR = "silent-error"
    ERROR_EVENT = "error-event"
    UNREADABLE = "unreadable"
    EMPTY = "empty"
    OUTPUT_LIMIT = "output-limit"
    DECLINED = "declined"
    OTHER_WIRE = "other-wire"
    NOT_A_STREAM = "not-a-stream"
    HTTP_ERROR = "http-error"
    REDIRECT = "redirect"
    NO_CONNECTION = "no-connection"
    BROKEN = "broken"
    TIMED_OUT = "timed-out"
    GAVE_UP = "gave-up"
    HELD_OPEN = "held-open"
    TOO_LONG = "too-long"
    PROMPT_CUT = "prompt-cut"
    TOOLS_DROPPED = "tools-dropped"


class RequestSize(StrEnum):
    TINY = "tiny"
    FULL = "full"


class Obstacle(StrEnum):
    """Why nothing was sent."""

    AGENT_DOES_NOT_START = "agent-does-not-start"
    DOES_NOT_STREAM = "does-not-stream"
    LOGIN = "login"
    NO_KEY = "no-key"
    UNUSABLE_SECRET = "unusable-secret"
    UNUSABLE_SETTING = "unusable-setting"


class ProbeFinding(NamedTuple):
    id: ReplyEnding | Obstacle
    cause: Cause | None
    message: Message
    help: Message | None = None
    # Would ZeroClaw take the reply as an answer? None if the probe cannot tell.
    accepted: bool | None = None
    # The words of the endpoint or the network, scrubbed.
    detail: str | None = None

    @property
    def status(self) -> ProbeStatus:
        if isinstance(self.id, Obstacle):
            return ProbeStatus.NOT_PROBED
        return ProbeStatus.FAULTY if self.cause else ProbeStatus.SOUND


class NotSentError(Exception):
    """A candidate that cannot be probed. With a `cause`, ZeroClaw cannot use it either."""

    def __init__(self, obstacle: Obstacle, cause: Cause | None = None, **arguments: str | Message) -> None:
        super().__init__(obstacle)
        what, remedy = (Message(f"probe-{obstacle}{part}", **arguments) for part in ("", "-help"))
        self.finding = ProbeFinding(obstacle, cause, what, remedy)


class Measurements(NamedTuple):
    """The timings and counts of one request. A field is None if there was nothing to measure."""

    http_status: int | None = None
    first_byte_secs: float | None = None
    longest_silence_secs: float | None = None
    total_secs: float | None = None
    buffered: bool | None = None
    usage: bool | None = None
    request: RequestSize | None = None
    request_bytes: int | None = None
    # An estimate, given only for a full-sized request.
    tokens_sent: int | None = None
    tokens_counted: int | None = None
    hops: tuple[str, ...] = ()


class Target(NamedTuple):
    agents: tuple[str, ...]
    profile: str | None = None
    model: str | None = None
    wire: str | None = None
    # The URL without its user name, password and query.
    url: str | None = None
    idle_limit_secs: int | None = None


class ProbeResult(NamedTuple):
    target: Target
    finding: ProbeFinding
    # Counted from 1. None if nothing was sent.
    attempt: int | None = None
    measured: Measurements = Measurements()
    notes: tuple[Message, ...] = ()


class ProbeReport(NamedTuple):
    results: list[ProbeResult]
    # The release that the replies were judged by, and whether it was assumed because no version is known.
    release: Release
    is_assumed: bool

    @property
    def is_sound(self) -> bool:
        return all(result.finding.status is ProbeStatus.SOUND for result in self.results)
