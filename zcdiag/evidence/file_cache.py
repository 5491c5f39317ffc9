"""Keeps files open between two readings of a live install, until they change."""

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

Opened = TypeVar("Opened")
Stamps = tuple[tuple[int, int, int, int] | None, ...]


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """A value that differs whenever one of the files has been written, replaced, made or removed."""
    return tuple(map(_stamp, paths))


def _stamp(path: Path) -> tuple[int, int, int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_mode


@runtime_checkable
class Refreshable(Protocol):
    def refresh(self) -> None:
        """Catch up with changed files, at less cost than opening them afresh."""


class FileCache:
    """Reopens a source only when its files have changed. All sources are closed when `scope` ends."""

    def __init__(self, scope: ExitStack) -> None:
        self._held: dict[Path, tuple[Stamps, Any, ExitStack]] = {}
        scope.callback(self._close)

    def get(self, files: list[Path], open_: Callable[[ExitStack], Opened]) -> Opened:
        """What `open_` makes of the files. It is cached under the first of them."""
        name, stamps = files[0], stamps_of(files)
        if name in self._held and self._held[name][0] != stamps:
            _, held, held_scope = self._held.pop(name)
            with held_scope:
                if isinstance(held, Refreshable):
                    held.refresh()
                    self._held[name] = stamps, held, held_scope.pop_all()
        if name not in self._held:
            with ExitStack() as scope:
                self._held[name] = stamps, open_(scope), scope.pop_all()
        opened: Opened = self._held[name][1]
        return opened

    def _close(self) -> None:
        for _, _, scope in self._held.values():
            scope.close()
