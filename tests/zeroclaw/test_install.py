"""Finding the install as ZeroClaw does."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from made_up import CONFIG, WRITE, Trace

from zcdiag.evidence.liveness import zeroclaw_ruled_out


def install_at(folder, config=CONFIG):
    trace = Trace()
    turn = trace.turn(0, WRITE)
    trace.install(folder, config)
    return turn


@pytest.mark.parametrize(
    ("root", "variable", "value"),
    [
        ("home/.zeroclaw", "ZEROCLAW_CONFIG_DIR", " "),
        ("elsewhere", "ZEROCLAW_CONFIG_DIR", "{}/elsewhere"),
        ("home/mine", "ZEROCLAW_CONFIG_DIR", "~/mine"),
        ("elsewhere", "ZEROCLAW_DATA_DIR", "{}/elsewhere"),
        ("zeroclaw-data/.zeroclaw", "ZEROCLAW_DATA_DIR", "{}/zeroclaw-data/data"),
        ("old/.zeroclaw", "ZEROCLAW_WORKSPACE", "{}/old/workspace"),
    ],
)
def test_the_environment_names_the_install(explain, tmp_path, root, variable, value):
    turn = install_at(tmp_path / root)

    assert explain(env={variable: value.format(tmp_path)})["turn"]["id"] == turn


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symlink")
def test_homebrew_keeps_it_under_its_prefix(explain, tmp_path, monkeypatch):
    turn = install_at(tmp_path / "brew/var/zeroclaw")
    binary = tmp_path / "brew/Cellar/zeroclaw/0.8.5/bin/zeroclaw"
    binary.parent.mkdir(parents=True)
    binary.touch(0o755)
    (tmp_path / "brew/bin").mkdir()
    (tmp_path / "brew/bin/zeroclaw").symlink_to(binary)
    monkeypatch.setattr(sys, "platform", "darwin")

    assert explain(env={"PATH": str(tmp_path / "brew/bin")})["turn"]["id"] == turn


@pytest.mark.parametrize("key", ["log_persistence_path", "runtime_trace_path"])
@pytest.mark.parametrize("path", ["logs/mine.jsonl", "/zeroclaw-data/.zeroclaw/data/logs/mine.jsonl"])
def test_a_custom_trace_path_is_followed_even_in_a_copy(explain, tmp_path, key, path):
    turn = install_at(tmp_path, f'{CONFIG}[observability]\n{key} = "{path}"\n')
    os.renames(tmp_path / "data/state/runtime-trace.jsonl", tmp_path / "data/logs/mine.jsonl")

    assert explain("--config-dir", tmp_path)["turn"]["id"] == turn


def test_0_7_keeps_its_data_in_the_workspace(explain, tmp_path):
    turn = install_at(tmp_path)
    shutil.move(tmp_path / "data", tmp_path / "workspace")

    assert explain("--config-dir", tmp_path)["turn"]["id"] == turn


def test_with_no_install_it_says_where_it_looked_and_how_to_name_one(zcdiag, tmp_path):
    result = zcdiag("explain")

    assert result.status == 1
    assert str(tmp_path / "home" / ".zeroclaw") in result.err
    assert "--config-dir" in result.err


def test_a_file_alone_is_all_the_evidence(explain, tmp_path):
    install_at(tmp_path / "home/.zeroclaw")

    assert explain("-", stdin="[stream interrupted]")["tools"] == []


def test_markers_from_the_installs_own_translations_are_known(explain, recording):

    folder = recording("0.8.5-ws-cut-late") / "zeroclaw"
    (folder / "data/ftl/de").mkdir(parents=True)
    (folder / "data/ftl/de/cli.ftl").write_bytes(
        "broken = {\r\nturn-stream-interrupted = [Übertragung unterbrochen]\r\n".encode("utf-8-sig")
    )
    with closing(sqlite3.connect(folder / "data/sessions/sessions.db")) as store, store:
        store.execute(
            "UPDATE sessions SET content = replace(content, 'stream interrupted', 'Übertragung unterbrochen')"
        )

    (marker,) = explain("--config-dir", folder)["markers"]

    assert (marker["key"], marker["locale"]) == ("turn-stream-interrupted", "de")


@pytest.mark.parametrize(
    ("processes", "ruled_out"),
    [
        ({2: "kthreadd", 70: "bash"}, True),
        ({2: "kthreadd", 70: "zeroclaw"}, False),
        ({1: "bash"}, False),
        ({}, False),
    ],
    ids=["none", "one", "inside a container", "no /proc"],
)
def test_a_live_zeroclaw_is_ruled_out_only_where_all_processes_show(tmp_path, processes, ruled_out):
    for pid, name in processes.items():
        (tmp_path / str(pid)).mkdir()
        (tmp_path / str(pid) / "comm").write_text(f"{name}\n")

    assert zeroclaw_ruled_out(tmp_path) == ruled_out
