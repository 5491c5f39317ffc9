"""The `explain` report for a terminal or a pipe."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from zcdiag.commands.explain.explanation import Explanation
from zcdiag.commands.explain.lines import Line, Section
from zcdiag.text.printer import BAD, CAUTION, FAINT, GOOD, INFO, QUOTED, Printer, pad
from zcdiag.text.renderer import Renderer
from zcdiag.verdict.judge import Verdict

VERDICT_STYLES = {
    Verdict.SAFE: GOOD,
    Verdict.ANSWERED: GOOD,
    Verdict.UNSAFE: BAD,
    Verdict.UNKNOWN: CAUTION,
    Verdict.FIX_FIRST: CAUTION,
    Verdict.WAIT: INFO,
}


def print_report(
    printer: Printer, explanation: Explanation, sections: Sequence[Section], renderer: Renderer
) -> None:
    verdict = explanation.judgement.verdict
    printer.prose(
        renderer.say(explanation.reason),
        lead=Text(f"{verdict.upper()}  ", VERDICT_STYLES[verdict]),
        style="bold",
    )
    printer.blank()
    width = max(cell_len(section.label) for section in sections) + 2
    for section in sections:
        label = section.label
        for line in section.lines:
            lead = Text(pad(label, width) + "  " * line.detail, "bold" if section is sections[-1] else FAINT)
            # A pipe has no edge, and a command that is broken in two cannot be found with grep.
            whole = line.quote and not line.foldable and not printer.console.is_terminal
            (printer.verbatim if whole else printer.prose)(_styled(line), lead=lead)
            label = ""


def _styled(line: Line) -> Text:
    gap = " " if line.words and line.quote else ""
    return Text.assemble((line.words, BAD if line.alarm else ""), gap, (line.quote, QUOTED))
