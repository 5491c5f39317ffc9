"""`check_config` gives what `zcdiag config-check --json` prints."""

import json

import pytest

from zcdiag.api import check_config
from zcdiag.text.messages import ZcdiagError

KEY = "example-key-0000111122223333"
CONFIG = f"""schema_version = 3
[providers.models.custom.local]
uri = "http://127.0.0.1:9/v1"
model = "model-a"
api_key = "{KEY}"
[risk_profiles.open]
[agents.main]
model_provider = "custom.local"
risk_profile = "open"
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "config.toml").write_text(CONFIG, encoding="utf-8")
    return tmp_path / "config.toml"


def ids(result):
    return [finding.id for finding in result.findings]


def test_it_gives_what_the_command_prints(zcdiag, file):
    printed = zcdiag("config-check", str(file), "--json", "--zeroclaw-version", "0.8.5", "--lang", "fr").out

    result = check_config(file, zeroclaw_version="0.8.5", lang="fr")

    assert json.loads(json.dumps(result, default=dict)) == json.loads(printed)
    assert (result.findings[0].id, result.findings[0].severity) == ("single-candidate", "warning")
    assert KEY not in repr(result)


def test_findings_can_be_selected_and_ignored(file):
    assert ids(check_config(config_dir=file.parent, select="single-candidate")) == ["single-candidate"]
    assert ids(check_config(file, select=["no-agent", "trace-window"], ignore=["trace-window"])) == []


def test_a_wrong_option_is_refused(file):
    with pytest.raises(ValueError, match="did you mean single-candidate"):
        check_config(file, select=["single-candidat"])
    with pytest.raises(ValueError, match="no ZeroClaw version"):
        check_config(file, zeroclaw_version="latest")
    with pytest.raises(ZcdiagError):
        check_config(file, agent="nobody")
