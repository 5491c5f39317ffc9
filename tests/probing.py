"""Runs `zcdiag probe` on a config made for the test."""

import pytest
from model_endpoint import write_install


@pytest.fixture(name="probe")
def probe_fixture(zcdiag, tmp_path):
    def run(profiles, *options, size="--tiny", version="0.8.5", env=None, **tables):
        """A `size` of None leaves the choice to zcdiag."""
        folder = write_install(tmp_path / "install", profiles, **tables)
        named = ("--zeroclaw-version", version) if version else ()
        return zcdiag("probe", "--config-dir", folder, *named, *filter(None, [size]), *options, env=env)

    return run


def only(done):
    (result,) = done.json["results"]
    return result


def prose(text):
    """Output with its wrapping undone."""
    return " ".join(text.split())
