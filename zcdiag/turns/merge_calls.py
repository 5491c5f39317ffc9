"""Merges the calls that several sources list, so that each appears once and none is lost."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from zcdiag.evidence.model import Call, Fragment, Status
from zcdiag.evidence.tool_calls import same_text
from zcdiag.turns.draft import Draft
from zcdiag.turns.model import TurnCall
from zcdiag.zeroclaw.timing import CALL_LOOK_AHEAD


def calls_of(draft: Draft) -> list[TurnCall]:
    """Every call that any source shows for the turn, in order, with those of its child agents."""
    lists = []
    for part in draft.parts:
        lists += [list(_in_rounds(part, None)), [TurnCall(call) for call in part.stray_calls]]
        lists += [list(_children_of(call)) for call in part.stray_calls if call.children]
        lists += [list(_in_rounds(part.review, "skill-review"))] if part.review else []
    lists = [calls for calls in lists if calls]
    merged = lists[0] if lists else []
    for more in lists[1:]:
        # The fuller list gives the order.
        merged = _merge(merged, more) if len(merged) >= len(more) else _merge(more, merged)
    return [_with_doubt(one) if one.call.is_in_doubt else one for one in merged]


def _with_doubt(one: TurnCall) -> TurnCall:
    """A time-out, or a refusal that a command could have imitated, leaves open whether the work was done."""
    return one._replace(call=replace(one.call, status=Status.MAY_HAVE_RUN))


def _in_rounds(fragment: Fragment, child: str | None) -> Iterator[TurnCall]:
    for round_ in fragment.rounds:
        for call in round_.calls:
            yield TurnCall(call, child)
            if call.children:
                yield from _children_of(call)


def _children_of(call: Call) -> Iterator[TurnCall]:
    for child in call.children or ():
        yield from _in_rounds(child, child.asked.agent or call.name)


def _merge(calls: list[TurnCall], more: list[TurnCall]) -> list[TurnCall]:
    merged = list(calls)
    unmatched = defaultdict(list)
    for position, (call, _) in enumerate(calls):
        unmatched[call.name].append(position)
    # Calls with the same status pair off first, so that a denial never hides a later, approved copy.
    for same_status in (True, False):
        left = []
        for other in more:
            indices = unmatched[other.call.name]
            same = (
                i for i in indices[:CALL_LOOK_AHEAD] if _is_same_call(merged[i].call, other.call, same_status)
            )
            if (index := next(same, None)) is None:
                left.append(other)
            else:
                indices.remove(index)
                merged[index] = TurnCall(
                    _combined(merged[index].call, other.call), merged[index].child or other.child
                )
        more = left
    return merged + more


def _is_same_call(one: Call, other: Call, same_status: bool) -> bool:
    if (one.status is Status.NOT_RUN) != (other.status is Status.NOT_RUN):
        both_exact = all(call.whole and not call.flattened for call in (one, other))
        if same_status or not both_exact:
            return False
    if one.flattened or other.flattened:
        return _hint_fits(one, other) if one.flattened else _hint_fits(other, one)
    if one.whole and other.whole and one.arguments.keys() != other.arguments.keys():
        return False
    return all(
        same_text(str(value), str(other.arguments[key]))
        for key, value in one.arguments.items()
        if key in other.arguments
    )


def _hint_fits(shown: Call, full: Call) -> bool:
    """Whether a status line can be this call's. It shows at most one argument, unnamed and perhaps cut."""
    if not shown.arguments or not full.arguments:
        return True
    (hint,) = map(str, shown.arguments.values())
    hint = hint if shown.whole else hint.removesuffix("...").removesuffix("…") + "..."
    return any(same_text(hint, str(value), may_be_cut=True) for value in full.arguments.values())


def _detail(call: Call) -> tuple[bool, bool, bool, int]:
    return bool(call.arguments), not call.flattened, call.whole, -str(call.arguments).count("[REDACTED")


def _combined(one: Call, other: Call) -> Call:
    """One call from two accounts of it: the fuller arguments, and the more certain status."""
    fuller = max(one, other, key=_detail)
    statuses = (one.status, other.status)
    if one.ruled_out or other.ruled_out or Status.RAN not in statuses:
        status = Status.NOT_RUN if Status.NOT_RUN in statuses else Status.MAY_HAVE_RUN
    else:
        status = Status.RAN
    return replace(
        fuller,
        status=status,
        denied=status is Status.NOT_RUN and (one.denied or other.denied),
        ruled_out=one.ruled_out or other.ruled_out,
        time=one.time or other.time,
        seconds=one.seconds or other.seconds,
        error=_error(one, other),
    )


def _error(*accounts: Call) -> str | None:
    # A timed result says whether the call failed. A transcript only shows output that looks like an error.
    timed = [call for call in accounts if call.seconds is not None]
    errors = [call.error for call in timed or accounts if call.error is not None]
    return max(errors, key=len, default=None)
