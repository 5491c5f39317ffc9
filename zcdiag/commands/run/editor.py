"""Passes on an editor's requests, and notes its prompts, which are in no row of the trace."""

import json
import os
import threading
from contextlib import suppress
from typing import IO

from zcdiag.commands.run.process import CHUNK, write_all
from zcdiag.commands.run.recording import Recording


class Editor:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._lock = recording, threading.Lock()
        self._pipe: IO[bytes] | None = None
        self._opening = b""  # sent again if ZeroClaw has to be started anew
        self._closed = False

    def connect(self, pipe: IO[bytes]) -> None:
        with self._lock:
            is_first, self._pipe = self._pipe is None, pipe
            self._send(self._opening)
        if is_first:
            threading.Thread(target=self._pass_on, daemon=True).start()

    def _pass_on(self) -> None:
        pending = bytearray()
        while not self._closed:
            data = b""
            with suppress(OSError):
                data = os.read(0, CHUNK)
            pending += data
            if b"\n" in data:
                *lines, pending = pending.split(b"\n")
                for line in lines:
                    self._note_prompt(line)
            with self._lock:
                self._opening += data if len(self._opening) < CHUNK else b""
                self._closed = not data
                self._send(data)

    def _send(self, data: bytes) -> None:
        assert self._pipe is not None
        with suppress(OSError):  # ZeroClaw has ended
            write_all(self._pipe.fileno(), data)
        if self._closed:
            self._pipe.close()

    def _note_prompt(self, line: bytearray) -> None:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if b"prompt" in line and (request := json.loads(line))["method"] == "session/prompt":
                prompt, session = request["params"]["prompt"], request["params"]["sessionId"]
                if not isinstance(prompt, str):
                    prompt = "\n\n".join(block["text"] for block in prompt if "text" in block)
                self._recording.begin_turn(prompt, session=session)
