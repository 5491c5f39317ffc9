"""Findings about keys that ZeroClaw accepts and then never uses."""

from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding, Severity
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, table_at, value_at


class _UnusedKeys(NamedTuple):
    # The table's dotted path, where `*` stands for any alias.
    table: str
    # Each key with its default. ZeroClaw writes defaults out itself, so only another value is a finding.
    defaults: dict[str, object]
    # Chooses the advice in `fix-unused-setting`.
    case: str = "other"
    severity: Severity = WARNING


_PROFILES = ".".join(MODELS)
# Nothing reads these in the source of 0.8.5 or 0.8.7. Those with no bearing on a turn are only notes.
_UNUSED = (
    _UnusedKeys("cost", {"allow_override": False}, "budget"),
    _UnusedKeys("cost.enforcement", {"route_down_model": "", "reserve_percent": 10}, "budget"),
    _UnusedKeys("cost.rates", {"tools": {}}, severity=NOTE),
    # Older releases compressed by default and wrote `enabled = true`, so the user may never have chosen it.
    _UnusedKeys("runtime_profiles.*.context_compression", {"enabled": False}, "history", NOTE),
    _UnusedKeys(
        "runtime_profiles.*.context_compression",
        {
            "threshold_ratio": 0.5,
            "protect_first_n": 3,
            "protect_last_n": 4,
            "max_passes": 3,
            "summary_max_chars": 4000,
            "source_max_chars": 50_000,
            "timeout_secs": 60,
            "summary_provider": "",
            "summary_model": "",
            "identifier_policy": "strict",
            "tool_result_retrim_chars": 2000,
            "tool_result_trim_exempt": [],
        },
        "history",
    ),
    _UnusedKeys(
        "runtime_profiles.*.history_pruning", {"keep_recent": 4, "collapse_tool_results": True}, "history"
    ),
    _UnusedKeys("agents.*", {"summary_provider": ""}, "history"),
    _UnusedKeys("runtime_profiles.*.eval", {"enabled": False, "min_quality_score": 0.5, "max_retries": 1}),
    _UnusedKeys("runtime_profiles.*.auto_classify", {"cost_optimized_hint": "cost-optimized"}),
    _UnusedKeys(
        "observability",
        {"log_tool_io": "redacted", "log_tool_io_truncate_bytes": 40_960, "log_tool_io_denylist": []},
        "tool-log",
    ),
    _UnusedKeys(f"{_PROFILES}.ollama.*", {"num_ctx": None}, "ollama-context"),
    _UnusedKeys(f"{_PROFILES}.ollama.*", {"num_predict": None}, "max-tokens"),
    _UnusedKeys(f"{_PROFILES}.ollama.*", {"temperature_override": None}, "temperature"),
    _UnusedKeys(f"{_PROFILES}.*.*", {"think": None}),
    _UnusedKeys("channels", {"cli": True}, severity=NOTE),
    _UnusedKeys(
        "memory",
        {"chunk_max_tokens": 512, "fts_early_return_score": 0.85, "pin_namespaces": []},
        severity=NOTE,
    ),
    _UnusedKeys("backup", {"destination_dir": "state/backups", "compress": True}, severity=NOTE),
    _UnusedKeys("data_retention", {"dry_run": False}, severity=NOTE),
    _UnusedKeys("knowledge", {"auto_capture": False, "suggest_on_query": True}, severity=NOTE),
)
_ENFORCEMENT_MODE: KeyPath = ("cost", "enforcement", "mode")

UNUSED_SETTING = ConfigRule("unused-setting", WARNING)


def check_unused_keys(config: Config) -> Iterator[Finding]:
    # ZeroClaw always stops a turn at the limit, so even the default, `warn`, promises what it does not do.
    if mode := config.get(*_ENFORCEMENT_MODE, default=""):
        yield _unused(config, _ENFORCEMENT_MODE, "budget", NOTE if mode in ("warn", "block") else WARNING)
    for unused in _UNUSED:
        for table in _tables_matching(config, unused.table):
            for name, default in unused.defaults.items():
                if value_at(config.values, *table, name) not in (None, default):
                    yield _unused(config, (*table, name), unused.case, unused.severity)


def check_unsent_settings(config: Config, profile: Profile) -> Iterator[Finding]:
    """Report the keys of a profile that other families send and this one does not."""
    drops_headers = profile.kind in ("anthropic", "openrouter") or (
        profile.kind == "openai" and profile.wire is Wire.PLAIN_CHAT
    )
    if drops_headers and profile.settings.get("extra_headers"):
        # Migration copies an old file's global headers into a profile of any family.
        yield _unused(config, (*profile.path, "extra_headers"), "family", NOTE)
    if profile.wire is Wire.GEMINI and profile.max_tokens not in (None, profile.token_limit):
        yield _unused(config, (*profile.path, "max_tokens"), "family", WARNING)


def _unused(config: Config, key: KeyPath, case: str, severity: Severity) -> Finding:
    # A release newer than those whose source was read may have begun to use the key.
    severity = NOTE if config.release.is_newer_than_recorded else severity
    name = ".".join(key[4:] if key[:2] == MODELS else key[2:] if key[0].endswith("_profiles") else key)
    return Finding(UNUSED_SETTING, key, {"name": name, "case": case}, own_severity=severity)


def _tables_matching(config: Config, pattern: str) -> list[KeyPath]:
    paths: list[KeyPath] = [()]
    for part in pattern.split("."):
        paths = [
            (*path, key) for path in paths for key in table_at(config.values, *path) if part in (key, "*")
        ]
    return paths
