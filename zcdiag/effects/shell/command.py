"""Assess a logged shell command."""

from zcdiag.effects.changes import unproved
from zcdiag.effects.model import Assessment
from zcdiag.effects.rules import Rules


def assess_command(command: str, rules: Rules, whole: bool, flattened: bool) -> Assessment:
    return unproved("effect-unparsed")
