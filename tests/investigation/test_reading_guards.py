"""However the history is read, a turn's verdict sees the day around it and its conversation's past."""

import json
from contextlib import ExitStack
from dataclasses import replace

import pytest
from built import WS, deployed, fragment
from made_up import READ, START, WRITE, Trace, stamp

from zcdiag.clock import DAY, HOUR
from zcdiag.effects.rules import Rules
from zcdiag.evidence.model import Damage, Harm, Origin, Place, Records, Window
from zcdiag.evidence.sources import Sources
from zcdiag.investigation import history, search
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.investigation.selection import Selection
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer

SHIP = "Ship order 42."


@pytest.fixture
def trace():
    return Trace()


@pytest.fixture
def opened(trace, tmp_path):
    """Opens the trace as an install, anew for each call."""
    with ExitStack() as scope:

        def open_it(now=99 * DAY):
            trace.install(tmp_path)
            evidence = Evidence(config_dir=tmp_path, at=START + now)
            return scope.enter_context(investigate(evidence, Renderer(), rules=Rules()))

        yield open_it


@pytest.fixture
def verdicts(opened):
    """The verdicts, oldest first, once every way of asking has been seen to agree."""

    def ask():
        investigation = opened()
        listed = list(investigation.listing(Selection()))[::-1]
        for item in listed:
            assert investigation.explain(Selection(item.turn.id)).verdict == item.verdict
            assert investigation.explain_again(item.turn).verdict == item.verdict
        return " ".join(item.verdict for item in listed)

    return ask


def test_a_conversation_is_read_back_over_many_quiet_days(trace, verdicts):
    trace.turn(0, WRITE, session="a")
    trace.turn(3 * DAY, session="a")
    trace.turn(3 * DAY + 9, WRITE, session="b", agent="clerk")
    trace.turn(9 * DAY, session="a")

    assert verdicts() == "unsafe unsafe unsafe unsafe"


def test_a_conversations_turn_just_before_the_day_that_was_read_counts(trace, verdicts):
    trace.turn(0, WRITE, session="a")
    trace.turn(DAY + HOUR / 2, session="a")

    assert verdicts() == "unsafe unsafe"


def test_an_old_turn_sees_the_day_after_it_and_the_day_before(trace, verdicts):
    trace.chat(0, "ann", SHIP)
    trace.chat(23 * HOUR, "ann", SHIP, WRITE)
    trace.chat(46 * HOUR, "bob", SHIP)
    trace.chat(5 * DAY, "eve", SHIP)

    assert verdicts() == "unsafe unsafe unsafe safe"


def test_a_day_that_is_read_in_several_periods_is_whole(trace, verdicts, monkeypatch):
    monkeypatch.setattr(history, "PERIOD_BYTES", 3000)
    for hours, sender, prompt, calls in [
        (0, "ann", SHIP, [WRITE]),
        (9, "eve", "Hi", []),
        (20, "bob", SHIP, []),
    ]:
        trace.chat(hours * HOUR, sender, prompt, *calls)

    assert verdicts() == "unsafe safe unsafe"


def test_a_turn_that_began_long_before_its_period_is_read_whole(trace, opened):
    turn = trace.turn(0, WRITE, *[READ] * 4, session="a", pace=0.9 * HOUR)
    investigation = opened()

    (whole,) = investigation.reader.read(Window(START + 5 * HOUR)).turns

    assert len(whole.work.calls) == len(investigation.explain(Selection(turn)).tools) == 5


def test_a_turn_that_waited_hours_for_an_approval_is_read_whole(trace, opened):
    trace.turn(0, WRITE, READ, session="a")
    for row in trace.rows[6:]:
        row["@timestamp"] = stamp(trace.time_of(row) - START + 9 * HOUR)

    (whole,) = opened().reader.read(Window(START + 8 * HOUR)).turns

    assert len(whole.work.calls) == 2


def test_since_reaches_past_the_day(trace, opened):
    trace.turn(0, WRITE)
    trace.turn(3 * DAY)

    assert [opened().explain(Selection(since=START + since)).verdict for since in (-9, 9)] == [
        "unsafe",
        "safe",
    ]


def test_since_never_lets_a_job_stand_in_for_a_scripts_turn(trace, opened):
    trace.turn(0, job="nightly")

    assert [opened().explain(Selection(since=since)).verdict for since in (START - 9, None)] == [
        "unknown",
        "safe",
    ]


def test_jobs_are_passed_over_however_many_days_they_fill(trace, opened):
    own = trace.turn(0, WRITE)
    trace.turn(3 * DAY, job="nightly")

    assert opened().explain(Selection()).turn.id == own


def test_with_only_jobs_the_newest_is_explained(trace, opened):
    *_, newest = (trace.turn(days * DAY, job="nightly") for days in (0, 3, 6))

    assert opened().explain(Selection()).turn.id == newest


@pytest.mark.parametrize(
    ("limit", "expected"), [(100, "unknown answered unknown"), (10**6, "safe answered safe")]
)
def test_a_day_that_is_too_much_to_read_is_a_gap(trace, verdicts, monkeypatch, limit, expected):
    monkeypatch.setattr(search, "MOST_BYTES", limit)
    trace.turn(0)
    trace.turn(9, error=None)
    trace.turn(20)

    assert verdicts() == expected


def test_a_conversation_that_is_too_long_to_read_is_a_gap(trace, opened, monkeypatch):
    for days in range(0, 15, 3):
        trace.turn(days * DAY, session="a")
    assert opened().explain(Selection()).verdict == "safe"
    monkeypatch.setattr(search, "MOST_BYTES", len(trace.text()) // 2)

    assert opened().explain(Selection()).verdict == "unknown"


def test_a_torn_ledger_row_blocks_the_turns_of_its_day(trace, verdicts, tmp_path):
    trace.turn(0)
    trace.turn(5 * DAY)
    row = json.dumps({"usage": {"timestamp": stamp(4.5 * DAY)}, "conversation_id": "gw_z"})
    (tmp_path / "data/state").mkdir(parents=True)
    (tmp_path / "data/state/costs.jsonl").write_text(f'{{"id":"torn\n{row}\n')
    trace.chat(4.5 * DAY - 0.1, "ann", SHIP, error=None)

    first, *_, last = verdicts().split()
    assert (first, last) == ("safe", "unknown")


def test_a_torn_ledger_row_may_be_as_old_as_the_row_before_it(trace, verdicts, tmp_path):
    trace.turn(0)
    before, after = (
        json.dumps({"usage": {"timestamp": stamp(at)}, "conversation_id": "gw_z"})
        for at in (-2 * DAY, 5 * DAY)
    )
    (tmp_path / "data/state").mkdir(parents=True)
    (tmp_path / "data/state/costs.jsonl").write_text(f'{before}\n{{"id":"torn\n{after}\n')

    assert verdicts().split()[1] == "unknown"


@pytest.mark.parametrize(
    ("torn", "verdict"),
    [
        ("\0" * 4096, "unknown"),
        (f'{{"@timestamp":"{stamp(4.9 * DAY)}","attributes":{{', "unknown"),
        (f'{{"@timestamp":"{stamp(60)}","attributes":{{', "safe"),
    ],
    ids=["with no date", "dated today", "dated before the pause"],
)
def test_a_torn_row_after_idle_days_may_be_todays(trace, opened, tmp_path, torn, verdict):
    trace.turn(0)
    pause = trace.text().count("\n")
    trace.turn(5 * DAY)
    lines = trace.text().splitlines()
    trace.text = lambda: "\n".join([*lines[:pause], torn, *lines[pause:], ""])

    assert opened().explain(Selection()).verdict == verdict


def test_an_id_selects_one_turn_or_none(trace, opened):
    ids = [trace.turn(0), trace.turn(3 * DAY)]
    for row in trace.rows:
        row["trace_id"] = row["attributes"]["trace_id"] = f"ab{ids.index(row['trace_id'])}{'0' * 20}"
    trace.turn(3 * DAY + 9)
    for row in trace.rows[-2:]:
        row["trace_id"] = row["attributes"]["trace_id"] = f"ab2{'0' * 20}"

    def start_of(name):
        turn = opened().explain(Selection(name)).turn
        return turn and round(turn.times.start - START)

    by_time = [f"t{int((START + at) * 1000):011x}" for at in (0, 5)]
    assert [*map(start_of, ["ab0", "ab1", "b0", *by_time])] == [0, 3 * DAY, None, 0, None]
    with pytest.raises(ZcdiagError):
        start_of("ab")


def test_the_past_days_verdicts_see_older_turns_of_a_conversation(trace, opened):
    trace.turn(0, WRITE, session="a")
    trace.turn(5 * DAY, session="a")
    trace.turn(5 * DAY + 9, WRITE, session="b")
    investigation = opened(now=5.9 * DAY)

    assert [one.turn.request.session for one in investigation.open_work()] == ["gw_b"]
    day = investigation.past_day()
    assert [investigation.verdict_on(turn, day) for turn in day.turns] == ["unsafe", "unsafe"]


def test_the_last_row_written_is_the_newest_even_if_the_clock_stepped_back_by_days(trace, opened, tmp_path):
    trace.turn(5 * DAY)
    late = Trace()
    newest = late.turn(0, WRITE)
    text = trace.text() + "".join(f"{json.dumps(row)}\n" for row in late.rows)
    trace.text = lambda: text
    (tmp_path / "data/state").mkdir(parents=True)
    (tmp_path / "data/state/costs.jsonl").write_text(json.dumps({"usage": {"timestamp": stamp(5 * DAY - 9)}}))

    assert opened().explain(Selection()).turn.id == newest


def test_since_finds_a_turn_that_is_days_older_than_the_newest(trace, opened):
    broken = trace.turn(0, WRITE)
    trace.turn(3 * DAY, error=None)

    assert opened().explain(Selection(since=START - 9, failed=True)).turn.id == broken


def test_a_time_that_two_turns_share_names_neither(trace, opened):
    trace.turn(0, WRITE)
    trace.turn(0.2)

    assert opened().explain(Selection(f"t{int(START * 1000):011x}")).turn is None


def test_a_terminals_trace_id_names_its_newest_turn(trace, opened):
    trace.turn(0)
    trace.turn(99, WRITE, history=4)
    for row in trace.rows:
        row["trace_id"] = row["attributes"]["trace_id"] = "terminal"

    assert opened().explain(Selection("terminal")).verdict == "unsafe"


def test_a_turn_whose_id_has_changed_is_known_by_its_time_and_trace_id(trace, opened):
    ids = [trace.turn(0, session="a"), trace.turn(0, session="b")]

    for own, other in (ids, ids[::-1]):
        found = opened().explain(Selection(own)).turn
        assert opened().explain_again(replace(found, id="gone")).turn.id == own
        assert opened().explain_again(replace(found, trace_ids=(other,))).turn.id == own
    later = found.times._replace(last_active=found.times.last_active + 9)
    assert opened().explain_again(replace(found, id="gone", times=later)).turn is None


def reader_of(*fragments, **fields):
    sources = Sources()
    sources.fixed = Records(list(fragments), **fields)
    return history.TurnReader(sources, deployed())


def test_a_turn_with_no_date_is_in_every_period_and_counts_once():
    times = [{"start": None, "end": None}, {"start": None}, {"end": None}]
    stored = (fragment(Origin.TRANSCRIPT, 9 * at, prompt=str(at), **WS | own) for at, own in enumerate(times))
    reader = reader_of(*stored)

    periods = [reader.read(Window(START + days * DAY, START + (days + 1) * DAY)) for days in (2, 1)]

    assert [turn.request.prompt for turn in history.turns_in(periods)] == ["0"]
    assert [len(period.turns) for period in periods] == [1, 1]


def test_a_screen_is_compared_with_all_of_the_trace(trace, opened):
    trace.turn(0)
    trace.turn(5 * DAY)
    reader = opened().reader
    assert reader.newest_window().since > START
    reader.sources.fixed.screens = [[fragment(Origin.SCREEN, 0)]]

    assert reader.newest_window().since < START


@pytest.mark.parametrize(
    ("fields", "window", "hours"),
    [
        ({"origin": Origin.TRACE}, Window(START, START + DAY), -1),
        ({"origin": Origin.LEDGER}, Window(START, START + DAY), 25),
        ({"origin": Origin.LEDGER}, Window(START), None),
        ({"origin": Origin.TRACE, "time": START}, Window(START, START + DAY), 0),
        ({"origin": Origin.TRACE, "place": Place("log")}, Window(START, START + DAY), None),
    ],
    ids=["the trace's", "the ledger's", "the ledger's last", "already dated", "a whole file's"],
)
def test_only_a_torn_row_at_the_edge_of_what_was_read_is_dated_by_that_edge(fields, window, hours):
    damage = Damage(Harm.BAD_ROWS, Place("log", offset=9))._replace(**fields)

    (dated,) = reader_of(damage=[damage]).read(window).damage

    assert (dated.time and round((dated.time - START) / HOUR)) == hours
