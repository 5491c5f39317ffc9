"""Reads turns from the text that the terminal, a channel or a service log shows."""

import re
from itertools import takewhile

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import is_limit_notice, is_zeroclaw_error, recognise
from zcdiag.evidence.model import Call, Ending, Failure, Fragment, Origin, Place, Round
from zcdiag.evidence.pasted.approvals import Approvals, split_at_answer
from zcdiag.evidence.pasted.error_texts import is_log_line, without_diagnostics
from zcdiag.evidence.pasted.status_lines import apply_status, is_status, split_at_status
from zcdiag.evidence.stores.transcript import ending_for, ending_of
from zcdiag.zeroclaw.canned_replies import canned_failure
from zcdiag.zeroclaw.markers import MarkerTable
from zcdiag.zeroclaw.transports import Transport

_THINKING = re.compile(r"🤔 Thinking(?: \(round (\d{1,6})\))?\.\.\.")
_CHANNEL_ERROR = re.compile(
    r"❌ (?:LLM|Turn) error after \d+ms:(.*)|❌ (LLM response timed out.*)|⚠️? (?:Error: )?(.*)"
)
_ONE_SHOT = re.compile(r"(?:^|[$#%❯➜>] )\S{0,100}zeroclaw\b.{0,200}\bagent\b.{0,200} (?:-m|--message)[ =]")
_MORE_OF_AN_ERROR = re.compile(r"event \d+ \(retry|(?:model_)?provider=\S+ model=|Caused by:")
_AFTER_THE_BAR = re.compile(r"\] +\d+%\s+\S")
_TOKENS_USED = re.compile(r"ctx: (\d[\d,]{0,14}) /")
_ERROR = "Error: "
_LONGEST_ERROR = 4000
_FOLDED_LINES = 3

_ALARM = re.compile(
    r"^\W*\(cancelled\)\W*$|thread '[^']{1,80}'.{0,20} panicked at"
    r"|^\W*Error (?:sending CLI response|reading input)"
    r"|\d\d:\d\d:\d\d[.\d]{0,10}Z +(?:WARN|ERROR) +\S*zeroclaw"
    r'|^\[\d[\d.]{0,24}, ?"o", |^\{"log":|"MESSAGE" ?:',  # a record too damaged to unwrap
    re.MULTILINE,
)
# ZeroClaw starts a line with `Error: `. With words before it, it is part of an ordinary sentence.
_ERROR_LINE = re.compile(r"^[^\w\n\"'`“]*Error: |[│┃║] *Error: ", re.MULTILINE)
_LONGEST_ERROR_IN_A_REPLY = 400


class Scrollback:
    """Builds turns from lines, given one at a time. A turn's error can be printed before its status lines."""

    def __init__(self, markers: MarkerTable) -> None:
        self.last_round: dict[Fragment, int] = {}  # the line on which each turn's last round began
        self._markers, self._approvals = markers, Approvals()
        self._turns: list[Fragment] = []
        self._turn: Fragment | None = None
        self._said: list[str] = []  # the text since the last status line
        # The last line of that text to start with `> `. Later lines show if it is a prompt or a quotation.
        self._prompt: tuple[int, Place] | None = None
        self._error_at: int | None = None
        self._said_before_ending: tuple[list[str], int] | None = None  # a list of lines, and how many of them
        self._last_call: Call | None = None
        self._one_shot = self._seen_status = False
        self._after_banner = False  # a terminal has started, and has run no turn yet
        self._echoed_lines: dict[Fragment, list[str]] = {}  # the lines shown at each turn's prompt
        self._wrapped = False  # the turn's lines have something beside them that is not ZeroClaw's

    def add(self, line: str, place: Place) -> None:
        for part in split_at_answer(line):
            for piece in split_at_status(part):
                self._add_piece(piece, place)

    def finish(self) -> list[Fragment]:
        self._settle_approvals()
        self._close(None)
        self._share_out_pasted_lines()
        # An error quoted ahead of the scrollback is the user's own summary of it.
        first = next((index for index, turn in enumerate(self._turns) if turn.rounds), 0)
        earlier = [turn for turn in self._turns[:first] if turn.asked.transport or turn.stray_calls]
        return earlier + self._turns[first:]

    def _share_out_pasted_lines(self) -> None:
        """A paste is echoed whole at the first prompt, and then runs as one turn for each line."""
        pastes: list[list[Fragment]] = []
        for turn in self._turns:
            if turn.opening.sent_with_previous:
                pastes[-1].append(turn)
            else:
                pastes.append([turn])
        for turns in pastes:
            lines = self._echoed_lines.get(turns[0], [])
            if len(turns) == len(lines) > 1:
                for turn, line in zip(turns, lines, strict=True):
                    turn.asked.prompt = line.strip()

    def _add_piece(self, line: str, place: Place) -> None:
        bare, last_call = line.strip(), self._last_call
        self._last_call = None
        if found := _THINKING.match(bare):
            self._settle_approvals()
            self._begin_round(int(found[1] or 1), place)
            self._said, self._prompt, self._error_at = [bare[found.end() :]], None, None
            self._wrapped = self._said[0].startswith("  ")
        elif is_status(bare):
            self._approvals.add_status(announces_calls=bare.startswith("💬"))
            self._last_call = apply_status(bare, self._round(place), place)
            self._said, self._prompt, self._error_at = [], None, None
        elif bare.startswith("ctx: ") and "[" in bare:
            self._wrapped |= _AFTER_THE_BAR.search(bare) is not None
            self._settle_approvals()
            if self._turn and self._turn.rounds and (used := _TOKENS_USED.match(bare)):
                self._turn.rounds[-1].input_tokens = int(used[1].replace(",", ""))
            self._close(place)
        elif "ZeroClaw Interactive Mode" in bare or (
            "zeroclaw" in bare and _ONE_SHOT.search(bare, 0, _LONGEST_ERROR)
        ):
            self._settle_approvals()
            self._close(None)
            self._one_shot = "Interactive" not in bare
            self._after_banner = not self._one_shot
        elif not self._ending(bare, place):
            self._approvals.add(bare, place)
            if last_call and bare:
                last_call.whole = False  # a narrow pane folded the command
            if bare == ">" or bare.startswith("> "):
                self._prompt = len(self._said), place
            self._said.append(line)

    def _settle_approvals(self) -> None:
        approvals, self._approvals = self._approvals, Approvals()
        turn = self._turn
        if calls := approvals.settle(turn.rounds[-1] if turn and turn.rounds else None):
            if turn is None or (turn.closing.ending and not turn.rounds):
                turn = self._open(calls[0].place)
                turn.asked.transport = Transport.ONE_SHOT if self._one_shot else None
            turn.stray_calls += calls

    def _begin_round(self, number: int, place: Place) -> None:
        turn = self._turn
        error_came_first = (
            turn is not None and turn.opening.saw_start and not turn.rounds and not self._prompt
        )
        # With no new prompt, round 1 again is the loop starting over, as after a model switch.
        if turn is None or (number == 1 and not error_came_first and (self._prompt or turn.closing.ending)):
            turn = self._open(place)
        turn.asked.transport, self._seen_status = Transport.TERMINAL, True
        if not turn.rounds:
            # An empty prompt starts no turn, so this one's line was already waiting in the terminal.
            was_waiting = turn.opening.saw_start and turn.asked.prompt is None
            follows_a_turn = len(self._turns) > 1 and bool(self._turns[-2].rounds) and not self._after_banner
            turn.opening.sent_with_previous = was_waiting and follows_a_turn
            turn.opening.opens_conversation, self._after_banner = self._after_banner, False
        turn.rounds.append(Round(number))
        self.last_round[turn] = place.line or 0

    def _open(self, place: Place) -> Fragment:
        turn = Fragment(Origin.SCREEN, place, lists_calls=True)
        if self._prompt:
            at, turn.place = self._prompt
            turn.asked.prompt = "".join(takewhile(str.strip, self._said[at:])).strip()[2:] or None
            turn.opening.saw_start = True
            self._echoed_lines[turn] = [self._said[at].strip()[2:], *filter(str.strip, self._said[at + 1 :])]
        self._close(turn.place if self._prompt else None)
        self._turn = turn
        self._turns.append(turn)
        return turn

    def _round(self, place: Place) -> Round:
        turn = self._turn or self._open(place)
        turn.asked.transport, self._seen_status = Transport.TERMINAL, True
        if not turn.rounds:
            turn.rounds.append(Round(0))  # the paste begins inside a round
        return turn.rounds[-1]

    def _ending(self, line: str, place: Place) -> bool:
        """Record the ending, or the further error text, in a line. Returns False if it has neither."""
        turn = self._turn
        if not line:
            return False
        if turn and turn.closing.error and _MORE_OF_AN_ERROR.match(line):
            turn.closing.error = turn.closing.error._replace(
                text=f"{turn.closing.error.text}\n{line}"[:_LONGEST_ERROR]
            )
        elif line.removeprefix("^C") == "(cancelled)":
            self._end(place, Ending.CANCELLED).closing.stop = Failure(line, place, cause=Cause.CANCELLED)
        elif is_limit_notice(line):
            self._end(place, Ending.TRUNCATED).closing.stop = Failure(
                line, place, cause=Cause.ITERATION_LIMIT
            )
        elif self._seen_status and not line.startswith(_ERROR):
            # Among scrollback, an error's wording anywhere else is a quotation.
            return self._one_shot and self._lone_canned_reply(line, place)
        elif turn and turn.rounds and not (turn.closing.ending and self._prompt):
            turn.closing.ending = None
            self._end(place, Ending.FAILED).closing.error = Failure(line[len(_ERROR) : _LONGEST_ERROR], place)
            self._error_at = len(self._said)
        else:
            return (
                self._lone_error(line, place)
                or self._lone_canned_reply(line, place)
                or self._lone_marker(line, place)
            )
        return True

    def _lone_error(self, line: str, place: Place) -> bool:
        """An error with no status lines around it, perhaps among the user's own words."""
        if "WARN" in line[:60] and is_log_line(line):
            return False  # the turn may have gone on
        reported = line.startswith(_ERROR) and (self._one_shot or recognise(line))
        if not (reported or is_zeroclaw_error(line) or ("❌" in line and _CHANNEL_ERROR.search(line))):
            return False
        from_channel = _CHANNEL_ERROR.search(line)
        text = from_channel[from_channel.lastindex or 0] if from_channel else line.split(_ERROR, 1)[-1]
        turn = self._end(place, Ending.FAILED)
        turn.closing.error = Failure(text.strip(' `"')[:_LONGEST_ERROR], place)
        turn.asked.transport = turn.asked.transport or (Transport.CHANNEL if from_channel else None)
        return True

    def _lone_canned_reply(self, line: str, place: Place) -> bool:
        if self._turn and self._turn.rounds:
            return False
        before = "".join(self._said[-_FOLDED_LINES:])[-_LONGEST_ERROR:]
        bare = line.strip('`"')
        if canned := canned_failure(bare) or canned_failure(before + bare):
            self._end(place, ending_of(canned)).closing.stop = Failure(
                canned.sentence, place, cause=canned.cause
            )
            self._said = []
        return canned is not None

    def _lone_marker(self, line: str, place: Place) -> bool:
        if not (found := self._markers.search(line)):
            return False
        marker = found[-1][1]
        said = "\n".join(self._said).strip() if line == marker.text else ""
        ending, stop = ending_for(marker)
        turn = self._end(place, ending)
        turn.output.markers, turn.output.text = (marker,), said or None
        turn.closing.stop = Failure(marker.text, place, cause=stop) if stop else None
        return True

    def _end(self, place: Place, ending: Ending) -> Fragment:
        if not (self._turn and self._turn.rounds):
            self._settle_approvals()
        turn = self._turn
        if turn is None or turn.closing.ending or not (turn.rounds or turn.stray_calls):
            turn = self._open(place)
            turn.asked.transport = Transport.ONE_SHOT if self._one_shot else None
        elif turn.rounds and turn.rounds[-1].expected_calls is None:
            # A reply can hold many `Error:` lines, so its text is joined only once, when the turn closes.
            self._said_before_ending = self._said, len(self._said)
        turn.closing.ending, turn.closing.ending_place, self._prompt = ending, place, None
        return turn

    def _keep_text_before_ending(self, turn: Fragment) -> None:
        if self._said_before_ending:
            (lines, count), self._said_before_ending = self._said_before_ending, None
            turn.output.text = without_diagnostics("\n".join(lines[:count])).removesuffix("^C")

    def _close(self, over: Place | None) -> None:
        """Finish the current turn. `over` is where the terminal showed that it was over, if it did."""
        turn, said, prompt, error_at = self._turn, self._said, self._prompt, self._error_at
        self._turn, self._said, self._prompt, self._error_at = None, [], None, None
        if turn is None:
            return
        self._keep_text_before_ending(turn)
        if not turn.rounds:
            turn.opening.saw_start = False  # with no status line, it was no terminal's prompt
            return
        if prompt and "".join(said[prompt[0] :]).strip() in (">", "> /quit", "> /exit"):
            over = prompt[1]
        if prompt and over is prompt[1]:
            said = said[: prompt[0]]
        shown_error = turn.closing.error
        if turn.closing.error:
            said = _settle_error(turn, turn.closing.error, said, error_at, over=over is not None)
        last, text = turn.rounds[-1], "\n".join(said).strip()
        if last.expected_calls is not None:
            return
        if over or turn.closing.ending is None:
            turn.output.text = without_diagnostics(text).removesuffix("^C").strip()
        if turn.closing.ending is None and (canned := canned_failure(text)):
            turn.closing.ending, turn.closing.ending_place = ending_of(canned), over or turn.place
            turn.closing.stop = Failure(canned.sentence, turn.closing.ending_place, cause=canned.cause)
            turn.output.text, last.expected_calls = None, 0
        elif turn.closing.ending is None and over and text:
            own_error = shown_error is not None and is_zeroclaw_error(shown_error.text)
            if not (self._wrapped or own_error or may_be_a_failure(text) or self._markers.ending(text)[1]):
                turn.closing.ending, turn.closing.ending_place = Ending.ANSWERED, over
                last.succeeded, last.expected_calls = True, 0
        elif turn.closing.ending in (Ending.FAILED, Ending.CANCELLED) and not last.calls:
            last.succeeded = False


def _settle_error(
    turn: Fragment, error: Failure, said: list[str], at: int | None, *, over: bool
) -> list[str]:
    """Tell ZeroClaw's `Error:` line from one inside an answer. Returns what was said apart from the error."""
    after = said[at or 0 :]
    rest_of_it = list(takewhile(str.strip, after)) if at is not None else []
    # Blank lines follow ZeroClaw's own, unless the paste has lost them.
    only_folded = len(after) == len(rest_of_it) < _FOLDED_LINES and is_zeroclaw_error(
        error.text + "".join(after)
    )
    raced = at is None and is_zeroclaw_error(error.text)
    if over and after and after[-1].strip() and not (only_folded or raced):
        turn.closing.ending = turn.closing.error = None
        return said
    turn.closing.error = error._replace(
        text=(error.text + "".join(rest_of_it[:_FOLDED_LINES]))[:_LONGEST_ERROR]
    )
    return said[: at or 0] + after[len(rest_of_it) :]


def may_be_a_failure(reply: str) -> bool:
    errors = (
        reply[found.end() : found.end() + _LONGEST_ERROR_IN_A_REPLY] for found in _ERROR_LINE.finditer(reply)
    )
    return (
        not reply.strip(" \n│┃║|─")
        or _ALARM.search(reply) is not None
        or any(map(_is_own_error, errors))
        or any(map(is_limit_notice, _readings(reply.rpartition("\n\n")[2])))
    )


def _is_own_error(text: str) -> bool:
    return any(map(is_zeroclaw_error, _readings(text.partition("\n\n")[0])))


def _readings(paragraph: str) -> list[str]:
    """The paragraph on one line, both ways: wrapping may have split a word, or replaced a space."""
    lines = [line.strip(" │┃║|") for line in paragraph.split("\n")]
    return ["".join(lines), " ".join(lines)]
