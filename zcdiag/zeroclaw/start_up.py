"""The errors with which `zeroclaw agent` exits before it asks any model."""

import re

from zcdiag.causes.catalogue import Cause

_REFUSALS = {
    # From 0.8.7. It recurs until someone stops the daemon or the other terminal.
    r"Cannot run `zeroclaw agent` while another ZeroClaw process": Cause.CONFIG,
    r"`zeroclaw agent --agent [^`]*` is not configured": Cause.CONFIG,
    r"ZEROCLAW_\w+ did not resolve to a schema path": Cause.CONFIG,
}


def refusal_to_start(error: str) -> Cause | None:
    return next((cause for start, cause in _REFUSALS.items() if re.match(start, error)), None)
