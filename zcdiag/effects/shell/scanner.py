"""Read the words, assignments and redirects of the simple commands in a stretch of source."""

from __future__ import annotations

import re
from collections.abc import Iterator

from zcdiag.effects import changes
from zcdiag.effects.changes import unproved
from zcdiag.effects.shell.expansions import WordReader
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.shell_state import SimpleCommand
from zcdiag.effects.shell.words import NAME, TEXT, UnsupportedSyntaxError, is_harmless_sink, is_literal

_BLANKS = r"(?:[ \t]|\\\n)*"
_ASSIGNMENT = r"([A-Za-z_][A-Za-z0-9_]*)(\+?)="
_REDIRECT = r"([0-9]*)(<<<|<<-|<<|<>|<&|<(?!\()|>>|>\||>&|>(?!\()|&>>|&>)"
_COMMAND_END = rf"(?:\\\n)*[ \t]{_BLANKS}#|{_BLANKS}(?:[\n;|)]|&(?!>)|\Z)"


class CommandScanner(WordReader):
    def commands(self, heredoc: str | None) -> Iterator[SimpleCommand]:
        """One command, or several where the parser ran lines together. `heredoc` is the body for a `<<`."""
        # The shell must end the command where the parser did, or arguments would go unseen.
        if not re.compile(_COMMAND_END).match(self.source, self.end):
            raise UnsupportedSyntaxError
        command = SimpleCommand()
        while self.take(_BLANKS) and self.position < self.end:
            if self.take(r"(?:#.*)?\n"):
                yield command
                command = SimpleCommand()
                # The parser may have put this line in the wrong branch, so no variable is certain.
                self.shell.variables.forget(*self.shell.variables.assigned)
            elif redirect := self.take(_REDIRECT):
                self._redirect(command, redirect[1], redirect[2], heredoc)
                heredoc = None if redirect[2] in ("<<", "<<-") else heredoc
            elif not command.words and (assignment := self.take(_ASSIGNMENT)):
                value = self._array() if self.take(r"\(") else self.word(splitting=False)
                command.assignments.append((assignment[1], TEXT if assignment[2] else value))
                self.shell.variables.forget(assignment[1])
            else:
                command.bare.append(self.peek() not in "'\"")
                command.words.append(self.argument())
        if heredoc is not None:
            raise UnsupportedSyntaxError
        yield command

    def arguments(self) -> list[str]:
        """Read a list of words that is not a command, as after `for x in`."""
        words = []
        while self.take(_BLANKS) and self.position < self.end:
            words.append(self.argument())
        return words

    def argument(self) -> str:
        if self.peek(2) in ("<(", ">("):
            self.substitution()
            return f"/dev/fd/{NAME}"
        start = self.position
        word = "" if self.peek() == "#" else self.word()
        if self.position == start:
            raise UnsupportedSyntaxError
        return word

    def condition(self) -> None:
        """Read the inside of `[[ ]]`. It must be harmless in dash too, which takes `[[` for a program."""
        self.shell.calculate("")
        while self.take(_BLANKS) and self.position < self.end:
            if self.peek() == ">":
                self.shell.record(unproved("effect-differs-in-dash"))
            if not self.take(
                r"&&|[<>()]|\|\|(?= +(?:! +)?-[a-zA-Z] )|=~ +(?:[\w^.*+?\[\]{},:/-]|\\\S|\$ |\([\w|.-]*\))+"
            ):
                self.argument()

    def _array(self) -> str:
        while self.take(r"\s*") and not self.take(r"\)"):
            self.argument()
        # With more text attached, bash takes the brackets for part of a plain value.
        if self.source[self.position : self.position + 1] not in " \t\n;&|)":
            raise UnsupportedSyntaxError
        return TEXT

    def _redirect(self, command: SimpleCommand, descriptor: str, operator: str, heredoc: str | None) -> None:
        self.take(_BLANKS)
        if operator.startswith("<"):
            stdin = self._input(operator, heredoc)
            if not descriptor.strip("0"):
                command.stdin = stdin
            return
        target = self.argument()
        copies = operator == ">&" and (target == "-" or (target.isascii() and target.isdigit()))
        command.redirects_output |= (descriptor, target) != ("2", "/dev/null")
        if not copies and not is_harmless_sink(target) and target != f"/dev/fd/{NAME}":
            self._open_for_writing(target, appending=operator.endswith(">>"))
        # dash ends the command at the `&`, and runs any words after the target as another.
        if operator.startswith("&") and not re.compile(_COMMAND_END).match(self.source, self.position):
            self.shell.record(unproved("effect-differs-in-dash"))

    def _input(self, operator: str, heredoc: str | None) -> str:
        if operator == "<<<":
            return self.word(splitting=False)
        if operator in ("<<", "<<-"):
            if heredoc is None:
                raise UnsupportedSyntaxError
            self.argument()
            return heredoc
        if operator == "<" and self.peek(2) == "<(":
            return self.substitution()
        source = self.argument()
        if operator == "<>" and not is_harmless_sink(source):
            self._open_for_writing(source, appending=False)
        return "" if source == "/dev/null" else TEXT

    def _open_for_writing(self, path: str, *, appending: bool) -> None:
        if path.startswith(("/dev/tcp/", "/dev/udp/")):
            host = path.split("/")[3]
            self.shell.record(changes.http_request("POST", host if is_literal(host) else None))
        else:
            self.shell.record(file_change(changes.APPENDS if appending else changes.WRITES, path))
