"""Delivers the outbox, with a thread for each receiver, so that a slow one holds up nothing else."""

import json
import sqlite3
import threading
import time
from collections.abc import Sequence

from zcdiag.investigation.open_evidence import Warn
from zcdiag.text.messages import Message
from zcdiag.watch.progress import MOST_WAITING, Progress, Waiting
from zcdiag.watch.receivers import Notification, Receiver

_LONGEST_PAUSE = 300
_LAST_CHANCE = 2


class Couriers:
    def __init__(self, receivers: Sequence[Receiver], progress: Progress, warn: Warn) -> None:
        self._progress, self._warn = progress, warn
        self._stopping = threading.Event()
        self._bells = {receiver: threading.Event() for receiver in receivers}
        self._threads = [threading.Thread(target=self._work, args=[one], daemon=True) for one in receivers]
        for thread in self._threads:
            thread.start()

    def post_event(self, line: str) -> None:
        self._post(line, events=True)

    def post_notification(self, notification: Notification) -> None:
        self._post(json.dumps(notification), events=False)

    def _post(self, message: str, *, events: bool) -> None:
        for receiver, bell in self._bells.items():
            if receiver.takes_events == events:
                if not self._progress.post(receiver.key, message):
                    self._warn(Message("watch-outbox-full", receiver=receiver.name, count=MOST_WAITING))
                bell.set()

    def stop(self) -> None:
        """What cannot be delivered in a moment waits for the next start."""
        self._stopping.set()
        deadline = time.monotonic() + _LAST_CHANCE
        for bell in self._bells.values():
            bell.set()
        for thread, receiver in zip(self._threads, self._bells, strict=True):
            thread.join(max(0, deadline - time.monotonic()))
            receiver.abort()

    def _work(self, receiver: Receiver) -> None:
        bell = self._bells[receiver]
        while True:
            bell.clear()
            try:
                while (waiting := self._progress.next_for(receiver.key)) and self._deliver(receiver, waiting):
                    self._progress.delivered(waiting)
            except sqlite3.Error:
                pass  # the watcher has closed it, or meets the same error and reports it
            if self._stopping.is_set():
                return
            bell.wait()

    def _deliver(self, receiver: Receiver, waiting: Waiting) -> bool:
        """False if it is left for the next start."""
        for tries in range(receiver.most_tries):
            if (problem := receiver.send(waiting.message)) is None:
                return True
            if tries == 0 and not self._stopping.is_set():
                self._warn(Message("watch-will-retry", receiver=receiver.name, reason=problem))
            last = tries + 1 == receiver.most_tries
            if self._stopping.wait(0 if last else min(2**tries, _LONGEST_PAUSE)):
                return False
        self._warn(Message("watch-gave-up", receiver=receiver.name, count=receiver.most_tries))
        return True
