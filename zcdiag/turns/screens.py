"""Matches the turns on a pasted screen, which has no times, to the turns that other sources date.

One terminal window is one process, so its turns are matched to the records of one process only. Something
must identify that process: a prompt, a logged ending, or a token count that the screen and the ledger share.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from zcdiag.evidence.model import DELIVERED, Charge, Fragment, Origin
from zcdiag.turns.charges import by_model_call, calls_a_model
from zcdiag.turns.draft import Draft, endings_agree
from zcdiag.zeroclaw.fatal_errors import is_crash
from zcdiag.zeroclaw.timing import SCREEN_STEP, SCREEN_TURNS_MATCHED, TURNS_BEHIND_A_SCREEN
from zcdiag.zeroclaw.transports import UNATTENDED, Transport

# Records of these transports may name no transport at all.
_OFTEN_UNNAMED = (None, Transport.TERMINAL, Transport.ONE_SHOT, Transport.ACP, Transport.WEBHOOK)


class _Candidate(NamedTuple):
    """A recorded turn, with those of its ledger rows that no later turn on the screen has taken."""

    draft: Draft
    charges: Sequence[Charge]


class _Match(NamedTuple):
    shown: Draft
    draft: Draft
    charges: Sequence[Charge]  # the rows that the shown turn takes
    # The shown turn is not `draft`, but made these calls, which were taken for the last ones of `draft`.
    takes_rows_only: bool = False

    @property
    def same_prompt(self) -> bool:
        return not self.takes_rows_only and bool(self.draft.prompt and self.shown.prompt)

    @property
    def same_tokens(self) -> bool:
        """Whether the screen's `ctx:` figure is the input size of one of the rows."""
        rounds = self.shown.parts[0].rounds
        return bool(rounds) and any(charge.input_tokens == rounds[-1].input_tokens for charge in self.charges)


def add_screen(drafts: list[Draft], screen: list[Fragment]) -> None:
    """Join each shown turn to its records. One that matches none is added, in the screen's order."""
    shown_turns = [Draft(fragment) for fragment in screen]
    candidates = [draft for draft in drafts if draft.transport not in UNATTENDED][-TURNS_BEHIND_A_SCREEN:]
    matches: dict[Draft, list[_Match]] = defaultdict(list)
    windows = _windows(shown_turns[-SCREEN_TURNS_MATCHED:])
    while windows:
        window = windows.pop()
        if found := _match_window(window, candidates, windows[-1][-1] if windows else None):
            for match in found:
                matches[match.shown].append(match)
            candidates = candidates[: candidates.index(found[-1].draft)]

    last_active = drafts[-1].last_active + 1 if drafts else float(len(screen))
    for shown in reversed(shown_turns):
        if shown in matches:
            last_active = _apply(matches[shown], drafts).last_active
        else:
            last_active = shown.last_active = last_active - SCREEN_STEP
            drafts.append(shown)
    drafts.sort(key=attrgetter("last_active"))


def _windows(shown_turns: list[Draft]) -> list[list[Draft]]:
    """Split a screen wherever a new process starts: at a terminal's banner, or at another transport."""
    windows: list[list[Draft]] = []
    for shown in shown_turns:
        is_new = shown.transport is Transport.TERMINAL and shown.parts[0].opening.opens_conversation
        if not windows or is_new or (shown.transport is Transport.ONE_SHOT) != _is_one_shot(windows[-1]):
            windows.append([])
        windows[-1].append(shown)
    return windows


def _is_one_shot(window: list[Draft]) -> bool:
    return window[0].transport is Transport.ONE_SHOT


def _match_window(window: list[Draft], candidates: list[Draft], preceding: Draft | None) -> list[_Match]:
    """The matches with the process that explains the window best, newest first.

    `preceding` is the turn shown just above the window.
    """
    if all(shown.transport is not Transport.TERMINAL for shown in window):
        return _match_in_order(window, candidates, preceding)
    best: list[_Match] = []
    best_score: tuple[int, ...] = ()
    # Of two processes that fit equally well the newer is taken, and the other's turns stay unexplained.
    for process in dict.fromkeys([*(draft.process for draft in reversed(candidates)), None]):
        matches = _match_in_order(
            window, [one for one in candidates if one.process in (None, process)], preceding
        )
        booked = [match for match in matches if match.draft.process]
        # A match without an ending closes no turn, so it is harmless even if it is wrong.
        if any(match.shown.ending for match in booked) and not any(map(_identifies, booked)):
            continue
        # A window that is shown from its banner has to account for all that its process did.
        is_whole = process is not None and window[0].parts[0].opening.opens_conversation
        own = [draft for draft in candidates if draft.process == process] if is_whole else []
        score = (
            sum(match.same_prompt for match in matches),
            len(matches),
            sum(match.same_tokens for match in matches),
            -_unexplained(own, matches),
            candidates.index(matches[0].draft) if matches else 0,
        )
        if score > best_score:
            best, best_score = matches, score
    return best


def _identifies(match: _Match) -> bool:
    return match.same_prompt or match.same_tokens or match.draft.ending is not None


def _unexplained(drafts: list[Draft], matches: list[_Match]) -> int:
    """How many of these turns' prompts and ledger rows no match accounts for."""
    taken = {charge for match in matches for charge in match.charges}
    joined = {match.draft for match in matches if not match.takes_rows_only}
    rows = sum(charge not in taken for draft in drafts for charge in draft.charges)
    return rows + sum(draft.prompt is not None and draft not in joined for draft in drafts)


def _match_in_order(window: list[Draft], drafts: list[Draft], preceding: Draft | None) -> list[_Match]:
    """Match shown turns newest first. Each can only match a turn before the one that was matched last."""
    candidates = [_Candidate(draft, draft.charges) for draft in drafts]
    matches = []
    for shown, above in zip(reversed(window), [*window[-2::-1], preceding], strict=True):
        fits = {index: match for index, one in enumerate(candidates) if (match := _match(one, shown))}
        if not fits:
            continue
        index = max(fits, key=lambda index: (_likeness(fits[index]), index))
        match, candidate = fits[index], candidates[index]
        # An error alone fits almost any failed turn, and must not take the one that is shown above it.
        if above and above.parts[0].rounds and not shown.parts[0].rounds and _match(candidate, above):
            continue
        matches.append(match)
        if match.takes_rows_only:
            candidates = candidates[:index] + _without_rows(candidate, match)
            continue
        run_id = match.draft.run_id if shown.transport is Transport.TERMINAL else None
        candidates = [
            one for one in candidates[:index] if run_id is None or one.draft.run_id in (None, run_id)
        ]
        if candidates and (rows := _rows_booked_to_previous(match, candidates[-1])):
            matches.append(rows)
            candidates[-1:] = _without_rows(candidates[-1], rows)
    return matches


def _without_rows(candidate: _Candidate, taken: _Match) -> list[_Candidate]:
    """What is left of a candidate, if anything, once a later turn has taken its last rows."""
    rest = candidate.charges[: -len(taken.charges)]
    return [_Candidate(candidate.draft, rest)] if rest or not _is_ledger_only(candidate.draft) else []


def _rows_booked_to_previous(match: _Match, previous: _Candidate) -> _Match | None:
    """The ledger rows of a failed turn that were given to the turn before it, if any.

    A short prompt is not saved, so the calls before its logged failure look like more of the earlier turn.
    """
    booked, calls = _calls_booked(match.shown), by_model_call(previous.charges)
    if match.draft.charges or match.draft.saw_start or not _may_span_turns(previous.draft):
        return None
    if not booked or len(calls) < booked:
        return None
    rows = _Match(match.shown, previous.draft, [*chain(*calls[-booked:])], takes_rows_only=True)
    return rows if rows.same_tokens else None


def _match(candidate: _Candidate, shown: Draft) -> _Match | None:
    draft, charges = candidate
    fits = _fits(draft, len(charges), shown)
    booked = _calls_booked(shown) if _may_span_turns(draft) else None
    if booked is None:
        return _Match(shown, draft, charges) if fits else None
    calls = by_model_call(charges)
    if fits and not _is_ledger_only(draft):
        return _Match(shown, draft, [*chain(*calls[:booked])])
    has_enough = _is_ledger_only(draft) or len(calls) >= booked
    if booked and calls and has_enough and _same_transport(draft, shown):
        return _Match(shown, draft, [*chain(*calls[-booked:])], takes_rows_only=True)
    return None


def _apply(matches: list[_Match], drafts: list[Draft]) -> Draft:
    """Join one shown turn to its records, and return the turn that holds both."""
    match, *further_rows = matches
    if match.takes_rows_only:
        drafts.append(joined := _take_rows(match, drafts))
    else:
        joined = match.draft
        if surplus := len(joined.charges) - len(match.charges):
            # The screen does not show these calls, so its answer must not close them.
            drafts.append(joined.split_off(surplus))
    for rows in further_rows:
        for charge in _take_rows(rows, drafts).charges:
            joined.charge(charge)
    joined.absorb(match.shown)
    return joined


def _take_rows(match: _Match, drafts: list[Draft]) -> Draft:
    taken = match.draft.split_off(len(match.charges))
    if _is_ledger_only(match.draft) and not match.draft.charges:
        drafts.remove(match.draft)
    return taken


def _may_span_turns(draft: Draft) -> bool:
    """Whether later, short prompts' calls may have been given to this turn. At WARN no answer is logged."""
    return draft.ending is None and not (draft.is_logged_at_info or draft.seen or draft.join_key)


def _is_ledger_only(draft: Draft) -> bool:
    return draft.parts[0].origin is Origin.LEDGER and len(draft.parts) == 1


def _calls_booked(shown: Draft) -> int | None:
    """How many booked model calls a terminal's turn accounts for, or None if the screen cannot tell."""
    fragment = shown.parts[0]
    if shown.transport is not Transport.TERMINAL or shown.ending is None or calls_a_model(fragment):
        return None
    return fragment.tool_rounds + (shown.ending in DELIVERED)


def _likeness(match: _Match) -> tuple[bool, ...]:
    """What the two have in common, weightiest first."""
    draft, shown = match.draft, match.shown
    same_calls = not draft.is_logged_at_info or _call_count(draft.parts[0]) == _call_count(shown.parts[0])
    is_whole = shown.saw_start and shown.ending is not None
    return match.same_prompt, draft.ending is shown.ending or not shown.ending, same_calls or not is_whole


def _call_count(fragment: Fragment) -> int:
    return sum(len(round_.calls) for round_ in fragment.rounds)


def _fits(draft: Draft, charge_count: int, shown: Draft) -> bool:
    """Whether nothing rules out that the two are one turn."""
    error = shown.parts[0].closing.error
    if error and is_crash(error.text) and draft.ending and not shown.parts[0].rounds:
        return False  # a turn that crashes records no ending
    if draft.session and shown.session and draft.session != shown.session:
        return False
    if draft.prompt and shown.prompt and not _unspaced(draft.prompt).startswith(_unspaced(shown.prompt)):
        return False  # a narrow pane may show only the start of the prompt
    return (
        _same_transport(draft, shown)
        and endings_agree(draft, shown)
        and _same_rounds(draft, charge_count, shown)
    )


def _unspaced(text: str) -> str:
    return "".join(text.split())


def _same_transport(draft: Draft, shown: Draft) -> bool:
    if draft.transport and shown.transport:
        return draft.transport is shown.transport
    return shown.transport in _OFTEN_UNNAMED or draft.parts[0].origin is Origin.LEDGER


def _same_rounds(draft: Draft, charge_count: int, shown: Draft) -> bool:
    """Whether the screen shows as many rounds as the trace and the ledger count."""
    fragment, trace = shown.parts[0], draft.trace
    if not fragment.opening.saw_start or shown.ending is None:
        return True
    if trace and trace.closing.ending and trace.rounds:
        if shown.transport is not Transport.TERMINAL or not fragment.rounds:
            # Frames count calls, of which a round can have several.
            return fragment.tool_rounds >= trace.tool_rounds
        last, last_shown = trace.rounds[-1], fragment.rounds[-1].number
        return last_shown == last.number if last.end else last_shown >= last.number
    answered = shown.ending in DELIVERED
    return answered or calls_a_model(fragment) or charge_count <= fragment.tool_rounds
