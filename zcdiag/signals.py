"""Catches signals for a while."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def catching(handle: Callable[[int], None], *names: str) -> Iterator[None]:
    """Those that this system lacks are left out. One that is ignored, as under nohup, stays so."""
    before = {
        number: signal.signal(number, lambda caught, _: handle(caught))
        for number in signal.Signals
        if number.name in names and signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
