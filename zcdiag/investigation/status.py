"""Gathers what needs a person now: problems, open work, and senders who are still waiting for an answer."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from zcdiag.evidence.model import Daemon
from zcdiag.evidence.record.watched_rows import watch_is_running
from zcdiag.investigation.problems import Problem, current_problems
from zcdiag.investigation.search import Investigation
from zcdiag.turns.model import Outcome, Turn
from zcdiag.verdict.conversations import has_an_answer, is_attended
from zcdiag.verdict.gaps import Gap
from zcdiag.verdict.judge import Judge, OpenTurn, Verdict
from zcdiag.verdict.open_work import broke

NEEDS_A_PERSON = 10  # the exit status


class Pending(NamedTuple):
    """A request that has not been answered."""

    work: OpenTurn
    verdict: Verdict


class StatusReport(NamedTuple):
    """The lists of turns are newest first."""

    now: float
    problems: list[Problem]
    open: list[Pending]
    unanswered: list[Pending]
    running: list[Turn]  # these need nobody yet
    daemon: Daemon | None
    watching: bool | None  # None if that cannot be told
    gaps: list[Gap]  # sources that could not be read

    @property
    def needs_a_person(self) -> bool:
        return bool(self.problems or self.open or self.unanswered)


def status_of(investigation: Investigation) -> StatusReport:
    day = investigation.past_day()
    running = [turn for turn in reversed(day.turns) if _is_going_on(turn)]
    open_work = filter(None, (day.open_turn(turn) for turn in reversed(day.turns) if not _is_going_on(turn)))

    def judged(work: list[OpenTurn]) -> list[Pending]:
        # The oldest needs the most history, which is then read in one go.
        return [Pending(one, investigation.verdict_on(one.turn, day)) for one in reversed(work)][::-1]

    return StatusReport(
        investigation.deployment.now,
        current_problems(investigation),
        judged(list(open_work)),
        judged(list(_unanswered(day, investigation))),
        running,
        investigation.reader.sources.fixed.daemon,
        watch_is_running(investigation.record) if investigation.record else None,
        list(investigation.source_gaps.values()),
    )


def _is_going_on(turn: Turn) -> bool:
    return turn.conclusion.outcome is Outcome.RUNNING or turn.conclusion.retry_due


def _person(turn: Turn) -> Hashable:
    """Equal for the turns of one sender. A sender who is not recorded is known only by the session."""
    request = turn.request
    if not request.on_channel:
        return None
    return (request.channel, request.sender) if request.sender else request.session or turn.id


def _unanswered(day: Judge, investigation: Investigation) -> Iterator[OpenTurn]:
    """Each request that failed with no effect and whose sender has had no answer since, by its latest go."""
    request_of = day.rule.goes.request_key
    answered: set[Hashable] = set()
    # A harmless go at open work is listed as that work.
    listed = {(_person(turn), request_of(turn)) for turn in day.rule.open_turns if day.open_turn(turn)}
    for turn in filter(is_attended, reversed(day.turns)):
        person = _person(turn)
        # The terminal logs failures only, so a turn there that left no ending did not fail.
        if has_an_answer(turn) or turn.conclusion.ended_quietly:
            answered.add(person)
        elif person not in answered and (key := (person, request_of(turn))) not in listed:
            listed.add(key)
            failed = (
                broke(turn) and turn.conclusion.outcome is not Outcome.CANCELLED and not _is_going_on(turn)
            )
            if failed and day.assessor.is_harmless(turn) and not investigation.marks.covers(turn):
                yield OpenTurn(turn, day.rule.goes.wording(turn))
