"""Takes text out of the JSON in which Docker, the journal and asciinema keep it."""

import re
from collections.abc import Iterator

from zcdiag.evidence.json_values import as_text, parse_json
from zcdiag.evidence.pasted.panes import Lines

_LINE_END = re.compile(r"\r{0,3}\n|\r")
_RECORD = re.compile(r'\{ ?"(?:log|stream|version)"|\[ ?\d[\d.e-]{0,24}, ?"[a-z]"|\{.*"MESSAGE" ?:')

# Any text that holds a record has this, and searching the whole for it is quicker than trying each line.
_SIGN_OF_A_RECORD = re.compile(r'"(?:log|stream|version|MESSAGE|[a-z])"')


def unwrapped_lines(text: str) -> Lines:
    """Each line that was printed, with the number of the line in the paste on which it starts."""
    given = _LINE_END.split(text)
    if not _SIGN_OF_A_RECORD.search(text):
        return list(enumerate(given, 1))
    lines: Lines = []
    pieces: list[str] = []  # a record may end anywhere in a line
    start = 0
    for number, piece in _pieces(given):
        start = start if pieces else number
        *ended, rest = piece.split("\n")
        for last in ended:
            lines += [(start, line) for line in _LINE_END.split("".join([*pieces, last]).rstrip("\r"))]
            pieces, start = [], number
        pieces += [rest] if rest else []
    return lines + [(start, line) for line in _LINE_END.split("".join(pieces)) if pieces]


def _pieces(lines: list[str]) -> Iterator[tuple[int, str]]:
    index, ended = 0, True
    while index < len(lines):
        record, end = lines[index].replace("\xa0", " ").strip(), index + 1
        if record == "{" and lines[end:] and lines[end].startswith("\t"):  # journalctl -o json-pretty
            end = next((at for at in range(end, len(lines)) if not lines[at].startswith("\t")), index) + 1
            record = "".join(lines[index:end])
        printed = _printed(parse_json(record)) if _RECORD.match(record) else None
        if printed is None:
            printed, end = "\n" * (not ended) + lines[index] + "\n", index + 1
        yield index + 1, printed
        index, ended = end, printed.endswith("\n") if printed else ended


def _printed(value: object) -> str | None:
    """What a record says was printed, or None if it is no such record."""
    match value:
        case [int() | float(), str(kind), str(data)]:
            return data if kind == "o" else ""
        case {"version": 2, "width": _} | {"version": 3, "term": _}:
            return ""
        case {"version": 1, "stdout": list(events)}:
            return "".join(as_text(event[-1]) or "" for event in events if isinstance(event, list) and event)
        case {"log": str(data), "stream": _}:
            return data
        case {"MESSAGE": list(codes)}:
            # The journal gives a line with colour codes as bytes.
            line = bytes(code for code in codes if type(code) is int and code in range(256))
            return line.decode(errors="replace") + "\n"
        case {"MESSAGE": message}:
            return (as_text(message) or "") + "\n"
    return None
