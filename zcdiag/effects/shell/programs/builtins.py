"""The shell's own commands, which change the shell's state and not the machine's."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.changes import unproved
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.usage import Invocation, Reads, Table, by_name, runs_script
from zcdiag.effects.shell.variables import DIRECTORY
from zcdiag.effects.shell.words import NAME, TEXT, WORDS, may_hide_option, single_word

_SHELL_OPTIONS = ("pipefail", "errexit", "nounset", "xtrace", "noglob", "noclobber", "verbose", "errtrace")
_GLOB_OPTIONS = ("nullglob", "globstar", "dotglob", "nocaseglob", "failglob", "nocasematch")


def _change_directory(call: Invocation) -> Assessment:
    variables = call.shell.variables
    here = variables.values.get(DIRECTORY)
    there = call.args[0] if len(call.args) == 1 and call.path != ["popd"] else "-"
    if there.startswith(("/", "~")):
        variables.set(DIRECTORY, there)
    elif here is None or there.startswith(("-", "+")):
        variables.forget(DIRECTORY)
    else:
        variables.set(DIRECTORY, f"{here.rstrip('/')}/{there}" if here else there)
    return READS


def _declare(call: Invocation) -> Assessment:
    # Name references, integers and case folding would make a value differ from what was assigned.
    options = parse_options(call.args, "-rxpaA", leading=True)
    if options.unlisted and not (options.operands and "=" in options.operands[0] and not options.given):
        return call.unknown_option()
    exported = call.path == ["export"] or options.has("-x")
    # dash has no `declare`, and `local` fails outside a function: the old value would stay.
    assigns = call.path in (["export"], ["readonly"]) or (
        call.path == ["local"] and call.shell.function_depth
    )
    for word in () if options.has("-p") else options.operands:
        name, equals, value = word.partition("=")
        call.shell.assign(name, single_word(value) if equals and assigns else TEXT, exported=exported)
        if call.path == ["readonly"] or options.has("-r"):
            call.shell.variables.read_only.append(name)
    return READS


def _read(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-rs -adnNptu=")
    if options.unlisted:
        return call.unknown_option()
    whole_names = call.stdin == NAME and len(options.operands) == 1 and not any(options.values("-u -n -N -d"))
    for name in (*options.operands, *options.values("-a")) or ("REPLY",):
        call.shell.assign(name, NAME if whole_names else TEXT)
    return READS


def _read_lines(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-t -dnOsu=")
    for name in options.operands:
        call.shell.assign(name, TEXT)
    return call.unknown_option() if options.unlisted else READS


def _printf(call: Invocation) -> Assessment:
    first = call.args[0] if call.args else ""
    if first.startswith("-v"):
        call.shell.assign(first[2:] or "".join(call.args[1:2]), TEXT)
    elif may_hide_option(first) and not first.startswith("--") and (call.args[1:] or WORDS in first):
        return call.unknown_option()
    return READS


def _test(call: Invocation) -> Assessment:
    if "-v" in call.args:
        call.shell.calculate("")
    return READS


def _unset(call: Invocation) -> Assessment:
    for name in call.args:
        if name != "-v":
            call.shell.assign(name, "" if name.endswith("PAGER") else TEXT)
            call.shell.variables.forget(f"{name}()")
    return READS


def _set(call: Invocation) -> Assessment:
    for index, word in enumerate(call.args):
        if word == "--":
            call.shell.variables.set_arguments(call.args[index + 1 :])
            break
        is_flags = word.startswith(("-", "+")) and set(word[1:]) <= set("eEuxvfCo")
        if not is_flags and not (word in _SHELL_OPTIONS and call.args[index - 1].endswith("o")):
            return call.unknown_option()
    return READS


def _shift(call: Invocation) -> Assessment:
    call.shell.variables.set_arguments([call.shell.variables.values.get("@", WORDS)])
    return READS


def _shopt(call: Invocation) -> Assessment:
    return (
        READS
        if all(word in ("-s", "-u", "-q", *_GLOB_OPTIONS) for word in call.args)
        else call.unknown_option()
    )


def _let(call: Invocation) -> Assessment:
    call.shell.calculate(" ".join(call.args))
    return READS


def _evaluate(call: Invocation) -> Assessment:
    result = call.shell.run_script(" ".join(call.args))
    call.shell.variables.forget_all()
    return result


def _source(call: Invocation) -> Assessment:
    call.shell.variables.forget_all()
    return runs_script(call)


def _trap(call: Invocation) -> Assessment:
    action = "".join(call.args[:1])
    return READS if action in ("-", "-l", "-p") else call.shell.run_script(action)


def _alias(call: Invocation) -> Assessment:
    defines = any("=" in word or may_hide_option(word) for word in call.args)
    return unproved("effect-computed-command") if defines else READS


PROGRAMS: Table = {
    ": true false echo exit return break continue wait pwd type dirs times help umask ulimit": None,
    "cd pushd popd": _change_directory,
    "export local declare typeset readonly": _declare,
    "read": _read,
    "mapfile readarray": _read_lines,
    "printf": _printf,
    "test [": _test,
    "unset": _unset,
    "set": _set,
    "shift": _shift,
    "shopt": _shopt,
    "let": _let,
    "eval": _evaluate,
    "source .": _source,
    "alias": _alias,
    "jobs": Reads("-lprs"),
    "hash": Reads("-rt"),
    "history": Reads(""),
    "trap": _trap,
    "coproc enable fc": c.RUNS_CODE,
}

# dash hands `--help` to some of these as an operand.
NAMES = frozenset(by_name(PROGRAMS))
