"""Relays bytes between the user's terminal and ZeroClaw's pseudo-terminal, unchanged."""

import codecs
import fcntl
import os
import re
import select
import signal
import struct
import sys
import termios
import time
import tty
from collections.abc import Callable
from contextlib import ExitStack, suppress

from zcdiag.run.child_process import CHUNK, ENDING_SIGNALS, OUTPUT_KEPT, PASSED_ON, start, stop, write_all
from zcdiag.run.dialogue import Dialogue
from zcdiag.run.keyboard import Mode
from zcdiag.run.log_level import LogLineFilter
from zcdiag.run.piped import Ended
from zcdiag.run.recording import Recording
from zcdiag.signals import catching

assert sys.platform != "win32"

_PROMPT, _DIM = b"> ", b"\x1b[2m"
_AFTER_A_PROMPT = re.compile(rb"(?<=^> )", re.MULTILINE)
# A `> ` that may be the prompt is held back while the trace is polled for the turn's end. In seconds:
_POLL_EVERY, _LONGEST_HOLD = 0.02, 0.3
# Once the `> ` has been shown, the trace is polled more slowly for up to this long.
_LONGEST_DOUBT = 5
# Every POSIX terminal takes a line of this many bytes.
_LONGEST_PIECE = 250


def open_pseudo_terminal() -> tuple[int, int] | None:
    try:
        return os.openpty()
    except OSError:
        return None


class Terminal:
    def __init__(self, recording: Recording, master: int, slave: int, first_line: str | None = None) -> None:
        """`first_line` is entered at ZeroClaw's first prompt, unseen, before any of the user's keys."""
        self.unsent_first_line, self._echo_is_off = first_line, False
        self._recording, self._master, self._slave = recording, master, slave
        self._conversation: Dialogue | None = Dialogue(recording)
        self._own_mode = termios.tcgetattr(0)
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._unsent = self._held = self._style = self._last_output = b""
        self._doubted_since: float | None = None
        self._signals: list[int] = []
        self._hung_up, self._at_line_start = False, True
        self._is_raw = self._told_to_end = False
        self._log_filter = LogLineFilter(recording.log_level.hidden)
        termios.tcsetattr(slave, termios.TCSANOW, self._own_mode)
        self._copy_size()
        os.set_blocking(master, False)

    def run(self, meanwhile: Callable[[], None] = lambda: None) -> Ended:
        """`meanwhile` runs while ZeroClaw starts up, and may print ahead of its output."""
        with ExitStack() as scope:
            woken, wake = os.pipe()
            for descriptor in (self._master, self._slave, woken, wake):
                scope.callback(os.close, descriptor)
            os.set_blocking(wake, False)
            scope.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(wake))
            scope.enter_context(
                catching(self._catch, *PASSED_ON, "SIGCHLD", "SIGWINCH", "SIGTSTP", "SIGCONT")
            )
            self._child = start(self._recording.launch, preexec_fn=lambda: os.login_tty(self._slave))
            scope.callback(self._child.kill)
            meanwhile()
            scope.callback(self._restore_mode)
            self._take_terminal()
            while self._child.poll() is None:
                self._relay(woken)
            while self._read_output():
                pass
            self._write(self._style)
            status = self._child.returncode
            self._release(self._follow(lambda conversation: conversation.end(status)), prompt=False)
        return Ended(status, self._last_output.decode(errors="replace"))

    def _relay(self, woken: int) -> None:
        # Keys wait while the prompt is held, so that they follow the verdict.
        takes_keys = self._is_raw and not (self._held or self._unsent or self._hung_up or self._echo_is_off)
        timeout = None if self._doubted_since is None else _POLL_EVERY if self._held else _LONGEST_HOLD
        sources = [self._master, woken, *[0] * takes_keys]
        ready, room, _ = select.select(sources, [self._master] * bool(self._unsent), [], timeout)
        if woken in ready:
            os.read(woken, CHUNK)
        while self._signals:
            self._on_signal(self._signals.pop(0))
        if self._master in ready:
            self._read_output()
            self._enter_first_line()
        elif self._doubted_since is not None and 0 not in ready:
            self._settle(time.monotonic() - self._doubted_since)
        if 0 in ready and not (self._held or self._echo_is_off):
            self._read_keys()
        elif room:
            self._send_keys()

    def _read_output(self) -> bool:
        try:
            read = os.read(self._master, CHUNK)
        except OSError:
            return False
        if self._echo_is_off and not self._unsent:
            self._set_echo(on=True)  # ZeroClaw has read the first line, since it prints nothing until then
        data = self._log_filter.apply(read)
        self._last_output = (self._last_output + data)[-OUTPUT_KEPT:]
        # ZeroClaw writes a status line's style separately. Keep it until its text comes, to match both.
        whole = self._style + data
        self._style = _DIM if whole.endswith(_DIM) else b""
        for piece in filter(None, _AFTER_A_PROMPT.split(whole.removesuffix(self._style))):
            self._show(piece)
        self._follow(self._forget_lines_read)
        return bool(read)

    def _enter_first_line(self) -> None:
        if self.unsent_first_line is None or not (self._conversation and self._conversation.awaits_line):
            return
        line, self.unsent_first_line = self.unsent_first_line.encode(errors="replace"), None
        # A terminal drops the end of a long line. Ctrl-D passes a piece on without ending the line.
        pieces = (line[at : at + _LONGEST_PIECE] for at in range(0, len(line), _LONGEST_PIECE))
        self._unsent = termios.tcgetattr(self._slave)[6][termios.VEOF].join(pieces) + b"\n"
        self._set_echo(on=False)
        self._conversation.follow_first_line()
        self._write("…\r\n".encode(sys.stderr.encoding, "replace"))

    def _set_echo(self, *, on: bool) -> None:
        mode = termios.tcgetattr(self._slave)
        mode[3] = mode[3] | (self._own_mode[3] & termios.ECHO) if on else mode[3] & ~termios.ECHO
        termios.tcsetattr(self._slave, termios.TCSANOW, mode)
        self._echo_is_off = not on

    def _show(self, piece: bytes) -> None:
        text = self._decode(piece)
        self._release(self._follow(lambda conversation: conversation.before(text)), prompt=False)
        self._recording.journal.shown(text)
        self._follow(lambda conversation: conversation.see(text))
        doubted = self._conversation is not None and self._conversation.may_be_over
        self._doubted_since = time.monotonic() if doubted else None
        self._held = _PROMPT if doubted and piece.endswith(_PROMPT) else b""
        self._write(piece.removesuffix(self._held))

    def _settle(self, waited: float) -> None:
        report = self._follow(lambda conversation: conversation.settle(patient=waited < _LONGEST_HOLD))
        if report is not None or waited > _LONGEST_DOUBT:
            self._doubted_since = None
        if report is not None or waited >= _LONGEST_HOLD:
            self._release(report, prompt=True)

    def _release(self, report: str | None, *, prompt: bool) -> None:
        """Print the report, then the prompt that was held. With `prompt`, one shown too early is repeated."""
        held, self._held = self._held, b""
        if report:
            lines = report if self._at_line_start else f"\n{report}"
            self._write(lines.replace("\n", "\r\n").encode(sys.stderr.encoding, "backslashreplace"))
        self._write(held or (_PROMPT if report and prompt else b""))

    def _follow(self, step: Callable[[Dialogue], str | None]) -> str | None:
        """Run a step of following the conversation. A bug there stops the recording, and not ZeroClaw."""
        try:
            return step(self._conversation) if self._conversation else None
        except Exception as error:
            self._conversation = self._doubted_since = None
            self._release(self._recording.give_up(error), prompt=False)
            return None

    def _forget_lines_read(self, conversation: Dialogue) -> None:
        if conversation.keyboard.lines and conversation.is_mid_turn and not self._unsent:
            self._deliver_keys()
            (unread,) = struct.unpack("i", fcntl.ioctl(self._slave, termios.FIONREAD, bytes(4)))
            # With no output waiting, ZeroClaw had not reached its prompt when they were counted.
            if not select.select([self._master], [], [], 0)[0]:
                conversation.keyboard.keep_unread(unread)

    def _read_keys(self) -> None:
        keys = b""
        with suppress(OSError):
            keys = os.read(0, CHUNK)
        if not keys:
            self._hang_up()
            return
        mode = self._mode()
        if self.unsent_first_line is not None:
            # ZeroClaw is still starting, and would take keys typed now for the first line.
            keys = bytes(key for key in keys if key in (mode.interrupt, mode.suspend))
        self._follow(lambda conversation: conversation.press(keys, mode))
        self._unsent = keys
        self._send_keys()
        # The kernel drops Ctrl-Z for a process with no shell above it in its session.
        if mode.suspend is not None and mode.suspend in keys:
            self._suspend()

    def _send_keys(self) -> None:
        with suppress(BlockingIOError):
            self._unsent = self._unsent[os.write(self._master, self._unsent) :]

    def _deliver_keys(self) -> None:
        """Linux processes and echoes keys a moment after they are sent, or at once if the tty is polled."""
        select.select([self._slave], [], [], 0)

    def _mode(self) -> Mode:
        *_, flags, _, _, keys = termios.tcgetattr(self._slave)

        def key(index: int, needs: int) -> int | None:
            return ord(keys[index]) if flags & needs and keys[index] not in (b"\0", b"\xff") else None

        return Mode(
            bool(flags & termios.ICANON),
            bool(flags & termios.ECHO),
            key(termios.VERASE, termios.ICANON),
            key(termios.VWERASE, termios.IEXTEN),
            key(termios.VKILL, termios.ICANON),
            key(termios.VLNEXT, termios.IEXTEN),
            key(termios.VINTR, termios.ISIG),
            key(termios.VSUSP, termios.ISIG),
        )

    def _catch(self, number: int) -> None:
        self._signals.append(number)
        self._told_to_end |= signal.Signals(number).name in ENDING_SIGNALS

    def _on_signal(self, number: int) -> None:
        if number == signal.SIGWINCH:
            self._copy_size()
        elif number == signal.SIGTSTP:
            self._suspend()
        elif number == signal.SIGCONT:
            self._resume()
        elif number == signal.SIGHUP:
            self._hang_up()
        elif number != signal.SIGCHLD:
            if number == signal.SIGINT and self._conversation:
                self._conversation.keyboard.interrupted = True
            stop(self._child, number)

    def _suspend(self) -> None:
        self._signal_all(signal.SIGSTOP)
        self._deliver_keys()
        self._read_output()
        self._restore_mode()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self._resume()

    def _resume(self) -> None:
        self._take_terminal()
        self._copy_size()
        self._signal_all(signal.SIGCONT)

    def _take_terminal(self) -> None:
        """Switch to raw mode. That stops a background job until `fg`, so skip it once told to end."""
        if not self._told_to_end:
            with suppress(termios.error):
                tty.setraw(0, termios.TCSANOW)
                self._is_raw = True

    def _hang_up(self) -> None:
        if not self._hung_up:
            self._hung_up = True
            self._signal_all(signal.SIGHUP)
            stop(self._child, signal.SIGHUP)

    def _signal_all(self, number: int) -> None:
        with suppress(OSError):
            os.killpg(self._child.pid, number)

    def _restore_mode(self) -> None:
        if self._is_raw:
            self._is_raw = False
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, self._own_mode)

    def _copy_size(self) -> None:
        with suppress(OSError):
            fcntl.ioctl(self._master, termios.TIOCSWINSZ, fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)))

    def _write(self, data: bytes) -> None:
        self._at_line_start = data.endswith(b"\n") if data else self._at_line_start
        try:
            write_all(1, data)
        except OSError:
            self._hang_up()
