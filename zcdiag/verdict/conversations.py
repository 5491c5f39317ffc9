"""Which turns are one conversation, and which are one person's."""

from collections.abc import Sequence

from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.timing import LONGEST_PAUSE
from zcdiag.zeroclaw.transports import QUIET, Transport


def predecessors(turns: Sequence[Turn]) -> dict[Turn, Turn]:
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
    return (
        not turn.basis.is_logged and turn.request.transport in (None, *QUIET) and turn.times.start is not None
    )


def _may_follow(earlier: Turn, later: Turn) -> bool:
    """At WARN, a turn that did not fail has no trace id, and one that failed at once has no ledger row."""
    if not (
        _is_quiet(later)
        or (later.request.transport is Transport.TERMINAL and not later.conversation.opens_conversation)
    ):
        return False
    unplaced = not (earlier.trace_ids and later.trace_ids)
    apart = (earlier.conversation.process and later.conversation.process) or (
        earlier.request.session and later.request.session
    )
    alike = (
        None in (earlier.request.transport, later.request.transport)
        or earlier.request.transport is later.request.transport
    )
    return (
        unplaced
        and not apart
        and alike
        and (later.times.start or 0) - earlier.times.last_active < LONGEST_PAUSE
    )


def may_be_one_person(one: Turn, other: Turn) -> bool:
    """A person is one sender on a channel, or whoever uses the local transports. Only records part two."""
    if one.request.agent != other.request.agent and None not in (one.request.agent, other.request.agent):
        return False
    on_channel = {one.request.on_channel, other.request.on_channel}
    if on_channel == {True, False}:
        return False
    return one.request.sender == other.request.sender or None in (one.request.sender, other.request.sender)
