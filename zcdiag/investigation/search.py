"""Finds the turn that is meant, and reads as much history as its verdict needs."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from zcdiag.clock import HOUR
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Harm, Window
from zcdiag.evidence.trace.rows import Row
from zcdiag.investigation.missed import missed_gaps
from zcdiag.investigation.selection import Selection
from zcdiag.investigation.windows import LOOK_BACK, MARGIN, Stretch, TurnReader
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.turns.gaps import Gap, GapId
from zcdiag.turns.ids import time_in_id
from zcdiag.turns.model import Turn, last_active
from zcdiag.verdict.damage import damage_gaps
from zcdiag.verdict.history import SAME_PERSON_WITHIN, History
from zcdiag.verdict.judge import NOTHING_HAPPENED, Judge, Judgement, Verdict
from zcdiag.verdict.repeats import Repeated
from zcdiag.zeroclaw.timing import WHOLE_SECOND
from zcdiag.zeroclaw.transports import EVENT_TRANSPORTS

if TYPE_CHECKING:
    from zcdiag.investigation.backlog import Backlog

# A listing stops searching for older attempts after this many bytes, or it would take quadratic time.
_LISTING_SEARCH_BYTES = 512 << 20
_MOST_ATTEMPTS = 2000
MOST_TURNS = 20_000
_WHOLE_ID = 16

_OLDER_UNREAD = Gap(
    GapId.OLDER_ATTEMPTS_UNREAD, Message("gap-older-attempts"), Message("remedy-older-attempts")
)
_OLDER_GONE = _OLDER_UNREAD._replace(remedy=Message("remedy-trace-window"), finding="trace-window")


_NO_INSTALL = Gap(GapId.NO_INSTALL, Message("gap-no-install"), Message("remedy-no-install"))

OwnTurns = tuple[Stretch, list[Turn]]


class Listed(NamedTuple):
    turn: Turn
    verdict: Verdict
    repeated: list[Repeated]


class _ReadAhead:
    """Stretches that can be looked at before their turn, and are read only once."""

    def __init__(self, stretches: Iterator[OwnTurns]) -> None:
        self._reader, self._waiting = stretches, deque[OwnTurns]()

    def __iter__(self) -> Iterator[OwnTurns]:
        while stretch := self._waiting.popleft() if self._waiting else next(self._reader, None):
            yield stretch

    def coming(self) -> Iterator[OwnTurns]:
        yield from list(self._waiting)
        for stretch in self._reader:
            self._waiting.append(stretch)
            yield stretch


class Investigation:
    def __init__(self, reader: TurnReader, rules: Rules) -> None:
        self.reader, self.rules = reader, rules
        self.deployment = reader.deployment
        self._searches_left: float = math.inf
        # What a listing could not read, once for each source and kind of harm.
        self.source_gaps: dict[tuple[Harm, str], Gap] = {}

    def explain(self, selection: Selection) -> tuple[Judgement, History]:
        stretch, turn = self._choose(selection)
        if turn is None:
            detail = Message("gap-no-match" if any(selection) and stretch.turns else "gap-no-turn")
            gaps = [
                Gap(GapId.NO_TURN, detail, None if stretch.damage else Message("remedy-no-turn")),
                *damage_gaps(stretch.damage, None, ()).values(),
            ]
            return Judgement(Verdict.UNKNOWN, None, gaps=gaps), History(())
        stretch, turn = self._centre_on(stretch, turn)
        judge = Judge(History(stretch.turns), self.rules)
        if judge.verdict(turn, (), selection.since) in (*NOTHING_HAPPENED, Verdict.UNKNOWN):
            horizon = _horizon(turn, selection)
            stretch = self._reach_back(stretch, min(stretch.whole_since, turn.times.last_active), horizon)
            if not stretch.complete:
                from zcdiag.investigation.busy_day import thinned_day

                del stretch, judge
                return self.explain_among(
                    *thinned_day(self.reader, self.rules, turn, horizon), turn, selection
                )
            judge = Judge(History(stretch.turns), self.rules)
        return self._conclude(stretch, judge, turn, selection)

    def explain_among(
        self, stretch: Stretch, backlog: "Backlog", turn: Turn, selection: Selection
    ) -> tuple[Judgement, History]:
        """For a day with too many turns to hold. `stretch` has those of `backlog`, and this turn."""
        from zcdiag.investigation.busy_day import with_last_answer

        history = with_last_answer(History(stretch.turns), turn, self.reader, stretch.window.since)
        stretch = stretch._replace(
            turns=list(history.turns), complete=backlog.lost_until < _horizon(turn, selection)
        )
        return self._conclude(stretch, Judge(history, self.rules, backlog.tools), turn, selection)

    def _conclude(
        self, stretch: Stretch, judge: Judge, turn: Turn, selection: Selection
    ) -> tuple[Judgement, History]:
        doubts = self._doubts(stretch, turn)
        if selection.since is not None and selection.passes_over(turn):
            # A script's own turn left no record, and this one only happened to run meanwhile.
            doubts.append(Gap(GapId.WHOSE_TURN, Message("gap-unattended"), Message("remedy-whose-turn")))
        return self._judge(stretch, judge, turn, doubts, selection), judge.history

    def listing(self, selection: Selection) -> Iterator[Listed]:
        """Matching turns, newest first, each judged as `explain --turn` would."""
        self._searches_left = max(1, _LISTING_SEARCH_BYTES // max(self.reader.sources.trace_size, 1))
        stretches = _ReadAhead(self._stretches_for(selection))
        for stretch, turns in stretches:
            self.source_gaps = damage_gaps(stretch.damage, None, ()) | self.source_gaps
            older = stretches.coming() if selection.turn is None else None
            yield from self._judge_all(stretch, filter(selection.admits, turns), older)
            if selection.since is not None and stretch.whole_since < selection.since:
                return

    def rows_behind(self, turn: Turn) -> list[Row]:
        """The trace rows of the turn's failures."""
        places = {failure.place for round_ in turn.work.rounds for failure in round_.failures}
        places |= {place for claim, place in turn.basis.citations if claim in ("cause", "outcome")}
        window = Window((turn.times.start or 0) - MARGIN, turn.times.last_active + MARGIN)
        rows = (row for source in self.reader.sources.row_sources for row in source.rows(window, []))
        return [row for row in rows if row.place in places]

    def _judge_all(
        self, stretch: Stretch, turns: Iterable[Turn], older: Iterator[OwnTurns] | None
    ) -> Iterator[Listed]:
        judge, widened = Judge(History(stretch.turns), self.rules), False
        for turn in turns:
            verdict = judge.verdict(turn)
            if verdict in (*NOTHING_HAPPENED, Verdict.UNKNOWN) and not widened:
                own_since = min(stretch.whole_since, turn.times.last_active)
                stretch, widened = (
                    self._reach_back(stretch, own_since, own_since - SAME_PERSON_WITHIN, older),
                    True,
                )
                judge = Judge(History(stretch.turns), self.rules)
                verdict = judge.verdict(turn)
            if verdict in NOTHING_HAPPENED:
                doubts = self._doubts(stretch, turn)
                if judge.history.reaches_its_start(turn):
                    verdict = judge.verdict(turn, doubts) if doubts else verdict
                else:
                    verdict = self._judge(stretch, judge, turn, doubts, Selection(turn.id)).verdict
            yield Listed(turn, verdict, judge.repeated(turn))

    def _reach_back(
        self, stretch: Stretch, own_since: float, horizon: float, older: Iterator[OwnTurns] | None = None
    ) -> Stretch:
        """Add the turns back to `horizon`. Those before `own_since` are read again, with their starts."""
        if stretch.whole_since <= horizon or not (
            stretch.older_stored or self.reader.sources.latest(own_since)
        ):
            return stretch
        turns = [
            turn
            for turn in reversed(stretch.turns)
            if turn.times.last_active >= own_since or not turn.times.start
        ]
        known, damage, last, complete = {turn.id for turn in turns}, list(stretch.damage), stretch, True
        for last, own in older or self.reader.newest_first(own_since, SAME_PERSON_WITHIN):
            turns += (turn for turn in own if turn.id not in known)
            damage += last.damage
            if last.whole_since <= horizon:
                break
            if len(turns) > MOST_TURNS:
                complete = False
                break
        turns += (
            one
            for one in reversed(last.turns)
            if one.times.last_active < min(last.whole_since, own_since) and one.times.start
        )
        window = Window(last.window.since, stretch.window.until)
        return Stretch(window, turns[::-1], last.older_stored, list(dict.fromkeys(damage)), complete)

    def _doubts(self, stretch: Stretch, turn: Turn) -> list[Gap]:
        """What the sources as a whole may hide."""
        doubts, opened = (
            list(damage_gaps(stretch.damage, turn, stretch.turns).values()),
            self.reader.sources.fixed,
        )
        doubts += [] if turn.answered else missed_gaps(opened.missed, turn, stretch.turns)
        if not (opened.has_install or opened.from_gateway or turn.answered):
            doubts.append(_NO_INSTALL)
        return doubts if stretch.complete else [*doubts, _OLDER_UNREAD]

    def _stretches_for(self, selection: Selection) -> Iterator[tuple[Stretch, list[Turn]]]:
        if selection.turn is not None:
            yield self._stretch_with_id(selection.turn)
            return
        yield from self.reader.newest_first()

    def _stretch_with_id(self, turn_id: str) -> tuple[Stretch, list[Turn]]:
        time = time_in_id(turn_id)
        stretch, _ = next(self.reader.newest_first())
        if not any(turn.goes_by(turn_id) for turn in stretch.turns):
            # A short prefix could stand anywhere inside another id.
            needle = turn_id if len(turn_id) >= _WHOLE_ID else f'"{turn_id}'
            if around := time or self.reader.sources.find(needle, newest=False):
                stretch = self.reader.load(Window(around - LOOK_BACK - MARGIN, around + 3 * MARGIN))
        found = [turn for turn in reversed(stretch.turns) if turn.goes_by(turn_id)]
        if len({one for turn in found for one in (turn.id, *turn.trace_ids) if one.startswith(turn_id)}) > 1:
            found = [turn for turn in found if turn_id in (turn.id, *turn.trace_ids)]
            if not found:
                raise ZcdiagError("error-ambiguous-turn", id=turn_id)
        if not found and time:
            # The record that gave the turn its id may since have been trimmed or deleted.
            near = [one for one in stretch.turns if abs((one.times.start or 0) - time) < WHOLE_SECOND]
            found = near if len(near) == 1 else []
        return stretch, found

    def _choose(self, selection: Selection) -> tuple[Stretch, Turn | None]:
        fallback: tuple[Stretch, Turn | None] | None = None
        for stretch, turns in self._stretches_for(selection):
            fallback = fallback or (stretch, None)
            for turn in filter(selection.admits, turns):
                if not selection.passes_over(turn):
                    return stretch, turn
                fallback = fallback if fallback[1] else (stretch, turn)
            if selection.since is not None and stretch.whole_since < selection.since:
                break
        assert fallback is not None  # there is always a first stretch
        return fallback

    def _centre_on(self, stretch: Stretch, turn: Turn) -> tuple[Stretch, Turn]:
        """Widen the window until it holds the whole turn and the hour before it."""
        while turn.times.start is not None:
            since, until = stretch.window
            starts_inside = turn.times.start - HOUR >= since
            ends_inside = turn.times.end is not None or until - turn.times.last_active > HOUR
            if starts_inside and ends_inside:
                break
            reach = turn.times.last_active - turn.times.start + LOOK_BACK
            stretch = self.reader.load(
                Window(min(since, turn.times.start - reach), max(until, turn.times.last_active + reach))
            )
            turn = _same_turn_in(stretch, turn)
        return stretch, turn

    def _judge(
        self, stretch: Stretch, judge: Judge, turn: Turn, doubts: list[Gap], selection: Selection
    ) -> Judgement:
        """Judge a turn. While it seems harmless, look for attempts from before the stretch."""
        since, named = selection.since, selection.names_conversation
        result = judge.judge(turn, doubts, since=since, named=named)
        while result.verdict in NOTHING_HAPPENED:
            if judge.history.reaches_its_start(turn) or not self.reader.has_older_rows(stretch.window):
                break
            if self._searches_left <= 0 or len(result.attempts) > _MOST_ATTEMPTS:
                return judge.judge(turn, [*doubts, _OLDER_UNREAD], since=since, named=named)
            if (time := self._last_mention(turn, stretch)) is None:
                break
            stretch = self.reader.load(Window(time - LOOK_BACK, time + MARGIN))
            judge = self._with_older(
                judge,
                [one for one in stretch.turns if one.conversation.keys & turn.conversation.keys],
            )
            result = judge.judge(turn, doubts, since=since, named=named)
        if result.verdict in NOTHING_HAPPENED and self._history_is_gone(turn, judge.history):
            return judge.judge(turn, [*doubts, _OLDER_GONE], since=since, named=named)
        return result

    def _history_is_gone(self, turn: Turn, history: History) -> bool:
        """Whether a session had earlier turns that no store keeps and the trace has dropped."""
        unstored = (
            turn.request.transport in EVENT_TRANSPORTS and turn.basis.is_logged and not turn.basis.is_stored
        )
        return unstored and self.reader.sources.fixed.trace_is_full and not history.reaches_its_start(turn)

    def _last_mention(self, turn: Turn, stretch: Stretch) -> float | None:
        """When the turn's conversation last shows before the stretch."""
        self._searches_left -= 1
        before = stretch.window.since
        stored = [
            one.times.last_active
            for one in stretch.older_stored
            if one.conversation.keys & turn.conversation.keys
        ]
        logged = (
            self.reader.sources.find(turn.conversation.mention, before=before, newest=True)
            if turn.conversation.mention
            else None
        )
        return max((time for time in (*stored, logged) if time and time < before), default=None)

    def _with_older(self, judge: Judge, older: list[Turn]) -> Judge:
        known = {turn.id for turn in judge.history.turns}
        turns = [*(turn for turn in older if turn.id not in known), *judge.history.turns]
        return Judge(History(sorted(turns, key=last_active)), self.rules)


def _horizon(turn: Turn, selection: Selection) -> float:
    """How far back another conversation's unfinished work counts."""
    return min(turn.times.began - SAME_PERSON_WITHIN, selection.since or math.inf)


def _same_turn_in(stretch: Stretch, turn: Turn) -> Turn:
    # The wider window may show an earlier first record, and so another id.
    return min(
        stretch.turns,
        key=lambda other: (other.id != turn.id, abs(other.times.last_active - turn.times.last_active)),
    )
