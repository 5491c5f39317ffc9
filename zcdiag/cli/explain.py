"""`zcdiag explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from zcdiag.cli import evidence_options as evidence
from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion

if TYPE_CHECKING:
    from zcdiag.explain.explanation import Explanation
    from zcdiag.output.speaker import Speaker

Format = Annotated[
    Literal["text", "json", "markdown"] | None,
    typer.Option("--format", metavar="NAME", help="text, json, or markdown for a bug tracker."),
]
_MARKDOWN_WIDTH = 100


def explain(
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
    prompt: Annotated[
        bool, typer.Option("--prompt", help="Print only a narrower prompt to send instead.")
    ] = False,
    timeline: Annotated[
        bool, typer.Option("--timeline", help="Also draw the rounds, calls and break.")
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
    from zcdiag.cli.case import open_case
    from zcdiag.verdict.judge import EXIT_STATUS

    forms = {name for name, chosen in ((form, form), ("json", as_json), ("prompt", prompt)) if chosen}
    if len(forms) > 1:
        raise typer.BadParameter("give only one of --json, --format and --prompt")
    with open_case(context) as case:
        judgement, history = case.investigation.explain(case.selection)
    if not quiet:
        from zcdiag.explain import explanation

        explained = explanation.explain(judgement, history, case.setting, case.install)
        for text in explained.logged_texts():
            case.speaker.redactor.learn(text)
        _print(explained, case.speaker, forms.pop() if forms else "text", timeline, rules)
    raise typer.Exit(EXIT_STATUS[judgement.verdict])


def _print(
    explained: "Explanation", speaker: "Speaker", form: str | None, timeline: bool, rules: Path | None
) -> None:
    if form == "json":
        from zcdiag.output.explain_json import explain_document

        typer.echo(speaker.json(explain_document(explained, speaker)))
    elif form == "prompt":
        from zcdiag.output.next_prompt import hidden_secret_note, next_prompt

        text = next_prompt(explained, speaker)
        typer.echo(text or f"zcdiag: {speaker.say('no-prompt', reason=explained.reason)}", err=text is None)
        if text and (note := hidden_secret_note(explained, speaker)):
            typer.echo(f"zcdiag: {note}", err=True)
    else:
        _print_report(explained, speaker, form == "markdown", timeline, rules)


def _print_report(
    explained: "Explanation", speaker: "Speaker", markdown: bool, timeline: bool, rules: Path | None
) -> None:
    from zcdiag.effects.rules import rules_path
    from zcdiag.output.explain_sections import sections_of
    from zcdiag.output.page import Page

    page, turn, drawing = Page(), explained.judgement.turn, []
    sections = sections_of(explained, speaker, str(rules_path(rules)))
    if timeline and turn:
        from zcdiag.output.explain_timeline import draw_timeline

        drawing = draw_timeline(turn, speaker, _MARKDOWN_WIDTH if markdown else page.console.width)
    if markdown:
        from zcdiag.output.explain_markdown import markdown_report

        typer.echo(markdown_report(explained, sections, drawing, speaker))
    else:
        from zcdiag.output.explain_text import print_report

        print_report(page, explained, sections, speaker)
        for line in ["", *drawing] if drawing else ():
            page.verbatim(line)
