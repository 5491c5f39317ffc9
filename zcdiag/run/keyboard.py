"""Follows the terminal's line editing, to know each line as ZeroClaw will read it."""

import re
import time
from collections import deque
from typing import NamedTuple

from zcdiag.zeroclaw.timing import FASTER_THAN_TYPING

# Linux drops what is typed into one line beyond this.
_LONGEST_LINE = 4095
_LAST_WORD_BACKWARDS = re.compile(rb"[^\w\x80-\xff]*[\w\x80-\xff]*")
# Ctrl-D, Ctrl-Q, Ctrl-R and Ctrl-S.
_NOT_TEXT = b"\x04\x11\x12\x13"


class Mode(NamedTuple):
    """The terminal's settings. A key that is switched off is None."""

    edits_lines: bool
    echoes: bool
    erase: int | None
    erase_word: int | None
    erase_line: int | None
    literal: int | None
    interrupt: int | None
    suspend: int | None


class Typed(NamedTuple):
    text: str
    size: int
    time: float
    hidden: bool  # some of it was typed without echo
    begun: float  # when its first character came
    follows_at_once: bool  # it began straight after the line before, as in a paste


class Keyboard:
    def __init__(self) -> None:
        self.lines: deque[Typed] = deque()  # entered, and not known to have been read
        self.interrupted = False
        self._line = bytearray()
        self._hidden = self._literal = False
        self._line_begun = self._last_entered = 0.0

    def press(self, keys: bytes, mode: Mode) -> bytes:
        """Take keys as the terminal would. Returns the echo to expect, apart from erasures."""
        echo = bytearray()
        for key in keys:
            literal, self._literal = self._literal, False
            if not literal and key in (mode.interrupt, mode.suspend):
                self.interrupted |= key == mode.interrupt
                self.lines.clear()
                self._line.clear()
                echo += _shown(key)
            elif mode.edits_lines:
                self._hidden |= not mode.echoes
                echo += self._add(key) if literal else self._edit(key, mode)
        return bytes(echo) if mode.echoes else b""

    def keep_unread(self, size: int) -> None:
        """Forget the lines that have been read, given that `size` bytes still wait in the terminal."""
        waiting = sum(line.size for line in self.lines)
        while waiting > size:
            waiting -= self.lines.popleft().size

    def _edit(self, key: int, mode: Mode) -> bytes:
        line = self._line
        if key in b"\r\n":
            now = time.time()
            begun = self._line_begun if line else now
            at_once = begun - self._last_entered < FASTER_THAN_TYPING
            text = line.decode(errors="replace")
            self.lines.append(Typed(text, len(line) + 1, now, self._hidden, begun, at_once))
            self._line, self._hidden, self._last_entered = bytearray(), False, now
            return b"\r\n"
        if key == mode.erase:
            while line and line.pop() & 0xC0 == 0x80:
                pass  # the rest of a UTF-8 character
        elif key == mode.erase_word and (word := _LAST_WORD_BACKWARDS.match(line[::-1])):
            del line[len(line) - word.end() :]
        elif key == mode.erase_line:
            line.clear()
        elif key == mode.literal:
            self._literal = True
        elif key not in _NOT_TEXT:
            return self._add(key)
        return b""

    def _add(self, key: int) -> bytes:
        if not self._line:
            self._line_begun = time.time()
        if len(self._line) < _LONGEST_LINE:
            self._line.append(key)
        return _shown(key)


def _shown(key: int) -> bytes:
    return bytes([ord("^"), key ^ 0x40] if key < 0x20 and key != ord("\t") else [key])
