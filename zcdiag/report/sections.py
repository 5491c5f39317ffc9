"""The content of the `explain` report: the verdict's grounds and one next step, and the rest if asked."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from zcdiag.report.cause import break_message, cause_lines
from zcdiag.report.explanation import Explanation
from zcdiag.report.lines import LONGEST_QUOTE, Line, open_request, quoted
from zcdiag.report.next_step import MOST_OPEN_SHOWN
from zcdiag.report.pricing import Cost
from zcdiag.report.problem_output import problems_in_report
from zcdiag.report.tool_lines import repeated_lines, tool_lines
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Cleaned, Renderer
from zcdiag.text.units import dollars, length, local_time
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Break, Turn
from zcdiag.verdict.gaps import Gap, GapId
from zcdiag.verdict.judge import NOTHING_HAPPENED, Verdict
from zcdiag.zeroclaw.canned_replies import prints_tool_call
from zcdiag.zeroclaw.markers import meaning_of

_MOST_GAPS = 2
_MOST_GAPS_WHEN_VERBOSE = 20
_MOST_FILES = 8
_LAST_WORDS = 68
_MOST_REPLY_LINES = 6
_LONGEST_REPLY = 450
# These gaps do not change the verdict, but the report is of little use until they are mended.
_ALWAYS_SHOWN = (GapId.UNRECOGNISED_INPUT, GapId.CONFIG_UNREAD, GapId.CAUSE_UNKNOWN, GapId.DAMAGED_SOURCE)


class Heading(StrEnum):
    """The report's headings, in order. Each is labelled by the message `label-<heading>`."""

    TURN = "turn"
    PROMPT = "prompt"
    OUTCOME = "outcome"
    CAUSE = "cause"
    PARTIAL = "partial"
    REPLY = "reply"
    RECOVERY = "recovery"
    REPEATED = "repeated"
    TOOLS = "tools"
    FILES = "files"
    OPEN = "open"
    GAPS = "gaps"
    ASSUMES = "assumes"
    COST = "cost"
    FIX = "fix"
    NOTE = "note"
    PROBLEM = "problem"
    NEXT = "next"


Sections = dict[Heading, list[Line]]


def sections_of(explanation: Explanation, renderer: Renderer, rules_file: str, *, verbose: bool) -> Sections:
    report, judgement = _Report(explanation, renderer, verbose), explanation.judgement
    assumed = [Message(f"assumes-{one}", path=rules_file) for one in judgement.assumes]
    parts: dict[Heading, Iterable[Line]] = {
        Heading.GAPS: report.gaps(),
        Heading.ASSUMES: report.sentences(assumed),
        Heading.FIX: report.fixes(),
        Heading.NOTE: report.notes(),
        Heading.PROBLEM: problems_in_report(
            explanation.problems, judgement.turn, explanation.next_step, renderer
        ),
        Heading.NEXT: report.next_step(),
    }
    if turn := judgement.turn:
        parts |= {
            Heading.TURN: report.turn(turn),
            Heading.PROMPT: [Line(quote=quoted(turn.request.prompt, renderer))]
            if turn.request.prompt
            else [],
            Heading.OUTCOME: report.outcome(turn),
            Heading.CAUSE: cause_lines(turn, renderer),
            Heading.PARTIAL: report.partial(turn),
            Heading.REPLY: report.undelivered(turn),
            Heading.RECOVERY: report.sentences(explanation.recovery if verbose or turn.answered else ()),
            Heading.REPEATED: repeated_lines(judgement, renderer),
            Heading.TOOLS: tool_lines(judgement, turn, renderer, rules_file, verbose=verbose),
            Heading.OPEN: report.open_work(),
            Heading.FILES: report.files(),
            Heading.COST: report.cost(explanation.cost) if verbose and explanation.cost else [],
        }
    return {topic: lines for topic in Heading if (lines := list(parts.get(topic, ())))}


class _Report:
    def __init__(self, explanation: Explanation, renderer: Renderer, verbose: bool) -> None:
        self._explanation, self._judgement = explanation, explanation.judgement
        self._renderer, self._say, self._verbose = renderer, renderer.say, verbose

    def sentences(self, messages: Iterable[Message]) -> list[Line]:
        text = self._renderer.sentences(messages)
        return [Line(text)] if text else []

    def _when(self, turn: Turn) -> Message:
        last_active, diagnosis = turn.times.last_active, turn.conclusion.diagnosis
        if turn.times.start is None and turn.times.end is None:
            # A pasted screen has no times, but a log line among its lines has one.
            if diagnosis is None or diagnosis.failure.time is None:
                return Message("when-undated")
            last_active = diagnosis.failure.time
        return Message(
            "when-ago", length=length(self._explanation.now - last_active), time=local_time(last_active)
        )

    def turn(self, turn: Turn) -> Iterator[Line]:
        request, version = turn.request, turn.runtime.version
        which = [self._renderer.line(short_id(turn.id)), request.transport, self._say(self._when(turn))]
        yield Line(", ".join(filter(None, which)))
        facts = [
            request.agent and self._say("turn-agent", name=request.agent),
            request.session and self._say("turn-session", name=request.session),
            version and f"ZeroClaw {self._renderer.line(version)}",
        ]
        if self._verbose and any(facts):
            yield Line(", ".join(filter(None, facts)))

    def outcome(self, turn: Turn) -> list[Line]:
        break_ = turn.conclusion.break_
        broke = [break_message(turn)] if break_ and (self._verbose or break_ is not Break.UNKNOWN) else []
        return self.sentences([Message(f"outcome-{turn.conclusion.outcome}"), *broke])

    def partial(self, turn: Turn) -> Iterator[Line]:
        conclusion = turn.conclusion
        if conclusion.partial_text:
            longest = LONGEST_QUOTE if self._verbose else _LAST_WORDS
            yield Line(quote=quoted(conclusion.partial_text, self._renderer, keep_end=True, longest=longest))
        elif prints_tool_call(reply := conclusion.reply or ""):
            yield Line(quote=quoted(reply, self._renderer, keep_end=True), foldable=True)
        for marker in conclusion.markers[None if self._verbose else -1 :]:
            meaning = meaning_of(marker, turn.runtime.release, turn.request.transport)
            yield Line(f"{self._renderer.line(marker.text)} {self._say(meaning)}")

    def undelivered(self, turn: Turn) -> Iterator[Line]:
        whole = self._renderer.block(self._explanation.undelivered or "").strip()
        shown = whole
        if not self._verbose:
            shown = "\n".join(whole[:_LONGEST_REPLY].split("\n")[:_MOST_REPLY_LINES])
        # The bar keeps a line of the reply from passing for a line of the report.
        yield from (Line("|", line, foldable=True) for line in shown.splitlines())
        if shown != whole:
            yield Line(self._say("reply-more", id=short_id(turn.id)))

    def files(self) -> Iterator[Line]:
        workspace = self._explanation.workspace
        is_a_lead = self._verbose or self._judgement.may_hide_calls
        if workspace and workspace.files and is_a_lead:
            more = ["…"] if len(workspace.files) > _MOST_FILES or not workspace.complete else []
            names = ", ".join([*workspace.files[:_MOST_FILES], *more])
            yield Line(self._say("files-written"), quoted(names, self._renderer))

    def open_work(self) -> Iterator[Line]:
        if not (self._verbose or self._judgement.verdict is Verdict.UNKNOWN):
            return
        shown = self._judgement.open_work[: _MOST_GAPS_WHEN_VERBOSE if self._verbose else MOST_OPEN_SHOWN]
        for one in shown:
            turn = one.turn
            key = "open-broke" if turn.broken else "open-no-answer"
            yield Line(self._say(key, id=short_id(turn.id), when=self._when(turn)))
            if words := open_request(one, self._renderer):
                yield Line(quote=words, detail=True)
        if more := len(self._judgement.open_work) - len(shown):
            yield Line(self._say("and-more", count=more))
        if any(one.turn.conclusion.ended_quietly for one in shown):
            remedy = Message("remedy-run")
            is_given_below = any(gap.remedy == remedy for gap in self._gaps_to_show()[:_MOST_GAPS])
            advice = [] if is_given_below else [remedy]
            yield from self.sentences([Message("open-terminal-logs-no-answer"), *advice])

    def _gaps_to_show(self) -> list[Gap]:
        # Open work has a heading of its own.
        gaps = [gap for gap in self._explanation.gaps if gap.id is not GapId.OPEN_WORK]
        gaps.sort(key=lambda gap: not gap.blocks)
        if not self._verbose:
            decided = self._judgement.verdict in (Verdict.ANSWERED, Verdict.WAIT)
            gaps = [gap for gap in gaps if gap.id in _ALWAYS_SHOWN or (gap.blocks and not decided)]
            # Say that the install is missing only if no other gap explains the verdict.
            gaps = [gap for gap in gaps if gap.id is not GapId.NO_INSTALL or gaps == [gap]]
            gaps = [gap for gap in gaps if gap.detail != self._explanation.next_step.message]
            first_of_kind = {gap.id: gap for gap in reversed(gaps)}
            gaps = [gap for gap in gaps if first_of_kind[gap.id] is gap]
        return gaps

    def gaps(self) -> Iterator[Line]:
        gaps = self._gaps_to_show()
        most = _MOST_GAPS_WHEN_VERBOSE if self._verbose else _MOST_GAPS
        remedies = {self._explanation.next_step.message}
        for gap in gaps[:most]:
            remedy = [gap.remedy] if gap.remedy and gap.remedy not in remedies else []
            remedies.update(remedy)
            yield from self.sentences([gap.detail, *remedy])
        if len(gaps) > most:
            yield Line(self._say("and-more", count=len(gaps) - most))

    def cost(self, cost: Cost) -> list[Line]:
        if cost.local_model:
            return [Line(self._say("cost-local"))]
        said = [] if cost.recorded_usd is None else [Message("cost-recorded", usd=dollars(cost.recorded_usd))]
        if cost.estimate_usd is not None:
            usd = dollars(cost.estimate_usd)
            said += [
                Message("cost-estimate", count=cost.unrecorded_requests, usd=usd),
                Message("cost-see-bill"),
            ]
        return self.sentences(said)

    def fixes(self) -> Iterator[Line]:
        for fix in self._explanation.fixes:
            more = [Message("advice-finding", id=fix.finding)] if fix.finding and self._verbose else []
            yield from self.sentences([fix.advice, *more])
        yield from (Line(self._say(advice)) for advice in self._explanation.limits)

    def notes(self) -> Iterator[Line]:
        judgement = self._judgement
        if other := self._explanation.see_also:
            keys = {
                judgement.rival: "note-rival",
                judgement.to_blame: "note-earlier-turn",
                judgement.answered_by: "note-earlier-turn",
            }
            yield from self._other_turn(keys.get(other, "note-recent-failure"), other)
        if judgement.rerun_job:
            yield from self._other_turn("note-repeated", judgement.rerun_job)
        if judgement.set_aside and (self._verbose or judgement.verdict in NOTHING_HAPPENED):
            yield from self._other_turn("note-set-aside", judgement.set_aside[-1])
            if len(judgement.set_aside) > 1:
                yield Line(self._say("and-more", count=len(judgement.set_aside) - 1), detail=True)
        yield from (Line(self._say(note)) for note in self._explanation.notes)

    def _other_turn(self, key: str, other: Turn) -> Iterator[Line]:
        yield Line(self._say(key, id=short_id(other.id), when=self._when(other)))
        if other.request.prompt:
            yield Line(quote=quoted(other.request.prompt, self._renderer), detail=True)

    def next_step(self) -> Iterator[Line]:
        step = self._explanation.next_step
        yield Line(self._say(step.message))
        if step.words:
            yield Line(quote=self._say(step.words), detail=True, copied=True)
        if step.to_copy:
            yield Line(
                quote=step.to_copy
                if isinstance(step.to_copy, Cleaned)
                else self._renderer.line(step.to_copy),
                detail=True,
                copied=True,
            )
        if step.otherwise:
            yield Line(self._say(step.otherwise))
