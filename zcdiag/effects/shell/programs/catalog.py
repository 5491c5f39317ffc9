"""Find a program in the `PROGRAMS` tables of this package, and assess its invocation."""

from __future__ import annotations

import re

from zcdiag.effects.model import READS, Assessment, Effect, combine
from zcdiag.effects.shell.environment import SYSTEM_FOLDERS
from zcdiag.effects.shell.programs import (
    archives,
    builtins,
    cloud,
    containers,
    databases,
    files,
    git,
    languages,
    network,
    packages,
    system,
    wrappers,
)
from zcdiag.effects.shell.usage import Invocation, Table, assess_usage, by_name
from zcdiag.effects.shell.words import as_url, word_set
from zcdiag.effects.urls import assess_api_get

_MODULES = (
    archives,
    builtins,
    cloud,
    containers,
    databases,
    files,
    git,
    languages,
    network,
    packages,
    system,
    wrappers,
)
_PROGRAMS: Table = {name: usage for module in _MODULES for name, usage in by_name(module.PROGRAMS).items()}

_VERSIONED = ("python", "pip")

# These take a URL where a file or a path of their server would stand, and send it a GET.
_OPEN_URLS = word_set("xmllint identify pdfinfo pdftotext kubectl oc helm rpm npm pnpm yarn gh glab")

# These name the server to which a program speaks its own protocol, and not a URL that it fetches.
_SERVER_OPTIONS = word_set("--server --kube-apiserver --registry")

# Outside GNU, these may ignore `--help` and `--version`, or take them for an operand.
_IGNORE_HELP = word_set("reboot shutdown poweroff halt pbcopy sendmail wall unlink")

# `--version` and `--help` only read in any other known program. These programs have a short form too.
_VERSION_OPTIONS = {
    "-V": "python pip ssh cargo rustc psql mysql tmux curl nginx gpg awk",
    "-v": "node npm npx yarn pnpm bun ruby perl php docker git gcc g++ cc clang nginx make mvn terraform",
    "-version": "java javac ffmpeg sqlite3",
}


def find(word: str) -> str | None:
    """The known program that a command word means. One run by path counts only in a system folder."""
    folder, slash, name = word.rpartition("/")
    if slash and folder not in SYSTEM_FOLDERS:
        return None
    if name.startswith(_VERSIONED):
        name = name.rstrip("0123456789.")
    return name if name in _PROGRAMS else None


def assess(call: Invocation) -> Assessment:
    name = find(call.path[0])
    if name is None:
        return call.unknown_with_rule()
    if len(call.args) == 1 and name not in builtins.NAMES and name not in _IGNORE_HELP:
        option = call.args[0]
        if option in ("--version", "--help") or name in _VERSION_OPTIONS.get(option, "").split():
            return READS
    result = assess_usage(_PROGRAMS[name], call)
    if name in _OPEN_URLS and result.effect is Effect.READ_ONLY:
        return combine([result, *(assess_api_get(as_url(url), call.shell.rules) for url in _urls(call.args))])
    return result


def _urls(args: list[str]) -> list[str]:
    """Whole URLs, and the path after kubectl's `--raw`. A word after `--` belongs to another program."""
    own = args[: args.index("--")] if "--" in args else args
    words = [
        re.sub(r"^--?[\w-]+=", "", word)
        for previous, word in zip(["", *own], own, strict=False)
        if previous not in _SERVER_OPTIONS and word.partition("=")[0] not in _SERVER_OPTIONS
    ]
    raw = any(word.startswith("--raw") for word in own)
    return [
        word for word in words if word.startswith(("http://", "https://")) or (raw and word.startswith("/"))
    ]
