"""Opens the files, pipes, folders and archives that the user names as evidence."""

import re
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO, NamedTuple

from zcdiag.evidence.logfile import GZIP, Progress
from zcdiag.evidence.stores.database import MAGIC
from zcdiag.scratch import scratch_folder
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.install import Install, find_install

STDIN = Path("-")
LONGEST_PASTE = 16 << 20
LARGEST_PIPED = 1 << 30
_CHUNK = 1 << 20
_HEAD = 1 << 14


class InputFile(NamedTuple):
    path: Path
    name: str


def as_input_file(path: Path, scope: ExitStack) -> InputFile:
    """Resolve one argument. A pipe is copied to a temporary file, because logs are read from their end."""
    if path != STDIN and (path.is_file() or path.is_dir()):
        return InputFile(path, str(path))
    name = "stdin" if path == STDIN else str(path)
    with ExitStack() as opened:
        stream = sys.stdin.buffer if path == STDIN else opened.enter_context(path.open("rb"))
        spool = scope.enter_context(scratch_folder()) / "input"
        _copy_pipe(stream, spool, name)
    return InputFile(spool, name)


def install_in(given: InputFile, scope: ExitStack, progress: Progress) -> Install | None:
    """Return the install that a folder or an archive holds, or None for any other file."""
    if given.path.is_dir():
        return find_install(given.path)
    from zcdiag.evidence.archive_entries import is_archive
    from zcdiag.evidence.unpacking import unpack_install

    if not is_archive(given.path):
        return None
    return unpack_install(given.path, given.name, scope.enter_context(scratch_folder()), progress)


def _copy_pipe(stream: IO[bytes], spool: Path, name: str) -> None:
    """Copy a pipe to `spool`. A pipe may never end, so there is a size limit, which is lower for a paste."""
    largest = min(LARGEST_PIPED, shutil.disk_usage(spool.parent).free // 2)
    with spool.open("wb") as file:
        size = file.write(start := stream.read(LONGEST_PASTE + 1))
        if size <= LONGEST_PASTE:
            return
        file.flush()
        if not _may_be_long(start, spool):
            raise ZcdiagError("error-paste-too-long", path=name, limit=LONGEST_PASTE >> 20)
        while chunk := stream.read(_CHUNK):
            if (size := size + len(chunk)) > largest:
                raise ZcdiagError("error-pipe-too-long", path=name, limit=largest >> 20)
            file.write(chunk)


def _may_be_long(start: bytes, spool: Path) -> bool:
    """Whether the input starts like a trace, a store or an archive, which may be larger than a paste."""
    from zcdiag.evidence.archive_entries import is_archive

    has_json_rows = re.search(rb'(?m)^\W{0,3}\{.*"(?:@?timestamp|role)":', start[:_HEAD])
    return bool(has_json_rows) or start.startswith((GZIP, MAGIC)) or is_archive(spool)
