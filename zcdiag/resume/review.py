"""What to tell the user about a resumed turn, beyond its verdict."""

from collections.abc import Hashable, Iterator
from pathlib import Path

from zcdiag.evidence.json_values import as_count, as_object, parse_json
from zcdiag.evidence.model import Status
from zcdiag.evidence.record.journal import TRACE, turn_id
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.investigation.selection import Selection
from zcdiag.report.explanation import explanation_of
from zcdiag.report.lines import quoted
from zcdiag.resume.plan import Plan
from zcdiag.text.renderer import Renderer
from zcdiag.verdict.harmless import ToolUse


def review(plan: Plan, run: Path, evidence: Evidence, renderer: Renderer) -> Iterator[str]:
    """A line for each call that the model repeated or was denied, and one if ZeroClaw dropped the history."""
    if _messages_dropped(run / TRACE) > plan.messages_before_request:
        yield renderer.say("resume-history-dropped")
    with investigate(evidence, renderer) as investigation:
        judgement = investigation.explain(Selection(turn_id(run, 1)))
        explanation_of(judgement, investigation, renderer)  # the renderer learns the secrets in its calls
    earlier = {_identity(tool) for tool in plan.explained.judgement.changes}
    certain = {_identity(tool) for tool in plan.explained.judgement.changes if tool.call.status is Status.RAN}
    lines = []
    for tool in (tool for tool in judgement.tools if tool.turn is judgement.turn):
        call = f"{tool.call.name} {quoted(tool.target or '', renderer)}".rstrip()
        if tool.call.denied and tool.turn.answered:
            lines.append(renderer.say("resume-call-denied", call=call))
        elif tool.may_have_acted and _identity(tool) in earlier:
            is_certain = _identity(tool) in certain and tool.call.status is Status.RAN
            lines.append(
                renderer.say("resume-repeated" if is_certain else "resume-may-have-repeated", call=call)
            )
    yield from dict.fromkeys(lines)


def _identity(tool: ToolUse) -> Hashable:
    """Calls are the same if they name the same command, path or URL, or else have the same arguments."""
    return tool.call.name, tool.target or repr(sorted(tool.call.arguments.items()))


def _messages_dropped(trace: Path) -> int:
    """How many of the oldest messages ZeroClaw had trimmed by the time of its last request to the model."""
    dropped = before_last_request = 0
    with trace.open("rb") as file:
        for line in file:
            if b'"dropped_messages"' in line or b'"llm_request"' in line:
                row = as_object(parse_json(line))
                dropped += as_count(as_object(row.get("attributes")).get("dropped_messages")) or 0
                before_last_request = dropped if row.get("message") == "llm_request" else before_last_request
    return before_last_request
