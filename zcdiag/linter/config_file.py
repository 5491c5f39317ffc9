"""Finds a config file, chooses the releases and rules to judge it by, and reviews it."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from zcdiag.filesystem import read_regular
from zcdiag.investigation.installs import recorded_version
from zcdiag.linter import (
    abilities,
    endpoints,
    fallbacks,
    jobs,
    keys,
    limits,
    loading,
    records,
    references,
    startup,
    unused,
)
from zcdiag.linter.finding import ConfigRule
from zcdiag.linter.guess import closest
from zcdiag.linter.review import CheckOptions, Review, declared_agents
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.overrides import case_preserving_environ
from zcdiag.zeroclaw.config.secrets import secrets_in
from zcdiag.zeroclaw.install import Install, find_install
from zcdiag.zeroclaw.releases import (
    FIRST_WITH_AGENTS,
    NEWEST,
    RECORDED,
    RELEASES,
    Release,
    Version,
    release_for,
    release_named,
)

RULES = {
    rule.id: rule
    for module in (
        loading,
        keys,
        startup,
        fallbacks,
        endpoints,
        references,
        abilities,
        limits,
        unused,
        jobs,
        records,
    )
    for rule in vars(module).values()
    if isinstance(rule, ConfigRule)
}


class VersionOrigin(StrEnum):
    OPTION = "option"
    RECORDS = "records"
    SCHEMA = "schema"
    UNKNOWN = "unknown"


class ReleaseChoice(NamedTuple):
    releases: tuple[Release, ...]
    origin: VersionOrigin
    version: Version | None


def choose_releases(source: Source, named: Version | None, recorded: Version | None) -> ReleaseChoice:
    version = named or recorded
    origin = VersionOrigin.OPTION if named else VersionOrigin.RECORDS if recorded else VersionOrigin.UNKNOWN
    if version and version >= FIRST_WITH_AGENTS:
        return ReleaseChoice((release_for(version),), origin, version)
    # Only a newer release writes a newer schema.
    number = source.tree.get("schema_version")
    if version is None and type(number) is int and number > RECORDED[-1].newest_schema:
        first = next((release for release in RELEASES if release.newest_schema == number), NEWEST)
        return ReleaseChoice((first,), VersionOrigin.SCHEMA, first.version)
    # The version is unknown, or too old to have agents. Either way, judge by every recorded release.
    return ReleaseChoice(RECORDED, origin, version)


def rules_named(given: str | Iterable[str]) -> frozenset[ConfigRule]:
    """Look up rules by id. Each string may hold several ids, separated by commas."""
    texts = [given] if isinstance(given, str) else given
    ids = [name.strip() for text in texts for name in text.split(",")]
    for name in ids:
        if name not in RULES:
            near = closest(name, RULES)
            advice = f"did you mean {near}?" if near else f"choose from {', '.join(RULES)}"
            raise ValueError(f"no finding is called {name!r}; {advice}")
    return frozenset(RULES[name] for name in ids)


def chosen_rules(selected: frozenset[ConfigRule], ignored: frozenset[ConfigRule]) -> frozenset[ConfigRule]:
    return (selected or frozenset(RULES.values())) - ignored


def review_file(
    file: Path | None,
    renderer: Renderer,
    *,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    rules: frozenset[ConfigRule],
) -> tuple[Review, ReleaseChoice]:
    """Review `file`, or else the install's config. `renderer` learns the config's language and secrets."""
    if file and file.is_dir():
        file = Install(file).config_file
    install = Install(file.parent) if file and not config_dir else find_install(config_dir)
    path = file or install.config_file
    source = Source(path, path.read_bytes() if file else read_regular(path))
    environ = case_preserving_environ()
    config = Config(source, NEWEST, environ)
    renderer.learn_config(config.locale, secrets_in(config))
    aliases = [*declared_agents(config), *config.table("agents")]
    if agent is not None and agent not in aliases and not config.problem:
        raise ZcdiagError("error-no-such-agent", agent=agent, agents=", ".join(dict.fromkeys(aliases)) or "-")
    named = release_named(version)
    if version is not None and named is None:
        raise ValueError(f"{version!r} is no ZeroClaw version")
    choice = choose_releases(
        source, named and named.version, None if named else recorded_version(install, config)
    )
    return Review(source, CheckOptions(choice.releases, environ, agent, rules)), choice
