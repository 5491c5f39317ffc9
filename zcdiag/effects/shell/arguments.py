"""Split a program's arguments into options and operands, against a list of the options it may have.

In a list, `-abc` is three flags, `-de=` two options with values, `-f?` an option whose value must be
attached, `-#` a number such as `-20`, and `--long` and `--long=` a long option without and with a value.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from zcdiag.effects.shell.words import NUMBER, WORDS, is_literal, may_be_several, may_hide_option


class ParsedOptions:
    """Options and operands. `unlisted` is true if an option is not listed, or expansion could add one."""

    __slots__ = ("given", "operands", "unlisted")

    def __init__(self) -> None:
        self.given: list[tuple[str, str]] = []
        self.operands: list[str] = []
        self.unlisted = False

    def values(self, names: str) -> list[str]:
        wanted = names.split()
        return [value for name, value in self.given if name in wanted]

    def has(self, names: str) -> bool:
        return bool(self.values(names))


@cache
def _kinds(listed: str) -> dict[str, str]:
    kinds = {}
    for entry in listed.split():
        name = entry.rstrip("=?")
        for option in [name] if name.startswith("--") else [f"-{letter}" for letter in name[1:]]:
            kinds[option] = entry[len(name) :]
    return kinds


def parse_options(args: Sequence[str], listed: str, *, leading: bool = False) -> ParsedOptions:
    """Split arguments. With `leading`, options end at the first operand. Abbreviations count as unlisted."""
    kinds, options, words = _kinds(listed), ParsedOptions(), iter(args)
    for word in words:
        if word == "--":
            break
        if word.startswith("--"):
            _long(word, words, kinds, options)
        elif word.startswith("-") and word != "-":
            _cluster(word, words, kinds, options)
        else:
            options.unlisted |= may_hide_option(word)
            options.operands.append(word)
            if leading:
                break
    options.operands.extend(words)
    return options


def _long(word: str, following: Iterator[str], kinds: dict[str, str], options: ParsedOptions) -> None:
    name, equals, value = word.partition("=")
    options.unlisted |= name not in kinds or WORDS in value
    if kinds.get(name) == "=" and not equals:
        value = _separate_value(following, options)
    options.given.append((name, value))


def _cluster(word: str, following: Iterator[str], kinds: dict[str, str], options: ParsedOptions) -> None:
    options.unlisted |= WORDS in word
    for index, letter in enumerate(word[1:], start=2):
        name = f"-{letter}"
        kind = kinds.get(name, kinds.get("-#") if letter.isdigit() or letter == NUMBER else None)
        options.unlisted |= kind is None
        if not kind:
            options.given.append((name, ""))
            continue
        attached = word[index:]
        # If an attached expansion is empty, the option takes the next word instead.
        options.unlisted |= (
            kind == "=" and len(attached) == 1 and attached != NUMBER and not is_literal(attached)
        )
        options.given.append((name, attached or (_separate_value(following, options) if kind == "=" else "")))
        return


def _separate_value(following: Iterator[str], options: ParsedOptions) -> str:
    value = next(following, "")
    if may_be_several(value):
        options.unlisted |= may_hide_option(value)
        options.operands.append(value)
    return value


def find_option(args: Sequence[str], names: str) -> str | None:
    """The value of the first of these options that any word could be, abbreviated or in a cluster."""
    for index, word in enumerate(args):
        if not word.startswith("-") or word in ("-", "--"):
            continue
        head, equals, attached = word.partition("=")
        following = args[index + 1] if index + 1 < len(args) else ""
        for name in names.split():
            if len(name) > 2 and (
                name.startswith(head) if name.startswith("--") else head in (name, f"-{name}")
            ):
                if head != "-":
                    return attached if equals else following
            elif len(name) == 2 and word[1] != "-" and name[1] in word:
                return word.partition(name[1])[2] or following
    return None
