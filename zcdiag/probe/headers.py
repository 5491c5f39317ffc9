"""The headers that ZeroClaw sends for a profile, credentials included."""

import base64
import hmac
import json
import re
import time
import uuid
from typing import NamedTuple

import httpx

from zcdiag.causes.catalogue import Cause
from zcdiag.probe.results import NotSentError, Obstacle
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.zeroclaw.config.families import REGIONS, Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile
from zcdiag.zeroclaw.config.secrets import reveal
from zcdiag.zeroclaw.config.tree import KeyPath, dotted

SETUP_TOKEN = "sk-ant-oat01-"

_PLACEHOLDER_KEYS = {"llamacpp": "llama.cpp", "lmstudio": "lm-studio", "osaurus": "osaurus"}
_SETUP_TOKEN_HEADERS = {
    "anthropic-beta": "claude-code-20250219,oauth-2025-04-20,interleaved-thinking-2025-05-14",
    "anthropic-dangerous-direct-browser-access": "true",
}
_OPENROUTER_HEADERS = {
    "http-referer": "https://github.com/zeroclaw-labs/zeroclaw",
    "x-title": "ZeroClaw",
    "x-openrouter-categories": "personal-agent,cli-agent",
}
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_CONTROL_CODE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")
_JWT_LIFETIME_MS = 210_000
# A shorter header value or query value is a switch such as `1` or `true`.
_SHORTEST_SECRET_VALUE = 6


class Headers(NamedTuple):
    pairs: list[tuple[bytes, bytes]]
    key: str
    # Everything here or in the URL that must not be shown.
    secrets: list[str]


def headers_for(config: Config, profile: Profile, url: httpx.URL) -> Headers:
    key = _key_of(config, profile, url)
    bearer = _signed_token(profile, key) if key and profile.kind in ("glm", "zai") else key
    bearer = bearer or _PLACEHOLDER_KEYS.get(profile.kind, "")
    extra = _extra_headers(config, profile)
    own = {"content-type": "application/json", "accept": "text/event-stream"}
    if profile.wire is Wire.MESSAGES:
        own |= {"accept": "*/*", "anthropic-version": "2023-06-01"}
        own |= _SETUP_TOKEN_HEADERS if key.startswith(SETUP_TOKEN) else {"x-api-key": key}
    if bearer and "x-api-key" not in own:
        own["authorization"] = f"Bearer {bearer}"
    pairs = list((_family_headers(profile, url) | extra | own).items())

    basic = base64.b64encode(f"{url.username}:{url.password}".encode()).decode() if url.userinfo else ""
    if basic:
        # ZeroClaw's client sends this one as well as its key, not in place of it.
        others = (pair for pair in pairs if pair[0] != "authorization" or pair[0] in own)
        pairs = [("authorization", f"Basic {basic}"), *others]
    values = [*extra.values(), *(value for _, value in url.params.multi_items())]
    secrets = [key, key and bearer, basic, url.password or url.username]
    secrets += [value for value in values if len(value) >= _SHORTEST_SECRET_VALUE]
    encoded = [(name.encode(), value.encode()) for name, value in pairs]
    return Headers(encoded, key, [secret for secret in secrets if secret and secret != profile.family])


def _unusable_secret(cause: Cause, reason: Message, path: KeyPath) -> NotSentError:
    return NotSentError(Obstacle.UNUSABLE_SECRET, cause, reason=reason, key=dotted(path))


def _revealed(config: Config, stored: str, path: KeyPath) -> str:
    try:
        return reveal(config, stored).strip()
    except ZcdiagError as error:
        if stored.startswith("op://"):
            raise NotSentError(Obstacle.LOGIN) from None
        raise _unusable_secret(Cause.CONFIG, error.message, path) from None


def _key_of(config: Config, profile: Profile, url: httpx.URL) -> str:
    refreshes = profile.kind_settings.get("oauth_refresh_token", "").strip()
    if profile.uses_codex_login or (refreshes and profile.kind in ("qwen", "minimax")):
        raise NotSentError(Obstacle.LOGIN)
    key = _revealed(config, profile.api_key, (*profile.path, "api_key"))
    # Qwen and xAI use a stored login if there is no key. Anthropic takes a setup token only from its client.
    looks_for_login = profile.kind in ("qwen", "xai") and profile.wire is Wire.CHAT
    if (looks_for_login and key.lower() in ("", "qwen-oauth")) or (
        key.startswith(SETUP_TOKEN) and url.host == "api.anthropic.com"
    ):
        raise NotSentError(Obstacle.LOGIN)
    if not key and not profile.can_send:
        raise NotSentError(Obstacle.NO_KEY, Cause.AUTH, profile=profile.ref)
    if _CONTROL_CODE.search(key):
        reason = Message("probe-key-has-control-code", profile=profile.ref)
        raise _unusable_secret(Cause.CONFIG, reason, (*profile.path, "api_key"))
    return key


def _signed_token(profile: Profile, key: str) -> str:
    """GLM and Z.ai take a short-lived JWT, signed with the second half of the key."""
    name, _, secret = key.partition(".")
    if not name or not secret:
        reason = Message("probe-key-not-two-parts", profile=profile.ref)
        raise _unusable_secret(Cause.AUTH, reason, (*profile.path, "api_key"))
    now = time.time_ns() // 1_000_000
    parts = (
        {"alg": "HS256", "typ": "JWT", "sign_type": "SIGN"},
        {"api_key": name, "exp": now + _JWT_LIFETIME_MS, "timestamp": now},
    )
    signed = ".".join(_base64url(json.dumps(part, separators=(",", ":")).encode()) for part in parts)
    return f"{signed}.{_base64url(hmac.digest(secret.encode(), signed.encode(), 'sha256'))}"


def _base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def _family_headers(profile: Profile, url: httpx.URL) -> dict[str, str]:
    if profile.kind == "openrouter":
        return _OPENROUTER_HEADERS
    if profile.kind == "qwen":
        return {"user-agent": "QwenCode/1.0"}
    is_kimi_code = (
        profile.kind_settings.get("endpoint") == "code" or profile.uri == REGIONS["moonshot"]["code"]
    )
    if profile.kind == "moonshot" and is_kimi_code:
        return {"user-agent": "KimiCLI/0.77"}
    is_opencode = f".{url.host}".endswith(".opencode.ai") and profile.wire is not Wire.MESSAGES
    return {"x-opencode-session": uuid.uuid4().hex} if is_opencode else {}


def _extra_headers(config: Config, profile: Profile) -> dict[str, str]:
    if profile.wire is Wire.MESSAGES or profile.kind == "openrouter":
        return {}
    stored = profile.settings.get("extra_headers", {})
    headers = {
        name.lower(): _revealed(config, value, (*profile.path, "extra_headers", name))
        for name, value in stored.items()
    }
    # ZeroClaw skips an invalid header, and a profile cannot set the headers that give the body's length.
    return {
        name: value
        for name, value in headers.items()
        if _HEADER_NAME.fullmatch(name)
        and not _CONTROL_CODE.search(value)
        and name not in ("content-length", "transfer-encoding")
    }
