"""Cuts the stream in each way for each candidate list, and sets the outcome beside the prediction."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import tomlkit

from zcdiag.drill.replies import ANSWER
from zcdiag.drill.sandbox import AGENT, needs_stand_in, sandbox_config
from zcdiag.drill.server import Cut, CuttingServer, Received
from zcdiag.drill.zeroclaw_runner import Runner, find_binary, noting_signals
from zcdiag.investigation.installs import open_install
from zcdiag.scratch import scratch_folder
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.candidates import Route, agents_in, route_for
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.retries import requests_if_all_fail
from zcdiag.zeroclaw.releases import (
    FIRST_SERIES_WITH_AGENTS,
    FIRST_WITH_AGENTS,
    Version,
    parse_version,
    release_for,
)

PROMPT = "This is a drill. Say hello."


class Expected(NamedTuple):
    model: str
    stream: bool


class Trial(NamedTuple):
    """One turn of the real binary."""

    extra_model: bool
    cut: Cut
    requests: list[Received]
    predicted: list[Expected]
    screen: str
    # None if it ran out of time.
    exit_status: int | None

    @property
    def can_recover(self) -> bool:
        return self.cut is not Cut.EVERY_REQUEST

    @property
    def answered(self) -> bool:
        return ANSWER in self.screen

    @property
    def as_predicted(self) -> bool:
        sent = [Expected(request.model, request.stream) for request in self.requests]
        return self.exit_status == 0 and sent == self.predicted

    @property
    def is_inconclusive(self) -> bool:
        """Whether the binary failed, ran out of time or sent no request, so that the trial shows nothing."""
        return self.exit_status != 0 or (bool(self.predicted) and not self.requests)


class DrillReport(NamedTuple):
    binary: Path
    version: Version
    # The install's config, as the release to compare with reads it.
    config: Config
    route: Route
    trials: list[Trial]
    stand_ins: list[str]
    # False if the prediction for the copy is not the one for the install.
    is_faithful: bool
    refused_hosts: list[str]

    @property
    def as_predicted(self) -> bool:
        return all(trial.as_predicted for trial in self.trials)


class Bench:
    """A binary, the server that it talks to, and a folder for its homes."""

    def __init__(self, runner: Runner, server: CuttingServer, folder: Path) -> None:
        self._runner, self._server, self._folder = runner, server, folder
        shown = runner.run(["--version"], self._new_home()).screen
        versions = (parse_version(line) for line in shown.splitlines() if line.startswith("zeroclaw "))
        version = next(filter(None, versions), None)
        if version is None:
            raise ZcdiagError("drill-error-no-version", path=str(runner.binary))
        if version < FIRST_WITH_AGENTS:
            raise ZcdiagError("drill-error-too-old", path=str(runner.binary), series=FIRST_SERIES_WITH_AGENTS)
        self.version = version

    def drill(self, config: Config, route: Route) -> DrillReport:
        trials: list[Trial] = []
        for extra_model, cut in ((extra, cut) for extra in (False, True) for cut in Cut):
            trials.append(self._try(self._copy(config, route, extra_model=extra_model), cut, extra_model))
            if trials[-1].is_inconclusive:
                break
        copy = self._copy(config, route, extra_model=False)
        return DrillReport(
            self._runner.binary,
            self.version,
            config,
            route,
            trials,
            [profile.ref for profile in route.profiles if needs_stand_in(profile)],
            _predicted(copy, AGENT) == _predicted(config, route.agent),
            sorted(self._server.refused_hosts),
        )

    def _copy(self, config: Config, route: Route, *, extra_model: bool) -> Config:
        tree = sandbox_config(config, route, self._server.uri_for, extra_model=extra_model)
        return Config(Source(self._folder / "config.toml", tomlkit.dumps(tree).encode()), config.release, {})

    def _try(self, copy: Config, cut: Cut, extra_model: bool) -> Trial:
        home = self._new_home()
        (home / "config.toml").touch(mode=0o600)
        (home / "config.toml").write_bytes(copy.source.content)
        self._server.arm(cut)
        screen, status = self._runner.run(
            ["--config-dir", str(home), "agent", "-a", AGENT], home, f"{PROMPT}\n"
        )
        predicted = _predicted(copy, AGENT)
        # If only the first request is cut, the second is the last.
        predicted = predicted if cut is Cut.EVERY_REQUEST else predicted[:2]
        return Trial(extra_model, cut, list(self._server.received), predicted, _turn_in(screen), status)

    def _new_home(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._folder))


def drill_install(
    renderer: Renderer,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    *,
    binary: Path | None,
    timeout: float,
    on_start: Callable[[Path], None],
) -> DrillReport:
    """Drill one agent of an install. `on_start` is given the binary's path before the first trial."""
    program = find_binary(binary)
    with noting_signals() as signals, scratch_folder() as folder, CuttingServer() as server:
        bench = Bench(Runner(program, server.url, timeout, signals), server, folder)
        config = open_install(renderer, config_dir, version or release_for(bench.version).name).config
        agents = agents_in(config, agent)
        if len(agents) > 1:
            raise ZcdiagError("error-which-agent", agents=", ".join(agents))
        route = route_for(config, agents[0])
        if not route.starts:
            raise ZcdiagError("drill-error-agent-does-not-start", agent=route.agent)
        on_start(program)
        return bench.drill(config, route)


def _predicted(config: Config, agent: str) -> list[Expected]:
    requests = requests_if_all_fail(config, route_for(config, agent))
    return [Expected(request.model, request.stream) for request in requests]


def _turn_in(screen: str) -> str:
    """Return the screen between the first prompt and the last, or all of it if there is no prompt."""
    screen = screen.replace("\r\n", "\n")
    _, prompt, turn = screen.partition("\n> ")
    return (turn.rstrip().removesuffix("\n>") if prompt else screen).strip()
