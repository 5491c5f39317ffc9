"""Reads calls' whole arguments and results back from the trace. A `Turn` keeps neither, to save memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from zcdiag.evidence.model import Window
from zcdiag.evidence.record.runs import trace_rows
from zcdiag.evidence.tool_calls import make_call
from zcdiag.evidence.trace.row_sources import merged_rows
from zcdiag.evidence.trace.rows import Row
from zcdiag.investigation.search import Investigation
from zcdiag.turns.model import Turn
from zcdiag.verdict.harmless import ToolUse
from zcdiag.zeroclaw.timing import WHOLE_SECOND


@dataclass(slots=True, eq=False)
class LoggedCall:
    """A call's rows: the one that has its arguments, and what the one with its result says."""

    row: Row
    result: str | None = None
    # Results have no call id. If one of a round is missing, the others may belong to any call of that tool.
    may_be_anothers: bool = False

    @property
    def round(self) -> tuple[str | None, object]:
        return self.row.trace_id, self.row.attributes.get("iteration")


def logged_calls(investigation: Investigation, tools: Sequence[ToolUse]) -> list[LoggedCall | None]:
    """The trace's account of each of these calls, in the same order. None where it has none."""
    found: list[LoggedCall | None] = []
    for turn, of_turn in groupby(tools, key=lambda tool: tool.turn):
        by_start = defaultdict(list)
        for logged in _paired(_rows_of(investigation, turn)):
            by_start[logged.row.time, logged.row.text("tool")].append(logged)
        found += (_take(by_start[tool.call.time or 0, tool.call.name], tool) for tool in of_turn)
    return found


def _take(candidates: list[LoggedCall], tool: ToolUse) -> LoggedCall | None:
    """Several calls can start within one millisecond, so their arguments tell them apart."""
    alike = (
        one
        for one in candidates
        if make_call(tool.call.name, one.row.attributes.get("arguments"), one.row.place).arguments
        == tool.call.arguments
    )
    if logged := next(alike, candidates[0] if len(candidates) == 1 else None):
        candidates.remove(logged)
    return logged


def _rows_of(investigation: Investigation, turn: Turn) -> Iterable[Row]:
    window = Window(turn.times.began - WHOLE_SECOND, turn.times.last_active + WHOLE_SECOND)
    draft = turn.basis.draft
    if draft.trace and draft.under_run and turn.basis.is_logged_at_info:
        return trace_rows(Path(draft.trace.place.source).parent, window)
    sources = investigation.reader.sources.row_sources
    return merged_rows(sources, window, []) if sources else ()


def _paired(rows: Iterable[Row]) -> Iterator[LoggedCall]:
    """ZeroClaw logs a round's results in the order of its calls. A call is filled in after it is yielded."""
    started: dict[str | None, dict[str | None, list[LoggedCall]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row.name == "llm_request":
            started.pop(row.trace_id, None)
        elif row.name == "tool_call_start":
            started[row.trace_id][row.text("tool")].append(logged := LoggedCall(row))
            yield logged
        elif row.name == "tool_call_result" and "arguments" in row.attributes and row.action != "complete":
            yield LoggedCall(row, _result_in(row))  # a call that was refused has only this row
        elif row.name == "tool_call_result":
            batch = started[row.trace_id][row.text("tool")]
            if waiting := [one for one in batch if one.result is None]:
                waiting[0].result = _result_in(row)
                for one in batch:
                    one.may_be_anothers = len(waiting) > 1


def _result_in(row: Row) -> str:
    output = row.text("output") or row.text("result") or ""
    reason = (row.text("error_reason") or row.text("error") or "") if row.failed else ""
    return output if reason in output else f"Error: {reason}\n{output}".rstrip()
