"""Builds large traces and stores out of the recordings."""

import json
import re
import sqlite3
import tarfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

RECORDINGS = Path(__file__).parent.parent / "tests/recordings/turns.tar.xz"
TRACE = "data/state/runtime-trace.jsonl"
START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
TURNS_A_DAY = 2000

_VARYING = re.compile(r'(?<="@timestamp":")[^"]+|[0-9a-f]{8}(?=-[0-9a-f]{4}-)')


def unpack(folder: Path) -> Path:
    with tarfile.open(RECORDINGS) as archive:
        archive.extractall(folder, filter="tar")
    return folder


def _templates(
    recordings: Path, names: str, *, from_start_up: bool = True
) -> Iterator[tuple[list[str], list[float | str], int]]:
    """Each short recorded trace, split around its times and ids, with its number of turns."""
    for trace in sorted(recordings.glob(f"{names}/zeroclaw/{TRACE}")):
        text = trace.read_text(encoding="utf-8")
        if not from_start_up:
            text = text[text.rindex("\n", 0, text.index('"trace_id"')) + 1 :]
        times = [
            datetime.fromisoformat(json.loads(line)["@timestamp"]).timestamp() for line in text.splitlines()
        ]
        if '"trace_id"' in text and max(times) - min(times) < 35:
            found = _VARYING.findall(text)
            slots = [
                datetime.fromisoformat(one).timestamp() - times[0] if ":" in one else one for one in found
            ]
            truth = json.loads((trace.parents[3] / "observed.json").read_text(encoding="utf-8"))
            yield _VARYING.split(text), slots, len(truth["turns"])


def write_trace(recordings: Path, install: Path, *, turns: int, of_a_bot: bool = False) -> Path:
    """Whole recorded traces with fresh ids, at the pace of `TURNS_A_DAY`, until there are this many turns.

    Nine in ten of the recordings are of a failure. A bot's trace takes only those of chats, and has 19
    answered turns before each, which lack the rows of the daemon's start-up. Both kinds end in a failure.
    """
    answered = list(_templates(recordings, "0.8.7-ws-answered", from_start_up=False)) * 19 if of_a_bot else []
    chosen = (
        [*_templates(recordings, "*-ws-*cut*"), *_templates(recordings, "*-telegram-*")] if of_a_bot else []
    )
    recorded = chosen or list(_templates(recordings, "*"))
    path = install / TRACE
    path.parent.mkdir(parents=True)
    config = recordings / "0.8.5-ws-tools-then-cut/zeroclaw/config.toml"
    (install / "config.toml").write_bytes(config.read_bytes())
    with path.open("wb") as file:
        written = 0
        for template in cycle(recorded):
            for pieces, slots, count in (*answered, template):
                filled = (_fill(slot, written) for slot in slots)
                file.write("".join(piece + next(filled, "") for piece in pieces).encode())
                written += count
            if written >= turns:
                break
    return path


def _fill(slot: float | str, turn: int) -> str:
    if isinstance(slot, str):
        return f"{(int(slot, 16) + turn * 2654435761) % 2**32:08x}"
    time = START + turn * 86400 / TURNS_A_DAY + slot
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def fill_store(database: Path, *, size: int) -> Path:
    """Add old sessions of 100 messages each to a `sessions.db`."""
    old, text = "2025-01-01T00:00:00+00:00", "x" * 4000
    with closing(sqlite3.connect(database)) as store, store:
        for (trigger,) in store.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            store.execute(f"DROP TRIGGER {trigger}")
        for number in range(size // (100 * len(text))):
            key = f"gw_old{number}"
            store.execute(
                "INSERT INTO session_metadata (session_key, created_at, last_activity) VALUES (?, ?, ?)",
                (key, old, old),
            )
            rows = [(key, role, text, old) for role in ("user", "assistant") * 50]
            store.executemany(
                "INSERT INTO sessions (session_key, role, content, created_at) VALUES (?, ?, ?, ?)", rows
            )
    return database
