"""Writes reference.md from the ids' declarations, the JSON Schema, the manual's tables and real output."""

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
from zcdiag.verdict.witnesses import WITNESS_KINDS
from zcdiag.zeroclaw.problem_signs import ProblemId

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/reference.md"
SCHEMA = json.loads((ROOT / "docs/explain.schema.json").read_text("utf-8"))
EXAMPLE = "examples/order-shipped"
WITNESS_TERMS = """\
A witness is a source that lists all of a turn's calls. zcdiag believes one only if its `start`, `rounds` and
`ending` checks all agree, and no other check disagrees.

- The *trace* is ZeroClaw's log. *At INFO* it has a row for every model request and tool call. *At WARN*,
  which is the default for the terminal and `zeroclaw acp`, it has rows only for failures.
- The *ledger* is ZeroClaw's cost log, `costs.jsonl`. A model call is *booked* if it has a line there.
- A *round* is one call to the model, with the tool calls that it asked for.

[The glossary](architecture.md#glossary) has the other terms."""


def names(ids: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in ids)


def said(key: str) -> str:
    text = translate(Message(key, path="the rules file"), "en", str)
    return text[0].upper() + text[1:]


def table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    heads = list(heads)
    lines = [" | ".join(str(cell).replace("|", "\\|") for cell in row) for row in (heads, *rows)]
    first, *rest = (f"| {line} |" for line in lines)
    return "\n".join([first, "|---" * len(heads) + "|", *rest])


def yes(holds: bool) -> str:
    return "Yes" if holds else "No"


def table_from(page: str, first_head: str) -> str:
    """The table on another page of the manual whose first column has this heading."""
    blocks = (ROOT / "docs" / page).read_text("utf-8").split("\n\n")
    return next(block for block in blocks if block.startswith(f"| {first_head} |")).strip()


def beginning_of(problem: ProblemId) -> str:
    rows = (line.split(" | ") for line in table_from("status.md", "`id`").splitlines())
    return next(row[1] for row in rows if row[0] == f"| `{problem}`")


def options() -> Iterator[str]:
    for name, command in typer.main.get_command(make_app()).commands.items():
        rows = []
        for parameter in command.params:
            flags = [flag for flag in (*parameter.opts, *parameter.secondary_opts) if flag.startswith("-")]
            usage = " ".join(filter(None, (", ".join(sorted(flags, key=len)), parameter.metavar)))
            rows.append((f"`{usage or parameter.name.upper()}`", parameter.help or ""))
        yield f"### `zcdiag {name}`"
        yield table(("Option", "Meaning"), rows)


def witnesses() -> Iterator[str]:
    for kind in WITNESS_KINDS:
        yield f"### {kind.source}"
        rows = ((f"`{check}`", requirement.text) for check, requirement in kind.requirements.items())
        yield table(("Check", "What must hold"), rows)
        if assumed := kind.assumes_without_ledger:
            yield f"If the ledger does not book the agent's model, the verdict also assumes {names(assumed)}."


def parts_of(field: dict[str, Any]) -> dict[str, Any]:
    """A field's own fields. Those of a turn are shared, and have a table of their own."""
    return field.get("items", field).get("properties", {})


def meanings(field: dict[str, Any], within: str = "") -> Iterator[tuple[str, str]]:
    for name, part in parts_of(field).items():
        values = [value for value in part.get("enum", ()) if value and name not in ("id", "verdict")]
        yield f"`{within}{name}`", part["description"] + (f" One of {names(values)}." if values else "")
        yield from meanings(part, f"{within}{name}{'[]' if 'items' in part else ''}.")


def objects_in(document: dict[str, Any], within: str = "") -> Iterator[tuple[str, str]]:
    """The names of the fields of a document, and of each object inside it."""
    yield f"`{within}`" if within else "The top level", names(name for name in document if name != "schema")
    for name, value in document.items():
        first, suffix = (value[0], "[]") if isinstance(value, list) and value else (value, "")
        if isinstance(first, dict) and first:
            yield from objects_in(first, f"{within}.{name}{suffix}".removeprefix("."))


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
            yield f"### Fields of `{command}`"
            yield table(("Object", "Fields"), objects_in(printed(home, *command.split(), *arguments)))


def verdicts() -> str:
    return table(("Verdict", "Exit status"), ((f"`{name}`", status) for name, status in EXIT_STATUS.items()))


def make() -> str:
    sections = {
        "Verdicts": ["[A turn just failed](failed-turn.md) says what each one means.", verdicts()],
        "Causes": [
            "A cause recurs if a re-send would meet it again. An error's own words can overrule this table.",
            table(
                ("Id", "Usually recurs", "Meaning"),
                ((f"`{one}`", yes(one.recurs), said(f"cause-{one}")) for one in Cause),
            ),
        ],
        "Gaps": [
            "A gap is something that the evidence cannot show. See [I got `unknown`](unknown.md).",
            table(
                ("Id", "Rules out `safe`", "Meaning"),
                ((f"`{one}`", yes(one.blocks), one.meaning) for one in GapId),
            ),
        ],
        "Assumptions": [
            table(("Id", "What is assumed"), ((f"`{one}`", said(f"assumes-{one}")) for one in Assumption))
        ],
        "Witnesses": [WITNESS_TERMS, *witnesses()],
        "Problems": [
            "The gravest come first. [The page on `status`](status.md#problems) says when each one ends.",
            table(("Id", "It begins when"), ((f"`{one}`", beginning_of(one)) for one in ProblemId)),
        ],
        "Findings": [
            "`zcdiag config-check --explain ID` explains a finding. Its severity can vary with the case.",
            table(
                ("Id", "Usual severity"),
                (
                    (f"`{name}`", level)
                    for level in Severity
                    for name, rule in RULES.items()
                    if rule.severity is level
                ),
            ),
        ],
        "Probe results": [
            table(
                ("Field", "Values"),
                [
                    ("`status`", names(ProbeStatus)),
                    ("`finding`, if a request was sent", names(ReplyEnding)),
                    ("`finding`, if nothing was sent", names(Obstacle)),
                ],
            )
        ],
        "Fields": [
            "Every document has `schema`, which is 1. In a name, `[]` stands for each entry of a list.",
            "### Fields of `explain`",
            "[The JSON Schema](explain.schema.json) gives their types.",
            table(("Field", "Meaning"), meanings(SCHEMA)),
            "### Fields of a turn",
            "These are in `turn`, `see_also`, `earlier_attempts`, `open_work` and `set_aside`.",
            table(("Field", "Meaning"), meanings(SCHEMA["$defs"]["turn"])),
            "### Fields of `status`",
            table_from("status.md", "Field"),
            "### Events of `watch`",
            "Each event has `event` and `time`. See also [`watch`](watch.md#events-for-scripts).",
            table_from("watch.md", "`event`"),
            *other_fields(),
        ],
        "Options": list(options()),
    }
    contents = " · ".join(f"[{title}](#{title.lower().replace(' ', '-')})" for title in sections)
    blocks = [block for title, section in sections.items() for block in (f"## {title}", *section)]
    return "\n\n".join(["# Reference", "<!-- Written by docs/reference.py. -->", contents, *blocks]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(make(), encoding="utf-8")
