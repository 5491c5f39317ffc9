"""The verdict on a turn that has just ended, from the same code as `explain`, in a few lines."""

import errno
import os
from pathlib import Path

from zcdiag.effects.rules import rules_path
from zcdiag.evidence.model import Ending, Fragment, Window
from zcdiag.evidence.record.journal import turn_id
from zcdiag.evidence.record.runs import as_logged, trace_fragments
from zcdiag.investigation.installs import configure
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.investigation.search import Investigation
from zcdiag.investigation.selection import Selection
from zcdiag.report.explanation import Explanation, explanation_of
from zcdiag.report.next_prompt import next_prompt
from zcdiag.report.next_step import Narrower, next_step, zcdiag_command
from zcdiag.report.open_work_lines import open_work_notice
from zcdiag.report.sections import Heading, sections_of
from zcdiag.report.text_output import print_report
from zcdiag.run.invocation import CommandLine
from zcdiag.text.messages import Message
from zcdiag.text.printer import Printer, make_console
from zcdiag.text.renderer import Renderer
from zcdiag.turns.cut_short import may_be_cut_short
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.gaps import Assumption
from zcdiag.verdict.judge import NOTHING_HAPPENED, Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.config.candidates import route_for
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.transports import Transport

# These sections would repeat what is already on the user's screen.
_ON_THE_SCREEN = (Heading.TURN, Heading.PROMPT, Heading.PARTIAL)


class Diagnoser:
    def __init__(self, invocation: CommandLine, install: Install, run: Path, renderer: Renderer) -> None:
        self._invocation, self._install, self._run, self._renderer = invocation, install, run, renderer
        self._evidence = Evidence(config_dir=install.root)
        config = configure(renderer, install, None).config
        self.tracing = config.get("observability", "log_persistence", default="") != "none"
        candidates = route_for(config, invocation.agent).candidates if invocation.agent else ()
        self._token_limit = min(filter(None, (one.profile.token_limit for one in candidates)), default=None)

    def logged(self, since: float) -> Fragment | None:
        fragments = trace_fragments(self._run, Window(as_logged(since)), [])
        return next((one for one in fragments if one.rounds or one.closing.ending), None)

    def is_plainly_answered(self, since: float) -> bool:
        """Whether the trace shows an answer with no failure, so that no full diagnosis is needed."""
        logged = self.logged(since)
        if not (logged and logged.closing.ending is Ending.ANSWERED):
            return False
        return not any(one.failures for one in logged.rounds) and not may_be_cut_short(
            logged, self._token_limit
        )

    def open_work_notice(self) -> str:
        with investigate(self._evidence, self._renderer) as investigation:
            notice = open_work_notice(investigation, self._invocation.agent, self._renderer)
        return f"zcdiag: {notice}\n" if notice else ""

    def judge(self, number: int, *, always: bool, temporary: bool) -> tuple[str, Verdict, float | None, bool]:
        """What to say, the verdict, the wait that the provider asked for, and whether to re-send."""
        with investigate(self._evidence, self._renderer) as investigation:
            judgement = investigation.explain(Selection(turn_id(self._run, number)))
            explained = explanation_of(judgement, investigation, self._renderer)
        turn, verdict = explained.judgement.turn, explained.judgement.verdict
        if turn is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        harmless_cancel = turn.conclusion.outcome is Outcome.CANCELLED and (
            verdict in NOTHING_HAPPENED or judgement.only_doubts_open_work
        )
        printer = Printer(make_console(stderr=True))
        with printer.console.capture() as capture:
            if turn.answered and (model := turn.conclusion.recovery.served_by) and turn.cause:
                printer.prose(
                    self._renderer.say("run-recovered", model=model, cause=turn.cause), lead="zcdiag: "
                )
            elif not turn.answered and (always or not harmless_cancel):
                narrower = self._narrower(explained, turn, investigation, temporary=temporary)
                step = next_step(explained.judgement, investigation, narrower)
                self._print_verdict(printer, explained._replace(next_step=step), turn)
        diagnosis = turn.conclusion.diagnosis
        return capture.get(), verdict, diagnosis.wait if diagnosis else None, _may_resend(judgement)

    def _print_verdict(self, printer: Printer, explained: Explanation, turn: Turn) -> None:
        # The turn is known to be the newest. Fixes that this turn does not need are left to `explain`.
        assumes = [one for one in explained.judgement.assumes if one is not Assumption.NEWEST_TURN_RECORDED]
        recurs = turn.conclusion.diagnosis is not None and turn.conclusion.diagnosis.will_recur
        must_fix = recurs or explained.next_step.message == Message("next-fix-first")
        explained = explained._replace(
            judgement=explained.judgement._replace(assumes=assumes), fixes=explained.fixes if must_fix else ()
        )
        sections = sections_of(explained, self._renderer, str(rules_path(None)), verbose=False)
        shown = {topic: lines for topic, lines in sections.items() if topic not in _ON_THE_SCREEN}
        print_report(printer, explained, shown, self._renderer, spaced=False)

    def _narrower(
        self, explained: Explanation, turn: Turn, investigation: Investigation, *, temporary: bool
    ) -> Narrower:
        # A terminal has no shell to run a command in. Without a record, no command would find the turn.
        if temporary or self._invocation.transport is Transport.TERMINAL:
            return Narrower(False, next_prompt(explained, self._renderer) or "")
        return Narrower(
            True, zcdiag_command(investigation, "explain", "--turn", short_id(turn.id), "--prompt")
        )


def _may_resend(judgement: Judgement) -> bool:
    """Whether `--resend` may go on. Other open work does not stop it if its prompts are known to differ."""
    if judgement.verdict is Verdict.SAFE:
        return True
    diagnosis = judgement.turn.conclusion.diagnosis if judgement.turn else None
    return (
        judgement.only_doubts_open_work
        and all(one.request for one in judgement.open_work)
        and not (diagnosis and diagnosis.will_recur)
    )
