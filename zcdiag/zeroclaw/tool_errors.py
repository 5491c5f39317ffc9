"""What the error of a tool call means, by the words that ZeroClaw uses for it.

A command or an MCP server can print any of these words itself. So they may shape a report,
but only `evidence.call_status.refuses` may conclude that a call did not run.
"""

import re
from enum import Enum, auto

COMMAND_REFUSALS = (
    "Command not allowed by security policy: ",
    "Command blocked: ",
    "Command requires explicit approval (approved=true): ",
    "Path blocked by security policy: ",
)
POLICY_REFUSALS = (*COMMAND_REFUSALS, "Action blocked: ", "Security policy: read-only mode")
ACTION_CAP = (
    r"(?:Rate limit exceeded|blocked by security policy): "
    r"(?:too many actions in the last hour|action budget exhausted)"
)
NO_APPROVER = r"Tool call not executed: '([\w.:-]{1,200})' requires approval and no operator"
MCP_OUTCOME_UNKNOWN = (
    r"MCP server `([^`]{1,80})` [^`]{1,40} during tool call `([^`]{1,200})`; "
    r"outcome unknown(?: and request was not replayed)?"
)


class ToolError(Enum):
    ACTION_CAP = auto()  # `max_actions_per_hour` was reached
    NO_APPROVER = auto()  # the call needed an approval, and nobody answered
    DENIED = auto()  # a person was asked, and said no
    POLICY = auto()  # the risk profile forbids the call
    OUTCOME_UNKNOWN = auto()  # ZeroClaw stopped waiting, so the work may or may not have been done
    OTHER = auto()

    @property
    def is_refusal(self) -> bool:
        return self not in (ToolError.OUTCOME_UNKNOWN, ToolError.OTHER)


# Each is matched at the start of an error.
_PATTERNS = {
    ToolError.ACTION_CAP: ACTION_CAP,
    ToolError.NO_APPROVER: NO_APPROVER,
    ToolError.DENIED: r"Denied by user\.",
    ToolError.POLICY: "|".join(map(re.escape, POLICY_REFUSALS)),
    ToolError.OUTCOME_UNKNOWN: (
        r"MCP server `[^`]*` [^`]{1,40} during .*outcome unknown"
        r"|(?:Command|Script|Agent '[^']*'|\w+(?: \w+)?) timed out after \d+ ?s"
        r"|HTTP request failed: .*timed out"
    ),
}


def kind_of(error: str) -> ToolError:
    reason = re.sub(r"^Error executing \S+: ", "", error)
    return next((kind for kind, pattern in _PATTERNS.items() if re.match(pattern, reason)), ToolError.OTHER)
