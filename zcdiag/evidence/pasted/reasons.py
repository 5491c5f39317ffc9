"""Gives each turn on a screen its most informative error, and makes a turn of errors that stand alone."""

import math
from bisect import bisect_left, bisect_right
from itertools import zip_longest

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import cause_of, http_status
from zcdiag.evidence.model import Ending, Failure, Fragment, Origin
from zcdiag.evidence.pasted.error_texts import ErrorText, Kind

# ZeroClaw's closing sentence falls back on these, whatever went wrong.
_VAGUE = (None, Cause.OTHER, Cause.PROVIDER_ERROR)


def with_reasons(
    turns: list[Fragment], errors: list[ErrorText], last_round: dict[Fragment, int]
) -> list[Fragment]:
    """The turns, each with its error.

    `last_round` has the line on which a turn's last model call began. It recovered from errors above that.
    """
    if not turns:
        return [turn_from(errors)]
    lines = [error.line for error in errors]
    previous_end = 0
    for turn, following in zip_longest(turns, turns[1:]):
        end = (following.place.line or 0) - 1 if following else math.inf
        ended = turn.closing.ending_place.line if turn.closing.ending_place else None
        start = last_round.get(turn, previous_end + 1)
        own = errors[bisect_left(lines, start) : bisect_right(lines, end)]
        if not turn.rounds and (shown := turn.closing.error):
            at = bisect_right(lines, shown.place.line or 0)
            turn.closing.error = _whole(shown, errors[at - 1]) if at else shown
        if turn.closing.ending in (None, Ending.FAILED) and not turn.closing.stop:
            _explain(turn, own, ended)
        previous_end = ended or turn.place.line or 0
    crashes = [error for error in errors if error.kind is Kind.CRASH and error.line > previous_end]
    return [*turns, turn_from(crashes)] if crashes and turns[-1].closing.ending else turns


def _whole(shown: Failure, error: ErrorText) -> Failure:
    """The whole of `error` if `shown` is one line of it, and otherwise `shown`."""
    whole = error.failure
    at = whole.text.find(shown.text)
    if whole.place != shown.place:
        return whole if at >= 0 and shown.text not in ("", whole.text) else shown
    if error.kind is Kind.LOGGED:
        return whole
    return shown._replace(text=whole.text[at:].strip(' `"')) if at >= 0 else shown


def _explain(turn: Fragment, errors: list[ErrorText], ended: int | None) -> None:
    shown = turn.closing.error
    if turn.rounds:
        # The rest may be the model's own words.
        errors = [error for error in errors if error.kind in (Kind.CRASH, Kind.LOGGED)]
        errors = [error for error in errors if not ended or error.line <= ended]
    if shown:
        turn.closing.error = _most_telling(shown, errors)
    elif errors:
        turn.closing.error = _choose(errors).failure


def turn_from(errors: list[ErrorText]) -> Fragment:
    """A turn made only of these errors. Nothing shows its start, so it can never be proved complete."""
    chosen = _choose(errors)
    turn = Fragment(Origin.SCREEN, chosen.failure.place, lists_calls=True)
    turn.closing.error = chosen.failure
    if any(error.is_final for error in errors):
        turn.closing.ending, turn.closing.ending_place = Ending.FAILED, chosen.failure.place
    return turn


def _choose(errors: list[ErrorText]) -> ErrorText:
    """The last error of the most serious kind."""
    last = min(reversed(errors), key=lambda error: error.kind.value)
    return last if last.kind is Kind.CRASH else last._replace(failure=_most_telling(last.failure, errors))


def _most_telling(final: Failure, errors: list[ErrorText]) -> Failure:
    """The final error, unless it only sums up one that has the provider's words or a definite cause."""
    cause = cause_of(final.text)
    if http_status(final.text) or (cause not in _VAGUE and "error=" in final.text):
        return final
    others = [error for error in errors if error.failure.place != final.place]
    for error in sorted(others, key=lambda error: (error.kind.value, -error.line)):
        its_cause = cause_of(error.failure.text)
        quotes_the_provider = http_status(error.failure.text) or "error=" in error.failure.text
        if cause in _VAGUE[:2] and (its_cause not in _VAGUE[:2] or error.kind is Kind.CRASH):
            return error.failure
        if (cause in _VAGUE and its_cause not in _VAGUE) or (its_cause is cause and quotes_the_provider):
            return error.failure
    return final
