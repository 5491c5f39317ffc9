"""Opens an install with its config, as the release in its records reads it."""

import os
from pathlib import Path
from typing import NamedTuple

import typer

from zcdiag.cli.options import release_named
from zcdiag.cli.voice import speaker_for
from zcdiag.config.load import Config, Source
from zcdiag.config.secrets import secrets_in
from zcdiag.install import Install, find_install
from zcdiag.messages import ZcdiagError
from zcdiag.readers.version import recorded_version
from zcdiag.releases import NEWEST, Release, release_for


class Opened(NamedTuple):
    install: Install
    config: Config
    release: Release | None  # None if nothing tells


def open_install(context: typer.Context, config_dir: Path | None, version: str | None = None) -> Opened:
    return configure(context, find_install(config_dir), version)


def configure(context: typer.Context, install: Install, version: str | None) -> Opened:
    """Also gives the run's speaker the install's language and secrets."""
    release = release_named(version)
    # This shell's overrides were not those of an archived install.
    environ = {} if install.archive else dict(os.environ)
    source = Source.read(install.config_file, install.shown(install.config_file))
    config = Config(source, release or NEWEST, environ)
    if release is None and (recorded := recorded_version(install, config)):
        release = release_for(recorded)
        config = Config(source, release, environ)
    speaker_for(context, config.locale, secrets_in(config))
    return Opened(install, config, release)


def open_install_if_any(
    context: typer.Context, config_dir: Path | None, version: str | None = None
) -> Opened | None:
    """For a command that can do without one, unless it was named."""
    try:
        return open_install(context, config_dir, version)
    except ZcdiagError:
        if config_dir is not None:
            raise
        return None
