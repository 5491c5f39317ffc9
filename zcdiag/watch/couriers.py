"""Delivers the outbox, with a queue and a thread for each receiver, so that a slow one holds up no other."""

import math
import sqlite3
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from zcdiag.investigation.open_evidence import Warn
from zcdiag.text.messages import Message
from zcdiag.watch.progress import MOST_WAITING, Progress, Waiting
from zcdiag.watch.receivers import Feed, Receiver

_LONGEST_PAUSE = 300
_LAST_CHANCE = 2


class Couriers:
    def __init__(self, receivers: Sequence[Receiver], progress: Progress, warn: Warn) -> None:
        self._progress, self._warn = progress, warn
        self._stopping = threading.Event()
        self._share_out_list_queues(receivers)
        self._couriers = [_Courier(receiver, progress, warn, self._stopping) for receiver in receivers]

    def _share_out_list_queues(self, receivers: Sequence[Receiver]) -> None:
        """A stored queue may belong to a whole list of URLs. Each service in the list gets a copy."""
        for list_key in {receiver.list_key for receiver in receivers if receiver.list_key}:
            while waiting := self._progress.next_for(list_key):
                with self._progress.together():
                    self._progress.remove(waiting)
                    for receiver in receivers:
                        if receiver.list_key == list_key:
                            self._progress.post(receiver.key, waiting.message)

    def post(self, feed: Feed, message: str) -> None:
        for courier in self._couriers:
            if (receiver := courier.receiver).feed is feed:
                if not self._progress.post(receiver.key, message):
                    self._warn(Message("watch-outbox-full", receiver=receiver.name, count=MOST_WAITING))
                courier.wake.set()

    def stop(self) -> None:
        """Stop the threads. What cannot be delivered in a moment waits for the next start."""
        self._stopping.set()
        deadline = time.monotonic() + _LAST_CHANCE
        for courier in self._couriers:
            courier.wake.set()
        for courier in self._couriers:
            courier.thread.join(max(0, deadline - time.monotonic()))
            courier.receiver.abort()


class _Retry(NamedTuple):
    failed_tries: int = 0
    due: float = -math.inf


class _Courier:
    """Sends one receiver's messages. A refused message is tried again later, and the others go ahead."""

    def __init__(self, receiver: Receiver, progress: Progress, warn: Warn, stopping: threading.Event) -> None:
        self.receiver, self._progress, self._warn, self._stopping = receiver, progress, warn, stopping
        self._retries: dict[int, _Retry] = {}
        self.wake = threading.Event()
        self.thread = threading.Thread(target=self._work, daemon=True)
        self.thread.start()

    def _work(self) -> None:
        # These errors mean that the watcher has closed the outbox, or that nobody reads stdout any more.
        with suppress(sqlite3.ProgrammingError, BrokenPipeError):
            while True:
                self.wake.clear()
                is_last_round = self._stopping.is_set()
                self._send_round()
                if is_last_round:
                    return
                due = min((retry.due for retry in self._retries.values()), default=None)
                self.wake.wait(None if due is None else max(0, due - time.monotonic()))

    def _send_round(self) -> None:
        """Try the messages that are due, oldest first.

        Until one is refused, the others are tried early too. So a service that is back gets all in order.
        """
        before, self._retries = self._retries, {}
        number, tries_early = 0, self.receiver.keeps_order
        # A message that comes meanwhile waits for the next round, so that it overtakes no older one.
        last = self._progress.newest_number()
        while (
            waiting := self._progress.next_for(self.receiver.key, after=number)
        ) and waiting.number <= last:
            number, retry = waiting.number, before.get(waiting.number, _Retry())
            is_due = retry.due <= time.monotonic()
            if not (is_due or tries_early):
                self._retries[number] = retry
            elif (problem := self._send(waiting)) is None:
                self._progress.remove(waiting)
                tries_early = self.receiver.keeps_order
            else:
                tries_early = False
                if is_due:
                    self._put_off(waiting, retry.failed_tries, problem)
                else:
                    self._retries[number] = retry

    def _send(self, waiting: Waiting) -> Message | None:
        try:
            return self.receiver.send(waiting.message)
        except BrokenPipeError:
            raise
        except Exception as error:  # it would end this thread, and so all later deliveries
            return Message(
                "watch-system-error", reason=getattr(error, "strerror", None) or type(error).__name__
            )

    def _put_off(self, waiting: Waiting, earlier_tries: int, problem: Message) -> None:
        receiver = self.receiver
        if earlier_tries + 1 == receiver.most_tries:
            self._progress.remove(waiting)
            self._warn(Message("watch-gave-up", receiver=receiver.name, count=receiver.most_tries))
            return
        if not earlier_tries and not self._stopping.is_set():
            self._warn(Message("watch-will-retry", receiver=receiver.name, reason=problem))
        pause = min(2**earlier_tries, _LONGEST_PAUSE)
        self._retries[waiting.number] = _Retry(earlier_tries + 1, time.monotonic() + pause)
