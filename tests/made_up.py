"""Builds traces for what no recording shows, in the shapes that the recordings have."""

import json
import uuid
from datetime import UTC, datetime

START = datetime(2026, 5, 1, 12, tzinfo=UTC).timestamp()
CUT = "model_provider stream error: HTTP error: SSE stream closed before [DONE] or finish_reason: response truncated"
CONFIG = """schema_version = 3
[providers.models.custom.local]
uri = "http://127.0.0.1:9/v1"
model = "model-a"
[agents.main]
model_provider = "custom.local"
risk_profile = "open"
[risk_profiles.open]
[gateway]
session_persistence = false
"""
WRITE = ("shell", {"command": "echo 1 >> paid.log"})
READ = ("file_read", {"path": "notes.md"})


def stamp(seconds):
    return datetime.fromtimestamp(START + seconds, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


class Trace:
    def __init__(self):
        self.rows = []

    def row(self, at, message, scope, *, action="note", failed=False, **attributes):
        row = {
            "@timestamp": stamp(at),
            "attributes": {"_file": "src/lib.rs", **attributes},
            "event": {"action": action, **({"outcome": "failure"} if failed else {})},
            "id": str(uuid.UUID(int=len(self.rows))),
            "message": message,
            "service": {"name": "zeroclaw", "version": "0.8.5"},
            "severity_number": 13 if failed else 9,
            "zeroclaw": scope,
        }
        self.rows.append(row | ({"trace_id": attributes["trace_id"]} if "trace_id" in attributes else {}))

    def turn(
        self, at, *calls, session=None, agent="main", error=CUT, ends=True, job=None, pace=0.1, history=None
    ):
        """A round for each call, then one that fails with `error`, or answers if that is None. Returns its id."""
        turn_id = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{len(self.rows)} {at}"))
        scope = (
            {"agent_alias": agent, "channel_type": "wss", "session_key": f"gw_{session}"}
            if session
            else {"risk_profile": "open"}
        )
        scope |= {"cron_job_id": job} if job else {}
        for number, call in enumerate([*calls, None], 1):
            at += pace
            common = {"trace_id": turn_id, "iteration": number, "model": "model-a"}
            self.row(
                at,
                "llm_request",
                scope,
                messages_count=(history or (5 if session else 2)) + 2 * (number - 1),
                **common,
            )
            if call:
                self.row(at + 0.01, "llm_response", scope, parsed_tool_calls=1, input_tokens=1000, **common)
                self.row(
                    at + 0.02, "tool_call_start", scope, tool=call[0], arguments=json.dumps(call[1]), **common
                )
                self.row(
                    at + 0.03,
                    "tool_call_result",
                    scope,
                    action="complete",
                    tool=call[0],
                    output="TOOL OUTPUT",
                    **common,
                )
        if ends and error:
            self.row(at + 0.01, "llm_response", scope, failed=True, error=error, **common)
        elif ends:
            self.row(at + 0.01, "llm_response", scope, parsed_tool_calls=0, input_tokens=1000, **common)
            self.row(at + 0.02, "turn_final_response", scope, text="Done.", **common)
        if ends and session:
            self.row(
                at + 0.03, "gateway_ws_turn", {}, failed=bool(error), session_key=f"gw_{session}", error=error
            )
        return turn_id

    def chat(self, at, sender, prompt, *calls, error=CUT):
        """The same for a message on Telegram."""
        scope = {"agent_alias": "main", "channel": "telegram.home", "channel_type": "telegram"}
        who = {"sender": sender, "message_id": f"telegram_{len(self.rows)}"}
        self.row(at, "channel inbound message", scope, content=prompt, reply_target=sender, **who)
        first = len(self.rows)
        self.turn(at, *calls, error=error)
        for row in self.rows[first:]:
            row["zeroclaw"] = scope
            row["attributes"] |= who
        at += 0.1 * len(calls) + 0.15
        if error:
            self.row(at, "channel_message_error", scope, failed=True, error=error, **who)
        else:
            self.row(at, "channel_message_outbound", scope, response="Done.", **who)

    @staticmethod
    def time_of(row):
        return datetime.fromisoformat(row["@timestamp"]).timestamp()

    def noise(self, at, until, megabytes):
        """Enough rows about nothing to make zcdiag read by windows."""
        for step in range(count := megabytes * 500):
            self.row(at + (until - at) * step / count, "task spawned", {}, padding="x" * 2000)

    def text(self):
        rows = sorted(self.rows, key=lambda row: row["@timestamp"])
        if rows:
            # As in a real trace, ZeroClaw's start-up comes before the first turn.
            began = datetime.fromisoformat(rows[0]["@timestamp"]).timestamp() - START
            self.row(began - 3, "task spawned", {})
            rows.insert(0, self.rows.pop())
        return "".join(json.dumps(row, sort_keys=True, separators=(",", ":")) + "\n" for row in rows)

    def install(self, folder, config=CONFIG, *, at=100_000_000):
        """Write an install, and return the options that name it."""
        (folder / "data/state").mkdir(parents=True, exist_ok=True)
        (folder / "config.toml").write_text(config, encoding="utf-8")
        (folder / "data/state/runtime-trace.jsonl").write_text(self.text(), encoding="utf-8")
        return ["--config-dir", folder, "--at", stamp(at)]


def daemon(folder, *, started, last_seen):
    (folder / "state").mkdir(exist_ok=True)
    state = {"written_at": stamp(last_seen), "uptime_seconds": last_seen - started}
    (folder / "state/daemon_state.json").write_text(json.dumps(state))
