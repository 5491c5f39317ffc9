"""Works out what `--fix` would change, and proves each change on the changed text before offering it."""

import codecs
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import Match, SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zcdiag.linter.fallbacks import SINGLE_CANDIDATE
from zcdiag.linter.finding import ERROR, ConfigRule, Edit, Finding
from zcdiag.linter.guess import PROFILE_KEYS
from zcdiag.linter.review import Review
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.edit import append_item, replace_config, spliced
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Source
from zcdiag.zeroclaw.config.masking import masked_lines
from zcdiag.zeroclaw.config.tree import KeyPath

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
        for hunk in _LineMatcher(real_old, real_new).get_grouped_opcodes(_CONTEXT_LINES):
            (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
            lines.append(
                f"@@ -{old_start + 1},{old_end - old_start} +{new_start + 1},{new_end - new_start} @@"
            )
            for action, old_from, old_to, new_from, new_to in hunk:
                lines += [(" " if action == "equal" else "-") + line for line in old[old_from:old_to]]
                lines += [f"+{line}" for line in new[new_from:new_to] if action != "equal"]
        return lines if self.fixed else []


class _LineMatcher(SequenceMatcher[str]):
    """A faster diff, which compares only the stretches between lines that occur once on each side."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        in_old, in_new = Counter(old), Counter(new)
        places = {line: place for place, line in enumerate(new) if in_old[line] == in_new[line] == 1}
        anchors = [(place, places[line]) for place, line in enumerate(old) if line in places]
        blocks, old_from, new_from = [Match(0, 0, 0)], 0, 0
        for old_to, new_to in [*anchors, (len(old), len(new))]:
            if new_to < new_from:
                continue
            stretch = SequenceMatcher(None, old[old_from:old_to], new[new_from:new_to])
            for a, b, size in stretch.get_matching_blocks()[:-1]:
                last = blocks[-1]
                if (last.a + last.size, last.b + last.size) == (old_from + a, new_from + b):
                    blocks[-1] = last._replace(size=last.size + size)
                else:
                    blocks.append(Match(old_from + a, new_from + b, size))
            old_from, new_from = old_to, new_to
        return [*blocks, Match(len(old), len(new), 0)]


def plan_repair(review: Review, fallback_model: str | None, withheld: frozenset[ConfigRule]) -> Repair:
    """Fix in rounds, since one fix can make another needless or possible. A round reads the file once."""
    current, fixed = review, []
    settled: set[tuple[object, ...]] = set()
    while batch := _next_batch(current, fallback_model, withheld, settled):
        while batch:
            changed = _edited(current, batch)
            groups = list(_suspects(batch, current, changed)) if changed else [batch]
            if changed and not groups:
                current = changed
                fixed += batch
                settled |= set(map(_identity, batch))
                break
            # A fix that is the only suspect is dropped. Of several suspects, half wait for a later round.
            settled |= {_identity(group[0]) for group in groups if len(group) == 1}
            left_out = {_identity(each) for group in groups for each in group[len(group) // 2 :]}
            batch = [each for each in batch if _identity(each) not in left_out]
    return Repair(review, current, fixed)


def _identity(finding: Finding) -> tuple[object, ...]:
    return finding.id, finding.key


def _table_of(key: KeyPath) -> KeyPath:
    return key[:4] if key[:1] == ("providers",) else key[:2]


def _next_batch(
    review: Review,
    fallback_model: str | None,
    withheld: frozenset[ConfigRule],
    settled: set[tuple[object, ...]],
) -> list[Finding]:
    waiting = [
        each for each in review.all_findings if _identity(each) not in settled and each.rule not in withheld
    ]
    lone = [each for each in waiting if each.rule is SINGLE_CANDIDATE]
    # A lone candidate comes last: another fix may add a second candidate.
    if others := [each for each in waiting if each.is_fixable and each.rule is not SINGLE_CANDIDATE]:
        # Two fixes in one table could clash.
        by_table: dict[KeyPath, Finding] = {}
        for each in [each for each in others if each.rule.hides_errors] or others:
            by_table.setdefault(_table_of(each.key), each)
        return list(by_table.values())
    if fallback_model is None or not lone:
        return [each for each in lone if each.edits]
    if len(lone) > 1:
        raise ZcdiagError("config-fallback-model-needs-agent")
    return [replace(lone[0], edits=_added_model(review, lone[0], fallback_model))]


def _added_model(review: Review, lone: Finding, model: str) -> tuple[Edit, ...]:
    config = review.readings[-1].config
    if config.get(*lone.key, "model", default="").strip() == model:
        raise ZcdiagError("config-fallback-model-is-primary", model=model)
    if config.schema_version < FIRST_MODERN_SCHEMA or (*lone.key, "model") not in review.layout.by_path:
        return ()
    return (partial(append_item, path=(*lone.key, "fallback_models"), item=model),)


def _edited(review: Review, batch: list[Finding]) -> Review | None:
    mark = codecs.BOM_UTF8 if review.source.content.startswith(codecs.BOM_UTF8) else b""
    text = spliced(review.source.text, (edit(review.layout) for each in batch for edit in each.edits))
    source = Source(review.source.path, mark + text.encode())
    return None if source.problem else Review(source, review.options)


def _suspects(batch: list[Finding], before: Review, after: Review) -> Iterator[list[Finding]]:
    """For each thing that went wrong, the fixes that may have caused it, in the order of the batch."""
    remaining = set(map(_identity, after.all_findings))
    yield from ([each] for each in batch if _identity(each) in remaining)
    new_errors = _errors_in(after) - _errors_in(before)
    if not new_errors or batch[0].rule.hides_errors:
        return
    places = {_table_of(each.key): place for place, each in enumerate(batch)}
    broken = {_table_of(key) for _, key in new_errors}
    groups = {
        tuple(sorted(places[table] for table in tables if table in places))
        for tables in _tables_of_agents(after)
        if tables & broken
    } - {()}
    yield from [[batch[place] for place in group] for group in groups] or [batch]


def _tables_of_agents(review: Review) -> Iterator[set[KeyPath]]:
    for config, routes, _ in review.readings:
        for route in routes:
            agent = config.table("agents", route.agent)
            named = {(section, agent.get(key, "").strip()) for section, key in PROFILE_KEYS.items()}
            yield {("agents", route.agent), *named, *(profile.path for profile in route.profiles)}


def _errors_in(review: Review) -> set[tuple[str, KeyPath]]:
    """Collect the errors on every release, including those that the user chose to ignore."""
    found = (finding for reading in review.readings for finding in reading.findings)
    return {(finding.id, finding.key) for finding in found if finding.severity is ERROR}
