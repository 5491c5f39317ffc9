"""Makes a config's text safe to quote, by hiding each string unless its key is known to be harmless."""

import re
from collections.abc import Iterator
from functools import cache

from zcdiag.text.redact import HIDDEN
from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.positions import Layout, TextRange
from zcdiag.zeroclaw.config.secrets import is_secret_name
from zcdiag.zeroclaw.config.tree import KeyPath

_HARMLESS = re.compile(
    r"(default_|fallback[_-]?|model_|risk_|runtime_)?(models?|providers?|profile)|fallbacks?|uri|(base_|api_)?url|"
    r"kind|wire_api|endpoint|level|locale|hint|job_type|schema_version|backend|log_\w+|runtime_trace_\w+|"
    r"\w+_(secs|retries|ms)|temperature|max_tokens|native_tools|enabled|name|channel|expr|tz|optional|"
    r"\w+_(mode|policy|format|dir|tools|provider|model|backend)"
)
_FREE_FORM = ("headers", "env", "secrets", "credentials", "config", "provider_extra")
# Keys of the schema whose values can hold a secret, although their names do not say so.
_MAY_HOLD_SECRETS = ("_args", "_inline", "_extra", "_kwargs")
_LONGEST_PLAIN_NUMBER = 5


def masked_lines(layout: Layout) -> list[str]:
    """Return the masked lines. Comments are removed too, since one can hold an old API key."""
    text = layout.text
    swaps = [(span, "# ...") for span in layout.comments]
    for path, span in layout.literals:
        written = text[span.start : span.end]
        if not _is_harmless(path, written):
            swaps.append((span, f'"{HIDDEN}"' + "\n" * written.count("\n")))
    pieces, kept_from = [], 0
    for span, replacement in [*sorted(swaps), (TextRange(len(text), len(text)), "")]:
        pieces += [text[kept_from : span.start], replacement]
        kept_from = span.end
    return [line.removesuffix("\r") for line in "".join(pieces).removesuffix("\n").split("\n")]


def _is_harmless(path: KeyPath, written: str) -> bool:
    if any(key.endswith(_FREE_FORM) for key in path[:-1]):
        return False
    if _HARMLESS.fullmatch(path[-1]) or path[-1] in _harmless_schema_keys():
        return True
    if written[0] in "\"'":
        return written in ('""', "''")
    return len(written) <= _LONGEST_PLAIN_NUMBER or not is_secret_name(path[-1].removesuffix("_tokens"))


@cache
def _harmless_schema_keys() -> frozenset[str]:
    return frozenset(
        name
        for name in _value_keys(schema.SCHEMA)
        if not is_secret_name(name.removesuffix("_tokens")) and not name.endswith(_MAY_HOLD_SECRETS)
    )


def _value_keys(table: dict[str, schema.Shape]) -> Iterator[str]:
    """The names, at any depth, of the keys that hold a value or a list and not a table."""
    for name, shape in table.items():
        inner = shape[0] if isinstance(shape, list) else shape
        if isinstance(inner, dict):
            yield from _value_keys(inner)
        if not isinstance(shape, dict) and name != "*":
            yield name
