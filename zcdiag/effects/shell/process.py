"""The state of one shell process, and what the syntax readers and the programs may ask of it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.rules import Rules
from zcdiag.effects.shell import environment
from zcdiag.effects.shell.limits import Budget
from zcdiag.effects.shell.paths import run_in
from zcdiag.effects.shell.scope import DIRECTORY, Scope
from zcdiag.effects.shell.words import NUMBER, TEXT


class SimpleCommand:
    """`bare` tells for each word whether it starts unquoted. `stdin` is None unless it is redirected."""

    __slots__ = ("assignments", "bare", "redirects_output", "stdin", "words")

    def __init__(self) -> None:
        self.assignments: list[tuple[str, str]] = []
        self.words: list[str] = []
        self.bare: list[bool] = []
        self.stdin: str | None = None
        self.redirects_output = False


class Tally:
    """What all the shells of one command share."""

    def __init__(self) -> None:
        self.budget = Budget()
        self.programs_run = 0
        self.splitting_changed = False
        self.input_changed = False
        self.calculates = False
        self.quotes_substitution = False


class Shell(ABC):
    def __init__(self, rules: Rules, flattened: bool, tally: Tally) -> None:
        self.rules = rules
        self.flattened = flattened
        self.tally = tally
        self.scope = Scope()
        self.open_calls = 0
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
            self._findings.append(run_in(self.scope.values.get(DIRECTORY), finding))

    def assign(self, name: str, value: str, *, exported: bool = False, lasting: bool = True) -> None:
        if not name.isidentifier() or not name.isascii():
            self.record(unproved("effect-unparsed"))
        elif not environment.is_harmless(name, value, exported=exported):
            self.record(unproved("effect-sets-variable", name=name))
        if lasting:
            self.tally.splitting_changed |= name == "IFS"
            self.scope.set(name, value)

    def calculate(self, expression: str) -> None:
        self.tally.calculates = True
        for found in re.finditer(
            r"(?:\+\+|--)\s*(\w+)|(\w+)\s*(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))", expression
        ):
            name = found[1] or found[2]
            if not name.isdigit():
                was_number = (
                    self.scope.value(name).replace(NUMBER, "0").isdigit() or name not in self.scope.assigned
                )
                self.assign(name, NUMBER if was_number else TEXT)

    def quoted(self, text: str, *, escaped: bool = False) -> str:
        """Take note of literal text, which is returned as it is."""
        self.tally.quotes_substitution |= "`" in text or "$(" in text or (escaped and text == "$")
        return text
