"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer

from zcdiag.text.messages import LANGUAGES, match_language
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.releases import parse_version


def renderer_for(context: typer.Context) -> Renderer:
    """One for the whole run, so that an error raised later has the same language and secrets."""
    renderer: Renderer = context.meta.setdefault("renderer", Renderer())
    return renderer


def _check_version(text: str | None) -> str | None:
    if text is not None and parse_version(text) is None:
        raise typer.BadParameter("give a version such as 0.8.5")
    return text


def _remember_language(context: typer.Context, tag: str | None) -> str | None:
    if tag is not None:
        if (language := match_language(tag)) is None:
            raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}")
        renderer_for(context).choose(language)
    return tag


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
