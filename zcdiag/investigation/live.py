"""An install or a gateway whose records are still being written."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Protocol

from zcdiag.clock import DAY, MINUTE
from zcdiag.effects.rules import Rules, load_rules, rules_path
from zcdiag.evidence.file_cache import FileCache, Stamps, stamps_of
from zcdiag.evidence.install_layout import DAEMON_STATE, DATABASES, FILES
from zcdiag.evidence.json_values import Object
from zcdiag.evidence.model import Daemon
from zcdiag.evidence.opener import database_files, read_daemon
from zcdiag.evidence.record.folder import RecordFolder, last_changed
from zcdiag.evidence.record.journal import EVENTS, TRACE, is_running
from zcdiag.evidence.trace.following import NewRows, Position, rows_after
from zcdiag.evidence.trace.row_sources import trace_path
from zcdiag.investigation.installs import Opened, open_install
from zcdiag.investigation.open_evidence import Evidence, Warn, investigate, open_gateway
from zcdiag.investigation.search import Investigation
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config import defaults


class LiveRules:
    """The user's rules as they were when the file could last be read, so that a typo stops no alert."""

    def __init__(self, named: Path | None) -> None:
        self._named, self._path = named, rules_path(named)
        self._stamps: Stamps | None = None
        self._last_good = Rules()
        self._has_changed = False
        self.error: Message | None = None  # why the file cannot be read now

    def current(self) -> Rules:
        if (stamps := stamps_of([self._path])) != self._stamps:
            self._stamps, self._has_changed = stamps, True
            try:
                self._last_good, self.error = load_rules(self._named), None
            except ZcdiagError as error:
                self.error = error.message
        return self._last_good

    def reload(self) -> bool:
        """Read the file if it has changed. Returns whether it has, since the last call."""
        self.current()
        has_changed, self._has_changed = self._has_changed, False
        return has_changed


class Live(Protocol):
    """`has_new_rows` and `rows_after` may be called from another thread than the rest."""

    name: str
    record: RecordFolder
    rules: LiveRules
    tracing: bool
    poll_every: float  # seconds

    def has_new_rows(self) -> bool:
        """Whether the trace may have gained rows since the last call."""

    def rows_after(self, position: Position, scope: ExitStack) -> NewRows: ...

    def has_changed(self) -> bool:
        """Whether any record has changed since the last call."""

    def daemon(self) -> Daemon | None: ...

    def look(self, now: float) -> AbstractContextManager[Investigation]:
        """Open the records as they are now. Stores that have not changed are not opened again."""


class LiveInstall:
    poll_every = 0.1

    def __init__(self, evidence: Evidence, renderer: Renderer, scope: ExitStack) -> None:
        self._renderer, self._held = renderer, FileCache(scope)
        opened = open_install(renderer, evidence.config_dir, evidence.zeroclaw_version, self._held)
        self._install, self._evidence = opened.install, evidence._replace(config_dir=opened.install.root)
        self.name, self.record = str(opened.install.root), RecordFolder.of(opened.install.root)
        self.rules = LiveRules(evidence.rules)
        self._stamps: dict[str, Stamps] = {}
        self._run_files: list[Path] = []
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
        if new_run := self._changed("runs", [self.record.runs.path]):
            self._run_files = [run / name for run in self._live_runs() for name in (EVENTS, TRACE)]
        records = [self._trace, *self._stores, *self._session_files(), *self._run_files]
        return self._changed("records", records) or reconfigured or new_run

    def _live_runs(self) -> Iterator[Path]:
        """The records of `zcdiag run` that may still grow. The install does not show their turns."""
        for run in self.record.runs.entries():
            running, age = is_running(run), time.time() - (last_changed(run) or 0)
            # A run that has only just started may not hold its lock yet, and Windows has no locks.
            if running or age < (DAY if running is None else MINUTE):
                yield run

    def _session_files(self) -> Iterator[Path]:
        for kind in FILES:
            yield from self._data.glob(kind.path) if "*" in kind.path else ()

    def daemon(self) -> Daemon | None:
        if self._changed("daemon", [path := self._install.root / DAEMON_STATE]):
            with suppress(OSError):
                self._daemon = read_daemon(path)
        return self._daemon

    def look(self, now: float) -> AbstractContextManager[Investigation]:
        evidence = self._evidence._replace(now=now)
        return investigate(evidence, self._renderer, held=self._held, rules=self.rules.current())


class LiveGateway:
    poll_every, tracing = 0.5, True
    _ASK_EVERY = 5

    def __init__(self, evidence: Evidence, renderer: Renderer, scope: ExitStack, warn: Warn) -> None:
        self._evidence, self._renderer, self._held = evidence, renderer, FileCache(scope)
        self._gateway = open_gateway(evidence, renderer, scope, warn=warn)
        self.name, self.record = evidence.gateway or "", self._gateway.record
        self.rules = LiveRules(evidence.rules)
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
        return investigate(
            evidence, self._renderer, held=self._held, followed=self._gateway, rules=self.rules.current()
        )
