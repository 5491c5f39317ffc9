"""Starts ZeroClaw, passes signals on to it, and exits the same way that it did."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn, TypeVar, cast

from zcdiag.run.invocation import Launch

T = TypeVar("T")

# After one of these signals, ZeroClaw has `_GRACE` seconds to exit before it is killed.
ENDING_SIGNALS = ("SIGHUP", "SIGTERM")
_GRACE = 5
PASSED_ON = (*ENDING_SIGNALS, "SIGINT", "SIGQUIT", "SIGUSR1", "SIGUSR2")
_LEAVE_NO_CORE = ("SIGHUP", "SIGINT", "SIGTERM", "SIGKILL", "SIGPIPE", "SIGUSR1", "SIGUSR2")
_PR_SET_PDEATHSIG = 1

CHUNK = 1 << 16
# This many bytes of ZeroClaw's last output are kept, to tell why it ended.
OUTPUT_KEPT = 16_000


def reopen_closed_streams() -> None:
    """After `2>&-`, the next file to be opened would become stderr, and `print` would fall back on stdout."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    if sys.stderr is None:
        sys.stderr = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115


def become(launch: Launch) -> NoReturn:
    """Replace this process with the program."""
    if sys.platform == "win32":
        # There `exec` would return to the shell while ZeroClaw still runs.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(start(launch).wait())
    else:
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execve(*launch)


def start(launch: Launch, **options: Any) -> "subprocess.Popen[bytes]":
    if sys.platform == "linux" and "preexec_fn" not in options:
        import ctypes

        # Even if zcdiag is killed outright, ZeroClaw does not go on unseen.
        prctl = ctypes.CDLL(None).prctl
        options["preexec_fn"] = lambda: prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
    program, arguments, environment = launch
    # What the caller left open stays open. Python's own files are closed anyway.
    return subprocess.Popen(arguments, executable=program, env=environment, close_fds=False, **options)


def in_forked_process(work: Callable[[], T]) -> T:
    """Do the work in a short-lived fork, so that a long session keeps none of the memory that it takes."""
    if sys.platform == "win32":
        return work()
    import pickle

    results, result = os.pipe()
    with open(results, "rb") as reader:
        with open(result, "wb") as writer:
            if (copy := os.fork()) == 0:
                try:
                    pickle.dump(work(), writer)
                    writer.flush()
                finally:
                    os._exit(0)
        done = reader.read()
    os.waitpid(copy, 0)
    return cast("T", pickle.loads(done))


def signal_name(status: int) -> str | None:
    """`status` is as `subprocess` gives it: a signal's number is negative."""
    return next((one.name for one in signal.Signals if one == -status), None)


def exit_like(status: int) -> NoReturn:
    if signal_name(status) in _LEAVE_NO_CORE:
        with suppress(OSError):  # SIGKILL has no handler
            signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    sys.exit(status if status >= 0 else 128 - status)


def stop(child: "subprocess.Popen[bytes]", number: int) -> None:
    child.send_signal(number)
    if signal_name(-number) in ENDING_SIGNALS:
        timer = threading.Timer(_GRACE, child.kill)
        timer.daemon = True
        timer.start()


def write_all(descriptor: int, data: bytes) -> None:
    while data:
        try:
            data = data[os.write(descriptor, data) :]
        except BlockingIOError:
            import select

            select.select([], [descriptor], [])
