"""The screen of `status`: what needs a person, each with the command that deals with it."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from zcdiag.investigation.problems import ProblemId
from zcdiag.investigation.search import Investigation
from zcdiag.investigation.status import Pending, StatusReport
from zcdiag.report.lines import Line, open_request, quoted
from zcdiag.report.next_step import done_command, is_terminal_open, resume_command, zcdiag_command
from zcdiag.report.problem_output import problem_lines
from zcdiag.report.status_json import learn_secrets
from zcdiag.text.messages import Message
from zcdiag.text.printer import BAD, FAINT, GOOD, QUOTED, Printer, pad
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import length, local_time
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.judge import Verdict
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT

_MOST_OPEN, _MOST_WAITING = 3, 5


class StatusScreen:
    def __init__(
        self, status: StatusReport, investigation: Investigation, renderer: Renderer, *, every: bool
    ) -> None:
        """`every` lists each turn, however long that makes the screen."""
        self._status, self._investigation, self._every = status, investigation, every
        self._renderer, self._say = renderer, renderer.say
        learn_secrets(status, renderer)

    def print(self, printer: Printer) -> None:
        status, facts = self._status, self._renderer.sentences(self._facts())
        if not status.needs_a_person:
            printer.verbatim(Text.assemble((self._say("status-all-well"), GOOD), " ", facts))
            return
        counts = {
            "problems": len(status.problems),
            "open": len(status.left_open),
            "waiting": len(status.unanswered),
            "unreadable": len(status.unreadable),
        }
        parts = (self._say(f"status-count-{key}", count=count) for key, count in counts.items() if count)
        printer.prose(self._say("status-needs-you", summary=", ".join(parts)), style=BAD)
        printer.blank()
        sections = {
            "problem": [line for one in status.problems for line in problem_lines(one, self._renderer)],
            "open": list(self._open_work()),
            "waiting": list(self._waiting()),
            "gaps": [Line(self._say(gap.with_remedy)) for gap in status.unreadable],
            "note": [Line(facts)] if facts else [],
        }
        labels = {topic: self._say(f"label-{topic}") for topic, lines in sections.items() if lines}
        width = max(map(cell_len, labels.values())) + 2
        for topic, label in labels.items():
            for number, line in enumerate(sections[topic]):
                lead = Text(pad("" if number else label, width) + "  " * line.detail, FAINT)
                gap = " " if line.words and line.quote else ""
                text = Text.assemble((line.words, BAD if line.alarm else ""), gap, (line.quote, QUOTED))
                (printer.verbatim if line.copied else printer.prose)(text, lead=lead)

    def _facts(self) -> Iterator[Message]:
        status, daemon = self._status, self._status.daemon
        if daemon is None:
            yield Message("status-no-daemon")
        elif not any(problem.id is ProblemId.DAEMON_DOWN for problem in status.problems):
            if status.now - daemon.last_seen < STALE_HEARTBEAT:
                yield Message("status-daemon-runs")
            else:
                yield Message("status-daemon-last-seen", time=local_time(daemon.last_seen, "%Y-%m-%d %H:%M"))
        if in_progress := sum(one.is_in_progress for one in status.open):
            yield Message("status-running", count=in_progress)
        if status.watching is not None:
            yield Message("status-watching" if status.watching else "status-not-watching")

    def _open_work(self) -> Iterator[Line]:
        quiet = [one for one in self._status.left_open if one.only_lacks_an_ending and not self._every]
        others = [one for one in self._status.left_open if self._every or not one.only_lacks_an_ending]
        # The turns with a known effect come first.
        others.sort(key=lambda one: one.work.change is None)
        for one in others[: None if self._every else _MOST_OPEN]:
            yield from self._turn_lines(one)
            if change := one.work.change:
                call = quoted(" ".join(filter(None, (change.call.name, change.target))), self._renderer)
                yield Line(
                    self._say("status-call", status=change.call.status), call, detail=True, foldable=True
                )
            yield from self._commands_for(one)
        yield from self._rest(others, _MOST_OPEN)
        if quiet:
            command = zcdiag_command(self._investigation, "done", "--all")
            can_clear = self._investigation.record is not None and len(quiet) == len(self._status.open)
            sentences = [Message("status-terminal-turns", count=len(quiet))]
            sentences += [Message("status-clear-them", command=command)] if can_clear else []
            yield Line(self._renderer.sentences(sentences))

    def _commands_for(self, pending: Pending) -> Iterator[Line]:
        investigation, turn = self._investigation, pending.work.turn
        # A terminal that is still open can go on by itself, as `explain` will say.
        resume = None if is_terminal_open(turn) else resume_command(investigation, turn, pending.verdict)
        explain = zcdiag_command(investigation, "explain", "--turn", short_id(turn.id))
        commands = {
            "status-to-resume" if resume else "status-to-explain": resume or explain,
            "status-to-mark-done": done_command(investigation, [turn]),
        }
        for key, command in commands.items():
            if command:
                yield Line(self._say(key), self._renderer.line(command), detail=True, copied=True)

    def _waiting(self) -> Iterator[Line]:
        waiting = self._status.unanswered
        shown = waiting[: None if self._every else _MOST_WAITING]
        for one in shown:
            yield from self._turn_lines(one)
        yield from self._rest(waiting, _MOST_WAITING)
        if any(one.verdict is Verdict.SAFE for one in shown):
            yield Line(self._say("status-safe-to-resend"))
        if unsafe := next((one for one in shown if one.verdict is not Verdict.SAFE), None):
            command = zcdiag_command(self._investigation, "explain", "--turn", short_id(unsafe.work.turn.id))
            yield Line(self._say("status-look-first"))
            yield Line(quote=self._renderer.line(command), detail=True, copied=True)
        if shown and (done := done_command(self._investigation, [one.work.turn for one in shown])):
            yield Line(self._say("status-to-dismiss"))
            yield Line(quote=self._renderer.line(done), detail=True, copied=True)

    def _turn_lines(self, pending: Pending) -> Iterator[Line]:
        turn = pending.work.turn
        age = self._say("open-age", length=length(self._status.now - turn.times.last_active))
        facts = [self._who(turn), age, turn.cause or turn.conclusion.outcome]
        yield Line(f"{self._renderer.line(short_id(turn.id))}  {pending.verdict.upper()}  {', '.join(facts)}")
        if pending.work.request or turn.request.prompt:
            yield Line(quote=open_request(pending.work, self._renderer), detail=True, foldable=True)

    def _who(self, turn: Turn) -> str:
        request = turn.request
        if request.job:
            return self._say("status-job", name=turn.basis.records.job_names.get(request.job, request.job))
        if request.sender and request.channel:
            return self._say("status-sender", sender=request.sender, channel=request.channel)
        return self._renderer.line(request.channel or request.transport or "-")

    def _rest(self, turns: Sequence[Pending], most: int) -> Iterator[Line]:
        if len(turns) > most and not self._every:
            command = zcdiag_command(self._investigation, "status", "--all")
            yield Line(self._say("status-more", count=len(turns) - most, command=command))
