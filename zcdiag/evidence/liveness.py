"""Tells from the daemon's state file and this machine's processes whether ZeroClaw is running."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zcdiag.clock import parse_time
from zcdiag.evidence.json_values import as_count, as_object, as_text
from zcdiag.evidence.model import Daemon


class Component(NamedTuple):
    """What the daemon reports of one of its parts, such as `channel:telegram.home` or `scheduler`."""

    error: str | None  # None unless it is failing
    updated: float
    last_ok: float | None
    restarts: int


def components_from(document: object) -> dict[str, Component]:
    """The components in a `daemon_state.json`, or in the `health` that a gateway reports."""
    entries = as_object(as_object(document).get("components"))
    return {name: _component(as_object(entry)) for name, entry in entries.items()}


def _component(entry: dict[str, object]) -> Component:
    return Component(
        (as_text(entry.get("last_error")) or "") if entry.get("status") == "error" else None,
        parse_time(entry.get("updated_at")) or 0,
        parse_time(entry.get("last_ok")),
        as_count(entry.get("restart_count")) or 0,
    )


def daemon_from(document: object) -> Daemon | None:
    """The daemon that wrote a `daemon_state.json`. Its pid means nothing outside its container."""
    state = as_object(document)
    written, uptime = parse_time(state.get("written_at")), as_count(state.get("uptime_seconds"))
    return None if written is None or uptime is None else Daemon(written - uptime, written)


def zeroclaw_ruled_out(processes: Path = Path("/proc")) -> bool:
    """True only where every process can be seen, and none is ZeroClaw."""
    names = {}
    for file in processes.glob("[0-9]*/comm"):
        with suppress(OSError):
            names[file.parent.name] = file.read_bytes().strip()
    # Without the kernel's own threads, this is a container's view or another user's processes are hidden.
    sees_all = names.get("2") == b"kthreadd"
    return sees_all and not any(name.startswith(b"zeroclaw") for name in names.values())
