"""Finding the install as ZeroClaw does."""

import ntpath
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from made_up import CONFIG, WRITE, Trace

from zcdiag.evidence.liveness import zeroclaw_ruled_out
from zcdiag.investigation.installs import open_install
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config import overrides
from zcdiag.zeroclaw.install import find_install

BREWED, AT_HOME = "brew/var/zeroclaw", "home/.zeroclaw"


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
@pytest.mark.parametrize(
    ("platform", "on_path", "is_link", "installs"),
    [
        ("darwin", "brew/bin", True, [BREWED, AT_HOME]),
        ("darwin", "brew/bin", False, [BREWED, AT_HOME]),
        ("darwin", "brew/opt/zeroclaw/bin", False, [BREWED, AT_HOME]),
        ("darwin", "brew/Cellar/zeroclaw/0.8.7/bin", False, [BREWED, AT_HOME]),
        ("darwin", "brew/bin", True, [AT_HOME]),
        ("darwin", "home/.local/bin", True, [AT_HOME, BREWED]),
        ("darwin", "home/.local/bin", True, [BREWED]),
        ("darwin", "usr/bin", False, [AT_HOME, "usr/var/zeroclaw"]),
        ("darwin", "brew/Cellar/other/1.0/bin", False, [AT_HOME, BREWED]),
        ("linux", "brew/bin", True, [AT_HOME, BREWED]),
    ],
)
def test_homebrew_keeps_it_under_its_prefix(tmp_path, monkeypatch, platform, on_path, is_link, installs):
    for install in installs:
        install_at(tmp_path / install)
    kept, binary = tmp_path / "brew/Cellar/zeroclaw/0.8.5/bin/zeroclaw", tmp_path / on_path / "zeroclaw"
    kept.parent.mkdir(parents=True)
    kept.touch(0o755)
    binary.parent.mkdir(parents=True)
    binary.symlink_to(kept) if is_link else binary.touch(0o755)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("PATH", str(binary.parent))

    assert find_install(None).root == tmp_path / installs[0]


@pytest.mark.parametrize(
    ("home", "expected"), [("bash", "bash"), ("", "profile"), (None, "profile"), ("unused", "profile")]
)
def test_on_windows_home_comes_before_the_profile(explain, tmp_path, monkeypatch, home, expected):
    turns = {}
    for at, folder in enumerate(("bash", "profile")):
        trace = Trace()
        turns[folder] = trace.turn(at, WRITE)
        trace.install(tmp_path / folder / ".zeroclaw", CONFIG)
    monkeypatch.setattr(os.path, "expanduser", ntpath.expanduser)

    answer = explain(env={"HOME": home and str(tmp_path / home), "USERPROFILE": str(tmp_path / "profile")})

    assert answer["turn"]["id"] == turns[expected]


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


def test_overrides_keep_their_case_on_windows(tmp_path, monkeypatch):
    name = "ZEROCLAW_reliability__provider_retries"
    (tmp_path / "config.toml").write_text("schema_version = 3")
    monkeypatch.setenv(name.upper(), "7")
    monkeypatch.setattr(overrides, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(overrides, "import_module", {"nt": SimpleNamespace(environ={name: "7"})}.get)

    config = open_install(Renderer(), tmp_path).config

    assert config.get("reliability", "provider_retries", default=0) == 7
