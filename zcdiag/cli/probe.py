"""`zcdiag probe`."""

from typing import Annotated

import typer

from zcdiag.cli.options import Agent, AsJson, ConfigDir, Language, Quiet, ZeroclawVersion, renderer_for

MOST_REPEATS = 50

EveryCandidate = Annotated[bool, typer.Option("--every-candidate", help="Probe the fallbacks too.")]
Repeat = Annotated[
    int,
    typer.Option(
        metavar="N", min=1, max=MOST_REPEATS, help="Send N requests to each, to catch a rare fault."
    ),
]
Full = Annotated[
    bool | None,
    typer.Option(
        "--full/--tiny",
        help="Send a request of a real turn's size even where it costs money, or never.",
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
    from zcdiag.investigation.installs import open_install
    from zcdiag.probe.output import ProbeProgress, print_probe, probe_document
    from zcdiag.probe.probing import Orders, plan, run_job
    from zcdiag.probe.request import Prepared
    from zcdiag.probe.results import ProbeStatus
    from zcdiag.zeroclaw.config.candidates import agents_in

    _, config, known = open_install(renderer_for(context), config_dir, zeroclaw_version)
    renderer = renderer_for(context)
    jobs = plan(config, agents_in(config, agent), every_candidate=every_candidate)
    requests = [job.work for job in jobs if isinstance(job.work, Prepared)]
    renderer.redactor.add(secret for request in requests for secret in request.secrets)
    progress = ProbeProgress(renderer, timeout, quiet=quiet)
    progress.announce(requests, repeat)
    orders = Orders(config.release, repeat, timeout, full, progress.announce_full)
    results = []
    for job in jobs:
        for result in run_job(job, orders):
            progress.tick(result)
            results.append(result)

    if as_json and not quiet:
        typer.echo(renderer.json(probe_document(results, config.release, is_assumed=known is None)))
    elif not quiet:
        print_probe(renderer, results, config.release, is_assumed=known is None)
    raise typer.Exit(0 if all(result.finding.status is ProbeStatus.SOUND for result in results) else 10)
