"""Which turns are one conversation, and which are one person's."""

from collections.abc import Iterator, Sequence

from zcdiag.turns.model import Delivery, Turn
from zcdiag.zeroclaw.timing import LONGEST_PAUSE
from zcdiag.zeroclaw.transports import QUIET, UNATTENDED, Transport


def has_an_answer(turn: Turn) -> bool:
    """Whether the turn was answered, with no record that the answer was lost or withheld."""
    return turn.conclusion.delivery in (Delivery.SHOWN, Delivery.STORED)


class Conversations:
    """The order of turns in each conversation. A conversation starts afresh after an answer or `/new`."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._previous = _predecessors(turns)
        self._next = {earlier: later for later, earlier in reversed(self._previous.items())}

    def previous(self, turn: Turn) -> Turn | None:
        """The turn before this one, unless `/new` came between them."""
        return None if turn.conversation.follows_reset else self._previous.get(turn)

    def has_next(self, turn: Turn) -> bool:
        return turn in self._next

    def until_next_answer(self, turn: Turn) -> Iterator[Turn]:
        """The conversation's later turns, up to and including its next answer, and not beyond `/new`."""
        while (later := self._next.get(turn)) and not later.conversation.follows_reset:
            yield (turn := later)
            if has_an_answer(later):
                return

    def since_last_answer(self, turn: Turn) -> Iterator[Turn]:
        """The conversation's earlier turns since it last started afresh, newest first."""
        while (earlier := self.previous(turn)) and not has_an_answer(earlier):
            yield (turn := earlier)

    def first_since_last_answer(self, turn: Turn) -> Turn:
        return [turn, *self.since_last_answer(turn)][-1]

    def may_have_unseen_previous(self, turn: Turn) -> bool:
        """Whether the conversation could have an earlier turn that is not among those given."""
        conversation = turn.conversation
        return bool(conversation.keys) and not conversation.follows_reset and turn not in self._previous


def _predecessors(turns: Sequence[Turn]) -> dict[Turn, Turn]:
    """For each turn, the one before it in its conversation."""
    position = {turn: index for index, turn in enumerate(turns)}
    previous: dict[Turn, Turn] = {}
    last_with_key: dict[str, Turn] = {}
    keys_of: dict[Turn, frozenset[str]] = {}
    last_quiet: Turn | None = None
    for turn in turns:
        # A terminal's trace id and its ledger id are one conversation, once any turn has shown both.
        known = (keys_of[last_with_key[key]] for key in turn.conversation.keys if key in last_with_key)
        keys = keys_of[turn] = turn.conversation.keys.union(*known)
        if before := [last_with_key[key] for key in keys if key in last_with_key]:
            previous[turn] = max(before, key=position.__getitem__)
        elif last_quiet and _may_follow(last_quiet, turn):
            previous[turn] = last_quiet
        last_with_key.update(dict.fromkeys(keys, turn))
        last_quiet = turn if _is_quiet(turn) else last_quiet
    return previous


def _is_quiet(turn: Turn) -> bool:
    """Whether the turn ran in a process that logs only warnings."""
    return (
        not turn.basis.is_logged_at_info
        and turn.request.transport in (None, *QUIET)
        and turn.times.start is not None
    )


def _may_follow(earlier: Turn, later: Turn) -> bool:
    """Whether two turns that share no id could still be neighbours in one terminal.

    At WARN, a turn that did not fail has no trace id, and one that failed at once has no ledger row.
    """
    goes_on_in_a_terminal = (
        later.request.transport is Transport.TERMINAL and not later.conversation.opens_conversation
    )
    ids_differ = (
        (earlier.trace_ids and later.trace_ids)
        or (earlier.conversation.process and later.conversation.process)
        or (earlier.request.session and later.request.session)
    )
    return (
        (_is_quiet(later) or goes_on_in_a_terminal)
        and not ids_differ
        and _may_be_equal(earlier.request.transport, later.request.transport)
        and later.times.began - earlier.times.last_active < LONGEST_PAUSE
    )


def is_attended(turn: Turn) -> bool:
    """Whether a person sent the turn, and not cron or the heartbeat."""
    return turn.request.transport not in UNATTENDED


def may_be_one_person(one: Turn, other: Turn) -> bool:
    """A person is one sender on a channel, or whoever uses the local transports.

    What is not recorded never tells two people apart.
    """
    return (
        is_attended(one)
        and is_attended(other)
        and _may_be_equal(one.request.on_channel, other.request.on_channel)
        and _may_be_equal(one.request.sender, other.request.sender)
    )


def may_be_one_agent(one: Turn, other: Turn) -> bool:
    return _may_be_equal(one.request.agent, other.request.agent)


def are_one_person_or_job(one: Turn, other: Turn) -> bool:
    """Whether the records show that one person, or one scheduled job, sent both turns."""
    first, second = one.request, other.request
    if not (is_attended(one) and is_attended(other)):
        return (first.transport, first.job) == (second.transport, second.job)
    if first.on_channel is False and second.on_channel is False:
        return True
    if first.sender and second.sender:
        return first.sender == second.sender and _may_be_equal(first.channel, second.channel)
    return first.session is not None and first.session == second.session


def _may_be_equal(one: object, other: object) -> bool:
    return one is None or other is None or one == other
