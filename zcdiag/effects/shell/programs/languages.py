"""Interpreters. A script in a file is never read-only; a short inline program may be."""

from __future__ import annotations

import re

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.programs.packages import PIP
from zcdiag.effects.shell.usage import Invocation, Reads, Subcommands, Table, runs_script
from zcdiag.effects.shell.words import NUMBER, TEXT, WORDS, is_literal

_PYTHON_MODULES = Subcommands(
    {
        "pip": PIP,
        "json.tool": Reads(
            "--sort-keys --compact --no-ensure-ascii --json-lines --tab --indent=", operands=1
        ),
        "platform site sysconfig calendar tokenize ast": Reads(""),
        "zipfile tarfile": Reads("-v -lt="),
        "py_compile compileall venv build": c.BUILDS,
    },
    bare=c.RUNS_CODE,
)

# Perl cannot be parsed without running it, so only the commonest one-liners are recognised.
_PERL_TEXT = r"(?:\\[^\n]|\$(?:\d|_|\.|F\[\d+\])(?![\[{:'\w]|->)|\$(?=[/)|])|\((?!\?\??\{|\*)|[^/\\$@(\"])*+"
_PERL_VALUE = rf'(?:\$(?:\d|_|\.|F\[-?\d+\])|\d+|"{_PERL_TEXT}")'
_PERL_MATCH = rf"!?/{_PERL_TEXT}/[gimsx]*"
_PERL_TEST = (
    rf"(?:{_PERL_MATCH}(?: *\.\. *{_PERL_MATCH})?|{_PERL_VALUE} *(?:[<>=!]=|[<>]| eq | ne ) *{_PERL_VALUE})"
)
_PERL_PRINT = (
    rf"(?:print|say)(?: +{_PERL_VALUE}(?: *, *{_PERL_VALUE})*)?(?: +(?:if|unless|while) +{_PERL_TEST})?"
)
_PERL_PROGRAM = rf"(?:\s*(?:{_PERL_PRINT}|s/{_PERL_TEXT}/{_PERL_TEXT}/[gimsx]*)\s*(?:;|\Z))+"

_NODE_VALUE = r"""(?:require\((['"])[\w./-]+\.json\1\)|process\.(?:versions?|platform|arch|env))(?:\.\w+)*"""
_NODE_PROGRAM = rf"(?:(?:console\.log|JSON\.stringify|Object\.keys)\()*{_NODE_VALUE}\)*;?"


def _python(call: Invocation) -> Assessment:
    args = call.args
    while args and args[0] in ("-u", "-B", "-I", "-E", "-s", "-S"):
        args = args[1:]
    if args[:1] == ["-m"]:
        return _PYTHON_MODULES(call.descend("-m", args[1:]))
    if args and args[0] not in ("-c", "-"):
        return runs_script(call.descend(None, args))
    from zcdiag.effects.shell.programs.python import python_only_reads

    source = "".join(args[1:2]) if args[:1] == ["-c"] else call.stdin
    reads = is_literal(source.replace(NUMBER, "")) and python_only_reads(source.replace(NUMBER, "1"))
    return READS if reads else c.RUNS_CODE.of(call.label)


def _perl(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-nplaw -eE= -i?", leading=True)
    if options.has("-i"):
        return file_change(c.EDITS, options.operands[-1] if options.operands else None)
    programs = options.values("-e -E")
    if not programs:
        return runs_script(call)
    # `perl -n` opens its operands as `open` does, so `>file` and `command|` are not file names.
    plain_files = not any(re.search(f"[<>|{TEXT}{WORDS}]", path) for path in options.operands)
    known = len(programs) == 1 and is_literal(programs[0]) and re.fullmatch(_PERL_PROGRAM, programs[0])
    return READS if known and plain_files and not options.unlisted else c.RUNS_CODE.of(call.label)


def _node(call: Invocation) -> Assessment:
    if len(call.args) == 2:
        option, operand = call.args
        checks = option in ("-c", "--check") and is_literal(operand) and not operand.startswith("-")
        if checks or (option in ("-e", "-p", "--eval", "--print") and re.fullmatch(_NODE_PROGRAM, operand)):
            return READS
    return runs_script(call)


PROGRAMS: Table = {
    "python": _python,
    "perl": _perl,
    "node nodejs": _node,
    "ruby php lua java Rscript ts-node tsx": runs_script,
}
