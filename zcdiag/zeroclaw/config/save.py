"""Replaces a config file in one step, keeping a private copy of the old one."""

import errno
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from zcdiag.text.messages import ZcdiagError


def replace_config(path: Path, old: bytes, new: bytes) -> Path:
    """Write `new` if the file still holds `old`, and return the backup. On failure nothing is left behind."""
    target = path.resolve()
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    with ExitStack() as undo:
        # Beside the link and not its target, which is often in a repository of dotfiles.
        backup = _write_private(undo, path.parent, f"{path.name}.", ".bak", old)
        draft = _write_private(undo, target.parent, f".{target.name}.", ".tmp", new)
        status = target.stat()
        if sys.platform != "win32":
            os.chown(draft, status.st_uid, status.st_gid)
        shutil.copymode(target, draft)
        if path.read_bytes() != old:
            raise ZcdiagError("config-changed-meanwhile", path=str(path))
        draft.replace(target)
        undo.pop_all()
    return backup


def _write_private(undo: ExitStack, folder: Path, prefix: str, suffix: str, content: bytes) -> Path:
    handle, name = tempfile.mkstemp(suffix, prefix, folder)
    undo.callback(os.unlink, name)
    with open(handle, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(handle)
    return Path(name)
