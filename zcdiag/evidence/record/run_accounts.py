"""Puts what `run` saw of a turn beside the trace's account of it."""

import math
from collections import Counter
from itertools import pairwise
from pathlib import Path

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import (
    DELIVERED,
    Asked,
    Closing,
    Ending,
    Failure,
    Fragment,
    Opening,
    Origin,
    Process,
    Round,
    Span,
    Writer,
)
from zcdiag.evidence.pasted.status_lines import apply_status
from zcdiag.evidence.record.journal import turn_id
from zcdiag.evidence.record.run_events import Events, Exit, SeenTurn, ShownRound
from zcdiag.zeroclaw.fatal_errors import refusal_to_start
from zcdiag.zeroclaw.timing import FASTER_THAN_TYPING, NEXT_STEP, SCREEN_DELAY
from zcdiag.zeroclaw.transports import Transport

# Signals that a person or a supervisor sends. Any other means a crash.
_STOPPING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGQUIT")


class ProcessTurns:
    """Adds what `run` saw to the trace's fragments for one ZeroClaw process."""

    def __init__(self, path: Path, events: Events, *, running: bool | None) -> None:
        self._path, self._events, self._running = path, events, running

    def unseen(self, logged: Fragment) -> Fragment:
        """A turn that only its rows show, as when the terminal's input is a pipe."""
        logged.writer.process = Process(self._running)
        logged.asked.transport = self._events.transport or logged.asked.transport
        logged.asked.agent = logged.asked.agent or self._events.agent
        # `--turn` seeks an old trace id in the install's trace, so the id must be a time.
        logged.opening.first_row_id = None
        logged.closing.cut_off |= self._running is False and logged.closing.ending is None
        return logged

    def of_unseen_lines(self, fragments: list[Fragment]) -> list[Fragment]:
        """Lines that were piped in are one request, and so are lines that ZeroClaw read with no pause."""
        turns = sorted(map(self.unseen, fragments), key=lambda one: one.span.start or 0)
        for earlier, later in pairwise(turns):
            pause = (later.span.start or 0) - (earlier.span.end or 0)
            later.opening.sent_with_previous = self._events.piped_input or pause < FASTER_THAN_TYPING
        return turns

    def of_editor(self, fragments: list[Fragment]) -> list[Fragment]:
        """An editor runs sessions side by side, and each turn's rows name theirs."""
        prompted: set[SeenTurn] = set()
        for logged in map(self.unseen, fragments):
            session, begun = logged.asked.session, (logged.span.start or 0) + 1e-3
            sent = (one for one in reversed(self._events.turns) if one.start <= begun)
            turn = next((one for one in sent if one.session and one.session == session), None)
            logged.asked.prompt = turn.prompt if turn and logged.opening.announced else None
            logged.output.provider_tools = _tools_not_logged(turn, logged) if turn else ()
            seen = Fragment(Origin.SCREEN, turn.place if turn else logged.place, asked=Asked(session=session))
            if turn and logged.opening.announced and turn not in prompted:
                # The time of the prompt is the turn's id, as it is for its mark in the install.
                prompted.add(turn)
                logged.seen, seen.span.start = seen, turn.start
            if logged.closing.ending is None and (exit_ := self._events.exit):
                logged.seen, seen.span.end, seen.closing = seen, exit_.time, _ended_by(exit_)
        return fragments

    def of_turn(self, turn: SeenTurn, logged: Fragment | None) -> Fragment:
        events = self._events
        logged = self.unseen(
            logged
            or Fragment(
                Origin.TRACE,
                turn.place,
                writer=Writer(warnings_only=not events.logs_info),
                span=Span(turn.start, turn.start),
            )
        )
        logged.writer.ids += (turn_id(self._path, turn.number),)
        logged.writer.process = Process(self._running, cleared=turn.number <= events.reset_after)
        logged.opening.announced, logged.opening.follows_reset = True, turn.follows_reset
        logged.opening.sent_with_previous = turn.pasted
        closing = self._closing(turn)
        if closing.error and not logged.rounds and (cause := refusal_to_start(closing.error.text)):
            logged.closing.declined, closing.stop = True, closing.error._replace(cause=cause)
        elif closing.ending is Ending.ANSWERED and events.transport is Transport.ONE_SHOT:
            # Exit status 0 shows that it recovered from any logged failure, though those rows were lost.
            logged.closing = logged.closing if logged.closing.ending in DELIVERED else Closing()
        elif logged.closing.ending and closing.ending is not logged.closing.ending:
            closing = Closing(logged.closing.ending, closing.ending_place)
        end = turn.end or (events.exit.time if events.exit else None)
        logged.seen = seen = Fragment(
            Origin.SCREEN,
            turn.place,
            asked=Asked(events.transport, prompt=turn.prompt),
            span=Span(turn.start, end),
            opening=Opening(saw_start=True),
            closing=closing,
        )
        if turn.rounds:
            _add_screen(seen, turn, logged)
            _drop_calls_never_approved(seen, turn, logged)
        return logged

    def _closing(self, turn: SeenTurn) -> Closing:
        place, exit_ = turn.end_place or turn.place, self._events.exit
        if turn.cancelled:
            return Closing(Ending.CANCELLED, place, stop=Failure("Ctrl-C", place, cause=Cause.CANCELLED))
        if turn.error:
            return Closing(Ending.FAILED, place, error=Failure(turn.error, place, turn.end))
        if turn.prompt_returned:
            return Closing(Ending.ANSWERED, place)
        if exit_ is None or turn is not self._events.turns[-1]:
            return Closing()
        if exit_.status == 0 and self._events.transport is Transport.ONE_SHOT:
            return Closing(Ending.ANSWERED, exit_.place)
        return _ended_by(exit_)


def _tools_not_logged(turn: SeenTurn, logged: Fragment) -> tuple[str, ...]:
    """An editor is told of every call, and the trace has only ZeroClaw's own. The provider ran the rest."""
    own = [*logged.stray_calls, *(call for round_ in logged.rounds for call in round_.calls)]
    return tuple(Counter(turn.tools_shown) - Counter(call.name for call in own))


def _ended_by(exit_: Exit) -> Closing:
    failure = Failure(exit_.error or exit_.signal or f"exit status {exit_.status}", exit_.place, exit_.time)
    if exit_.signal in _STOPPING or exit_.status == 0:
        return Closing(Ending.CANCELLED, exit_.place, stop=failure._replace(cause=Cause.CANCELLED))
    return Closing(Ending.FAILED, exit_.place, error=failure)


def _add_screen(seen: Fragment, turn: SeenTurn, logged: Fragment) -> None:
    # The screen shows less of each call, so its calls count only where the trace is incomplete.
    seen.lists_calls = logged.writer.warnings_only or logged.closing.ending is None
    for shown in turn.rounds:
        seen.rounds.append(round_ := Round(shown.number))
        for line in shown.status if seen.lists_calls else ():
            apply_status(line, round_, turn.end_place or turn.place)
        for call in round_.calls if logged.writer.warnings_only else ():
            # The screen joins a command's lines, so a second command can pass for arguments of the first.
            call.whole &= call.name != "shell"
    last, answered = seen.rounds[-1], seen.closing.ending in DELIVERED
    if last.expected_calls is None:
        last.succeeded, last.expected_calls = answered, 0 if answered else None
    seen.output.text = "" if turn.rounds[-1].status else turn.rounds[-1].text
    # After a restart the numbers repeat, and the later round is the one that counts.
    by_number = {shown.number: shown for shown in turn.rounds}
    for round_ in {one.number: one for one in logged.rounds}.values():
        if round_.fallback_at and round_.number in by_number:
            answer = logged.output.text if round_ is logged.rounds[-1] else None
            round_.output_first = _output_came_first(round_, by_number[round_.number], answer)


def _drop_calls_never_approved(seen: Fragment, turn: SeenTurn, logged: Fragment) -> None:
    """Calls did not run if the turn ended at an approval question, well after its last row was written."""
    waited = (turn.end or 0) - (logged.span.end or math.inf)
    if turn.asking and waited > NEXT_STEP and logged.rounds and logged.rounds[-1].expected_calls:
        started = max(len(seen.rounds[-1].calls), len(logged.rounds[-1].calls))
        seen.rounds[-1].expected_calls = logged.rounds[-1].expected_calls = started


def _output_came_first(round_: Round, shown: ShownRound, answer: str | None) -> bool | None:
    """Whether text was on the screen when the stream broke. A fallback's own text appears all at once."""
    if not shown.text or round_.succeeded is False:
        return bool(shown.text)
    if shown.text_at and shown.text_at < (round_.end or round_.fallback_at or 0):
        return True
    if answer and shown.text.endswith(answer.strip()):
        return shown.text != answer.strip()
    return False if (shown.text_at or 0) > (round_.fallback_at or 0) + SCREEN_DELAY else None
