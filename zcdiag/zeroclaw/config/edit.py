"""Small changes to a config's text that leave every other byte alone. Each returns the new text."""

from typing import Any

import tomlkit

from zcdiag.zeroclaw.config.layout import KeyPosition, Layout
from zcdiag.zeroclaw.config.tree import KeyPath, Table, dotted, quoted


def toml_value(value: Any) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{quoted(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return str(tomlkit.item(value).as_string())


def _splice(layout: Layout, start: int, end: int, new: str) -> str:
    line_end = "\r\n" if "\r\n" in layout.text else "\n"
    return layout.text[:start] + new.replace("\n", line_end) + layout.text[end:]


def _insert_below(layout: Layout, spot: KeyPosition, lines: str) -> str:
    end = (spot.value or spot.name).end
    end += len(layout.text[end:].partition("\n")[0].removesuffix("\r"))
    return _splice(layout, end, end, f"\n{lines}")


def _insert_beside(layout: Layout, sibling: KeyPosition, key: str, value: Any) -> str:
    pair = f"{layout.text[sibling.start : sibling.name.start]}{quoted(key)} = {toml_value(value)}"
    if sibling.in_inline_table and sibling.value:
        return _splice(layout, sibling.value.end, sibling.value.end, f", {pair}")
    indent = layout.text[layout.text.rfind("\n", 0, sibling.start) + 1 : sibling.start]
    return _insert_below(layout, sibling, indent + pair)


def set_at_top(layout: Layout, key: str, value: Any) -> str:
    """Add a top-level key on the first line, or below a `#:schema` line, which must stay first."""
    start = layout.text.find("\n") + 1 if layout.text.startswith("#:") else 0
    return _splice(layout, start, start, f"{key} = {toml_value(value)}\n")


def set_value(layout: Layout, path: KeyPath, value: Any) -> str:
    span = layout.by_path[path].value
    return _splice(layout, span.start, span.end, toml_value(value)) if span else layout.text


def rename_key(layout: Layout, path: KeyPath, name: str) -> str:
    return _splice(layout, *layout.by_path[path].name, quoted(name))


def append_item(layout: Layout, path: KeyPath, item: str) -> str:
    """Add to the array at `path`. If there is none, start one after the last key of its table."""
    spot = layout.by_path.get(path)
    if spot is None or spot.value is None:
        siblings = [each for each in layout.spots if each.value and each.path[:-1] == path[:-1]]
        return _insert_beside(layout, siblings[-1], path[-1], [item])
    ends = [span.end for owner, span in layout.literals if owner == path]
    at = ends[-1] if ends else spot.value.start + 1
    return _splice(layout, at, at, f"{', ' if ends else ''}{toml_value(item)}")


def add_sibling_table(layout: Layout, path: KeyPath, name: str, table: Table) -> str:
    """Add a table next to the one at `path`, written in the same style where TOML allows."""
    if (spot := layout.by_path.get(path)) and spot.value:
        return _insert_beside(layout, spot, name, table)
    outer = [spot for spot in layout.spots if not spot.in_inline_table]
    inside = [position for position, spot in enumerate(outer) if spot.path[: len(path)] == path]
    last = inside[-1] if inside else len(outer) - 1
    # A header may only come where another one follows, or it would capture the keys below it.
    while last + 1 < len(outer) and outer[last + 1].value:
        last += 1
    pairs = "".join(f"\n{quoted(key)} = {toml_value(value)}" for key, value in table.items())
    return _insert_below(layout, outer[last], f"\n[{dotted((*path[:-1], name))}]{pairs}")
