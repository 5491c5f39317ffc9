"""Measures what `zcdiag run` adds to a bare run of the tests' stand-in for ZeroClaw. Needs Linux."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from run import EMPTY_TYPER, ZCDIAG, run_once

TESTS = Path(__file__).parent.parent / "tests/run"
sys.path.insert(0, str(TESTS))

from at_terminal import AGENT, Window, install_stand_in  # noqa: E402
from stand_in import ANSWERED, HARMLESS, SHIPPED  # noqa: E402

WRAPPED = [ZCDIAG, "run", "--"]
REPEATS, TURNS, FAILS_EVERY, IDLE = 15, 1000, 50, 5


def seconds_until(window: Window, pattern: str) -> float:
    started = time.perf_counter()
    window.until(pattern)
    return time.perf_counter() - started


def short_session(prefix: list[str | Path], prompt: str) -> tuple[float, float]:
    """The seconds to the first prompt, and from the error to the next."""
    started = time.perf_counter()
    window = Window([*prefix, *AGENT])
    window.until()
    ready = time.perf_counter() - started
    time.sleep(1)  # as a person types
    window.type(f"{prompt}\r")
    window.until("Error: ")
    waited = seconds_until(window, r"\n> $")
    window.close()
    return ready, waited


def status(pid: int, field: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field))


def long_session() -> tuple[int, list[int], float]:
    """How often it woke while idle, its kilobytes every hundred turns, and what its last verdicts took."""
    window, sizes, waited = Window([*WRAPPED, *AGENT]), [], []
    window.until()
    for number in range(1, TURNS + 1):
        if number % FAILS_EVERY:
            window.say(ANSWERED)
        else:
            window.type(f"{HARMLESS}\r")
            window.until("Error: ")
            waited.append(seconds_until(window, r"\n> $") / run_once(EMPTY_TYPER).seconds)
        sizes += [status(window.process.pid, "VmRSS")] if number % 100 == 0 else []
    time.sleep(1)
    switches = status(window.process.pid, "voluntary_ctxt_switches")
    time.sleep(IDLE)
    woke = status(window.process.pid, "voluntary_ctxt_switches") - switches
    window.close()
    return woke, sizes, statistics.median(waited[-5:])


def measure(home: Path) -> list[tuple[str, float, float]]:
    rounds = []
    for _ in range(REPEATS):
        shutil.rmtree(home / ".local", ignore_errors=True)
        empty = run_once(EMPTY_TYPER).seconds
        other = run_once([*WRAPPED, "zeroclaw", "status"]).seconds - run_once(["zeroclaw", "status"]).seconds
        bare, wrapped = short_session([], SHIPPED), short_session(WRAPPED, SHIPPED)
        rounds.append((empty, other, wrapped[0] - bare[0], wrapped[1] - bare[1]))
    empty, other, start, verdict = map(statistics.median, zip(*rounds, strict=True))
    shutil.rmtree(home / ".local")
    woke, sizes, late_verdict = long_session()
    print(f"An empty Typer command: {empty:.3f} s. Memory: {sizes[0] / 1e3:.0f} to {sizes[-1] / 1e3:.0f} MB.")
    return [
        ("Added before the first prompt, in empty Typer commands", start / empty, 3),
        ("Added to another subcommand, likewise", other / empty, 2),
        ("From the error to the verdict, likewise", verdict / empty, 5),
        (f"The same for the last five failures of {TURNS:,} turns", late_verdict, 5),
        (f"Wake-ups in {IDLE} idle seconds", woke, 0),
        (f"Memory at turn {TURNS:,}, against turn 100", sizes[-1] / sizes[0], 1.1),
    ]


def main() -> None:
    subprocess.run([sys.executable, "-m", "compileall", "-qq", TESTS.parents[1] / "zcdiag"], check=False)
    with tempfile.TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name.startswith(("ZEROCLAW", "XDG_", "RUST_LOG"))]:
            del os.environ[name]
        home, programs = Path(folder, "home"), Path(folder, "bin")
        install_stand_in(home / ".zeroclaw", programs)
        os.environ |= {"HOME": str(home), "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        results = measure(home)
    print("| Measure | Result | Target |\n|---|---|---|")
    for what, result, target in results:
        print(f"| {what} | {result:.3g} | {target:g}{', missed' if result > target else ''} |")
    sys.exit(any(result > target for _, result, target in results))


if __name__ == "__main__":
    main()
