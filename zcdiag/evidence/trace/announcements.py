"""Matches the rows that announce a run to that run, where the two share no id.

`zeroclaw agent`, the gateway's webhooks and the channels that the gateway serves all write the same loop
rows. Only what comes just before the first request tells them apart.
"""

from typing import NamedTuple

from zcdiag.evidence.trace.turn_rows import TurnRows
from zcdiag.zeroclaw.timing import SET_UP


class Announcement(NamedTuple):
    time: float
    message: TurnRows | None = None  # set if the gateway received a channel's message
    is_agent_command: bool = False


class Announcements:
    """The announcements whose run has yet to send its first request."""

    def __init__(self) -> None:
        self._waiting: list[Announcement] = []

    def add(self, announcement: Announcement) -> None:
        self._waiting = [*self._still_waiting(announcement.time), announcement]

    def claim(self, time: float, webhooks: int) -> Announcement:
        """Take the announcement of a run that begins at `time`. It is blank if none is sure to be the run's.

        `webhooks` counts the other prompts that were saved since the run before this one began.
        """
        waiting = self._still_waiting(time)
        if any(one.message for one in waiting) and len(waiting) + webhooks > 1:
            # Nothing shows which message started which run, and a guess could give one person's calls to
            # another. So each message stays a turn with no rows, and each run stays a turn with no sender.
            blanks = [Announcement(one.time) for one in waiting] + [Announcement(time)] * webhooks
            self._waiting = blanks[:-1]
            return Announcement(time)
        self._waiting = waiting[1:]
        return waiting[0] if waiting else Announcement(time)

    def _still_waiting(self, time: float) -> list[Announcement]:
        return [
            one
            for one in self._waiting
            if time - one.time < SET_UP and not (one.message and one.message.fragment.closing.ending)
        ]
