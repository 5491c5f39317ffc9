"""What zcdiag leaves on the disk: records expire, temporary copies are cleared, and a pipe has a limit."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime

import pytest

from zcdiag.clock import DAY
from zcdiag.evidence import input_files as given
from zcdiag.evidence.logfile import LogFile
from zcdiag.evidence.record.expiry import remove_expired
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.record.journal import Journal
from zcdiag.evidence.record.watched_rows import Segment, open_watched_rows
from zcdiag.watch.progress import FILE, Progress
from zcdiag.watch.receivers import Command

ZCDIAG = [sys.executable, "-m", "zcdiag"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX locks and a shell")


@pytest.fixture
def record(tmp_path):
    record = RecordFolder.of(tmp_path / "another install")
    record.watched.make()
    return record


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def any_command():
    subprocess.run([*ZCDIAG, "--version"], check=True, capture_output=True)


def age(path, days):
    for file in (path, *path.rglob("*")):
        os.utime(file, (time.time() - days * DAY,) * 2)


def row(days_ago, text):
    stamp = datetime.fromtimestamp(time.time() - days_ago * DAY, UTC).isoformat()
    return json.dumps({"@timestamp": stamp, "message": text}) + "\n"


def holds(record, text):
    return any(text.encode() in file.read_bytes() for file in record.path.rglob("*") if file.is_file())


def test_any_command_removes_what_has_expired_in_any_install(record):
    for name, days, text in [("1000-a", 400, "hunter2"), ("2000-b", 29, "recent")]:
        (run := record.runs.path / name).mkdir(parents=True)
        (run / "events.jsonl").write_text(text)
        age(run, days)
    Segment.named(record.watched, 1, after_gap=False).path.write_text(row(400, "hunter2"))
    with closing(Progress(record.watched.path / FILE)) as progress:
        progress.post("--exec", "hunter2")
    age(record.watched.path, 400)
    (record.path / "done").write_text("a mark")
    age(record.path / "done", 400)

    any_command()

    assert [holds(record, text) for text in ("hunter2", "recent", "a mark")] == [False, True, True]
    assert record.runs.pruned_until() == pytest.approx(time.time() - 400 * DAY, abs=600)


@posix_only
def test_a_run_that_is_still_open_stays(record):
    with closing(Journal(record.runs)) as journal:
        remove_expired(record, time.time() + 400 * DAY)
        assert journal.path.exists()


def test_old_rows_leave_a_file_that_is_still_written_to_and_become_a_gap(record):
    path = Segment.named(record.watched, 1, after_gap=False).path
    recent = row(29, "recent") + row(0, "new")
    path.write_text(row(40, "hunter2") + recent)

    remove_expired(record, time.time())

    with ExitStack() as scope:
        (gap,) = open_watched_rows(record.watched, lambda *file: LogFile(*file, scope, lambda _: None)).missed
    assert path.read_text() == recent
    assert gap.until == pytest.approx(time.time() - 40 * DAY, abs=600)


def test_old_rows_leave_a_progress_store_that_is_still_used(record):
    path, now = record.watched.path / FILE, time.time()
    for days, text in [(20, "hunter2"), (40, "recent")]:
        with closing(Progress(path)) as progress:
            progress.post("gone", text)
            progress.mark_reported([text])
            progress.set(f"about {text}", text)
            progress.set("reported_until", 5)
        os.utime(path, (now + (days - 20) * DAY,) * 2)
        remove_expired(record, now + days * DAY)

    assert (holds(record, "hunter2"), holds(record, "recent")) == (False, True)
    with closing(Progress(path)) as progress:
        assert (progress.next_for("gone").message, progress.get("reported_until")) == ("recent", 5)
        remove_expired(record, now + 400 * DAY)
        assert path.exists()
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            Progress(path)


@posix_only
def test_the_copies_of_a_killed_process_are_cleared_and_those_of_a_live_one_stay(temporary):
    (temporary / "zcdiag-scratch-not-ours").mkdir()
    (temporary / "zcdiag-scratch-not-ours/notes").write_text("")
    with subprocess.Popen([*ZCDIAG, "explain", "-"], stdin=subprocess.PIPE) as reader:
        # More than a pipe holds, so it has begun its copy when this returns.
        reader.stdin.write(b"x" * (1 << 20))
        reader.stdin.flush()
        any_command()
        copies = list(temporary.rglob("input"))
        reader.kill()
    assert len(copies) == 1
    assert copies[0].exists()

    any_command()

    assert [path.name for path in temporary.rglob("*")] == ["zcdiag-scratch-not-ours", "notes"]


def test_endless_text_in_a_pipe_is_refused(temporary):
    reader = subprocess.Popen([*ZCDIAG, "explain", "-"], stdin=subprocess.PIPE, stderr=subprocess.PIPE)
    sent = 0
    with suppress(OSError):
        while sent < 4 * given.LONGEST_PASTE:
            sent += reader.stdin.write(b"y\n" * 50_000)

    assert b"only up to 16 MiB" in reader.communicate()[1]
    assert sent < 2 * given.LONGEST_PASTE
    assert (reader.returncode, list(temporary.iterdir())) == (1, [])


def test_a_piped_trace_may_be_longer_than_a_paste_but_has_a_limit_too(zcdiag, monkeypatch):
    monkeypatch.setattr(given, "LONGEST_PASTE", 1000)
    monkeypatch.setattr(given, "LARGEST_PIPED", 10_000)

    assert zcdiag("explain", "-", stdin=row(0, "a") * 50).status == 11
    assert "Save it to a file" in zcdiag("explain", "-", stdin=row(0, "a") * 500).err


@posix_only
def test_the_operators_command_does_not_inherit_zcdiags_secrets(tmp_path, monkeypatch):
    for name in ("ZCDIAG_GATEWAY_TOKEN", "ZCDIAG_NOTIFY", "OTHER"):
        monkeypatch.setenv(name, f"value of {name}")

    assert Command(f"env | grep 'value of' > '{tmp_path}/seen'").send("") is None
    assert (tmp_path / "seen").read_text() == "OTHER=value of OTHER\n"
