"""Tells from the keys, the screen and the trace where each of the terminal's turns begins and ends."""

import time

from zcdiag.evidence.model import DELIVERED, Ending
from zcdiag.run.keyboard import Keyboard, Mode, Typed
from zcdiag.run.recording import Recording
from zcdiag.run.screen import FIRST_ROUND, Screen

# Rows are stamped to the millisecond, so adding this many seconds is sure to give a later stamp.
_NEXT_STAMP = 0.0015
_RESETS = ("/new", "/clear")
_COMMANDS = ("", "/quit", "/exit", "/help", *_RESETS)


class Dialogue:
    """Follows one terminal session. Text that a method returns is to be printed before the next prompt."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self.keyboard = recording, Keyboard()
        # The output since ZeroClaw last read a line, or since it started. None while it waits for a line.
        self._screen: Screen | None = Screen()
        self._turn_start: float | None = None  # None unless the line was a request
        self._earliest = recording.journal.started  # the next turn cannot have begun before this
        self._confirms_reset = False
        self._echo = ""

    @property
    def may_be_over(self) -> bool:
        return self._turn_start is not None and self._screen is not None and self._screen.at_prompt

    @property
    def is_mid_turn(self) -> bool:
        """Whether a turn is under way, so that a line read now answers a question or goes to a tool."""
        return self._screen is not None and self._screen.has_status and self._screen.prompt_at is None

    @property
    def awaits_line(self) -> bool:
        return self._screen is None

    def follow_first_line(self) -> None:
        """Follow the turn of a line that zcdiag enters itself. The recording has begun that turn already."""
        self._screen, self._turn_start = Screen(), self._recording.journal.started

    def press(self, keys: bytes, mode: Mode) -> None:
        lines = self.keyboard.lines
        asks = not mode.echoes or (self._screen is not None and self._screen.asks_approval)
        is_answer = asks and self.is_mid_turn and not lines
        self._echo += self.keyboard.press(keys, mode).decode(errors="replace")
        if is_answer and lines and self._screen:
            lines.popleft()
            self._screen.add("\n")  # the question is no longer open
        self._read_on()

    def before(self, text: str) -> str:
        """Look at output before it is shown. A first round means that ZeroClaw has read the next request."""
        if FIRST_ROUND not in text:
            return ""
        lines, report = self.keyboard.lines, ""
        has_request = any(line.text.strip() not in _COMMANDS for line in lines)
        if self._turn_start and self._screen and self._screen.prompt_at and has_request:
            report = self._finish(prompt_returned=True)
        while lines and self._turn_start is None:
            self._take(lines.popleft())
        if self._turn_start is None:
            # The line was not seen to be entered at a prompt, so it may have come with the one before.
            self._begin(None, self._earliest, pasted=self._recording.turns > 0)
        return report

    def see(self, text: str) -> None:
        text = self._without_echo(text)
        if self._screen is not None:
            self._screen.add(text)
            if self._turn_start is None and self._screen.prompt_at:
                self._screen = None
                self._recording.prepare()
                self._read_on()

    def settle(self, *, patient: bool) -> str | None:
        """End the turn if the `> ` on the screen is ZeroClaw's prompt. None while that is in doubt."""
        screen, start = self._screen, self._turn_start
        if screen is None or start is None:
            return None
        logged = self._recording.logged(start)
        if not patient:
            self._recording.journal.check_room()  # on a full disk, the row that ends the turn never comes
        if logged and not logged.writer.warnings_only and not self._recording.journal.failure:
            # The turn goes on until a row of the trace ends it, whatever the model prints.
            over = logged.closing.ending is not None
        elif logged and logged.closing.ending:
            over = True
        elif self._recording.journal.failure or not screen.has_status:
            over = not patient  # the turn's rows may still be written
        else:
            # At WARN an answer leaves no row, though a failure would.
            answered = screen.has_usage_bar and not screen.shows_error
            over = answered and not (patient and self._recording.log_level.logs_info)
        if not (over or (screen.shows_cancel and self.keyboard.interrupted)):
            return None
        report = self._finish(prompt_returned=True)
        self._read_on()
        return report

    def end(self, status: int) -> str:
        """Note that ZeroClaw has exited, and end the turn that was under way."""
        screen = self._screen
        if self._turn_start is None or screen is None:
            self._recording.ended(status)
            return ""
        return self._finish(prompt_returned=status == 0 and screen.prompt_at is not None, exit_status=status)

    def _finish(self, *, prompt_returned: bool, exit_status: int | None = None) -> str:
        screen, start = self._screen, self._turn_start
        assert screen is not None and start is not None
        logged = self._recording.logged(start)
        ending = logged.closing.ending if logged else None
        cancelled = ending not in (*DELIVERED, Ending.FAILED) and screen.shows_cancel
        failed = ending is Ending.FAILED or (ending is None and (screen.shows_error or bool(exit_status)))
        # While ZeroClaw is killed, an `Error:` on the screen is the model's.
        account = screen.account(failed=failed and (exit_status or 0) >= 0, cancelled=cancelled)
        account["asking"] = screen.asks_approval and not self.keyboard.lines
        over_at = screen.prompt_at if prompt_returned and not screen.at_prompt else None
        self._recording.journal.note("over", over_at, prompt_returned=prompt_returned, **account)
        if exit_status is not None:
            self._recording.ended(exit_status)
        # ZeroClaw may have gone on to a line that was typed ahead, so the turn's last row gives its end.
        last_row = logged.span.end if logged and ending else None
        self._earliest = last_row + _NEXT_STAMP if last_row else screen.prompt_at or time.time()
        self._screen = self._turn_start = None
        stopped = cancelled or not (failed or prompt_returned)
        seemed = Ending.CANCELLED if stopped else Ending.FAILED if failed else Ending.ANSWERED
        return self._recording.judge(start, seemed).text

    def _read_on(self) -> None:
        while self.keyboard.lines and (self._screen is None or self._confirms_reset):
            self._take(self.keyboard.lines.popleft())

    def _take(self, line: Typed) -> None:
        text = line.text.strip()
        if self._confirms_reset:
            self._confirms_reset = False
            if text.lower() in ("y", "yes"):
                self._recording.journal.note("reset")
        elif text in _COMMANDS:
            self._screen, self._confirms_reset = Screen(), text in _RESETS
        else:
            # A paste's last line may wait for Enter, so what counts is when the line began.
            pasted = line.follows_at_once and line.begun < self._earliest
            self._begin(None if line.hidden else text, max(line.time, self._earliest), pasted=pasted)

    def _begin(self, prompt: str | None, at: float, *, pasted: bool) -> None:
        self._screen, self._turn_start, self.keyboard.interrupted = Screen(), at, False
        self._recording.begin_turn(prompt, at, pasted=pasted)

    def _without_echo(self, text: str) -> str:
        """What the user types during a turn is not the model's output."""
        echo, self._echo = self._echo, ""
        if echo.startswith(text):
            self._echo = echo[len(text) :]
            return ""
        return text.replace(echo, "", 1)
