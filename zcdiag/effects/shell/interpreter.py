"""A model of one shell process. It runs nothing: it collects what each command would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import Assessment, Effect, combine
from zcdiag.effects.rules import Rules
from zcdiag.effects.shell import outputs
from zcdiag.effects.shell.flattened import hidden_command
from zcdiag.effects.shell.process import Shell, SimpleCommand, Tally
from zcdiag.effects.shell.programs import catalog
from zcdiag.effects.shell.usage import Call
from zcdiag.effects.shell.walker import Walker
from zcdiag.effects.shell.words import NAME, NAMES, TEXT, WORDS, as_one, is_literal


class Interpreter(Shell):
    def __init__(self, rules: Rules, flattened: bool, tally: Tally) -> None:
        super().__init__(rules, flattened, tally)
        self._functions: list[Callable[[], object]] = []
        self._called: set[int] = set()

    def assess(self, script: str) -> Assessment:
        Walker(script, self).walk()
        # A function that seems never to be called is held to the same standard.
        for index, body in enumerate(self._functions):
            if index not in self._called:
                self.scope.forget_all()
                body()
        # bash evaluates `a[$(command)]` when it meets that text in arithmetic.
        if self.tally.calculates and self.tally.quotes_substitution:
            self.record(unproved("effect-computed-command"))
        return combine(self._findings)

    def run_script(self, script: str, arguments: Sequence[str] = (), *, remote: bool = False) -> Assessment:
        if TEXT in script or WORDS in script:
            return unproved("effect-computed-command")
        self.tally.programs_run += 1
        # The user's rules describe this machine's programs only.
        child = Interpreter(Rules() if remote else self.rules, self.flattened, self.tally)
        if arguments:
            child.scope.set("0", as_one(arguments[0]))
            child.scope.set_arguments(
                arguments if NAMES in arguments[0] or WORDS in arguments[0] else arguments[1:]
            )
        return child.assess(script.replace(NAME, NAMES))

    def run(self, words: Sequence[str], stdin: str = TEXT, *, remote: bool = False) -> Assessment:
        shell = Interpreter(Rules(), self.flattened, self.tally) if remote else self
        with self.tally.budget, self.scope.branch():
            return combine([shell._program(words, stdin), *(shell._findings if remote else ())])

    def execute(self, command: SimpleCommand, stdin: str) -> str:
        words = command.words
        for name, value in command.assignments:
            self.assign(name, value, exported=bool(words), lasting=not words)
        if command.stdin is not None:
            self.tally.input_changed |= "exec" in words
            stdin = command.stdin
        elif self.tally.input_changed:
            stdin = TEXT
        if not words:
            return TEXT
        if self.flattened and (hidden := hidden_command(command, self)):
            self.record(hidden)
        if (function := self.scope.values.get(f"{words[0]}()")) is not None:
            self._called.add(int(function))
            self.open_calls += 1
            with self.scope.branch():
                self.scope.set_arguments(words[1:])
                self._functions[int(function)]()
            self.open_calls -= 1
            return TEXT
        self.record(self._program(words, stdin))
        return TEXT if command.redirects_output else outputs.output_of(words, stdin)

    def define(self, name: str, body: Callable[[], object]) -> None:
        if catalog.find(name) or self.rules.for_program([name]) or name == "command_not_found_handle":
            self.record(unproved("effect-redefines", name=name))
        self.scope.set(f"{name}()", str(len(self._functions)))
        self._functions.append(body)

    def _program(self, words: Sequence[str], stdin: str) -> Assessment:
        self.tally.programs_run += 1
        if not is_literal(words[0]):
            return unproved("effect-computed-command")
        programs_before = self.tally.programs_run
        result = catalog.assess(Call(words, stdin, self))
        rule = self.rules.for_program([word if is_literal(word) else None for word in words])
        if rule is None:
            return result
        starts_others = self.tally.programs_run != programs_before
        settled = not starts_others and (result.teach is not None or not catalog.find(words[0]))
        if rule.effect is not Effect.READ_ONLY:
            return rule.assessment() if settled else combine([rule.assessment(), result])
        # Only a rule that names the subcommand overrides what zcdiag knows, and none hides another command.
        overrides = len(rule.words) > 1 and not starts_others and not rule.words[1].startswith("-")
        return (
            rule.assessment() if result.effect is not Effect.READ_ONLY and (settled or overrides) else result
        )
