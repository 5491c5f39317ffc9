"""Ways for a stream to end, with what the probe must say. `test_drill_real.py` holds ZeroClaw to the same."""

import json
from typing import NamedTuple

from model_endpoint import Reply, refusal, sse


def chunk(text=None, finish=None, **delta):
    return {"choices": [{"index": 0, "delta": {"content": text, **delta}, "finish_reason": finish}]}


def stop_reason(reason):
    return {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 3}}


TEXT, STOP, DONE = chunk("1 2 3"), chunk(finish="stop"), "[DONE]"
USAGE = {"choices": [], "usage": {"prompt_tokens": 9, "completion_tokens": 3}}
ERROR = {"error": {"message": "upstream fell over"}}

CREATED = {"type": "response.created", "response": {}}
DELTA = {"type": "response.output_text.delta", "delta": "1 2 3"}
COMPLETED = {"type": "response.completed", "response": {"usage": {"input_tokens": 9, "output_tokens": 3}}}
WHOLE = {"output": [{"type": "message", "content": [{"type": "output_text", "text": "1 2 3"}]}]}
INCOMPLETE = {
    "type": "response.incomplete",
    "response": {"incomplete_details": {"reason": "max_output_tokens"}},
}

START = {"type": "message_start", "message": {"usage": {"input_tokens": 9}}}
BLOCK = {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "1 2 3"}}
END_TURN, MESSAGE_STOP = stop_reason("end_turn"), {"type": "message_stop"}

SOUND = {
    "chat": sse(TEXT, STOP, USAGE, DONE),
    "responses": sse(CREATED, DELTA, COMPLETED),
    "messages": sse(START, BLOCK, END_TURN, MESSAGE_STOP),
}


def respelled(reply, old, new):
    return Reply([part.replace(old, new) for part in reply.parts])


def unterminated(reply):
    return Reply([*reply.parts[:-1], reply.parts[-1].rstrip()])


class Case(NamedTuple):
    reply: Reply
    finding: str
    cause: str | None
    # By 0.8.5 and 0.8.7.
    accepted: bool


def closed(reply):
    return Case(reply, "closed-early", "stream-closed", False)


def sound(reply, finding="signal"):
    return Case(reply, finding, None, True)


def faulty(reply, finding, cause="provider-error"):
    return Case(reply, finding, cause, False)


_CHAT = {
    "done": sound(SOUND["chat"]),
    "done-without-finish-reason": sound(sse(TEXT, DONE)),
    "done-then-held": sound(sse(TEXT, STOP, DONE, end="hold")),
    "finish-reason-only": sound(sse(TEXT, STOP), "stop-reason"),
    "crlf": sound(respelled(SOUND["chat"], "\n", "\r\n")),
    "no-space": sound(respelled(SOUND["chat"], "data: ", "data:")),
    "comments": sound(Reply([": ping\n\n", "event: x\n", *SOUND["chat"].parts])),
    "byte-by-byte": sound(
        Reply(
            [
                bytes([byte])
                for byte in 'data: {"choices":[{"delta":{"content":"一"}}]}\ndata: [DONE]\n'.encode()
            ]
        )
    ),
    "closed-early": closed(sse()),
    "closed-late": closed(sse(TEXT)),
    "done-without-newline": closed(unterminated(sse(TEXT, DONE))),
    "error-then-close": faulty(sse(TEXT, ERROR), "error-event"),
    "error-then-done": Case(sse(TEXT, ERROR, DONE), "silent-error", "provider-error", True),
    "error-as-finish-reason": Case(sse(TEXT, chunk(finish="error")), "silent-error", "provider-error", True),
    "only-error-then-done": faulty(sse(ERROR, DONE), "error-event"),
    "not-json": faulty(sse(TEXT, "keep-alive", DONE), "unreadable"),
    "blank-data": faulty(sse(TEXT, "", DONE), "unreadable"),
    "null-choices": faulty(sse(TEXT, STOP, {**USAGE, "choices": None}, DONE), "unreadable"),
    "null-delta": faulty(sse(TEXT, {"choices": [{"delta": None, "finish_reason": "stop"}]}), "unreadable"),
    "empty": faulty(sse(STOP, DONE), "empty", "empty-response"),
    "only-reasoning": faulty(sse(chunk(reasoning_content="hm"), STOP, DONE), "empty", "empty-response"),
    "only-think-tags": faulty(sse(chunk("<think>hm</think>"), STOP, DONE), "empty", "empty-response"),
    "filtered": Case(sse(TEXT, chunk(finish="content_filter"), DONE), "declined", "request-rejected", True),
    "reset": faulty(sse(TEXT, end="reset"), "broken", "connection-lost"),
    "finish-reason-then-drop": faulty(sse(TEXT, STOP, end="drop"), "broken", "connection-lost"),
    "no-reply": faulty(Reply(status=None, end="drop"), "broken", "connection-lost"),
    "whole-json": faulty(Reply([json.dumps({"choices": []})]), "not-a-stream", "stream-closed"),
    "web-page": faulty(Reply(["<html>Sign in</html>\n"]), "not-a-stream", "stream-closed"),
    "error-with-status-200": faulty(refusal(200, "no capacity"), "error-event"),
}
_RESPONSES = {
    "completed": sound(SOUND["responses"]),
    "completed-then-held": sound(sse(DELTA, COMPLETED, end="hold")),
    "response-done": sound(sse(DELTA, {"type": "response.done"})),
    "done": sound(sse(DELTA, DONE)),
    "text-only-at-the-end": sound(sse({"type": "response.completed", "response": WHOLE})),
    "crlf": sound(respelled(SOUND["responses"], "\n", "\r\n")),
    "completed-without-newline": sound(unterminated(SOUND["responses"])),
    "not-json": sound(sse(DELTA, "keep-alive", COMPLETED)),
    "closed-early": closed(sse(CREATED)),
    "closed-late": closed(sse(CREATED, DELTA)),
    "error": faulty(sse(DELTA, {"type": "error", "message": "fell over"}, COMPLETED), "error-event"),
    "failed": faulty(sse(DELTA, {"type": "response.failed", "response": ERROR}, end="hold"), "error-event"),
    "untyped-error-then-done": Case(sse(DELTA, ERROR, DONE), "silent-error", "provider-error", True),
    "empty": faulty(sse(CREATED, COMPLETED), "empty", "empty-response"),
    "reset": faulty(sse(DELTA, end="reset"), "broken", "connection-lost"),
}
_MESSAGES = {
    "message-stop": sound(SOUND["messages"]),
    "message-stop-then-held": sound(sse(START, BLOCK, MESSAGE_STOP, end="hold")),
    "message-stop-without-newline": sound(unterminated(SOUND["messages"])),
    "not-json": sound(sse(START, BLOCK, "keep-alive", MESSAGE_STOP)),
    "stop-reason-only": faulty(sse(START, BLOCK, END_TURN), "no-message-stop", "stream-closed"),
    "done": closed(sse(START, BLOCK, DONE)),
    "no-space": closed(respelled(SOUND["messages"], "data: ", "data:")),
    "closed-early": closed(sse(START)),
    "closed-late": closed(sse(START, BLOCK)),
    "error": faulty(sse(START, BLOCK, {"type": "error", **ERROR}, MESSAGE_STOP), "error-event"),
    "empty": faulty(sse(START, END_TURN, MESSAGE_STOP), "empty", "empty-response"),
    "reset": faulty(sse(START, BLOCK, end="reset"), "broken", "connection-lost"),
}

ENDINGS = {
    (wire, name): case
    for wire, cases in {"chat": _CHAT, "responses": _RESPONSES, "messages": _MESSAGES}.items()
    for name, case in {
        **cases,
        "http-503": faulty(refusal(503, "try later"), "http-error"),
        **{
            f"speaks-{other}": faulty(SOUND[other], "other-wire", "config")
            for other in SOUND
            if other != wire
        },
    }.items()
}
