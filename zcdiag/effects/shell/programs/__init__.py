"""What zcdiag knows about programs. Each module has a `PROGRAMS` table; the walker knows none of it."""

from __future__ import annotations

from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.environment import SYSTEM_FOLDERS
from zcdiag.effects.shell.programs import (
    archives,
    builtins,
    cloud,
    containers,
    databases,
    files,
    git,
    languages,
    network,
    packages,
    system,
    wrappers,
)
from zcdiag.effects.shell.usage import Call, Table, expanded, judge

_MODULES = (
    archives,
    builtins,
    cloud,
    containers,
    databases,
    files,
    git,
    languages,
    network,
    packages,
    system,
    wrappers,
)
_PROGRAMS: Table = {name: usage for module in _MODULES for name, usage in expanded(module.PROGRAMS).items()}

_VERSIONED = ("python", "pip")

# Every known program may be asked `--version` or `--help`. These have a short form too.
_VERSION_OPTIONS = {
    "-V": "python pip ssh cargo rustc psql mysql tmux curl nginx gpg awk",
    "-v": "node npm npx yarn pnpm bun ruby perl php docker git gcc g++ cc clang nginx make mvn terraform",
    "-version": "java javac ffmpeg sqlite3",
}


def find(word: str) -> str | None:
    """The known program that a command word means. One run by path counts only in a system folder."""
    folder, slash, name = word.rpartition("/")
    if slash and folder not in SYSTEM_FOLDERS:
        return None
    if name.startswith(_VERSIONED):
        name = name.rstrip("0123456789.")
    return name if name in _PROGRAMS else None


def assess(call: Call) -> Assessment:
    name = find(call.path[0])
    if name is None:
        return call.teachable()
    if len(call.args) == 1 and name not in builtins.NAMES:
        option = call.args[0]
        if option in ("--version", "--help") or name in _VERSION_OPTIONS.get(option, "").split():
            return READS
    return judge(_PROGRAMS[name], call)
