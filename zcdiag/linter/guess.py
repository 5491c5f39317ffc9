"""Works out which key was meant by one that ZeroClaw does not read."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache

from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.schema import Shape
from zcdiag.zeroclaw.config.synonyms import current_name
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath

_PROFILE = (*MODELS, "*", "*")
_AGENT = ("agents", "*")
# An agent takes most of its settings from the two profiles that it names.
PROFILE_KEYS = {"runtime_profiles": "runtime_profile", "risk_profiles": "risk_profile"}

# Keys of older schemas, and what took their place.
_RETIRED: dict[KeyPath, KeyPath] = {
    ("api_key",): (*_PROFILE, "api_key"),
    ("api_url",): (*_PROFILE, "uri"),
    ("api_path",): (*_PROFILE, "uri"),
    ("default_model",): (*_PROFILE, "model"),
    ("default_provider",): (*_AGENT, "model_provider"),
    ("default_model_provider",): (*_AGENT, "model_provider"),
    ("default_temperature",): (*_PROFILE, "temperature"),
    ("provider_timeout_secs",): (*_PROFILE, "timeout_secs"),
    ("provider_max_tokens",): (*_PROFILE, "max_tokens"),
    ("extra_headers",): (*_PROFILE, "extra_headers"),
    ("model_providers",): _PROFILE,
    ("autonomy",): ("risk_profiles", "*"),
    ("agent",): ("runtime_profiles", "*"),
    ("swarms",): (),
    ("workspace",): (),
    ("todotracker",): (),
    ("node_transport",): (),
    ("providers", "fallback"): (*_AGENT, "model_provider"),
    ("providers", "model_routes"): ("model_routes",),
    ("reliability", "fallback_providers"): (*_PROFILE, "fallback"),
    ("reliability", "model_fallbacks"): (*_PROFILE, "fallback_models"),
    ("cost", "prices"): ("cost", "rates"),
    (*_PROFILE, "name"): (),
    (*_PROFILE, "base_url"): (*_PROFILE, "uri"),
    (*_PROFILE, "api_url"): (*_PROFILE, "uri"),
    (*_PROFILE, "api_path"): (*_PROFILE, "uri"),
    (*_AGENT, "provider"): (*_AGENT, "model_provider"),
}
# What other programs call the same thing.
_FOREIGN_NAMES = {
    "url": "uri",
    "endpoint": "uri",
    "api_base": "uri",
    "key": "api_key",
    "timeout": "timeout_secs",
    "idle_timeout": "timeout_secs",
    "retries": "provider_retries",
    "max_retries": "provider_retries",
    "num_retries": "provider_retries",
    "fallback_providers": "fallback",
    "model_fallbacks": "fallback_models",
    "headers": "extra_headers",
}


def closest(word: str, choices: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:200].lower(), list(choices), n=1, cutoff=0.78)), None)


def table_shape(path: KeyPath) -> dict[str, Shape]:
    shape: Shape = schema.SCHEMA
    for key in path:
        shape = shape[0] if isinstance(shape, list) else shape.get(key, shape.get("*", {"*": schema.PROFILE}))
    return dict(shape)


def successor_of(path: KeyPath) -> KeyPath | None:
    """Return the key that replaces a retired one: `()` if nothing does, None if the key is not retired."""
    for old, new in _RETIRED.items():
        if len(old) == len(path) and all(a in (b, "*") for a, b in zip(old, path, strict=True)):
            return (*path[:-1], new[-1]) if new[:-1] == old[:-1] and new else new
    return None


def intended_key(path: KeyPath, *, is_table: bool) -> KeyPath | None:
    """The likeliest key that `path` stands for, in the same table or another."""
    parent, name = path[:-1], path[-1].lower().replace("-", "_")
    siblings, homes = table_shape(parent), _homes(is_table)
    if parent == MODELS and current_name(path[-1]) in siblings:
        return (*parent, current_name(path[-1]))
    for each in (name, _FOREIGN_NAMES.get(name, name)):
        if each in siblings:
            return (*parent, each)
        if each in homes:
            return homes[each]
    if near := closest(name, siblings):
        return (*parent, near)
    # A short name resembles too many others for a guess to be useful.
    near = closest(name, homes) if len(name) > 8 else None
    return homes[near] if near else None


@cache
def _homes(of_tables: bool) -> dict[str, KeyPath]:
    """Map each distinctive key name to its path. Names of tables are included only if `of_tables`."""
    places: dict[str, list[KeyPath]] = {}
    for path, shape in _paths_in(schema.SCHEMA | {"providers": {}}, ()):
        # Deep down, a plain word such as `mode` could mean anything.
        is_telling = len(path) <= 3 or "_" in path[-1]
        if is_telling and path[-1] not in _FOREIGN_NAMES and (of_tables or not isinstance(shape, dict)):
            places.setdefault(path[-1], []).append(path)
    homes = {name: paths[0] for name, paths in places.items() if len(paths) == 1}
    # Where a name has several places, a runtime profile's is the likeliest.
    runtime = ("runtime_profiles", "*")
    homes |= {name: (*runtime, name) for name in table_shape(runtime) if name in places}
    return homes | {name: (*_PROFILE, name) for name in schema.PROFILE}


def _paths_in(shape: dict[str, Shape], parent: KeyPath) -> Iterator[tuple[KeyPath, Shape]]:
    for key, inner in shape.items():
        if isinstance(inner, dict):
            yield from _paths_in(inner, (*parent, key))
        if key != "*":
            yield (*parent, key), inner
