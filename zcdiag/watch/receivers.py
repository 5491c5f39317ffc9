"""Where `watch` delivers its alerts: stdout, the operator's command, and Apprise's services."""

import hashlib
import json
import logging
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple

from zcdiag.evidence.json_values import decode_text
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.watch.progress import MOST_WAITING

URL_VARIABLE = "ZCDIAG_NOTIFY"
# zcdiag's own secrets, which no program that it starts has any need of.
_SECRET_VARIABLES = (URL_VARIABLE, "ZCDIAG_GATEWAY_TOKEN")
COMMAND_TIMEOUT = 60


class NotificationKind(StrEnum):
    """Apprise's types of notification."""

    INFO = "info"
    SUCCESS = "success"
    WARNING = "warning"
    FAILURE = "failure"


class Notification(NamedTuple):
    title: str
    body: str
    kind: NotificationKind = NotificationKind.WARNING  # a stored message may have none


class Feed(Enum):
    """What a receiver is sent."""

    OUTPUT = auto()  # each event as it is printed
    EVENTS = auto()  # each event's JSON
    NOTIFICATIONS = auto()


class _Loudness(NamedTuple):
    setting: str  # the attribute of Apprise's plugin
    loud: object
    quiet: object


# Apprise shows a type only as an icon or a colour. These services can also ring or stay quiet.
_LOUDNESS = {
    "ntfy": _Loudness("priority", "high", "low"),
    "Gotify": _Loudness("priority", 8, 3),
    "Pushover": _Loudness("priority", 1, -1),
    "Telegram": _Loudness("silent", False, True),
}


class Receiver:
    key: str  # identifies its messages in the outbox
    name: str  # shown in warnings
    feed: Feed
    list_key: str | None = None  # of the comma-separated list that its URL came from
    most_tries = 300  # with the longest pause between tries, this is about a day
    keeps_order = True  # whether a refused message is tried again before each newer one

    def send(self, message: str) -> Message | None:
        """Deliver a message. Returns the reason if that failed."""
        raise NotImplementedError

    def abort(self) -> None:
        """Interrupt a send, where that is possible. Any other ends with the process."""


class StandardOutput(Receiver):
    """Standard output. It has a queue like any receiver, since its reader can stall."""

    name, feed = "stdout", Feed.OUTPUT

    def __init__(self, write: Callable[[str], None], *, as_json: bool) -> None:
        self._write, self.key = write, "stdout-json" if as_json else "stdout-text"

    def send(self, message: str) -> Message | None:
        self._write(message)
        return None


def environment_without_secrets() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _SECRET_VARIABLES}


class Command(Receiver):
    """The `--exec` command. Events go to its stdin, and never into its command line."""

    key = name = "--exec"
    feed, most_tries, keeps_order = Feed.EVENTS, 5, False

    def __init__(self, line: str) -> None:
        self._line = line
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, message: str) -> Message | None:
        try:
            # Its output goes to stderr, since stdout has only events.
            with subprocess.Popen(
                self._line,
                shell=True,
                stdin=subprocess.PIPE,
                stdout=2,
                env=environment_without_secrets(),
                start_new_session=True,
            ) as self._process:
                try:
                    self._process.communicate(f"{message}\n".encode(), COMMAND_TIMEOUT)
                except subprocess.TimeoutExpired:
                    self.abort()
                    return Message("watch-too-slow", seconds=COMMAND_TIMEOUT)
        except OSError as error:
            return Message("watch-system-error", reason=error.strerror or type(error).__name__)
        status = self._process.returncode
        return Message("watch-exit-status", status=str(status)) if status else None

    def abort(self) -> None:
        if self._process and self._process.poll() is None:
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)


class Service(Receiver):
    """One Apprise URL. It holds a token, so it is never shown or stored."""

    feed = Feed.NOTIFICATIONS

    def __init__(self, url: str, number: int, in_list: str | None = None) -> None:
        apprise = _import_apprise()
        self._apprise = apprise.Apprise(asset=apprise.AppriseAsset(app_id="zcdiag", async_mode=False))
        if not self._apprise.add(url):
            raise ZcdiagError("error-notify-url", number=number)
        self._plugin = self._apprise[0]
        self.key, self.list_key = _key_of(url), in_list and _key_of(in_list)
        self.name = f"--notify {number} ({self._plugin.service_name})"
        self._loudness = _LOUDNESS.get(str(self._plugin.service_name))
        self._levels: dict[NotificationKind, object] = {}
        if loudness := self._loudness:
            own = getattr(self._plugin, loudness.setting)
            self._levels = dict.fromkeys(NotificationKind, own) | {NotificationKind.SUCCESS: loudness.quiet}
            if f"{loudness.setting}=" not in url:
                self._levels[NotificationKind.FAILURE] = loudness.loud
        # For each message that was refused, the targets of this URL that did accept it.
        self._reached: dict[str, set[str]] = {}

    def send(self, message: str) -> Message | None:
        try:
            title, body, kind = Notification(*json.loads(message))
            kind = NotificationKind(kind)
        except (ValueError, TypeError):
            return None  # it was damaged in the outbox, so no later try can send it
        if self._loudness:
            setattr(self._plugin, self._loudness.setting, self._levels[kind])
        # One URL can name several chats or topics. Apprise asks these hooks which of them to pass over.
        before = self._reached.pop(message, set())
        reached = set(before)
        self._plugin.is_delivered = lambda target, per_message=False: repr(target) in before
        self._plugin.mark_delivered = lambda target, per_message=False: reached.add(repr(target))
        if self._apprise.notify(body, title, notify_type=kind.value, body_format="text"):
            return None
        if reached:
            self._reached[message] = reached
            if len(self._reached) > MOST_WAITING:
                del self._reached[next(iter(self._reached))]
        return Message("watch-not-accepted")


def _import_apprise() -> Any:
    try:
        import apprise
    except ImportError:
        raise ZcdiagError("error-notify-extra") from None
    # The logs of Apprise and its libraries quote URLs, which hold tokens.
    logging.disable()
    return apprise


def _key_of(url: str) -> str:
    return hashlib.sha256(os.fsencode(url)).hexdigest()[:12]


def receivers_for(
    command: str | None, urls: Sequence[str], url_file: Path | None, renderer: Renderer
) -> list[Receiver]:
    if url_file:
        try:
            lines = decode_text(url_file.expanduser().read_bytes()).splitlines()
        except OSError as error:
            # What was given for a path may be the URL itself.
            raise ZcdiagError("error-file", path="--notify-file", reason=error.strerror or "") from None
        urls = [*urls, *([line for line in map(str.strip, lines) if line and line[0] != "#"] or [""])]
    lists_by_url: dict[str, str | None] = {}
    for given in urls or os.environ.get(URL_VARIABLE, "").split():
        for url in _import_apprise().utils.parse.parse_urls(given) or [given]:
            lists_by_url.setdefault(url, None if url == given else given)
    renderer.redactor.add(lists_by_url)
    services: list[Receiver] = [
        Service(url, number, in_list) for number, (url, in_list) in enumerate(lists_by_url.items(), 1)
    ]
    return [*services, Command(command)] if command else services
