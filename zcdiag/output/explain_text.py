"""The `explain` report for a terminal or a pipe."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from zcdiag.explain.explanation import Explanation
from zcdiag.output.explain_sections import Line, Section
from zcdiag.output.page import BAD, CAUTION, FAINT, GOOD, INFO, QUOTED, Page, pad
from zcdiag.output.speaker import Speaker
from zcdiag.verdict.judge import Verdict

VERDICT_STYLES = {
    Verdict.SAFE: GOOD,
    Verdict.ANSWERED: GOOD,
    Verdict.UNSAFE: BAD,
    Verdict.UNKNOWN: CAUTION,
    Verdict.FIX_FIRST: CAUTION,
    Verdict.WAIT: INFO,
}


def print_report(page: Page, explanation: Explanation, sections: Sequence[Section], speaker: Speaker) -> None:
    verdict = explanation.judgement.verdict
    page.prose(
        speaker.say(explanation.reason),
        lead=Text(f"{verdict.upper()}  ", VERDICT_STYLES[verdict]),
        style="bold",
    )
    page.blank()
    width = max(cell_len(section.label) for section in sections) + 2
    for section in sections:
        label = section.label
        for line in section.lines:
            lead = Text(pad(label, width) + "  " * line.detail, "bold" if section is sections[-1] else FAINT)
            # A pipe has no edge, and a command that is broken in two cannot be found with grep.
            whole = line.quote and not line.foldable and not page.console.is_terminal
            (page.verbatim if whole else page.prose)(_styled(line), lead=lead)
            label = ""


def _styled(line: Line) -> Text:
    gap = " " if line.words and line.quote else ""
    return Text.assemble((line.words, BAD if line.alarm else ""), gap, (line.quote, QUOTED))
