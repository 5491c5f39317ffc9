"""Gathers what needs a person now: problems, open work, and senders who are still waiting for an answer."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from zcdiag.evidence.model import Daemon, Harm
from zcdiag.evidence.record.watched_rows import watch_is_running
from zcdiag.investigation.problems import Problem, current_problems
from zcdiag.investigation.search import Investigation
from zcdiag.turns.model import Outcome, Turn, last_active
from zcdiag.verdict.conversations import has_an_answer, is_attended
from zcdiag.verdict.gaps import Gap
from zcdiag.verdict.judge import Judge, Verdict
from zcdiag.verdict.judgement import OpenTurn, as_open_work
from zcdiag.verdict.open_work import broke
from zcdiag.zeroclaw.transports import IN_DAEMON

NEEDS_A_PERSON = 10  # the exit status
# A source in this state could hide anything, so it needs a person too.
_UNREADABLE = (Harm.UNREADABLE, Harm.NO_PERMISSION, Harm.OTHER_FORMAT)


class Pending(NamedTuple):
    """A request that has not been answered."""

    work: OpenTurn
    verdict: Verdict

    @property
    def is_in_progress(self) -> bool:
        """Whether ZeroClaw is still at work on the turn, which then needs nobody yet."""
        turn = self.work.turn
        return self.verdict is Verdict.WAIT and (
            turn.basis.is_logged_at_info or turn.request.transport in IN_DAEMON
        )

    @property
    def only_lacks_an_ending(self) -> bool:
        """Whether this is a terminal's turn, for which ZeroClaw would have logged only a failure."""
        may_be_over = self.verdict is Verdict.WAIT and not self.is_in_progress
        return self.work.turn.conclusion.ended_quietly or may_be_over


class StatusReport(NamedTuple):
    """What `status` found. The lists of turns are newest first."""

    now: float
    problems: list[Problem]
    open: list[Pending]
    unanswered: list[Pending]
    unreadable: list[Gap]
    daemon: Daemon | None
    watching: bool | None  # None if that cannot be told

    @property
    def left_open(self) -> list[Pending]:
        return [one for one in self.open if not one.is_in_progress]

    @property
    def needs_a_person(self) -> bool:
        return bool(self.problems or self.left_open or self.unanswered or self.unreadable)


def status_of(investigation: Investigation) -> StatusReport:
    day = investigation.past_day()
    open_work = [one for turn in reversed(day.turns) if (one := as_open_work(day, turn))]
    unanswered = list(_unanswered(day, investigation))
    # The oldest turn needs the most history, which is then read in one go.
    oldest_first = sorted((one.turn for one in (*open_work, *unanswered)), key=last_active)
    verdicts = {turn: investigation.verdict_on(turn, day) for turn in oldest_first}
    return StatusReport(
        investigation.deployment.now,
        current_problems(investigation),
        [Pending(one, verdicts[one.turn]) for one in open_work],
        [Pending(one, verdicts[one.turn]) for one in unanswered],
        [gap for (harm, _), gap in investigation.source_gaps.items() if harm in _UNREADABLE],
        investigation.reader.sources.fixed.daemon,
        watch_is_running(investigation.record) if investigation.record else None,
    )


def _person(turn: Turn) -> Hashable:
    """Equal for the turns of one sender. A sender who is not recorded is known only by the session."""
    request = turn.request
    if not request.on_channel:
        return None
    return (request.channel, request.sender) if request.sender else request.session or turn.id


def _unanswered(day: Judge, investigation: Investigation) -> Iterator[OpenTurn]:
    """Each request that failed with no effect and whose sender has had no answer since, by its latest go."""
    request_of, marks = day.open_work_rule.goes.request_key, investigation.marks
    answered: set[Hashable] = set()
    # A harmless go at open work is listed as that work, and is dealt with when that work is marked done.
    covered_until = {
        (_person(turn), request_of(turn)): max((mark.until for mark in marks.of(turn)), default=math.inf)
        for turn in day.open_work_rule.open_turns
    }
    for turn in filter(is_attended, reversed(day.turns)):
        person, outcome = _person(turn), turn.conclusion.outcome
        key = person, request_of(turn)
        # The terminal logs failures only, so a turn there that left no ending did not fail.
        if has_an_answer(turn) or turn.conclusion.ended_quietly:
            answered.add(person)
        elif person not in answered and last_active(turn) > covered_until.get(key, -math.inf):
            covered_until[key] = math.inf
            failed = broke(turn) and outcome not in (Outcome.CANCELLED, Outcome.RUNNING)
            if failed and day.assessor.is_harmless(turn) and not marks.covers(turn):
                yield OpenTurn(turn, day.open_work_rule.goes.wording(turn))
