"""Reads a reply the way ZeroClaw's parser for each wire does, strict and lax in the same places."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from zcdiag.evidence.json_values import parse_json
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.tree import value_at


def text_at(value: Any, *path: str) -> str:
    found = value_at(value, *path)
    return found if isinstance(found, str) else ""


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def error_text(value: Any) -> str:
    """Return the message of an error object, from whichever field this provider uses."""
    places = (("error", "message"), ("response", "error", "message"), ("error",), ("message",), ("detail",))
    return next(filter(None, (text_at(value, *place) for place in places)), "")


class Stream(ABC):
    """What ZeroClaw has made of a reply so far."""

    wire: ClassVar[Wire]
    signal: ClassVar[str]
    _separator: ClassVar[bytes] = b"\n"

    def __init__(self) -> None:
        self.recognised = False  # an event of this wire has come
        self.text = ""
        self.pieces = 0  # events that carried text or reasoning
        self.called_tool = False
        self.usage = False
        self.input_tokens = 0
        self.stop_reason: str | None = None
        self.signalled = False
        self.error: str | None = None
        self.error_noticed = False
        self.unreadable: str | None = None
        self._pending = b""

    @property
    def over(self) -> bool:
        """Whether ZeroClaw would stop reading here, even if the connection stays open."""
        return self.signalled or self.error_noticed or self.unreadable is not None

    def feed(self, data: bytes) -> None:
        *records, self._pending = (self._pending + data).split(self._separator)
        for record in records:
            if not self.over:
                self._read(record.decode(errors="replace"))

    def close(self) -> None:
        """Handle the clean end of the body, where a last record needs no separator."""
        self.feed(self._separator)

    @abstractmethod
    def _read(self, record: str) -> None: ...

    def _count(self, usage: Any, *parts: str) -> None:
        counts = (value_at(usage, part) for part in parts)
        self.input_tokens = max(self.input_tokens, sum(count for count in counts if type(count) is int))

    def _add(self, text: str, reasoning: str = "") -> None:
        self.text += text
        self.pieces += bool(text or reasoning)


class ChatStream(Stream):
    wire = Wire.CHAT
    signal = "[DONE]"

    def close(self) -> None:
        """Do nothing, since ZeroClaw never parses a last line that has no newline."""

    def _read(self, record: str) -> None:
        if not record.strip().startswith("data:"):
            return
        data = record.strip()[5:].strip()
        if data == "[DONE]":
            self.signalled = True
            return
        chunk = parse_json(data)
        self.recognised |= value_at(chunk, "choices") is not None
        if value_at(chunk, "error"):
            # To ZeroClaw this is one more chunk with nothing in it.
            self.error = error_text(chunk) or data
        if not _fits_chat_chunk(chunk):
            self.unreadable = record.strip()
            return
        self.usage |= chunk.get("usage") is not None
        self._count(chunk.get("usage"), "prompt_tokens")
        for choice in chunk.get("choices", []):
            delta = choice.get("delta")
            self._add(
                text_at(delta, "content"), text_at(delta, "reasoning_content") or text_at(delta, "reasoning")
            )
            self.called_tool |= bool(value_at(delta, "tool_calls"))
            if choice.get("finish_reason") is not None:
                self.stop_reason = choice["finish_reason"]


def _optional(table: Any, **types: type) -> bool:
    return isinstance(table, dict) and all(
        table.get(name) is None or type(table[name]) is kind for name, kind in types.items()
    )


def _fits_chat_chunk(chunk: Any) -> bool:
    """ZeroClaw decodes into fixed types: `choices` and `delta` may be absent, but not null."""
    if not _optional(chunk, usage=dict) or not isinstance(choices := chunk.get("choices", []), list):
        return False
    return _optional(chunk.get("usage") or {}, prompt_tokens=int, completion_tokens=int) and all(
        _optional(choice, finish_reason=str)
        and _optional(
            choice.get("delta", {}), content=str, reasoning_content=str, reasoning=str, tool_calls=list
        )
        for choice in choices
    )


class ResponsesStream(Stream):
    wire = Wire.RESPONSES
    signal = "response.completed"
    # Events that end in CRLF are therefore read only once the body has ended.
    _separator = b"\n\n"

    def _read(self, record: str) -> None:
        lines = [line[5:].strip() for line in record.split("\n") if line.startswith("data:")]
        whole = "\n".join(lines)
        for data in [whole] if parse_json(whole) is not None else filter(None, lines):
            if data == "[DONE]":
                self.signalled = True
            elif (event := parse_json(data)) is None:
                return
            else:
                self._take(event, data)

    def _take(self, event: Any, data: str) -> None:
        kind = text_at(event, "type")
        self.recognised |= kind.startswith("response.")
        self._count(value_at(event, "response", "usage"), "input_tokens")
        if kind in ("error", "response.failed") or value_at(event, "error"):
            words = error_text(event) or text_at(event, "code")
            self.error = words or data
            self.error_noticed = bool(words) and kind in ("error", "response.failed")
        elif kind == "response.output_text.delta":
            self._add(text_at(event, "delta"))
        elif kind == "response.output_text.done":
            self.text = self.text or text_at(event, "text")
        elif kind == "response.output_item.done":
            self._take_item(value_at(event, "item"))
        elif kind == "response.incomplete":
            self.stop_reason = text_at(event, "response", "incomplete_details", "reason") or "incomplete"
        elif kind in ("response.completed", "response.done"):
            self.signalled = True
            self.stop_reason = text_at(event, "response", "incomplete_details", "reason") or None
            self.usage = kind == "response.completed" and bool(value_at(event, "response", "usage"))
            self.text = self.text or text_at(event, "response", "output_text")
            for item in _items(value_at(event, "response", "output")):
                self._take_item(item)

    def _take_item(self, item: Any) -> None:
        self.called_tool |= value_at(item, "type") == "function_call"
        self.text = self.text or "".join(text_at(part, "text") for part in _items(value_at(item, "content")))


class MessagesStream(Stream):
    wire = Wire.MESSAGES
    signal = "message_stop"

    def _read(self, record: str) -> None:
        # The space is required, and a line that is not JSON is passed over.
        if not record.strip().startswith("data: "):
            return
        event = parse_json(record.strip()[6:])
        kind = text_at(event, "type")
        self.recognised |= kind.startswith(("message_", "content_block_"))
        usage = value_at(event, "usage") or value_at(event, "message", "usage")
        self.usage |= bool(usage)
        self._count(usage, "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
        if kind == "content_block_delta":
            self._add(text_at(event, "delta", "text"), text_at(event, "delta", "thinking"))
        elif kind == "content_block_start":
            self.called_tool |= value_at(event, "content_block", "type") == "tool_use"
        elif kind == "message_delta":
            self.stop_reason = text_at(event, "delta", "stop_reason") or self.stop_reason
        elif kind == "message_stop":
            self.signalled = True
        elif kind == "error" or value_at(event, "error"):
            self.error = error_text(event) or record.strip()
            self.error_noticed = kind == "error"


STREAMS: dict[Wire, type[Stream]] = {
    stream.wire: stream for stream in (ChatStream, ResponsesStream, MessagesStream)
}
