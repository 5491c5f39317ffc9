"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

from zcdiag.messages import LANGUAGES, match_language
from zcdiag.releases import Release, parse_version, release_for


def _check_version(text: str | None) -> str | None:
    if text is not None and parse_version(text) is None:
        raise typer.BadParameter("give a version such as 0.8.5")
    return text


def _remember_language(context: typer.Context, tag: str | None) -> str | None:
    if tag is not None:
        if (language := match_language(tag)) is None:
            raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}")
        context.meta["language"] = language
    return tag


def release_named(text: str | None) -> Release | None:
    version = parse_version(text) if text else None
    return release_for(version) if version else None


ConfigDir = Annotated[
    Path | None,
    typer.Option("--config-dir", metavar="DIR", readable=False, help="The install, as in ZeroClaw."),
]
Agent = Annotated[str | None, typer.Option("--agent", "-a", metavar="ALIAS", help="Only this agent.")]
ZeroclawVersion = Annotated[
    str | None,
    typer.Option(
        "--zeroclaw-version",
        metavar="V",
        callback=_check_version,
        help="Judge as this release, and not the one in the records.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print nothing: only the exit status tells.")]
Language = Annotated[
    str | None,
    typer.Option("--lang", metavar="LANG", callback=_remember_language, help=f"{', '.join(LANGUAGES)}."),
]
