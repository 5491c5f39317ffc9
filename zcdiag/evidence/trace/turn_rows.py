"""Folds the rows of one turn into a fragment."""

from collections.abc import Callable

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import cause_of
from zcdiag.causes.limits import limit_in_row
from zcdiag.evidence.call_status import is_denial, refuses, settle_call, short_error
from zcdiag.evidence.json_values import as_count, as_session_key, as_text
from zcdiag.evidence.model import (
    CHANNELS,
    NO_REPLY_AFTER_TOOLS,
    Asked,
    Call,
    Ending,
    Failure,
    Fragment,
    HistoryTrim,
    JoinKey,
    Opening,
    Origin,
    Round,
    Span,
    Stage,
    Status,
    Writer,
)
from zcdiag.evidence.tool_calls import make_call
from zcdiag.evidence.trace.rows import Row
from zcdiag.zeroclaw.canned_replies import canned_failure, ends_inside_tool_call
from zcdiag.zeroclaw.timing import STAMP_ROUNDING
from zcdiag.zeroclaw.transports import Transport, as_sender

_LONGEST_TEXT = 4000
_PARSE_RETRIES = 3
# The system prompt and the user's.
OPENING_MESSAGES = 2
# With these a model, or a channel's precheck, says that it gave up or would not help.
_GAVE_UP = {"NO_REPLY[FAIL": Cause.OTHER, "NO_REPLY[REFUSE": Cause.REQUEST_REJECTED}
_PRECHECK_KINDS = {"Failed": Cause.OTHER, "Refused": Cause.REQUEST_REJECTED}


def _failure(row: Row, stage: Stage = Stage.REPORT, cause: Cause | None = None) -> Failure:
    text = row.text("error") or row.text("reason") or row.text("output") or row.text("result") or row.name
    return Failure(
        text[:_LONGEST_TEXT], row.place, row.time, stage, row.text("model"), row.text("error_kind"), cause
    )


def _seconds(row: Row) -> float | None:
    milliseconds = as_count(row.scope.get("duration_ms"))
    return None if milliseconds is None else milliseconds / 1000


def _overfull_window(row: Row) -> int | None:
    """The context window, if the system prompt and the tool schemas alone exceed it.

    Tools loaded during the turn are also listed in its messages, so the messages' tokens are taken off.
    """
    names = ("raw_estimated_tokens", "system_tokens", "tool_schema_tokens", "model_context_window")
    total, system, tools, window = (as_count(row.attributes.get(name)) for name in names)
    if not (total and system and tools and window) or row.text("token_count_source") != "estimate":
        return None
    messages = total - system - tools
    return window if messages >= 0 and system + tools - messages > window else None


class TurnRows:
    """One turn's rows so far. Each public method takes one kind of row: see `row_meanings`."""

    def __init__(self, row: Row, join_key: JoinKey | None, transport: Transport | None) -> None:
        self.fragment = Fragment(
            Origin.TRACE,
            row.place,
            join_key,
            Asked(transport),
            Writer(warnings_only=row.warnings_only),
            Span(row.time, row.time),
            Opening(first_row_at=row.time, first_row_id=None if row.warnings_only else row.trace_id),
        )
        self.last_time = row.time
        self.may_restart = False
        # From rows without a round number. The next numbered row claims them.
        self._unassigned: list[Failure] = []
        self._stray_ids: dict[str, Call] = {}
        self._unparsed = 0
        self._reply: str | None = None  # whole, in case a later row says that it was not delivered

    def take(self, row: Row, handle: Callable[["TurnRows", Row], None]) -> None:
        fragment = self.fragment
        if row.time > self.last_time:
            self.last_time = fragment.span.end = row.time
        fragment.writer.version = fragment.writer.version or row.version
        if fragment.asked.agent is None and (
            agent := row.scope.get("agent_alias") or row.attributes.get("agent_alias")
        ):
            fragment.asked.agent = as_text(agent)
        if row.trace_id and not row.warnings_only:
            fragment.writer.warnings_only = False
        handle(self, row)

    def begins_again(self, row: Row) -> bool:
        """Whether a numbered row cannot belong to the round in progress or a later one."""
        number = row.attributes.get("iteration")
        if not number or not self.fragment.rounds:
            return False
        last = self.fragment.rounds[-1]
        if number != last.number:
            return bool(number < last.number)
        if row.name.startswith("llm_stream_fallback"):
            return last.fallback_at is not None or last.succeeded is not None
        return row.name == "llm_request" or (row.name == "llm_response" and last.succeeded is not None)

    def open_calls(self, name: str | None) -> list[Call]:
        calls = self.fragment.rounds[-1].calls if self.fragment.rounds else ()
        return [call for call in calls if call.name == name and call.status is Status.MAY_HAVE_RUN]

    def finish(self) -> Fragment:
        fragment = self.fragment
        if fragment.asked.transport is Transport.CHANNEL:
            fragment.join_key = CHANNELS
        elif fragment.asked.transport is Transport.WEBHOOK:
            fragment.join_key = None  # a streaming webhook names a session, but its saved prompt does not
        if self._unassigned and fragment.rounds and fragment.rounds[-1].succeeded is None:
            self._claim_failures(fragment.rounds[-1])
        elif self._unassigned and not fragment.rounds:
            fragment.closing.error = self._unassigned[0]
        steps = [step for call in fragment.stray_calls for step in call.children or ()]
        if fragment.closing.ending is None and steps and steps[-1].closing.ending is Ending.CANCELLED:
            # At WARN, a cancel inside an SOP step is logged only for the step.
            fragment.closing.ending, fragment.closing.ending_place = (
                Ending.CANCELLED,
                steps[-1].closing.ending_place,
            )
            fragment.closing.stop, fragment.span.end = steps[-1].closing.stop, steps[-1].span.end
        for round_ in (one for one in fragment.rounds if len(one.calls) > 1):
            # Results have no call id. With one missing, a refusal may be another call's. The exception is
            # a shell refusal, which quotes its command.
            pending = {call.name for call in round_.calls if call.status is Status.MAY_HAVE_RUN} - {"shell"}
            for call in round_.calls if pending else ():
                if call.name in pending and not call.ruled_out:
                    call.status = Status.MAY_HAVE_RUN
        return fragment

    def _round(self, row: Row) -> Round:
        rounds = self.fragment.rounds
        number = row.attributes.get("iteration") or (rounds[-1].number if rounds else 0)
        if not rounds or number != rounds[-1].number or self.begins_again(row):
            if rounds and number == 1 and rounds[-1].expected_calls == 0 and rounds[-1].end:
                self.fragment.span.steered_at += (rounds[-1].end,)
            rounds.append(Round(number, model=row.text("model")))
            self._resume()
        return rounds[-1]

    def _resume(self) -> None:
        self.fragment.closing.ending = self.fragment.closing.ending_place = self.fragment.closing.stop = (
            self.fragment.output.text
        ) = None
        self.may_restart = False

    def _claim_failures(self, round_: Round) -> None:
        # Earlier ones are from side calls, such as a channel's reply precheck.
        earliest = (round_.start or 0) - STAMP_ROUNDING
        round_.failures += (failure for failure in self._unassigned if (failure.time or 0) >= earliest)
        self._unassigned.clear()

    def _end(self, row: Row, ending: Ending, stop: Cause | None = None) -> None:
        self.fragment.closing.ending, self.fragment.closing.ending_place = ending, row.place
        if stop is not None:
            self.fragment.closing.stop = _failure(row, cause=stop)

    def note(self, row: Row) -> None:
        """A row that only shows the turn to be alive, and perhaps whose it is."""
        self.fragment.asked.agent = self.fragment.asked.agent or row.text("executing_agent")

    def opened(self, row: Row) -> None:
        self.fragment.opening.saw_start = self.fragment.opening.announced = True
        self.fragment.asked.prompt = row.text("content")
        if self.fragment.asked.transport is Transport.CHANNEL:
            self.fragment.asked.reply_target = row.text("reply_target")
            parts = (
                row.scoped("channel"),
                row.text("reply_target"),
                row.text("thread_ts"),
                row.text("sender"),
            )
            self.fragment.asked.session = as_session_key("_".join(filter(None, parts)))

    def opened_by_gateway(self, row: Row) -> None:
        self.fragment.opening.saw_start = self.fragment.opening.announced = True
        asked, kind, alias = self.fragment.asked, row.text("channel"), row.text("alias")
        asked.prompt, asked.sender = row.text("content"), as_sender(row.text("sender"))
        asked.channel = ".".join(filter(None, (kind, alias))) or None
        if asked.sender:
            is_linq = kind == "linq"
            key = f"{asked.channel if is_linq else kind}_{asked.sender}"
            asked.session = as_session_key(key) if is_linq else key

    def failed_in_gateway(self, row: Row) -> None:
        self.closed(row, Ending.FAILED, Transport.CHANNEL)
        self.fragment.asked.channel = self.fragment.asked.channel or row.text("channel")

    def request(self, row: Row) -> None:
        round_ = self._round(row)
        round_.start, round_.messages = row.time, as_count(row.attributes.get("messages_count"))
        if round_.number == 1 and len(self.fragment.rounds) == 1:
            self.fragment.opening.saw_start = True
            # A channel deletes some failed prompts, so its empty history proves nothing.
            alone = round_.messages == OPENING_MESSAGES
            self.fragment.opening.opens_conversation = (
                alone and self.fragment.asked.transport is not Transport.CHANNEL
            )

    def stream_failed(self, row: Row) -> None:
        self._unassigned.append(_failure(row, Stage.STREAM))

    def attempt_failed(self, row: Row) -> None:
        failure = _failure(row, Stage.ATTEMPT)
        if status := as_count(row.attributes.get("status")):
            # The retry row that follows, if one does, is about this same request.
            failure = failure._replace(text=f"API error ({status}): {row.text('body') or ''}", kind="status")
        elif self._unassigned and (previous := self._unassigned[-1]).stage is Stage.ATTEMPT:
            repeats = row.name.startswith("Exhausted") and previous.final
            if previous.kind == "status" or repeats:
                self._unassigned.pop()
                failure = failure._replace(final=previous.final)
        pause = (as_count(row.attributes.get("backoff_ms")) or 0) / 1000
        self._unassigned.append(
            failure._replace(final=failure.final or row.name.startswith("Non-"), pause=pause)
        )

    def fallback(self, row: Row) -> None:
        round_ = self._round(row)
        # This row repeats the stream failure, and unlike the unassigned rows it carries the turn's id.
        self._unassigned.clear()
        round_.failures.append(_failure(row, Stage.STREAM))
        round_.fallback_at = row.time

    def never_streamed(self, row: Row) -> None:
        self._unassigned = [_failure(row, Stage.ATTEMPT)]

    def response(self, row: Row) -> None:
        round_ = self._round(row)
        round_.end, round_.succeeded = row.time, not row.failed
        if round_.start is None and (seconds := _seconds(row)) is not None:
            round_.start = row.time - seconds
            self.fragment.span.start = min(self.fragment.span.start or row.time, round_.start)
        if self._unassigned:
            self._claim_failures(round_)
        provider = row.scoped("model_provider")
        self.fragment.writer.provider = (
            provider or row.scoped("model_provider_type") or self.fragment.writer.provider
        )
        if not row.failed:
            round_.served_by = row.text("model")
            round_.expected_calls = as_count(row.attributes.get("parsed_tool_calls"))
            round_.input_tokens = as_count(row.attributes.get("input_tokens"))
            round_.output_tokens = as_count(row.attributes.get("output_tokens"))
            self.fragment.output.ends_inside_call = round_.expected_calls == 0 and ends_inside_tool_call(
                row.text("raw_response") or ""
            )
        elif cause_of((failure := _failure(row)).text) is Cause.CANCELLED:
            self._end(row, Ending.CANCELLED, Cause.CANCELLED)
        else:
            round_.failures.append(failure)
            self._end(row, Ending.FAILED)

    def unparsed(self, row: Row) -> None:
        """The model's tool call could not be parsed, so nothing ran in this round."""
        rounds = self.fragment.rounds
        if rounds and rounds[-1].succeeded is None:
            rounds[-1].succeeded, rounds[-1].expected_calls, rounds[-1].end = True, 0, row.time
        if row.name == "tool_call_parse_feedback":
            self._unparsed += 1
            if self._unparsed == _PARSE_RETRIES:
                self._end(row, Ending.TRUNCATED, Cause.OTHER)
        else:
            self._round(row)

    def answered(self, row: Row) -> None:
        round_ = self._round(row)
        round_.succeeded, round_.expected_calls, round_.end = True, 0, round_.end or row.time
        text = row.text("text") or ""
        self.fragment.output.text = text[-_LONGEST_TEXT:]
        self.fragment.output.ends_inside_call |= ends_inside_tool_call(text)
        self._replied(row, text)

    def _replied(self, row: Row, text: str) -> None:
        """End the turn as answered, unless the reply is a failure notice or a refusal."""
        self._reply = text or self._reply
        canned, start = canned_failure(text[-_LONGEST_TEXT:]), text.lstrip()[:20].upper()
        gave_up = (cause for sign, cause in _GAVE_UP.items() if start.startswith(sign))
        cause = canned.cause if canned else next(gave_up, None)
        self._end(row, Ending.TRUNCATED if cause else Ending.ANSWERED)
        if cause:
            self.fragment.closing.stop = Failure(text[:_LONGEST_TEXT], row.place, row.time, cause=cause)

    def sent_to_channel(self, row: Row) -> None:
        self.closed(row, Ending.ANSWERED, Transport.CHANNEL)
        reply = row.text("response") or ""
        if self.fragment.closing.ending is Ending.ANSWERED or canned_failure(reply[-_LONGEST_TEXT:]):
            self._replied(row, reply)

    def no_reply(self, row: Row) -> None:
        self.closed(row, Ending.ANSWERED, Transport.CHANNEL)
        self.fragment.closing.declined = not self.fragment.rounds and row.text("phase") == "precheck"
        if cause := _PRECHECK_KINDS.get(row.text("kind") or ""):
            self._end(row, Ending.FAILED, cause)

    def sop_started(self, row: Row) -> None:
        """A channel's message can start an SOP before any model is asked."""
        name = row.name.partition("'")[2].rpartition("' run ")[0]
        self.fragment.stray_calls.append(Call("sop_execute", {"name": name}, Status.RAN, row.place, row.time))

    def hit_token_limit(self, row: Row) -> None:
        self._unassigned.append(_failure(row, cause=Cause.OUTPUT_LIMIT))

    def call_started(self, row: Row) -> None:
        call = make_call(row.text("tool") or "?", row.attributes.get("arguments"), row.place, row.time)
        self._round(row).calls.append(call)

    def call_ended(self, row: Row) -> None:
        round_, name = self._round(row), row.text("tool") or "?"
        # A call that is stopped before it starts has no start row, so its result row carries the arguments.
        if "arguments" in row.attributes and row.action != "complete":
            call = make_call(name, row.attributes["arguments"], row.place, row.time)
            call.status, call.ruled_out = Status.NOT_RUN, True
            call.denied = row.action == "reject" or is_denial(row.text("error") or "")
            call.error = short_error(row.text("result") or row.text("error") or "") if call.denied else None
            round_.calls.append(call)
            if row.action == "fail":
                self._end(row, Ending.FAILED, Cause.TOOL_LOOP)
            return
        failure = (row.text("error_reason") or row.text("error") or "") if row.failed else None
        settle_call(round_.calls, name, failure, _seconds(row), row.place)

    def call_logged_alone(self, row: Row) -> None:
        """A `tool call:` family row, which is all that a failed tool leaves at WARN."""
        call_id = row.text("tool_call_id") or ""
        call = self._stray_ids.pop(call_id, None)
        if call is None:
            call = make_call(row.text("tool") or "?", row.attributes.get("input"), row.place, row.time)
            self.fragment.stray_calls.append(call)
        if row.name.startswith("tool call"):
            self._stray_ids[call_id] = call
        else:
            call.status = Status.NOT_RUN if refuses(call, row.text("error") or "") else Status.RAN
            if not row.name.startswith("tool result"):
                call.error = short_error(row.text("error") or "")
            self.fragment.closing.cut_off = False

    def shell_killed(self, row: Row) -> None:
        """The shell's process was killed. That means a cancel, unless the shell's time-out row follows."""
        self.fragment.closing.cut_off = True

    def retrying(self, row: Row) -> None:
        """The loop goes on after a failure, or starts over."""
        self._resume()
        self.may_restart = not row.name.endswith("in-loop recovery")

    def stopped(self, row: Row, ending: Ending, cause: Cause) -> None:
        if cause is Cause.TOOL_LOOP:
            self._round(row).succeeded = True  # the detector stops a round after its calls have run
        self._end(row, ending, cause)
        if stop := self.fragment.closing.stop:
            self.fragment.closing.stop = stop._replace(
                overfull_window=_overfull_window(row), limit=limit_in_row(row.attributes)
            )

    def undelivered(self, row: Row) -> None:
        if self.fragment.closing.ending is Ending.ANSWERED:
            self.fragment.closing.stop = _failure(row, cause=Cause.DELIVERY_FAILED)
            self.fragment.output.undelivered = self._reply

    def history_trimmed(self, row: Row) -> None:
        turns, budget = (as_count(row.attributes.get(name)) for name in ("dropped_turns", "budget_tokens"))
        if turns and budget:
            self.fragment.output.trim = HistoryTrim(turns, budget)

    def attempt_ended(self, row: Row) -> None:
        """A failure of the whole run, which cron may try again."""
        self.fragment.closing.error = _failure(row)
        if self.fragment.closing.ending is not Ending.FAILED:
            self._end(row, Ending.FAILED)

    def closed(self, row: Row, ending: Ending, transport: Transport | None = None) -> None:
        fragment = self.fragment
        fragment.closing.closed, fragment.asked.transport = True, fragment.asked.transport or transport
        if ending is Ending.FAILED:
            self.attempt_ended(row)
        elif ending is Ending.CANCELLED:
            self._end(row, ending, Cause.CANCELLED)
            if fragment.closing.stop and (why := row.text("cancel_cause")):
                fragment.closing.stop = fragment.closing.stop._replace(text=why)
        elif fragment.closing.ending is None and self._is_after_tool_round():
            self._closed_after_tools(row)
        elif fragment.closing.ending is None and self._unparsed:
            self._end(row, Ending.TRUNCATED, Cause.OTHER)  # it gave up early, with a canned reply
        elif fragment.closing.ending is not Ending.TRUNCATED:
            self._end(row, ending)

    def _is_after_tool_round(self) -> bool:
        rounds = self.fragment.rounds
        # At WARN a reply leaves no row.
        return bool(rounds and rounds[-1].calls) and not self.fragment.writer.warnings_only

    def _closed_after_tools(self, row: Row) -> None:
        """The transport reports a success, but the model never replied to its last tool results."""
        fragment = self.fragment
        cause = Cause.TOOL_LOOP if fragment.ends_on_repeated_failures else Cause.OTHER
        if cause is Cause.OTHER:
            # Rows may be lost, so a further round with unknown calls cannot be ruled out.
            fragment.rounds.append(Round(fragment.rounds[-1].number + 1))
        self._end(row, Ending.TRUNCATED)
        fragment.closing.stop = Failure(NO_REPLY_AFTER_TOOLS, row.place, row.time, cause=cause)

    def timed_out(self, row: Row) -> None:
        self.fragment.closing.closed = True
        self._end(row, Ending.FAILED, Cause.TURN_TIMEOUT)

    def websocket_closed(self, row: Row) -> None:
        self.fragment.writer.ids += (row.trace_id,) if row.trace_id else ()
        cancelled = row.action == "cancel" or row.attributes.get("cancelled") is True
        failed = row.failed or bool(row.attributes.get("error"))
        ending = Ending.CANCELLED if cancelled else Ending.FAILED if failed else Ending.ANSWERED
        self.closed(row, ending, Transport.WEBSOCKET)

    def websocket_detached(self, row: Row) -> None:
        self.fragment.closing.detached = True
        self.fragment.writer.ids += (row.trace_id,) if row.trace_id else ()
