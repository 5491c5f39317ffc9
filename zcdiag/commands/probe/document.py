"""The JSON document of `zcdiag probe`."""

from collections.abc import Sequence
from typing import Any

from zcdiag.commands.probe.results import ProbeResult
from zcdiag.text.renderer import SCHEMA
from zcdiag.zeroclaw.releases import Release


def probe_document(results: Sequence[ProbeResult], release: Release, *, is_assumed: bool) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "zeroclaw_version": None if is_assumed else release.name,
        "judged_as": release.name,
        "results": [_entry(result) for result in results],
    }


def _entry(result: ProbeResult) -> dict[str, Any]:
    finding = result.finding
    return {
        **result.target._asdict(),
        "attempt": result.attempt,
        "status": finding.status,
        "cause": finding.cause,
        "accepted": finding.accepted,
        "finding": finding.id,
        "message": finding.message,
        "help": finding.help,
        "detail": finding.detail,
        **result.measured._asdict(),
        "notes": result.notes,
    }
