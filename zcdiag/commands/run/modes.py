"""Runs ZeroClaw in the way that suits what it was asked to be."""

import os
import sys
import time
from contextlib import suppress
from itertools import count

from zcdiag.commands.run.editor import Editor
from zcdiag.commands.run.invocation import CommandLine
from zcdiag.commands.run.piped import Ended, run_piped
from zcdiag.commands.run.process import become
from zcdiag.commands.run.recording import Recording, Said, not_recorded
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.install import Install, find_install
from zcdiag.zeroclaw.transports import Transport

_TRY_AGAIN = 75  # EX_TEMPFAIL
_USAGE_ERROR = 2
_FIRST_PAUSE, _LONGEST_PAUSE = 2, 60


def run_recorded(invocation: CommandLine, renderer: Renderer, resend: int) -> int:
    """The exit status, or minus the signal to end by."""
    try:
        install = find_install(invocation.config_dir)
    except ZcdiagError:
        become(invocation.bare)  # it will say what is wrong, or make one
    if invocation.transport is Transport.ONE_SHOT:
        return _send(invocation, install, renderer, resend)
    is_acp = invocation.transport is Transport.ACP
    try:
        recording = Recording(invocation, install, renderer)
    except OSError as error:
        _tell("" if is_acp else not_recorded(renderer, error))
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
        _tell(f"zcdiag: {renderer.say('run-refused')}\n")
        become(invocation.bare)
    return ended.status


def _converse(recording: Recording, renderer: Renderer) -> Ended:
    if all(map(os.isatty, range(3))):
        if sys.platform != "win32":
            from zcdiag.commands.run.terminal import Terminal, open_pseudo_terminal

            if ends := open_pseudo_terminal():
                return Terminal(recording, *ends).run()
        _tell(f"zcdiag: {renderer.say('run-no-terminal')}\n")
    return run_piped(recording.launch, recording)


def _send(invocation: CommandLine, install: Install, renderer: Renderer, resend: int) -> int:
    for send in count(1):
        ended, said = _send_once(invocation, install, renderer)
        _tell(said.text)
        if ended.signalled or said.verdict != "safe" or send > resend:
            break
        pause = said.wait or min(_FIRST_PAUSE * 2 ** (send - 1), _LONGEST_PAUSE)
        again = renderer.say("run-resending", seconds=f"{pause:g}", send=send + 1, sends=resend + 1)
        _tell(f"zcdiag: {again}\n")
        time.sleep(pause)
    if ended.signalled and ended.status:
        return ended.status
    if said.verdict == "answered" or (said.verdict is None and ended.status in (0, _USAGE_ERROR)):
        return ended.status
    from zcdiag.verdict.judge import EXIT_STATUS, Verdict

    return EXIT_STATUS[Verdict(said.verdict or Verdict.UNKNOWN)] or _TRY_AGAIN


def _send_once(invocation: CommandLine, install: Install, renderer: Renderer) -> tuple[Ended, Said]:
    try:
        recording = Recording(invocation, install, renderer)
    except OSError as error:
        return run_piped(invocation.bare, None), Said(not_recorded(renderer, error))
    began = False
    try:
        recording.begin_turn(invocation.message, recording.journal.started)
        ended = run_piped(recording.launch, recording)
        refused = _was_refused(invocation, recording, ended)
        began = not (refused or (ended.status == _USAGE_ERROR and recording.logged_nothing))
        if began:
            return ended, recording.judge(recording.journal.started, broke=ended.status != 0, always=True)
    finally:
        recording.close(keep=began)
    if refused:
        return run_piped(invocation.bare, None), Said(f"zcdiag: {renderer.say('run-refused')}\n")
    return ended, Said()


def _was_refused(invocation: CommandLine, recording: Recording, ended: Ended) -> bool:
    return ended.status > 0 and recording.logged_nothing and invocation.was_refused(ended.last_words)


def _tell(text: str) -> None:
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)
