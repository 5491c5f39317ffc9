"""The config as ZeroClaw takes it: candidates, requests, overrides, old schemas, secrets and rates."""

import json
from pathlib import Path

import pytest
from configs import KEY, check_text, config_text, on_primary, sent, spare

from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.candidates import route_for
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.config.rates import rates_for
from zcdiag.zeroclaw.config.secrets import reveal, secrets_in
from zcdiag.zeroclaw.releases import parse_version, release_for

SPARE = 'fallback = ["custom.spare"]'
ONCE = "[reliability]\nprovider_retries = 0\n"
THINKING = '[runtime_profiles.r.thinking]\nnative_thinking = true\ndefault_level = "high"\n'
EFFORT = (
    '[runtime_profiles.r]\neffort_routing = { local_hint = "l", cloud_hint = "c" }\n'
    '[[model_routes]]\nhint = "l"\nmodel = "x"\nmodel_provider = "custom.local"\n'
    '[[model_routes]]\nhint = "c"\nmodel = "x"\nmodel_provider = "custom.spare"\n'
)
USES_R = 'runtime_profile = "r"'
TO_LOCAL = {"api_key": KEY, "fallback": ["custom.local"]}


def load(folder: Path, text, version="0.8.5", environ=None):
    (folder / "config.toml").write_text(text, encoding="utf-8")
    return Config(Source.read(folder / "config.toml"), release_for(parse_version(version)), environ or {})


def test_the_predicted_requests_are_the_recorded_ones(zcdiag, unpacked):
    folders = sorted(unpacked.glob("*-config-*"))
    assert folders
    for folder in folders:
        version = folder.name.partition("-")[0]
        result = zcdiag(
            "config-check", "--config-dir", folder / "zeroclaw", "--zeroclaw-version", version, "--json"
        )
        turns = json.loads((folder / "observed.json").read_text(encoding="utf-8"))["turns"]
        observed = " ".join(
            each["model"] + "*" * each["stream"] for turn in turns for each in turn["requests"]
        )
        assert (result.json["agents"][0]["starts"], sent(result)) == (bool(turns), observed), folder.name


@pytest.mark.parametrize(
    ("version", "text", "requests"),
    [
        ("0.8.5", config_text(SPARE, spare(wire_api="responses") + ONCE), "model-a*"),
        ("0.8.5", on_primary("anthropic.a", ONCE, fallback=["custom.local"]), "model-a"),
        ("0.8.5", on_primary("anthropic.a", ONCE + THINKING, USES_R, **TO_LOCAL), "model-b model-a"),
        ("0.8.5", on_primary("custom.a", ONCE, kind="openai", **TO_LOCAL), "model-a* model-b"),
        ("0.8.5", on_primary("vllm.a", ONCE, thinking_passthrough=True, **TO_LOCAL), "model-b* model-a"),
        ("0.8.7", on_primary("vllm.a", ONCE, thinking_passthrough=True, **TO_LOCAL), "model-a* model-b"),
        ("0.8.7", on_primary("openai.a", ONCE, requires_openai_auth=True), "model-b* model-b* model-b"),
        ("0.8.7", on_primary("glm.a", api_key="no-dot"), ""),
        ("0.8.7", config_text(SPARE, spare() + ONCE + EFFORT, agent=USES_R), "model-a* model-a"),
    ],
)
def test_settings_that_change_who_is_asked(zcdiag, tmp_path, version, text, requests):
    assert sent(check_text(zcdiag, tmp_path, text, "--json", version=version)) == requests


@pytest.mark.skipif("sys.platform == 'win32'", reason="Python upper-cases variable names there")
def test_an_override_is_applied_and_named(zcdiag, tmp_path):
    name = "ZEROCLAW_providers__models__custom__local__fallback_models"
    env = {name: "b, c,", "ZEROCLAW_RELIABILITY__NOT_ONE": "1"}
    result = check_text(zcdiag, tmp_path, config_text(rest=ONCE), "--json", env=env)

    assert (sent(result), result.json["overrides"]) == ("model-a* b c", [name])
    assert name in check_text(zcdiag, tmp_path, config_text(), env=env).out


@pytest.mark.parametrize(
    ("text", "ref", "url"),
    [
        (
            'default_provider = "custom:http://h/v1"\ndefault_model = "m"',
            "custom.default",
            "http://h/v1/chat/completions",
        ),
        (
            'model_provider = "kimi"\nmodel = "m"',
            "moonshot.default",
            "https://api.moonshot.cn/v1/chat/completions",
        ),
        (
            'schema_version = 2\n[providers]\nfallback = "xai"\n[providers.models.xai]\nmodel = "x"\n'
            '[providers.models."anthropic-custom:http://h"]\nmodel = "m"',
            "anthropic.custom",
            "http://h/v1/messages",
        ),
        (
            'schema_version = 2\n[providers]\ndefault_provider = "lm-studio"\ndefault_model = "m"\n'
            'api_url = "http://h/"\napi_path = "v2"',
            "lmstudio.default",
            "http://h/v2/chat/completions",
        ),
        (
            '[agents.a]\nprovider = "ollama"\nmodel = "m"',
            "ollama.agent_a",
            "http://localhost:11434/v1/chat/completions",
        ),
    ],
)
def test_an_old_schema_is_migrated(tmp_path, text, ref, url):
    config = load(tmp_path, text)
    ((profile, model),) = route_for(config, config.agents[0]).candidates
    assert (profile.ref, profile.url, model) == (ref, url, "m")


@pytest.mark.parametrize(
    ("ref", "uri", "url"),
    [
        ("ollama.a", "http://h:11434/api", "http://h:11434/v1/chat/completions"),
        ("custom.a", "http://h/x/chat/completions/", "http://h/x/chat/completions"),
        ("custom.a", "http://h", "http://h/chat/completions"),
        ("openrouter.a", "http://h", "https://openrouter.ai/api/v1/chat/completions"),
    ],
)
def test_the_request_url(tmp_path, ref, uri, url):
    assert route_for(load(tmp_path, on_primary(ref, uri=uri)), "main").candidates[0].profile.url == url


def test_a_missing_file_gives_the_defaults(tmp_path):
    config = Config(Source.read(tmp_path / "config.toml"), release_for((0, 8, 5)), {})
    assert (config.problem.key, config.agents, config.get("cost", "enabled", default=True)) == (
        "config-unreadable",
        [],
        True,
    )


@pytest.mark.parametrize("damage", ["", "broken =", 'timeout_secs = "drops the profile"'])
def test_secrets_are_found_anywhere_in_the_file(tmp_path, damage):
    rest = """[channels.telegram.home]
bot_token = "in-a-channel"
proxy_url = "http://me:in-a-url@proxy"
[mcp.servers.env]
ANYTHING = 'in-an-env-table'
[reliability]
api_keys = [
  "in-a-list",
]
"""
    text = config_text(f'{damage}\nextra_headers = {{ X-Team = "Bearer in-a-header" }}', rest)
    found = secrets_in(load(tmp_path, text, environ={"ZEROCLAW_gateway__paired_tokens": "in-an-override"}))

    expected = {
        KEY,
        "in-a-channel",
        "in-a-url",
        "in-an-env-table",
        "in-a-list",
        "in-a-header",
        "in-an-override",
    }
    assert expected <= set(found)
    assert not {"model-a", "custom.local", "open"} & set(found)


def test_a_stored_key_is_decrypted(recording):
    folder = recording("0.8.5-config-encrypted-key") / "zeroclaw"
    config = Config(Source.read(folder / "config.toml"), release_for((0, 8, 5)), {})
    stored = route_for(config, "main").candidates[0].profile.api_key
    assert reveal(config, stored) == "example-key-9999"
    assert "example-key-9999" in secrets_in(config)

    (folder / ".secret_key").write_text("01" * 32)
    assert reveal(config, "enc:6063") == "ab"
    for value, cause in ((stored, "key-wrong"), ("op://vault/item", "1password")):
        with pytest.raises(ZcdiagError) as raised:
            reveal(config, value)
        assert cause in raised.value.message.key


@pytest.mark.parametrize(("version", "rates"), [("0.8.5", (3.0, 0.0)), ("0.8.7", (3.0, 9.0))])
def test_rates_are_looked_up_as_each_release_does(tmp_path, version, rates):
    sheet = '[cost.rates.providers.models.custom]\n"v/m".input_per_mtok = 3\nm.output_per_mtok = 9'
    config = load(tmp_path, config_text('pricing = { "v/m.input" = 1.0 }', sheet), version)
    assert rates_for(config, "custom.local", "v/m") == rates
    assert rates_for(config, "custom.local", "other") is None
