"""No row of the trace or the ledger is dropped without a note, unless it can say nothing of a turn."""

import json
from contextlib import ExitStack

import pytest
from made_up import START, Trace, stamp

from zcdiag.clock import DAY
from zcdiag.evidence.logfile import LogFile
from zcdiag.evidence.model import Damage, Harm, Origin, Place, Records, Window
from zcdiag.evidence.stores.ledger import LEDGER, Ledger, charge_from
from zcdiag.evidence.trace import scan


@pytest.fixture
def log(tmp_path):
    def of(*lines):
        (tmp_path / "log").write_text("".join(lines))
        with ExitStack() as scope:
            return LogFile(tmp_path / "log", "log", scope, lambda _: None)

    return of


def row(at, message="llm_request", **attributes):
    trace = Trace()
    trace.row(at, message, {}, **attributes)
    return json.dumps(trace.rows[0], sort_keys=True, separators=(",", ":")) + "\n"


def scanned(file, since=-99, until=99):
    """The times of the rows, and for each damaged line its time and whether it may hide a turn."""
    damage = []
    times = [one.time - START for one in scan.rows_in(file, Window(START + since, START + until), damage)]
    return times, [(one.time and one.time - START, one.hides_turns) for one in damage]


CHORE = row(1, "task spawned", task_module="x")
LINES = {
    "a chore": (CHORE, [], []),
    "a row about nothing": (row(1, "nothing known"), [], []),
    "a row about nothing, with an error key": (row(1, "nothing known", error_key="x"), [1], []),
    "a row that another program wrote out": (row(1, "task spawned", A=1), [1], []),
    "a row whose attribute is a chore's message": (row(1, message_=0).replace('"message_":0', '"message":"task spawned"'), [1], []),
    "a row whose keys are spaced": (row(1).replace(',"message":', ', "message": '), [1], []),
    "a byte-order mark": ("\ufeff" + row(1), [1], []),
    "a blank line": ("\n", [], []),
    "a torn row": (row(1)[:60] + "\n", [], [(0, True)]),
    "a torn row, with the next on its line": (row(1)[:60] + row(2), [2], [(0, True)]),
    "a torn row, with a chore on its line": (row(1)[:90] + row(2, "task spawned", task_module="x"), [2], [(0, True)]),
    "two torn rows, with the next on their line": (CHORE[:90] + row(1, trace_id="a")[:120] + row(2), [2], [(0, True)]),
    "a torn chore": (CHORE[:120] + row(2, trace_id="a"), [2], [(0, False)]),
    "a torn chore of a turn": (row(1, "task spawned", task_module="x", trace_id="a")[:130] + "\n", [], [(0, True)]),
    "a row's first bytes": ('{"@ti\n', [], [(0, True)]),
    "a row's end": ('x","trace_id":"a"}\n', [], [(0, True)]),
    "zeros": ("\0" * 99 + "\n", [], [(0, True)]),
    "other text": ("Killed\n", [], [(0, False)]),
}  # fmt: skip


@pytest.mark.parametrize("story", LINES)
def test_a_line_of_the_trace_is_a_row_a_chore_or_damage(log, story):
    line, times, damage = LINES[story]

    assert scanned(log(row(0), line, row(9))) == ([0, *times, 9], damage)


def test_a_torn_first_line_hides_a_turn_unless_the_file_was_cut_from_a_longer_one(log):
    assert scanned(log(row(0)[:60] + "\n")) == ([], [(None, True)])
    assert scanned(log(row(0)[3:])) == ([], [(None, False)])


def test_only_what_lies_in_the_window_is_read(log):
    lines = [line for at in (0, 10, 20) for line in (row(at), '{"@timestamp"\n')]

    assert scanned(log(*lines), 10, 20) == ([10], [(0, True), (10, True)])
    assert scanned(log(*lines), 11, 20) == ([], [(10, True)])


def test_a_row_that_is_cut_at_the_size_limit_is_damage_even_if_it_parses(log, monkeypatch):
    monkeypatch.setattr(scan, "LONGEST_ROW", len(row(0)))
    damage = []

    assert list(scan.rows_in(log(row(0), "x\n"), Window(), damage)) == []
    assert [one.harm for one in damage] == [Harm.OVERSIZED, Harm.BAD_ROWS]


def booked(at, model="model-a"):
    return json.dumps({"usage": {"model": model, "timestamp": stamp(at)}}) + "\n"


TORN = '{"id":"torn\n'


def read(file, since=-99, until=99, records=None):
    records = records or Records()
    Ledger(file).read(Window(START + since, START + until), records)
    return records


@pytest.mark.parametrize(
    ("lines", "times", "damage", "can_be_relied_on"),
    [
        ([booked(0), "\n", booked(9)], [0, 9], [], True),
        ([booked(0), TORN, booked(9), booked(20)], [0, 9, 20], [9], True),
        ([booked(0), TORN], [0], [None], False),
        ([TORN, booked(-999), booked(-99), booked(99)], [-99], [], True),
        ([booked(0), TORN, booked(999)], [0], [999], True),
    ],
    ids=["whole", "torn inside", "torn at its end", "torn before the window", "torn at the window's end"],
)
def test_a_torn_ledger_row_is_damage(log, lines, times, damage, can_be_relied_on):
    records = read(log(*lines))

    assert [one.time - START for one in records.charges] == times
    assert [one.time and one.time - START for one in records.damage] == damage
    assert records.has_ledger == can_be_relied_on


@pytest.mark.parametrize(
    ("harm", "fields", "can_be_relied_on"),
    [
        (Harm.UNREADABLE, {"origin": Origin.LEDGER, "hides_turns": True}, False),
        (Harm.REPLACED, {"origin": Origin.LEDGER}, True),
        (Harm.BAD_ROWS, {"origin": Origin.TRACE}, True),
    ],
)
def test_a_ledger_whose_newest_rows_may_be_lost_vouches_for_nothing(log, harm, fields, can_be_relied_on):
    records = Records(damage=[Damage(harm, Place("other"), **fields)])

    assert read(log(booked(0)), records=records).has_ledger == can_be_relied_on


def test_a_copy_of_the_ledger_adds_only_its_further_rows_and_twins_in_one_file_both_count(log):
    records = read(log(booked(0), booked(0)))

    read(log("\n", booked(0), booked(9)), records=records)

    assert [one.time - START for one in records.charges] == [0, 0, 9]


def test_a_model_was_booked_only_if_a_row_within_a_day_names_it(log):
    was_booked = read(log(booked(0), TORN, booked(9, "model-b").replace("usage", "other"))).was_booked

    assert [was_booked("model-a", START + days * DAY) for days in (-0.97, -0.5, 0.5, 2)] == [
        False,
        True,
        True,
        False,
    ]
    assert not was_booked("model-b", START)


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        ({"input_tokens": 7, "output_tokens": 3, "cost_usd": 0}, (7, 3, 0)),
        ({"cost_usd": 0, "pricing_available": False}, (0, 0, None)),
        ({"cost_usd": -1}, (0, 0, None)),
        ({"cost_usd": "free"}, (0, 0, None)),
    ],
)
def test_a_ledger_row_counts_whatever_it_lacks(usage, expected):
    charge = charge_from({"usage": usage | {"timestamp": stamp(0)}}, Place("log"))

    assert (charge.input_tokens, charge.output_tokens, charge.usd) == expected


@pytest.mark.parametrize(
    ("head", "records", "recognised"),
    [
        (b"", [json.loads(booked(0))], True),
        (b'{"usage":{"model":"a', [], True),
        (b'{"type":"done","usage":{"model":"a', [], False),
        (b'{"jsonrpc":"2.0","usage":{"model":"a', [], False),
        (b"{}", [{}], False),
    ],
    ids=["a whole row", "a torn row", "a frame", "an RPC message", "other JSON"],
)
def test_a_file_with_only_a_torn_row_is_still_a_ledger(head, records, recognised):
    _, _, recognises, *_ = LEDGER

    assert recognises(head, records) == recognised


def test_damage_in_a_file_that_was_read_whole_is_placed_by_its_line(log):
    """Damage with an offset is dated by the edge of what was read, which could excuse it."""
    in_the_trace = []
    list(scan.rows_in(log(TORN), Window(), in_the_trace))

    assert [one.place for one in (*in_the_trace, *read(log(TORN)).damage)] == [Place("log", 1)] * 2
