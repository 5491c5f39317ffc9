"""git, and the command-line clients of GitHub and GitLab."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, Effect, Repeat
from zcdiag.effects.shell.arguments import parse_options
from zcdiag.effects.shell.paths import with_check_in
from zcdiag.effects.shell.usage import (
    Invocation,
    Reads,
    ReadsUnless,
    ReadsWith,
    Subcommands,
    Table,
    Usage,
    assess_usage,
)
from zcdiag.effects.shell.words import as_url, is_literal, may_be_several
from zcdiag.effects.urls import UNSEEN, assess_get

_GLOBAL = """
    -Pp -Cc= --no-pager --paginate --no-optional-locks --literal-pathspecs --no-replace-objects --bare
    --git-dir= --work-tree=
"""
# Many other settings name a program for git to run.
_HARMLESS_SETTINGS = (
    *("color.", "advice.", "status.", "log.", "grep.", "column.", "blame.", "user.", "safe.directory="),
    *("core.quotepath=", "core.abbrev=", "core.filemode=", "core.autocrlf=", "core.whitespace="),
    *("diff.renames=", "diff.algorithm=", "diff.noprefix=", "diff.context=", "diff.renamelimit="),
)
_NO_PAGER = ("core.pager=cat", "core.pager=")

_HISTORY = ReadsUnless({"--output": c.WRITES, "--ext-diff": c.RUNS_CODE})
_REF_FILTERS = "--contains --no-contains --merged --no-merged --points-at"
_REF_FORMATS = "-i --sort= --format= --color --no-color --column --no-column --ignore-case"
_BRANCHES = c.CHANGES_REPOSITORY.checked_by("git branch -avv")
_TAGS = c.CHANGES_REPOSITORY.checked_by("git tag --list")
_STASHES = c.CHANGES_REPOSITORY.checked_by("git stash list")
_SETTINGS = c.CHANGES_SETTINGS.checked_by("git config --list")


class _ListsRefs:
    """A subcommand that only lists refs when given no operand, or an option that makes operands patterns."""

    def __init__(self, listing: str, listed: str, otherwise: Usage) -> None:
        self.listing = listing
        self.listed = listed
        self.otherwise = otherwise

    def __call__(self, call: Invocation) -> Assessment:
        options = parse_options(call.args, f"{self.listing} {self.listed}")
        lists = not options.unlisted and (not options.operands or options.has(self.listing))
        return READS if lists else assess_usage(self.otherwise, call)


def _config(call: Invocation) -> Assessment:
    getters = "-l --list --get --get-all --get-regexp --get-urlmatch"
    scopes = (
        "-z -f= --global --system --local --worktree --file= --show-origin --show-scope --name-only --null"
    )
    # git reads options only before the first operand: `git config a.b --list` sets a value.
    options = parse_options(call.args, f"{getters} {scopes} --bool --int --type= --default=", leading=True)
    first = "".join(options.operands[:1])
    one_key = len(options.operands) == 1 and "." in first and not may_be_several(first)
    reads = options.has(getters) or one_key or first in ("get", "list")
    return READS if reads and not options.unlisted else _SETTINGS.of(call.label)


def _reflog(call: Invocation) -> Assessment:
    changes = any(word in ("expire", "delete", "drop", "write") for word in call.args)
    computed = call.args[:1] and not is_literal(call.args[0])
    return c.DISCARDS_WORK.of(call.label) if changes or computed else _HISTORY(call)


def _stash(call: Invocation) -> Assessment:
    actions: Table = {"list show": _HISTORY, "drop clear": c.DISCARDS_WORK.checked_by("git stash list")}
    # `git stash` pushes when no action is named, or when options come first.
    names_action = call.args and call.args[0].isalpha()
    return Subcommands(actions, otherwise=_STASHES)(call) if names_action else _STASHES.of(call.label)


def _reset(call: Invocation) -> Assessment:
    return (c.DISCARDS_WORK if "--hard" in call.args else c.CHANGES_REPOSITORY).of(call.label)


def _checkout(call: Invocation) -> Assessment:
    discards = not {"--", ".", "-f", "--force"}.isdisjoint(call.args)
    return (c.DISCARDS_WORK if discards else c.UPDATES_REPOSITORY).of(call.label)


def _push(call: Invocation) -> Assessment:
    rewrites = any(
        word.startswith(("-f", "--force", "-d", "--delete", "--mirror", "+", ":")) for word in call.args
    )
    repeat = Repeat.IRREVERSIBLE if rewrites else Repeat.OVERWRITE
    return c.CHANGES_REMOTE.repeating(repeat).checked_by("git status -sb").of(call.label)


_GIT = Subcommands(
    {
        """status rev-parse ls-files ls-tree cat-file for-each-ref show-ref merge-base
        name-rev count-objects check-ignore check-attr check-ref-format check-mailmap cherry
        show-branch var version verify-pack verify-commit verify-tag patch-id""": None,
        """log show diff shortlog whatchanged blame annotate rev-list diff-tree diff-index diff-files
        range-diff""": _HISTORY,
        "describe": Reads(
            """--tags --all --always --long --abbrev --dirty --contains --exact-match --first-parent
            --match= --exclude="""
        ),
        "grep": ReadsUnless({"-O --open-files-in-pager": c.RUNS_CODE}),
        "ls-remote": Reads("-htq --heads --branches --tags --refs --symref --get-url --exit-code --sort="),
        "fsck": Reads(
            """--full --strict --dangling --no-dangling --unreachable --no-reflogs --no-progress
            --connectivity-only"""
        ),
        "help": Reads("-ag --all"),
        "hash-object": Reads("-t= --stdin --no-filters -w", {"-w": c.UPDATES_REPOSITORY}),
        "archive": Reads("-lv -o= --list --format= --prefix= --output=", {"-o --output": c.WRITES}),
        "format-patch": ReadsWith("--stdout", "-#", c.WRITES_FILES),
        "branch": _ListsRefs(
            f"-l --list {_REF_FILTERS}",
            f"-arv --all --remotes --verbose --show-current --abbrev --no-abbrev {_REF_FORMATS}",
            _BRANCHES,
        ),
        "tag": _ListsRefs(f"-l --list -n {_REF_FILTERS}", f"-# {_REF_FORMATS}", _TAGS),
        "config": _config,
        "reflog": _reflog,
        "symbolic-ref": Reads("-q --quiet --short", operands=1, extra_operand=c.UPDATES_REPOSITORY),
        "remote": Subcommands({"show get-url": None}, "-v --verbose", otherwise=c.CHANGES_REPOSITORY),
        "stash": _stash,
        "worktree": Subcommands(
            {"list": None}, otherwise=c.CHANGES_REPOSITORY.checked_by("git worktree list")
        ),
        "notes": Subcommands({"list show": None}, "--ref=", otherwise=c.CHANGES_REPOSITORY),
        "submodule": Subcommands(
            {"status summary": None, "foreach": c.RUNS_CODE}, "-q --quiet", None, c.CHANGES_REPOSITORY
        ),
        "bisect": Subcommands({"log": None, "run": c.RUNS_CODE}, otherwise=c.CHANGES_REPOSITORY),
        "bundle": Subcommands({"verify list-heads": None}, otherwise=c.WRITES_FILES),
        "sparse-checkout": Subcommands({"list": None}, otherwise=c.CHANGES_REPOSITORY),
        "lfs": Subcommands({"ls-files status version env": None, "push": c.CHANGES_REMOTE}),
        "apply": ReadsWith(
            "--check --stat --numstat --summary", "-vR -p= --verbose --reverse --cached", c.CHANGES_FILES
        ),
        "clean": ReadsWith("-n --dry-run", "-dfxXq -e=", c.DISCARDS_WORK),
        "add": ReadsWith("-n --dry-run", "-Auv --all", c.UPDATES_REPOSITORY),
        "rm mv": ReadsWith("-n --dry-run", "-r --cached", c.CHANGES_REPOSITORY),
        "commit": ReadsWith("--dry-run", "-a -m= --short", c.COMMITS),
        "merge cherry-pick revert am": c.COMMITS,
        "reset": _reset,
        "checkout": _checkout,
        "restore filter-branch filter-repo prune": c.DISCARDS_WORK,
        "switch fetch pull clone init gc repack pack-refs update-index update-ref": c.UPDATES_REPOSITORY,
        "rebase replace read-tree write-tree commit-tree checkout-index maintenance": c.CHANGES_REPOSITORY,
        "push": ReadsWith("-n --dry-run", "-uv --tags", _push),
        "send-email": c.SENDS_MESSAGE,
    }
)


def _git(call: Invocation) -> Assessment:
    options = parse_options(call.args, _GLOBAL, leading=True)
    if options.unlisted:
        return call.unknown_option()
    result = _GIT(call.descend(None, options.operands))
    settings = (setting.lower() for setting in options.values("-c"))
    if result.effect is Effect.READ_ONLY and not all(
        setting.startswith(_HARMLESS_SETTINGS) or setting in _NO_PAGER for setting in settings
    ):
        return call.unknown_option()
    for directory in reversed(options.values("-C")):
        result = with_check_in(directory, result)
    return with_check_in(None, result) if options.has("--git-dir --work-tree") else result


def _api(call: Invocation) -> Assessment:
    fields = "-f -F --field --raw-field --input"
    listed = """
        -i -XHqtfFp= --method= --header= --jq= --template= --field= --raw-field= --input= --paginate
        --slurp --include --silent --hostname=
    """
    options = parse_options(call.args, listed)
    methods = {method.upper() for method in options.values("-X --method")}
    if options.operands == ["graphql"]:
        # A query only reads, but one from a file or a variable could be a mutation.
        values = options.values(fields)
        readable = all(
            is_literal(value) and "=@" not in value and "mutation" not in value for value in values
        )
        reads = readable and not options.has("--input")
    else:
        reads = methods <= {"GET", "HEAD"} and (bool(methods) or not options.has(fields))
    overridden = any("method" in header.lower().partition(":")[0] for header in options.values("-H --header"))
    if not reads or overridden:
        return (c.DELETES_REMOTE if "DELETE" in methods else c.CHANGES_REMOTE).of(call.label)
    if options.unlisted:
        return call.unknown_option()
    endpoint = as_url(options.operands[0]) if options.operands else ""
    if "://" in endpoint.partition("?")[0]:
        return assess_get(endpoint, call.shell.rules)
    return READS._replace(get_urls=(endpoint.replace(UNSEEN, "…"),))


_FORGE_ACTIONS = Subcommands(
    {
        "list ls view status diff checks watch get trace": ReadsUnless({"--web": c.CHANGES_STATE}),
        "create comment note review fork upload run rerun": c.CREATES_REMOTE,
        "merge": c.CHANGES_REMOTE.repeating(Repeat.IRREVERSIBLE),
        "delete": c.DELETES_REMOTE,
        "checkout clone": c.UPDATES_REPOSITORY,
        "download": c.WRITES_FILES,
        "login logout switch setup-git set-default": c.CHANGES_SETTINGS,
    },
    "-R= --repo=",
    otherwise=c.CHANGES_REMOTE,
)

PROGRAMS: Table = {
    "git": _git,
    "gh glab": Subcommands(
        {
            """pr mr issue repo run workflow release gist label secret variable cache auth
            config alias extension project ruleset org ssh-key gpg-key codespace ci""": _FORGE_ACTIONS,
            "search status version help": ReadsUnless({"--web": c.CHANGES_STATE}),
            "api": _api,
        },
        "-R= --repo=",
    ),
    "svn hg": Subcommands({"status st log info ls list blame": Reads("-vqu -lr= --limit=")}),
}
