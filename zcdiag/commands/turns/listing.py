"""Which turns `zcdiag turns` lists, and the JSON of each."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from zcdiag.commands.turn_json import repeated_documents, turn_document
from zcdiag.investigation.search import Investigation, Listed
from zcdiag.investigation.selection import Selection
from zcdiag.text.renderer import SCHEMA

RECENT = 20


def listed(investigation: Investigation, selection: Selection, *, every: bool) -> Iterator[Listed]:
    """Passes over cron and heartbeat turns unless they repeated an effect or are all there is."""
    listing = investigation.listing(selection)
    if every:
        return listing
    unattended: list[Listed] = []

    def attended() -> Iterator[Listed]:
        for item in listing:
            if item.repeated or not selection.passes_over(item.turn):
                yield item
            elif len(unattended) < RECENT:
                unattended.append(item)

    return iter(list(islice(attended(), RECENT)) or unattended)


def listing_document(item: Listed) -> dict[str, Any]:
    turn = item.turn
    facts = {
        "outcome": turn.conclusion.outcome,
        "cause": turn.cause,
        "break": turn.conclusion.break_,
        "model": turn.runtime.model,
    }
    return {
        "schema": SCHEMA,
        **turn_document(turn),
        **facts,
        "verdict": item.verdict,
        "repeated": repeated_documents(item.repeated),
    }
