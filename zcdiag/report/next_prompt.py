"""The narrower prompt to send in place of a broken turn's. Tool output stays out of it."""

from collections import Counter
from collections.abc import Iterable

from zcdiag.evidence.model import Status
from zcdiag.report.explanation import Explanation
from zcdiag.text.redact import HIDDEN
from zcdiag.text.renderer import Cleaned, Renderer
from zcdiag.verdict.goes import narrower_tag, without_narrower_tag
from zcdiag.verdict.harmless import ToolUse
from zcdiag.verdict.judge import Verdict

_TAIL_OF_ANSWER = 600
# Linux drops what is typed into one line beyond this many bytes.
LONGEST_TTY_LINE = 4095


def next_prompt(explanation: Explanation, renderer: Renderer) -> str | None:
    """One line, since the terminal runs each as a turn. None if there is nothing to re-send."""
    judgement = explanation.judgement
    if judgement.turn is None or judgement.verdict in (Verdict.ANSWERED, Verdict.WAIT):
        return None
    paragraphs = [
        f"{renderer.say(heading)} {'; '.join(items)}"
        for heading, items in _sections(explanation, renderer).items()
        if items
    ]
    opening, closing = renderer.say("prompt-opening"), renderer.say("prompt-closing")
    if judgement.earlier_narrower:
        # The goes that it lists are out of reach, so its words are all that is left of them.
        opening = renderer.line(without_narrower_tag(judgement.earlier_narrower)).removesuffix(
            f" // {closing}"
        )
    return Cleaned(narrower_tag(judgement.turn) + " // ".join([opening, *paragraphs, closing]))


def hidden_secret_note(explanation: Explanation, renderer: Renderer) -> str | None:
    """What to tell the user if the prompt differs from what was logged."""
    if (request := explanation.judgement.request) and renderer.redactor.hide(request) != request:
        return renderer.say("prompt-secret-in-request")
    sections = _sections(explanation, renderer)
    del sections["prompt-request"]
    if any(HIDDEN in item for items in sections.values() for item in items):
        return renderer.say("prompt-secret-elsewhere")
    return None


def _sections(explanation: Explanation, renderer: Renderer) -> dict[str, list[str]]:
    """The items under each heading. Each is one line."""
    judgement = explanation.judgement
    ran = [tool for tool in judgement.changes if tool.call.status is Status.RAN]
    doubtful = _calls((tool for tool in judgement.changes if tool.call.status is not Status.RAN), renderer)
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
        "prompt-done": _calls((tool for tool in ran if tool.turn in judgement.goes), renderer),
        # The request may be another go at these turns in other words, and a chat's model still sees them.
        "prompt-done-elsewhere": _calls((tool for tool in ran if tool.turn not in judgement.goes), renderer),
        "prompt-check": doubtful,
        "prompt-denied": _calls((tool for tool in judgement.tools if tool.call.denied), renderer),
        "prompt-partial": [renderer.quoted(partial, last=_TAIL_OF_ANSWER)] if partial else [],
    }


def _calls(tools: Iterable[ToolUse], renderer: Renderer) -> list[str]:
    """Every call, whole, and how often if more than once."""
    items = []
    for (name, target), count in Counter((tool.call.name, tool.target) for tool in tools).items():
        words = [renderer.line(name) if name.isidentifier() else renderer.quoted(name)]
        words += [renderer.quoted(target)] if target else []
        words += [renderer.say("prompt-times", count=count)] if count > 1 else []
        items.append(" ".join(words))
    return items
