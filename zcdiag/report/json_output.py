"""The JSON of `explain` and `turns`. docs/explain.schema.json describes it."""

from zcdiag.report.cause import cause_fields
from zcdiag.report.explanation import Explanation
from zcdiag.report.fixes import Fix
from zcdiag.report.next_prompt import next_prompt
from zcdiag.report.problem_output import problem_document
from zcdiag.report.timeline import Step, timeline_of
from zcdiag.report.turn_json import Document, repeated_documents, time_or_none, turn_document
from zcdiag.text.renderer import SCHEMA, Cleaned, Renderer
from zcdiag.turns.model import Recovery, Turn
from zcdiag.verdict.gaps import Gap
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.proof import Witness
from zcdiag.zeroclaw.markers import meaning_of


def explain_document(explanation: Explanation, renderer: Renderer) -> Document:
    judgement, workspace = explanation.judgement, explanation.workspace
    turn, step = judgement.turn, explanation.next_step
    announced, sent, served_by, _ = turn.conclusion.recovery if turn else Recovery()
    findings = [fix.finding for fix in explanation.fixes] + [gap.finding for gap in explanation.gaps]
    advice = renderer.sentences(filter(None, (step.message, step.words, step.otherwise)))
    return {
        "schema": SCHEMA,
        "verdict": judgement.verdict,
        "reason": explanation.reason,
        "turn": turn and turn_document(turn),
        "outcome": turn.conclusion.outcome if turn else "unknown",
        **cause_fields(turn),
        "break": turn and turn.conclusion.break_,
        "partial_text": turn and turn.conclusion.partial_text,
        "undelivered_text": explanation.undelivered,
        "markers": _markers(turn) if turn else [],
        "recovery": {"announced": announced, "sent": sent, "served_by": served_by},
        "tools": [_tool(tool) for tool in judgement.tools],
        "repeated": repeated_documents(judgement.repeated),
        "earlier_attempts": [turn_document(attempt) for attempt in judgement.attempts],
        "open_work": [turn_document(one.turn) | {"request": one.request} for one in judgement.open_work],
        "set_aside": [turn_document(other) for other in judgement.set_aside],
        "witness": judgement.witness and _witness(judgement.witness),
        "see_also": explanation.see_also and turn_document(explanation.see_also),
        "gaps": [_gap(gap) for gap in explanation.gaps],
        "problems": [problem_document(problem) for problem in explanation.problems],
        "assumes": judgement.assumes,
        "notes": explanation.notes,
        "fixes": [fix._asdict() for fix in (*explanation.fixes, *map(Fix, explanation.limits))],
        "findings": sorted(set(filter(None, findings))),
        "docs": None,  # scripts may still read it
        "workspace": workspace and {**workspace._asdict(), "folder": str(workspace.folder)},
        "cost": explanation.cost and explanation.cost._asdict(),
        "timeline": [_step(step) for step in timeline_of(turn)] if turn else [],
        "next_action": step.action,
        "next_step": Cleaned(" ".join(filter(None, (advice, step.to_copy and renderer.line(step.to_copy))))),
        "next_words": step.words,
        "next_prompt": next_prompt(explanation, renderer),
        "evidence": [{"supports": claim, **place._asdict()} for claim, place in explanation.citations],
    }


def _markers(turn: Turn) -> list[Document]:
    release, transport = turn.runtime.release, turn.request.transport
    return [
        {"key": marker.key, "locale": marker.locale, "meaning": meaning_of(marker, release, transport)}
        for marker in turn.conclusion.markers
    ]


def _witness(witness: Witness) -> Document:
    return {
        "kind": witness.origin.name.lower(),
        "source": witness.place.source,
        "checks": dict(witness.checks),
    }


def _tool(tool: ToolUse) -> Document:
    call, assessment = tool.call, tool.assessment
    return {
        "name": call.name,
        "target": tool.target,
        "status": call.status,
        "effect": assessment.effect,
        "why": assessment.why,
        "repeat": assessment.repeat if tool.may_have_acted else None,
        "check": assessment.check if tool.may_have_acted else None,
        "rule": assessment.rule,
        "teach": assessment.teach if tool.may_have_acted else None,
        "denied": call.denied,
        "error": call.error,
        "turn": tool.turn.id,
        "child_agent": tool.child,
    }


def _gap(gap: Gap) -> Document:
    return {"id": gap.id, "detail": gap.with_remedy, "blocks": gap.blocks}


def _step(step: Step) -> Document:
    fields = {name: value for name, value in step._asdict().items() if name != "streamed"}
    return fields | {
        "time": time_or_none(step.time),
        "seconds": step.seconds and round(step.seconds, 3),
    }
