import json
import os
import shutil
import signal
import tarfile
from pathlib import Path
from typing import NamedTuple

import pytest
from jsonschema import Draft202012Validator
from recorded import EXIT, SECRETS
from typer.testing import CliRunner

from zcdiag.cli.app import make_app

RECORDINGS = Path(__file__).parent / "recordings"
APP = make_app()
SCHEMA = Draft202012Validator(
    json.loads((Path(__file__).parent.parent / "docs/explain.schema.json").read_text())
)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True, scope="session")
def heeded_signals():
    """Under `nohup` or `&`, every process that a test starts would ignore these."""
    for number in signal.Signals:
        if number.name in ("SIGHUP", "SIGINT", "SIGQUIT") and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    """No test sees the developer's own install, language or rules."""
    ours = (
        "ZEROCLAW",
        "ZCDIAG_GATEWAY",
        "ZCDIAG_RULES",
        "LC_",
        "LANG",
        "XDG_",
        "COLUMNS",
        "NO_COLOR",
        "FORCE_COLOR",
    )
    for name in [name for name in os.environ if name.startswith(ours)]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def zcdiag():
    """Run the real command line in this process."""

    def run(*arguments, stdin=None, env=None):
        done = CliRunner().invoke(
            APP, list(map(str, arguments)), input=stdin, env=env, catch_exceptions=False
        )
        return Result(done.exit_code, done.stdout, done.stderr)

    return run


@pytest.fixture
def explain(zcdiag):
    """Run `explain --json`, and hold the answer to the published schema and to its own exit status."""

    def run(*arguments, **options):
        result = zcdiag("explain", "--json", *arguments, **options)
        assert not [secret for secret in SECRETS if secret in result.out + result.err]
        assert result.out, result.err
        answer = result.json
        SCHEMA.validate(answer)
        assert result.status == EXIT[answer["verdict"]]
        assert answer["verdict"] != "unknown" or any(gap["blocks"] for gap in answer["gaps"])
        return answer

    return run


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recordings")
    for archive in RECORDINGS.glob("*.tar.xz"):
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="tar")
    return folder


@pytest.fixture
def recording(unpacked, tmp_path):
    """A private copy of a recording, by folder name, such as `0.8.5-ws-cut-late`."""

    def copy(name):
        shutil.rmtree(tmp_path / name, ignore_errors=True)
        return Path(shutil.copytree(unpacked / name, tmp_path / name))

    return copy
