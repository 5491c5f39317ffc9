"""Opens the evidence that the user names."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zcdiag.effects.rules import Rules, load_rules
from zcdiag.evidence.file_cache import FileCache
from zcdiag.evidence.input_files import STDIN, InputFile, as_input_file, install_in
from zcdiag.evidence.json_values import decode_text
from zcdiag.evidence.liveness import zeroclaw_ruled_out
from zcdiag.evidence.logfile import Progress
from zcdiag.evidence.opener import Opener
from zcdiag.evidence.record.done_file import marks_file, read_marks
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.trace.row_sources import RowList
from zcdiag.investigation.history import TurnReader
from zcdiag.investigation.installs import Opened, configure, open_install, open_install_if_any
from zcdiag.investigation.search import Investigation
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.turns.deployment import Deployment
from zcdiag.verdict.done_marks import DoneMarks
from zcdiag.zeroclaw.config.defaults import TRACE_ROWS
from zcdiag.zeroclaw.install import find_install
from zcdiag.zeroclaw.markers import MarkerTable
from zcdiag.zeroclaw.releases import release_named

if TYPE_CHECKING:
    from zcdiag.evidence.gateway import Gateway

Warn = Callable[[Message], None]


class Evidence(NamedTuple):
    """Where to look for evidence. If nothing is named, zcdiag reads the install that ZeroClaw would use."""

    files: Sequence[Path] = ()
    config_dir: Path | None = None
    state_file: Path | None = None
    gateway: str | None = None
    token_file: Path | None = None
    rules: Path | None = None
    zeroclaw_version: str | None = None
    at: float | None = None
    now: float | None = None  # like `at`, but the install still counts as live and not as a copy


def _ignore(_: object) -> None:
    pass


@contextmanager
def investigate(
    evidence: Evidence,
    renderer: Renderer,
    progress: Progress = _ignore,
    warn: Warn = _ignore,
    held: FileCache | None = None,
    followed: "Gateway | None" = None,
    rules: Rules | None = None,
) -> Iterator[Investigation]:
    """Open the evidence. `renderer` learns the secrets in it, and the install's language.

    `rules` are used in place of the rules file, by a caller that has read it already.
    """
    with ExitStack() as scope:
        opened, local, others = _find_install(evidence, renderer, scope, progress, held)
        opener = Opener(scope, MarkerTable(local.install.data / "ftl" if local else None), progress, held)
        version = opened.release.name if opened and opened.release else None
        if opened:
            opener.add_install(opened.install, opened.config)
        if evidence.state_file:
            opener.add_state_file(evidence.state_file)
        opener.add_files(others)
        record = RecordFolder.of(opened.install.root) if opened and not opened.install.archive else None
        if evidence.gateway:
            gateway = followed or open_gateway(evidence, renderer, scope, progress, warn)
            version = _add_gateway(opener, gateway, is_followed=followed is not None) or version
            record = gateway.record
        marks = []
        if record:
            with opener.sources.guarded(str(marks_file(record)), None):
                marks = read_marks(record)
        forced = release_named(evidence.zeroclaw_version)
        # This machine's processes say nothing of a copied or remote install.
        is_here = opened is not None and not (opened.install.archive or evidence.at or evidence.gateway)
        deployment = Deployment(
            evidence.at or evidence.now or time.time(),
            opened.config if opened else None,
            install=opened.install if opened else None,
            forced_version=forced.name if forced else None,
            install_version=version,
            ruled_out=cache(lambda: is_here and zeroclaw_ruled_out()),
        )
        reader = TurnReader(opener.sources, deployment)
        rules = load_rules(evidence.rules) if rules is None else rules
        yield Investigation(reader, rules, DoneMarks(marks), record, _command_options(evidence, opened))


def _command_options(evidence: Evidence, opened: Opened | None) -> list[str]:
    """Return the options that a command in zcdiag's advice needs in order to find the same install."""
    if evidence.gateway:
        token = ["--token-file", str(evidence.token_file)] if evidence.token_file else []
        return ["--gateway", evidence.gateway, *token]
    if opened is None or not (evidence.config_dir or evidence.files):
        return []
    with suppress(ZcdiagError):
        if find_install(None).root == opened.install.root.absolute():
            return []
    return ["--config-dir", opened.install.shown(opened.install.root)]


def _find_install(
    evidence: Evidence, renderer: Renderer, scope: ExitStack, progress: Progress, held: FileCache | None
) -> tuple[Opened | None, Opened | None, list[InputFile]]:
    """Return the install to read, the install whose translated markers apply, and the remaining files."""
    files, config_dir, packed = list(evidence.files), evidence.config_dir, None
    if config_dir and (config_dir == STDIN or os.path.isfile(os.path.expanduser(config_dir))):
        packed, config_dir = Path(os.path.expanduser(config_dir)), None
        files.insert(0, packed)
    # Named files or a gateway replace the local install as evidence. The local install is still opened,
    # to learn the user's language and the secrets to hide.
    elsewhere = bool(files or evidence.gateway) and config_dir is None
    find = open_install_if_any if elsewhere or evidence.state_file else open_install
    local = find(renderer, config_dir, evidence.zeroclaw_version, held)
    opened, others = None if elsewhere else local, []
    for file in dict.fromkeys(files):
        given = as_input_file(file, scope)
        if (install := install_in(given, scope, progress)) is None:
            if file == packed:
                raise ZcdiagError("error-no-install", places=given.name)
            others.append(given)
        elif opened is None:
            opened = local = configure(renderer, install, evidence.zeroclaw_version)
        elif not install.root.samefile(first := opened.install.root):
            raise ZcdiagError("error-several-installs", places=f"{opened.install.shown(first)}, {given.name}")
    return opened, local, others


def open_gateway(
    evidence: Evidence,
    renderer: Renderer,
    scope: ExitStack,
    progress: Progress = _ignore,
    warn: Warn = _ignore,
) -> "Gateway":
    from zcdiag.evidence.gateway import Gateway, gateway_url, is_this_machine

    address, token_file = evidence.gateway or "", evidence.token_file
    url = gateway_url(address)
    token = (
        decode_text(token_file.read_bytes()) if token_file else os.environ.get("ZCDIAG_GATEWAY_TOKEN", "")
    ).strip()
    renderer.redactor.add([token])
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ZcdiagError("error-gateway-token-shape")
    if token and url.scheme == "http" and not is_this_machine(url):
        warn(Message("warning-plain-http", host=url.host))
    return Gateway(url, token, progress, scope)


def _add_gateway(opener: Opener, gateway: "Gateway", *, is_followed: bool) -> str | None:
    """Add what a gateway reports to the sources, and return the gateway's version."""
    # While `watch` follows a gateway it stores the older rows, so only the newest need to be fetched.
    remote = gateway.read(opener.markers, TRACE_ROWS) if is_followed else gateway.read(opener.markers)
    sources, stored = opener.sources, opener.open_watched_rows(gateway.record)
    if stored.files:
        has_gap = remote.rows_since and remote.rows_since > stored.until
        opener.add_trace(stored.followed_at(remote.rows_since) if remote.rows_since and has_gap else stored)
    sources.row_sources.append(RowList(remote.rows))
    sources.fixed.fragments += remote.turns
    sources.fixed.damage += remote.damage
    sources.fixed.daemon, sources.fixed.from_gateway = remote.daemon, True
    sources.components, sources.ask_gateway_for_failing_jobs = gateway.components, gateway.failing_cron_jobs
    return remote.version
