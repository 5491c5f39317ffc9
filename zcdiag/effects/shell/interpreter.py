"""A model of one shell process, which collects what each command would do without running anything."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import Assessment, Effect, combine
from zcdiag.effects.rules import Rules, is_url_line
from zcdiag.effects.shell import known_output
from zcdiag.effects.shell.flattened import hidden_command
from zcdiag.effects.shell.programs import catalog
from zcdiag.effects.shell.shell_state import SharedState, Shell, SimpleCommand
from zcdiag.effects.shell.usage import Invocation
from zcdiag.effects.shell.walker import SyntaxWalker
from zcdiag.effects.shell.words import NAME, NAMES, TEXT, WORDS, is_literal, single_word


class Interpreter(Shell):
    def __init__(self, rules: Rules, flattened: bool, shared: SharedState) -> None:
        super().__init__(rules, flattened, shared)
        self._functions: list[Callable[[], object]] = []
        self._called: set[int] = set()

    def assess(self, script: str) -> Assessment:
        SyntaxWalker(script, self).walk()
        # A function that seems never to be called is assessed too: the call may have been missed.
        for index, body in enumerate(self._functions):
            if index not in self._called:
                self.variables.forget_all()
                body()
        # bash evaluates `a[$(command)]` when it meets that text in arithmetic.
        if self.shared.uses_arithmetic and self.shared.quotes_substitution:
            self.record(unproved("effect-computed-command"))
        return combine(self._findings)

    def run_script(self, script: str, arguments: Sequence[str] = (), *, remote: bool = False) -> Assessment:
        if TEXT in script or WORDS in script:
            return unproved("effect-computed-command")
        self.shared.programs_run += 1
        child = Interpreter(
            self.rules.on_other_machine() if remote else self.rules, self.flattened, self.shared
        )
        if arguments:
            child.variables.set("0", single_word(arguments[0]))
            child.variables.set_arguments(
                arguments if NAMES in arguments[0] or WORDS in arguments[0] else arguments[1:]
            )
        return child.assess(script.replace(NAME, NAMES))

    def run(self, words: Sequence[str], stdin: str = TEXT, *, remote: bool = False) -> Assessment:
        shell = Interpreter(self.rules.on_other_machine(), self.flattened, self.shared) if remote else self
        with self.shared.step_limit, self.variables.branch():
            return combine([shell._program(words, stdin), *(shell._findings if remote else ())])

    def execute(self, command: SimpleCommand, stdin: str) -> str:
        words = command.words
        for name, value in command.assignments:
            self.assign(name, value, exported=bool(words), persists=not words)
        if command.stdin is not None:
            self.shared.stdin_replaced |= "exec" in words
            stdin = command.stdin
        elif self.shared.stdin_replaced:
            stdin = TEXT
        if not words:
            return TEXT
        if self.flattened and (hidden := hidden_command(command, self)):
            self.record(hidden)
        if (function := self.variables.values.get(f"{words[0]}()")) is not None:
            self._called.add(int(function))
            self.function_depth += 1
            with self.variables.branch():
                self.variables.set_arguments(words[1:])
                self._functions[int(function)]()
            self.function_depth -= 1
            return TEXT
        self.record(self._program(words, stdin))
        return TEXT if command.redirects_output else known_output.output_of(words, stdin)

    def define(self, name: str, body: Callable[[], object]) -> None:
        if catalog.find(name) or self.rules.for_program([name]) or name == "command_not_found_handle":
            self.record(unproved("effect-redefines", name=name))
        self.variables.set(f"{name}()", str(len(self._functions)))
        self._functions.append(body)

    def _program(self, words: Sequence[str], stdin: str) -> Assessment:
        self.shared.programs_run += 1
        if not is_literal(words[0]):
            return unproved("effect-computed-command")
        programs_before = self.shared.programs_run
        result = catalog.assess(Invocation(words, stdin, self))
        rule = self.rules.for_program([word if is_literal(word) else None for word in words])
        if rule is None:
            return result
        starts_others = self.shared.programs_run != programs_before
        asks_for_rule = result.teach is not None and not is_url_line(result.teach)
        settled = not starts_others and (asks_for_rule or not catalog.find(words[0]))
        if rule.effect is not Effect.READ_ONLY:
            return rule.assessment() if settled else combine([rule.assessment(), result])
        # Only a rule that names the subcommand overrides what zcdiag knows, and none hides another command.
        overrides = len(rule.words) > 1 and not starts_others and not rule.words[1].startswith("-")
        return (
            rule.overriding(result)
            if result.effect is not Effect.READ_ONLY and (settled or overrides)
            else result
        )
