"""What ZeroClaw prints when it crashes, and when it exits before it has asked any model."""

import re

from zcdiag.causes.catalogue import Cause

CRASH = re.compile(
    r"thread '[^']{1,80}'.{0,20} (?:panicked at|has overflowed its stack)"
    r"|memory allocation of \d+ bytes failed|fatal runtime error: "
)

_REFUSALS = {
    # From 0.8.7. It recurs until someone stops the daemon or the other terminal.
    r"Cannot run `zeroclaw agent` while another ZeroClaw process": Cause.CONFIG,
    r"`zeroclaw agent --agent [^`]*` is not configured": Cause.CONFIG,
    r"ZEROCLAW_\w+ did not resolve to a schema path": Cause.CONFIG,
}


def is_crash(text: str) -> bool:
    return CRASH.match(text) is not None


def refusal_to_start(error: str) -> Cause | None:
    return next((cause for start, cause in _REFUSALS.items() if re.match(start, error)), None)
