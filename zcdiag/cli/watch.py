"""`zcdiag watch`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from zcdiag.cli import evidence_options as options
from zcdiag.cli.options import AsJson, ConfigDir, Language, ZeroclawVersion, renderer_for

Exec = Annotated[
    str | None,
    typer.Option("--exec", metavar="COMMAND", help="Run this for each event, with its JSON on stdin."),
]
Notify = Annotated[
    list[str] | None,
    typer.Option("--notify", metavar="URL", help="Notify this Apprise URL. The default is $ZCDIAG_NOTIFY."),
]
NotifyFile = Annotated[
    Path | None,
    typer.Option("--notify-file", metavar="FILE", readable=False, help="Read notification URLs from a file."),
]
NotifyText = Annotated[
    bool, typer.Option("--notify-text", help="Also put senders, prompts and command lines in notifications.")
]
Reply = Annotated[
    bool,
    typer.Option("--reply", help="Warn the sender, in the chat, when a broken turn may have had effects."),
]
Binary = Annotated[
    Path | None,
    typer.Option(
        "--zeroclaw", metavar="PATH", readable=False, help="The binary for --reply, if not on PATH."
    ),
]
Test = Annotated[bool, typer.Option("--test", help="Send a sample to each receiver, and exit.")]


def watch(
    context: typer.Context,
    config_dir: ConfigDir = None,
    gateway: options.GatewayUrl = None,
    token_file: options.TokenFile = None,
    since: options.Since = None,
    command: Exec = None,
    notify: Notify = None,
    notify_file: NotifyFile = None,
    notify_text: NotifyText = False,
    reply: Reply = False,
    zeroclaw: Binary = None,
    test: Test = False,
    zeroclaw_version: ZeroclawVersion = None,
    rules: options.RulesFile = None,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """Keep running, and report each turn or problem that needs a person.

    It also keeps the rows that the trace drops, so that `explain` can still read them.

    \b
    Examples:
      zcdiag watch
      zcdiag watch --notify-file ~/.config/zcdiag/notify --reply
    """
    if gateway and config_dir:
        raise typer.BadParameter("give only one of --config-dir and --gateway")
    if reply and gateway:
        raise typer.BadParameter("it needs the install on this machine, not --gateway", param_hint="--reply")
    if zeroclaw and not reply:
        raise typer.BadParameter("give --reply too", param_hint="--zeroclaw")
    if command is not None and not command.strip():
        raise typer.BadParameter("it is empty", param_hint="--exec")
    from_ = options.parse_when(since, "--since", started := time.time())

    from zcdiag.drill.zeroclaw_runner import find_binary
    from zcdiag.investigation.open_evidence import Evidence
    from zcdiag.watch.receivers import receivers_for
    from zcdiag.watch.service import Settings, send_sample, serve

    renderer = renderer_for(context)
    receivers = receivers_for(command, notify or (), notify_file, renderer)
    reply_through = find_binary(zeroclaw) if reply else None
    if test:
        if not receivers:
            raise typer.BadParameter("set ZCDIAG_NOTIFY, or give --notify or --exec too", param_hint="--test")
        raise typer.Exit(0 if send_sample(receivers, renderer) else 1)
    evidence = Evidence(
        config_dir=config_dir,
        gateway=gateway,
        token_file=token_file,
        rules=rules,
        zeroclaw_version=zeroclaw_version,
    )
    serve(evidence, Settings(started, from_, receivers, as_json, notify_text, reply_through), renderer)
