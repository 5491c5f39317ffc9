"""`--fix` changes what is certainly wrong, and nothing else."""

import codecs
import stat
import tomllib

import pytest
from configs import KEY, ROOT, check_text, config_text, on_primary, risks, sent, spare

from zcdiag.cli import config_check as config_check
from zcdiag.linter import fixing

posix_only = pytest.mark.skipif(
    "sys.platform == 'win32'", reason="needs POSIX modes, links or variable names"
)
RETRIED = "model-a* model-a model-a model-a"
SETTINGS = f'uri = "http://h/v1", model = "model-a", api_key = "{KEY}"'
AGENT = 'agents.main = { model_provider = "custom.local", risk_profile = "open" }\nrisk_profiles.open = {}\n'


def fix(zcdiag, folder, text, *options, **keywords):
    result = check_text(zcdiag, folder, text, "--fix", "--yes", "--json", *options, **keywords)
    return result, (folder / "config.toml").read_bytes().decode()


def test_the_fixed_example_is_what_fix_makes_of_the_risky_one(zcdiag, tmp_path):
    risky, fixed = ((ROOT / f"examples/configs/{name}.toml").read_bytes() for name in ("risky", "fixed"))
    result, text = fix(zcdiag, tmp_path, risky)
    assert (result.status, text.encode()) == (0, fixed)


@pytest.mark.parametrize(
    "text",
    [
        config_text(),
        config_text().rstrip(),
        config_text("fallback = []  # none yet"),
        config_text('fallback = [\n  "custom.gone", # old\n]'),
        config_text('fallback_models = ["model-a"]'),
        config_text('[providers.models.custom.local.extra_headers]\n"X-Team" = "a\\"b"'),
        config_text(rest=spare("vllm.local_retry")),
        f"schema_version = 3\n{AGENT}[providers.models.custom]\nlocal = {{ {SETTINGS} }}\n",
        f"schema_version = 3\n{AGENT}providers.models = {{ custom = {{ local = {{ {SETTINGS} }} }} }}",
        f"schema_version = 3\n{AGENT}[providers.models.custom]\n"
        + "".join(f"local.{pair}\n" for pair in SETTINGS.split(", "))
        + 'other.uri = "http://h"\n',
    ],
)
def test_a_second_alias_restores_the_retry_however_the_profile_is_written(zcdiag, tmp_path, text):
    result, fixed = fix(zcdiag, tmp_path, text)
    profiles = tomllib.loads(fixed)["providers"]["models"]["custom"]
    twin = profiles[result.json["agents"][0]["candidates"][1]["profile"].removeprefix("custom.")]
    remaining = iter(fixed)

    assert sent(result) == RETRIED
    assert twin == {key: value for key, value in profiles["local"].items() if not key.startswith("fallback")}
    assert all(character in remaining for character in text), "the fix may only insert"


def test_the_second_run_changes_nothing(zcdiag, tmp_path):
    _, once = fix(zcdiag, tmp_path, config_text())
    result, twice = fix(zcdiag, tmp_path, once)
    assert (twice, result.json["fix"]["applied"], len(list(tmp_path.glob("*.bak")))) == (once, False, 1)


def test_line_ends_and_the_byte_order_mark_survive(zcdiag, tmp_path):
    _, plain = fix(zcdiag, tmp_path, config_text(top="# mine"))
    _, windows = fix(
        zcdiag, tmp_path, codecs.BOM_UTF8 + config_text(top="# mine").replace("\n", "\r\n").encode()
    )
    assert plain.startswith("schema_version = 3\n# mine\n")
    assert windows == "\ufeff" + plain.replace("\n", "\r\n")


@pytest.mark.parametrize("line", ['fallback_models = "b"', 'fallback_model = "b"', 'Fallback-Models = ["b"]'])
def test_a_plain_slip_is_mended_and_needs_no_second_alias(zcdiag, tmp_path, line):
    assert fix(zcdiag, tmp_path, config_text(line))[1] == config_text('fallback_models = ["b"]')


@pytest.mark.parametrize("version", ["0.8.5", "0.8.7"])
def test_fallback_model_adds_a_model_instead(zcdiag, tmp_path, version):
    result, fixed = fix(zcdiag, tmp_path, config_text(), "--fallback-model", "b", version=version)
    assert (sent(result), "local_retry" in fixed) == ("model-a* b b b", False)


def test_fallback_model_refuses_the_primary_and_several_profiles(zcdiag, tmp_path):
    two = config_text(rest=spare() + '[agents.other]\nmodel_provider = "custom.spare"\nrisk_profile = "open"')
    same, _ = fix(zcdiag, tmp_path, config_text(), "--fallback-model", "model-a")
    several, text = fix(zcdiag, tmp_path, two, "--fallback-model", "c")

    assert (same.status, several.status, text) == (1, 1, two)
    assert "--agent" in several.err


@pytest.mark.parametrize(
    ("version", "text"),
    [
        ("0.8.7", config_text()),
        ("0.8.7", config_text('fallbck_models = ["b"]')),
        ("0.8.5", config_text('fallback_models = "a, b"')),
        ("0.8.5", config_text("broken =")),
        ("0.8.5", 'default_provider = "ollama"\ndefault_model = "m"'),
        # A copy with no key would stop the agent.
        ("0.8.5", on_primary("deepseek.a")),
        # So would this fallback, once its key is spelt right.
        ("0.8.7", config_text('fallbacks = ["openai.spare"]', spare("openai.spare"))),
    ],
)
def test_what_is_not_certain_is_left_alone(zcdiag, tmp_path, version, text):
    assert fix(zcdiag, tmp_path, text, version=version)[1] == text


@posix_only
def test_a_profile_whose_key_comes_from_the_environment_is_not_copied(zcdiag, tmp_path):
    env = {"ZEROCLAW_providers__models__custom__local__api_key": "from-the-shell"}
    assert fix(zcdiag, tmp_path, config_text(), env=env)[1] == config_text()


def test_without_a_terminal_or_yes_it_only_shows_the_diff(zcdiag, tmp_path):
    result = check_text(zcdiag, tmp_path, config_text(), "--fix")
    assert (result.status, [path.name for path in tmp_path.iterdir()]) == (10, ["config.toml"])
    assert (tmp_path / "config.toml").read_text() == config_text()
    assert '+fallback = ["custom.local_retry"]' in result.out


@pytest.mark.parametrize(("answer", "status"), [("y", 0), ("", 10)])
def test_on_a_terminal_it_asks(zcdiag, tmp_path, monkeypatch, answer, status):
    path = tmp_path / "config.toml"
    path.write_text(config_text())
    monkeypatch.setattr(config_check, "_can_ask", lambda: True)

    result = zcdiag("config-check", path, "--fix", stdin=f"{answer}\n")

    assert (result.status, "local_retry" in path.read_text()) == (status, answer == "y")


def test_it_refuses_a_file_that_changed_during_the_question(zcdiag, tmp_path, monkeypatch):
    path = tmp_path / "config.toml"
    path.write_text(config_text())
    monkeypatch.setattr(config_check, "_can_ask", lambda: path.write_text("# edited"))

    result = zcdiag("config-check", path, "--fix", stdin="y\n")

    assert (result.status, path.read_text(), list(tmp_path.iterdir())) == (1, "# edited", [path])


@posix_only
def test_a_symlink_and_the_mode_survive_and_the_backup_is_private(zcdiag, tmp_path):
    target = tmp_path / "dotfiles/zeroclaw.toml"
    target.parent.mkdir()
    target.touch()
    target.chmod(0o640)
    (tmp_path / "config.toml").symlink_to(target)

    result, _ = fix(zcdiag, tmp_path, config_text())

    (backup,) = tmp_path.glob("*.bak")
    assert (risks(result), result.json["fix"]["backup"]) == ([], str(backup))
    assert (tmp_path / "config.toml").is_symlink()
    assert list(target.parent.iterdir()) == [target]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (target, backup)] == [0o640, 0o600]
    assert backup.read_text() == config_text()


def trace_mode(text):
    return tomllib.loads(text).get("observability", {}).get("log_persistence")


@pytest.mark.parametrize("table", ["", "[observability]", '[observability]\nlog_persistence = "none"'])
def test_yes_keeps_the_trace_only_if_it_is_selected(zcdiag, tmp_path, table):
    text = config_text(rest=table)

    _, unasked = fix(zcdiag, tmp_path, text)
    _, selected = fix(zcdiag, tmp_path, text, "--select", "trace-window,trace-off")

    assert (trace_mode(unasked), trace_mode(selected)) == (trace_mode(text), "rotating")


def test_the_offer_to_keep_the_trace_states_its_price(zcdiag, tmp_path):
    report = " ".join(check_text(zcdiag, tmp_path, config_text(), "--fix").out.split())

    assert '+log_persistence = "rotating"' in report
    assert "keeps a week of commands and tool output on disk" in report


def test_a_hundred_agents_are_mended_in_as_many_readings_as_two(zcdiag, tmp_path, monkeypatch):
    readings, real = [], fixing.Review
    monkeypatch.setattr(fixing, "Review", lambda *given: readings.append(1) or real(*given))

    def mend(agents):
        readings.clear()
        tables = (
            spare(f"custom.p{n}") + f'[agents.a{n}]\nmodel_provider = "custom.p{n}"\nrisk_profile = "open"\n'
            for n in range(agents - 1)
        )
        result, _ = fix(zcdiag, tmp_path, config_text(rest="".join(tables)))
        assert (result.status, len(result.json["fix"]["fixes"])) == (0, agents)
        return len(readings)

    assert mend(100) == mend(2)
