"""Turns changes in the set of current problems into events, each once, also across restarts."""

import json

from zcdiag.investigation.problems import Problem, ProblemId
from zcdiag.report.problem_output import problem_document, problem_over
from zcdiag.report.turn_json import Document
from zcdiag.text.renderer import Renderer
from zcdiag.watch.announcer import Announcer
from zcdiag.watch.progress import Progress

# Time alone can begin or end a problem, so they are sought this often even if no record changes.
_WHILE_QUIET = 10
_WHILE_BUSY = 2
# A problem is over once it has stayed away this long, so that one torn read does not end it.
_STAYS_AWAY = 4
_FACT = "problem "


class ProblemWatch:
    def __init__(self, progress: Progress, events: Announcer, renderer: Renderer) -> None:
        self._progress, self._events, self._renderer = progress, events, renderer
        self._reported = progress.get_all(_FACT, _stored_fields)
        self._absent_since: dict[str, float] = {}
        self._last_check = 0.0
        self._may_have_changed = True

    @property
    def daemon_is_down(self) -> bool:
        return any(fields["id"] == ProblemId.DAEMON_DOWN for fields in self._reported.values())

    def note_change(self) -> None:
        self._may_have_changed = True

    def start_check(self, now: float) -> bool:
        """Whether it is time to seek the problems again. If so, the wait for the next check starts now."""
        is_busy = self._may_have_changed or self._absent_since
        if abs(now - self._last_check) < (_WHILE_BUSY if is_busy else _WHILE_QUIET):
            return False
        self._last_check, self._may_have_changed = now, False
        return True

    def see(self, problems: list[Problem], now: float) -> None:
        current = {_FACT + json.dumps([problem.id, problem.subject]): problem for problem in problems}
        absent = (fact for fact in self._reported if fact not in current)
        self._absent_since = {fact: self._absent_since.get(fact, now) for fact in absent}
        for fact, since in list(self._absent_since.items()):
            if now - since >= _STAYS_AWAY:
                self._end(fact, now)
        for fact, problem in current.items():
            if fact not in self._reported:
                self._begin(fact, problem, now)

    def _begin(self, fact: str, problem: Problem, now: float) -> None:
        fields = self._reported[fact] = json.loads(self._renderer.json(problem_document(problem)))
        with self._progress.together():
            self._progress.set(fact, fields)
            self._events.other("problem", now, problem.message, problem.help, fields=fields)
            self._events.notifier.problem_began(problem)

    def _end(self, fact: str, now: float) -> None:
        del self._absent_since[fact]
        fields = self._reported.pop(fact)
        message = problem_over(fields["id"], fields["subject"])
        with self._progress.together():
            self._progress.forget(fact)
            self._events.other("problem-over", now, message, fields=fields)
            self._events.notifier.problem_ended(fields["id"], fields["subject"], message)


def _stored_fields(stored: Document) -> Document:
    return stored | {"id": str(stored["id"]), "subject": str(stored["subject"])}
