"""The lines with which the terminal reports a round's tool calls."""

import re

from zcdiag.evidence.call_status import is_denial, settle_call, short_error
from zcdiag.evidence.model import Call, Place, Round, Status

_GOT_CALLS = re.compile(r"💬 Got (\d{1,6}) tool call")
_STARTED = re.compile(r"⏳ ([\w.:-]+?)(?:: (.*))?$")
_ENDED = re.compile(r"[✅❌] ([\w.:-]+) \((\d{1,9})s\)(?:: ?(.*))?$")
_NOT_STARTED = re.compile(
    r"[❌✏]\ufe0f? ([\w.:-]+): (Denied by|Tool call not|Skipped dup|Cancelled by|replaced by|Agent loop)"
)
_STATUS_START = re.compile(
    r"(?<=.)(?=🤔 Thinking|💬 Got \d|⏳ [\w.:-]+(?:: |$)|❌ [\w.:-]+: (?:Denied|Tool call not))"
)
_HINT_KEYS = {"shell": "command", "file_read": "path", "file_write": "path"}


def split_at_status(line: str) -> list[str]:
    """Split off a status line that follows streamed text with no line break. A status line is never split."""
    return [line] if line.isascii() or is_status(line.strip()) else _STATUS_START.split(line, maxsplit=1)


def is_status(line: str) -> bool:
    return not line.isascii() and any(
        kind.match(line) for kind in (_GOT_CALLS, _STARTED, _ENDED, _NOT_STARTED)
    )


def apply_status(line: str, round_: Round, place: Place) -> Call | None:
    """Add what the line says to its round. Returns the call, if the line starts one."""
    if found := _GOT_CALLS.match(line):
        round_.succeeded, round_.expected_calls = True, int(found[1])
    elif found := _STARTED.match(line):
        name, hint = found[1], found[2]
        arguments: dict[str, object] = {_HINT_KEYS.get(name, "action"): hint} if hint else {}
        whole = bool(hint) and not hint.endswith(("...", "…"))
        round_.calls.append(Call(name, arguments, Status.MAY_HAVE_RUN, place, whole=whole, flattened=True))
        return round_.calls[-1]
    elif found := _ENDED.match(line):
        settle_call(round_.calls, found[1], found[3], int(found[2]), place)
    elif found := _NOT_STARTED.match(line):
        call = Call(found[1], {}, Status.NOT_RUN, place, whole=False, flattened=True)
        if is_denial(reason := line[found.start(2) :]):
            call.denied, call.error = True, short_error(reason)
        round_.calls.append(call)
    return None
