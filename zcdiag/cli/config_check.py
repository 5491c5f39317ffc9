"""`zcdiag config-check`: check a config, and mend it if asked."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

if TYPE_CHECKING:
    from zcdiag.linter.config_file import ReleaseChoice
    from zcdiag.linter.finding import ConfigRule
    from zcdiag.linter.fixing import Repair
    from zcdiag.linter.review import Review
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
        typer.Argument(metavar="[FILE]", readable=False, help="A config file, and not the install's."),
    ] = None,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    zeroclaw_version: ZeroclawVersion = None,
    select: Annotated[list[str] | None, typer.Option(metavar="ID,...", help="Only these findings.")] = None,
    ignore: Annotated[list[str] | None, typer.Option(metavar="ID,...", help="Not these findings.")] = None,
    explain: Annotated[str | None, typer.Option(metavar="ID", help="Tell a finding's long story.")] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Show the fixes that are certain, and ask to apply them.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="With --fix: do not ask.")] = False,
    fallback_model: Annotated[
        str | None, typer.Option(metavar="MODEL", help="With --fix: give a lone candidate this second model.")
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
    from zcdiag.linter.config_file import chosen_rules, review_file

    renderer = renderer_for(context)
    if not fix and (yes or fallback_model is not None):
        raise typer.BadParameter("needs --fix", param_hint="--yes" if yes else "--fallback-model")
    if fallback_model is not None and not (fallback_model.strip() and fallback_model.isprintable()):
        raise typer.BadParameter("give a model id", param_hint="--fallback-model")
    if explain is not None:
        _tell_stories(_rules_in("--explain", [explain]), renderer, as_json, quiet)
        return
    selected = _rules_in("--select", select)
    rules = chosen_rules(selected, _rules_in("--ignore", ignore))
    review, choice = review_file(
        file, renderer, config_dir=config_dir, version=zeroclaw_version, agent=agent, rules=rules
    )
    repair = None
    if fix:
        from zcdiag.linter.fixing import plan_repair

        is_unasked = yes or as_json or quiet
        withheld = frozenset(rule for rule in rules - selected if rule.needs_consent and is_unasked)
        repair = plan_repair(review, fallback_model and fallback_model.strip(), withheld)
    if as_json or quiet:
        review = _run_for_script(review, choice, renderer, repair, yes=yes, quiet=quiet)
    else:
        review = _run_for_person(review, choice, renderer, repair, yes=yes)
    if review.has_risks:
        raise typer.Exit(RISKS_FOUND)


def _tell_stories(rules: "frozenset[ConfigRule]", renderer: "Renderer", as_json: bool, quiet: bool) -> None:
    from zcdiag.linter.text_output import print_story, story_of
    from zcdiag.text.printer import Printer
    from zcdiag.text.renderer import SCHEMA

    for rule in [] if quiet else sorted(rules, key=lambda rule: rule.id):
        if as_json:
            typer.echo(renderer.json({"schema": SCHEMA, "id": rule.id, "story": story_of(rule, renderer)}))
        else:
            print_story(rule, Printer(), renderer)


def _run_for_script(
    review: "Review",
    choice: "ReleaseChoice",
    renderer: "Renderer",
    repair: "Repair | None",
    *,
    yes: bool,
    quiet: bool,
) -> "Review":
    """Never asks. Returns the review of the file as it then stands."""
    from zcdiag.linter.json_output import check_document, fix_document

    backup = None
    if repair and repair.fixed and yes:
        review, backup = repair.after, repair.save()
    if not quiet:
        typer.echo(
            renderer.json(check_document(review, choice) | {"fix": repair and fix_document(repair, backup)})
        )
    return review


def _run_for_person(
    review: "Review", choice: "ReleaseChoice", renderer: "Renderer", repair: "Repair | None", *, yes: bool
) -> "Review":
    from zcdiag.linter.text_output import ReviewPrinter
    from zcdiag.text.printer import Printer

    printer = Printer()
    report = ReviewPrinter(review, printer, renderer)
    if repair is None:
        report.print_all(choice)
    elif not repair.fixed:
        printer.prose(renderer.say("config-fix-nothing"))
        report.print_risks()
    else:
        report.print_repair(repair)
        if yes or (_can_ask() and typer.confirm(renderer.say("config-fix-question"))):
            printer.prose(renderer.say("config-fix-done", backup=str(repair.save())))
            ReviewPrinter(repair.after, printer, renderer).print_risks()
            return repair.after
        printer.prose(renderer.say("config-fix-declined"))
    return review


def _can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
