"""Decides from a call's result text whether the call ran. Only ZeroClaw's own word shows that it did not."""

import re

from zcdiag.evidence.model import Call, Place, Status
from zcdiag.evidence.tool_calls import same_text
from zcdiag.zeroclaw.tool_errors import COMMAND_REFUSALS, POLICY_REFUSALS

_LONGEST_ERROR = 400
# A result is matched against at most this many calls, which is far more than a real round has.
_LARGEST_BATCH = 500

_WORD_CHARACTERS = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_DENIALS = ("Denied by user.", "Tool call not executed: ")
_NEVER_STARTED = (*_DENIALS, "Cancelled by hook: ", "Skipped duplicate tool call ")
_NO_SUCH_TOOL = ("Unknown tool: ", "Tool not available in this turn: ")
_REFUSALS = (*POLICY_REFUSALS, "Rate limit exceeded: ")
# These tools return another program's output, which can imitate any refusal.
_RELAYS_OUTPUT = re.compile(
    r"shell|bash|.*__.*|.*_cli|claude_code.*|.*delegate|spawn_subagent|execute_pipeline"
)


def _begin_alike(one: str, other: str) -> bool:
    """Whether two texts agree up to their first hidden value. To `same_text`, `KEY=… cmd` fits any text."""
    if "[REDACTED" not in one + other:
        return True
    heads = (re.sub(r"\W", "", text.partition("[REDACTED")[0]) for text in (one, other))
    shorter, longer = sorted(heads, key=len)
    return bool(shorter) and longer.startswith(shorter)


def refuses(call: Call, reason: str) -> bool:
    """Whether a failure's reason is the runtime's word that this call never started."""
    if call.name == "shell":
        command = call.arguments.get("command")
        quoted = next((reason.removeprefix(p) for p in COMMAND_REFUSALS if reason.startswith(p)), None)
        return (
            isinstance(command, str)
            and bool(quoted)
            and same_text(quoted or "", command, may_be_cut=call.flattened)
            and _begin_alike(quoted or "", command)
        )
    if reason in (prefix + call.name for prefix in _NO_SUCH_TOOL):
        return True
    if re.match(r"MCP server `[^`]*` timed out after \d+s before writing", reason):
        return True
    return reason.startswith(_REFUSALS) and not _RELAYS_OUTPUT.fullmatch(call.name)


def short_error(reason: str) -> str:
    """The start of a call's error, which can be a program's whole output.

    The cut falls between words, because half of a secret would not be recognised as one.
    """
    start = reason.lstrip()[: _LONGEST_ERROR + 1]
    if len(start) <= _LONGEST_ERROR:
        return start.rstrip()
    return start.rstrip(_WORD_CHARACTERS).rstrip() + "…"


def settle_call(
    calls: list[Call], name: str, failure: str | None, seconds: float | None, place: Place
) -> None:
    """Give a result that has no call id to the call that it refuses, or else to the first one waiting."""
    waiting = [
        call for call in calls[-_LARGEST_BATCH:] if call.name == name and call.status is Status.MAY_HAVE_RUN
    ]
    refused = next((call for call in waiting if refuses(call, failure)), None) if failure else None
    error = None if failure is None else short_error(failure)
    if refused or waiting:
        call = refused or waiting[0]
        call.status, call.seconds = Status.NOT_RUN if refused else Status.RAN, seconds
        call.failed, call.error = failure is not None, error
    elif name != "shell":
        # The record of its start is lost. A shell call is skipped, since only that record had its command.
        calls.append(Call(name, {}, Status.RAN, place, whole=False, error=error))


def is_denial(result: str) -> bool:
    return result.startswith(_DENIALS)


def apply_result(call: Call, result: str) -> None:
    """Set a call's status from its result in a transcript or a frame, which carry no success flag."""
    if result.startswith(("Error: ", f"Error executing {call.name}: ", *_DENIALS)):
        # What a failed tool printed follows its reason, after a blank line.
        call.error = short_error(result.removeprefix("Error: ").partition("\n\n")[0])
    if refuses(call, result.removeprefix("Error: ").strip()):
        call.status = Status.NOT_RUN
    elif not result.startswith(_NEVER_STARTED):
        call.status = Status.RAN
    elif not _RELAYS_OUTPUT.fullmatch(call.name):
        call.status, call.denied = Status.NOT_RUN, is_denial(result)
