"""Lays out cleaned text with rich: styled on a terminal, plain in a pipe or under NO_COLOR."""

import os
import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

# Mid-tones, which read on light and dark backgrounds. Plain blue and bold green do not.
GOOD, BAD, CAUTION, INFO, QUOTED, FAINT = (
    "color(34)",
    "bold red",
    "bold magenta",
    "color(37)",
    "color(31)",
    "dim",
)

_PIPE_WIDTH = 80
_WIDEST_PROSE = 100

# A `command`, URL or path stays whole, to be copied or clicked. Chinese and Japanese break between any
# two characters. No line starts with a closing mark, or with the colon that French sets apart.
_CJK = "\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60"
_CLOSING = r"[。、，；：？！）」ーァィゥェォャュョッ]*(?: [:;?!](?!\S))?"
_WORD = re.compile(rf"\s*[（「]?(?:(?:`[^`]{{1,200}}`|[^\s{_CJK}])+|[{_CJK}]){_CLOSING}\s*")


def make_console(*, stderr: bool = False) -> Console:
    """A console that never reads text as markup."""
    colours = None if os.environ.get("NO_COLOR") else "auto"
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False, color_system=colours)  # type: ignore[arg-type]
    # A shell with no window exports COLUMNS=0, at which rich prints nothing.
    if console.width < 1 or not (console.is_terminal or os.environ.get("COLUMNS")):
        console.width = _PIPE_WIDTH
    return console


def pad(text: str, cells: int) -> str:
    return text + " " * (cells - cell_len(text))


def shorten(text: str, cells: int) -> str:
    line = Text(text)
    line.truncate(cells, overflow="ellipsis")
    return line.plain


class Printer:
    """Prints text that has been through a `Renderer`."""

    def __init__(self, console: Console | None = None) -> None:
        self.console = console or make_console()

    def blank(self) -> None:
        self.console.print()

    def prose(self, text: str | Text, *, lead: str | Text = "", style: str = "") -> None:
        """Wrap `text` behind `lead`, with later lines indented to match."""
        body = Text(text, style) if isinstance(text, str) else text
        room = max(min(self.console.width, _WIDEST_PROSE) - cell_len(str(lead)), 20)
        self._print_indented(lead, self._wrap_words(body, room))

    def verbatim(self, text: str | Text, *, lead: str | Text = "", style: str = "") -> None:
        """Print a command, a diff or a config line without breaking it."""
        self._print_indented(lead, (Text(text, style) if isinstance(text, str) else text).split())

    def table(self, rows: Sequence[Sequence[str | Text]], *, indent: int = 0) -> None:
        """Columns under a heading row. The last is wrapped on a terminal, and never in a pipe."""
        widths = [max(cell_len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
        wraps = (
            self.console.is_terminal and self.console.width - indent - sum(widths[:-1]) - 2 * len(widths) > 20
        )
        for number, row in enumerate(rows):
            style = FAINT if number == 0 else ""
            lead = Text(" " * indent, style)
            for cell, width in zip(row[:-1], widths, strict=False):
                lead.append(cell).append(" " * (width - cell_len(str(cell)) + 2))
            (self.prose if wraps else self.verbatim)(row[-1], lead=lead, style=style)

    @staticmethod
    def _wrap_words(body: Text, room: int) -> list[Text]:
        lines: list[Text] = []
        for paragraph in body.split():
            breaks, used = [], 0
            for word in _WORD.finditer(paragraph.plain):
                if used and used + cell_len(word[0].rstrip()) > room:
                    breaks.append(word.start())
                    used = 0
                used += cell_len(word[0])
            lines += paragraph.divide(breaks)
        return lines

    def _print_indented(self, lead: str | Text, lines: Iterable[Text]) -> None:
        for line in list(lines) or [Text()]:
            row = Text.assemble(lead, line)
            row.rstrip()
            self.console.print(row, soft_wrap=True)
            lead = " " * cell_len(str(lead))
