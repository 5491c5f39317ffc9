"""Copies new rows into the record, in its own thread, since the trace rolls on while a turn is judged."""

import threading
import time
from queue import SimpleQueue

from zcdiag.clock import HOUR
from zcdiag.evidence.record.expiry import clean_up
from zcdiag.evidence.record.row_copying import Added, keep_new_rows
from zcdiag.investigation.live import Live
from zcdiag.investigation.open_evidence import Warn
from zcdiag.text.messages import Message, ZcdiagError

# A trace that is being written is read this often, since a burst can fill 200 rows in a moment.
_WHILE_BUSY = 0.03


class Keeper:
    def __init__(self, live: Live, warn: Warn) -> None:
        self._live, self._warn = live, warn
        self._added = SimpleQueue[Added]()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._failed = False

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(1)

    def added(self) -> list[Added]:
        """What was added to the record since the last call."""
        return [self._added.get() for _ in range(self._added.qsize())]

    def keep(self) -> bool:
        """Copy the trace's new rows into the record. Returns whether there were any."""
        if not (self._live.tracing and (self._live.has_new_rows() or self._failed)):
            return False
        self._failed = True
        try:
            added = keep_new_rows(self._live.record.watched, self._live.rows_after)
        except OSError as error:
            reason = error.strerror or type(error).__name__
            self._warn(Message("watch-cannot-keep", path=str(self._live.record.watched.path), reason=reason))
            return False
        except ZcdiagError:
            return False  # the watcher meets the same error, and reports it
        self._failed = False
        if added != Added():
            self._added.put(added)
        return added != Added()

    def _work(self) -> None:
        pause, next_clean_up = 0.0, time.time() + HOUR
        while not self._stopping.wait(pause):
            busy = self.keep()
            # A watcher may be the only command that runs for months.
            if time.time() >= next_clean_up:
                clean_up()
                next_clean_up = time.time() + HOUR
            pause = 1 if self._failed else _WHILE_BUSY if busy else self._live.poll_every
