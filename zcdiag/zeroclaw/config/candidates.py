"""Works out an agent's candidates: the models that ZeroClaw tries for it, in order."""

from functools import lru_cache
from typing import NamedTuple

from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Fault, FaultKind, Profile, profiles_in
from zcdiag.zeroclaw.config.tree import Table

DEEPEST_FALLBACK = 3
# ZeroClaw has no such limit, but a dense graph of a few dozen profiles would make millions.
MOST_CANDIDATES = 1000


class Candidate(NamedTuple):
    profile: Profile
    # The id that is really sent.
    model: str


class Route(NamedTuple):
    agent: str
    # Empty if the agent does not start.
    candidates: tuple[Candidate, ...]
    # What stops the agent.
    faults: tuple[Fault, ...] = ()
    # The fallbacks that ZeroClaw passes over.
    skipped: tuple[Fault, ...] = ()
    # Every profile that the agent builds, whether or not it then starts.
    profiles: tuple[Profile, ...] = ()
    # False if the list was cut at `MOST_CANDIDATES`.
    is_complete: bool = True

    @property
    def starts(self) -> bool:
        return not self.faults


@lru_cache(maxsize=8)
def _profiles_by_alias(config: Config) -> dict[str, list[Profile]]:
    found: dict[str, list[Profile]] = {}
    for profile in profiles_in(config).values():
        found.setdefault(profile.alias, []).append(profile)
    return found


class _FallbackWalk:
    def __init__(self, config: Config, caller_model: str) -> None:
        self._known = profiles_in(config)
        self._by_alias = _profiles_by_alias(config)
        self._caller_model = caller_model
        self.candidates: list[Candidate] = []
        self.faults: list[Fault] = []
        self.skipped: dict[Fault, None] = {}
        self.built: dict[Profile, None] = {}

    def visit(self, profile: Profile, model: str | None, ancestors: tuple[Profile, ...] = ()) -> None:
        if profile not in self.built:
            self.built[profile] = None
            lacks_credential = ancestors and not profile.has_credential
            fault = (
                Fault(FaultKind.NO_CREDENTIAL, (*profile.path, "api_key"))
                if lacks_credential
                else profile.build_fault()
            )
            self.faults += [fault] if fault else []
        if model is None:
            self.candidates.append(Candidate(profile, self._caller_model))
        else:
            others = [
                other
                for other in profile.settings.get("fallback_models", ())
                if other.strip() and other != model
            ]
            self.candidates += [Candidate(profile, each) for each in (model, *others)]
        self._follow(profile, (*ancestors, profile))

    def _follow(self, profile: Profile, trail: tuple[Profile, ...]) -> None:
        for ref in filter(None, map(str.strip, profile.settings.get("fallback", ()))):
            if len(self.candidates) > MOST_CANDIDATES:
                return
            targets = (
                [self._known[ref]]
                if ref in self._known
                else []
                if "." in ref
                else self._by_alias.get(ref, [])
            )
            if len(targets) != 1:
                reason = FaultKind.AMBIGUOUS if targets else FaultKind.DANGLING
            elif targets[0] in trail:
                reason = FaultKind.CYCLE
            elif len(trail) > DEEPEST_FALLBACK:
                reason = FaultKind.TOO_DEEP
            else:
                self.visit(targets[0], targets[0].settings.get("model"), trail)
                continue
            self.skipped[Fault(reason, (*profile.path, "fallback"), ref)] = None


def agents_in(config: Config, named: str | None) -> list[str]:
    """Return the named agent, or every enabled agent if none is named."""
    if config.problem:
        raise ZcdiagError("config-error-unusable", problem=config.problem)
    if not config.table("agents") or not (named or config.agents):
        raise ZcdiagError("config-error-no-agents", path=str(config.path))
    if named and named not in config.table("agents"):
        raise ZcdiagError("error-no-such-agent", agent=named, agents=", ".join(config.table("agents")))
    return [named] if named else config.agents


def runtime_profile_of(config: Config, agent: str) -> Table:
    name = config.get("agents", agent, "runtime_profile", default="").strip()
    return config.table("runtime_profiles", name)


def route_for(config: Config, agent: str) -> Route:
    settings, profiles = config.table("agents", agent), profiles_in(config)
    faults = []
    if (risk_profile := settings.get("risk_profile", "").strip()) not in config.table("risk_profiles"):
        faults.append(Fault(FaultKind.NO_RISK_PROFILE, ("agents", agent, "risk_profile"), risk_profile))
    ref = settings.get("model_provider", "")
    if ref not in profiles:
        return Route(
            agent, (), (Fault(FaultKind.NO_PROFILE, ("agents", agent, "model_provider"), ref), *faults)
        )
    root = profiles[ref]
    if "model" not in root.settings:
        faults.append(Fault(FaultKind.NO_MODEL, (*root.path, "model")))
    written = root.settings.get("model", "")
    walk = _FallbackWalk(config, written)
    walk.visit(root, written.strip() or written)
    faults += [*walk.faults, *_hinted_route_faults(config, profiles)]
    candidates = _effort_routed(config, agent, profiles) or walk.candidates
    return Route(
        agent,
        () if faults else tuple(candidates[:MOST_CANDIDATES]),
        tuple(dict.fromkeys(faults)),
        tuple(walk.skipped),
        tuple(walk.built),
        is_complete=len(candidates) <= MOST_CANDIDATES,
    )


def _effort_routed(config: Config, agent: str, profiles: dict[str, Profile]) -> list[Candidate]:
    """Return the candidates under `effort_routing`, which sends an ordinary turn to its local route only."""
    policy = runtime_profile_of(config, agent).get("effort_routing", {})
    routes = {entry.get("hint"): entry for entry in config.values.get("model_routes", ())}
    local, cloud = (routes.get(str(policy.get(hint, "")).strip()) for hint in ("local_hint", "cloud_hint"))
    profile = profiles.get(local.get("model_provider", "")) if policy and local and cloud else None
    if local is None or profile is None:
        return []
    walk = _FallbackWalk(config, local.get("model", ""))
    walk.visit(profile, profile.settings.get("model"))
    return [candidate for candidate in walk.candidates if candidate.profile is profile]


def _hinted_route_faults(config: Config, profiles: dict[str, Profile]) -> list[Fault]:
    """Find faults in `[[model_routes]]`. A route adds no candidate, but a faulty one stops every agent."""
    faults = []
    for number, entry in enumerate(config.values.get("model_routes", ())):
        is_blank = not all(entry.get(key, "").strip() for key in ("hint", "model_provider", "model"))
        if is_blank and config.release.skips_blank_routes:
            continue
        ref = entry.get("model_provider", "")
        if ref in profiles:
            walk = _FallbackWalk(config, "")
            walk.visit(profiles[ref], None)
            faults += walk.faults
        elif Profile(config, ref.partition(".")[0], "").build_fault():
            faults.append(
                Fault(FaultKind.NO_ROUTE_TARGET, ("model_routes", f"[{number}]", "model_provider"), ref)
            )
    return faults
