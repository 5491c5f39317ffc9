"""The narrower prompt to send in place of a broken turn's. Tool output stays out of it."""

from collections import Counter
from collections.abc import Iterable

from zcdiag.commands.explain.explanation import Explanation
from zcdiag.evidence.model import Status
from zcdiag.text.redact import HIDDEN
from zcdiag.text.renderer import Cleaned, Renderer
from zcdiag.verdict.judge import Judgement, ToolUse, Verdict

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
    return Cleaned(" // ".join([renderer.say("prompt-opening"), *paragraphs, renderer.say("prompt-closing")]))


def hidden_secret_note(explanation: Explanation, renderer: Renderer) -> str | None:
    """What to tell the user if the prompt differs from what was logged."""
    if any(renderer.redactor.hide(request) != request for request in _requests(explanation.judgement)):
        return renderer.say("prompt-secret-in-request")
    sections = _sections(explanation, renderer)
    del sections["prompt-request"]
    if any(HIDDEN in item for items in sections.values() for item in items):
        return renderer.say("prompt-secret-elsewhere")
    return None


def _requests(judgement: Judgement) -> list[str]:
    turns = (*judgement.attempts, judgement.turn)
    return list(dict.fromkeys(turn.request.prompt for turn in turns if turn and turn.request.prompt))


def _sections(explanation: Explanation, renderer: Renderer) -> dict[str, list[str]]:
    """The items under each heading. Each is one line."""
    judgement = explanation.judgement
    changes = judgement.changes
    doubtful = _calls((tool for tool in changes if tool.call.status is not Status.RAN), renderer)
    if any(gap.blocks for gap in judgement.gaps):
        files = explanation.workspace.files if explanation.workspace else []
        doubtful.append(renderer.say("prompt-unrecorded"))
        doubtful += (f"{renderer.say('prompt-file')} {renderer.quoted(name)}" for name in files)
    partial = judgement.turn.conclusion.partial_text if judgement.turn else None
    return {
        "prompt-request": [*map(renderer.quoted, _requests(judgement))]
        or [renderer.say("prompt-request-unknown")],
        "prompt-done": _calls((tool for tool in changes if tool.call.status is Status.RAN), renderer),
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
