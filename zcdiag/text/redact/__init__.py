"""Hides secrets in text that came from a config or a log, and leaves the rest as it is."""

import re
from collections.abc import Iterable
from functools import lru_cache

from zcdiag.text.redact.labels import labelled_secrets
from zcdiag.text.redact.places import placed_secrets
from zcdiag.text.redact.values import Span

HIDDEN = "[REDACTED]"

# Hiding a shorter known secret everywhere would also blank out ordinary words.
_SHORTEST_LITERAL = 6


# Ids, times, and the names of stores and rows. They are common and hold no secret, so are not searched.
_PLAIN = re.compile(r"t?[\da-f-]*|[\d-]{10}T[\d:.]+Z|(?:[a-z]+/)+(?:[a-z]+\.db|\d{1,5})")
_LONGEST_CACHED = 200


def _secret_spans(text: str) -> tuple[Span, ...]:
    if len(text) > _LONGEST_CACHED:
        return _search(text)
    return () if _PLAIN.fullmatch(text) else _search_cached(text)


def _search(text: str) -> tuple[Span, ...]:
    return *labelled_secrets(text), *placed_secrets(text)


_search_cached = lru_cache(maxsize=256)(_search)


class Redactor:
    """Hides known secrets wherever they stand, and others by their label, place or shape."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._literals: set[str] = set()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        self._literals.update(secret for secret in secrets if len(secret) >= _SHORTEST_LITERAL)

    def learn(self, text: str) -> None:
        """Remember the secrets in `text`, so that they stay hidden when quoted without their label."""
        found = (text[start:end] for start, end in _secret_spans(text))
        self.add(secret for secret in found if not secret.isalpha())

    def hide(self, text: str) -> str:
        spans = list(_secret_spans(text))
        for literal in self._literals:
            if literal in text:
                spans += [found.span() for found in re.finditer(re.escape(literal), text)]
        if not spans:
            return text
        pieces, shown_from = [], 0
        for start, end in sorted(spans):
            if start >= shown_from:
                pieces += [text[shown_from:start], HIDDEN]
            shown_from = max(shown_from, end)
        return "".join([*pieces, text[shown_from:]])
