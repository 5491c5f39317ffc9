"""The options of `zeroclaw agent` that a broken turn ran with, so that it is resumed with the same model."""

from pathlib import Path

from zcdiag.evidence.record.journal import EVENTS
from zcdiag.evidence.record.run_events import read_events
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.model import Turn


def original_options(turn: Turn, deployment: Deployment) -> dict[str, list[str]]:
    """Each option's long name, with its values."""
    draft = turn.basis.draft
    agent = turn.request.agent or deployment.only_agent or ""
    if draft.under_run and draft.trace:
        events = read_events(Path(draft.trace.place.source).parent / EVENTS)
        given = {"provider": events.provider, "model": events.model, "temperature": events.temperature}
        options = {name: [value] for name, value in given.items() if value}
        return {"agent": [agent], **options, "peripheral": list(events.peripherals)}
    return {"agent": [agent], **_model_options_in_trace(turn, agent, deployment)}


def _model_options_in_trace(turn: Turn, agent: str, deployment: Deployment) -> dict[str, list[str]]:
    """Without `run`, an option shows only as a model that the unchanged config does not give this agent."""
    install, config = deployment.install, deployment.config
    model = next((one.model for one in turn.work.rounds if one.model), None)
    if not (install and config and model) or install.config_file.stat().st_mtime > turn.times.began:
        return {}
    first = next(iter(deployment.candidates(agent)), None)
    if first is None or first.model == model or config.get("model_routes", default=[]):
        return {}
    profiles = [
        f"{family}.{alias}"
        for family in config.table("providers", "models")
        for alias in config.table("providers", "models", family)
        if config.get("providers", "models", family, alias, "model", default="") == model
    ]
    return {"model": [model], "provider": profiles if len(profiles) == 1 else []}
