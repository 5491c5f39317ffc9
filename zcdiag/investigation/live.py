"""An install or a gateway whose records are still being written."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Protocol

from zcdiag.evidence.file_cache import FileCache, Stamps, stamps_of
from zcdiag.evidence.install_layout import DAEMON_STATE, DATABASES, FILES
from zcdiag.evidence.json_values import Object
from zcdiag.evidence.model import Daemon
from zcdiag.evidence.opener import database_files, read_daemon
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.trace.following import NewRows, Position, rows_after
from zcdiag.evidence.trace.row_sources import trace_path
from zcdiag.investigation.installs import Opened, open_install
from zcdiag.investigation.open_evidence import Evidence, Warn, investigate, open_gateway
from zcdiag.investigation.search import Investigation
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config import defaults


class Live(Protocol):
    """`has_new_rows` and `rows_after` may be called from another thread than the rest."""

    name: str
    record: RecordFolder
    tracing: bool
    poll_every: float  # seconds

    def has_new_rows(self) -> bool:
        """Whether there may be any, since the last call."""

    def rows_after(self, position: Position, scope: ExitStack) -> NewRows: ...

    def has_changed(self) -> bool:
        """Whether any record has, since the last call."""

    def daemon(self) -> Daemon | None: ...

    def look(self, now: float) -> AbstractContextManager[Investigation]:
        """All that is there by now. Stores that have not changed are not opened again."""


class LiveInstall:
    poll_every = 0.1

    def __init__(self, evidence: Evidence, renderer: Renderer, scope: ExitStack) -> None:
        self._renderer, self._held = renderer, FileCache(scope)
        opened = open_install(renderer, evidence.config_dir, evidence.zeroclaw_version, self._held)
        self._install, self._evidence = opened.install, evidence._replace(config_dir=opened.install.root)
        self.name, self.record = str(opened.install.root), RecordFolder.of(opened.install.root)
        self._stamps: dict[str, Stamps] = {}
        self._daemon: Daemon | None = None
        self._configure(opened)

    def _configure(self, opened: Opened) -> None:
        mode = opened.config.get("observability", "log_persistence", default=defaults.TRACE_MODE)
        self.tracing, self._trace = mode != "none", trace_path(opened.install, opened.config)
        self._data = data = opened.install.data
        self._stores = [file for kind in DATABASES for file in database_files(data / kind.path)]
        self._stores += (data / kind.path for kind in FILES if "*" not in kind.path)

    def _changed(self, name: str, files: list[Path]) -> bool:
        before, self._stamps[name] = self._stamps.get(name), stamps_of(files)
        return before != self._stamps[name]

    def has_new_rows(self) -> bool:
        return self._changed("rows", [self._trace])

    def rows_after(self, position: Position, scope: ExitStack) -> NewRows:
        return rows_after(position, self._trace, scope)

    def has_changed(self) -> bool:
        if reconfigured := self._changed("config", [self._install.config_file]):
            config_dir = self._install.root
            self._configure(
                open_install(self._renderer, config_dir, self._evidence.zeroclaw_version, self._held)
            )
        return self._changed("records", [self._trace, *self._stores, *self._session_files()]) or reconfigured

    def _session_files(self) -> Iterator[Path]:
        for kind in FILES:
            yield from self._data.glob(kind.path) if "*" in kind.path else ()

    def daemon(self) -> Daemon | None:
        if self._changed("daemon", [path := self._install.root / DAEMON_STATE]):
            with suppress(OSError):
                self._daemon = read_daemon(path)
        return self._daemon

    def look(self, now: float) -> AbstractContextManager[Investigation]:
        return investigate(self._evidence._replace(now=now), self._renderer, held=self._held)


class LiveGateway:
    poll_every, tracing = 0.5, True
    _ASK_EVERY = 5

    def __init__(self, evidence: Evidence, renderer: Renderer, scope: ExitStack, warn: Warn) -> None:
        self._evidence, self._renderer, self._held = evidence, renderer, FileCache(scope)
        self._gateway = open_gateway(evidence, renderer, scope, warn=warn)
        self.name, self.record = evidence.gateway or "", self._gateway.record
        self._sessions: list[Object] | None = None
        self._daemon: Daemon | None = None
        self._next_question = 0.0
        self._position = self._position_seen = Position()

    def has_new_rows(self) -> bool:
        return True

    def rows_after(self, position: Position, scope: ExitStack) -> NewRows:
        self._position = position
        return self._gateway.rows_after(position)

    def has_changed(self) -> bool:
        # Another watcher may be the one that adds the rows to the record.
        seen, self._position_seen = self._position_seen, self._position
        if time.monotonic() < self._next_question:
            return seen != self._position_seen
        self._next_question = time.monotonic() + self._ASK_EVERY
        self._daemon = self._gateway.status()[1]._replace(last_seen=time.time())
        before, self._sessions = self._sessions, self._gateway.sessions()
        return before != self._sessions or seen != self._position_seen

    def daemon(self) -> Daemon | None:
        return self._daemon

    def look(self, now: float) -> AbstractContextManager[Investigation]:
        evidence = self._evidence._replace(now=now)
        return investigate(evidence, self._renderer, held=self._held, followed=self._gateway)
