"""A background delegate's calls and fate belong to the turn that started it."""

import sqlite3
from contextlib import closing

import pytest
from made_up import WRITE, Trace, stamp
from recorded import TRACE

from zcdiag.evidence.model import Window
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.text.renderer import Renderer
from zcdiag.turns.assemble import turns_from


def delegation(agent="clerk"):
    return "delegate", {"agent": agent, "prompt": "File it.", "background": True}


def add_child(trace, at, *calls, agent="clerk", **options):
    first = len(trace.rows)
    trace.turn(at, *calls, session="desk", agent=agent, **options)
    trace.rows[first:] = [row for row in trace.rows[first:] if row["message"] != "gateway_ws_turn"]
    for row in trace.rows[first:]:
        row["zeroclaw"] = row["zeroclaw"] | {"tool": "delegate"}


def turns_in(folder):
    with investigate(Evidence(config_dir=folder), Renderer()) as investigation:
        return turns_from(investigation.reader.sources.read(Window()), investigation.deployment)


@pytest.mark.parametrize(
    ("child", "unfinished"), [({"error": None}, False), ({}, True), ({"ends": False}, True)]
)
def test_a_delegate_that_works_on_after_the_answer_is_the_parents(tmp_path, child, unfinished):
    trace = Trace()
    trace.turn(0, delegation(), session="desk", error=None)
    add_child(trace, 0.1, WRITE, pace=5, **child)
    trace.turn(3, session="desk", error=None)
    trace.install(tmp_path)
    parent, following = turns_in(tmp_path)
    assert [one.call.name for one in parent.work.calls] == ["delegate", "shell"]
    assert (parent.answered, parent.conclusion.delegate_unfinished) == (True, unfinished)
    assert not (following.work.calls or following.conclusion.delegate_unfinished)


def test_each_of_two_delegates_must_finish(tmp_path):
    trace = Trace()
    trace.turn(0, delegation(), delegation("porter"), session="desk", error=None)
    add_child(trace, 1, error=None)
    trace.install(tmp_path)
    assert turns_in(tmp_path)[0].conclusion.delegate_unfinished
    add_child(trace, 2, agent="porter", error=None)
    trace.install(tmp_path)
    (parent,) = turns_in(tmp_path)
    assert not parent.conclusion.delegate_unfinished
    assert [one.call.children[0].asked.agent for one in parent.work.calls] == ["clerk", "porter"]


@pytest.mark.parametrize(
    ("status", "unfinished"), [("completed", False), ("failed", True), ("running", True)]
)
def test_the_task_store_speaks_for_a_delegate_that_logs_nothing(tmp_path, status, unfinished):
    trace = Trace()
    trace.turn(0, delegation(), session="desk", error=None)
    trace.install(tmp_path)
    with closing(sqlite3.connect(tmp_path / "data/control_plane.db")) as database, database:
        database.execute("CREATE TABLE tasks (kind, status, principal_id, started_at)")
        database.execute("INSERT INTO tasks VALUES ('delegate', ?, 'gw_desk', ?)", (status, stamp(0.125)))
    assert turns_in(tmp_path)[0].conclusion.delegate_unfinished is unfinished


@pytest.mark.parametrize("version", ["0.8.5", "0.8.7"])
def test_a_recorded_failure_shows_with_and_without_the_trace(recording, version):
    folder = recording(f"{version}-ws-background-delegate-fails")
    assert [turn.conclusion.delegate_unfinished for turn in turns_in(folder / "zeroclaw")] == [True]
    (folder / TRACE).unlink()
    assert [turn.conclusion.delegate_unfinished for turn in turns_in(folder / "zeroclaw")] == [True]
