"""`zcdiag explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

if TYPE_CHECKING:
    from zcdiag.evidence.trace.rows import Row
    from zcdiag.investigation.search import Investigation
    from zcdiag.report.explanation import Explanation
    from zcdiag.report.next_prompt import Results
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
    results: Annotated[
        bool,
        typer.Option(
            "--results", help="With --prompt, quote the calls' results. ZeroClaw may save them to memory."
        ),
    ] = False,
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Also draw the rounds, calls and break.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every call, gap and cost.")] = False,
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
    if results and not prompt:
        raise typer.BadParameter("it needs --prompt", param_hint="--results")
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
        returned = _results_of(explained, investigation) if results else None
    if "json" in forms:
        from zcdiag.report.json_output import explain_document

        typer.echo(renderer.json(explain_document(explained, renderer)))
    elif prompt:
        _print_prompt(explained, renderer, returned)
    else:
        _print_report(explained, renderer, rows, rules, timeline=timeline, verbose=verbose)
    raise typer.Exit(EXIT_STATUS[explained.judgement.verdict])


def _results_of(explained: "Explanation", investigation: "Investigation") -> "Results":
    from zcdiag.investigation.call_results import logged_calls

    tools = explained.judgement.changes
    return {
        tool.call: logged.result
        for tool, logged in zip(tools, logged_calls(investigation, tools), strict=True)
        if logged and logged.result is not None and not logged.may_be_anothers
    }


def _print_prompt(explained: "Explanation", renderer: "Renderer", results: "Results | None") -> None:
    from zcdiag.report.next_prompt import LONGEST_TTY_LINE, hidden_secret_note, next_prompt

    if (text := next_prompt(explained, renderer, results or {})) is None:
        typer.echo(f"zcdiag: {renderer.say('no-prompt', reason=explained.reason)}", err=True)
        return
    typer.echo(text)
    notes = [hidden_secret_note(explained, renderer)]
    if results is not None and (missing := len(explained.judgement.changes) - len(results)):
        notes.append(renderer.say("prompt-results-missing", count=missing))
    if len(text.encode(errors="replace")) > LONGEST_TTY_LINE:
        notes.append(renderer.say("prompt-too-long"))
    for note in filter(None, notes):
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
