"""A turn as every command's JSON shows it."""

from collections.abc import Iterable
from typing import Any

from zcdiag.clock import format_time
from zcdiag.turns.model import Turn
from zcdiag.verdict.repeats import Repeated

Document = dict[str, Any]


def time_or_none(seconds: float | None) -> str | None:
    return format_time(seconds) if seconds else None


def turn_document(turn: Turn) -> Document:
    return {
        "id": turn.id,
        "started_at": time_or_none(turn.times.start),
        "ended_at": time_or_none(turn.times.end),
        "transport": turn.request.transport,
        "agent": turn.request.agent,
        "session": turn.request.session,
        "channel": turn.request.channel,
        "sender": turn.request.sender,
        "job": turn.request.job,
        "prompt": turn.request.prompt,
        "zeroclaw_version": turn.runtime.version,
    }


def repeated_documents(repeated: Iterable[Repeated]) -> list[Document]:
    return [{"name": name, "target": target, "count": times} for name, target, times in repeated]
