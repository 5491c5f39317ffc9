"""Opens paths that may turn out to be pipes, devices or broken links, and finds zcdiag's own folders."""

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


def config_folder() -> Path:
    return _folder("XDG_CONFIG_HOME", "~/.config", "APPDATA")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", "~/.local/state", "LOCALAPPDATA")


def _folder(xdg_variable: str, xdg_default: str, windows_variable: str) -> Path:
    """platformdirs would add a tenth to the start-up time of every `explain`."""
    variable, default = {
        "win32": (windows_variable, "~"),
        "darwin": ("", "~/Library/Application Support"),
    }.get(sys.platform, (xdg_variable, xdg_default))
    # An empty or relative value is invalid, and would point into the working directory.
    named = Path(os.environ.get(variable, ""))
    return (named if named.is_absolute() else Path(os.path.expanduser(default))) / "zcdiag"
