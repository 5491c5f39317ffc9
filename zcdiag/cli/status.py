"""`zcdiag status`."""

from typing import Annotated

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import AsJson, ConfigDir, Language, Quiet, renderer_for


def status(
    context: typer.Context,
    config_dir: ConfigDir = None,
    gateway: options.GatewayUrl = None,
    token_file: options.TokenFile = None,
    at: options.At = None,
    rules: options.RulesFile = None,
    every: Annotated[
        bool, typer.Option("--all", help="List every turn, and not only the first few.")
    ] = False,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Say whether anything needs you: problems, open work, and senders who are still waiting.

    The exit status is 10 if anything does, and otherwise 0.

    \b
    Examples:
      zcdiag status
      zcdiag status -q || echo "the bot needs you"
    """
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.investigation.status import NEEDS_A_PERSON, status_of

    renderer, as_of = renderer_for(context), options.when(at, None)[0]
    evidence = Evidence(config_dir=config_dir, gateway=gateway, token_file=token_file, rules=rules, at=as_of)
    with options.opened(evidence, renderer, quiet=quiet) as (investigation, meter):
        found = status_of(investigation)
        if as_json and not quiet:
            from zcdiag.report.status_json import status_document

            meter.clear()
            typer.echo(renderer.json(status_document(found, renderer)))
        elif not quiet:
            from zcdiag.report.status_text import StatusScreen
            from zcdiag.text.printer import Printer

            screen = StatusScreen(found, investigation, renderer, every=every)
            meter.clear()
            screen.print(Printer())
    raise typer.Exit(NEEDS_A_PERSON if found.needs_a_person else 0)
