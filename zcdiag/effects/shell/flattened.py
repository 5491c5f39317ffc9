"""Find what may hide in a command whose line breaks became spaces: `ls rm -rf x` may have been two lines."""

from __future__ import annotations

import re

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import Assessment, Effect
from zcdiag.effects.shell import environment
from zcdiag.effects.shell.programs import catalog
from zcdiag.effects.shell.shell_state import Shell, SimpleCommand
from zcdiag.effects.shell.words import TEXT, WORDS

_SCRIPT = r"^\.\.?/.*[^/]$|\.(?:sh|bash|zsh)$|(?:^|/)(?:s?bin|scripts?)/[^/]+$"
_DOCUMENT = r"\.(?:txt|md|csv|tsv|jsonl?|ya?ml|toml|ini|conf|log|xml|html|lock|db)$"


def hidden_command(command: SimpleCommand, shell: Shell) -> Assessment | None:
    """A finding if an unquoted later word could have started a line that does more than read."""
    for index, word in enumerate(command.words):
        if index and command.bare[index] and _could_change(word, command.words[index + 1 :], shell):
            return unproved("effect-flattened")
    return None


def _could_change(word: str, rest: list[str], shell: Shell) -> bool:
    name, equals, value = word.partition("=")
    if equals and name.isidentifier():
        # The rest of the line would have seen this value, and not the one that the walker knows.
        shell.variables.forget(name)
        return not environment.is_harmless(name, value, exported=True)
    if word.startswith((TEXT, WORDS)):
        return True
    if word == ".":
        return any(re.search(r"\.(?:sh|bash|env)$|activate$|\.\w+rc$", script) for script in rest[:1])
    if catalog.find(word) or shell.rules.for_program([word, *rest]):
        # The hidden line may itself have ended just before any later program name.
        ends = [end for end, later in enumerate(rest) if catalog.find(later)]
        lines = ([word, *rest[:end]] for end in (*ends, len(rest)))
        return any(shell.run(line).effect is not Effect.READ_ONLY for line in lines)
    return bool(re.search(_SCRIPT, word)) and not re.search(_DOCUMENT, word)
