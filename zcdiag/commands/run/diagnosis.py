"""The verdict on a turn that has just ended, from the same code as `explain`, in a few lines."""

import errno
import os
import shlex
from pathlib import Path

from zcdiag.commands.explain.explanation import Explanation, explanation_of
from zcdiag.commands.explain.next_prompt import next_prompt
from zcdiag.commands.explain.next_step import Narrower, next_step
from zcdiag.commands.explain.sections import Heading, sections_of
from zcdiag.commands.explain.text import print_report
from zcdiag.commands.run.invocation import CommandLine
from zcdiag.effects.rules import rules_path
from zcdiag.evidence.model import Ending, Fragment, Window
from zcdiag.evidence.record.journal import turn_id
from zcdiag.evidence.record.runs import as_logged, trace_fragments
from zcdiag.investigation.installs import configure
from zcdiag.investigation.opening import Evidence, investigate
from zcdiag.investigation.selection import Selection
from zcdiag.text.messages import Message
from zcdiag.text.printer import Printer, make_console
from zcdiag.text.renderer import Renderer
from zcdiag.turns.gaps import Assumption
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.judge import NOTHING_HAPPENED, Verdict
from zcdiag.zeroclaw.config.candidates import route_for
from zcdiag.zeroclaw.install import Install

# The user has these before their eyes.
_ON_THE_SCREEN = (Heading.TURN, Heading.PROMPT, Heading.PARTIAL)


class Diagnoser:
    def __init__(self, invocation: CommandLine, install: Install, run: Path, renderer: Renderer) -> None:
        self._invocation, self._install, self._run, self._renderer = invocation, install, run, renderer
        config = configure(renderer, install, None).config
        self.tracing = config.get("observability", "log_persistence", default="") != "none"
        candidates = route_for(config, invocation.agent).candidates if invocation.agent else ()
        self._token_limit = min(filter(None, (one.profile.max_tokens for one in candidates)), default=None)

    def logged(self, since: float) -> Fragment | None:
        fragments = trace_fragments(self._run, Window(as_logged(since)), [])
        return next((one for one in fragments if one.rounds or one.closing.ending), None)

    def is_plainly_answered(self, since: float) -> bool:
        """Spares the usual turn a whole diagnosis."""
        logged = self.logged(since)
        if not (logged and logged.closing.ending is Ending.ANSWERED):
            return False
        written = logged.rounds[-1].output_tokens or 0
        return not any(one.failures for one in logged.rounds) and written < (self._token_limit or written + 1)

    def judge(self, number: int, *, always: bool, temporary: bool) -> tuple[str, Verdict, float | None]:
        """What to say, the verdict, and the wait that the provider asked for."""
        selection = Selection(turn_id(self._run, number))
        with investigate(Evidence(config_dir=self._install.root), self._renderer) as investigation:
            explained = explanation_of(investigation, selection, self._renderer)
        turn, verdict = explained.judgement.turn, explained.judgement.verdict
        if turn is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        harmless_cancel = turn.conclusion.outcome is Outcome.CANCELLED and verdict in NOTHING_HAPPENED
        printer = Printer(make_console(stderr=True))
        with printer.console.capture() as capture:
            if turn.answered and (model := turn.conclusion.recovery.served_by) and turn.cause:
                printer.prose(
                    self._renderer.say("run-recovered", model=model, cause=turn.cause), lead="zcdiag: "
                )
            elif not turn.answered and (always or not harmless_cancel):
                narrower = self._narrower(explained, turn, temporary=temporary)
                step = next_step(explained.judgement, investigation.deployment, narrower)
                self._print_verdict(printer, explained._replace(next_step=step), turn)
        diagnosis = turn.conclusion.diagnosis
        return capture.get(), verdict, diagnosis.wait if diagnosis else None

    def _print_verdict(self, printer: Printer, explained: Explanation, turn: Turn) -> None:
        # It is the newest turn, and advice for next time can wait for `explain`.
        assumes = [one for one in explained.judgement.assumes if one is not Assumption.NEWEST_TURN_RECORDED]
        recurs = turn.conclusion.diagnosis is not None and turn.conclusion.diagnosis.will_recur
        must_fix = recurs or explained.next_step.message == Message("next-fix-first")
        explained = explained._replace(
            judgement=explained.judgement._replace(assumes=assumes), fixes=explained.fixes if must_fix else ()
        )
        sections = sections_of(explained, self._renderer, str(rules_path(None)), verbose=False)
        shown = {topic: lines for topic, lines in sections.items() if topic not in _ON_THE_SCREEN}
        print_report(printer, explained, shown, self._renderer, spaced=False)

    def _narrower(self, explained: Explanation, turn: Turn, *, temporary: bool) -> Narrower:
        if temporary:  # no later command will find this turn
            return Narrower(False, next_prompt(explained, self._renderer) or "")
        folder = ["--config-dir", str(self._install.root.absolute())] if self._invocation.config_dir else []
        command = shlex.join(["zcdiag", "explain", "--turn", short_id(turn.id), "--prompt", *folder])
        return Narrower(True, self._renderer.line(command))
