"""Decides from its rows and from the daemon's state file whether a channel, or another part, is failing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zcdiag.evidence.json_values import as_count
from zcdiag.evidence.liveness import Component
from zcdiag.evidence.trace.rows import Row
from zcdiag.zeroclaw import problem_signs as signs
from zcdiag.zeroclaw.problem_signs import ProblemId, Sign

# The daemon checks a channel every 30 s, so an error that is older than this has outlasted a check.
_ONE_CHECK = 40
# After one failed poll, Telegram's entry reads `error` until a long poll and then a check have passed.
_HICCUP_SHOWS_FOR = 100
_MANY_RESTARTS = 3
# The request that follows a rate limit's wait, whose refusal would be logged, is over within this.
_RESENDING = 3
_MILLISECONDS = re.compile(r"(\d{1,9})ms")


class ChannelFault(NamedTuple):
    """What the evidence shows to be wrong with a channel or another part of the daemon."""

    id: ProblemId
    subject: str
    since: float
    error: str  # in ZeroClaw's words


class _Shown(NamedTuple):
    row: Row
    sign: Sign


def error_of(row: Row, *, with_message: bool = True) -> str:
    """A row's message, with the attributes that say what went wrong."""
    values = (row.attributes.get(field) for field in signs.ERROR_FIELDS)
    # Some of ZeroClaw's messages have an empty place where a value used to stand.
    message = re.split(r" ?: [.;]|: $", row.name)[0] if with_message else ""
    details = (str(value) for value in values if isinstance(value, str | int) and str(value) not in message)
    return ": ".join(filter(None, [message, *details]))


def channel_faults(
    rows: Sequence[Row], components: Mapping[str, Component], started: float, now: float
) -> Iterator[ChannelFault]:
    """The gravest fault of each channel and component, and held replies. `started` is the daemon's start."""
    by_entry: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.name.startswith(signs.COMPONENT_ROW):
            by_entry[row.text("name") or "daemon"].append(row)
        elif channel := _channel_of(row):
            by_entry[signs.CHANNEL_COMPONENT + channel].append(row)
    for name in dict.fromkeys([*by_entry, *components]):
        if name not in signs.EVENT_COMPONENTS:
            part = _Part(name, by_entry[name], components.get(name), started, now)
            yield from filter(None, (part.logged_fault() or part.reported_fault(), part.held_reply()))


def _channel_of(row: Row) -> str | None:
    sign = signs.sign_of(row.name)
    return row.scoped("channel") or row.scoped("channel_type") or (sign.channel_type if sign else None)


def _sign_in(row: Row) -> Sign | None:
    if row.name.startswith(signs.COMPONENT_ROW):
        return signs.COMPONENT_SIGN if row.failed or signs.CLEAN_EXIT in row.name else None
    # A row with a message's id was logged by that message's turn, and not by the listener.
    sign = None if "message_id" in row.attributes else signs.sign_of(row.name)
    if sign and sign.problem is ProblemId.CHANNEL_FAILING and signs.refuses_credentials(error_of(row)):
        return sign._replace(problem=ProblemId.TOKEN_REFUSED, times=1)
    return sign


class _Part:
    """A channel or another component, with its rows and its entry in the state file."""

    def __init__(
        self, name: str, rows: list[Row], entry: Component | None, started: float, now: float
    ) -> None:
        self._subject = name.removeprefix(signs.CHANNEL_COMPONENT)
        self._is_channel, self._rows, self._now = name != self._subject, rows, now
        received = [at for at, row in enumerate(rows) if row.name.startswith(signs.MESSAGE_RECEIVED)]
        heard = received[-1] if received else -1
        # A received message shows that the channel works, except that two pollers each get some messages.
        self._shown = [
            _Shown(row, sign)
            for at, row in enumerate(rows)
            if (sign := _sign_in(row)) and (at > heard or sign.problem is ProblemId.POLL_CONFLICT)
        ]
        is_outdated = entry is not None and bool(received) and rows[heard].time > entry.updated
        self._entry = entry if entry and entry.error is not None and not is_outdated else None
        self._entry_since = (entry.last_ok if entry else None) or started

    def logged_fault(self) -> ChannelFault | None:
        for problem in ProblemId:
            if streak := self._latest_streak(problem):
                last, sign = streak[-1]
                count = max(
                    len(streak), *(as_count(last.attributes.get(key)) or 0 for key in signs.RETRY_COUNTS)
                )
                # Whoever pastes a bare line has picked it out, so it need not be repeated.
                is_repeated = count >= sign.times or not last.attributes
                # The state file lags behind a recovery, and must not then show a second problem.
                still_reported = self._entry is not None and last.time >= self._entry_since
                if is_repeated and (self._now - last.time <= sign.lasts or not last.time or still_reported):
                    since = streak[0].row.time
                    if (
                        self._entry
                        and self._entry.last_ok
                        and since - self._entry.last_ok > _HICCUP_SHOWS_FOR
                    ):
                        since = self._entry.last_ok  # the first rows are no longer in view
                    return ChannelFault(problem, self._subject, since, self._error_behind(last, problem))
        return None

    def _latest_streak(self, problem: ProblemId) -> list[_Shown]:
        streak: list[_Shown] = []
        for shown in self._shown:
            if shown.sign.problem is problem:
                if streak and shown.row.time - streak[-1].row.time > shown.sign.lasts:
                    streak = []
                streak.append(shown)
        return streak

    def _error_behind(self, last: Row, problem: ProblemId) -> str:
        reasons = (row for row in reversed(self._rows) if row.name.startswith(signs.BLOCKING_FAILURES))
        return error_of(next(reasons, last) if problem is ProblemId.QUEUE_BLOCKED else last)

    def reported_fault(self) -> ChannelFault | None:
        """What the state file alone shows, as for a channel whose rows zcdiag does not know."""
        if self._entry is None:
            return None
        error = self._entry.error or ""
        had_a_hiccup = any(shown.row.time >= self._entry_since for shown in self._shown)
        has_lasted = self._now - self._entry_since > (_HICCUP_SHOWS_FOR if had_a_hiccup else _ONE_CHECK)
        # Each restart counts as `ok` until it fails.
        keeps_restarting = self._entry.restarts >= _MANY_RESTARTS and signs.CLEAN_EXIT not in error
        if not (has_lasted or keeps_restarting):
            return None
        if not self._is_channel:
            return ChannelFault(ProblemId.COMPONENT_FAILING, self._subject, self._entry_since, error)
        problem = ProblemId.TOKEN_REFUSED if signs.refuses_credentials(error) else ProblemId.CHANNEL_FAILING
        return ChannelFault(problem, self._subject, self._entry_since, error)

    def held_reply(self) -> ChannelFault | None:
        given_up = set()
        for row in reversed(self._rows):
            if row.name.startswith(signs.REPLY_GIVEN_UP):
                given_up.add(row.text("message_id"))
            elif row.name.startswith(signs.REPLY_HELD) and row.text("message_id") not in given_up:
                in_message = _MILLISECONDS.search(row.name)
                wait = (
                    int(in_message[1]) / 1000
                    if in_message
                    else as_count(row.attributes.get("retry_after_secs"))
                )
                if not row.time or self._now <= row.time + (wait or 0) + _RESENDING:
                    return ChannelFault(ProblemId.REPLY_HELD, self._subject, row.time, row.name)
        return None
