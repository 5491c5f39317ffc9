"""`zcdiag run`."""

from typing import Annotated

import typer

from zcdiag.cli.options import Language, renderer_for

Command = Annotated[
    list[str], typer.Argument(metavar="-- zeroclaw ARGS...", show_default=False, help="The command to run.")
]
Resend = Annotated[
    int,
    typer.Option(
        "--resend", metavar="N", min=0, help="Send a failed -m prompt up to N more times, while that is safe."
    ),
]


def run(context: typer.Context, command: Command, resend: Resend = 0, lang: Language = None) -> None:
    """Run ZeroClaw, record its turns whole, and give the verdict when one breaks.

    With -m it exits 0 if answered, 75 if a re-send is safe, and otherwise as `explain` would.

    \b
    Examples:
      zeroclaw() { zcdiag run -- zeroclaw "$@"; }
      zcdiag run --resend 2 -- zeroclaw agent -a main -m "$prompt"
    """
    from zcdiag.run.child_process import become, exit_like, reopen_closed_streams
    from zcdiag.run.invocation import CommandLine
    from zcdiag.zeroclaw.transports import Transport

    reopen_closed_streams()
    invocation = CommandLine(command)
    if resend and invocation.transport is not Transport.ONE_SHOT:
        raise typer.BadParameter(renderer_for(context).say("run-resend-needs-message"), param_hint="--resend")
    if invocation.transport is None:
        become(invocation.bare)
    from zcdiag.run.modes import run_recorded

    exit_like(run_recorded(invocation, renderer_for(context), resend))
