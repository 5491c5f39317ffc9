"""Reads a call's arguments and its result text, wherever ZeroClaw recorded them."""

import re

from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.model import Call, Place, Status
from zcdiag.zeroclaw.tool_errors import COMMAND_REFUSALS, POLICY_REFUSALS

DEEPEST_ARGUMENTS = 64
# File contents and the like say nothing of a call's effect, and would fill memory.
_LONGEST_VALUE = 4096
_LONGEST_ERROR = 400
_BULK_KEYS = {"content", "body", "old_string", "new_string"}

# A result is matched against at most this many calls, which is far more than a real round has.
_LARGEST_BATCH = 500

_WORD_CHARACTERS = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_SCRUBBED = "*[REDACTED]"
_DENIALS = ("Denied by user.", "Tool call not executed: ")
_NEVER_STARTED = (*_DENIALS, "Cancelled by hook: ", "Skipped duplicate tool call ")
_NO_SUCH_TOOL = ("Unknown tool: ", "Tool not available in this turn: ")
_REFUSALS = (*POLICY_REFUSALS, "Rate limit exceeded: ")
# These tools return another program's output, which can imitate any refusal.
_RELAYS_OUTPUT = re.compile(
    r"shell|bash|.*__.*|.*_cli|claude_code.*|.*delegate|spawn_subagent|execute_pipeline"
)


def make_call(name: str, arguments: object, place: Place, time: float | None = None) -> Call:
    """`arguments` is an object, or JSON text that scrubbing may have broken."""
    parsed = _parse_arguments(arguments) if isinstance(arguments, str) else arguments
    if not isinstance(parsed, dict) or _nested_beyond(parsed, DEEPEST_ARGUMENTS):
        return Call(name, _target_in_broken_json(arguments), Status.MAY_HAVE_RUN, place, time, whole=False)
    kept = dict(parsed)
    kept.pop("approved", None)
    for key in _BULK_KEYS & kept.keys():
        if isinstance(kept[key], str):
            kept[key] = kept[key][:_LONGEST_VALUE]
    return Call(name, kept, Status.MAY_HAVE_RUN, place, time)


def _parse_arguments(text: str) -> object:
    parsed = parse_json(text)
    if parsed is None and _SCRUBBED in text:
        # Scrubbing puts a stray quote before the sensitive word of a key.
        return parse_json(re.sub(r'"([\w-]{1,20}": "[^"]{0,4}\*\[REDACTED\]")', r"\1", text))
    return parsed


def _nested_beyond(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nested_beyond(item, depth - 1) for item in items if not isinstance(item, str))


def _target_in_broken_json(arguments: object) -> dict[str, object]:
    """What broken JSON still says of the call's target."""
    text = arguments[: 16 * _LONGEST_VALUE] if isinstance(arguments, str) else ""
    pairs = re.findall(r'"(command|path|url)": ?"((?:[^"\\]|\\.)*)', text)
    return {key: parse_json(f'"{value}"') or value for key, value in reversed(pairs)}


def _visible(text: str, may_be_cut: bool) -> tuple[str, bool]:
    """The text up to the first thing hidden or cut, without its spacing, and whether that is all of it."""
    head, mark, _ = text.partition("[REDACTED")
    if mark:
        # Scrubbing also rewrites the quotes around the value that it hides.
        head = re.split(r"(?i)authorization|token|key|password|secret|bearer|credential|cookie", head)[0]
        head = head.rstrip("*\"'")
    elif may_be_cut and head.endswith(("...", "…")):
        head, mark = head.removesuffix("...").removesuffix("…"), "..."
    return "".join(head.split()), not mark


def same_text(one: str, other: str, *, may_be_cut: bool = False) -> bool:
    """Whether two records could be of one text, which either may have scrubbed or shortened."""
    if one == other:
        return True
    (first, first_whole), (second, second_whole) = _visible(one, may_be_cut), _visible(other, may_be_cut)
    return (
        first == second
        or (not first_whole and second.startswith(first))
        or (not second_whole and first.startswith(second))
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
