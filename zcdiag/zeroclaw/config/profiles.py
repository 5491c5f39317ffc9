"""One `[providers.models.<family>.<alias>]` table, and the client that ZeroClaw builds from it."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from zcdiag.hosts import is_private_host
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.families import (
    CODEX,
    FAMILIES,
    GENERIC,
    KEY_PREFIXES,
    KINDS,
    REGIONS,
    VISION_KINDS,
    Family,
    Wire,
)
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.secrets import reveal
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, Table

DEFAULT_TIMEOUT, CHAT_IDLE_LIMIT, MESSAGES_IDLE_LIMIT = 120, 300, 90
# What ZeroClaw sends when `max_tokens` is not set. On other wires it sends no limit.
_DEFAULT_TOKEN_LIMITS = {Wire.MESSAGES: 4096, Wire.BEDROCK: 4096, Wire.OLLAMA: 256}
# Gemini is sent this whatever `max_tokens` says.
_GEMINI_TOKEN_LIMIT = 8192

_HAILO_REFUSES = "wire_api provider_extra chat_template_kwargs tls_ca_cert_path think vision native_tools"
_URL = r"\w+://(?:[^/]*@)?(\[[^\]/]*\]|[^/:?#]*)[^/?#]*([^?#]*)"


class FaultKind(StrEnum):
    # These stop the agent.
    NOT_LOADED = "not-loaded"
    NO_PROFILE = "no-profile"
    NO_RISK_PROFILE = "no-risk-profile"
    NO_MODEL = "no-model"
    NO_CREDENTIAL = "no-credential"
    NO_ROUTE_TARGET = "no-route-target"
    UNKNOWN_KIND = "unknown-kind"
    LACKS_KEY = "lacks-key"
    REFUSES_KEY = "refuses-key"
    FOREIGN_KEY = "foreign-key"
    # ZeroClaw passes over such a fallback.
    AMBIGUOUS = "ambiguous"
    DANGLING = "dangling"
    CYCLE = "cycle"
    TOO_DEEP = "too-deep"


class Fault(NamedTuple):
    """Something that stops an agent, or that ZeroClaw passes over, and the key to edit."""

    reason: FaultKind
    path: KeyPath
    detail: str = ""


class Profile:
    def __init__(self, config: Config, family: str, alias: str) -> None:
        self._config = config
        self.family, self.alias, self.ref = family, alias, f"{family}.{alias}"
        self.path: KeyPath = (*MODELS, family, alias)
        self.settings: Table = config.table(*self.path)
        self.kind = _kind_named(self.settings.get("kind", "").strip() or family)
        # With `kind` set, `wire_api` and the family's own keys are read from the same alias in that family.
        self.kind_path: KeyPath = (*MODELS, "openai" if self.kind == GENERIC else self.kind, alias)
        self.kind_settings: Table = config.table(*self.kind_path)
        self.uses_codex_login: bool = self.kind == CODEX or (
            self.kind == "openai" and self.kind_settings.get("requires_openai_auth", False)
        )
        self.traits: Family = KINDS[CODEX] if self.uses_codex_login else KINDS.get(self.kind, KINDS[GENERIC])
        on_responses = self.traits.has_responses and self.kind_settings.get("wire_api") == "responses"
        self.wire: Wire = Wire.RESPONSES if on_responses else self.traits.wire
        self.uri: str = self.settings.get("uri", "").strip()
        # The key as it is stored, which may be encrypted.
        self.api_key: str = self.settings.get("api_key", "").strip()
        self.timeout_secs: int = self.settings.get("timeout_secs", DEFAULT_TIMEOUT)
        self.max_tokens: int | None = self.settings.get("max_tokens")

    def __repr__(self) -> str:
        return f"Profile({self.ref})"

    @property
    def _is_generic_chat(self) -> bool:
        return self.wire is Wire.CHAT and self.kind != "openrouter"

    @property
    def token_limit(self) -> int | None:
        """The limit on a reply's tokens that ZeroClaw sends. None if it sends none, or that is not known."""
        if self.wire is Wire.GEMINI:
            return _GEMINI_TOKEN_LIMIT
        if self.max_tokens or self.wire not in _DEFAULT_TOKEN_LIMITS:
            return self.max_tokens
        # Native thinking raises the default to fit its budget, which each message can choose anew.
        thinks = any(
            self._config.get("runtime_profiles", name, "thinking", "native_thinking", default=False)
            for name in self._config.table("runtime_profiles")
        )
        return None if thinks else _DEFAULT_TOKEN_LIMITS[self.wire]

    @property
    def streams(self) -> bool:
        return self.wire.streams and not (self._is_generic_chat and self.settings.get("thinking_passthrough"))

    @property
    def native_tools(self) -> bool:
        switchable = self._config.release.native_tools_switch_anywhere or self.kind in ("custom", "groq")
        if self._is_generic_chat and switchable:
            return bool(self.settings.get("native_tools", self.traits.native_tools))
        return self.wire is Wire.RESPONSES or self.traits.native_tools

    @property
    def takes_images(self) -> bool:
        is_kimi_code = self.kind == "moonshot" and self.base_url == REGIONS["moonshot"]["code"]
        by_kind = self.kind in VISION_KINDS and self.wire is not Wire.RESPONSES
        return bool(self.settings.get("vision", by_kind or is_kimi_code or self.uses_codex_login))

    @property
    def can_send(self) -> bool:
        """False if every call fails on this machine, with no request."""
        return self.has_usable_url and self.has_usable_key

    @property
    def has_usable_url(self) -> bool:
        return self.url is None or self.url.lower().startswith(("http://", "https://"))

    @property
    def has_usable_key(self) -> bool:
        if (
            self.kind in ("glm", "zai")
            and self._config.release.checks_zhipu_key
            and (key := self._plain_key())
        ):
            return all(key.partition("."))
        if self.api_key or self.uses_codex_login or self.kind in ("llamacpp", "copilot"):
            return True
        insists = self.wire in (Wire.RESPONSES, Wire.MESSAGES, Wire.PLAIN_CHAT, Wire.AZURE)
        return not insists and self.kind != "openrouter"

    @property
    def has_credential(self) -> bool:
        """Whether the profile has the credential that ZeroClaw demands of a fallback."""
        # ZeroClaw accepts the older names of a kind everywhere but in this check.
        named_as_is = self.settings.get("kind", "").strip() in ("", self.kind) and self.kind in FAMILIES
        extras = self.kind_settings
        logs_in = extras.get("oauth_refresh_token", "").strip() or (
            extras.get("auth_mode") == "o_auth" and self.kind != "minimax"
        )
        return bool(
            self.api_key or (named_as_is and (self.uses_codex_login or logs_in or not self.traits.needs_key))
        )

    @property
    def base_url(self) -> str | None:
        regions = REGIONS.get(self.family, {})
        named = self.uri or regions.get(self.settings.get("endpoint", next(iter(regions), "")))
        base = (named if self.traits.honours_uri else None) or self.traits.endpoint
        if base and self.kind == "ollama" and (parts := re.match(_URL, base)):
            is_bare = parts[2].rstrip("/") in ("", "/api", "/api/chat")
            base = f"{base[: parts.start(2)]}/v1{base[parts.end() :]}" if is_bare else base
        return base and base.rstrip("/")

    @property
    def url(self) -> str | None:
        """Where requests go. None if that depends on the model, the region or a login, or is no URL."""
        if self.wire is Wire.AZURE:
            return _azure_url(self.kind_settings)
        base = self.base_url
        if base is None or self.wire is Wire.GEMINI:
            return None
        suffixes = {Wire.RESPONSES: "/responses", Wire.MESSAGES: "/v1/messages", Wire.OLLAMA: "/api/chat"}
        suffix = suffixes.get(self.wire, "/chat/completions")
        is_whole = self.wire in (Wire.CHAT, Wire.RESPONSES) and base.split("?")[0].rstrip("/").endswith(
            suffix
        )
        return base if is_whole else base + suffix

    @property
    def host(self) -> str | None:
        parts = re.match(_URL, self.url or self.base_url or "")
        return parts[1].lower() if parts else None

    @property
    def idle_limit(self) -> int | None:
        """Seconds of silence after which a stream is given up."""
        release = self._config.release
        if not self.streams or (self.kind == "openrouter" and release.openrouter_total_timeout):
            return None
        if self.wire is Wire.MESSAGES:
            return MESSAGES_IDLE_LIMIT
        is_movable = release.idle_limit_follows_timeout and not self.idle_limit_is_always_fixed
        return max(CHAT_IDLE_LIMIT, self.timeout_secs) if is_movable else CHAT_IDLE_LIMIT

    @property
    def idle_limit_is_always_fixed(self) -> bool:
        return self.wire is Wire.MESSAGES or self.uses_codex_login or self.kind == "openrouter"

    @property
    def is_local(self) -> bool:
        """Whether the model runs on the user's own machine or network. Ollama's `cloud` models do not."""
        is_cloud_model = self.settings.get("model", "").endswith((":cloud", "-cloud"))
        return self.traits.is_local and not is_cloud_model and is_private_host(self.host or "")

    @property
    def is_agent_program(self) -> bool:
        return self.traits.is_agent_program

    def build_fault(self) -> Fault | None:
        """Return the reason why ZeroClaw cannot build a client for this profile, if there is one."""
        release = self._config.release
        is_known = self.kind in KINDS and f"models.{self.kind}" not in release.lacks_keys
        if not is_known and not release.is_newer_than_recorded:
            return Fault(FaultKind.UNKNOWN_KIND, (*self.path, "kind"), self.kind)
        if self.kind in ("custom", GENERIC) and self.base_url is None:
            return Fault(FaultKind.LACKS_KEY, (*self.path, "uri"))
        needed = {"azure": ("resource", "deployment"), "grok_cli": ("working_directory",)}.get(self.kind, ())
        if lacking := [key for key in needed if key not in self.kind_settings]:
            return Fault(FaultKind.LACKS_KEY, (*self.kind_path, lacking[0]))
        refused = {"grok_cli": ["api_key"], "hailo_ollama": _HAILO_REFUSES.split()}.get(self.kind, ())
        if present := [key for key in refused if self.settings.get(key)]:
            return Fault(FaultKind.REFUSES_KEY, (*self.path, present[0]))
        owner = self._key_owner()
        return Fault(FaultKind.FOREIGN_KEY, (*self.path, "api_key"), owner) if owner != self.kind else None

    def _key_owner(self) -> str:
        if self.uri or self.kind not in KEY_PREFIXES.values():
            return self.kind
        key = self._plain_key()
        return next((owner for prefix, owner in KEY_PREFIXES.items() if key.startswith(prefix)), self.kind)

    def _plain_key(self) -> str:
        try:
            return reveal(self._config, self.api_key).strip()
        except ZcdiagError:
            return ""


def _kind_named(name: str) -> str:
    if name in KINDS:
        return name
    from zcdiag.zeroclaw.config.synonyms import current_name

    return current_name(name)


def _azure_url(settings: Table) -> str | None:
    if "resource" not in settings or "deployment" not in settings:
        return None
    deployment = (
        f"https://{settings['resource']}.openai.azure.com/openai/deployments/{settings['deployment']}"
    )
    return f"{deployment}/chat/completions?api-version={settings.get('api_version', '2024-08-01-preview')}"


@lru_cache(maxsize=8)
def profiles_in(config: Config) -> dict[str, Profile]:
    """Every profile that ZeroClaw loads, by its reference."""
    families = config.table(*MODELS)
    found = (Profile(config, family, alias) for family, aliases in families.items() for alias in aliases)
    return {profile.ref: profile for profile in found}
