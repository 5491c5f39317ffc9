"""The pieces that a report is made of."""

from typing import NamedTuple

from zcdiag.text.renderer import Renderer
from zcdiag.verdict.judgement import OpenTurn

LONGEST_QUOTE = 200


class Line(NamedTuple):
    """Our own words, then perhaps logged text or a command."""

    words: str = ""
    quote: str = ""
    detail: bool = False  # about the line before
    alarm: bool = False
    foldable: bool = False  # the quote is prose that nobody will copy
    copied: bool = False  # the quote is there to be copied, so it stays one line


def quoted(text: str, renderer: Renderer, *, keep_end: bool = False, longest: int = LONGEST_QUOTE) -> str:
    """Logged text on one line, cut to a length that can be read."""
    shown = renderer.line(text.strip())
    if len(shown) <= longest:
        return shown
    return f"…{shown[-longest:]}" if keep_end else f"{shown[:longest]}…"


def open_request(one: OpenTurn, renderer: Renderer) -> str:
    """Words by which a person can recognise open work: its request, or else something that it did."""
    if words := one.request or one.turn.request.prompt:
        return quoted(words, renderer)
    call = one.change and " ".join(filter(None, (one.change.call.name, one.change.target)))
    return renderer.say("open-known-by-a-call", call=quoted(call, renderer)) if call else ""
