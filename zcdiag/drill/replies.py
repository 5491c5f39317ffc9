"""What the drill's endpoint says on each wire. It never asks for a tool."""

from collections.abc import Callable
from typing import Any, NamedTuple

PARTIAL = "This reply is cut off in the mid"
ANSWER = "This is the whole answer."

Event = dict[str, Any]


class Replies(NamedTuple):
    opening: Callable[[str], list[Event]]
    closing: list[Event]
    whole: Callable[[str], Event]


_CHAT = Replies(
    opening=lambda text: [{"choices": [{"index": 0, "delta": {"role": "assistant", "content": text}}]}],
    closing=[{"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}],
    whole=lambda text: {
        "choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}]
    },
)
_RESPONSES = Replies(
    opening=lambda text: [{"type": "response.output_text.delta", "delta": text}],
    closing=[{"type": "response.completed", "response": {"output": []}}],
    whole=lambda text: {
        "status": "completed",
        "output": [
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
        ],
    },
)
_MESSAGES = Replies(
    opening=lambda text: [
        {"type": "message_start", "message": {"role": "assistant"}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": text}},
    ],
    closing=[
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ],
    whole=lambda text: {
        "role": "assistant",
        "content": [{"type": "text", "text": text}],
        "stop_reason": "end_turn",
    },
)


def wire_at(path: str) -> Replies | None:
    endings = {"/chat/completions": _CHAT, "/responses": _RESPONSES, "/messages": _MESSAGES}
    return next((replies for ending, replies in endings.items() if path.endswith(ending)), None)
