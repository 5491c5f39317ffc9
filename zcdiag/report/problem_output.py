"""A problem as every command shows it."""

from zcdiag.clock import format_time
from zcdiag.investigation.problems import Problem
from zcdiag.report.turn_json import Document
from zcdiag.text.messages import Message


def problem_document(problem: Problem) -> Document:
    return problem._asdict() | {"since": format_time(problem.since)}


def problem_over(problem_id: str, subject: str) -> Message:
    """A sentence which says that a problem has ended."""
    return Message(f"problem-over-{problem_id}", subject=subject)
