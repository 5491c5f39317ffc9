"""What the terminal, a channel or a service log shows of a turn."""

import re

from zcdiag.causes import Cause, cause_of, is_zeroclaw_error
from zcdiag.evidence import Call, Ending, Failure, Fragment, Origin, Place, Round, Status, Transport
from zcdiag.markers import MarkerTable
from zcdiag.readers.stores.transcript import ending_for
from zcdiag.readers.tool_calls import is_denial, refuses

_THINKING = re.compile(r"🤔 Thinking(?: \(round (\d{1,6})\))?\.\.\.")
_GOT_CALLS = re.compile(r"💬 Got (\d{1,6}) tool call")
_STARTED = re.compile(r"⏳ ([\w.:-]+?)(?:: (.*))?$")
_ENDED = re.compile(r"[✅❌] ([\w.:-]+) \((\d{1,9})s\)(?:: ?(.*))?$")
_NOT_STARTED = re.compile(
    r"[❌✏]\ufe0f? ([\w.:-]+): (Denied by|Tool call not|Skipped dup|Cancelled by|replaced by|Agent loop)"
)
# Status lines follow streamed text with no line break.
_STATUS_START = re.compile(
    r"(?<=.)(?=🤔 Thinking|💬 Got \d|⏳ [\w.:-]+(?:: |$)|❌ [\w.:-]+: (?:Denied|Tool call not))"
)
_CHANNEL_ERROR = re.compile(
    r"❌ (?:LLM|Turn) error after \d+ms:(.*)|❌ (LLM response timed out.*)|⚠️? (?:Error: )?(.*)"
)
_ONE_SHOT = re.compile(r"\bzeroclaw\b.{0,200}\bagent\b.{0,200} (?:-m|--message)[ =]")
_MORE_OF_AN_ERROR = re.compile(r"\s*(?:event \d+ \(retry|(?:model_)?provider=\S+ model=|Caused by:|\d+: )")
_HINT_KEYS = {"shell": "command", "file_read": "path", "file_write": "path"}
_LONGEST_ERROR = 4000


class Scrollback:
    """Takes lines one at a time. Order is loose: a turn's error can come before its status lines."""

    def __init__(self, markers: MarkerTable) -> None:
        self._markers = markers
        self._turns: list[Fragment] = []
        self._turn: Fragment | None = None
        self._said: list[str] = []  # since the last status line
        self._prompt: tuple[str, Place] | None = None  # typed, and not yet known to start a turn
        self._one_shot = False
        self._hint_of: Call | None = None

    def add(self, line: str, place: Place) -> None:
        for piece in _STATUS_START.split(line):
            self._add_piece(piece, place)

    def finish(self) -> list[Fragment]:
        self._close(over=False)
        return self._turns

    def _add_piece(self, line: str, place: Place) -> None:
        bare, wrapped_hint, self._hint_of = line.strip(), self._hint_of, None
        if self._status(bare, place):
            return
        if wrapped_hint and bare:
            # A narrow pane folds a long line, and the rest of the command is unaccounted for.
            wrapped_hint.whole = False
        if bare.startswith("ctx: ") and "[" in bare:
            self._close(over=True, place=place)
        elif "ZeroClaw Interactive Mode" in bare or _ONE_SHOT.search(bare):
            self._close(over=False)
            self._one_shot = "Interactive" not in bare
        elif self._ending(bare, place):
            return
        elif bare == ">" or bare.startswith("> "):
            # Or a quotation in the answer: only what follows can tell.
            self._prompt = bare[2:], place
            self._said.append(line)
        else:
            self._said.append(line)

    def _status(self, line: str, place: Place) -> bool:
        if found := _THINKING.match(line):
            self._begin_round(int(found[1] or 1), place)
            self._said = [line[found.end() :]]
            return True
        if found := _GOT_CALLS.match(line):
            round_ = self._round(place)
            round_.succeeded, round_.expected_calls = True, int(found[1])
        elif found := _STARTED.match(line):
            name, hint = found[1], found[2]
            arguments: dict[str, object] = {_HINT_KEYS.get(name, "action"): hint} if hint else {}
            whole = bool(hint) and not hint.endswith(("...", "…"))
            self._hint_of = Call(name, arguments, Status.MAY_HAVE_RUN, place, whole=whole, flattened=True)
            self._round(place).calls.append(self._hint_of)
        elif found := _ENDED.match(line):
            self._call_ended(found[1], int(found[2]), found[3] or "", place)
        elif found := _NOT_STARTED.match(line):
            denied = is_denial(line[found.start(2) :])
            call = Call(found[1], {}, Status.NOT_RUN, place, whole=False, flattened=True, denied=denied)
            self._round(place).calls.append(call)
        else:
            return False
        self._said, self._prompt = [], None
        return True

    def _begin_round(self, number: int, place: Place) -> None:
        turn = self._turn
        waits_for_status = (
            turn is not None and turn.ending is not None and not turn.rounds and not self._prompt
        )
        # With no new prompt, round 1 again is the loop starting over, as after a model switch.
        if number == 1 and not waits_for_status and (self._prompt or turn is None or turn.ending):
            typed = self._prompt
            self._close(over=typed is not None, place=place)
            turn = self._open(place, typed)
            turn.saw_start = True
        turn = turn or self._open(place)
        turn.transport = Transport.TERMINAL
        turn.saw_start = turn.saw_start or (number == 1 and not turn.rounds)
        turn.rounds.append(Round(number))

    def _open(self, place: Place, typed: tuple[str, Place] | None = None) -> Fragment:
        prompt, place = typed or (None, place)
        self._turn = Fragment(Origin.SCREEN, place, prompt=prompt or None, lists_calls=True)
        self._turns.append(self._turn)
        return self._turn

    def _round(self, place: Place) -> Round:
        turn = self._turn or self._open(place)
        turn.transport = Transport.TERMINAL
        if not turn.rounds:
            turn.rounds.append(Round(0))  # the paste begins inside a round
        return turn.rounds[-1]

    def _call_ended(self, name: str, seconds: int, reason: str, place: Place) -> None:
        calls = self._round(place).calls
        waiting = [call for call in calls if call.name == name and call.status is Status.MAY_HAVE_RUN]
        refused = next((call for call in waiting if reason and refuses(call, reason)), None)
        if refused or waiting:
            call = refused or waiting[0]
            call.status, call.seconds = Status.NOT_RUN if refused else Status.RAN, seconds
        elif name != "shell":
            calls.append(Call(name, {}, Status.RAN, place, whole=False, flattened=True))

    def _ending(self, line: str, place: Place) -> bool:
        turn = self._turn
        if turn and turn.error and _MORE_OF_AN_ERROR.match(line):
            turn.error = turn.error._replace(text=f"{turn.error.text}\n{line}"[:_LONGEST_ERROR])
        elif line.removeprefix("^C") == "(cancelled)":
            self._end(place, Ending.CANCELLED).stop = Failure(line, place, cause=Cause.CANCELLED)
        elif line.startswith("*") and cause_of(line) is Cause.ITERATION_LIMIT:
            self._end(place, Ending.TRUNCATED).stop = Failure(line, place, cause=Cause.ITERATION_LIMIT)
        elif turn and turn.rounds and not turn.ending:
            # Inside a turn, an error's wording anywhere else is the model quoting it.
            if not line.removeprefix("> ").startswith("Error: ") or (self._prompt and line.startswith(">")):
                return False
            self._end(place, Ending.FAILED).error = Failure(line[7:_LONGEST_ERROR], place)
        else:
            return self._lone_ending(line, place)
        return True

    def _lone_ending(self, line: str, place: Place) -> bool:
        """An error or a marker with no status lines around it, perhaps among the user's own words."""
        if is_zeroclaw_error(line) or re.search(r"❌ (?:LLM|Turn) error after", line):
            from_channel = _CHANNEL_ERROR.search(line)
            text = from_channel[from_channel.lastindex or 0] if from_channel else line.split("Error: ", 1)[-1]
            turn = self._end(place, Ending.FAILED)
            turn.error = Failure(text.strip(' `"')[:_LONGEST_ERROR], place)
            turn.transport = turn.transport or (Transport.CHANNEL if from_channel else None)
            return True
        before, marker = self._markers.ending(line.strip("`\"'.> "))
        marker = marker or next((found for found in self._markers.markers if found.text in line), None)
        if marker is None or (self._turn and self._turn.rounds):
            return False
        said = "\n".join(self._said).strip() if not before else ""
        ending, stop = ending_for(marker)
        turn = self._end(place, ending)
        turn.markers, turn.text = (marker,), said or None
        turn.stop = Failure(marker.text, place, cause=stop) if stop else None
        return True

    def _end(self, place: Place, ending: Ending) -> Fragment:
        turn = self._turn
        if turn is None or turn.ending or not turn.rounds:
            typed = self._prompt
            self._close(over=False)
            turn = self._open(place, typed)
            turn.transport = Transport.ONE_SHOT if self._one_shot else None
        elif turn.rounds[-1].expected_calls is None:
            turn.text = "\n".join(self._said).strip().removesuffix("^C")
        turn.ending, turn.ending_place, self._prompt = ending, place, None
        return turn

    def _close(self, *, over: bool, place: Place | None = None) -> None:
        """`over` means that the terminal went back to its prompt."""
        turn, said, typed = self._turn, self._said, self._prompt
        self._turn, self._said, self._prompt = None, [], None
        if turn is None or not turn.rounds:
            return
        last = turn.rounds[-1]
        if typed:
            ends_at = max(n for n, line in enumerate(said) if line.strip() == f"> {typed[0]}".strip())
            over = over or (typed[0] in ("", "/quit", "/exit") and not "".join(said[ends_at + 1 :]).strip())
            said = said[:ends_at] if over else said
        text = "\n".join(said).strip()
        if turn.ending is None and last.expected_calls is None:
            turn.text = text
            if over and text:
                turn.ending, turn.ending_place = Ending.ANSWERED, place or turn.place
                last.succeeded, last.expected_calls = True, 0
        elif turn.ending in (Ending.FAILED, Ending.CANCELLED) and last.expected_calls is None:
            last.succeeded = False if not last.calls else None
            # Text that raced the error to the screen stands after it.
            turn.text = text if over else turn.text
