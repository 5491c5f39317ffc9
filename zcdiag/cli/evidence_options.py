"""The options with which `explain` and `turns` name their evidence and choose turns."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zcdiag.clock import parse_moment
from zcdiag.text.messages import Message
from zcdiag.text.meter import Meter
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.transports import Transport

if TYPE_CHECKING:
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.investigation.search import Investigation


def parse_when(text: str | None, option: str, now: float) -> float | None:
    """An RFC 3339 time, seconds since the epoch, or a length of time before `now`."""
    if text is None:
        return None
    if (moment := parse_moment(text, now)) is None:
        raise typer.BadParameter(
            "give a time such as 2026-05-01T09:30:00Z, 1777627800 or 15m", param_hint=option
        )
    return moment


def when(at: str | None, since: str | None) -> tuple[float | None, float | None]:
    """`--at` and `--since`, which counts back from it."""
    as_of = parse_when(at, "--at", time.time())
    return as_of, parse_when(since, "--since", as_of or time.time())


@contextmanager
def opened(
    evidence: "Evidence", renderer: Renderer, *, quiet: bool = False
) -> "Iterator[tuple[Investigation, Meter]]":
    """Open the evidence, with progress and warnings on stderr."""
    from zcdiag.investigation.open_evidence import investigate

    meter = Meter(renderer, enabled=not quiet)
    if Path("-") in evidence.files and sys.stdin.isatty() and not quiet:
        typer.echo(renderer.say("paste-now"), err=True)

    def warn(message: Message) -> None:
        typer.echo(f"zcdiag: {renderer.say(message)}", err=True)

    try:
        with investigate(evidence, renderer, meter.advance, warn) as investigation:
            yield investigation, meter
    finally:
        meter.clear()


def _not_blank(text: str | None) -> str | None:
    # An unset shell variable must not quietly select the newest turn.
    if text is not None and not text.strip():
        raise typer.BadParameter("it is empty")
    return text


Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE|-]...",
        readable=False,
        show_default=False,
        help="More evidence: a trace, store, scrollback, frames, log, error, or an install's archive.",
    ),
]
StateFile = Annotated[
    Path | None,
    typer.Option("--session-state-file", metavar="FILE", readable=False, help="The terminal's transcript."),
]
GatewayUrl = Annotated[
    str | None,
    typer.Option(
        "--gateway", metavar="URL", help="Read a remote install. The token is $ZCDIAG_GATEWAY_TOKEN."
    ),
]
TokenFile = Annotated[
    Path | None,
    typer.Option(
        "--token-file", metavar="FILE", readable=False, help="Read the gateway's token from a file."
    ),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", readable=False, help="Your rules on what your own tools do."),
]
TurnId = Annotated[
    str | None,
    typer.Option(
        "--turn", metavar="ID", callback=_not_blank, help="Only this turn. The id's start is enough."
    ),
]
Session = Annotated[
    str | None, typer.Option("--session", metavar="NAME", callback=_not_blank, help="Only this session.")
]
TransportName = Annotated[
    Transport | None, typer.Option("--transport", metavar="NAME", help=f"Only one of {', '.join(Transport)}.")
]
Since = Annotated[
    str | None,
    typer.Option(
        "--since", metavar="TIME", help="Only turns from then on: RFC 3339, epoch seconds, or 15m, 2h, 7d."
    ),
]
Failed = Annotated[bool, typer.Option("--failed", help="Only turns that were not answered.")]
At = Annotated[
    str | None, typer.Option("--at", metavar="TIME", help="Judge as of this time, for a copied install.")
]
