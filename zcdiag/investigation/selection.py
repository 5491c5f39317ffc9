"""Which turns the user is asking about."""

from typing import NamedTuple

from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.transports import UNATTENDED, Transport


class Selection(NamedTuple):
    turn: str | None = None
    agent: str | None = None
    session: str | None = None
    transport: Transport | None = None
    since: float | None = None
    failed: bool = False

    @property
    def names_conversation(self) -> bool:
        return self.turn is not None or self.session is not None

    def admits(self, turn: Turn) -> bool:
        """Whether a turn passes every filter except the turn id.

        A turn whose agent, transport or time is not recorded passes, since it may be the one that is meant.
        """
        return (
            (self.agent is None or turn.request.agent in (None, self.agent))
            and (self.session is None or turn.request.session in self._session_keys())
            and (self.transport is None or turn.request.transport in (None, self.transport))
            and (self.since is None or self._start_time(turn, self.since) >= self.since)
            and not (self.failed and turn.answered)
        )

    @staticmethod
    def _start_time(turn: Turn, otherwise: float) -> float:
        return (
            turn.times.last_active
            if turn.times.clock_stepped_back
            else turn.times.start or turn.times.end or otherwise
        )

    def passes_over(self, turn: Turn) -> bool:
        """Whether to skip a cron or heartbeat turn. No person sent one, so it must be asked for."""
        return turn.request.transport in UNATTENDED and self.turn is None and self.transport is None

    def _session_keys(self) -> tuple[str, ...]:
        name = self.session or ""
        return name, f"gw_{name}", name.removeprefix("rpc_")
