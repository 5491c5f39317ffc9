"""The marks that `run` leaves in an install, and what they mean where its record cannot be seen."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from at_terminal import AGENT, RUN, install_fixture, send_fixture, window_fixture  # noqa: F401
from stand_in import ANSWERED, HARMLESS, SHIPPED

from zcdiag.clock import DAY
from zcdiag.evidence.record import run_marks as marks
from zcdiag.evidence.record.run_marks import Mark, MarkFolder
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.transports import Transport

SAMPLE = Path(__file__).parent / "sample"


@pytest.fixture
def turns(zcdiag):
    def listed(*options):
        lines = zcdiag("turns", "--all", "--json", *options).out.splitlines()[::-1]
        return [(turn["id"], turn["transport"], turn["outcome"]) for turn in map(json.loads, lines)]

    return listed


def marks_in(install):
    return sorted((install / "state/zcdiag").iterdir())


def lose_records(install):
    (records,) = install.parent.rglob("zcdiag/records")
    shutil.rmtree(records)


def gap_ids(answer):
    return [gap["id"] for gap in answer["gaps"]]


def test_format_1_opens_as_real_zeroclaw_and_run_left_it(install, turns):
    shutil.copytree(SAMPLE / "state", install / "state")
    assert [turn[1:] for turn in turns()] == [
        ("one-shot", "completed"),
        ("acp", "completed"),
        ("acp", "failed"),
        ("terminal", "completed"),
        ("terminal", "failed"),
    ]


def test_a_mark_of_another_format_is_a_gap(install, send, explain):
    send("HARMLESS")
    (install / "state/zcdiag/turn-2.whatever").touch()
    assert (explain()["verdict"], "another release" in json.dumps(explain()["gaps"])) == ("unknown", True)


def test_turns_keep_their_ids_and_outcomes_without_the_record(install, window, send, turns, explain):
    send("ANSWERED")
    terminal = window()
    terminal.say(ANSWERED), terminal.say(SHIPPED), terminal.type("/quit\r"), terminal.wait()
    recorded = turns()
    assert not [mark for mark in marks_in(install) if mark.stat().st_size or "order" in mark.name]
    lose_records(install)
    assert (len(recorded), turns()) == (3, recorded)
    answer = explain("--turn", recorded[-1][0])
    assert (answer["verdict"], gap_ids(answer)) == ("unknown", ["record-missing"])
    assert f"zcdiag done {recorded[-1][0]}" in answer["gaps"][0]["detail"]
    assert explain("--turn", recorded[0][0])["verdict"] == "answered"


def test_an_archive_does_not_pass_an_older_turn_off_as_the_newest(
    install, send, recording, explain, tmp_path
):
    shutil.copytree(recording("0.8.5-ws-cut-early") / "zeroclaw", install, dirs_exist_ok=True)
    send("SHIPPED")
    archive = shutil.make_archive(tmp_path / "packed", "zip", install.parent, install.name)
    (mark,) = marks_in(install)
    answer = explain(archive, "--since", int(Mark.named(mark.name).start), "--transport", "one-shot")
    assert (answer["verdict"], "record-missing" in gap_ids(answer)) == ("unknown", True)


@pytest.mark.parametrize(("first", "status"), [("SHIPPED", 11), ("ANSWERED", 75)])
def test_only_an_unanswered_turn_without_its_record_casts_doubt_on_the_next(install, send, first, status):
    send(first)
    lose_records(install)
    assert send("HARMLESS").returncode == status


def test_with_tracing_off_sends_are_judged_together_and_later_commands_know_of_them(install, send, explain):
    with (install / "config.toml").open("a") as config:
        config.write('\n[observability]\nlog_persistence = "none"\n')
    busy = "HARMLESS API error (429 Too Many Requests): Rate limit reached. Please try again in 0.1s."
    assert send(busy, busy, "SHIPPED", options=["--resend", "2"]).returncode == 10
    assert "while tracing is off" in json.dumps(explain()["gaps"])
    done = send("HARMLESS", "ANSWERED", options=["--resend", "1"])
    assert (done.returncode, done.unsent) == (11, 1)


def test_a_record_that_cannot_be_written_leaves_a_mark(install, send, explain):
    (install.parent / ".local").write_text("")
    (install.parent / "Library").write_text("")
    send("SHIPPED")
    assert (explain()["verdict"], gap_ids(explain())) == ("unknown", ["record-missing"])


@pytest.mark.parametrize(
    ("lines", "outcomes"), [([], []), ([ANSWERED], ["completed"]), ([SHIPPED, ANSWERED], ["failed"])]
)
def test_a_piped_conversation_is_marked_as_one_turn(install, turns, lines, outcomes):
    subprocess.run([*RUN, "--", *AGENT], input="\n".join(lines), capture_output=True, text=True)
    lose_records(install)
    assert [outcome for *_, outcome in turns()] == outcomes


def test_old_marks_go_and_leave_no_doubt(install, send, monkeypatch):
    folder, now = MarkFolder(Install(install)), time.time()
    for days in (31, 5, 4, 1.9, 1.8):
        folder.add(Mark(now - days * DAY, Transport.ONE_SHOT, "../main", "pruned", end=now - days * DAY))
    assert send("HARMLESS", prompt=HARMLESS).returncode == 75
    assert len(marks_in(install)) == 5
    monkeypatch.setattr(marks, "MOST_MARKS", 1)
    folder.prune(now)
    assert len(marks_in(install)) == 3


def test_under_sudo_the_folders_belong_to_the_owner_of_the_install(install, send):
    if os.geteuid():
        pytest.skip("needs root")
    os.chown(install, 1234, 1234)
    send("ANSWERED")
    assert [(install / name).stat().st_uid for name in ("state", "state/zcdiag")] == [1234, 1234]
