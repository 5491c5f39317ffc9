"""Runs ZeroClaw without a pseudo-terminal. Its stdout is its own, and stderr is passed on as it comes."""

import json
import os
import subprocess
import threading
import time
from contextlib import suppress
from typing import IO, NamedTuple

from zcdiag.commands.run.invocation import Launch
from zcdiag.commands.run.process import handling, start, stop, write_all
from zcdiag.commands.run.recording import Recording

_CHUNK = 1 << 16
_LAST_WORDS = 16_000
_LONGEST_ERROR = 4000
# A program that a tool left running may hold stderr open for ever.
_LAST_OUTPUT = 0.5
# By then ZeroClaw has read its config, even if it has logged nothing.
_START_UP = 0.5


class Ended(NamedTuple):
    status: int
    last_words: str
    signalled: bool = False  # someone told zcdiag to stop


def run_piped(launch: Launch, recording: Recording | None, *, acp: bool = False) -> Ended:
    # A conversation keeps its stderr, since a pipe would change its styles and its order with stdout.
    reads_errors = acp or (recording is not None and recording.turns > 0)
    child = start(
        launch, stdin=subprocess.PIPE if acp else None, stderr=subprocess.PIPE if reads_errors else None
    )
    caught, words, over = list[int](), bytearray(), threading.Event()

    def pass_on(number: int) -> None:
        caught.append(number)
        with suppress(ValueError):  # on Windows, Ctrl-C has reached it already
            stop(child, number)

    errors = threading.Thread(target=_pass_errors, args=(child.stderr, words), daemon=True)
    requests = threading.Thread(target=_pass_requests, args=(child.stdin, recording, over), daemon=True)
    with handling(pass_on):
        errors.start()
        if acp:
            requests.start()
        if recording:
            recording.prepare()
        status = child.wait()
    over.set()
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
        while data := os.read(errors.fileno(), _CHUNK):
            last_words += data
            del last_words[:-_LAST_WORDS]
            write_all(2, data)


def _pass_requests(requests: IO[bytes], recording: Recording, over: threading.Event) -> None:
    """An editor's prompt is in no row, and older releases do not store that of a failed turn."""
    # Should ZeroClaw refuse to start, the first request must still be there for the next try.
    while recording.logged_nothing and not over.wait(0.01) and _is_starting(recording):
        pass
    pending = bytearray()
    with suppress(OSError), requests:
        while not over.is_set() and (data := os.read(0, _CHUNK)):
            pending += data
            if b"\n" in data:
                *lines, pending = pending.split(b"\n")
                for line in lines:
                    _note_prompt(line, recording)
            write_all(requests.fileno(), data)


def _is_starting(recording: Recording) -> bool:
    return time.time() - recording.journal.started < _START_UP


def _note_prompt(line: bytearray, recording: Recording) -> None:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if b"prompt" in line and (request := json.loads(line))["method"] == "session/prompt":
            prompt, session = request["params"]["prompt"], request["params"]["sessionId"]
            if not isinstance(prompt, str):
                prompt = "\n\n".join(block["text"] for block in prompt if "text" in block)
            recording.begin_turn(prompt, session=session)
