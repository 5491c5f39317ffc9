"""Builds the tiny request for one candidate."""

import json
from typing import Any, NamedTuple

import httpx

from zcdiag.causes.catalogue import Cause
from zcdiag.commands.probe.exchange import HttpRequest, Limits
from zcdiag.commands.probe.headers import SETUP_TOKEN, headers_for
from zcdiag.commands.probe.network import proxy_for, trust_for
from zcdiag.commands.probe.results import NotSentError, Obstacle
from zcdiag.commands.probe.streams import STREAMS
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.candidates import Candidate
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile

# Enough words to arrive in several pieces, which is how buffering shows.
PROMPT = "Count from 1 to 8. Reply with the numbers only."
TOKEN_CAP = 32
CAP_FIELDS = ("max_completion_tokens", "max_output_tokens", "max_tokens")

_MESSAGES_DEFAULT_CAP = 4096


class Prepared(NamedTuple):
    request: HttpRequest
    # The same with the profile's own token limit, as ZeroClaw sends it. None if that is already so.
    uncapped: HttpRequest | None
    secrets: list[str]
    notes: tuple[Message, ...]


def prepare(config: Config, candidate: Candidate) -> Prepared:
    """Raises `NotSentError` for a candidate that cannot be probed."""
    profile = candidate.profile
    if not profile.streams:
        raise NotSentError(Obstacle.DOES_NOT_STREAM)
    # With no URL at all it is a kind newer than zcdiag, which ZeroClaw may well know how to reach.
    url = _parsed(profile.url or "", ".".join((*profile.path, "uri")), Cause.CONFIG if profile.url else None)
    headers = headers_for(config, profile, url)
    notes = [Message("probe-note-setup-token")] if headers.key.startswith(SETUP_TOKEN) else []
    secrets = headers.secrets
    proxy = proxy_for(config, profile, url)
    if proxy and url.scheme == "http":
        # Over plain HTTP the proxy could read the key.
        proxy = None
        notes.append(Message("probe-note-proxy-bypassed"))
    elif proxy:
        through = _parsed(proxy, "proxy", None)
        secrets = [*secrets, through.password]
        notes.append(Message("probe-note-proxy", host=through.netloc.decode()))

    body = _body(candidate)
    plain = HttpRequest(
        url.copy_with(userinfo=b""),
        headers.pairs,
        _encoded(body),
        STREAMS[profile.wire],
        _limits(profile),
        trust_for(profile, url),
        proxy,
    )
    usual = "max_output_tokens" if profile.wire is Wire.RESPONSES else "max_tokens"
    cap = next((name for name in CAP_FIELDS if name in body), usual)
    if isinstance(body.get(cap), int) and 0 < body[cap] <= TOKEN_CAP:
        return Prepared(plain, None, secrets, tuple(notes))
    return Prepared(plain._replace(body=_encoded(body | {cap: TOKEN_CAP})), plain, secrets, tuple(notes))


def public_url(text: str) -> str | None:
    """A URL without the parts that can hold a secret."""
    try:
        return str(httpx.URL(text).copy_with(userinfo=b"", query=None, fragment=None))
    except (httpx.InvalidURL, ValueError):
        return None


def _parsed(text: str, key: str, cause: Cause | None) -> httpx.URL:
    try:
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise NotSentError(Obstacle.UNUSABLE_SETTING, cause, key=key)


def _limits(profile: Profile) -> Limits:
    if profile.idle_limit is None:
        return Limits(silence=None, total=profile.timeout_secs)
    return Limits(profile.idle_limit, headers=profile.timeout_secs if profile.wire is Wire.MESSAGES else None)


def _body(candidate: Candidate) -> dict[str, Any]:
    profile = candidate.profile
    body = {"model": candidate.model, "stream": True, "temperature": profile.settings.get("temperature")}
    extra = {}
    if profile.wire is Wire.RESPONSES:
        content = [{"type": "input_text", "text": PROMPT}]
        body["input"] = [{"type": "message", "role": "user", "content": content}]
        body["max_output_tokens"] = profile.max_tokens
    elif profile.wire is Wire.MESSAGES:
        body["messages"] = [{"role": "user", "content": [{"type": "text", "text": PROMPT}]}]
        body["max_tokens"] = profile.max_tokens or _MESSAGES_DEFAULT_CAP
    else:
        body["messages"] = [{"role": "user", "content": PROMPT}]
        body["max_tokens"] = profile.max_tokens
        extra = _table(profile.settings.get("provider_extra")) or {}
        if profile.kind != "openrouter":
            body["stream_options"] = {"include_usage": True}
            if (arguments := _table(profile.settings.get("chat_template_kwargs"))) is not None:
                extra = extra | {"chat_template_kwargs": arguments}
    return {name: value for name, value in body.items() if value is not None} | extra


def _table(value: Any) -> dict[str, Any] | None:
    return value if isinstance(value, dict) else None


def _encoded(body: dict[str, Any]) -> bytes:
    # TOML has dates, which JSON lacks.
    return json.dumps(body, default=str).encode()
