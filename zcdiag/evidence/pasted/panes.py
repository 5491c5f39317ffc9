"""Undoes a terminal's layout: panes side by side, their borders, and lines folded at their edge."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from unicodedata import combining, east_asian_width

from zcdiag.evidence.json_values import parse_json

Lines = list[tuple[int, str]]  # each with its number in the paste

_BAR = re.compile(r"[│┃║┆┊▏▕├┤┼┬┴┌┐└┘╭╮╰╯╠╣|]")
_RULE = re.compile(r"[\s\u2500-\u257f]*[─━═]{8}")
# ZeroClaw puts no bar on these lines, so one there is a border, and not a table's or a pipeline's.
_BARE_LINE = re.compile(r"🤔 Thinking|💬 Got \d|ctx: [\w,]+ /|ZeroClaw Interactive Mode")
_OWN_LINE = re.compile(
    r"[🤔💬⏳✅❌✏⚠🦀🔧]|ctx: |>(?: |$)|\$ |Error: |(?:\^C)?\(cancelled\)|[\]}]$"
    r"|(?:\[[\w.-]{1,80}\] )?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z +[A-Z]{4}|event \d+ \(retry|Caused by:| +\[Y\]"
    r"|(?:model_)?provider=\S+ model=\S+ attempt|\S+ attempt \d+/\d"
)
# Programs disagree on the width of emoji, so a border can seem to shift.
_DRIFT = 4
_MOST_BORDERS = 8
_NARROWEST, _WIDEST = 20, 1000


def panes_in(lines: Lines) -> list[Lines]:
    """Each pane's lines, from left to right, as they were before they were folded."""
    borders = _borders(lines)
    if not borders:
        return [_unfolded(lines, _fold_width(lines))]
    panes: list[Lines] = [[] for _ in range(len(borders) + 1)]
    for number, line in lines:
        for pane, piece in zip(panes, _split(line, borders), strict=True):
            if not _RULE.match(piece):
                pane.append((number, piece))
    return [_unpadded(pane) for pane in panes if any(piece.strip() for _, piece in pane)]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(map(_columns_of, text))


@cache
def _columns_of(character: str) -> int:
    if combining(character) or character in "\ufe0f\u200d":
        return 0
    return 2 if east_asian_width(character) in "WF" else 1


def _bars(line: str) -> Iterator[tuple[int, int]]:
    """The column and the index of each bar."""
    column = start = 0
    for found in _BAR.finditer(line, 0, _WIDEST):
        column, start = column + _width(line[start : found.start()]), found.start()
        yield column, start


def _borders(lines: Lines) -> list[int]:
    """The columns with a bar on most of ZeroClaw's bare lines or, if there are none, on nearly every line."""
    shown = [line for _, line in lines if line.strip()]
    if bare := [line for line in shown if _BARE_LINE.search(line, 0, _WIDEST) and not line.startswith("{")]:
        sample, needed = bare[-200:], 0.5
    else:
        sample, needed = shown[-200:], 0.8
    columns = [{column for column, _ in _bars(line)} for line in sample]
    everywhere = Counter(column for line in shown[-2000:] for column, _ in _bars(line))
    borders: list[int] = []
    for column, count in everywhere.most_common():
        reach = range(column - _DRIFT, column + _DRIFT + 1)
        is_new = not any(border in reach for border in borders)
        if count > 1 and is_new and sum(not one.isdisjoint(reach) for one in columns) >= needed * len(sample):
            borders.append(column)
    return sorted(borders) if len(borders) <= _MOST_BORDERS else []


def _split(line: str, borders: list[int]) -> list[str]:
    """A piece for each pane. Text that no border divides goes to each pane that it may belong to."""
    bars, pieces, start, undivided = list(_bars(line)), list[str](), 0, 0
    for border in borders:
        drift, index = min(
            ((abs(column - border), at) for column, at in bars if at >= start), default=(_WIDEST, 0)
        )
        undivided += 1
        if drift <= _DRIFT:
            pieces += [line[start:index]] * undivided
            start, undivided = index + 1, 0
    return pieces + [line[start:]] * (undivided + 1)


def _unpadded(pane: Lines) -> Lines:
    """A pane's text without the margin that a frame leaves around it."""
    margin = min(len(piece) - len(piece.lstrip(" ")) for _, piece in pane if piece.strip())
    lines = [(number, piece[margin:].rstrip()) for number, piece in pane]
    padded = Counter(_width(piece) - 2 * margin for _, piece in pane if piece.endswith(" "))
    return _unfolded(lines, padded.most_common(1)[0][0] if padded else _fold_width(lines))


def _fold_width(lines: Lines) -> int | None:
    """The width of a pane with no border: the column where several different lines end and none goes past."""
    if any(len(line) > _WIDEST for _, line in lines):
        return None
    widths = Counter(map(_width, {line for _, line in lines}))
    widest = max(widths, default=0)
    return widest if widths[widest] > 1 else None


def _unfolded(lines: Lines, width: int | None) -> Lines:
    if width is None or width < _NARROWEST:
        return lines
    joined: list[tuple[int, list[str]]] = []
    for number, line in lines:
        pieces = joined[-1][1] if joined else [""]
        room = width - _width(pieces[-1])
        if room not in (0, 1) or not _continues(pieces, line):
            joined.append((number, [line]))
        elif room == 0 or (_width(line[0]) == 2 and not pieces[0].startswith("⏳")):
            pieces.append(line)
        elif pieces[0].startswith("⏳"):
            joined.append((number, [line]))  # a command is not guessed at
        else:
            pieces += [" ", line]  # the space at the edge was trimmed
    return [(number, "".join(pieces)) for number, pieces in joined]


def _continues(pieces: list[str], line: str) -> bool:
    if not line or _OWN_LINE.match(line) or pieces[0].startswith(("🤔", "💬")):
        return False
    if pieces[0].startswith("ctx: "):
        return not pieces[-1].endswith("%")
    starts_a_value = '{"' in line[:12]
    if starts_a_value and pieces[-1].endswith("}"):
        return False
    return not (starts_a_value and parse_json(line[line.index("{") :]) is not None)
