"""The data that readers produce: each source's own account of a turn, with no conclusion drawn."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.limits import Limit
from zcdiag.zeroclaw.markers import Marker
from zcdiag.zeroclaw.releases import FAILURES_THAT_STOP_A_TURN
from zcdiag.zeroclaw.timing import QUEUEING
from zcdiag.zeroclaw.tool_errors import ToolError, kind_of
from zcdiag.zeroclaw.transports import Transport


class Status(StrEnum):
    RAN = "ran"
    MAY_HAVE_RUN = "may-have-run"
    NOT_RUN = "not-run"


class Ending(Enum):
    ANSWERED = auto()
    TRUNCATED = auto()
    FAILED = auto()
    CANCELLED = auto()


DELIVERED = (Ending.ANSWERED, Ending.TRUNCATED)
NO_REPLY_AFTER_TOOLS = "the turn ended after a tool round, with no reply from the model"


class Origin(Enum):
    """The kind of source behind a fragment, most trusted first."""

    TRACE = auto()
    TRANSCRIPT = auto()
    SCHEDULER = auto()
    MEMORY = auto()
    SCREEN = auto()
    LEDGER = auto()


class Place(NamedTuple):
    """Where a record is: a line, a byte offset where lines were not counted, or a table's row."""

    source: str
    line: int | None = None
    offset: int | None = None
    row: str | None = None


class Stage(Enum):
    STREAM = auto()
    ATTEMPT = auto()  # a non-streaming request
    REPORT = auto()  # the summary that the agent loop or the transport logged


class Failure(NamedTuple):
    text: str
    place: Place
    time: float | None = None
    stage: Stage = Stage.REPORT
    model: str | None = None
    kind: str | None = None  # ZeroClaw's `error_kind`
    cause: Cause | None = None  # set where the kind of record tells it, and not its text
    final: bool = False  # ZeroClaw classed it as not worth retrying
    pause: float = 0  # the seconds that it waited before the next request
    overfull_window: int | None = None  # a context window that the instructions and tools alone exceed
    limit: Limit | None = None  # ZeroClaw's own limit that stopped the turn, as its row gives it


@dataclass(slots=True, eq=False, repr=False)
class Call:
    """A tool call that the model asked for."""

    name: str
    arguments: dict[str, object]
    status: Status
    place: Place
    time: float | None = None
    seconds: float | None = None
    whole: bool = True  # false if arguments may be missing or cut
    flattened: bool = False  # read from scrollback, which shows one argument with its lines joined
    denied: bool = False  # by an approval gate, which will ask again
    ruled_out: bool = False  # the runtime itself logged that it did not run
    failed: bool = False  # the trace logged its result as a failure
    children: list[Fragment] | None = None
    error: str | None = None  # the start of the reason why it failed or was refused; "" if none was given

    @property
    def error_kind(self) -> ToolError | None:
        return None if self.error is None else kind_of(self.error)

    @property
    def is_in_doubt(self) -> bool:
        """Whether it returned, but with an error which says that its work may not have been done."""
        return self.status is Status.RAN and self.error_kind not in (None, ToolError.OTHER)


@dataclass(slots=True, eq=False, repr=False)
class Round:
    """One model call, and the tool calls that it asked for."""

    number: int
    start: float | None = None
    end: float | None = None
    model: str | None = None
    served_by: str | None = None
    succeeded: bool | None = None
    expected_calls: int | None = None
    calls: list[Call] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    fallback_at: float | None = None
    output_first: bool | None = None  # text had been shown when its stream broke
    messages: int | None = None  # how many the request held
    input_tokens: int | None = None
    output_tokens: int | None = None

    @property
    def settled(self) -> bool:
        """Whether every call of this round is listed."""
        if self.expected_calls is None:
            return self.succeeded is False
        return len(self.calls) >= self.expected_calls


class Owner(Enum):
    """What a turn's records name, by which they can be matched with another source's."""

    SESSION = auto()
    CRON_JOB = auto()
    CHANNELS = auto()  # all as one, since the trace of older releases does not name a channel's session
    SOME_RPC_SESSION = auto()  # the memory store does not say which
    PARENT_TURN = auto()  # the run of a child agent, an SOP step or a skill review


class JoinKey(NamedTuple):
    owner: Owner
    name: str | None = None


CHANNELS = JoinKey(Owner.CHANNELS)


@dataclass(slots=True, eq=False, repr=False)
class Asked:
    """Who asked what, and how."""

    transport: Transport | None = None
    session: str | None = None
    sender: str | None = None
    agent: str | None = None
    prompt: str | None = None
    channel: str | None = None  # such as `telegram.home`
    reply_target: str | None = None  # the chat that the channel answers in
    job: str | None = None  # the id of the cron job


class Process(NamedTuple):
    """A ZeroClaw that `run` started."""

    running: bool | None
    cleared: bool = False  # `/new` has since emptied its history


@dataclass(slots=True, eq=False, repr=False)
class Writer:
    """The run that wrote the records."""

    version: str | None = None
    provider: str | None = None
    run_id: str | None = None  # the engine's trace id, which the terminal keeps for its whole process
    ids: tuple[str, ...] = ()
    warnings_only: bool = False  # its log level was WARN, so only failures left rows
    attempts: int = 1
    process: Process | None = None
    record_missing: bool = False  # `run` recorded the turn, and that record cannot be seen from here


@dataclass(slots=True, eq=False, repr=False)
class Span:
    """When a turn ran."""

    start: float | None = None
    end: float | None = None
    # Bounds, for a store that does not date the turn.
    after: float = -math.inf
    before: float = math.inf
    written_after: float | None = None  # set if the clock stepped back: the later time written before it
    steered_at: tuple[float, ...] = ()  # the times of answers after which a steering message continued it


@dataclass(slots=True, eq=False, repr=False)
class Opening:
    """What is known of a turn's start."""

    saw_start: bool = False
    announced: bool = False  # by the transport's own opening row
    by_agent_command: bool = (
        False  # `zeroclaw agent` or the heartbeat logged its set-up; the gateway does not
    )
    opens_conversation: bool = False
    follows_reset: bool = False  # the first turn after `/new`
    sent_with_previous: bool = False  # a further line of a paste, which ZeroClaw runs as a turn of its own
    first_row_at: float | None = None
    first_row_id: str | None = None  # the trace id on that row, if no other turn has it


@dataclass(slots=True, eq=False, repr=False)
class Closing:
    """How a turn ended."""

    ending: Ending | None = None
    ending_place: Place | None = None
    closed: bool = False  # by the transport's own closing record
    cut_off: bool = False  # it stopped unanswered, though nothing records how
    detached: bool = False  # its client had left
    declined: bool = False  # a channel's precheck chose not to run it, or ZeroClaw would not start
    stop: Failure | None = None  # the cancel, limit or time-out that ended it
    error: Failure | None = None


class Notice(StrEnum):
    """Something that a paste reports, without showing the call or the figures behind it."""

    ACTION_CAP = "action-cap"
    PRINTED_CALL = "printed-call"
    TRIMMED_BY_TOKENS = "trimmed-by-tokens"
    TRIMMED_BY_COUNT = "trimmed-by-count"


class HistoryTrim(NamedTuple):
    """ZeroClaw dropped a conversation's oldest turns to keep within a budget of tokens."""

    turns: int
    budget: int


@dataclass(slots=True, eq=False, repr=False)
class Output:
    """What reached the client in the last round, and the notices that ZeroClaw gave on the way."""

    text: str | None = None  # "" if the source would show any and shows none
    reasoned: bool = False
    ends_inside_call: bool = False  # the whole reply did, of which `text` may be only the end
    provider_tools: tuple[str, ...] = ()  # the names of tools that the provider ran, as a client was told
    markers: tuple[Marker, ...] = ()
    undelivered: str | None = None  # the whole reply, if the channel refused it
    trim: HistoryTrim | None = None
    notices: tuple[Notice, ...] = ()


@dataclass(slots=True, eq=False, repr=False)
class Fragment:
    """What one source shows of one turn. Only its reader changes it."""

    origin: Origin
    place: Place
    join_key: JoinKey | None = None  # None for the terminal, `-m` and others that name no session
    asked: Asked = field(default_factory=Asked)
    writer: Writer = field(default_factory=Writer)
    span: Span = field(default_factory=Span)
    opening: Opening = field(default_factory=Opening)
    closing: Closing = field(default_factory=Closing)
    output: Output = field(default_factory=Output)
    rounds: list[Round] = field(default_factory=list)
    stray_calls: list[Call] = field(default_factory=list)  # seen outside any round
    review: Fragment | None = None  # the skill review that followed its answer
    seen: Fragment | None = None  # the same turn, as `run` saw it from outside
    lists_calls: bool = False  # this source keeps every call of a turn

    @property
    def ends_on_repeated_failures(self) -> bool:
        """Whether a call of its last round has failed as often as it takes ZeroClaw 0.9 to stop a turn."""
        failed = [call for round_ in self.rounds for call in round_.calls if call.failed]
        return any(
            sum(one.name == call.name for one in failed) >= FAILURES_THAT_STOP_A_TURN
            for call in (self.rounds[-1].calls if self.rounds else ())
            if call.failed
        )

    @property
    def tool_rounds(self) -> int:
        """How many rounds had tool calls, counting those that only a jump in the numbering shows."""
        count = previous = 0
        for round_ in self.rounds:
            count += max(0, round_.number - 1 - (previous if round_.number > previous else 0))
            passed = round_.succeeded or (round_.succeeded is None and round_ is not self.rounds[-1])
            if round_.calls or (passed and round_.expected_calls != 0):
                count += 1
            previous = round_.number
        return count


class Charge(NamedTuple):
    """A row of the cost ledger: one model call that reported its usage."""

    time: float
    place: Place
    model: str | None
    input_tokens: int
    output_tokens: int
    usd: float | None  # None if ZeroClaw had no price
    agent: str | None
    process: str | None
    session: str | None


class BackgroundTask(NamedTuple):
    """A delegate that ZeroClaw ran in the background."""

    started: float
    session: str | None
    completed: bool
    failed: bool  # it has stopped without finishing


class Harm(StrEnum):
    UNREADABLE = "unreadable"
    BAD_ROWS = "bad-rows"
    OVERSIZED = "oversized"
    REPLACED = "replaced"
    UNRECOGNISED = "unrecognised"
    ONLY_LISTED = "only-listed"
    OTHER_PANE = "other-pane"
    NOT_EXPOSED = "not-exposed"
    NO_PERMISSION = "no-permission"
    PRUNED = "pruned"
    OTHER_FORMAT = "other-format"


class Damage(NamedTuple):
    harm: Harm
    place: Place
    reason: str = ""
    time: float | None = None  # of a good row beside it
    hides_turns: bool = False  # what was lost may have been a turn's rows
    origin: Origin | None = None  # the kind of source that was harmed, if known and one of those
    other_time: float | None = None  # on its other side; what was lost may be from any time between the two


class Daemon(NamedTuple):
    started: float
    last_seen: float


class WrittenOrder:
    """Follows the times of one source's records in the order written, to see the clock step back."""

    def __init__(self) -> None:
        self._latest = -math.inf

    def written_after(self, time: float) -> float | None:
        """The latest time written so far, if `time` is earlier, which means that the clock stepped back."""
        self._latest = max(self._latest, time)
        return self._latest if time < self._latest - QUEUEING else None


class Window(NamedTuple):
    since: float = -math.inf
    until: float = math.inf


@dataclass(slots=True, eq=False, repr=False)
class Records:
    """All that the sources hold for one window of time."""

    fragments: list[Fragment] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    damage: list[Damage] = field(default_factory=list)
    screens: list[list[Fragment]] = field(default_factory=list)  # undated, each in the order shown
    acp_sessions: list[tuple[float, str, str | None]] = field(
        default_factory=list
    )  # a time of use, id, agent
    background_tasks: list[BackgroundTask] = field(default_factory=list)  # oldest first
    job_names: dict[str, str] = field(default_factory=dict)  # by id, of the cron jobs that have one
    daemon: Daemon | None = None
    trace_since: float | None = None  # the oldest row that is left
    trace_is_full: bool = False  # a rolling trace that is dropping its oldest rows
    missed: list[Window] = field(default_factory=list)  # the trace dropped these rows before `watch` saw them
    has_install: bool = False  # a folder or an archive of one, and not just some of its files
    from_gateway: bool = False
    has_ledger: bool = False
    # Whether the ledger booked a call to this model within about a day of this time.
    was_booked: Callable[[str, float], bool] = field(default=lambda _model, _time: False)
    expects_transcripts: bool = False

    def has_trimmed(self, time: float) -> bool:
        """Whether rows from that time have been pushed out of the trace."""
        was_missed = any(since <= time < until for since, until in self.missed)
        return was_missed or (self.trace_is_full and time < (self.trace_since or 0))
