"""Evidence is read on while it is being written."""

import gzip
import json
import sqlite3
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from made_up import START, WRITE, Trace, stamp

from zcdiag.evidence.file_cache import FileCache
from zcdiag.evidence.opener import database_files
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.trace.following import Position, rows_after
from zcdiag.investigation.live import LiveInstall
from zcdiag.investigation.open_evidence import Evidence
from zcdiag.investigation.selection import Selection
from zcdiag.text.renderer import Renderer


def rows(*numbers, padding=0):
    return [
        json.dumps({"@timestamp": stamp(10 * n), "id": n, "x": "x" * padding}).encode() + b"\n"
        for n in numbers
    ]


def read_on(trace, seen):
    with ExitStack() as scope:
        lines, missed = rows_after(Position.after(seen), trace, scope)
        return [json.loads(line)["id"] for line in lines], missed


@pytest.mark.parametrize("padding", [0, 50_000, 700_000])
@pytest.mark.parametrize(
    ("files", "new", "missed"),
    [
        pytest.param({"t.jsonl": [1, 2, 3]}, [], False, id="unchanged"),
        pytest.param({"t.jsonl": [1, 2, 3, 4, 5]}, [4, 5], False, id="appended"),
        pytest.param({"t.jsonl": [3, 4, 5]}, [4, 5], False, id="rolled"),
        pytest.param({"t.jsonl": [5, 6, 7]}, [5, 6, 7], True, id="rolled-past"),
        pytest.param({"t.jsonl": [2, 4]}, [4], False, id="last-row-wiped-by-another-writer"),
        pytest.param({"t.jsonl": [3, 0]}, [0], False, id="clock-stepped-back"),
        pytest.param({"t.20260501-120000.jsonl": [3, 4], "t.jsonl": [5]}, [4, 5], False, id="rotated"),
        pytest.param({"t.20260501-120000.jsonl": [3, 4]}, [4], False, id="mid-rotation"),
        pytest.param(
            {"t.jsonl.2.gz": [3, 4], "t.jsonl.1": [5], "t.jsonl": [6]}, [4, 5, 6], False, id="logrotate"
        ),
        pytest.param({"t.20260501-120000.jsonl": [0], "t.jsonl": [6]}, [6], True, id="truncated"),
    ],
)
def test_a_trace_is_read_on_from_its_last_rows(tmp_path, files, new, missed, padding):
    for name, numbers in files.items():
        text = b"".join(rows(*numbers, padding=padding))
        (tmp_path / name).write_bytes(gzip.compress(text) if name.endswith(".gz") else text)

    assert read_on(tmp_path / "t.jsonl", rows(1, 2, 3, padding=padding)) == (new, missed)


def test_a_half_written_row_waits(tmp_path):
    (trace := tmp_path / "t.jsonl").write_bytes(b"".join(rows(1, 2, 3))[:-9])

    assert read_on(trace, rows(1)) == ([2], False)
    assert read_on(trace, []) == ([1, 2], False)


def test_a_store_is_opened_again_only_when_it_has_changed(tmp_path):
    path = tmp_path / "store.db"
    with ExitStack() as scope, closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE one (x)")
        held = FileCache(scope)

        def get():
            return held.get(database_files(path), lambda own: Database(path, "store", own))

        first = get()
        assert get() is first
        writer.execute("CREATE TABLE two (x)")
        assert get().tables == {"one", "two"}
        for count in range(1, 12):
            writer.execute("INSERT INTO two VALUES (?)", ["x" * 50_000])
            if count % 3 == 0:
                writer.execute(f"PRAGMA wal_checkpoint({'TRUNCATE' if count % 2 else 'RESTART'})")
            assert len(list(get().rows("SELECT x FROM two"))) == count


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_small_change_to_a_store_is_a_small_copy(tmp_path):
    def written():
        return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])

    path = tmp_path / "store.db"
    with ExitStack() as scope, closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.executescript("CREATE TABLE one AS SELECT zeroblob(5000000) x; PRAGMA journal_mode = WAL")
        held, before = FileCache(scope), written()
        for _ in range(20):
            writer.execute("INSERT INTO one VALUES (1)")
            held.get(database_files(path), lambda own: Database(path, "store", own))

        assert written() - before < 7_000_000


def test_each_look_sees_the_rows_that_have_come(tmp_path):
    trace, renderer = Trace(), Renderer()
    first = trace.turn(0, session="a")
    trace.install(tmp_path)
    with ExitStack() as scope:
        live = LiveInstall(Evidence(config_dir=tmp_path), renderer, scope)

        def newest():
            with live.look(START + 60) as investigation:
                judgement = investigation.explain(Selection())
                return judgement.turn.id, judgement.verdict

        assert (live.has_changed(), live.has_changed(), newest()) == (True, False, (first, "safe"))
        second = trace.turn(9, WRITE, session="a")
        trace.install(tmp_path)
        assert (live.has_changed(), newest()) == (True, (second, "unsafe"))
