"""Runs the resumed turn under `run`'s recording: at a terminal, or with one line piped in."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from zcdiag.evidence.json_values import as_object, as_text, parse_json
from zcdiag.evidence.model import DELIVERED, Ending
from zcdiag.run.child_process import in_forked_process, write_all
from zcdiag.run.invocation import CommandLine
from zcdiag.run.modes import status_of_unanswered, tell
from zcdiag.run.piped import error_in, run_piped
from zcdiag.run.recording import Recording, Report
from zcdiag.text.renderer import Renderer
from zcdiag.verdict.judge import Verdict
from zcdiag.zeroclaw.install import Install

_PROMPT = b"> "


class NotStarted(NamedTuple):
    """ZeroClaw ended before it showed its prompt, so it never read the line."""

    error: str | None


class ResumedRecording(Recording):
    """A recording that adds the lines from `review` to what it says about its first turn."""

    def __init__(
        self,
        invocation: CommandLine,
        install: Install,
        renderer: Renderer,
        review: Callable[[Path], list[str]],
    ) -> None:
        super().__init__(invocation, install, renderer)
        self._review = review

    def judge(self, since: float, seemed: Ending, *, always: bool = False) -> Report:
        report = super().judge(since, seemed, always=always)
        if self.turns > 1:
            return report
        return report._replace(text=report.text + in_forked_process(self._reviewed))

    def _reviewed(self) -> str:
        try:
            lines = self._review(self.journal.path)
        except Exception:
            lines = [self._renderer.say("resume-not-reviewed")]
        return "".join(f"zcdiag: {line}\n" for line in lines)


def run_session(recording: Recording, line: str, state_file: Path) -> int | NotStarted:
    """Returns the exit status, or the negated number of the signal that zcdiag should end by."""
    if sys.platform != "win32" and all(map(os.isatty, range(3))):
        from zcdiag.run.terminal import Terminal, open_pseudo_terminal

        if ends := open_pseudo_terminal():
            terminal = Terminal(recording, *ends, first_line=line)
            ended = terminal.run()
            return NotStarted(error_in(ended.last_output)) if terminal.unsent_first_line else ended.status
    return _run_one_line(recording, line, state_file)


def _run_one_line(recording: Recording, line: str, state_file: Path) -> int | NotStarted:
    # Input ends after the one line, since ZeroClaw would take a second as the answer to an approval.
    typed, shown = state_file.with_name("input"), state_file.with_name("output")
    typed.write_bytes(f"{line}\n".encode(errors="replace"))
    with typed.open("rb") as stdin, shown.open("wb") as stdout:
        ended = run_piped(recording.launch, recording, stdin=stdin, stdout=stdout)
    error = error_in(ended.last_output)
    if _PROMPT not in shown.read_bytes():
        return NotStarted(error)
    # Piped ZeroClaw exits 0 whatever became of the turn, and may do so before its last rows are written.
    logged = recording.logged(recording.journal.started)
    ending, answer = logged.closing.ending if logged else None, _answer_in(state_file)
    cancelled = ending is Ending.CANCELLED or (ending is None and (ended.signalled or ended.status < 0))
    delivered = answer is not None and (ending in DELIVERED if ending else not (cancelled or error))
    if ended.status == 0:
        error = (
            None if delivered or cancelled else error.partition("\n\n")[0] if error else "no answer was saved"
        )
        recording.journal.note("over", rounds=[], error=error, cancelled=cancelled, prompt_returned=True)
    seemed = Ending.ANSWERED if delivered else Ending.CANCELLED if cancelled else Ending.FAILED
    report = recording.judge(recording.journal.started, seemed, always=True)
    if report.verdict == Verdict.ANSWERED and logged and not delivered:
        answer, delivered = logged.output.text, True  # ZeroClaw ended before it saved the answer
    tell(report.text)
    if delivered:
        write_all(1, f"{answer or ''}\n".encode(errors="replace"))
    if ended.signalled and ended.status:
        return ended.status
    return 0 if report.verdict == Verdict.ANSWERED else status_of_unanswered(report.verdict)


def _answer_in(state_file: Path) -> str | None:
    """The session's last message, if it is the model's and ZeroClaw has saved the session since it began."""
    history = as_object(parse_json(state_file.read_bytes() if state_file.exists() else b"")).get("history")
    if not (isinstance(history, list) and history):
        return None
    # Only a history that ZeroClaw saved has a system message.
    first, last = as_object(history[0]), as_object(history[-1])
    is_answer = first.get("role") == "system" and last.get("role") == "assistant"
    return as_text(last.get("content")) if is_answer else None
