"""The kinds of change that tools and programs make. Each has one phrase in `effects.ftl`."""

from __future__ import annotations

from zcdiag.effects.model import Assessment, Effect, Repeat
from zcdiag.text.messages import Message

_LONGEST_CHECKED_PATH = 200


class Change:
    """A phrase about a subject: a path, a host, or a program with its subcommand.

    `check` is a read-only command, with `{}` where a path goes.
    """

    __slots__ = ("check", "effect", "key", "repeat")

    def __init__(self, key: str, effect: Effect, repeat: Repeat, check: str | None = None) -> None:
        self.key = key
        self.effect = effect
        self.repeat = repeat
        self.check = check

    def checked_by(self, check: str | None) -> Change:
        return Change(self.key, self.effect, self.repeat, check)

    def repeating(self, repeat: Repeat) -> Change:
        return Change(self.key, self.effect, repeat, self.check)

    def of(self, subject: str | None) -> Assessment:
        """The change applied to a subject, or to a file whose name is not known."""
        why = Message(self.key, name=subject or Message("effect-some-file"))
        return Assessment(self.effect, why, self.repeat, self._check_for(subject))

    def _check_for(self, path: str | None) -> str | None:
        if self.check is None or "{}" not in self.check:
            return self.check
        if not path or not path.isprintable() or len(path) > _LONGEST_CHECKED_PATH or "[REDACTED" in path:
            return None
        import shlex

        if path.startswith("~/"):
            return self.check.replace("{}", "~/" + shlex.quote(path[2:]))
        return self.check.replace("{}", shlex.quote(f"./{path}" if path.startswith(("-", "+")) else path))


def unproved(key: str, /, **arguments: str | Message) -> Assessment:
    return Assessment(Effect.UNKNOWN, Message(key, **arguments), Repeat.UNKNOWN)


# The subject is a path.
WRITES = Change("effect-writes", Effect.LOCAL, Repeat.OVERWRITE, "ls -ld {}")
APPENDS = Change("effect-appends", Effect.LOCAL, Repeat.DUPLICATE, "tail {}")
EDITS = Change("effect-edits", Effect.LOCAL, Repeat.UNKNOWN, "ls -ld {}")
CREATES = Change("effect-creates", Effect.LOCAL, Repeat.OVERWRITE, "ls -ld {}")
DELETES = Change("effect-deletes", Effect.LOCAL, Repeat.IRREVERSIBLE, "ls -ld {}")
MOVES = Change("effect-moves", Effect.LOCAL, Repeat.UNKNOWN, "ls -ld {}")
SETS_PERMISSIONS = Change("effect-sets-permissions", Effect.LOCAL, Repeat.OVERWRITE, "ls -ld {}")
UPLOADS = Change("effect-uploads", Effect.EXTERNAL, Repeat.DUPLICATE)

# The subject is a host.
SENDS_DATA = Change("effect-sends-data", Effect.EXTERNAL, Repeat.DUPLICATE)
ACTS_BY_GET = Change("effect-acts-by-get", Effect.EXTERNAL, Repeat.UNKNOWN)
GETS_PRIVATE_HOST = Change("effect-gets-private-host", Effect.UNKNOWN, Repeat.UNKNOWN)
GETS_SECRET_PATH = Change("effect-gets-secret-path", Effect.UNKNOWN, Repeat.UNKNOWN)
RUNS_REMOTELY = Change("effect-runs-remotely", Effect.EXTERNAL, Repeat.UNKNOWN)

# The subject is a tool or a program.
CHANGES_FILES = Change("effect-changes-files", Effect.LOCAL, Repeat.UNKNOWN)
WRITES_FILES = CHANGES_FILES.repeating(Repeat.OVERWRITE)
DELETES_DATA = Change("effect-deletes-data", Effect.LOCAL, Repeat.IRREVERSIBLE)
PURGES = Change("effect-deletes-data", Effect.EXTERNAL, Repeat.IRREVERSIBLE)
CHANGES_STATE = Change("effect-changes-state", Effect.LOCAL, Repeat.UNKNOWN)
SETS_STATE = CHANGES_STATE.repeating(Repeat.OVERWRITE)
ADDS_RECORD = Change("effect-adds-record", Effect.LOCAL, Repeat.DUPLICATE)
CHANGES_SETTINGS = Change("effect-changes-settings", Effect.LOCAL, Repeat.OVERWRITE)
CHANGES_MEMORY = Change("effect-changes-memory", Effect.LOCAL, Repeat.OVERWRITE)
CHANGES_REPOSITORY = Change("effect-changes-repository", Effect.LOCAL, Repeat.UNKNOWN, "git status")
UPDATES_REPOSITORY = CHANGES_REPOSITORY.repeating(Repeat.OVERWRITE)
COMMITS = Change("effect-commits", Effect.LOCAL, Repeat.DUPLICATE, "git log -1")
DISCARDS_WORK = Change("effect-discards-work", Effect.LOCAL, Repeat.IRREVERSIBLE, "git status")
CHANGES_DATABASE = Change("effect-changes-database", Effect.LOCAL, Repeat.UNKNOWN)
CHANGES_REMOTE_DATABASE = Change("effect-changes-database", Effect.EXTERNAL, Repeat.UNKNOWN)
CHANGES_PACKAGES = Change("effect-changes-packages", Effect.LOCAL, Repeat.OVERWRITE)
CHANGES_SERVICES = Change("effect-changes-services", Effect.LOCAL, Repeat.UNKNOWN)
BUILDS = Change("effect-builds", Effect.LOCAL, Repeat.OVERWRITE)
PUBLISHES = Change("effect-publishes", Effect.EXTERNAL, Repeat.IRREVERSIBLE)
SENDS_MESSAGE = Change("effect-sends-message", Effect.EXTERNAL, Repeat.DUPLICATE)
CHANGES_REMOTE = Change("effect-changes-remote", Effect.EXTERNAL, Repeat.UNKNOWN)
CREATES_REMOTE = CHANGES_REMOTE.repeating(Repeat.DUPLICATE)
DELETES_REMOTE = Change("effect-deletes-remote", Effect.EXTERNAL, Repeat.IRREVERSIBLE)
OPERATES_PAGE = Change("effect-operates-page", Effect.EXTERNAL, Repeat.UNKNOWN)
OPERATES_DEVICE = Change("effect-operates-device", Effect.EXTERNAL, Repeat.UNKNOWN)
STARTS_WORK = Change("effect-starts-work", Effect.DELEGATES, Repeat.DUPLICATE)
SCHEDULES = Change("effect-schedules", Effect.DELEGATES, Repeat.DUPLICATE)
RUNS_CODE = Change("effect-runs-code", Effect.UNKNOWN, Repeat.UNKNOWN)
NOT_KNOWN = Change("effect-not-known", Effect.UNKNOWN, Repeat.UNKNOWN)


def on_host(change: Change, address: str | None) -> Assessment:
    """A change at a URL or `user@host`. Only the host is named: the rest may hold a key."""
    from urllib.parse import urlsplit

    try:
        host = urlsplit(address if "://" in address else f"//{address}").hostname if address else None
    except ValueError:
        host = None
    name = host if host and host.isprintable() and " " not in host else Message("effect-some-host")
    return Assessment(change.effect, Message(change.key, name=name), change.repeat)


def http_request(method: str, url: str | None) -> Assessment:
    """A request that has a body, or is not a GET, HEAD or OPTIONS."""
    repeats = {"PUT": Repeat.OVERWRITE, "DELETE": Repeat.IRREVERSIBLE, "POST": Repeat.DUPLICATE}
    return on_host(SENDS_DATA.repeating(repeats.get(method, Repeat.UNKNOWN)), url)
