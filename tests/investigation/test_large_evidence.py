"""A trace too large to read whole gives the same answers as a small one."""

import gzip
import json
import os
import sqlite3
from contextlib import closing

import pytest
from made_up import READ, WRITE, Trace, stamp
from recorded import install_options

HOUR, DAY = 3600, 86400


@pytest.fixture
def padded():
    trace = Trace()
    trace.noise(-DAY, 11 * DAY, megabytes=3)
    return trace


def test_an_attempt_from_days_before_still_counts(explain, tmp_path, padded):
    padded.turn(0, WRITE, session="a")
    padded.turn(5 * DAY, READ, session="a")
    padded.turn(10 * DAY, session="a")

    answer = explain(*padded.install(tmp_path))

    assert (answer["verdict"], len(answer["earlier_attempts"])) == ("unsafe", 2)


def test_the_search_for_attempts_ends_at_an_answer(explain, tmp_path, padded):
    padded.turn(0, WRITE, session="a")
    padded.turn(5 * DAY, session="a", error=None)
    padded.turn(10 * DAY, session="a")

    assert explain(*padded.install(tmp_path))["verdict"] == "safe"


def test_since_reaches_back_as_far_as_it_says(explain, tmp_path, padded):
    padded.turn(9 * DAY, WRITE)
    padded.turn(10 * DAY)

    assert explain(*padded.install(tmp_path), "--since", stamp(8 * DAY))["verdict"] == "unsafe"


def test_a_turn_that_lasts_hours_is_read_whole(explain, zcdiag, tmp_path, padded):
    turn = padded.turn(DAY, WRITE, *[READ] * 20, session="a", pace=HOUR / 4)
    options = padded.install(tmp_path)

    assert len(explain(*options)["tools"]) == len(explain(*options, "--turn", turn)["tools"]) == 21
    assert len(zcdiag("turns", "--all", "--json", *options).out.splitlines()) == 1


def test_a_listing_has_every_turn_once_and_agrees_with_explain(explain, zcdiag, tmp_path, padded):
    ids = [
        padded.turn(
            n * 1999, *[WRITE] * (n % 7 == 0), session=f"s{n % 2}", error=None if n % 3 == 0 else "boom"
        )
        for n in range(400)
    ]
    options = padded.install(tmp_path)

    listed = [json.loads(line) for line in zcdiag("turns", "--all", "--json", *options).out.splitlines()]

    assert [turn["id"] for turn in listed] == ids[::-1]
    assert [explain(*options, "--turn", turn["id"])["verdict"] for turn in listed[::37]] == [
        turn["verdict"] for turn in listed[::37]
    ]


def test_packed_archives_are_read(explain, recording):
    folder = recording("0.8.7-ws-rotating-trace")
    plain = explain(*install_options(folder))
    for archive in (folder / "zeroclaw/data/state").glob("runtime-trace.0*"):
        archive.with_name(f"{archive.name}.gz").write_bytes(gzip.compress(archive.read_bytes()))
        archive.unlink()

    assert explain(*install_options(folder))["tools"] == plain["tools"] != []


@pytest.mark.parametrize("writer", ["closed", "alive", "copied without -shm"])
def test_a_store_too_large_to_copy_is_read_with_its_log_and_left_alone(explain, recording, tmp_path, writer):
    folder = recording("0.8.5-ws-no-trace")
    path = folder / "zeroclaw/data/sessions/sessions.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as store:
        store.executescript(
            "CREATE TABLE filler AS SELECT zeroblob(20000000); PRAGMA wal_checkpoint(TRUNCATE)"
        )
        store.execute("UPDATE sessions SET content = replace(content, 'Order 42', 'Only in the log')")
        kept = {side: side.read_bytes() for side in path.parent.iterdir() if not side.name.endswith("-shm")}
        if writer != "alive":
            store.close()
        if writer.startswith("copied"):
            for side, content in kept.items():
                side.write_bytes(content)
        before = {side: (side.stat().st_size, side.stat().st_mtime_ns) for side in path.parent.iterdir()}

        answer = explain(*install_options(folder))

        assert answer["partial_text"] == "Only in the log"
        assert {
            side: (side.stat().st_size, side.stat().st_mtime_ns) for side in path.parent.iterdir()
        } == before
        assert os.stat(path).st_nlink == 1
