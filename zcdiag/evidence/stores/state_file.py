"""The terminal's `--session-state-file`."""

from zcdiag.evidence.model import Fragment, Place
from zcdiag.evidence.stores.transcript import entry_from, turns_in
from zcdiag.evidence.values import as_object, as_objects
from zcdiag.zeroclaw.markers import MarkerTable
from zcdiag.zeroclaw.transports import Transport


def state_file_turns(document: object, name: str, markers: MarkerTable) -> list[Fragment] | None:
    """The file's turns, or None if `document` is no state file."""
    history = as_object(document).get("history")
    if not isinstance(history, list):
        return None
    entries = (
        entry_from(message.get("role"), message.get("content"), Place(name, row=f"history/{index}"))
        for index, message in enumerate(as_objects(history))
    )
    turns = turns_in(entries, markers, Transport.TERMINAL, None)
    for turn in turns:
        turn.asked.session, turn.lists_calls = name, True
        # The file is written when a turn is over, and never holds partial text.
        turn.closing.cut_off = turn.closing.ending is None
        turn.output.text = turn.output.text or None
    return turns
