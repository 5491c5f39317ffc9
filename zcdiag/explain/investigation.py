"""Finds the turn that is meant, and reads as much history as its verdict needs."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from operator import attrgetter

from zcdiag.clock import HOUR
from zcdiag.effects.rules import Rules
from zcdiag.evidence import EVENT_TRANSPORTS, Harm, Window
from zcdiag.explain.pages import LOOK_BACK, MARGIN, Page, Pages
from zcdiag.explain.selection import Selection
from zcdiag.messages import Message, ZcdiagError
from zcdiag.turns.assemble import time_in_id
from zcdiag.turns.gaps import Gap, GapId
from zcdiag.turns.model import Turn
from zcdiag.verdict.damage import damage_gaps
from zcdiag.verdict.history import SAME_PERSON_WITHIN, History
from zcdiag.verdict.judge import NOTHING_HAPPENED, Judge, Judgement, Verdict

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

OwnTurns = tuple[Page, list[Turn]]


class _ReadAhead:
    """Pages that can be looked at before their turn, and are read only once."""

    def __init__(self, pages: Iterator[OwnTurns]) -> None:
        self._pages, self._waiting = pages, deque[OwnTurns]()

    def __iter__(self) -> Iterator[OwnTurns]:
        while page := self._waiting.popleft() if self._waiting else next(self._pages, None):
            yield page

    def coming(self) -> Iterator[OwnTurns]:
        yield from list(self._waiting)
        for page in self._pages:
            self._waiting.append(page)
            yield page


class Investigation:
    def __init__(self, pages: Pages, rules: Rules) -> None:
        self._pages, self._rules = pages, rules
        self._searches_left: float = math.inf
        # What a listing could not read, once for each source and kind of harm.
        self.source_gaps: dict[tuple[Harm, str], Gap] = {}

    def explain(self, selection: Selection) -> tuple[Judgement, History]:
        page, turn = self._choose(selection)
        if turn is None:
            detail = Message("gap-no-match" if any(selection) and page.turns else "gap-no-turn")
            gaps = [
                Gap(GapId.NO_TURN, detail, None if page.damage else Message("remedy-no-turn")),
                *damage_gaps(page.damage, None, ()).values(),
            ]
            return Judgement(Verdict.UNKNOWN, None, gaps=gaps), History(())
        page, turn = self._centre_on(page, turn)
        judge = Judge(History(page.turns), self._rules)
        if judge.verdict(turn, (), selection.since) in (*NOTHING_HAPPENED, Verdict.UNKNOWN):
            horizon = min((turn.start or turn.moment) - SAME_PERSON_WITHIN, selection.since or math.inf)
            page = self._reach_back(page, min(page.whole_since, turn.moment), horizon)
            judge = Judge(History(page.turns), self._rules)
        doubts = self._doubts(page, turn)
        if selection.since is not None and selection.passes_over(turn):
            # A script's own turn left no record, and this one only happened to run meanwhile.
            doubts.append(Gap(GapId.WHOSE_TURN, Message("gap-unattended"), Message("remedy-whose-turn")))
        return self._judge(page, judge, turn, doubts, selection), judge.history

    def listing(self, selection: Selection) -> Iterator[tuple[Turn, Verdict]]:
        """Matching turns, newest first, each judged as `explain --turn` would."""
        self._searches_left = max(1, _LISTING_SEARCH_BYTES // max(self._pages.sources.trace_size, 1))
        pages = _ReadAhead(self._pages_for(selection))
        for page, turns in pages:
            self.source_gaps = damage_gaps(page.damage, None, ()) | self.source_gaps
            older = pages.coming() if selection.turn is None else None
            yield from self._judge_all(page, filter(selection.matches, turns), older)
            if selection.since is not None and page.whole_since < selection.since:
                return

    def _judge_all(
        self, page: Page, turns: Iterable[Turn], older: Iterator[OwnTurns] | None
    ) -> Iterator[tuple[Turn, Verdict]]:
        judge, widened = Judge(History(page.turns), self._rules), False
        for turn in turns:
            verdict = judge.verdict(turn)
            if verdict in (*NOTHING_HAPPENED, Verdict.UNKNOWN) and not widened:
                own_since = min(page.whole_since, turn.moment)
                page, widened = self._reach_back(page, own_since, own_since - SAME_PERSON_WITHIN, older), True
                judge = Judge(History(page.turns), self._rules)
                verdict = judge.verdict(turn)
            if verdict in NOTHING_HAPPENED:
                doubts = self._doubts(page, turn)
                if judge.history.reaches_its_start(turn):
                    verdict = judge.verdict(turn, doubts) if doubts else verdict
                else:
                    verdict = self._judge(page, judge, turn, doubts, Selection(turn.id)).verdict
            yield turn, verdict

    def _reach_back(
        self, page: Page, own_since: float, horizon: float, older: Iterator[OwnTurns] | None = None
    ) -> Page:
        """Add the turns back to `horizon`. Those before `own_since` are read again, with their starts."""
        if page.whole_since <= horizon or not (page.glimpsed or self._pages.sources.latest(own_since)):
            return page
        turns = [turn for turn in reversed(page.turns) if turn.moment >= own_since or not turn.start]
        known, damage, last, complete = {turn.id for turn in turns}, list(page.damage), page, True
        for last, own in older or self._pages.newest_first(own_since, SAME_PERSON_WITHIN):
            turns += (turn for turn in own if turn.id not in known)
            damage += last.damage
            if last.whole_since <= horizon:
                break
            if len(turns) > MOST_TURNS:
                complete = False
                break
        turns += (
            one for one in reversed(last.turns) if one.moment < min(last.whole_since, own_since) and one.start
        )
        window = Window(last.window.since, page.window.until)
        return Page(window, turns[::-1], last.glimpsed, list(dict.fromkeys(damage)), complete)

    def _doubts(self, page: Page, turn: Turn) -> list[Gap]:
        """What the sources as a whole may hide."""
        doubts, opened = list(damage_gaps(page.damage, turn, page.turns).values()), self._pages.sources.fixed
        if not (opened.has_install or opened.from_gateway or turn.answered):
            doubts.append(_NO_INSTALL)
        return doubts if page.complete else [*doubts, _OLDER_UNREAD]

    def _pages_for(self, selection: Selection) -> Iterator[tuple[Page, list[Turn]]]:
        if selection.turn is not None:
            yield self._page_with_id(selection.turn)
            return
        yield from self._pages.newest_first()

    def _page_with_id(self, turn_id: str) -> tuple[Page, list[Turn]]:
        wanted = Selection(turn_id)
        page, _ = next(self._pages.newest_first())
        if not any(map(wanted.matches, page.turns)):
            # A short prefix could stand anywhere inside another id.
            needle = turn_id if len(turn_id) >= _WHOLE_ID else f'"{turn_id}'
            if time := time_in_id(turn_id) or self._pages.sources.find(needle, newest=False):
                page = self._pages.load(Window(time - LOOK_BACK - MARGIN, time + 3 * MARGIN))
        found = [turn for turn in reversed(page.turns) if wanted.matches(turn)]
        if len({one for turn in found for one in turn.ids if one.startswith(turn_id)}) > 1:
            found = [turn for turn in found if turn_id in turn.ids]
            if not found:
                raise ZcdiagError("error-ambiguous-turn", id=turn_id)
        return page, found

    def _choose(self, selection: Selection) -> tuple[Page, Turn | None]:
        fallback: tuple[Page, Turn | None] | None = None
        for page, turns in self._pages_for(selection):
            fallback = fallback or (page, None)
            for turn in filter(selection.matches, turns):
                if not selection.passes_over(turn):
                    return page, turn
                fallback = fallback if fallback[1] else (page, turn)
            if selection.since is not None and page.whole_since < selection.since:
                break
        assert fallback is not None  # there is always a first page
        return fallback

    def _centre_on(self, page: Page, turn: Turn) -> tuple[Page, Turn]:
        """Widen the window until it holds the whole turn and the hour before it."""
        while turn.start is not None:
            since, until = page.window
            starts_inside = turn.start - HOUR >= since
            ends_inside = turn.end is not None or until - turn.moment > HOUR
            if starts_inside and ends_inside:
                break
            reach = turn.moment - turn.start + LOOK_BACK
            page = self._pages.load(Window(min(since, turn.start - reach), max(until, turn.moment + reach)))
            turn = _same_turn_in(page, turn)
        return page, turn

    def _judge(
        self, page: Page, judge: Judge, turn: Turn, doubts: list[Gap], selection: Selection
    ) -> Judgement:
        """Judge a turn. While it seems harmless, look for attempts from before the page."""
        since, named = selection.since, selection.names_conversation
        result = judge.judge(turn, doubts, since=since, named=named)
        while result.verdict in NOTHING_HAPPENED:
            if judge.history.reaches_its_start(turn) or not self._pages.has_older_rows(page.window):
                break
            if self._searches_left <= 0 or len(result.attempts) > _MOST_ATTEMPTS:
                return judge.judge(turn, [*doubts, _OLDER_UNREAD], since=since, named=named)
            if (time := self._last_mention(turn, page)) is None:
                break
            page = self._pages.load(Window(time - LOOK_BACK, time + MARGIN))
            judge = self._with_older(
                judge,
                [one for one in page.turns if one.conversation & turn.conversation],
            )
            result = judge.judge(turn, doubts, since=since, named=named)
        if result.verdict in NOTHING_HAPPENED and self._history_is_gone(turn, judge.history):
            return judge.judge(turn, [*doubts, _OLDER_GONE], since=since, named=named)
        return result

    def _history_is_gone(self, turn: Turn, history: History) -> bool:
        """Whether a session had earlier turns that no store keeps and the trace has dropped."""
        unstored = turn.transport in EVENT_TRANSPORTS and turn.is_logged and not turn.is_stored
        return unstored and self._pages.sources.fixed.trace_is_full and not history.reaches_its_start(turn)

    def _last_mention(self, turn: Turn, page: Page) -> float | None:
        """When the turn's conversation last shows before the page."""
        self._searches_left -= 1
        before = page.window.since
        stored = [one.moment for one in page.glimpsed if one.conversation & turn.conversation]
        logged = self._pages.sources.find(turn.mention, before=before, newest=True) if turn.mention else None
        return max((time for time in (*stored, logged) if time and time < before), default=None)

    def _with_older(self, judge: Judge, older: list[Turn]) -> Judge:
        known = {turn.id for turn in judge.history.turns}
        turns = [*(turn for turn in older if turn.id not in known), *judge.history.turns]
        return Judge(History(sorted(turns, key=attrgetter("moment"))), self._rules)


def _same_turn_in(page: Page, turn: Turn) -> Turn:
    # An id made from the start changes if the wider window shows an earlier one.
    return min(page.turns, key=lambda other: (other.id != turn.id, abs(other.moment - turn.moment)))
