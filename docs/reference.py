"""Writes reference.md from the ids' declarations, the JSON Schema, and what the other commands print."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import typer.main

from zcdiag.causes.catalogue import Cause
from zcdiag.cli.app import make_app
from zcdiag.linter.config_file import RULES
from zcdiag.linter.finding import Severity
from zcdiag.probe.results import Obstacle, ProbeStatus, ReplyEnding
from zcdiag.text.messages import Message, translate
from zcdiag.verdict.gaps import Assumption, GapId
from zcdiag.verdict.judge import EXIT_STATUS

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/reference.md"
SCHEMA = json.loads((ROOT / "docs/explain.schema.json").read_text("utf-8"))
EXAMPLE = "examples/order-shipped"


def names(ids: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in ids)


def said(key: str) -> str:
    return translate(Message(key, path="the rules file"), "en", str)


def options() -> Iterator[str]:
    commands = typer.main.get_command(make_app()).commands
    for name, command in commands.items():
        long = (one for each in command.params for one in (*each.opts, *each.secondary_opts))
        yield f"- **{name}:** {names(one for one in long if one.startswith('--'))}"


def parts_of(field: dict[str, Any]) -> dict[str, Any]:
    """Its own fields. Those of a shared definition are listed once, apart."""
    return field.get("items", field).get("properties", {})


def described(name: str, field: dict[str, Any]) -> str:
    values = [value for value in field.get("enum", ()) if value]
    if values and name not in ("id", "verdict"):
        return f"`{name}` ({', '.join(values)})"
    inside = ", ".join(described(*part) for part in parts_of(field).items())
    return f"`{name}` [{inside}]" if inside else f"`{name}`"


def meanings(field: dict[str, Any], within: str = "") -> Iterator[str]:
    for name, part in parts_of(field).items():
        if "description" in part:
            yield f"- `{within}{name}`: {part['description']}"
        yield from meanings(part, f"{within}{name}.")


def fields_of(document: Any) -> str:
    first = document[0] if isinstance(document, list) and document else document
    inside = ((name, fields_of(value)) for name, value in first.items()) if isinstance(first, dict) else ()
    return ", ".join(
        f"`{name}` [{parts}]" if parts else f"`{name}`" for name, parts in inside if name != "schema"
    )


def printed(home: str, *arguments: str) -> dict[str, Any]:
    command = [sys.executable, "-m", "zcdiag", *arguments, "--json"]
    done = subprocess.run(
        command, cwd=ROOT, env={"HOME": home, "PATH": os.defpath}, capture_output=True, text=True
    )
    return json.JSONDecoder().raw_decode(done.stdout)[0]


def other_fields() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        # This agent does not start, so the probe sends nothing.
        Path(home, "config.toml").write_text("schema_version = 3\n[agents.main]\n")
        stand_in = Path(home, "zeroclaw")
        stand_in.write_text(
            f"#!{sys.executable}\nimport sys; sys.path.append({str(ROOT / 'tests')!r})\n"
            f"import fake_zeroclaw; fake_zeroclaw.main({home + '/notes'!r}, 'zeroclaw 0.8.5', 'works')\n"
        )
        stand_in.chmod(0o700)
        commands = {
            "turns": ["--config-dir", EXAMPLE],
            "turns --summary": ["--config-dir", EXAMPLE],
            "config-check": ["examples/configs/risky.toml", "--zeroclaw-version", "0.8.5", "--fix"],
            "probe": ["--config-dir", home],
            "drill": ["--config-dir", EXAMPLE, "--zeroclaw", str(stand_in)],
            "markers": [f"{EXAMPLE}/data/sessions/sessions.db"],
            "cost": ["--input-tokens", "1", "--input-rate", "1", "--output-rate", "1"],
        }
        for command, arguments in commands.items():
            yield f"- **{command}:** {fields_of(printed(home, *command.split(), *arguments))}"


def make() -> str:
    statuses = ", ".join(f"`{verdict}` {status}" for verdict, status in EXIT_STATUS.items())
    shared = {name: parts_of(field) for name, field in SCHEMA["$defs"].items()}
    sections = {
        "Verdicts": [f"With their exit statuses: {statuses}."],
        "Causes": [
            "A star marks those that recur as a rule. The error's own words can overrule that.\n",
            *(f"- `{one}`{'*' * one.recurs}: {said(f'cause-{one}')}" for one in Cause),
        ],
        "Gaps": [
            "A star marks those that rule out `safe`.\n",
            *(f"- `{one}`{'*' * one.blocks}: {one.meaning}" for one in GapId),
        ],
        "Assumptions": [f"- `{one}`: {said(f'assumes-{one}')}" for one in Assumption],
        "Findings": [
            "By their usual severity. `zcdiag config-check --explain ID` tells what each means.\n",
            *(
                f"- **{level}:** {names(name for name, rule in RULES.items() if rule.severity is level)}"
                for level in Severity
            ),
        ],
        "Probe results": [
            f"- **status:** {names(ProbeStatus)}",
            f"- **finding:** {names(ReplyEnding)}",
            f"- **finding, if nothing was sent:** {names(Obstacle)}",
        ],
        "Fields": [
            "Every document has `schema`, which is 1. A field's own fields are in brackets.",
            "[The JSON Schema](explain.schema.json) has the types for `explain`.\n",
            f"- **explain:** {', '.join(described(*one) for one in list(SCHEMA['properties'].items())[1:])}",
            *(
                f"- **a {name} in it:** {', '.join(described(*part) for part in parts.items())}"
                for name, parts in shared.items()
                if parts
            ),
            *other_fields(),
        ],
        "What `explain`'s fields mean": list(meanings(SCHEMA)),
        "Options": ["An option means the same in every command. `--help` describes each.\n", *options()],
    }
    body = "\n".join(
        f"## {title}\n\n" + "".join(f"{line}\n" for line in lines) for title, lines in sections.items()
    )
    return f"# Reference\n\n<!-- Written by docs/reference.py. -->\n\n{body}"


if __name__ == "__main__":
    PAGE.write_text(make(), encoding="utf-8")
