"""Reads one failure, from the text that ZeroClaw logged or from a reply's status, headers and body."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from zcdiag.causes.bodies import own_words, sentence_in, token_counts_in, wait_in
from zcdiag.causes.catalogue import Cause, Phase
from zcdiag.causes.complaints import (
    COMPLAINTS,
    CONTEXT_OVERFLOW,
    PAGES,
    STATUSES,
    TOO_MANY_OUTPUT_TOKENS,
    Complaint,
    Topic,
)
from zcdiag.causes.hops import Sighting, hops_in, naming_headers
from zcdiag.clock import MINUTE

LONGEST_ERROR = 4000
# A limit that lifts within this many seconds is a rate limit. A longer one is a quota.
A_FEW_MINUTES = 5 * MINUTE

WRAPPER = r"All (?:model[ _])?providers/models failed"
OWN_STATUS = r"(?:API error \(|[Pp]rovider error: |ModelProvider HTTP )([45]\d\d)\b"
_ANY_STATUS = (
    r"(?i:\b(?:http(?:/[\d.]+)?|status(?:.?code)?|error(?: code)?|failed)[ :=(\"]{1,4})([45]\d\d)\b(?!\.\d)|"
    r"\b([45]\d\d) (?:Bad |Unauthorized|Payment |Forbidden|Not Found|Too Many|Internal |Service |Gateway )"
)
# A web page, or the default reply of Go, FastAPI or llama.cpp to an unknown path.
_NOT_FROM_AN_API = r'(?i)<(?:!doctype|html)\b|404 page not found|\{"detail": ?"Not Found"\}|"File Not Found"'
_GAP = ".{0,60}"
_ABOUT_TOKENS = (TOO_MANY_OUTPUT_TOKENS, CONTEXT_OVERFLOW)


class Reading(NamedTuple):
    cause: Cause
    recurs: bool
    sentence: str
    topic: Topic | None = None
    status: int | None = None
    wait: float | None = None  # seconds, as the provider asked
    hops: tuple[Sighting, ...] = ()
    worded: bool = False  # a known phrase gave the cause, and not the status alone

    def as_cause(self, cause: Cause) -> "Reading":
        return self if cause is self.cause else self._replace(cause=cause, recurs=cause.recurs, topic=None)


def _table(field: str, causes: Iterable[Cause] = Cause) -> dict[Cause, list[str]]:
    return {cause: phrases.split("|") for cause in causes if (phrases := getattr(cause.phrases, field))}


# ZeroClaw's own reasons to stop outrank any HTTP status that they quote.
_STOPS = _table("zeroclaw", (cause for cause in Cause if cause.phase is Phase.STOP))
SENTENCES, _HTTP_CLIENT_PHRASES = _table("zeroclaw"), _table("client")
KINDS = {kind: cause for cause, kinds in _table("kinds").items() for kind in kinds}


def _first_match(lowered: str, table: dict[Cause, list[str]]) -> Cause | None:
    return next((cause for cause, some in table.items() if any(one in lowered for one in some)), None)


@cache
def _parts(phrases: str) -> list[list[str]]:
    return [phrase.split("…") for phrase in phrases.split("|") if phrase]


def _says(words: str, phrases: str) -> bool:
    """Whether the words hold one of the phrases. To save time, a phrase's start is sought first."""
    return any(
        len(parts) == 1 or re.search(_GAP.join(map(re.escape, parts)), words)
        for parts in _parts(phrases)
        if parts[0] in words
    )


def _complaint(text: str, status: int | None) -> Complaint | None:
    words = own_words(text[:LONGEST_ERROR])
    for one in COMPLAINTS:
        if (
            status not in one.unless
            and (not one.only or status in one.only)
            and (
                _says(words, one.exact)
                or _says(words, one.loose)
                or (one.pattern and re.search(one.pattern, words))
            )
        ):
            return (_larger_share(text) or one) if one in _ABOUT_TOKENS else one
    return None


def _larger_share(text: str) -> Complaint | None:
    """Where the conversation and `max_tokens` overflow the window together, the larger one is to blame."""
    counts = token_counts_in(text)
    if counts.input is None or counts.output is None:
        return None
    conversation_fits = counts.window is None or counts.input < counts.window
    return TOO_MANY_OUTPUT_TOKENS if conversation_fits and counts.output > counts.input else CONTEXT_OVERFLOW


def has_vendors_words(text: str) -> bool:
    """Whether a text holds a sentence that only a provider's error would."""
    text = text[:LONGEST_ERROR]
    if not _vendors_openings().search(" ".join(text.lower().replace("_", " ").split())):
        return False
    words = own_words(text)
    return any(_says(words, one.exact) for one in COMPLAINTS)


@cache
def _vendors_openings() -> re.Pattern[str]:
    """A pattern for the start of any vendor's sentence, which rules out most lines of a paste at once."""
    return re.compile(any_phrase(parts[0] for one in COMPLAINTS for parts in _parts(one.exact)))


def any_phrase(phrases: Iterable[str], depth: int = 2) -> str:
    """A pattern for any of the phrases. Grouping them by their first letters makes a search much quicker."""
    if depth == 0:
        return "|".join(map(re.escape, phrases))
    groups = groupby(sorted(phrases), key=lambda phrase: phrase[:1])
    return "|".join(
        f"{re.escape(first)}(?:{any_phrase((one[1:] for one in group), depth - 1)})"
        for first, group in groups
    )


def _reading(
    complaint: Complaint, text: str, status: int | None, headers: str = "", *, worded: bool
) -> Reading:
    cause, topic, wait = complaint.cause, complaint.topic, wait_in(headers) or wait_in(text)
    if wait is not None and wait > A_FEW_MINUTES and cause is Cause.RATE_LIMITED:
        cause, topic = Cause.QUOTA, Topic.WINDOW
    elif wait is not None and wait <= A_FEW_MINUTES and complaint.yields_to_wait:
        cause, topic = Cause.RATE_LIMITED, None
    elif wait is not None and wait <= A_FEW_MINUTES and cause.recurs:
        wait = None  # waiting would not help
    recurs = bool(complaint.recurs) or cause.recurs or (wait or 0) > A_FEW_MINUTES
    sentence = sentence_in(text).removeprefix(f"{status} ")
    return Reading(cause, recurs, sentence, topic, status, wait, hops_in(f"{headers}\n{text}"), worded)


def read_reply(status: int, body: str, headers: Mapping[str, str] | None = None) -> Reading:
    body = body[:LONGEST_ERROR]
    said = _complaint(body, status)
    unlisted = Complaint(Cause.PROVIDER_ERROR if status >= 500 else Cause.REQUEST_REJECTED)
    named = {name.lower(): value for name, value in (headers or {}).items()}
    is_json = body.lstrip().startswith(("{", "["))
    asks_password = named.get("www-authenticate", "").lower().startswith("basic") and not is_json
    if said is None and status in PAGES and (asks_password or re.search(_NOT_FROM_AN_API, body)):
        said = PAGES[status]
    # Many providers' own errors pass through a proxy that names itself in a header.
    lines = f"retry-after: {named.get('retry-after', '')}\n{naming_headers(named, with_proxies=not is_json)}"
    return _reading(said or STATUSES.get(status, unlisted), body, status, lines, worded=said is not None)


@lru_cache(maxsize=1024)
def read_error(error: str) -> Reading | None:
    """Read an error's text. Returns None if it holds no known phrase or status."""
    error = error[:LONGEST_ERROR]
    if re.search(WRAPPER, error):
        return _read_wrapper(error)
    lowered = error.lower()
    own = _first_match(lowered, _STOPS)
    if own is None and (found := re.search(OWN_STATUS, error)):
        return read_reply(int(found[1]), error)
    own = own or _first_match(lowered, SENTENCES)
    if own is None and (found := re.search(_ANY_STATUS, error)):
        return read_reply(int(found[1] or found[2]), error)
    said = _complaint(error, None)
    if said and own in (None, said.cause, Cause.OTHER):
        return _reading(said, error, None, worded=True)
    cause = own or _first_match(lowered, _HTTP_CLIENT_PHRASES)
    return _reading(Complaint(cause), error, None, worded=False) if cause else None


def read_as(cause: Cause, error: str) -> Reading:
    """Read an error whose cause is already known from something other than its text."""
    return (read_error(error) or Reading(cause, cause.recurs, sentence_in(error))).as_cause(cause)


def _read_wrapper(error: str) -> Reading:
    """The first failure that an "all failed" error lists."""
    quoted = re.search(r";\s+error=(.*?)(?:;\s+kind=|\n\S*provider=|\Z)", error, re.DOTALL)
    reading = read_error(re.sub(WRAPPER, "", quoted[1])) if quoted else None
    if reading is None:
        cause = KINDS.get(first_kind(error) or "", Cause.OTHER)
        reading = Reading(cause, cause.recurs, sentence_in(quoted[1] if quoted else error))
    reason = re.search(r"\d\)?: (\w+)(?:;|$)", error, re.MULTILINE)
    return given_up(reading) if reason and reason[1] == "rate_limited_non_retryable" else reading


def given_up(reading: Reading) -> Reading:
    """Read a 429 that ZeroClaw did not retry as a quota: it retries all but those that mean no credit."""
    bare_limit = (
        reading.cause in (Cause.RATE_LIMITED, Cause.OTHER) and not reading.worded and not reading.wait
    )
    return reading.as_cause(Cause.QUOTA) if bare_limit else reading


def first_kind(error: str) -> str | None:
    """The `kind` of the first failure that an "all failed" error lists."""
    found = re.search(r";\s+kind=(\w+)", error)
    return found[1] if found else None
