"""A turn's id is fixed by its first record."""

import json
import sqlite3
from contextlib import closing

import pytest
from recorded import TRACE, install_options


@pytest.mark.parametrize(
    "name",
    [
        "0.8.5-telegram-tools-then-400",
        "0.8.5-terminal-tools-then-cut-info",
        "0.8.7-terminal-tools-then-cut",
        "0.8.5-one-shot-tools-then-503",
        "0.8.7-ws-tools-then-cut",
        "0.8.7-rpc-tools-then-cut",
    ],
)
def test_the_id_stays_as_rows_arrive_and_the_trace_id_still_selects_the_turn(explain, recording, name):
    folder = recording(name)
    options, rows = install_options(folder), (folder / TRACE).read_text("utf-8").splitlines(keepends=True)
    telling = [n for n, row in enumerate(rows) if '"trace_id"' in row]
    whole = explain(*options)["turn"]["id"]
    by_trace_id = explain(*options, "--turn", json.loads(rows[telling[-2]])["trace_id"])["turn"]["id"]

    ids = set()
    for last in telling:
        (folder / TRACE).write_text("".join(rows[: last + 1]), "utf-8")
        ids.add(explain(*options)["turn"]["id"])

    assert ids == {whole} == {by_trace_id}


def test_an_id_selects_its_turn_after_its_first_record_is_gone(explain, recording):
    folder = recording("0.8.5-one-shot-tools-then-503")
    before = explain(*install_options(folder))
    with closing(sqlite3.connect(folder / "zeroclaw/data/memory/brain.db")) as memory, memory:
        memory.execute("DELETE FROM memories")

    after = explain(*install_options(folder), "--turn", before["turn"]["id"])

    assert after["turn"]["ended_at"] == before["turn"]["ended_at"]
