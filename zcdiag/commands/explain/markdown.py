"""The `explain` report for a bug tracker."""

import re
from collections.abc import Sequence
from pathlib import Path

from zcdiag import __version__
from zcdiag.commands.explain.explanation import Explanation
from zcdiag.commands.explain.lines import Line, Section
from zcdiag.text.renderer import Renderer

# The install may be another user's, or from another machine.
_ANY_HOME = r"(?<![\w.])(?:/home/|/Users/|[A-Za-z]:\\+Users\\+)[^\s/\\'\"`]+|(?<![\w.])/root\b"


def markdown_report(
    explanation: Explanation, sections: Sequence[Section], timeline: Sequence[str], renderer: Renderer
) -> str:
    lines = [
        f"### zcdiag: `{explanation.judgement.verdict}`",
        "",
        _prose(renderer.say(explanation.reason)),
        "",
    ]
    for label, content in sections:
        if len(content) == 1:
            lines.append(f"- **{label}:** {_line(content[0])}")
        else:
            lines.append(f"- **{label}:**")
            lines += (f"{'  ' * (1 + line.detail)}- {_line(line)}" for line in content)
    if timeline:
        drawing = _hide_home("\n".join(timeline))
        fence = _fence(drawing, 3)
        lines += ["", f"{fence}text", drawing, fence]
    return "\n".join([*lines, "", f"zcdiag {__version__}"])


def _hide_home(text: str) -> str:
    home = str(Path.home())
    own = rf"{re.escape(home)}(?![\w.-])|" if len(home) > 1 else ""
    return re.sub(own + _ANY_HOME, "~", text)


def _line(line: Line) -> str:
    return " ".join(filter(None, (_prose(line.words), line.quote and _code(line.quote))))


def _prose(text: str) -> str:
    """Our own words can quote a name from a log, so any word that Markdown would act on becomes code."""
    active = r"`[^`]+`|(?<![!-_a-~])(?=[!-_a-~]*?(?:[*\[\]<>&@#~|\\$]|\b_|_\b|://|www\.))[!-_a-~]*(?![.,:])[!-_a-~]|`"
    return re.sub(active, lambda found: _code(found[0].strip("`") or "`"), _hide_home(text))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    fence, space = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{space}{_hide_home(text)}{space}{fence}"
