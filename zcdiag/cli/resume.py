"""`zcdiag resume`."""

import time
from typing import Annotated

import typer

from zcdiag.cli import evidence_options
from zcdiag.cli.options import Agent, ConfigDir, Language, renderer_for

TurnId = Annotated[
    str | None,
    typer.Argument(
        metavar="[TURN]", show_default=False, help="The turn's id, or its start. By default, the newest turn."
    ),
]
Program = Annotated[
    str, typer.Option("--zeroclaw", metavar="PATH", help="The binary, if not the one on PATH.")
]
Provider = Annotated[
    str | None, typer.Option("--provider", metavar="NAME", help="Use this provider, and not the original's.")
]
Model = Annotated[
    str | None, typer.Option("--model", metavar="NAME", help="Use this model, and not the original's.")
]


def resume(
    context: typer.Context,
    turn: TurnId = None,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    since: evidence_options.Since = None,
    zeroclaw: Program = "zeroclaw",
    provider: Provider = None,
    model: Model = None,
    lang: Language = None,
) -> None:
    """Finish a broken terminal or -m turn, with a model that sees the calls that ran and their results.

    In a script, stdout is the answer alone, and it exits 0 only if the turn was answered. If there is
    nothing to resume it sends nothing, and exits as `explain` would, but with 75 for safe.

    \b
    Examples:
      zcdiag resume
      answer=$(zcdiag resume t019b7a1c2e4f)
    """
    asked_at = time.time()
    if turn is not None and not turn.strip():
        raise typer.BadParameter("the turn's id is empty")  # as an unset shell variable is
    from zcdiag.investigation.selection import Selection
    from zcdiag.resume.command import resume_turn
    from zcdiag.run.child_process import exit_like, reopen_closed_streams

    reopen_closed_streams()
    # The original's model may not exist at another provider.
    options: dict[str, list[str]] = {"provider": [provider], "model": []} if provider else {}
    options |= {"model": [model]} if model else {}
    selection = Selection(turn, agent, since=evidence_options.when(None, since)[1])
    exit_like(resume_turn(selection, config_dir, zeroclaw, options, asked_at, renderer_for(context)))
