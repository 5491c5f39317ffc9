"""Read one shell word from the source text, expanding what can be known without running anything.

The parser's tree says where commands are. It is not trusted for what is inside a word: it overlooks
some substitutions and misplaces some quotes.
"""

from __future__ import annotations

import re
from typing import Protocol

from zcdiag.effects.shell.shell_state import Shell
from zcdiag.effects.shell.words import (
    NAME,
    NAMES,
    NUMBER,
    TEXT,
    WORDS,
    UnsupportedSyntaxError,
    is_plain_names,
    single_word,
    unquoted,
)

_PLAIN = re.compile(r"[^\s;&|<>()'\"\\$`]+", re.ASCII)
_VARIABLE = r"[A-Za-z_][A-Za-z0-9_]*|[0-9@*#?$!-]"
_BRACED = r"(#?)([A-Za-z_][A-Za-z0-9_]*|[0-9]+|[@*#?$])(\[[\w@*$-]+\])?(\}|:?[-=?+]|[#%/^,:])"
_C_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", "\\": "\\"}


class SubstitutionWalker(Protocol):
    """Assesses the commands substituted inside a word, and returns what is known of their output."""

    source: str
    shell: Shell

    def substitution(self, start: int) -> tuple[str, int]: ...

    def backticks(self, script: str) -> str: ...


class WordReader:
    """Reads `source[position:end]`, and has the walker assess each substitution on the way."""

    def __init__(self, walker: SubstitutionWalker, start: int, end: int) -> None:
        self.walker = walker
        self.shell = walker.shell
        self.source = walker.source
        self.position = start
        self.end = end

    def peek(self, length: int = 1) -> str:
        return self.source[self.position : min(self.position + length, self.end)]

    def take(self, pattern: str) -> re.Match[str] | None:
        match = re.compile(pattern).match(self.source, self.position, self.end)
        if match:
            self.position = match.end()
        return match

    def word(self, *, splitting: bool = True) -> str:
        """The next word. Without `splitting`, as in an assignment, it is never split or globbed."""
        parts, bare = [], []
        while (character := self.peek()) and character not in " \t\n;&|<>()":
            if plain := _PLAIN.match(self.source, self.position, self.end):
                self.position = plain.end()
                parts.append(plain[0])
                bare.append(plain[0])
            elif character in "$`" and self.peek(2) not in ("$'", '$"'):
                value = self._expansion(quoted=False)
                parts.append(self._split(value) if splitting else single_word(value))
            else:
                parts.append(self._quotation())
        word = "".join(parts)
        return word + _pattern_mark(word, "".join(bare)) if splitting else single_word(word)

    def interpolated(self, closer: str | None) -> str:
        """Text in double quotes, or with no `closer`, the body of a here-document."""
        parts = []
        while (character := self.peek()) != (closer or ""):
            if not character:
                raise UnsupportedSyntaxError
            if character in "$`":
                parts.append(self._expansion(quoted=True))
            elif character == "\\":
                pair = self.peek(2)
                self.position += len(pair)
                parts.append("" if pair == "\\\n" else pair[1] if pair[1:] in (*"$`\\", closer) else pair)
            else:
                self.position += 1
                rest = self.take(r'[^"$`\\]*')
                parts.append(character + (rest[0] if rest else ""))
        self.position += len(closer or "")
        return self.shell.quoted("".join(parts))

    def arithmetic(self) -> str:
        """Read up to and including the `))` that closes an arithmetic expression."""
        text, depth = [], 0
        while depth or not self.take(r"\)\)"):
            character = self.peek()
            if character in ("$", "`"):
                self._expansion(quoted=True)
                text.append("0")
                continue
            depth += (character == "(") - (character == ")")
            if character in ("", "'", '"', "\\") or depth < 0:
                raise UnsupportedSyntaxError
            text.append(character)
            self.position += 1
        self.shell.calculate("".join(text))
        return NUMBER

    def _split(self, value: str) -> str:
        return WORDS if self.shell.shared.ifs_changed else unquoted(value)

    def _quotation(self) -> str:
        if self.take('"'):
            return self.interpolated('"')
        if single := self.take(r"'([^']*)'"):
            return self.shell.quoted(single[1])
        # dash has no $'...', and would end this string at an escaped quote.
        if c_string := self.take(r"\$'((?:[^'\\]|\\[^'])*)'"):
            # dash also keeps the `$`, so the first word would be a variable if the text were run.
            if re.match(r"\w+(?:\s|\\)", c_string[1]):
                self.shell.quoted(c_string[1])
                return TEXT
            return self.shell.quoted(
                re.sub(r"\\(.)", lambda escape: _C_ESCAPES.get(escape[1], TEXT), c_string[1])
            )
        if escaped := self.take(r"\\([\s\S])"):
            if escaped[1] == " " and self.shell.flattened:
                # Before the terminal joined the lines, this may have been a line continuation.
                raise UnsupportedSyntaxError
            return "" if escaped[1] == "\n" else self.shell.quoted(escaped[1], escaped=True)
        raise UnsupportedSyntaxError

    def _expansion(self, *, quoted: bool) -> str:
        with self.shell.shared.step_limit:
            if backticks := self.take(r"`([^`\\]*)`"):
                return self.walker.backticks(backticks[1])
            if self.take(r"\$\(\("):
                return self.arithmetic()
            if self.peek(2) == "$(":
                return self.substitution()
            if self.take(r"\$\{"):
                return self._braced(quoted=quoted)
            if variable := self.take(rf"\$({_VARIABLE})"):
                return self.shell.variables.value(variable[1])
            if self.take(r"\$(?!\[|\\\n)"):
                return "$"
            raise UnsupportedSyntaxError

    def substitution(self) -> str:
        """The output of the `$(...)` or `<(...)` that starts here."""
        output, self.position = self.walker.substitution(self.position)
        if self.position > self.end:
            raise UnsupportedSyntaxError
        return output

    def _braced(self, *, quoted: bool) -> str:
        head = self.take(_BRACED)
        if head is None:
            raise UnsupportedSyntaxError
        length, name, subscript, operator = head.groups()
        value = self.shell.variables.value(name)
        if subscript or operator == ":":
            self.shell.calculate("")
            value = WORDS if subscript == "[@]" else TEXT
        if operator == "}":
            return NUMBER if length else value
        operand = self._operand(quoted=quoted)
        if operator.endswith("="):
            self.shell.assign(name, TEXT)
        both = value + operand
        if WORDS in both or name == "@":
            return WORDS
        # Trimming a value could leave any of its dashes at the front.
        if "-" in both or not is_plain_names(both):
            return TEXT
        return NAMES if NAMES in both else NAME

    def _operand(self, *, quoted: bool) -> str:
        parts = []
        while not self.take(r"\}"):
            if plain := self.take(r"""(?:[^{}'"\\$`<>\n]|\\[^\n'"])+"""):
                parts.append(plain[0])
            elif self.peek() in ("$", "`"):
                parts.append(self._expansion(quoted=quoted))
            elif self.peek() == '"' or not quoted:
                parts.append(self._quotation())
            else:
                raise UnsupportedSyntaxError
        return "".join(parts)


def _pattern_mark(word: str, bare: str) -> str:
    """The mark for a word whose unquoted part has braces to expand or is a glob."""
    if "{" in bare and "}" in bare and ("," in bare or ".." in bare):
        return WORDS if TEXT in word or re.search(r"(?:^|[{},])-", word) else NAMES
    return NAMES if "*" in bare or "?" in bare or ("[" in bare and "]" in bare) else ""
