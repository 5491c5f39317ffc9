"""`zcdiag config-check`: check a config, and mend it if asked."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.commands.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for
from zcdiag.files import read_regular
from zcdiag.zeroclaw.releases import release_named

if TYPE_CHECKING:
    from zcdiag.commands.check.diagnosis import Diagnosis
    from zcdiag.commands.check.fixing import Repair
    from zcdiag.commands.check.versions import Basis
    from zcdiag.text.renderer import Renderer

RISKS_FOUND = 10


def _known_ids(option: str, given: list[str]) -> frozenset[str]:
    from zcdiag.commands.check.finding import IDS
    from zcdiag.commands.check.guess import closest

    ids = [name.strip() for names in given for name in names.split(",")]
    for name in ids:
        if name not in IDS:
            near = closest(name, IDS)
            advice = f"did you mean {near}?" if near else f"choose from {', '.join(IDS)}"
            raise typer.BadParameter(f"no finding is called {name!r}; {advice}", param_hint=option)
    return frozenset(ids or IDS * (option == "--select"))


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

    Says what a break would do to each agent. Exits 10 if there is an error or a warning.

    \b
    Examples:
      zcdiag config-check
      zcdiag config-check --fix
      zcdiag config-check --explain single-candidate
    """
    if not fix and (yes or fallback_model is not None):
        raise typer.BadParameter("needs --fix", param_hint="--yes" if yes else "--fallback-model")
    if fallback_model is not None and not (fallback_model.strip() and fallback_model.isprintable()):
        raise typer.BadParameter("give a model id", param_hint="--fallback-model")
    if explain is not None:
        _tell_stories(sorted(_known_ids("--explain", [explain])), renderer_for(context), as_json, quiet)
        return
    ids = _known_ids("--select", select or []) - _known_ids("--ignore", ignore or [])
    diagnosis, basis, renderer = _diagnose(context, file, config_dir, zeroclaw_version, agent, ids)
    repair = None
    if fix:
        from zcdiag.commands.check.fixing import plan_repair

        repair = plan_repair(diagnosis, fallback_model and fallback_model.strip())
    if as_json or quiet:
        diagnosis = _run_for_script(diagnosis, basis, renderer, repair, yes=yes, quiet=quiet)
    else:
        diagnosis = _run_for_person(diagnosis, basis, renderer, repair, yes=yes)
    if diagnosis.has_risks:
        raise typer.Exit(RISKS_FOUND)


def _tell_stories(ids: list[str], renderer: "Renderer", as_json: bool, quiet: bool) -> None:
    from zcdiag.commands.check.text import print_story, story_of
    from zcdiag.text.printer import Printer
    from zcdiag.text.renderer import SCHEMA

    for finding_id in [] if quiet else ids:
        if as_json:
            typer.echo(
                renderer.json({"schema": SCHEMA, "id": finding_id, "story": story_of(finding_id, renderer)})
            )
        else:
            print_story(finding_id, Printer(), renderer)


def _diagnose(
    context: typer.Context,
    file: Path | None,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    ids: frozenset[str],
) -> "tuple[Diagnosis, Basis, Renderer]":
    from zcdiag.commands.check.diagnosis import Diagnosis, Scope, declared_agents
    from zcdiag.commands.check.versions import choose_releases
    from zcdiag.evidence.version import recorded_version
    from zcdiag.text.messages import ZcdiagError
    from zcdiag.zeroclaw.config.load import Config, Source
    from zcdiag.zeroclaw.config.secrets import secrets_in
    from zcdiag.zeroclaw.install import Install, find_install
    from zcdiag.zeroclaw.releases import NEWEST

    if file and file.is_dir():
        file = Install(file).config_file
    install = Install(file.parent) if file and not config_dir else find_install(config_dir)
    path = file or install.config_file
    source = Source(path, path.read_bytes() if file else read_regular(path))
    config = Config(source, NEWEST, os.environ)
    renderer = renderer_for(context)
    renderer.learn_config(config.locale, secrets_in(config))
    aliases = [*declared_agents(config), *config.table("agents")]
    if agent is not None and agent not in aliases and not config.problem:
        raise ZcdiagError("error-no-such-agent", agent=agent, agents=", ".join(dict.fromkeys(aliases)) or "-")
    named = release_named(version)
    basis = choose_releases(
        source, named and named.version, None if named else recorded_version(install, config)
    )
    return Diagnosis(source, Scope(basis.releases, os.environ, agent, ids)), basis, renderer


def _run_for_script(
    diagnosis: "Diagnosis",
    basis: "Basis",
    renderer: "Renderer",
    repair: "Repair | None",
    *,
    yes: bool,
    quiet: bool,
) -> "Diagnosis":
    """Never asks. Returns the diagnosis of the file as it then stands."""
    from zcdiag.commands.check.document import check_document, fix_document

    backup = None
    if repair and repair.fixed and yes:
        diagnosis, backup = repair.after, repair.save()
    if not quiet:
        typer.echo(
            renderer.json(check_document(diagnosis, basis) | {"fix": repair and fix_document(repair, backup)})
        )
    return diagnosis


def _run_for_person(
    diagnosis: "Diagnosis", basis: "Basis", renderer: "Renderer", repair: "Repair | None", *, yes: bool
) -> "Diagnosis":
    from zcdiag.commands.check.text import Report
    from zcdiag.text.printer import Printer

    printer = Printer()
    report = Report(diagnosis, printer, renderer)
    if repair is None:
        report.print_all(basis)
    elif not repair.fixed:
        printer.prose(renderer.say("config-fix-nothing"))
        report.print_risks()
    else:
        report.print_repair(repair)
        if yes or (_can_ask() and typer.confirm(renderer.say("config-fix-question"))):
            printer.prose(renderer.say("config-fix-done", backup=str(repair.save())))
            Report(repair.after, printer, renderer).print_risks()
            return repair.after
        printer.prose(renderer.say("config-fix-declined"))
    return diagnosis


def _can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
