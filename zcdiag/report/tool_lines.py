"""What ran, as the report lists it."""

from collections.abc import Iterator

from zcdiag.effects.model import Effect
from zcdiag.evidence.model import Call, Status
from zcdiag.report.lines import LONGEST_QUOTE, Line, quoted
from zcdiag.text.renderer import Renderer
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.gaps import Assumption
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.tool_errors import ToolError

_MOST_TOOLS = 8
_MOST_WHEN_VERBOSE = 100
_MOST_ERRORS = 2
_MOST_REMARKS = 3
_MOST_RULES = 3
_LONGEST_NAME = 80
_LONGEST_ERROR = 130


def repeated_lines(judgement: Judgement, renderer: Renderer) -> Iterator[Line]:
    for name, target, times in judgement.repeated[:_MOST_TOOLS]:
        yield _named(name, [renderer.say("tool-times", count=times)], target, renderer, alarm=True)


def tool_lines(
    judgement: Judgement, turn: Turn, renderer: Renderer, rules_file: str, *, verbose: bool
) -> Iterator[Line]:
    tools = judgement.tools
    if not tools and judgement.verdict is not Verdict.ANSWERED:
        yield Line(renderer.say("tools-none-recorded" if judgement.unproved else "tools-none"))
    repeated = {(name, target) for name, target, _ in judgement.repeated}
    reads = [] if verbose else [tool for tool in tools if _only_read(tool) and not tool.call.error]
    summed_up = set(map(id, reads))
    worth_a_line = [
        tool
        for tool in tools
        if id(tool) not in summed_up and (verbose or (tool.call.name, tool.target) not in repeated)
    ]
    kept = sorted(worth_a_line, key=_importance)[: _MOST_WHEN_VERBOSE if verbose else _MOST_TOOLS]
    shown = set(map(id, kept))
    with_error = shown if verbose else _worth_their_error(kept)
    said: set[Line] = set()
    for tool in (tool for tool in worth_a_line if id(tool) in shown):
        yield _call_line(tool, turn, renderer)
        if id(tool) in with_error and tool.call.error and not tool.call.denied:
            longest = LONGEST_QUOTE if verbose else _LONGEST_ERROR
            yield Line(quote=quoted(tool.call.error, renderer, longest=longest), detail=True, foldable=True)
        for line in _remarks(tool, turn, renderer, verbose=verbose):
            if verbose or (line not in said and len(said) < _MOST_REMARKS):
                said.add(line)
                yield line
    if more := len(worth_a_line) - len(kept):
        option = "--json" if verbose else "--verbose"
        yield Line(renderer.say("tools-more", count=more, id=short_id(turn.id), option=option))
    if reads:
        yield from _read_lines(reads, judgement, renderer)
    if not turn.answered:
        yield from _rules_to_add(judgement, renderer, rules_file, verbose=verbose)


def _importance(tool: ToolUse) -> tuple[bool, bool, bool]:
    """The sort key for a crowded report: first calls that were refused or timed out, then other changes."""
    unremarkable = tool.call.error_kind in (None, ToolError.OTHER, ToolError.DENIED)
    return unremarkable or _only_read(tool), not tool.may_have_acted, tool.call.error is None


def _worth_their_error(tools: list[ToolUse]) -> set[int]:
    """The ids of the calls whose error is quoted: the first with each error, as far as there is room."""
    first_with: dict[str, int] = {}
    for tool in tools:
        if tool.call.error and not tool.call.denied:
            first_with.setdefault(tool.call.error, id(tool))
    return set(list(first_with.values())[:_MOST_ERRORS])


def _read_lines(reads: list[ToolUse], judgement: Judgement, renderer: Renderer) -> Iterator[Line]:
    names = ", ".join(dict.fromkeys(tool.call.name for tool in reads))
    yield Line(renderer.say("tools-read", count=len(reads)), quoted(names, renderer))
    if Assumption.GET_ONLY_READS in judgement.assumes:
        # The verdict takes on trust that these changed nothing, so the reader must be able to check them.
        urls = list(dict.fromkeys(url for tool in reads for url in tool.assessment.get_urls))
        yield from (Line("GET", quoted(url, renderer), detail=True) for url in urls[:_MOST_TOOLS])
        if len(urls) > _MOST_TOOLS:
            yield Line(renderer.say("and-more", count=len(urls) - _MOST_TOOLS), detail=True)


def _rules_to_add(
    judgement: Judgement, renderer: Renderer, rules_file: str, *, verbose: bool
) -> Iterator[Line]:
    """Rules are offered only where unknown programs and tools are all that stands against a re-send."""
    rules = dict.fromkeys(tool.assessment.teach for tool in judgement.changes)
    if rules and all(rules):
        yield Line(renderer.say("rules-teach", path=rules_file), detail=True)
        for rule in list(filter(None, rules))[: None if verbose else _MOST_RULES]:
            yield Line(quote=renderer.line(rule), detail=True, copied=True)


def _only_read(tool: ToolUse) -> bool:
    return tool.assessment.effect is Effect.READ_ONLY and tool.call.status is not Status.NOT_RUN


def _named(name: str, tags: list[str], target: str | None, renderer: Renderer, *, alarm: bool) -> Line:
    words = f"{renderer.line(name[:_LONGEST_NAME])} ({', '.join(tags)})"
    return Line(f"{words}:" if target else words, quoted(target or "", renderer), alarm=alarm)


def _status_key(call: Call) -> str:
    kind = call.error_kind
    if call.denied:
        return "tool-not-approved" if kind is ToolError.NO_APPROVER else "tool-denied"
    if kind is None:
        return f"tool-{call.status}"
    if call.status is Status.NOT_RUN:
        return "tool-refused"
    if kind.is_refusal:
        return "tool-probably-refused"
    return "tool-outcome-unknown" if kind is ToolError.OUTCOME_UNKNOWN else "tool-failed"


def _is_at_risk(tool: ToolUse, turn: Turn) -> bool:
    """Whether the reader may be about to have this call made again."""
    return tool.may_have_acted and (not turn.answered or tool.call.error_kind is ToolError.OUTCOME_UNKNOWN)


def _call_line(tool: ToolUse, turn: Turn, renderer: Renderer) -> Line:
    say = renderer.say
    tags = [say(_status_key(tool.call))]
    tags += [say("tool-read-only")] if _only_read(tool) else []
    if tool.turn is not turn:
        tags.append(say("tool-later" if tool.turn.times.began > turn.times.last_active else "tool-earlier"))
    tags += [say("tool-child", name=tool.child)] if tool.child else []
    return _named(tool.call.name, tags, tool.target, renderer, alarm=_is_at_risk(tool, turn))


def _remarks(tool: ToolUse, turn: Turn, renderer: Renderer, *, verbose: bool) -> Iterator[Line]:
    call, assessment, say = tool.call, tool.assessment, renderer.say
    at_risk, kind = _is_at_risk(tool, turn), call.error_kind
    if tool.may_have_acted and kind and kind.is_refusal and (verbose or not turn.answered):
        yield Line(say("tool-refusal-distrusted"), detail=True)
    # A call that merely cannot be proved harmless may well look harmless, so the reason is given.
    if at_risk and (verbose or (assessment.effect is Effect.UNKNOWN and not turn.answered)):
        yield Line(say(f"repeat-{assessment.repeat or 'unknown'}", why=assessment.why), detail=True)
    worth_checking = at_risk and (verbose or call.status is Status.MAY_HAVE_RUN)
    if worth_checking and assessment.check and len(assessment.check) < LONGEST_QUOTE:
        yield Line(say("tool-check"), renderer.line(assessment.check), detail=True)
    if verbose and not at_risk and assessment.rule:
        yield Line(say("tool-rule"), renderer.line(assessment.rule), detail=True)
