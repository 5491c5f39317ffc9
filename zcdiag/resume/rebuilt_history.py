"""Rebuilds broken turns as the history of a ZeroClaw session.

Calls and results are written in ZeroClaw's text shape, which reaches every kind of endpoint intact. The
native shape would need call ids and reasoning signatures, which the trace does not keep.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.model import Status
from zcdiag.investigation.call_results import LoggedCall
from zcdiag.report.next_prompt import without_middle
from zcdiag.text.renderer import Renderer, inert, map_strings
from zcdiag.verdict.harmless import ToolUse

# In characters. ZeroClaw drops the whole history if it outgrows the context, so long results share a budget.
_LONGEST_RESULT, _SHORTEST_RESULT, _ALL_RESULTS = 16_000, 400, 48_000
_LONGEST_ARGUMENT = 4000
_SCRUBBED = "[REDACTED"


class PastCall(NamedTuple):
    tool: ToolUse
    logged: LoggedCall | None

    @property
    def result(self) -> str | None:
        return self.logged.result if self.logged else None


class PastTurn(NamedTuple):
    """One turn as its model saw it."""

    prompt: str | None  # None if it goes on with the exchange before it
    steps: Sequence[PastCall]
    answer: str | None


class RebuiltHistory:
    """The messages for ZeroClaw's state file, with counts of the results that are altered or missing."""

    def __init__(self, exchanges: Sequence[PastTurn], renderer: Renderer) -> None:
        self._renderer = renderer
        steps = [step for exchange in exchanges for step in exchange.steps]
        results = [step.result for step in steps if step.result is not None]
        self._longest = _fair_share([len(result) for result in results])
        self.cut = sum(len(result) > self._longest for result in results)
        self.scrubbed = sum(_SCRUBBED in result for result in results)
        self.missing = sum(step.result is None and step.tool.may_have_acted for step in steps)
        self.by_exchange = [list(self._messages(exchange)) for exchange in exchanges]

    def state_file(self) -> bytes:
        history = [
            {"role": role, "content": content} for messages in self.by_exchange for role, content in messages
        ]
        # ZeroClaw rejects half a surrogate pair, which a damaged log can hold.
        return json.dumps({"version": 1, "history": history}, ensure_ascii=False).encode(errors="replace")

    def _messages(self, exchange: PastTurn) -> Iterator[tuple[str, str]]:
        if exchange.prompt:
            yield "user", inert(exchange.prompt)
        for _, of_round in groupby(exchange.steps, key=lambda step: step.logged and step.logged.round):
            steps = list(of_round)
            yield "assistant", "\n".join(map(_call, steps))
            yield "user", "\n".join(["[Tool results]", *map(self._result, steps)])
        if exchange.answer:
            yield "assistant", inert(exchange.answer)

    def _result(self, step: PastCall) -> str:
        call, say = step.tool.call, self._renderer.say
        if step.result is None:
            lines = [say("history-not-run" if call.status is Status.NOT_RUN else "history-no-result")]
        else:
            lines = [inert(without_middle(step.result, self._longest))]
            lines += [say("history-scrubbed")] if _SCRUBBED in step.result else []
            lines += [say("history-unpaired")] if step.logged and step.logged.may_be_anothers else []
        name = re.sub(r"[^\w.:/-]", "_", call.name)
        return "\n".join([f'<tool_result name="{name}">', *lines, "</tool_result>"])


def _call(step: PastCall) -> str:
    call = step.tool.call
    logged = parse_json(step.logged.row.text("arguments") or "") if step.logged and call.whole else None
    arguments = dict(logged if isinstance(logged, dict) else call.arguments)
    arguments.pop("approved", None)  # ZeroClaw added this, and the model must not learn to
    shown = map_strings(arguments, lambda text: without_middle(text, _LONGEST_ARGUMENT))
    text = json.dumps({"name": call.name, "arguments": shown}, ensure_ascii=False)
    return f"<tool_call>{inert(text)}</tool_call>"


def _fair_share(lengths: list[int]) -> int:
    """The length to cut results to. Short ones stay whole, and the long ones share what is left."""
    left = _ALL_RESULTS
    for done, length in enumerate(sorted(lengths)):
        share = min(left // (len(lengths) - done), _LONGEST_RESULT)
        if length > share:
            return max(share, _SHORTEST_RESULT)
        left -= length
    return _LONGEST_RESULT
