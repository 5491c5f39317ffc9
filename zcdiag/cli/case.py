"""Opens the evidence that the options of `explain` and `turns` name."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typer

from zcdiag.cli.evidence_options import parse_moment
from zcdiag.cli.installs import configure, open_install, open_install_if_any
from zcdiag.cli.options import release_named
from zcdiag.cli.voice import speaker_for
from zcdiag.effects.rules import load_rules
from zcdiag.evidence import Transport
from zcdiag.explain.investigation import Investigation
from zcdiag.explain.pages import Pages
from zcdiag.explain.selection import Selection
from zcdiag.install import Install
from zcdiag.markers import MarkerTable
from zcdiag.messages import ZcdiagError
from zcdiag.output.meter import Meter
from zcdiag.output.speaker import Speaker
from zcdiag.readers.given import STDIN, given_as, install_in
from zcdiag.readers.liveness import zeroclaw_ruled_out
from zcdiag.readers.opening import Opener
from zcdiag.readers.trace.feeds import ListFeed
from zcdiag.readers.values import decode_text
from zcdiag.turns.setting import Setting


class Case(NamedTuple):
    investigation: Investigation
    selection: Selection
    setting: Setting
    install: Install | None
    speaker: Speaker
    meter: Meter


@contextmanager
def open_case(context: typer.Context) -> Iterator[Case]:
    """Both commands take the same options, so they are read from the context by name."""
    options = context.params
    files = [Path(file) for file in options["files"] or ()]
    config_dir, state_file, token_file, rules = (
        Path(options[name]) if options[name] else None
        for name in ("config_dir", "session_state_file", "token_file", "rules")
    )
    at = parse_moment(options["at"], "--at", time.time())
    now = at or time.time()
    transport = Transport(options["transport"]) if options["transport"] else None
    since = parse_moment(options["since"], "--since", now)
    selection = Selection(
        options["turn"], options["agent"], options["session"], transport, since, options["failed"]
    )

    if config_dir and (config_dir == STDIN or os.path.isfile(os.path.expanduser(config_dir))):
        packed, config_dir = Path(os.path.expanduser(config_dir)), None
        files.insert(0, packed)
    else:
        packed = None
    # Files and a gateway stand alone, but the local install still has the user's language and secrets.
    elsewhere = bool(files or options["gateway"]) and config_dir is None
    find = open_install_if_any if elsewhere or state_file else open_install
    local = find(context, config_dir, options["zeroclaw_version"])
    opened = None if elsewhere else local
    speaker = speaker_for(context)
    meter = Meter(speaker, enabled=not options.get("quiet"))
    with ExitStack() as scope:
        scope.callback(meter.clear)
        if STDIN in files and sys.stdin.isatty() and not options.get("quiet"):
            typer.echo(speaker.say("paste-now"), err=True)
        others = []
        for file in dict.fromkeys(files):
            given = given_as(file, scope)
            if (install := install_in(given, scope, meter.advance)) is None:
                if file == packed:
                    raise ZcdiagError("error-no-install", places=given.name)
                others.append(given)
            elif opened is None:
                opened = local = configure(context, install, options["zeroclaw_version"])
            elif not install.root.samefile(first := opened.install.root):
                places = f"{opened.install.shown(first)}, {given.name}"
                raise ZcdiagError("error-several-installs", places=places)
        opener = Opener(scope, MarkerTable(local.install.data / "ftl" if local else None), meter.advance)
        version = opened.release.name if opened and opened.release else None
        if opened:
            opener.add_install(opened.install, opened.config)
        if state_file:
            opener.add_state_file(state_file)
        opener.add_files(others)
        if options["gateway"]:
            version = _add_gateway(opener, options["gateway"], token_file, speaker, meter) or version
        forced = release_named(options["zeroclaw_version"])
        # This machine's processes say nothing of a copied or remote install.
        is_here = opened is not None and not opened.install.archive and at is None and not options["gateway"]
        setting = Setting(
            now,
            opened.config if opened else None,
            forced_version=forced.name if forced else None,
            install_version=version,
            ruled_out=cache(lambda: is_here and zeroclaw_ruled_out()),
        )
        investigation = Investigation(Pages(opener.sources, setting), load_rules(rules))
        yield Case(investigation, selection, setting, opened.install if opened else None, speaker, meter)


def _add_gateway(
    opener: Opener, address: str, token_file: Path | None, speaker: Speaker, meter: Meter
) -> str | None:
    """Returns the gateway's version."""
    from zcdiag.readers.gateway import Gateway, gateway_url, is_this_machine

    url = gateway_url(address)
    token = (
        decode_text(token_file.read_bytes()) if token_file else os.environ.get("ZCDIAG_GATEWAY_TOKEN", "")
    ).strip()
    speaker.redactor.add([token])
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ZcdiagError("error-gateway-token-shape")
    if token and url.scheme == "http" and not is_this_machine(url):
        typer.echo(f"zcdiag: {speaker.say('warning-plain-http', host=url.host)}", err=True)
    remote = Gateway(url, token, meter.advance).read(opener.markers)
    sources = opener.sources
    sources.feeds.append(ListFeed(remote.rows))
    sources.fixed.fragments += remote.turns
    sources.fixed.damage += remote.damage
    sources.fixed.daemon, sources.fixed.from_gateway = remote.daemon, True
    return remote.version
