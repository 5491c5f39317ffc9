"""Programs that read, filter and change files."""

from __future__ import annotations

import re

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, Repeat, combine
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.programs.awk import assess_awk
from zcdiag.effects.shell.programs.sed import assess_sed
from zcdiag.effects.shell.usage import Invocation, OnOperands, Reads, ReadsUnless, ReadsWith, Table
from zcdiag.effects.shell.words import is_harmless_sink, may_be_several

_READERS = """
    ls dir vdir cat tac nl head tail wc cut paste join comm tr rev fold fmt pr expand unexpand column
    colrm col od hexdump hd strings stat du df basename dirname realpath readlink pathchk namei grep egrep
    fgrep zgrep zegrep zfgrep bzgrep xzgrep zcat gzcat bzcat xzcat lz4cat zdiff zcmp diff cmp
    md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum sum base32 basenc seq
    expr factor numfmt tsort look bc jq gojq yes sleep lsattr getfacl eza exa lsd tokei readelf size
    pdfinfo zipinfo csvcut csvlook csvstat csvgrep csvjson csvsort wdiff hexyl locate
    plocate
"""

_SORT = """
    -bdfgiMhnRrVcCmsuz -ktSTo= --ignore-leading-blanks --dictionary-order --ignore-case --general-numeric-sort
    --month-sort --human-numeric-sort --numeric-sort --random-sort --reverse --version-sort --check --merge
    --stable --unique --zero-terminated --debug --key= --field-separator= --buffer-size= --parallel= --sort=
    --files0-from= --output=
"""
_UNIQ = """
    -cdDiuz -fsw= --count --repeated --all-repeated --group --ignore-case --unique --zero-terminated
    --skip-fields= --skip-chars= --check-chars=
"""
_FILE = """
    -bhiIkLNnprsz0 -efFmP= --brief --mime --mime-type --mime-encoding --dereference --no-dereference
    --keep-going --extension --no-pad --special-files --uncompress --separator= --files-from=
"""
_TREE = """
    -adlfxqNQpugshDFvtcUriASnCXJ -LPIo= --dirsfirst --filesfirst --noreport --prune --du --si --gitignore
    --matchdirs --ignore-case --inodes --charset= --filelimit= --timefmt= --sort=
"""
_XMLLINT = """
    --noout --format --valid --html --recover --nonet --noblanks --c14n --xpath= --schema= --relaxng=
    --dtdvalid= --encode= --output=
"""
_OUTPUT = {"-o --output": c.WRITES}


def _tee(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-aip --append --ignore-interrupts")
    change = c.APPENDS if options.has("-a --append") else c.WRITES
    found = [file_change(change, path) for path in options.operands if not is_harmless_sink(path)]
    return call.unknown_option() if options.unlisted and not found else combine(found)


def _dd(call: Invocation) -> Assessment:
    for word in call.args:
        key, _, value = word.partition("=")
        if key == "of" and not is_harmless_sink(value):
            appends = any("append" in other for other in call.args)
            return file_change(c.APPENDS if appends else c.WRITES, value)
        if may_be_several(word) or key not in (
            "if",
            "of",
            "bs",
            "ibs",
            "count",
            "skip",
            "status",
            "conv",
            "iflag",
        ):
            return call.unknown_option()
    return READS


def _xxd(call: Invocation) -> Assessment:
    # xxd does not combine short options: `-ps` means `-p`, and takes no value.
    args = [word[:2] if re.fullmatch(r"-[abCEeipru][a-z]+", word) else word for word in call.args]
    return Reads("-abCEeipruR -cglosn=", operands=1)(call.descend(None, args))


def _pager(call: Invocation) -> Assessment:
    """On macOS and FreeBSD, `more` is `less`, which runs the keystrokes in a `+` argument."""
    if any(word.startswith("+") and not re.fullmatch(r"\+(?:\d+|[GF])", word) for word in call.args):
        return c.RUNS_CODE.of(call.label)
    return Reads("-#FRXSNnrsEeiK")(call)


def _pdftotext(call: Invocation) -> Assessment:
    words = [word for word in call.args if word not in ("-layout", "-raw", "-q", "-nopgbrk")]
    options = parse_options(words, "-fl=")
    to_screen = (
        options.operands[1:] == ["-"] and not may_be_several(options.operands[0]) and not options.unlisted
    )
    return READS if to_screen else c.WRITES_FILES.of(call.label)


PROGRAMS: Table = {
    _READERS: None,
    "sed gsed": assess_sed,
    "awk gawk mawk nawk": assess_awk,
    "sort gsort": Reads(_SORT, _OUTPUT),
    "uniq": Reads(_UNIQ, operands=1),
    "shuf": Reads(
        "-erz -ino= --echo --repeat --head-count= --input-range= --random-source= --output=", _OUTPUT
    ),
    "xxd": _xxd,
    # On OpenBSD, `-h FILE` writes the checksum to that file.
    "md5 cksum": ReadsUnless({"-h": c.WRITES}),
    "zstdcat envsubst": ReadsUnless({"-o": c.WRITES, "--rm": c.DELETES_DATA}),
    "jaq": ReadsUnless({"-i --in-place": c.CHANGES_FILES}),
    # The base64 in BSD's ports takes an output file as its second operand.
    "base64": Reads("-dDi -wbo= --decode --ignore-garbage --wrap= --output=", _OUTPUT, operands=1),
    "iconv": Reads("-cls -fto= --list --from-code= --to-code= --output=", _OUTPUT),
    "file": Reads(_FILE),
    "tree": Reads(_TREE, {"-o": c.WRITES}),
    "less more zless": _pager,
    "bat batcat": Reads("-pnAP -lr= --plain --number --style= --color= --language= --line-range= --no-pager"),
    "sdiff": Reads("-sbBiWlt -wo= --width= --suppress-common-lines --output=", _OUTPUT),
    "diff3": Reads("-mAeE3xXaT -L="),
    "xmllint": Reads(_XMLLINT, {"--output": c.WRITES}),
    "nm": Reads("-aCDgnuUSlp --demangle --dynamic --defined-only --undefined-only --size-sort"),
    "objdump": Reads("-adDfhprRsStTxC -jM= --demangle --disassemble --section="),
    "cloc": Reads("--json --csv --quiet --by-file --exclude-dir= --include-lang= --exclude-ext="),
    "identify": Reads(""),
    "rg": ReadsUnless({"--pre --hostname-bin": c.RUNS_CODE}),
    "ag ack": ReadsUnless({"--pager --output --ackrc": c.RUNS_CODE}),
    "yq": Reads(
        """-rjcePCMNnSyY -opI= --output-format= --input-format= --raw-output --no-colors --prettyPrint
        -i --inplace""",
        {"-i --inplace": c.CHANGES_FILES},
    ),
    "tee": _tee,
    "dd": _dd,
    "pdftotext": _pdftotext,
    "rm rmdir unlink shred trash": OnOperands(c.DELETES),
    "mkdir mkfifo": OnOperands(c.CREATES, listed="-m= --mode="),
    "touch": OnOperands(c.CREATES, listed="-dtr= --date= --reference="),
    "cp install": OnOperands(c.WRITES, -1, "-tmogS= --target-directory= --mode="),
    "ln link": OnOperands(c.CREATES, -1, "-t= --target-directory="),
    "mv": OnOperands(c.MOVES, listed="-tS= --target-directory="),
    "chmod chown chgrp": OnOperands(c.SETS_PERMISSIONS, -1),
    "truncate": OnOperands(c.WRITES, listed="-sr= --size= --reference="),
    "sponge": OnOperands(c.EDITS),
    "mktemp": ReadsWith("-u --dry-run", "-dt", c.CHANGES_FILES.repeating(Repeat.DUPLICATE)),
    "patch": ReadsWith("--dry-run", "-RNsuf -pid= --strip= --input= --verbose", c.CHANGES_FILES),
    "split csplit dos2unix unix2dos fallocate pandoc convert magick mogrify ffmpeg": c.WRITES_FILES,
    "rename sd ed ex vi vim nvim nano emacs chattr setfacl mknod": c.CHANGES_FILES,
}
