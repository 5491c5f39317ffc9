"""The content of the `explain` report, which the terminal and Markdown forms share."""

from collections.abc import Iterator

from zcdiag.commands.explain.advice import marker_meaning
from zcdiag.commands.explain.cause import cause_lines
from zcdiag.commands.explain.explanation import Explanation
from zcdiag.commands.explain.lines import Line, Section
from zcdiag.commands.explain.pricing import Cost
from zcdiag.effects.model import Effect
from zcdiag.evidence.model import Status
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import dollars, length, local_time
from zcdiag.turns.gaps import GapId
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.judge import ToolUse, Verdict

_MOST_TOOLS = 8
_MOST_GAPS = 4
_MOST_FILES = 8
_LONGEST_QUOTE = 200


def sections_of(explanation: Explanation, renderer: Renderer, rules_file: str) -> list[Section]:
    report = _Report(explanation, renderer, rules_file)
    turn = explanation.judgement.turn
    parts: dict[str, Iterator[Line] | list[Line]] = {}
    if turn is not None:
        parts = {
            "turn": report.turn(turn),
            "prompt": [Line(quote=report.quote(turn.request.prompt))] if turn.request.prompt else [],
            "outcome": report.outcome(turn),
            "cause": cause_lines(turn, renderer),
            "partial": report.partial(turn),
            "recovery": [Line(renderer.sentences(explanation.recovery))] if explanation.recovery else [],
            "tools": report.tools(turn),
            "files": report.files(),
        }
    parts |= {
        "gaps": report.gaps(),
        "assumes": [
            Line(renderer.say(f"assumes-{one}", path=rules_file)) for one in explanation.judgement.assumes
        ],
        "cost": report.cost(explanation.cost) if explanation.cost else [],
        "fix": report.fixes(),
        "note": report.notes(),
        "next": [Line(renderer.say(explanation.next_step))],
    }
    sections = (Section(renderer.say(f"label-{name}"), list(lines)) for name, lines in parts.items())
    return [section for section in sections if section.lines]


class _Report:
    def __init__(self, explanation: Explanation, renderer: Renderer, rules_file: str) -> None:
        self._explanation, self._judgement = explanation, explanation.judgement
        self._renderer, self._say, self._rules_file = renderer, renderer.say, rules_file

    def quote(self, text: str, *, keep_end: bool = False) -> str:
        shown = self._renderer.line(text.strip())
        if len(shown) <= _LONGEST_QUOTE:
            return shown
        return f"…{shown[-_LONGEST_QUOTE:]}" if keep_end else f"{shown[:_LONGEST_QUOTE]}…"

    def _when(self, turn: Turn) -> Message:
        if turn.times.start is None and turn.times.end is None:
            return Message("when-undated")
        return Message(
            "when-ago",
            length=length(self._explanation.now - turn.times.last_active),
            time=local_time(turn.times.last_active),
        )

    def turn(self, turn: Turn) -> Iterator[Line]:
        yield Line(f"{self._renderer.line(short_id(turn.id))}, {self._say(self._when(turn))}")
        facts = [
            turn.request.transport,
            turn.request.agent and self._say("turn-agent", name=turn.request.agent),
            turn.request.session and self._say("turn-session", name=turn.request.session),
            turn.runtime.version and f"ZeroClaw {self._renderer.line(turn.runtime.version)}",
        ]
        if any(facts):
            yield Line(", ".join(filter(None, facts)))

    def outcome(self, turn: Turn) -> Iterator[Line]:
        broke = [Message(f"break-{turn.conclusion.break_}")] if turn.conclusion.break_ else []
        yield Line(self._renderer.sentences([Message(f"outcome-{turn.conclusion.outcome}"), *broke]))

    def partial(self, turn: Turn) -> Iterator[Line]:
        if turn.conclusion.partial_text:
            yield Line(quote=self.quote(turn.conclusion.partial_text, keep_end=True))
        for marker in turn.conclusion.markers:
            yield Line(f"{self._renderer.line(marker.text)} {self._say(marker_meaning(marker, turn))}")

    def tools(self, turn: Turn) -> Iterator[Line]:
        tools = self._judgement.tools
        if not tools and self._judgement.verdict is not Verdict.ANSWERED:
            yield Line(self._say("tools-none-recorded" if turn.gaps else "tools-none"))
        # Calls that changed something come before any that only read.
        shown = sorted(
            sorted(range(len(tools)), key=lambda index: not tools[index].took_effect)[:_MOST_TOOLS]
        )
        for index in shown:
            yield from self._tool(tools[index], turn)
        if len(tools) > len(shown):
            yield Line(self._say("tools-more", count=len(tools) - len(shown)))
        teach = [tool.assessment.teach for tool in tools if tool.took_effect]
        if teach and all(teach) and not turn.answered:
            yield Line(self._say("rules-teach", path=self._rules_file))
            yield from (
                Line(quote=self._renderer.line(line), detail=True) for line in dict.fromkeys(teach) if line
            )

    def _tool(self, tool: ToolUse, turn: Turn) -> Iterator[Line]:
        call, assessment = tool.call, tool.assessment
        reads = assessment.effect is Effect.READ_ONLY and call.status is not Status.NOT_RUN
        tags = [self._say("tool-denied" if call.denied else f"tool-{call.status}")]
        tags += [self._say("tool-read-only")] * reads
        tags += [self._say("tool-earlier")] * (tool.turn is not turn)
        tags += [self._say("tool-child", name=tool.child)] if tool.child else []
        words = f"{self._renderer.line(call.name[:80])} ({', '.join(tags)}){':' * bool(tool.target)}"
        yield Line(words, self.quote(tool.target or ""), alarm=tool.took_effect and not turn.answered)
        if tool.took_effect and not turn.answered:
            yield Line(self._say(f"repeat-{assessment.repeat or 'unknown'}", why=assessment.why), detail=True)
            if assessment.check and len(assessment.check) < _LONGEST_QUOTE:
                yield Line(self._say("tool-check"), self._renderer.line(assessment.check), detail=True)
        elif assessment.rule:
            yield Line(self._say("tool-rule"), self._renderer.line(assessment.rule), detail=True)

    def files(self) -> Iterator[Line]:
        workspace = self._explanation.workspace
        if workspace and workspace.files:
            names = ", ".join(workspace.files[:_MOST_FILES])
            more = len(workspace.files) > _MOST_FILES or not workspace.complete
            yield Line(self._say("files-written"), self.quote(names + ", …" * more))

    def gaps(self) -> Iterator[Line]:
        gaps = [
            gap
            for gap in self._explanation.gaps
            if gap.id is not GapId.BREAK_UNKNOWN or len(self._explanation.gaps) == 1
        ]
        gaps.sort(key=lambda gap: not gap.blocks)
        remedies: set[Message | None] = {None}
        for gap in gaps[:_MOST_GAPS]:
            remedy = [gap.remedy] if gap.remedy and gap.remedy not in remedies else []
            remedies.add(gap.remedy)
            yield Line(self._renderer.sentences([gap.detail, *remedy]))
        if len(gaps) > _MOST_GAPS:
            yield Line(self._say("and-more", count=len(gaps) - _MOST_GAPS))

    def cost(self, cost: Cost) -> Iterator[Line]:
        if cost.local_model:
            yield Line(self._say("cost-local"))
            return
        said = (
            [Message("cost-recorded", usd=dollars(cost.recorded_usd))]
            if cost.recorded_usd is not None
            else []
        )
        if cost.estimate_usd is not None:
            said.append(
                Message("cost-estimate", count=cost.unrecorded_requests, usd=dollars(cost.estimate_usd))
            )
        elif cost.unrecorded_requests:
            said.append(Message("cost-unrecorded", count=cost.unrecorded_requests))
        said += [Message("cost-unpriced", model=", ".join(cost.unpriced_models))] * bool(cost.unpriced_models)
        said += [Message("cost-see-bill")] * bool(cost.unrecorded_requests or cost.unpriced_models)
        if said:
            yield Line(self._renderer.sentences(said))

    def fixes(self) -> Iterator[Line]:
        for advice, finding in self._explanation.fixes:
            more = [Message("advice-finding", id=finding)] if finding else []
            yield Line(self._renderer.sentences([advice, *more]))

    def notes(self) -> Iterator[Line]:
        if other := self._explanation.see_also:
            keys = {self._judgement.rival: "note-rival", self._judgement.to_blame: "note-earlier-turn"}
            key = keys.get(other, "note-recent-failure")
            yield Line(self._say(key, id=short_id(other.id), when=self._when(other)))
            if other.request.prompt:
                yield Line(quote=self.quote(other.request.prompt), detail=True)
        if set_aside := self._judgement.set_aside:
            other = set_aside[0]
            yield Line(self._say("note-set-aside", id=short_id(other.id), when=self._when(other)))
            yield Line(quote=self.quote(other.request.prompt or ""), detail=True)
            if len(set_aside) > 1:
                yield Line(self._say("tools-more", count=len(set_aside) - 1), detail=True)
        yield from (Line(self._say(note)) for note in self._explanation.notes)
