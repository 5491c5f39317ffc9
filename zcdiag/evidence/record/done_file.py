"""The marks of `zcdiag done`: which turns a person has dealt with. docs/architecture.md describes the format.

A mark holds no prompt or output. It is never pruned, since a conversation's turns count however old they are.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.record.folder import RecordFolder, append_privately, make_private_folder
from zcdiag.filesystem import read_regular

FORMAT = 1
_LOCK_WAIT = 10


class DoneMark(NamedTuple):
    """Besides its ids, a mark describes its turn, whose id changes once ZeroClaw has trimmed its rows."""

    ids: tuple[str, ...]
    began: float
    until: float  # what the turn does after this has not been dealt with
    session: str | None
    prompt_checksum: int | None


def marks_file(record: RecordFolder) -> Path:
    return record.path / "done" / "marks.json"


def read_marks(record: RecordFolder) -> list[DoneMark]:
    """Raises OSError if the file is there but cannot be used."""
    path = marks_file(record)
    try:
        document = json.loads(read_regular(path))
        if document["format"] != FORMAT:
            raise OSError(0, f"format {document['format']}", str(path))
        return [_mark_from(**fields) for fields in document["marks"]]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (ValueError, TypeError, KeyError):
        raise OSError(0, "JSON", str(path)) from None


def _mark_from(
    ids: list[str], began: float, until: float, session: str | None, prompt_checksum: int | None
) -> DoneMark:
    return DoneMark(tuple(map(str, ids)), float(began), float(until), session, prompt_checksum)


def change_marks(record: RecordFolder, change: Callable[[list[DoneMark]], list[DoneMark]]) -> None:
    """Replace the marks in one step, so that neither a crash nor a second `done` loses any."""
    from filelock import FileLock

    path = marks_file(record)
    make_private_folder(path.parent)
    with FileLock(path.with_suffix(".lock"), timeout=_LOCK_WAIT, mode=0o600):
        document = {"format": FORMAT, "marks": [mark._asdict() for mark in change(read_marks(record))]}
        unwritten = f"{json.dumps(document, indent=1)}\n".encode()
        new = path.with_suffix(".new")
        new.unlink(missing_ok=True)
        with append_privately(new) as file:
            while unwritten:
                unwritten = unwritten[file.write(unwritten) :]
            os.fsync(file.fileno())
        new.replace(path)
