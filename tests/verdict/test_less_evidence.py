"""Less evidence is never safer, on stories that hypothesis makes up."""

from datetime import datetime

from built import SHIP, charge, judged, place, saved, turns_of
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from made_up import READ, START, WRITE, Trace

from zcdiag.evidence.trace.grouping import fragments_from
from zcdiag.evidence.trace.rows import row_from

SWITCH = ("model_switch", {"action": "set", "model": "model-b"})
some_calls = st.lists(st.sampled_from([READ, WRITE]), max_size=2)
# Each attempt is the calls before a model switch, if there was one, and the calls after it.
attempts = st.lists(st.tuples(st.none() | some_calls, some_calls), min_size=1, max_size=3)


def time_of(row):
    return datetime.fromisoformat(row["@timestamp"]).timestamp()


def recorded(story, where):
    """The rows, charges and saved prompts that attempts at one request leave."""
    trace, prompts = Trace(), []
    session = "a" if where == "websocket" else None
    for number, (before_switch, calls) in enumerate(story):
        at, first = 100 * number, len(trace.rows)
        prompts += [] if session else [saved(at, SHIP)]
        if before_switch is not None:
            trace.turn(at, *before_switch, SWITCH, session=session, ends=False)
            trace.row(at + 0.9, "Model switch detected", trace.rows.pop()["zeroclaw"])
            restart, at = len(trace.rows), at + 1
        turn_id = trace.turn(at, *calls, session=session, history=None if before_switch is None else 9)
        if before_switch is not None:
            for row in trace.rows[first:restart]:
                if "trace_id" in row:
                    row["trace_id"] = row["attributes"]["trace_id"] = turn_id
            for row in trace.rows[restart:]:
                row["attributes"]["model"] = "model-b"
        if where == "terminal":
            trace.row(time_of(trace.rows[-1]) - START, "CLI agent turn failed", {}, failed=True, error="x")
    booked = [row for row in trace.rows if "input_tokens" in row["attributes"]]
    charges = [charge(time_of(row) - START, row["attributes"]["model"])._replace(input_tokens=1000, output_tokens=0) for row in booked]  # fmt: skip
    if where == "terminal":
        trace.rows = [
            row | {"zeroclaw": {"duration_ms": 10}} for row in trace.rows if row["severity_number"] > 9
        ]
    return trace.rows, charges, prompts


def evidence_from(rows, charges, prompts):
    starts = [prompt.span.start for prompt in prompts]
    fragments = fragments_from([row_from(row, place()) for row in rows], starts)
    return [*fragments, *charges, *prompts], {"trace_since": time_of(rows[0]) if rows else None}


def some_of(data, items):
    return [item for item in items if data.draw(st.booleans())]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(attempts, st.sampled_from(["websocket", "one-shot", "terminal"]), st.booleans(), st.data())
def test_losing_trace_rows_or_ledger_rows_never_makes_a_write_safe(story, where, keeps_ledger, data):
    # Only the ledger and the prompts show a terminal's earlier turns, so losing both is beyond any rule.
    writers = story if keeps_ledger or where != "terminal" else story[-1:]
    assume(any(WRITE in [*(before or ()), *after] for before, after in writers))
    rows, charges, prompts = recorded(story, where)
    if keeps_ledger:
        rows = some_of(data, rows[data.draw(st.integers(0, len(rows))) :])
    else:
        charges = [] if where == "terminal" else some_of(data, charges)
    evidence, options = evidence_from(rows, charges, some_of(data, prompts))

    assert judged(*evidence, named=True, **options).verdict in ("unsafe", "unknown")


def test_the_same_stories_without_a_write_are_safe():
    for where in ("websocket", "one-shot", "terminal"):
        calls = [] if where == "terminal" else [READ]
        evidence, _ = evidence_from(*recorded([(None, calls), (None, calls)], where))

        assert (len(turns_of(*evidence)), judged(*evidence).verdict) == (2, "safe")
