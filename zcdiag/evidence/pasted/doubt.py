"""Whether text that a screen shows as a reply could be a failure that no reader understood."""

import re

from zcdiag.causes.errors import is_limit_notice, is_zeroclaw_error

_ALARM = re.compile(
    r"^\W*\(cancelled\)\W*$|thread '[^']{1,80}'.{0,20} panicked at"
    r"|^\W*Error (?:sending CLI response|reading input)"
    r"|\d\d:\d\d:\d\d[.\d]{0,10}Z +(?:WARN|ERROR) +\S*zeroclaw"
    r'|^\[\d[\d.]{0,24}, ?"o", |^\{"log":|"MESSAGE" ?:',  # a record too damaged to unwrap
    re.MULTILINE,
)
# ZeroClaw starts a line with `Error: `. With words before it, it is part of an ordinary sentence.
_ERROR_LINE = re.compile(r"^[^\w\n\"'`“]*Error: |[│┃║] *Error: ", re.MULTILINE)
_LONGEST_ERROR = 400


def may_be_a_failure(reply: str) -> bool:
    errors = (reply[found.end() : found.end() + _LONGEST_ERROR] for found in _ERROR_LINE.finditer(reply))
    return (
        not reply.strip(" \n│┃║|─")
        or _ALARM.search(reply) is not None
        or any(map(_is_own_error, errors))
        or any(map(is_limit_notice, _readings(reply.rpartition("\n\n")[2])))
    )


def _is_own_error(text: str) -> bool:
    return any(map(is_zeroclaw_error, _readings(text.partition("\n\n")[0])))


def _readings(paragraph: str) -> list[str]:
    """The paragraph on one line, both ways: wrapping may have split a word, or replaced a space."""
    lines = [line.strip(" │┃║|") for line in paragraph.split("\n")]
    return ["".join(lines), " ".join(lines)]
