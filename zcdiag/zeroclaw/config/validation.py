"""Validates a config as ZeroClaw does, and notes each value that it would discard."""

from enum import Enum, auto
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


class Flaw(Enum):
    WRONG_TYPE = auto()
    MISSING = auto()
    # An unknown key in a table that allows none.
    UNWANTED = auto()
    TWO_NAMES = auto()


class BadValue(NamedTuple):
    """A value that ZeroClaw cannot use, or cannot do without."""

    path: KeyPath
    value: Any
    shape: Shape
    flaw: Flaw = Flaw.WRONG_TYPE

    @property
    def lost(self) -> KeyPath:
        """The path that ZeroClaw discards because of this value: the key, its profile, or its section."""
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


def _as_record(shape: dict[str, Shape]) -> schema.Record:
    return shape if isinstance(shape, schema.Record) else schema.Record({})


def fits(value: Any, shape: Shape) -> bool:
    """Whether the value has the right type, without looking inside tables."""
    if isinstance(shape, dict):
        return isinstance(value, dict) or (isinstance(value, str) and _as_record(shape).or_text)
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
        self.values = self._validate_table(tree, schema.SCHEMA, ())
        for bad_value in self.bad_values:
            table_at(self.values, *bad_value.lost[:-1]).pop(bad_value.lost[-1], None)

    def _validate_table(self, table: Table, table_shape: dict[str, Shape], parent: KeyPath) -> Table:
        kept: Table = {}
        record = _as_record(table_shape)
        for written, value in table.items():
            renamed = schema.OLD_NAMES.get(written, written)
            key = renamed if renamed in table_shape and parent[:1] != ("agents",) else written
            path, shape = (*parent, written), self._shape_of(table_shape, (*parent, key))
            if shape is None and record.is_closed:
                self.bad_values.append(BadValue(path, value, table_shape, Flaw.UNWANTED))
            elif shape is None:
                self.unread_keys.append(UnreadKey(path, value))
            elif key != written and (key in table or key in kept):
                self.bad_values.append(BadValue(path, value, shape, Flaw.TWO_NAMES))
            elif value == [] and isinstance(shape, dict) and "*" not in shape:
                # ZeroClaw's parser takes an empty list for a table with no key set.
                kept[key] = self._validate_table({}, shape, path)
            elif fits(value, shape):
                kept[key] = self._validate_contents(value, shape, path)
            else:
                self.bad_values.append(BadValue(path, value, shape))
        for key in record.required:
            if key not in table:
                self.bad_values.append(BadValue((*parent, key), None, table_shape[key], Flaw.MISSING))
        return kept

    def _shape_of(self, table_shape: dict[str, Shape], path: KeyPath) -> Shape:
        shape = shape_of(table_shape, path, self._release)
        is_grants = shape is not None and path[-2:] == ("workspace", "read_memory_from")
        return [schema.TEXT] if is_grants and not self._release.scopes_memory_grants else shape

    def _validate_contents(self, value: Any, shape: Shape, path: KeyPath) -> Any:
        if isinstance(shape, dict) and isinstance(value, dict):
            return self._validate_table(value, shape, path)
        if isinstance(shape, list):
            return [
                self._validate_contents(item, shape[0], (*path, f"[{n}]")) for n, item in enumerate(value)
            ]
        return value
