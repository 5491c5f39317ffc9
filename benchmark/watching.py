"""Measures `zcdiag watch` over a bot's week, beside a 200-row trace. See docs/performance.md. Needs Linux."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import datetime
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

from big_install import START, TURNS_A_DAY, unpack, write_trace

from zcdiag.clock import DAY, HOUR, format_time

MOST_MEGABYTES, SLOWEST_ALERT, MOST_IDLE_LOAD = 120, 2, 0.01
# The simulated clock moves this far between two looks at the trace.
LOOK_EVERY = 3 * HOUR
# Failures in real time are this many seconds apart, so that each is timed by itself.
APART = 5
IDLE_SECONDS = 40
STAMP = re.compile(r'(?<="@timestamp":")[^"]+')
CONFIG = """schema_version = 3
[providers.models.custom.local]
uri = "http://127.0.0.1:9/v1"
model = "model-a"
[agents.main]
model_provider = "custom.local"
"""


def rows_of(number: int, at: float) -> list[str]:
    """A channel's turn that fails after one tool round. Every other one has written to a file."""
    command = f"echo {number} >> orders.log" if number % 2 else "cat orders.log"
    sender = f"user{number}"
    loop = {"trace_id": str(uuid.uuid4()), "model": "model-a", "iteration": 1}
    second = loop | {"iteration": 2}
    rows = [
        ("channel inbound message", {"content": f"Log order {number} as shipped today"}),
        ("llm_request", loop | {"messages_count": 2}),
        ("llm_response", loop | {"parsed_tool_calls": 1}),
        ("tool_call_start", loop | {"tool": "shell", "arguments": json.dumps({"command": command})}),
        ("tool_call_result", loop | {"tool": "shell", "output": ""}),
        ("llm_request", second | {"messages_count": 4}),
    ]
    error = {"error": "API error (503 Service Unavailable): overloaded"}
    rows += [("llm_response", second | error), ("channel_message_error", error)]
    documents = (
        {
            "@timestamp": format_time(at + step / 1000),
            "attributes": {"_file": "src/lib.rs", "sender": sender, "message_id": str(number), **attributes},
            "event": {"action": "complete", "outcome": "failure" if "error" in attributes else "success"},
            "id": str(uuid.uuid4()),
            "message": message,
            "service": {"name": "zeroclaw", "version": "0.8.7"},
            "zeroclaw": {"agent_alias": "main", "channel": "telegram.bot", "channel_type": "telegram"},
        }
        for step, (message, attributes) in enumerate(rows)
    )
    return [json.dumps(document, separators=(",", ":")) + "\n" for document in documents]


class Install:
    def __init__(self, folder: Path) -> None:
        self.folder, self._lines = folder, list[str]()
        self._trace = folder / "data/state/runtime-trace.jsonl"
        self._trace.parent.mkdir(parents=True, exist_ok=True)
        (folder / "config.toml").write_text(CONFIG)
        if self._trace.exists():
            self._lines = self._trace.read_text().splitlines(keepends=True)

    def write(self, lines: list[str]) -> None:
        self._lines = [*self._lines, *lines][-200:]
        self._trace.with_suffix(".tmp").write_text("".join(self._lines))
        self._trace.with_suffix(".tmp").replace(self._trace)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def megabytes(pid: int | str, field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1000


def rows_since(trace: Path, began: float) -> Iterator[tuple[float, str]]:
    """The trace's rows with their times, moved so that they start at `began`."""
    with trace.open(encoding="utf-8") as file:
        for line in file:
            at = datetime.fromisoformat(STAMP.findall(line)[0]).timestamp() - START + began
            yield at, STAMP.sub(format_time(at), line, count=1)


def over_the_days(folder: Path, trace: Path, days: int) -> bool:
    """Run the watcher's code through the past days, on a clock that skips the waits."""
    from zcdiag.investigation.live import LiveInstall
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.text.renderer import Renderer
    from zcdiag.watch.lifetime import Lifetime
    from zcdiag.watch.service import Settings, Watch

    install, renderer, began = Install(folder), Renderer(), time.time() - days * DAY - HOUR / 2
    alerts, sizes, rows, looked = list[str](), list[int](), rows_since(trace, began), began

    def note(line: str) -> None:
        if turn := json.loads(line).get("turn"):
            alerts.append(turn["id"])

    with ExitStack() as scope:
        live = LiveInstall(Evidence(config_dir=folder), renderer, scope)
        watch = Watch(live, Settings(began, as_json=True), renderer, scope, Lifetime(), print, note)
        while batch := list(islice(rows, 100)):
            install.write([line for _, line in batch])
            watch.keeper.keep()
            if (now := batch[-1][0]) > looked + LOOK_EVERY:
                watch.tick(looked := now)
                if now > began + DAY * (len(sizes) + 1) - LOOK_EVERY:
                    sizes.append(round(megabytes("self", "VmRSS")))
        for seconds in (0, 60):
            watch.tick(time.time() + seconds)
    peak = megabytes("self", "VmHWM")
    print(f"{days} days of {TURNS_A_DAY} turns: {len(alerts)} alerts for {len(set(alerts))} turns")
    print(f"MB at the end of each day {sizes}, and {peak:.0f} MB at the peak", flush=True)
    return 0 < len(alerts) == len(set(alerts)) and peak < MOST_MEGABYTES


def in_real_time(install: Install, failures: int) -> bool:
    """Run the command itself with those days behind it: first idle, and then with turns that fail."""
    command = [Path(sys.executable).with_name("zcdiag"), "watch", "--json", "--config-dir", install.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watch:
        watch.stderr.readline()
        events: list[tuple[float, dict]] = []
        reader = threading.Thread(
            target=lambda: events.extend((time.time(), json.loads(one)) for one in watch.stdout)
        )
        reader.start()
        time.sleep(15)  # it first reads the day before
        used = cpu_seconds(watch.pid)
        time.sleep(IDLE_SECONDS)
        idle, used = (cpu_seconds(watch.pid) - used) / IDLE_SECONDS, cpu_seconds(watch.pid)
        for number in range(failures):
            for line in rows_of(number, time.time()):
                install.write([line])
            time.sleep(APART)
        each, peak = (cpu_seconds(watch.pid) - used) / failures, megabytes(watch.pid, "VmHWM")
        watch.terminate()
        reader.join()
    delays = sorted(
        at - datetime.fromisoformat(one["turn"]["ended_at"]).timestamp()
        for at, one in events
        if "turn" in one
    )
    print(f"{len(delays)} alerts for {failures} failures, each costing {each:.2f} s of CPU")
    print(f"the median after {delays[len(delays) // 2]:.2f} s, and the slowest after {delays[-1]:.2f} s")
    print(f"{idle:.2%} of a core when idle, and {peak:.0f} MB at the peak")
    is_quick = len(delays) == failures and delays[-1] < SLOWEST_ALERT
    return is_quick and idle < MOST_IDLE_LOAD and peak < MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=7, help="on the simulated clock")
    parser.add_argument("--failures", type=int, default=10, help="in real time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_STATE_HOME"], scratch = name, Path(name)
        recordings, turns = unpack(scratch / "recordings"), options.days * TURNS_A_DAY
        trace = write_trace(recordings, scratch / "source", turns=turns, of_a_bot=True)
        # A process of its own, so that its peak memory is the watcher's alone.
        with get_context("spawn").Pool(1) as pool:
            met = [pool.apply(over_the_days, (scratch / "bot", trace, options.days))]
        met.append(in_real_time(Install(scratch / "bot"), options.failures))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
