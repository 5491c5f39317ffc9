"""What ran, as the report lists it."""

from collections.abc import Iterator

from zcdiag.effects.model import Effect
from zcdiag.evidence.model import Status
from zcdiag.report.lines import LONGEST_QUOTE, Line, quoted
from zcdiag.text.renderer import Renderer
from zcdiag.turns.model import Turn
from zcdiag.verdict.gaps import Assumption
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import Judgement, Verdict

_MOST_TOOLS = 8
_MOST_WHEN_VERBOSE = 100
_LONGEST_NAME = 80


def repeated_lines(judgement: Judgement, renderer: Renderer) -> Iterator[Line]:
    for name, target, times in judgement.repeated[:_MOST_TOOLS]:
        yield _named(name, [renderer.say("tool-times", count=times)], target, renderer, alarm=True)


def tool_lines(
    judgement: Judgement, turn: Turn, renderer: Renderer, rules_file: str, *, verbose: bool
) -> Iterator[Line]:
    tools = judgement.tools
    if not tools and judgement.verdict is not Verdict.ANSWERED:
        yield Line(renderer.say("tools-none-recorded" if judgement.unproved else "tools-none"))
    told = {(name, target) for name, target, _ in judgement.repeated}
    worth_a_line = [
        tool for tool in tools if verbose or not (_only_read(tool) or (tool.call.name, tool.target) in told)
    ]
    # Where there is no room for all, calls that changed something are kept.
    kept = sorted(worth_a_line, key=lambda tool: not tool.took_effect)[
        : _MOST_WHEN_VERBOSE if verbose else _MOST_TOOLS
    ]
    shown = {id(tool) for tool in kept}
    for tool in (tool for tool in worth_a_line if id(tool) in shown):
        yield from _tool(tool, turn, renderer, verbose=verbose)
    if len(worth_a_line) > len(kept):
        yield Line(renderer.say("tools-more", count=len(worth_a_line) - len(kept)))
    reads = [tool for tool in tools if _only_read(tool)]
    if reads and not verbose:
        names = ", ".join(dict.fromkeys(tool.call.name for tool in reads))
        yield Line(renderer.say("tools-read", count=len(reads)), quoted(names, renderer))
    if Assumption.GET_ONLY_READS in judgement.assumes and not verbose:
        # The verdict takes on trust that these changed nothing, which their reader can check.
        urls = list(dict.fromkeys(url for tool in reads for url in tool.assessment.get_urls))
        yield from (Line("GET", quoted(url, renderer), detail=True) for url in urls[:_MOST_TOOLS])
        if len(urls) > _MOST_TOOLS:
            yield Line(renderer.say("tools-more", count=len(urls) - _MOST_TOOLS), detail=True)
    teach = [tool.assessment.teach for tool in judgement.changes]
    if verbose and teach and all(teach) and not turn.answered:
        yield Line(renderer.say("rules-teach", path=rules_file))
        yield from (Line(quote=renderer.line(line), detail=True) for line in dict.fromkeys(teach) if line)


def _only_read(tool: ToolUse) -> bool:
    return tool.assessment.effect is Effect.READ_ONLY and tool.call.status is not Status.NOT_RUN


def _named(name: str, tags: list[str], target: str | None, renderer: Renderer, *, alarm: bool) -> Line:
    words = f"{renderer.line(name[:_LONGEST_NAME])} ({', '.join(tags)})"
    return Line(f"{words}:" if target else words, quoted(target or "", renderer), alarm=alarm)


def _tool(tool: ToolUse, turn: Turn, renderer: Renderer, *, verbose: bool) -> Iterator[Line]:
    call, assessment, say = tool.call, tool.assessment, renderer.say
    tags = [say("tool-denied" if call.denied else f"tool-{call.status}")]
    tags += [say("tool-read-only")] if _only_read(tool) else []
    if tool.turn is not turn:
        tags.append(say("tool-later" if tool.turn.times.began > turn.times.last_active else "tool-earlier"))
    tags += [say("tool-child", name=tool.child)] if tool.child else []
    at_risk = tool.took_effect and not turn.answered
    yield _named(call.name, tags, tool.target, renderer, alarm=at_risk)
    # A call that merely cannot be proved harmless may well look harmless.
    if at_risk and (verbose or assessment.effect is Effect.UNKNOWN):
        yield Line(say(f"repeat-{assessment.repeat or 'unknown'}", why=assessment.why), detail=True)
    worth_checking = at_risk and (verbose or call.status is Status.MAY_HAVE_RUN)
    if worth_checking and assessment.check and len(assessment.check) < LONGEST_QUOTE:
        yield Line(say("tool-check"), renderer.line(assessment.check), detail=True)
    if verbose and not at_risk and assessment.rule:
        yield Line(say("tool-rule"), renderer.line(assessment.rule), detail=True)
