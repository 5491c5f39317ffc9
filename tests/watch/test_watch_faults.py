"""Alerts go on when the watcher's own files, output or rules fail."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing

import pytest
from made_up import READ, START, WRITE, Trace, stamp
from watching import PATIENCE, Phone, Rolling, Stepped, wait_until

from zcdiag.clock import DAY
from zcdiag.evidence.record.expiry import remove_expired
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.watch.progress import FILE, Progress

HALF_DONE, FAULT = "Web chat: a request was left half done", "zcdiag watch needs attention"


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[:4096].ljust(len(data), b"\0"), id="tables-zeroed"),
        pytest.param(lambda data: data[:5000], id="cut"),
        pytest.param(lambda data: b"not a database" * 99, id="overwritten"),
    ],
)
def test_a_damaged_progress_file_is_set_aside_and_replaced(tmp_path, damage):
    trace, install, phone = Trace(), Rolling(tmp_path / "z"), Phone()
    record = RecordFolder.of(install.folder)
    Stepped(install.folder).close()
    (path := record.watched.path / FILE).write_bytes(damage(path.read_bytes()))
    with Stepped(install.folder, receivers=[phone]) as watch:
        trace.turn(1, WRITE, session="a")
        install.take(trace)
        assert len(watch.at(2, 3)) == 1
        assert [one.title for one in phone.take(watch)] == [FAULT, HALF_DONE]
    with Stepped(install.folder, at=4) as watch:
        assert (watch.at(4, 5), watch.warnings) == ([], [])

    assert path.with_name("progress.db.damaged").exists()
    remove_expired(record, time.time() + 2 * DAY)
    assert not path.with_name("progress.db.damaged").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files")
def test_what_a_full_disk_kept_in_memory_is_stored_once_there_is_room(tmp_path):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(Progress(tmp_path / FILE)) as progress:
        progress.post("phone", "sent meanwhile")
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
        try:
            with progress.together():
                progress.mark_reported(["a turn"])
                progress.post("phone", "new")
            progress.remove(progress.next_for("phone"))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert [fault.key for fault in progress.faults] == ["watch-no-progress"]

    with closing(Progress(tmp_path / FILE)) as progress:
        assert (progress.was_reported(["a turn"]), progress.next_for("phone").message) == (True, "new")


def test_a_store_that_cannot_be_copied_is_not_taken_to_be_absent(tmp_path, monkeypatch, explain):
    trace = Trace()
    trace.turn(0, session="a")
    options = trace.install(tmp_path / "z")
    (tmp_path / "z/data/sessions").mkdir()
    (tmp_path / "z/data/sessions/sessions.db").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "unusable"))

    assert "damaged-source" in [gap["id"] for gap in explain(*options)["gaps"]]


def test_a_typo_in_the_rules_stops_no_alert_and_rules_out_safe(tmp_path, monkeypatch):
    trace, install, phone = Trace(), Rolling(tmp_path / "z"), Phone()
    (rules := tmp_path / "rules.toml").write_text('tools."file_read" = "extrnal"')
    monkeypatch.setenv("ZCDIAG_RULES", str(rules))
    with Stepped(install.folder, receivers=[phone]) as watch:
        trace.turn(1, READ, session="a")
        install.take(trace)
        assert [alert["verdict"] for alert in watch.at(2, 3)] == ["unknown"]
        assert [one.title for one in phone.take(watch)] == [FAULT]
        rules.write_text('tools."file_read" = "external"')
        trace.turn(4, READ, session="b")
        install.take(trace)
        assert [alert["verdict"] for alert in watch.at(5, 6)] == ["unsafe"]


def test_missed_rows_are_notified(tmp_path):
    trace, install, phone = Trace(), Rolling(tmp_path / "z", 8), Phone()
    with Stepped(install.folder, receivers=[phone]) as watch:
        for at in range(1, 20):
            trace.turn(at, session="a", error=None)
            install.take(trace)
            if at % 6 == 0:
                watch.at(at + 1)
        assert [one.title for one in phone.take(watch)] == ["A failed turn may have been missed"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
def test_stalled_output_holds_up_no_receiver_and_no_stop(tmp_path):
    trace, install, got = Trace(), Rolling(tmp_path / "z", 999), tmp_path / "got"
    for at in range(60):
        trace.chat(time.time() - START - 100 + at, f"user{at}", f"{at} " + "word " * 400, WRITE)
    install.take(trace)
    got.touch()
    options = ["--json", "--config-dir", install.folder, "--since", stamp(0), "--exec", f"cat >> {got}"]
    command = [sys.executable, "-m", "zcdiag", "watch", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            wait_until(lambda: got.read_bytes().count(b"\n") == 60)
        finally:
            process.terminate()
        assert process.wait(PATIENCE) == 0
        assert len(process.stdout.read()) < len(got.read_bytes())
    assert len({json.loads(line)["turn"]["id"] for line in got.read_text().splitlines()}) == 60
