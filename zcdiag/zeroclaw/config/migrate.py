"""Brings schema 1 and 2 up to date in memory, as ZeroClaw does, as far as providers and agents go."""

from zcdiag.zeroclaw.config.synonyms import migrated_slot
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, Table, make_table, table_at

# Settings that once stood outside any profile, and their names inside one.
_GLOBALS = {
    "api_key": "api_key",
    "api_url": "base_url",
    "api_path": "api_path",
    "default_model": "model",
    "default_temperature": "temperature",
    "provider_timeout_secs": "timeout_secs",
    "provider_max_tokens": "max_tokens",
    "extra_headers": "extra_headers",
}


def migrate(tree: Table, schema_version: int) -> dict[KeyPath, KeyPath]:
    """Rewrite `tree` in place. Returns where in the file each new table came from."""
    sources = _from_schema_1(tree) if schema_version == 1 else {}
    origins = _give_aliases(tree, sources)
    _fold_provider_globals(tree, origins)
    _move_routes(tree)
    _build_agents(tree, origins)
    for section, key in (("reliability", "fallback_providers"), ("reliability", "model_fallbacks")):
        table_at(tree, section).pop(key, None)
    # The old `[cron]` held settings, where the new one holds jobs.
    jobs = table_at(tree, "cron").get("jobs")
    listed = [job for job in jobs if isinstance(job, dict)] if isinstance(jobs, list) else []
    tree["cron"] = {str(job.get("id", number)): job for number, job in enumerate(listed)}
    return origins


def _take_globals(table: Table) -> Table:
    return {new: table.pop(old) for old, new in _GLOBALS.items() if old in table}


def _from_schema_1(tree: Table) -> dict[str, KeyPath]:
    for old, new in (("model", "default_model"), ("model_provider", "default_provider")):
        if old in tree:
            tree.setdefault(new, tree.pop(old))
    models = table_at(tree, "model_providers")
    sources: dict[str, KeyPath] = {name: ("model_providers", name) for name in models}
    primary = str(tree.pop("default_provider", "openrouter"))
    first_global = next((key for key in ("default_model", *_GLOBALS) if key in tree), None)
    if first_global:
        models[primary] = _take_globals(tree) | table_at(models, primary)
        sources.setdefault(primary, (first_global,))
    if models:
        make_table(tree, "providers")["models"] = models
    return sources


def _join_uri(settings: Table) -> Table:
    base, path = settings.pop("base_url", None), settings.pop("api_path", None)
    if isinstance(base, str):
        joined = f"{base.rstrip('/')}/{path.removeprefix('/')}" if isinstance(path, str) else base
        settings.setdefault("uri", joined)
    return settings


def _give_aliases(tree: Table, sources: dict[str, KeyPath]) -> dict[KeyPath, KeyPath]:
    models: Table = {}
    origins: dict[KeyPath, KeyPath] = {}
    for provider_id, settings in sorted(table_at(tree, *MODELS).items()):
        family, alias, implied = migrated_slot(provider_id)
        entry = _join_uri(implied | settings) if isinstance(settings, dict) else settings
        models.setdefault(family, {})[alias] = entry
        origins[*MODELS, family, alias] = sources.get(provider_id, (*MODELS, provider_id))
    make_table(tree, "providers")["models"] = models
    return origins


def _fold_provider_globals(tree: Table, origins: dict[KeyPath, KeyPath]) -> None:
    providers = tree["providers"]
    providers.pop("fallback", None)
    settings, named = _take_globals(providers), providers.pop("default_provider", None)
    if not settings and named is None:
        return
    first: tuple[str, str, Table] = (min(providers["models"], default="openrouter"), "default", {})
    family, alias, implied = migrated_slot(named) if isinstance(named, str) else first
    if "uri" in implied:
        settings["base_url"] = implied.pop("uri")
    profile = make_table(providers, "models", family, alias)
    profile.update(implied | _join_uri(settings) | profile)
    origins.setdefault((*MODELS, family, alias), ("providers",))


def _move_routes(tree: Table) -> None:
    routes = tree["providers"].pop("model_routes", tree.get("model_routes"))
    if isinstance(routes, list):
        tree["model_routes"] = [_renamed_route(route) for route in routes if isinstance(route, dict)]


def _renamed_route(route: Table) -> Table:
    target = str(route.get("model_provider", route.get("provider", "")))
    return route | {"model_provider": target if "." in target else f"{target}.default"}


def _build_agents(tree: Table, origins: dict[KeyPath, KeyPath]) -> None:
    agents, models = make_table(tree, "agents"), tree["providers"]["models"]
    if not agents and models:
        agents["default"] = {"model_provider": f"{min(models)}.{min(models[min(models)])}"}
    for name, agent in agents.items():
        if not isinstance(agent, dict):
            continue
        settings = {key: agent.pop(key) for key in ("model", "api_key", "temperature") if key in agent}
        if isinstance(provider := agent.pop("provider", None), str):
            family, _, url = provider.partition(":")
            make_table(models, family)[f"agent_{name}"] = settings | ({"uri": url} if url else {})
            agent["model_provider"] = f"{family}.agent_{name}"
            origins[*MODELS, family, f"agent_{name}"] = ("agents", name)
        for kind in ("risk_profile", "runtime_profile"):
            agent[kind] = str(agent.get(kind) or "default")
            make_table(tree, f"{kind}s", agent[kind])
