"""Reads the newest rows that show whether ZeroClaw can hear and answer, without assembling any turn."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.logfile import LogFile
from zcdiag.evidence.model import Place
from zcdiag.evidence.trace.rows import Row, row_from
from zcdiag.zeroclaw.problem_signs import (
    BLOCKING_FAILURES,
    HEALTH_MESSAGES,
    MESSAGE_RECEIVED,
    REPLY_HELD,
    SELF_NAMING_MESSAGES,
    sign_of,
)

# A fault logs at every retry, so this much of the trace's end shows whatever is current.
TAIL_BYTES = 1 << 20
_MESSAGE = b'"message":'
_STARTS = tuple(message.encode() for message in HEALTH_MESSAGES)
_LAST_LINES = 2000


def health_rows_in(files: Sequence[LogFile]) -> list[Row]:
    """The rows from the end of a trace. Both the files and the rows are oldest first."""
    rows, left = list[Row](), TAIL_BYTES
    for file in reversed(files):
        # ZeroClaw packs no archive itself, so a packed one is old, and is not worth unpacking.
        if left <= 0 or (file is not files[-1] and file.path.suffix == ".gz"):
            break
        rows[:0] = _rows_from(file, file.line_start(max(0, file.size - left)))
        left -= file.size
    return rows


def _rows_from(file: LogFile, offset: int) -> Iterator[Row]:
    # A saved excerpt may lack its last line break, and `whole_lines` would leave that row out.
    for line in file.whole_lines(offset) if offset else file.read_whole().split(b"\n"):
        # ZeroClaw sorts its keys, so the row's own message is the last.
        start = line.find(b'"', line.rfind(_MESSAGE) + len(_MESSAGE)) + 1
        if line.startswith(_STARTS, start) and (row := row_from(parse_json(line), Place(file.name))):
            yield row


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """A known message, a time stamp, and a channel's name before the rest of a line."""
    return (
        re.compile("|".join(map(re.escape, (*SELF_NAMING_MESSAGES, MESSAGE_RECEIVED)))),
        re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?"),
        re.compile(r"\[([a-z_]+\.[\w-]+)\] "),
    )


def health_rows_in_text(text: str, name: str) -> list[Row]:
    """The same from log lines that were pasted in some other form than rows. An undated one has time 0."""
    messages, stamps, channels = _patterns()
    rows: list[Row] = []
    for line in text.splitlines()[-_LAST_LINES:]:
        if not (found := messages.search(line)):
            continue
        before, message = line[: found.start()], line[found.start() :].strip()
        stamp, named, sign = stamps.search(before), channels.search(before), sign_of(found[0])
        channel = named[1] if named else sign.channel_type if sign else None
        if not channel and message.startswith((*BLOCKING_FAILURES, *REPLY_HELD)):
            channel = "telegram"
        # A received message that names no channel is taken to be on that of the line before it.
        scope = {"channel": channel or (rows[-1].scoped("channel") if rows else None)}
        time = (parse_time(stamp[0]) if stamp else None) or 0
        rows.append(Row(time, message, None, False, None, {}, scope, None, False, Place(name)))
    return rows
