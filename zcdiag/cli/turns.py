"""`zcdiag turns`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, ZeroclawVersion, renderer_for
from zcdiag.text.meter import Meter
from zcdiag.text.renderer import Renderer

if TYPE_CHECKING:
    from zcdiag.investigation.search import Listed
    from zcdiag.report.turn_list import Summary


def turns(
    context: typer.Context,
    files: options.Files = None,
    config_dir: ConfigDir = None,
    session_state_file: options.StateFile = None,
    gateway: options.GatewayUrl = None,
    token_file: options.TokenFile = None,
    turn: options.TurnId = None,
    agent: Agent = None,
    session: options.Session = None,
    transport: options.TransportName = None,
    since: options.Since = None,
    failed: options.Failed = False,
    at: options.At = None,
    zeroclaw_version: ZeroclawVersion = None,
    rules: options.RulesFile = None,
    every: Annotated[
        bool, typer.Option("--all", help="List every turn, including those of cron and the heartbeat.")
    ] = False,
    summary: Annotated[
        bool, typer.Option("--summary", help="Count all failures by cause, model and time.")
    ] = False,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """List recent turns, newest first, each with its verdict.

    With --json, each line is one object.

    \b
    Examples:
      zcdiag turns --failed
      zcdiag turns --summary --since 7d
    """
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.investigation.selection import Selection
    from zcdiag.report.turn_list import listed, summarise

    as_of, from_ = options.when(at, since)
    evidence = Evidence(
        files or (), config_dir, session_state_file, gateway, token_file, rules, zeroclaw_version, as_of
    )
    selection, renderer = Selection(turn, agent, session, transport, from_, failed), renderer_for(context)
    with options.opened(evidence, renderer) as (investigation, meter):
        listing = listed(investigation, selection, every=every or summary)
        if summary:
            counted = summarise(item.turn for item in listing)
            meter.clear()
            _print_summary(counted, renderer, as_json)
        elif not _print_listing(_clearing(meter, listing), renderer, as_json):
            typer.echo(renderer.say("gap-no-match" if any(selection) else "gap-no-turn"), err=True)
    for gap in investigation.source_gaps.values():
        typer.echo(f"zcdiag: {renderer.say(gap.with_remedy)}", err=True)


def _clearing(meter: Meter, listing: "Iterator[Listed]") -> "Iterator[Listed]":
    shares_the_screen = sys.stdout.isatty()
    for item in listing:
        if shares_the_screen:
            meter.clear()
        yield item


def _print_listing(listing: "Iterator[Listed]", renderer: Renderer, as_json: bool) -> bool:
    """False if a person is left looking at nothing."""
    if as_json:
        from zcdiag.report.turn_list import listing_document

        sys.stdout.writelines(renderer.json(listing_document(item), indent=None) + "\n" for item in listing)
        sys.stdout.flush()
        return True
    from zcdiag.report.turn_tables import print_turns
    from zcdiag.text.printer import Printer

    return bool(print_turns(Printer(), listing, renderer))


def _print_summary(summary: "Summary", renderer: Renderer, as_json: bool) -> None:
    from zcdiag.report.turn_tables import print_summary, summary_documents
    from zcdiag.text.printer import Printer

    if as_json:
        for document in summary_documents(summary):
            typer.echo(renderer.json(document, indent=None))
    else:
        print_summary(Printer(), summary, renderer)
