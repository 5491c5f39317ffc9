"""What damaged sources mean for a turn. Each is a gap, and those that may hide a turn block `safe`."""

from collections import defaultdict
from collections.abc import Sequence

from zcdiag.clock import HOUR
from zcdiag.evidence import Damage, Harm
from zcdiag.messages import Message
from zcdiag.turns.model import Gap, Turn

_IDS = {Harm.UNRECOGNISED: "unrecognised-input", Harm.NOT_EXPOSED: "store-not-exposed"}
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
        blocks = turn is not None and any(
            _may_hide_an_attempt(one, turn, turns) or _blinds(one, turn) for one in items
        )
        remedy = Message(_REMEDIES[harm]) if harm in _REMEDIES else None
        gaps[harm, source] = Gap(_IDS.get(harm, "damaged-source"), detail, remedy, blocks)
    return gaps


def _may_hide_an_attempt(damage: Damage, turn: Turn, turns: Sequence[Turn]) -> bool:
    time = damage.time
    if not damage.hides_turns or time is None:
        return damage.hides_turns
    if time < (turn.start or turn.moment) - HOUR:
        return False
    # Inside a turn, its own count of rounds and calls shows whether anything that matters was lost.
    return not any(other.is_logged and (other.start or time) <= time < other.moment for other in turns)


def _blinds(damage: Damage, turn: Turn) -> bool:
    """At WARN, only the ledger shows a model call that did not fail."""
    is_ledger = damage.place.source.endswith("costs.jsonl") or damage.harm is Harm.NOT_EXPOSED
    return (
        is_ledger and not turn.is_logged and (damage.time or turn.moment) > (turn.start or turn.moment) - HOUR
    )
