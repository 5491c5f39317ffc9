"""Assess a shell command as ZeroClaw logged it: perhaps scrubbed, cut short or flattened to one line."""

from __future__ import annotations

import re
from functools import lru_cache

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import Assessment, Effect, Repeat, combine
from zcdiag.effects.rules import Rules
from zcdiag.effects.shell.limits import LONGEST_COMMAND, LONGEST_FLATTENED, TooComplexError
from zcdiag.effects.shell.shell_state import SharedState
from zcdiag.effects.shell.words import ELIDED, is_literal

_CACHED_LENGTH = 1000
# tree-sitter takes these for spaces, but the shell takes them for part of a word.
_SPACE_TO_THE_PARSER = "\0\r\v\f"


def assess_command(command: str, rules: Rules, *, whole: bool, flattened: bool) -> Assessment:
    if len(command) > (LONGEST_FLATTENED if flattened else LONGEST_COMMAND):
        return unproved("effect-too-complex")
    assess_usage = _assess_cached if len(command) <= _CACHED_LENGTH else _assess
    visible = assess_usage(command, rules, whole, flattened)
    if whole:
        return visible
    if visible.effect is Effect.READ_ONLY or visible.why.key in ("effect-unparsed", "effect-unknown-option"):
        return unproved("effect-arguments-missing")
    # The last path may be cut, and the unseen rest may do anything.
    repeat = Repeat.UNKNOWN if visible.repeat is Repeat.OVERWRITE else visible.repeat
    return visible._replace(repeat=repeat, check=None, teach=None)


def _assess(command: str, rules: Rules, whole: bool, flattened: bool) -> Assessment:
    try:
        from zcdiag.effects.shell.interpreter import Interpreter
    except ImportError:
        return unproved("effect-no-parser")

    unproved_parts = []
    if "[REDACTED" in command:
        # ZeroClaw keeps a secret's first four characters. If they are plain, no shell syntax was removed.
        command = re.sub(r"(?<=[A-Za-z0-9_./+=-]{4})\*\[REDACTED\]", ELIDED, command)
        if "[REDACTED" in command:
            unproved_parts.append(unproved("effect-redacted"))
    if not is_literal(command) or any(character in command for character in _SPACE_TO_THE_PARSER):
        return unproved("effect-unparsed")
    if flattened and "#" in command:
        unproved_parts.append(unproved("effect-flattened"))
    try:
        script = command if whole else _with_quote_closed(command)
        return combine([*unproved_parts, Interpreter(rules, flattened, SharedState()).assess(script)])
    except (TooComplexError, RecursionError):
        return unproved("effect-too-complex")


_assess_cached = lru_cache(maxsize=4096)(_assess)


def _with_quote_closed(command: str) -> str:
    """Close the quote that a cut left open, so that the visible part parses."""
    balanced = re.match(r"""(?:[^'"\\]++|\\.|'[^']*+'|"(?:[^"\\]++|\\.)*+")*+""", command, re.DOTALL)
    return command + (command[balanced.end() : balanced.end() + 1] if balanced else "")
