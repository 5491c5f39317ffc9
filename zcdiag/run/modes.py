"""Runs and records ZeroClaw as a terminal, as a one-shot `-m` command or as an ACP server."""

import os
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count

from zcdiag.evidence.model import Ending
from zcdiag.run.child_process import become
from zcdiag.run.editor import Editor
from zcdiag.run.invocation import CommandLine
from zcdiag.run.piped import Ended, run_piped
from zcdiag.run.recording import Recording, Report, TurnMarks, not_recorded
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.overrides import case_preserving_environ
from zcdiag.zeroclaw.install import Install, find_install
from zcdiag.zeroclaw.transports import Transport

_TRY_AGAIN = 75  # EX_TEMPFAIL
_USAGE_ERROR = 2
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 60


def run_recorded(invocation: CommandLine, renderer: Renderer, resend: int) -> int:
    """Returns the exit status, or the negated number of the signal that zcdiag should end by."""
    # The diagnosis must read the config with the overrides, and the secrets, that `env` gives ZeroClaw.
    assigned = {name: value for name, value in invocation.assigned.items() if "ZEROCLAW_" in name}
    os.environ.update(assigned)
    case_preserving_environ().update(assigned)  # a separate mapping on Windows
    try:
        install = find_install(invocation.config_dir, invocation.environment)
    except ZcdiagError as error:
        if resend:
            tell(f"zcdiag: {renderer.say('run-resend-needs-install', reason=error.message)}\n")
            return _USAGE_ERROR
        become(invocation.bare)  # ZeroClaw will say what is wrong, or make an install
    if invocation.transport is Transport.ONE_SHOT:
        # With tracing off a record is deleted when it is closed, and each send is judged with those before.
        with ExitStack() as recordings:
            return _send(invocation, install, renderer, resend, recordings)
    is_acp = invocation.transport is Transport.ACP
    try:
        recording = Recording(invocation, install, renderer)
    except OSError as error:
        tell("" if is_acp else not_recorded(renderer, error))
        TurnMarks(invocation, install).begin(1, time.time(), run=None)
        become(invocation.bare)
    editor = Editor(recording) if is_acp else None
    try:
        ended = run_piped(recording.launch, recording, editor) if editor else _converse(recording, renderer)
    except OSError:
        recording.close(keep=recording.turns > 0)
        raise
    refused = _was_refused(invocation, recording, ended)
    recording.close(keep=not refused)
    if refused and editor:
        return run_piped(invocation.bare, None, editor).status
    if refused:
        tell(f"zcdiag: {renderer.say('run-refused')}\n")
        become(invocation.bare)
    return ended.status


def _converse(recording: Recording, renderer: Renderer) -> Ended:
    if all(map(os.isatty, range(3))):
        if sys.platform != "win32":
            from zcdiag.run.terminal import Terminal, open_pseudo_terminal

            if ends := open_pseudo_terminal():
                return Terminal(recording, *ends).run(lambda: tell(recording.open_work_notice()))
        tell(f"{recording.open_work_notice()}zcdiag: {renderer.say('run-no-terminal')}\n")
    with recording.marked_as_one_turn():
        return run_piped(recording.launch, recording)


def _send(
    invocation: CommandLine, install: Install, renderer: Renderer, resend: int, recordings: ExitStack
) -> int:
    for send in count(1):
        ended, report = _send_once(invocation, install, renderer, recordings)
        tell(report.text)
        if ended.signalled or not report.may_resend or send > resend:
            break
        pause = report.wait or min(_FIRST_PAUSE * 2 ** (send - 1), _LONGEST_PAUSE)
        again = renderer.say("run-resending", seconds=f"{pause:g}", send=send + 1, sends=resend + 1)
        tell(f"zcdiag: {again}\n")
        time.sleep(pause)
    if ended.signalled and ended.status:
        return ended.status
    if report.verdict == "answered" or (report.verdict is None and ended.status in (0, _USAGE_ERROR)):
        return ended.status
    return status_of_unanswered(report.verdict)


def status_of_unanswered(verdict: str | None) -> int:
    """The verdict's exit status, except that 0 is kept for an answer."""
    from zcdiag.verdict.judge import EXIT_STATUS, Verdict

    return EXIT_STATUS[Verdict(verdict or Verdict.UNKNOWN)] or _TRY_AGAIN


def _send_once(
    invocation: CommandLine, install: Install, renderer: Renderer, recordings: ExitStack
) -> tuple[Ended, Report]:
    try:
        recording = Recording(invocation, install, renderer)
    except OSError as error:
        marks = TurnMarks(invocation, install)
        marks.begin(1, time.time(), run=None)
        ended = run_piped(invocation.bare, None)
        marks.end(1, _ending_of(ended))
        if ended.status == _USAGE_ERROR:
            marks.withdraw()
        marks.close()
        return ended, Report(not_recorded(renderer, error))
    recording.begin_turn(invocation.message, recording.journal.started)
    try:
        ended = run_piped(recording.launch, recording)
    except OSError:
        recording.close(keep=False)  # ZeroClaw could not be started
        raise
    refused = _was_refused(invocation, recording, ended)
    if not (refused or (ended.status == _USAGE_ERROR and recording.logged_nothing)):
        recordings.callback(recording.close)
        return ended, recording.judge(recording.journal.started, _ending_of(ended), always=True)
    recording.close(keep=False)
    if refused:
        return run_piped(invocation.bare, None), Report(f"zcdiag: {renderer.say('run-refused')}\n")
    return ended, Report()


def _ending_of(ended: Ended) -> Ending:
    if ended.status == 0:
        return Ending.ANSWERED
    return Ending.CANCELLED if ended.signalled else Ending.FAILED


def _was_refused(invocation: CommandLine, recording: Recording, ended: Ended) -> bool:
    return ended.status > 0 and recording.logged_nothing and invocation.was_refused(ended.last_output)


def tell(text: str) -> None:
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
