"""Measures zcdiag against its targets, each as a ratio within this one run. See docs/performance.md.

Needs a Unix, grep, jq, and twice the chosen size in free disk.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from big_install import TRACE, fill_store, unpack, write_trace

Command = Sequence[str | Path]

ZCDIAG = Path(sys.executable).with_name("zcdiag")
EMPTY_TYPER: Command = [sys.executable, "-c", "import typer; typer.run(lambda: None)"]
MEMORY_LIMIT = 100


class Timing(NamedTuple):
    seconds: float
    megabytes: float


class Result(NamedTuple):
    what: str
    timing: Timing
    against: str
    baseline: float
    target: float

    @property
    def met(self) -> bool:
        return self.timing.seconds <= self.target * self.baseline and self.timing.megabytes < MEMORY_LIMIT


def run_once(command: Command) -> Timing:
    # grep stops at its first match if it writes to /dev/null.
    with tempfile.TemporaryFile() if command[0] == "grep" else open(os.devnull, "wb") as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode in (1, 2):
        sys.exit(f"failed: {command}")
    return Timing(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def elsewhere(build: Callable[..., Path], *arguments: Path, **options: int) -> Path:
    """Build in another process: a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(build, *arguments, **options).result()


def side_by_side(*commands: Command, repeats: int) -> list[Timing]:
    """The median time and the peak memory of each. They take turns, so that noise hits all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(repeats)]
    return [
        Timing(statistics.median(one.seconds for one in runs), max(one.megabytes for one in runs))
        for runs in zip(*rounds, strict=True)
    ]


def zcdiag(command: str, install: Path, *options: str) -> Command:
    return [ZCDIAG, command, "--config-dir", install, "--at", "2030-01-01T00:00:00Z", *options]


def start_up(recordings: Path) -> Iterator[Result]:
    install = recordings / "0.8.5-ws-tools-then-cut/zeroclaw"
    empty, as_json, text = side_by_side(
        EMPTY_TYPER, zcdiag("explain", install, "--json"), zcdiag("explain", install), repeats=31
    )
    yield Result("`explain --json`", as_json, "an empty Typer command", empty.seconds, 3)
    yield Result("`explain`", text, "an empty Typer command", empty.seconds, 4)


def large_trace(recordings: Path, scratch: Path, size: int) -> Iterator[Result]:
    large, tenth, small = scratch / "large", scratch / "tenth", scratch / "small"
    trace = elsewhere(write_trace, recordings, large, size=size)
    elsewhere(write_trace, recordings, tenth, size=size // 10)
    with trace.open("rb") as file:
        ids = []
        for offset in (0, size // 2):
            file.seek(offset)
            ids.append(
                re.findall(r'"trace_id":"([\w-]{36})"', file.read(1 << 20).decode(errors="replace"))[0]
            )
        file.seek(-(1 << 20), os.SEEK_END)
        elsewhere(write_trace, recordings, small, size=0).write_bytes(b"".join(file.readlines()[-200:]))

    base, newest = side_by_side(
        zcdiag("explain", small, "--json"), zcdiag("explain", large, "--json"), repeats=21
    )
    yield Result("`explain`, large trace", newest, "the same on its last 200 rows", base.seconds, 1.5)
    for place, turn in zip(("oldest", "middle"), ids, strict=True):
        grep, found = side_by_side(
            ["grep", "-cF", turn, trace], zcdiag("explain", large, "--json", "--turn", turn), repeats=7
        )
        yield Result(
            f"`explain --turn`, {place} turn",
            found,
            "start-up + 3 × `grep -cF`",
            base.seconds + 3 * grep.seconds,
            1,
        )
    jq, listing, shorter = side_by_side(
        ["jq", "-c", "select(.trace_id)", large / TRACE],
        zcdiag("turns", large, "--all", "--json"),
        zcdiag("turns", tenth, "--all", "--json"),
        repeats=3,
    )
    yield Result("`turns --all --json`", listing, "`jq -c 'select(.trace_id)'`", jq.seconds, 1)
    yield Result("`turns --all --json`", listing, "the same on a tenth of the data", shorter.seconds, 11)
    shutil.rmtree(large)


def large_store(recordings: Path, scratch: Path, size: int) -> Iterator[Result]:
    small = recordings / "0.8.5-ws-tools-then-cut/zeroclaw"
    large = Path(shutil.copytree(small, scratch / "store"))
    elsewhere(fill_store, large / "data/sessions/sessions.db", size=size)
    base, timing = side_by_side(
        zcdiag("explain", small, "--json"), zcdiag("explain", large, "--json"), repeats=21
    )
    yield Result("`explain`, large `sessions.db`", timing, "the same with one session", base.seconds, 1.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--megabytes", type=int, default=1000, help="size of the large trace and store; 0 skips them"
    )
    size = parser.parse_args().megabytes * 10**6
    # An installed package has its bytecode ready.
    folders = [Path(__file__).parent.parent / "zcdiag", sysconfig.get_path("purelib")]
    subprocess.run([sys.executable, "-m", "compileall", "-qq", *folders], check=False)
    print("| Command | Seconds | Peak MB | Against | Ratio | Target |\n|---|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        recordings, scratch = elsewhere(unpack, Path(folder) / "recordings"), Path(folder)
        suites = [
            start_up(recordings),
            large_trace(recordings, scratch, size),
            large_store(recordings, scratch, size),
        ]
        for result in (result for suite in suites[: None if size else 1] for result in suite):
            what, (seconds, megabytes), against, baseline, target = result
            ratio = seconds / baseline
            verdict = f"{target:g}" if result.met else f"{target:g}, missed"
            print(
                f"| {what} | {seconds:.2f} | {megabytes:.0f} | {against} | {ratio:.2f} | {verdict} |",
                flush=True,
            )
            missed = missed or not result.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
