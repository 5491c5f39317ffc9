"""Lines up a pasted screen, which has no times, with the turns that the other sources date."""

from operator import attrgetter

from zcdiag.evidence.model import DELIVERED, Fragment, Origin
from zcdiag.turns.charges import calls_a_model
from zcdiag.turns.draft import Draft, endings_agree
from zcdiag.zeroclaw.crashes import is_crash
from zcdiag.zeroclaw.transports import UNATTENDED, Transport

_RECENT_TURNS = 50
_JUST_BEFORE = 1e-4


def add_screen(drafts: list[Draft], screen: list[Fragment]) -> None:
    """Work back from the newest, keeping the order, in which an unmatched turn then takes its place."""
    candidates = [draft for draft in drafts if draft.transport not in UNATTENDED][-_RECENT_TURNS:]
    last_active = drafts[-1].last_active + 1 if drafts else float(len(screen))
    for fragment, earlier in zip(reversed(screen), [*screen[-2::-1], None], strict=False):
        shown = Draft(fragment)
        fits = [
            (_likeness(draft, shown), index) for index, draft in enumerate(candidates) if _fits(draft, shown)
        ]
        # An error alone fits almost any failed turn, and must not take the one that is shown above it.
        if fits and earlier and earlier.rounds and not fragment.rounds:
            fits = [] if _fits(candidates[max(fits)[1]], Draft(earlier)) else fits
        if fits:
            index = max(fits)[1]
            candidates[index].absorb(shown)
            last_active, candidates = candidates[index].last_active, candidates[:index]
        else:
            last_active = shown.last_active = last_active - _JUST_BEFORE
            drafts.append(shown)
    drafts.sort(key=attrgetter("last_active"))


def _likeness(draft: Draft, shown: Draft) -> tuple[bool, bool, bool]:
    same_calls = not draft.is_logged or _call_count(draft.parts[0]) == _call_count(shown.parts[0])
    is_whole = shown.saw_start and shown.ending is not None
    return (
        bool(draft.prompt and shown.prompt),
        draft.ending is shown.ending or not shown.ending,
        same_calls or not is_whole,
    )


def _call_count(fragment: Fragment) -> int:
    return sum(len(round_.calls) for round_ in fragment.rounds)


def _fits(draft: Draft, shown: Draft) -> bool:
    error = shown.parts[0].closing.error
    if error and is_crash(error.text) and draft.ending and not shown.parts[0].rounds:
        return False  # a turn that crashes records no ending
    if draft.session and shown.session and draft.session != shown.session:
        return False
    if draft.prompt and shown.prompt and not _unspaced(draft.prompt).startswith(_unspaced(shown.prompt)):
        return False  # a narrow pane shows only the prompt's first line
    return _same_transport(draft, shown) and endings_agree(draft, shown) and _same_rounds(draft, shown)


def _unspaced(text: str) -> str:
    return "".join(text.split())


def _same_transport(draft: Draft, shown: Draft) -> bool:
    if draft.transport and shown.transport:
        return draft.transport is shown.transport
    unnamed = (None, Transport.TERMINAL, Transport.ONE_SHOT, Transport.ACP, Transport.WEBHOOK)
    return shown.transport in unnamed or draft.parts[0].origin is Origin.LEDGER


def _same_rounds(draft: Draft, shown: Draft) -> bool:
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
    return answered or calls_a_model(fragment) or len(draft.charges) <= fragment.tool_rounds
