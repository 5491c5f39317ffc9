"""The output of `markers`."""

from collections.abc import Sequence

from zcdiag.commands.markers.search import MarkerHit
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.zeroclaw.marker_meanings import meaning_of
from zcdiag.zeroclaw.markers import Marker, MarkerKey


def marker_line(marker: Marker, renderer: Renderer, **place: object) -> str:
    return renderer.json(
        {"schema": SCHEMA, **place, **marker._asdict(), "meaning": meaning_of(marker)}, indent=None
    )


def sighting_line(sighting: MarkerHit, renderer: Renderer, *, as_json: bool) -> str:
    (source, line, _, row), column, marker = sighting
    if as_json:
        return marker_line(marker, renderer, source=source, line=line, row=row, column=column)
    place = renderer.line(f"{source}:{line or row}:{column}")
    return f"{place}: {marker.key} ({renderer.line(marker.locale)}): {renderer.say(meaning_of(marker))}"


def print_marker_table(markers: Sequence[Marker], renderer: Renderer) -> None:
    from zcdiag.text.printer import QUOTED, Printer, pad

    printer, width = Printer(), max(len(marker.locale) for marker in markers) + 2
    for number, key in enumerate(MarkerKey):
        spellings = [marker for marker in markers if marker.key is key]
        if number:
            printer.blank()
        printer.verbatim(key, style="bold")
        printer.prose(renderer.say(meaning_of(spellings[0])), lead="  ")
        for marker in spellings:
            printer.verbatim(
                renderer.line(marker.text), lead="  " + pad(renderer.line(marker.locale), width), style=QUOTED
            )
