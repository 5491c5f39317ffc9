"""Where `watch` delivers its alerts: the operator's command, and Apprise's services."""

import hashlib
import json
import logging
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from zcdiag.evidence.json_values import decode_text
from zcdiag.text.messages import Message, ZcdiagError
from zcdiag.text.renderer import Renderer

URL_VARIABLE = "ZCDIAG_NOTIFY"
# zcdiag's own secrets, which the operator's command has no need of.
_SECRET_VARIABLES = (URL_VARIABLE, "ZCDIAG_GATEWAY_TOKEN")
COMMAND_TIMEOUT = 60


class Notification(NamedTuple):
    title: str
    body: str


class Receiver(Protocol):
    key: str  # identifies its messages in the outbox
    name: str  # shown in warnings
    most_tries: int
    takes_events: bool  # whether it is sent each event's JSON, and not a notification

    def send(self, message: str) -> Message | None:
        """Deliver a message. Returns the reason if that failed."""

    def abort(self) -> None: ...


class Command:
    """The `--exec` command. Events go to its stdin, and never into its command line."""

    key = name = "--exec"
    most_tries, takes_events = 5, True

    def __init__(self, line: str) -> None:
        self._line = line
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, message: str) -> Message | None:
        environment = {name: value for name, value in os.environ.items() if name not in _SECRET_VARIABLES}
        try:
            # Its output goes to stderr, since stdout has only events.
            with subprocess.Popen(
                self._line,
                shell=True,
                stdin=subprocess.PIPE,
                stdout=2,
                env=environment,
                start_new_session=True,
            ) as self._process:
                try:
                    self._process.communicate(f"{message}\n".encode(), COMMAND_TIMEOUT)
                except subprocess.TimeoutExpired:
                    self.abort()
                    return Message("watch-too-slow", seconds=COMMAND_TIMEOUT)
        except OSError as error:
            return Message("error-file", path=self.name, reason=error.strerror or "")
        status = self._process.returncode
        return Message("watch-exit-status", status=str(status)) if status else None

    def abort(self) -> None:
        if self._process and self._process.poll() is None:
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)


class Service:
    """One Apprise URL. It holds a token, so it is never shown or stored."""

    # With the longest pause between tries, this is about a day.
    most_tries, takes_events = 300, False

    def __init__(self, url: str, number: int) -> None:
        try:
            import apprise
        except ImportError:
            raise ZcdiagError("error-notify-extra") from None
        # The logs of Apprise and its libraries quote URLs, which hold tokens.
        logging.disable()
        self._apprise = apprise.Apprise(asset=apprise.AppriseAsset(app_id="zcdiag", async_mode=False))
        if not self._apprise.add(url):
            raise ZcdiagError("error-notify-url", number=number)
        self.key = hashlib.sha256(os.fsencode(url)).hexdigest()[:12]
        self.name = f"--notify {number} ({self._apprise[0].service_name})"

    def send(self, message: str) -> Message | None:
        title, body = json.loads(message)
        sent = self._apprise.notify(body, title, body_format="text")
        return None if sent else Message("watch-not-accepted")

    def abort(self) -> None:
        """A send cannot be interrupted, but its thread ends with the process."""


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
    urls = list(dict.fromkeys(urls or os.environ.get(URL_VARIABLE, "").split()))
    renderer.redactor.add(urls)
    services: list[Receiver] = [Service(url, number) for number, url in enumerate(urls, 1)]
    return [*services, Command(command)] if command else services
