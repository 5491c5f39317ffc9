"""Trace rows as `--verbose` prints them."""

import json

import pytest

ROW = (
    "[main] 2026-05-01T12:00:0{second}.000000Z  INFO zeroclaw_scope{{category=channel agent_alias=main "
    "channel=telegram.home sender={sender} message_id=telegram_1001_1}}:zeroclaw_scope{{session_key=chat}}: "
    "zeroclaw_log_event: zc_name=zeroclaw_runtime::agent zc_action=note zc_outcome=unknown zc_category= "
    "zc_attrs={attributes} zc_has_duration=false zc_duration_ms=0 zc_file=zeroclaw-runtime-0.8.7/src/lib.rs "
    "zc_line=1 {message}\n"
)


@pytest.mark.parametrize("sender", ["ann", "Ann Lee", "Ann {the} Lee", 'Ann "Bo" Lee', "李 安"])
def test_a_sender_s_name_is_read_whole(explain, sender):
    opening = {"content": "Ship it.", "message_id": "telegram_1001_1", "sender": sender}
    rows = [
        ("channel inbound message", opening),
        ("llm_request", {"iteration": 1, "trace_id": "abc"}),
        ("channel_message_error", {"error": "API error (503): down"}),
    ]
    log = "".join(
        ROW.format(second=second, sender=sender, attributes=json.dumps(attributes), message=message)
        for second, (message, attributes) in enumerate(rows)
    )

    turn = explain("-", stdin=log)["turn"]

    assert (turn["sender"], turn["prompt"], turn["session"]) == (sender, "Ship it.", "chat")
