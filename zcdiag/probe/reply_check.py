"""Says how a reply ended, and whether ZeroClaw would accept that."""

import re

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.json_values import parse_json
from zcdiag.probe.content import Content
from zcdiag.probe.exchange import Exchange, Stop
from zcdiag.probe.request import public_url
from zcdiag.probe.results import Measurements, ProbeFinding, ReplyEnding
from zcdiag.probe.streams import error_text
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.tree import value_at
from zcdiag.zeroclaw.releases import Release, last_change

_AT_TOKEN_LIMIT = ("length", "max_tokens", "max_output_tokens")
_DECLINED = ("refusal", "content_filter")
_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
# No model writes this many pieces in so short a time, so such a burst shows buffering.
_BURST_PIECES, _BURST_SECONDS = 5, 0.002


def _faulty(
    ending: ReplyEnding,
    cause: Cause,
    accepted: bool | None,
    detail: str | None = None,
    **arguments: str | float,
) -> ProbeFinding:
    what, remedy = (Message(f"probe-{ending}{part}", **arguments) for part in ("", "-help"))
    return ProbeFinding(ending, cause, what, remedy, accepted, detail or None)


def _sound(ending: ReplyEnding, accepted: bool | None, **arguments: str) -> ProbeFinding:
    return ProbeFinding(ending, None, Message(f"probe-{ending}", **arguments), accepted=accepted)


def judge(exchange: Exchange, release: Release, *, capped_by_probe: bool) -> ProbeFinding:
    """Judge one reply. The finding's `detail` may hold secrets, so the caller must scrub it."""
    stream = exchange.stream
    if exchange.refused:
        return _refused(exchange)
    if other := exchange.other_wire:
        return _faulty(ReplyEnding.OTHER_WIRE, Cause.CONFIG, False, expected=stream.wire, spoken=other.wire)
    is_complete = _is_complete(exchange, release)
    has_answer = bool(_THINKING.sub("", stream.text).strip() or stream.called_tool)
    accepted = is_complete and (has_answer or not release.rejects_empty_reply)
    if stream.error or stream.stop_reason == "error":
        ending = ReplyEnding.SILENT_ERROR if accepted else ReplyEnding.ERROR_EVENT
        return _faulty(ending, Cause.PROVIDER_ERROR, accepted, stream.error)
    if stream.unreadable:
        return _faulty(ReplyEnding.UNREADABLE, Cause.PROVIDER_ERROR, False, stream.unreadable)
    # `response.incomplete` is the last event of its stream, though ZeroClaw does not take it for one.
    has_ended = is_complete or (stream.wire is Wire.RESPONSES and stream.stop_reason)
    if has_ended and stream.stop_reason in _AT_TOKEN_LIMIT:
        if capped_by_probe:
            return _sound(ReplyEnding.PROBE_CAP, True if is_complete else None)
        return _faulty(ReplyEnding.OUTPUT_LIMIT, Cause.OUTPUT_LIMIT, accepted)
    if has_ended and stream.stop_reason in _DECLINED:
        is_noticed = stream.wire is Wire.MESSAGES and release.rejects_refusal
        return _faulty(
            ReplyEnding.DECLINED, Cause.REQUEST_REJECTED, accepted and not is_noticed, stream.stop_reason
        )
    if not is_complete:
        return _unfinished(exchange)
    if not has_answer:
        return _faulty(ReplyEnding.EMPTY, Cause.EMPTY_RESPONSE, accepted)
    return _sound(
        ReplyEnding.SIGNAL if stream.signalled else ReplyEnding.STOP_REASON, True, signal=stream.signal
    )


def _is_complete(exchange: Exchange, release: Release) -> bool:
    stream = exchange.stream
    if stream.over:
        return stream.signalled and not stream.error_noticed
    is_enough = stream.wire is Wire.CHAT or (
        stream.wire is Wire.MESSAGES and release.accepts_bare_stop_reason
    )
    return is_enough and stream.stop_reason is not None and exchange.stop is Stop.BODY_ENDED


def _refused(exchange: Exchange) -> ProbeFinding:
    status = exchange.status or 0
    if status < 400:
        place = public_url(exchange.headers.get("location", ""))
        return _faulty(ReplyEnding.REDIRECT, Cause.CONFIG, None, place, status=str(status))
    return _faulty(ReplyEnding.HTTP_ERROR, Cause.PROVIDER_ERROR, False, status=str(status))


def judge_count(content: Content, counted: int) -> ProbeFinding | None:
    """The fault, if a server that answered counted too few tokens to have read everything."""
    if counted >= content.words:
        return None
    rest = content.words_without_tools
    # The instructions are short words, so with any template they take under two tokens a word.
    if rest and rest <= counted < 2 * rest:
        said = Message("probe-tools-dropped", counted=counted, sent=content.tokens)
        return ProbeFinding(ReplyEnding.TOOLS_DROPPED, Cause.REQUEST_REJECTED, said, accepted=True)
    return _faulty(ReplyEnding.PROMPT_CUT, Cause.CONTEXT_OVERFLOW, True, counted=counted, sent=content.tokens)


def _unfinished(exchange: Exchange) -> ProbeFinding:
    stream, seconds = exchange.stream, round(exchange.total, 1)
    match exchange.stop:
        case Stop.NO_CONNECTION:
            return _faulty(ReplyEnding.NO_CONNECTION, Cause.UNREACHABLE, False, exchange.failure)
        case Stop.BROKEN:
            return _faulty(ReplyEnding.BROKEN, Cause.CONNECTION_LOST, False, exchange.failure)
        case Stop.ZEROCLAW_LIMIT:
            return _faulty(ReplyEnding.TIMED_OUT, Cause.IDLE_TIMEOUT, False, seconds=seconds)
        case Stop.OWN_LIMIT if stream.stop_reason:
            return _faulty(ReplyEnding.HELD_OPEN, Cause.IDLE_TIMEOUT, None, signal=stream.signal)
        case Stop.OWN_LIMIT:
            return _faulty(ReplyEnding.GAVE_UP, Cause.IDLE_TIMEOUT, None, seconds=seconds)
        case Stop.TOO_LONG:
            return _faulty(ReplyEnding.TOO_LONG, Cause.OTHER, None)
    body = exchange.start_of_body.decode(errors="replace").strip()
    if value_at(whole := parse_json(body), "error"):
        return _faulty(ReplyEnding.ERROR_EVENT, Cause.PROVIDER_ERROR, False, error_text(whole) or body)
    if body and not re.match(r"(?:data|event|id|retry)?:", body):
        return _faulty(ReplyEnding.NOT_A_STREAM, Cause.STREAM_CLOSED, False, body)
    if stream.wire is Wire.MESSAGES and stream.stop_reason:
        since = last_change(lambda release: release.accepts_bare_stop_reason)["since"]
        return _faulty(ReplyEnding.NO_MESSAGE_STOP, Cause.STREAM_CLOSED, False, since=since)
    return _faulty(ReplyEnding.CLOSED_EARLY, Cause.STREAM_CLOSED, False, signal=stream.signal)


def measure(exchange: Exchange) -> Measurements:
    streamed = exchange.status is not None and not exchange.refused
    return Measurements(
        http_status=exchange.status,
        first_byte_secs=None if exchange.first_byte is None else round(exchange.first_byte, 3),
        longest_silence_secs=None
        if exchange.stop is Stop.NO_CONNECTION
        else round(exchange.longest_silence, 3),
        total_secs=round(exchange.total, 3),
        buffered=_seems_buffered(exchange) if streamed else None,
        usage=exchange.stream.usage if streamed else None,
        tokens_counted=exchange.stream.input_tokens or None,
    )


def _seems_buffered(exchange: Exchange) -> bool | None:
    if exchange.first_piece is None or exchange.last_piece is None:
        return None
    # A server can send Content-Length only if it has the whole reply before it starts.
    if "content-length" in exchange.headers:
        return True
    if exchange.last_piece - exchange.first_piece > _BURST_SECONDS:
        return False
    return True if exchange.stream.pieces >= _BURST_PIECES else None
