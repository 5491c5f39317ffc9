"""What a `zeroclaw` command line asks for, and the same line with a trace of its own."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from zcdiag.run.log_level import choose_level
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.overrides import case_preserving_environ
from zcdiag.zeroclaw.transports import Transport

_SHORT = {"a": "agent", "m": "message", "p": "provider", "t": "temperature"}
_SHORT_FLAGS = {"v": "verbose", "h": "help", "V": "version"}
_SYNONYMS = {"model-provider": "provider"}
_TAKE_A_VALUE = {
    *_SHORT.values(),
    *("config-dir", "log-level", "session-state-file", "model", "peripheral"),
    *("max-sessions", "session-timeout"),
}
_OVERRIDE = "ZEROCLAW_observability__log_persistence"
_LEVEL = "--log-level"
# These start a command on this machine, as this user, and with the environment that they were given.
_WRAPPERS = ("env", "timeout", "gtimeout", "nice", "ionice", "nohup", "stdbuf", "time", "caffeinate")


class Launch(NamedTuple):
    program: str
    arguments: list[str]  # with the program's name first
    environment: dict[str, str]


class _Option(NamedTuple):
    name: str  # its long form
    value: str
    words: range  # its positions in the command line


class CommandLine:
    def __init__(self, command: Sequence[str]) -> None:
        environment = _users_environment()
        self.bare = Launch(_find_program(command[0], environment), list(command), environment)
        self._program_at, self.assigned = _behind_wrappers(command)
        self.environment = environment | self.assigned  # as ZeroClaw will have it
        if self._program_at:
            self.bare.arguments[self._program_at] = _find_program(command[self._program_at], self.environment)
        self._options, self._subcommand_at = _parse(command, self._program_at)
        options = {option.name: option.value for option in self._options}
        self.agent, self.message = options.get("agent"), options.get("message")
        self.config_dir = Path(folder) if (folder := options.get("config-dir")) else None
        self.model_options = {
            **{name: options.get(name) for name in ("provider", "model", "temperature")},
            "peripherals": [option.value for option in self._options if option.name == "peripheral"],
        }
        subcommand = command[self._subcommand_at] if self._subcommand_at else None
        agent = Transport.TERMINAL if self.message is None else Transport.ONE_SHOT
        only_prints = options.keys() & {"help", "version"}
        self.transport = None if only_prints else {"agent": agent, "acp": Transport.ACP}.get(subcommand or "")
        self.log_level = choose_level(
            options.get("log-level"),
            self.environment.get("RUST_LOG"),
            "warn" if self.message is None else "info",
            verbose="verbose" in options,
        )

    def tracing_to(self, trace: Path) -> Launch:
        """The command with its own trace. An option sets the level, as MCP servers would inherit RUST_LOG."""
        program, arguments, environment = self.bare
        if self.log_level.forces_info:
            replaced = {at for option in self._options if option.name == "log-level" for at in option.words}
            words = [[] if at in replaced else [word] for at, word in enumerate(arguments)]
            words[self._subcommand_at] += [_LEVEL, "info"]
            arguments = [word for some in words for word in some]
        return Launch(program, arguments, environment | {_OVERRIDE: "full", f"{_OVERRIDE}_path": str(trace)})

    def was_refused(self, last_output: str) -> bool:
        """Whether ZeroClaw would not start because of something that `tracing_to` added."""
        level_refused = self.log_level.forces_info and f"argument '{_LEVEL}'" in last_output
        return _OVERRIDE in last_output or level_refused


def _users_environment() -> dict[str, str]:
    given = case_preserving_environ()
    # zcdiag sets this one for itself.
    return {name: value for name, value in given.items() if name != "PYTZ_SKIPEXISTSCHECK"}


def _behind_wrappers(command: Sequence[str]) -> tuple[int, dict[str, str]]:
    """The position of `zeroclaw` behind `env`, `timeout` and the like, or 0, and what `env` sets."""
    wrapper, assigned = None, dict[str, str]()
    for at, word in enumerate(command):
        name, equals, value = word.partition("=")
        if wrapper == "env" and (word.startswith("-") or name.startswith(_OVERRIDE)):
            break  # it could undo the settings for recording
        if wrapper == "env" and equals:
            assigned[name] = value
        elif (program := os.path.basename(word)) in _WRAPPERS:
            wrapper = program
        elif wrapper and program.startswith("zeroclaw"):
            return at, assigned
        elif not (wrapper and re.match(r"-|\.?\d|[A-Z]+\d?$", word)):
            break  # not an option, a duration or a signal, so some other program
    return 0, {}


def _parse(command: Sequence[str], program_at: int) -> tuple[list[_Option], int]:
    """ZeroClaw's options, and where its subcommand stands, or 0."""
    options: list[_Option] = []
    words, subcommand_at = iter(list(enumerate(command))[program_at + 1 :]), 0
    for at, word in words:
        name, value, last = None, None, at
        if word.startswith("--"):
            name, equals, rest = word[2:].partition("=")
            name, value = _SYNONYMS.get(name, name), rest if equals else None
        elif found := re.fullmatch(r"-([vhV]*)(?:([ampt])=?(.+)?)?", word, re.DOTALL):
            options += (_Option(_SHORT_FLAGS[letter], "", range(at, at + 1)) for letter in found[1])
            name, value = _SHORT.get(found[2]), found[3]
        elif not word.startswith("-"):
            subcommand_at = subcommand_at or at
        if value is None and name in _TAKE_A_VALUE:
            last, value = next(words, (at, ""))
        if name:
            options.append(_Option(name, value or "", range(at, last + 1)))
    return options, subcommand_at


def _find_program(name: str, environment: Mapping[str, str]) -> str:
    """Find a program on the PATH. A script that calls `zcdiag run` is skipped, as it would loop for ever."""
    if os.path.dirname(name):
        return name
    for folder in os.get_exec_path(environment if "PATH" in environment else None):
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
