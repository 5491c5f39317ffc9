"""Measures zcdiag against its targets, each as a ratio within this one run. See docs/performance.md.

Needs a Unix, jq, and 1 GB of free disk.
"""

import argparse
import math
import os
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

from big_install import TRACE, TURNS_A_DAY, fill_store, unpack, write_trace

Command = Sequence[str | Path]

ZCDIAG = Path(sys.executable).with_name("zcdiag")
EMPTY_TYPER: Command = [sys.executable, "-c", "import typer; typer.run(lambda: None)"]
MEMORY_LIMIT = 120
STORE_BYTES = 200 * 10**6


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
    with open(os.devnull, "wb") as output:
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


def long_trace(recordings: Path, scratch: Path, days: int, *, of_a_bot: bool) -> Iterator[Result]:
    long, one_day, short = scratch / "long", scratch / "day", scratch / "short"
    trace = elsewhere(write_trace, recordings, long, turns=days * TURNS_A_DAY, of_a_bot=of_a_bot)
    elsewhere(write_trace, recordings, one_day, turns=TURNS_A_DAY, of_a_bot=of_a_bot)
    with trace.open("rb") as file:
        file.seek(-(1 << 20), os.SEEK_END)
        elsewhere(write_trace, recordings, short, turns=0).write_bytes(b"".join(file.readlines()[-200:]))

    kind = f"{days} days of a bot" if of_a_bot else f"{days} days of failures"
    base, newest = side_by_side(
        zcdiag("explain", short, "--json"), zcdiag("explain", long, "--json"), repeats=15
    )
    # Where nearly every turn fails, the report itself lists a day of earlier goes, so it has no target.
    target = 3 if of_a_bot else math.inf
    yield Result(f"`explain --json`, {kind}", newest, "the same on the last 200 rows", base.seconds, target)
    jq, listing, shorter = side_by_side(
        ["jq", "-c", "select(.trace_id)", long / TRACE],
        zcdiag("turns", long, "--all", "--json"),
        zcdiag("turns", one_day, "--all", "--json"),
        repeats=3,
    )
    what = f"`turns --all --json`, {kind}"
    yield Result(what, listing, "`jq -c 'select(.trace_id)'`", jq.seconds, 1.5)
    yield Result(what, listing, "the same on one day", shorter.seconds, round(1.1 * days, 1))
    for install in (long, one_day, short):
        shutil.rmtree(install)


def large_store(recordings: Path, scratch: Path) -> Iterator[Result]:
    small = recordings / "0.8.5-ws-tools-then-cut/zeroclaw"
    large = Path(shutil.copytree(small, scratch / "store"))
    elsewhere(fill_store, large / "data/sessions/sessions.db", size=STORE_BYTES)
    base, timing = side_by_side(
        zcdiag("explain", small, "--json"), zcdiag("explain", large, "--json"), repeats=21
    )
    yield Result("`explain`, large `sessions.db`", timing, "the same with one session", base.seconds, 1.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--days", type=int, default=7, help="length of the long trace; 0 measures start-up alone"
    )
    days = parser.parse_args().days
    # An installed package has its bytecode ready.
    folders = [Path(__file__).parent.parent / "zcdiag", sysconfig.get_path("purelib")]
    subprocess.run([sys.executable, "-m", "compileall", "-qq", *folders], check=False)
    print("| Command | Seconds | Peak MB | Against | Ratio | Target |\n|---|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        recordings, scratch = elsewhere(unpack, Path(folder) / "recordings"), Path(folder)
        suites = [
            start_up(recordings),
            long_trace(recordings, scratch, days, of_a_bot=True),
            long_trace(recordings, scratch, days, of_a_bot=False),
            large_store(recordings, scratch),
        ]
        for result in (result for suite in suites[: None if days else 1] for result in suite):
            what, (seconds, megabytes), against, baseline, target = result
            ratio = seconds / baseline
            verdict = f"{target:g}" if result.met else f"{target:g}, missed"
            verdict = verdict.replace("inf", "none")
            print(
                f"| {what} | {seconds:.2f} | {megabytes:.0f} | {against} | {ratio:.2f} | {verdict} |",
                flush=True,
            )
            missed = missed or not result.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
