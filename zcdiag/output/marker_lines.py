"""The output of `markers`."""

from collections.abc import Sequence

from zcdiag.explain.advice import marker_meaning
from zcdiag.markers import Marker, MarkerKey
from zcdiag.output.speaker import SCHEMA, Speaker
from zcdiag.readers.marker_search import Sighting


def marker_line(marker: Marker, speaker: Speaker, **place: object) -> str:
    return speaker.json(
        {"schema": SCHEMA, **place, **marker._asdict(), "meaning": marker_meaning(marker)}, indent=None
    )


def sighting_line(sighting: Sighting, speaker: Speaker, *, as_json: bool) -> str:
    (source, line, _, row), column, marker = sighting
    if as_json:
        return marker_line(marker, speaker, source=source, line=line, row=row, column=column)
    place = speaker.line(f"{source}:{line or row}:{column}")
    return f"{place}: {marker.key} ({speaker.line(marker.locale)}): {speaker.say(marker_meaning(marker))}"


def print_marker_table(markers: Sequence[Marker], speaker: Speaker) -> None:
    from zcdiag.output.page import QUOTED, Page, pad

    page, width = Page(), max(len(marker.locale) for marker in markers) + 2
    for number, key in enumerate(MarkerKey):
        spellings = [marker for marker in markers if marker.key is key]
        if number:
            page.blank()
        page.verbatim(key, style="bold")
        page.prose(speaker.say(marker_meaning(spellings[0])), lead="  ")
        for marker in spellings:
            page.verbatim(
                speaker.line(marker.text), lead="  " + pad(speaker.line(marker.locale), width), style=QUOTED
            )
