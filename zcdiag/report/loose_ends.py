"""What an answered turn left undone or in doubt, though its answer may claim otherwise."""

from typing import NamedTuple

from zcdiag.effects.model import Effect
from zcdiag.investigation.search import Investigation
from zcdiag.report.call_limits import may_lack_an_approver
from zcdiag.report.next_step import Action, NextStep, done_command
from zcdiag.text.messages import Message
from zcdiag.turns.model import Delivery, Turn
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.canned_replies import prints_tool_call
from zcdiag.zeroclaw.tool_errors import ToolError


class LooseEnd(NamedTuple):
    reason: Message
    next_step: NextStep


def loose_end(judgement: Judgement, turn: Turn, investigation: Investigation) -> LooseEnd | None:
    """The gravest loose end of an answered turn. It changes the headline and the advice, not the verdict."""
    if turn.conclusion.delegate_unfinished:
        return _unfinished_delegate(turn, investigation)
    tools = [tool for tool in judgement.tools if tool.turn is turn]
    if doubtful := [t for t in tools if t.may_have_acted and t.call.error_kind is ToolError.OUTCOME_UNKNOWN]:
        return _end("outcome-unknown", Action.CHECK, count=len(doubtful))
    if prints_tool_call(turn.conclusion.reply or ""):
        return _end("printed-call", Action.FIX)
    failed = _never_succeeded(tools)
    calls = [tool.call for tool in failed]
    if count := sum(
        call.error_kind is ToolError.ACTION_CAP or may_lack_an_approver(call, turn) for call in calls
    ):
        return _end("refused", Action.FIX, count=count)
    # A read that fails is how a model looks around, and a person who denied a call knows of it.
    if changes := [
        tool
        for tool in failed
        if tool.assessment.effect is not Effect.READ_ONLY and tool.call.error_kind is not ToolError.DENIED
    ]:
        return _end("call-failed", Action.CHECK, count=len(changes))
    if turn.conclusion.delivery is Delivery.LOST and turn.conclusion.reply:
        return LooseEnd(Message("reason-client-left"), NextStep(Action.NOTHING, Message("next-read-reply")))
    return None


def _end(name: str, action: Action, **arguments: int) -> LooseEnd:
    return LooseEnd(Message(f"reason-{name}", **arguments), NextStep(action, Message(f"next-{name}")))


def _never_succeeded(tools: list[ToolUse]) -> list[ToolUse]:
    """The calls that failed, without those that the model tried again with success."""
    last_tries = {(tool.call.name, tool.target): tool for tool in tools}
    return [
        tool
        for tool in tools
        if tool.call.error is not None
        # Without a target, nothing shows that a later call was the same one.
        and (tool.target is None or last_tries[tool.call.name, tool.target].call.error is not None)
    ]


def _unfinished_delegate(turn: Turn, investigation: Investigation) -> LooseEnd:
    reason = Message(
        "reason-delegate-failed" if turn.conclusion.delegate_failed else "reason-delegate-unfinished"
    )
    advice = Message("next-delegate")
    if not any(one.turn.id == turn.id for one in investigation.open_work()):
        return LooseEnd(reason, NextStep(Action.CHECK, advice))
    if command := done_command(investigation, [turn]):
        advice = Message("two-sentences", first=advice, second=Message("next-mark-done"))
    return LooseEnd(
        Message("two-sentences", first=reason, second=Message("reason-still-open")),
        NextStep(Action.CHECK, advice, to_copy=command),
    )
