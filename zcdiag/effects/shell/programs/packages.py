"""Package managers, build tools and linters."""

from __future__ import annotations

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment
from zcdiag.effects.shell.usage import (
    Invocation,
    Reads,
    ReadsUnless,
    ReadsWith,
    Subcommands,
    Table,
    runs_script,
)

_PIP_LOGS = ReadsUnless({"--log --log-file --report": c.WRITES, "--python": c.RUNS_CODE})


def _pip_query(call: Invocation) -> Assessment:
    # `--local` only reads, but anything longer abbreviates `--local-log`.
    return (
        call.unknown_option() if any(word.startswith("--local-") for word in call.args) else _PIP_LOGS(call)
    )


_PIP_SUBCOMMANDS: Table = {
    "list show freeze check index inspect search debug help tree": _pip_query,
    "config": Subcommands({"list get debug": _pip_query}, otherwise=c.CHANGES_SETTINGS),
    "cache": Subcommands({"dir info list": _pip_query}, otherwise=c.DELETES_DATA),
    "install uninstall sync": c.CHANGES_PACKAGES,
    "download wheel compile": c.WRITES_FILES,
}
PIP = Subcommands(_PIP_SUBCOMMANDS, "-qvV --version --disable-pip-version-check --no-cache-dir --no-color")

_LISTS = Subcommands({"list ls": None}, otherwise=c.CHANGES_PACKAGES)
_NODE_COMMON: Table = {
    "list ls outdated why info view": None,
    "audit": Reads(
        "--json --production --prod --omit= --audit-level= --level=",
        operands=0,
        extra_operand=c.CHANGES_PACKAGES,
    ),
    "config": Subcommands({"get list ls": None}, otherwise=c.CHANGES_SETTINGS),
    "install i ci add remove rm uninstall update up upgrade link prune dedupe rebuild": c.CHANGES_PACKAGES,
    "publish unpublish deprecate": c.PUBLISHES,
    "run run-script exec dlx x": runs_script,
    "test t start build lint": c.NOT_KNOWN,
    "init pack": c.WRITES_FILES,
}
_SYSTEM_PACKAGES = Subcommands(
    {
        """list search show info policy depends rdepends madison showpkg provides repolist
        check-update""": ReadsUnless({"-o --option -c --config-file --setopt": c.NOT_KNOWN})
    },
    "-qy --yes --quiet",
    otherwise=c.CHANGES_PACKAGES,
)
_CHECK_ONLY = "--check --diff --check-only"
_FORMATS = ReadsWith("--check", "--all", c.WRITES_FILES)

PROGRAMS: Table = {
    "pip": PIP,
    "uv": Subcommands(
        {
            "pip": PIP,
            "python tool": Subcommands(
                {"list find dir": None, "run": runs_script}, otherwise=c.CHANGES_PACKAGES
            ),
            "run": runs_script,
            "add remove sync lock venv tree export": c.CHANGES_PACKAGES,
            "build init": c.BUILDS,
            "publish": c.PUBLISHES,
        }
    ),
    "poetry pipx pipenv pdm": Subcommands(
        {
            "show list check graph search": None,
            "env": Subcommands({"info list": None}, otherwise=c.CHANGES_PACKAGES),
            "run": runs_script,
            "install uninstall add remove update upgrade lock sync": c.CHANGES_PACKAGES,
            "build": c.BUILDS,
            "publish": c.PUBLISHES,
        }
    ),
    "conda mamba micromamba": Subcommands(
        {"list info search": None, "env": _LISTS, "run": c.RUNS_CODE}, otherwise=c.CHANGES_PACKAGES
    ),
    "twine": Subcommands({"check": None, "upload": c.PUBLISHES}),
    "npm": Subcommands(
        {
            **_NODE_COMMON,
            "ll la show v search explain root prefix whoami ping query help": None,
            "run run-script": lambda call: runs_script(call) if call.args else READS,
            "version": Reads("--json", operands=0, extra_operand=c.CHANGES_REPOSITORY),
            "pkg": Subcommands({"get": None}, otherwise=c.CHANGES_FILES),
            "dist-tag owner": Subcommands({"ls list": None}, otherwise=c.CHANGES_REMOTE),
        },
        "-gs -w= --global --silent --json --prefix= --registry= --workspace=",
    ),
    "pnpm": Subcommands(_NODE_COMMON, "-rg -C= --filter= --dir="),
    "yarn": Subcommands(
        {**_NODE_COMMON, "ls view": c.NOT_KNOWN}, "-s --silent --cwd=", bare=c.CHANGES_PACKAGES
    ),
    "bun deno npx bunx uvx just task rake tox nox": runs_script,
    "cargo": Subcommands(
        {
            "version search locate-project verify-project read-manifest pkgid help info": ReadsUnless(
                {"--config": c.RUNS_CODE}
            ),
            # These write Cargo.lock when it is missing or stale.
            "tree metadata": ReadsWith(
                "--locked --frozen --no-deps",
                "-d -pei= --offline --workspace --duplicates --depth= --format-version= --manifest-path=",
                c.NOT_KNOWN,
            ),
            "fmt": lambda call: READS if call.args[-2:] == ["--", "--check"] else _FORMATS(call),
            "build b check c clippy doc clean": c.BUILDS,
            "test t run r bench": c.NOT_KNOWN,
            "install": ReadsWith("--list", "", c.CHANGES_PACKAGES),
            "uninstall add remove update fetch": c.CHANGES_PACKAGES,
            "new init fix": c.CHANGES_FILES,
            "publish yank": c.PUBLISHES,
        },
        "-q --quiet --offline --locked --list",
    ),
    "rustup": Subcommands(
        {"show which": None, "toolchain target component": _LISTS, "run": c.RUNS_CODE},
        otherwise=c.CHANGES_PACKAGES,
    ),
    "go": Subcommands(
        {
            "version doc help": None,
            "env": ReadsUnless({"-w -u --w --u": c.CHANGES_SETTINGS}),
            "list": ReadsUnless({"-mod -toolexec -export -modfile": c.BUILDS}),
            "mod": Subcommands({"graph why verify": None}, otherwise=c.CHANGES_PACKAGES),
            "build vet clean fmt": c.BUILDS,
            "get install": c.CHANGES_PACKAGES,
            "run": runs_script,
        }
    ),
    "gem bundle composer": Subcommands(
        {"list info show search outdated": None, "exec run": runs_script, "push": c.PUBLISHES},
        bare=c.CHANGES_PACKAGES,
        otherwise=c.CHANGES_PACKAGES,
    ),
    "apt apt-get apt-cache dnf yum apk zypper snap flatpak": _SYSTEM_PACKAGES,
    "apt-mark": Subcommands({"showmanual showauto showhold": None}, otherwise=c.CHANGES_PACKAGES),
    "brew": Subcommands(
        {"list ls info search outdated deps uses leaves config doctor": None, "services": _LISTS},
        "--prefix",
        otherwise=c.CHANGES_PACKAGES,
    ),
    "dpkg": ReadsWith(
        "-l -L -s -S -c -I --list --listfiles --status --search --get-selections --print-architecture",
        "",
        c.CHANGES_PACKAGES,
    ),
    "dpkg-query pkg-config shellcheck yamllint pyflakes": None,
    "rpm": ReadsWith("-q --query", "-ailfp", c.CHANGES_PACKAGES),
    "pacman": ReadsWith("-Q", "-eilmoqsdt", c.CHANGES_PACKAGES),
    # Even `make -n` runs `$(shell ...)` and recipes marked `+`.
    "make gmake": runs_script,
    "cmake ninja meson gcc g++ cc clang rustc javac": c.BUILDS,
    "black isort rustfmt": ReadsWith(_CHECK_ONLY, "-q -l= --quiet --line-length= --edition=", c.WRITES_FILES),
    "prettier": ReadsWith("--check -c -l --list-different", "", c.WRITES_FILES),
    "gofmt": Reads("-ldsew", {"-w": c.WRITES_FILES}),
    "flake8": Reads("-q --count --statistics --max-line-length= --select= --ignore= --exclude="),
    "pytest tsc mypy ruff eslint jest vitest mvn gradle dotnet": c.NOT_KNOWN,
}
