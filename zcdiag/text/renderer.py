"""All output passes through here, to be translated, have its secrets hidden and control codes escaped."""

import json
import re
from collections.abc import Iterable
from enum import Enum
from typing import Any

from zcdiag.text.messages import Message, match_language, system_language, translate
from zcdiag.text.redact import Redactor

# The `schema` field of every JSON document.
SCHEMA = 1

# Control codes, lone surrogates, and the marks that reorder text or break lines.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def _escaped(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


class Cleaned(str):
    """Text whose secrets are already hidden. Redacting it again could mistake its quoting for a label."""


class Renderer:
    def __init__(self, language: str | None = None) -> None:
        self.redactor = Redactor()
        self._chosen = match_language(language or "")
        self.language = self._chosen or system_language()

    def choose(self, language: str) -> None:
        self.language = self._chosen = language

    def learn_config(self, locale: str | None, secrets: Iterable[str]) -> None:
        """Hide an install's secrets, and use its language unless the user has chosen one."""
        self.language = self._chosen or match_language(locale or "") or self.language
        self.redactor.add(secrets)

    def block(self, text: str) -> str:
        """Clean text from a log or a user, keeping its line breaks."""
        return _UNPRINTABLE.sub(_escaped, self.redactor.hide(text).replace("\r\n", "\n")).expandtabs(4)

    def line(self, text: str) -> str:
        """Clean text from a log or a user onto one line, so that it cannot imitate zcdiag's own output."""
        return self.block(text).replace("\n", "\\n")

    def quoted(self, text: str, *, last: int | None = None) -> str:
        """The text, or its `last` characters, as a JSON string: exact, on one line, and safely quoted."""
        shown = self.redactor.hide(text)
        if last and len(shown) > last:
            shown = f"…{shown[-last:]}"
        return _UNPRINTABLE.sub(
            lambda found: f"\\u{ord(found[0]):04x}", json.dumps(shown, ensure_ascii=False)
        )

    def say(self, message: Message | str, /, **arguments: str | int | float | Message) -> str:
        """Translate a message, or a key with its variables."""
        message = message if isinstance(message, Message) else Message(message, **arguments)
        return translate(message, self.language, self.line)

    def sentences(self, messages: Iterable[Message]) -> str:
        return ("" if self.language in ("ja", "zh-CN") else " ").join(map(self.say, messages))

    def json(self, document: Any, *, indent: int | None = 2) -> str:
        """A JSON document, which may hold `Message` values. It is ASCII, so safe on any console."""
        return json.dumps(self._cleaned(document), indent=indent)

    def _cleaned(self, value: Any) -> Any:
        if value is None or isinstance(value, (Enum, Cleaned)):
            return value
        if isinstance(value, str):
            return self.redactor.hide(value)
        if isinstance(value, dict):
            return {key: self._cleaned(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._cleaned(item) for item in value]
        if isinstance(value, Message):
            return translate(value, self.language, self.redactor.hide)
        return value
