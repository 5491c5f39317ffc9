"""Damaged sources become named gaps, and nothing ends in a traceback."""

import json
import os
import random
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from made_up import Trace
from recorded import TRACE, install_options

from zcdiag.evidence.logfile import LONGEST_ROW, LogFile
from zcdiag.evidence.model import Harm, Window

COMMAND = [sys.executable, "-m", "zcdiag"]
BAD_ROWS = {
    "torn": b'{"@timestamp":"2026-12-31T08:21:5',
    "binary": bytes(range(128, 256)),
    "zero-filled": b"\0" * 4096,
    "wrongly typed": b'{"@timestamp":7,"message":["llm_response"],"attributes":"x"}',
    "not an object": b"[1, 2]",
    "deeply nested": b'{"a":' * 100_000,
    "oversized": b'{"@timestamp":"' + b"x" * LONGEST_ROW,
}


def gap_ids(answer):
    return [gap["id"] for gap in answer["gaps"]]


@pytest.mark.parametrize("kind", BAD_ROWS)
def test_a_bad_row_is_a_gap_and_the_others_count(explain, recording, kind):
    folder = recording("0.8.5-ws-tools-then-cut")
    rows = (folder / TRACE).read_bytes().splitlines()
    (folder / TRACE).write_bytes(b"\n".join([*rows[:5], BAD_ROWS[kind], *rows[5:]]))

    answer = explain(*install_options(folder))

    assert (answer["verdict"], len(answer["tools"]), gap_ids(answer)) == ("unsafe", 2, ["damaged-source"])
    assert "runtime-trace.jsonl" in answer["gaps"][0]["detail"]


@pytest.mark.parametrize(
    ("kind", "verdict"), [("torn", "unknown"), ("zero-filled", "unknown"), ("binary", "safe")]
)
def test_a_last_row_that_may_be_a_newer_turns_rules_out_safe(explain, recording, kind, verdict):
    folder = recording("0.8.5-ws-cut-late")
    (folder / TRACE).write_bytes((folder / TRACE).read_bytes() + BAD_ROWS[kind])

    assert explain(*install_options(folder))["verdict"] == verdict


@pytest.mark.parametrize(
    "store",
    [
        "sessions/sessions.db",
        "memory/brain.db",
        "state/costs.jsonl",
        "../state/daemon_state.json",
        "../config.toml",
    ],
)
def test_a_corrupt_store_is_a_named_gap(explain, recording, store):
    folder = recording("0.8.5-ws-tools-then-cut")
    path = folder / "zeroclaw/data" / store
    path.write_bytes(random.Random(1).randbytes(9000))
    path.with_name(f"{path.name}-wal").unlink(missing_ok=True)

    answer = explain(*install_options(folder))

    assert answer["verdict"] == "unsafe"
    assert any(path.name in gap["detail"] for gap in answer["gaps"])


@pytest.mark.parametrize("name", ["0.8.5-ws-provider-ran-tool", "0.8.5-ws-cut-late"])
def test_without_its_store_output_may_have_been_a_providers_tool(explain, recording, name):
    folder = recording(name)
    for path in folder.glob("zeroclaw/data/sessions/sessions.db*"):
        path.unlink()

    answer = explain(*install_options(folder))

    assert (answer["verdict"], gap_ids(answer)) == ("unknown", ["provider-tools"])
    assert "is missing" in answer["gaps"][0]["detail"]


def test_a_store_that_a_writer_has_locked_is_still_read(explain, recording):
    folder = recording("0.8.5-ws-no-trace")
    with closing(
        sqlite3.connect(folder / "zeroclaw/data/sessions/sessions.db", isolation_level=None)
    ) as writer:
        writer.execute("BEGIN EXCLUSIVE")

        assert explain(*install_options(folder))["partial_text"] == "Order 42"


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced")
@pytest.mark.parametrize("change", ["replaced", "truncated"])
def test_a_file_that_changes_while_it_is_read_is_noticed(tmp_path, change):
    trace, path = Trace(), tmp_path / "trace.jsonl"
    trace.noise(0, 10, megabytes=2)
    path.write_text(trace.text())
    with ExitStack() as scope:
        log = LogFile(path, "trace", scope, lambda _: None)
        lines = log.lines(Window())
        next(lines)
        if change == "replaced":
            path.unlink()
        path.write_text("")
        count = sum(1 for _ in lines)

    assert [(one.harm, one.hides_turns) for one in log.damage] == [(Harm.REPLACED, change == "truncated")]
    assert (count == len(trace.rows)) == (change == "replaced")


def scrambled(value, rng):
    if rng.random() < 0.04:
        return rng.choice([None, True, -1, 1e308, 10**30, "", "\ud800", [], [[]], {}, {"a": {}}])
    if isinstance(value, dict):
        return {key: scrambled(item, rng) for key, item in value.items()}
    return value


@pytest.mark.parametrize(
    "name",
    [
        "0.8.5-ws-delegate-then-cut",
        "0.8.7-cron-reran-tools",
        "0.8.7-telegram-tools-then-400",
        "0.8.7-rpc-acp-tools-then-cut",
    ],
)
def test_wrong_types_anywhere_in_rows_and_frames(explain, zcdiag, recording, name):
    folder, rng = recording(name), random.Random(name)
    files = [
        folder / TRACE,
        folder / "zeroclaw/data/state/costs.jsonl",
        *[folder / "screen.txt"] * ("ws-" in name or "rpc" in name),
    ]
    records = {path: [json.loads(line) for line in path.read_bytes().splitlines()] for path in files}

    for _ in range(25):
        for path, rows in records.items():
            path.write_text("\n".join(json.dumps(scrambled(row, rng)) for row in rows))
        arguments = [folder / "screen.txt", *install_options(folder)]

        assert explain(*arguments)["verdict"] in ("unsafe", "unknown")
        assert zcdiag("explain", "--timeline", *arguments).status in (10, 11)


@pytest.mark.parametrize(
    "name",
    [
        "0.8.7-rpc-acp-resent",
        "0.8.7-ws-three-turns",
        "0.8.5-telegram-then-heartbeat-fails",
        "0.8.7-cron-reran-tools",
    ],
)
def test_wrong_types_anywhere_in_stores(explain, recording, name):
    rng = random.Random(name)
    for _ in range(12):
        folder = recording(name)
        for path in folder.glob("zeroclaw/data/*/*.db"):
            with closing(sqlite3.connect(path)) as store, store:
                tables = [
                    row[0]
                    for row in store.execute(
                        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%fts%' AND name NOT LIKE 'sqlite%'"
                    )
                ]
                for table in tables:
                    column = rng.choice(
                        [row[1] for row in store.execute(f"PRAGMA table_info({table})") if not row[5]]
                        or ["rowid"]
                    )
                    if column != "rowid":
                        store.execute(
                            f"UPDATE OR IGNORE {table} SET {column} = ?",
                            [rng.choice([None, 7, b"\xff", "", "{"])],
                        )

        assert explain(*install_options(folder))["verdict"] in ("unsafe", "unknown", "answered")


def test_text_past_the_limit_is_refused(zcdiag):
    result = zcdiag("explain", "-", stdin=b"a line of text\n" * 1_200_000)

    assert (result.status, result.out) == (1, "")
    assert "16 MiB" in result.err


@pytest.mark.parametrize(
    "arguments",
    [["no-such-file"], ["--config-dir", "no-such-folder"], ["."], ["--session-state-file", "no-such-file"]],
)
def test_a_path_that_cannot_be_used_is_named(zcdiag, arguments):
    result = zcdiag("explain", *arguments)

    assert result.status == 1
    assert arguments[-1] in result.err


@pytest.mark.parametrize(
    "arguments",
    [
        ["--since", ""],
        ["--at", "noon"],
        ["--turn", ""],
        ["--json", "--prompt"],
        ["--transport", "fax"],
        ["--lang", "xx"],
    ],
)
def test_a_usage_error_exits_2(zcdiag, arguments):
    assert zcdiag("explain", "-", *arguments, stdin="").status == 2


@pytest.mark.parametrize("form", [[], ["--json"], ["--prompt"], ["--format", "markdown"]])
def test_a_closed_pipe_ends_quietly_and_never_with_0(unpacked, form):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = map(str, install_options(unpacked / "0.8.5-ws-cut-late"))

    done = subprocess.run([*COMMAND, "explain", *arguments, *form], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)

    assert done.returncode != 0
    assert done.stderr == b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_quietly_and_never_with_0():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*COMMAND, "markers"], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as process:
        process.stdin.write(b"[stream interrupted] and enough text to fill the first look\n")
        process.stdin.flush()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)

        assert (process.wait(), process.stderr.read().strip()) == (130, b"")
