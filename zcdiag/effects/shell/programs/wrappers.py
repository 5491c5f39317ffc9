"""Programs that run other programs: the command inside is what counts."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import dropwhile

from zcdiag.effects import changes as c
from zcdiag.effects.changes import Change, unproved
from zcdiag.effects.model import READS, Assessment, combine
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.usage import Invocation, Table, option_changes, runs_script
from zcdiag.effects.shell.words import (
    NAME,
    NAMES,
    TEXT,
    WORDS,
    is_harmless_sink,
    is_literal,
    is_plain_names,
    may_be_several,
    may_hide_option,
    word_set,
)


class Wraps:
    """A program that runs the command that follows its own options and its first `skip` operands."""

    def __init__(self, listed: str, skip: int = 0, changing: Mapping[str, Change] | None = None) -> None:
        self.listed = listed
        self.skip = skip
        self.changing = changing or {}

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, self.listed, leading=True)
        if options.unlisted or any(map(may_be_several, options.operands[: self.skip])):
            return call.unknown_option()
        words = options.operands[self.skip :]
        inner = call.shell.run(words, call.stdin) if words else READS
        return combine([inner, *option_changes(options, self.changing, call)])


def _with_environment(call: Invocation, listed: str) -> Assessment:
    options = parse_options(call.args, listed, leading=True)
    if options.unlisted:
        return call.unknown_option()
    words = options.operands
    while words and "=" in words[0] and not may_be_several(words[0]):
        name, _, value = words.pop(0).partition("=")
        call.shell.assign(name, value, exported=True, persists=False)
    result = call.shell.run(words, call.stdin) if words else READS
    return result._replace(check=None) if options.has("-C --chdir") else result


def _env(call: Invocation) -> Assessment:
    return _with_environment(call, "-i0 -uC= --ignore-environment --null --unset= --chdir=")


def _sudo(call: Invocation) -> Assessment:
    return READS if call.args in (["-l"], ["-n", "-l"]) else _with_environment(call, "-nEH -ug= --user=")


def _command(call: Invocation) -> Assessment:
    return READS if call.args[:1] in (["-v"], ["-V"]) else Wraps("-p")(call)


def _arch(call: Invocation) -> Assessment:
    """`arch` only prints on Linux, but on macOS it runs a program under the architecture named."""
    architectures = ("-arm64", "-arm64e", "-x86_64", "-x86_64h", "-i386", "-32", "-64")
    return Wraps("")(call.descend(None, list(dropwhile(architectures.__contains__, call.args))))


def _watch(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-dtgebc -n= --interval= --no-title", leading=True)
    return call.unknown_option() if options.unlisted else call.shell.run_script(" ".join(options.operands))


def _shell(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-ceuxvnlsf -o= --noprofile --norc --login --posix", leading=True)
    if options.unlisted or not set(options.values("-o")) <= {"pipefail", "errexit", "nounset", "xtrace"}:
        return call.unknown_option()
    if options.operands[:1] and options.operands[0].startswith("+"):
        return call.unknown_option()
    if options.has("-n"):
        return READS
    if options.has("-c"):
        return call.shell.run_script("".join(options.operands[:1]), options.operands[1:])
    if options.has("-s") or not options.operands:
        return call.shell.run_script(call.stdin if is_literal(call.stdin) else TEXT)
    return runs_script(call if not options.given else call.descend(None, options.operands))


def _xargs(call: Invocation) -> Assessment:
    listed = """-0rtx -adEILnPs= -i? --null --no-run-if-empty --verbose --arg-file= --delimiter= --max-args=
        --max-procs= --max-lines --replace"""
    options = parse_options(call.args, listed, leading=True)
    if options.unlisted:
        return call.unknown_option()
    words = options.operands or ["echo"]
    # Any other delimiter could split a name just before a dash, and so make an option of its end.
    splits_plainly = set(options.values("-d --delimiter")) <= {"\n", "\\n"} and not options.has(
        "-a --arg-file"
    )
    names = splits_plainly and is_plain_names(call.stdin)
    placeholders = [value or "{}" for value in options.values("-I -i --replace")]
    if not placeholders:
        return call.shell.run([*words, NAMES if names else WORDS])
    if len(placeholders) > 1 or not is_literal(placeholders[0]):
        return call.unknown_option()
    item = NAME if names and call.stdin == NAME else TEXT
    replaced = [word.replace(placeholders[0], item) for word in words]
    # GNU xargs drops -I if -n or -L follows, and appends the items instead.
    return call.shell.run([*replaced, NAMES if names else WORDS] if options.has("-n -L") else replaced)


_FIND_TESTS_WITH_VALUE = word_set("""
    -name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -lname -ilname -type -xtype
    -size -perm -user -group -uid -gid -mtime -atime -ctime -mmin -amin -cmin -newer -anewer -cnewer -newermt
    -newerat -newerct -maxdepth -mindepth -links -inum -samefile -fstype -used -printf
""")
_FIND_FLAGS = word_set("""
    -H -L -P -E -a -and -o -or -not -print -print0 -ls -prune -quit -empty -readable -writable -executable
    -true -false -depth -xdev -mount -follow -daystart -nouser -nogroup -noleaf -ignore_readdir_race
""")


def _find(call: Invocation) -> Assessment:
    found, words = [], iter(call.args)
    for word in words:
        if word in ("-exec", "-execdir", "-ok", "-okdir"):
            command: list[str] = []
            while (part := next(words, ";")) != ";" and not (part == "+" and command[-1:] == [NAME]):
                command.append(part.replace("{}", NAME))
            if part == "+":
                command[-1] = NAMES
            # A computed word could be the `;` that ends the command.
            ends_unseen = any(part == TEXT or WORDS in part for part in command) or not command
            found.append(call.unknown_option() if ends_unseen else call.shell.run(command))
        elif word == "-delete":
            found.append(c.DELETES_DATA.of(f"{call.label} -delete"))
        elif word in ("-fprint", "-fprint0", "-fprintf", "-fls"):
            path = next(words, "")
            found.append(READS if is_harmless_sink(path) else file_change(c.WRITES, path))
        elif word in _FIND_TESTS_WITH_VALUE:
            found.append(call.unknown_option() if WORDS in next(words, "") else READS)
        elif may_hide_option(word) or (word.startswith("-") and word not in _FIND_FLAGS):
            found.append(call.unknown_option())
    return combine(found)


_FD_OPTIONS = """
    -HIusigFalLp01q -dteESjc= --hidden --no-ignore --no-ignore-vcs --unrestricted --case-sensitive --glob
    --ignore-case --regex --fixed-strings --absolute-path --list-details --follow --full-path --print0 --prune
    --max-depth= --min-depth= --exact-depth= --type= --extension= --exclude= --size= --changed-within=
    --changed-before= --owner= --color= --max-results= --search-path= --base-directory= --strip-cwd-prefix
"""


def _fd(call: Invocation) -> Assessment:
    runs = ("-x", "-X", "--exec", "--exec-batch")
    split = next((index for index, word in enumerate(call.args) if word in runs), len(call.args))
    command = call.args[split + 1 :]
    if parse_options(call.args[:split], _FD_OPTIONS).unlisted or ";" in command or TEXT in command:
        return call.unknown_option()
    if not command:
        return READS
    if any("{" in word and word != "{}" for word in command):
        return unproved("effect-computed-argument", name=call.label)
    return call.shell.run(
        [NAMES if word == "{}" else word for word in command] + [NAMES] * ("{}" not in command)
    )


PROGRAMS: Table = {
    "env": _env,
    "sudo doas": _sudo,
    "command": _command,
    "builtin nohup busybox chronic unbuffer": Wraps(""),
    "exec": Wraps("-c"),
    "time": Wraps("-pvqla -fo= --verbose --portability --format= --output=", 0, {"-o --output": c.WRITES}),
    "timeout gtimeout": Wraps("-v -ks= --foreground --preserve-status --kill-after= --signal=", skip=1),
    "nice": Wraps("-# -n= --adjustment="),
    "ionice": Wraps("-t -cn="),
    "stdbuf": Wraps("-ioe="),
    "setsid": Wraps("-fw"),
    "arch": _arch,
    "watch": _watch,
    "sh bash dash": _shell,
    "zsh ksh fish pwsh": runs_script,
    "xargs": _xargs,
    "find gfind": _find,
    "fd fdfind": _fd,
    "parallel flock su chroot nsenter unshare strace ltrace script expect entr gdb": c.RUNS_CODE,
}
