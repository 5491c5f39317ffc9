"""Reads config.toml the way ZeroClaw does: parse, migrate, validate, then the environment."""

from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from zcdiag.filesystem import read_regular
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.overrides import Override, apply_overrides
from zcdiag.zeroclaw.config.tree import KeyPath, Table, copy_tables, make_table, table_at, value_at
from zcdiag.zeroclaw.config.validation import BadValue, UnreadKey, Validated
from zcdiag.zeroclaw.releases import Release

T = TypeVar("T")

FIRST_MODERN_SCHEMA = 3


class FileProblem(Enum):
    """Why ZeroClaw takes nothing from a file that it could open."""

    NOT_UTF8 = auto()
    INVALID_TOML = auto()
    INVALID_SCHEMA = auto()
    NEWER_SCHEMA = auto()


class Source:
    """A config file as written, which is the same for every release."""

    def __init__(self, path: Path, content: bytes, problem: Message | None = None, name: str = "") -> None:
        self.path, self.name = path, name or str(path)
        self.content = content
        self.text = content.decode("utf-8-sig", errors="replace")
        self.tree: Table = {}
        self.problem = problem
        self.problem_kind: FileProblem | None = None
        self.problem_line: int | None = None
        if content:
            self._parse()

    @classmethod
    def read(cls, path: Path, name: str = "") -> "Source":
        try:
            return cls(path, read_regular(path), name=name)
        except OSError as error:
            return cls(
                path, b"", Message("config-unreadable", path=name or str(path), reason=error.strerror or "")
            )

    def _parse(self) -> None:
        import tomli

        try:
            self.tree = tomli.loads(self.content.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            self.problem_line = self.content.count(b"\n", 0, error.start) + 1
            self.problem_kind = FileProblem.NOT_UTF8
            self.problem = Message("config-not-utf8", path=self.name)
        except (ValueError, RecursionError) as error:
            # The parser's own words can quote the file, and so a secret.
            self.problem_line = getattr(error, "lineno", None)
            self.problem_kind = FileProblem.INVALID_TOML
            self.problem = Message("config-invalid-toml", path=self.name)


class Config:
    """What one release makes of a config file."""

    def __init__(self, source: Source, release: Release, environ: Mapping[str, str]) -> None:
        self.source = source
        self.path = source.path
        self.release = release
        self.problem_kind, self.problem = _problem_with(source, release)
        self.schema_version: int = 0 if self.problem else source.tree.get("schema_version", 1)
        # For a migrated file, this maps each new table to the path that it has in the file.
        self.origins: dict[KeyPath, KeyPath] = {}
        validated = Validated(self._migrated(), release)
        self.values = validated.values
        self.unread_keys: list[UnreadKey] = validated.unread_keys
        self.bad_values: list[BadValue] = validated.bad_values
        if not release.traces_by_default:
            make_table(self.values, "observability").setdefault("log_persistence", "none")
        self.environment: list[Override] = apply_overrides(self.values, release, environ)

    def _migrated(self) -> Table:
        if self.problem:
            return {}
        if self.schema_version >= FIRST_MODERN_SCHEMA:
            return self.source.tree
        from zcdiag.zeroclaw.config.migrate import migrate

        tree = copy_tables(self.source.tree)
        self.origins = migrate(tree, self.schema_version)
        return tree

    def get(self, *path: str, default: T) -> T:
        """The value in effect at `path` if it has the type of `default`, else `default`."""
        value: Any = value_at(self.values, *path)
        if type(value) is int and type(default) is float:
            value = float(value)
        return value if type(value) is type(default) else default

    def table(self, *path: str) -> Table:
        return table_at(self.values, *path)

    @property
    def overrides(self) -> list[str]:
        """The names of the `ZEROCLAW_*` variables that were applied."""
        return [override.name for override in self.environment if override.value is not None]

    @property
    def locale(self) -> str | None:
        # ZeroClaw takes this from the file as written, whatever the environment says.
        locale = self.source.tree.get("locale")
        return locale if isinstance(locale, str) and locale.strip() else None

    @property
    def agents(self) -> list[str]:
        """The aliases of the enabled agents."""
        return [alias for alias in self.table("agents") if self.get("agents", alias, "enabled", default=True)]


def _problem_with(source: Source, release: Release) -> tuple[FileProblem | None, Message | None]:
    number = source.tree.get("schema_version", 1)
    if type(number) is not int or number < 1:
        return FileProblem.INVALID_SCHEMA, Message("config-schema-invalid", path=source.name)
    if number > max(release.newest_schema, FIRST_MODERN_SCHEMA):
        return FileProblem.NEWER_SCHEMA, Message(
            "config-schema-too-new", path=source.name, number=str(number)
        )
    return source.problem_kind, source.problem
