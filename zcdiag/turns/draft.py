"""The fragments that are taken to be one turn, and the matching that brings them together."""

import math
from bisect import bisect_left
from collections.abc import Callable

from zcdiag.evidence.model import DELIVERED, Charge, Ending, Fragment, Origin, Process
from zcdiag.zeroclaw.timing import WHOLE_SECOND
from zcdiag.zeroclaw.transports import Transport

# A fragment is tried against this many turns on either side of it.
_NEIGHBOURS = 6
# Puts an undated turn behind the one before it.
_JUST_AFTER = 0.001


class Draft:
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
            fragment.span.end or fragment.span.start or max(fragment.span.after + _JUST_AFTER, 0)
        )
        if fragment.seen:
            self.absorb(Draft(fragment.seen))

    def absorb(self, other: "Draft") -> None:
        """Take in the account of a less trusted source."""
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
        # A channel's key is only guessed from the trace.
        stored_key = other.session if self.transport is Transport.CHANNEL else None
        self.session = stored_key or self.session or other.session

    def charge(self, charge: Charge) -> None:
        self.charges.append(charge)
        self.agent = self.agent or charge.agent
        self.start = min(self.start or charge.time, charge.time)
        if self.ending is None or self.end is None:
            self.last_active = max(self.last_active, charge.time)

    def part(self, origin: Origin) -> Fragment | None:
        for part in self.parts:
            if part.origin is origin:
                return part
        return None

    @property
    def is_logged(self) -> bool:
        """Whether the trace has this turn at INFO level."""
        return self.trace is not None and not self.trace.writer.warnings_only

    @property
    def seen(self) -> Fragment | None:
        return self.trace.seen if self.trace else None

    @property
    def under_run(self) -> Process | None:
        return self.trace.writer.process if self.trace else None

    @property
    def process(self) -> str | None:
        return self.charges[0].process if self.charges else None


def endings_agree(one: Draft, other: Draft) -> bool:
    if one.ending is None or other.ending is None:
        unended, ended = (one, other) if one.ending is None else (other, one)
        return ended.ending is not Ending.ANSWERED or not unended.parts[0].closing.cut_off
    return one.ending is other.ending or (one.ending in DELIVERED and other.ending in DELIVERED)


Distance = Callable[[Draft, Draft], float | None]


def pair(hosts: list[Draft], extras: list[Draft], distance: Distance) -> list[Draft]:
    """Join extras to hosts one to one, closest and then newest first. The rest are turns too."""
    if not hosts or not extras:
        return hosts + extras
    hosts.sort(key=_position)
    positions = [_position(host) for host in hosts]
    pairs = []
    for number, extra in enumerate(extras):
        middle = bisect_left(positions, extra.start or extra.end or extra.parts[0].span.before)
        for index in range(max(0, middle - _NEIGHBOURS), min(len(hosts), middle + _NEIGHBOURS)):
            if (apart := distance(hosts[index], extra)) is not None:
                pairs.append((apart, index, number))
    joined_hosts, joined_extras = set(), set()
    for _, index, number in sorted(pairs, key=lambda fit: (fit[0], -fit[1])):
        if index not in joined_hosts and number not in joined_extras:
            hosts[index].absorb(extras[number])
            joined_hosts.add(index)
            joined_extras.add(number)
    return hosts + [extra for number, extra in enumerate(extras) if number not in joined_extras]


def _position(draft: Draft) -> float:
    return draft.start or draft.last_active or math.inf
