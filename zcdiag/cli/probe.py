"""`zcdiag probe`."""

from typing import Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

MOST_REPEATS = 50

EveryCandidate = Annotated[bool, typer.Option("--every-candidate", help="Probe the fallbacks too.")]
Repeat = Annotated[
    int,
    typer.Option(
        metavar="N", min=1, max=MOST_REPEATS, help="Send N requests to each model, to catch a rare fault."
    ),
]
Full = Annotated[
    bool | None,
    typer.Option(
        "--full/--tiny",
        help="--full also sends a request of a real turn's size to a paid model. --tiny never sends one.",
        show_default=False,
    ),
]
Timeout = Annotated[
    int | None,
    typer.Option(metavar="SECONDS", min=1, max=3600, help="Give up on a request after this long."),
]


def probe(
    context: typer.Context,
    config_dir: ConfigDir = None,
    agent: Agent = None,
    every_candidate: EveryCandidate = False,
    full: Full = None,
    repeat: Repeat = 1,
    timeout: Timeout = None,
    zeroclaw_version: ZeroclawVersion = None,
    as_json: AsJson = False,
    quiet: Quiet = False,
    lang: Language = None,
) -> None:
    """Test whether the endpoint streams as ZeroClaw expects.

    It sends a tiny request, which may cost a few tokens, and to a local model one of a real
    turn's size too. Exits 0 if every request was sound, else 10.

    \b
    Examples:
      zcdiag probe
      zcdiag probe --full
      zcdiag probe --agent main --every-candidate --repeat 5
    """
    from zcdiag.probe.command import probe_install
    from zcdiag.probe.output import print_probe, probe_document

    renderer = renderer_for(context)
    report = probe_install(
        renderer,
        config_dir,
        zeroclaw_version,
        agent,
        every_candidate=every_candidate,
        full=full,
        repeat=repeat,
        timeout=timeout,
        quiet=quiet,
    )
    if as_json and not quiet:
        typer.echo(renderer.json(probe_document(report)))
    elif not quiet:
        print_probe(renderer, report)
    raise typer.Exit(0 if report.is_sound else 10)
