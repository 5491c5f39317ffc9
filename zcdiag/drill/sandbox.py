"""The drill's config: an allow-list copy of one agent's fallback graph, with every endpoint on loopback."""

from collections.abc import Callable, Mapping
from typing import Any

from zcdiag.zeroclaw.config.candidates import Route, runtime_profile_of
from zcdiag.zeroclaw.config.families import FAMILIES, Wire
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.profiles import Profile, profiles_in
from zcdiag.zeroclaw.config.tree import MODELS, Table, make_table

AGENT = "drill"
EXTRA_MODEL = "drill-extra-model"
# The key has two parts, since GLM and Z.ai take no other form.
DUMMY_KEY = "drill.dummy"

_PROFILE_KEYS = ("model", "fallback_models", "native_tools", "thinking_passthrough")
_THINKING_KEYS = ("native_thinking", "default_level", "display")
# The shortest wait between retries that ZeroClaw allows. It does not change which are sent.
_SHORTEST_BACKOFF_MS = 50


def needs_stand_in(profile: Profile) -> bool:
    """Whether a profile's own client could ignore `uri`, start a program, or look for a login."""
    obeys_uri = profile.traits.honours_uri and (profile.wire.streams or profile.wire is Wire.PLAIN_CHAT)
    looks_for_login = profile.kind in ("qwen", "xai", "minimax") and not profile.api_key
    # `kind` reads settings from another profile, and a release that dropped it would use the family's client.
    is_known = profile.family in FAMILIES and profile.kind == profile.family
    return not (is_known and obeys_uri) or profile.uses_codex_login or looks_for_login


def sandbox_config(
    config: Config, route: Route, uri_for: Callable[[str], str], *, extra_model: bool
) -> Table:
    places = _places(route)
    known = profiles_in(config)
    tree: Table = {
        "schema_version": max(config.schema_version, FIRST_MODERN_SCHEMA),
        "locale": config.locale or "en",
    }
    for profile in route.profiles:
        copy = make_table(tree, *MODELS, *places[profile.ref].split("."))
        copy |= _stand_in(profile) if needs_stand_in(profile) else _own_client(profile)
        copy["uri"] = uri_for(profile.ref)
        targets = (_resolved(ref.strip(), known) for ref in profile.settings.get("fallback", ()))
        copy["fallback"] = [places[target] for target in targets if target in places]
        if extra_model and profile is route.profiles[0]:
            copy["fallback_models"] = [*copy.get("fallback_models", ()), EXTRA_MODEL]

    runtime = runtime_profile_of(config, route.agent)
    thinking = _only(runtime.get("thinking", {}), _THINKING_KEYS)
    return tree | {
        "agents": {
            AGENT: {
                "model_provider": places[route.profiles[0].ref],
                "risk_profile": AGENT,
                "runtime_profile": AGENT,
            }
        },
        # No tool is ever called, and looking for a sandbox would start other programs.
        "risk_profiles": {AGENT: {"level": "readonly", "sandbox_enabled": False}},
        "runtime_profiles": {
            AGENT: _only(runtime, ("strict_tool_parsing",)) | ({"thinking": thinking} if thinking else {})
        },
        "reliability": _only(config.table("reliability"), ("provider_retries",))
        | {"provider_backoff_ms": _SHORTEST_BACKOFF_MS},
        "memory": {"backend": "none", "auto_save": False},
    }


def _only(table: Mapping[str, Any], keys: tuple[str, ...]) -> Table:
    return {key: table[key] for key in keys if key in table}


def _places(route: Route) -> dict[str, str]:
    """The reference of each profile's copy. Numbered aliases cannot clash when families are merged."""
    return {profile.ref: f"{_family_of(profile)}.p{number}" for number, profile in enumerate(route.profiles)}


def _family_of(profile: Profile) -> str:
    if not needs_stand_in(profile):
        return profile.family
    return "anthropic" if profile.wire is Wire.MESSAGES else "custom" if profile.wire.streams else "openai"


def _resolved(ref: str, known: dict[str, Profile]) -> str | None:
    matches = [name for name, profile in known.items() if ref in (name, profile.alias)]
    return matches[0] if len(matches) == 1 else None


def _own_client(profile: Profile) -> Table:
    return _only(profile.settings, (*_PROFILE_KEYS, "wire_api")) | (
        {"api_key": DUMMY_KEY} if profile.api_key else {}
    )


def _stand_in(profile: Profile) -> Table:
    """A client that obeys `uri`, and is like the profile's own in streaming, tools and having a key."""
    copy = _only(profile.settings, ("model", "fallback_models"))
    if profile.wire is Wire.CHAT:
        copy["native_tools"] = profile.native_tools
        copy |= {} if profile.streams else {"thinking_passthrough": True}
    if profile.wire is Wire.RESPONSES:
        copy["wire_api"] = "responses"
    return copy | ({"api_key": DUMMY_KEY} if profile.can_send else {})
