"""`watch --reply`: warns the sender of a broken request, in the chat, that part of it was carried out."""

import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from filelock import FileLock, Timeout

from zcdiag.clock import MINUTE
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.text.messages import Message, match_language, system_language, translate
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Delivery
from zcdiag.watch.alerts import Alert, Trouble
from zcdiag.watch.receivers import environment_without_secrets

# By then the sender has moved on, and a warning would only puzzle them.
_TOO_LATE = 15 * MINUTE
_TIMEOUT = 20
_PAUSES_BEFORE_TRIES = (0, 1, 4)
_LAST_CHANCE = 2
# A second process that wrote to a rolling trace could wipe out the daemon's newest rows.
_NO_TRACE = {"ZEROCLAW_observability__log_persistence": "none"}

_WORDS = {
    Trouble.HALF_DONE: "reply-half-done",
    Trouble.DELEGATE_FAILED: "reply-half-done",
    Trouble.REPEATED: "reply-half-done",
    Trouble.REPLY_LOST: "reply-answer-lost",
}


class Reply(NamedTuple):
    install: Path
    channel: str
    recipient: str
    text: str
    turn_id: str


class Replier:
    """Sends replies in a thread of its own. None is stored, so none is sent twice or after a restart."""

    def __init__(
        self, zeroclaw: Path, record: RecordFolder, started: float, on_failure: Callable[[Message], None]
    ) -> None:
        self._zeroclaw, self._started, self._on_failure = zeroclaw, started, on_failure
        self._lock = FileLock(record.path / "reply.lock", mode=0o600)
        self._replies = SimpleQueue[Reply | None]()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._replies.put(None)
        self._thread.join(_LAST_CHANCE)
        self._lock.release()

    def warn_sender(self, alert: Alert, deployment: Deployment) -> bool:
        """Queue a reply if the turn calls for one. Returns whether it did."""
        turn, install = alert.turn, deployment.install
        channel, recipient = turn.request.channel, turn.request.reply_target
        is_fresh = turn.times.last_active >= max(self._started, deployment.now - _TOO_LATE)
        if not (install and channel and recipient and is_fresh and _could_be_repeated(alert)):
            return False
        if not self._is_only_replier():
            return False
        locale = deployment.config and deployment.config.locale
        language = (match_language(locale) or "en") if locale else system_language()
        key = _WORDS.get(alert.trouble) if alert.has_effects else None
        text = translate(Message(key or "reply-maybe-half-done"), language, str)
        self._replies.put(Reply(install.root, channel, recipient, text, short_id(turn.id)))
        return True

    def _is_only_replier(self) -> bool:
        """Of several watchers with `--reply`, the one that first takes the lock sends all replies."""
        with suppress(OSError):
            try:
                if not self._lock.is_locked:
                    self._lock.acquire(timeout=0)
            except Timeout:
                return False
        return True

    def _work(self) -> None:
        while reply := self._replies.get():
            if reason := self._send(reply):
                self._on_failure(
                    Message("watch-reply-failed", channel=reply.channel, id=reply.turn_id, reason=reason)
                )

    def _send(self, reply: Reply) -> Message | None:
        """Returns the reason if it failed."""
        # With `=`, a value from the log cannot be read as an option. A Telegram group's id starts with `-`.
        options = f"--channel-id={reply.channel}", f"--recipient={reply.recipient}"
        command = [
            str(self._zeroclaw),
            f"--config-dir={reply.install}",
            "channel",
            "send",
            *options,
            "--",
            reply.text,
        ]
        for pause in _PAUSES_BEFORE_TRIES:
            time.sleep(pause)
            try:
                # Its output is dropped, since an error can quote a URL with the channel's token.
                status = subprocess.run(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    env=environment_without_secrets() | _NO_TRACE,
                    timeout=_TIMEOUT,
                    check=False,
                ).returncode
            except subprocess.TimeoutExpired:
                return Message("watch-too-slow", seconds=_TIMEOUT)  # it may have arrived, so no second try
            except (OSError, ValueError) as error:
                return Message("watch-system-error", reason=getattr(error, "strerror", None) or str(error))
            if status == 0:
                return None
        return Message("watch-exit-status", status=str(status))


def _could_be_repeated(alert: Alert) -> bool:
    """Whether the turn broke after it may have had effects, and no later answer has finished its request."""
    conclusion = alert.turn.conclusion
    broke = not conclusion.answered or conclusion.delegate_failed or conclusion.delivery is Delivery.LOST
    return broke and not alert.is_harmless and not alert.explanation.judgement.answered_by
