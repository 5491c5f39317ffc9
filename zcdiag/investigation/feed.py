"""Reads history forwards: only the newest turns are read again, and the rest go to a backlog."""

import math
from collections.abc import Collection, Iterator

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.evidence.model import Damage, Window
from zcdiag.investigation.backlog import Backlog
from zcdiag.investigation.windows import LOOK_BACK, Stretch, TurnReader
from zcdiag.turns.model import Outcome, Turn, last_active
from zcdiag.zeroclaw.timing import CRON_RETRY, LONGEST_PAUSE

# A turn that is over can gain rows for this long: cron's next attempt, or a reply that fails to send.
STILL_CHANGING = 2 * CRON_RETRY
# Rows before those turns are read too, an hour of them as in `explain` if they are no more than this.
_CONTEXT_BYTES = 512 << 10
_STEP_BYTES = 4 << 20
_MOST_DAMAGE = 200


class TurnFeed:
    def __init__(self, backlog: Backlog, since: float) -> None:
        self.backlog = backlog
        self.since = self.settled_until = self._first_start = since
        # Turns that are not over, though they have been silent since before `settled_until`.
        self._silent: dict[str, Turn] = {}
        self._damage: dict[Damage, None] = {}

    def go_back_to(self, time: float) -> None:
        """Rows have come that are dated earlier than was thought possible."""
        self.settled_until = min(self.settled_until, time)

    def steps(self, reader: TurnReader, until: float) -> Iterator[float]:
        """Times up to which to read, so that no step on the way to `until` holds much."""
        reached = self.settled_until + STILL_CHANGING
        if reached < until - 2 * DAY and reader.sources.latest(reached) is None:
            reached = _start_of_records(reader, reached, until)
        while True:
            step = min(HOUR, until - reached)
            while step > MINUTE and reader.sources.time_back(reached + step, _STEP_BYTES) > reached:
                step /= 2
            if (reached := reached + step) > until - MINUTE:
                return
            if (reader.sources.latest(reached) or -math.inf) >= self.settled_until:
                yield reached
            else:
                self.settled_until = self._first_start = max(self.settled_until, reached - STILL_CHANGING)

    def read(self, reader: TurnReader, until: float = math.inf, *, recheck: bool = False) -> Stretch:
        """The turns that may have changed. `recheck` asks again of the silent ones whether they are alive."""
        first = min(self._first_start, self.settled_until)
        since = min(
            first - CRON_RETRY, max(first - LOOK_BACK, reader.sources.time_back(first, _CONTEXT_BYTES))
        )
        stretch = self._load(reader, Window(since, until))
        outside = [turn for turn in self._silent.values() if _start(turn) < since]
        over = [turn for turn in stretch.turns if turn.conclusion.outcome is not Outcome.RUNNING]
        if resumed := [one for one in outside if any(_may_continue(one, turn) for turn in over)]:
            stretch = self._load(reader, Window(min(map(_start, resumed)) - CRON_RETRY, until))
        turns = {turn.id: turn for turn in stretch.turns}
        for turn in (one for one in outside if _start(one) < stretch.window.since):
            if recheck and not any(_may_continue(turn, other) for other in stretch.turns):
                window = Window(_start(turn) - CRON_RETRY, last_active(turn) + CRON_RETRY)
                turn = next((one for one in reader.load(window).turns if one.id == turn.id), turn)
            turns[turn.id] = turn
        return stretch._replace(turns=sorted(turns.values(), key=last_active))

    def settle(self, stretch: Stretch, not_over: Collection[Turn], now: float) -> None:
        """Move on. `stretch` is what `read` gave."""
        self.settled_until = max(self.settled_until, min(now, stretch.window.until) - STILL_CHANGING)
        old = [turn for turn in stretch.turns if last_active(turn) < self.settled_until]
        self._silent = {
            turn.id: turn
            for turn in old
            if turn in not_over and (turn.id not in self._silent or _is_recent(turn, stretch))
        }
        self.backlog.add(turn for turn in old if turn.id not in self._silent)
        newer = (turn for turn in stretch.turns if last_active(turn) >= self.settled_until)
        self._first_start = min(map(_start, newer), default=self.settled_until)
        self._damage |= dict.fromkeys(one for one in stretch.damage if one.time and one.hides_turns)
        self._damage = dict.fromkeys(list(self._damage)[-_MOST_DAMAGE:])

    def with_backlog(self, stretch: Stretch) -> Stretch:
        """As one stretch, which reaches back as far as the backlog does."""
        window = Window(max(self.since, self.backlog.since), stretch.window.until)
        damage = list(dict.fromkeys([*self._damage, *stretch.damage]))
        return Stretch(window, self.backlog.before(stretch.turns), stretch.older_stored, damage)

    def _load(self, reader: TurnReader, window: Window) -> Stretch:
        stretch = reader.load(window)
        turns = [
            turn
            for turn in stretch.turns
            if (last_active(turn) >= self.settled_until or turn.id in self._silent)
            and _start(turn) < window.until
        ]
        return stretch._replace(turns=turns)


def may_go_on(turn: Turn, until: float) -> bool:
    """Whether a turn that was read only up to `until` may have more to it."""
    return until - last_active(turn) < (STILL_CHANGING if turn.times.end else LONGEST_PAUSE)


def _start(turn: Turn) -> float:
    return turn.times.began


def _is_recent(turn: Turn, stretch: Stretch) -> bool:
    return last_active(turn) > last_active(stretch.turns[-1]) - DAY


def _may_continue(earlier: Turn, later: Turn) -> bool:
    one, other = earlier.conversation, later.conversation
    named_alike = bool(one.keys & other.keys) or (one.mention is not None and one.mention == other.mention)
    return named_alike or not set(earlier.trace_ids).isdisjoint(later.trace_ids)


def _start_of_records(reader: TurnReader, empty_until: float, until: float) -> float:
    while until - empty_until > HOUR:
        middle = (empty_until + until) / 2
        empty_until, until = (empty_until, middle) if reader.sources.latest(middle) else (middle, until)
    return empty_until
