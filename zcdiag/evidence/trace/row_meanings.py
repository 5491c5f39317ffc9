"""The trace rows that matter, by message: each one's part in a turn, and the method that takes it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Ending
from zcdiag.evidence.trace.rows import Row
from zcdiag.evidence.trace.turn_rows import TurnRows
from zcdiag.zeroclaw.transports import GATEWAY_CHANNELS, Transport

Handler = Callable[[TurnRows, Row], None]


class Role(Enum):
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
    role: Role
    handle: Handler


def _stopped(cause: Cause, ending: Ending = Ending.FAILED) -> Handler:
    return partial(TurnRows.stopped, ending=ending, cause=cause)


def _closed(ending: Ending, transport: Transport | None = None) -> Handler:
    return partial(TurnRows.closed, ending=ending, transport=transport)


# Each is matched against the start of a message. Only its first 64 characters are compared.
_MESSAGES: dict[Role, dict[str, Handler]] = {
    Role.OPENS: {
        "channel inbound message": TurnRows.opened,
        "turn dispatch: registered cancel token": TurnRows.opened,
        "ACP session/prompt turn starting": TurnRows.opened,
    },
    Role.GATEWAY_MESSAGE: {"inbound webhook message": TurnRows.opened_by_gateway},
    Role.SETS_UP: {"Memory initialized": TurnRows.note},
    Role.LOOP: {
        "turn_internal_principal": TurnRows.note,
        "llm_request": TurnRows.request,
        "llm_response": TurnRows.response,
        "llm_stream_fallback": TurnRows.fallback,
        "llm_stream_terminal": TurnRows.never_streamed,
        "tool_call_parse_issue": TurnRows.unparsed,
        "tool_call_parse_feedback": TurnRows.unparsed,
        "tool_call_start": TurnRows.call_started,
        "tool_call_result": TurnRows.call_ended,
        "turn_final_response": TurnRows.answered,
        "tool_loop_exhausted": _stopped(Cause.ITERATION_LIMIT, Ending.TRUNCATED),
        "loop_detector_circuit_breaker": _stopped(Cause.TOOL_LOOP),
        "tool_loop_identical_output_abort": _stopped(Cause.TOOL_LOOP),
    },
    Role.REQUEST: {
        "model_provider stream emitted an error event": TurnRows.stream_failed,
        "model_provider stream completed without final text": TurnRows.stream_failed,
        "providers: API error": TurnRows.attempt_failed,
        "ModelProvider call failed, retrying": TurnRows.attempt_failed,
        "Non-retryable error, moving on": TurnRows.attempt_failed,
        "Exhausted retries, trying next": TurnRows.attempt_failed,
        "Empty completion; retrying": TurnRows.attempt_failed,
        "response truncated: hit max_tokens": TurnRows.hit_token_limit,
    },
    Role.TOOL: {
        "tool call: ": TurnRows.call_logged_alone,
        "tool result: ": TurnRows.call_logged_alone,
        "tool failed: ": TurnRows.call_logged_alone,
        "tool error: ": TurnRows.call_logged_alone,
        "shell tool reaping child process group": TurnRows.shell_killed,
    },
    Role.STOPS: {
        "tool-call loop budget exceeded": _stopped(Cause.BUDGET),
        "Provider-facing request exceeds the active model context": _stopped(Cause.CONTEXT_OVERFLOW),
        "Model switch detected": TurnRows.retrying,
    },
    Role.FOLLOWS: {
        "Context window exceeded, attempting in-loop recovery": TurnRows.retrying,
        "Context overflow in interactive loop": TurnRows.retrying,
        "Context overflow unrecoverable": TurnRows.attempt_ended,
        "final summary LLM call failed": _stopped(Cause.ITERATION_LIMIT),
        "CLI agent turn failed": TurnRows.attempt_ended,
        "cron_agent_job_failed": TurnRows.attempt_ended,
        "Scheduler job '' failed": _closed(Ending.FAILED),
        "webhook model_provider error": _closed(Ending.FAILED, Transport.WEBHOOK),
        "gateway_ws_turn": TurnRows.websocket_closed,
        "WebSocket client detached mid-turn": TurnRows.websocket_detached,
        "turn failed; emitting TurnComplete": _closed(Ending.FAILED, Transport.RPC),
        "turn cancelled; emitting attributed TurnComplete": _closed(Ending.CANCELLED, Transport.RPC),
        "ACP session/prompt turn complete": _closed(Ending.ANSWERED, Transport.ACP),
        "ACP session/prompt turn cancelled": _closed(Ending.CANCELLED, Transport.ACP),
        "ACP session/prompt turn failed": _closed(Ending.FAILED, Transport.ACP),
        "channel_message_outbound": TurnRows.sent_to_channel,
        "channel_message_no_reply": TurnRows.no_reply,
        "channel_message_cancelled": _closed(Ending.CANCELLED, Transport.CHANNEL),
        "channel_message_error": _closed(Ending.FAILED, Transport.CHANNEL),
        "channel_message_timeout": TurnRows.timed_out,
        "LLM error": TurnRows.failed_in_gateway,
        **{f"Failed to send {name} reply": TurnRows.undelivered for name in GATEWAY_CHANNELS.values()},
        "failed to reply": TurnRows.undelivered,
        "Final answer not delivered": TurnRows.undelivered,
    },
    Role.TRIGGER: {"SOP dispatch: started": TurnRows.sop_started},
    Role.PREPARES: {"History trimmed: ": TurnRows.history_trimmed},
    Role.TICK: {"heartbeat phase 1": TurnRows.note, "Heartbeat task": TurnRows.note},
}

# Its message is localised, so it is known by its `error_key`.
CONTEXT_FLOOR = Meaning(Role.FOLLOWS, _stopped(Cause.CONTEXT_OVERFLOW))


@lru_cache(maxsize=1024)
def meaning_of(message: str) -> Meaning | None:
    for role, handlers in _MESSAGES.items():
        for prefix, handle in handlers.items():
            if message.startswith(prefix):
                return Meaning(role, handle)
    return None
