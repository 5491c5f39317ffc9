"""Holds `starts` to a real ZeroClaw, on configs with one seeded mistake. ZCDIAG_TEST_ZEROCLAW names it."""

import os
import random
import subprocess
from pathlib import Path

import pytest
import tomlkit
from model_endpoint import profile_on, serve_fixture, write_install  # noqa: F401
from stream_endings import SOUND

from zcdiag.drill.zeroclaw_runner import Runner
from zcdiag.zeroclaw.config import schema

BINARY = os.environ.get("ZCDIAG_TEST_ZEROCLAW")
pytestmark = pytest.mark.skipif(not BINARY, reason="ZCDIAG_TEST_ZEROCLAW names no binary")

TABLES = [
    ("agents", "main"),
    ("agents", "other"),
    ("risk_profiles", "r"),
    ("risk_profiles", "other"),
    ("runtime_profiles", "r"),
    ("providers", "models", "custom", "spare"),
    ("reliability",),
    ("observability",),
]
ODD_VALUES = ["odd", -1, 1.5, [1], ["odd"], {"odd": 1}, [{"odd": 1}]]


def mistake(seed):
    """A table, and a key in it that leads to an odd value at any depth."""
    dice = random.Random(seed)
    table, shape = dice.choice(TABLES), schema.SCHEMA
    for name in table:
        shape = shape.get(name) or shape["*"]

    def spoil(shape, *, goes_deeper):
        if isinstance(shape, list) and goes_deeper:
            return [spoil(shape[0], goes_deeper=dice.random() < 0.8)]
        if isinstance(shape, dict) and goes_deeper:
            nested = [key for key in shape if isinstance(shape[key], dict | list)]
            key = dice.choice(nested if nested and dice.random() < 0.6 else list(shape))
            return {key.replace("*", "any"): spoil(shape[key], goes_deeper=dice.random() < 0.8)}
        return dice.choice(ODD_VALUES)

    return table, spoil(shape, goes_deeper=True)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ZCDIAG_TEST_CONFIGS", 40))))
def test_an_agent_starts_if_and_only_if_config_check_says_so(zcdiag, serve, tmp_path, seed):
    endpoint = serve(SOUND["chat"])
    home = write_install(tmp_path / "real", profile_on("chat", endpoint), memory={"backend": "none"})
    config = table = tomlkit.parse((home / "config.toml").read_text()).unwrap()
    path, spoilt = mistake(seed)
    for name in path:
        table = table.setdefault(name, {})
    table.update(spoilt)
    (home / "config.toml").write_text(tomlkit.dumps(config))
    version = subprocess.check_output([BINARY, "--version"], text=True).split()[1]

    report = zcdiag("config-check", "--json", "--config-dir", home, "--zeroclaw-version", version).json
    run = Runner(Path(BINARY), serve().url, 60, ()).run(["agent", "-a", "main"], home, "Count to 3.\n")

    starts = any(agent["starts"] for agent in report["agents"] if agent["alias"] == "main")
    assert starts == bool(endpoint.seen), (path, spoilt, run.screen)
