"""The unfinished work around a turn, which "try again" would repeat."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from zcdiag.clock import DAY, MINUTE
from zcdiag.turns.model import Delivery, Outcome, Turn, last_active
from zcdiag.verdict.conversations import may_be_one_person, predecessors
from zcdiag.verdict.requests import have_much_in_common, plainly_differs, refers_back, request_key
from zcdiag.zeroclaw.timing import LONGEST_PAUSE
from zcdiag.zeroclaw.transports import UNATTENDED, Transport

SAME_PERSON_WITHIN = DAY
WHOSE_TURN_WITHIN = 15 * MINUTE


def broke(turn: Turn) -> bool:
    """Whether its request was left hanging, as far as any record shows."""
    vanished = (
        turn.conclusion.outcome is Outcome.UNKNOWN
        and bool(turn.work.charges)
        and not turn.conclusion.ended_quietly
    )
    cut_short = (
        turn.conclusion.outcome in (Outcome.TRUNCATED, Outcome.RUNNING)
        or turn.conclusion.delivery is Delivery.LOST
    )
    return turn.broken or vanished or cut_short


def _is_unfinished(turn: Turn) -> bool:
    if turn.conclusion.delivery is Delivery.WITHHELD:
        return bool(turn.work.calls)
    return turn.conclusion.delivery is not Delivery.SHOWN


def _ends_a_run_of_failures(turn: Turn) -> bool:
    return turn.conclusion.delivery in (Delivery.SHOWN, Delivery.STORED)


def _are_jobs_side_by_side(other: Turn, turn: Turn) -> bool:
    """A `-m` that began before another was over, with another prompt, is no second go at that one."""
    jobs = [one.request for one in (other, turn) if one.basis.under_run]
    prompts = {request_key(job.prompt) for job in jobs if job.prompt and job.transport is Transport.ONE_SHOT}
    was_running = other.conclusion.outcome is Outcome.RUNNING
    return len(prompts) == 2 and (was_running or other.times.last_active > (turn.times.start or math.inf))


class History:
    """Turns in order, with the indexes that judging any of them needs."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self.turns = turns
        self._index = {turn: index for index, turn in enumerate(turns)}
        self._previous = predecessors(turns)
        attended = [turn for turn in turns if turn.request.transport not in UNATTENDED]
        self.unfinished = list(filter(_is_unfinished, attended))
        self._by_request: dict[str, list[Turn]] = defaultdict(list)
        self._answered: dict[str, list[Turn]] = defaultdict(list)
        for turn in attended:
            if turn.request.prompt:
                self._by_request[key := request_key(turn.request.prompt)].append(turn)
                if turn.conclusion.delivery is Delivery.SHOWN:
                    self._answered[key].append(turn)

    def since_last_answer(self, turn: Turn) -> Iterator[Turn]:
        """The conversation's earlier turns, newest first."""
        while not turn.conversation.follows_reset and (earlier := self._previous.get(turn)):
            if _ends_a_run_of_failures(earlier):
                return
            yield (turn := earlier)

    def reaches_its_start(self, turn: Turn) -> bool:
        """Whether the conversation is seen back to its last answer or its first turn."""
        first = [turn, *self.since_last_answer(turn)][-1]
        return not turn.conversation.keys or first in self._previous or first.conversation.opens_conversation

    def carried_over(self, turn: Turn, since: float | None, among: Sequence[Turn]) -> Iterator[Turn]:
        """The unfinished turns that count against this one, some more than once.

        Beyond the conversation, only those `among` are looked at: `unfinished`, or a part of it.
        """
        if turn.request.transport in UNATTENDED:
            return
        for earlier in self._candidates(turn, since, among):
            if not self._was_finished_by_another(earlier, turn):
                yield earlier

    def _candidates(self, turn: Turn, since: float | None, among: Sequence[Turn]) -> Iterator[Turn]:
        yield from filter(broke, self.since_last_answer(turn))
        yield from (one for one in self._of_the_same_person(turn, among) if self._may_be_retried(one, turn))
        if since is not None:
            later = among[bisect_left(among, since, key=last_active) :]
            yield from (other for other in later if other is not turn and broke(other))

    def set_aside(self, turn: Turn, among: Sequence[Turn]) -> Iterator[Turn]:
        """The person's unfinished turns that plainly asked for something else, newest first."""
        for earlier in (
            self._of_the_same_person(turn, among) if turn.request.transport not in UNATTENDED else ()
        ):
            doubtful = earlier.conclusion.delivery is not Delivery.STORED and not self._may_be_retried(
                earlier, turn
            )
            if doubtful and not self._was_finished_by_another(earlier, turn):
                yield earlier

    def _of_the_same_person(self, turn: Turn, among: Sequence[Turn]) -> Iterator[Turn]:
        return (one for one in self._before(turn, among, SAME_PERSON_WITHIN) if may_be_one_person(one, turn))

    def _may_be_retried(self, earlier: Turn, turn: Turn) -> bool:
        if _are_jobs_side_by_side(earlier, turn):
            return False
        if earlier.conclusion.delivery is not Delivery.STORED:
            return not plainly_differs(turn.request.prompt, earlier.request.prompt)
        # A stored answer may never have arrived. That it did is doubted only if the person asks again.
        if not (turn.request.prompt and earlier.request.prompt):
            return False
        asks_at_once = self._previous.get(turn) is earlier and refers_back(turn.request.prompt)
        return asks_at_once or (
            not refers_back(earlier.request.prompt)
            and have_much_in_common(turn.request.prompt, earlier.request.prompt)
        )

    def _was_finished_by_another(self, earlier: Turn, turn: Turn) -> bool:
        """Whether the same request was answered between the two."""
        if not earlier.request.prompt or (
            refers_back(earlier.request.prompt) and earlier.request.session is None
        ):
            return False
        answered = self._answered.get(request_key(earlier.request.prompt), ())
        first = bisect_right(answered, earlier.times.last_active, key=last_active)
        for other in (
            answered[at]
            for at in range(first, bisect_left(answered, turn.times.last_active, key=last_active))
        ):
            # "Yes" twice is the same request only in one session.
            same = not refers_back(earlier.request.prompt) or other.request.session == earlier.request.session
            if (
                same
                and may_be_one_person(other, earlier)
                and (other.times.start or 0) >= (earlier.times.start or 0)
            ):
                return True
        return False

    def rivals(self, turn: Turn, among: Sequence[Turn]) -> Iterator[Turn]:
        """Other conversations' broken turns that the user could mean, newest first."""
        recent = [other for other in self._before(turn, among, WHOSE_TURN_WITHIN) if other.broken]
        own, earlier = set[Turn](), self._previous.get(turn)
        while earlier and recent and earlier.times.last_active >= recent[-1].times.last_active:
            own.add(earlier)
            earlier = self._previous.get(earlier)
        return (other for other in recent if other not in own)

    def resent_later(self, turn: Turn) -> Turn | None:
        same = self._by_request.get(request_key(turn.request.prompt or ""))
        return same[-1] if same and self._index[same[-1]] > self._index[turn] else None

    def in_order(self, turns: Iterator[Turn]) -> list[Turn]:
        return sorted(set(turns), key=self._index.__getitem__)

    def _before(self, turn: Turn, among: Sequence[Turn], within: float) -> Iterator[Turn]:
        """Those that began before this turn was over, and ended at most so long before it. Newest first."""
        first = bisect_left(among, turn.times.began - within, key=last_active)
        for at in reversed(
            range(first, bisect_right(among, turn.times.last_active + LONGEST_PAUSE, key=last_active))
        ):
            other = among[at]
            overlaps = not other.times.clock_stepped_back and other.times.began < turn.times.last_active
            if other is not turn and (overlaps or self._index[other] < self._index[turn]):
                yield other
