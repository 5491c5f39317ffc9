"""Configs to check, and short ways to read the answer."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
KEY = "example-key-0000111122223333"
LOCAL = "providers.models.custom.local"


def config_text(profile="", rest="", *, top="schema_version = 3", agent=""):
    """One agent on one endpoint. `profile` goes into its profile, from line 7 on."""
    return f"""{top}
[{LOCAL}]
uri = "http://127.0.0.1:8099/v1"
model = "model-a"
api_key = "{KEY}"
native_tools = true
{profile}
[agents.main]
model_provider = "custom.local"
risk_profile = "open"
{agent}
[risk_profiles.open]
{rest}
"""


def spare(ref="custom.spare", **settings):
    """The table of another profile. A setting of None is left out."""
    settings = {"uri": "http://127.0.0.1:8099/v1", "model": "model-b", "native_tools": True} | settings
    pairs = (f"{key} = {json.dumps(value)}\n" for key, value in settings.items() if value is not None)
    return f"[providers.models.{ref}]\n{''.join(pairs)}"


def on_primary(ref, rest="", agent="", **settings):
    return config_text(rest=spare(ref, **settings) + rest, agent=agent).replace(
        '"custom.local"', f'"{ref}"', 1
    )


def check_text(zcdiag, folder, text, *options, version="0.8.5", env=None):
    path = folder / "config.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return zcdiag(
        "config-check", path, *options, *(["--zeroclaw-version", version] if version else []), env=env
    )


def risks(result):
    return [(each["id"], each["severity"]) for each in result.json["findings"] if each["severity"] != "note"]


def sent(result):
    """The requests of the first agent, with a star on those that stream."""
    requests = result.json["agents"][0]["requests_if_all_fail"]
    return " ".join(request["model"] + "*" * request["stream"] for request in requests)
