"""What the user names as evidence: files, pipes, folders and archives."""

import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.logfile import Progress
from zcdiag.zeroclaw.install import Install, find_install

STDIN = Path("-")


class Given(NamedTuple):
    path: Path
    name: str


def given_as(path: Path, scope: ExitStack) -> Given:
    """A pipe's content becomes a file, which can be read from the end. Anything else must exist."""
    if path != STDIN and (path.is_file() or path.is_dir()):
        return Given(path, str(path))
    with ExitStack() as opened:
        stream = sys.stdin.buffer if path == STDIN else opened.enter_context(path.open("rb"))
        spool = _scratch(scope) / "input"
        with spool.open("wb") as file:
            shutil.copyfileobj(stream, file)
    return Given(spool, "stdin" if path == STDIN else str(path))


def install_in(given: Given, scope: ExitStack, progress: Progress) -> Install | None:
    """The install that a folder or an archive holds. None for any other file."""
    if given.path.is_dir():
        return find_install(given.path)
    from zcdiag.evidence.packed import is_archive
    from zcdiag.evidence.unpacking import unpack_install

    if not is_archive(given.path):
        return None
    return unpack_install(given.path, given.name, _scratch(scope), progress)


def _scratch(scope: ExitStack) -> Path:
    return Path(scope.enter_context(tempfile.TemporaryDirectory(prefix="zcdiag-")))
