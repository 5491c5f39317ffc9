"""Lists the stores in which an install keeps its records, and finds those that an archive lacks."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from zcdiag.evidence.model import Damage, Harm, Origin, Place
from zcdiag.evidence.stores.acp import ACP_SESSIONS
from zcdiag.evidence.stores.ledger import LEDGER
from zcdiag.evidence.stores.memory import MEMORY
from zcdiag.evidence.stores.schedules import CRON_RUNS, HEARTBEAT_RUNS
from zcdiag.evidence.stores.sessions import SESSION_FILE, SESSIONS
from zcdiag.evidence.stores.tasks import TASKS
from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Archive, Install

DATABASES = (SESSIONS, ACP_SESSIONS, MEMORY, CRON_RUNS, HEARTBEAT_RUNS, TASKS)
FILES = (LEDGER, SESSION_FILE)

DAEMON_STATE = "state/daemon_state.json"
_SQLITE_PAGE_BYTES = 4096
_TAIL_BYTES = 1 << 20
_USAGE = re.compile(rb'"input_tokens": ?[1-9]')


def missing_from(install: Install, archive: Archive, config: Config, trace: Path) -> list[Damage]:
    """Report each record file that an archive should hold and does not.

    Whoever packs an install can leave files out, and a file that was left out may hide a turn.
    """
    origins = {install.data / kind.path: kind.origin for kind in (*DATABASES, LEDGER)} | {trace: Origin.TRACE}
    expected = _expected_files(install, config, trace) if archive.has_records else ()
    reasons = {path: os.strerror(errno.ENOENT) for path in expected if not os.path.exists(path)}
    reasons |= {install.root / relative: reason for relative, reason in archive.lost.items()}
    return [
        Damage(
            Harm.UNREADABLE,
            Place(install.shown(path)),
            reason,
            hides_turns=True,
            origin=origins.get(Path(str(path).removesuffix("-wal"))),
        )
        for path, reason in reasons.items()
    ]


def _expected_files(install: Install, config: Config, trace: Path) -> Iterator[Path]:
    """Yield the files that ZeroClaw must have made, judging by its config and its other files."""
    data = install.data
    yield install.config_file
    if config.get("observability", "log_persistence", default=defaults.TRACE_MODE) != "none":
        yield trace
    if config.get("cost", "enabled", default=True) and _shows_usage(trace):
        yield data / LEDGER.path
    if config.get("channels", "session_backend", default="sqlite") != "jsonl":
        yield data / SESSIONS.path
    backends = [config.get("agents", name, "memory", "backend", default="sqlite") for name in config.agents]
    backends.append(config.get("memory", "backend", default="sqlite"))
    if all(backend.startswith("sqlite") for backend in backends):
        yield data / MEMORY.path
    if os.path.exists(install.root / DAEMON_STATE):
        yield data / ACP_SESSIONS.path
    for store in (data / kind.path for kind in DATABASES):
        log, index = Path(f"{store}-wal"), Path(f"{store}-shm")
        if os.path.exists(log) or os.path.exists(index):
            yield from (store, log)
        elif os.path.exists(store) and store.stat().st_size <= _SQLITE_PAGE_BYTES:
            yield log  # so small a database still has its tables in the write-ahead log


def _shows_usage(trace: Path) -> bool:
    with suppress(OSError), trace.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        return _USAGE.search(file.read()) is not None
    return False
