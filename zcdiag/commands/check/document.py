"""The JSON form of `config-check`."""

from pathlib import Path
from typing import Any

from zcdiag.commands.check.diagnosis import Diagnosis
from zcdiag.commands.check.finding import Finding
from zcdiag.commands.check.fixing import Repair
from zcdiag.commands.check.versions import Basis
from zcdiag.text.messages import Message
from zcdiag.text.renderer import SCHEMA
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.outlook import outlook_for
from zcdiag.zeroclaw.config.recovery import requests_if_all_fail
from zcdiag.zeroclaw.config.tree import dotted


def headline_of(finding: Finding, diagnosis: Diagnosis) -> Message:
    """The finding's message, which names its releases if several are in question."""
    if len(diagnosis.readings) == 1:
        return finding.message
    names = finding.releases
    everywhere = len(names) == len(diagnosis.readings)
    releases = f"{names[0]}–{names[-1]}" if everywhere else ", ".join(names)
    return Message("config-on-releases", message=finding.message, releases=releases)


def check_document(diagnosis: Diagnosis, basis: Basis) -> dict[str, Any]:
    *older, newest = diagnosis.readings
    return {
        "schema": SCHEMA,
        "file": str(diagnosis.source.path),
        "zeroclaw_version": ".".join(map(str, basis.version)) if basis.version else None,
        "version_from": basis.origin,
        "releases": [release.name for release in basis.releases],
        "overrides": newest.config.overrides,
        "agents": [_agent(newest.config, route) for route in newest.routes],
        "agents_on_older_releases": [_agent(each.config, route) for each in older for route in each.routes],
        "findings": [_finding(finding, diagnosis) for finding in diagnosis.findings],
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
    outlook = outlook_for(config, route) if route.starts else None
    requests = requests_if_all_fail(config, route)
    total = outlook.most_requests if outlook else 0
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
        "route": outlook and outlook.kind,
        "shared_host": outlook and outlook.shared_host,
        "breaks": [each._asdict() for each in outlook.breaks] if outlook else [],
        "worst_case_usd": outlook and outlook.worst_cost and round(outlook.worst_cost, 6),
    }


def _finding(finding: Finding, diagnosis: Diagnosis) -> dict[str, Any]:
    with_lines = Message("config-help-with-lines", help=finding.help, lines=finding.snippet)
    return {
        "id": finding.id,
        "severity": finding.severity,
        "key": dotted(finding.key) or None,
        "line": finding.line,
        "variable": finding.variable,
        "releases": finding.releases,
        "message": headline_of(finding, diagnosis),
        "why": finding.why,
        "consequences": finding.consequences,
        "help": with_lines if finding.snippet else finding.help,
        "fixable": finding.is_fixable,
    }
