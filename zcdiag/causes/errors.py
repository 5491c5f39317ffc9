"""Reads the error text of any ZeroClaw release or language."""

import re
from functools import cache, lru_cache

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.reading import (
    LONGEST_ERROR,
    OWN_STATUS,
    SENTENCES,
    WRAPPER,
    any_phrase,
    has_vendors_words,
    read_error,
)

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

_CLIENT_PHRASES = (
    "error sending request for url|error decoding response body|client error (connect)|tcp connect error|"
    "failed to lookup address|responses stream error"
)
# An error's envelope: a provider's JSON, an SDK's exception, or a status with its name.
_ENVELOPE = (
    r"""["']error["']: ?\{|"(?:type|object)": ?"error"|litellm\.\w+:|Error code: [45]\d\d|<title>[45]\d\d |"""
    r"\b[45]\d\d (?:Bad Request|Unauthorized|Payment Required|Forbidden|Too Many Requests|"
    r"Service Unavailable|Internal Server Error)[:)]"
)
_CALLED_AN_ERROR = r"^\W{0,4}(?:[\w.]{1,40} ?){0,2}(?i:error):|\b(?:40[0-4]|413|429|50[0-4]|529)\b ?[:({-]"


@lru_cache(maxsize=256)
def http_status(error: str) -> int | None:
    found = re.search(OWN_STATUS, error)
    return int(found[1]) if found else None


@lru_cache(maxsize=256)
def requests_behind(error: str) -> int | None:
    """How many non-streaming attempts an "all failed" error counts, or None if it is another error."""
    if not re.search(WRAPPER, error):
        return None
    counted = re.search(r"after (\d{1,9}) failure event", error)
    return int(counted[1]) if counted else max(1, len(re.findall(r"attempt \d+/\d+", error)))


@lru_cache(maxsize=256)
def listed_attempts(error: str) -> tuple[tuple[str, str], ...]:
    """The model and the error of each attempt, in the kind of "all failed" error that quotes them."""
    if requests_behind(error) is None:
        return ()
    entries = re.split(r"\s(?:model_)?provider=\S+\s+model=(\S+)\s+attempt ", error[:LONGEST_ERROR])
    return tuple(
        (model, f"All providers/models failed. attempt {rest.strip()}")
        for model, rest in zip(entries[1::2], entries[2::2], strict=True)
    )


@lru_cache(maxsize=256)
def provider_ran_tools(error: str) -> bool:
    return re.search(_PROVIDER_RAN_TOOLS, error) is not None


def cause_of(error: str) -> Cause | None:
    """The cause behind a text that is known to be an error, or None if it holds nothing known."""
    reading = read_error(error)
    return reading.cause if reading else None


def is_limit_notice(line: str) -> bool:
    """Whether a line is the italic notice that ends a reply at the iteration limit."""
    return line.startswith("*") and cause_of(line) is Cause.ITERATION_LIMIT


def lacks_credentials(error: str) -> bool:
    """Whether an attempt failed for want of a key, and so sent no request."""
    return " not set" in error


@cache
def _own_wording() -> re.Pattern[str]:
    phrases = [*(one for some in SENTENCES.values() for one in some), *_STREAM_PHRASES.split("|")]
    return re.compile("|".join([any_phrase(phrases), WRAPPER.lower(), OWN_STATUS.lower()]))


def is_zeroclaw_error(line: str) -> bool:
    """Whether a line on its own is ZeroClaw's wording, and not just any mention of a reset or a limit."""
    return _own_wording().search(line[:LONGEST_ERROR].lower()) is not None


def recognise(text: str) -> bool:
    """Whether a bare line is a provider's or client's error, and not prose about a limit or a key."""
    text = text[:LONGEST_ERROR]
    lowered = text.lower()
    if is_zeroclaw_error(text) or any(phrase in lowered for phrase in _CLIENT_PHRASES.split("|")):
        return True
    framed = re.search(_ENVELOPE, text) or re.search(_CALLED_AN_ERROR, text)
    return cause_of(text) is not None if framed else has_vendors_words(text)
