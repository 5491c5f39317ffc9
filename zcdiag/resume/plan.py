"""Decides whether a turn can be resumed, and if so what ZeroClaw is to be given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zcdiag.investigation.call_results import logged_calls
from zcdiag.investigation.search import Investigation
from zcdiag.investigation.selection import Selection
from zcdiag.report.explanation import Explanation, explanation_of
from zcdiag.report.next_prompt import next_prompt
from zcdiag.report.next_step import Narrower, is_terminal_open, next_step, zcdiag_command
from zcdiag.report.resumable import ResumeObstacle, obstacle_to_resuming, turn_named_in
from zcdiag.resume.options import original_options
from zcdiag.resume.rebuilt_history import PastCall, PastTurn, RebuiltHistory
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn, last_active
from zcdiag.verdict.conversations import may_be_one_person
from zcdiag.verdict.goes import words_of
from zcdiag.verdict.harmless import Assessor, ToolUse
from zcdiag.verdict.judge import Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.verdict.open_work import REACH
from zcdiag.zeroclaw.transports import Transport

# ZeroClaw discards a longer line, in bytes.
_LONGEST_LINE = 1 << 20
# A request such as "yes, do that" makes sense only with the turns before it.
_EARLIER_TURNS = 5


class Refusal(NamedTuple):
    explained: Explanation
    reason: Message
    verdict: Verdict  # which gives the exit status
    has_next_step: bool = False  # otherwise `reason` says what to do


class Plan(NamedTuple):
    explained: Explanation
    options: dict[str, list[str]]  # of `zeroclaw agent`, each with its values
    history: RebuiltHistory
    messages_before_request: int
    line: str
    notes: list[Message]


def plan_resume(
    investigation: Investigation, selection: Selection, asked_at: float, renderer: Renderer
) -> Plan | Refusal:
    """`asked_at` is when the command began. A go that began later is another `resume`'s."""
    judgement = investigation.explain(selection)
    if selection.turn and judgement.turn is None:
        raise ZcdiagError("error-no-such-turn", id=selection.turn)
    explained, turn = explanation_of(judgement, investigation, renderer), judgement.turn
    if turn is None or (obstacle := obstacle_to_resuming(investigation, judgement)):
        return _refusal(explained, obstacle if turn else ResumeObstacle.NOTHING_TO_FINISH, investigation)
    if any(one.times.began > asked_at for one in (turn, *judgement.attempts)):
        return Refusal(explained, Message("resume-just-resumed"), judgement.verdict)
    since = min(one.times.began for one in (turn, *judgement.attempts)) - REACH
    recent = [listed.turn for listed in investigation.listing(Selection(since=since))]
    if later := _go_after_a_day(judgement, turn, recent, investigation.assessor):
        command = zcdiag_command(investigation, "explain", "--turn", short_id(later.id))
        return Refusal(explained, Message("resume-later-go", command=command), judgement.verdict)

    judgement = _with_earlier_goes(judgement, investigation)
    goes = _in_order([turn, *judgement.attempts])
    before, after = _rest_of_conversations(goes, recent)
    if any(one.conclusion.outcome is Outcome.RUNNING for one in after):
        return _refusal(explained, ResumeObstacle.GO_RUNNING, investigation)
    turns = _in_order([*goes, *after])
    judgement = judgement._replace(
        tools=[tool for one in turns for tool in investigation.assessor.tools(one)]
    )
    explained = explanation_of(judgement, investigation, renderer)
    line = next_prompt(explained, renderer) or ""
    if len(line.encode(errors="replace")) >= _LONGEST_LINE:
        return Refusal(explained, Message("resume-too-long"), judgement.verdict)
    history = RebuiltHistory(list(_exchanges([*before, *turns], judgement, investigation)), renderer)
    options = original_options(turn, investigation.deployment)
    notes = list(_notes(history, judgement, turn))
    return Plan(explained, options, history, sum(map(len, history.by_exchange[: len(before)])), line, notes)


def _refusal(
    explained: Explanation, obstacle: ResumeObstacle | None, investigation: Investigation
) -> Refusal:
    judgement = explained.judgement
    name = short_id(judgement.turn.id) if judgement.turn else ""
    reason = Message(
        f"resume-obstacle-{obstacle}", undo=zcdiag_command(investigation, "done", "--undo", name)
    )
    if obstacle is ResumeObstacle.GO_RUNNING:
        return Refusal(explained, reason, Verdict.WAIT)
    narrower = Narrower(True, zcdiag_command(investigation, "explain", "--turn", name, "--prompt"))
    explained = explained._replace(next_step=next_step(judgement, investigation, narrower))
    return Refusal(
        explained, reason, judgement.verdict, has_next_step=obstacle is not ResumeObstacle.MARKED_DONE
    )


def _in_order(turns: Sequence[Turn]) -> list[Turn]:
    """Oldest first. A turn that was read twice is two objects with one id."""
    return sorted({turn.id: turn for turn in reversed(turns)}.values(), key=last_active)


def _go_after_a_day(
    judgement: Judgement, turn: Turn, newest_first: Sequence[Turn], assessor: Assessor
) -> Turn | None:
    """The newest go that may have done some of the work, among those too late for the verdict to count."""
    known = {one.id for one in (turn, *judgement.attempts)}
    names, found = {short_id(name) for one in judgement.goes for name in one.names}, None
    words = words_of(judgement.request) if judgement.request else None
    for other in reversed(newest_first):
        prompt = other.request.prompt or ""
        if turn_named_in(prompt) in names or (words_of(prompt) == words and may_be_one_person(other, turn)):
            names.update(map(short_id, other.names))
            is_too_late = last_active(other) >= last_active(turn) + REACH and other.id not in known
            is_running = other.conclusion.outcome is Outcome.RUNNING
            if is_too_late and (other.answered or is_running or not assessor.is_harmless(other)):
                found = other
    return found


def _with_earlier_goes(judgement: Judgement, investigation: Investigation) -> Judgement:
    """Follow narrower prompts back to the goes that are over a day older, for their calls and results."""
    followed = set()
    while (name := turn_named_in(judgement.earlier_narrower)) and name not in followed:
        followed.add(name)
        earlier = investigation.explain(Selection(name))
        if earlier.turn is None or obstacle_to_resuming(investigation, earlier):
            break
        judgement = judgement._replace(
            request=earlier.request,
            earlier_narrower=earlier.earlier_narrower,
            attempts=[earlier.turn, *earlier.attempts, *judgement.attempts],
            goes=judgement.goes | earlier.goes,
            gaps=[*judgement.gaps, *earlier.gaps],
        )
    return judgement


def _rest_of_conversations(
    goes: Sequence[Turn], newest_first: Sequence[Turn]
) -> tuple[list[Turn], list[Turn]]:
    """The terminal's turns that led up to the request, and those after it, which may have done some of it."""
    keys = {key for go in goes if go.request.transport is Transport.TERMINAL for key in go.conversation.keys}
    known, first = {go.id for go in goes}, goes[0]
    others = [one for one in newest_first if one.id not in known and one.conversation.keys & keys]
    before: list[Turn] = []
    for one in others:
        if last_active(one) < last_active(first) and one.conversation.keys & first.conversation.keys:
            if (before[0] if before else first).conversation.follows_reset or not one.request.prompt:
                break
            before.insert(0, one)
    return before[-_EARLIER_TURNS:], [one for one in others if last_active(one) > last_active(first)]


def _exchanges(
    turns: Sequence[Turn], judgement: Judgement, investigation: Investigation
) -> Iterator[PastTurn]:
    request, asked = judgement.request or judgement.earlier_narrower, None
    goes = {go.id for go in judgement.goes}
    for turn in turns:
        prompt = request if turn.id in goes else turn.request.prompt or request
        tools = list(filter(_belongs_in_history, investigation.assessor.tools(turn)))
        steps = list(map(PastCall, tools, logged_calls(investigation, tools)))
        trace = turn.basis.draft.trace
        answer = trace.output.text if trace and turn.answered else None
        yield PastTurn(None if prompt == asked else prompt, steps, answer)
        asked = None if answer else prompt


def _belongs_in_history(tool: ToolUse) -> bool:
    """The model never saw a child agent's calls, and needs to know only of their effects."""
    return tool.child is None or tool.may_have_acted


def _notes(history: RebuiltHistory, judgement: Judgement, turn: Turn) -> Iterator[Message]:
    counts = {"missing": history.missing, "cut": history.cut, "scrubbed": history.scrubbed}
    yield from (Message(f"resume-results-{kind}", count=count) for kind, count in counts.items() if count)
    if judgement.may_hide_calls:
        yield Message("resume-log-incomplete")
    if "[IMAGE:" in (judgement.request or ""):
        yield Message("resume-image-not-sent")
    if is_terminal_open(turn):
        yield Message("resume-terminal-open")
