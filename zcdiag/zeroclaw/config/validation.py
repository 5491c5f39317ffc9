"""Keeps of a config what ZeroClaw keeps, and notes what it throws away."""

from typing import Any, NamedTuple

from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.schema import Shape
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, Table, table_at
from zcdiag.zeroclaw.releases import Release

_TYPES = {schema.TEXT: (str,), schema.FLAG: (bool,), schema.NUMBER: (int, float), "integer": (int,)}


class UnreadKey(NamedTuple):
    """A key that ZeroClaw does not read."""

    path: KeyPath
    value: Any


class BadValue(NamedTuple):
    """A value that ZeroClaw cannot use. A `shape` of None means that the key is there under two names."""

    path: KeyPath
    value: Any
    shape: Shape

    @property
    def lost(self) -> KeyPath:
        """What is thrown away with it: the key, its profile, or its whole section."""
        if isinstance(self.shape, schema.Lenient):
            return self.path
        return self.path[:4] if self.path[0] == "providers" else self.path[:1]


def shape_of(table_shape: dict[str, Shape], path: KeyPath, release: Release) -> Shape:
    """The shape of the last key of `path`, or None if this release does not read it."""
    key = path[-1]
    if key not in table_shape and path[:-1] == MODELS and release.is_newer_than_recorded:
        return {"*": schema.PROFILE}
    if key not in table_shape:
        return table_shape.get("*")
    return None if release.lacks_keys.intersection((key, ".".join(("", *path)[-2:]))) else table_shape[key]


def fits(value: Any, shape: Shape) -> bool:
    """Whether the value has the right type, without looking inside tables."""
    if isinstance(shape, dict):
        return isinstance(value, dict)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, tuple):
        return value in shape
    if shape in schema.LARGEST:
        return type(value) is int and 0 <= value <= schema.LARGEST[shape]
    return shape == schema.ANYTHING or type(value) in _TYPES[shape]


class Validated:
    """`values` holds only known keys, under their current names, with values of the right type."""

    def __init__(self, tree: Table, release: Release) -> None:
        self._release = release
        self.unread_keys: list[UnreadKey] = []
        self.bad_values: list[BadValue] = []
        self.values = self._sift(tree, schema.SCHEMA, ())
        for alias, profile in table_at(self.values, *MODELS, "grok_cli").items():
            if "working_directory" not in profile:
                self.bad_values.append(
                    BadValue((*MODELS, "grok_cli", alias, "working_directory"), None, schema.TEXT)
                )
        for bad_value in self.bad_values:
            table_at(self.values, *bad_value.lost[:-1]).pop(bad_value.lost[-1], None)

    def _sift(self, table: Table, table_shape: dict[str, Shape], parent: KeyPath) -> Table:
        kept: Table = {}
        for written, value in table.items():
            renamed = schema.OLD_NAMES.get(written, written)
            key = renamed if renamed in table_shape and parent[:1] != ("agents",) else written
            path, shape = (*parent, written), shape_of(table_shape, (*parent, key), self._release)
            if shape is None:
                self.unread_keys.append(UnreadKey(path, value))
            elif key != written and key in table:
                self.bad_values.append(BadValue(path, value, None))
            elif not fits(value, shape):
                self.bad_values.append(BadValue(path, value, shape))
            elif isinstance(shape, dict):
                kept[key] = self._sift(value, shape, path)
            elif isinstance(shape, list) and isinstance(shape[0], dict):
                kept[key] = [self._sift(item, shape[0], (*path, f"[{n}]")) for n, item in enumerate(value)]
            else:
                kept[key] = value
        return kept
