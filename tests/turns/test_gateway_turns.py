"""Streaming webhooks, A2A and the channels that the gateway serves, in the shapes of ZeroClaw's source."""

import json
import sqlite3
from contextlib import closing

import pytest
from built import failed_round, quiet, saved, turns_of
from made_up import CONFIG, READ, WRITE, Trace, daemon, stamp

SHIP = "Log order 42 as shipped and tell the warehouse."
DOWN = "ModelProvider HTTP 503: down"
WHATSAPP = CONFIG + "[channels.whatsapp.shop]\nenabled = true\n"


def save_prompts(folder, *rows):
    """Each row is a time, a key, a session and a prompt."""
    (folder / "data/memory").mkdir(parents=True)
    with closing(sqlite3.connect(folder / "data/memory/brain.db")) as database, database:
        database.execute("CREATE TABLE memories (created_at, updated_at, key, session_id, content, category)")
        for at, *row in rows:
            database.execute(
                "INSERT INTO memories VALUES (?, ?, ?, ?, ?, 'conversation')", (stamp(at), stamp(at), *row)
            )


def listed(zcdiag, options):
    lines = zcdiag("turns", "--all", "--json", *options).out.splitlines()
    return sorted((json.loads(line) for line in lines), key=lambda turn: turn["started_at"])


def arrives(trace, at, sender, prompt, channel="whatsapp"):
    trace.row(at, "inbound webhook message", {}, channel=channel, alias="shop", sender=sender, content=prompt)


def fails(trace, at, *calls, channel="whatsapp"):
    trace.turn(at, *calls, error=DOWN)
    trace.row(at + 0.1 * (len(calls) + 1) + 0.02, "LLM error", {}, failed=True, channel=channel, error=DOWN)


@pytest.mark.parametrize("session", [None, "desk"])
def test_a_streaming_webhook_is_one_turn(zcdiag, explain, tmp_path, session):
    trace = Trace()
    trace.turn(1, READ)
    for row in trace.rows:
        row["zeroclaw"] = {"session_key": f"gw_{session or 'fff30437'}"}
    options = trace.install(tmp_path)
    save_prompts(tmp_path, (1, "webhook_msg_1", session, SHIP), (1.03, "user_msg", session, SHIP))
    assert [(turn["transport"], turn["prompt"]) for turn in listed(zcdiag, options)] == [("webhook", SHIP)]
    assert explain(*options)["verdict"] == "safe"


def test_a_request_to_the_daemon_is_told_from_a_one_shot(zcdiag, tmp_path):
    trace = Trace()
    trace.row(0, "Memory initialized", {"risk_profile": "open"})
    trace.turn(1, error=None)
    trace.turn(5, error=DOWN)
    options = trace.install(tmp_path)
    daemon(tmp_path, started=-100, last_seen=100)
    assert [turn["transport"] for turn in listed(zcdiag, options)] == ["one-shot", "webhook"]


@pytest.mark.parametrize(
    ("channel", "session"),
    [
        ("whatsapp", "whatsapp_+15550001"),
        ("linq", "linq_shop__15550001"),
        ("nextcloud_talk", "nextcloud_talk_+15550001"),
    ],
)
def test_a_gateway_channels_message_is_one_turn_of_its_sender(zcdiag, explain, tmp_path, channel, session):
    trace = Trace()
    for at, prompt, calls in [(0, SHIP, [WRITE]), (60, "try again", [])]:
        arrives(trace, at, "+15550001", prompt, channel)
        fails(trace, at + 0.1, *calls, channel=channel)
    options = trace.install(tmp_path, WHATSAPP)
    save_prompts(tmp_path, (0.05, f"{channel}_+15550001_m1", session, SHIP))
    seen = [(turn["transport"], turn["channel"], turn["sender"]) for turn in listed(zcdiag, options)]
    assert seen == [("channel", f"{channel}.shop", "+15550001")] * 2
    assert explain(*options)["verdict"] == "unsafe"


def test_another_senders_harmless_failure_is_safe(explain, tmp_path):
    trace = Trace()
    arrives(trace, 0, "+15550001", SHIP)
    fails(trace, 0.1, WRITE)
    arrives(trace, 3600, "+15550002", "What changed in release 1.4?")
    fails(trace, 3600.1)
    assert explain(*trace.install(tmp_path, WHATSAPP))["verdict"] == "safe"


@pytest.mark.parametrize("sender", ["+15550001", "+15550002"])
def test_two_messages_at_once_are_not_given_to_a_sender_by_guess(explain, tmp_path, sender):
    trace = Trace()
    arrives(trace, 0, "+15550001", SHIP)
    arrives(trace, 0.05, "+15550002", "Refund order 41, please.")
    fails(trace, 0.1, WRITE)
    fails(trace, 1)
    arrives(trace, 3600, sender, "try again")
    fails(trace, 3600.1)
    answer = explain(*trace.install(tmp_path, WHATSAPP))
    assert answer["turn"]["sender"] == sender
    assert answer["verdict"] in ("unsafe", "unknown")


def test_a_guessed_transport_does_not_show_who_asked():
    (unplaced,) = turns_of(quiet(1, failed_round(1, 1)))
    (typed,) = turns_of(saved(0.9, SHIP), quiet(1, failed_round(1, 1)))
    assert (unplaced.request.on_channel, typed.request.on_channel) == (None, False)
