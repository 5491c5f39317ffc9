"""Reads the error text of any ZeroClaw release or language."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from zcdiag.causes.catalogue import Cause, Phase

# A break after output is reported under this prefix; one before output is wrapped by the fallback.
STREAM_ERROR = "model_provider stream error: "

_PROVIDER_RAN_TOOLS = (
    "after provider-executed|después de ejecutar herramientas|après l'exécution des outils|"
    "最終応答を返さず|未返回最终响应"
)

_STREAM_PHRASES = (
    f"{STREAM_ERROR}|sse stream closed before|sse read error|sse stream stalled|stream idle timeout|"
    "without final text or tool calls|request exceeds model context"
)

_WRAPPER = r"All (?:model[ _])?providers/models failed"
_STATUS = r"(?:API error \(|[Pp]rovider error: |ModelProvider HTTP )([45]\d\d)\b"
_LONGEST_ERROR = 4000


def _table(field: str, causes: Iterable[Cause] = Cause) -> dict[Cause, list[str]]:
    return {cause: phrases.split("|") for cause in causes if (phrases := getattr(cause.phrases, field))}


# ZeroClaw's own reasons to stop outrank any HTTP status that they quote.
_STOPS = _table("zeroclaw", (cause for cause in Cause if cause.phase is Phase.STOP))
_SENTENCES, _REFUSALS, _TRANSPORT = _table("zeroclaw"), _table("provider"), _table("client")
_KINDS = {kind: cause for cause, kinds in _table("kinds").items() for kind in kinds}


def _first_match(text: str, *tables: dict[Cause, list[str]]) -> Cause | None:
    lowered = text[:_LONGEST_ERROR].lower()
    for table in tables:
        for cause, phrases in table.items():
            if any(phrase in lowered for phrase in phrases):
                return cause
    return None


def cause_of_status(status: int, body: str) -> Cause:
    if status in (401, 403):
        return Cause.AUTH
    if status == 429:
        return Cause.QUOTA if _first_match(body, _REFUSALS) is Cause.QUOTA else Cause.RATE_LIMITED
    if said := _first_match(body, _REFUSALS):
        return said
    if status == 408 or status >= 500:
        return Cause.PROVIDER_ERROR
    return Cause.MODEL_NOT_FOUND if status == 404 else Cause.REQUEST_REJECTED


@lru_cache(maxsize=256)
def http_status(error: str) -> int | None:
    found = re.search(_STATUS, error)
    return int(found[1]) if found else None


def first_kind(error: str) -> str | None:
    """The `kind` of the first failure that an "all failed" error lists."""
    found = re.search(r"; kind=(\w+)", error)
    return found[1] if found else None


@lru_cache(maxsize=256)
def requests_behind(error: str) -> int | None:
    """How many non-streaming attempts an "all failed" error counts, or None if it is another error."""
    if not re.search(_WRAPPER, error):
        return None
    counted = re.search(r"after (\d{1,9}) failure event", error)
    return int(counted[1]) if counted else max(1, len(re.findall(r"attempt \d+/\d+", error)))


@lru_cache(maxsize=256)
def provider_ran_tools(error: str) -> bool:
    return re.search(_PROVIDER_RAN_TOOLS, error) is not None


@lru_cache(maxsize=256)
def cause_of(error: str) -> Cause | None:
    """The cause behind an error text, or None if it is not one of ZeroClaw's."""
    if requests_behind(error) is not None:
        quoted = re.search(r"; error=(.*?)(?:; kind=|$)", error, re.MULTILINE)
        return (quoted and cause_of(quoted[1])) or _KINDS.get(first_kind(error) or "", Cause.OTHER)
    if stop := _first_match(error, _STOPS):
        return stop
    if status := http_status(error):
        return cause_of_status(status, error)
    return _first_match(error, _SENTENCES, _REFUSALS, _TRANSPORT)


def is_limit_notice(line: str) -> bool:
    """Whether a line is the italic notice that ends a reply at the iteration limit."""
    return line.startswith("*") and cause_of(line) is Cause.ITERATION_LIMIT


def lacks_credentials(error: str) -> bool:
    """Whether an attempt failed for want of a key, and so sent no request."""
    return " not set" in error


@cache
def _own_wording() -> re.Pattern[str]:
    phrases = [*(one for some in _SENTENCES.values() for one in some), *_STREAM_PHRASES.split("|")]
    return re.compile("|".join([*map(re.escape, phrases), _WRAPPER.lower(), _STATUS.lower()]))


def is_zeroclaw_error(line: str) -> bool:
    """Whether a line on its own is ZeroClaw's wording, and not just any mention of a reset or a limit."""
    return _own_wording().search(line[:_LONGEST_ERROR].lower()) is not None
