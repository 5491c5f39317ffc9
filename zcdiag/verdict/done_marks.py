"""Tells which turns the marks of `zcdiag done` stand for."""

import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import attrgetter

from zcdiag.evidence.record.done_file import DoneMark
from zcdiag.turns.model import Turn
from zcdiag.verdict.goes import words_of
from zcdiag.zeroclaw.timing import STORE_WRITE

_began = attrgetter("began")


def mark_for(turn: Turn, now: float) -> DoneMark:
    until = max(now, turn.times.last_active)
    return DoneMark(turn.names, turn.times.began, until, turn.request.session, _checksum(turn))


def _checksum(turn: Turn) -> int | None:
    prompt = turn.request.prompt
    return zlib.crc32(words_of(prompt).encode(errors="replace")) if prompt else None


class DoneMarks:
    def __init__(self, marks: Iterable[DoneMark]) -> None:
        self.all = sorted(marks, key=_began)
        self._by_id = {name: mark for mark in self.all for name in mark.ids}

    def covers(self, turn: Turn) -> bool:
        """Whether the turn was marked done, and has done nothing since."""
        return bool(self.all) and any(turn.times.last_active <= mark.until for mark in self.of(turn))

    def of(self, turn: Turn) -> Iterator[DoneMark]:
        """The turn's marks: by its id, or else by its start, session and prompt together."""
        yield from (self._by_id[name] for name in turn.names if name in self._by_id)
        # Only a session runs one turn at a time. Elsewhere two turns may be alike in all but their ids.
        if turn.request.session is None or turn.basis.is_logged_at_info or not turn.request.prompt:
            return
        first = bisect_left(self.all, turn.times.began - STORE_WRITE, key=_began)
        last = bisect_left(self.all, turn.times.began + STORE_WRITE, key=_began)
        for mark in self.all[first:last]:
            if mark.session == turn.request.session and mark.prompt_checksum == _checksum(turn):
                yield mark
