"""Findings about prices, and about the records that would explain a failure."""

from collections.abc import Iterator, Mapping
from functools import partial

from zcdiag.linter.finding import NOTE, ConfigRule, Finding
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.edit import put_value
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.rates import rates_for
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, dotted, table_at
from zcdiag.zeroclaw.releases import (
    last_change,
)

_PERSISTENCE: KeyPath = ("observability", "log_persistence")


UNPRICED_MODEL = ConfigRule("unpriced-model", NOTE)


def check_rates(config: Config, route: Route) -> Iterator[Finding]:
    if not config.get("cost", "enabled", default=True):
        return
    models = {(profile.family, model): profile for profile, model in reversed(route.candidates)}
    for (family, model), profile in reversed(models.items()):
        is_unmetered = profile.is_local or profile.is_agent_program or profile.uses_codex_login
        if is_unmetered or profile.settings.get("live_pricing") or rates_for(config, profile.ref, model):
            continue
        key = ("cost", "rates", *MODELS, family, model)
        snippet = f"[{dotted(key)}]\ninput_per_mtok = <USD>\noutput_per_mtok = <USD>"
        named_by = "fallback_models" if model in profile.settings.get("fallback_models", ()) else "model"
        needs = ((*key, "input_per_mtok"), (*key, "output_per_mtok"))
        yield Finding(UNPRICED_MODEL, key, {"model": model}, snippet, (*profile.path, named_by), needs=needs)


TRACE_OFF = ConfigRule(
    "trace-off", NOTE, last_change(lambda release: release.traces_by_default), needs_consent=True
)
TRACE_WINDOW = ConfigRule("trace-window", NOTE, needs_consent=True)
TERMINAL_LOG_LEVEL = ConfigRule("terminal-log-level", NOTE)


def check_records(config: Config, environ: Mapping[str, str]) -> Iterator[Finding]:
    mode = config.get(*_PERSISTENCE, default=defaults.TRACE_MODE)
    # Adding the new name beside the old one would make ZeroClaw drop the section.
    has_old_name = "runtime_trace_mode" in table_at(config.source.tree, "observability")
    key = ("observability", "runtime_trace_mode") if has_old_name else _PERSISTENCE
    snippet, name = 'log_persistence = "rotating"', "old" if has_old_name else "new"
    is_modern = config.schema_version >= FIRST_MODERN_SCHEMA
    edits = (partial(put_value, path=key, value="rotating"),) if is_modern else ()
    if mode == "none":
        yield Finding(TRACE_OFF, key, {"name": name}, snippet, edits=edits)
    elif mode == "rolling":
        rows = config.get("observability", "log_persistence_max_entries", default=defaults.TRACE_ROWS)
        yield Finding(
            TRACE_WINDOW,
            key,
            {"name": name, "rows": max(rows, 1)},
            snippet,
            needs=(_PERSISTENCE,),
            edits=edits,
        )
    floors = environ.get("RUST_LOG", "").lower().replace(" ", "").split(",")
    if not {"info", "debug", "trace"}.intersection(floors):
        commands = 'zcdiag run -- zeroclaw agent -a <alias>\nzeroclaw() { zcdiag run -- zeroclaw "$@"; }'
        yield Finding(TERMINAL_LOG_LEVEL, (), snippet=commands)
