"""What a `zeroclaw` command line asks for, and the same line with a trace of its own."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.transports import Transport

_SHORT = {"a": "agent", "m": "message", "p": "model-provider", "t": "temperature"}
_SHORT_FLAGS = {"v": "verbose", "h": "help", "V": "version"}
_TAKE_A_VALUE = {
    *_SHORT.values(),
    *("config-dir", "log-level", "session-state-file", "provider", "model", "peripheral"),
    *("max-sessions", "session-timeout"),
}
_OVERRIDE = "ZEROCLAW_observability__log_persistence"
_LEVEL = "--log-level"


class Launch(NamedTuple):
    program: str
    arguments: list[str]  # with the program's name first
    environment: dict[str, str]


class CommandLine:
    def __init__(self, command: Sequence[str]) -> None:
        # zcdiag sets this one for itself.
        environment = {name: value for name, value in os.environ.items() if name != "PYTZ_SKIPEXISTSCHECK"}
        self.bare = Launch(_find_program(command[0]), list(command), environment)
        options, self._subcommand_at = _parse(command)
        self.agent, self.message = options.get("agent"), options.get("message")
        self.config_dir = Path(folder) if (folder := options.get("config-dir")) else None
        subcommand = command[self._subcommand_at] if self._subcommand_at else None
        agent = Transport.TERMINAL if self.message is None else Transport.ONE_SHOT
        only_prints = options.keys() & {"help", "version"}
        self.transport = None if only_prints else {"agent": agent, "acp": Transport.ACP}.get(subcommand or "")
        own_level = "log-level" in options or bool(environment.get("RUST_LOG"))
        # `--verbose` prints all that is recorded, so a lower floor would flood the screen.
        self._lowers_floor = self.message is None and not own_level and "verbose" not in options
        self.logs_info = self._lowers_floor or not (own_level or self.message is None)

    def tracing_to(self, trace: Path) -> Launch:
        """The level is an option and not RUST_LOG, which MCP servers would inherit."""
        program, arguments, environment = self.bare
        at, level = self._subcommand_at + 1, [_LEVEL, "info"] if self._lowers_floor else []
        overrides = {_OVERRIDE: "full", f"{_OVERRIDE}_path": str(trace)}
        return Launch(program, [*arguments[:at], *level, *arguments[at:]], environment | overrides)

    def was_refused(self, last_words: str) -> bool:
        """Whether ZeroClaw would not start because of something that `tracing_to` added."""
        return _OVERRIDE in last_words or (self._lowers_floor and f"argument '{_LEVEL}'" in last_words)


def _parse(command: Sequence[str]) -> tuple[dict[str, str], int]:
    """The options by their long names, and where the subcommand stands, or 0."""
    options: dict[str, str] = {}
    words, subcommand_at = iter(list(enumerate(command))[1:]), 0
    for at, word in words:
        name, value = None, None
        if word.startswith("--"):
            name, equals, rest = word[2:].partition("=")
            value = rest if equals else None
        elif found := re.fullmatch(r"-([vhV]*)(?:([ampt])=?(.+)?)?", word, re.DOTALL):
            options |= {_SHORT_FLAGS[letter]: "" for letter in found[1]}
            name, value = _SHORT.get(found[2]), found[3]
        elif not word.startswith("-"):
            subcommand_at = subcommand_at or at
        if name:
            takes_next = value is None and name in _TAKE_A_VALUE
            options[name] = next(words, (0, ""))[1] if takes_next else value or ""
    return options, subcommand_at


def _find_program(name: str) -> str:
    """A script on the PATH that stands in for the alias is passed over, or it would start itself for ever."""
    if os.path.dirname(name):
        return name
    for folder in os.get_exec_path():
        if (path := shutil.which(name, path=folder or os.curdir)) and not _calls_run(path):
            return path
    raise ZcdiagError("run-error-not-found", program=name)


def _calls_run(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            head = file.read(4096)
    except OSError:
        return False
    return b"\0" not in head and re.search(rb"(?m)^[^#\n]*zcdiag\S* +run\b.* -- ", head) is not None
