"""What is reported, when, and with which verdict."""

import json
import shutil
from datetime import datetime

import pytest
from made_up import CONFIG, READ, START, WRITE, Trace, daemon
from recorded import TRUTHS, labels
from watching import Rolling, Stepped

ON_A_DAEMON = [
    name for name in TRUTHS if name.startswith(tuple(f"0.8.7-{one}-" for one in ("ws", "telegram", "cron")))
]


def verdicts(events):
    return [(one["turn"]["id"], one["verdict"]) if "turn" in one else one["event"] for one in events]


@pytest.mark.parametrize("name", ON_A_DAEMON)
def test_an_alert_is_what_explain_says(explain, unpacked, name):
    now, folder = (
        datetime.fromisoformat(TRUTHS[name]["captured_at"]).timestamp() - START + 400,
        unpacked / name / "zeroclaw",
    )
    with Stepped(folder, at=now, since=0) as watch:
        alerts = [event for event in watch.at(now, now + 60) if event["event"] == "turn"]

    for alert in alerts:
        answer = explain("--config-dir", folder, "--at", alert["time"], "--turn", alert["turn"]["id"])
        assert [alert[key] for key in ("verdict", "turn", "tools", "cause")] == [
            answer[key] for key in ("verdict", "turn", "tools", "cause")
        ]
    assert len({alert["turn"]["id"] for alert in alerts}) == len(alerts)
    if labels(name)["outcome"] in ("failed", "truncated"):
        assert alerts
    elif labels(name)["outcome"] == "completed" and len(TRUTHS[name]["turns"]) == 1:
        assert all(
            alert["cause"]
            or alert["trouble"] == "repeated"
            or "detach" in name
            or "drop" in name
            or "leaves" in name
            for alert in alerts
        )


def test_only_what_is_new_and_needs_a_person_is_reported_once(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    trace.turn(0, session="before")
    install.take(trace)
    with Stepped(install.folder, at=10) as watch:
        watch.keeper.keep()
        watch.keeper.added()
        trace.turn(11, WRITE, session="fine", error=None)
        failed = trace.turn(12, WRITE, session="a")
        install.take(trace)

        assert watch.at(13) == []
        assert verdicts(watch.at(14, 15, 500)) == [(failed, "unsafe")]
    meanwhile = trace.turn(600, session="a")
    install.take(trace)
    with Stepped(install.folder, at=5000) as watch:
        assert verdicts(watch.at(5000, 5001)) == [(meanwhile, "unsafe")]


def test_an_alert_knows_whose_turn_it_means(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    with Stepped(install.folder) as watch:
        wrote = trace.turn(1, WRITE, session="a", agent="other")
        soon, later = trace.turn(60, session="b"), trace.turn(1000, session="c")
        install.take(trace)

        assert verdicts(watch.at(1001, 1002)) == [(wrote, "unsafe"), (soon, "safe"), (later, "safe")]


def test_with_the_trace_off_no_closing_row_is_waited_for(unpacked):
    name = "0.8.5-ws-no-trace"
    now = datetime.fromisoformat(TRUTHS[name]["captured_at"]).timestamp() - START
    with Stepped(unpacked / name / "zeroclaw", at=now, since=0) as watch:
        assert [alert["verdict"] for alert in watch.at(now, now + 1)] == ["unknown"]


def test_a_turn_killed_with_its_daemon(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    killed = trace.turn(0, WRITE, session="a", ends=False)
    install.take(trace)
    with Stepped(install.folder) as watch:
        daemon(install.folder, started=-100, last_seen=300)
        assert watch.at(301, 320) == []
        assert verdicts(watch.at(331, 345)) == ["daemon-down", "problem", (killed, "unsafe")]
        daemon(install.folder, started=350, last_seen=355)
        assert verdicts(watch.at(356, 360)) == ["daemon-up", "problem-over"]
        daemon(install.folder, started=362, last_seen=362)
        assert verdicts(watch.at(363)) == ["daemon-down", "daemon-up"]


def test_cron_is_reported_after_its_last_attempt(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    with Stepped(install.folder) as watch:
        for at in (0, 10, 20):
            assert watch.at(at) == []
            trace.turn(at, WRITE, job="nightly")
            install.take(trace)
            assert watch.at(at + 1) == []
        trace.row(21, "Scheduler job '' failed: ", {}, job_id="nightly", output="failed")
        install.take(trace)
        (alert,) = watch.at(21, 22, 200)

    assert alert["repeated"][0]["count"] == 3


def test_a_long_turn_is_explained_whole_after_the_trace_has_dropped_it(explain, zcdiag, tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z", 50)
    long = trace.turn(0, WRITE, *[READ] * 39, session="a")
    with Stepped(install.folder) as watch:
        install.take(trace, watch)
        assert len(watch.at(10, 11)[0]["tools"]) == 40
    trace.turn(20, *[READ] * 5, session="b", error=None)
    install.take(trace)

    assert len(explain("--config-dir", install.folder, "--turn", long)["tools"]) == 40
    assert len(explain("--config-dir", install.folder)["tools"]) == 5
    assert len(zcdiag("turns", "--all", "--json", "--config-dir", install.folder).out.splitlines()) == 2


@pytest.mark.parametrize(("later", "verdict"), [(100, "unknown"), (100_000, "safe")])
def test_missed_rows_rule_out_safe_where_an_attempt_could_hide(explain, tmp_path, later, verdict):
    trace, install = Trace(), Rolling(tmp_path / "z", 20)
    trace.turn(0, session="a", error=None)
    with Stepped(install.folder) as watch:
        install.take(trace, watch)
    trace.turn(10, WRITE, session="b")
    for at in range(20, 26):
        trace.turn(at, session="c", error=None)
    trace.turn(later, session="new", history=2)
    install.take(trace)

    unwatched = explain("--config-dir", install.folder)
    with Stepped(install.folder) as watch:
        missed, alert = watch.at(later + 1, later + 2)
    assert (missed["event"], alert["verdict"], unwatched["verdict"]) == ("rows-missed", verdict, verdict)
    assert ("rows-missed" in [gap["id"] for gap in alert["gaps"]]) == (verdict == "unknown")


def test_with_tracing_off_nothing_is_kept(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    with (install.folder / "config.toml").open("a") as config:
        config.write('log_persistence = "none"\n')
    trace.turn(0, session="a")
    with Stepped(install.folder) as watch:
        install.take(trace, watch)
        watch.at(1, 2)

    assert not (tmp_path / "home").exists()


def test_a_rotating_trace_gives_the_verdict_of_a_rolling_one(tmp_path):
    trace, config = Trace(), f'{CONFIG}[observability]\nlog_persistence = "rotating"\n'
    trace.turn(0, WRITE, session="a", error=None, history=2)
    trace.install(tmp_path / "z", config)
    with Stepped(tmp_path / "z", at=5) as watch:
        watch.at(5)
        harmless = trace.turn(9, session="a")
        with (tmp_path / "z/data/state/runtime-trace.jsonl").open("a") as file:
            file.writelines(f"{json.dumps(row)}\n" for row in trace.rows[-3:])

        assert verdicts(watch.at(10, 11)) == [(harmless, "safe")]


def test_an_answer_that_repeated_a_broken_turns_effect_is_reported(tmp_path):
    trace, install = Trace(), Rolling(tmp_path / "z")
    trace.chat(0, "ann", "Pay the bill.", WRITE)
    install.take(trace)
    with Stepped(install.folder, at=7000) as watch:
        watch.keeper.keep()
        watch.keeper.added()
        trace.chat(7001, "bob", "Pay mine.", WRITE, error=None)
        trace.chat(7002, "ann", "try again", WRITE, error=None)
        install.take(trace)
        (alert,) = watch.at(7003, 7010)

    assert (alert["turn"]["sender"], alert["repeated"][0]["count"]) == ("ann", 2)


def test_a_record_of_format_1_opens(explain, tmp_path, request):
    from zcdiag.evidence.record.folder import RecordFolder

    install = Rolling(tmp_path / "z")
    shutil.copytree(request.path.with_name("format-1"), RecordFolder.of(install.folder).watched.path)

    answer = explain("--config-dir", install.folder)
    with Stepped(install.folder, at=200, since=0) as watch:
        assert (watch.at(200, 220), watch.warnings) == ([], [])
    assert (answer["verdict"], len(answer["earlier_attempts"])) == ("unsafe", 1)
    assert "rows-missed" in [gap["id"] for gap in answer["gaps"]]


def test_an_event_stays_small_in_an_outage_and_keeps_its_verdict_and_calls(explain, tmp_path):
    trace = Trace()
    trace.chat(0, "ann", "Pay the bill.", WRITE)
    for at in range(10, 1510, 10):
        trace.chat(at, "ann", "Pay the bill.")
    options = trace.install(tmp_path / "z", at=1510)
    with Stepped(tmp_path / "z", at=1499) as watch:
        watch.keeper.keep()
        watch.keeper.added()
        (alert,) = watch.at(1509, 1510)

    answer = explain(*options)
    assert len(json.dumps(alert)) < 20_000
    assert (alert["verdict"], alert["tools"]) == ("unsafe", answer["tools"])
    assert alert["earlier_attempts"] == answer["earlier_attempts"][-20:]
    assert alert["left_out"]["earlier_attempts"] == 130


@pytest.mark.parametrize(("child", "events"), [({}, ["delegate-failed"]), ({"error": None}, [])])
def test_an_answered_turn_is_reported_once_its_background_delegate_has_failed(tmp_path, child, events):
    trace, install = Trace(), Rolling(tmp_path / "z")
    delegation = "delegate", {"agent": "clerk", "prompt": "File it.", "background": True}
    with Stepped(install.folder) as watch:
        trace.turn(1, delegation, session="desk", error=None)
        first = len(trace.rows)
        trace.turn(-298.8, WRITE, session="desk", agent="clerk", pace=300, **child)
        rows = [row | {"zeroclaw": row["zeroclaw"] | {"tool": "delegate"}} for row in trace.rows[first:-1]]
        install.write(*sorted([*trace.rows[:first], *rows[:4]], key=trace.time_of))
        assert watch.at(2, 10, 200, 300) == []
        install.write(*rows[4:])

        assert [alert["event"] for alert in watch.at(302, 303, 320)] == events
