"""A turn's cause, in the report and in the JSON."""

from collections.abc import Iterator
from typing import Any

from zcdiag.causes.catalogue import Cause
from zcdiag.commands.explain.lines import Line, quoted
from zcdiag.text.renderer import Renderer
from zcdiag.turns.model import Turn


def cause_lines(turn: Turn, renderer: Renderer) -> Iterator[Line]:
    if diagnosis := turn.conclusion.diagnosis:
        yield Line(f"{diagnosis.cause}: {renderer.say(f'cause-{diagnosis.cause}')}")
        if diagnosis.cause is not Cause.CANCELLED:
            error = diagnosis.failure.text.removeprefix("model_provider stream error: ")
            yield Line(quote=quoted(error.removeprefix("HTTP error: "), renderer), detail=True, foldable=True)


def cause_fields(turn: Turn | None) -> dict[str, Any]:
    diagnosis = turn.conclusion.diagnosis if turn else None
    return {"cause": diagnosis and {"id": diagnosis.cause, "detail": diagnosis.failure.text}}
