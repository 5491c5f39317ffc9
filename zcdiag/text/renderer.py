"""All output passes through here, to be translated, have its secrets hidden and control codes escaped."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import Any

from zcdiag.text.messages import Message, match_language, system_language, translate
from zcdiag.text.redact import Redactor

# The `schema` field of every JSON document.
SCHEMA = 1

# Control codes, lone surrogates, and the marks that reorder text or break lines.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The first character of whatever ZeroClaw or a model would take for markup. `[IMAGE:path]` uploads that file.
_STARTS_MARKUP = re.compile(
    r"\[(?=\s*(?:image|photo|document|file|video|voice|audio)\s*:)"
    r"|\[(?=/?(?:tool[ _](?:result|attachment|call)|memory context))"
    r"|<(?=\s*/?\s*(?:[\w-]+:)?(?:tool[_-]?(?:call|result|response|use)|invoke|function)|\|)",
    re.IGNORECASE,
)


def _json_escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"


def inert(text: str) -> str:
    """Text that stays text in a prompt. Inside a JSON string, the escapes leave its value as it was."""
    return _STARTS_MARKUP.sub(_json_escape, text)


def _escaped(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


def map_strings(value: object, change: Callable[[str], str]) -> object:
    """A copy of a JSON value, with each string in it changed. Keys stay as they are."""
    if isinstance(value, Mapping):
        return {key: map_strings(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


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
        """The text, or its `last` characters, as a JSON string for a prompt: exact, inert and on one line."""
        shown = self.redactor.hide(text)
        if last and len(shown) > last:
            shown = f"…{shown[-last:]}"
        return inert(_UNPRINTABLE.sub(_json_escape, json.dumps(shown, ensure_ascii=False)))

    def quoted_arguments(self, arguments: Mapping[str, object], shorten: Callable[[str], str]) -> str:
        """A call's arguments as a JSON object for a prompt. Text is shortened once its secrets are hidden."""
        shown = map_strings(arguments, lambda text: shorten(self.redactor.hide(text)))
        # Some secrets are known only by the name of their argument.
        labelled = self.redactor.hide(json.dumps(shown, ensure_ascii=False))
        return inert(_UNPRINTABLE.sub(_json_escape, labelled))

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
