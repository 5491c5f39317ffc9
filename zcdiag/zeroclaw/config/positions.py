"""Finds the position of each key and value in a valid TOML text, which tomlkit does not report."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

import tomlkit

from zcdiag.zeroclaw.config.tree import KeyPath

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"|'''
    r"""'''.*?'{3,5}|'[^']*'|#[^\r\n]*|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']+""",
    re.DOTALL,
)
_ENDS_A_VALUE = (",", "]", "}", "\n", "")


class TextRange(NamedTuple):
    start: int
    end: int


class KeyPosition(NamedTuple):
    """A `key = value` pair, or a table's header."""

    path: KeyPath
    # Where the whole key starts, and where its last part stands.
    start: int
    name: TextRange
    # None for a header.
    value: TextRange | None
    in_inline_table: bool = False


class Layout:
    def __init__(self, text: str) -> None:
        self.text = text
        self.positions: list[KeyPosition] = []
        # Every string, number, date and flag, under the path of its key.
        self.literals: list[tuple[KeyPath, TextRange]] = []
        tokens = [TextRange(*found.span()) for found in _TOKEN.finditer(text)]
        self.comments = [token for token in tokens if text[token.start] == "#"]
        self._ahead = [token for token in reversed(tokens) if text[token.start] != "#"]
        self._array_lengths: dict[KeyPath, int] = {}
        self._read_document()
        self.positions.sort(key=lambda spot: spot.start)
        self.by_path = {spot.path: spot for spot in self.positions}
        self._first_under = {
            spot.path[:depth]: spot
            for spot in reversed(self.positions)
            for depth in range(1, len(spot.path) + 1)
        }
        self.last_key_in = {spot.path[:-1]: spot for spot in self.positions if spot.value}
        self.last_literal_of = dict(self.literals)
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a key or, if it is not written, of the nearest table that would hold it."""
        for depth in range(len(path), 0, -1):
            if spot := self.by_path.get(path[:depth]) or self._first_under.get(path[:depth]):
                return bisect_right(self._line_starts, spot.start)
        return None

    @cached_property
    def section_ends(self) -> dict[KeyPath, KeyPosition]:
        """For each table, the line after which a new header can come without capturing any key."""
        ends: dict[KeyPath, KeyPosition] = {}
        last = None
        for spot in reversed([spot for spot in self.positions if not spot.in_inline_table]):
            last = last or spot
            for depth in range(len(spot.path) + 1):
                ends.setdefault(spot.path[:depth], last)
            if spot.value is None:
                last = None
        return ends

    def _peek(self) -> str:
        return self.text[slice(*self._ahead[-1])] if self._ahead else ""

    def _skip(self, *marks: str) -> int:
        count = 0
        while self._peek() in marks:
            self._ahead.pop()
            count += 1
        return count

    def _read_document(self) -> None:
        table: KeyPath = ()
        self._skip("\n")
        while self._ahead:
            if self._peek() == "[":
                table = self._read_header()
            else:
                self._read_pair(table, in_inline_table=False)
            self._skip("\n")

    def _read_header(self) -> KeyPath:
        start, is_array = self._ahead[-1].start, self._skip("[") == 2
        keys, name = self._read_key()
        self._skip("]")
        path: KeyPath = ()
        for depth, key in enumerate(keys, 1):
            path = (*path, key)
            if is_array and depth == len(keys):
                self._array_lengths[path] = self._array_lengths.get(path, 0) + 1
            if path in self._array_lengths:
                path = (*path, f"[{self._array_lengths[path] - 1}]")
        self.positions.append(KeyPosition(path, start, name, None))
        return path

    def _read_key(self) -> tuple[KeyPath, TextRange]:
        keys = []
        while True:
            written, name = self._peek(), self._ahead.pop()
            keys.append(str(tomlkit.value(written)) if written[0] in "\"'" else written)
            if not self._skip("."):
                return tuple(keys), name

    def _read_pair(self, table: KeyPath, *, in_inline_table: bool) -> None:
        start = self._ahead[-1].start
        keys, name = self._read_key()
        self._skip("=")
        value = self._read_value((*table, *keys))
        self.positions.append(KeyPosition((*table, *keys), start, name, value, in_inline_table))

    def _read_value(self, path: KeyPath) -> TextRange:
        opening, first = self._peek(), self._ahead.pop()
        if opening not in ("[", "{"):
            last = first
            while self._peek() not in _ENDS_A_VALUE:
                last = self._ahead.pop()
            self.literals.append((path, TextRange(first.start, last.end)))
            return TextRange(first.start, last.end)
        position = 0
        self._skip("\n")
        while self._peek() not in ("]", "}"):
            if opening == "{":
                self._read_pair(path, in_inline_table=True)
            else:
                self._read_value((*path, f"[{position}]") if self._peek() == "{" else path)
            position += 1
            self._skip("\n", ",")
        return TextRange(first.start, self._ahead.pop().end)
