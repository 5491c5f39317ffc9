"""Finds a ZeroClaw install the way ZeroClaw does."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from zcdiag.messages import ZcdiagError

# Where the Docker image and the OpenRC service keep theirs, under another user's environment.
_SERVICE_DIRS = (Path("/zeroclaw-data/.zeroclaw"), Path("/etc/zeroclaw"))


class Install(NamedTuple):
    root: Path

    @property
    def config_file(self) -> Path:
        return self.root / "config.toml"

    @property
    def data(self) -> Path:
        """The data dir, which 0.7 called `workspace`."""
        current, old = self.root / "data", self.root / "workspace"
        return old if os.path.isdir(old) and not os.path.isdir(current) else current


def find_install(config_dir: Path | None, environ: Mapping[str, str] = os.environ) -> Install:
    """The install at `config_dir`, or else the one that ZeroClaw would use."""
    named = Path(os.path.expanduser(config_dir)) if config_dir else _named_by_environment(environ)
    places = [named] if named else [*_homebrew_dir(), Path.home() / ".zeroclaw", *_SERVICE_DIRS]
    for place in places:
        try:
            names = os.listdir(place)
        except PermissionError:
            raise ZcdiagError("error-permission", path=str(place)) from None
        except OSError:
            continue
        if {"config.toml", "data", "workspace", "state"}.intersection(names):
            return Install(place)
    raise ZcdiagError("error-no-install", places=", ".join(map(str, places)))


def _named_by_environment(environ: Mapping[str, str]) -> Path | None:
    def path_in(variable: str) -> Path | None:
        value = environ.get(variable, "").strip()
        return Path(os.path.expanduser(value)) if value else None

    if config_dir := path_in("ZEROCLAW_CONFIG_DIR"):
        return config_dir
    data = path_in("ZEROCLAW_DATA_DIR") or path_in("ZEROCLAW_WORKSPACE")
    if data is None or os.path.exists(data / "config.toml"):
        return data
    beside = data.parent / ".zeroclaw"
    return beside if os.path.exists(beside / "config.toml") or data.name in ("data", "workspace") else data


def _homebrew_dir() -> list[Path]:
    binary = shutil.which("zeroclaw") if sys.platform == "darwin" else None
    folders = Path(binary).resolve().parents if binary else ()
    return [folder.parent / "var/zeroclaw" for folder in folders if folder.name == "Cellar"]
