"""One thing wrong with a config, or worth knowing about it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

from zcdiag.text.messages import Argument, Message
from zcdiag.zeroclaw.config.layout import Layout
from zcdiag.zeroclaw.config.tree import KeyPath

# A change to the file: it returns the new text.
Edit: TypeAlias = Callable[[Layout], str]


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def rank(self) -> int:
        """Lowest for the most severe."""
        return list(Severity).index(self)


ERROR, WARNING, NOTE = Severity

IDS = (
    # The file
    "not-utf8",
    "invalid-toml",
    "unsupported-schema",
    "missing-schema-version",
    "old-schema",
    "bad-override",
    "undecryptable-secret",
    # Keys
    "wrong-type",
    "missing-alias",
    "duplicate-key",
    "unknown-key",
    "misplaced-key",
    "retired-key",
    "newer-key",
    # Starting an agent
    "no-agent",
    "dangling-provider",
    "missing-risk-profile",
    "missing-model",
    "fallback-without-key",
    "unbuildable-profile",
    "strict-tools-mixed",
    # Candidates
    "single-candidate",
    "retries-unused",
    "api-keys-unused",
    "fallback-dangling",
    "fallback-cycle",
    "fallback-too-deep",
    "fallback-repeats-primary",
    "fallback-without-model",
    "primary-cannot-stream",
    "native-tools-lost",
    "too-many-requests",
    # Endpoints
    "missing-api-key",
    "invalid-uri",
    "messages-on-custom",
    "uri-doubled",
    "setting-ignored",
    "idle-limit-fixed",
    "stream-time-limit",
    # Side effects, cost and records
    "cron-reruns-tools",
    "unpriced-model",
    "trace-off",
    "trace-window",
    "terminal-log-level",
)


@dataclass(frozen=True)
class Finding:
    id: str
    severity: Severity
    # The key that the user should edit.
    key: KeyPath
    # The variables of its headline, reason and help.
    words: dict[str, Argument] = field(default_factory=dict)
    # Lines to copy.
    snippet: str = ""
    # The key to point at, where that is not `key`.
    at: KeyPath = ()
    # The settings that this mistake leaves unset, and those whose absence brings this finding about.
    # They let one mistake give one finding. `*` matches any name.
    withholds: tuple[KeyPath, ...] = ()
    needs: tuple[KeyPath, ...] = ()
    # Made one after another by `--fix`.
    edits: tuple[Edit, ...] = ()
    # Filled in by the diagnosis.
    line: int | None = None
    variable: str | None = None
    releases: tuple[str, ...] = ()
    consequences: tuple[Message, ...] = ()

    @property
    def message(self) -> Message:
        return Message(f"finding-{self.id}", **self.words)

    @property
    def why(self) -> Message:
        return Message(f"finding-{self.id}-why", **self.words)

    @property
    def help(self) -> Message:
        return Message(f"fix-{self.id}", **self.words)

    @property
    def is_fixable(self) -> bool:
        return bool(self.edits) and self.severity is not NOTE

    def brings_about(self, other: "Finding") -> bool:
        return any(
            len(unset) <= len(needed) and all(a in (b, "*") for a, b in zip(unset, needed, strict=False))
            for unset in self.withholds
            for needed in other.needs
        )

    def absorbing(self, effect: "Finding") -> "Finding":
        """This finding, answering for one that it brings about."""
        remarks = [
            *self.consequences,
            *[effect.message] * (effect.severity is not NOTE),
            *effect.consequences,
        ]
        return replace(
            self,
            severity=min(self.severity, effect.severity, key=lambda each: each.rank),
            withholds=(*self.withholds, *effect.withholds),
            consequences=tuple(dict.fromkeys(remarks)),
        )


def listed(names: Iterable[str], most: int = 8) -> str:
    """Names for a message, cut short if there are many."""
    unique = list(dict.fromkeys(names))
    return ", ".join([*(f"`{name}`" for name in unique[:most]), *["..."] * (len(unique) > most)])
