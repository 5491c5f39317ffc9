"""The JSON of `status`. docs/status.md describes it."""

from zcdiag.investigation.status import Pending, StatusReport
from zcdiag.report.problem_output import problem_document
from zcdiag.report.turn_json import Document, time_or_none, turn_document
from zcdiag.text.renderer import SCHEMA, Renderer


def learn_secrets(status: StatusReport, renderer: Renderer) -> None:
    """A secret that one text labels is then hidden also where it stands without its label."""
    work = [pending.work for pending in (*status.open, *status.unanswered)]
    texts = [text for one in work for text in (one.request, one.turn.request.prompt)]
    texts += (str(one.change.call.arguments) for one in work if one.change)
    for text in dict.fromkeys(filter(None, [*texts, *(problem.detail for problem in status.problems)])):
        renderer.redactor.learn(text)


def status_document(status: StatusReport, renderer: Renderer) -> Document:
    learn_secrets(status, renderer)
    daemon = status.daemon
    return {
        "schema": SCHEMA,
        "needs_attention": status.needs_a_person,
        "problems": [problem_document(problem) for problem in status.problems],
        "open": [_pending(one) for one in status.open],
        "unanswered": [_pending(one) for one in status.unanswered],
        "unreadable": [gap.with_remedy for gap in status.unreadable],
        "daemon_seen_at": time_or_none(min(daemon.last_seen, status.now)) if daemon else None,
        "watching": status.watching,
    }


def _pending(pending: Pending) -> Document:
    turn = pending.work.turn
    facts = {"request": pending.work.request, "outcome": turn.conclusion.outcome, "cause": turn.cause}
    return turn_document(turn) | facts | {"verdict": pending.verdict}
