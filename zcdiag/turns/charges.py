"""Assigns each row of the cost ledger to its turn. Rows that fit no turn become turns of their own."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import DELIVERED, Charge, Ending, Fragment, Round
from zcdiag.turns.draft import Draft, Timeline
from zcdiag.zeroclaw.timing import (
    BOOKED_TOGETHER,
    BOOKING_DELAY,
    CONCURRENT_TURNS,
    FASTER_THAN_TYPING,
    FOLLOWING_TURNS,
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


def by_model_call(charges: Iterable[Charge]) -> list[list[Charge]]:
    """Group rows by model call. The attempts of one call are booked together, when the last has ended."""
    calls: list[list[Charge]] = []
    for charge in charges:
        if calls and charge.time - calls[-1][0].time < BOOKED_TOGETHER:
            calls[-1].append(charge)
        else:
            calls.append([charge])
    return calls


def switched_model(charge: Charge, run: Draft) -> bool:
    """Whether a run at WARN that seems to be in round 1 may have started over after `model_switch`."""
    rounds = run.trace.rounds if run.trace and not run.is_logged_at_info else ()
    if not rounds or (waited := (run.start or 0) - charge.time) > SWITCHING_ROUND:
        return False
    other_model = charge.model is not None and rounds[0].model not in (None, charge.model)
    return other_model or waited < FASTER_THAN_TYPING


class Charges:
    """The ledger's rows, and which of them a turn has claimed."""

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
        """Give each logged model call the row that was booked just before it, with the same token counts."""
        for draft in drafts if self._charges else ():
            run = draft.parts[0]
            for round_ in rounds_with_children([*run.rounds, *(run.review.rounds if run.review else ())]):
                if round_.succeeded and round_.end:
                    self._claim(draft, round_.end, (round_.input_tokens or 0, round_.output_tokens or 0))

    def _claim(self, draft: Draft, end: float, tokens: tuple[int, int]) -> None:
        same_tokens = [
            index
            for index in self._between(end - SLOWEST_BOOKING, end + BOOKING_DELAY)
            if (self._charges[index].input_tokens, self._charges[index].output_tokens) == tokens
        ]
        if same_tokens:
            # Runs side by side can use equal counts, so the process and session come before the time.
            index = max(same_tokens, key=lambda index: (_could_own(draft, self._charges[index]), index))
            self._claimed.add(index)
            draft.charge(self._charges[index])

    def give_the_rest(self, drafts: list[Draft]) -> list[Draft]:
        """Assign the rows that no logged call claimed. Returns the turns that only the ledger shows."""
        timeline = Timeline(drafts)
        ledger_only: list[Draft] = []
        latest_of_process: dict[tuple[str | None, str | None], Draft] = {}
        for index, charge in enumerate(self._charges):
            if index in self._claimed:
                continue
            after = bisect_right(timeline.starts, charge.time + BOOKING_DELAY)
            recent = {*range(max(0, after - CONCURRENT_TURNS), after), *timeline.running_at(charge.time)}
            begun = [timeline.drafts[position] for position in sorted(recent, reverse=True)]
            following = self._up_to_next_prompt(charge, timeline.drafts[after : after + FOLLOWING_TURNS])
            writer = charge.process, charge.session
            if owner := _owner(charge, begun, following, latest_of_process.get(writer)):
                owner.charge(charge)
            else:
                latest_of_process[writer] = Draft.from_charges([charge])
                ledger_only.append(latest_of_process[writer])
        for draft in drafts:
            draft.charges.sort(key=_time)
        return ledger_only

    def _up_to_next_prompt(self, charge: Charge, following: list[Draft]) -> list[Draft]:
        """The later turns up to the next prompt of the row's process. A terminal runs one turn at a time."""
        for count, (draft, later) in enumerate(pairwise(following), 1):
            if draft.saw_start and draft.start and later.start and not (draft.join_key or later.join_key):
                booked_since = self.unclaimed_between(draft.start, later.start)
                if charge.process and any(other.process == charge.process for other in booked_since):
                    return following[:count]
        return following


def _owner(
    charge: Charge, begun: list[Draft], following: list[Draft], ledger_only: Draft | None
) -> Draft | None:
    """The turn that a row belongs to, if any.

    `begun` is newest first. `ledger_only` is the latest turn of the row's process that only the ledger shows.
    """
    fitting = [draft for draft in begun if _could_own(draft, charge)]
    during = [draft for draft in fitting if draft.ending and charge.time <= draft.last_active + BOOKING_DELAY]
    if during:
        return min(during, key=_is_logged_to_its_end)
    for newer, draft in enumerate(fitting):
        # A daemon runs sessions side by side. Elsewhere a newer turn ends the one before.
        if (draft.join_key or all(other.join_key for other in fitting[:newer])) and _was_still_calling(
            draft, charge
        ):
            return draft
    if owner := next((draft for draft in following if _began_unseen(draft, charge)), None):
        return owner
    if ledger_only and charge.time - ledger_only.last_active < LONGEST_SILENCE:
        return ledger_only if not fitting or ledger_only.last_active > fitting[0].last_active else None
    return None


def _is_logged_to_its_end(draft: Draft) -> bool:
    return draft.is_logged_at_info and not (draft.seen and draft.parts[0].closing.ending is None)


def _could_own(draft: Draft, charge: Charge) -> bool:
    """Whether the row's process and session are the turn's, as far as both are known."""
    if draft.process and charge.process and draft.process != charge.process:
        return False
    return not (charge.session and draft.session and charge.session != draft.session)


def _was_still_calling(draft: Draft, charge: Charge) -> bool:
    """Whether a turn was still making calls after its last other record."""
    waited, first = charge.time - draft.last_active, draft.parts[0]
    if draft.ending is None and not first.closing.cut_off:
        return waited < LONGEST_PAUSE
    if draft.trace is None and draft.end is None:
        # The transcript does not say when the turn ended, but may say how many calls it made.
        calls = first.tool_rounds + 1 if draft.ending in DELIVERED else first.tool_rounds
        return charge.time <= first.span.before and (len(draft.charges) < calls or not first.lists_calls)
    if first.closing.stop and first.closing.stop.cause is Cause.ITERATION_LIMIT:
        # At the limit ZeroClaw asks for one summary, which is booked but has no trace row.
        return waited < LONGEST_SILENCE and all(other.time <= draft.last_active for other in draft.charges)
    # Housekeeping follows an answer. A new turn of the same process would have left rows.
    housekeeping = draft.ending is Ending.ANSWERED and draft.is_logged_at_info and draft.process is not None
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
