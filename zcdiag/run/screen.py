"""What the terminal shows between one line that ZeroClaw reads and its next prompt."""

import re
import time
from bisect import bisect_right
from typing import Any

_DIM, _PLAIN = "\x1b[2m", "\x1b[0m"
FIRST_ROUND = f"{_DIM}🤔 Thinking..."
# ZeroClaw dims its own lines, and prints a model's text as it is.
_STATUS = re.compile(r"\x1b\[2m([🤔💬⏳✅❌✏](?:(?!\x1b\[2m).)*?)\n\x1b\[0m", re.DOTALL)
_ROUND = re.compile(r"🤔 Thinking(?: \(round (\d{1,6})\))?")
_PROMPT = re.compile(r"^> ", re.MULTILINE)
_AT_PROMPT = re.compile(r"^(?:> )+\Z", re.MULTILINE)
_USAGE_BAR = re.compile(r"\x1b\[2m[^\n\x1b]*\d[^\n\x1b]*\x1b\[0m\n(?:> )*\Z")
_CANCELLED = f"\n{_DIM}(cancelled){_PLAIN}\n"
_ERROR = "\nError: "
# A line that ZeroClaw prints under `--verbose`.
_LOG_LINE = re.compile(r"(?:\[[\w.-]{1,80}\] )?(?:\x1b\[2m)?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z.*zc_name.*\n")
_ERASURES = re.compile(r"\x08 \x08|[\x08\r]")
_TAIL = 8000
_LONGEST_TEXT = 4000


class Screen:
    def __init__(self) -> None:
        self._settled: list[str] = []
        self._tail = ""
        self._length = 0
        self._times: list[tuple[int, float]] = []  # when the text from each offset on was read
        self.has_status = False
        self.prompt_at: float | None = None  # when `> ` last began a line, if no status line has followed

    def add(self, text: str) -> None:
        self._times.append((self._length + len(self._tail), time.time()))
        known = max(0, self._tail.rfind("\n"))
        self._tail = self._tail[:known] + _LOG_LINE.sub("", self._tail[known:] + _ERASURES.sub("", text))
        for status in _STATUS.finditer(self._tail, max(0, self._tail.rfind(_DIM, 0, known + len(_DIM)))):
            if status.end() > known:
                self.has_status, self.prompt_at, known = True, None, status.end()
        if _PROMPT.search(self._tail, known):
            self.prompt_at = self.prompt_at or time.time()
        if len(self._tail) > 2 * _TAIL:
            self._settled.append(self._tail[:-_TAIL])
            self._length, self._tail = self._length + len(self._settled[-1]), self._tail[-_TAIL:]

    @property
    def at_prompt(self) -> bool:
        """Whether the output ends with `> `. That may be the prompt, or a quotation by the model."""
        return self._tail.endswith("> ") and bool(_AT_PROMPT.match(self._tail, self._tail.rfind("\n") + 1))

    @property
    def asks_approval(self) -> bool:
        return "[Y]" in self._tail.rpartition("\n")[2]

    @property
    def has_usage_bar(self) -> bool:
        return _USAGE_BAR.search(self._tail) is not None

    @property
    def shows_cancel(self) -> bool:
        return _CANCELLED in self._tail

    @property
    def shows_error(self) -> bool:
        """Whether the output ends with an error laid out like ZeroClaw's. A model can imitate that."""
        _, found, rest = f"\n{self._tail}".rpartition(_ERROR)
        return bool(found) and _USAGE_BAR.sub("", rest).rstrip("> ").endswith("\n\n\n")

    def account(self, *, failed: bool, cancelled: bool) -> dict[str, Any]:
        """The fields of the event `over`. Status lines and streamed text can come after the error."""
        text, error = "".join([*self._settled, self._tail]), None
        sign = _CANCELLED if cancelled else _ERROR if failed else None
        if sign and (at := text.rfind(sign)) >= 0:
            after = text[at + len(sign) :]
            if not cancelled:
                error, _, after = after.partition("\n\n")
                error = error.strip()[:_LONGEST_TEXT]
            text = text[:at] + _PROMPT.split(after, maxsplit=1)[0]
        elif self.at_prompt:
            text = text[: text.rfind("\n") + 1]
        text = text[: bar.start()] if (bar := _USAGE_BAR.search(text, max(0, len(text) - _TAIL))) else text
        return {"rounds": self._rounds(text), "error": error, "cancelled": cancelled}

    def _rounds(self, text: str) -> list[dict[str, Any]]:
        rounds: list[dict[str, Any]] = []
        found = list(_STATUS.finditer(text))
        for status, until in zip(found, [*(one.start() for one in found[1:]), len(text)], strict=False):
            if number := _ROUND.match(status[1]):
                written = text[status.end() : until].strip()
                begun = self._time_of(text.index(written[0], status.end())) if written else None
                rounds.append(
                    {
                        "number": int(number[1] or 1),
                        "status": [],
                        "text": written[-_LONGEST_TEXT:],
                        "text_at": begun,
                    }
                )
            elif rounds:
                line, more, _ = status[1].partition("\n")
                rounds[-1]["status"].append(f"{line}…" if more else line)
        return rounds

    def _time_of(self, offset: int) -> float:
        return self._times[bisect_right(self._times, offset, key=lambda one: one[0]) - 1][1]
