"""A rule, and a finding: one place where a config breaks it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import takewhile
from typing import TypeAlias

from zcdiag.text.messages import Argument, Message
from zcdiag.zeroclaw.config.edit import Splice
from zcdiag.zeroclaw.config.positions import Layout
from zcdiag.zeroclaw.config.tree import KeyPath

Edit: TypeAlias = Callable[[Layout], Splice]


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def rank(self) -> int:
        """Lowest for the most severe."""
        return list(Severity).index(self)


ERROR, WARNING, NOTE = Severity


@dataclass(frozen=True, eq=False)
class ConfigRule:
    """A kind of finding. Declare it above the function that checks it and offers its fix.

    Its messages are `finding-ID`, `finding-ID-why`, `finding-ID-story` and `fix-ID`.
    """

    id: str
    severity: Severity
    # The release numbers that its messages mention, by variable.
    release_names: Mapping[str, str] = field(default_factory=dict)
    # Nothing else is checked after such a finding, so it is shown even if it was not selected.
    ends_the_check: bool = False
    # The mistake makes ZeroClaw drop a whole profile or file, so fixing it can reveal other errors.
    hides_errors: bool = False
    # The fix has a drawback, which `config-fix-price` states. `--yes` applies it only if it is selected.
    needs_consent: bool = False

    @property
    def story(self) -> Message:
        return Message(f"finding-{self.id}-story", **self.release_names)


@dataclass(frozen=True)
class Finding:
    rule: ConfigRule
    # The key that the user should edit.
    key: KeyPath
    # The variables of its headline, reason and help.
    words: Mapping[str, Argument] = field(default_factory=dict)
    # Lines to copy.
    snippet: str = ""
    # The key to point at, where that is not `key`.
    at: KeyPath = ()
    # `withholds` lists the settings that this mistake leaves unset. `needs` lists those whose absence causes
    # this finding. Where the two match, the review reports only the mistake. `*` matches any name.
    withholds: tuple[KeyPath, ...] = ()
    needs: tuple[KeyPath, ...] = ()
    # The edits that `--fix` makes, all or none.
    edits: tuple[Edit, ...] = ()
    # Replaces the rule's severity for this one finding.
    own_severity: Severity | None = None
    # Filled in by the review.
    line: int | None = None
    variable: str | None = None
    releases: tuple[str, ...] = ()
    consequences: tuple[Message, ...] = ()

    @property
    def id(self) -> str:
        return self.rule.id

    @property
    def severity(self) -> Severity:
        return self.own_severity or self.rule.severity

    @property
    def message(self) -> Message:
        return Message(f"finding-{self.id}", **self.rule.release_names, **self.words)

    @property
    def why(self) -> Message:
        return Message(f"finding-{self.id}-why", **self.rule.release_names, **self.words)

    @property
    def help(self) -> Message:
        return Message(f"fix-{self.id}", **self.rule.release_names, **self.words)

    @property
    def is_fixable(self) -> bool:
        return bool(self.edits) and (self.severity is not NOTE or self.rule.needs_consent)

    def absorbing(self, effect: "Finding") -> "Finding":
        """This finding, with one that follows from it listed as a consequence."""
        headline = [] if effect.severity is NOTE else [effect.message]
        remarks = [*self.consequences, *headline, *effect.consequences]
        return replace(
            self,
            own_severity=min(self.severity, effect.severity, key=lambda each: each.rank),
            withholds=(*self.withholds, *effect.withholds),
            consequences=tuple(dict.fromkeys(remarks)),
        )


def listed(names: Iterable[str], most: int = 8) -> str:
    """Names for a message, cut short if there are many."""
    unique: dict[str, None] = {}
    for name in takewhile(lambda _: len(unique) <= most, names):
        unique[name] = None
    shown = ", ".join(f"`{name}`" for name in list(unique)[:most])
    return f"{shown}, ..." if len(unique) > most else shown
