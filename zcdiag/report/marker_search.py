"""Finds and prints every marker in a file or a stream, quoted or not, like grep."""

import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from sqlite3 import Error as SqliteError
from typing import Any, NamedTuple

from zcdiag.evidence.logfile import GZIP, LONGEST_ROW
from zcdiag.evidence.model import Place
from zcdiag.evidence.stores.database import MAGIC, Database
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.zeroclaw.markers import Marker, MarkerKey, MarkerTable, meaning_of

_MESSAGE_COLUMNS = {
    "sessions": "content",
    "acp_messages": "content",
    "acp_tool_calls": "payload",
    "acp_turn_checkpoint_events": "payload",
}


class MarkerHit(NamedTuple):
    place: Place
    column: int
    marker: Marker


def search(
    stream: io.BufferedReader, path: Path | None, name: str, table: MarkerTable
) -> Iterator[MarkerHit]:
    with ExitStack() as scope:
        head = stream.peek(len(MAGIC))
        try:
            texts = (
                _rows(Database(path, name, scope))
                if path and head.startswith(MAGIC)
                else _lines(stream, name)
            )
            for place, text in texts:
                yield from (MarkerHit(place, offset + 1, marker) for offset, marker in table.search(text))
        except (SqliteError, EOFError, zlib.error) as error:
            raise ZcdiagError("error-file", path=name, reason=str(error)) from None


def search_files(files: list[Path], table: MarkerTable) -> Iterator[MarkerHit]:
    """Search each file in turn. `-` stands for standard input."""
    for file in files:
        if file == Path("-"):
            # A second buffer around a pipe would hold lines back until it was full.
            piped: Any = sys.stdin.buffer
            yield from search(
                piped if hasattr(piped, "peek") else io.BufferedReader(piped), None, "stdin", table
            )
        else:
            with file.open("rb") as stream:
                yield from search(stream, file, str(file), table)


def _rows(database: Database) -> Iterable[tuple[Place, str]]:
    for table, column in _MESSAGE_COLUMNS.items():
        for row in database.rows(f"SELECT id, {column} FROM {table}") if table in database.tables else ():
            yield database.place(table, row["id"]), str(row[column])


def _lines(stream: io.BufferedReader, name: str) -> Iterable[tuple[Place, str]]:
    plain = gzip.GzipFile(fileobj=stream) if stream.peek(2).startswith(GZIP) else stream
    text = io.TextIOWrapper(plain, json.detect_encoding(plain.peek(4)[:4]), "replace", newline="\n")
    number = 1
    for piece in iter(lambda: text.readline(LONGEST_ROW), ""):
        yield Place(name, number), piece
        number += piece.count("\n")


def marker_line(marker: Marker, renderer: Renderer, **place: object) -> str:
    return renderer.json(
        {"schema": SCHEMA, **place, **marker._asdict(), "meaning": meaning_of(marker)}, indent=None
    )


def sighting_line(sighting: MarkerHit, renderer: Renderer, *, as_json: bool) -> str:
    (source, line, _, row), column, marker = sighting
    if as_json:
        return marker_line(marker, renderer, source=source, line=line, row=row, column=column)
    place = renderer.line(f"{source}:{line or row}:{column}")
    return f"{place}: {marker.key} ({renderer.line(marker.locale)}): {renderer.say(meaning_of(marker))}"


def print_marker_table(markers: Sequence[Marker], renderer: Renderer) -> None:
    from zcdiag.text.printer import QUOTED, Printer, pad

    printer, width = Printer(), max(len(marker.locale) for marker in markers) + 2
    for number, key in enumerate(MarkerKey):
        spellings = [marker for marker in markers if marker.key is key]
        if number:
            printer.blank()
        printer.verbatim(key, style="bold")
        printer.prose(renderer.say(meaning_of(spellings[0])), lead="  ")
        for marker in spellings:
            printer.verbatim(
                renderer.line(marker.text), lead="  " + pad(renderer.line(marker.locale), width), style=QUOTED
            )
