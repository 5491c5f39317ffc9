"""`zcdiag done`, and the other ways in which the advice on a broken turn closes it."""

import json
import shlex
import shutil
import stat
import sys

import pytest
from made_up import READ, WRITE, Trace
from recorded import TRACE, install_options

from zcdiag.clock import DAY, HOUR
from zcdiag.evidence.record.done_file import marks_file
from zcdiag.evidence.record.folder import RecordFolder

REFUND, ASK = "Refund order 42.", "What is new?"
NOTIFY = ("shell", {"command": "echo told >> warehouse.log"})


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "install"


@pytest.fixture
def done(zcdiag, folder):
    return lambda *arguments: zcdiag("done", *arguments, "--config-dir", folder)


@pytest.fixture
def trace():
    """A refund broke after a write, somebody was answered, and a question then failed."""
    trace = Trace()
    trace.chat(0, "ann", REFUND, WRITE)
    trace.chat(60, "ann", "Hello?", error=None)
    trace.chat(HOUR, "ann", ASK)
    return trace


def test_the_command_in_the_report_closes_the_open_work(zcdiag, explain, done, trace, folder):
    options = trace.install(folder)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    report = zcdiag("explain", *options).out
    (open_turn,) = explain(*options)["open_work"]

    marked = zcdiag(*shlex.split(report.splitlines()[-1])[1:])

    assert report.startswith("UNKNOWN  This turn changed nothing. Re-send it, unless")
    assert REFUND in report and "paid.log" not in report
    assert (marked.status, REFUND in marked.out) == (0, True)
    answer = explain(*options)
    assert (answer["verdict"], answer["open_work"], answer["set_aside"][0]["id"]) == (
        "safe",
        [],
        open_turn["id"],
    )
    assert "marked done" in answer["reason"]
    assert explain(*options, "--turn", open_turn["id"])["verdict"] == "unsafe"
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before
    assert done("--undo", open_turn["id"][:10]).status == 0
    assert explain(*options)["verdict"] == "unknown"


def test_all_marks_what_counts_now_and_nothing_later(explain, done, folder):
    trace = Trace()
    trace.chat(0, "ann", REFUND, WRITE)
    trace.turn(5, WRITE, session="a")
    trace.chat(9, "bob", ASK, READ)
    trace.chat(3 * DAY, "ann", ASK)
    options = trace.install(folder)

    assert "These 2 turns" in done("--all").out
    assert explain(*options)["verdict"] == "safe"
    assert "No work is open" in done("--all").out
    trace.chat(3 * DAY + 9, "ann", REFUND, WRITE)
    trace.chat(3 * DAY + 20, "ann", ASK)
    assert explain(*trace.install(folder))["verdict"] == "unsafe"
    assert "2 marks were taken back" in done("--all", "--undo").out


def test_marking_one_go_names_the_others(explain, done, folder):
    trace = Trace()
    trace.chat(0, "ann", REFUND, WRITE)
    trace.chat(9, "ann", "try again", NOTIFY)
    answer = explain(*trace.install(folder))

    assert f"zcdiag done {answer['earlier_attempts'][0]['id']}" in done(answer["turn"]["id"]).out


def test_a_mark_does_not_cover_what_the_turn_does_later(explain, done, folder, monkeypatch):
    trace = Trace()
    slow = trace.turn(0, READ, WRITE, session="a", pace=100)
    rows, trace.rows = trace.rows, trace.rows[:4]
    trace.install(folder)
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: Trace.time_of(rows[3]) + 1)
        assert done(slow).status == 0
    trace.rows = rows
    trace.turn(400, session="a")

    assert explain(*trace.install(folder))["verdict"] == "unsafe"


def test_a_mark_outlasts_the_rows_that_gave_the_turn_its_id(zcdiag, explain, recording):
    folder = recording("0.8.5-ws-fail-answer-fail")
    options = install_options(folder)
    (first,) = explain(*options)["open_work"]
    zcdiag("done", first["id"], *options[:2])
    rows = (folder / TRACE).read_text().splitlines(keepends=True)
    last = max(number for number, row in enumerate(rows) if first["id"] in row or first["ended_at"] in row)
    (folder / TRACE).write_text("".join(rows[last + 1 :]))

    answer = explain(*options)

    assert (answer["open_work"], len(answer["set_aside"])) == ([], 1)
    assert answer["set_aside"][0]["id"] != first["id"]


@pytest.mark.parametrize(
    ("arguments", "status"), [([], 2), ([""], 2), (["x", "--all"], 2), (["no-such-turn"], 1)]
)
def test_a_mistake_marks_nothing(explain, done, trace, folder, arguments, status):
    first = explain(*trace.install(folder))["open_work"][0]["id"]

    assert done(*arguments, *[first] * (status == 1)).status == status
    assert not marks_file(RecordFolder.of(folder)).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_marks_are_private_and_hold_no_prompt(done, trace, folder):
    trace.install(folder)
    done("--all")
    path = marks_file(RecordFolder.of(folder))

    assert [stat.S_IMODE(one.stat().st_mode) for one in (path, path.parent)] == [0o600, 0o700]
    assert "efund" not in path.read_text()


def test_marks_of_format_1_open(explain, trace, folder, request):
    options, path = trace.install(folder), marks_file(RecordFolder.of(folder))
    path.parent.mkdir(parents=True)
    shutil.copy(request.path.with_name("marks-format-1.json"), path)

    assert explain(*options)["verdict"] == "safe"


@pytest.mark.parametrize(
    "content", ['{"format": 1, "mar', '{"format": 2, "marks": []}', '{"format": 1, "marks": [3]}']
)
def test_marks_that_cannot_be_read_close_nothing_and_are_not_overwritten(
    explain, done, trace, folder, content
):
    options, path = trace.install(folder), marks_file(RecordFolder.of(folder))
    path.parent.mkdir(parents=True)
    path.write_text(content)

    answer = explain(*options)

    assert (answer["verdict"], "marks.json" in json.dumps(answer["gaps"])) == ("unknown", True)
    assert (done("--all").status, path.read_text()) == (1, content)


def test_an_archive_has_no_marks(zcdiag, explain, done, trace, folder):
    trace.install(folder)
    done("--all")
    archive = shutil.make_archive(folder.parent / "copy", "gztar", folder)

    assert "open-work" in [gap["id"] for gap in explain(archive)["gaps"]]
    assert "zcdiag done t" not in zcdiag("explain", archive).out
    assert zcdiag("done", "--all", "--config-dir", archive).status == 1


def test_the_narrower_prompt_asks_for_one_request_and_its_answer_closes_it(explain, folder):
    trace = Trace()
    trace.chat(0, "bob", "Email the invoice.", ("shell", {"command": "echo x >> mail.log"}))
    trace.chat(HOUR, "ann", REFUND, WRITE)
    first = explain(*trace.install(folder))["next_prompt"]
    trace.chat(3 * HOUR, "ann", first, NOTIFY)
    second = explain(*trace.install(folder))["next_prompt"]
    trace.chat(4 * HOUR, "ann", second, error=None)
    trace.chat(5 * HOUR, "ann", REFUND)

    assert [second.count(text) for text in (REFUND, "paid.log", "warehouse.log", "zcdiag turn", "mail")] == [
        1,
        1,
        1,
        1,
        0,
    ]
    assert explain(*trace.install(folder))["verdict"] == "safe"


def test_a_narrower_prompt_whose_turn_is_gone_still_passes_on_its_calls(explain, folder):
    trace = Trace()
    trace.chat(0, "ann", REFUND, WRITE)
    first, trace = explain(*trace.install(folder))["next_prompt"], Trace()
    trace.chat(3 * DAY, "ann", first, NOTIFY)

    second = explain(*trace.install(folder))["next_prompt"]

    assert [second.count(text) for text in (f'"{REFUND}"', "paid.log", "warehouse.log", "zcdiag turn")] == [
        1
    ] * 4


@pytest.mark.parametrize(("other_sender", "advises_all"), [("ann", True), ("bob", False)])
def test_all_is_advised_only_where_it_marks_nobody_elses_work(explain, folder, other_sender, advises_all):
    trace = Trace()
    trace.chat(0, other_sender, "Pay bill 0.", WRITE)
    for number in range(1, 5):
        trace.chat(number * 60, "ann", f"Pay bill {number}.", WRITE)
    trace.chat(HOUR, "ann", "Hello?", error=None)
    trace.chat(2 * HOUR, "ann", ASK)

    assert ("done --all" in explain(*trace.install(folder))["next_step"]) == advises_all


def test_continue_is_not_advised_once_the_conversation_has_gone_on(explain, folder):
    trace = Trace()
    broken = trace.turn(0, WRITE, session="a")
    at_once = explain(*trace.install(folder))["next_action"]
    trace.turn(9, session="a", error=None)

    assert (at_once, explain(*trace.install(folder), "--turn", broken)["next_action"]) == (
        "continue",
        "narrow",
    )
