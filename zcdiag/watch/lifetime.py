"""How the watcher speaks, and how it ends."""

import os
import select
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Self

from zcdiag.clock import HOUR
from zcdiag.signals import catching
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer


class _Stop(BaseException):
    pass


def write_line(text: str) -> None:
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


class Warnings:
    """Says on stderr what is wrong, and not the same thing more than once an hour."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._lock = renderer, threading.Lock()
        self._said: dict[Message, float] = {}

    def __call__(self, message: Message) -> None:
        with self._lock, suppress(OSError):
            now = time.monotonic()
            self._said = {said: when for said, when in self._said.items() if now - when < HOUR}
            if message not in self._said:
                self._said[message] = now
                print(f"zcdiag: {self._renderer.say(message)}", file=sys.stderr, flush=True)


class Lifetime:
    """A signal to stop, or a closed pipe, leaves this context quietly."""

    def __init__(self) -> None:
        self._stopping = self._busy = False
        self._scope = ExitStack()

    def __enter__(self) -> Self:
        self._scope.enter_context(catching(self._on_signal, "SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"))
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        self._scope.close()
        if kind is BrokenPipeError:
            # Python would try again to flush it as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return kind in (_Stop, BrokenPipeError)

    def _on_signal(self, *_: object) -> None:
        was_stopping, self._stopping = self._stopping, True
        if self._busy == was_stopping:  # a second signal ends a write that is stuck
            raise _Stop

    @contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """So that an event is not printed and then left unmarked."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
        if self._stopping:
            raise _Stop

    def pause(self, seconds: float) -> None:
        if self._stopping:
            raise _Stop
        if sys.platform == "linux":
            # With no events asked for, it wakes only if the reader has gone.
            output = select.poll()
            output.register(1, 0)
            if output.poll(seconds * 1000):
                raise _Stop
        else:
            time.sleep(seconds)
