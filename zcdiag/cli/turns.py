"""`zcdiag turns`."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.cli import evidence_options as evidence
from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, ZeroclawVersion

if TYPE_CHECKING:
    from zcdiag.cli.case import Case
    from zcdiag.turns.model import Turn
    from zcdiag.verdict.judge import Verdict

    Listing = Iterator[tuple[Turn, Verdict]]

RECENT = 20


def turns(
    context: typer.Context,
    files: evidence.Files = None,
    config_dir: ConfigDir = None,
    session_state_file: evidence.StateFile = None,
    gateway: evidence.GatewayUrl = None,
    token_file: evidence.TokenFile = None,
    turn: evidence.TurnId = None,
    agent: Agent = None,
    session: evidence.Session = None,
    transport: evidence.TransportName = None,
    since: evidence.Since = None,
    failed: evidence.Failed = False,
    at: evidence.At = None,
    zeroclaw_version: ZeroclawVersion = None,
    rules: evidence.RulesFile = None,
    every: Annotated[
        bool, typer.Option("--all", help=f"Not only the newest {RECENT}, and cron and heartbeat turns too.")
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
    from zcdiag.cli.case import open_case

    with open_case(context) as case:
        listing = case.investigation.listing(case.selection)
        if summary:
            _print_summary(case, listing, as_json)
        else:
            _print_listing(case, _clearing(case, listing if every else _recent(case, listing)), as_json)


def _recent(case: "Case", listing: "Listing") -> "Listing":
    """Like `explain`, pass over cron and heartbeat turns unless there are no others."""
    unattended: list[tuple[Turn, Verdict]] = []

    def attended() -> "Listing":
        for item in listing:
            if not case.selection.passes_over(item[0]):
                yield item
            elif len(unattended) < RECENT:
                unattended.append(item)

    return iter(list(islice(attended(), RECENT)) or unattended)


def _clearing(case: "Case", listing: "Listing") -> "Listing":
    shares_the_screen = sys.stdout.isatty()
    for item in listing:
        if shares_the_screen:
            case.meter.clear()
        yield item


def _print_listing(case: "Case", listing: "Listing", as_json: bool) -> None:
    if as_json:
        from zcdiag.output.explain_json import listing_document

        sys.stdout.writelines(
            case.speaker.json(listing_document(*item), indent=None) + "\n" for item in listing
        )
        sys.stdout.flush()
    else:
        from zcdiag.output.page import Page
        from zcdiag.output.turn_tables import print_turns

        if not print_turns(Page(), listing, case.speaker):
            typer.echo(case.speaker.say("gap-no-match" if any(case.selection) else "gap-no-turn"), err=True)
    _print_damage(case)


def _print_summary(case: "Case", listing: "Listing", as_json: bool) -> None:
    from zcdiag.explain.summary import summarise
    from zcdiag.output.page import Page
    from zcdiag.output.turn_tables import print_summary, summary_documents

    summary = summarise(turn for turn, _ in listing)
    case.meter.clear()
    if as_json:
        for document in summary_documents(summary):
            typer.echo(case.speaker.json(document, indent=None))
    else:
        print_summary(Page(), summary, case.speaker)
    _print_damage(case)


def _print_damage(case: "Case") -> None:
    case.meter.clear()
    for gap in case.investigation.source_gaps.values():
        typer.echo(f"zcdiag: {case.speaker.sentences(filter(None, (gap.detail, gap.remedy)))}", err=True)
