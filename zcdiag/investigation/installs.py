"""Opens an install with its config, as the release in its records reads it."""

import os
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.file_cache import FileCache
from zcdiag.evidence.trace.row_sources import archives_of, trace_path
from zcdiag.filesystem import require_regular
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.overrides import case_preserving_environ
from zcdiag.zeroclaw.config.secrets import secrets_in
from zcdiag.zeroclaw.install import Install, find_install
from zcdiag.zeroclaw.releases import NEWEST, Release, Version, parse_version, release_for, release_named

_TAIL = 1 << 18
_SERVICE = re.compile(rb'"service": ?\{[^{}]{0,80}"version": ?"([^"]{1,40})"')


class Opened(NamedTuple):
    install: Install
    config: Config
    release: Release | None  # None if nothing tells


def open_install(
    renderer: Renderer, config_dir: Path | None, version: str | None = None, held: FileCache | None = None
) -> Opened:
    return configure(renderer, find_install(config_dir), version, held)


def configure(
    renderer: Renderer, install: Install, version: str | None, held: FileCache | None = None
) -> Opened:
    """Also gives the run's renderer the install's language and secrets."""
    release = release_named(version)
    # This shell's overrides were not those of an archived install.
    environ = {} if install.archive else dict(case_preserving_environ())
    read = partial(Source.read, install.config_file, install.shown(install.config_file))
    source = held.get([install.config_file], lambda _: read()) if held else read()
    config = Config(source, release or NEWEST, environ)
    if release is None and (recorded := recorded_version(install, config)):
        release = release_for(recorded)
        config = Config(source, release, environ)
    renderer.learn_config(config.locale, secrets_in(config))
    return Opened(install, config, release)


def open_install_if_any(
    renderer: Renderer, config_dir: Path | None, version: str | None = None, held: FileCache | None = None
) -> Opened | None:
    """For a command that can do without one, unless it was named."""
    try:
        return open_install(renderer, config_dir, version, held)
    except ZcdiagError:
        if config_dir is not None:
            raise
        return None


def recorded_version(install: Install, config: Config) -> Version | None:
    """The version on the newest trace row."""
    trace = trace_path(install, config)
    for path in [trace, *reversed(archives_of(trace))]:
        try:
            require_regular(path)
            with path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
                tail = file.read()
        except OSError:
            continue
        if versions := _SERVICE.findall(tail):
            return parse_version(versions[-1].decode("latin-1"))
        if b'"event_type"' in tail:
            return (0, 7, 5)
    return None
