"""Keeps the marks that one ZeroClaw process leaves in the install in step with its turns."""

import time

from zcdiag.commands.run.invocation import CommandLine
from zcdiag.evidence.model import Ending
from zcdiag.evidence.record.marks import Mark, MarkFolder
from zcdiag.zeroclaw.install import Install


class TurnMarks:
    """Turns are known by their numbers, since an editor runs several at once."""

    def __init__(self, invocation: CommandLine, install: Install) -> None:
        self._invocation, self._folder = invocation, MarkFolder(install)
        self._marks: dict[int, Mark] = {}

    def begin(self, turn: int, start: float, run: str | None, session: str | None = None) -> None:
        """Called before ZeroClaw gets the prompt, so that no crash leaves a turn without its mark."""
        assert self._invocation.transport is not None
        self._marks[turn] = Mark(start, self._invocation.transport, self._invocation.agent, run, session)
        self._folder.add(self._marks[turn])

    def end(self, turn: int, ending: Ending) -> None:
        if mark := self._marks.get(turn):
            self._update(turn, mark._replace(end=mark.end or time.time(), ending=ending))

    def detach(self, turn: int) -> None:
        """The record lacks this turn or its end, so the mark must count even where the record can be seen."""
        if mark := self._marks.get(turn):
            self._update(turn, mark._replace(run=None))

    def _update(self, turn: int, mark: Mark) -> None:
        self._folder.replace(self._marks[turn], mark)
        self._marks[turn] = mark

    def withdraw(self) -> None:
        """ZeroClaw ran no turn after all."""
        while self._marks:
            self._folder.remove(self._marks.popitem()[1])

    def close(self) -> None:
        """ZeroClaw has exited, which cancels any turn that was under way."""
        for turn, mark in list(self._marks.items()):
            if mark.ending is None:
                self.end(turn, Ending.CANCELLED)
        # Without a newer mark, the oldest may be all that keeps some earlier turn from looking the newest.
        if self._marks:
            self._folder.prune(time.time())
