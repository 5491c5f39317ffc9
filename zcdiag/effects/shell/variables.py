"""What is certain about a script's variables at one point in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from zcdiag.effects.shell.limits import LONGEST_VALUE
from zcdiag.effects.shell.words import NAME, NAMES, NUMBER, TEXT, WORDS, is_plain_names, may_be_several

# The working directory is stored as a variable with an impossible name, so a branch forgets it too.
DIRECTORY = "(directory)"

_POSITIONS = "123456789"
# An inherited variable with such a name is taken to hold a URL or a path, and not an option.
_LOCATIONS = ("URL", "_URI", "_HOST", "_DIR", "_HOME")
_AT_START = {
    DIRECTORY: "",
    "HOME": "~",
    "PATH": "/usr/bin",
    **dict.fromkeys(("PWD", "OLDPWD", "USER", "LOGNAME", "HOSTNAME", "TMPDIR", "SHELL"), NAME),
    **dict.fromkeys(("?", "#", "$", "!", "RANDOM", "UID", "EUID", "PPID", "SECONDS", "LINENO"), NUMBER),
}


class ShellVariables:
    def __init__(self) -> None:
        self.values = dict(_AT_START)
        self.assigned: list[str] = []
        self.read_only: list[str] = []
        self._tracks_all = True

    def value(self, name: str) -> str:
        if name in self.values:
            return self.values[name]
        if name.endswith(_LOCATIONS) and self._tracks_all and name not in self.assigned:
            return NAME
        return WORDS if name == "@" else TEXT

    def snapshot(self) -> object:
        """A value that stays equal for as long as no known variable is changed."""
        return (
            dict(self.values),
            {name for name in self.assigned if name.endswith(_LOCATIONS)},
            self._tracks_all,
        )

    def set(self, name: str, value: str) -> None:
        self.values[name] = TEXT if name in self.read_only or len(value) > LONGEST_VALUE else value
        self.assigned.append(name)

    def forget(self, *names: str) -> None:
        for name in names:
            self.values.pop(name, None)
        self.assigned.extend(dict.fromkeys(names))

    def forget_all(self) -> None:
        self._tracks_all = False
        self.forget(*self.values)

    def set_arguments(self, arguments: Sequence[str]) -> None:
        """Bind `$1` to `$9` and `$@`."""
        self.forget("@", *_POSITIONS)
        if all(map(is_plain_names, arguments)):
            self.set("@", NAMES)
        for position, word in zip(_POSITIONS, arguments, strict=False):
            if may_be_several(word):
                break
            self.set(position, word)

    @contextmanager
    def branch(self) -> Iterator[None]:
        """A context for code that may not run, or runs in a subshell. What it assigns is unknown after."""
        start = len(self.assigned)
        try:
            yield
        finally:
            for name in self.assigned[start:]:
                self.values.pop(name, None)
