"""A turn's rounds, calls, retries and break, in order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import cause_of
from zcdiag.effects.assess import target_of
from zcdiag.evidence.model import Round, Stage, Status
from zcdiag.report.cause import had_a_stream
from zcdiag.turns.model import Turn


class Step(NamedTuple):
    kind: str  # round, break, fallback, retry, call or end
    time: float | None
    seconds: float | None = None
    round: int | None = None
    subject: str | None = None  # the model or the tool
    result: str | None = None  # a cause, a status or the outcome
    target: str | None = None
    depth: int = 0  # of child agents
    streamed: bool = True  # false for a break that was a refused request


def timeline_of(turn: Turn) -> list[Step]:
    steps = list(_rounds(turn.work.rounds, turn, 0))
    if not any(step.kind == "call" for step in steps):
        # The trace has the times of the last rounds, and another source has the calls.
        calls = (call for call, _ in turn.work.calls)
        steps[:0] = (
            Step(
                "call", None, call.seconds, None, call.name, call.status, target_of(call.name, call.arguments)
            )
            for call in calls
        )
    seconds = turn.times.end - turn.times.start if turn.times.end and turn.times.start else None
    return [*steps, Step("end", turn.times.end, seconds, result=turn.conclusion.outcome)]


def _rounds(rounds: Sequence[Round], turn: Turn, depth: int) -> Iterator[Step]:
    for round_ in rounds:
        number, seconds = (
            round_.number or None,
            round_.end - round_.start if round_.end and round_.start else None,
        )
        yield Step("round", round_.start, seconds, number, round_.served_by or round_.model, depth=depth)
        for failure in round_.failures:
            is_cause = turn.conclusion.diagnosis is not None and failure is turn.conclusion.diagnosis.failure
            cause = (turn.cause if is_cause else failure.cause or cause_of(failure.text)) or Cause.OTHER
            if failure.stage is not Stage.REPORT or len(round_.failures) == 1:
                kind = (
                    "break"
                    if failure.stage is Stage.STREAM or (is_cause and turn.conclusion.break_)
                    else "retry"
                )
                model, streamed = failure.model or round_.model, had_a_stream(cause, failure.text)
                yield Step(kind, failure.time, None, number, model, cause, depth=depth, streamed=streamed)
            if failure.stage is Stage.STREAM and round_.fallback_at:
                yield Step("fallback", round_.fallback_at, round=number, depth=depth)
        for call in round_.calls:
            target = target_of(call.name, call.arguments)
            status = Status.MAY_HAVE_RUN if call.is_in_doubt else call.status
            yield Step("call", call.time, call.seconds, number, call.name, status, target, depth)
            for child in call.children or ():
                yield from _rounds(child.rounds, turn, depth + 1)
