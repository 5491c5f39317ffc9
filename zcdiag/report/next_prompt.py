"""The narrower prompt to send in place of a broken turn's. Tool output is in it only on request."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import filterfalse
from types import MappingProxyType

from zcdiag.evidence.model import Call, Status
from zcdiag.report.explanation import Explanation
from zcdiag.text.messages import Message
from zcdiag.text.redact import HIDDEN
from zcdiag.text.renderer import Cleaned, Renderer, inert
from zcdiag.verdict.goes import narrower_tag, without_narrower_tag
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import Verdict

Results = Mapping[Call, str]
_NO_RESULTS: Results = MappingProxyType({})

# In characters. The command, path or URL of a call is never cut.
_TAIL_OF_ANSWER, _LONGEST_ARGUMENT, _LONGEST_RESULT = 600, 300, 2000
# Linux drops what is typed into one line beyond this many bytes.
LONGEST_TTY_LINE = 4095


def next_prompt(explanation: Explanation, renderer: Renderer, results: Results = _NO_RESULTS) -> str | None:
    """The prompt on one line, since the terminal runs each as a turn. None if there is nothing to send."""
    judgement = explanation.judgement
    if judgement.turn is None or judgement.verdict in (Verdict.ANSWERED, Verdict.WAIT):
        return None
    paragraphs = [
        f"{renderer.say(heading)} {'; '.join(items)}"
        for heading, items in _sections(explanation, renderer, results).items()
        if items
    ]
    opening = renderer.say("prompt-opening")
    closing = renderer.sentences([Message("prompt-closing"), Message("prompt-missing-value")])
    if judgement.earlier_narrower:
        # The earlier goes are too old to be read, so the prompt that listed their calls stands in for them.
        earlier = inert(renderer.line(without_narrower_tag(judgement.earlier_narrower)))
        opening = earlier.removesuffix(f" // {closing}")
    return Cleaned(narrower_tag(judgement.turn) + " // ".join([opening, *paragraphs, closing]))


def hidden_secret_note(explanation: Explanation, renderer: Renderer) -> str | None:
    """What to tell the user if the prompt differs from what was logged."""
    if (request := explanation.judgement.request) and renderer.redactor.hide(request) != request:
        return renderer.say("prompt-secret-in-request")
    sections = _sections(explanation, renderer, _NO_RESULTS)
    del sections["prompt-request"]
    if any(HIDDEN in item for items in sections.values() for item in items):
        return renderer.say("prompt-secret-elsewhere")
    return None


def _sections(explanation: Explanation, renderer: Renderer, results: Results) -> dict[str, list[str]]:
    """The items under each heading. Each is one line."""
    judgement = explanation.judgement
    ran = list(filter(_succeeded, judgement.changes))
    doubtful = _calls(filterfalse(_succeeded, judgement.changes), renderer, results)
    if judgement.may_hide_calls:
        files = explanation.workspace.files if explanation.workspace else []
        doubtful.append(renderer.say("prompt-unrecorded"))
        doubtful += (f"{renderer.say('prompt-file')} {renderer.quoted(name)}" for name in files)
    partial = judgement.turn.conclusion.partial_text if judgement.turn else None
    request = (
        renderer.quoted(judgement.request) if judgement.request else renderer.say("prompt-request-unknown")
    )
    return {
        "prompt-request": [] if judgement.earlier_narrower else [request],
        "prompt-done": _calls((tool for tool in ran if tool.turn in judgement.goes), renderer, results),
        # The request may be another go at these turns in other words, and a chat's model still sees them.
        "prompt-done-elsewhere": _calls(
            (tool for tool in ran if tool.turn not in judgement.goes), renderer, results
        ),
        "prompt-check": doubtful,
        "prompt-denied": _calls(
            (tool for tool in judgement.tools if tool.call.denied), renderer, _NO_RESULTS
        ),
        "prompt-partial": [renderer.quoted(partial, last=_TAIL_OF_ANSWER)] if partial else [],
    }


def _succeeded(tool: ToolUse) -> bool:
    """A call that failed may have done all, part or none of its work, so the model must check it."""
    return tool.call.status is Status.RAN and tool.call.error is None


def _calls(tools: Iterable[ToolUse], renderer: Renderer, results: Results) -> list[str]:
    """Every call with its arguments, how often if more than once, and its results if they are given."""
    alike = defaultdict(list)
    for tool in tools:
        alike[_call(tool, renderer)].append(results.get(tool.call))
    items = []
    for call, returned in alike.items():
        words = [call, renderer.say("prompt-times", count=len(returned))] if len(returned) > 1 else [call]
        for result in dict.fromkeys(filter(None, returned)):
            shown = without_middle(renderer.redactor.hide(result), _LONGEST_RESULT)
            words += [renderer.say("prompt-returned"), renderer.quoted(shown)]
        items.append(" ".join(words))
    return items


def _call(tool: ToolUse, renderer: Renderer) -> str:
    name, arguments, target = tool.call.name, tool.call.arguments, tool.target
    name = renderer.line(name) if name.isidentifier() else renderer.quoted(name)
    if list(arguments.values()) == [target] and target:
        return f"{name} {renderer.quoted(target)}"
    whole = renderer.redactor.hide(target or "")

    def shorten(text: str) -> str:
        return text if text == whole else without_middle(text, _LONGEST_ARGUMENT)

    return f"{name} {renderer.quoted_arguments(arguments, shorten)}" if arguments else name


def without_middle(text: str, longest: int) -> str:
    """The start and the end of a long text, since ids and errors tend to stand there."""
    if len(text) <= longest:
        return text
    head, tail = longest * 2 // 3, longest // 3
    return f"{text[:head]}[… {len(text) - head - tail} characters cut …]{text[-tail:]}"
