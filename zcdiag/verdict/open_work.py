"""The open-work rule: which other turns count against a re-send. docs/verdicts.md states it for users.

A turn that may have had effects is open until a record shows that its request was answered.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property

from zcdiag.clock import DAY, MINUTE
from zcdiag.evidence.model import Status
from zcdiag.turns.model import Delivery, Outcome, Turn, last_active
from zcdiag.verdict.conversations import (
    Conversations,
    are_one_person_or_job,
    has_an_answer,
    is_attended,
    may_be_one_agent,
    may_be_one_person,
)
from zcdiag.verdict.goes import Goes, is_go_on_phrase, is_narrower_prompt

# How far before and after a turn another conversation's turns can count.
REACH = DAY
WHOSE_TURN_WITHIN = 15 * MINUTE


def broke(turn: Turn) -> bool:
    """Whether some record shows that the turn stopped short, or that its answer was lost."""
    conclusion = turn.conclusion
    vanished = (
        conclusion.outcome is Outcome.UNKNOWN and bool(turn.work.charges) and not conclusion.ended_quietly
    )
    cut_short = conclusion.outcome in (Outcome.TRUNCATED, Outcome.RUNNING)
    return turn.broken or vanished or cut_short or conclusion.delivery is Delivery.LOST


def _answers(turn: Turn, *, require_delivery: bool) -> bool:
    """Whether the turn's own answer finishes its work.

    An answer that only a store has may never have arrived. So it counts as open to a later go at the same
    request (`require_delivery`), since the person who asks again may not have got it. To every other turn it
    counts as answered.
    """
    if turn.conclusion.delegate_unfinished:
        return False
    return turn.conclusion.delivery is Delivery.SHOWN if require_delivery else has_an_answer(turn)


class OpenWork:
    """Applies the rule to turns in order of their last activity, whether or not they are marked done."""

    def __init__(self, turns: Sequence[Turn], is_harmless: Callable[[Turn], bool]) -> None:
        self._turns, self._is_harmless = turns, is_harmless
        self._position = {turn: index for index, turn in enumerate(turns)}
        self.conversations = Conversations(turns)
        self.goes = Goes(turns, self.conversations)
        self._answered_goes = self._by_request(filter(has_an_answer, turns))
        self._closers: dict[tuple[Turn, bool], Turn | None] = {}

    # What is open.

    def is_open(self, turn: Turn, *, require_delivery: bool = False) -> bool:
        """Whether the turn may have had effects, and no record shows that its request was answered.

        Lines that were pasted together are one request, which is open until each line is answered.
        """
        if turn.conclusion.delivery is Delivery.WITHHELD and not turn.work.calls:
            return False
        all_answered = all(
            _answers(line, require_delivery=require_delivery)
            or self._closed_by(line, require_delivery=require_delivery)
            for line in self.goes.pasted_with(turn)
        )
        return not all_answered and not self._is_harmless(turn)

    @cached_property
    def open_turns(self) -> list[Turn]:
        return list(filter(self.is_open, self._turns))

    def _closed_by(self, turn: Turn, *, require_delivery: bool) -> Turn | None:
        """The first later turn whose answer is also the answer to this turn's request."""
        if (turn, require_delivery) not in self._closers:
            answers = self._later_answers(turn, require_delivery=require_delivery)
            closers = (go for go, line in answers if self._finishes(go, line))
            may_do_more = turn.conclusion.outcome is Outcome.RUNNING
            self._closers[turn, require_delivery] = None if may_do_more else next(closers, None)
        return self._closers[turn, require_delivery]

    def _later_answers(self, turn: Turn, *, require_delivery: bool) -> Iterator[tuple[Turn, Turn]]:
        """Pairs of an answered later go and the turn that it retries.

        The turn retried may be another line of this turn's paste, since continuing one continues them all.
        """
        for line in self.goes.pasted_with(turn):
            for go in self._later(line, self._answered_goes.get(self.goes.request_key(line), ())):
                is_about_turn = line is turn or self.goes.surely_says_go_on(go)
                if (
                    is_about_turn
                    and _answers(go, require_delivery=require_delivery)
                    and not _began_first(go, line)
                ):
                    yield go, line

    def _finishes(self, go: Turn, turn: Turn) -> bool:
        """Whether the answer to a later go shows that this turn's request was carried out."""
        if is_go_on_phrase(go):
            # Two people can use the same words for different things, and "try again" means the speaker's own.
            return self.goes.surely_says_go_on(go) and self._follows_up(go, turn)
        if is_narrower_prompt(go) and self.goes.surely_says_go_on(go):
            return True
        # An answer with no call may be a question back, or a refusal.
        return _made_a_call(go) and are_one_person_or_job(go, turn)

    def _follows_up(self, go: Turn, turn: Turn) -> bool:
        """Whether a go comes from this turn's sender, or says to go on with this very turn."""
        return are_one_person_or_job(go, turn) or turn in self.goes.continued_by(go)

    def was_closed_without_a_call(self, turn: Turn) -> bool:
        """Whether an earlier go at this request was closed by an answer that made no call.

        That answer may have been all that was left to do, or it may have been a question back.
        """
        earlier = self._earlier(turn, self._broken_goes.get(self.goes.request_key(turn), ()), REACH)
        closers = (self._closed_by(go, require_delivery=False) for go in earlier if not self._is_harmless(go))
        return any(closer and not _made_a_call(closer) for closer in closers)

    def answered_later_by(self, turn: Turn) -> Turn | None:
        """The same person's later go that was answered, if this turn is not open."""
        if not is_attended(turn) or self.is_open(turn):
            return None
        answers = [
            go for go, line in self._later_answers(turn, require_delivery=False) if self._follows_up(go, line)
        ]
        closer = self._closed_by(turn, require_delivery=False)
        return closer if closer in answers else next(iter(answers), None)

    # What counts against a turn.

    def carried_over(self, turn: Turn, since: float | None) -> Iterator[Turn]:
        """The turns whose effects and gaps carry over to this one. Some may come more than once."""
        if not is_attended(turn):
            return
        yield from filter(broke, self.conversations.since_last_answer(turn))
        yield from self._earlier(turn, self._open_goes.get(self.goes.request_key(turn), ()), REACH)
        yield from self._later_goes(turn)
        yield from (
            line
            for line in self.goes.pasted_with(self.goes.first_asked(turn))
            if self._is_other_open_line(line, turn)
        )
        if since is not None:
            recent = self._between(self.open_turns, since, last_active(turn) + REACH)
            yield from (other for other in recent if other is not turn and is_attended(other))

    def _later_goes(self, turn: Turn) -> Iterator[Turn]:
        """The same person's goes in the day after this turn, and anybody's that say to go on with it."""
        for go in self._later(turn, self.goes.at_the_request_of(turn)):
            if may_be_one_person(go, turn) or turn in self.goes.continued_by(go):
                yield go

    def possible_later_goes(self, turn: Turn) -> Iterator[Turn]:
        """The turns that would be later goes if a prompt that is not recorded was "try again".

        ZeroClaw does not save short prompts, so those are the very ones that go missing.
        """
        if not is_attended(turn):
            return
        for go in (turn, *self._later_goes(turn)):
            for later in self.conversations.until_next_answer(go):
                may_say_go_on = later.request.prompt is None or is_go_on_phrase(later)
                if not may_say_go_on or last_active(later) >= last_active(turn) + REACH:
                    break
                if self.goes.request_key(later) != self.goes.request_key(turn):
                    yield later

    def _is_other_open_line(self, line: Turn, turn: Turn) -> bool:
        return line is not turn and len(self.goes.pasted_with(line)) > 1 and self.is_open(line)

    def of_the_same_person(self, turn: Turn) -> Iterator[Turn]:
        """The person's open turns with this agent from the day before, newest first."""
        for other in self._earlier(turn, self.open_turns, REACH):
            if may_be_one_person(other, turn) and may_be_one_agent(other, turn):
                yield other

    def rivals(self, turn: Turn) -> Iterator[Turn]:
        """The open turns that broke just before this one, so that the user could mean them. Newest first."""
        for other in self._earlier(turn, self.open_turns, WHOSE_TURN_WITHIN):
            if broke(other) and other.conclusion.outcome is not Outcome.RUNNING and is_attended(other):
                yield other

    def left_unfinished_before(self, turn: Turn) -> list[Turn]:
        """The broken turns that were still open when this one began, and whose calls it may have repeated."""
        if not is_attended(turn):
            return []
        goes = self._broken_goes.get(self.goes.request_key(turn), ())
        earlier = [
            go
            for go in self._earlier(turn, goes, REACH)
            if not (closer := self._closed_by(go, require_delivery=False))
            or self._position[closer] >= self._position[turn]
        ]
        earlier += (
            other
            for other in self.conversations.since_last_answer(turn)
            if broke(other) and last_active(other) >= turn.times.began - REACH
        )
        return self.in_order(earlier)

    def turns_needing_older_history(self, turn: Turn) -> Iterator[Turn]:
        """The turns whose conversations must be read further back before this one can be judged."""
        open_phrases = self._earlier(turn, self._open_phrases, REACH)
        firsts = [self.conversations.first_since_last_answer(turn)]
        firsts += filter(is_go_on_phrase, map(self.goes.first_asked, (turn, *open_phrases)))
        return filter(self.conversations.may_have_unseen_previous, dict.fromkeys(firsts))

    def in_order(self, turns: Iterable[Turn]) -> list[Turn]:
        return sorted(set(turns), key=self._position.__getitem__)

    # Indexes, which keep a listing of a busy day quick.

    def _by_request(self, turns: Iterable[Turn]) -> dict[Hashable, list[Turn]]:
        found = defaultdict(list)
        for turn in turns:
            found[self.goes.request_key(turn)].append(turn)
        return found

    @cached_property
    def _open_goes(self) -> dict[Hashable, list[Turn]]:
        return self._by_request(
            turn
            for turn in self._turns
            if len(self.goes.at_the_request_of(turn)) > 1 and self.is_open(turn, require_delivery=True)
        )

    @cached_property
    def _broken_goes(self) -> dict[Hashable, list[Turn]]:
        return self._by_request(turn for turn in self._turns if turn.work.calls and broke(turn))

    @cached_property
    def _open_phrases(self) -> list[Turn]:
        return [turn for turn in self._turns if is_go_on_phrase(turn) and self.is_open(turn)]

    def _earlier(self, turn: Turn, among: Sequence[Turn], within: float) -> Iterator[Turn]:
        """The turns in `among` that ended at most `within` seconds before this one began, newest first.

        After them come the turns that began before this one ended, and ended later.
        """
        first = bisect_left(among, turn.times.began - within, key=last_active)
        own = bisect_left(among, self._position[turn], key=self._position.__getitem__)
        yield from (among[index] for index in reversed(range(first, own)))
        for other in self._later(turn, among):
            if other.times.began < last_active(turn) and not other.times.clock_stepped_back:
                yield other

    def _later(self, turn: Turn, among: Sequence[Turn]) -> Iterator[Turn]:
        """The turns in `among` that ended in the day after this one."""
        first = bisect_left(among, self._position[turn] + 1, key=self._position.__getitem__)
        last = bisect_left(among, last_active(turn) + REACH, key=last_active)
        return (among[index] for index in range(first, last))

    @staticmethod
    def _between(among: Sequence[Turn], since: float, until: float) -> Sequence[Turn]:
        return among[bisect_left(among, since, key=last_active) : bisect_left(among, until, key=last_active)]


def _made_a_call(turn: Turn) -> bool:
    return any(call.status is not Status.NOT_RUN for call, _ in turn.work.calls)


def _began_first(one: Turn, other: Turn) -> bool:
    return one.times.began < other.times.began and not one.times.clock_stepped_back
