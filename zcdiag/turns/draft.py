"""The fragments that are taken to be one turn, and the matching that brings them together."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace

from zcdiag.evidence.model import DELIVERED, Asked, Charge, Ending, Fragment, Origin, Process
from zcdiag.zeroclaw.timing import NEAREST_TURNS, SET_UP, UNDATED_STEP, WHOLE_SECOND
from zcdiag.zeroclaw.transports import Transport


class Draft:
    """A turn while it is being joined: its fragments, most trusted first, and its ledger rows."""

    __slots__ = (
        *("agent", "charges", "end", "ending", "join_key", "last_active", "parts", "prompt", "saw_start"),
        *("session", "start", "trace", "transport", "written_after"),
    )

    def __init__(self, fragment: Fragment) -> None:
        self.parts = [fragment]
        self.charges: list[Charge] = []
        self.trace = fragment if fragment.origin is Origin.TRACE else None
        self.join_key, self.transport, self.session = (
            fragment.join_key,
            fragment.asked.transport,
            fragment.asked.session,
        )
        self.prompt, self.agent, self.ending = (
            fragment.asked.prompt,
            fragment.asked.agent,
            fragment.closing.ending,
        )
        self.start, self.end, self.saw_start = (
            fragment.span.start,
            fragment.span.end,
            fragment.opening.saw_start,
        )
        self.written_after: float | None = None
        # The last sign of life, by which turns are ordered.
        self.last_active: float = (
            fragment.span.end or fragment.span.start or max(fragment.span.after + UNDATED_STEP, 0)
        )
        if fragment.seen:
            self.absorb(Draft(fragment.seen))

    @classmethod
    def from_charges(cls, charges: Sequence[Charge]) -> "Draft":
        """A turn that only the ledger shows."""
        draft = cls(Fragment(Origin.LEDGER, charges[0].place, asked=Asked(session=charges[0].session)))
        for charge in charges:
            draft.charge(charge)
        return draft

    def absorb(self, other: "Draft") -> None:
        """Add a less trusted source's account of the same turn."""
        self.parts += other.parts
        self.charges += other.charges
        first = other.parts[0]
        # A transcript's start is rounded down to the second.
        is_rounded = self.saw_start and first.origin is Origin.TRANSCRIPT and len(other.parts) == 1
        rounding = WHOLE_SECOND if is_rounded else 0
        was_rounded = self.trace is None and first.origin is Origin.MEMORY
        if other.start and (not self.start or was_rounded or other.start + rounding < self.start):
            self.start = other.start
        if self.ending is None or self.end is None:
            self.end = max(filter(None, (self.end, other.end)), default=None)
            self.last_active = max(self.last_active, other.last_active)
        self.ending, self.saw_start = self.ending or other.ending, self.saw_start or other.saw_start
        self.transport = self.transport or other.transport
        self.prompt, self.agent = self.prompt or other.prompt, self.agent or other.agent
        # The trace only lets a channel's session key be guessed, so a stored key replaces it.
        stored_key = other.session if self.transport is Transport.CHANNEL else None
        self.session = stored_key or self.session or other.session

    def charge(self, charge: Charge) -> None:
        self.charges.append(charge)
        self.agent = self.agent or charge.agent
        self.start = min(self.start or charge.time, charge.time)
        if self.ending is None or self.end is None:
            self.last_active = max(self.last_active, charge.time)

    def split_off(self, count: int) -> "Draft":
        """Move the last `count` ledger rows of a turn with no ending into a new turn, and return that."""
        self.charges, later = self.charges[:-count], self.charges[-count:]
        times = [self.start, self.end, *(charge.time for charge in self.charges)]
        self.last_active = max(filter(None, times), default=self.last_active)
        return Draft.from_charges(later)

    def mark_sent_with_previous(self) -> None:
        # Readers keep their fragments between reads, so the mark goes on a copy.
        first = self.parts[0]
        self.parts[0] = replace(first, opening=replace(first.opening, sent_with_previous=True))
        if self.trace is first:
            self.trace = self.parts[0]

    def part(self, origin: Origin) -> Fragment | None:
        for part in self.parts:
            if part.origin is origin:
                return part
        return None

    @property
    def record_is_missing(self) -> bool:
        """Whether `run` recorded the turn somewhere that cannot be seen from here."""
        return any(part.writer.record_missing for part in self.parts)

    @property
    def is_logged_at_info(self) -> bool:
        """Whether the trace has this turn at INFO level."""
        return self.trace is not None and not self.trace.writer.warnings_only

    @property
    def seen(self) -> Fragment | None:
        """The turn as `run` saw it from outside."""
        return self.trace.seen if self.trace else None

    @property
    def under_run(self) -> Process | None:
        return self.trace.writer.process if self.trace else None

    @property
    def process(self) -> str | None:
        """The ledger's id for the process that ran the turn."""
        return self.charges[0].process if self.charges else None

    @property
    def run_id(self) -> str | None:
        """The trace's id for the run. A terminal keeps one for its whole process."""
        return self.trace.writer.run_id if self.trace else None


def endings_agree(one: Draft, other: Draft) -> bool:
    """Whether the two accounts can be of one turn, judging by how each ends."""
    if one.ending is None or other.ending is None:
        unended, ended = (one, other) if one.ending is None else (other, one)
        return ended.ending is not Ending.ANSWERED or not unended.parts[0].closing.cut_off
    return one.ending is other.ending or (one.ending in DELIVERED and other.ending in DELIVERED)


class Timeline:
    """Finds the turns that were running at a time. Each call must give a time no earlier than the last."""

    def __init__(self, drafts: list[Draft]) -> None:
        self.drafts = sorted(drafts, key=_position)
        self.starts = [_position(draft) for draft in self.drafts]
        self._running: list[int] = []
        self._begun = 0

    def running_at(self, time: float) -> list[int]:
        """Indices into `drafts`."""
        begun = bisect_right(self.starts, time)
        started = (*self._running, *range(self._begun, begun))
        self._running = [index for index in started if self.drafts[index].last_active >= time]
        self._begun = begun
        return self._running

    def around(self, time: float) -> set[int]:
        """The turns that a record of this time may belong to, however many run at once."""
        first = last = bisect_left(self.starts, time)
        if first < len(self.drafts):
            # A prompt is saved before its run begins, so any run that overlaps the next may be its own.
            alongside = min(self.drafts[first].last_active, time + SET_UP)
            last = max(first, bisect_left(self.starts, alongside) - 1)
        nearest = range(max(0, first - NEAREST_TURNS), min(len(self.drafts), last + NEAREST_TURNS))
        return {*self.running_at(time), *nearest}


Distance = Callable[[Draft, Draft], float | None]


def pair(hosts: list[Draft], extras: list[Draft], distance: Distance) -> list[Draft]:
    """Let each host absorb at most one extra, closest pair first and then newest host first.

    Returns the hosts, followed by the extras that matched none and so are turns of their own.
    """
    if not hosts or not extras:
        return hosts + extras
    timeline = Timeline(hosts)
    hosts, pairs = timeline.drafts, []
    times = (extra.start or extra.end or extra.parts[0].span.before for extra in extras)
    for time, number in sorted((time, number) for number, time in enumerate(times)):
        for index in timeline.around(time):
            if (seconds := distance(hosts[index], extras[number])) is not None:
                pairs.append((seconds, index, number))
    joined_hosts, joined_extras = set(), set()
    for _, index, number in sorted(pairs, key=lambda fit: (fit[0], -fit[1], fit[2])):
        if index not in joined_hosts and number not in joined_extras:
            hosts[index].absorb(extras[number])
            joined_hosts.add(index)
            joined_extras.add(number)
    return hosts + [extra for number, extra in enumerate(extras) if number not in joined_extras]


def _position(draft: Draft) -> float:
    return draft.start or draft.last_active or math.inf
