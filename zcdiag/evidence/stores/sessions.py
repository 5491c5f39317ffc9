"""Chat sessions of the gateway, RPC and channels, from `sessions.db` or JSON Lines."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import format_time, parse_time
from zcdiag.evidence.json_values import Object, as_object, as_session_key, as_text, parse_json
from zcdiag.evidence.logfile import LONGEST_ROW
from zcdiag.evidence.model import (
    CHANNELS,
    DELIVERED,
    Asked,
    Damage,
    Ending,
    Fragment,
    Harm,
    JoinKey,
    Origin,
    Owner,
    Place,
    Records,
    Window,
)
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.stores.declaration import DatabaseKind, FileKind, FoundFile
from zcdiag.evidence.stores.transcript import Entry, entry_from, turns_in
from zcdiag.filesystem import require_regular
from zcdiag.zeroclaw.markers import MarkerKey, MarkerTable
from zcdiag.zeroclaw.transports import Transport, as_sender

# Enough of a conversation from before the window to show whether it had ended in an answer.
OLDER_MESSAGES = 40


def _read_key(session_key: str) -> tuple[JoinKey, Transport, str]:
    """A session's join key, its transport, and its name in the trace."""
    if session_key.startswith("gw_"):
        return JoinKey(Owner.SESSION, session_key), Transport.WEBSOCKET, session_key
    if session_key.startswith("rpc_"):
        bare = session_key.removeprefix("rpc_")
        return JoinKey(Owner.SESSION, bare), Transport.RPC, bare
    return CHANNELS, Transport.CHANNEL, session_key


def session_turns(
    key: str, entries: Iterable[Entry], state: Object, place: Place, markers: MarkerTable
) -> list[Fragment]:
    """The turns of one session. `state` is its metadata, which describes only the newest turn."""
    join_key, transport, session = _read_key(key)
    turns = turns_in(entries, markers, transport, session)
    channel, sender, reply_target = _routing(key, state)
    if transport is not Transport.CHANNEL:
        _apply_state(turns, state, Fragment(Origin.TRANSCRIPT, place, asked=Asked(transport, session)))
    for turn in turns:
        turn.join_key, turn.asked.agent = join_key, as_text(state.get("agent_alias"))
        turn.asked.channel, turn.asked.sender, turn.asked.reply_target = channel, sender, reply_target
    return turns


def _routing(key: str, state: Object) -> tuple[str | None, str | None, str | None]:
    """A session's channel, sender and reply target. The last two count only if the session's key has them."""
    channel, room, sender = (as_text(state.get(name)) for name in ("channel_id", "room_id", "sender_id"))
    # `room_id` holds the thread, where there is one, and a reply cannot be addressed to that.
    room_key = as_session_key(f"{channel}_{room}")
    is_reply_target = key in (room_key, as_session_key(f"{room_key}_{sender}"))
    # A group's shared session names its latest member, who need not have sent the other turns.
    is_own_session = sender and key.endswith(as_session_key(f"_{sender}"))
    return channel, as_sender(sender) if is_own_session else None, room if is_reply_target else None


def _reached_its_reply(turn: Fragment) -> bool:
    stop = turn.closing.stop
    return turn.closing.ending in DELIVERED and not (stop and stop.cause is Cause.ITERATION_LIMIT)


def _apply_state(turns: list[Fragment], state: Object, unstored: Fragment) -> None:
    """Apply a session's state to its newest turn, which is `unstored` if that turn left no message."""
    status, last = state.get("state"), turns[-1] if turns else None
    ids = tuple(filter(None, [as_text(state.get("turn_id"))]))
    # From 0.9 on, a restart turns `running` into `error`, though the killed turn has stored nothing.
    was_killed = status == "error" and (last is None or _reached_its_reply(last))
    if was_killed:
        unstored.writer.ids, unstored.closing.cut_off = ids, True
        unstored.span.after = parse_time(state.get("last_activity")) or unstored.span.after
    elif last and status == "error" and last.closing.ending is not Ending.CANCELLED:
        last.closing.ending, last.closing.ending_place, last.writer.ids = (
            Ending.FAILED,
            last.closing.ending_place or unstored.place,
            ids,
        )
    elif last and status == "idle" and last.asked.transport is Transport.WEBSOCKET:
        if last.closing.ending is None and last.span.start is None:
            turns.pop()  # `sessions_send` leaves a message and starts no turn
        elif last.output.markers and last.output.markers[-1].key is MarkerKey.STREAM_INTERRUPTED:
            last.closing.ending, last.output.markers = Ending.ANSWERED, ()  # the answer quoted it
    for turn in turns:
        # These transports store a turn when it is over.
        if turn.closing.ending is None:
            turn.closing.ending, turn.closing.ending_place = Ending.FAILED, turn.place
    if status == "running" and (started := parse_time(state.get("turn_started_at"))):
        unstored.span.start, unstored.writer.ids, unstored.opening.saw_start = started, ids, True
    if was_killed or unstored.span.start:
        turns.append(unstored)


def newest_first(rows: Iterable[Object], window: Window) -> Iterator[Object]:
    """Message rows, newest first, up to a few from before the window."""
    older = 0
    for row in rows:
        older += (parse_time(row.get("created_at")) or 0) < window.since
        if older > OLDER_MESSAGES:
            return
        yield row


class SessionStore:
    def __init__(self, database: Database, markers: MarkerTable) -> None:
        self._database, self._markers = database, markers

    def latest(self, before: float) -> float | None:
        query = "SELECT max({0}) AS time FROM session_metadata WHERE {0} < ?"
        columns = ["last_activity", *self._turn_column()]
        rows = (
            row
            for column in columns
            for row in self._database.rows(query.format(column), format_time(before))
        )
        return max(filter(None, (parse_time(row["time"]) for row in rows)), default=None)

    def _turn_column(self) -> list[str]:
        columns = self._database.rows("PRAGMA table_info(session_metadata)")
        return [column["name"] for column in columns if column["name"] == "turn_started_at"]

    def read(self, window: Window, records: Records) -> None:
        database = self._database
        active = " OR ".join(f"{column} >= ?1" for column in ["last_activity", *self._turn_column()])
        since, until = format_time(window.since), format_time(window.until)
        for state in list(
            database.rows(
                f"SELECT * FROM session_metadata WHERE ({active}) AND created_at < ?2", since, until
            )
        ):
            key = str(state["session_key"])
            # Only a channel's rows keep the time of their own turn.
            newest = until if _read_key(key)[1] is Transport.CHANNEL else "~"
            query = "SELECT * FROM sessions WHERE session_key = ? AND created_at < ? ORDER BY id DESC"
            entries = [
                entry_from(
                    row["role"],
                    row["content"],
                    database.place("sessions", row["id"]),
                    parse_time(row["created_at"]),
                )
                for row in newest_first(database.rows(query, key, newest), window)
            ]
            place = database.place("session_metadata", key)
            records.fragments += session_turns(key, reversed(entries), state, place, self._markers)


class SessionFile:
    """The `jsonl` backend: one file a session, dated only by its prompts and its last write."""

    def __init__(self, file: FoundFile, markers: MarkerTable) -> None:
        require_regular(file.path)
        self._file, self._markers = file, markers

    def latest(self, before: float) -> float | None:
        records = Records()
        self.read(Window(), records)
        starts = (turn.span.start for turn in records.fragments)
        return max((start for start in starts if start and start < before), default=None)

    def read(self, window: Window, records: Records) -> None:
        path, name, _ = self._file
        if (written := path.stat().st_mtime) >= window.since:
            turns = session_turns(path.stem, _entries(path, name, records), {}, Place(name), self._markers)
            if turns and turns[-1].span.start is None:
                turns[-1].span.end = written
            records.fragments += turns


def _entries(path: Path, name: str, records: Records) -> Iterator[Entry]:
    with path.open("rb") as file:
        skipped = file.seek(max(0, file.seek(0, os.SEEK_END) - LONGEST_ROW))
        lines = file.read().splitlines()
    for number, line in enumerate(lines[bool(skipped) :], 1):
        place = Place(name, None if skipped else number)
        if message := as_object(parse_json(line)):
            yield entry_from(message.get("role"), message.get("content"), place)
        elif line.strip():
            records.damage.append(Damage(Harm.BAD_ROWS, place, origin=Origin.TRANSCRIPT))


def _is_session_file(_: bytes, records: list[object]) -> bool:
    return bool(records) and as_object(records[0]).keys() == {"role", "content"}


SESSIONS = DatabaseKind("sessions/sessions.db", Origin.TRANSCRIPT, "session_metadata", SessionStore)
SESSION_FILE = FileKind("sessions/*.jsonl", Origin.TRANSCRIPT, _is_session_file, SessionFile)
