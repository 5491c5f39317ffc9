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


def _is_quiet(turn: Turn) -> bool:
    return not turn.is_logged and turn.transport in _QUIET_TRANSPORTS and turn.start is not None


def same_conversation(earlier: Turn, later: Turn) -> bool:
    if not earlier.conversation.isdisjoint(later.conversation):
        return True
    # A turn at WARN that did not fail has no trace id, and one that failed at once has no ledger row.
    unplaced = earlier.id == earlier.ids[-1] or later.id == later.ids[-1]
    apart = (earlier.process and later.process) or (earlier.session and later.session)
    alike = None in (earlier.transport, later.transport) or earlier.transport is later.transport
    close = (later.start or 0) - earlier.moment < HOUR
    return unplaced and not apart and alike and close and _is_quiet(earlier) and _is_quiet(later)


def _ends_the_attempts(earlier: Turn) -> bool:
    # At WARN an answer leaves only a ledger row.
    presumed = earlier.outcome is Outcome.UNKNOWN and bool(earlier.charges)
    return earlier.answered or (presumed and earlier.transport in (None, Transport.TERMINAL))


class History:
    """Turns in order, indexed so that judging them all takes linear time."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self.turns = turns
        self._index = {turn: index for index, turn in enumerate(turns)}
        self._previous: dict[Turn, Turn] = {}
        self._by_prompt: dict[str, list[Turn]] = defaultdict(list)
        last_with_key: dict[str, Turn] = {}
        last_quiet: Turn | None = None
        for turn in turns:
            before = [last_with_key[key] for key in turn.conversation if key in last_with_key]
            if last_quiet and same_conversation(last_quiet, turn):
                before.append(last_quiet)
            if before:
                self._previous[turn] = max(before, key=self._index.__getitem__)
            last_with_key.update(dict.fromkeys(turn.conversation, turn))
            last_quiet = turn if _is_quiet(turn) else last_quiet
            if turn.prompt and turn.transport not in UNATTENDED:
                self._by_prompt[turn.prompt.strip()].append(turn)

    def since_last_answer(self, turn: Turn) -> Iterator[Turn]:
        """The conversation's earlier turns, newest first."""
        while (earlier := self._previous.get(turn)) and not _ends_the_attempts(earlier):
            yield earlier
            turn = earlier

    def reaches_its_start(self, turn: Turn) -> bool:
        """Whether the conversation is seen back to its last answer or its first turn."""
        chain = [turn, *self.since_last_answer(turn)]
        return not turn.conversation or chain[-1] in self._previous or chain[-1].opens_conversation

    def earlier_attempts(self, turn: Turn, since: float | None = None) -> list[Turn]:
        """The turns whose work a re-send would repeat, oldest first."""
        attempts = {earlier for earlier in self.since_last_answer(turn) if earlier.broken}
        if turn.transport not in UNATTENDED:
            alike = self._between(
                self._by_prompt.get((turn.prompt or "").strip(), ()), turn, SAME_PROMPT_WITHIN
            )
            attempts.update(other for other in alike if not other.answered and _same_agent(other, turn))
        if since is not None:
            later = self.turns[bisect_left(self.turns, since, key=_moment) :]
            attempts.update(other for other in later if other.broken and other is not turn)
        return sorted(attempts, key=self._index.__getitem__)

    def others_broken(self, turn: Turn) -> list[Turn]:
        """Other conversations' broken turns that the user could mean, newest first."""
        start = turn.start or turn.moment

        def could_be_meant(other: Turn) -> bool:
            # Two prompts too short to be saved may be the same one.
            unsaved = other.prompt_unsaved and turn.prompt_unsaved and other.transport is turn.transport
            return start - other.moment <= WHOSE_TURN_WITHIN or (
                unsaved and not turn.session and _same_agent(other, turn)
            )

        return [
            other
            for other in reversed(self._between(self.turns, turn, SAME_PROMPT_WITHIN))
            if other.broken and other.transport not in UNATTENDED
            if could_be_meant(other) and not same_conversation(other, turn)
        ]

    def resent_later(self, turn: Turn) -> Turn | None:
        same = self._by_prompt.get((turn.prompt or "").strip())
        return same[-1] if same and self._index[same[-1]] > self._index[turn] else None

    def _between(self, turns: Sequence[Turn], turn: Turn, reach: float) -> list[Turn]:
        first = bisect_left(turns, (turn.start or turn.moment) - reach, key=_moment)
        found = turns[first : bisect_right(turns, turn.moment, key=_moment)]
        return [other for other in found if other is not turn]


def _same_agent(one: Turn, other: Turn) -> bool:
    return one.agent == other.agent or None in (one.agent, other.agent)
