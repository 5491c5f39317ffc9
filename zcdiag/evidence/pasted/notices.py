"""ZeroClaw's notices about a tool call or the history, which people paste without the rest of the turn."""

import re
from itertools import islice

from zcdiag.evidence.model import Call, Fragment, HistoryTrim, Notice, Origin, Place, Status
from zcdiag.evidence.pasted.panes import Lines
from zcdiag.zeroclaw.canned_replies import prints_tool_call
from zcdiag.zeroclaw.tool_errors import ACTION_CAP, MCP_OUTCOME_UNKNOWN, NO_APPROVER

_TRIMMED = r"History trimmed: dropped (\d{1,9}) oldest turn\(s\)[^\n]{0,100}?\(budget (\d{1,12})\)"
_BARE_NOTICES = {
    Notice.ACTION_CAP: ACTION_CAP,
    Notice.TRIMMED_BY_COUNT: r"history (?:turn|message) limit exceeded",
    Notice.TRIMMED_BY_TOKENS: r"context token budget exceeded|\[earlier turns omitted to fit",
}
_ANY_NOTICE = re.compile("|".join((MCP_OUTCOME_UNKNOWN, NO_APPROVER, _TRIMMED, *_BARE_NOTICES.values())))
_MOST_CALLS = 100
_BEFORE_A_NOTICE = re.compile(r"[\W_]*(?:Error(?: executing \S+)?: )*")


def with_notices(turns: list[Fragment], lines: Lines, name: str) -> list[Fragment]:
    """The turns of a paste that shows no model call, with its notices added to the last or to a new one."""
    # An editor or a chat program may have folded a notice over several lines.
    text = " ".join(line.strip() for _, line in lines)
    notices = [notice for notice, pattern in _BARE_NOTICES.items() if re.search(pattern, text)]
    # Beside an error, such text may be the request that the provider quotes.
    if not turns and prints_tool_call("\n".join(line for _, line in lines)):
        notices.append(Notice.PRINTED_CALL)
    if not (notices or _ANY_NOTICE.search(text)):
        return turns
    # A tool's error does not end a turn, though it starts with `Error: ` as the end of one does.
    turns = [turn for turn in turns if turn.stray_calls or not _ends_on_a_notice(turn)]
    turns = turns or [Fragment(Origin.SCREEN, Place(name, lines[0][0]), lists_calls=True)]
    turn, place = turns[-1], Place(name)
    for lost in islice(re.finditer(MCP_OUTCOME_UNKNOWN, text), _MOST_CALLS):
        _add(turn, Call(f"{lost[1]}__{lost[2]}", {}, Status.MAY_HAVE_RUN, place, whole=False, error=lost[0]))
    if found := re.search(NO_APPROVER, text):
        error = f"{found[0]} decision was available"
        _add(turn, Call(found[1], {}, Status.NOT_RUN, place, whole=False, denied=True, error=error))
    if trims := re.findall(_TRIMMED, text):
        turn.output.trim = HistoryTrim(*map(int, trims[-1]))
    turn.output.notices = tuple(notices)
    return turns


def _ends_on_a_notice(turn: Fragment) -> bool:
    error = turn.closing.error.text if turn.closing.error else ""
    return _ANY_NOTICE.match(_BEFORE_A_NOTICE.sub("", error, count=1)) is not None


def _add(turn: Fragment, call: Call) -> None:
    """Add the call, unless an approval prompt has shown it already."""
    shown = next((one for one in turn.stray_calls if one.name == call.name), None)
    if shown:
        shown.error = call.error
    else:
        turn.stray_calls.append(call)
