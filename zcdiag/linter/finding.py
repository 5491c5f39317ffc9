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
    # Nothing else is checked after it, so it is shown even if it was not selected.
    ends_the_check: bool = False
    # ZeroClaw drops a whole profile or file over it, so its fix can bring other errors to light.
    hides_errors: bool = False
    # Its fix has a price, which `config-fix-price` states. `--yes` makes it only if it is selected.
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
    # The settings that this mistake leaves unset, and those whose absence brings this finding about.
    # They let one mistake give one finding. `*` matches any name.
    withholds: tuple[KeyPath, ...] = ()
    needs: tuple[KeyPath, ...] = ()
    # Made together by `--fix`.
    edits: tuple[Edit, ...] = ()
    # Where the circumstances, and not the rule alone, decide.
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
