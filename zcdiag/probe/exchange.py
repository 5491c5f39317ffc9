"""Sends one request and times the reply, within bounds of time and size."""

import asyncio
import ssl
import time
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import httpx

from zcdiag.probe.streams import STREAMS, Stream

MOST_BYTES = 1024 * 1024
_KEPT_BYTES = 16 * 1024
_CONNECT_SECONDS = 10
# After a stop reason, a server sends its end signal or closes at once, or else never does.
_LINGER_SECONDS = 10


class Limits(NamedTuple):
    """How long ZeroClaw waits, in seconds. None means no limit."""

    silence: float | None
    headers: float | None = None
    total: float | None = None


class HttpRequest(NamedTuple):
    url: httpx.URL
    headers: list[tuple[bytes, bytes]]
    body: bytes
    stream_type: type[Stream]
    limits: Limits
    trust: ssl.SSLContext
    proxy: str | None


class Stop(Enum):
    """Why the reading stopped."""

    READ_ENOUGH = auto()
    BODY_ENDED = auto()
    NO_CONNECTION = auto()
    BROKEN = auto()
    ZEROCLAW_LIMIT = auto()
    OWN_LIMIT = auto()
    TOO_LONG = auto()


@dataclass
class Exchange:
    """What came back. Times are in seconds from when the request was sent."""

    stream: Stream
    # The same bytes, as the other wires would read them.
    others: list[Stream]
    stop: Stop = Stop.BODY_ENDED
    failure: str = ""
    status: int | None = None
    headers: httpx.Headers = field(default_factory=httpx.Headers)
    start_of_body: bytes = b""
    size: int = 0
    first_byte: float | None = None
    longest_silence: float = 0
    last_silence: float = 0
    total: float = 0
    first_piece: float | None = None
    last_piece: float | None = None

    @property
    def other_wire(self) -> Stream | None:
        foreign = (stream for stream in self.others if stream.recognised)
        return None if self.stream.recognised else next(foreign, None)

    @property
    def refused(self) -> bool:
        return self.status is not None and not httpx.codes.is_success(self.status)

    def note_time(self, now: float) -> None:
        self.last_silence = now - self.total
        self.longest_silence = max(self.longest_silence, self.last_silence)
        self.total = now

    def take(self, data: bytes) -> None:
        self.size += len(data)
        self.start_of_body += data[: _KEPT_BYTES - len(self.start_of_body)]
        if self.first_byte is None:
            self.first_byte = self.total
        pieces = self.stream.pieces
        for stream in [] if self.refused else [self.stream, *self.others]:
            stream.feed(data)
        if self.stream.pieces > pieces:
            self.first_piece = self.first_piece or self.total
            self.last_piece = self.total


def send(request: HttpRequest, patience: float) -> Exchange:
    """Send `request`, and read until ZeroClaw would stop or `patience` seconds have passed."""
    others = [kind() for kind in STREAMS.values() if kind is not request.stream_type]
    exchange = Exchange(request.stream_type(), others)
    # httpx restarts its time-outs with every byte, so the total is limited by cancelling.
    asyncio.run(_Call(request, exchange, patience).run())
    return exchange


class _Call:
    def __init__(self, request: HttpRequest, exchange: Exchange, patience: float) -> None:
        self._request = request
        self._exchange = exchange
        self._patience = patience
        self._started = 0.0
        self._stop_if_late = Stop.OWN_LIMIT

    async def run(self) -> None:
        exchange = self._exchange
        # A bare transport follows no redirect, adds no header and reads no setting from the environment.
        transport = httpx.AsyncHTTPTransport(verify=self._request.trust, proxy=self._request.proxy)
        self._started = time.perf_counter()
        try:
            async with transport, asyncio.timeout(None) as timer:
                exchange.stop = await self._read(transport, timer)
        except TimeoutError:
            exchange.stop = self._stop_if_late
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            exchange.stop, exchange.failure = Stop.NO_CONNECTION, _root_cause(error)
        except (httpx.TransportError, OSError) as error:
            exchange.stop, exchange.failure = Stop.BROKEN, _root_cause(error)
        exchange.note_time(self._now())

    async def _read(self, transport: httpx.AsyncHTTPTransport, timer: asyncio.Timeout) -> Stop:
        request, exchange = self._request, self._exchange
        self._set(timer)
        response = await transport.handle_async_request(
            httpx.Request(
                "POST",
                request.url,
                headers=request.headers,
                content=request.body,
                extensions={"timeout": {"connect": _CONNECT_SECONDS}, "trace": self._trace},
            )
        )
        try:
            exchange.status, exchange.headers = response.status_code, response.headers
            exchange.note_time(self._now())
            self._set(timer)
            async for data in response.aiter_raw():
                exchange.note_time(self._now())
                exchange.take(data)
                if (exchange.other_wire or exchange.stream).over:
                    return Stop.READ_ENOUGH
                if exchange.size > MOST_BYTES:
                    return Stop.TOO_LONG
                self._set(timer)
        finally:
            await response.aclose()
        for stream in (exchange.stream, *exchange.others):
            stream.close()
        return Stop.BODY_ENDED

    async def _trace(self, step: str, _: object) -> None:
        """Restart the clock once connected, or the first request is charged for loading httpx's backend."""
        if step.endswith("send_request_headers.started"):
            self._started = time.perf_counter()

    def _set(self, timer: asyncio.Timeout) -> None:
        """Set the timer to the nearest limit, and remember whose it is."""
        limits, exchange, now = self._request.limits, self._exchange, self._now()
        theirs = [limits.total, limits.headers if exchange.status is None else None]
        theirs.append(None if limits.silence is None else now + limits.silence)
        stream = exchange.other_wire or exchange.stream
        said_all = exchange.refused or stream.stop_reason or stream.error
        ours = min(self._patience, now + _LINGER_SECONDS) if said_all else self._patience
        nearest = min((moment for moment in theirs if moment is not None), default=float("inf"))
        self._stop_if_late = Stop.ZEROCLAW_LIMIT if nearest <= ours else Stop.OWN_LIMIT
        timer.reschedule(asyncio.get_running_loop().time() + min(nearest, ours) - now)

    def _now(self) -> float:
        return time.perf_counter() - self._started


def _root_cause(error: BaseException) -> str:
    """Return the innermost error's text, since httpx's own is often empty or says nothing useful."""
    words, link = str(error) or type(error).__name__, error.__cause__ or error.__context__
    while link is not None:
        words = str(link) if isinstance(link, OSError) and str(link) else words
        link = (
            link.exceptions[0] if isinstance(link, BaseExceptionGroup) else link.__cause__ or link.__context__
        )
    return words
