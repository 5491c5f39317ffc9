"""Finds the turn that is meant, and reads the history that its verdict needs.

Every command gets its verdicts here, so all read the same history: the day around the turn, and its
conversation back to the last answer. If either holds more than `MOST_BYTES` of rows, the verdict has a gap.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zcdiag.clock import DAY, HOUR
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Damage, Harm, Window
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.trace.rows import Row
from zcdiag.investigation.history import USUAL_TURN, History, Period, TurnReader, turns_in
from zcdiag.investigation.selection import Selection
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.turns.ids import time_in_id
from zcdiag.turns.model import Turn, last_active
from zcdiag.verdict.done_marks import DoneMarks
from zcdiag.verdict.doubts import damage_gaps, doubts_about
from zcdiag.verdict.gaps import Gap, GapId
from zcdiag.verdict.harmless import Assessor
from zcdiag.verdict.judge import Judge, Verdict
from zcdiag.verdict.judgement import Judgement, OpenTurn, as_open_work, judgement_on, repeated_effects
from zcdiag.verdict.open_work import REACH
from zcdiag.verdict.repeats import Repeated
from zcdiag.zeroclaw.timing import WHOLE_SECOND

MOST_BYTES = 256 << 20
_WHOLE_ID = 16
_NO_MARKS = DoneMarks(())
# Reading older turns cannot change these verdicts.
_SETTLED = (Verdict.WAIT, Verdict.ANSWERED, Verdict.UNSAFE)


class Listed(NamedTuple):
    turn: Turn
    verdict: Verdict
    repeated: list[Repeated]
    open: OpenTurn | None  # None unless the turn is open work


class _Surroundings(NamedTuple):
    """What has been read around a turn."""

    judge: Judge
    damage: Sequence[Damage] = ()
    is_whole: bool = True  # false if there was too much to read


class Investigation:
    def __init__(
        self,
        reader: TurnReader,
        rules: Rules,
        marks: DoneMarks = _NO_MARKS,
        record: RecordFolder | None = None,
        command_options: Sequence[str] = (),
    ) -> None:
        self.reader, self.deployment, self.marks = reader, reader.deployment, marks
        self.record = record  # where marks are kept; None for an archive or an excerpt
        self.command_options = command_options  # that name the same install to another zcdiag command
        self.assessor = Assessor(rules)
        # What a listing could not read, once for each source and kind of harm.
        self.source_gaps: dict[tuple[Harm, str], Gap] = {}
        self._history: History | None = None  # kept by `explain_again`, which is asked about many turns
        self._bytes_in: dict[Window, int] = {}
        self._last_read: tuple[list[Period], _Surroundings] | None = None
        self._holds_older_turns = False  # whether the assessor remembers turns from before that day

    def explain(self, selection: Selection) -> Judgement:
        history, turn = self._choose(selection)
        if turn is None:
            first = history.periods[0]
            detail = Message("gap-no-match" if any(selection) and first.turns else "gap-no-turn")
            gap = Gap(GapId.NO_TURN, detail, None if first.damage else Message("remedy-no-turn"))
            return Judgement(Verdict.UNKNOWN, None, gaps=[gap, *damage_gaps(first.damage, None, ()).values()])
        return self._judge(history, turn, selection)

    def explain_again(self, found: Turn) -> Judgement:
        """Judge a turn that was found in a short window. Reading its whole day may show more of it."""
        ended = last_active(found)
        if self._history is None or not self._history.holds(ended):
            window = self.reader.newest_window()
            self._history = History(self.reader, window if ended >= window.since else _hour_from(ended))
        turns = turns_in(self._history.periods)
        same = (one for one in turns if one.id == found.id)
        alike = (
            one for one in turns if last_active(one) == ended and one.trace_ids[-1:] == found.trace_ids[-1:]
        )
        if (turn := next(same, None) or next(alike, None)) is None:
            return self.explain(Selection(found.id))
        return self._judge(self._history, turn, Selection(turn.id))

    def _judge(self, history: History, turn: Turn, selection: Selection) -> Judgement:
        around = self._with_its_conversation(history, turn, self._day_around(history, turn, selection.since))
        # With `--since`, a scheduled turn is chosen only if the script's own turn left no record.
        is_stand_in = selection.since is not None and selection.passes_over(turn)
        doubts = list(self._doubts(turn, around, is_stand_in=is_stand_in))
        return judgement_on(
            around.judge, turn, doubts, since=selection.since, named=selection.names_conversation
        )

    def listing(self, selection: Selection) -> Iterator[Listed]:
        """Matching turns, newest first, each judged as `explain --turn` would."""
        for history, period, turns in self._candidates(selection):
            self.source_gaps = damage_gaps(period.damage, None, ()) | self.source_gaps
            if turns and selection.turn is None:
                history.read_a_day_ahead(period)
            for turn in turns:
                around = self._day_around(history, turn, None)
                verdict = around.judge.verdict(turn, self._doubts(turn, around))
                if verdict not in _SETTLED:
                    around = self._with_its_conversation(history, turn, around)
                    verdict = around.judge.verdict(turn, self._doubts(turn, around))
                yield Listed(
                    turn, verdict, repeated_effects(around.judge, turn), as_open_work(around.judge, turn)
                )

    def open_work(self) -> list[OpenTurn]:
        """The open turns of the past day, newest first."""
        judge = self.past_day()
        return [one for turn in reversed(judge.turns) if (one := as_open_work(judge, turn))]

    def past_day(self) -> Judge:
        """A judge of the past day's turns, which can tell what is open. For a verdict, ask `verdict_on`."""
        since = self.deployment.now - REACH
        self._history = History(self.reader, Window(self.reader.within_size(since, self.deployment.now)))
        self._history.cover(Window(since))
        for period in self._history.periods:
            self.source_gaps |= damage_gaps(period.damage, None, ())
        return self._judge_of(turns_in(self._history.periods))

    def verdict_on(self, turn: Turn, day: Judge) -> Verdict:
        """The verdict on a turn of `past_day`. Older records are read only if they could change it."""
        verdict = day.verdict(turn, ())
        if verdict in _SETTLED or self._history is None:
            return verdict
        around = self._with_its_conversation(self._history, turn, self._day_around(self._history, turn, None))
        return around.judge.verdict(turn, self._doubts(turn, around))

    def rows_behind(self, turn: Turn) -> list[Row]:
        """The trace rows of the turn's failures."""
        places = {failure.place for round_ in turn.work.rounds for failure in round_.failures}
        places |= {place for claim, place in turn.citations if claim in ("cause", "outcome")}
        window = Window((turn.times.start or 0) - USUAL_TURN, turn.times.last_active + USUAL_TURN)
        rows = (row for source in self.reader.sources.row_sources for row in source.rows(window, []))
        return [row for row in rows if row.place in places]

    # Finding the turn.

    def _choose(self, selection: Selection) -> tuple[History, Turn | None]:
        passed_over = None
        for history, _, turns in self._candidates(selection):
            for turn in turns:
                if not selection.passes_over(turn):
                    return history, turn
                passed_over = passed_over or turn
        if passed_over and passed_over not in turns_in(history.periods):
            return self._choose(selection._replace(turn=passed_over.id))
        return history, passed_over

    def _candidates(self, selection: Selection) -> Iterator[tuple[History, Period, list[Turn]]]:
        """The turns that the selection admits, newest first, for each of one or more periods."""
        if selection.turn is not None:
            history, turns = self._with_id(selection.turn)
            yield history, history.periods[0], list(filter(selection.admits, turns))
            return
        history, seen = History(self.reader, self.reader.newest_window()), set[str]()
        for period in history.newest_first():
            turns = [turn for turn in reversed(period.turns) if turn.id not in seen]
            yield history, period, list(filter(selection.admits, turns))
            if selection.since is not None and period.window.since < selection.since:
                return
            seen = {turn.id for turn in period.turns}

    def _with_id(self, turn_id: str) -> tuple[History, list[Turn]]:
        history, time = History(self.reader, self.reader.newest_window()), time_in_id(turn_id)

        def holds_it(period: Period) -> bool:
            return any(turn.goes_by(turn_id) for turn in period.turns)

        if not holds_it(history.periods[0]):
            # A short prefix could stand anywhere inside another id.
            needle = turn_id if len(turn_id) >= _WHOLE_ID else f'"{turn_id}'
            began = time or self.reader.sources.first_time_with(needle)
            if began is None:
                any(map(holds_it, history.newest_first()))  # reads back until it is found
            elif began < history.periods[0].window.since:
                history = History(self.reader, _hour_from(began))
                if not holds_it(history.periods[0]):
                    history.cover(Window(began, began + REACH))  # the turn went on for hours
        turns = turns_in(history.periods)[::-1]
        found = [turn for turn in turns if turn.goes_by(turn_id)]
        if len({one for turn in found for one in (turn.id, *turn.trace_ids) if one.startswith(turn_id)}) > 1:
            found = [turn for turn in found if turn_id in (turn.id, *turn.trace_ids)]
            if not found:
                raise ZcdiagError("error-ambiguous-turn", id=turn_id)
        if not found and time:
            # The record that gave the turn its id may since have been trimmed or deleted.
            near = [one for one in turns if abs((one.times.start or 0) - time) < WHOLE_SECOND]
            found = near if len(near) == 1 else []
        return history, found

    # Reading the history around the turn.

    def _day_around(self, history: History, turn: Turn, since: float | None) -> _Surroundings:
        began, ended = turn.times.began, last_active(turn)
        day = Window(min(began - REACH, since or math.inf), ended + REACH)
        if self._is_too_much(day):
            return _Surroundings(self._judge_of([turn]), is_whole=False)
        history.cover(day)
        if self._last_read is None or list(map(id, self._last_read[0])) != list(map(id, history.periods)):
            turns = turns_in(history.periods)
            damage = list(dict.fromkeys(one for period in history.periods for one in period.damage))
            self.assessor.keep_only(turns)
            self._last_read = list(history.periods), _Surroundings(self._judge_of(turns), damage)
        return self._last_read[1]

    def _is_too_much(self, window: Window) -> bool:
        """The window is measured in whole hours, so that a listing need not measure it for every turn."""
        hours = Window(window.since // HOUR * HOUR, (window.until // HOUR + 1) * HOUR)
        if self.reader.sources.trace_size <= MOST_BYTES:
            return False
        if hours not in self._bytes_in:
            self._bytes_in[hours] = self.reader.sources.bytes_in(hours)
        return self._bytes_in[hours] > MOST_BYTES

    def _with_its_conversation(self, history: History, turn: Turn, around: _Surroundings) -> _Surroundings:
        """Add the conversation's older turns. Only the stretches of trace that mention it are read."""
        if turn.answered or not around.is_whole:
            return around
        if self._holds_older_turns:
            # Each older turn that was read for another verdict keeps all its period's records in memory.
            self.assessor.keep_only(around.judge.turns)
            self._holds_older_turns = False
        searched: dict[str | None, Period] = {}
        bytes_read, length = 0, HOUR
        while first := next(self._unread_history(history, turn, around.judge, searched), None):
            conversation, time = first
            self._holds_older_turns = True
            period = self.reader.read(Window(time - length, time + USUAL_TURN))
            length = min(2 * length, DAY)  # a common name can occur throughout the trace
            searched[conversation.conversation.mention] = period
            bytes_read += self.reader.sources.bytes_in(period.window)
            if bytes_read > MOST_BYTES:
                return around._replace(is_whole=False)
            known = {one.id for one in around.judge.turns}
            keys = conversation.conversation.keys
            if older := [one for one in period.turns if one.id not in known and one.conversation.keys & keys]:
                around = around._replace(
                    judge=self._judge_of(sorted([*older, *around.judge.turns], key=last_active))
                )
        return around

    def _unread_history(
        self, history: History, turn: Turn, judge: Judge, searched: dict[str | None, Period]
    ) -> Iterator[tuple[Turn, float]]:
        """Each turn whose conversation has older rows that are unread, with the time of the newest."""
        for first in judge.open_work_rule.turns_needing_older_history(turn):
            mention, keys = first.conversation.mention, first.conversation.keys
            oldest = searched.get(mention, history.periods[-1])
            times = [time for time, others in oldest.glimpsed if others & keys]
            if mention:
                times.append(self.reader.sources.last_mention(mention, oldest.window.since) or 0)
            if time := max((time for time in times if time < oldest.window.since), default=0):
                yield first, time

    def _judge_of(self, turns: Sequence[Turn]) -> Judge:
        return Judge(turns, self.assessor, self.marks.covers)

    def _doubts(self, turn: Turn, around: _Surroundings, *, is_stand_in: bool = False) -> Iterator[Gap]:
        return doubts_about(
            turn, around.judge, around.damage, day_was_read=around.is_whole, is_stand_in=is_stand_in
        )


def _hour_from(time: float) -> Window:
    return Window(time - USUAL_TURN, time + HOUR)
