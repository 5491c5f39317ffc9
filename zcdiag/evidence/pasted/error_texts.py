"""Finds the errors anywhere in a paste, each put back on one line."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from zcdiag.causes.errors import cause_of, recognise
from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import as_text, parse_json
from zcdiag.evidence.model import Failure, Place
from zcdiag.evidence.pasted.panes import Lines
from zcdiag.evidence.pasted.status_lines import is_status
from zcdiag.evidence.trace.rows import Row
from zcdiag.zeroclaw.fatal_errors import CRASH

# People trim the time, the level or the module from a log line, but seldom two of them.
_LOGGED = re.compile(
    r"(?:\d\d:\d\d:\d\d[.\d]{0,10}Z?\]? +|^\W{0,4}(?=\w+\W+zeroclaw))(TRACE|DEBUG|INFO|WARN|ERROR)\b\]?:? +"
    r"(?:\S{1,300}\}: )?(?:([a-z_]+(?:::\w+)*): )?"
)
_LEVEL = re.compile("TRACE|DEBUG|INFO|WARN|ERROR")
_ABOUT_A_MODEL_CALL = re.compile(
    r"provider|\bllm|::turn::|turn failed|moving on|context (?:overflow|window)", re.IGNORECASE
)
_ABOUT_A_TOOL = re.compile(r"\btools?::|tool_execution|^tool[ _]")
_REPORTED = re.compile(r"\W{0,6}Error: ")
_FIELDS_AFTER = re.compile(r'(?: \w+=(?:"[^"]{0,200}"|[\w.-]{1,80})){1,12}$')
_ERROR_ATTRIBUTE = re.compile(r'zc_attrs=.*?"error":"((?:[^"\\]|\\.)*)')
_VERBOSE_FIELDS = re.compile(r"^zc_name=.* zc_line=\d+ ")
_NEXT_ENTRY = re.compile(r"event \d+ \(retry|(?:model_)?provider=\S+ model=|\S+ attempt \d+/\d|Caused by:")
_NEW_SUBJECT = re.compile(r"[>$#%❯➜](?: |$)|🤔|🔧|ctx: |note: |stack backtrace|\S{1,80}@\S{1,80}[$#%] ")
_ZONED_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z")
_LONGEST = 4000


class Kind(Enum):
    CRASH = auto()
    REPORTED = auto()  # an `Error:` line, with which ZeroClaw gives up
    LOGGED = auto()  # a log line about a model call
    QUOTED = auto()  # a known error among any other words


class ErrorText(NamedTuple):
    kind: Kind
    failure: Failure
    is_final: bool  # and not a warning, after which the turn may have gone on

    @property
    def line(self) -> int:
        return self.failure.place.line or 0


def is_log_line(line: str) -> bool:
    return _log_head(line, 200) is not None


def _log_head(text: str, within: int) -> re.Match[str] | None:
    """The time, level and module that open a log line. The level is sought first, which is far quicker."""
    return _LOGGED.search(text, 0, within) if _LEVEL.search(text, 0, within) else None


def without_diagnostics(said: str) -> str:
    """What a screen shows of a reply, without the log lines and the crash that landed in it."""
    crash = CRASH.search(said)
    lines = said[: crash.start() if crash else None].split("\n")
    return "\n".join(line for line in lines if not ("zeroclaw" in line and is_log_line(line))).strip()


def errors_in(lines: Lines, name: str, *, with_quoted: bool) -> Iterator[ErrorText]:
    """The errors in these lines. Finding `Kind.QUOTED` ones takes most of the time, so it is optional."""
    from_zeroclaw = False
    for number, text in _statements(lines):
        if not text:
            continue
        place = Place(name, number)
        if found := CRASH.search(text):
            yield ErrorText(Kind.CRASH, Failure(text[found.start() :], place), is_final=True)
        elif found := _log_head(text, 600):
            if found[1] in ("WARN", "ERROR") and (error := _logged(text, found, place)):
                yield error
        elif found := _REPORTED.match(text):
            if from_zeroclaw or recognise(text) or cause_of(text):
                yield ErrorText(Kind.REPORTED, Failure(text[found.end() :], place), is_final=True)
        elif with_quoted and recognise(text):
            yield ErrorText(Kind.QUOTED, Failure(text.strip('`"'), place), is_final=True)
        from_zeroclaw = from_zeroclaw or "zeroclaw agent" in text or text.startswith("🦀 ZeroClaw")


def _logged(text: str, head: re.Match[str], place: Place) -> ErrorText | None:
    module, message = head[2] or "", text[head.end() :]
    if found := _ERROR_ATTRIBUTE.search(message):  # a `--verbose` line that someone has shortened
        module, message = message[: found.start()], as_text(parse_json(f'"{found[1]}"')) or found[1]
    elif "error=" not in message:
        message = _FIELDS_AFTER.sub("", _VERBOSE_FIELDS.sub("", message))
    stamp = _ZONED_TIME.search(text, 0, head.end())
    failure = Failure(message, place, parse_time(stamp[0]) if stamp else None)
    return _about_a_turn(module, failure, is_final=head[1] == "ERROR")


def error_in(row: Row) -> ErrorText | None:
    """The error of a row that belongs to no turn in the paste."""
    error, status = row.text("error"), row.attributes.get("status")
    if status and (body := row.text("body")):
        error = f"API error ({status}): {body}"
    if not (error or row.failed):
        return None
    return _about_a_turn(row.name, Failure(error or row.name, row.place, row.time), is_final=False)


def _about_a_turn(module: str, failure: Failure, *, is_final: bool) -> ErrorText | None:
    message = failure.text
    if _ABOUT_A_TOOL.search(module) or _ABOUT_A_TOOL.match(message):
        return None
    if _ABOUT_A_MODEL_CALL.search(f"{module} {message}") and (is_final or cause_of(message)):
        return ErrorText(Kind.LOGGED, failure, is_final)
    if module and not is_final:
        return None  # a channel's polling and the like warn in the same words
    return ErrorText(Kind.QUOTED, failure, is_final) if recognise(message) else None


def _statements(lines: Lines) -> Iterator[tuple[int, str]]:
    """Lines, with those joined that an editor, a chat program or an error's own layout has split."""
    start, text = 0, ""
    for number, line in lines:
        bare = line.strip()[:_LONGEST]
        if not bare:
            if not text.endswith((":", "{", ",")) and not _REPORTED.match(text):
                yield start, text
                text = ""
            elif not text.endswith("\n"):
                text += "\n"
        elif text and len(text) < _LONGEST and _continues_statement(text, line.strip()):
            text = text.rstrip() + ("\n" if _NEXT_ENTRY.match(bare) else " ") + bare
        else:
            yield start, text.rstrip()
            start, text = number, bare
    yield start, text.rstrip()


def _continues_statement(text: str, bare: str) -> bool:
    """Whether the stripped line `bare` is more of the statement `text`."""
    if _NEW_SUBJECT.match(bare) or _REPORTED.match(bare) or is_status(bare) or is_log_line(bare):
        return False
    if CRASH.search(bare, 0, 200) or _NEW_SUBJECT.match(text) or is_status(text):
        return False
    if _NEXT_ENTRY.match(bare) or text.count("{") > text.count("}"):
        return True
    if text.endswith("\n"):
        return False
    if text.endswith(":"):
        return _mentions_an_error(text)
    mid_sentence = not text.endswith((".", "?", "!", "}")) and not bare[0].isupper()
    return mid_sentence or (
        (text.endswith((";", ",")) or "\nCaused by:" in text) and _mentions_an_error(text)
    )


def _mentions_an_error(text: str) -> bool:
    return "error" in text.lower() or is_log_line(text) or CRASH.search(text) is not None
