"""The localised markers with which ZeroClaw ends a broken turn or tool."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from zcdiag.filesystem import read_regular
from zcdiag.text.messages import LANGUAGES, LOCALES, Catalogue, Message, split_entries
from zcdiag.zeroclaw.releases import Release, last_change
from zcdiag.zeroclaw.transports import Transport


class MarkerKey(StrEnum):
    STREAM_INTERRUPTED = "turn-stream-interrupted"
    INTERRUPTED_BY_USER = "turn-interrupted-by-user"
    CANCELLED_BY_CLIENT = "turn-cancelled-client-rpc"
    TOOL_INTERRUPTED = "turn-tool-interrupted-before-result"
    TURN_FAILED = "turn-failed"


class Marker(NamedTuple):
    key: MarkerKey
    locale: str
    text: str


class MarkerTable:
    """The markers that zcdiag ships, then those of an install's `data/ftl` folder."""

    def __init__(self, overrides: Path | None = None) -> None:
        self._files = [LOCALES / language / "markers.ftl" for language in LANGUAGES]
        self._files += sorted(overrides.glob("*/cli.ftl")) if overrides else ()
        self._parsed: dict[int, list[Marker]] = {}

    def __iter__(self) -> Iterator[Marker]:
        """The markers in order. Each file is parsed only when the search reaches it."""
        for index, file in enumerate(self._files):
            if index not in self._parsed:
                self._parsed[index] = _markers_in(file)
            yield from self._parsed[index]

    @cached_property
    def markers(self) -> list[Marker]:
        by_text: dict[str, Marker] = {}
        for marker in self:
            by_text.setdefault(marker.text, marker)
        return list(by_text.values())

    @cached_property
    def _spellings(self) -> tuple[re.Pattern[str], dict[str, Marker]]:
        # JSON may spell a marker with escapes.
        by_text = {text: one for one in self.markers for text in (one.text, json.dumps(one.text)[1:-1])}
        return re.compile("|".join(map(re.escape, sorted(by_text, key=len, reverse=True)))), by_text

    def search(self, text: str) -> list[tuple[int, Marker]]:
        """Every marker in `text` with its offset, whether or not it is only quoted."""
        pattern, by_text = self._spellings
        return [(found.start(), by_text[found[0]]) for found in pattern.finditer(text)]

    def whole(self, text: str) -> Marker | None:
        """The marker in `text`, if the text holds nothing else."""
        before, marker = self.ending(text)
        return None if before else marker

    def tool_interruption(self, result: str) -> Marker | None:
        """The marker that stands in for the result of an interrupted tool."""
        marker = self.whole(result)
        return marker if marker and marker.key is MarkerKey.TOOL_INTERRUPTED else None

    def ending(self, text: str, *, glued: bool = False) -> tuple[str, Marker | None]:
        """Split off a marker that ends `text` as its own paragraph. One inside a sentence is a quotation.

        RPC chat on 0.8.5 leaves no break before a cancel marker: `glued` allows that.
        """
        text = text.rstrip()
        for marker in self:
            if text.endswith(marker.text):
                before = text.removesuffix(marker.text)
                cancel = marker.key is MarkerKey.INTERRUPTED_BY_USER
                if not before.strip() or before.endswith(("\n\n", "\n\r\n")) or (glued and cancel):
                    return before.rstrip(), marker
        return text, None


def _markers_in(file: Path) -> list[Marker]:
    try:
        entries = split_entries(read_regular(file).decode("utf-8-sig", "replace"))
    except OSError:
        return []
    # Markers have no plurals, and English rules are the ones already loaded.
    catalogue = Catalogue("en", entries)
    texts = {key: catalogue.format(key, {}) for key in MarkerKey}
    return [Marker(key, file.parent.name, text) for key, text in texts.items() if text]


def meaning_of(marker: Marker, release: Release | None = None, transport: Transport | None = None) -> Message:
    """A marker's meaning, made more exact if the release is known."""
    if marker.key is MarkerKey.STREAM_INTERRUPTED and transport not in (None, Transport.RPC):
        return Message("marker-output-stopped")
    if marker.key is not MarkerKey.INTERRUPTED_BY_USER:
        return Message(f"marker-{marker.key}")
    if release and not release.closed_tab_cancels:
        return Message("marker-interrupted-not-by-tab")
    return Message(f"marker-{marker.key}", **last_change(lambda each: each.closed_tab_cancels))
