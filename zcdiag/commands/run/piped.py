"""Runs ZeroClaw without a pseudo-terminal. Its stdout is its own, and stderr is passed on as it comes."""

import os
import subprocess
import threading
from contextlib import suppress
from typing import IO, NamedTuple

from zcdiag.commands.run.editor import Editor
from zcdiag.commands.run.invocation import Launch
from zcdiag.commands.run.process import CHUNK, LAST_WORDS, PASSED_ON, start, stop, write_all
from zcdiag.commands.run.recording import Recording
from zcdiag.commands.signals import catching

_LONGEST_ERROR = 4000
# A program that a tool left running may hold stderr open for ever.
_LAST_OUTPUT = 0.5


class Ended(NamedTuple):
    status: int
    last_words: str
    signalled: bool = False  # someone told zcdiag to stop


def run_piped(launch: Launch, recording: Recording | None, editor: Editor | None = None) -> Ended:
    # A conversation keeps its stderr, since a pipe would change its styles and its order with stdout.
    reads_errors = editor or (recording is not None and recording.turns > 0)
    child = start(
        launch, stdin=subprocess.PIPE if editor else None, stderr=subprocess.PIPE if reads_errors else None
    )
    caught, words = list[int](), bytearray()

    def pass_on(number: int) -> None:
        caught.append(number)
        with suppress(ValueError):  # on Windows, Ctrl-C has reached it already
            stop(child, number)

    errors = threading.Thread(target=_pass_errors, args=(child.stderr, words), daemon=True)
    with catching(pass_on, *PASSED_ON):
        errors.start()
        if editor and child.stdin:
            editor.connect(child.stdin)
        if recording:
            recording.prepare()
        status = child.wait()
    errors.join(_LAST_OUTPUT)
    ended = Ended(status, words.decode(errors="replace"), bool(caught))
    if recording:
        recording.ended(status, _error_in(ended.last_words) if status > 0 else None)
    return ended


def _error_in(words: str) -> str | None:
    _, found, error = f"\n{words}".rpartition("\nError: ")
    return error.partition("\nStack backtrace:")[0].strip()[:_LONGEST_ERROR] if found else None


def _pass_errors(errors: IO[bytes] | None, last_words: bytearray) -> None:
    if errors is None:
        return
    with errors, suppress(OSError):
        while data := os.read(errors.fileno(), CHUNK):
            last_words += data
            del last_words[:-LAST_WORDS]
            write_all(2, data)
