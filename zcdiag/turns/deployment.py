"""The context that records are read in: the time, the config, and whether ZeroClaw can still be running."""

from collections.abc import Callable

from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.candidates import Candidate, route_for
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Install


class Deployment:
    """One install at one time. `ruled_out` tells whether no `zeroclaw` process can be alive."""

    def __init__(
        self,
        now: float,
        config: Config | None,
        *,
        install: Install | None,
        forced_version: str | None,
        install_version: str | None,
        ruled_out: Callable[[], bool],
    ) -> None:
        self.now = now
        self.config, self.install = config, install
        self.forced_version, self.install_version = forced_version, install_version
        self.ruled_out = ruled_out
        agents = config.agents if config else []
        self.only_agent = agents[0] if len(agents) == 1 else None
        persistence = (
            config.get("observability", "log_persistence", default=defaults.TRACE_MODE) if config else None
        )
        self.tracing = None if persistence is None else persistence != "none"
        self.books_costs = config is not None and config.get("cost", "enabled", default=True)
        self._candidates: dict[str | None, tuple[Candidate, ...]] = {}

    def candidates(self, agent: str | None) -> tuple[Candidate, ...]:
        """The models that an agent tries, in order. With no agent named, the install's only agent is used."""
        if agent not in self._candidates:
            alias = agent or self.only_agent
            self._candidates[agent] = (
                route_for(self.config, alias).candidates if self.config and alias else ()
            )
        return self._candidates[agent]

    def profiles_of(self, model: str | None) -> int:
        """How many profiles are set up with this model."""
        families: dict[str, object] = (
            self.config.get("providers", "models", default={}) if self.config else {}
        )
        profiles = (
            one for family in families.values() if isinstance(family, dict) for one in family.values()
        )
        return sum(isinstance(one, dict) and one.get("model") == model for one in profiles)

    def candidate(self, agent: str | None, model: str | None) -> Candidate | None:
        """The agent's candidate with this model, or else its first."""
        candidates = self.candidates(agent)
        return next((one for one in candidates if one.model == model), candidates[0] if candidates else None)
