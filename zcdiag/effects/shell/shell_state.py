"""The state of one shell process, and what the syntax readers and the programs may ask of it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.rules import Rules
from zcdiag.effects.shell import environment
from zcdiag.effects.shell.limits import StepLimit
from zcdiag.effects.shell.paths import with_check_in
from zcdiag.effects.shell.variables import DIRECTORY, ShellVariables
from zcdiag.effects.shell.words import NUMBER, TEXT


class SimpleCommand:
    """One command. `bare` says whether each word starts unquoted; `stdin` is None unless redirected."""

    __slots__ = ("assignments", "bare", "redirects_output", "stdin", "words")

    def __init__(self) -> None:
        self.assignments: list[tuple[str, str]] = []
        self.words: list[str] = []
        self.bare: list[bool] = []
        self.stdin: str | None = None
        self.redirects_output = False


class SharedState:
    """State shared by a command's shell and the shells that it starts."""

    def __init__(self) -> None:
        self.step_limit = StepLimit()
        self.programs_run = 0
        self.ifs_changed = False
        self.stdin_replaced = False
        self.uses_arithmetic = False
        self.quotes_substitution = False


class Shell(ABC):
    def __init__(self, rules: Rules, flattened: bool, shared: SharedState) -> None:
        self.rules = rules
        self.flattened = flattened
        self.shared = shared
        self.variables = ShellVariables()
        self.function_depth = 0
        self._findings: list[Assessment] = []

    @abstractmethod
    def run_script(self, script: str, arguments: Sequence[str] = (), *, remote: bool = False) -> Assessment:
        """Assess text that a new shell runs, with `arguments` from `$0` on."""

    @abstractmethod
    def run(self, words: Sequence[str], stdin: str = TEXT, *, remote: bool = False) -> Assessment:
        """Assess a program that another one starts."""

    @abstractmethod
    def execute(self, command: SimpleCommand, stdin: str) -> str:
        """Assess a simple command, and return what is known of its output."""

    @abstractmethod
    def define(self, name: str, body: Callable[[], object]) -> None:
        """Define a shell function. Calling `body` assesses it."""

    def record(self, finding: Assessment) -> None:
        if finding is not READS:
            self._findings.append(with_check_in(self.variables.values.get(DIRECTORY), finding))

    def assign(self, name: str, value: str, *, exported: bool = False, persists: bool = True) -> None:
        if not name.isidentifier() or not name.isascii():
            self.record(unproved("effect-unparsed"))
        elif not environment.is_harmless(name, value, exported=exported):
            self.record(unproved("effect-sets-variable", name=name))
        if persists:
            self.shared.ifs_changed |= name == "IFS"
            self.variables.set(name, value)

    def calculate(self, expression: str) -> None:
        self.shared.uses_arithmetic = True
        for found in re.finditer(
            r"(?:\+\+|--)\s*(\w+)|(\w+)\s*(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))", expression
        ):
            name = found[1] or found[2]
            if not name.isdigit():
                was_number = (
                    self.variables.value(name).replace(NUMBER, "0").isdigit()
                    or name not in self.variables.assigned
                )
                self.assign(name, NUMBER if was_number else TEXT)

    def quoted(self, text: str, *, escaped: bool = False) -> str:
        """Note whether literal text holds a substitution that arithmetic could run. Returns the text."""
        self.shared.quotes_substitution |= "`" in text or "$(" in text or (escaped and text == "$")
        return text
