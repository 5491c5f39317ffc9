"""The text form of `config-check`."""

from collections import Counter
from functools import cached_property

from rich.cells import cell_len
from rich.text import Text

from zcdiag.checks.diagnosis import Diagnosis
from zcdiag.checks.finding import ERROR, NOTE, WARNING, Finding
from zcdiag.checks.fixing import Repair
from zcdiag.checks.versions import Basis
from zcdiag.config.masking import masked_lines
from zcdiag.messages import Message
from zcdiag.output.config_agents import print_agents
from zcdiag.output.config_json import headline_of
from zcdiag.output.page import BAD, CAUTION, FAINT, GOOD, INFO, Page, shorten
from zcdiag.output.speaker import Speaker
from zcdiag.releases import NEWEST, RECORDED

_STYLES = {ERROR: BAD, WARNING: CAUTION, NOTE: INFO}
_MOST_OF_A_KIND = 10
_DIFF_STYLES = {"+": "green", "-": "red", "@": FAINT}


class Report:
    def __init__(self, diagnosis: Diagnosis, page: Page, speaker: Speaker) -> None:
        self.diagnosis = diagnosis
        self.page = page
        self.speaker = speaker

    def print_all(self, basis: Basis) -> None:
        self._print_basis(basis)
        if not self.diagnosis.readings[-1].config.problem:
            print_agents(self.diagnosis, self.page, self.speaker)
        self._print_findings(self.diagnosis.findings)

    def print_risks(self) -> None:
        self._print_findings([finding for finding in self.diagnosis.findings if finding.severity is not NOTE])

    def _print_basis(self, basis: Basis) -> None:
        say, version = self.speaker.say, basis.version
        self.page.verbatim(self.speaker.line(str(self.diagnosis.source.path)), style="bold")
        span = {"oldest": RECORDED[0].name, "newest": RECORDED[-1].name}
        name = ".".join(map(str, version or ()))
        origin = "older" if version and len(basis.releases) > 1 else basis.origin
        self.page.prose(say("config-version", origin=origin, version=name, **span))
        if version and version > NEWEST.version:
            self.page.prose(say("config-version-newer", newest=NEWEST.name))
        if overrides := self.diagnosis.readings[-1].config.overrides:
            self.page.prose(say("config-overrides", names=", ".join(overrides)))

    def _print_findings(self, findings: list[Finding]) -> None:
        seen: Counter[str] = Counter()
        for finding in findings:
            seen[finding.id] += 1
            if seen[finding.id] <= _MOST_OF_A_KIND:
                self.page.blank()
                self._print_finding(finding)
        for finding_id, count in seen.items():
            if count > _MOST_OF_A_KIND:
                self.page.blank()
                self.page.prose(
                    self.speaker.say("config-more-findings", id=finding_id, count=count - _MOST_OF_A_KIND)
                )
        counts = Counter(finding.severity for finding in self.diagnosis.findings)
        summary = self.speaker.say(
            "config-summary", errors=counts[ERROR], warnings=counts[WARNING], notes=counts[NOTE]
        )
        self.page.blank()
        self.page.prose(summary, style=BAD if self.diagnosis.has_risks else GOOD)
        if fixable := sum(finding.is_fixable for finding in findings):
            self.page.prose(self.speaker.say("config-fixable", count=fixable))
        if findings:
            self.page.verbatim(self.speaker.say("config-see-explain", id=findings[0].id), style=FAINT)

    def _print_headline(self, finding: Finding) -> None:
        label = f"{self.speaker.say('config-severity', severity=finding.severity)}[{finding.id}]"
        headline = self.speaker.say(headline_of(finding, self.diagnosis))
        self.page.prose(Text.assemble((label, _STYLES[finding.severity]), (f": {headline}", "bold")))

    def _print_finding(self, finding: Finding) -> None:
        self._print_headline(finding)
        if finding.variable:
            self.page.verbatim(self.speaker.line(finding.variable), lead=Text("  --> ", FAINT))
        elif finding.line:
            place = self.speaker.line(f"{self.diagnosis.source.path.name}:{finding.line}")
            self.page.verbatim(place, lead=Text("  --> ", FAINT))
            # A file that does not parse is never quoted: there is no telling which part is a secret.
            if not self.diagnosis.source.problem:
                quoted = self.speaker.line(self._lines[finding.line - 1].strip())
                self.page.verbatim(
                    shorten(quoted, max(self.page.console.width - 6, 20)), lead=Text("    | ", FAINT)
                )
        self._print_part("config-why", finding.why)
        for consequence in finding.consequences:
            self._print_part("config-so", consequence)
        self._print_part("config-help", finding.help)
        if finding.snippet:
            indent = cell_len(f"  {self.speaker.say('config-help')} ")
            self.page.verbatim(self.speaker.block(finding.snippet), lead=" " * indent, style=GOOD)

    def _print_part(self, label: str, message: Message) -> None:
        self.page.prose(self.speaker.say(message), lead=Text(f"  {self.speaker.say(label)} ", "bold"))

    @cached_property
    def _lines(self) -> list[str]:
        return masked_lines(self.diagnosis.layout)

    def print_repair(self, repair: Repair) -> None:
        self.page.prose(self.speaker.say("config-fix-heading"))
        for finding in repair.fixed:
            self._print_headline(finding)
        self.page.blank()
        for line in repair.diff():
            self.page.verbatim(self.speaker.line(line), style=_DIFF_STYLES.get(line[0], ""))
        self.page.blank()


def story_of(finding_id: str, speaker: Speaker) -> list[str]:
    return speaker.say(f"finding-{finding_id}-story").split("\n")


def print_story(finding_id: str, page: Page, speaker: Speaker) -> None:
    page.prose(finding_id, style="bold")
    for paragraph in story_of(finding_id, speaker):
        page.blank()
        page.prose(paragraph)
