"""An install, a stand-in for ZeroClaw, and a real pseudo-terminal to type at."""

import os
import re
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

termios = pytest.importorskip("termios")

HERE = Path(__file__).parent
RUN = [sys.executable, "-m", "zcdiag", "run"]
AGENT = ["zeroclaw", "agent", "-a", "main"]
PATIENCE = 30


def install_stand_in(folder, programs):
    folder.mkdir(parents=True)
    programs.mkdir()
    shutil.copy(HERE / "sample/config.toml", folder)
    program = programs / "zeroclaw"
    program.write_text(f"#!/bin/sh\nexec '{sys.executable}' -S '{HERE / 'stand_in.py'}' \"$@\"\n")
    program.chmod(0o755)


@pytest.fixture(name="install")
def install_fixture(tmp_path, monkeypatch):
    folder, programs = tmp_path / "home/.zeroclaw", tmp_path / "bin"
    install_stand_in(folder, programs)
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("RUST_LOG", raising=False)
    return folder


@pytest.fixture(name="send")
def send_fixture(install, tmp_path):
    """Each step is what one send does. `unsent` counts those that were left."""

    def start(*steps, options=(), prompt="Log order 42 as shipped.", before=(), after=()):
        plan = tmp_path / f"plan-{len(list(tmp_path.glob('plan-*')))}"
        plan.write_text("\n".join(steps))
        command, environment = (
            [*RUN, *options, "--", *before, *AGENT, "-m", prompt, *after],
            os.environ | {"STAND_IN_PLAN": str(plan)},
        )
        if steps[0].endswith("hang"):
            return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        done.unsent = len(plan.read_text().splitlines())
        return done

    return start


class Window:
    def __init__(self, command, **options):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (24, 100))
        self.mode = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(command, preexec_fn=lambda: os.login_tty(self.slave), **options)
        self.shown, self._read_to = b"", 0

    def type(self, keys):
        os.write(self.master, keys.encode())

    def until(self, pattern=r"\n> $"):
        """What has appeared since last time, without its styles."""
        deadline = time.monotonic() + PATIENCE
        while not (found := re.compile(pattern.encode()).search(self.shown, self._read_to)):
            assert select.select([self.master], [], [], max(0, deadline - time.monotonic()))[0], self.shown
            self.shown += os.read(self.master, 1 << 16)
        new, self._read_to = self.shown[self._read_to : found.end()], found.end()
        return re.sub(r"\x1b\[[\d;]*m|\r", "", new.decode())

    def say(self, line):
        self.type(f"{line}\r")
        return self.until()

    def wait(self):
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


@pytest.fixture(name="window")
def window_fixture(install):
    windows = []

    def open_window(*options, command=None, ready=r"\n> $", **more):
        windows.append(Window(command or [*RUN, "--", *AGENT, *options], **more))
        windows[-1].until(ready)
        return windows[-1]

    yield open_window
    for window in windows:
        window.close()


def state_of(pid):
    """As `ps` gives it: T is stopped. Empty if it is gone."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1].replace("Z", "")


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def record_files(install):
    return [path for path in install.parent.rglob("zcdiag/records/**/*") if path.is_file()]
