"""Shows on a terminal how much has been read, once reading has taken a second."""

import sys
import time

from zcdiag.text.renderer import Renderer

_SECONDS_BEFORE_SHOWING = 1.0
_SECONDS_BETWEEN_REDRAWS = 0.2


class Meter:
    def __init__(self, renderer: Renderer, *, enabled: bool) -> None:
        self._renderer = renderer
        self._due = (
            time.monotonic() + _SECONDS_BEFORE_SHOWING if enabled and sys.stderr.isatty() else float("inf")
        )
        self._bytes = 0
        self._width_shown = 0

    def advance(self, length: int) -> None:
        self._bytes += length
        if (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_BETWEEN_REDRAWS
            text = self._renderer.say("progress-read", megabytes=self._bytes >> 20)
            self._width_shown = 2 * len(text)  # a character can be two cells wide
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width_shown:
            print(f"\r{' ' * self._width_shown}\r", end="", file=sys.stderr, flush=True)
            self._width_shown = 0
