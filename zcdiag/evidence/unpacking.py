"""Unpacks the install in an archive. Only the files that zcdiag reads are written, and never a link."""

import errno
import io
import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from zcdiag.evidence.archive_entries import ARCHIVE_ERRORS, PackedFile, Parts, entries_in
from zcdiag.evidence.logfile import LARGEST_UNPACKED, Progress
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.secrets import KEY_FILE
from zcdiag.zeroclaw.install import Archive, Install
from zcdiag.zeroclaw.releases import NEWEST

MOST_ENTRIES = 200_000
MOST_LOOSE_FILES = 50
_DEEPEST = 64
_CHUNK = 1 << 16
_RECORDS = {"state", "sessions", "memory", "cron", "heartbeat"}
_SIDE_FILES = ("-wal", "-shm", "-journal")


class _NamedPlaces(NamedTuple):
    """The trace and workspaces that a config names.

    The config's paths are those of the machine that made the archive, so only their last parts are compared.
    """

    trace_stem: str
    workspace_names: set[str]

    @classmethod
    def in_config(cls, path: Path) -> "_NamedPlaces":
        def ending(*key: str) -> PurePosixPath:
            return PurePosixPath(config.get(*key, default="").strip().replace("\\", "/"))

        config = Config(Source.read(path), NEWEST, {})
        workspaces = {ending("agents", agent, "workspace", "path").name for agent in config.agents}
        return cls(ending("observability", "log_persistence_path").stem, workspaces)

    def is_trace(self, parts: Parts) -> bool:
        """Whether an entry is the trace, or a file that the trace was rotated into."""
        return bool(self.trace_stem) and parts[-1].startswith(self.trace_stem)

    def is_in_workspace(self, parts: Parts) -> bool:
        return not self.workspace_names.isdisjoint(parts[:-1])


def unpack_install(path: Path, name: str, folder: Path, progress: Progress) -> Install:
    lost: dict[str, str] = {}
    with ExitStack() as scope:
        entries = _list_entries(path, name, scope, lost)
        root, has_records = _root_of(entries, name)
        inside = {parts[len(root) :]: entry for parts, entry in entries.items() if parts[: len(root)] == root}
        # Without an install's layout, it is just some files that were packed together.
        loose = [] if has_records else [parts for parts in inside if _may_be_evidence(parts)]
        if len(loose) > MOST_LOOSE_FILES:
            raise ZcdiagError("error-no-install", places=name)
        files = {parts: entries.get(entry.link or (), entry) for parts, entry in inside.items()}
        _check_size(sum(entry.size for entry in files.values()), len(files), name)
        # The config says where else the trace and the agents' workspaces are, so it is unpacked first.
        config = {parts: entry for parts, entry in files.items() if "/".join(parts) == "config.toml"}
        lost |= _write_all(config, folder, progress, must_have=_holds_records)
        named = _NamedPlaces.in_config(folder / "config.toml")
        # A compressed tar is quick to read only from front to back.
        order = {parts: index for index, parts in enumerate(entries)}
        wanted: dict[Parts, PackedFile] = {}
        for parts, entry in sorted(files.items(), key=lambda item: order[item[1].parts]):
            if parts in config:
                continue
            is_loose = not has_records and (parts in loose or parts[-1].endswith(_SIDE_FILES))
            if is_loose or _holds_records(parts) or _is_setting(parts) or named.is_trace(parts):
                wanted[parts] = entry
            elif entry.open and (_in_workspace(parts) or named.is_in_workspace(parts)):
                # Of an agent's own files, only the names and times are used.
                wanted[parts] = entry._replace(open=io.BytesIO)
        lost |= _write_all(
            wanted, folder, progress, must_have=lambda parts: _holds_records(parts) or parts in loose
        )
    unpacked = tuple(file for parts in loose if os.path.isfile(file := folder.joinpath(*parts)))
    return Install(folder, Archive(name, lost, has_records, unpacked))


def _list_entries(path: Path, name: str, scope: ExitStack, lost: dict[str, str]) -> dict[Parts, PackedFile]:
    entries: dict[Parts, PackedFile] = {}
    size = 0
    try:
        for count, entry in enumerate(entries_in(path, scope), 1):
            _check_size(size := size + entry.size, count, name)
            # macOS adds a metadata entry for each file.
            if "__MACOSX" not in entry.parts and not entry.parts[-1].startswith("._"):
                entries[entry.parts] = entry
    except ARCHIVE_ERRORS as error:
        if not entries:
            raise ZcdiagError("error-file", path=name, reason=_reason(error)) from None
        lost[""] = _reason(error)
    return entries


def _check_size(size: int, count: int, name: str) -> None:
    if size > LARGEST_UNPACKED or count > MOST_ENTRIES:
        raise ZcdiagError("error-archive-too-big", path=name, size=LARGEST_UNPACKED >> 30, count=MOST_ENTRIES)


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _root_of(entries: dict[Parts, PackedFile], name: str) -> tuple[Parts, bool]:
    """Find the install's folder in the archive, and tell whether it holds ZeroClaw's record folders."""
    with_config = {parts[:-1] for parts in entries if parts[-1] == "config.toml"}
    with_records = {
        parts[:at]
        for parts in entries
        for at in range(min(len(parts) - 2, _DEEPEST))
        if parts[at] in ("data", "workspace")
        and parts[at + 1] in _RECORDS
        and parts[-1] != "daemon_state.json"
    }
    found = (with_records & with_config) or with_records or with_config
    # An install inside another is a backup, or something in an agent's workspace.
    outer = sorted(root for root in found if not any(root[:at] in found for at in range(len(root))))
    # If the outer install lacks its config or its records, a backup inside it must not be taken for it.
    outer = [root for root in outer if not _is_within_an_install(root, with_records | with_config)] or [()]
    if len(outer) > 1 and with_records:
        places = ", ".join(f"{name}/{'/'.join(root)}" for root in outer[:5])
        raise ZcdiagError("error-several-installs", places=places)
    return (outer[0] if len(outer) == 1 else ()), outer[0] in with_records


def _is_within_an_install(root: Parts, installs: set[Parts]) -> bool:
    own_folders = ("agents", "backups", "data", "workspace", "shared")
    return any(root[at] in own_folders and root[:at] in installs for at in range(len(root)))


def _in_workspace(parts: Parts) -> bool:
    return parts[0] == "agents" and parts[2:3] == ("workspace",)


def _holds_records(parts: Parts) -> bool:
    if parts[0] in ("data", "workspace"):
        return len(parts) == 1 or parts[1] in _RECORDS
    return parts[0] in ("config.toml", "state")


def _is_setting(parts: Parts) -> bool:
    """Whether an entry is the config's decryption key, the price list, or a translation of the markers."""
    in_data = parts[0] in ("data", "workspace") and parts[1:2] in (("ftl",), ("pricing.json",))
    return in_data or parts == (KEY_FILE,)


def _may_be_evidence(parts: Parts) -> bool:
    is_side_file = parts[-1].endswith(_SIDE_FILES)
    return not (is_side_file or parts[-1].startswith((".", "config.toml")) or _in_workspace(parts))


def _write_all(
    files: dict[Parts, PackedFile], folder: Path, progress: Progress, must_have: Callable[[Parts], bool]
) -> dict[str, str]:
    """Write the files, and return the reason for each needed one that could not be written."""
    lost = {}
    for parts, entry in files.items():
        try:
            _write(entry, folder, parts, progress)
        except ARCHIVE_ERRORS as error:
            if getattr(error, "errno", None) == errno.ENOSPC:
                raise
            if must_have(parts):
                lost["/".join(parts)] = _reason(error)
    return lost


def _write(entry: PackedFile, folder: Path, parts: Parts, progress: Progress) -> None:
    target = folder.joinpath(*parts)
    # On Windows, a path component can name a drive or a device.
    if len(parts) > _DEEPEST or not Path(os.path.abspath(target)).is_relative_to(os.path.abspath(folder)):
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
    if entry.open is None:
        raise OSError(errno.EINVAL, "Not a regular file")
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("xb") as file:
        if content := entry.open():
            with content:
                while chunk := content.read(_CHUNK):
                    progress(file.write(chunk))
    with suppress(OverflowError, ValueError):
        os.utime(target, (entry.time, entry.time))
