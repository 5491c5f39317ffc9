"""The steps of `zcdiag resume`: judge the turn, claim it, show what ran, and start ZeroClaw."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from zcdiag.effects.rules import rules_path
from zcdiag.evidence.record.folder import RecordFolder, append_privately
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.investigation.selection import Selection
from zcdiag.report.explanation import Explanation
from zcdiag.report.lines import Line, quoted
from zcdiag.report.sections import Heading, sections_of
from zcdiag.report.text_output import print_report
from zcdiag.resume.plan import Plan, Refusal, plan_resume
from zcdiag.resume.review import review
from zcdiag.resume.session import NotStarted, ResumedRecording, run_session
from zcdiag.run.invocation import CommandLine
from zcdiag.run.modes import status_of_unanswered, tell
from zcdiag.scratch import scratch_folder
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.printer import Printer, make_console
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.install import Install, find_install

_LOCK_FILE, _LONGEST_WAIT = "resume.lock", 120
_WHAT_RAN = (Heading.TURN, Heading.PROMPT, Heading.REPEATED, Heading.TOOLS)


def resume_turn(
    selection: Selection,
    config_dir: Path | None,
    program: str,
    options: Mapping[str, list[str]],
    asked_at: float,
    renderer: Renderer,
) -> int:
    """Returns the exit status, or the negated number of a signal. `options` replace those of the original."""
    install, evidence = find_install(config_dir), Evidence(config_dir=config_dir)
    with ExitStack() as scope:
        # Held until the new turn is in the record, where any other `resume` will see it running.
        with _one_at_a_time(install):
            with investigate(evidence, renderer) as investigation:
                plan = plan_resume(investigation, selection, asked_at, renderer)
            if isinstance(plan, Refusal):
                _print(plan.explained, renderer, tuple(Heading) if plan.has_next_step else _WHAT_RAN)
                tell(f"zcdiag: {_nothing_sent(plan.reason, renderer)}\n")
                return status_of_unanswered(plan.verdict)
            state_file = scope.enter_context(scratch_folder()) / "session.json"
            with append_privately(state_file) as file:
                file.write(plan.history.state_file())
            given = {**plan.options, **options, "session-state-file": [str(state_file)]}
            given |= {"config-dir": [str(install.root)]} if config_dir else {}
            words = [f"--{name}={value}" for name, values in given.items() for value in values]
            recording = _begin(plan, CommandLine([program, "agent", *words]), install, evidence, renderer)
        _print(plan.explained, renderer, _WHAT_RAN)
        tell("".join(f"zcdiag: {renderer.say(note)}\n" for note in [*plan.notes, Message("resume-starting")]))
        try:
            ended = run_session(recording, plan.line, state_file)
        except OSError:
            recording.close(keep=not recording.logged_nothing)
            raise
        recording.close(keep=not isinstance(ended, NotStarted))
    if isinstance(ended, NotStarted):
        tell(f"zcdiag: {_nothing_sent(_why_not_started(ended), renderer)}\n")
        return status_of_unanswered(plan.explained.judgement.verdict)
    return ended


@contextmanager
def _one_at_a_time(install: Install) -> Iterator[None]:
    """Lock the install's record. SQLite's lock works on every system, and ends with its process."""
    runs = RecordFolder.of(install.root).runs
    runs.make()
    lock = runs.path.with_name(_LOCK_FILE)
    append_privately(lock).close()
    with closing(sqlite3.connect(lock, timeout=_LONGEST_WAIT, isolation_level=None)) as database:
        try:
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise ZcdiagError("error-file", path=str(lock), reason=str(error)) from error
        yield


def _begin(
    plan: Plan, invocation: CommandLine, install: Install, evidence: Evidence, renderer: Renderer
) -> ResumedRecording:
    """Put the new turn in the record. Unrecorded, it would leave the request open to be finished twice."""
    recording = ResumedRecording(
        invocation, install, renderer, lambda run: list(review(plan, run, evidence, renderer))
    )
    recording.begin_turn(plan.line, recording.journal.started)
    recording.journal.check_room()
    if failure := recording.journal.failure:
        recording.close(keep=False)
        raise ZcdiagError("resume-error-not-recorded", reason=failure.strerror or "")
    return recording


def _print(explained: Explanation, renderer: Renderer, only: tuple[Heading, ...]) -> None:
    sections = sections_of(explained, renderer, str(rules_path(None)), verbose=False)
    if Heading.PROMPT in sections and (request := explained.judgement.request):
        sections[Heading.PROMPT] = [Line(quote=quoted(request, renderer))]  # and not a later go's "try again"
    shown = {topic: lines for topic, lines in sections.items() if topic in only}
    print_report(Printer(make_console(stderr=True)), explained, shown, renderer, spaced=False)


def _nothing_sent(reason: Message, renderer: Renderer) -> str:
    return renderer.sentences([Message("resume-nothing-sent"), reason])


def _why_not_started(ended: NotStarted) -> Message:
    is_taken = "another ZeroClaw process" in (ended.error or "")
    return Message("resume-another-process" if is_taken else "resume-not-started")
