"""The text form of `config-check`."""

from collections import Counter
from functools import cached_property

from rich.cells import cell_len
from rich.text import Text

from zcdiag.linter.agents_text import print_agents
from zcdiag.linter.config_file import ReleaseChoice
from zcdiag.linter.finding import ERROR, NOTE, WARNING, ConfigRule, Finding, listed
from zcdiag.linter.fixing import Repair
from zcdiag.linter.json_output import headline_of
from zcdiag.linter.review import Review
from zcdiag.text.messages import Message
from zcdiag.text.printer import BAD, CAUTION, FAINT, GOOD, INFO, Printer, shorten
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.masking import masked_lines
from zcdiag.zeroclaw.releases import NEWEST, RECORDED, release_for

_STYLES = {ERROR: BAD, WARNING: CAUTION, NOTE: INFO}
_MOST_OF_A_KIND = 10
_DIFF_STYLES = {"+": "green", "-": "red", "@": FAINT}


class ReviewPrinter:
    def __init__(self, review: Review, printer: Printer, renderer: Renderer) -> None:
        self.review = review
        self.printer = printer
        self.renderer = renderer

    def print_all(self, choice: ReleaseChoice) -> None:
        self._print_releases(choice)
        self._print_findings(self.review.findings)
        if not self.review.readings[-1].config.problem:
            print_agents(self.review, self.printer, self.renderer)
        self._print_summary(self.review.findings)

    def print_risks(self) -> None:
        """Print what remains after `--fix`: errors, warnings, and fixes that need the user's consent."""
        findings = [each for each in self.review.findings if each.severity is not NOTE]
        self._print_findings(findings)
        self._print_summary(findings)
        self._print_price(self.review.findings)

    def _print_price(self, findings: list[Finding]) -> None:
        for finding in findings:
            if finding.is_fixable and finding.rule.needs_consent:
                self.printer.prose(self.renderer.say("config-fix-price", id=finding.id), style=CAUTION)

    def _print_releases(self, choice: ReleaseChoice) -> None:
        say, version = self.renderer.say, choice.version
        self.printer.verbatim(self.renderer.line(str(self.review.source.path)), style="bold")
        span = {"oldest": RECORDED[0].name, "newest": RECORDED[-1].name}
        name = ".".join(map(str, version or ()))
        origin = "older" if version and len(choice.releases) > 1 else choice.origin
        self.printer.prose(say("config-version", origin=origin, version=name, **span))
        if version and version > NEWEST.version:
            self.printer.prose(say("config-version-newer", newest=NEWEST.name))
        elif version and release_for(version).is_newer_than_recorded:
            self.printer.prose(say("note-unchecked-release", version=name))
        if overrides := self.review.readings[-1].config.overrides:
            self.printer.prose(say("config-overrides", names=", ".join(overrides)))

    def _print_findings(self, findings: list[Finding]) -> None:
        seen: Counter[str] = Counter()
        for finding in findings:
            seen[finding.id] += 1
            if seen[finding.id] <= _MOST_OF_A_KIND:
                self.printer.blank()
                self._print_finding(finding)
        for finding_id, count in seen.items():
            if count > _MOST_OF_A_KIND:
                self.printer.blank()
                self.printer.prose(
                    self.renderer.say("config-more-findings", id=finding_id, count=count - _MOST_OF_A_KIND)
                )

    def _print_summary(self, findings: list[Finding]) -> None:
        counts = Counter(finding.severity for finding in self.review.findings)
        summary = self.renderer.say(
            "config-summary", errors=counts[ERROR], warnings=counts[WARNING], notes=counts[NOTE]
        )
        self.printer.blank()
        self.printer.prose(summary, style=BAD if self.review.has_risks else GOOD)
        if fixable := listed(finding.id for finding in findings if finding.is_fixable):
            self.printer.prose(self.renderer.say("config-fixable", ids=fixable))
        if findings:
            self.printer.verbatim(self.renderer.say("config-see-explain", id=findings[0].id), style=FAINT)

    def _print_headline(self, finding: Finding) -> None:
        label = f"{self.renderer.say('config-severity', severity=finding.severity)}[{finding.id}]"
        headline = self.renderer.say(headline_of(finding, self.review))
        self.printer.prose(Text.assemble((label, _STYLES[finding.severity]), (f": {headline}", "bold")))

    def _print_finding(self, finding: Finding) -> None:
        self._print_headline(finding)
        if finding.variable:
            self.printer.verbatim(self.renderer.line(finding.variable), lead=Text("  --> ", FAINT))
        elif finding.line:
            place = self.renderer.line(f"{self.review.source.path.name}:{finding.line}")
            self.printer.verbatim(place, lead=Text("  --> ", FAINT))
            # A file that does not parse is never quoted: there is no telling which part is a secret.
            if not self.review.source.problem:
                quoted = self.renderer.line(self._lines[finding.line - 1].strip())
                self.printer.verbatim(
                    shorten(quoted, max(self.printer.console.width - 6, 20)), lead=Text("    | ", FAINT)
                )
        self._print_part("config-why", finding.why)
        for consequence in finding.consequences:
            self._print_part("config-so", consequence)
        self._print_part("config-help", finding.help)
        if finding.snippet:
            indent = cell_len(f"  {self.renderer.say('config-help')} ")
            self.printer.verbatim(self.renderer.block(finding.snippet), lead=" " * indent, style=GOOD)

    def _print_part(self, label: str, message: Message) -> None:
        self.printer.prose(self.renderer.say(message), lead=Text(f"  {self.renderer.say(label)} ", "bold"))

    @cached_property
    def _lines(self) -> list[str]:
        return masked_lines(self.review.layout)

    def print_repair(self, repair: Repair) -> None:
        self.printer.prose(self.renderer.say("config-fix-heading"))
        for finding in repair.fixed:
            self._print_headline(finding)
        self.printer.blank()
        for line in repair.diff():
            self.printer.verbatim(self.renderer.line(line), style=_DIFF_STYLES.get(line[0], ""))
        self.printer.blank()
        self._print_price(repair.fixed)


def story_of(rule: ConfigRule, renderer: Renderer) -> list[str]:
    return renderer.say(rule.story).split("\n")


def print_story(rule: ConfigRule, printer: Printer, renderer: Renderer) -> None:
    printer.prose(rule.id, style="bold")
    for paragraph in story_of(rule, renderer):
        printer.blank()
        printer.prose(paragraph)
