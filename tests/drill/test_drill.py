"""`zcdiag drill` with a small program in ZeroClaw's place. `test_drill_real.py` uses the real one."""

import json
import os
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from model_endpoint import KEY, write_install
from probing import prose

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in starts through a #! line")

UNUSED = "http://127.0.0.1:1/v1"
LONE = {"custom.main": {"uri": UNUSED, "api_key": KEY}}


@pytest.fixture
def program(tmp_path):
    def write(habit="works", version="zeroclaw 0.8.5"):
        path = tmp_path / "bin/zeroclaw"
        path.parent.mkdir(exist_ok=True)
        path.write_text(
            f"#!{os.path.realpath(sys.executable)} -S\n"
            f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n"
            f"import fake_zeroclaw; fake_zeroclaw.main({str(tmp_path / 'notes')!r}, {version!r}, {habit!r})\n"
        )
        path.chmod(0o755)
        return path

    return write


@pytest.fixture
def drill(zcdiag, tmp_path):
    def run(binary, *options, profiles=LONE, env=None, **tables):
        folder = write_install(tmp_path / "install", profiles, **tables)
        return zcdiag(
            "drill", "--config-dir", folder, *(["--zeroclaw", binary] if binary else []), *options, env=env
        )

    return run


def notes(tmp_path):
    return json.loads((tmp_path / "notes").read_text())


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def is_gone(pid):
    """A zombie has ended, though a container may never collect it."""
    stat = Path(f"/proc/{pid}/stat")
    try:
        os.kill(pid, 0)
        return stat.exists() and stat.read_text().rpartition(") ")[2].startswith("Z")
    except (ProcessLookupError, FileNotFoundError):
        return True


def assert_nothing_is_left(tmp_path):
    seen = notes(tmp_path)
    assert len(seen["pids"]) == 2
    assert eventually(lambda: all(map(is_gone, seen["pids"])))
    assert not Path(seen["environment"]["HOME"]).parent.exists()


@pytest.mark.parametrize(
    ("ref", "wire_api"), [("custom.main", None), ("custom.main", "responses"), ("anthropic.main", None)]
)
def test_each_cut_is_played_to_both_lists_on_every_wire(drill, program, ref, wire_api):
    done = drill(program(), "--json", profiles={ref: {"uri": UNUSED, "api_key": KEY, "wire_api": wire_api}})

    trials = done.json["trials"]
    assert [(trial["list"], trial["cut"], len(trial["requests"]), trial["answered"]) for trial in trials] == [
        ("own", "before-output", 1, False),
        ("own", "after-output", 1, False),
        ("own", "every-request", 1, False),
        ("extra-model", "before-output", 2, True),
        ("extra-model", "after-output", 2, True),
        ("extra-model", "every-request", 4, False),
    ]
    assert trials[3]["requests"] == [
        {"profile": ref, "model": "model-a", "stream": True, "answered": False},
        {"profile": ref, "model": "drill-extra-model", "stream": False, "answered": True},
    ]
    assert trials[1]["screen"] == "This reply is cut off in the mid\nError: it failed"
    assert (done.status, done.json["as_predicted"], done.json["zeroclaw_version"]) == (0, True, "0.8.5")


def test_a_binary_that_departs_from_the_prediction_is_shown_beside_it(drill, program):
    binary = program(version="zeroclaw 0.8.7")

    done = drill(None, env={"PATH": str(binary.parent)}, reliability={"provider_retries": 1})

    assert done.status == 10
    assert "sent 1 × model-a, streaming: cut predicted 1 × model-a, streaming 2 × model-a, not" in prose(
        done.out
    )
    assert "add one to fallback_models in [providers.models.custom.main]" in prose(done.out)
    assert "differ from what config-check predicts for 0.8.7" in prose(done.out)


def test_nothing_real_reaches_the_binary(drill, program, tmp_path):
    spares = {
        "openrouter.a": {"api_key": KEY},
        "groq.a": {"api_key": KEY},
        "gemini.a": {"api_key": KEY},
        "bedrock.a": {},
        "gemini_cli.a": {"binary_path": "/real/gemini"},
        "openai.codex": {"requires_openai_auth": True},
        "qwen.a": {"oauth_refresh_token": "real-refresh"},
        "xai.a": {},
        "vllm.disguised": {"kind": "kilocli"},
        "minimax.a": {"api_key": KEY, "oauth_refresh_token": "real-refresh"},
    }
    root = {"api_key": KEY, "fallback": list(spares), "extra_headers": {"X-Org": "real-org"}}
    environment = {
        "ZEROCLAW_reliability__provider_retries": "1",
        "OPENAI_API_KEY": KEY,
        "HTTPS_PROXY": "http://real",
    }

    done = drill(
        program("quits"),
        "--json",
        profiles={"deepseek.main": root, **spares},
        env=environment,
        reliability={"api_keys": ["real-spare-key"]},
        proxy={"enabled": True, "all_proxy": "http://real"},
        channels={"telegram": {"home": {"bot_token": "real-token"}}},
        cron={"nightly": {"prompt": "real"}},
        mcp={"servers": [{"name": "real", "command": "real"}]},
    )

    seen = notes(tmp_path)
    config, home = tomllib.loads(seen["config"]), seen["environment"]["HOME"]
    models = config["providers"]["models"]
    copies = [copy for aliases in models.values() for copy in aliases.values()]
    assert "real" not in seen["config"]
    assert KEY not in str(seen)
    assert not {"channels", "cron", "mcp", "proxy"} & config.keys()
    assert (set(models), len(copies)) == ({"deepseek", "minimax", "custom", "openai"}, 11)
    assert all(copy["uri"].startswith("http://127.0.0.1:") and "kind" not in copy for copy in copies)
    assert config["reliability"]["provider_retries"] == 1
    assert {name: value for name, value in seen["environment"].items() if "ZEROCLAW" in name} == {
        "ZEROCLAW_CONFIG_DIR": home
    }
    assert copies[0]["uri"].startswith(seen["environment"]["HTTPS_PROXY"])
    assert done.json["stand_ins"] == list(spares)[:-1]
    assert [path.name for path in (tmp_path / "install").iterdir()] == ["config.toml"]


@pytest.mark.parametrize(
    ("profiles", "is_faithful"),
    [({"groq.main": {"api_key": KEY}}, True), ({"custom.main": {"uri": "not-a-url"}}, False)],
)
def test_a_copy_that_would_act_otherwise_than_the_install_is_admitted(drill, program, profiles, is_faithful):
    assert drill(program("quits"), "--json", profiles=profiles).json["faithful"] == is_faithful


def test_a_request_for_another_host_is_refused_and_reported(drill, program):
    assert "was stopped: updates.invalid" in prose(drill(program("phones-home")).out)


def test_a_binary_that_does_not_start_ends_the_drill_with_its_words(drill, program, tmp_path):
    done = drill(program("leaves-a-child"))

    assert (done.status, done.out.count("Error: no such agent")) == (10, 1)
    assert "ZeroClaw did not run its turn" in prose(done.out)
    assert_nothing_is_left(tmp_path)


def test_no_process_outlives_a_time_out(drill, program, tmp_path):
    done = drill(program("hangs"), "--timeout", 2)

    assert done.status == 10
    assert "Allow it longer with --timeout" in prose(done.out)
    assert_nothing_is_left(tmp_path)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_no_process_outlives_a_signal(program, tmp_path, number):
    folder = write_install(tmp_path / "install", LONE)
    command = [
        sys.executable,
        "-m",
        "zcdiag",
        "drill",
        "-q",
        "--config-dir",
        folder,
        "--zeroclaw",
        program("hangs"),
    ]

    # A suite that runs in the background would pass on its deafness to Ctrl-C.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as running:
        eventually((tmp_path / "notes").exists)
        running.send_signal(number)

    assert running.returncode == 128 + number
    assert_nothing_is_left(tmp_path)


def test_without_a_binary_it_says_how_to_name_one(drill, tmp_path):
    missing = drill(None, env={"PATH": str(tmp_path)})
    wrong = drill(tmp_path / "install/config.toml")

    assert (missing.status, wrong.status) == (1, 1)
    assert "--zeroclaw PATH" in missing.err
    assert "is not a program" in wrong.err


@pytest.mark.parametrize(
    ("version", "words"), [("other 1.0", "no ZeroClaw version"), ("zeroclaw 0.7.5", "older")]
)
def test_only_a_zeroclaw_that_can_be_drilled_is_given_a_turn(drill, program, tmp_path, version, words):
    done = drill(program(version=version))

    assert (done.status, (tmp_path / "notes").exists()) == (1, False)
    assert words in done.err


def test_it_needs_one_agent_that_starts(drill, program):
    agents = {name: {"model_provider": "custom.gone", "risk_profile": "r"} for name in "ab"}

    several, stopped = drill(program(), agents=agents), drill(program(), "--agent", "b", agents=agents)

    assert (several.status, stopped.status) == (1, 1)
    assert "one of: a, b" in several.err
    assert "cannot start agent `b`" in stopped.err
