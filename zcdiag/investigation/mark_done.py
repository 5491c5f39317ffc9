"""Marks turns as done, and takes marks back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zcdiag.evidence.record.done_file import DoneMark, change_marks
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.investigation.search import Investigation
from zcdiag.investigation.selection import Selection
from zcdiag.text.messages import ZcdiagError
from zcdiag.turns.model import Turn
from zcdiag.verdict.conversations import has_an_answer
from zcdiag.verdict.done_marks import mark_for
from zcdiag.verdict.judgement import Judgement, OpenTurn
from zcdiag.verdict.open_work import broke


class Marked(NamedTuple):
    turns: list[OpenTurn]
    still_counting: list[Turn]  # the other turns that stand against a re-send of those that were named


def mark_done(investigation: Investigation, names: Sequence[str] | None) -> Marked:
    """Mark these turns, or with no names all that is open. If one is not found, none is marked."""
    record = _record_of(investigation)
    if names:
        judgements = [_judged(investigation, name) for name in dict.fromkeys(names)]
        turns = {one.turn.id: OpenTurn(one.turn, one.request) for one in judgements if one.turn}
        others = {
            tool.turn.id: tool.turn for one in judgements for tool in one.changes if not tool.turn.answered
        }
        marked = Marked(list(turns.values()), [turn for turn in others.values() if turn.id not in turns])
    else:
        marked = Marked(list(_all_that_counts(investigation)), [])
    new = [mark_for(one.turn, investigation.deployment.now) for one in marked.turns]
    ids = {name for mark in new for name in mark.ids}
    if new:
        change_marks(record, lambda marks: [*(mark for mark in marks if ids.isdisjoint(mark.ids)), *new])
    return marked


def _all_that_counts(investigation: Investigation) -> Iterator[OpenTurn]:
    """The open turns, and the closed ones that broke and so still count in their own conversations."""
    started_afresh: set[str] = set()
    for item in investigation.listing(Selection()):
        turn, keys = item.turn, item.turn.conversation.keys
        since_last_answer = bool(keys) and keys.isdisjoint(started_afresh) and broke(turn)
        if item.open:
            yield item.open
        elif since_last_answer and not (
            investigation.assessor.is_harmless(turn) or investigation.marks.covers(turn)
        ):
            yield OpenTurn(turn, turn.request.prompt)
        if has_an_answer(turn) or turn.conversation.follows_reset:
            started_afresh |= keys


def take_back(investigation: Investigation, names: Sequence[str] | None) -> int:
    """Remove these turns' marks, or with no names all marks. Returns how many there were."""
    unwanted: set[DoneMark] = set() if names else set(investigation.marks.all)
    for name in names or ():
        # The turn's records may be gone, and its mark can still be taken back.
        exact = {mark for mark in investigation.marks.all if name in mark.ids}
        turn = None if exact else _judged(investigation, name).turn
        unwanted |= set(investigation.marks.of(turn)) if turn else exact
    change_marks(_record_of(investigation), lambda marks: [mark for mark in marks if mark not in unwanted])
    return len(unwanted)


def _record_of(investigation: Investigation) -> RecordFolder:
    if investigation.record is None:
        raise ZcdiagError("error-done-needs-install")
    return investigation.record


def _judged(investigation: Investigation, name: str) -> Judgement:
    judgement = investigation.explain(Selection(name))
    if judgement.turn is None:
        raise ZcdiagError("error-no-such-turn", id=name)
    return judgement
