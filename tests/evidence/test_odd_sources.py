"""Sources that are no plain files, that come twice, or that come by the hundred."""

import gzip
import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from made_up import READ, WRITE, Trace
from recorded import TRACE, install_options

from zcdiag.evidence.input_files import InputFile
from zcdiag.evidence.model import Origin, Window
from zcdiag.evidence.opener import Opener
from zcdiag.evidence.trace.row_sources import merged_rows
from zcdiag.zeroclaw.markers import MarkerTable

COMMAND = [sys.executable, "-m", "zcdiag", "explain", "--json"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes, links and signals")


def opened(scope, *paths):
    opener = Opener(scope, MarkerTable(), lambda _: None)
    opener.add_files([InputFile(path, path.name) for path in paths])
    return opener.sources


@posix
@pytest.mark.parametrize("kind", ["pipe", "loop", "dangling"])
@pytest.mark.parametrize(
    "source",
    [
        "config.toml",
        "data/state/runtime-trace.jsonl",
        "data/state/runtime-trace.jsonl.1.gz",
        "data/state/costs.jsonl",
        "data/sessions/sessions.db",
        "data/sessions/sessions.db-wal",
        "data/sessions/chat.jsonl",
        "state/daemon_state.json",
    ],
)
def test_a_source_that_is_no_file_is_a_gap(explain, recording, source, kind):
    folder = recording("0.8.5-ws-tools-then-cut")
    (path := folder / "zeroclaw" / source).unlink(missing_ok=True)
    os.mkfifo(path) if kind == "pipe" else path.symlink_to(path if kind == "loop" else folder / "gone")

    answer = explain(*install_options(folder))

    assert answer["verdict"] in ("unsafe", "unknown")
    assert any(source.removesuffix("-wal") in gap["detail"] for gap in answer["gaps"])


@posix
def test_a_state_file_that_is_a_pipe_or_a_loop(zcdiag, explain, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (loop := tmp_path / "loop").symlink_to(loop)

    assert "damaged-source" in [gap["id"] for gap in explain("--session-state-file", pipe)["gaps"]]
    assert "Cannot use" in zcdiag("explain", "--session-state-file", loop).err
    assert "Cannot use" in zcdiag("explain", loop).err


@posix
@pytest.mark.parametrize("ending", [None, "SIGTERM", "SIGHUP"])
def test_a_pipe_given_as_a_file_is_read_and_no_ending_leaves_a_copy(recording, tmp_path, ending):
    folder = recording("0.8.5-ws-tools-then-cut")
    os.mkfifo(pipe := tmp_path / "pipe")
    (scratch := tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [*COMMAND, pipe],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        with pipe.open("wb", buffering=0) as writer:
            # More than a pipe holds, so that the copy has begun when this returns.
            writer.write((folder / TRACE).read_bytes() + b" " * (1 << 20))
            assert list(scratch.iterdir())
            if ending:
                process.send_signal(signal.Signals[ending])
        process.communicate()

    assert process.returncode == (-signal.Signals[ending] if ending else 10)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("form", ["twice", "fenced", "tail first", "tail last", "two files"])
def test_a_trace_given_twice_lists_each_call_once(explain, recording, tmp_path, form):
    trace = recording("0.8.5-ws-tools-then-cut") / TRACE
    rows = trace.read_text("utf-8")
    tail = "".join(rows.splitlines(keepends=True)[-14:])
    texts = {
        "twice": rows * 2,
        "fenced": f"```\n{rows}```\n" * 2,
        "tail first": tail + rows,
        "tail last": rows + tail,
    }
    (path := tmp_path / "pasted").write_text(texts.get(form, rows), "utf-8")

    answer = explain(path, *[trace] * (form == "two files"))

    assert [tool["target"] for tool in answer["tools"]] == [
        tool["target"] for tool in explain(trace)["tools"]
    ]


@pytest.mark.parametrize("fence", ["", "```\n"])
@pytest.mark.parametrize("copies", [1, 2])
def test_rows_keep_their_order_and_their_twins_when_the_clock_steps_back(tmp_path, fence, copies):
    trace = Trace()
    trace.turn(600, READ)
    trace.turn(0, WRITE)
    trace.rows.append(trace.rows[-1] | {"id": "twin"})
    paths = [tmp_path / str(copy) for copy in range(copies)]
    for path in paths:
        path.write_text(fence + "".join(json.dumps(row) + "\n" for row in trace.rows) + fence)

    with ExitStack() as scope:
        lines = [row.place.line for row in merged_rows(opened(scope, *paths).row_sources, Window(), [])]

    assert lines == [number + bool(fence) for number in range(1, len(trace.rows) + 1)]


@pytest.mark.parametrize("kept", [-30, 120])
def test_a_torn_ledger_is_known_under_any_name(recording, tmp_path, kept):
    ledger = recording("0.8.5-ws-tools-then-cut") / "zeroclaw/data/state/costs.jsonl"
    (torn := tmp_path / "notes.txt").write_bytes(ledger.read_bytes()[:kept])

    with ExitStack() as scope:
        records = opened(scope, torn, ledger).read(Window())

    assert [damage.origin for damage in records.damage] == [Origin.LEDGER]
    assert not records.has_ledger
    assert len(records.charges) == len(ledger.read_bytes().splitlines())


@posix
@pytest.mark.parametrize("suffix", [".gz", ""])
def test_more_archives_than_open_files(tmp_path, suffix):
    import resource

    options = Trace().install(tmp_path)
    for number in range(80):
        trace = Trace()
        trace.turn(number * 10, WRITE, session="a")
        trace.row(number * 10 + 5, "task spawned", {}, padding="x" * (1 if suffix else 1 << 20))
        content = trace.text().encode()
        path = tmp_path / f"data/state/runtime-trace.jsonl.{number}{suffix}"
        path.write_bytes(gzip.compress(content) if suffix else content)

    done = subprocess.run(
        [*COMMAND, *options],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)),
    )

    answer = json.loads(done.stdout)
    assert len(answer["tools"]) == 80
    assert "damaged-source" not in [gap["id"] for gap in answer["gaps"]]
