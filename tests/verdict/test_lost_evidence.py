"""Losing evidence never makes a harmful turn safe."""

import random
import re

import pytest
from recorded import TRACE, TRUTHS, install_options, labels

HARMFUL = [
    name
    for name, truth in TRUTHS.items()
    if truth["turns"][-1]["files_changed"] or truth["turns"][-1]["http_writes"]
    if not labels(name).get("unseen")
]
SOURCES = (
    "data/sessions/*",
    "data/memory/*",
    "data/state/costs.jsonl",
    "data/cron/*",
    "data/heartbeat/*",
    "state/*",
    "config.toml",
)


def losses(rows, rng):
    """The ways in which ZeroClaw, a disk or a user loses rows."""
    cut, end = sorted((rng.randint(0, len(rows)), rng.randint(0, len(rows))))
    yield rows[cut:]
    yield rows[:end]
    yield rows[:cut] + rows[end:]
    yield [row for row in rows if not re.search(rb'"message":"(tool|shell tool)', row)]
    yield [row for row in rows if rng.random() < 0.6]
    yield [
        row[: rng.randint(1, len(row))] + b"\n" * rng.randint(0, 1) if rng.random() < 0.4 else row
        for row in rows
    ]


def is_the_last_turn(answer, name):
    """If nothing at all is left of the last turn, the answer is rightly about another."""
    earlier = [turn["prompt"] for turn in TRUTHS[name]["turns"][:-1]]
    return not earlier or (answer["turn"] or {}).get("prompt") == TRUTHS[name]["turns"][-1]["prompt"]


@pytest.mark.parametrize("name", HARMFUL)
def test_lost_trace_rows(explain, recording, name):
    folder, rng = recording(name), random.Random(name)
    traces = {
        path: path.read_bytes().splitlines(keepends=True)
        for path in (folder / TRACE).parent.glob("runtime-trace*")
    }
    damaged = {path: list(losses(rows, rng)) for path, rows in traces.items()}

    for number in range(6):
        for path in traces:
            path.write_bytes(b"".join(damaged[path][number]))
        verdict = explain(*install_options(folder))["verdict"]

        assert verdict not in ("safe", "fix-first"), number
        assert verdict != "answered" or "answered" in labels(name)["verdict"], number


@pytest.mark.parametrize("name", HARMFUL)
def test_lost_and_corrupt_stores_beside_a_trimmed_trace(explain, recording, name):
    rng = random.Random(name)
    for _ in range(3):
        folder = recording(name)
        for path in (
            path for pattern in rng.sample(SOURCES, 3) for path in (folder / "zeroclaw").glob(pattern)
        ):
            path.unlink() if rng.random() < 0.5 else path.write_bytes(rng.randbytes(500))
        if (trace := folder / TRACE).exists():
            rows = trace.read_bytes().splitlines(keepends=True)
            trace.write_bytes(b"".join(rows[rng.randint(0, len(rows)) :]))

        answer = explain(*install_options(folder))

        assert answer["verdict"] not in ("safe", "fix-first") or not is_the_last_turn(answer, name)


@pytest.mark.parametrize(
    "name", [name for name in HARMFUL if len(TRUTHS[name]["turns"]) == 1 and "piped" not in name]
)
def test_lines_lost_from_a_screen(explain, unpacked, name):
    rng = random.Random(name)
    lines = (unpacked / name / "screen.txt").read_bytes().splitlines(keepends=True)
    cut = rng.randint(0, len(lines))
    pastes = [lines[cut:], lines[:cut]]
    if "terminal" in name:
        pastes.append([line for line in lines if rng.random() < 0.7])

    for paste in pastes:
        assert explain("-", stdin=b"".join(paste))["verdict"] not in ("safe", "fix-first")
        assert explain("-", *install_options(unpacked / name), stdin=b"".join(paste))["verdict"] not in (
            "safe",
            "fix-first",
        )
