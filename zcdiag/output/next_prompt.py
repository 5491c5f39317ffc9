"""The narrower prompt to send in place of a broken turn's. Tool output stays out of it."""

from collections import Counter
from collections.abc import Iterable

from zcdiag.evidence import Status
from zcdiag.explain.explanation import Explanation
from zcdiag.output.speaker import Cleaned, Speaker
from zcdiag.redact import HIDDEN
from zcdiag.verdict.judge import Judgement, ToolUse, Verdict

_TAIL_OF_ANSWER = 600


def next_prompt(explanation: Explanation, speaker: Speaker) -> str | None:
    """None if there is nothing to re-send."""
    judgement = explanation.judgement
    if judgement.turn is None or judgement.verdict in (Verdict.ANSWERED, Verdict.WAIT):
        return None
    paragraphs = [
        "\n- ".join([speaker.say(heading), *items])
        for heading, items in _sections(explanation, speaker).items()
        if items
    ]
    return Cleaned("\n\n".join([speaker.say("prompt-opening"), *paragraphs, speaker.say("prompt-closing")]))


def hidden_secret_note(explanation: Explanation, speaker: Speaker) -> str | None:
    """What to tell the user if the prompt differs from what was logged."""
    if any(speaker.redactor.hide(request) != request for request in _requests(explanation.judgement)):
        return speaker.say("prompt-secret-in-request")
    sections = _sections(explanation, speaker)
    del sections["prompt-request"]
    if any(HIDDEN in item for items in sections.values() for item in items):
        return speaker.say("prompt-secret-elsewhere")
    return None


def _requests(judgement: Judgement) -> list[str]:
    turns = (*judgement.attempts, judgement.turn)
    return list(dict.fromkeys(turn.prompt for turn in turns if turn and turn.prompt))


def _sections(explanation: Explanation, speaker: Speaker) -> dict[str, list[str]]:
    """The items under each heading. Each is one line."""
    judgement = explanation.judgement
    changes = [tool for tool in judgement.tools if tool.took_effect]
    doubtful = _calls((tool for tool in changes if tool.call.status is not Status.RAN), speaker)
    if any(gap.blocks for gap in judgement.gaps):
        files = explanation.workspace.files if explanation.workspace else []
        doubtful.append(speaker.say("prompt-unrecorded"))
        doubtful += (f"{speaker.say('prompt-file')} {speaker.quoted(name)}" for name in files)
    partial = judgement.turn.partial_text if judgement.turn else None
    return {
        "prompt-request": [*map(speaker.quoted, _requests(judgement))]
        or [speaker.say("prompt-request-unknown")],
        "prompt-done": _calls((tool for tool in changes if tool.call.status is Status.RAN), speaker),
        "prompt-check": doubtful,
        "prompt-denied": _calls((tool for tool in judgement.tools if tool.call.denied), speaker),
        "prompt-partial": [speaker.quoted(partial, last=_TAIL_OF_ANSWER)] if partial else [],
    }


def _calls(tools: Iterable[ToolUse], speaker: Speaker) -> list[str]:
    """Every call, whole, and how often if more than once."""
    items = []
    for (name, target), count in Counter((tool.call.name, tool.target) for tool in tools).items():
        words = [speaker.line(name) if name.isidentifier() else speaker.quoted(name)]
        words += [speaker.quoted(target)] if target else []
        words += [speaker.say("prompt-times", count=count)] if count > 1 else []
        items.append(" ".join(words))
    return items
