"""The `explain` report as a bug report that can be filed as it stands."""

import platform
import re
from collections.abc import Sequence
from pathlib import Path

from zcdiag import __version__
from zcdiag.clock import format_time
from zcdiag.evidence.trace.rows import Row
from zcdiag.report.explanation import Explanation
from zcdiag.report.lines import Line, quoted
from zcdiag.report.sections import Heading, Sections
from zcdiag.text.renderer import Cleaned, Renderer

# The install may be another user's, or from another machine.
_ANY_HOME = r"(?<![\w.])(?:/home/|/Users/|[A-Za-z]:\\+Users\\+)[^\s/\\'\"`]+|(?<![\w.])/root\b"


_MOST_ROWS = 6
_LONGEST_ERROR = 600
# A row's other attributes may name people or hold their words.
_PUBLIC = ("iteration", "model", "attempt", "status", "error_kind", "error_phase", "reason", "error", "body")
_ABOUT_THE_FAILURE = (Heading.OUTCOME, Heading.CAUSE, Heading.RECOVERY)


def markdown_report(
    explanation: Explanation,
    sections: Sections,
    rows: Sequence[Row],
    timeline: Sequence[str],
    renderer: Renderer,
    *,
    verbose: bool,
) -> str:
    """The report in Markdown. Prompts and commands are left out unless `verbose` is set."""
    shown = (
        sections if verbose else {topic: sections[topic] for topic in _ABOUT_THE_FAILURE if topic in sections}
    )
    facts = _set_up(explanation, renderer) | {f"label-{topic}": lines for topic, lines in shown.items()}
    if not verbose and (names := [tool.call.name for tool in explanation.judgement.tools]):
        facts["label-tools"] = [Line(quote=quoted(", ".join(dict.fromkeys(names)), renderer))]
    lines = [
        f"### zcdiag: `{explanation.judgement.verdict}`",
        "",
        _prose(renderer.say(explanation.reason)),
        "",
    ]
    for key, content in facts.items():
        if len(content) == 1:
            lines.append(f"- **{renderer.say(key)}:** {_line(content[0])}")
        else:
            lines.append(f"- **{renderer.say(key)}:**")
            lines += (f"{'    ' if line.detail else '  '}- {_line(line)}" for line in content)
    # The first rows have the cause, and the last two the ending.
    kept = rows if len(rows) <= _MOST_ROWS else [*rows[: _MOST_ROWS - 2], *rows[-2:]]
    lines += _block("json", [_public_row(row, renderer) for row in kept]) + _block("text", timeline)
    return "\n".join([*lines, "", f"zcdiag {__version__}"])


def _set_up(explanation: Explanation, renderer: Renderer) -> dict[str, list[Line]]:
    turn, profile = explanation.judgement.turn, explanation.profile
    family = profile.kind if profile else (turn.runtime.provider or "").partition(".")[0] if turn else None
    facts: dict[str, list[str | None]] = {
        "label-zeroclaw": [turn.runtime.version, turn.request.transport] if turn else [],
        "label-platform": [platform.system(), platform.machine()] if explanation.ran_here else [],
        "label-provider": [family, profile.wire if profile else None, turn.runtime.model if turn else None],
    }
    known = {key: ", ".join(filter(None, values)) for key, values in facts.items()}
    return {key: [Line(renderer.line(text))] for key, text in known.items() if text}


def _public_row(row: Row, renderer: Renderer) -> str:
    attributes = {key: value for key in _PUBLIC if isinstance(value := row.attributes.get(key), str | int)}
    for key, value in attributes.items():
        if isinstance(value, str):
            attributes[key] = Cleaned(renderer.redactor.hide(value)[:_LONGEST_ERROR])
    return renderer.json(
        {"@timestamp": format_time(row.time), "message": row.name, "attributes": attributes}, indent=None
    )


def _block(language: str, lines: Sequence[str]) -> list[str]:
    text = _hide_home("\n".join(lines))
    return ["", _fence(text, 3) + language, text, _fence(text, 3)] if lines else []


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
    fence, space = _fence(text, 1), " " if "`" in text else ""
    return f"{fence}{space}{_hide_home(text)}{space}{fence}"
