"""Keeps the record of one ZeroClaw process, and gives the verdict on each of its turns."""

import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from zcdiag.evidence.model import Ending, Fragment, Window
from zcdiag.evidence.record.folder import RecordFolder, append_privately
from zcdiag.evidence.record.journal import TEMPORARY, TRACE, Journal, is_running
from zcdiag.evidence.record.run_marks import Mark, MarkFolder
from zcdiag.run.child_process import in_forked_process, signal_name
from zcdiag.run.invocation import CommandLine
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.install import Install

if TYPE_CHECKING:
    from zcdiag.run.diagnoser import Diagnoser

# The exit status of `timeout` once it has stopped its command.
_STOPPED_BY_TIMEOUT = 124


class TurnMarks:
    """The marks that one process leaves in the install, by turn, since an editor runs several at once."""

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
        """Remove the marks, because ZeroClaw ran no turn after all."""
        while self._marks:
            self._folder.remove(self._marks.popitem()[1])

    def close(self) -> None:
        """ZeroClaw has exited, which cancels any turn that was under way."""
        for turn, mark in list(self._marks.items()):
            if mark.ending is None:
                self.end(turn, Ending.CANCELLED)
        # Prune only after adding a mark. Removing the last one could make an earlier turn look the newest.
        if self._marks:
            self._folder.prune(time.time())


class Report(NamedTuple):
    """What `run` has to say about a turn."""

    text: str = ""  # laid out for stderr
    verdict: str | None = None  # None if no verdict could be reached
    wait: float | None = None  # the seconds that the provider asked for
    may_resend: bool = False


class Recording:
    """Records one ZeroClaw process. No failure of the recording may end the conversation."""

    def __init__(self, invocation: CommandLine, install: Install, renderer: Renderer) -> None:
        self._invocation, self._install, self._renderer = invocation, install, renderer
        self.journal = Journal(
            RecordFolder.of(install.root).runs,
            transport=invocation.transport,
            agent=invocation.agent,
            logs_info=invocation.log_level.logs_info,
            piped_input=not os.isatty(0),
            **invocation.model_options,
        )
        self.launch = invocation.tracing_to(self.journal.path / TRACE)
        self.turns, self.log_level = 0, invocation.log_level
        self._marks = TurnMarks(invocation, install)
        self._temporary = self._failure_told = False
        self._preparing = threading.Thread(target=self._prepare, daemon=True)

    def prepare(self) -> None:
        """Do the slow things while ZeroClaw is at work, or the user is typing."""
        if self._preparing.ident is None:
            self._preparing.start()

    def _prepare(self) -> None:
        with suppress(Exception):
            self._temporary = not self._diagnoser.tracing
            if self._temporary:
                append_privately(self.journal.path / TEMPORARY).close()
        with suppress(OSError):
            shelf = self.journal.shelf
            for run in shelf.entries():
                if (run / TEMPORARY).exists() and is_running(run) is False:
                    shutil.rmtree(run, ignore_errors=True)  # left behind by a `run` that was killed
            shelf.prune(time.time(), in_use=lambda run: run == self.journal.path or bool(is_running(run)))

    @cached_property
    def _diagnoser(self) -> "Diagnoser":
        from zcdiag.run.diagnoser import Diagnoser

        return Diagnoser(self._invocation, self._install, self.journal.path, self._renderer)

    def _wait_until_prepared(self) -> None:
        self.prepare()
        self._preparing.join()

    def begin_turn(
        self, prompt: str | None, at: float | None = None, *, session: str | None = None, pasted: bool = False
    ) -> None:
        """`pasted` says that the prompt is a further line of a paste."""
        self.turns, at = self.turns + 1, at or time.time()
        self.journal.note("turn", at, prompt=prompt, session=session, pasted=pasted)
        self._marks.begin(self.turns, at, self.journal.path.name, session)
        self._detach_if_unrecorded(self.turns)
        self._flag_lost_turns()

    def end_turn(self, ending: Ending, turn: int) -> None:
        self._marks.end(turn, ending)
        self._detach_if_unrecorded(turn)

    def _detach_if_unrecorded(self, turn: int) -> None:
        if not self.journal.has_every_event:
            self._marks.detach(turn)

    @contextmanager
    def marked_as_one_turn(self) -> Iterator[None]:
        """Leave one mark for a conversation whose lines `run` does not see, with the ending in its trace."""
        self._marks.begin(1, self.journal.started, self.journal.path.name)
        yield
        self._wait_until_prepared()
        from zcdiag.evidence.record.runs import trace_fragments

        self.journal.check_room()
        with suppress(OSError):
            logged = trace_fragments(self.journal.path, Window(), [])
            endings = {turn.closing.ending for turn in logged if turn.rounds or turn.closing.ending}
            is_whole = self.log_level.logs_info and not self.journal.failure
            if is_whole and not endings:
                self._marks.withdraw()
            all_answered = is_whole and endings == {Ending.ANSWERED}
            self._marks.end(1, Ending.ANSWERED if all_answered else Ending.FAILED)

    def logged(self, since: float) -> Fragment | None:
        """The trace's account, so far, of the turn that began then."""
        self._wait_until_prepared()
        try:
            return self._diagnoser.logged(since)
        except Exception:
            return None

    def judge(self, since: float, seemed: Ending, *, always: bool = False) -> Report:
        """What to say of the last turn. `seemed` is how it ended as seen from outside."""
        broke = seemed is not Ending.ANSWERED
        # The mark says "answered" only once the answer is known to be whole.
        self.end_turn(seemed if broke else Ending.TRUNCATED, self.turns)
        report = self._report(since, broke=broke, always=always)
        if not broke and report.verdict in (None, "answered"):
            self.end_turn(Ending.ANSWERED, self.turns)
        return report

    def _report(self, since: float, *, broke: bool, always: bool) -> Report:
        self._wait_until_prepared()
        if broke:
            self.journal.check_room()
        if failure := self.journal.failure:
            self._flag_lost_turns()
            told, self._failure_told = self._failure_told, True
            return Report() if told and not broke else Report(not_recorded(self._renderer, failure))

        def diagnose() -> Report:
            return Report(*self._diagnoser.judge(self.turns, always=always, temporary=self._temporary))

        def decide() -> Report:
            if not broke and self._diagnoser.is_plainly_answered(since):
                return Report(verdict="answered")
            return in_forked_process(lambda: self._guarded(diagnose))

        return self._guarded(decide)

    def open_work_notice(self) -> str:
        """A line on the open work, if there is any. Errors are ignored, so that ZeroClaw still starts."""

        def notice() -> str:
            with suppress(Exception):
                return self._diagnoser.open_work_notice()
            return ""

        return in_forked_process(notice)

    def _guarded(self, work: Callable[[], Report]) -> Report:
        try:
            return work()
        except Exception as error:
            return Report(f"zcdiag: {self._renderer.say('run-no-verdict', reason=_reason(error))}\n")

    def give_up(self, error: Exception) -> str:
        """Stop following the conversation. One mark stands for all the turns that are still to come."""
        self._marks.begin(self.turns + 1, time.time(), run=None)
        self.journal.failure = self.journal.failure or OSError(0, _reason(error))
        self._flag_lost_turns()
        return not_recorded(self._renderer, self.journal.failure)

    def ended(self, status: int, error: str | None = None) -> None:
        signal = "SIGTERM" if status == _STOPPED_BY_TIMEOUT else signal_name(status)
        self.journal.note("exit", status=status, signal=signal, error=error)

    @property
    def logged_nothing(self) -> bool:
        try:
            return (self.journal.path / TRACE).stat().st_size == 0
        except OSError:
            return False

    def close(self, *, keep: bool = True) -> None:
        self._wait_until_prepared()
        self._flag_lost_turns()
        self.journal.close()
        if not keep:
            self._marks.withdraw()
        self._marks.close()
        if self._temporary or not keep:
            shutil.rmtree(self.journal.path, ignore_errors=True)

    def _flag_lost_turns(self) -> None:
        """Note in the record that it may lack turns. That takes an empty file, which fits on a full disk."""
        if self.journal.failure:
            with suppress(OSError):
                self.journal.shelf.mark_pruned(time.time())


def not_recorded(renderer: Renderer, error: OSError) -> str:
    return f"zcdiag: {renderer.say('run-not-recorded', reason=_reason(error))}\n"


def _reason(error: Exception) -> str:
    # Any other exception's text could quote a secret.
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__
