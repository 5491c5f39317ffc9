"""Applies `ZEROCLAW_*` variables to a loaded config."""

import json
import os
import re
import sys
from collections.abc import Mapping, MutableMapping
from importlib import import_module
from typing import Any, NamedTuple

from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.schema import Shape
from zcdiag.zeroclaw.config.tree import KeyPath, Table, make_table
from zcdiag.zeroclaw.config.validation import fits, shape_of
from zcdiag.zeroclaw.releases import Release

PREFIX = "ZEROCLAW_"


class Override(NamedTuple):
    name: str
    path: KeyPath
    # None if ZeroClaw refuses the name or the value, and so will not start.
    value: Any


def case_preserving_environ() -> MutableMapping[str, str]:
    """This process's environment variables, with their names spelled as the user spelled them.

    On Windows, `os.environ` upper-cases every name, and ZeroClaw ignores an override that is spelled so.
    """
    environ: MutableMapping[str, str] = import_module("nt").environ if sys.platform == "win32" else os.environ
    return environ


def apply_overrides(values: Table, release: Release, environ: Mapping[str, str]) -> list[Override]:
    overrides = []
    for name in sorted(name for name in environ if name.startswith(PREFIX)):
        tail = name.removeprefix(PREFIX)
        # Retired `todotracker` names draw only a warning from ZeroClaw.
        if not re.fullmatch(r"[a-z0-9_]+", tail) or tail.startswith("todotracker__"):
            continue
        path = tuple(tail.split("__"))
        shape = _shape_at(path, release)
        value = None if shape is None else _parse(environ[name], shape)
        if value is not None:
            make_table(values, *path[:-1])[path[-1]] = value
        overrides.append(Override(name, path, value))
    return overrides


def _shape_at(path: KeyPath, release: Release) -> Shape:
    if path == ("schema_version",) or not all(
        re.fullmatch(r"[a-z0-9](\w{0,61}[a-z0-9])?", key) for key in path
    ):
        return None
    shape: Shape = schema.SCHEMA
    for depth in range(1, len(path) + 1):
        if shape == schema.ANYTHING:
            break
        shape = shape_of(shape, path[:depth], release) if isinstance(shape, dict) else None
    return shape


def _parse(text: str, shape: Shape) -> Any:
    if shape == schema.TEXT or isinstance(shape, tuple):
        return text if fits(text, shape) else None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = text
    if isinstance(shape, list) and not isinstance(value, list):
        value = [item.strip() for item in text.split(",") if item.strip()]
    return value if fits(value, shape) else None
