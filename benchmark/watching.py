"""Measures `zcdiag watch` beside a 200-row trace. See docs/performance.md. Needs Linux."""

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
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from zcdiag.clock import format_time

TURNS_AN_HOUR = 10_000
APART = 3600 / TURNS_AN_HOUR
FAILS_EVERY = 100
SENDERS = 4999
CONFIG = """schema_version = 3
[providers.models.custom.local]
uri = "http://127.0.0.1:9/v1"
model = "model-a"
[agents.main]
model_provider = "custom.local"
"""


def rows_of(number: int, at: float, *, fails: bool) -> list[str]:
    """A channel's turn with one tool round. Every other failure follows a write."""
    command = f"echo {number} >> orders.log" if number % (2 * FAILS_EVERY) else "cat orders.log"
    sender = f"user{number % SENDERS}"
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
    rows += (
        [("llm_response", second | error), ("channel_message_error", error)]
        if fails
        else [("turn_final_response", second | {"text": "Done."}), ("channel_message_outbound", {})]
    )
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
        self._trace.parent.mkdir(parents=True)
        (folder / "config.toml").write_text(CONFIG)

    def write(self, lines: list[str]) -> None:
        self._lines = [*self._lines, *lines][-200:]
        self._trace.with_suffix(".tmp").write_text("".join(self._lines))
        self._trace.with_suffix(".tmp").replace(self._trace)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def megabytes(pid: int | str, field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1000


def in_real_time(install: Install, seconds: int) -> bool:
    """The command itself: under load with one turn in ten failing, and then idle."""
    command = [Path(sys.executable).with_name("zcdiag"), "watch", "--json", "--config-dir", install.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watch:
        watch.stderr.readline()
        events: list[tuple[float, dict]] = []
        reader = threading.Thread(
            target=lambda: events.extend((time.time(), json.loads(one)) for one in watch.stdout)
        )
        reader.start()
        began, used, turns = time.time(), cpu_seconds(watch.pid), int(seconds / APART)
        for number in range(turns):
            time.sleep(max(0, began + number * APART - time.time()))
            for line in rows_of(number, time.time(), fails=number % 10 == 0):
                install.write([line])
        busy = (cpu_seconds(watch.pid) - used) / seconds
        time.sleep(3)
        used = cpu_seconds(watch.pid)
        time.sleep(20)
        idle, peak = (cpu_seconds(watch.pid) - used) / 20, megabytes(watch.pid, "VmHWM")
        watch.terminate()
        reader.join()
    late = [
        at - datetime.fromisoformat(one["turn"]["ended_at"]).timestamp()
        for at, one in events
        if "turn" in one
    ]
    failures = len(range(0, turns, 10))
    print(f"{len(late)} alerts for {failures} failures in {turns} turns, the slowest after {max(late):.2f} s")
    print(f"{busy:.1%} of a core under load and {idle:.2%} idle, {peak:.0f} MB at the peak")
    return len(events) == len(late) == failures and max(late) < 2 and idle < 0.01 and peak < 80


def over_many_turns(install: Install, turns: int) -> bool:
    """The same code in this process, on a clock that skips the waits."""
    from zcdiag.investigation.live import LiveInstall
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.text.renderer import Renderer
    from zcdiag.watch.lifetime import Lifetime
    from zcdiag.watch.service import Settings, Watch

    began, verdicts, sizes, slowest, renderer = time.time() - turns * APART, [], [], 0.0, Renderer()
    with ExitStack() as scope:
        live = LiveInstall(Evidence(config_dir=install.folder), renderer, scope)
        note = lambda line: verdicts.append(sys.intern(json.loads(line)["verdict"]))  # noqa: E731
        watch = Watch(live, Settings(began, as_json=True), renderer, scope, Lifetime(), print, note)
        for first in range(0, turns, 20):
            numbers = range(first, first + 20)
            install.write(
                [row for n in numbers for row in rows_of(n, began + n * APART, fails=n % FAILS_EVERY == 0)]
            )
            watch.keeper.keep()
            if numbers.stop % 200 == 0:
                started = time.process_time()
                watch.tick(began + numbers.stop * APART)
                slowest = max(slowest, time.process_time() - started)
            if numbers.stop % (turns // 10) == 0:
                sizes.append(round(megabytes("self", "VmRSS")))
        watch.tick(began + turns * APART + 1)
    counts = {verdict: verdicts.count(verdict) for verdict in sorted(set(verdicts))}
    print(f"{turns} turns: {counts}, the slowest look {slowest:.2f} s of CPU, MB at each tenth {sizes}")
    return len(verdicts) == turns // FAILS_EVERY and megabytes("self", "VmHWM") < 80


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="of load in real time")
    parser.add_argument("--turns", type=int, default=100_000, help="a multiple of 200")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch
        met = [
            not options.seconds or in_real_time(Install(Path(scratch, "real")), options.seconds),
            not options.turns or over_many_turns(Install(Path(scratch, "many")), options.turns),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
