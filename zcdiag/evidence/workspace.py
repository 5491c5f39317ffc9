"""Finds the files in an agent's workspace that were written during a turn."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Install

MOST_ENTRIES = 20_000
MOST_FILES = 50

# ZeroClaw writes these by itself, so a change to one does not show that a tool ran.
_WRITTEN_BY_ZEROCLAW = {
    *("AGENTS.md", "BOOTSTRAP.md", "HEARTBEAT.md", "IDENTITY.md", "MEMORY.md", "MEMORY_SNAPSHOT.md"),
    *(
        "SOUL.md",
        "TOOLS.md",
        "USER.md",
        "memory",
        "sessions",
        "state",
        "cron",
        "heartbeat",
        "delegate_results",
    ),
}
_GENERATED = {".git", "node_modules", "__pycache__", ".venv"}


class Workspace(NamedTuple):
    folder: Path
    shown: Path  # the path to print, which differs from `folder` for an unpacked archive


class WorkspaceChanges(NamedTuple):
    folder: Path
    files: list[str]
    complete: bool


def workspace_of(install: Install, config: Config, agent: str) -> Workspace | None:
    folder = _folder_of(install, config, agent)
    return Workspace(folder, Path(install.shown(folder))) if folder else None


def _folder_of(install: Install, config: Config, agent: str) -> Path | None:
    if named := config.get("agents", agent, "workspace", "path", default=""):
        return install.within(Path(os.path.expanduser(named)))
    # The alias may come from a log, so it must not lead out of the install.
    return install.root / "agents" / agent / "workspace" if agent.replace("-", "_").isidentifier() else None


def _lies_in(time: float, since: float, until: float) -> bool:
    # Archives and some copies round a time down to the second.
    return (since // 1 if time.is_integer() else since) <= time <= until


def files_written(workspace: Workspace, since: float, until: float) -> WorkspaceChanges:
    """List the files last changed between two times, oldest first.

    The walk is breadth first, so that its limit cuts off the deepest folders. Links are not followed.
    """
    folder = workspace.folder
    written: list[tuple[float, str]] = []
    pending, seen = deque([folder]), 0
    while pending and seen < MOST_ENTRIES:
        current = pending.popleft()
        with suppress(OSError), os.scandir(current) as entries:
            for _, entry in zip(range(MOST_ENTRIES - seen), entries, strict=False):
                seen += 1
                if entry.name in _GENERATED or (current == folder and entry.name in _WRITTEN_BY_ZEROCLAW):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    pending.append(Path(entry.path))
                elif _lies_in(time := entry.stat(follow_symlinks=False).st_mtime, since, until):
                    written.append((time, Path(entry.path).relative_to(folder).as_posix()))
    names = [name for _, name in sorted(written)]
    return WorkspaceChanges(
        workspace.shown, names[:MOST_FILES], seen < MOST_ENTRIES and len(names) <= MOST_FILES
    )
