"""Messages for the user, and the Fluent catalogues that translate them."""

from __future__ import annotations

import locale
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "es", "fr", "ja", "ko", "zh-CN")

# A wheel carries the catalogues inside the package, a checkout beside it.
_PACKAGE = Path(__file__).parent.parent
LOCALES = _PACKAGE / "locales" if (_PACKAGE / "locales").is_dir() else _PACKAGE.parent / "locales"

_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)

Argument: TypeAlias = "str | int | float | Message"


class Message:
    """A Fluent key with its variables. Pass ids and ports as strings: numbers get separators."""

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        self.key = key
        self.arguments = arguments

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.arguments) == (other.key, other.arguments)

    def __hash__(self) -> int:
        return hash((self.key, *self.arguments.values()))

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.arguments!r})"


class ZcdiagError(Exception):
    """A failure of zcdiag's own: the command prints the message and exits 1."""

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        super().__init__(key)
        self.message = Message(key, **arguments)

    def __str__(self) -> str:
        return translate(self.message, "en", str)


def split_entries(source: str) -> dict[str, str]:
    """Cut Fluent source into its messages, so that only those in use need parsing."""
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


class Catalogue:
    """One language's messages, each parsed when it is first used."""

    def __init__(self, language: str, entries: dict[str, str]) -> None:
        from fluent.runtime import FluentBundle

        self.entries = entries
        self._bundle: FluentBundle = FluentBundle([language], use_isolating=False)

    def format(self, key: str, arguments: dict[str, str | int | float]) -> str | None:
        from fluent.runtime import FluentResource

        if key in self.entries and not self._bundle.has_message(key):
            self._bundle.add_resource(FluentResource(self.entries[key]))
        pattern = self._bundle.get_message(key).value if self._bundle.has_message(key) else None
        return None if pattern is None else str(self._bundle.format_pattern(pattern, arguments)[0])


@cache
def catalogue(language: str) -> Catalogue:
    sources = (path.read_text(encoding="utf-8") for path in sorted((LOCALES / language).glob("*.ftl")))
    return Catalogue(language, split_entries("\n".join(sources)))


def translate(message: Message, language: str, clean: Callable[[str], str]) -> str:
    """Translate a message, passing each text variable through `clean`. English is the fallback."""
    arguments: dict[str, str | int | float] = {}
    for name, value in message.arguments.items():
        if isinstance(value, Message):
            arguments[name] = translate(value, language, clean)
        else:
            arguments[name] = clean(value) if isinstance(value, str) else value
    text = catalogue(language).format(message.key, arguments)
    return text or catalogue("en").format(message.key, arguments) or message.key


def match_language(tag: str) -> str | None:
    """The language that serves a locale name such as `fr_CA.UTF-8`, if there is one."""
    primary = re.split(r"[-_.@]", tag.strip().lower())[0]
    return next((language for language in LANGUAGES if language.split("-")[0] == primary), None)


def system_language() -> str:
    tags = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return match_language(next(filter(None, tags), None) or _windows_locale()) or "en"


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
