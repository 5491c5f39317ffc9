"""Takes what a request carried in secret out of anything that comes back."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from zcdiag.text.redact import HIDDEN

# An endpoint may echo only part of a key, so any run of this many of its characters is hidden.
_RUN = 8
_MASKED = re.compile(r"(?<![\w-])[\w-]+\*{3,}[\w-]*|\*{3,}[\w-]+")
_SEARCHED, _SHOWN = 4000, 300


def scrub(text: str, secrets: Iterable[str]) -> str:
    """`text` as one short line without `secrets`. It is cut last, so that the cut cannot disguise one."""
    text = text[:_SEARCHED]
    hidden = {place for found in _MASKED.finditer(text) for place in range(*found.span())}
    for form in {form for secret in secrets if secret for form in (secret, quote(secret, safe=""))}:
        runs = {re.escape(form[start : start + _RUN]) for start in range(len(form) - _RUN + 1)}
        pattern = "|".join(runs) or rf"(?<![^\W_]){re.escape(form)}(?![^\W_])"
        for found in re.finditer(f"(?=({pattern}))", text):
            hidden.update(range(*found.span(1)))
    shown = (
        letter if place not in hidden else "" if place - 1 in hidden else HIDDEN
        for place, letter in enumerate(text)
    )
    line = " ".join("".join(shown).split())
    return line if len(line) <= _SHOWN else f"{line[:_SHOWN]}…"
