"""The terminal's approval prompts, in any of ZeroClaw's languages.

A model's text, or a call's argument, can imitate a prompt. So a prompt may always add a call to the list, but
its arguments are trusted only where neither could have forged them.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from zcdiag.evidence.json_values import parse_json
from zcdiag.evidence.model import Call, Place, Round, Status

_HEADING = re.compile(r"🔧 [^:：]{4,40}[:：] ?([\w.:-]+)$")
_QUESTION = re.compile(r"\s*\[Y\].{1,12}\[N\].{1,12}\[A\].{1,200}?(?:：|:(?= |$))")
_NEXT_ARGUMENT = re.compile(r"(?:^|, )([A-Za-z_][\w-]{0,40}):(?: |$)")
_COMMAND = re.compile(r"(?:approved: (?:true|false), )?command: (.*)")
_REFUSALS = ("n", "no")
_MOST_LINES = 200


@dataclass(slots=True)
class Prompt:
    tool: str
    place: Place
    summary: list[str] = field(default_factory=list)
    asked: bool = False
    answer: str | None = None
    doubtful: bool = False

    def arguments(self) -> tuple[dict[str, object], bool]:
        """The arguments shown, and whether they are surely whole. ZeroClaw cuts values at 80 characters."""
        text = "\n".join(self.summary).strip()
        sure = len(self.summary) == 1 and not self.doubtful and "…" not in text and "[redacted]" not in text
        if self.tool == "shell" and (found := _COMMAND.search(text.replace("\n", " "))):
            alone = found.start() == 0 and ": " not in found[1].partition(", ")[2]
            return {"command": found[1]}, sure and alone
        before, *parts = _NEXT_ARGUMENT.split(text)
        pairs = list(zip(parts[::2], parts[1::2], strict=True))
        shown = {key: _value(value) for key, value in reversed(pairs)}
        sure = sure and not before and len(shown) == len(pairs)
        return {key: value for key, value in shown.items() if key != "approved"}, sure

    def as_call(self) -> Call:
        """The call that was asked about, for use where no status line shows it."""
        arguments, sure = self.arguments()
        if not sure:
            # One argument is shown as a status line would show it, which other records can be matched with.
            key = next((key for key in ("command", "path", "url") if key in arguments), None)
            arguments = {key: arguments[key]} if key else {}
        denied = self.answer in _REFUSALS
        status = Status.NOT_RUN if denied else Status.MAY_HAVE_RUN
        return Call(self.tool, arguments, status, self.place, whole=False, flattened=not sure, denied=denied)


def _value(text: str) -> object:
    return parse_json(text) if text in ("true", "false") or text.startswith(("{", "[")) else text


def split_at_answer(line: str) -> list[str]:
    """A question ends with no line break, so whatever is typed or printed next is on its line."""
    found = _QUESTION.match(line) if "[Y]" in line[:20] else None
    return [line[: found.end()], line[found.end() :].strip()] if found else [line]


class Approvals:
    """Follows the prompts of one round. Status lines come from another thread, and so land among theirs."""

    def __init__(self) -> None:
        self.prompts: list[Prompt] = []
        self._announcements = 0
        self._stray_question = False

    def add(self, line: str, place: Place) -> None:
        """Take any line but a status line."""
        last = self.prompts[-1] if self.prompts else None
        if "🔧" in line and (found := _HEADING.search(line[-300:])):
            self.prompts.append(Prompt(found[1], place))
        elif last is None or not line:
            return
        elif _QUESTION.fullmatch(line):
            self._stray_question |= last.asked
            last.asked = True
        elif last.asked:
            last.answer = last.answer or line.lower()
        elif len(last.summary) < _MOST_LINES:
            last.summary.append(line)

    def add_status(self, *, announces_calls: bool) -> None:
        if announces_calls:
            # The model's text all comes before this line.
            self._announcements += 1
            for prompt in self.prompts if self._announcements == 1 else ():
                prompt.doubtful |= prompt.asked
        elif self.prompts and not self.prompts[-1].asked:
            self.prompts[-1].doubtful = True

    def settle(self, round_: Round | None) -> list[Call]:
        """Complete the round's calls, and return those that only a prompt shows."""
        if round_ and round_.number and round_.expected_calls is None:
            return []  # the model asked for no tool, so this was its own text
        prompts, calls = defaultdict(list), defaultdict(list)
        for prompt in self.prompts:
            if prompt.asked:
                prompts[prompt.tool].append(prompt)
        for call in round_.calls if round_ else ():
            calls[call.name].append(call)
        genuine = self._announcements == 1 and not self._stray_question
        for tool, asked in prompts.items():
            if genuine and len(asked) == len(calls[tool]):
                for prompt, call in zip(asked, calls[tool], strict=True):
                    _complete(call, prompt)
        if round_ and round_.settled:
            return []
        return [prompt.as_call() for tool, asked in prompts.items() for prompt in asked[len(calls[tool]) :]]


def _complete(call: Call, prompt: Prompt) -> None:
    arguments, sure = prompt.arguments()
    if not sure:
        return
    if call.name == "shell":
        hint = str(call.arguments.get("command", "")).removesuffix("...").removesuffix("…")
        if " ".join(str(arguments.get("command")).split()).startswith(hint.rstrip()):
            call.arguments, call.whole = arguments, True
    elif not call.arguments:
        # Types are lost, and a value can pass for a further argument. Neither can disguise a method.
        call.arguments, call.flattened = arguments, False
        call.whole = call.name == "http_request" and not call.denied
