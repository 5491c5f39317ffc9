"""What damaged sources mean for a turn. Each is a gap, and those that may hide a turn block `safe`."""

from collections import defaultdict
from collections.abc import Sequence

from zcdiag.evidence.model import Damage, Harm, Origin
from zcdiag.text.messages import Message
from zcdiag.turns.gaps import Gap, GapId
from zcdiag.turns.model import Turn
from zcdiag.verdict.history import SAME_PERSON_WITHIN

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
        return not turn.basis.is_logged  # at WARN, only the ledger shows a model call that did not fail
    # An earlier attempt may have left its only record in any of these.
    in_a_store = damage.origin in (Origin.LEDGER, Origin.MEMORY, Origin.TRANSCRIPT)
    if not (damage.hides_turns or (in_a_store and damage.harm is not Harm.REPLACED)):
        return False
    if (time := damage.time) is None:
        return True
    if time < turn.times.began - SAME_PERSON_WITHIN:
        return False
    # Inside a turn, its own count of rounds and calls shows whether any of its rows that matter were lost.
    return in_a_store or not any(
        one.basis.is_logged and (one.times.start or time) <= time < one.times.last_active for one in turns
    )
