"""Reads `brain.db`, where ZeroClaw saves each prompt of 20 characters or more before it calls the model."""

from collections.abc import Iterable, Iterator

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import Object, as_session_key, as_text
from zcdiag.evidence.model import (
    CHANNELS,
    Fragment,
    JoinKey,
    Opening,
    Origin,
    Owner,
    Records,
    Span,
    Window,
    WrittenOrder,
)
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.stores.declaration import DatabaseKind
from zcdiag.zeroclaw.timing import SET_UP
from zcdiag.zeroclaw.transports import Transport

# Rows are added in time order, but an import or a restore can put a few old ones among the newest.
_STRAY_OLD_ROWS = 200
_COLUMNS = "rowid AS number, *"


def _repeats_a_webhook(row: Object, time: float, rows: Iterable[Object]) -> bool:
    """Whether `row` is the second copy of a streaming webhook's prompt.

    The gateway saves such a prompt, and the agent at once saves it again as if it had come over WebSocket.
    """
    return any(
        other["content"] == row["content"]
        and str(other["key"]).startswith("webhook_msg_")
        and as_session_key(str(other.get("session_id"))) == as_session_key(str(row.get("session_id")))
        and 0 <= time - (parse_time(other["updated_at"]) or 0) < SET_UP
        for other in rows
    )


class MemoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        agents = database.rows("SELECT id, alias FROM agents") if "agents" in database.tables else ()
        self._agents = {agent["id"]: as_text(agent["alias"]) for agent in agents}

    def latest(self, before: float) -> float | None:
        query = "SELECT updated_at FROM memories ORDER BY rowid DESC"
        added = (parse_time(row["updated_at"]) for row in self._database.rows(query))
        newest = next((time for time in added if time and time < before), None)
        times = [newest, *(parse_time(row["updated_at"]) for row in self._overwritten_rows())]
        return max((time for time in times if time and time < before), default=None)

    def read(self, window: Window, records: Records) -> None:
        rows = {
            row["number"]: row
            for source in (self._added_rows(window), self._overwritten_rows())
            for row in source
        }
        order = WrittenOrder()
        for _, row in sorted(rows.items()):
            time = parse_time(row["updated_at"])
            if time and row["key"] == "user_msg" and _repeats_a_webhook(row, time, rows.values()):
                continue
            if time and window.since <= time < window.until and (fragment := self._fragment(row, time)):
                fragment.span.written_after = None if row["key"] == "user_msg" else order.written_after(time)
                records.fragments.append(fragment)

    def _overwritten_rows(self) -> Iterator[Object]:
        """Yield the `user_msg` rows, which each WebSocket or RPC turn overwrites instead of adding a row."""
        return self._database.rows(f"SELECT {_COLUMNS} FROM memories WHERE key = 'user_msg'")

    def _added_rows(self, window: Window) -> Iterator[Object]:
        older = 0
        for row in self._database.rows(
            "SELECT rowid AS number, created_at FROM memories ORDER BY rowid DESC"
        ):
            time = parse_time(row["created_at"]) or 0
            older += time < window.since
            if older > _STRAY_OLD_ROWS:
                return
            if window.since <= time < window.until:
                yield from self._database.rows(
                    f"SELECT {_COLUMNS} FROM memories WHERE rowid = ?", row["number"]
                )

    def _fragment(self, row: Object, time: float) -> Fragment | None:
        key, session = str(row["key"]), as_text(row.get("session_id"))
        fragment = Fragment(
            Origin.MEMORY,
            self._database.place("memories", key),
            span=Span(time),
            opening=Opening(saw_start=True),
        )
        fragment.asked.prompt, fragment.asked.agent = (
            as_text(row["content"]),
            self._agents.get(row.get("agent_id")),
        )
        if key == "user_msg":
            fragment.asked.transport = Transport.WEBSOCKET if session else Transport.RPC
            fragment.asked.session = f"gw_{session}" if session else None
            fragment.join_key = (
                JoinKey(Owner.SESSION, f"gw_{session}") if session else JoinKey(Owner.SOME_RPC_SESSION)
            )
        elif key.startswith("webhook_msg_"):
            # The gateway saves these under the agent `default`, whichever one answers.
            fragment.asked.transport, fragment.asked.agent = Transport.WEBHOOK, None
        elif key.startswith("user_msg_"):
            fragment.asked.session = session
        elif session and row.get("category") == "conversation" and key.split("_")[0] == session.split("_")[0]:
            fragment.join_key, fragment.asked.transport, fragment.asked.session = (
                CHANNELS,
                Transport.CHANNEL,
                session,
            )
        else:
            return None
        return fragment


MEMORY = DatabaseKind("memory/brain.db", Origin.MEMORY, "memories", lambda database, _: MemoryStore(database))
