"""Findings about where a profile's requests go, and how long it waits."""

import re
from collections.abc import Iterator
from functools import partial

from zcdiag.linter.fallbacks import is_editable
from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding
from zcdiag.zeroclaw.config.edit import set_value
from zcdiag.zeroclaw.config.families import GENERIC, KINDS, Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import CHAT_IDLE_LIMIT, DEFAULT_TIMEOUT, Profile
from zcdiag.zeroclaw.releases import (
    IDLE_LIMIT_CHANGE,
    last_change,
)

_DOUBLED = r"/v1(/messages)?/v1/messages$|/v1/v1/|/(chat/completions|responses)/(chat/completions|responses)$"


MISSING_API_KEY = ConfigRule("missing-api-key", WARNING)


def check_endpoint(config: Config, profile: Profile) -> Iterator[Finding]:
    if profile.kind not in KINDS:
        return
    if finding := _uri_finding(config, profile):
        yield finding
    if profile.settings.get("wire_api") == "responses" and profile.wire is not Wire.RESPONSES:
        yield _ignored(profile, "wire_api")
    is_anonymous = not profile.has_credential and not profile.uri
    if not profile.has_usable_key or is_anonymous:
        key = (*profile.path, "api_key")
        words = {"ref": profile.ref, "case": "malformed" if profile.api_key else "absent"}
        yield Finding(MISSING_API_KEY, key, words, needs=(key,))
    yield from _check_time_limits(config, profile)


SETTING_IGNORED = ConfigRule("setting-ignored", WARNING)


def _ignored(profile: Profile, name: str) -> Finding:
    words = {"name": name, "kind": profile.kind, "url": profile.url or profile.base_url or profile.kind}
    return Finding(SETTING_IGNORED, (*profile.path, name), words)


INVALID_URI = ConfigRule("invalid-uri", WARNING)
MESSAGES_ON_CUSTOM = ConfigRule("messages-on-custom", WARNING)
URI_DOUBLED = ConfigRule("uri-doubled", WARNING)


def _uri_finding(config: Config, profile: Profile) -> Finding | None:
    key, url = (*profile.path, "uri"), profile.url or ""
    if not profile.uri:
        return None
    if not profile.traits.honours_uri:
        is_default = (url or profile.base_url or "").startswith(profile.uri.rstrip("/"))
        return None if is_default else _ignored(profile, "uri")
    if not profile.has_usable_url:
        return Finding(INVALID_URI, key, {"ref": profile.ref}, needs=(key,))
    words = {"ref": profile.ref, "url": url}
    if profile.kind in ("custom", GENERIC):
        is_messages = re.search(r"/(messages|anthropic(/v1)?)/?$|//api\.anthropic\.com/?$", profile.uri)
        # Anthropic itself also answers chat completions under /v1.
        if is_messages or profile.host == "api.anthropic.com":
            snippet = f"[providers.models.anthropic.{profile.alias}]"
            return Finding(
                MESSAGES_ON_CUSTOM, key, words, snippet, own_severity=WARNING if is_messages else NOTE
            )
    if re.search(_DOUBLED, url):
        base = re.sub(r"/v1(/messages)?/*$", "", profile.uri)
        is_certain = profile.wire is Wire.MESSAGES and base != profile.uri and is_editable(config, profile)
        edits = (partial(set_value, path=key, value=base),) if is_certain else ()
        return Finding(URI_DOUBLED, key, words, edits=edits)
    return None


IDLE_LIMIT_FIXED = ConfigRule("idle-limit-fixed", WARNING, IDLE_LIMIT_CHANGE)
STREAM_TIME_LIMIT = ConfigRule(
    "stream-time-limit", NOTE, last_change(lambda release: release.openrouter_total_timeout)
)


def _check_time_limits(config: Config, profile: Profile) -> Iterator[Finding]:
    key, timeout, limit = (*profile.path, "timeout_secs"), profile.timeout_secs, profile.idle_limit
    if limit is not None and timeout > max(limit, DEFAULT_TIMEOUT):
        words = {"ref": profile.ref, "case": "never" if profile.idle_limit_is_always_fixed else "upgrade"}
        # A value within the usual idle limit is more likely meant for requests that do not stream.
        severity = WARNING if timeout > CHAT_IDLE_LIMIT else NOTE
        yield Finding(
            IDLE_LIMIT_FIXED, key, {**words, "limit": limit, "timeout": timeout}, own_severity=severity
        )
    if (
        profile.kind == "openrouter"
        and config.release.openrouter_total_timeout
        and timeout <= DEFAULT_TIMEOUT
    ):
        yield Finding(
            STREAM_TIME_LIMIT,
            key,
            {"ref": profile.ref, "timeout": timeout},
            "timeout_secs = 600",
            needs=(key,),
        )
