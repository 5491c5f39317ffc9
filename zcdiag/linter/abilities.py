"""Findings about settings that keep a model from seeing images or reading a long history."""

from collections.abc import Iterator

from zcdiag.linter.finding import NOTE, WARNING, ConfigRule, Finding
from zcdiag.zeroclaw.config.candidates import Route, runtime_profile_of
from zcdiag.zeroclaw.config.defaults import CONTEXT_TOKENS
from zcdiag.zeroclaw.config.load import Config


def check_abilities(config: Config, route: Route) -> Iterator[Finding]:
    if route.starts:
        yield from _check_vision(config, route)
        yield from _check_context(config, route)


VISION_LOST = ConfigRule("vision-lost", WARNING)


def _check_vision(config: Config, route: Route) -> Iterator[Finding]:
    primary = route.candidates[0].profile
    has_vision_provider = config.get("multimodal", "vision_model_provider", default="")
    if has_vision_provider or not (config.release.vision_needs_all and primary.takes_images):
        return
    # Only an explicit `vision = true` shows that the user means to send images.
    severity = WARNING if primary.settings.get("vision") else NOTE
    for profile in dict.fromkeys(profile for profile, _ in route.candidates if not profile.takes_images):
        key = (*profile.path, "vision")
        yield Finding(VISION_LOST, key, {"ref": profile.ref}, needs=(key,), own_severity=severity)


DEFAULT_CONTEXT = ConfigRule("default-context", NOTE)


def _check_context(config: Config, route: Route) -> Iterator[Finding]:
    primary, runtime = route.candidates[0].profile, runtime_profile_of(config, route.agent)
    if "max_context_tokens" in runtime:
        return
    key, window = (*primary.path, "context_window"), primary.settings.get("context_window")
    if not window or (window > CONTEXT_TOKENS and "context_compact_ratio" not in runtime):
        words = {"ref": primary.ref, "case": "budget" if window else "window"}
        budget = (
            "runtime_profiles",
            config.get("agents", route.agent, "runtime_profile", default="").strip(),
        )
        yield Finding(
            DEFAULT_CONTEXT,
            key,
            {**words, "tokens": CONTEXT_TOKENS},
            needs=(key, (*budget, "max_context_tokens")),
        )
