"""The library gives what the commands print."""

import json
import pickle
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest
from recorded import install_options

from zcdiag import api


def test_explain_has_the_jsons_fields_and_is_frozen(explain, unpacked):
    _, folder, _, at = options = install_options(unpacked / "0.8.5-ws-secret-in-command")

    result = api.explain(config_dir=folder, at=datetime.fromisoformat(at))

    assert json.loads(json.dumps(result)) == explain(*options)
    assert (result.verdict, result.break_, result.tools[0].name) == ("unsafe", "before-output", "shell")
    with pytest.raises(AttributeError):
        result.turn.id = "other"
    with pytest.raises(TypeError):
        result["verdict"] = "safe"
    assert pickle.loads(pickle.dumps(result)) == result


def test_times_are_written_as_on_the_command_line(unpacked):
    _, folder, _, at = install_options(unpacked / "0.8.5-ws-secret-in-command")

    assert api.explain(config_dir=folder, at=at, since="2h").verdict == "unsafe"
    assert api.explain(config_dir=folder, at=at, since=at).turn is None
    with pytest.raises(ValueError, match="15m"):
        api.explain(config_dir=folder, since="lately")


def test_a_tilde_is_expanded_in_every_path(tmp_path):
    (home := tmp_path / "home").mkdir(exist_ok=True)
    (home / "error.txt").write_text("Error: SSE stream closed before [DONE] or finish_reason")
    (home / "rules.toml").write_text("")
    (home / "config.toml").write_text("schema_version = 3")

    assert api.explain("~/error.txt", rules="~/rules.toml").cause.id == "stream-closed"
    assert api.check_config("~/config.toml") == api.check_config(home / "config.toml")


def test_turns_takes_the_commands_filters(unpacked):
    folder = unpacked / "0.8.5-ws-three-turns/zeroclaw"

    assert [turn.verdict for turn in api.turns(config_dir=folder)] == ["unsafe", "unsafe", "answered"]
    assert len(list(api.turns(config_dir=folder, failed=True, transport="websocket"))) == 2


def test_a_mistake_raises(tmp_path):
    with pytest.raises(api.ZcdiagError, match="no ZeroClaw install"):
        api.explain(config_dir=tmp_path)
    with pytest.raises(TypeError, match="config_folder"):
        api.explain(config_folder=tmp_path)
    with pytest.raises(ValueError, match="pigeon"):
        api.explain(transport="pigeon")


def test_it_does_not_load_typer(unpacked):
    script = "import sys, zcdiag.api as z; z.explain(config_dir=sys.argv[1]); print('typer' in sys.modules)"

    done = subprocess.run(
        [sys.executable, "-c", script, unpacked / "0.8.5-ws-cut-late/zeroclaw"], capture_output=True
    )

    assert done.stdout.strip() == b"False"


def test_no_class_name_is_used_twice():
    sources = (path.read_text("utf-8") for path in Path(api.__file__).parent.rglob("*.py"))

    names = Counter(name for source in sources for name in re.findall(r"^class (\w+)", source, re.MULTILINE))

    assert [name for name, count in names.items() if count > 1] == []
