"""Passes on what an editor and `zeroclaw acp` say to each other, and notes what is in no row of the trace."""

import json
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from zcdiag.evidence.model import Ending
from zcdiag.run.child_process import CHUNK, write_all
from zcdiag.run.recording import Recording

_STOP_REASONS = {"end_turn": Ending.ANSWERED, "cancelled": Ending.CANCELLED}
# ZeroClaw shows a cancel to the editor as a tool call with such an id.
_CANCEL_NOTICE = "turn-cancelled"


class _FrameReader:
    """Hands each whole line of JSON in a stream to a handler. Lines of another shape are skipped."""

    def __init__(self, handle: Callable[[Any], None]) -> None:
        self._handle, self._unfinished = handle, bytearray()

    def feed(self, data: bytes) -> None:
        self._unfinished += data
        if b"\n" in data:
            *lines, self._unfinished = self._unfinished.split(b"\n")
            for line in lines:
                with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                    self._handle(json.loads(line))


class Editor:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._lock = recording, threading.Lock()
        self._pipe: IO[bytes] | None = None
        self._first_requests = b""  # sent again if ZeroClaw has to be started anew
        self._closed = False
        self._requests, self._replies = _FrameReader(self._note_request), _FrameReader(self._note_reply)
        # The session and the turn's number, by the id of each prompt that has no response yet.
        self._under_way: dict[object, tuple[str, int]] = {}

    def connect(self, pipe: IO[bytes]) -> None:
        with self._lock:
            is_first, self._pipe = self._pipe is None, pipe
            self._send(self._first_requests)
        if is_first:
            threading.Thread(target=self._pass_on_requests, daemon=True).start()

    def read_output(self, data: bytes) -> bytes:
        """Returns it unchanged."""
        self._replies.feed(data)
        return data

    def _pass_on_requests(self) -> None:
        while not self._closed:
            data = b""
            with suppress(OSError):
                data = os.read(0, CHUNK)
            self._requests.feed(data or b"\n")  # the last line needs no line break
            with self._lock:
                self._first_requests += data if len(self._first_requests) < CHUNK else b""
                self._closed = not data
                self._send(data)

    def _send(self, data: bytes) -> None:
        assert self._pipe is not None
        with suppress(OSError):  # ZeroClaw has ended
            write_all(self._pipe.fileno(), data)
        if self._closed:
            self._pipe.close()

    def _note_request(self, request: Any) -> None:
        if request["method"] == "session/prompt":
            parameters = request["params"]
            prompt, session = parameters["prompt"], parameters.get("sessionId") or parameters["session_id"]
            if not isinstance(prompt, str):
                prompt = "\n\n".join(block["text"] for block in prompt if "text" in block)
            self._recording.begin_turn(prompt, session=str(session))
            self._under_way[request.get("id")] = session, self._recording.turns

    def _note_reply(self, frame: Any) -> None:
        if "method" not in frame:
            _, turn = self._under_way.pop(frame["id"])
            reason = frame["result"].get("stopReason") if "result" in frame else None
            self._recording.end_turn(_STOP_REASONS.get(str(reason), Ending.FAILED), turn)
            return
        update = frame["params"]["update"]
        if update["sessionUpdate"] == "tool_call" and _CANCEL_NOTICE not in str(update.get("toolCallId")):
            name = str(update.get("name") or update.get("title"))
            for session, turn in list(self._under_way.values()):
                if session == frame["params"]["sessionId"]:
                    self._recording.journal.note("tool", turn=turn, name=name)
