"""`zcdiag markers`."""

from pathlib import Path
from typing import Annotated

import typer

from zcdiag.cli.options import AsJson, ConfigDir, Language, Quiet, renderer_for

_NONE_FOUND = 11


def markers(
    context: typer.Context,
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE|-]...", readable=False, help="Text, .gz or a store. Default: standard input."
        ),
    ] = None,
    list_all: Annotated[bool, typer.Option("--list", help="Print every marker that zcdiag knows.")] = False,
    config_dir: ConfigDir = None,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Find ZeroClaw's interruption markers in any language. Exits 11 if there are none.

    With --json, each line is one object.

    \b
    Examples:
      docker compose logs zeroclaw | zcdiag markers
      zcdiag markers --list
    """
    from zcdiag.investigation.installs import open_install_if_any
    from zcdiag.report.marker_search import marker_line, print_marker_table, search_files, sighting_line
    from zcdiag.zeroclaw.markers import MarkerTable

    opened = open_install_if_any(renderer_for(context), config_dir)
    table, renderer = MarkerTable(opened.install.data / "ftl" if opened else None), renderer_for(context)
    if list_all:
        if as_json and not quiet:
            typer.echo("\n".join(marker_line(marker, renderer) for marker in table.markers))
        elif not quiet:
            print_marker_table(table.markers, renderer)
        return
    found = False
    for sighting in search_files(files or [Path("-")], table):
        if quiet:
            return
        found = True
        typer.echo(sighting_line(sighting, renderer, as_json=as_json))
    raise typer.Exit(0 if found else _NONE_FOUND)
