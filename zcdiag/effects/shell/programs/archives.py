"""Archivers and compressors, which only read when they list, test or print."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.usage import Invocation, ReadsWith, Subcommands, Table
from zcdiag.effects.shell.words import TEXT, WORDS, is_harmless_sink

_TAR = """
    -txcdOvzjJahp -fCTX= --list --extract --get --create --diff --compare --to-stdout --verbose --gzip --bzip2
    --xz --zstd --auto-compress --wildcards --no-anchored --numeric-owner --full-time --totals --null --file=
    --directory= --exclude= --exclude-vcs --strip-components= --files-from=
"""


def _tar(call: Invocation) -> Assessment:
    args = call.args
    if args and args[0].isalpha():
        # In tar's old syntax (`tar tf FILE`), option letters come first and their values follow in order.
        values = iter(args[1:])
        pairs = [
            (f"-{letter}", next(values, "")) if letter in "fCTX" else (f"-{letter}",) for letter in args[0]
        ]
        args = [*(word for pair in pairs for word in pair), *values]
    options = parse_options(args, _TAR)
    archives = options.values("-f --file")
    if options.has("-c --create"):
        files = [path for path in archives if path != "-" and not is_harmless_sink(path)]
        if files:
            return file_change(c.WRITES, files[0])
    elif not options.has("-t --list -d --diff --compare -O --to-stdout"):
        return c.WRITES_FILES.of(call.label)
    # `host:file` starts a remote shell, and a list of files may hold options.
    unsure = any(":" in path or TEXT in path or WORDS in path for path in archives) or options.has(
        "-T --files-from"
    )
    return call.unknown_option() if options.unlisted or unsure else READS


def _unzip(call: Invocation) -> Assessment:
    # After the archive's name, unzip takes `-l` for the name of a member.
    options = parse_options(call.args, "-ltpvczZq1aC", leading=True)
    reads = options.has("-l -t -p -v -c -z -Z") and not options.unlisted
    return READS if reads else c.WRITES_FILES.of(call.label)


def _compress(call: Invocation) -> Assessment:
    listed = (
        "-# -cdtlkvqfn --stdout --to-stdout --decompress --test --list --keep --verbose --quiet --best --fast"
    )
    options = parse_options(call.args, listed)
    filters = options.has("-c --stdout --to-stdout -t --test -l --list") or options.operands in ([], ["-"])
    return READS if filters and not options.unlisted else c.CHANGES_FILES.of(call.label)


PROGRAMS: Table = {
    "tar gtar bsdtar": _tar,
    "unzip": _unzip,
    "gzip gunzip pigz bzip2 bunzip2 xz unxz zstd unzstd": _compress,
    "7z 7za 7zz unrar": Subcommands({"l t": None}, otherwise=c.WRITES_FILES),
    "jar ar": Subcommands({"t tf tv tvf": None}, otherwise=c.WRITES_FILES),
    "cpio": ReadsWith("-t --list", "-iv", c.WRITES_FILES),
    "zip lz4": c.WRITES_FILES,
}
