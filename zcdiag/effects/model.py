"""The result of assessing a tool call, and how several results add up to one."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from zcdiag.text.messages import Message


class Effect(StrEnum):
    READ_ONLY = "read-only"
    LOCAL = "local"
    EXTERNAL = "external"
    DELEGATES = "delegates"
    UNKNOWN = "unknown"


class Repeat(StrEnum):
    """What running the same call again would do."""

    OVERWRITE = "overwrite"
    DUPLICATE = "duplicate"
    IRREVERSIBLE = "irreversible"
    UNKNOWN = "unknown"


class Assessment(NamedTuple):
    """What one call does.

    `repeat` is None for a read. `check` is a read-only command that shows whether the call took effect.
    `rule` is the user's rule that the result rests on, and `teach` a rule to suggest to the user.
    `get_urls` are the URLs to which the call sends an HTTP GET, with their secrets hidden.
    """

    effect: Effect
    why: Message
    repeat: Repeat | None = None
    check: str | None = None
    rule: str | None = None
    teach: str | None = None
    get_urls: tuple[str, ...] = ()

    @property
    def trusts_get(self) -> bool:
        """Whether a read-only result takes on trust that an HTTP GET changed nothing."""
        return self.effect is Effect.READ_ONLY and bool(self.get_urls)


READS = Assessment(Effect.READ_ONLY, Message("effect-reads"))

_EFFECTS_BY_SEVERITY = (Effect.LOCAL, Effect.UNKNOWN, Effect.DELEGATES, Effect.EXTERNAL)
_REPEATS_BY_SEVERITY = (None, Repeat.OVERWRITE, Repeat.UNKNOWN, Repeat.DUPLICATE, Repeat.IRREVERSIBLE)


def _severity(part: Assessment) -> tuple[int, int]:
    return _EFFECTS_BY_SEVERITY.index(part.effect), _REPEATS_BY_SEVERITY.index(part.repeat)


def combine(parts: Sequence[Assessment]) -> Assessment:
    """One result for a call with several steps: the most severe effect and repeat, and up to two reasons."""
    urls = tuple(dict.fromkeys(url for part in parts for url in part.get_urls))
    merged = _merged(parts)
    return merged._replace(get_urls=urls) if urls else merged


def _merged(parts: Sequence[Assessment]) -> Assessment:
    changes = list(dict.fromkeys(part for part in parts if part.effect is not Effect.READ_ONLY))
    if not changes:
        by_rule = list(dict.fromkeys(part for part in parts if part.rule))
        rules = "\n".join(dict.fromkeys(part.rule for part in by_rule if part.rule))
        return by_rule[0]._replace(rule=rules) if by_rule else READS
    if len(changes) == 1:
        return changes[0]

    most_severe = max(changes, key=_severity)
    others = [part for part in changes if part.why != most_severe.why]
    known = [part for part in others if part.effect is not Effect.UNKNOWN]
    second = max(known, key=_severity, default=None)
    # A rule is worth suggesting only if rules could make the whole call read-only.
    teachable = all(part.teach for part in changes)
    return most_severe._replace(
        why=Message("effect-both", first=most_severe.why, second=second.why) if second else most_severe.why,
        repeat=max((part.repeat for part in changes), key=_REPEATS_BY_SEVERITY.index),
        check=most_severe.check or (second.check if second else None),
        teach=most_severe.teach if teachable else None,
    )
