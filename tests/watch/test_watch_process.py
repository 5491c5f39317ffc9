"""The real process: killed, restarted, doubled and cut off."""

import json
import random
import subprocess
import sys
import time
from datetime import datetime

import pytest
from made_up import START, WRITE, Trace, stamp
from recorded import TRACE
from watching import PATIENCE, Rolling, Running, wait_until

from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.record.watched_rows import watch_is_running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
REPLAYED = ("0.8.5-ws-tools-then-cut", "0.8.7-ws-cut-late", "0.8.5-ws-answered", "0.8.7-ws-three-turns")


def kept(install):
    files = sorted(RecordFolder.of(install.folder).watched.path.glob("rows-*.jsonl"))
    return [
        json.loads(line)["id"]
        for file in files
        for line in file.read_bytes().splitlines(True)
        if line.endswith(b"\n")
    ]


def test_no_failure_is_lost_or_repeated_across_kills(zcdiag, unpacked, tmp_path):
    rows, chance, began = [], random.Random(15), time.time() - 4000
    for number, name in enumerate(REPLAYED * 2):
        text = (
            (unpacked / name / TRACE)
            .read_text()
            .replace('"gw_', f'"gw_{number}')
            .replace('id":"', f'id":"{number}')
        )
        recorded = list(map(json.loads, text.splitlines()))
        times = [datetime.fromisoformat(row["@timestamp"]).timestamp() for row in recorded]
        rows += [
            row | {"@timestamp": stamp(began + 200 * number + at - times[0] - START)}
            for row, at in zip(recorded, times, strict=True)
        ]
    Rolling(tmp_path / "whole", len(rows) + 1).write(*rows)
    listing = zcdiag("turns", "--json", "--all", "--failed", "--config-dir", tmp_path / "whole").out
    expected = {one["id"]: one["verdict"] for one in map(json.loads, listing.splitlines())}
    install, events, stops = Rolling(tmp_path / "z", 60), [], chance.sample(range(20, len(rows)), 4)

    watch = Running("--config-dir", install.folder, "--since", "2h")
    try:
        for at, row in enumerate(rows):
            install.write(row)
            if at in stops:
                events += watch.stop(kill=True)
                watch = Running("--config-dir", install.folder)
            if at % 30 == 0:
                wait_until(lambda row=row: row["id"] in kept(install))
        while {event["turn"]["id"] for event in events} != expected.keys():
            events.append(watch.next())
    finally:
        events += watch.stop()

    assert len(expected) >= 6
    assert sorted((event["turn"]["id"], event["verdict"]) for event in events) == sorted(expected.items())
    assert (kept(install), watch.process.returncode) == ([row["id"] for row in rows], 0)


def test_two_watchers_wait_for_an_install_and_keep_each_row_once(tmp_path):
    trace = Trace()
    with Running("--config-dir", tmp_path / "z") as one, Running("--config-dir", tmp_path / "z") as other:
        install = Rolling(tmp_path / "z")
        failed = trace.turn(time.time() - START, *[WRITE] * 20, session="a", pace=0.04)
        for row in trace.rows:
            install.write(row)
            time.sleep(0.01)

        assert "Waiting" in one.first_words
        assert one.next()["turn"]["id"] == other.next()["turn"]["id"] == failed
    assert kept(install) == [row["id"] for row in trace.rows]
    assert {file.stat().st_mode & 0o077 for file in RecordFolder.of(install.folder).path.rglob("*")} == {0}


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    trace.turn(0, session="a")
    install.take(trace)
    command = [sys.executable, "-m", "zcdiag", "watch", "--config-dir", install.folder, "--since", stamp(-1)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.close()

        assert process.wait(PATIENCE) == 0
        assert process.stderr.read() == f"zcdiag: Watching {install.folder}\n"


def test_whether_a_watcher_runs_can_be_told(tmp_path):
    install = Rolling(tmp_path / "z")
    record = RecordFolder.of(install.folder)
    assert (watch_is_running(record), record.path.exists()) == (False, False)
    with Running("--config-dir", install.folder):
        assert watch_is_running(record)
    assert watch_is_running(record) is False
