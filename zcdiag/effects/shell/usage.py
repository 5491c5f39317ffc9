"""Building blocks with which `programs` describes when each program only reads."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import TypeAlias

from zcdiag.effects import changes
from zcdiag.effects.changes import Change, unproved
from zcdiag.effects.model import READS, Assessment, Effect, combine
from zcdiag.effects.rules import is_url_line, program_line
from zcdiag.effects.shell.arguments import ParsedOptions, find_option, parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.shell_state import Shell
from zcdiag.effects.shell.words import (
    ELIDED,
    displayable,
    is_harmless_sink,
    is_literal,
    may_be_several,
    may_hide_option,
)

# None is a program that only reads, whatever its arguments.
Usage: TypeAlias = "Callable[[Invocation], Assessment] | Change | None"
Table: TypeAlias = "dict[str, Usage]"

_LONGEST_SUBCOMMAND = 24


class Invocation:
    """A program's invocation. `path` is the program and the subcommands read so far, `args` the rest."""

    __slots__ = ("args", "path", "shell", "stdin", "words")

    def __init__(self, words: Sequence[str], stdin: str, shell: Shell) -> None:
        self.words = words
        self.path = list(words[:1])
        self.args = list(words[1:])
        self.stdin = stdin
        self.shell = shell

    @property
    def label(self) -> str:
        return " ".join(self.path)

    def descend(self, subcommand: str | None, args: Sequence[str]) -> Invocation:
        call = Invocation(self.words, self.stdin, self.shell)
        call.path = [*self.path, subcommand] if subcommand else self.path
        call.args = list(args)
        return call

    def unknown_option(self) -> Assessment:
        key = "effect-computed-argument" if any(map(may_hide_option, self.args)) else "effect-unknown-option"
        return unproved(key, name=self.label)

    def unknown_with_rule(self, change: Change = changes.NOT_KNOWN) -> Assessment:
        """An unknown effect, with the shape of a rule for it if the command starts with `path`."""
        starts = list(self.words[: len(self.path)]) == self.path and ELIDED not in self.label
        return change.of(self.label)._replace(teach=program_line(self.path) if starts else None)


def assess_usage(usage: Usage, call: Invocation) -> Assessment:
    if usage is None:
        return READS
    if isinstance(usage, Change):
        return call.unknown_with_rule(usage) if usage is changes.NOT_KNOWN else usage.of(call.label)
    return usage(call)


def by_name(table: Mapping[str, Usage]) -> Table:
    """Expand a table whose keys hold several space-separated names into one entry per name."""
    return {name: usage for names, usage in table.items() for name in names.split()}


def _by_option(change: Change, value: str, call: Invocation) -> Assessment:
    if change not in (changes.WRITES, changes.APPENDS):
        return change.of(call.label)
    return READS if is_harmless_sink(value) else file_change(change, value)


def option_changes(
    options: ParsedOptions, changing: Mapping[str, Change], call: Invocation
) -> list[Assessment]:
    """What the given options change, and a finding for any that is not listed."""
    found = [
        _by_option(change, value, call)
        for names, change in changing.items()
        for value in options.values(names)
    ]
    found = [result for result in found if result is not READS]
    return found or ([call.unknown_option()] if options.unlisted else [])


class Reads:
    """A program that reads if all its options are listed and none is in `changing`.

    An operand beyond the first `operands` is the output file, unless `extra_operand` says what it does.
    """

    def __init__(
        self,
        listed: str,
        changing: Mapping[str, Change] | None = None,
        operands: int | None = None,
        extra_operand: Change = changes.WRITES,
    ) -> None:
        self.listed = listed
        self.changing = changing or {}
        self.operands = operands
        self.extra_operand = extra_operand

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, self.listed)
        found = option_changes(options, self.changing, call)
        if found or self.operands is None:
            return combine(found)
        if len(options.operands) > self.operands:
            return _by_option(self.extra_operand, options.operands[self.operands], call)
        if any(map(may_be_several, options.operands)):
            return unproved("effect-computed-argument", name=call.label)
        return READS


class ReadsUnless:
    """For a program with too many options to list: reads unless any word could be one of `changing`."""

    def __init__(self, changing: Mapping[str, Change], then: Usage = None) -> None:
        self.changing = changing
        self.then = then

    def __call__(self, call: Invocation) -> Assessment:
        for names, change in self.changing.items():
            if (value := find_option(call.args, names)) is not None:
                return file_change(change, value) if change is changes.WRITES else change.of(call.label)
        result = assess_usage(self.then, call)
        before_paths = takewhile(lambda word: word != "--", call.args)
        hides = result.effect is Effect.READ_ONLY and any(map(may_hide_option, before_paths))
        return call.unknown_option() if hides else result


class ReadsWith:
    """A program that reads only if given one of `required`, and no option beyond those and `listed`."""

    def __init__(self, required: str, listed: str, otherwise: Usage) -> None:
        self.required = required
        self.listed = f"{required} {listed}"
        self.otherwise = otherwise

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, self.listed)
        # `--dry-run=false` is not a dry run.
        if set(options.values(self.required)) == {""} and not options.unlisted:
            return READS
        return assess_usage(self.otherwise, call)


class OnOperands:
    """A program that changes the file named by an operand. `listed` needs only options that take values."""

    def __init__(self, change: Change, index: int = 0, listed: str = "") -> None:
        self.change = change
        self.index = index
        self.listed = listed

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, self.listed)
        paths = options.values("-t --target-directory") if self.index < 0 else []
        paths = paths or options.operands[self.index :]
        # For a move, name only the source: the second operand is the destination.
        named = paths[: 1 if self.change is changes.MOVES else 2]
        return combine([file_change(self.change, path) for path in named or [""]])


class Subcommands:
    """A program whose first operand selects a subcommand. `listed` are the options allowed before it."""

    def __init__(
        self, table: Table, listed: str = "", bare: Usage = None, otherwise: Usage = changes.NOT_KNOWN
    ) -> None:
        self.table = table
        self.listed = listed
        self.bare = bare
        self.otherwise = otherwise

    @cached_property
    def _usages(self) -> Table:
        return by_name(self.table)

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, self.listed, leading=True)
        if options.unlisted:
            return call.unknown_option()
        if not options.operands:
            return assess_usage(self.bare, call)
        name, *rest = options.operands
        if name not in self._usages:
            if self.otherwise is changes.NOT_KNOWN and not is_subcommand(name):
                return changes.NOT_KNOWN.of(call.label)
            return assess_usage(self.otherwise, call.descend(name if is_subcommand(name) else None, rest))
        usage = self._usages[name]
        # A script or a build would be handed the option, and might ignore it.
        asks_help = rest == ["--help"] and usage not in (runs_script, changes.BUILDS, changes.RUNS_CODE)
        return READS if asks_help else assess_usage(usage, call.descend(name, rest))


def is_subcommand(word: str) -> bool:
    """Whether a word looks like a subcommand, and so cannot be a secret."""
    letters = word.replace("-", "").replace(":", "").replace("_", "")
    return len(word) <= _LONGEST_SUBCOMMAND and letters.isalpha() and word.islower() and word[0] != "-"


def runs_script(call: Invocation) -> Assessment:
    """Assess a program that runs the script, task or target named by its first argument."""
    name = call.args[0] if call.args else ""
    is_path = is_literal(name) and ("/" in name or "." in name) and not any(mark in name for mark in "=: \n@")
    if name.startswith("-") or not (is_path or is_subcommand(name)):
        return changes.RUNS_CODE.of(call.label)
    return call.descend(name, call.args[1:]).unknown_with_rule(changes.RUNS_CODE)


def on_other_machine(host: str | None, result: Assessment) -> Assessment:
    """The result of a command that runs on another machine or in a container."""
    if result.effect is Effect.READ_ONLY or is_url_line(result.teach):
        return result
    return changes.on_host(changes.RUNS_REMOTELY, displayable(host))._replace(repeat=result.repeat)
