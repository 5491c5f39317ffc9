"""Sorts the interleaved rows of every process and session into turns.

`_Grouper.add` routes each row by the first of these that applies:

1. A row that comes before a turn's first request, such as a heartbeat tick, waits for that turn.
2. A row written inside a tool call or a procedure's step goes to the child agent that the call started.
3. A row that names its owner (a session, a cron job or a channel's message) goes to that owner's turn.
4. Any other row is the terminal's, `-m`'s or a webhook's. It goes by its trace id. One with no id is
   unclaimed until the next row that has one, or else joins the newest turn that has no owner.
"""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from zcdiag.evidence.model import (
    CHANNELS,
    DELIVERED,
    Call,
    Ending,
    Fragment,
    JoinKey,
    Owner,
    Status,
    WrittenOrder,
)
from zcdiag.evidence.trace.announcements import Announcement, Announcements
from zcdiag.evidence.trace.row_meanings import CONTEXT_FLOOR, Meaning, Role, meaning_of
from zcdiag.evidence.trace.rows import Row
from zcdiag.evidence.trace.turn_rows import OPENING_MESSAGES, TurnRows
from zcdiag.zeroclaw.timing import (
    CLOSING_ROW,
    CONCURRENT_TURNS,
    CRON_RETRY,
    LONGEST_PAUSE,
    NEXT_STEP,
    SET_UP,
    SUMMARY_CALL,
)
from zcdiag.zeroclaw.transports import BY_CHANNEL_TYPE, Transport, as_sender

_HELPER = JoinKey(Owner.PARENT_TURN)
_BEFORE_A_TURN = (Role.TICK, Role.GATEWAY_MESSAGE, Role.SETS_UP)
_RESETS = ("/new", "/clear")
_SOP_TOOLS = ("sop_execute", "sop_advance", "sop_approve")


def fragments_from(rows: Iterable[Row], turn_starts: Sequence[float]) -> list[Fragment]:
    """One fragment per turn. `turn_starts` are sorted times at which other records show a prompt."""
    grouper = _Grouper(turn_starts)
    for row in rows:
        meaning = meaning_of(row.name[:64])
        if (
            meaning is None
            and row.failed
            and row.attributes.get("error_key") == "context_floor_exceeds_budget"
        ):
            meaning = CONTEXT_FLOOR
        if meaning is not None:
            grouper.add(row, meaning)
    return grouper.finish()


class _Ownership(NamedTuple):
    """The session, job or channel message that a row names."""

    run_key: str  # shared by the rows of one turn, and by later turns of the same session or job
    join_key: JoinKey
    transport: Transport | None


@lru_cache(maxsize=256)
def _owned_by_session(session: str, transport: Transport | None) -> _Ownership:
    return _Ownership(session, JoinKey(Owner.SESSION, session), transport)


def _identify(row: Row) -> tuple[_Ownership | None, Transport | None]:
    scope, attributes = row.scope, row.attributes
    channel = scope.get("channel_type")
    transport = BY_CHANNEL_TYPE.get(str(channel), Transport.CHANNEL) if channel else None
    if channel and (message := attributes.get("message_id")):
        run_key = f"{scope.get('channel')} {attributes.get('sender')} {message}"
        return _Ownership(run_key, CHANNELS, Transport.CHANNEL), Transport.CHANNEL
    if job := scope.get("cron_job_id") or attributes.get("job_id"):
        join_key = JoinKey(Owner.CRON_JOB, str(job))
        return _Ownership(f"cron:{job}", join_key, Transport.CRON), Transport.CRON
    if session := scope.get("session_key") or attributes.get("session_key") or attributes.get("session_id"):
        transport = transport or (Transport.RPC if row.name.startswith("turn ") else None)
        if transport is None and row.trace_id and (row.scoped("session_key") or "").startswith("gw_"):
            transport = Transport.WEBHOOK  # one that streams; a WebSocket's rows name their channel type
        return _owned_by_session(str(session), transport), transport
    return None, transport


def _awaits_child(call: Call) -> bool:
    """A background delegate's call returns before its child begins."""
    return call.arguments.get("background") is True and not (call.children or call.failed)


def _unlikeliness(call: Call, row: Row) -> tuple[bool, bool, bool]:
    """Orders the calls that may have started the child whose first row this is, the likeliest first."""
    agent, child_agent = call.arguments.get("agent"), row.scoped("agent_alias")
    names_another = bool(agent and child_agent) and str(agent).strip() != child_agent
    is_free = _awaits_child(call) or (call.status is Status.MAY_HAVE_RUN and not (agent and call.children))
    return names_another, not is_free, call.status is not Status.MAY_HAVE_RUN


def _is_channel_command(fragment: Fragment) -> bool:
    """A channel handles `/new` and the like itself, and logs only that they came in."""
    did_nothing = not (fragment.rounds or fragment.stray_calls or fragment.closing.ending)
    return did_nothing and (fragment.asked.prompt or "").startswith("/")


class _Grouper:
    def __init__(self, turn_starts: Sequence[float]) -> None:
        self._turn_starts = turn_starts
        self._runs: list[TurnRows] = []
        self._current: dict[str, TurnRows] = {}  # by run key, or else by trace id
        self._children: dict[str, TurnRows] = {}
        self._active: deque[TurnRows] = deque(maxlen=CONCURRENT_TURNS)
        self._unclaimed: list[tuple[Row, Meaning]] = []  # rows with neither an owner nor an id
        self._announcements = Announcements()
        self._last_unnamed_start = -math.inf
        self._tick: float | None = None
        self._prepared: dict[_Ownership | None, tuple[Row, Meaning]] = {}  # waiting for the next request
        self._order = WrittenOrder()
        self._written_after: float | None = None

    def add(self, row: Row, meaning: Meaning) -> None:
        role, self._written_after = meaning.role, self._order.written_after(row.time)
        if role in _BEFORE_A_TURN:
            return self._heartbeat_tick(row) if role is Role.TICK else self._announce(row, meaning)
        if role is Role.PREPARES:
            self._prepared[_identify(row)[0]] = row, meaning
            return None
        if role is Role.TOOL and any(run.open_calls(row.scoped("tool")) for run in self._active):
            return None
        if "tool" in row.scope and role is not Role.TOOL and (tool := row.scoped("tool")):
            return self._add_to_child(row, meaning, (tool,)) if row.trace_id else None
        if row.trace_id and (row.trace_id.startswith("sop:") or "sop_run_id" in row.scope):
            return self._add_to_child(row, meaning, _SOP_TOOLS)
        if helper := self._children.get(row.trace_id or "") or self._skill_review(row):
            return self._add_to_turn(helper, row, meaning)
        named, transport = _identify(row)
        if role is Role.TRIGGER and not (named and named.run_key in self._current):
            return None
        run = (
            self._turn_with_owner(row, role, named)
            if named
            else self._turn_without_owner(row, meaning, transport)
        )
        if run is not None:
            self._add_to_turn(run, row, meaning)
            before = self._prepared.pop(named, None) if row.name == "llm_request" else None
            if before and row.time - before[0].time < SET_UP:
                before[1].handle(run, before[0])
        return None

    def finish(self) -> list[Fragment]:
        self._flush_unclaimed()
        for child in self._children.values():
            child.finish()
        turns, reset = [], set()
        for fragment in (run.finish() for run in self._runs):
            if not _is_channel_command(fragment):
                # Only an empty history shows that the reset worked.
                emptied = bool(fragment.rounds) and fragment.rounds[0].messages == OPENING_MESSAGES
                fragment.opening.follows_reset = emptied and fragment.asked.session in reset
                reset.discard(fragment.asked.session)
                turns.append(fragment)
            elif (fragment.asked.prompt or "").startswith(_RESETS):
                reset.add(fragment.asked.session)
        return turns

    def _start(self, row: Row, join_key: JoinKey | None, transport: Transport | None) -> TurnRows:
        self._runs.append(run := TurnRows(row, join_key, transport))
        return run

    def _announce(self, row: Row, meaning: Meaning) -> None:
        if meaning.role is Role.GATEWAY_MESSAGE:
            self._add_to_turn(message := self._start(row, None, Transport.CHANNEL), row, meaning)
            self._announcements.add(Announcement(row.time, message))
        elif "tool" not in row.scope and _identify(row)[0] is None:
            self._announcements.add(Announcement(row.time, is_agent_command=True))

    def _start_without_owner(self, row: Row, transport: Transport | None) -> TurnRows:
        """The run of a new trace id, which a channel's message may already have opened."""
        if row.warnings_only or row.attributes.get("iteration", 1) != 1:
            return self._start(row, None, transport)
        since, self._last_unnamed_start = max(self._last_unnamed_start, row.time - SET_UP), row.time
        prompts = bisect_right(self._turn_starts, row.time) - bisect_right(self._turn_starts, since)
        announced = self._announcements.claim(row.time, prompts)
        run = announced.message or self._start(row, None, transport)
        run.fragment.opening.by_agent_command = announced.is_agent_command
        return run

    def _add_to_turn(self, run: TurnRows, row: Row, meaning: Meaning) -> None:
        fragment = run.fragment
        fragment.span.written_after = self._written_after
        if meaning.role is Role.LOOP and row.trace_id and row.trace_id != fragment.writer.run_id:
            fragment.writer.run_id = row.trace_id
            fragment.writer.ids += (row.trace_id,)
        if not self._active or self._active[-1] is not run:
            if run in self._active:
                self._active.remove(run)
            self._active.append(run)
        run.take(row, meaning.handle)

    def _turn_with_owner(self, row: Row, role: Role, named: _Ownership) -> TurnRows | None:
        key, join_key, transport = named
        run = self._current.get(key)
        if role is Role.REQUEST and (run is None or run.fragment.closing.ending):
            return None
        if run is None and row.name.startswith(("Scheduler job", "failed to reply")):
            return None  # a shell job, or a reply to a command
        if row.attributes.get("passive_context") is True:
            return None
        if run is None or not self._continues(run, row, role):
            run = self._current[key] = self._turn_closed_by(row, role, transport) or self._start(
                row, join_key, transport
            )
            run.fragment.join_key = join_key
            run.fragment.asked.session = None if transport in (Transport.CRON, Transport.CHANNEL) else key
        fragment = run.fragment
        fragment.asked.transport = fragment.asked.transport or transport
        if transport is Transport.CRON:
            fragment.asked.job = join_key.name
        if transport is Transport.CHANNEL:
            asked = fragment.asked
            asked.session = row.scoped("session_key") or asked.session
            asked.sender = asked.sender or as_sender(row.text("sender"))
            asked.channel = asked.channel or row.scoped("channel") or row.scoped("channel_type")
        elif role is Role.LOOP and fragment.writer.run_id not in (None, row.trace_id):
            fragment.writer.attempts += 1
        return run

    def _turn_closed_by(self, row: Row, role: Role, transport: Transport | None) -> TurnRows | None:
        """In a daemon at WARN, only the closing row names the session of the rows just before it."""
        run = (
            self._active[-1]
            if self._active and role is Role.FOLLOWS and transport is not Transport.CRON
            else None
        )
        if (
            run is None
            or run.fragment.join_key
            or not run.fragment.writer.warnings_only
            or run.fragment.closing.error
        ):
            return None
        return (
            run if row.time - run.last_time < NEXT_STEP and run.fragment.closing.ending is not None else None
        )

    @staticmethod
    def _continues(run: TurnRows, row: Row, role: Role) -> bool:
        fragment = run.fragment
        if fragment.asked.transport is Transport.CHANNEL:
            return role is not Role.OPENS
        if role is Role.OPENS or fragment.closing.closed:
            return False
        if role is Role.LOOP and fragment.writer.run_id not in (None, row.trace_id):
            retried = (
                fragment.asked.transport is Transport.CRON and fragment.closing.ending is not Ending.ANSWERED
            )
            return retried and row.time - run.last_time < CRON_RETRY
        # WebSocket steering goes on under the same id after an answer.
        return role is Role.LOOP or fragment.closing.ending is None or row.time - run.last_time < SUMMARY_CALL

    def _turn_without_owner(self, row: Row, meaning: Meaning, transport: Transport | None) -> TurnRows | None:
        """The terminal, `-m`, webhooks, heartbeat tasks and ACP at WARN name no session."""
        role = meaning.role
        if self._unclaimed and self._prompt_between(self._unclaimed[-1][0].time, row.time):
            self._flush_unclaimed()
        if role in (Role.REQUEST, Role.TOOL):
            self._unclaimed.append((row, meaning))
            return None
        if role is Role.LOOP and row.trace_id:
            run = self._by_trace_id(row, row.trace_id, transport)
            if row.name == "llm_request":
                return run
        else:
            named = self._current.get(row.trace_id or "")
            run = named or self._newest_without_owner(row, role) or self._start(row, None, transport)
        self._attach_unclaimed(run, row)
        return run

    def _by_trace_id(self, row: Row, trace_id: str, transport: Transport | None) -> TurnRows:
        run = earlier = self._current.get(trace_id)
        if run is not None:
            restarted = run.begins_again(row) and not run.may_restart
            prompted = run.fragment.writer.warnings_only and self._prompt_between(run.last_time, row.time)
            if not (run.fragment.closing.ending or restarted or prompted):
                return run
        run = self._start(row, None, transport) if earlier else self._start_without_owner(row, transport)
        self._current[trace_id] = run
        has_history = row.attributes.get("messages_count", OPENING_MESSAGES) != OPENING_MESSAGES
        if earlier is not None or (has_history and row.attributes.get("iteration") == 1):
            run.fragment.opening.first_row_id = None
        if earlier is not None:
            # Only the terminal runs several turns under one id.
            earlier.fragment.asked.transport = run.fragment.asked.transport = Transport.TERMINAL
        elif self._tick is not None and row.time - self._tick < CLOSING_ROW:
            run.fragment.asked.transport, self._tick = Transport.HEARTBEAT, None
        return run

    def _newest_without_owner(self, row: Row, role: Role) -> TurnRows | None:
        for run in reversed(self._active):
            fragment, waited = run.fragment, row.time - run.last_time
            answered = fragment.closing.ending is Ending.ANSWERED
            if fragment.join_key or fragment.closing.closed:
                continue
            if fragment.closing.ending is None:
                alike = role is Role.FOLLOWS or fragment.writer.warnings_only == row.warnings_only
                if alike and waited < LONGEST_PAUSE and not self._prompt_between(run.last_time, row.time):
                    return run
            elif role is Role.FOLLOWS and waited < CLOSING_ROW and not (answered and row.failed):
                return run
        return None

    def _attach_unclaimed(self, run: TurnRows, row: Row) -> None:
        if row.attributes.get("iteration") == 1 and not run.fragment.rounds:
            # No tool runs before the first round ends, so these rows are an earlier turn's.
            requests = [item for item in self._unclaimed if item[1].role is Role.REQUEST]
            self._unclaimed = [item for item in self._unclaimed if item[1].role is Role.TOOL]
            self._flush_unclaimed()
            self._unclaimed = requests
        for earlier, meaning in self._unclaimed:
            run.take(earlier, meaning.handle)
            if meaning.role is Role.TOOL:
                run.fragment.span.start = min(run.fragment.span.start or earlier.time, earlier.time)
        self._unclaimed = []

    def _flush_unclaimed(self) -> None:
        """Rows that no numbered row claimed go to the run in progress, or make a turn of their own."""
        rows, self._unclaimed = self._unclaimed, []
        if not rows:
            return
        first = rows[0][0]
        run = self._newest_without_owner(first, Role.STOPS)
        if run is None and all(meaning.handle is TurnRows.attempt_failed for _, meaning in rows):
            return  # a side call's retries
        run = run or self._start(first, None, None)
        for row, meaning in rows:
            self._add_to_turn(run, row, meaning)

    def _prompt_between(self, earlier: float, later: float) -> bool:
        return bisect_right(self._turn_starts, earlier) < bisect_right(self._turn_starts, later)

    def _heartbeat_tick(self, row: Row) -> None:
        run = next((run for run in reversed(self._active) if not run.fragment.join_key), None)
        if (
            run
            and run.fragment.closing.ending
            and row.time - run.last_time < NEXT_STEP
            and not run.fragment.writer.warnings_only
        ):
            run.fragment.asked.transport = run.fragment.asked.transport or Transport.HEARTBEAT
        self._tick = row.time if "running" in row.name else None

    def _skill_review(self, row: Row) -> TurnRows | None:
        """After `-m` or cron has answered, a fork with an id of its own may review that same history."""
        if row.name != "llm_request" or row.attributes.get("iteration") != 1 or not row.trace_id:
            return None
        if row.trace_id in self._current or row.attributes.get("messages_count") == OPENING_MESSAGES:
            return None
        named, transport = _identify(row)
        join_key = named.join_key if named else None
        for run in reversed(self._active) if not named or transport is Transport.CRON else ():
            turn = run.fragment
            just_over = turn.closing.ending in DELIVERED and row.time - run.last_time < CLOSING_ROW
            sent = (
                turn.rounds[-1].messages if just_over and turn.rounds and turn.join_key == join_key else None
            )
            # The history has gained the answer and the request to review it.
            if sent and row.attributes.get("messages_count") == sent + 2 and turn.review is None:
                review = self._children[row.trace_id] = TurnRows(row, _HELPER, None)
                turn.review = review.fragment
                return review
        return None

    def _add_to_child(self, row: Row, meaning: Meaning, tools: tuple[str, ...]) -> None:
        """A child agent or an SOP step logs under an id of its own. One of `tools` started it."""
        child = self._children.get(row.trace_id or "")
        if child is None:
            child = self._children[row.trace_id or ""] = TurnRows(row, _HELPER, None)
            call = self._call_that_started(row, tools)
            call.children = [*(call.children or ()), child.fragment]
        self._add_to_turn(child, row, meaning)

    def _call_that_started(self, row: Row, tools: tuple[str, ...]) -> Call:
        # A subagent's rows name a session of its own.
        named = _identify(row)[0] if tools in (("delegate",), _SOP_TOOLS) else None
        current = self._current.get(named.run_key) if named else None
        runs = [current] if current else list(reversed(self._active))
        calls = [call for run in runs for round_ in run.fragment.rounds[::-1] for call in round_.calls]
        calls += current.fragment.stray_calls if current else ()
        if current and named and named.join_key.owner is Owner.SESSION:
            # The session may have gone on to its next turn before a background delegate's first request.
            same_session = (run.fragment for run in self._active if run.fragment.join_key == named.join_key)
            rounds = (round_ for turn in same_session for round_ in turn.rounds)
            calls += (call for round_ in rounds for call in round_.calls if _awaits_child(call))
        started = [call for call in calls if call.name in tools and call.status is not Status.NOT_RUN]
        if started:
            return min(started, key=lambda call: _unlikeliness(call, row))
        call = Call(tools[0], {}, Status.RAN, row.place, row.time, whole=False)
        if row.warnings_only:
            # The turn that it belongs to has yet to log a row.
            self._unclaimed.append(
                (row, Meaning(Role.TOOL, lambda run, _: run.fragment.stray_calls.append(call)))
            )
        else:
            parent = self._turn_with_owner(row, Role.TOOL, named) if named else None
            (parent or self._start(row, None, None)).fragment.stray_calls.append(call)
        return call
