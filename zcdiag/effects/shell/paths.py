"""Name the file that a command changes, and the directory in which to check on it."""

from __future__ import annotations

import shlex

from zcdiag.effects.changes import Change
from zcdiag.effects.model import Assessment
from zcdiag.effects.shell.words import ELIDED, displayable, is_literal


def file_change(change: Change, word: str | None) -> Assessment:
    """A change to the file that a word names."""
    path = displayable(word)
    result = change.of(None if path and "://" in path else path)
    return result if path == word and ELIDED not in (path or "") else result._replace(check=None)


def with_check_in(directory: str | None, result: Assessment) -> Assessment:
    """Make a result's check start in `directory`. If that is not known, the check would mislead."""
    if result.check is None or directory == "":
        return result
    if (
        directory is None
        or not is_literal(directory)
        or not directory.isprintable()
        or directory.startswith("-")
    ):
        return result._replace(check=None)
    place = "~/" + shlex.quote(directory[2:]) if directory.startswith("~/") else shlex.quote(directory)
    return result._replace(check=f"cd {'~' if directory == '~' else place} && {result.check}")
