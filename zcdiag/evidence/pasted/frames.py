"""What a WebSocket, RPC or ACP client received."""

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import cause_of, is_limit_notice
from zcdiag.evidence.call_status import apply_result, is_denial, short_error
from zcdiag.evidence.json_values import Object, as_object, as_text
from zcdiag.evidence.model import Asked, Call, Ending, Failure, Fragment, Origin, Place, Round, Status, Writer
from zcdiag.evidence.stores.transcript import ending_of
from zcdiag.evidence.tool_calls import make_call
from zcdiag.zeroclaw.canned_replies import canned_failure
from zcdiag.zeroclaw.markers import Marker, MarkerTable
from zcdiag.zeroclaw.transports import Transport

_WEBSOCKET_TYPES = (
    *("session_start", "connected", "message", "chunk", "thinking", "tool_call", "tool_result"),
    *("approval_request", "done", "error", "aborted"),
)
_OUTCOMES = {"completed": Ending.ANSWERED, "failed": Ending.FAILED, "cancelled": Ending.CANCELLED}
_STOP_REASONS = {"end_turn": Ending.ANSWERED, "cancelled": Ending.CANCELLED}


def _text(frame: Object, *keys: str) -> str:
    """The first of these fields that holds text, directly or as an ACP content block."""
    values = (frame.get(key) for key in keys)
    return next(
        filter(None, (as_text(value) or as_text(as_object(value).get("text")) for value in values)), ""
    )


class Frames:
    def __init__(self, markers: MarkerTable) -> None:
        self._markers = markers
        self._turns: list[Fragment] = []
        self._open: dict[str | None, Fragment] = {}  # by session
        self._calls: dict[str, Call] = {}
        self._said: dict[Fragment, list[str]] = {}
        self._awaiting_approval: set[str] = set()
        self._between_turns = False  # the paste shows what came before the next turn
        self._version: str | None = None
        self._session: str | None = None
        self._transport: Transport | None = None
        self._place = Place("")

    def add(self, frame: Object, place: Place) -> bool:
        """Take a JSON object, and say whether it was a frame."""
        self._place = place
        if "jsonrpc" in frame:
            self._json_rpc(frame)
        elif frame.get("type") == "error" and "message" not in frame and "error" in frame:
            return False  # a provider's own error body
        elif frame.get("type") in _WEBSOCKET_TYPES:
            self._transport = Transport.WEBSOCKET
            if session := _text(frame, "session_id"):
                self._session = f"gw_{session}"
            self._event(frame["type"], frame)
        elif frame.get("error") == "LLM request failed":
            self._transport = Transport.WEBHOOK
            self._end(Ending.FAILED, frame["error"])
        else:
            return False
        return True

    def finish(self) -> list[Fragment]:
        for turn, said in self._said.items():
            turn.output.text = "".join(said)
        return self._turns

    def _json_rpc(self, frame: Object) -> None:
        parameters, result = as_object(frame.get("params")), as_object(frame.get("result"))
        for holder in (parameters, result):
            for key, transport in (("session_id", Transport.RPC), ("sessionId", Transport.ACP)):
                if session := _text(holder, key):
                    self._session, self._transport = session, transport
        self._version = (
            _text(as_object(result.get("agentInfo")), "version")
            or _text(result, "server_version")
            or self._version
        )
        if frame.get("method") == "session/prompt":
            self._event("message", {"content": parameters.get("prompt")})
        elif frame.get("method") == "session/update":
            update = as_object(parameters.get("update")) or parameters
            self._event(_text(update, "sessionUpdate", "type"), update)
        elif reason := _text(result, "stopReason", "stop_reason"):
            self._end(_STOP_REASONS.get(reason, Ending.TRUNCATED), _text(result, "content"))
        elif "workspaceDir" in result or "workspace_dir" in result:
            self._between_turns = True
        elif message := _text(as_object(frame.get("error")), "message"):
            # RPC follows its `turn_complete` with an error reply for the same turn.
            repeats = self._transport is Transport.RPC and self._turns and self._turns[-1].closing.error
            if self._session in self._open or (cause_of(message) and not repeats):
                self._end(Ending.FAILED, message)

    def _event(self, kind: str, event: Object) -> None:
        if kind in ("session_start", "connected"):
            self._between_turns = True
        elif kind == "message" and self._session not in self._open:
            self._between_turns = True
            self._turn().asked.prompt = _text(event, "content") or None
        elif kind in ("chunk", "agent_message_chunk"):
            self._said[self._turn()].append(_text(event, "content", "text"))
        elif kind in ("thinking", "agent_thought_chunk"):
            self._turn().output.reasoned = True
        elif kind == "approval_request":
            self._turn()
            self._awaiting_approval.add(_text(event, "tool", "tool_name"))
        elif kind == "tool_call":
            self._call_started(event)
        elif kind in ("tool_result", "tool_call_update"):
            self._call_ended(event)
        elif kind == "turn_complete":
            self._end(_OUTCOMES.get(_text(event, "outcome"), Ending.FAILED), _text(event, "content"))
        elif ending := {"done": Ending.ANSWERED, "error": Ending.FAILED, "aborted": Ending.CANCELLED}.get(
            kind
        ):
            self._end(ending, _text(event, "message", "full_response"))

    def _turn(self) -> Fragment:
        if self._session not in self._open:
            turn = Fragment(
                Origin.SCREEN, self._place, None, Asked(self._transport, self._session), Writer(self._version)
            )
            turn.opening.saw_start = self._between_turns and self._transport is not Transport.WEBHOOK
            turn.lists_calls = True
            self._open[self._session], self._said[turn] = turn, []
            self._turns.append(turn)
        return self._open[self._session]

    def _add_call(self, event: Object, arguments: object) -> Call:
        turn = self._turn()
        call = make_call(_text(event, "name", "title") or "?", arguments, self._place)
        # Frames do not show where a round ends, so each call counts as one.
        turn.rounds.append(Round(len(turn.rounds) + 1, succeeded=True, expected_calls=1, calls=[call]))
        turn.output.reasoned, self._said[turn] = False, []
        return call

    def _call_started(self, event: Object) -> None:
        call_id = _text(event, "id", "tool_call_id", "toolCallId")
        if call_id.startswith("turn-cancelled"):
            return
        arguments = next((event[key] for key in ("args", "raw_input", "rawInput") if key in event), None)
        call = self._calls[call_id] = self._add_call(event, arguments)
        # The runtime adds `approved` to a shell call that it is about to run.
        call.denied = call.name in self._awaiting_approval and "approved" not in as_object(arguments)
        self._awaiting_approval.discard(call.name)

    def _call_ended(self, event: Object) -> None:
        output = _text(event, "output", "raw_output", "rawOutput", "body")
        call = self._calls.pop(_text(event, "id", "tool_call_id", "toolCallId"), None) or self._add_call(
            event, None
        )
        asked, call.denied = call.denied, False
        if marker := self._markers.tool_interruption(output):
            self._mark(marker)
        elif asked and is_denial(output):
            call.status, call.denied, call.error = Status.NOT_RUN, True, short_error(output)
        else:
            apply_result(call, output)

    def _mark(self, marker: Marker | None) -> None:
        if marker and marker not in (turn := self._turn()).output.markers:
            turn.output.markers += (marker,)

    def _end(self, ending: Ending, text: str) -> None:
        turn, last_line = self._turn(), text.rstrip().rpartition("\n")[2]
        turn.closing.ending, turn.closing.ending_place, turn.closing.closed = ending, self._place, True
        if ending is Ending.FAILED:
            turn.closing.error = Failure(text, self._place)
        elif ending is Ending.CANCELLED:
            self._mark(self._markers.ending(text)[1])
            turn.closing.stop = Failure(last_line, self._place, cause=Cause.CANCELLED)
        elif is_limit_notice(last_line):
            turn.closing.ending, turn.closing.stop = (
                Ending.TRUNCATED,
                Failure(last_line, self._place, cause=Cause.ITERATION_LIMIT),
            )
        elif canned := canned_failure(text):
            turn.closing.ending, turn.closing.stop = (
                ending_of(canned),
                Failure(canned.sentence, self._place, cause=canned.cause),
            )
        del self._open[self._session]
        self._between_turns = True
