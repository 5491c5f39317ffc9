"""The JSON document of `zcdiag drill`."""

from typing import Any

from zcdiag.commands.drill.run import DrillReport, Trial
from zcdiag.text.renderer import SCHEMA
from zcdiag.zeroclaw.releases import release_for


def drill_document(report: DrillReport) -> dict[str, Any]:
    return {
        "schema": SCHEMA,
        "binary": str(report.binary),
        "zeroclaw_version": release_for(report.version).name,
        "judged_as": report.config.release.name,
        "agent": report.route.agent,
        "candidates": [
            {"profile": each.profile.ref, "model": each.model} for each in report.route.candidates
        ],
        "as_predicted": report.as_predicted,
        "trials": [_entry(trial) for trial in report.trials],
        "stand_ins": report.stand_ins,
        "faithful": report.is_faithful,
        "refused_hosts": report.refused_hosts,
    }


def _entry(trial: Trial) -> dict[str, Any]:
    return {
        "list": "extra-model" if trial.extra_model else "own",
        "cut": trial.cut,
        "requests": [request._asdict() for request in trial.requests],
        "predicted": [request._asdict() for request in trial.predicted],
        "as_predicted": trial.as_predicted,
        "answered": trial.answered,
        "timed_out": trial.exit_status is None,
        "exit_status": trial.exit_status,
        "screen": trial.screen,
    }
