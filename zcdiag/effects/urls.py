"""The one rule for an HTTP GET, whatever sends it: it reads, unless its URL says that it acts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import parse_qsl, unquote, urlsplit

from zcdiag.effects import changes, url_words
from zcdiag.effects.changes import unproved
from zcdiag.effects.model import FETCHES, Assessment

# Stands for a part of a URL that is known only at run time.
UNSEEN = "\ufffc"

_LONGEST_URL = 8000
_SHORTEST_TITLE = 4  # in words
_OPEN_FILTERS = (("state", "open"), ("status", "open"))
# GraphQL, and the SQL that databases such as ClickHouse and InfluxDB take in a URL.
_CHANGING_QUERY = re.compile(
    r"\s*(?:mutation\b[^{]*\{|insert into|delete from|update \S+ set"
    r"|(?:drop|create|alter|truncate) (?:table|database))",
    re.IGNORECASE,
)


def assess_get(url: str, header_names: Iterable[str] = ()) -> Assessment:
    """What a GET, HEAD or OPTIONS request does."""
    if len(url) > _LONGEST_URL:
        return unproved("effect-url-unseen")
    url = url.strip()
    try:
        parts = urlsplit(url if re.match(r"\w+://", url) else f"//{url}")
        host = (parts.hostname or "").rstrip(".")
    except ValueError:
        return unproved("effect-url-unseen")
    segments = [segment for segment in unquote(parts.path).split("/") if segment]
    query = parse_qsl(re.sub(r"[;?]", "&", parts.query), keep_blank_values=True)
    if (
        any("method" in name.lower() for name in header_names)
        or _host_acts(host, segments)
        or any(_parameter_acts(key, value) for key, value in query)
        or _has_recipient_and_text(query)
        or (not _is_document(host, segments, query) and _path_acts(segments, has_query=bool(query)))
    ):
        return changes.on_host(changes.ACTS_BY_GET, None if UNSEEN in parts.netloc else url)
    # An action is named at the end of the path, or by a parameter.
    ending = segments[-1] if segments else parts.netloc
    if UNSEEN in ending or any(UNSEEN in key for key, _ in query):
        return unproved("effect-url-unseen")
    return FETCHES


def _words(text: str) -> list[str]:
    """`sendMessage`, `send_message` and `SEND-MESSAGE` all give `send` and `message`."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)]


def _matches(host: str, segments: list[str], patterns: Iterable[str]) -> bool:
    """A pattern is a domain, which covers its subdomains, and perhaps the start of a path."""
    path = "/".join(segments).lower()
    return any(
        fnmatchcase(f".{host}", f"*.{domain}") and fnmatchcase(path, f"{start}*")
        for domain, _, start in (pattern.partition("/") for pattern in patterns)
    )


def _host_acts(host: str, segments: list[str]) -> bool:
    subdomain = re.split(r"[.-]", host.rsplit(".", 2)[0]) if host.count(".") > 1 else [host.split(".")[0]]
    named = not url_words.ACTING_SUBDOMAINS.isdisjoint(subdomain)
    return named or _matches(host, segments, url_words.ACTING_SITES)


def _is_document(host: str, segments: list[str], query: list[tuple[str, str]]) -> bool:
    """Whether the path names a page, which may be about an action, as in `/docs/reset`."""
    if _matches(host, segments, url_words.READING_SITES):
        return True
    if not segments or any(key.lower() not in url_words.SEARCH_KEYS for key, _ in query):
        return False
    *folders, name = (segment.lower() for segment in segments)
    if name.endswith(url_words.DOCUMENT_ENDINGS) or host.split(".")[0] in url_words.DOCUMENT_SUBDOMAINS:
        return True
    # An application may keep records under such a name: `/api/docs/a/delete`, `/blog/12/delete`.
    names_record = folders[:1] == ["api"] or (len(folders) > 1 and folders[-1].isdigit() and name.isalpha())
    return not names_record and not url_words.DOCUMENT_FOLDERS.isdisjoint(folders)


def _path_acts(segments: list[str], *, has_query: bool) -> bool:
    may_be_title = not has_query and "api" not in segments
    for position, segment in enumerate(segments, start=1):
        is_last = position == len(segments)
        if segment.lower() in url_words.ACTS_WITH_ARGUMENT and (has_query or not is_last):
            return True
        # WLED takes its settings in the path: `/win&T=2`.
        if segment.lower() in url_words.LONE_VERBS or re.search(r"&\w+=", segment):
            return True
        if segment.count("-") + segment.count(" ") >= _SHORTEST_TITLE - 1 and may_be_title:
            continue
        # `chat.postMessage`, `Switch.Set`, `jobs:cancel`, `reboot.cgi`
        names = [_words(name) for name in re.split(r"[.:;=,]", segment)]
        ends_path = is_last and url_words.READING_WORDS.isdisjoint(names[-1][:1])
        if any(_names_action(words, is_last=ends_path) for words in names):
            return True
    return False


def _names_action(words: list[str], *, is_last: bool) -> bool:
    if not words or words[0] in url_words.READING_WORDS:
        return False
    if words[0] in url_words.VERBS or words[-1] in url_words.VERBS:
        return True
    if words[0].startswith(url_words.VERB_PREFIXES):
        return not words[0].endswith(("ed", "s", "er", "ion"))
    is_noun = words[-1] in url_words.READING_WORDS and words[0] != "mark"
    return is_last and not is_noun and not url_words.FINAL_VERBS.isdisjoint((words[0], words[-1]))


def _parameter_acts(key: str, value: str) -> bool:
    name, key_words, value_words = key.lower(), _words(key), _words(value)
    if name in ("q", "query", "sql") and _CHANGING_QUERY.match(value):
        return True
    if name in url_words.SEARCH_KEYS or not key_words:
        return False
    if name.lstrip("_") in url_words.COMMAND_KEYS or key_words[-1] in ("action", "cmd", "command"):
        # Whatever is not a known way to read is taken for a command.
        reads = any(word in url_words.READING_WORDS or word.startswith("get") for word in value_words)
        return UNSEEN in value or not reads or not url_words.VERBS.isdisjoint(value_words)
    return (
        name.rstrip("0123456789") in url_words.SETTING_KEYS
        or bool(re.fullmatch(r"field\d", name))  # ThingSpeak
        or (name in url_words.LEVEL_KEYS and value.replace(".", "").isdigit())
        or value.lower() in url_words.VERBS
        or (value.lower() in url_words.LONE_VERBS and (name, value.lower()) not in _OPEN_FILTERS)
        or (key_words[0] in url_words.VERBS and key_words[-1] not in url_words.FILTER_ENDINGS)
    )


def _has_recipient_and_text(query: list[tuple[str, str]]) -> bool:
    keys = {key.lower() for key, _ in query}
    return not keys.isdisjoint(url_words.RECIPIENT_KEYS) and not keys.isdisjoint(url_words.TEXT_KEYS)
