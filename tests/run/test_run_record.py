"""Format 1 of the record, as real ZeroClaw 0.8.5 and `run` wrote it. It must always open."""

import json
import shutil
from pathlib import Path

import pytest

from zcdiag.evidence.record.folder import RecordFolder

SAMPLE = Path(__file__).parent / "sample"
(RUN,) = (SAMPLE / "format-1/runs").iterdir()
START = int(RUN.name.partition("-")[0]) // 1000


@pytest.fixture
def record(tmp_path):
    install = tmp_path / "home/.zeroclaw"
    install.mkdir(parents=True)
    shutil.copy(SAMPLE / "config.toml", install)
    folder = RecordFolder.of(install)
    shutil.copytree(SAMPLE / "format-1", folder.path / "format-1", copy_function=shutil.copyfile)
    return folder


@pytest.fixture
def turns(zcdiag):
    def listed():
        result = zcdiag("turns", "--all", "--json", "--at", START + 60)
        assert result.status == 0
        return [json.loads(line) for line in result.out.splitlines()[::-1]]

    return listed


def test_each_turn_is_shown_once_and_found_by_its_id(record, turns, explain):
    assert [
        (turn["prompt"].split()[0], turn["outcome"], turn["verdict"], turn["break"]) for turn in turns()
    ] == [
        ("Which", "completed", "answered", None),
        ("Suggest", "failed", "safe", "before-output"),
        ("Write", "cancelled", "safe", None),
        ("Refund", "cancelled", "unsafe", None),
        ("Log", "failed", "unsafe", "after-output"),
    ]
    assert [explain("--turn", turn["id"])["verdict"] for turn in turns()] == [
        one["verdict"] for one in turns()
    ]


@pytest.mark.parametrize("name", ["events.jsonl", "trace.jsonl"])
def test_a_file_cut_anywhere_opens_and_makes_no_effect_safe(record, turns, name):
    whole = (RUN / name).read_bytes()
    for size in range(0, len(whole), len(whole) // 25):
        (record.runs.path / RUN.name / name).write_bytes(whole[:size])
        assert not [turn for turn in turns()[3:] if turn["verdict"] in ("safe", "fix-first")], size


@pytest.mark.parametrize(("hours_before", "verdict"), [(2, "unknown"), (30, "safe")])
def test_what_was_pruned_may_have_been_an_attempt(record, turns, hours_before, verdict):
    record.runs.mark_pruned(START - hours_before * 3600)
    assert turns()[1]["verdict"] == verdict


def test_another_format_is_a_gap(record, turns, explain):
    (record.path / "format-2/runs").mkdir(parents=True)
    assert "another release" in json.dumps(explain("--turn", turns()[1]["id"])["gaps"])


def test_turns_that_ran_without_it_are_still_seen(record, recording, turns, tmp_path):
    shutil.copytree(recording("0.8.5-ws-cut-late") / "zeroclaw/data", tmp_path / "home/.zeroclaw/data")
    assert sorted(turn["transport"] for turn in turns()) == [*["terminal"] * 5, "websocket"]
