"""The turns around a turn: its earlier attempts, and others that the user might mean."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter

from zcdiag.clock import HOUR, MINUTE
from zcdiag.evidence import UNATTENDED, Transport
from zcdiag.turns.model import Outcome, Turn

SAME_PROMPT_WITHIN = HOUR
WHOSE_TURN_WITHIN = 15 * MINUTE

_moment = attrgetter("moment")
# At WARN, these may not say which process or session they belong to.
_QUIET_TRANSPORTS = (None, Transport.TERMINAL, Transport.ACP)
_SHORTEST_SAVED_PROMPT = 20


def _is_quiet(turn: Turn) -> bool:
    return not turn.is_logged and turn.transport in _QUIET_TRANSPORTS and turn.start is not None


def _goes_on_in_terminal(turn: Turn) -> bool:
    return turn.transport is Transport.TERMINAL and not turn.opens_conversation


def _may_follow(earlier: Turn, later: Turn) -> bool:
    """At WARN, a turn that did not fail has no trace id, and one that failed at once has no ledger row."""
    unplaced = earlier.id == earlier.ids[-1] or later.id == later.ids[-1]
    apart = (earlier.process and later.process) or (earlier.session and later.session)
    alike = None in (earlier.transport, later.transport) or earlier.transport is later.transport
    return unplaced and not apart and alike and (later.start or 0) - earlier.moment < HOUR


def _is_taken_as_answered(turn: Turn) -> bool:
    return turn.answered or (turn.ended_quietly and bool(turn.charges))


def left_work_undone(turn: Turn) -> bool:
    """Whether "try again" after this turn would have the agent do its work again."""
    unseen = turn.outcome is Outcome.UNKNOWN and bool(turn.charges) and not turn.ended_quietly
    return turn.broken or unseen or turn.outcome in (Outcome.TRUNCATED, Outcome.RUNNING)


def _same_agent(one: Turn, other: Turn) -> bool:
    return one.agent == other.agent or None in (one.agent, other.agent)


def _may_share_an_unrecorded_prompt(one: Turn, other: Turn) -> bool:
    known, unknown = (one, other) if one.prompt else (other, one)
    if unknown.prompt or not _same_agent(one, other) or unknown.prompt_was_short is None:
        return False
    return not (unknown.prompt_was_short and len(known.prompt or "") >= _SHORTEST_SAVED_PROMPT)


class History:
    """Turns in order, indexed so that judging them all takes linear time."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self.turns = turns
        self._index = {turn: index for index, turn in enumerate(turns)}
        self._previous: dict[Turn, Turn] = {}
        self._by_prompt: dict[str, list[Turn]] = defaultdict(list)
        last_with_key: dict[str, Turn] = {}
        last_quiet: Turn | None = None
        keys_of: dict[Turn, frozenset[str]] = {}
        for turn in turns:
            # A terminal's trace id and its ledger id are one conversation, once any turn has shown both.
            known = (keys_of[last_with_key[key]] for key in turn.conversation if key in last_with_key)
            keys = keys_of[turn] = turn.conversation.union(*known)
            if before := [last_with_key[key] for key in keys if key in last_with_key]:
                self._previous[turn] = max(before, key=self._index.__getitem__)
            elif (
                last_quiet
                and (_is_quiet(turn) or _goes_on_in_terminal(turn))
                and _may_follow(last_quiet, turn)
            ):
                self._previous[turn] = last_quiet
            last_with_key.update(dict.fromkeys(keys, turn))
            last_quiet = turn if _is_quiet(turn) else last_quiet
            if turn.prompt and turn.transport not in UNATTENDED:
                self._by_prompt[turn.prompt.strip()].append(turn)

    def since_last_answer(self, turn: Turn) -> Iterator[Turn]:
        """The conversation's earlier turns, newest first."""
        while (earlier := self._previous.get(turn)) and not _is_taken_as_answered(earlier):
            yield earlier
            turn = earlier

    def reaches_its_start(self, turn: Turn) -> bool:
        """Whether the conversation is seen back to its last answer or its first turn."""
        first = [turn, *self.since_last_answer(turn)][-1]
        return not turn.conversation or first in self._previous or first.opens_conversation

    def earlier_attempts(self, turn: Turn, since: float | None = None) -> list[Turn]:
        """The turns whose work a re-send would repeat, oldest first."""
        attempts = set(filter(left_work_undone, self.since_last_answer(turn)))
        if turn.transport not in UNATTENDED:
            alike = self._past_hour(self._by_prompt.get((turn.prompt or "").strip(), ()), turn)
            attempts.update(other for other in alike if not other.answered and _same_agent(other, turn))
        if since is not None:
            # The script's own turn may have been killed, and still look as if it were running.
            later = self.turns[bisect_left(self.turns, since, key=_moment) :]
            attempts.update(
                other
                for other in later
                if other is not turn and left_work_undone(other)
                if other.broken or other.transport not in UNATTENDED
            )
        return sorted(attempts, key=self._index.__getitem__)

    def rivals(self, turn: Turn) -> list[Turn]:
        """Other conversations' turns that the user could mean, or that could be this prompt. Newest first."""
        recent = self._past_hour(self.turns, turn)
        own, earlier = set[Turn](), self._previous.get(turn)
        while earlier and len(own) < len(recent):
            own.add(earlier)
            earlier = self._previous.get(earlier)

        def could_be_meant(other: Turn) -> bool:
            is_recent = (turn.start or turn.moment) - other.moment <= WHOSE_TURN_WITHIN
            if other.broken and (is_recent or turn.session):
                return is_recent
            shown_undone = left_work_undone(other) and other.outcome is not Outcome.UNKNOWN
            return shown_undone and _may_share_an_unrecorded_prompt(other, turn)

        return [
            other
            for other in reversed(recent)
            if other not in own and other.transport not in UNATTENDED and could_be_meant(other)
        ]

    def unrecorded_twins(self, turn: Turn) -> list[Turn]:
        """Broken turns of the past hour that may have had this prompt, for all that the records show."""
        return [
            one
            for one in self._past_hour(self.turns, turn)
            if one.broken and _may_share_an_unrecorded_prompt(one, turn)
        ]

    def resent_later(self, turn: Turn) -> Turn | None:
        same = self._by_prompt.get((turn.prompt or "").strip())
        return same[-1] if same and self._index[same[-1]] > self._index[turn] else None

    def _past_hour(self, turns: Sequence[Turn], turn: Turn) -> list[Turn]:
        first = bisect_left(turns, (turn.start or turn.moment) - SAME_PROMPT_WITHIN, key=_moment)
        found = turns[first : bisect_right(turns, turn.moment, key=_moment)]
        return [other for other in found if other is not turn]
