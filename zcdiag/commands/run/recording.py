"""One process's record from its start to its end, and what is said about its turns."""

import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from zcdiag.commands.run.invocation import CommandLine
from zcdiag.commands.run.process import apart, signal_name
from zcdiag.evidence.record.folder import RecordFolder, append_privately
from zcdiag.evidence.record.journal import TEMPORARY, TRACE, Journal, is_running
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.install import Install

if TYPE_CHECKING:
    from zcdiag.commands.run.diagnosis import Diagnoser
    from zcdiag.evidence.model import Fragment


class Said(NamedTuple):
    text: str = ""  # laid out for stderr
    verdict: str | None = None  # None if there could be none
    wait: float | None = None  # that the provider asked for


class Recording:
    """Nothing that goes wrong in here may end the conversation."""

    def __init__(self, invocation: CommandLine, install: Install, renderer: Renderer) -> None:
        self._invocation, self._install, self._renderer = invocation, install, renderer
        self.journal = Journal(
            RecordFolder.of(install.root).runs,
            transport=invocation.transport,
            agent=invocation.agent,
            logs_info=invocation.logs_info,
        )
        self.launch = invocation.tracing_to(self.journal.path / TRACE)
        self.turns, self.expects_rows = 0, invocation.logs_info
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
                    shutil.rmtree(run, ignore_errors=True)  # its `run` was killed
            shelf.prune(time.time(), in_use=lambda run: run == self.journal.path or bool(is_running(run)))

    @cached_property
    def _diagnoser(self) -> "Diagnoser":
        from zcdiag.commands.run.diagnosis import Diagnoser

        return Diagnoser(self._invocation, self._install, self.journal.path, self._renderer)

    def _prepared(self) -> None:
        self.prepare()
        self._preparing.join()

    def begin_turn(self, prompt: str | None, at: float | None = None, **fields: str) -> None:
        self.turns += 1
        self.journal.note("turn", at, prompt=prompt, **fields)
        self._mark_if_failed()

    def logged(self, since: float) -> "Fragment | None":
        """The trace's account, so far, of the turn that began then."""
        self._prepared()
        try:
            return self._diagnoser.logged(since)
        except Exception:
            return None

    def judge(self, since: float, *, broke: bool, always: bool = False) -> Said:
        """What to say of the last turn. `broke` is how it looked from outside."""
        self._prepared()
        if failure := self.journal.failure:
            self._mark_if_failed()
            told, self._failure_told = self._failure_told, True
            return Said() if told and not broke else Said(not_recorded(self._renderer, failure))

        def diagnose() -> Said:
            return Said(*self._diagnoser.judge(self.turns, always=always, temporary=self._temporary))

        def decide() -> Said:
            if not broke and self._diagnoser.is_plainly_answered(since):
                return Said(verdict="answered")
            return apart(lambda: self._guarded(diagnose))

        return self._guarded(decide)

    def _guarded(self, work: Callable[[], Said]) -> Said:
        try:
            return work()
        except Exception as error:
            return Said(f"zcdiag: {self._renderer.say('run-no-verdict', reason=_reason(error))}\n")

    def give_up(self, error: Exception) -> str:
        """No more turns will be recorded."""
        self.journal.failure = self.journal.failure or OSError(0, _reason(error))
        self._mark_if_failed()
        return not_recorded(self._renderer, self.journal.failure)

    def ended(self, status: int, error: str | None = None) -> None:
        self.journal.note("exit", status=status, signal=signal_name(status), error=error)

    @property
    def logged_nothing(self) -> bool:
        try:
            return (self.journal.path / TRACE).stat().st_size == 0
        except OSError:
            return False

    def close(self, *, keep: bool = True) -> None:
        self._prepared()
        self._mark_if_failed()
        self.journal.close()
        if self._temporary or not keep:
            shutil.rmtree(self.journal.path, ignore_errors=True)

    def _mark_if_failed(self) -> None:
        """The mark is an empty file, for which even a full disk tends to have room."""
        if self.journal.failure:
            with suppress(OSError):
                self.journal.shelf.mark_pruned(time.time())


def not_recorded(renderer: Renderer, error: OSError) -> str:
    return f"zcdiag: {renderer.say('run-not-recorded', reason=_reason(error))}\n"


def _reason(error: Exception) -> str:
    # Any other exception's text could quote a secret.
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__
