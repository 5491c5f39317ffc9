"""Shell words as strings, with a mark for each part that is known only at run time."""

from __future__ import annotations

from zcdiag.effects.urls import UNSEEN

# The marks are private-use characters. A logged command that already holds one is not analysed.
NUMBER = "\ue000"
NAME = "\ue001"  # a file name or an id: no dash starts it, and it holds no shell syntax
NAMES = "\ue002"  # any number of words, each a NAME
TEXT = "\ue003"  # any text, within one word
WORDS = "\ue004"  # any number of any words
_MARKS = NUMBER + NAME + NAMES + TEXT + WORDS

# Stands for the part of a secret that ZeroClaw removed.
ELIDED = "…"

_HARMLESS_SINKS = frozenset(("/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/fd/1", "/dev/fd/2"))


class UnsupportedSyntaxError(Exception):
    """The syntax is not understood, or shells and the parser may disagree about it."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def is_plain_names(text: str) -> bool:
    """Whether every field of the text could stand as a NAME."""
    has_syntax = any(character in text for character in f";&|<>()$`'\"\\\n{TEXT}{WORDS}")
    return not has_syntax and not any(field.lstrip(NAME + NAMES).startswith("-") for field in text.split())


def is_literal(word: str) -> bool:
    return word.isascii() or not any(mark in word for mark in _MARKS)


def may_be_several(word: str) -> bool:
    return NAMES in word or WORDS in word


def may_hide_option(word: str) -> bool:
    """Whether expansion could make this word an option that cannot be read from it."""
    if word.isascii():
        return False
    if WORDS in word or NAMES + "-" in word or NAMES + TEXT in word:
        return True
    if word.startswith("--"):
        return not is_literal(word.partition("=")[0])
    if word.startswith("-"):
        return not is_literal(word.replace(NUMBER, ""))
    return word.lstrip(NAME + NAMES).startswith(("-", TEXT))


def single_word(word: str) -> str:
    """One of the words that this one may expand to."""
    if WORDS in word or (NAMES in word and may_hide_option(word)):
        return TEXT
    return word.replace(NAMES, NAME)


def unquoted(value: str) -> str:
    """What a value becomes when the shell splits and globs it."""
    if TEXT in value:
        return WORDS
    if value.split() != [value]:
        return NAMES if is_plain_names(value) else WORDS
    return value.replace(NAME, NAMES) + (NAMES if any(character in value for character in "*?[") else "")


def is_harmless_sink(path: str) -> bool:
    return path in _HARMLESS_SINKS


def as_url(word: str) -> str:
    """A word as a URL for `assess_get`. An unquoted `?` makes it a glob, assumed to match no file."""
    return "".join(UNSEEN if character in _MARKS else character for character in displayable(word) or word)


def displayable(word: str | None) -> str | None:
    """A word as the user may see it: a literal or a glob, else None."""
    if word is None:
        return None
    pattern = word.removesuffix(NAMES)
    if not is_literal(pattern) or (pattern != word and not any(character in word for character in "*?[{")):
        return None
    return pattern or None
