"""Findings about values that stand for something else: a table that is not there, or a variable."""

import re
from collections.abc import Iterator
from functools import lru_cache

from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding, listed
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.channels import CHANNEL_TYPES
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.overrides import PREFIX
from zcdiag.zeroclaw.config.secrets import is_secret_name
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, dotted, table_at, value_at

# An agent's key, the table in which its names are looked up, and how many parts a name has.
_REFERENCES: dict[str, tuple[KeyPath, int]] = {
    "channels": (("channels",), 2),
    "runtime_profile": (("runtime_profiles",), 1),
    "delegates": (("agents",), 1),
    "cron_jobs": (("cron",), 1),
    "skill_bundles": (("skill_bundles",), 1),
    "knowledge_bundles": (("knowledge_bundles",), 1),
    "mcp_bundles": (("mcp_bundles",), 1),
    "classifier_provider": (MODELS, 2),
    "summary_provider": (MODELS, 2),
    "tts_provider": (("providers", "tts"), 2),
    "transcription_provider": (("providers", "transcription"), 2),
}
# A variable, in the syntax of a shell, Compose, a template or another agent program.
_PLACEHOLDER = re.compile(
    r"\$\{\w|\$\([\w/]|\{\{[ \w.$-]|\{env:\w|(^|[ /])\$(env:)?[A-Z_][A-Z0-9_]+($|[/:])|"
    r"^%[A-Z_]\w+%$|^(env:|os\.environ/)[A-Z_]\w*$"
)

DANGLING_REFERENCE = ConfigRule("dangling-reference", WARNING)


def check_references(config: Config, agent: str) -> Iterator[Finding]:
    # For an old file, migration creates the tables that an agent refers to.
    if config.schema_version < FIRST_MODERN_SCHEMA:
        return
    for key, (home, parts) in _REFERENCES.items():
        written = config.table("agents", agent).get(key, [])
        for entry in written if isinstance(written, list) else [written]:
            ref = (entry["agent"] if isinstance(entry, dict) else entry).strip()
            known = names_in(config, home, parts)
            if ref and ref not in known:
                target = (*home, *ref.split(".", parts - 1))
                lacking = _lacking(config, target)
                words = {"ref": ref, "name": key, "table": dotted(home), "known": listed(known) or "-"}
                is_terminal = key == "channels" and ref.partition(".")[0] == "cli"
                case = "terminal" if is_terminal else "incomplete" if lacking else "absent"
                words |= {"case": case, "lacking": listed(lacking)}
                # A release that zcdiag has not seen may have new types of channel.
                is_doubtful = (
                    config.release.is_newer_than_recorded and value_at(config.values, *target) is not None
                )
                path = ("agents", agent, key)
                yield Finding(
                    DANGLING_REFERENCE,
                    path,
                    words,
                    needs=(target,),
                    own_severity=NOTE if is_doubtful or is_terminal else None,
                )


@lru_cache(maxsize=64)
def names_in(config: Config, home: KeyPath, parts: int) -> dict[str, None]:
    """The names by which the tables under `home` can be referred to, each with `parts` dotted parts."""
    table = config.table(*home)
    if parts == 1:
        return dict.fromkeys(table)
    return {
        f"{kind}.{alias}": None
        for kind in table
        if home != ("channels",) or kind in CHANNEL_TYPES
        for alias, settings in table_at(table, kind).items()
        if isinstance(settings, dict) and not _lacking(config, (*home, kind, alias))
    }


def _lacking(config: Config, path: KeyPath) -> list[str]:
    """List the required keys that the channel at `path` lacks. ZeroClaw drops such a channel."""
    settings = value_at(config.values, *path)
    if path[0] != "channels" or len(path) != 3 or not isinstance(settings, dict):
        return []
    return [key for key in CHANNEL_TYPES.get(path[1], ()) if key not in settings]


UNEXPANDED_VARIABLE = ConfigRule("unexpanded-variable", WARNING)


def check_placeholders(config: Config, routes: list[Route]) -> Iterator[Finding]:
    for path in _keys_sent(config, routes):
        if _PLACEHOLDER.search(config.get(*path, default="").strip()):
            words = {"name": path[-1], "variable": PREFIX + "__".join(path)}
            words["case"] = "header" if "extra_headers" in path else "other"
            yield Finding(UNEXPANDED_VARIABLE, path, words, withholds=(path,))


def _keys_sent(config: Config, routes: list[Route]) -> Iterator[KeyPath]:
    """Yield the keys whose values these agents send to a provider, or use to log in to a channel."""
    for profile in dict.fromkeys(profile for route in routes for profile in route.profiles):
        yield from ((*profile.path, key) for key in ("api_key", "uri", "model"))
        yield from (
            (*profile.path, "extra_headers", key) for key in profile.settings.get("extra_headers", ())
        )
    for route in routes:
        for ref in config.table("agents", route.agent).get("channels", ()):
            path = ("channels", *ref.strip().split(".", 1))
            yield from ((*path, key) for key in config.table(*path) if is_secret_name(key))
