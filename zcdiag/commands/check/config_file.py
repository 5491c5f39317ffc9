"""Finds a config file and reviews it. Both the command and the library start here."""

import os
from pathlib import Path

from zcdiag.commands.check.finding import ConfigRule
from zcdiag.commands.check.review import CheckOptions, Review, declared_agents
from zcdiag.commands.check.versions import ReleaseChoice, choose_releases
from zcdiag.evidence.version import recorded_version
from zcdiag.files import read_regular
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.secrets import secrets_in
from zcdiag.zeroclaw.install import Install, find_install
from zcdiag.zeroclaw.releases import NEWEST, release_named


def review_file(
    file: Path | None,
    renderer: Renderer,
    *,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    rules: frozenset[ConfigRule],
) -> tuple[Review, ReleaseChoice]:
    """With no file, the install's. Also gives the renderer the config's language and secrets."""
    if file and file.is_dir():
        file = Install(file).config_file
    install = Install(file.parent) if file and not config_dir else find_install(config_dir)
    path = file or install.config_file
    source = Source(path, path.read_bytes() if file else read_regular(path))
    config = Config(source, NEWEST, os.environ)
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
    return Review(source, CheckOptions(choice.releases, os.environ, agent, rules)), choice
