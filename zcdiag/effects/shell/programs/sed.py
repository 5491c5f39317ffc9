"""sed, which writes with `-i`, `w` and `W`, and runs commands with `e`."""

from __future__ import annotations

import re

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, combine
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.usage import Invocation
from zcdiag.effects.shell.words import NUMBER, is_harmless_sink, is_literal

_OPTIONS = """-nErsuz -ef= -i? --quiet --silent --regexp-extended --separate --unbuffered --null-data --posix
    --sandbox --debug --expression= --file= --in-place"""


def _delimited(name: str) -> str:
    """A regular expression up to its delimiter. A delimiter in brackets does not end it."""
    other = rf"(?!(?P={name}))"
    bracket = r"\[\^?\]?(?:\[:\w+:\]|(?!\[[:.=])[^\]\n])*+\]"
    return rf"(?:\\.|{bracket}|{other}[^\\\[\n])*+(?P={name})"


_ADDRESS = (
    rf"[\s;!,]+|[0-9$~+]+|(?=/)(?P<a>/){_delimited('a')}[IM]*|\\(?P<b>[^\w\s\\\[]){_delimited('b')}[IM]*"
)
_SUBSTITUTE = rf"s(?P<s>[^\w\s\\\[]){_delimited('s')}(?:\\[\s\S]|(?!(?P=s))[^\\\n])*+(?P=s)[gpiImM0-9]*"
_TRANSLITERATE = r"y/(?:\\.|[^/\\\n\[])*+/(?:\\.|[^/\\\n\[])*+/"
# Flags such as `w` and `e` are left over after an `s` command, and so are read as commands.
_HARMLESS = rf"{_ADDRESS}|{_SUBSTITUTE}|{_TRANSLITERATE}|[{{}}=dDgGhHlnNpPqQxzF]|[:btT] *\w*(?=[;}}\n]|\Z)"
_TO_END_OF_LINE = r"#.*|[aic](?:\\\n)?[^\\\n]*(?:\\[^\\\n][^\\\n]*)*(?=\n|\Z)|[rR] .*"


def assess_sed(call: Invocation) -> Assessment:
    options = parse_options(call.args, _OPTIONS)
    scripts = options.values("-e --expression")
    files = options.operands if scripts or options.has("-f --file") else options.operands[1:]
    if options.has("-i --in-place"):
        # BSD sed takes an empty suffix as a word of its own.
        return file_change(c.EDITS, files[-1] if files else None)
    if options.unlisted:
        return call.unknown_option()
    if options.has("-f --file"):
        return c.RUNS_CODE.of(call.label)
    return combine([_script(script.replace(NUMBER, "1"), call) for script in scripts or options.operands[:1]])


def _script(script: str, call: Invocation) -> Assessment:
    position = 0
    while is_literal(script) and position < len(script):
        command = re.compile(_HARMLESS).match(script, position)
        if not command and not call.shell.flattened:
            command = re.compile(_TO_END_OF_LINE).match(script, position)
        if not command:
            command = re.compile(r"[wW] *(.+)").match(script, position)
            if not command:
                break
            if not is_harmless_sink(command[1]):
                return file_change(c.WRITES, command[1])
        position = command.end()
    return READS if position == len(script) else c.RUNS_CODE.of(call.label)
