"""Works out what `--fix` would change, and proves each change on the changed text before offering it."""

import codecs
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zcdiag.commands.check.fallbacks import SINGLE_CANDIDATE
from zcdiag.commands.check.finding import ERROR, Edit, Finding
from zcdiag.commands.check.review import Review
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.edit import append_item
from zcdiag.zeroclaw.config.layout import Layout
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Source
from zcdiag.zeroclaw.config.masking import masked_lines
from zcdiag.zeroclaw.config.save import replace_config

_CONTEXT_LINES = 2


class Repair(NamedTuple):
    before: Review
    after: Review
    fixed: list[Finding]

    def save(self) -> Path:
        """Write the mended file, and return where the old one is kept."""
        return replace_config(self.before.source.path, self.before.source.content, self.after.source.content)

    def diff(self) -> list[str]:
        """A unified diff. The real lines are compared, and shown with their secrets masked."""
        old, new = masked_lines(self.before.layout), masked_lines(self.after.layout)
        texts = (side.source.text.removesuffix("\n").split("\n") for side in (self.before, self.after))
        real_old, real_new = ([line.removesuffix("\r") for line in text] for text in texts)
        lines = [f"--- {self.before.source.path}", f"+++ {self.before.source.path}"]
        for hunk in SequenceMatcher(None, real_old, real_new).get_grouped_opcodes(_CONTEXT_LINES):
            (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
            lines.append(
                f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@"
            )
            for action, old_from, old_to, new_from, new_to in hunk:
                lines += [(" " if action == "equal" else "-") + line for line in old[old_from:old_to]]
                lines += [f"+{line}" for line in new[new_from:new_to] if action != "equal"]
        return lines if self.fixed else []


def plan_repair(review: Review, fallback_model: str | None = None) -> Repair:
    """Apply fixes one at a time, since one can make another needless or possible."""
    current, fixed = review, []
    tried: set[tuple[object, ...]] = set()
    while finding := _next_fixable(current, fallback_model, tried):
        tried.add((finding.id, finding.key))
        changed = _edited(current, finding.edits)
        if changed and _is_improvement(finding, current, changed):
            current = changed
            fixed.append(finding)
    return Repair(review, current, fixed)


def _next_fixable(
    review: Review, fallback_model: str | None, tried: set[tuple[object, ...]]
) -> Finding | None:
    waiting = [finding for finding in review.all_findings if (finding.id, finding.key) not in tried]
    lone = [finding for finding in waiting if finding.rule is SINGLE_CANDIDATE]
    # A lone candidate comes last: another fix may add a second candidate.
    if others := [each for each in waiting if each.is_fixable and each not in lone]:
        return others[0]
    if fallback_model is None or not lone:
        return next((finding for finding in lone if finding.edits), None)
    if len(lone) > 1:
        raise ZcdiagError("config-fallback-model-needs-agent")
    return replace(lone[0], edits=_added_model(review, lone[0], fallback_model))


def _added_model(review: Review, lone: Finding, model: str) -> tuple[Edit, ...]:
    config = review.readings[-1].config
    if config.get(*lone.key, "model", default="").strip() == model:
        raise ZcdiagError("config-fallback-model-is-primary", model=model)
    if config.schema_version < FIRST_MODERN_SCHEMA or (*lone.key, "model") not in review.layout.by_path:
        return ()
    return (partial(append_item, path=(*lone.key, "fallback_models"), item=model),)


def _edited(review: Review, edits: tuple[Edit, ...]) -> Review | None:
    source = review.source
    mark = codecs.BOM_UTF8 if source.content.startswith(codecs.BOM_UTF8) else b""
    for edit in edits:
        source = Source(source.path, mark + edit(Layout(source.text)).encode())
        if source.problem:
            return None
    return Review(source, review.options)


def _is_improvement(finding: Finding, before: Review, after: Review) -> bool:
    if any((each.id, each.key) == (finding.id, finding.key) for each in after.all_findings):
        return False
    return finding.rule.hides_errors or _errors_in(after) <= _errors_in(before)


def _errors_in(review: Review) -> set[tuple[object, ...]]:
    """Whatever the user chose to ignore, and on any release."""
    found = (finding for reading in review.readings for finding in reading.findings)
    return {(finding.id, finding.key) for finding in found if finding.severity is ERROR}
