"""Opens an install and loads its config, as the ZeroClaw release named in its trace would load it."""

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

_TAIL_BYTES = 1 << 18
_SERVICE_VERSION = re.compile(rb'"service": ?\{[^{}]{0,80}"version": ?"([^"]{1,40})"')


class Opened(NamedTuple):
    install: Install
    config: Config
    release: Release | None  # None if neither the user nor the trace gives the version


def open_install(
    renderer: Renderer, config_dir: Path | None, version: str | None = None, held: FileCache | None = None
) -> Opened:
    return configure(renderer, find_install(config_dir), version, held)


def configure(
    renderer: Renderer, install: Install, version: str | None, held: FileCache | None = None
) -> Opened:
    """Load an install's config, and tell `renderer` the install's language and the secrets to hide."""
    release = release_named(version)
    # An archive comes from another machine or time, so this shell's overrides do not apply to it.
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
    """Like `open_install`, but return None if there is no install and the user did not name one."""
    try:
        return open_install(renderer, config_dir, version, held)
    except ZcdiagError:
        if config_dir is not None:
            raise
        return None


def recorded_version(install: Install, config: Config) -> Version | None:
    """Return the ZeroClaw version on the newest trace row, or None if there is no trace."""
    trace = trace_path(install, config)
    for path in [trace, *reversed(archives_of(trace))]:
        try:
            require_regular(path)
            with path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
                tail = file.read()
        except OSError:
            continue
        if versions := _SERVICE_VERSION.findall(tail):
            return parse_version(versions[-1].decode("latin-1"))
        # Rows with this field and no version are in the format of 0.7.
        if b'"event_type"' in tail:
            return (0, 7, 5)
    return None
