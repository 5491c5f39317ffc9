"""A problem as every command shows it, and its place in the `explain` report."""

from collections.abc import Iterable, Iterator, Sequence

from zcdiag.causes.catalogue import Cause
from zcdiag.investigation.problems import Problem, ProblemId
from zcdiag.report.lines import Line, quoted
from zcdiag.report.next_step import Action, NextStep
from zcdiag.report.turn_json import Document, time_or_none
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.transports import IN_OWN_PROCESS, Transport


def problem_document(problem: Problem) -> Document:
    return problem._asdict() | {"since": time_or_none(problem.since)}


def problem_over(problem_id: str, subject: str) -> Message:
    """A sentence which says that a problem has ended."""
    return Message(f"problem-over-{problem_id}", subject=subject)


def problem_lines(problem: Problem, renderer: Renderer, *, with_help: bool = True) -> Iterator[Line]:
    sentences = [problem.message]
    if problem.since and problem.id is not ProblemId.DAEMON_DOWN:  # whose message has the time
        sentences.append(Message("problem-since", time=local_time(problem.since)))
    yield Line(renderer.sentences(sentences), alarm=True)
    if problem.detail:
        # Secrets are hidden first, since some are known by the lines that they stand on.
        error = " ".join(renderer.block(problem.detail).split())
        yield Line(quote=quoted(error, renderer), detail=True, foldable=True)
    if with_help:
        yield Line(renderer.say("problem-next", help=problem.help), detail=True)


def step_with_problems(step: NextStep, turn: Turn | None, problems: Sequence[Problem]) -> NextStep:
    """The gravest problem's remedy, where the turn leaves nothing to do or no turn was found."""
    if not problems or not (turn is None or step.action is Action.NOTHING):
        return step
    return NextStep(Action.WAIT if problems[0].id is ProblemId.REPLY_HELD else Action.CHECK, problems[0].help)


def problems_in_report(
    problems: Iterable[Problem], turn: Turn | None, step: NextStep, renderer: Renderer
) -> Iterator[Line]:
    for problem in problems:
        is_the_next_step = problem.help == step.message
        if is_the_next_step or turn is None or _adds_to(turn, problem):
            yield from problem_lines(problem, renderer, with_help=not is_the_next_step)


def _adds_to(turn: Turn, problem: Problem) -> bool:
    """Whether the problem bears on this turn's reader, and is not already given as the turn's cause."""
    if turn.answered:
        return True
    if problem.id is ProblemId.BUDGET_SPENT:
        return turn.cause is not Cause.BUDGET
    if problem.id is ProblemId.HEARTBEAT_FAILING and turn.request.transport is Transport.HEARTBEAT:
        return False
    return turn.request.transport not in IN_OWN_PROCESS
