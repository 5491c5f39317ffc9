"""Opens an install's files, and recognises other files by their content."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from zcdiag.evidence.file_cache import FileCache
from zcdiag.evidence.input_files import LONGEST_PASTE, InputFile
from zcdiag.evidence.install_layout import DAEMON_STATE, DATABASES, FILES, missing_from
from zcdiag.evidence.json_values import decode_text, parse_json
from zcdiag.evidence.liveness import components_from, daemon_from
from zcdiag.evidence.logfile import LogFile, Progress
from zcdiag.evidence.model import Daemon, Damage, Harm, Origin, Place
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.record.run_marks import RUN_MARKS, MarkStore
from zcdiag.evidence.record.watched_rows import WatchedTrace, around, open_watched_rows
from zcdiag.evidence.sources import Sources
from zcdiag.evidence.stores.database import MAGIC, Database
from zcdiag.evidence.stores.declaration import FoundFile
from zcdiag.evidence.stores.transcript import state_file_turns
from zcdiag.evidence.trace.health_rows import health_rows_in_text
from zcdiag.evidence.trace.row_sources import (
    RowList,
    TraceFiles,
    archives_of,
    is_full,
    oldest_first,
    trace_path,
)
from zcdiag.evidence.trace.rows import row_from
from zcdiag.filesystem import open_without_waiting, read_regular, require_regular
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.markers import MarkerTable

_MOST_HELD = 32


class Opener:
    """An opener adds each source that it opens to `sources`. Files stay open until `scope` ends."""

    def __init__(
        self, scope: ExitStack, markers: MarkerTable, progress: Progress, held: FileCache | None = None
    ) -> None:
        self.sources, self.markers = Sources(), markers
        self._scope, self._progress = scope, progress
        self._held = held or FileCache(scope)
        self._opened: set[str] = set()

    def add_install(self, install: Install, config: Config) -> None:
        def name(path: Path) -> str:
            return (
                path.relative_to(install.root).as_posix() if path.is_relative_to(install.root) else str(path)
            )

        self.sources.fixed.has_install = install.archive is None or install.archive.has_records
        # Without the config, the trace may be sought in the wrong place.
        with self.sources.guarded(name(install.config_file), None, hides_turns=True):
            require_regular(install.config_file)
        trace, active, archives = trace_path(install, config), [], []
        with self.sources.guarded(name(trace), Origin.TRACE):
            active.append(self._open_log(trace, name(trace)))
        # The active file is opened first, so that a rotation meanwhile loses nothing.
        for path in archives_of(trace):
            with self.sources.guarded(name(path), Origin.TRACE):
                archive = self._open_log(path, name(path))
                if not any(os.path.samestat(archive.stat, log.stat) for log in active):
                    archives.append(archive)
        self.sources.fixed.trace_is_full = not archives and any(is_full(log, config) for log in active)
        kept = (
            WatchedTrace([], []) if install.archive else self.open_watched_rows(RecordFolder.of(install.root))
        )
        self.add_trace(around(kept, [*oldest_first(archives), *active]))
        for database in DATABASES:
            with self.sources.guarded(name(path := install.data / database.path), database.origin):
                self._add_database(path, name(path))
        for kind in FILES:
            for path in (
                sorted(install.data.glob(kind.path)) if "*" in kind.path else [install.data / kind.path]
            ):
                with self.sources.guarded(name(path), kind.origin):
                    file = FoundFile(path, name(path), partial(self._open_log, path, name(path)))
                    self.sources.stores[name(path)] = kind.open(file, self.markers), kind.origin
        with self.sources.guarded(name(path := install.root / DAEMON_STATE), None):
            self._add_daemon_state(_read_daemon_state(path))
        self._add_turns_under_run(install)
        in_sqlite = config.get("channels", "session_backend", default="sqlite") != "jsonl"
        self.sources.fixed.expects_transcripts = in_sqlite and config.get(
            "gateway", "session_persistence", default=True
        )
        if install.archive:
            self.sources.fixed.damage += missing_from(install, install.archive, config, trace)
            self.add_files([InputFile(path, install.shown(path)) for path in install.archive.loose_files])

    def _add_turns_under_run(self, install: Install) -> None:
        # `run` creates a record before its marks, so every mark that is listed first has its record.
        marks: list[str] = []
        with self.sources.guarded(RUN_MARKS, Origin.TRACE):
            marks = os.listdir(install.root / RUN_MARKS)
        visible = set() if install.archive else self._add_runs(RecordFolder.of(install.root))
        if marks:
            self.sources.stores[RUN_MARKS] = MarkStore(install, marks, visible), Origin.TRACE

    def _add_runs(self, record: RecordFolder) -> set[str]:
        """Add the records that `run` kept, and return their names."""
        with self.sources.guarded(str(record.path), Origin.TRACE):
            if os.listdir(record.path):
                from zcdiag.evidence.record.runs import RunStore

                runs = RunStore(record)
                self.sources.stores[str(record.path)] = runs, Origin.TRACE
                return runs.names
        return set()

    def open_watched_rows(self, record: RecordFolder) -> WatchedTrace:
        with self.sources.guarded(str(record.watched.path), Origin.TRACE):
            return open_watched_rows(record.watched, self._open_log)
        return WatchedTrace([], [])

    def add_trace(self, trace: WatchedTrace) -> None:
        self.sources.row_sources.append(TraceFiles([], trace.files))
        self.sources.fixed.missed += trace.missed
        self.sources.fixed.trace_is_full |= bool(trace.missed)

    def add_files(self, files: Sequence[InputFile]) -> None:
        """Add files that the user named. Each is recognised by its content."""
        for path, name in files:
            if os.path.realpath(path) not in self._opened:
                self._add_file(path, name)

    def _open_log(self, path: Path, name: str) -> LogFile:
        self._opened.add(os.path.realpath(path))
        return LogFile(path, name, self._scope, self._progress, hold=len(self._opened) <= _MOST_HELD)

    def _add_database(self, path: Path, name: str) -> bool:
        database = self._held.get(database_files(path), partial(Database, path, name))
        self._opened.add(os.path.realpath(path))
        for kind in DATABASES:
            if kind.table in database.tables:
                self.sources.stores[name] = kind.open(database, self.markers), kind.origin
        return name in self.sources.stores

    def _add_file(self, path: Path, name: str) -> None:
        log = self._open_log(path, name)
        head = log.head()
        records = [parse_json(line) for line in head.splitlines()[:20] if b"\0" not in line[:8]]
        if head.startswith(MAGIC):
            with self.sources.guarded(name, None):
                if not self._add_database(path, name):
                    self.sources.fixed.damage.append(Damage(Harm.UNRECOGNISED, Place(name)))
        elif _is_trace(head, records):
            # Files named by hand may overlap in time, so they are merged row by row.
            self.sources.row_sources.append(TraceFiles([], [log]))
        elif kind := next((kind for kind in FILES if kind.recognises(head, records)), None):
            self.sources.stores[name] = (
                kind.open(FoundFile(path, name, lambda: log), self.markers),
                kind.origin,
            )
        elif log.size > LONGEST_PASTE:
            raise ZcdiagError("error-paste-too-long", path=name, limit=LONGEST_PASTE >> 20)
        else:
            self._add_text(decode_text(log.read_whole()), name)

    def _add_text(self, text: str, name: str) -> None:
        document = parse_json(text)
        if (turns := state_file_turns(document, name, self.markers)) is not None:
            self.sources.fixed.fragments += turns
        elif daemon_from(document):
            self._add_daemon_state(document)
        else:
            from zcdiag.evidence.pasted.paste import read_paste

            paste = read_paste(text, name, self.markers, self._progress)
            self.sources.row_sources += [RowList(paste.rows)] if paste.rows else []
            self.sources.fixed.screens += paste.screens
            log_lines = [] if paste.rows else health_rows_in_text(text, name)
            self.sources.pasted_health_rows += log_lines
            # Beside an install, the rest of the text could still be a turn that nobody has read.
            is_recognised = bool(log_lines) and not self.sources.fixed.has_install
            self.sources.fixed.damage += (
                one for one in paste.damage if not (is_recognised and one.harm is Harm.UNRECOGNISED)
            )

    def _add_daemon_state(self, state: object) -> None:
        self.sources.fixed.daemon, self.sources.components = daemon_from(state), components_from(state)

    def add_state_file(self, path: Path) -> None:
        """Add the terminal's transcript, which is rewritten in place and so can be half-written."""
        with open_without_waiting(path) as file:
            turns = state_file_turns(parse_json(file.read(4 * LONGEST_PASTE)), str(path), self.markers)
        self._opened.add(os.path.realpath(path))
        if turns is None:
            self.sources.fixed.damage.append(
                Damage(Harm.UNREADABLE, Place(str(path)), "JSON", origin=Origin.TRANSCRIPT)
            )
        self.sources.fixed.fragments += turns or []


def database_files(path: Path) -> list[Path]:
    """The files of a SQLite database that a commit writes to."""
    real = os.path.realpath(path)
    return [path, Path(f"{real}-wal"), Path(f"{real}-journal")]


def _is_trace(head: bytes, records: list[object]) -> bool:
    """Whether a file holds only trace rows. Rows that are mixed with other text are read as a paste."""
    rows = sum(row_from(record, Place("")) is not None for record in records)
    starts_with_a_long_row = head.startswith(b'{"@timestamp"') and not rows
    mixed_with_screen = "🤔".encode() in head and any(record is None for record in records[:-1])
    wrapped = head.startswith((b"[", b"```")) or b"\n```" in head
    if 0 < rows == len(head.splitlines()) and b'"error"' in head and not _shows_a_turn(records):
        return False  # someone picked these rows out for their error, so they are read as a paste
    return (rows > 0 and not mixed_with_screen and not wrapped) or starts_with_a_long_row


def _shows_a_turn(records: list[object]) -> bool:
    from zcdiag.evidence.pasted.paste import shows_a_turn

    return any(shows_a_turn(row) for record in records if (row := row_from(record, Place(""))))


def read_daemon(path: Path) -> Daemon | None:
    return daemon_from(_read_daemon_state(path))


def _read_daemon_state(path: Path) -> object:
    # The daemon rewrites it in place every 5 s, so one read can catch it empty.
    for _ in range(3):
        if daemon_from(state := parse_json(read_regular(path))):
            return state
    raise OSError(0, "JSON")
