"""What is known of a command's output. This shows that `find | xargs sed -n 1p` passes sed no option."""

from __future__ import annotations

from collections.abc import Sequence

from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.words import NAME, NUMBER, TEXT, is_plain_names, may_hide_option

# Commands that print only file names or ids, with the options under which they do.
_LISTERS = {
    "ls": "-1aAdrStUv",
    "pwd": "-LP",
    "which": "-a",
    "realpath": "-ems",
    "readlink": "-efm",
    "dirname": "",
    "basename": "",
    "whoami": "",
    "hostname": "-fs",
    "uname": "-mrs",
    "seq": "-w",
    "pgrep": "-fnox -u=",
    "pidof": "-s",
    "fd": "-0aHIgis -dteE= --hidden --type= --extension=",
    "git ls-files": "-zcmod --cached --modified --others --exclude-standard",
    "git rev-parse": "--short --abbrev-ref --verify --show-toplevel --git-dir",
    "git merge-base": "",
    "git rev-list": "-# -n= --all --max-count= --max-parents= --tags --reverse --before= --since=",
    "git tag": "-l --list --sort= --merged --contains --points-at",
    "git describe": "--tags --abbrev --always",
}
# Commands that print only file names or ids when given one of these options.
_LISTERS_WITH = {
    "grep": (
        "-l -L --files-with-matches",
        "-lLrRiIEFwsZ -e= --files-with-matches --include= --exclude= --exclude-dir=",
    ),
    "rg": ("-l --files --files-with-matches", "-l0iFwS -egt= --files --files-with-matches --hidden"),
    "git grep": ("-l", "-lziEFw -e="),
    "git diff": ("--name-only", "-z --name-only --cached --staged --diff-filter="),
    "git branch": ("--show-current --format", "-ar --show-current --format= --sort="),
    "git for-each-ref": ("--format", "--format= --sort= --count="),
    "git log": ("--format --pretty", "-# -n= --format= --pretty --reverse --no-merges --since= --grep="),
    "kubectl get": ("-o", "-onl="),
    "docker ps": ("-q", "-aql -f= --filter="),
    "command": ("-v", "-v"),
}
# The formats that print one id and nothing else.
_ID_FORMATS = ("%h", "%H", "format:%h", "format:%H", "%(refname)", "%(refname:short)", "name")
# Filters that pass on some of their input's lines unchanged.
_FILTERS = {
    "head": "-# -n=",
    "tail": "-# -n=",
    "sort": "-nruVz",
    "uniq": "",
    "grep": "-viEFw",
    "tac": "",
    "cat": "",
}


def output_of(words: Sequence[str], stdin: str) -> str:
    name, *args = words
    if name in ("git", "docker", "kubectl") and args:
        name = f"{name} {args.pop(0)}"
    if any(map(may_hide_option, args)):
        return TEXT
    if name == "echo":
        # Shells differ on echo's options and escapes.
        text = " ".join(args)
        return TEXT if text.startswith("-") or "\\" in text else text
    if name == "printf" and args[:1] in (["%s\\n"], ["%s\\0"]) and all(map(is_plain_names, args[1:])):
        return NAME
    if name == "cat" and not args:
        return stdin
    if (name == "wc" and args in (["-l"], ["-c"], ["-w"])) or (name == "nproc" and not args):
        return NUMBER
    if name == "date":
        return NAME if args and args[-1].startswith("+%") and is_plain_names(args[-1]) else TEXT
    return NAME if _lists_names(name, args) or (stdin == NAME and _filters(name, args)) else TEXT


def _lists_names(name: str, args: list[str]) -> bool:
    if name == "find":
        return not any(
            arg.startswith(("-printf", "-exec", "-ok", "-ls", "--", "-help", "-version")) for arg in args
        )
    required, allowed = _LISTERS_WITH.get(name, ("", _LISTERS.get(name)))
    if allowed is None:
        return False
    options = parse_options(args, allowed)
    # These print their operands, or a part of them.
    echoes = name in ("basename", "dirname", "realpath", "readlink", "seq", "git rev-parse")
    if echoes and not all(is_plain_names(word.replace("/", " ")) for word in options.operands):
        return False
    if name.startswith(("git", "kubectl")) and required:
        options.unlisted |= any(value not in _ID_FORMATS for value in options.values("--format --pretty -o"))
    return not options.unlisted and (not required or options.has(required))


def _filters(name: str, args: list[str]) -> bool:
    if name not in _FILTERS:
        return False
    options = parse_options(args, _FILTERS[name])
    return not options.unlisted and len(options.operands) == (name == "grep")
