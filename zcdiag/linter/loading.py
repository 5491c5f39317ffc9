"""Findings about the file as a whole, and about what stops ZeroClaw from loading it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import Any

from zcdiag.filesystem import read_regular
from zcdiag.linter.finding import ERROR, NOTE, ConfigRule, Finding
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.edit import set_at_top
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config, FileProblem
from zcdiag.zeroclaw.config.secrets import ENCRYPTED, KEY_FILE, reveal
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, table_at, value_at
from zcdiag.zeroclaw.releases import (
    FIRST_SERIES_WITH_AGENTS,
    NEWEST,
    last_change,
)

_VERSION: KeyPath = ("schema_version",)
_MARKS_OF_SCHEMA_1 = ("default_provider", "default_model", "model_providers", "autonomy", "channels_config")
_TOML_LINE = re.compile(r"""(?m)^[ \t]*(\[+[\w.\"'-]+\]+[ \t]*(#.*)?\r?$|[\w.-]+[ \t]*=)""")
# How each format opens a block of other text, and how a file of its own starts.
_WRAPPERS = {
    "YAML": r"(?m)(:|^[ \t]*-)[ \t]+[|>][-+\d]*[ \t]*\r?$|\.toml: +[\"']",
    "Markdown": r"(?m)^```",
    "shell": r"<<-? ?[\"']?[A-Z]",
}
_OTHER_FORMATS = {"YAML": r"---|[\w.-]+:(\s|$)", "JSON": r'\{\s*"'}


NOT_UTF8 = ConfigRule("not-utf8", ERROR, ends_the_check=True)
INVALID_TOML = ConfigRule("invalid-toml", ERROR, ends_the_check=True)
UNSUPPORTED_SCHEMA = ConfigRule(
    "unsupported-schema",
    ERROR,
    {
        "series": FIRST_SERIES_WITH_AGENTS,
        **last_change(lambda release: release.newest_schema > FIRST_MODERN_SCHEMA),
    },
    ends_the_check=True,
)


def file_problem(config: Config) -> Finding | None:
    """A mistake after which nothing else in the file means what it says."""
    line, problem = config.source.problem_line, config.problem_kind
    if problem is FileProblem.NOT_UTF8:
        return Finding(NOT_UTF8, (), line=line)
    if problem is FileProblem.INVALID_TOML:
        return Finding(INVALID_TOML, (), _describe_non_toml(config.source.text), line=line)
    if problem:
        is_future = problem is FileProblem.NEWER_SCHEMA and config.release.version > NEWEST.version
        newest = str(max(config.release.newest_schema, FIRST_MODERN_SCHEMA))
        case = "future" if is_future else "refused"
        return Finding(
            UNSUPPORTED_SCHEMA,
            _VERSION,
            {"case": case, "newest": newest},
            own_severity=NOTE if is_future else ERROR,
        )
    return _missing_version(config) if config.schema_version < FIRST_MODERN_SCHEMA else None


def _describe_non_toml(text: str) -> dict[str, str]:
    """Guess the format of a file that is not TOML, from what comes before its first line of TOML."""
    first = _TOML_LINE.search(text)
    opening = re.sub(r"(?m)^#.*", "", text[: first.start()] if first else text).lstrip()
    for name, mark in _WRAPPERS.items():
        if (first or "schema_version" in text) and re.search(mark, opening):
            return {"case": "inside", "format": name}
    for name, mark in _OTHER_FORMATS.items():
        if re.match(mark, opening):
            return {"case": "format", "format": name}
    return {"case": "syntax", "format": "TOML"}


MISSING_SCHEMA_VERSION = ConfigRule("missing-schema-version", ERROR, ends_the_check=True, hides_errors=True)


def _missing_version(config: Config) -> Finding | None:
    tree = config.source.tree
    aliased = [
        (*MODELS, family, alias)
        for family in table_at(tree, *MODELS)
        for alias in table_at(tree, *MODELS, family)
        if alias != "extra_headers"
        and {"model", "uri", "api_key"} & table_at(tree, *MODELS, family, alias).keys()
    ]
    if not aliased:
        return None
    is_written = "schema_version" in tree
    is_certain = not is_written and not any(key in tree for key in _MARKS_OF_SCHEMA_1)
    return Finding(
        MISSING_SCHEMA_VERSION,
        _VERSION,
        {"number": str(config.schema_version)},
        snippet=f"schema_version = {FIRST_MODERN_SCHEMA}",
        at=_VERSION if is_written else aliased[0],
        edits=(partial(set_at_top, key="schema_version", value=FIRST_MODERN_SCHEMA),) if is_certain else (),
    )


OLD_SCHEMA = ConfigRule("old-schema", NOTE)
BAD_OVERRIDE = ConfigRule("bad-override", ERROR)


def check_loading(config: Config) -> Iterator[Finding]:
    """Check the schema, the overrides and the secrets. An error in any of them stops every agent."""
    if config.schema_version < max(config.release.newest_schema, FIRST_MODERN_SCHEMA) and config.source.tree:
        case = "unchecked" if config.schema_version < FIRST_MODERN_SCHEMA else "read-only"
        words = {"number": str(config.schema_version), "case": case}
        yield Finding(OLD_SCHEMA, _VERSION, words, snippet="zeroclaw config migrate")
    for override in config.environment:
        if override.value is None:
            severity = NOTE if config.release.is_newer_than_recorded else ERROR
            yield Finding(BAD_OVERRIDE, override.path, variable=override.name, own_severity=severity)
    yield from _check_decryption(config)


UNDECRYPTABLE_SECRET = ConfigRule("undecryptable-secret", ERROR)


class _KeyFile(Enum):
    READABLE = auto()
    UNREADABLE = auto()
    MISSING = auto()


def _key_file_of(config: Config) -> _KeyFile:
    try:
        read_regular(config.path.parent / KEY_FILE)
    except OSError as error:
        return _KeyFile.MISSING if isinstance(error, FileNotFoundError) else _KeyFile.UNREADABLE
    return _KeyFile.READABLE


def _check_decryption(config: Config) -> Iterator[Finding]:
    for path, stored in _encrypted_in(config.source.tree, ()):
        # ZeroClaw does not decrypt a value in a table that it has dropped.
        if config.schema_version >= FIRST_MODERN_SCHEMA and value_at(config.values, *path[:5]) is None:
            continue
        try:
            reveal(config, stored)
        except ZcdiagError as error:
            key_file = _key_file_of(config)
            is_copy = key_file is _KeyFile.MISSING and config.path.name != "config.toml"
            is_doubtful = is_copy or key_file is _KeyFile.UNREADABLE
            yield Finding(
                UNDECRYPTABLE_SECRET,
                path,
                {"reason": error.message},
                own_severity=NOTE if is_doubtful else ERROR,
            )
            return


def _encrypted_in(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _encrypted_in(item, (*path, key))
    elif isinstance(value, list):
        yield from ((path, item) for item in value if isinstance(item, str) and item.startswith(ENCRYPTED))
    elif isinstance(value, str) and value.startswith(ENCRYPTED):
        yield path, value
