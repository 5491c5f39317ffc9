"""The user's own rules for tools and programs that zcdiag does not know."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from zcdiag.effects.model import Assessment, Effect, Repeat
from zcdiag.folders import config_folder
from zcdiag.text.messages import Message, ZcdiagError

_SECTIONS = ("tools", "programs")
_EFFECTS = (Effect.READ_ONLY, Effect.LOCAL, Effect.EXTERNAL, Effect.DELEGATES)
# Only the user knows the effect. A file that still holds this word is refused.
_PLACEHOLDER = "EFFECT"


class Rule(NamedTuple):
    """`words` is a tool's name or pattern, or a program with its first arguments."""

    words: tuple[str, ...]
    effect: Effect
    line: str

    def assessment(self) -> Assessment:
        why = Message("effect-by-rule", name=" ".join(self.words), effect=self.effect.value)
        repeat = None if self.effect is Effect.READ_ONLY else Repeat.UNKNOWN
        return Assessment(self.effect, why, repeat, rule=self.line)


class Rules(NamedTuple):
    tools: tuple[Rule, ...] = ()
    programs: tuple[Rule, ...] = ()

    def for_tool(self, name: str, *, patterns: bool) -> Rule | None:
        """The exact rule, else a matching pattern. Where patterns disagree, read-only loses."""
        matches = [rule for rule in self.tools if fnmatchcase(name, rule.words[0])]
        exact = next((rule for rule in self.tools if rule.words[0] == name), None)
        if exact or not patterns:
            return exact
        return min(matches, key=lambda rule: rule.effect is Effect.READ_ONLY, default=None)

    def for_program(self, words: Sequence[str | None]) -> Rule | None:
        """The longest rule that starts the command. None stands for a word known only at run time."""
        matches = [
            rule
            for rule in self.programs
            if len(words) >= len(rule.words)
            and _starts(words, rule, guess=rule.effect is not Effect.READ_ONLY)
        ]
        return max(matches, key=lambda rule: len(rule.words), default=None)


def _starts(words: Sequence[str | None], rule: Rule, *, guess: bool) -> bool:
    return all(
        word == wanted or (guess and word is None) for word, wanted in zip(words, rule.words, strict=False)
    )


def _line(section: str, key: str, effect: str) -> str:
    quoted = "".join(c if c.isprintable() and c not in '"\\' else f"\\U{ord(c):08X}" for c in key)
    return f'{section}."{quoted}" = "{effect}"'


def tool_line(name: str) -> str | None:
    """The shape of a rule for one tool. A name that would act as a pattern gets none."""
    if not name or not name.isprintable() or any(character in name for character in "*?["):
        return None
    return _line("tools", name, _PLACEHOLDER)


def program_line(words: Sequence[str]) -> str | None:
    """The shape of a rule for a program that starts with these words."""
    import shlex

    key = shlex.join(words)
    return _line("programs", key, _PLACEHOLDER) if key.isprintable() else None


def rules_path(named: Path | None) -> Path:
    """The default is never in the working directory or the install, where the agent can write."""
    if named is not None:
        return named
    if from_environment := os.environ.get("ZCDIAG_RULES"):
        return Path(os.path.expanduser(from_environment))
    return config_folder() / "rules.toml"


def load_rules(named: Path | None) -> Rules:
    path = rules_path(named)
    is_default = named is None and not os.environ.get("ZCDIAG_RULES")
    if is_default and not (path.is_absolute() and os.path.exists(path)):
        return Rules()
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else None
        raise ZcdiagError("effect-rules-unreadable", path=str(path), reason=reason or str(error)) from error

    import tomlkit

    try:
        document = tomlkit.parse(text).unwrap()
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise ZcdiagError("effect-rules-invalid", path=str(path), reason=str(error)) from error
    found: dict[str, list[Rule]] = {section: [] for section in _SECTIONS}
    for keys, value in _entries(document, ()):
        rule = _rule(keys, value, path)
        found[keys[-2]].append(rule)
    return Rules(*(tuple(sorted(found[section], key=_reads_last)) for section in _SECTIONS))


def _reads_last(rule: Rule) -> bool:
    return rule.effect is Effect.READ_ONLY


def _entries(
    table: Mapping[str, object], parents: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _entries(value, (*parents, key))
        else:
            yield (*parents, key), value


def _rule(keys: tuple[str, ...], value: object, path: Path) -> Rule:
    import shlex

    # A line appended below a `[tools]` header lands inside that table, so sections may nest.
    *sections, name = keys
    try:
        words = tuple(shlex.split(name)) if sections[-1:] == ["programs"] else (name,)
    except ValueError:
        words = ()
    if not sections or not set(sections) <= set(_SECTIONS) or not any(words):
        raise ZcdiagError("effect-rules-bad-key", path=str(path), key=".".join(keys))
    if value not in _EFFECTS:
        raise ZcdiagError("effect-rules-bad-effect", path=str(path), key=name, choices=", ".join(_EFFECTS))
    effect = Effect(str(value))
    return Rule(words, effect, _line(sections[-1], name, effect))
