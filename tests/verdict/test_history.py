"""Which turn is explained, and which earlier attempts count."""

import json
import sqlite3
from contextlib import closing

import pytest
from made_up import CONFIG, READ, WRITE, Trace, daemon, stamp
from recorded import install_options

MINUTE, HOUR, DAY = 60, 3600, 86400


def test_a_broken_turn_counts_until_its_conversation_is_answered(explain, tmp_path):
    trace = Trace()
    first = trace.turn(0, WRITE, session="a")
    trace.turn(3 * DAY, session="a")
    carried = explain(*trace.install(tmp_path))
    trace.turn(DAY, session="a", error=None)

    assert (carried["verdict"], [tool["turn"] for tool in carried["tools"]]) == ("unsafe", [first])
    assert explain(*trace.install(tmp_path))["verdict"] == "safe"


@pytest.mark.parametrize(("later", "verdict"), [(14 * MINUTE, "unknown"), (16 * MINUTE, "safe")])
def test_another_conversations_harmful_failure_raises_the_question_whose_turn(
    explain, tmp_path, later, verdict
):
    trace = Trace()
    other = trace.turn(0, WRITE, session="a", agent="clerk")
    this = trace.turn(later, session="b")
    options = trace.install(tmp_path)

    answer = explain(*options)

    assert answer["verdict"] == verdict
    assert (answer["see_also"] or {}).get("id") == (other if verdict == "unknown" else None)
    assert explain(*options, "--transport", "websocket", "--agent", "main")["verdict"] == verdict
    assert (
        explain(*options, "--session", "b")["verdict"]
        == explain(*options, "--turn", this[:8])["verdict"]
        == "safe"
    )


def test_with_since_every_broken_turn_from_then_on_counts(explain, tmp_path):
    trace = Trace()
    trace.turn(0, WRITE, agent="clerk", session="a")
    trace.turn(2 * HOUR, session="b")
    options = trace.install(tmp_path)

    assert explain(*options, "--since", stamp(-1))["verdict"] == "unsafe"
    assert explain(*options, "--since", stamp(HOUR))["verdict"] == "safe"


def test_with_since_an_older_turn_never_stands_in_for_one_that_left_no_record(explain, tmp_path):
    trace = Trace()
    trace.turn(0)
    none_since = explain(*trace.install(tmp_path), "--since", stamp(10))
    trace.turn(20, job="nightly")
    only_cron = explain(*trace.install(tmp_path), "--since", stamp(10))

    assert (none_since["verdict"], none_since["turn"]) == ("unknown", None)
    assert (only_cron["verdict"], only_cron["gaps"][-1]["id"]) == ("unknown", "whose-turn")


def test_with_since_a_killed_turn_counts_while_it_still_seems_to_run(explain, unpacked):
    options = install_options(unpacked / "0.8.5-one-shot-killed-then-resent", seconds_later=0)

    assert explain(*options, "--since", "10m")["verdict"] == "unsafe"


def test_the_same_prompt_from_another_caller_counts(explain, recording):
    folder = recording("0.8.5-webhook-two-callers")

    with closing(sqlite3.connect(folder / "zeroclaw/data/memory/brain.db")) as memory, memory:
        memory.execute("UPDATE memories SET content = 'Log order 42 as shipped, please'")

    assert explain(*install_options(folder))["verdict"] == "unsafe"


def test_an_answered_turn_points_to_a_recent_failure_and_failed_selects_it(explain, tmp_path):
    trace = Trace()
    failed = trace.turn(0, WRITE, session="a")
    trace.turn(MINUTE, session="b", error=None)
    options = trace.install(tmp_path)

    assert explain(*options)["see_also"]["id"] == explain(*options, "--failed")["turn"]["id"] == failed


def test_filters_choose_the_turn(explain, tmp_path):
    trace = Trace()
    clerks, by_cron = trace.turn(0, session="a", agent="clerk"), trace.turn(3 * HOUR, job="nightly")
    newest = trace.turn(HOUR, session="b")
    options = trace.install(tmp_path)

    assert explain(*options)["turn"]["id"] == newest
    assert (
        explain(*options, "--agent", "clerk")["turn"]["id"]
        == explain(*options, "--session", "gw_a")["turn"]["id"]
        == clerks
    )
    assert explain(*options, "--transport", "cron")["turn"]["id"] == by_cron
    assert explain(*options, "--turn", "no-such-turn")["gaps"][0]["id"] == "no-turn"


def test_the_id_of_a_terminal_turn_selects_it_again(explain, unpacked):
    options = install_options(unpacked / "0.8.5-terminal-fail-answer-fail")
    turn = explain(*options)["turn"]

    assert explain(*options, "--turn", turn["id"])["turn"] == turn


def test_interleaved_runs_keep_their_own_calls(explain, tmp_path):
    trace = Trace()
    writer, reader = trace.turn(0, WRITE, WRITE, pace=1, error=None), trace.turn(0.5, READ, pace=1)
    options = trace.install(tmp_path)

    assert [tool["name"] for tool in explain(*options, "--turn", writer)["tools"]] == ["shell", "shell"]
    assert explain(*options, "--turn", reader)["verdict"] == "safe"


@pytest.mark.parametrize(
    ("started", "last_seen", "at", "outcome"),
    [
        (-100, 990, 1000, "running"),
        (-100, 900, 1000, "unfinished"),
        (500, 995, 1000, "unfinished"),
        (-900, -500, 100, "running"),
    ],
    ids=["alive", "dead", "restarted", "not its turn"],
)
def test_the_daemons_heartbeat_tells_whether_its_turn_runs(
    explain, tmp_path, started, last_seen, at, outcome
):
    trace = Trace()
    trace.turn(0, session="a", ends=False)
    options = trace.install(tmp_path, at=at)
    daemon(tmp_path, started=started, last_seen=last_seen)

    assert explain(*options)["outcome"] == outcome


@pytest.mark.parametrize(("at", "verdict"), [(320, "wait"), (340, "unknown")])
def test_a_lone_process_may_be_silent_for_330_seconds(explain, tmp_path, at, verdict):
    trace = Trace()
    trace.turn(0, ends=False)

    assert explain(*trace.install(tmp_path, at=at))["verdict"] == verdict


@pytest.mark.parametrize(("retries", "verdict"), [(2, "wait"), (0, "unsafe")])
def test_cron_between_attempts_is_about_to_retry(explain, tmp_path, retries, verdict):
    trace = Trace()
    trace.turn(0, WRITE, job="nightly")
    options = trace.install(tmp_path, f"{CONFIG}[reliability]\nscheduler_retries = {retries}\n", at=1)
    daemon(tmp_path, started=-100, last_seen=0)

    assert explain(*options)["verdict"] == verdict


def test_a_call_that_never_started_may_be_waiting_for_approval(explain, tmp_path):
    trace = Trace()
    trace.turn(0, WRITE, session="a", ends=False)
    del trace.rows[2:]

    answer = explain(*trace.install(tmp_path, at=10))

    assert (answer["verdict"], answer["gaps"][0]["id"]) == ("wait", "calls-not-started")
    assert "approval" in answer["next_step"]


def test_an_agent_program_is_never_safe(explain, tmp_path):
    trace = Trace()
    trace.turn(0)

    answer = explain(*trace.install(tmp_path, CONFIG.replace("custom.local", "gemini_cli.local")))

    assert (answer["verdict"], answer["gaps"][0]["id"]) == ("unknown", "provider-tools")


def old_rows(migrated):
    events = [
        ("llm_request", True, None, {}),
        ("llm_response", True, None, {"parsed_tool_calls": 2}),
        ("tool_call_result", False, "Denied by user.", {"tool": "shell", "arguments": '{"command":"rm a"}'}),
        ("tool_call_start", None, None, {"tool": "file_write", "arguments": '{"path":"b"}'}),
        ("tool_call_result", True, None, {"tool": "file_write", "output": "ok", "duration_ms": 3}),
        (
            "llm_response",
            False,
            "All providers/models failed. Attempts:\nprovider=x model=m attempt 1/3: retryable; error=X API error (503 Service Unavailable): down",
            {"iteration": 2},
        ),
    ]
    for second, (name, success, message, payload) in enumerate(events):
        time, payload = f"2026-05-01T14:00:0{second}+02:00", {"iteration": 1, **payload}
        event = {"action": name, "outcome": {True: "success", False: "failure", None: "unknown"}[success]}
        if migrated:
            yield {
                "@timestamp": time,
                "event": event,
                "trace_id": "old",
                "message": message,
                "attributes": payload,
                "service": {"version": "0.8.5"},
            }
        else:
            yield {
                "timestamp": time,
                "event_type": name,
                "turn_id": "old",
                "success": success,
                "message": message,
                "payload": payload,
                "channel": "cli",
            }


@pytest.mark.parametrize("migrated", [False, True])
def test_rows_of_0_7_are_read(explain, migrated):
    answer = explain("-", stdin="\n".join(map(json.dumps, old_rows(migrated))))

    assert [(tool["target"], tool["status"]) for tool in answer["tools"]] == [
        ("rm a", "not-run"),
        ("b", "ran"),
    ]
    assert (answer["cause"]["id"], answer["turn"]["zeroclaw_version"]) == ("provider-error", "0.7")
    assert answer["turn"]["started_at"] == "2026-05-01T12:00:00.000Z"


@pytest.mark.parametrize(
    ("profile", "config", "verdict"),
    [
        ("custom.local", CONFIG, "unknown"),
        ("custom.other", CONFIG, "safe"),
        ("custom.other", f'{CONFIG}[agents.clerk]\nmodel_provider = "custom.local"\n', "unknown"),
    ],
    ids=["its own", "another", "its agent is not recorded"],
)
def test_an_endpoint_that_the_rules_say_runs_tools_is_never_safe(explain, tmp_path, profile, config, verdict):
    trace = Trace()
    trace.turn(0)
    (tmp_path / "rules.toml").write_text(f'[profiles."{profile}"]\nruns_tools = true\n')

    assert (
        explain(*trace.install(tmp_path / "z", config), "--rules", tmp_path / "rules.toml")["verdict"]
        == verdict
    )
