"""How a store declares where it lives, how it is recognised, and how it is opened."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from zcdiag.evidence.logfile import LogFile
from zcdiag.evidence.model import Origin, Records, Window
from zcdiag.evidence.stores.database import Database
from zcdiag.zeroclaw.markers import MarkerTable


class Store(Protocol):
    def latest(self, before: float) -> float | None:
        """The time of the newest record before `before`."""

    def read(self, window: Window, records: Records) -> None: ...


class DatabaseKind(NamedTuple):
    path: str  # in the data folder
    origin: Origin
    table: str  # a table that only this store has
    open: Callable[[Database, MarkerTable], Store]


class FoundFile(NamedTuple):
    path: Path
    name: str
    as_log: Callable[[], LogFile]


class FileKind(NamedTuple):
    path: str  # in the data folder; it may hold a `*`
    origin: Origin
    recognises: Callable[[bytes, list[object]], bool]  # given the first bytes, and those lines parsed as JSON
    open: Callable[[FoundFile, MarkerTable], Store]
