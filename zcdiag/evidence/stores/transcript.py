"""Cuts a stored conversation into turns. Every store keeps the same kinds of message."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import is_limit_notice
from zcdiag.clock import parse_time
from zcdiag.evidence.call_status import apply_result
from zcdiag.evidence.json_values import as_object, as_objects, as_text, parse_json
from zcdiag.evidence.model import Asked, Call, Ending, Failure, Fragment, JoinKey, Origin, Owner, Place, Round
from zcdiag.evidence.tool_calls import make_call
from zcdiag.zeroclaw.canned_replies import Canned, CannedReply, canned_failure
from zcdiag.zeroclaw.markers import Marker, MarkerKey, MarkerTable
from zcdiag.zeroclaw.timing import WHOLE_SECOND
from zcdiag.zeroclaw.transports import Transport

_PREFIX = re.compile(
    r"(?:\[Memory context\]\n.*?\[/Memory context\]\n\n)?"
    r"(?:\[(?:Hardware documentation|Pin aliases|Current WhatsApp group).*?\n)??"
    r"\[(?:CURRENT DATE & TIME: )?(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) ([^\]\n]{1,12})\](?: |\n\n)",
    re.DOTALL,
)
_SOP_STEP = "[SOP: "
_NO_REPLY = "[No reply sent"
_NOBODY_WROTE = (
    "[Tool call parse error]",
    "[earlier turns omitted",
    "[Observed ",
    "[context continues]",
    _SOP_STEP,
    "You have reached the maximum number of tool iterations",
    "Agent exceeded maximum tool iterations",
    "Agent exhausted the execution-tree",
)
_LIMIT_NOTICES = _NOBODY_WROTE[-3:]
_FAILED = ("[Task failed — not continuing this request]", "zeroclaw.acp.turn-failed.v1")
_TIMED_OUT = "[Task timed out — not continuing this request]"
_RELOADED = "[Session interrupted — not continuing this request]"
_ACP_CANCELLED = "zeroclaw.acp.turn-cancelled.v1"
# RPC writes this row for a cancel as well as for a failure or a kill.
_INTERRUPTED_ROLE = "__zeroclaw_turn_stream_interrupted__"


class Entry(NamedTuple):
    """A stored message. A call is (id, name, arguments), and a result is (id, name, text)."""

    role: str
    text: str
    place: Place
    time: float | None = None
    calls: tuple[tuple[str | None, str, object], ...] = ()
    results: tuple[tuple[str | None, str | None, str], ...] = ()


def native_calls(value: object) -> tuple[tuple[str | None, str, object], ...]:
    calls = as_objects(value)
    return tuple(
        (as_text(call.get("id")), as_text(call.get("name")) or "?", call.get("arguments")) for call in calls
    )


def entry_from(role: object, content: object, place: Place, time: float | None = None) -> Entry:
    """A `{role, content}` message, with any calls or results that its text encodes."""
    role, text = as_text(role) or "", as_text(content) or ""
    if role == "tool":
        result = as_object(parse_json(text))
        output = as_text(result.get("content"))
        answers = (as_text(result.get("tool_call_id")), None, text if output is None else output)
        return Entry(role, "", place, time, results=(answers,))
    if role == "user" and text.startswith("[Tool results]"):
        blocks = (block.partition(">") for block in text.split('<tool_result name="')[1:])
        results = tuple(
            (None, tag.split('"')[0], body.split("</tool_result>")[0].strip()) for tag, _, body in blocks
        )
        return Entry("tool", "", place, time, results=results)
    if role == "assistant" and text.startswith("{") and '"tool_calls"' in text:
        message = as_object(parse_json(text))
        if calls := native_calls(message.get("tool_calls")):
            return Entry(role, "", place, time, calls)
    return Entry(role, text, place, time)


def split_prompt(text: str) -> tuple[str, float | None]:
    """A stored prompt as it was typed, and the time in its prefix."""
    found = _PREFIX.match(text)
    if not found:
        return text, None
    zone = "+00:00" if found[2] in ("UTC", "GMT") else found[2]
    return text[found.end() :], parse_time(found[1] + zone)


def turns_in(
    entries: Iterable[Entry], markers: MarkerTable, transport: Transport, session: str | None
) -> list[Fragment]:
    turns: list[_StoredTurn] = []
    for entry in entries:
        if turns and entry.role == "user" and turns[-1].is_restated_by(entry):
            turns[-1].restate(entry)
        elif entry.role == "user" and not entry.text.startswith(_NOBODY_WROTE):
            join_key = JoinKey(Owner.SESSION, session) if session else None
            fragment = Fragment(Origin.TRANSCRIPT, entry.place, join_key, Asked(transport, session))
            turns.append(_StoredTurn(fragment, entry, markers))
        elif turns:
            turns[-1].add(entry)
    fragments = [turn.fragment for turn in turns]
    _bound_in_time(fragments)
    return fragments


def _bound_in_time(fragments: list[Fragment]) -> None:
    for earlier, later in pairwise(fragments):
        # Some releases rewrite the whole session after each turn, giving every row the newest time.
        restamped = earlier.span.end and (
            earlier.span.end == later.span.end
            or earlier.span.end > (later.span.start or math.inf) + WHOLE_SECOND
        )
        if restamped:
            earlier.span.before, earlier.span.end = earlier.span.end or math.inf, None
        if later.span.start:
            earlier.span.before = later.span.start + WHOLE_SECOND
        later.span.after = earlier.span.end or earlier.span.start or earlier.span.after
        if earlier.closing.ending is None:
            earlier.closing.cut_off = True


class _StoredTurn:
    def __init__(self, fragment: Fragment, prompt: Entry, markers: MarkerTable) -> None:
        self.fragment, self._markers = fragment, markers
        fragment.asked.prompt, fragment.span.start = split_prompt(prompt.text)
        fragment.opening.saw_start, fragment.output.text = True, ""
        # A channel stores the prompt as the turn starts. The others store it at the end.
        if fragment.asked.transport is Transport.CHANNEL:
            fragment.span.start = prompt.time if fragment.span.start is None else fragment.span.start
        else:
            fragment.span.end = prompt.time
        self._waiting: dict[str | None, Call] = {}
        self._last_said, self._as_stored = "", prompt.text

    def is_restated_by(self, entry: Entry) -> bool:
        """A channel that rewrites its history in mid-turn stores the prompt as sent, and again as typed."""
        found = _PREFIX.match(entry.text) if "[turn-context] time=" in self._as_stored else None
        return found is not None and f"[turn-context] time={found[1][-8:]}" in self._as_stored

    def restate(self, entry: Entry) -> None:
        self.fragment.asked.prompt, start = split_prompt(entry.text)
        self.fragment.span.start, self._as_stored = start or self.fragment.span.start, entry.text
        unanswered(self.fragment)

    def add(self, entry: Entry) -> None:
        fragment = self.fragment
        if entry.text == _RELOADED:
            fragment.closing.cut_off = fragment.closing.ending is None
            return
        fragment.span.end = entry.time or fragment.span.end
        if entry.role == _INTERRUPTED_ROLE:
            self._mark(self._markers.whole(entry.text))
            fragment.closing.cut_off = True
            unanswered(fragment)
        elif entry.role == "user" and entry.text.startswith(_LIMIT_NOTICES):
            self._end(entry, Ending.TRUNCATED, Cause.ITERATION_LIMIT)
        elif entry.role == "user" and entry.text.startswith(_SOP_STEP):
            self._end(entry, None)  # any reply so far was an earlier step's
        elif entry.calls:
            self._add_calls(entry)
        elif entry.role == "assistant" and entry.text:
            self._add_reply(entry)
        if entry.results:
            self._add_results(entry)

    def _end(self, entry: Entry, ending: Ending | None, stop: Cause | None = None) -> None:
        self.fragment.closing.ending, self.fragment.closing.ending_place = ending, entry.place
        self.fragment.closing.stop = Failure(entry.text[-200:], entry.place, cause=stop) if stop else None

    def _mark(self, marker: Marker | None) -> None:
        if marker and marker not in self.fragment.output.markers:
            self.fragment.output.markers += (marker,)

    def _add_round(self, entry: Entry, calls: list[Call]) -> None:
        rounds = self.fragment.rounds
        rounds.append(Round(len(rounds) + 1, succeeded=True, expected_calls=len(calls), calls=calls))
        self.fragment.output.text = ""
        self._end(entry, None)

    def _add_calls(self, entry: Entry) -> None:
        if entry.calls[0][0] == _ACP_CANCELLED:
            return self._end(entry, Ending.CANCELLED, Cause.CANCELLED)
        calls = [make_call(name, arguments, entry.place) for _, name, arguments in entry.calls]
        self._waiting |= {asked[0]: call for asked, call in zip(entry.calls, calls, strict=True)}
        return self._add_round(entry, calls)

    def _add_results(self, entry: Entry) -> None:
        if entry.results[0][0] is None and entry.results[0][1]:
            calls = self._calls_in_text(entry)
        else:
            calls = [self._waiting.pop(call_id, None) for call_id, _, _ in entry.results]
        for call, (_, _, text) in zip(calls, entry.results, strict=True):
            if marker := self._markers.tool_interruption(text):
                self._mark(marker)
                self._end(entry._replace(text=text), Ending.CANCELLED, Cause.CANCELLED)
            elif call:
                apply_result(call, text)
            if call is None:
                # A result whose call is gone: the history was trimmed.
                self.fragment.rounds.append(Round(len(self.fragment.rounds) + 1, succeeded=True))

    def _calls_in_text(self, entry: Entry) -> list[Call | None]:
        """The calls behind text-style results. Only the results name the tool that really ran."""
        blocks = (block.split("</tool_call>")[0] for block in self._last_said.split("<tool_call>")[1:])
        asked = [as_object(parse_json(block)).get("arguments") for block in blocks]
        if len(asked) != len(entry.results):
            asked = [None] * len(entry.results)
        calls: list[Call | None] = []
        for (_, name, _), arguments in zip(entry.results, asked, strict=True):
            known = arguments is not None or name != "shell"
            calls.append(make_call(name or "?", arguments, entry.place) if known else None)
        self._add_round(entry, [call for call in calls if call])
        self._last_said = ""
        return calls

    def _add_reply(self, entry: Entry) -> None:
        fragment = self.fragment
        if entry.text in _FAILED:
            return self._end(entry, Ending.FAILED)
        if entry.text == _TIMED_OUT:
            return self._end(entry, Ending.FAILED, Cause.TURN_TIMEOUT)
        self._last_said = entry.text
        text, marker = self._markers.ending(entry.text, glued=fragment.asked.transport is Transport.RPC)
        shows_markers = fragment.asked.transport not in (Transport.TERMINAL, Transport.CHANNEL)
        fragment.output.text = text if shows_markers else entry.text
        if marker and shows_markers:
            self._mark(marker)
            ending, stop = ending_for(marker)
            return self._end(entry._replace(text=marker.text), ending, stop)
        if fragment.closing.ending is Ending.TRUNCATED:
            return None
        last_line = text.rpartition("\n")[2]
        if is_limit_notice(last_line):
            return self._end(entry, Ending.TRUNCATED, Cause.ITERATION_LIMIT)
        if canned := canned_failure(text):
            return self._end(entry, ending_of(canned), canned.cause)
        fragment.closing.declined = fragment.asked.transport is Transport.CHANNEL and text.startswith(
            _NO_REPLY
        )
        return self._end(entry, Ending.ANSWERED)


def ending_of(canned: CannedReply) -> Ending:
    """How a canned reply ends a turn. ZeroClaw reports the agent loop's as a success, unlike a channel's."""
    from_loop = canned.kind in (Canned.TOOL_FORMAT, Canned.EMPTY, Canned.REPEATED_FAILURE)
    return Ending.TRUNCATED if from_loop else Ending.FAILED


def ending_for(marker: Marker) -> tuple[Ending, Cause | None]:
    if marker.key in (MarkerKey.STREAM_INTERRUPTED, MarkerKey.TURN_FAILED):
        return Ending.FAILED, None
    return Ending.CANCELLED, Cause.CANCELLED


def unanswered(fragment: Fragment) -> None:
    """Mark a turn as not answered, because another record shows that its reply is partial text."""
    if fragment.closing.ending is Ending.ANSWERED:
        fragment.closing.ending = fragment.closing.ending_place = None


def state_file_turns(document: object, name: str, markers: MarkerTable) -> list[Fragment] | None:
    """The file's turns, or None if `document` is no state file."""
    history = as_object(document).get("history")
    if not isinstance(history, list):
        return None
    entries = (
        entry_from(message.get("role"), message.get("content"), Place(name, row=f"history/{index}"))
        for index, message in enumerate(as_objects(history))
    )
    turns = turns_in(entries, markers, Transport.TERMINAL, None)
    for turn in turns:
        turn.asked.session, turn.lists_calls = name, True
        # The file is written when a turn is over, and never holds partial text.
        turn.closing.cut_off = turn.closing.ending is None
        turn.output.text = turn.output.text or None
    return turns
