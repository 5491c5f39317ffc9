"""Runs `zeroclaw` in a throwaway home, and leaves no process behind."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from zcdiag.signals import catching
from zcdiag.text.messages import ZcdiagError

# The variables that a program needs in order to start. API keys and ZEROCLAW_* overrides are not passed on.
_INHERITED = (
    "PATH",
    "PATHEXT",
    "SYSTEMROOT",
    "WINDIR",
    "COMSPEC",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "RUST_MIN_STACK",
)
_HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP", "ZEROCLAW_CONFIG_DIR")
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")
_MOST_SCREEN_BYTES = 64 * 1024
_POLL_SECONDS = 0.02


class Finished(NamedTuple):
    screen: str
    status: int | None  # None if it had to be stopped


def find_binary(named: Path | None) -> Path:
    if named is None:
        if found := shutil.which("zeroclaw"):
            return Path(found).absolute()
        raise ZcdiagError("drill-error-no-binary")
    if found := shutil.which(Path(os.path.expanduser(named)).absolute()) or shutil.which(named):
        return Path(found).absolute()
    raise ZcdiagError("drill-error-not-a-program", path=str(named))


class Runner:
    """Starts the binary with `proxy` as its only way off this machine."""

    def __init__(self, binary: Path, proxy: str, seconds: float, signals: Sequence[int]) -> None:
        self.binary = binary
        self._proxy = proxy
        self._seconds = seconds
        self._signals = signals

    def run(self, arguments: Sequence[str], home: Path, typed: str = "") -> Finished:
        """Type `typed`, then end the input. The screen holds stdout and stderr in the order written."""
        keyboard, screen = home / "keyboard.txt", home / "screen.txt"
        keyboard.write_text(typed, encoding="utf-8")
        # Use files and not pipes, because a pipe that a grandchild keeps open would never end.
        with keyboard.open("rb") as stdin, screen.open("wb") as stdout:
            process = subprocess.Popen(
                [self.binary, *arguments],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.STDOUT,
                cwd=home,
                env=self._environment(home),
                start_new_session=True,
            )
            try:
                status = self._wait(process, screen)
            finally:
                _kill_with_children(process)
        with screen.open("rb") as shown:
            return Finished(shown.read(_MOST_SCREEN_BYTES).decode(errors="replace"), status)

    def _wait(self, process: subprocess.Popen[bytes], screen: Path) -> int | None:
        deadline = time.monotonic() + self._seconds
        while not self._signals:
            over = time.monotonic() > deadline or screen.stat().st_size > _MOST_SCREEN_BYTES
            if process.poll() is not None or over:
                return process.returncode
            time.sleep(_POLL_SECONDS)
        raise SystemExit(128 + self._signals[0])

    def _environment(self, home: Path) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **dict.fromkeys(_HOMES, str(home)),
            **dict.fromkeys(_PROXIES, self._proxy),
            "NO_PROXY": "127.0.0.1",
            "NO_COLOR": "1",
        }


@contextlib.contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Defer Ctrl-C and similar signals, so that none can end zcdiag and leave a new process running."""
    noted: list[int] = []
    with catching(noted.append, "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        yield noted
    if noted:
        raise SystemExit(128 + noted[0])


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        # The group may be gone already. macOS raises PermissionError if it holds only zombies.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
