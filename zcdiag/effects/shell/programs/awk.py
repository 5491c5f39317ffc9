"""awk, which writes with `print >`, and runs commands with `system` and pipes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.usage import Invocation
from zcdiag.effects.shell.words import NUMBER, UnsupportedSyntaxError, is_harmless_sink, is_literal

_TOKEN = r'(?:[ \t]|\\\n|#.*)*+("(?:\\.|[^"\\\n])*+"|[A-Za-z_]\w*|[0-9.]+|\|\||\+\+|--|>>|[^"\\]|\Z)'
# A slash inside brackets does not end the expression. An awk that disagrees rejects the whole program.
_REGEX = r"(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\[^\]]|[^\]\\\n])*+\]|[^/\\\[\n])*+/"
_BEFORE_REGEX = ("print", "printf", "return", "else", "do", "case", "exit")
# After these, a slash divides in one awk and starts a regular expression in another.
_AMBIGUOUS = (")", "++", "--", "length", "getline", "$", "in")


def assess_awk(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-Fvfi= --csv --posix --field-separator= --assign=", leading=True)
    if "inplace" in options.values("-i"):
        return file_change(c.EDITS, options.operands[-1] if len(options.operands) > 1 else None)
    if options.unlisted or options.has("-i"):
        return call.unknown_option()
    program = "".join(options.operands[:1]).replace(NUMBER, "1")
    if options.has("-f") or not is_literal(program) or re.search(r"/inet|system\s*\(", " ".join(call.args)):
        return c.RUNS_CODE.of(call.label)
    try:
        return _program(list(_tokens(program)), call)
    except UnsupportedSyntaxError:
        return c.RUNS_CODE.of(call.label)


def _ends_operand(token: str) -> bool:
    is_word = token[-1:].isalnum() or token.endswith(("_", ".", '"', "]"))
    return (is_word and token not in _BEFORE_REGEX) or token in _AMBIGUOUS


def _tokens(program: str) -> Iterator[str]:
    position, previous = 0, ""
    while position < len(program):
        match = re.compile(_TOKEN).match(program, position)
        if not match:
            raise UnsupportedSyntaxError
        token, position = match[1], match.end()
        if token == "/":
            regex = re.compile(_REGEX).match(program, position)
            if not _ends_operand(previous):
                if not regex:
                    raise UnsupportedSyntaxError
                token, position = '""', regex.end()
            elif previous in _AMBIGUOUS and regex and re.search(r'["#]|[^\w)\] ] */$', regex[0]):
                raise UnsupportedSyntaxError
        yield token
        previous = token


def _program(tokens: list[str], call: Invocation) -> Assessment:
    if not {"system", "|", "@", "extension"}.isdisjoint(tokens):
        return c.RUNS_CODE.of(call.label)
    depth: int | None = None  # how many brackets are open, while inside a print statement
    for index, token in enumerate(tokens):
        if token in ("print", "printf"):
            depth = 0
        elif depth is None:
            continue
        elif token in ("(", ")"):
            depth += 1 if token == "(" else -1
        elif token in (";", "}") or (token == "\n" and not depth and _ends_operand(tokens[index - 1])):
            depth = None
        elif token in (">", ">>") and depth <= 0:
            target, after = [*tokens[index + 1 : index + 3], "", ""][:2]
            path = target[1:-1] if target.startswith('"') and after in (";", "}", "\n", "") else None
            if path is None or not is_harmless_sink(path):
                return file_change(c.APPENDS if token == ">>" else c.WRITES, path)
    return READS
