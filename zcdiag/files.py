"""Opens paths that other programs control, which may turn out to be pipes, devices or broken links."""

import errno
import os
import stat
import sys
from pathlib import Path
from typing import IO

_NO_WAIT: int = getattr(os, "O_NONBLOCK", 0)


def require_regular(path: Path) -> os.stat_result:
    """Raise OSError for a pipe or a device, which could be read for ever, and for a link to nowhere."""
    try:
        status = path.stat()
    except FileNotFoundError:
        if path.is_symlink():
            # Not a FileNotFoundError: the source exists, but somewhere else.
            raise OSError(errno.EINVAL, "Broken symbolic link", str(path)) from None
        raise
    if not stat.S_ISREG(status.st_mode):
        reason = os.strerror(errno.EISDIR) if stat.S_ISDIR(status.st_mode) else "Not a regular file"
        raise OSError(errno.EINVAL, reason, str(path))
    return status


def is_own(path: Path) -> bool:
    """Whether this user owns it. Windows keeps each user's state and temporary folders apart."""
    owner = path.stat().st_uid
    return sys.platform == "win32" or owner == os.geteuid()


def read_regular(path: Path) -> bytes:
    require_regular(path)
    return path.read_bytes()


def open_without_waiting(path: Path) -> IO[bytes]:
    """Like `open`, but a pipe that nobody writes to is empty."""
    file = open(path, "rb", opener=lambda name, flags: os.open(name, flags | _NO_WAIT))  # noqa: SIM115
    if sys.platform != "win32":
        os.set_blocking(file.fileno(), True)
    return file
