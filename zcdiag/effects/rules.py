"""The user's own rules for tools, programs, URLs and profiles that zcdiag cannot judge by itself."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from zcdiag.effects.model import Assessment, Effect, Repeat
from zcdiag.filesystem import config_folder
from zcdiag.text.messages import Message, ZcdiagError

_SECTIONS = ("tools", "programs", "urls")
_PROFILES, _RUNS_TOOLS = "profiles", "runs_tools"
_EFFECTS = (Effect.READ_ONLY, Effect.LOCAL, Effect.EXTERNAL, Effect.DELEGATES)
# Suggested rules hold this word in place of an effect. A file that still holds it is refused.
_PLACEHOLDER = "EFFECT"


class Rule(NamedTuple):
    """One rule. `words` is a tool's name or pattern, a URL pattern, or a program and its first arguments."""

    words: tuple[str, ...]
    effect: Effect
    line: str

    def assessment(self) -> Assessment:
        why = Message("effect-by-rule", name=" ".join(self.words), effect=self.effect.value)
        repeat = None if self.effect is Effect.READ_ONLY else Repeat.UNKNOWN
        return Assessment(self.effect, why, repeat, rule=self.line)

    def overriding(self, own: Assessment) -> Assessment:
        """This rule in place of zcdiag's own result, unless a more careful rule for a URL gave that."""
        if self.effect is Effect.READ_ONLY and is_url_line(own.rule) and own.effect is not Effect.READ_ONLY:
            return own
        return self.assessment()._replace(get_urls=own.get_urls)


class Rules(NamedTuple):
    """A rules file. `tool_running_profiles` names the profiles whose endpoint runs tools of its own."""

    tools: tuple[Rule, ...] = ()
    programs: tuple[Rule, ...] = ()
    urls: tuple[Rule, ...] = ()
    tool_running_profiles: tuple[str, ...] = ()

    @property
    def any_endpoint_runs_tools(self) -> bool:
        return bool(self.tool_running_profiles)

    def endpoint_runs_tools(self, profile_ref: str) -> bool:
        """Whether a profile, such as `custom.local`, is marked by its name, its family or a pattern."""
        names = (profile_ref, profile_ref.partition(".")[0])
        return any(fnmatchcase(name, marked) for marked in self.tool_running_profiles for name in names)

    def on_other_machine(self) -> Rules:
        """The rules that also hold over ssh or in a container, where programs may be different ones."""
        return Rules(urls=self.urls)

    def for_url(self, url: str) -> Rule | None:
        """The exact rule, else a matching pattern. Where patterns disagree, read-only loses."""
        wanted = _UrlParts.of(url)
        matches = [rule for rule in self.urls if _covers(rule, wanted)]
        exact = [rule for rule in matches if _UrlParts.of(rule.words[0])[1:] == wanted[1:]]
        return min(exact or matches, key=_reads_last, default=None)

    def for_tool(self, name: str, *, patterns: bool) -> Rule | None:
        """The exact rule, else a matching pattern. Where patterns disagree, read-only loses."""
        matches = [rule for rule in self.tools if fnmatchcase(name, rule.words[0])]
        exact = next((rule for rule in self.tools if rule.words[0] == name), None)
        if exact or not patterns:
            return exact
        return min(matches, key=_reads_last, default=None)

    def for_program(self, words: Sequence[str | None]) -> Rule | None:
        """The longest rule that starts the command. None stands for a word known only at run time."""
        matches = [
            rule
            for rule in self.programs
            if len(words) >= len(rule.words)
            and _starts(words, rule, unseen_matches=rule.effect is not Effect.READ_ONLY)
        ]
        return max(matches, key=lambda rule: len(rule.words), default=None)


def _starts(words: Sequence[str | None], rule: Rule, *, unseen_matches: bool) -> bool:
    return all(
        word == wanted or (unseen_matches and word is None)
        for word, wanted in zip(words, rule.words, strict=False)
    )


class _UrlParts(NamedTuple):
    """A URL or a pattern for one, without its login, default port and fragment."""

    scheme: str  # empty if none is written
    host: str  # with the port
    path: str  # with the query

    @classmethod
    def of(cls, url: str) -> _UrlParts:
        parts = re.match(r"(?:([\w*]+)://)?(?:[^/?#]*@)?([^/?#]*)([^#]*)", url.strip())
        assert parts  # every group may be empty
        scheme, host = (parts[1] or "").lower(), parts[2].lower()
        host = host.removesuffix(":443" if scheme == "https" else ":80")
        return cls(scheme, host, parts[3] if parts[3].startswith("/") else f"/{parts[3]}")


def _covers(rule: Rule, url: _UrlParts) -> bool:
    """Whether a rule applies. A read-only one must match the whole URL, and any other just its start."""
    from urllib.parse import unquote

    pattern = _UrlParts.of(rule.words[0])
    path = pattern.path
    if pattern.host == "*":
        path = f"*{path}"
    if rule.words[0].endswith("*") and pattern.path == "/":
        path = "*"
    if rule.effect is not Effect.READ_ONLY:
        hosts = (url.host, url.host.rpartition(":")[0])
        starts_alike = _matches(unquote(url.path).lower(), f"{unquote(path).lower().rstrip('/')}*")
        return starts_alike and any(_matches(host, pattern.host) for host in hosts)
    leaves_its_folder = "/.." in unquote(url.path).replace("\\", "/")
    return (
        _matches(url.scheme or "http", pattern.scheme or "*")
        and _matches(url.host, pattern.host)
        and (url.path == path or (_matches(url.path, path) and not leaves_its_folder))
    )


def _matches(text: str, pattern: str) -> bool:
    """Only `*` is a wildcard, since `?` and `[` are ordinary parts of a URL."""
    return fnmatchcase(text, re.sub(r"[?\[]", r"[\g<0>]", pattern))


def _line(section: str, key: str, effect: str) -> str:
    quoted = "".join(c if c.isprintable() and c not in '"\\' else f"\\U{ord(c):08X}" for c in key)
    return f'{section}."{quoted}" = "{effect}"'


def tool_line(name: str) -> str | None:
    """A rule to suggest for one tool. A name that would act as a pattern gets none."""
    if not name or not name.isprintable() or any(character in name for character in "*?["):
        return None
    return _line("tools", name, _PLACEHOLDER)


def program_line(words: Sequence[str]) -> str | None:
    """A rule to suggest for a program that starts with these words."""
    import shlex

    key = shlex.join(words)
    return _line("programs", key, _PLACEHOLDER) if key.isprintable() else None


def url_line(pattern: str) -> str | None:
    """A rule to suggest for the URLs that match a pattern."""
    return _line("urls", pattern, _PLACEHOLDER) if pattern.isprintable() else None


def is_url_line(line: str | None) -> bool:
    return line is not None and line.startswith("urls.")


def rules_path(named: Path | None) -> Path:
    """The rules file. By default it is outside the working directory and install, where an agent writes."""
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

    import tomlkit  # it accepts a few files that tomli refuses, and a rules file must go on opening

    try:
        document = tomlkit.parse(text).unwrap()
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise ZcdiagError("effect-rules-invalid", path=str(path), reason=str(error)) from error
    found: dict[str, list[Rule]] = {section: [] for section in _SECTIONS}
    profiles: list[str] = []
    for keys, value in _entries(document, ()):
        if keys[-1] == _RUNS_TOOLS and _PROFILES in keys[:-2]:
            profiles += _marked_profile(keys, value, path)
        else:
            rule = _rule(keys, value, path)
            found[keys[-2]].append(rule)
    tools, programs, urls = (tuple(sorted(found[section], key=_reads_last)) for section in _SECTIONS)
    return Rules(tools, programs, urls, tuple(profiles))


def _marked_profile(keys: tuple[str, ...], value: object, path: Path) -> list[str]:
    """The profile that a `runs_tools` key marks, or nothing if the key is false."""
    if not isinstance(value, bool):
        raise ZcdiagError("effect-rules-bad-switch", path=str(path), key=".".join(keys))
    last_header = max(index for index, key in enumerate(keys[:-2]) if key == _PROFILES)
    name = ".".join(keys[last_header + 1 : -1]).removeprefix("providers.models.")
    return [name] if value else []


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

    # A line appended below a header such as `[tools]` lands inside that table, so sections may nest.
    *sections, name = keys
    if sections[:1] == [_PROFILES] and len(sections) > 2:
        sections = sections[-1:]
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
