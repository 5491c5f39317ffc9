"""Paths into the nested tables of a config."""

import json
import re
from typing import Any, TypeAlias

Table: TypeAlias = dict[str, Any]
KeyPath: TypeAlias = tuple[str, ...]

MODELS: KeyPath = ("providers", "models")


def quoted(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False)


def dotted(path: KeyPath) -> str:
    """A path as TOML writes it. A position in an array is the part `[0]`."""
    parts = (key if re.fullmatch(r"\[\d+\]", key) else f".{quoted(key)}" for key in path)
    return "".join(parts).removeprefix(".")


def value_at(tree: Any, *path: str) -> Any:
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def table_at(tree: Any, *path: str) -> Table:
    """Return the table at `path`. If there is none, return an empty one without adding it to the tree."""
    value = value_at(tree, *path)
    return value if isinstance(value, dict) else {}


def make_table(tree: Table, *path: str) -> Table:
    """Return the table at `path`, and create it first if there is none."""
    for key in path:
        if not isinstance(tree.get(key), dict):
            tree[key] = {}
        tree = tree[key]
    return tree


def copy_tables(tree: Table) -> Table:
    return {key: copy_tables(value) if isinstance(value, dict) else value for key, value in tree.items()}
