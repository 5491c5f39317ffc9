"""Times, which zcdiag holds as seconds since the epoch."""

import re
from datetime import UTC, datetime

MINUTE, HOUR, DAY = 60, 3600, 86400
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY}
_LAST_PRINTABLE = 253_000_000_000


def parse_time(text: object) -> float | None:
    """An RFC 3339 time. Without an offset it is local time."""
    if not isinstance(text, str):
        return None
    try:
        seconds = datetime.fromisoformat(text).timestamp()
    except (ValueError, OverflowError, OSError):
        return None
    return seconds if 0 < seconds < _LAST_PRINTABLE else None


def parse_moment(text: str, now: float) -> float | None:
    """A time as a user writes it: RFC 3339, seconds since the epoch, or a length of time before `now`."""
    if ago := re.fullmatch(r"(\d{1,9})([smhd])", text):
        return now - int(ago[1]) * _UNITS[ago[2]]
    if re.fullmatch(r"@?\d{9,11}(\.\d+)?", text):
        return float(text.lstrip("@"))
    return parse_time(text.upper())


def format_time(seconds: float) -> str:
    """RFC 3339 in UTC. A time out of range is clamped, so that an open bound can be compared as text."""
    moment = datetime.fromtimestamp(min(max(seconds, 0), _LAST_PRINTABLE), UTC)
    return moment.isoformat("T", "milliseconds")[:-6] + "Z"
