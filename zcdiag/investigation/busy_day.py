"""Gathers a turn's history where the day before it holds too many turns to keep."""

from zcdiag.clock import MINUTE
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Window
from zcdiag.investigation.backlog import Backlog
from zcdiag.investigation.feed import STILL_CHANGING, TurnFeed, may_go_on
from zcdiag.investigation.windows import MARGIN, Stretch, TurnReader
from zcdiag.turns.model import Turn, last_active
from zcdiag.verdict.history import History
from zcdiag.zeroclaw.timing import CLOSING_ROW, STAMP_ROUNDING

_MOST_SEARCHES = 8


def thinned_day(reader: TurnReader, rules: Rules, turn: Turn, horizon: float) -> tuple[Stretch, Backlog]:
    """The turns from `horizon` up to this one, read as `watch` reads them."""
    feed, end = TurnFeed(Backlog(rules, last_active(turn) - horizon), horizon), last_active(turn)
    for until in feed.steps(reader, end):
        stretch = feed.read(reader, until)
        feed.settle(stretch, {one for one in stretch.turns if may_go_on(one, until)}, until)
    stretch = feed.read(reader, end + max(MARGIN, STILL_CHANGING))
    turns = [*(one for one in stretch.turns if one.id != turn.id), turn]
    return feed.with_backlog(stretch._replace(turns=turns)), feed.backlog


def with_last_answer(history: History, turn: Turn, reader: TurnReader, since: float) -> History:
    """Find again the last answer of a conversation that has been idle for long, if it came after `since`."""
    first = [turn, *history.since_last_answer(turn)][-1]
    before, mention = first.times.began - STAMP_ROUNDING, turn.conversation.mention
    for _ in range(0 if history.reaches_its_start(turn) else _MOST_SEARCHES):
        time = reader.sources.find(mention, before=before, newest=True) if mention else None
        if time is None or time < since:
            break
        before = time - MINUTE
        for other in reversed(reader.load(Window(before, time + CLOSING_ROW)).turns):
            afresh = other.answered or other.conversation.opens_conversation
            if (
                afresh
                and other.conversation.keys & turn.conversation.keys
                and last_active(other) < last_active(first)
            ):
                known = [one for one in history.turns if one.id == other.id]
                return history if known else History(sorted([*history.turns, other], key=last_active))
    return history
