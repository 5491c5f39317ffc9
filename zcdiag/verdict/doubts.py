"""Doubts: gaps in the sources as a whole, which may hide a turn and so rule out `safe`."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from zcdiag.evidence.model import Damage, Harm, Origin, Window
from zcdiag.text.messages import Message
from zcdiag.text.units import local_time
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.conversations import Conversations, is_attended
from zcdiag.verdict.gaps import Assumption, Gap, GapId
from zcdiag.verdict.judge import Judge
from zcdiag.verdict.open_work import REACH
from zcdiag.verdict.proof import Complete, Proof
from zcdiag.zeroclaw.timing import CRON_RETRY, RESTART
from zcdiag.zeroclaw.transports import EVENT_TRANSPORTS, Transport

_IDS = {
    Harm.ONLY_LISTED: GapId.UNRECOGNISED_INPUT,
    Harm.UNRECOGNISED: GapId.UNRECOGNISED_INPUT,
    Harm.NOT_EXPOSED: GapId.STORE_NOT_EXPOSED,
}
_REMEDIES = {
    Harm.UNRECOGNISED: "remedy-unrecognised",
    Harm.NO_PERMISSION: "remedy-permission",
    Harm.NOT_EXPOSED: "remedy-not-exposed",
    Harm.REPLACED: "remedy-read-again",
}

_TOO_MUCH_TO_READ = Gap(
    GapId.OLDER_ATTEMPTS_UNREAD, Message("gap-too-much-to-read"), Message("remedy-too-much-to-read")
)
_ONLY_UNATTENDED = Gap(GapId.WHOSE_TURN, Message("gap-unattended"), Message("remedy-whose-turn"))
_NO_INSTALL = Gap(GapId.NO_INSTALL, Message("gap-no-install"), Message("remedy-no-install"))
_START_IS_GONE = Gap(
    GapId.OLDER_ATTEMPTS_UNREAD, Message("gap-older-attempts"), Message("remedy-trace-window"), "trace-window"
)


def doubts_about(
    turn: Turn,
    judge: Judge,
    damage: Sequence[Damage],
    *,
    day_was_read: bool = True,
    is_stand_in: bool = False,
) -> Iterator[Gap]:
    """What the sources may hide from this turn's verdict.

    `is_stand_in` says that the turn that was asked for left no record, and this one merely ran at that time.
    """
    conversations, sources = judge.open_work_rule.conversations, turn.basis.records
    yield from damage_gaps(damage, turn, judge.turns).values()
    if is_stand_in:
        yield _ONLY_UNATTENDED
    if turn.answered:
        return
    if not day_was_read:
        yield _TOO_MUCH_TO_READ
    if not judge.open_work_rule.answered_later_by(turn) and (later := judge.possible_later_go(turn)):
        detail = Message("gap-later-prompt", id=short_id(later.id))
        yield Gap(GapId.LATER_PROMPT_UNKNOWN, detail, Message("remedy-later-prompt", id=short_id(later.id)))
    first = conversations.first_since_last_answer(turn)
    # A request with no history shows that its session had no earlier turn.
    may_have_earlier_turns = (
        conversations.may_have_unseen_previous(first) and not first.conversation.opens_conversation
    )
    fresh_start = _last_fresh_start(first, conversations) if turn.conversation.keys else math.inf
    own_since = -math.inf if may_have_earlier_turns else fresh_start
    if gap := _missed_rows_gap(turn, judge, own_since):
        yield gap
    if not (sources.has_install or sources.from_gateway):
        yield _NO_INSTALL
    only_the_trace_has_it = (
        turn.request.transport in EVENT_TRANSPORTS
        and turn.basis.is_logged_at_info
        and not turn.basis.is_stored
    )
    if may_have_earlier_turns and only_the_trace_has_it and sources.trace_is_full:
        yield _START_IS_GONE


def damage_gaps(
    damage: Sequence[Damage], turn: Turn | None, turns: Sequence[Turn]
) -> dict[tuple[Harm, str], Gap]:
    """One gap for each source and kind of harm."""
    groups: dict[tuple[Harm, str], list[Damage]] = defaultdict(list)
    for item in damage:
        groups[item.harm, item.place.source].append(item)
    gaps = {}
    for (harm, source), items in groups.items():
        first = items[0]
        where = f"{source}:{first.place.line}" if first.place.line else source
        detail = Message(f"gap-source-{harm}", source=where, count=len(set(items)), reason=first.reason)
        blocks = turn is not None and any(_may_hide_an_attempt(one, turn, turns) for one in items)
        remedy = Message(_REMEDIES[harm]) if harm in _REMEDIES else None
        gaps[harm, source] = Gap(_IDS.get(harm, GapId.DAMAGED_SOURCE), detail, remedy, excused=not blocks)
    return gaps


def _may_hide_an_attempt(damage: Damage, turn: Turn, turns: Sequence[Turn]) -> bool:
    if damage.harm is Harm.NOT_EXPOSED:
        return (
            not turn.basis.is_logged_at_info
        )  # at WARN, only the ledger shows a model call that did not fail
    # An earlier attempt may have left its only record in any of these stores.
    in_a_store = damage.origin in (Origin.LEDGER, Origin.MEMORY, Origin.TRANSCRIPT)
    if not (damage.hides_turns or (in_a_store and damage.harm is not Harm.REPLACED)):
        return False
    if (time := damage.time) is None:
        return True
    earliest, latest = sorted((time, damage.other_time or time))
    if latest < turn.times.began - REACH or earliest > turn.times.last_active + REACH:
        return False
    # Damage inside a logged turn is excused, since that turn's count of rounds and calls shows any loss.
    return in_a_store or not any(
        one.basis.is_logged_at_info and (one.times.start or time) <= time < one.times.last_active
        for one in turns
    )


def _last_fresh_start(first: Turn, conversations: Conversations) -> float:
    """When the conversation was last answered or began, given its `first` turn since then."""
    return (conversations.previous(first) or first).times.last_active


def _missed_rows_gap(turn: Turn, judge: Judge, own_since: float) -> Gap | None:
    """Rows that `watch` missed block `safe` if they could hold this turn's start, or a go at its request.

    Rows from `own_since` on could be those of a broken turn in this turn's own conversation.
    """
    for rows in reversed(turn.basis.records.missed):
        proof, may_be_own = judge.assessor.proof(turn), own_since <= rows.until
        if _may_hide_its_start(rows, turn) or _may_hide_a_go(rows, turn, proof, may_be_own=may_be_own):
            detail = Message("gap-rows-missed", until=local_time(rows.until))
            return Gap(GapId.ROWS_MISSED, detail, Message("remedy-rows-missed"), finding="trace-window")
    return None


def _may_hide_its_start(missed: Window, turn: Turn) -> bool:
    """Whether the missed rows may hold earlier rounds, from before a restart or cron's second attempt."""
    margin = CRON_RETRY if turn.request.transport is Transport.CRON else RESTART
    return missed.since <= turn.times.last_active and missed.until >= turn.times.began - margin


def _may_hide_a_go(missed: Window, turn: Turn, proof: Proof, *, may_be_own: bool) -> bool:
    """Whether the missed rows may hold an earlier or a later go at this turn's request.

    `may_be_own` says that they reach into the time since this conversation last started afresh.
    """
    if not is_attended(turn) or missed.since > turn.times.last_active + REACH:
        return False
    # If the ledger books every model call, a turn whose rows were missed still shows there, as open work.
    ledger_would_show_it = (
        isinstance(proof, Complete) and Assumption.EARLIER_ATTEMPTS_RECORDED not in proof.assumes
    )
    if missed.until >= turn.times.began - REACH and not ledger_would_show_it:
        return True
    return may_be_own and missed.since <= turn.times.last_active and not turn.basis.is_stored
