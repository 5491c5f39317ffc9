"""A turn's cause, its failures and what ZeroClaw did to recover, in the report and in the JSON."""

from collections.abc import Iterator
from typing import Any

from zcdiag.causes.catalogue import Cause, Phase
from zcdiag.causes.errors import http_status
from zcdiag.report.lines import Line, quoted
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import duration
from zcdiag.turns.diagnosis import Diagnosis, DistinctFailure
from zcdiag.turns.model import Break, Outcome, Turn
from zcdiag.zeroclaw.fatal_errors import is_crash
from zcdiag.zeroclaw.transports import EVENT_TRANSPORTS, Transport

_MOST_FAILURES = 4
# How long requests took to fail is shown only if each took at least this long, and they differ by less.
_TELLING_SECONDS = 1


def cause_lines(turn: Turn, renderer: Renderer) -> Iterator[Line]:
    diagnosis = turn.conclusion.diagnosis
    if diagnosis is None:
        return
    key = "zeroclaw-crashed" if is_crash(diagnosis.failure.text) else f"cause-{diagnosis.cause}"
    yield Line(f"{diagnosis.cause}: {renderer.say(key)}")
    if diagnosis.cause is Cause.CANCELLED:
        return
    failures = diagnosis.failures or (diagnosis.own,)
    for one in failures[:_MOST_FAILURES]:
        facts = _facts(one, diagnosis, renderer)
        sentence = quoted(one.reading.sentence, renderer)
        if facts or sentence:
            yield Line(f"{facts}:" if facts and sentence else facts, sentence, detail=True, foldable=True)
    if len(failures) > _MOST_FAILURES:
        yield Line(renderer.say("and-more", count=len(failures) - _MOST_FAILURES), detail=True)


def _facts(one: DistinctFailure, diagnosis: Diagnosis, renderer: Renderer) -> str:
    """A failure's facts on one line, such as "then nginx 1.31, HTTP 504, after 5.0 s, 3 times"."""
    reading, own = one.reading, diagnosis.own
    shortest, longest = min(one.seconds, default=0), max(one.seconds, default=0)
    telling = shortest >= _TELLING_SECONDS > longest - shortest
    facts = [
        renderer.line(one.model[:80]) if one.model and own.model not in (None, one.model) else None,
        str(reading.hops[0]) if reading.hops else None,
        f"HTTP {reading.status}" if reading.status else None,
        renderer.say("failure-after", length=duration(shortest)) if telling else None,
        renderer.say("failure-times", count=one.times) if one.times > 1 else None,
    ]
    listed = ", ".join(filter(None, facts))
    return (
        f"{renderer.say('failure-then')} {listed}".rstrip()
        if diagnosis.failures and one is not own
        else listed
    )


def break_message(turn: Turn) -> Message:
    """Where the stream broke. A request that was turned away, or never connected, had no stream to break."""
    break_, diagnosis = turn.conclusion.break_, turn.conclusion.diagnosis
    if (
        break_ is Break.BEFORE_OUTPUT
        and diagnosis
        and not had_a_stream(diagnosis.cause, diagnosis.failure.text)
    ):
        return Message("break-no-stream")
    return Message(f"break-{break_}")


def had_a_stream(cause: Cause, error: str) -> bool:
    return cause.phase is Phase.STREAM and http_status(error) is None


def cause_fields(turn: Turn | None) -> dict[str, Any]:
    diagnosis = turn.conclusion.diagnosis if turn else None
    if diagnosis is None:
        return {"cause": None, "failures": []}
    return {
        "cause": _fields(diagnosis.own) | {"detail": diagnosis.failure.text},
        "failures": [_fields(one) | {"model": one.model, "count": one.times} for one in diagnosis.failures],
    }


def _fields(one: DistinctFailure) -> dict[str, Any]:
    reading = one.reading
    return {
        "id": reading.cause,
        "detail": one.first.text,
        "recurs": reading.recurs,
        "message": reading.sentence,
        "status": reading.status,
        "wait": reading.wait,
        "hop": reading.hops[0].hop.name if reading.hops else None,
    }


def recovery_story(turn: Turn) -> list[Message]:
    announced, sent, served_by, requested = turn.conclusion.recovery
    story = []
    if served_by:
        other = requested is not None and requested != served_by
        story.append(
            Message(
                "recovery-other-model" if other else "recovery-served",
                model=served_by,
                requested=requested or "",
            )
        )
        if (
            announced
            and turn.request.transport in (Transport.TERMINAL, Transport.CHANNEL)
            and turn.conclusion.break_ is not Break.BEFORE_OUTPUT
        ):
            story.append(Message("recovery-shown-twice"))
    elif sent:
        story.append(
            Message("recovery-failed" if turn.conclusion.outcome is Outcome.FAILED else "recovery-sent")
        )
    elif announced:
        story.append(Message("recovery-not-sent" if sent is False else "recovery-announced"))
    elif turn.conclusion.break_ is Break.AFTER_OUTPUT and turn.request.transport in EVENT_TRANSPORTS:
        story.append(Message("recovery-none"))
    return story
