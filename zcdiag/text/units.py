"""Times, durations and money as people read them."""

from datetime import UTC, datetime

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.text.messages import Message


def local_time(seconds: float, pattern: str = "%Y-%m-%d %H:%M:%S") -> str:
    return datetime.fromtimestamp(seconds, UTC).astimezone().strftime(pattern)


def length(seconds: float) -> Message:
    for unit, size in (("days", DAY), ("hours", HOUR), ("minutes", MINUTE)):
        if seconds >= 2 * size or seconds == size:
            return Message(f"length-{unit}", count=int(seconds // size))
    return Message("length-seconds", count=int(max(seconds, 0)))


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def dollars(amount: float) -> str:
    """To the cent, or to three figures below a dollar."""
    if amount >= 1 or amount == 0:
        return f"${amount:,.2f}"
    whole, _, cents = f"{float(f'{amount:.3g}'):.9f}".rstrip("0").partition(".")
    return f"${whole}.{cents:0<2}"
