"""The one rule for an HTTP GET, whatever sends it.

A GET is a read only if the user's rules say so, or if it goes to a public host, with no secret in its path
and no sign that it acts. Devices on a private network, and push services, often act on a GET.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from zcdiag.effects import changes, url_words
from zcdiag.effects.changes import unproved
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.rules import Rules, url_line
from zcdiag.hosts import is_private_host
from zcdiag.text.redact import HIDDEN, Redactor
from zcdiag.text.redact.values import compiled, is_random

# Stands for a part of a URL that is known only at run time.
UNSEEN = "\ufffc"

_LONGEST_URL = 8000
_SHORTEST_TITLE = 4  # in words
_SHORTEST_KEY = 12
_UUID = r"(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
_OPEN_FILTERS = (("state", "open"), ("status", "open"))
# GraphQL, and the SQL that databases such as ClickHouse and InfluxDB take in a URL.
_CHANGING_QUERY = re.compile(
    r"\s*(?:mutation\b[^{]*\{|insert into|delete from|update \S+ set"
    r"|(?:drop|create|alter|truncate) (?:table|database))",
    re.IGNORECASE,
)


def assess_get(url: str, rules: Rules, header_names: Iterable[str] = ()) -> Assessment:
    """What a GET, HEAD or OPTIONS request to a URL does."""
    url = url.strip()
    parts = _split(url)
    if parts is None:
        return unproved("effect-url-unseen")
    if parts.scheme == "file":
        return READS
    host_is_known = bool(re.fullmatch(r"[\w.:%\[\]-]+", parts.netloc.rpartition("@")[2]))
    address = url if host_is_known else None
    shown = _without_secrets(url, parts)
    if any("method" in name.lower() for name in header_names):
        result = changes.on_host(changes.ACTS_BY_GET, address)
    elif host_is_known and (rule := rules.for_url(url)):
        result = rule.assessment()
    else:
        result = _by_url(parts, address)
        # A `*` of the URL's own would act as a wildcard in the rule.
        if result is not READS and host_is_known and "*" not in shown:
            result = result._replace(teach=url_line(shown.replace(HIDDEN, "*").replace(UNSEEN, "*")))
    return result._replace(get_urls=(shown.replace(UNSEEN, "…"),))


def assess_api_get(path: str, rules: Rules) -> Assessment:
    """A GET to the API of a forge or a cluster. These APIs keep to HTTP's rules, wherever they are hosted."""
    if "://" in path.partition("?")[0]:
        return assess_get(path, rules)
    parts = _split(f"http://api/{path}")
    if parts is None or _ending_is_unseen(parts):
        result = unproved("effect-url-unseen")
    elif _names_an_action(parts):
        result = changes.on_host(changes.ACTS_BY_GET, None)
    elif "proxy" in _segments(parts):
        # Kubernetes passes such a request on to a service inside the cluster.
        result = changes.on_host(changes.GETS_PRIVATE_HOST, None)
    else:
        result = READS
    return result._replace(get_urls=(path.replace(UNSEEN, "…"),))


def _split(url: str) -> SplitResult | None:
    if len(url) > _LONGEST_URL:
        return None
    try:
        parts = urlsplit(url if re.match(r"\w+://", url) else f"//{url}")
    except ValueError:
        return None
    # Clients disagree on whether a backslash ends the host.
    return None if "\\" in parts.netloc else parts


def _by_url(parts: SplitResult, address: str | None) -> Assessment:
    """What the URL alone shows. `address` is None if its host is known only at run time."""
    if _names_an_action(parts):
        return changes.on_host(changes.ACTS_BY_GET, address)
    if address is None or _ending_is_unseen(parts):
        return unproved("effect-url-unseen")
    if is_private_host(unquote(_host(parts))):
        return changes.on_host(changes.GETS_PRIVATE_HOST, address)
    if _is_reading_site(parts):
        return READS
    if UNSEEN in parts.path:
        return unproved("effect-url-unseen")
    page = f"https://{_host(parts)}{parts.path}"
    if any(map(_may_be_key, _segments(parts))) or Redactor().hide(page) != page:
        return changes.on_host(changes.GETS_SECRET_PATH, address)
    return READS


def _host(parts: SplitResult) -> str:
    return (parts.hostname or "").rstrip(".")


def _segments(parts: SplitResult) -> list[str]:
    return [segment for segment in unquote(parts.path).split("/") if segment]


def _query(parts: SplitResult) -> list[tuple[str, str]]:
    return parse_qsl(re.sub(r"[;?]", "&", parts.query), keep_blank_values=True)


def _is_reading_site(parts: SplitResult) -> bool:
    return _matches(_host(parts), _segments(parts), url_words.READING_SITES)


def _ending_is_unseen(parts: SplitResult) -> bool:
    """Whether the last segment or a parameter's name, either of which may name an action, is computed."""
    return any(UNSEEN in name for name in (*_segments(parts)[-1:], *(key for key, _ in _query(parts))))


def _may_be_key(segment: str) -> bool:
    """Whether a path segment looks random. A record's id cannot be told from a key, so it counts too."""
    # ZeroClaw's scrubbing leaves its own mark, which the shell reader turns into an ellipsis.
    if "[REDACTED" in segment or "…" in segment or compiled(_UUID).search(segment):
        return True
    return any(len(run) >= _SHORTEST_KEY and is_random(run) for run in re.findall(r"[\w-]+", segment))


def _without_secrets(url: str, parts: SplitResult) -> str:
    """The URL without its login and fragment, and with whatever may be a key hidden."""
    path = parts.path
    if not _is_reading_site(parts):
        path = "/".join(HIDDEN if _may_be_key(unquote(segment)) else segment for segment in path.split("/"))
    scheme = f"{parts.scheme}://" if parts.scheme else ""
    query = f"?{parts.query}" if "?" in url.partition("#")[0] else ""
    query = re.sub(r"[^=&]*…", HIDDEN, query)
    return Redactor().hide(f"{scheme}{parts.netloc.rpartition('@')[2]}{path}{query}")


def _names_an_action(parts: SplitResult) -> bool:
    host, segments, query = _host(parts), _segments(parts), _query(parts)
    return (
        _host_acts(host, segments)
        or any(_parameter_acts(key, value) for key, value in query)
        or _has_recipient_and_text(query)
        or (not _is_document(host, segments, query) and _path_acts(segments, has_query=bool(query)))
    )


def _words(text: str) -> list[str]:
    """`sendMessage`, `send_message` and `SEND-MESSAGE` all give `send` and `message`."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", text)]


def _matches(host: str, segments: list[str], patterns: Iterable[str]) -> bool:
    """Whether a URL is on a listed site: a domain with its subdomains, and perhaps the start of a path."""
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
        if any(_words_name_action(words, is_last=ends_path) for words in names):
            return True
    return False


def _words_name_action(words: list[str], *, is_last: bool) -> bool:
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
