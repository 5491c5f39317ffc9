"""Builds the content of a request: a tiny question, or filler of a real turn's size and shape."""

import json
import uuid
from itertools import cycle, islice
from typing import Any, NamedTuple

from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile

# Enough words to arrive in several pieces, which is how buffering shows.
PROMPT = "Count from 1 to 8. Reply with the numbers only."

# A new install's first request has 44 to 50 tools of about 1.2 KB, and 2.5 KB of instructions.
_TOOLS = 46
_INSTRUCTION_WORDS, _TOOL_WORDS, _PARAMETER_WORDS = 520, 110, 24
_PARAMETERS = {"place": "string", "label": "string", "amount": "integer", "quietly": "boolean"}
_FILLER = (
    "This text is only here to take up room, so that the test is as long as a real turn. "
    "It asks for no work, and none of the tools in the list should be used. "
    "A small boat left the bay at dawn, and came back with nets full of fish."
)
_BYTES_PER_TOKEN = 4.2


class Shape(NamedTuple):
    """How an agent's requests carry its tools."""

    tools: int
    # True if the tools go in the request's `tools` field, and false if they are part of the instructions.
    is_native: bool


class Content(NamedTuple):
    fields: dict[str, Any]
    # The number of words, which is a lower bound on any tokenizer's count of tokens.
    words: int = 0
    # The words outside the field for tools. None if there is no such field.
    words_without_tools: int | None = None

    @property
    def tokens(self) -> int:
        """An estimate of the number of tokens, since each model counts in its own way."""
        return int(round(len(compact(self.fields)) / _BYTES_PER_TOKEN, -2))


def compact(value: Any) -> str:
    # TOML has dates, which JSON lacks.
    return json.dumps(value, separators=(",", ":"), default=str)


def shape_of(config: Config, route: Route) -> Shape:
    risk = config.table(
        "risk_profiles", config.get("agents", route.agent, "risk_profile", default="").strip()
    )
    allowed, excluded = (set(map(str, risk.get(key, ()))) for key in ("allowed_tools", "excluded_tools"))
    tools = len(allowed - excluded) if allowed else _TOOLS - len(excluded)
    # ZeroClaw picks one style for the whole list of candidates.
    is_native = all(candidate.profile.native_tools for candidate in route.candidates)
    return Shape(min(max(tools, 0), _TOOLS), is_native)


def tiny_content(wire: Wire) -> Content:
    return Content(_question(wire, PROMPT))


def full_content(profile: Profile, shape: Shape) -> Content:
    # A server that remembered an earlier probe would skip the slow reading that a first turn needs.
    mark = f"Test {uuid.uuid4().hex[:8]}."
    tools = [_tool(number, mark) for number in range(shape.tools)]
    instructions = f"{mark} {_filler(_INSTRUCTION_WORDS)}"
    words = _INSTRUCTION_WORDS + len(tools) * (_TOOL_WORDS + len(_PARAMETERS) * _PARAMETER_WORDS)
    # Longer than the tiny question, so that a true count of tokens is never the same for both.
    question = f"Use no tool. {PROMPT}"
    if tools and shape.is_native:
        fields = _conversation(profile, instructions, question) | _tool_fields(profile.wire, tools)
        return Content(fields, words, _INSTRUCTION_WORDS)
    return Content(_conversation(profile, "\n".join([instructions, *map(compact, tools)]), question), words)


def _filler(words: int, start: int = 0) -> str:
    return " ".join(islice(cycle(_FILLER.split()), start, start + words))


def _tool(number: int, mark: str) -> dict[str, Any]:
    properties = {
        name: {"type": kind, "description": _filler(_PARAMETER_WORDS, number)}
        for name, kind in _PARAMETERS.items()
    }
    return {
        "name": f"unused_{number}",
        "description": f"{'' if number else mark} {_filler(_TOOL_WORDS, number)}".strip(),
        "parameters": {"type": "object", "properties": properties, "required": ["place"]},
    }


def _question(wire: Wire, text: str) -> dict[str, Any]:
    if wire is Wire.RESPONSES:
        content = [{"type": "input_text", "text": text}]
        return {"input": [{"type": "message", "role": "user", "content": content}]}
    blocks = [{"type": "text", "text": text}]
    return {"messages": [{"role": "user", "content": blocks if wire is Wire.MESSAGES else text}]}


def _conversation(profile: Profile, instructions: str, question: str) -> dict[str, Any]:
    fields = _question(profile.wire, question)
    if profile.wire is Wire.RESPONSES:
        return {"instructions": instructions, **fields}
    if profile.wire is Wire.MESSAGES:
        return {"system": [{"type": "text", "text": instructions}], **fields}
    if profile.settings.get("merge_system_into_user"):
        return _question(profile.wire, f"{instructions}\n\n{question}")
    return {"messages": [{"role": "system", "content": instructions}, *fields["messages"]]}


def _tool_fields(wire: Wire, tools: list[dict[str, Any]]) -> dict[str, Any]:
    if wire is Wire.RESPONSES:
        listed = [{"type": "function", **tool, "strict": False} for tool in tools]
        return {"tools": listed, "tool_choice": "auto", "parallel_tool_calls": True}
    if wire is Wire.MESSAGES:
        renamed = {"parameters": "input_schema"}
        return {"tools": [{renamed.get(key, key): value for key, value in tool.items()} for tool in tools]}
    return {"tools": [{"type": "function", "function": tool} for tool in tools], "tool_choice": "auto"}
