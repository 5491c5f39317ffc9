"""Runs every check on every release in question, and keeps one finding for each mistake."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from zcdiag.linter.abilities import check_abilities
from zcdiag.linter.endpoints import check_endpoint
from zcdiag.linter.fallbacks import check_fallbacks, check_key_pool
from zcdiag.linter.finding import ERROR, NOTE, ConfigRule, Finding
from zcdiag.linter.jobs import check_jobs
from zcdiag.linter.keys import NEWER_KEY, check_keys
from zcdiag.linter.limits import check_limits
from zcdiag.linter.loading import check_loading, file_problem
from zcdiag.linter.records import check_rates, check_records
from zcdiag.linter.references import check_placeholders, check_references
from zcdiag.linter.startup import check_has_agent, check_startup
from zcdiag.linter.unused import check_unsent_settings, check_unused_keys
from zcdiag.zeroclaw.config.candidates import Route, route_for
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.positions import Layout
from zcdiag.zeroclaw.config.profiles import Fault, FaultKind, profiles_in
from zcdiag.zeroclaw.config.tree import KeyPath, table_at
from zcdiag.zeroclaw.releases import Release


@dataclass(frozen=True)
class CheckOptions:
    """What the user asked to have checked."""

    releases: tuple[Release, ...]
    environ: Mapping[str, str]
    agent: str | None
    rules: frozenset[ConfigRule]


class ReleaseReview(NamedTuple):
    """The config, routes and findings that follow from one release's reading of the file."""

    config: Config
    routes: list[Route]
    findings: list[Finding]


class Review:
    def __init__(self, source: Source, options: CheckOptions) -> None:
        self.source = source
        self.options = options
        self.readings = [
            _read(Config(source, release, options.environ), options) for release in options.releases
        ]

    @cached_property
    def layout(self) -> Layout:
        return Layout("" if self.source.problem else self.source.text)

    @cached_property
    def all_findings(self) -> list[Finding]:
        """Every selected finding, including those that only follow from another."""
        return self._merge(
            (reading.config, finding) for reading in self.readings for finding in self._chosen(reading)
        )

    @cached_property
    def findings(self) -> list[Finding]:
        """One finding for each mistake: the most severe first, and then in the order of the file."""
        folded = (
            (reading.config, finding) for reading in self.readings for finding in _fold(self._chosen(reading))
        )
        return sorted(
            self._merge(folded), key=lambda each: (each.severity.rank, each.line is None, each.line or 0)
        )

    @property
    def has_risks(self) -> bool:
        return any(finding.severity is not NOTE for finding in self.findings)

    def _chosen(self, reading: ReleaseReview) -> list[Finding]:
        # With the release unknown, a key that one of them reads is no mistake.
        rules = self.options.rules - {NEWER_KEY} if len(self.readings) > 1 else self.options.rules
        return [each for each in reading.findings if each.rule in rules or each.rule.ends_the_check]

    def _merge(self, found: Iterable[tuple[Config, Finding]]) -> list[Finding]:
        """Merge the findings that several agents or releases share, and keep the highest severity."""
        merged: dict[tuple[object, ...], Finding] = {}
        for config, finding in found:
            identity = (finding.id, finding.key, finding.words.get("ref"))
            known = merged.get(identity)
            if known is None or finding.severity.rank < known.severity.rank:
                merged[identity] = replace(self._located(config, finding), releases=(config.release.name,))
            elif finding.severity is known.severity and config.release.name not in known.releases:
                merged[identity] = replace(known, releases=(*known.releases, config.release.name))
        return list(merged.values())

    def _located(self, config: Config, finding: Finding) -> Finding:
        if finding.line or finding.variable:
            return finding
        for override in config.environment:
            if override.path == finding.key and override.value is not None:
                return replace(finding, variable=override.name, edits=())
        return replace(finding, line=self.layout.line_of(_as_written(config, finding.at or finding.key)))


def _as_written(config: Config, path: KeyPath) -> KeyPath:
    return (*config.origins[path[:4]], *path[4:]) if path[:4] in config.origins else path


def declared_agents(config: Config) -> list[str]:
    """The enabled agents, with those that the user wrote and ZeroClaw has thrown away."""
    if config.table("agents"):
        return config.agents
    if config.source.problem:
        return list(dict.fromkeys(re.findall(r"(?:^|[\r\n])[ \t]*\[agents\.([\w-]+)\]", config.source.text)))
    written = table_at(config.source.tree, "agents")
    return [
        alias for alias, agent in written.items() if isinstance(agent, dict) and agent.get("enabled", True)
    ]


def _read(config: Config, options: CheckOptions) -> ReleaseReview:
    routes = [
        route_for(config, agent) for agent in ([options.agent] if options.agent else declared_agents(config))
    ]
    if problem := file_problem(config):
        return ReleaseReview(config, routes, [problem])
    loading = list(check_loading(config))
    findings = [*loading, *_check_settings(config, routes, options)]
    if fatal := [
        Fault(FaultKind.NOT_LOADED, finding.key) for finding in loading if finding.severity is ERROR
    ]:
        routes = [route._replace(candidates=(), faults=(*fatal, *route.faults)) for route in routes]
    return ReleaseReview(config, routes, findings)


def _check_settings(config: Config, routes: list[Route], options: CheckOptions) -> Iterator[Finding]:
    foreign = _tables_of_others(config, routes[0]) if options.agent else set()
    for finding in (*check_keys(config), *check_unused_keys(config)):
        if finding.severity is ERROR or not foreign & {finding.key[:2], finding.key[:4]}:
            yield finding
    yield from check_key_pool(config)
    yield from check_has_agent(routes)
    if not routes:
        return
    for route in routes:
        yield from check_startup(config, route)
        yield from check_fallbacks(config, route)
        yield from check_rates(config, route)
        yield from check_abilities(config, route)
        yield from check_limits(config, route)
        yield from check_references(config, route.agent)
        stopped_at = {fault.path for fault in route.faults}
        for profile in route.profiles:
            yield from check_unsent_settings(config, profile)
            yield from (
                finding for finding in check_endpoint(config, profile) if finding.key not in stopped_at
            )
    yield from check_placeholders(config, routes)
    own_jobs = config.table("agents", options.agent or "").get("cron_jobs", [])
    yield from check_jobs(config, own_jobs if options.agent else list(config.table("cron")))
    yield from check_records(config, options.environ)


def _tables_of_others(config: Config, route: Route) -> set[KeyPath]:
    """The agents and profiles that have no bearing on this route."""
    agents = {("agents", alias) for alias in config.table("agents") if alias != route.agent}
    return agents | {
        profile.path for profile in profiles_in(config).values() if profile not in route.profiles
    }


def _covers(unset: KeyPath, needed: KeyPath) -> bool:
    return len(unset) <= len(needed) and all(a in (b, "*") for a, b in zip(unset, needed, strict=False))


def _fold(findings: list[Finding]) -> list[Finding]:
    """Make each finding that only follows from another mistake a remark under that one."""
    kept = dict(enumerate(findings))
    causes: dict[KeyPath, set[int]] = {}
    for place, finding in kept.items():
        for unset in finding.withholds if finding.severity is not NOTE else ():
            causes.setdefault(unset, set()).add(place)
    wildcards = [unset for unset in causes if "*" in unset]
    for place in [place for place, finding in kept.items() if finding.needs]:
        effect = kept[place]
        unsets = [needed[:depth] for needed in effect.needs for depth in range(len(needed) + 1)]
        unsets += [unset for unset in wildcards if any(_covers(unset, needed) for needed in effect.needs)]
        blamed = {other for unset in unsets for other in causes.get(unset, ()) if other in kept} - {place}
        for other in blamed:
            kept[other] = kept[other].absorbing(effect)
            for unset in effect.withholds:
                causes.setdefault(unset, set()).add(other)
        if blamed:
            del kept[place]
    return list(kept.values())
