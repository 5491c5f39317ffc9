"""Finds a ZeroClaw install the way ZeroClaw does."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from zcdiag.text.messages import ZcdiagError

# Where the Docker image and the OpenRC service keep theirs, under another user's environment.
_SERVICE_DIRS = (Path("/zeroclaw-data/.zeroclaw"), Path("/etc/zeroclaw"))


class Archive(NamedTuple):
    """The archive that an install was unpacked from."""

    name: str
    lost: Mapping[str, str]  # why each path could not be unpacked; "" stands for all after a damaged part
    has_records: bool
    loose_files: tuple[Path, ...]  # its files, if they are not laid out as an install's


class Install(NamedTuple):
    root: Path
    archive: Archive | None = None

    def shown(self, path: Path) -> str:
        """Return a path to print. An unpacked file is named by its archive, since the copy is temporary."""
        if self.archive and path.is_relative_to(self.root):
            return "/".join([self.archive.name, *path.relative_to(self.root).parts])
        return str(path)

    def within(self, path: Path) -> Path | None:
        """Where to look for a path that the config names. An archive's config reaches only its own files."""
        if self.archive is None:
            return path
        plain = Path(os.path.normpath(str(path).replace("\\", "/")))
        if plain.is_relative_to(self.root) and plain != self.root:
            return plain
        # The path is from the machine that made the archive, so look for its last parts in the archive.
        steps = [step for step in plain.parts[1:] if step != ".." and ":" not in step]
        moved = (self.root.joinpath(*steps[at:]) for at in range(len(steps)))
        return next(filter(os.path.exists, moved), None)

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
    places = [named] if named else _usual_places(environ)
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


def _usual_places(environ: Mapping[str, str]) -> list[Path]:
    """List where ZeroClaw would look from this shell, and then from another shell or as a service."""
    binary = shutil.which("zeroclaw") if sys.platform == "darwin" else None
    # Python ignores HOME on Windows, and ZeroClaw does not.
    homes = [Path(home) / ".zeroclaw" for home in (environ.get("HOME"), os.path.expanduser("~")) if home]
    if binary:
        homes = [*_homebrew_dir(Path(binary).absolute()), *homes, *_homebrew_dir(Path(binary).resolve())]
    return list(dict.fromkeys([*homes, *_SERVICE_DIRS]))


def _homebrew_dir(binary: Path) -> list[Path]:
    match binary.parts:
        case (
            [*prefix, "Cellar", "zeroclaw", _, "bin", "zeroclaw"]
            | [*prefix, "opt", "zeroclaw", "bin", "zeroclaw"]
            | [*prefix, "bin", "zeroclaw"]
        ) if os.path.isdir(Path(*prefix, "Cellar")):
            return [Path(*prefix, "var/zeroclaw")]
    return []
