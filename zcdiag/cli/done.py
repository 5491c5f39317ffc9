"""`zcdiag done`."""

from typing import Annotated

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import ConfigDir, Language, Quiet, renderer_for

Turns = Annotated[
    list[str] | None,
    typer.Argument(metavar="[TURN]...", show_default=False, help="The turns' ids. An id's start is enough."),
]
_USAGE_ERROR = 2


def done(
    context: typer.Context,
    turns: Turns = None,
    every: Annotated[bool, typer.Option("--all", help="All work that is open now.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take the marks back.")] = False,
    config_dir: ConfigDir = None,
    gateway: options.GatewayUrl = None,
    token_file: options.TokenFile = None,
    rules: options.RulesFile = None,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Mark open work as dealt with, so that it no longer counts against later turns.

    \b
    Examples:
      zcdiag done t019b7a1c2e4f
      zcdiag done --all
      zcdiag done --undo t019b7a1c2e4f
    """
    from zcdiag.investigation.mark_done import mark_done, take_back
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.report.open_work_lines import done_lines, open_work_lines

    if every and turns:
        raise typer.BadParameter("give either turns or --all")
    if not all(name.strip() for name in turns or ()):
        raise typer.BadParameter("a turn's id is empty")  # as an unset shell variable is
    renderer = renderer_for(context)
    evidence = Evidence(config_dir=config_dir, gateway=gateway, token_file=token_file, rules=rules)
    with options.opened(evidence, renderer, quiet=quiet) as (investigation, meter):
        if not (every or turns):
            lines = [renderer.say("done-which"), *open_work_lines(investigation, renderer)]
            meter.clear()
            typer.echo("\n".join(lines), err=True)
            raise typer.Exit(_USAGE_ERROR)
        if undo:
            lines = [renderer.say("done-taken-back", count=take_back(investigation, turns))]
        else:
            lines = list(done_lines(mark_done(investigation, turns), investigation, renderer))
    if not quiet:
        typer.echo("\n".join(lines))
