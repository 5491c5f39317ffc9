"""Which variables a script may set without changing what its programs do."""

from __future__ import annotations

from zcdiag.effects.shell.words import word_set

SYSTEM_FOLDERS = word_set("/bin /sbin /usr/bin /usr/sbin /usr/local/bin /usr/local/sbin /opt/homebrew/bin")

_HARMLESS = word_set("""
    LANG LANGUAGE TZ TERM COLUMNS LINES IFS NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE GREP_COLOR
    GREP_COLORS LS_COLORS JQ_COLORS TIME_STYLE QUOTING_STYLE BLOCK_SIZE BLOCKSIZE TIMEFORMAT MANWIDTH CI
    GIT_TERMINAL_PROMPT GIT_OPTIONAL_LOCKS GIT_DIR GIT_WORK_TREE GIT_LITERAL_PATHSPECS GIT_CONFIG_NOSYSTEM
    GH_HOST GH_REPO GH_NO_UPDATE_NOTIFIER PGHOST PGPORT PGUSER PGDATABASE PGPASSWORD PGSSLMODE
    PGCONNECT_TIMEOUT MYSQL_PWD REDISCLI_AUTH AWS_PROFILE AWS_REGION AWS_DEFAULT_REGION AWS_ACCESS_KEY_ID
    KUBECONFIG DOCKER_HOST DOCKER_CONTEXT COMPOSE_PROJECT_NAME SYSTEMD_COLORS HTTP_PROXY HTTPS_PROXY NO_PROXY
    http_proxy https_proxy no_proxy PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED PYTHONIOENCODING PYTHONUTF8
    NODE_ENV DEBIAN_FRONTEND HOMEBREW_NO_AUTO_UPDATE
    """)
_CREDENTIAL_ENDINGS = ("_TOKEN", "_API_KEY", "_ACCESS_KEY", "_PASSWORD")

# A shell variable reaches programs only if it is already exported, as these may be.
_OFTEN_EXPORTED = word_set("""
    HOME SHELL ENV CDPATH SHELLOPTS PS4 PROMPT_COMMAND EDITOR VISUAL BROWSER POSIXLY_CORRECT GZIP BZIP
    BZIP2 ZIP UNZIP TAPE MANOPT AWKPATH WGETRC PSQLRC EXECIGNORE GLOBIGNORE SSLKEYLOGFILE path
    """)
_EXPORTED_PREFIXES = (
    *(
        "BASH",
        "LD_",
        "DYLD_",
        "GIT_",
        "GH_",
        "XDG_",
        "PYTHON",
        "PERL",
        "RUBY",
        "NODE_",
        "NPM_",
        "npm_",
        "PIP_",
    ),
    *(
        "LESS",
        "SSH_",
        "SUDO_",
        "CURL_",
        "RIPGREP_",
        "CARGO_",
        "RUSTC",
        "DOCKER_",
        "SYSTEMD_",
        "XZ_",
        "GCONV_",
    ),
)


def is_harmless(name: str, value: str, *, exported: bool) -> bool:
    """Whether an assignment leaves programs as they were. `exported` means that a program receives it."""
    if name in _HARMLESS or name.startswith("LC_") or name.endswith(_CREDENTIAL_ENDINGS):
        return True
    if name == "PATH":
        return set(value.split(":")) <= SYSTEM_FOLDERS
    if name.endswith("PAGER"):
        return value in ("", "cat")
    if name in _OFTEN_EXPORTED or name.startswith(_EXPORTED_PREFIXES) or name.endswith("_OPTIONS"):
        return False
    # By convention programs leave lower-case names, and single letters, to scripts.
    return not exported or len(name) == 1 or (name.islower() and "_" not in name)
