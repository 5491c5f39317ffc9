"""The options with which `explain` and `turns` name their evidence and choose turns."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from zcdiag.clock import DAY, HOUR, MINUTE, parse_time

_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY}


def parse_moment(text: str | None, option: str, now: float) -> float | None:
    """An RFC 3339 time, seconds since the epoch, or a length of time before `now`."""
    if text is None:
        return None
    if ago := re.fullmatch(r"(\d{1,9})([smhd])", text):
        return now - int(ago[1]) * _UNITS[ago[2]]
    if re.fullmatch(r"@?\d{9,11}(\.\d+)?", text):
        return float(text.lstrip("@"))
    if (moment := parse_time(text.upper())) is None:
        raise typer.BadParameter(
            "give a time such as 2026-05-01T09:30:00Z, 1777627800 or 15m", param_hint=option
        )
    return moment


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
        help="More evidence: a trace, a store, scrollback, frames, a service log or a pasted error.",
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
    Literal["terminal", "one-shot", "websocket", "rpc", "acp", "channel", "webhook", "cron", "heartbeat"]
    | None,
    typer.Option(
        "--transport",
        metavar="NAME",
        help="Only terminal, one-shot, websocket, rpc, acp, channel, webhook, cron or heartbeat.",
    ),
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
