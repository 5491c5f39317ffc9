"""`acp-sessions.db`: editors' and ZeroCode's sessions, with their events and checkpoints."""

import math
from collections.abc import Iterator

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import format_time, parse_time
from zcdiag.evidence.json_values import Object, as_object, as_objects, as_text, parse_json
from zcdiag.evidence.model import Asked, Ending, Failure, Fragment, JoinKey, Origin, Owner, Records, Window
from zcdiag.evidence.stores.database import Database
from zcdiag.evidence.stores.declaration import DatabaseKind
from zcdiag.evidence.stores.sessions import newest_first
from zcdiag.evidence.stores.transcript import Entry, native_calls, turns_in, unanswered
from zcdiag.zeroclaw.markers import MarkerTable
from zcdiag.zeroclaw.timing import NEXT_STEP
from zcdiag.zeroclaw.transports import Transport

_ENDINGS = {"complete": Ending.ANSWERED, "fail": Ending.FAILED, "cancel": Ending.CANCELLED}


class AcpStore:
    def __init__(self, database: Database, markers: MarkerTable) -> None:
        self._database, self._markers = database, markers
        self._has_checkpoints = "acp_turn_checkpoints" in database.tables

    def latest(self, before: float) -> float | None:
        query = """SELECT max(last_activity) AS time FROM acp_sessions WHERE last_activity < ?1
                   UNION SELECT max(created_at) FROM acp_session_events WHERE created_at < ?1"""
        rows = self._database.rows(query, format_time(before))
        return max(filter(None, (parse_time(row["time"]) for row in rows)), default=None)

    def read(self, window: Window, records: Records) -> None:
        # A failed turn does not move `last_activity`.
        query = """SELECT * FROM acp_sessions WHERE created_at < ?2 AND (last_activity >= ?1
                   OR id IN (SELECT session_id FROM acp_session_events WHERE created_at >= ?1) {})"""
        query = query.format(
            "OR id IN (SELECT session_id FROM acp_turn_checkpoints)" if self._has_checkpoints else ""
        )
        for session in list(self._database.rows(query, format_time(window.since), format_time(window.until))):
            name, agent = str(session["session_uuid"]), as_text(session["agent_alias"])
            used = parse_time(session["last_activity"]) or 0
            turns = self._turns(session["id"], name, used, window)
            for turn in turns:
                turn.asked.agent = agent
            records.fragments += turns
            if not any(turn.asked.transport is Transport.RPC for turn in turns):
                records.acp_sessions += (
                    (time, name, agent) for time in (parse_time(session["created_at"]), used) if time
                )

    def _turns(self, session_id: object, name: str, used: float, window: Window) -> list[Fragment]:
        turns = turns_in(self._messages(session_id, window), self._markers, Transport.ACP, name)
        for turn in turns:
            if turn.span.start is None and turn.closing.cut_off and turn.span.end:
                turn.span.before, turn.span.end = (
                    turn.span.end,
                    None,
                )  # dated at its recovery from a checkpoint
        unfinished = turns_in(self._checkpoint(session_id), self._markers, Transport.ACP, name)
        for turn in unfinished:
            turn.span.after = used
            unanswered(turn)
        turns += unfinished
        for turn in turns:
            turn.lists_calls = True
        query = "SELECT * FROM acp_session_events WHERE session_id = ? ORDER BY id DESC"
        events = [
            row
            for row in newest_first(self._database.rows(query, session_id), window)
            if row["action"] in _ENDINGS
        ]
        turns += [new for event in events if (new := self._apply_event(event, turns, name))]
        # Only RPC writes events and checkpoints.
        for turn in turns if events or unfinished else ():
            turn.asked.transport = Transport.RPC
        return turns

    def _apply_event(self, event: Object, turns: list[Fragment], name: str) -> Fragment | None:
        """End the turn that an event is about. A turn that stored nothing else is returned as new."""
        time, place = (
            parse_time(event["created_at"]) or 0,
            self._database.place("acp_session_events", event["id"]),
        )

        def distance(turn: Fragment) -> float:
            if turn.closing.closed or (turn.span.start or turn.span.after) > time:
                return math.inf
            if turn.span.end:
                return abs(turn.span.end - time)
            return NEXT_STEP if time <= turn.span.before else math.inf

        nearest = min(reversed(turns), key=distance, default=None)
        is_new = nearest is None or distance(nearest) > NEXT_STEP
        new = Fragment(Origin.TRANSCRIPT, place, JoinKey(Owner.SESSION, name), Asked(session=name))
        turn = new if is_new or not nearest else nearest
        turn.span.end, turn.closing.closed, turn.closing.ending_place = time, True, place
        if turn.closing.ending is not Ending.TRUNCATED or event["action"] != "complete":
            turn.closing.ending = _ENDINGS[event["action"]]
        payload = as_object(parse_json(as_text(event["payload"]) or ""))
        if turn.closing.ending is Ending.CANCELLED:
            turn.closing.stop = Failure(
                as_text(payload.get("cancel_cause")) or "", place, time, cause=Cause.CANCELLED
            )
        elif error := as_text(payload.get("error")):
            turn.closing.error = Failure(error, place, time)
        return turn if is_new else None

    def _messages(self, session_id: object, window: Window) -> Iterator[Entry]:
        database = self._database
        rows = database.rows("SELECT * FROM acp_messages WHERE session_id = ? ORDER BY id DESC", session_id)
        for row in reversed(list(newest_first(rows, window))):
            events = list(
                database.rows("SELECT * FROM acp_tool_calls WHERE message_id = ? ORDER BY id", row["id"])
            )
            by_kind = {
                kind: tuple(
                    (str(event["tool_call_id"]), str(event["tool_name"]), str(event["payload"]))
                    for event in events
                    if event["event_kind"] == kind
                )
                for kind in ("in", "out")
            }
            place, time = database.place("acp_messages", row["id"]), parse_time(row["created_at"])
            yield Entry(
                str(row["role"]), as_text(row["content"]) or "", place, time, by_kind["in"], by_kind["out"]
            )

    def _checkpoint(self, session_id: object) -> list[Entry]:
        entries: list[Entry] = []
        query = "SELECT * FROM acp_turn_checkpoint_events WHERE session_id = ? ORDER BY id"
        for row in self._database.rows(query, session_id) if self._has_checkpoints else ():
            place = self._database.place("acp_turn_checkpoint_events", row["id"])
            event = as_object(parse_json(as_text(row["payload"]) or ""))
            data = as_object(event.get("data"))
            results = tuple(
                (as_text(result.get("tool_call_id")) or "", None, as_text(result.get("content")) or "")
                for result in as_objects(event.get("data"))
            )
            role, text = as_text(data.get("role")) or "", as_text(data.get("content")) or ""
            if role == "assistant" and entries and entries[-1].role == role:
                text = entries.pop().text + text  # text is checkpointed chunk by chunk
            entries.append(Entry(role, text, place, None, native_calls(data.get("tool_calls")), results))
        return entries


ACP_SESSIONS = DatabaseKind("sessions/acp-sessions.db", Origin.TRANSCRIPT, "acp_sessions", AcpStore)
