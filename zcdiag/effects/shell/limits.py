"""Bounds on the work spent on one command. A command that exceeds one has an unknown effect."""

from __future__ import annotations

LONGEST_COMMAND = 32_000
# The terminal shows 60 characters, and each word of a flattened command is tried as the start of another.
LONGEST_FLATTENED = 500
# The parser's time grows with the square of a pipeline's length, and of stray brackets.
MOST_PIPES = 400
MOST_BRACKETS = 3000
DEEPEST_NESTING = 50
MOST_STEPS = 5000
# `x=$x$x` doubles a value, so longer ones are forgotten.
LONGEST_VALUE = 2000

_CHARACTERS_PER_STEP = 20


class TooComplexError(Exception):
    """The command is beyond one of the limits."""


class StepLimit:
    """Counts the steps taken. As a context manager, it counts one level of nesting too."""

    def __init__(self) -> None:
        self._depth = 0
        self._steps = 0

    def count_script(self, script: str) -> None:
        """Count the steps of parsing a script: the command itself, or one that it hands to a shell."""
        self._steps += len(script) // _CHARACTERS_PER_STEP
        if len(script) > LONGEST_COMMAND or self._steps > MOST_STEPS:
            raise TooComplexError
        if script.count("|") > MOST_PIPES or sum(map(script.count, "()[]{}`")) > MOST_BRACKETS:
            raise TooComplexError

    def __enter__(self) -> None:
        self._depth += 1
        self._steps += 1
        if self._depth > DEEPEST_NESTING or self._steps > MOST_STEPS:
            raise TooComplexError

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
