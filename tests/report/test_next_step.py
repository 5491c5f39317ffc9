"""The next step, and effects that have already happened twice."""

import json

import pytest
from made_up import CUT, WRITE, Trace, daemon
from recorded import install_options


@pytest.mark.parametrize(
    ("name", "later", "action", "words"),
    [
        ("0.8.7-terminal-tools-then-cut", 2, "continue", "same terminal"),
        ("0.8.7-terminal-try-again", 2, "continue", "same terminal"),
        ("0.8.7-ws-tools-then-cut", 2, "continue", "same tab"),
        ("0.8.5-rpc-tools-then-cut", 2, "continue", "same session"),
        ("0.8.5-acp-tools-then-cut", 2, "continue", "same session"),
        ("0.8.7-rpc-acp-tools-then-cut", 3600, "continue", "same session"),
        ("0.8.5-rpc-acp-tools-then-cut", 3600, "narrow", "where you sent the first"),
        ("0.8.7-ws-tools-then-cut", 3600, "narrow", "--prompt"),
        ("0.8.7-ws-tab-dropped-then-resent", 2, "narrow", "--prompt"),
        ("0.8.7-ws-killed-in-tool", 3600, "narrow", "--prompt"),
        ("0.8.7-telegram-mcp-then-503", 2, "narrow", "same chat"),
        ("0.8.7-one-shot-tools-then-503", 2, "narrow", "zcdiag resume t"),
        ("0.8.7-one-shot-budget", 2, "narrow", "fix above first"),
        ("0.8.7-terminal-post-ctrl-c-try-again", 2, "check", "zcdiag done"),
        ("0.8.7-ws-provider-ran-tool", 2, "check", "Check what was done"),
        ("0.8.7-ws-cut-late", 2, "resend", "again"),
        ("0.8.7-terminal-bad-key", 2, "fix", "fix above"),
        ("0.8.5-ws-still-running", 0, "wait", "Wait"),
        ("0.8.7-ws-answered", 2, "nothing", "Nothing"),
    ],
)
def test_the_next_step_suits_the_transport_and_its_state(explain, unpacked, name, later, action, words):
    answer = explain(*install_options(unpacked / name, later))

    assert answer["next_action"] == action
    assert words in answer["next_step"]
    assert (answer["next_words"] is not None) == (action == "continue")


@pytest.mark.parametrize(
    ("calls", "error", "action"),
    [((), CUT, "resend"), ((), "API error (401 Unauthorized): bad key", "fix"), ((WRITE,), CUT, "narrow")],
)
def test_a_cron_turn_names_its_job_and_has_no_prompt_to_send_again(explain, tmp_path, calls, error, action):
    trace = Trace()
    trace.turn(0, *calls, job="invoices", error=error)

    answer = explain(*trace.install(tmp_path))

    assert answer["next_action"] == action
    assert 'the cron job "invoices"' in answer["next_step"]
    assert "prompt again" not in answer["next_step"]


def test_a_restarted_daemon_has_lost_the_calls(explain, tmp_path):
    trace = Trace()
    trace.turn(0, WRITE, session="a")
    options = trace.install(tmp_path, at=100)
    daemon(tmp_path, started=50, last_seen=99)

    assert explain(*options)["next_action"] == "narrow"


def test_a_cron_job_that_wrote_twice_says_so_first_and_is_listed(zcdiag, explain, unpacked):
    options = install_options(unpacked / "0.8.7-cron-recovers")

    answer = explain(*options)

    assert [(one["name"], one["count"]) for one in answer["repeated"]] == [("shell", 2)]
    assert (answer["verdict"], answer["next_action"]) == ("answered", "check")
    assert zcdiag("explain", *options).out.startswith("ANSWERED  One call has already taken effect 2 times")
    assert "answered, repeated" in zcdiag("turns", *options).out
    assert json.loads(zcdiag("turns", "--json", *options).out)["repeated"] == answer["repeated"]


@pytest.mark.parametrize(("first_fails", "count"), [(True, [2]), (False, [])])
def test_a_resend_that_did_the_work_again_is_a_repeat(explain, tmp_path, first_fails, count):
    trace = Trace()
    trace.turn(0, WRITE, session="a", error="boom" if first_fails else None)
    trace.turn(9, WRITE, session="a", error=None)

    assert [one["count"] for one in explain(*trace.install(tmp_path))["repeated"]] == count


def test_a_call_that_the_model_chose_to_make_twice_is_not(explain, tmp_path):
    trace = Trace()
    trace.turn(0, WRITE, WRITE, error=None)

    assert explain(*trace.install(tmp_path))["repeated"] == []


def test_a_cron_job_that_wrote_twice_is_pointed_out_from_another_turn(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(0, session="a", error=None)
    job = trace.turn(10, WRITE, job="invoices")
    trace.turn(12, WRITE, job="invoices", error=None)

    assert f"Turn {job[:8]}" in zcdiag("explain", *trace.install(tmp_path)).out


def test_a_crash_is_called_one(zcdiag):
    report = zcdiag(
        "explain", "-", stdin="thread 'main' panicked at src/agent.rs:12:5:\nindex out of bounds\n"
    ).out

    assert "ZeroClaw itself crashed" in report
    assert "only in the trace" not in report


def test_text_that_is_not_understood_says_what_to_paste_once(zcdiag):
    report = zcdiag("explain", "-", stdin="my bot is broken").out

    assert report.count("Paste the terminal") == 1
    assert "Next     Paste the terminal" in report
