"""The `zcdiag` command. Commands import what they need when they run, to keep start-up short."""

import atexit
import io
import os
import signal
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from zcdiag import __version__
from zcdiag.cli.options import Language, renderer_for
from zcdiag.evidence.record.expiry import clean_up
from zcdiag.text.messages import Message, ZcdiagError

# Each has a module in this folder, with a function of the same name.
COMMANDS = (
    "explain",
    "status",
    "run",
    "resume",
    "done",
    "turns",
    "watch",
    "config-check",
    "probe",
    "drill",
    "cost",
    "markers",
)


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Report a failure in one message. Typer ends a closed pipe with 1 and Ctrl-C with 130."""
        try:
            return super().invoke(ctx)
        except ZcdiagError as error:
            message = error.message
        except BrokenPipeError:
            raise
        except OSError as error:
            key = "error-permission" if isinstance(error, PermissionError) else "error-file"
            message = Message(key, path=str(error.filename or "-"), reason=error.strerror or str(error))
        typer.echo(f"zcdiag: {renderer_for(ctx).say(message)}", err=True)
        raise typer.Exit(1)


def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print zcdiag's version.")] = False,
    lang: Language = None,
) -> None:
    """Say what broke in a ZeroClaw turn, what already ran, and whether a re-send is safe.

    \b
    Example:
      zcdiag explain
    """
    if version:
        typer.echo(f"zcdiag {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(renderer_for(context).say("where-to-start"))


def make_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        cls=_Commands,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(start)
    for command in commands:
        name = command.replace("-", "_")
        app.command(command)(getattr(import_module(f"zcdiag.cli.{name}"), name))
    return app


def _unwind_on_signals() -> None:
    """By default SIGTERM and SIGHUP end Python at once, and would leave the copies of stores behind."""
    numbers = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    caught: list[int] = []

    def unwind(number: int, _: object) -> None:
        caught.append(number)
        if len(caught) == 1:
            sys.exit(128 + number)

    # This handler is registered first, so it runs after all other cleaning up.
    @atexit.register
    def end_by_the_signal() -> None:
        for number in caught[:1]:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for number in numbers:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, unwind)


def main() -> None:
    _unwind_on_signals()
    # fluent.runtime loads pytz, which would otherwise open every time zone's file.
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        clean_up()
        # Setting up the other commands would only slow this one down.
        named = [word for word in sys.argv[1:2] if word in COMMANDS]
        make_app(named or COMMANDS)(prog_name="zcdiag")
    except Exception as error:
        if os.environ.get("ZCDIAG_TRACEBACK"):
            raise
        # The exception's text could quote a secret, so only its type is shown.
        sys.exit(f"zcdiag: internal error ({type(error).__name__}). Set ZCDIAG_TRACEBACK=1 to see where.")
