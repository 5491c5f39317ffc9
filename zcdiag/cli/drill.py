"""`zcdiag drill`."""

from pathlib import Path
from typing import Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

Binary = Annotated[
    Path | None,
    typer.Option("--zeroclaw", metavar="PATH", readable=False, help="The binary, if not the one on PATH."),
]
Timeout = Annotated[
    int, typer.Option(metavar="SECONDS", min=1, max=3600, help="Stop a turn that takes longer.")
]


def drill(
    context: typer.Context,
    binary: Binary = None,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    timeout: Timeout = 60,
    zeroclaw_version: ZeroclawVersion = None,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Show what your zeroclaw really does when a stream is cut.

    It runs against a local server with a temporary config and dummy keys, so it costs nothing and
    leaves your install alone.
    Exits 0 if ZeroClaw did what config-check predicts, else 10.

    \b
    Examples:
      zcdiag drill
      zcdiag drill --zeroclaw ~/Downloads/zeroclaw --agent main
    """
    from zcdiag.drill.bench import drill_install
    from zcdiag.drill.output import announce_drill, drill_document, print_drill

    renderer = renderer_for(context)
    report = drill_install(
        renderer,
        config_dir,
        zeroclaw_version,
        agent,
        binary=binary,
        timeout=timeout,
        on_start=lambda program: None if quiet else announce_drill(renderer, program),
    )
    if as_json and not quiet:
        typer.echo(renderer.json(drill_document(report)))
    elif not quiet:
        print_drill(renderer, report)
    raise typer.Exit(0 if report.as_predicted else 10)
