"""Edits a config's text without touching any other byte, and replaces the file safely.

Each edit is a `Splice` of the original text, so `spliced` can make many in one pass. `replace_config` then
writes the result and keeps a backup.
"""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.positions import KeyPosition, Layout
from zcdiag.zeroclaw.config.tree import KeyPath, Table, dotted, quoted


class Splice(NamedTuple):
    start: int
    end: int
    new: str
    opens_table: bool = False


def spliced(text: str, splices: Iterable[Splice]) -> str:
    line_end = "\r\n" if "\r\n" in text else "\n"
    pieces, kept_from = [], 0
    # Where several edits share a position, keys go first, or they would fall under a new header.
    for each in sorted(splices, key=lambda each: (each.start, each.end, each.opens_table)):
        pieces += [text[kept_from : each.start], each.new.replace("\n", line_end)]
        kept_from = each.end
    return "".join([*pieces, text[kept_from:]])


def toml_value(value: Any) -> str:
    """Write a value as TOML on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{quoted(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return str(tomlkit.item(value).as_string())


def _insert_below(layout: Layout, spot: KeyPosition, lines: str) -> Splice:
    end = layout.text.find("\n", (spot.value or spot.name).end)
    end = len(layout.text) if end < 0 else end - (layout.text[end - 1] == "\r")
    return Splice(end, end, f"\n{lines}")


def _insert_beside(layout: Layout, sibling: KeyPosition, key: str, value: Any) -> Splice:
    pair = f"{layout.text[sibling.start : sibling.name.start]}{quoted(key)} = {toml_value(value)}"
    if sibling.in_inline_table and sibling.value:
        return Splice(sibling.value.end, sibling.value.end, f", {pair}")
    indent = layout.text[layout.text.rfind("\n", 0, sibling.start) + 1 : sibling.start]
    return _insert_below(layout, sibling, indent + pair)


def set_at_top(layout: Layout, key: str, value: Any) -> Splice:
    """Add a top-level key on the first line, or below a `#:schema` line, which must stay first."""
    start = layout.text.find("\n") + 1 if layout.text.startswith("#:") else 0
    return Splice(start, start, f"{key} = {toml_value(value)}\n")


def set_value(layout: Layout, path: KeyPath, value: Any) -> Splice:
    span = layout.by_path[path].value
    return Splice(*span, toml_value(value)) if span else Splice(0, 0, "")


def rename_key(layout: Layout, path: KeyPath, name: str) -> Splice:
    return Splice(*layout.by_path[path].name, quoted(name))


def put_value(layout: Layout, path: KeyPath, value: Any) -> Splice:
    """Set a key, whether or not it, or its table, is written yet."""
    if path in layout.by_path:
        return set_value(layout, path, value)
    if sibling := layout.last_key_in.get(path[:-1]):
        return _insert_beside(layout, sibling, path[-1], value)
    table, pair = layout.by_path.get(path[:-1]), f"{quoted(path[-1])} = {toml_value(value)}"
    if table is None:
        return _add_table(layout, (), path[:-1], {path[-1]: value})
    return Splice(*table.value, f"{{ {pair} }}") if table.value else _insert_below(layout, table, pair)


def append_item(layout: Layout, path: KeyPath, item: str) -> Splice:
    """Add to the array at `path`. If there is none, start one after the last key of its table."""
    spot = layout.by_path.get(path)
    if spot is None or spot.value is None:
        return put_value(layout, path, [item])
    last = layout.last_literal_of.get(path)
    at = last.end if last else spot.value.start + 1
    return Splice(at, at, f"{', ' if last else ''}{toml_value(item)}")


def add_sibling_table(layout: Layout, path: KeyPath, name: str, table: Table) -> Splice:
    """Add a table next to the one at `path`, written in the same style where TOML allows."""
    if (spot := layout.by_path.get(path)) and spot.value:
        return _insert_beside(layout, spot, name, table)
    return _add_table(layout, path, (*path[:-1], name), table)


def _add_table(layout: Layout, after: KeyPath, path: KeyPath, table: Table) -> Splice:
    pairs = "".join(f"\n{quoted(key)} = {toml_value(value)}" for key, value in table.items())
    last = layout.section_ends.get(after, layout.section_ends[()])
    return _insert_below(layout, last, f"\n[{dotted(path)}]{pairs}")._replace(opens_table=True)


def replace_config(path: Path, old: bytes, new: bytes) -> Path:
    """Write `new` if the file still holds `old`, and return the backup. On failure nothing is left behind."""
    target = path.resolve()
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    with ExitStack() as undo:
        # If the config is a link, the backup goes beside the link. Its target is often in a repository.
        backup = _write_private(undo, path.parent, f"{path.name}.", ".bak", old)
        draft = _write_private(undo, target.parent, f".{target.name}.", ".tmp", new)
        status = target.stat()
        if sys.platform != "win32":
            os.chown(draft, status.st_uid, status.st_gid)
        shutil.copymode(target, draft)
        if path.read_bytes() != old:
            raise ZcdiagError("config-changed-meanwhile", path=str(path))
        draft.replace(target)
        undo.pop_all()
    return backup


def _write_private(undo: ExitStack, folder: Path, prefix: str, suffix: str, content: bytes) -> Path:
    handle, name = tempfile.mkstemp(suffix, prefix, folder)
    undo.callback(os.unlink, name)
    with open(handle, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(handle)
    return Path(name)
