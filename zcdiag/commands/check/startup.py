"""Findings about what stops an agent from starting."""

from collections.abc import Iterator

from zcdiag.commands.check.finding import ERROR, Finding, listed
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Fault, profiles_in
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, quoted


def path_of_ref(ref: str) -> KeyPath:
    """Where the profile that a reference names would stand."""
    family, dot, alias = ref.partition(".")
    return (*MODELS, family, alias) if dot else (*MODELS, "*", ref)


def known_profiles(config: Config) -> str:
    return listed(profiles_in(config)) or "-"


def check_startup(config: Config, route: Route) -> Iterator[Finding]:
    return (_finding_for(config, fault) for fault in route.faults)


def _finding_for(config: Config, fault: Fault) -> Finding:
    path, named = fault.path, fault.detail
    case = "named" if named else "unset"
    if fault.reason in ("no-profile", "no-route-target"):
        words = {"ref": named, "case": case, "known": known_profiles(config)}
        return Finding("dangling-provider", ERROR, path, {**words}, needs=(path, path_of_ref(named)))
    if fault.reason == "no-risk-profile":
        snippet = f"[risk_profiles.{quoted(named or 'default')}]"
        words = {"agent": path[1], "name": named, "case": case}
        return Finding(
            "missing-risk-profile", ERROR, path, {**words}, snippet, needs=(path, ("risk_profiles", named))
        )
    words = {"ref": ".".join(path[2:4]), "name": path[-1], "case": fault.reason, "detail": named}
    ids = {"no-model": "missing-model", "no-credential": "fallback-without-key"}
    return Finding(ids.get(fault.reason, "unbuildable-profile"), ERROR, path, {**words}, needs=(path,))
