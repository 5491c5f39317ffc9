"""The pieces that a report is made of."""

from typing import NamedTuple

from zcdiag.text.renderer import Renderer

LONGEST_QUOTE = 200


class Line(NamedTuple):
    """Our own words, then perhaps logged text or a command."""

    words: str = ""
    quote: str = ""
    detail: bool = False  # about the line before
    alarm: bool = False
    foldable: bool = False  # the quote is prose that nobody will copy
    copied: bool = False  # the quote is there to be copied, so it stays one line


def quoted(text: str, renderer: Renderer, *, keep_end: bool = False) -> str:
    """Logged text on one line, cut to a length that can be read."""
    shown = renderer.line(text.strip())
    if len(shown) <= LONGEST_QUOTE:
        return shown
    return f"…{shown[-LONGEST_QUOTE:]}" if keep_end else f"{shown[:LONGEST_QUOTE]}…"
