"""Gives each ledger row to its turn. A row that fits none is the only trace of a turn of its own."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import DELIVERED, Asked, Charge, Ending, Fragment, Origin, Round
from zcdiag.turns.draft import Draft
from zcdiag.zeroclaw.timing import (
    BOOKING_DELAY,
    CONCURRENT_TURNS,
    FASTER_THAN_TYPING,
    HOUSEKEEPING,
    LONGEST_PAUSE,
    LONGEST_SILENCE,
    SLOWEST_BOOKING,
    SWITCHING_ROUND,
)
from zcdiag.zeroclaw.transports import Transport

_time = attrgetter("time")


def rounds_with_children(rounds: Iterable[Round]) -> Iterator[Round]:
    """These rounds, and those of the child agents that they started."""
    for round_ in rounds:
        yield round_
        for call in round_.calls:
            for child in call.children or ():
                yield from rounds_with_children(child.rounds)


def rounds_booked_before(first: Round) -> int:
    """How many of a run's model calls had been answered by the time of its first row."""
    began_with_a_call = first.start is None and first.end is None and not first.failures and bool(first.calls)
    return first.number if began_with_a_call else first.number - 1


def calls_a_model(fragment: Fragment) -> bool:
    """Whether one of its tools makes model calls of its own, which are booked like rounds."""
    names = ("delegate", "spawn_subagent", "llm_task")
    return any(call.name in names for round_ in fragment.rounds for call in round_.calls)


def switched_model(charge: Charge, run: Draft) -> bool:
    """Whether a run at WARN that seems to be in round 1 may have started over after `model_switch`."""
    rounds = run.trace.rounds if run.trace and not run.is_logged else ()
    if not rounds or (waited := (run.start or 0) - charge.time) > SWITCHING_ROUND:
        return False
    other_model = charge.model is not None and rounds[0].model not in (None, charge.model)
    return other_model or waited < FASTER_THAN_TYPING


class Charges:
    def __init__(self, charges: list[Charge]) -> None:
        self._charges = sorted(charges, key=_time)
        self._claimed: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._charges)

    def _between(self, since: float, until: float) -> list[int]:
        first, last = (
            bisect_left(self._charges, since, key=_time),
            bisect_right(self._charges, until, key=_time),
        )
        return [index for index in range(first, last) if index not in self._claimed]

    def unclaimed_between(self, since: float, until: float) -> list[Charge]:
        return [self._charges[index] for index in self._between(since, until)]

    def give_to_logged_rounds(self, drafts: list[Draft]) -> None:
        for draft in drafts if self._charges else ():
            run = draft.parts[0]
            for round_ in rounds_with_children([*run.rounds, *(run.review.rounds if run.review else ())]):
                if round_.succeeded and round_.end:
                    tokens = (round_.input_tokens or 0, round_.output_tokens or 0)
                    for index in reversed(
                        self._between(round_.end - SLOWEST_BOOKING, round_.end + BOOKING_DELAY)
                    ):
                        if (self._charges[index].input_tokens, self._charges[index].output_tokens) == tokens:
                            self._claimed.add(index)
                            draft.charge(self._charges[index])
                            break

    def give_the_rest(self, drafts: list[Draft]) -> list[Draft]:
        """Returns the turns that only the ledger shows."""
        by_start = sorted(drafts, key=_start)
        starts = [_start(draft) for draft in by_start]
        unknown: list[Draft] = []
        for index, charge in enumerate(self._charges):
            if index in self._claimed:
                continue
            after = bisect_right(starts, charge.time + BOOKING_DELAY)
            begun = by_start[max(0, after - CONCURRENT_TURNS) : after][::-1]
            owner = _owner(charge, begun, by_start[after : after + 2], unknown[-1] if unknown else None)
            if owner is None:
                unknown.append(
                    owner := Draft(Fragment(Origin.LEDGER, charge.place, asked=Asked(session=charge.session)))
                )
            owner.charge(charge)
        for draft in drafts:
            draft.charges.sort(key=_time)
        return unknown


def _start(draft: Draft) -> float:
    return draft.start or draft.last_active


def _owner(charge: Charge, begun: list[Draft], following: list[Draft], unknown: Draft | None) -> Draft | None:
    """`begun` is newest first. `unknown` is the last turn that only the ledger shows."""
    fitting = [draft for draft in begun if _could_own(draft, charge)]
    during = [draft for draft in fitting if draft.ending and charge.time <= draft.last_active + BOOKING_DELAY]
    if during:
        return min(during, key=_is_logged_to_its_end)
    for newer, draft in enumerate(fitting):
        # A daemon runs sessions side by side. Elsewhere a newer turn ends the one before.
        if (draft.join_key or all(other.join_key for other in fitting[:newer])) and _goes_on(draft, charge):
            return draft
    if owner := next((draft for draft in following if _began_unseen(draft, charge)), None):
        return owner
    if unknown and _could_own(unknown, charge) and charge.time - unknown.last_active < LONGEST_SILENCE:
        return unknown if not fitting or unknown.last_active > fitting[0].last_active else None
    return None


def _is_logged_to_its_end(draft: Draft) -> bool:
    return draft.is_logged and not (draft.seen and draft.parts[0].closing.ending is None)


def _could_own(draft: Draft, charge: Charge) -> bool:
    if draft.process and charge.process and draft.process != charge.process:
        return False
    return not (charge.session and draft.session and charge.session != draft.session)


def _goes_on(draft: Draft, charge: Charge) -> bool:
    """Whether a turn was still making calls after its last other record."""
    waited, first = charge.time - draft.last_active, draft.parts[0]
    if draft.ending is None and not first.closing.cut_off:
        return waited < LONGEST_PAUSE
    if draft.trace is None and draft.end is None:
        # Its transcript does not say when it ended, but may say how many calls it made.
        calls = first.tool_rounds + 1 if draft.ending in DELIVERED else first.tool_rounds
        return charge.time <= first.span.before and (len(draft.charges) < calls or not first.lists_calls)
    if first.closing.stop and first.closing.stop.cause is Cause.ITERATION_LIMIT:
        # The closing summary has no row.
        return waited < LONGEST_SILENCE and all(other.time <= draft.last_active for other in draft.charges)
    # Housekeeping follows an answer. A new turn of the same process would have left rows.
    housekeeping = draft.ending is Ending.ANSWERED and draft.is_logged and draft.process is not None
    return housekeeping and waited < HOUSEKEEPING and draft.transport is not Transport.TERMINAL


def _began_unseen(draft: Draft, charge: Charge) -> bool:
    """Whether a later turn, whose start left no record, had rounds before the first that shows."""
    if (
        (draft.saw_start and draft.start)
        or not _could_own(draft, charge)
        or draft.last_active - charge.time > LONGEST_PAUSE
    ):
        return False
    rounds = draft.trace.rounds if draft.trace else ()
    return not rounds or rounds_booked_before(rounds[0]) != 0 or switched_model(charge, draft)
