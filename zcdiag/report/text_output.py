"""The `explain` report for a terminal or a pipe."""

from rich.cells import cell_len
from rich.text import Text

from zcdiag.report.explanation import Explanation
from zcdiag.report.lines import Line
from zcdiag.report.sections import Heading, Sections
from zcdiag.text.printer import BAD, CAUTION, FAINT, GOOD, INFO, QUOTED, Printer, pad
from zcdiag.text.renderer import Renderer
from zcdiag.verdict.judge import Verdict

VERDICT_STYLES: dict[str, str] = {
    Verdict.SAFE: GOOD,
    Verdict.ANSWERED: GOOD,
    Verdict.UNSAFE: BAD,
    Verdict.UNKNOWN: CAUTION,
    Verdict.FIX_FIRST: CAUTION,
    Verdict.WAIT: INFO,
}


def print_report(
    printer: Printer, explanation: Explanation, sections: Sections, renderer: Renderer, *, spaced: bool = True
) -> None:
    judgement = explanation.judgement
    lead = Text(
        f"{judgement.verdict.upper()}  ", BAD if judgement.repeated else VERDICT_STYLES[judgement.verdict]
    )
    printer.prose(renderer.say(explanation.reason), lead=lead, style="bold")
    if spaced:
        printer.blank()
    labels = {topic: renderer.say(f"label-{topic}") for topic in sections}
    width = max(map(cell_len, labels.values())) + 2
    for topic, lines in sections.items():
        label = labels[topic]
        for line in lines:
            indent = "  " if line.detail else ""
            lead = Text(pad(label, width) + indent, "bold" if topic is Heading.NEXT else FAINT)
            # Commands are not wrapped in a pipe, so that grep can find them.
            whole = line.copied or (line.quote and not line.foldable and not printer.console.is_terminal)
            (printer.verbatim if whole else printer.prose)(_styled(line), lead=lead)
            label = ""


def _styled(line: Line) -> Text:
    gap = " " if line.words and line.quote else ""
    return Text.assemble((line.words, BAD if line.alarm else ""), gap, (line.quote, QUOTED))
