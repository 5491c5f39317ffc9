"""The trace rows that matter, by message: each one's part in a turn, and the method that takes it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Ending
from zcdiag.evidence.trace.rows import Row
from zcdiag.evidence.trace.turn_rows import Run
from zcdiag.zeroclaw.transports import GATEWAY_CHANNELS, Transport

Handler = Callable[[Run, Row], None]


class Part(Enum):
    OPENS = auto()  # a transport begins a turn
    GATEWAY_MESSAGE = auto()  # a channel that the gateway serves begins one, with no id
    SETS_UP = auto()  # `zeroclaw agent` is about to run, with no id
    LOOP = auto()  # carries the engine's trace id
    REQUEST = auto()  # a failed request, with no id; side calls write these too
    TOOL = auto()  # about a running tool, with no id
    STOPS = auto()  # ends a turn between rounds, with no id
    FOLLOWS = auto()  # comes right behind a failure or an ending
    TRIGGER = auto()  # work that a message started; ignored unless it names a turn
    PREPARES = auto()  # comes right before the `llm_request` that it is about, with no id
    TICK = auto()  # from the heartbeat worker, just before or after one of its runs


class Meaning(NamedTuple):
    part: Part
    handle: Handler


def _stopped(cause: Cause, ending: Ending = Ending.FAILED) -> Handler:
    return partial(Run.stopped, ending=ending, cause=cause)


def _closed(ending: Ending, transport: Transport | None = None) -> Handler:
    return partial(Run.closed, ending=ending, transport=transport)


# Matched as prefixes.
_MESSAGES: dict[Part, dict[str, Handler]] = {
    Part.OPENS: {
        "channel inbound message": Run.opened,
        "turn dispatch: registered cancel token": Run.opened,
        "ACP session/prompt turn starting": Run.opened,
    },
    Part.GATEWAY_MESSAGE: {"inbound webhook message": Run.opened_by_gateway},
    Part.SETS_UP: {"Memory initialized": Run.note},
    Part.LOOP: {
        "turn_internal_principal": Run.note,
        "llm_request": Run.request,
        "llm_response": Run.response,
        "llm_stream_fallback": Run.fallback,
        "llm_stream_terminal": Run.never_streamed,
        "tool_call_parse_issue": Run.unparsed,
        "tool_call_parse_feedback": Run.unparsed,
        "tool_call_start": Run.call_started,
        "tool_call_result": Run.call_ended,
        "turn_final_response": Run.answered,
        "tool_loop_exhausted": _stopped(Cause.ITERATION_LIMIT, Ending.TRUNCATED),
        "loop_detector_circuit_breaker": _stopped(Cause.TOOL_LOOP),
        "tool_loop_identical_output_abort": _stopped(Cause.TOOL_LOOP),
    },
    Part.REQUEST: {
        "model_provider stream emitted an error event": Run.stream_failed,
        "model_provider stream completed without final text": Run.stream_failed,
        "providers: API error": Run.attempt_failed,
        "ModelProvider call failed, retrying": Run.attempt_failed,
        "Non-retryable error, moving on": Run.attempt_failed,
        "Exhausted retries, trying next": Run.attempt_failed,
        "Empty completion; retrying": Run.attempt_failed,
        "response truncated: hit max_tokens": Run.hit_token_limit,
    },
    Part.TOOL: {
        "tool call: ": Run.call_logged_alone,
        "tool result: ": Run.call_logged_alone,
        "tool failed: ": Run.call_logged_alone,
        "tool error: ": Run.call_logged_alone,
        "shell tool reaping child process group": Run.shell_killed,
    },
    Part.STOPS: {
        "tool-call loop budget exceeded": _stopped(Cause.BUDGET),
        "Provider-facing request exceeds the active model context": _stopped(Cause.CONTEXT_OVERFLOW),
        "Model switch detected": Run.retrying,
    },
    Part.FOLLOWS: {
        "Context window exceeded, attempting in-loop recovery": Run.retrying,
        "Context overflow in interactive loop": Run.retrying,
        "Context overflow unrecoverable": Run.attempt_ended,
        "final summary LLM call failed": _stopped(Cause.ITERATION_LIMIT),
        "CLI agent turn failed": Run.attempt_ended,
        "cron_agent_job_failed": Run.attempt_ended,
        "Scheduler job '' failed": _closed(Ending.FAILED),
        "webhook model_provider error": _closed(Ending.FAILED, Transport.WEBHOOK),
        "gateway_ws_turn": Run.websocket_closed,
        "WebSocket client detached mid-turn": Run.websocket_detached,
        "turn failed; emitting TurnComplete": _closed(Ending.FAILED, Transport.RPC),
        "turn cancelled; emitting attributed TurnComplete": _closed(Ending.CANCELLED, Transport.RPC),
        "ACP session/prompt turn complete": _closed(Ending.ANSWERED, Transport.ACP),
        "ACP session/prompt turn cancelled": _closed(Ending.CANCELLED, Transport.ACP),
        "ACP session/prompt turn failed": _closed(Ending.FAILED, Transport.ACP),
        "channel_message_outbound": Run.sent_to_channel,
        "channel_message_no_reply": Run.no_reply,
        "channel_message_cancelled": _closed(Ending.CANCELLED, Transport.CHANNEL),
        "channel_message_error": _closed(Ending.FAILED, Transport.CHANNEL),
        "channel_message_timeout": Run.timed_out,
        "LLM error": Run.failed_in_gateway,
        **{f"Failed to send {name} reply": Run.undelivered for name in GATEWAY_CHANNELS.values()},
        "failed to reply": Run.undelivered,
        "Final answer not delivered": Run.undelivered,
    },
    Part.TRIGGER: {"SOP dispatch: started": Run.sop_started},
    Part.PREPARES: {"History trimmed: ": Run.history_trimmed},
    Part.TICK: {"heartbeat phase 1": Run.note, "Heartbeat task": Run.note},
}

# Its message is localised, so it is known by its `error_key`.
CONTEXT_FLOOR = Meaning(Part.FOLLOWS, _stopped(Cause.CONTEXT_OVERFLOW))


@lru_cache(maxsize=1024)
def meaning_of(message: str) -> Meaning | None:
    for part, handlers in _MESSAGES.items():
        for prefix, handle in handlers.items():
            if message.startswith(prefix):
                return Meaning(part, handle)
    return None
