"""`zcdiag config-check`: check a config, and mend it if asked."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, release_named
from zcdiag.cli.voice import speaker_for

if TYPE_CHECKING:
    from zcdiag.checks.diagnosis import Diagnosis
    from zcdiag.checks.fixing import Repair
    from zcdiag.checks.versions import Basis
    from zcdiag.output.speaker import Speaker

RISKS_FOUND = 10


def _known_ids(option: str, given: list[str]) -> frozenset[str]:
    from zcdiag.checks.finding import IDS
    from zcdiag.checks.guess import closest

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
        _tell_stories(sorted(_known_ids("--explain", [explain])), speaker_for(context), as_json, quiet)
        return
    ids = _known_ids("--select", select or []) - _known_ids("--ignore", ignore or [])
    diagnosis, basis, speaker = _diagnose(context, file, config_dir, zeroclaw_version, agent, ids)
    repair = None
    if fix:
        from zcdiag.checks.fixing import plan_repair

        repair = plan_repair(diagnosis, fallback_model and fallback_model.strip())
    if as_json or quiet:
        diagnosis = _run_for_script(diagnosis, basis, speaker, repair, yes=yes, quiet=quiet)
    else:
        diagnosis = _run_for_person(diagnosis, basis, speaker, repair, yes=yes)
    if diagnosis.has_risks:
        raise typer.Exit(RISKS_FOUND)


def _tell_stories(ids: list[str], speaker: "Speaker", as_json: bool, quiet: bool) -> None:
    from zcdiag.output.config_report import print_story, story_of
    from zcdiag.output.page import Page
    from zcdiag.output.speaker import SCHEMA

    for finding_id in [] if quiet else ids:
        if as_json:
            typer.echo(
                speaker.json({"schema": SCHEMA, "id": finding_id, "story": story_of(finding_id, speaker)})
            )
        else:
            print_story(finding_id, Page(), speaker)


def _diagnose(
    context: typer.Context,
    file: Path | None,
    config_dir: Path | None,
    version: str | None,
    agent: str | None,
    ids: frozenset[str],
) -> "tuple[Diagnosis, Basis, Speaker]":
    from zcdiag.checks.diagnosis import Diagnosis, Scope, declared_agents
    from zcdiag.checks.versions import choose_releases
    from zcdiag.config.load import Config, Source
    from zcdiag.config.secrets import secrets_in
    from zcdiag.install import Install, find_install
    from zcdiag.messages import ZcdiagError
    from zcdiag.readers.version import recorded_version
    from zcdiag.releases import NEWEST

    if file and file.is_dir():
        file = Install(file).config_file
    install = Install(file.parent) if file and not config_dir else find_install(config_dir)
    path = file or install.config_file
    source = Source(path, path.read_bytes())
    config = Config(source, NEWEST, os.environ)
    speaker = speaker_for(context, config.locale, secrets_in(config))
    aliases = [*declared_agents(config), *config.table("agents")]
    if agent is not None and agent not in aliases and not config.problem:
        raise ZcdiagError("error-no-such-agent", agent=agent, agents=", ".join(dict.fromkeys(aliases)) or "-")
    named = release_named(version)
    basis = choose_releases(
        source, named and named.version, None if named else recorded_version(install, config)
    )
    return Diagnosis(source, Scope(basis.releases, os.environ, agent, ids)), basis, speaker


def _run_for_script(
    diagnosis: "Diagnosis",
    basis: "Basis",
    speaker: "Speaker",
    repair: "Repair | None",
    *,
    yes: bool,
    quiet: bool,
) -> "Diagnosis":
    """Never asks. Returns the diagnosis of the file as it then stands."""
    from zcdiag.output.config_json import check_document, fix_document

    backup = None
    if repair and repair.fixed and yes:
        diagnosis, backup = repair.after, repair.save()
    if not quiet:
        typer.echo(
            speaker.json(check_document(diagnosis, basis) | {"fix": repair and fix_document(repair, backup)})
        )
    return diagnosis


def _run_for_person(
    diagnosis: "Diagnosis", basis: "Basis", speaker: "Speaker", repair: "Repair | None", *, yes: bool
) -> "Diagnosis":
    from zcdiag.output.config_report import Report
    from zcdiag.output.page import Page

    page = Page()
    report = Report(diagnosis, page, speaker)
    if repair is None:
        report.print_all(basis)
    elif not repair.fixed:
        page.prose(speaker.say("config-fix-nothing"))
        report.print_risks()
    else:
        report.print_repair(repair)
        if yes or (_can_ask() and typer.confirm(speaker.say("config-fix-question"))):
            page.prose(speaker.say("config-fix-done", backup=str(repair.save())))
            Report(repair.after, page, speaker).print_risks()
            return repair.after
        page.prose(speaker.say("config-fix-declined"))
    return diagnosis


def _can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
