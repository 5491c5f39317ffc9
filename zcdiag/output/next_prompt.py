"""The narrower prompt to send in place of a broken turn's. Tool output stays out of it."""

import json
from collections.abc import Iterable, Iterator

from zcdiag.evidence import Status
from zcdiag.explain.explanation import Explanation
from zcdiag.output.speaker import Speaker
from zcdiag.verdict.judge import ToolUse, Verdict

# The whole must fit in one command-line argument.
_MOST_ITEMS = 40
_LONGEST_TARGET = 300
_LONGEST_REQUEST = 12_000
_TAIL_OF_ANSWER = 600


def next_prompt(explanation: Explanation, speaker: Speaker) -> str | None:
    """None if there is nothing to re-send."""
    judgement = explanation.judgement
    if judgement.turn is None or judgement.verdict in (Verdict.ANSWERED, Verdict.WAIT):
        return None
    turn, writer = judgement.turn, _Writer(speaker)
    requests = list(dict.fromkeys(one.prompt for one in (*judgement.attempts, turn) if one.prompt))[-3:]
    changes = [tool for tool in judgement.tools if tool.took_effect]
    done = [tool for tool in changes if tool.call.status is Status.RAN]
    doubtful = [writer.tool(tool) for tool in changes if tool.call.status is not Status.RAN]
    if any(gap.blocks for gap in judgement.gaps):
        files = explanation.workspace.files if explanation.workspace else []
        doubtful += [
            speaker.say("prompt-unrecorded"),
            *(f"{speaker.say('prompt-file')} {writer.quote(name)}" for name in files),
        ]
    sections = {
        "prompt-request": [writer.quote(text, _LONGEST_REQUEST // len(requests)) for text in requests]
        or [speaker.say("prompt-request-unknown")],
        "prompt-done": map(writer.tool, done),
        "prompt-check": doubtful,
        "prompt-denied": (writer.tool(tool) for tool in judgement.tools if tool.call.denied),
        "prompt-partial": [writer.quote(turn.partial_text, -_TAIL_OF_ANSWER)] if turn.partial_text else [],
    }
    paragraphs = ("\n".join(writer.section(heading, items)) for heading, items in sections.items())
    return "\n\n".join(
        [speaker.say("prompt-opening"), *filter(None, paragraphs), speaker.say("prompt-closing")]
    )


class _Writer:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker

    def quote(self, text: str, length: int = _LONGEST_TARGET) -> str:
        """As a JSON string, which cannot close its own quotation. A negative length keeps the end."""
        shown = self._speaker.block(text)
        if len(shown) > abs(length):
            shown = f"{shown[:length]}…" if length > 0 else f"…{shown[length:]}"
        return json.dumps(shown, ensure_ascii=False)

    def tool(self, tool: ToolUse) -> str:
        name = tool.call.name if tool.call.name.isidentifier() else self.quote(tool.call.name)
        return f"{name} {self.quote(tool.target)}" if tool.target else name

    def section(self, heading: str, items: Iterable[str]) -> Iterator[str]:
        listed = list(dict.fromkeys(items))
        if listed:
            yield self._speaker.say(heading)
            yield from (f"- {item}" for item in listed[:_MOST_ITEMS])
        if len(listed) > _MOST_ITEMS:
            yield f"- {self._speaker.say('and-more', count=len(listed) - _MOST_ITEMS)}"
