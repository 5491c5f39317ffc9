"""`zcdiag config-check`: check a config, and mend it if asked."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

if TYPE_CHECKING:
    from zcdiag.linter.finding import ConfigRule
    from zcdiag.text.renderer import Renderer

RISKS_FOUND = 10


def _rules_in(option: str, given: list[str] | None) -> "frozenset[ConfigRule]":
    from zcdiag.linter.config_file import rules_named

    try:
        return rules_named(given or [])
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None


def config_check(
    context: typer.Context,
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]", readable=False, help="The config file to check. Default: the install's."
        ),
    ] = None,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    zeroclaw_version: ZeroclawVersion = None,
    select: Annotated[
        list[str] | None, typer.Option(metavar="ID,...", help="Report only these findings.")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="ID,...", help="Leave out these findings.")
    ] = None,
    explain: Annotated[str | None, typer.Option(metavar="ID", help="Explain one finding in full.")] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Show the fixes that are certain, and ask to apply them.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="With --fix: do not ask.")] = False,
    fallback_model: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="With --fix: add this fallback to an agent with only one model."),
    ] = None,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Find risks in config.toml before a stream breaks.

    Lists the mistakes, then says what a break would do to each agent.
    Exits 10 if there is an error or a warning.

    \b
    Examples:
      zcdiag config-check
      zcdiag config-check --fix
      zcdiag config-check --explain single-candidate
    """
    from zcdiag.linter.command import finish_for_person, finish_for_script, repair_for
    from zcdiag.linter.config_file import chosen_rules, review_file

    renderer = renderer_for(context)
    if not fix and (yes or fallback_model is not None):
        raise typer.BadParameter("needs --fix", param_hint="--yes" if yes else "--fallback-model")
    if fallback_model is not None and not (fallback_model.strip() and fallback_model.isprintable()):
        raise typer.BadParameter("give a model id", param_hint="--fallback-model")
    if explain is not None:
        _print_explanations(_rules_in("--explain", [explain]), renderer, as_json, quiet)
        return
    selected = _rules_in("--select", select)
    rules = chosen_rules(selected, _rules_in("--ignore", ignore))
    review, choice = review_file(
        file, renderer, config_dir=config_dir, version=zeroclaw_version, agent=agent, rules=rules
    )
    for_script = as_json or quiet
    repair = repair_for(review, selected, fallback_model, will_ask=not (yes or for_script)) if fix else None
    if for_script:
        review, document = finish_for_script(review, choice, repair, apply=yes)
        if not quiet:
            typer.echo(renderer.json(document))
    else:
        review = finish_for_person(review, choice, repair, renderer, lambda question: yes or _ask(question))
    if review.has_risks:
        raise typer.Exit(RISKS_FOUND)


def _print_explanations(
    rules: "frozenset[ConfigRule]", renderer: "Renderer", as_json: bool, quiet: bool
) -> None:
    from zcdiag.linter.text_output import print_story, story_of
    from zcdiag.text.printer import Printer
    from zcdiag.text.renderer import SCHEMA

    for rule in [] if quiet else sorted(rules, key=lambda rule: rule.id):
        if as_json:
            typer.echo(renderer.json({"schema": SCHEMA, "id": rule.id, "story": story_of(rule, renderer)}))
        else:
            print_story(rule, Printer(), renderer)


def _ask(question: str) -> bool:
    """Ask a yes-or-no question. Without a terminal the answer is no."""
    return _can_ask() and typer.confirm(question)


def _can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
