"""The watcher's standard streams, its warnings, and how its process ends."""

import queue
import select
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Self, TextIO

from zcdiag.clock import HOUR
from zcdiag.signals import catching
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer

_MOST_WAITING_WARNINGS = 100


class _Stop(BaseException):
    pass


def write_line(stream: TextIO, text: str) -> None:
    """Write past the stream's buffer. A thread that is stuck in the buffer would keep Python from exiting."""
    data = f"{text}\n".encode(stream.encoding, "backslashreplace")
    with open(stream.fileno(), "wb", buffering=0, closefd=False) as file:
        while data:
            if (written := file.write(data)) is None:  # another program made the stream non-blocking
                time.sleep(0.05)
            data = data[written or 0 :]


def describe_error(error: Exception) -> Message:
    if isinstance(error, ZcdiagError):
        return error.message
    if isinstance(error, OSError):
        return Message("error-file", path=str(error.filename or "-"), reason=error.strerror or "")
    # The exception's text could quote a secret, so only its type is shown.
    return Message("watch-internal-error", type=type(error).__name__)


class Warnings:
    """Says on stderr what is wrong, each thing at most once an hour. A stalled reader holds up no caller."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._lock = renderer, threading.Lock()
        self._said: dict[Message, float] = {}
        self._lines = queue.Queue[str | None](_MOST_WAITING_WARNINGS)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def __call__(self, message: Message) -> None:
        with self._lock, suppress(queue.Full):
            now = time.monotonic()
            self._said = {said: when for said, when in self._said.items() if now - when < HOUR}
            if message not in self._said:
                self._said[message] = now
                self._lines.put_nowait(f"zcdiag: {self._renderer.say(message)}")

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
            self._thread.join(1)

    def _work(self) -> None:
        while (line := self._lines.get()) is not None:
            with suppress(OSError):
                write_line(sys.stderr, line)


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
        return kind is _Stop

    def _on_signal(self, *_: object) -> None:
        was_stopping, self._stopping = self._stopping, True
        if self._busy == was_stopping:  # a second signal ends even a step that must not be interrupted
            raise _Stop

    def print(self, text: str) -> None:
        """Write a line to stdout, from any thread. If its reader has gone, the watcher stops."""
        try:
            write_line(sys.stdout, text)
        except BrokenPipeError:
            self._stopping = True
            raise

    @contextmanager
    def uninterrupted(self) -> Iterator[None]:
        """Put off a signal to stop, so that an event is never half reported."""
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
