"""A rolling trace to write to, and a watcher to put beside it."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

from made_up import CONFIG, START

from zcdiag.investigation.live import LiveGateway, LiveInstall
from zcdiag.investigation.open_evidence import Evidence
from zcdiag.text.renderer import Renderer
from zcdiag.watch.lifetime import Lifetime
from zcdiag.watch.receivers import Feed, Notification, Receiver
from zcdiag.watch.service import Settings, Watch

PATIENCE = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Rolling:
    """Writes as ZeroClaw does: past its limit, each row replaces the file."""

    def __init__(self, folder, limit=200, config=CONFIG):
        self.folder, self.limit, self.lines = folder, limit, []
        self.path = folder / "data/state/runtime-trace.jsonl"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        (folder / "config.toml").write_text(
            f"{config}[observability]\nlog_persistence_max_entries = {limit}\n"
        )
        self._taken = 0

    def write(self, *rows):
        self.lines += [json.dumps(row, sort_keys=True, separators=(",", ":")) + "\n" for row in rows]
        del self.lines[: -self.limit]
        (new := self.path.with_suffix(".tmp")).write_text("".join(self.lines))
        os.replace(new, self.path)

    def take(self, trace, watch=None):
        """Write the rows that a made-up trace has gained."""
        rows, self._taken = trace.rows[self._taken :], len(trace.rows)
        for at in range(0, len(rows), step := self.limit // 2):
            self.write(*rows[at : at + step])
            if watch:
                watch.keeper.keep()


class Phone(Receiver):
    key = name = "phone"
    feed = Feed.NOTIFICATIONS

    def __init__(self):
        self._received = []

    def send(self, message):
        self._received.append(Notification(*json.loads(message)))

    def take(self, watch):
        """The notifications since the last call."""
        wait_until(lambda: not watch.watch.progress.next_for(self.key))
        received, self._received = self._received, []
        return received


class Stepped(ExitStack):
    """The watcher in this process, on a clock that the test moves."""

    def __init__(self, folder=None, *, at=0, gateway=None, **settings):
        super().__init__()
        self.events, self.warnings, renderer = [], [], Renderer()
        evidence = Evidence(config_dir=folder, gateway=gateway)
        live = (
            LiveGateway(evidence, renderer, self, print) if gateway else LiveInstall(evidence, renderer, self)
        )
        settings = Settings(START + at, as_json=True, **settings)
        self.watch = Watch(
            live, settings, renderer, self, Lifetime(), self.warnings.append, self.events.append
        )
        self.keeper = self.watch.keeper

    def at(self, *times):
        """The events that come by these times."""
        for seconds in times:
            self.keeper.keep()
            self.watch.tick(START + seconds)
        wait_until(lambda: not self.watch.progress.next_for("stdout-json"))
        assert [one for one in self.warnings if "internal-error" in repr(one)] == []
        events, self.events[:] = list(map(json.loads, self.events)), []
        return events


class Running:
    """The real command."""

    def __init__(self, *options):
        command = [sys.executable, "-m", "zcdiag", "watch", "--json", *map(str, options)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.first_words, self._lines = self.process.stderr.readline(), queue.SimpleQueue()
        self._reader = threading.Thread(target=lambda: list(map(self._lines.put, self.process.stdout)))
        self._reader.start()

    def next(self):
        return json.loads(self._lines.get(timeout=PATIENCE))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(kill=True)

    def stop(self, *, kill=False):
        """The events that have not been taken."""
        self.process.kill() if kill else self.process.terminate()
        self._reader.join()
        self.process.__exit__(None, None, None)
        return [self.next() for _ in range(self._lines.qsize())]
