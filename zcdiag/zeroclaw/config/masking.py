"""A config's text made fit to quote: a string is hidden unless its key is known to be harmless."""

import re

from zcdiag.text.redact import HIDDEN
from zcdiag.zeroclaw.config.positions import Layout, TextRange
from zcdiag.zeroclaw.config.secrets import is_secret_name
from zcdiag.zeroclaw.config.tree import KeyPath

_HARMLESS = re.compile(
    r"(default_|fallback[_-]?|model_|risk_|runtime_)?(models?|providers?|profile)|fallbacks?|uri|(base_|api_)?url|"
    r"kind|wire_api|endpoint|level|locale|hint|job_type|schema_version|backend|log_\w+|runtime_trace_\w+|"
    r"\w+_(secs|retries|ms)|temperature|max_tokens|native_tools|enabled"
)
_FREE_FORM = ("headers", "env", "provider_extra")
_LONGEST_PLAIN_NUMBER = 5


def masked_lines(layout: Layout) -> list[str]:
    """The text line for line, without its comments, which can hold an old key."""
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
    if _HARMLESS.fullmatch(path[-1]):
        return True
    if written[0] in "\"'":
        return written in ('""', "''")
    return len(written) <= _LONGEST_PLAIN_NUMBER or not is_secret_name(path[-1].removesuffix("_tokens"))
