"""`zcdiag explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

if TYPE_CHECKING:
    from zcdiag.evidence.trace.rows import Row
    from zcdiag.report.explanation import Explanation
    from zcdiag.text.renderer import Renderer

Format = Annotated[
    Literal["text", "json", "markdown"] | None,
    typer.Option("--format", metavar="NAME", help="text, json, or markdown for a bug report."),
]
_MARKDOWN_WIDTH = 100


def explain(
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
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print only a narrower prompt to send instead.")
    ] = False,
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Also draw the rounds, calls and break.")
    ] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Tell all: every call, gap and cost.")
    ] = False,
    form: Format = None,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Say what broke in the last turn, and whether to re-send.

    Exits 0 only if a re-send is safe. 10 is unsafe, 11 unknown, 12 fix-first, 13 wait and 14 answered.

    \b
    Examples:
      zcdiag explain
      tmux capture-pane -p | zcdiag explain -
      zcdiag explain -q --since "$start" && resend
    """
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.investigation.selection import Selection
    from zcdiag.verdict.judge import EXIT_STATUS

    forms = {name for name, chosen in ((form, form), ("json", as_json), ("prompt", prompt)) if chosen}
    if len(forms) > 1:
        raise typer.BadParameter("give only one of --json, --format and --prompt")
    as_of, from_ = options.when(at, since)
    evidence = Evidence(
        files or (), config_dir, session_state_file, gateway, token_file, rules, zeroclaw_version, as_of
    )
    selection, renderer = Selection(turn, agent, session, transport, from_, failed), renderer_for(context)
    with options.opened(evidence, renderer, quiet=quiet) as (investigation, _):
        if quiet:
            raise typer.Exit(EXIT_STATUS[investigation.explain(selection).verdict])
        from zcdiag.report.explanation import explanation_of

        explained = explanation_of(investigation.explain(selection), investigation, renderer)
        meant = explained.judgement.turn
        rows = (investigation.rows_behind(meant) if meant else []) if form == "markdown" else None
    if "json" in forms:
        from zcdiag.report.json_output import explain_document

        typer.echo(renderer.json(explain_document(explained, renderer)))
    elif prompt:
        _print_prompt(explained, renderer)
    else:
        _print_report(explained, renderer, rows, rules, timeline=timeline, verbose=verbose)
    raise typer.Exit(EXIT_STATUS[explained.judgement.verdict])


def _print_prompt(explained: "Explanation", renderer: "Renderer") -> None:
    from zcdiag.report.next_prompt import LONGEST_TTY_LINE, hidden_secret_note, next_prompt

    if (text := next_prompt(explained, renderer)) is None:
        typer.echo(f"zcdiag: {renderer.say('no-prompt', reason=explained.reason)}", err=True)
        return
    typer.echo(text)
    too_long = len(text.encode(errors="replace")) > LONGEST_TTY_LINE
    for note in filter(
        None, (hidden_secret_note(explained, renderer), too_long and renderer.say("prompt-too-long"))
    ):
        typer.echo(f"zcdiag: {note}", err=True)


def _print_report(
    explained: "Explanation",
    renderer: "Renderer",
    markdown_rows: "list[Row] | None",
    rules: Path | None,
    *,
    timeline: bool,
    verbose: bool,
) -> None:
    from zcdiag.effects.rules import rules_path
    from zcdiag.report.sections import sections_of
    from zcdiag.text.printer import Printer

    printer, turn, drawing, markdown = Printer(), explained.judgement.turn, [], markdown_rows is not None
    sections = sections_of(explained, renderer, str(rules_path(rules)), verbose=verbose or markdown)
    if timeline and turn:
        from zcdiag.report.timeline_text import draw_timeline

        drawing = draw_timeline(turn, renderer, _MARKDOWN_WIDTH if markdown else printer.console.width)
    if markdown_rows is not None:
        from zcdiag.report.markdown_output import markdown_report

        typer.echo(markdown_report(explained, sections, markdown_rows, drawing, renderer, verbose=verbose))
    else:
        from zcdiag.report.text_output import print_report

        print_report(printer, explained, sections, renderer)
        for line in ["", *drawing] if drawing else ():
            printer.verbatim(line)
