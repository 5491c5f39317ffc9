"""Makes ZeroClaw record at `info` or finer, whatever level the user chose, without showing them more."""

import re
from typing import NamedTuple

_FINEST_FIRST = ("trace", "debug", "info", "warn", "error", "off")
_INFO = _FINEST_FIRST.index("info")
_STYLE = rb"(?:\x1b\[\d+m)?"
# How `--verbose` starts a line: the agent, the time, and then the level.
_BEFORE_LEVEL = rb"(?:\[[\w.-]{1,80}\] )?%b\d{4}-\d\d-\d\dT[\d:.]{8,18}Z%b %b ?" % (_STYLE, _STYLE, _STYLE)
# In a burst of log lines, a read can end before a line's level has come.
_CUT_BEFORE_LEVEL = re.compile(rb"(?<=\n)\[[\w.-]{0,80}(?:\](?: (?:[\x1b\d][^\n]{0,50})?)?)?\Z")


class LogLevel(NamedTuple):
    forces_info: bool  # `--log-level info` has to be given
    logs_info: bool
    hidden: tuple[str, ...] = ()  # the levels that `--verbose` would now print, and did not before


def choose_level(option: str | None, rust_log: str | None, default: str, *, verbose: bool) -> LogLevel:
    """ZeroClaw goes by its option, else by RUST_LOG, else by the command's default."""
    if option is not None and option not in _FINEST_FIRST[:-1]:
        return LogLevel(forces_info=False, logs_info=False)  # ZeroClaw will report the usage error
    chosen = option or (default if rust_log is None else rust_log.strip().lower() or "off")
    if chosen not in _FINEST_FIRST:
        # A filter by module. The option would replace it, and so take lines from what `--verbose` prints.
        return LogLevel(forces_info=not verbose, logs_info=not verbose)
    added = _FINEST_FIRST[_INFO : _FINEST_FIRST.index(chosen)]
    return LogLevel(forces_info=bool(added), logs_info=True, hidden=added if verbose else ())


class LogLineFilter:
    """Takes the log lines of some levels out of ZeroClaw's output, as it arrives."""

    def __init__(self, levels: tuple[str, ...]) -> None:
        names = "|".join(levels).upper().encode()
        self._line = re.compile(_BEFORE_LEVEL + rb"(?:%b)\b[^\n]*(\n|\Z)" % names) if levels else None
        self._inside_a_line, self._held = False, b""

    def apply(self, data: bytes) -> bytes:
        if self._line is None:
            return data
        data, self._held = self._held + data, b""
        if cut := _CUT_BEFORE_LEVEL.search(data):
            data, self._held = data[: cut.start()], cut[0]
        if self._inside_a_line:
            _, line_end, data = data.partition(b"\n")
            self._inside_a_line = not line_end
        return self._line.sub(self._drop, data)

    def _drop(self, line: re.Match[bytes]) -> bytes:
        self._inside_a_line = not line[1]
        return b""
