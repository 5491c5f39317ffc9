"""Findings about what stops an agent from starting."""

from collections.abc import Iterator

from zcdiag.linter.finding import ERROR, NOTE, ConfigRule, Finding, listed
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Fault, FaultKind, profiles_in
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, quoted


def path_of_ref(ref: str) -> KeyPath:
    """Where the profile that a reference names would stand."""
    family, dot, alias = ref.partition(".")
    return (*MODELS, family, alias) if dot else (*MODELS, "*", ref)


def known_profiles(config: Config) -> str:
    return listed(profiles_in(config)) or "-"


NO_AGENT = ConfigRule("no-agent", NOTE)


def check_has_agent(routes: list[Route]) -> Iterator[Finding]:
    if not routes:
        yield Finding(NO_AGENT, ("agents",), needs=(("agents",),))


def check_startup(config: Config, route: Route) -> Iterator[Finding]:
    return (_finding_for(config, fault) for fault in route.faults)


DANGLING_PROVIDER = ConfigRule("dangling-provider", ERROR)
MISSING_RISK_PROFILE = ConfigRule("missing-risk-profile", ERROR)
MISSING_MODEL = ConfigRule("missing-model", ERROR)
FALLBACK_WITHOUT_KEY = ConfigRule("fallback-without-key", ERROR)
UNBUILDABLE_PROFILE = ConfigRule("unbuildable-profile", ERROR)


def _finding_for(config: Config, fault: Fault) -> Finding:
    path, named = fault.path, fault.detail
    case = "named" if named else "unset"
    if fault.reason in (FaultKind.NO_PROFILE, FaultKind.NO_ROUTE_TARGET):
        words = {"ref": named, "case": case, "known": known_profiles(config)}
        return Finding(DANGLING_PROVIDER, path, words, needs=(path, path_of_ref(named)))
    if fault.reason is FaultKind.NO_RISK_PROFILE:
        snippet = f"[risk_profiles.{quoted(named or 'default')}]"
        words = {"agent": path[1], "name": named, "case": case}
        return Finding(MISSING_RISK_PROFILE, path, words, snippet, needs=(path, ("risk_profiles", named)))
    words = {"ref": ".".join(path[2:4]), "name": path[-1], "case": fault.reason, "detail": named}
    rules = {FaultKind.NO_MODEL: MISSING_MODEL, FaultKind.NO_CREDENTIAL: FALLBACK_WITHOUT_KEY}
    return Finding(rules.get(fault.reason, UNBUILDABLE_PROFILE), path, words, needs=(path,))
