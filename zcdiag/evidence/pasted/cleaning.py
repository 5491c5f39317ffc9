"""Strips what terminals, log collectors and chat programs add to a paste."""

import re
from collections.abc import Iterator

from zcdiag.evidence.pasted.panes import Lines

# The escape character also arrives as an arrow, in caret or backslash notation, or not at all.
_COLOUR = re.compile(
    r"(?:\x1b|←|␛|\^\[|\\e|\\x1[bB]|\\0?33|#033|\ufffd)\[[0-9;?]{0,40}[A-Za-z]"
    r"|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|\[\d{1,2}(?:;\d{1,3}){0,6}m"
)
_RUBBED_OUT = "\b \b"
_STAMP = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,\d]{0,10}(?:Z|[+-]\d\d:?\d\d)?"
_COMPOSE = re.compile(r"[\w.-]{1,80} {1,40}\|(?: |$)")
_JOURNAL = re.compile(
    rf"(?:[A-Z][a-z]{{2}} [ \d]\d \d\d:\d\d:\d\d[.\d]{{0,7}}|{_STAMP}) \S+ [\w.@/-]+\[\d+\]:(?: |$)"
)
_DOCKER_STAMP = re.compile(rf"{_STAMP}(?: std(?:out|err) F(?: |$)| (?! ?(?:TRACE|DEBUG|INFO|WARN|ERROR) )|$)")
# The terminal's prompt looks like a Markdown quotation, but none of these ever follows it.
_QUOTED = re.compile(r'^> (?:[💬⏳✅]|🤔 Thinking \(|> .*\n> 🤔|\{")', re.MULTILINE)
_FENCE = re.compile(r"\s*(?:```+|~~~+)[\w-]*\s*")


def clean_lines(numbered: Lines) -> Iterator[tuple[int, str]]:
    """Each line as ZeroClaw printed it, with its number in the paste."""
    lines = [line for _, line in numbered]
    text = "\n".join(lines)
    # Compose prefixes every line, where a table or a pipeline in an answer has a bar on a few.
    prefixed = sum(bool(_COMPOSE.match(_COLOUR.sub("", line[:200]))) for line in lines[:200])
    from_compose = (
        prefixed * 2 >= sum(bool(line.strip()) for line in lines[:200]) or "zeroclaw" in text[:4000]
    )
    quoted = _QUOTED.search(_COLOUR.sub("", text[:100_000]))
    for number, line in numbered:
        if not line.startswith("{"):
            line = _as_corrected(_COLOUR.sub("", line).replace("\xa0", " "))
        for prefix in (_COMPOSE, _JOURNAL, _DOCKER_STAMP)[not from_compose :]:
            if found := prefix.match(line):
                line = line[found.end() :]
        if quoted and line.startswith(">"):
            line = line[1:].removeprefix(" ")
        if not _FENCE.fullmatch(line):
            yield number, line.rstrip().removesuffix("^M")


def _as_corrected(line: str) -> str:
    """Apply backspaces, since a terminal recording keeps what was typed and then erased."""
    if _RUBBED_OUT not in line:
        return line
    kept: list[str] = []
    for piece in line.split(_RUBBED_OUT):
        del kept[-1:]
        kept += piece
    return "".join(kept)
