"""Reads the evidence of an install on another machine, through the gateway's read-only routes."""

import ipaddress
import json
import math
import ssl
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import NamedTuple
from urllib.parse import quote

import httpx

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import Object, as_objects, as_text, parse_json
from zcdiag.evidence.liveness import Component, components_from
from zcdiag.evidence.logfile import Progress
from zcdiag.evidence.model import Daemon, Damage, Fragment, Harm, Origin, Place
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.evidence.stores.schedules import FAILED_STATUSES, FailingJob, failing_job
from zcdiag.evidence.stores.sessions import session_turns
from zcdiag.evidence.stores.transcript import entry_from
from zcdiag.evidence.trace.following import NewRows, Position
from zcdiag.evidence.trace.row_meanings import meaning_of
from zcdiag.evidence.trace.rows import Row, row_from
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.markers import MarkerTable
from zcdiag.zeroclaw.problem_signs import HEALTH_MESSAGES

TIMEOUT = 15
LONGEST_REPLY = 64 << 20
MOST_ROWS = 100_000
MOST_SESSIONS = 100
_MOST_PAGES = 500
_LARGEST_PAGE = 10_000
_GROWING_PAGE_SIZES = (1, 30, 300, _LARGEST_PAGE)
# The time-out between reads does not stop a reply that arrives slowly, so the whole reply has a limit too.
_WHOLE_REPLY_WITHIN = 120
_CURSORS = {"next_segment_cursor": "until_segment_cursor", "next_cursor_line_offset": "until_line_offset"}


class Remote(NamedTuple):
    version: str | None
    daemon: Daemon | None
    rows: list[Row]
    rows_since: float | None
    turns: list[Fragment]
    damage: list[Damage]


def gateway_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text if "://" in text else f"http://{text}")
    except httpx.InvalidURL:
        raise ZcdiagError("error-gateway-url") from None
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query:
        raise ZcdiagError("error-gateway-url")
    return url


def is_this_machine(url: httpx.URL) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(url.host).is_loopback
    return url.host == "localhost"


def _roots() -> ssl.SSLContext:
    """The bundled roots and the system's, which `SSL_CERT_FILE` and `SSL_CERT_DIR` can name."""
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    # Python 3.13 would otherwise refuse many private CAs that 3.11 accepts.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


class Gateway:
    def __init__(self, url: httpx.URL, token: str | None, progress: Progress, scope: ExitStack) -> None:
        self._url, self._progress = url, progress
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.record = RecordFolder.of(str(url).rstrip("/"))
        self.components: dict[str, Component] = {}  # as of the last call of `status`
        self._damage: list[Damage] = []
        self._idle_sessions: dict[str, tuple[Object, list[Fragment]]] = {}
        # A proxy from the environment must not see a token that was meant for this machine.
        self._client = scope.enter_context(
            httpx.Client(
                base_url=url,
                headers=self._headers,
                timeout=TIMEOUT,
                trust_env=not is_this_machine(url),
                verify=_roots(),
            )
        )

    def read(self, markers: MarkerTable, most_rows: int = MOST_ROWS) -> Remote:
        self._damage = [Damage(Harm.NOT_EXPOSED, Place(str(self._url)), origin=Origin.LEDGER)]
        version, daemon = self.status()
        (rows, since), turns = self._rows(most_rows), list(self._sessions(markers))
        return Remote(version, daemon, rows, since, turns, self._damage)

    def status(self) -> tuple[str | None, Daemon]:
        """The gateway's version, and its daemon, which has just answered and so is alive."""
        status = self._get("/api/status")
        if status is None or "version" not in status:
            raise ZcdiagError("error-gateway-reply", url=str(self._url), route="/api/status")
        self.components = components_from(status.get("health"))
        return as_text(status["version"]), Daemon(parse_time(status.get("daemon_started_at")) or 0, math.inf)

    def failing_cron_jobs(self) -> list[FailingJob] | None:
        """None if the gateway cannot list its jobs, which must not stop a turn from being explained."""
        with suppress(ZcdiagError):
            if listing := self._get("/api/cron"):
                return self._failing_among(as_objects(listing.get("jobs")))
        return None

    def _failing_among(self, jobs: list[Object]) -> list[FailingJob]:
        failing = []
        for job in jobs:
            job_id = as_text(job.get("id")) or ""
            if job_id.strip(".") and job.get("enabled") and job.get("last_status") in FAILED_STATUSES:
                runs = self._get(f"/api/cron/{quote(job_id, safe='', errors='replace')}/runs") or {}
                name = as_text(job.get("name")) or job_id
                failing.append(failing_job(name, job_id, as_objects(runs.get("runs"))))
        return list(filter(None, failing))

    def sessions(self) -> list[Object]:
        """The most recently active sessions, newest first."""
        sessions = as_objects((self._get("/api/sessions") or {}).get("sessions"))
        sessions.sort(key=lambda session: str(session.get("last_activity")), reverse=True)
        return sessions[:MOST_SESSIONS]

    def rows_after(self, position: Position) -> NewRows:
        """Asks for more and more of the newest rows, until they reach back to `position`."""
        lines: list[bytes] = []
        for limit in _GROWING_PAGE_SIZES:
            events = as_objects((self._get("/api/logs", limit=limit) or {}).get("events"))
            lines = [
                json.dumps(one, sort_keys=True, separators=(",", ":")).encode() + b"\n" for one in events
            ]
            known = next((at for at, line in enumerate(lines) if line in position.lines), None)
            if known is not None:
                return NewRows(lines[:known][::-1], missed=False)
            if len(events) < limit:
                break
        return NewRows(lines[::-1], missed=bool(position.lines))

    def _get(self, route: str, **query: str | int) -> Object | None:
        """The reply, or None if this release has no such route."""
        url, deadline = str(self._url), time.monotonic() + _WHOLE_REPLY_WITHIN
        body = bytearray()
        try:
            with self._client.stream("GET", route, params=query) as reply:
                if reply.status_code == httpx.codes.NOT_FOUND:
                    return None
                _check_status(reply, url, route, has_token=bool(self._headers))
                for chunk in reply.iter_bytes():
                    body += chunk
                    self._progress(len(chunk))
                    if len(body) > LONGEST_REPLY or time.monotonic() > deadline:
                        raise ZcdiagError(
                            "error-gateway-too-long", url=url, route=route, limit=LONGEST_REPLY >> 20
                        )
        except httpx.TimeoutException:
            raise ZcdiagError("error-gateway-timeout", url=url, seconds=TIMEOUT) from None
        except httpx.HTTPError as error:
            raise ZcdiagError("error-gateway-unreachable", url=url, reason=str(error)) from None
        if not isinstance(document := parse_json(bytes(body)), dict):
            raise ZcdiagError("error-gateway-reply", url=url, route=route)
        return document

    def _pages(self, limit: int) -> Iterator[list[Object]]:
        route, cursor, seen = "/api/logs", Object(), []
        for _ in range(_MOST_PAGES):
            # A cursor loses its place when a rolling trace is trimmed, so each page is as large as possible.
            page = self._get(route, limit=limit, **cursor)
            if page is not None and not isinstance(page.get("events"), list):
                raise ZcdiagError("error-gateway-reply", url=str(self._url), route=route)
            if page is None or page.get("incomplete") is True:
                self._damage.append(
                    Damage(
                        Harm.UNREADABLE,
                        Place(route),
                        "incomplete" if page else "404",
                        hides_turns=True,
                        origin=Origin.TRACE,
                    )
                )
            if page is None:
                return
            yield as_objects(page["events"])
            given = [
                (name, page[key]) for key, name in _CURSORS.items() if isinstance(page.get(key), str | int)
            ]
            if page.get("at_end") is not False or not given:
                return
            if (cursor := dict(given[:1])) in seen:
                raise ZcdiagError("error-gateway-reply", url=str(self._url), route=route)
            seen.append(cursor)

    def _rows(self, most: int) -> tuple[list[Row], float | None]:
        """The rows that bear on turns or on problems, and the time of the oldest row of any kind."""
        rows: dict[object, Row] = {}
        count, since = 0, None
        for events in self._pages(min(most, _LARGEST_PAGE)):
            for event in events:
                count += 1
                row_id = as_text(event.get("id"))
                row = row_from(event, place := Place("/api/logs", row=row_id))
                since = row.time if row else since
                if row is None:
                    self._damage.append(
                        Damage(Harm.BAD_ROWS, place, hides_turns="trace_id" in event, origin=Origin.TRACE)
                    )
                elif row.failed or meaning_of(row.name[:64]) or row.name.startswith(HEALTH_MESSAGES):
                    rows[row_id or count] = row
            if count >= most:
                break
        return list(reversed(rows.values())), since

    def _sessions(self, markers: MarkerTable) -> Iterator[Fragment]:
        known, self._idle_sessions = self._idle_sessions, {}
        for session in self.sessions():
            name, key = as_text(session.get("session_id")), as_text(session.get("session_key"))
            if not name or not key:
                continue
            if key in known and known[key][0] == session:
                self._idle_sessions[key] = known[key]
                yield from known[key][1]
                continue
            # In a URL, a name such as `..` would mean the parent path, so the session's key is used instead.
            route = f"/api/sessions/{quote(name if name.strip('.') else key, safe='', errors='replace')}"
            messages = as_objects((self._get(f"{route}/messages") or {}).get("messages"))
            entries = (
                entry_from(
                    message.get("role"),
                    message.get("content"),
                    Place(f"{route}/messages", row=str(index)),
                    parse_time(message.get("created_at")),
                )
                for index, message in enumerate(messages)
            )
            state = session | (self._get(f"{route}/state") or {})
            turns = session_turns(key, entries, state, Place(f"{route}/state"), markers)
            if state.get("state") != "running":
                self._idle_sessions[key] = session, turns
            yield from turns


def _check_status(reply: httpx.Response, url: str, route: str, *, has_token: bool) -> None:
    if reply.status_code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        raise ZcdiagError(
            "error-gateway-token-refused" if has_token else "error-gateway-token-needed", url=url
        )
    if reply.is_redirect:
        raise ZcdiagError("error-gateway-redirect", url=url)
    if not reply.is_success:
        raise ZcdiagError("error-gateway-status", url=url, route=route, status=str(reply.status_code))
