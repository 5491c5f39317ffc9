"""What stays open between two looks at a live install."""

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

Opened = TypeVar("Opened")
Stamps = tuple[tuple[int, int, int, int] | None, ...]


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """Differs whenever one of the files has been written, replaced, made or removed."""
    return tuple(map(_stamp, paths))


def _stamp(path: Path) -> tuple[int, int, int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_mode


class FileCache:
    """Opens a thing again only when its files have changed. All are closed when `scope` ends."""

    def __init__(self, scope: ExitStack) -> None:
        self._held: dict[Path, tuple[Stamps, Any, ExitStack]] = {}
        scope.callback(self._close)

    def get(self, files: list[Path], open_: Callable[[ExitStack], Opened]) -> Opened:
        """The first of `files` names the thing."""
        name, stamps = files[0], stamps_of(files)
        if name in self._held and self._held[name][0] != stamps:
            self._held.pop(name)[2].close()
        if name not in self._held:
            with ExitStack() as scope:
                self._held[name] = stamps, open_(scope), scope.pop_all()
        opened: Opened = self._held[name][1]
        return opened

    def _close(self) -> None:
        for _, _, scope in self._held.values():
            scope.close()
