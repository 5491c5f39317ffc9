"""Runs ZeroClaw without a pseudo-terminal, and passes its output on as it comes."""

import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NamedTuple

from zcdiag.run.child_process import CHUNK, OUTPUT_KEPT, PASSED_ON, start, stop, write_all
from zcdiag.run.editor import Editor
from zcdiag.run.invocation import Launch
from zcdiag.run.log_level import LogLineFilter
from zcdiag.run.recording import Recording
from zcdiag.signals import catching

_LONGEST_ERROR = 4000
# A program that a tool left running may hold a pipe open for ever, so its end is awaited only this long.
_WAIT_FOR_OUTPUT = 0.5


class Ended(NamedTuple):
    status: int
    last_output: str
    signalled: bool = False  # someone told zcdiag to stop


class _Relay(threading.Thread):
    """Copies one of ZeroClaw's pipes to our own stdout or stderr, through `look_at`."""

    def __init__(self, pipe: IO[bytes], descriptor: int, look_at: Callable[[bytes], bytes]) -> None:
        super().__init__(daemon=True)
        self._pipe, self._descriptor, self._look_at = pipe, descriptor, look_at
        self._has_data = False

    def run(self) -> None:
        with self._pipe, suppress(OSError):
            while data := os.read(self._pipe.fileno(), CHUNK):
                self._has_data = True
                write_all(self._descriptor, self._look_at(data))
                self._has_data = False

    def finish(self) -> None:
        """Wait until everything that ZeroClaw wrote has been passed on, even to a slow reader."""
        self.join(_WAIT_FOR_OUTPUT)
        while self.is_alive() and self._has_data:
            self.join(_WAIT_FOR_OUTPUT)


def run_piped(
    launch: Launch,
    recording: Recording | None,
    editor: Editor | None = None,
    *,
    stdin: IO[bytes] | None = None,
    stdout: IO[bytes] | None = None,
) -> Ended:
    hidden_levels = recording.log_level.hidden if recording else ()
    # A conversation keeps its stderr if it can, since a pipe changes its styles and its order with stdout.
    reads_errors = editor or hidden_levels or (recording is not None and recording.turns > 0)
    to_editor = subprocess.PIPE if editor else None
    errors = subprocess.PIPE if reads_errors else None
    child = start(launch, stdin=stdin or to_editor, stdout=stdout or to_editor, stderr=errors)
    caught, last_errors, log_filter = list[int](), bytearray(), LogLineFilter(hidden_levels)

    def pass_on(number: int) -> None:
        caught.append(number)
        with suppress(ValueError):  # on Windows, Ctrl-C has reached it already
            stop(child, number)

    def read_errors(data: bytes) -> bytes:
        last_errors.extend(shown := log_filter.apply(data))
        del last_errors[:-OUTPUT_KEPT]
        return shown

    relays = [_Relay(child.stderr, 2, read_errors)] if child.stderr else []
    relays += [_Relay(child.stdout, 1, editor.read_output)] if editor and child.stdout else []
    with catching(pass_on, *PASSED_ON):
        for relay in relays:
            relay.start()
        if editor and child.stdin:
            editor.connect(child.stdin)
        if recording:
            recording.prepare()
        status = child.wait()
    for relay in relays:
        relay.finish()
    ended = Ended(status, last_errors.decode(errors="replace"), bool(caught))
    if recording:
        recording.ended(status, error_in(ended.last_output) if status > 0 else None)
    return ended


def error_in(output: str) -> str | None:
    """The last error that ZeroClaw printed."""
    _, found, error = f"\n{output}".rpartition("\nError: ")
    return error.partition("\nStack backtrace:")[0].strip()[:_LONGEST_ERROR] if found else None
