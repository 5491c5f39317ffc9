"""zcdiag's own folders. platformdirs would add a tenth to the start-up time of every `explain`."""

import os
import sys
from pathlib import Path


def config_folder() -> Path:
    return _folder("XDG_CONFIG_HOME", "~/.config", "APPDATA")


def state_folder() -> Path:
    return _folder("XDG_STATE_HOME", "~/.local/state", "LOCALAPPDATA")


def _folder(xdg_variable: str, xdg_default: str, windows_variable: str) -> Path:
    variable, default = {
        "win32": (windows_variable, "~"),
        "darwin": ("", "~/Library/Application Support"),
    }.get(sys.platform, (xdg_variable, xdg_default))
    # An empty or relative value is invalid, and would point into the working directory.
    named = Path(os.environ.get(variable, ""))
    return (named if named.is_absolute() else Path(os.path.expanduser(default))) / "zcdiag"
