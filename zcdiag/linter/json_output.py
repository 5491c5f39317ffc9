"""The JSON form of `config-check`."""

from pathlib import Path
from typing import Any

from zcdiag.linter.config_file import ReleaseChoice
from zcdiag.linter.finding import Finding
from zcdiag.linter.fixing import Repair
from zcdiag.linter.review import Review
from zcdiag.text.messages import Message
from zcdiag.text.renderer import SCHEMA
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.prediction import predict
from zcdiag.zeroclaw.config.retries import requests_if_all_fail
from zcdiag.zeroclaw.config.tree import dotted


def headline_of(finding: Finding, review: Review) -> Message:
    """The finding's message, which names its releases if several are in question."""
    if len(review.readings) == 1:
        return finding.message
    names = finding.releases
    everywhere = len(names) == len(review.readings)
    releases = f"{names[0]}–{names[-1]}" if everywhere else ", ".join(names)
    return Message("config-on-releases", message=finding.message, releases=releases)


def check_document(review: Review, choice: ReleaseChoice) -> dict[str, Any]:
    *older, newest = review.readings
    return {
        "schema": SCHEMA,
        "file": str(review.source.path),
        "zeroclaw_version": ".".join(map(str, choice.version)) if choice.version else None,
        "version_from": choice.origin,
        "releases": [release.name for release in choice.releases],
        "overrides": newest.config.overrides,
        "agents": [_agent(newest.config, route) for route in newest.routes],
        "agents_on_older_releases": [_agent(each.config, route) for each in older for route in each.routes],
        "findings": [_finding(finding, review) for finding in review.findings],
        "fix": None,
    }


def fix_document(repair: Repair, backup: Path | None) -> dict[str, Any]:
    return {
        "fixes": [{"id": finding.id, "key": dotted(finding.key)} for finding in repair.fixed],
        "diff": repair.diff(),
        "applied": backup is not None,
        "backup": backup and str(backup),
    }


def _agent(config: Config, route: Route) -> dict[str, Any]:
    prediction = predict(config, route) if route.starts else None
    requests = requests_if_all_fail(config, route)
    total = prediction.most_requests if prediction else 0
    return {
        "alias": route.agent,
        "release": config.release.name,
        "starts": route.starts,
        "candidates": [
            {"profile": profile.ref, "model": model, "wire": profile.wire, "host": profile.host}
            for profile, model in route.candidates
        ],
        "requests_if_all_fail": [{"model": request.model, "stream": request.stream} for request in requests],
        "request_count": total,
        "complete": route.is_complete and len(requests) == total,
        "route": prediction and prediction.kind,
        "shared_host": prediction and prediction.shared_host,
        "breaks": [each._asdict() for each in prediction.breaks] if prediction else [],
        "worst_case_usd": prediction and prediction.worst_cost and round(prediction.worst_cost, 6),
    }


def _finding(finding: Finding, review: Review) -> dict[str, Any]:
    with_lines = Message("config-help-with-lines", help=finding.help, lines=finding.snippet)
    return {
        "id": finding.id,
        "severity": finding.severity,
        "key": dotted(finding.key) or None,
        "line": finding.line,
        "variable": finding.variable,
        "releases": finding.releases,
        "message": headline_of(finding, review),
        "why": finding.why,
        "consequences": finding.consequences,
        "help": with_lines if finding.snippet else finding.help,
        "fixable": finding.is_fixable,
    }
