"""The recorded turns with their labels and their truth."""

import json
import tarfile
import tomllib
from datetime import datetime, timedelta
from pathlib import Path

FOLDER = Path(__file__).parent / "recordings"
TRACE = "zeroclaw/data/state/runtime-trace.jsonl"
SECRETS = ("example-key", "example0000secret1111", "example-token", "example-spare-key")
EXIT = {"safe": 0, "unsafe": 10, "unknown": 11, "fix-first": 12, "wait": 13, "answered": 14}

_LABELS = {
    name: table
    for path in FOLDER.glob("*expected.toml")
    for name, table in tomllib.loads(path.read_text("utf-8")).items()
}


def _truths():
    for path in sorted(FOLDER.glob("*turns.tar.xz")):
        with tarfile.open(path, "r|xz") as archive:
            for member in archive:
                if member.name.endswith("observed.json"):
                    yield Path(member.name).parent.name, json.load(archive.extractfile(member))


TRUTHS = dict(sorted(_truths()))


def labels(name):
    version, scenario = name.split("-", 1)
    return _LABELS[scenario] | _LABELS[scenario].get(version, {})


def had_effects(name):
    last = TRUTHS[name]["turns"][-1]
    wrote = bool(last["files_changed"] or last["http_writes"]) and not labels(name).get("unseen")
    return wrote or labels(name)["verdict"] == "unsafe"


def install_options(folder, seconds_later=None):
    """Options that name a recording's install, at a time by which whatever was killed is plainly dead."""
    if seconds_later is None:
        expected = labels(folder.name)
        seconds_later = expected.get("seconds_later", 0 if expected["outcome"] == "running" else 3600)
    at = datetime.fromisoformat(TRUTHS[folder.name]["captured_at"]) + timedelta(seconds=seconds_later)
    state = ["--session-state-file", folder / "session.json"] if (folder / "session.json").exists() else []
    return ["--config-dir", folder / "zeroclaw", "--at", at.isoformat(), *state]
