"""Findings about an agent's candidates: who is asked next, and how often."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count

from zcdiag.linter.finding import ERROR, NOTE, WARNING, ConfigRule, Edit, Finding, listed
from zcdiag.linter.startup import known_profiles, path_of_ref
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.candidates import DEEPEST_FALLBACK, MOST_CANDIDATES, Route
from zcdiag.zeroclaw.config.edit import add_sibling_table, append_item, toml_value
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.profiles import FaultKind, Profile
from zcdiag.zeroclaw.config.retries import (
    MOST_REQUESTS,
    attempts_if_all_fail,
    mixes_tool_styles,
    refuses_every_turn,
    retries_of,
    streamed_position,
)
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, table_at
from zcdiag.zeroclaw.releases import (
    LAST_EARLY_LONE_RETRY,
    LONE_RETRY_CHANGE,
    last_change,
)

_RETRIES: KeyPath = ("reliability", "provider_retries")
_LONGEST_ALIAS = 63


TOO_MANY_REQUESTS = ConfigRule("too-many-requests", WARNING)


def check_fallbacks(config: Config, route: Route) -> Iterator[Finding]:
    yield from _check_references(config, route)
    for profile in route.profiles:
        yield from _check_models(profile, route.profiles[0])
    if not route.starts:
        return
    yield from _check_streaming(config, route)
    yield from _check_tool_styles(config, route)
    if len(route.candidates) == 1:
        yield from _check_lone_candidate(config, route)
    total = sum(each.total for each in attempts_if_all_fail(config, route))
    if not route.is_complete:
        key = (*route.profiles[0].path, "fallback")
        yield Finding(TOO_MANY_REQUESTS, key, {"case": "candidates", "limit": MOST_CANDIDATES})
    elif total > MOST_REQUESTS:
        words = {"limit": MOST_REQUESTS, "total": total}
        yield Finding(TOO_MANY_REQUESTS, _RETRIES, {"case": "requests", **words})


FALLBACK_DANGLING = ConfigRule("fallback-dangling", WARNING)
FALLBACK_CYCLE = ConfigRule("fallback-cycle", WARNING)
FALLBACK_TOO_DEEP = ConfigRule("fallback-too-deep", WARNING)


@lru_cache(maxsize=8)
def _primaries(config: Config) -> set[str]:
    return {config.get("agents", agent, "model_provider", default="") for agent in config.agents}


def _check_references(config: Config, route: Route) -> Iterator[Finding]:
    loops: dict[KeyPath, list[str]] = {}
    too_deep: dict[KeyPath, list[str]] = {}
    for reason, path, ref in route.skipped:
        if reason is FaultKind.CYCLE:
            # Two agents may each fall back on the other's profile: both references are then used.
            if ".".join(path[2:4]) not in _primaries(config) or ref in (path[3], ".".join(path[2:4])):
                loops.setdefault(path, []).append(ref)
        elif reason is FaultKind.TOO_DEEP:
            too_deep.setdefault(path, []).append(ref)
        else:
            case = "ambiguous" if reason is FaultKind.AMBIGUOUS else "other"
            words = {"ref": ref, "case": case, "known": known_profiles(config)}
            yield Finding(FALLBACK_DANGLING, path, words, withholds=(path,), needs=(path_of_ref(ref),))
    for path, refs in loops.items():
        yield Finding(FALLBACK_CYCLE, path, {"refs": listed(refs)}, withholds=(path,))
    for path, refs in too_deep.items():
        yield Finding(FALLBACK_TOO_DEEP, path, {"refs": listed(refs), "depth": DEEPEST_FALLBACK})


FALLBACK_REPEATS_PRIMARY = ConfigRule("fallback-repeats-primary", WARNING)
FALLBACK_WITHOUT_MODEL = ConfigRule("fallback-without-model", WARNING)


def _check_models(profile: Profile, primary: Profile) -> Iterator[Finding]:
    model, others = profile.settings.get("model"), profile.settings.get("fallback_models", [])
    if model is None and profile is not primary:
        key = (*profile.path, "model")
        severity = WARNING if others or profile.host != primary.host else NOTE
        words = {"ref": profile.ref, "model": primary.settings.get("model", "")}
        yield Finding(FALLBACK_WITHOUT_MODEL, key, words, needs=(key,), own_severity=severity)
    elif model is not None:
        sent = model.strip() if profile is primary else model
        if sent in others or not all(map(str.strip, others)):
            key = (*profile.path, "fallback_models")
            words = {"case": "repeat" if sent in others else "blank", "model": sent}
            yield Finding(FALLBACK_REPEATS_PRIMARY, key, words, withholds=(key,))


PRIMARY_CANNOT_STREAM = ConfigRule("primary-cannot-stream", WARNING)


def _check_streaming(config: Config, route: Route) -> Iterator[Finding]:
    position, primary = streamed_position(config, route), route.candidates[0].profile
    if position == 0:
        return
    can_switch = primary.kind == "openai"
    key = (
        (*primary.kind_path, "wire_api")
        if can_switch
        else (*primary.path, "fallback")
        if position
        else primary.path
    )
    stand_in = route.candidates[position or 0]
    words = {
        "ref": primary.ref,
        "case": "replaced" if position else "alone",
        "other": stand_in.profile.ref,
        "model": stand_in.model,
        "remedy": "wire" if can_switch else "fallback" if position else "none",
    }
    snippet = 'wire_api = "responses"' if can_switch else ""
    yield Finding(
        PRIMARY_CANNOT_STREAM,
        key,
        words,
        snippet,
        needs=(key,) if can_switch else (),
        own_severity=WARNING if position else NOTE,
    )


STRICT_TOOLS_MIXED = ConfigRule(
    "strict-tools-mixed", ERROR, last_change(lambda release: release.native_tools_need_all)
)
NATIVE_TOOLS_LOST = ConfigRule("native-tools-lost", NOTE, STRICT_TOOLS_MIXED.release_names)


def _check_tool_styles(config: Config, route: Route) -> Iterator[Finding]:
    if not (mixes_tool_styles(route) and config.release.native_tools_need_all):
        return
    prompted = next(profile for profile, _ in route.candidates if not profile.native_tools)
    key = (*prompted.path, "native_tools")
    words = {"ref": prompted.ref, "agent": route.agent}
    if refuses_every_turn(config, route):
        name = config.get("agents", route.agent, "runtime_profile", default="").strip()
        strict = ("runtime_profiles", name, "strict_tool_parsing")
        yield Finding(STRICT_TOOLS_MIXED, strict, words, needs=(key,))
    elif route.candidates[0].profile.native_tools:
        yield Finding(NATIVE_TOOLS_LOST, key, {"ref": prompted.ref}, needs=(key,))


SINGLE_CANDIDATE = ConfigRule(
    "single-candidate", WARNING, {**LONE_RETRY_CHANGE, "earlier": LAST_EARLY_LONE_RETRY}
)
RETRIES_UNUSED = ConfigRule("retries-unused", WARNING, LONE_RETRY_CHANGE)


def _check_lone_candidate(config: Config, route: Route) -> Iterator[Finding]:
    profile = route.candidates[0].profile
    gets_no_retry = streamed_position(config, route) == 0 and not config.release.retries_lone_candidate
    alias = _spare_alias(config, profile)
    twin = f"{profile.family}.{alias}"
    yield Finding(
        SINGLE_CANDIDATE,
        profile.path,
        {"ref": profile.ref, "twin": twin, "case": "stranded" if gets_no_retry else "retried"},
        f"fallback = {toml_value([twin])}" if gets_no_retry else 'fallback_models = ["<model>"]',
        needs=((*profile.path, "fallback"), (*profile.path, "fallback_models")),
        edits=_twin_edits(config, profile, alias) if gets_no_retry else (),
        own_severity=WARNING if gets_no_retry else NOTE,
    )
    if gets_no_retry and retries_of(config) > defaults.PROVIDER_RETRIES:
        yield Finding(RETRIES_UNUSED, _RETRIES, {"ref": profile.ref, "retries": retries_of(config)})


API_KEYS_UNUSED = ConfigRule("api-keys-unused", WARNING)


def check_key_pool(config: Config) -> Iterator[Finding]:
    if config.table("reliability").get("api_keys"):
        yield Finding(API_KEYS_UNUSED, ("reliability", "api_keys"))


def is_editable(config: Config, profile: Profile) -> bool:
    """Whether the profile stands in the file as ZeroClaw sees it, with nothing from the environment."""
    is_overridden = any(override.path[:4] == profile.path for override in config.environment)
    return config.schema_version >= FIRST_MODERN_SCHEMA and not is_overridden


def _spare_alias(config: Config, profile: Profile) -> str:
    # An alias that two families share would make a dotless reference to it ambiguous.
    families = table_at(config.source.tree, *MODELS)
    stem = profile.alias[: _LONGEST_ALIAS - 10].rstrip("_")
    names = (f"{stem}_retry{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if not any(name in table_at(families, family) for family in families))


def _twin_edits(config: Config, profile: Profile, alias: str) -> tuple[Edit, ...]:
    """Copy a profile under a second alias and fall back on that, if the copy is sure to behave the same."""
    # A copy would compete for a refresh token, and would lack the settings that `kind` reads by alias.
    borrows = profile.kind_path != profile.path and profile.kind_settings
    can_copy = profile.has_credential and not borrows and "oauth_refresh_token" not in profile.settings
    if not (can_copy and profile.can_send and is_editable(config, profile)):
        return ()
    twin = {key: value for key, value in profile.settings.items() if not key.startswith("fallback")}
    return (
        partial(append_item, path=(*profile.path, "fallback"), item=f"{profile.family}.{alias}"),
        partial(add_sibling_table, path=profile.path, name=alias, table=twin),
    )
