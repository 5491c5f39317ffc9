"""Private temporary folders, and the removal of those that a killed zcdiag left behind.

A process keeps all of its folders under one root, and holds a lock there for as long as the root exists.
The system releases the lock however the process ends, so a root that can be locked has no owner.
"""

import errno
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from zcdiag.filesystem import is_own

_PREFIX = "zcdiag-scratch-"
_LOCK, _CONTENT = "lock", "content"


class _Root:
    """One process's root. It exists only while a folder in it is in use."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._users = 0
        self._scope = ExitStack()
        self._content = Path()

    @contextmanager
    def used(self) -> Iterator[Path]:
        with self._guard:
            if not self._users:
                self._create()
            self._users += 1
        try:
            yield self._content
        finally:
            with self._guard:
                self._users -= 1
                if not self._users:
                    self._scope.close()

    def _create(self) -> None:
        with ExitStack() as scope:
            try:
                root = Path(tempfile.mkdtemp(prefix=_PREFIX))
            except FileNotFoundError as error:
                # A full disk raises this, and a caller would take it to mean that its own file is absent.
                raise OSError(errno.ENOSPC, error.strerror) from None
            scope.callback(shutil.rmtree, root, ignore_errors=True)
            lock = scope.enter_context((root / _LOCK).open("xb"))
            if sys.platform != "win32":
                import fcntl

                # Where the file system has no locks, no other process can claim the root either.
                with suppress(OSError):
                    fcntl.flock(lock, fcntl.LOCK_EX)
            # Made last, so that a root with content has been locked.
            (root / _CONTENT).mkdir()
            self._content, self._scope = root / _CONTENT, scope.pop_all()


# By process id, since a forked child may outlive its parent's root.
_roots: dict[int, _Root] = {}


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A new folder that only this user can read. It is removed on leaving the context."""
    with (
        _roots.setdefault(os.getpid(), _Root()).used() as parent,
        tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as folder,
    ):
        yield Path(folder)


def remove_abandoned_scratch() -> None:
    """Remove this user's roots whose process has ended."""
    with suppress(OSError):
        parent = tempfile.gettempdir()
        for root in (Path(parent, name) for name in os.listdir(parent) if name.startswith(_PREFIX)):
            with suppress(OSError):
                if is_own(root) and not root.is_symlink() and (root / _CONTENT).is_dir():
                    _require_unlocked(root / _LOCK)
                    # The lock goes last, so that a removal that is cut short is taken up again.
                    shutil.rmtree(root / _CONTENT)
                    shutil.rmtree(root)


def _require_unlocked(lock: Path) -> None:
    """Raise OSError if a process holds the lock. Windows refuses to delete a file that is open."""
    if sys.platform == "win32":
        lock.unlink(missing_ok=True)
    else:
        import fcntl

        with lock.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
