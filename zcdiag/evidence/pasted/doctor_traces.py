"""The list that `zeroclaw doctor traces` prints: newest first, with 80 characters of each row's message."""

import re
from typing import NamedTuple

from zcdiag.causes.errors import recognise
from zcdiag.evidence.model import Damage, Failure, Harm, Place
from zcdiag.evidence.pasted.error_texts import ErrorText, Kind
from zcdiag.evidence.pasted.panes import Lines

_ENTRY = re.compile(
    r"\s*(?:[-*] )?\d{4}-\d\d-\d\dT\S{8,30} \| (?P<id>[\w-]{1,40}) \| (?P<action>\w+) \| "
    r"(?P<outcome>ok|fail|-) \| ?(?P<message>.*)"
)
_ENDS_A_TURN = re.compile(
    r"llm_response|turn_final_response|gateway_ws_turn|channel_message_(?:error|timeout|outbound)"
    r"|turn failed|job_failed|model_provider error"
)


class Listing(NamedTuple):
    other_lines: Lines
    errors: list[ErrorText]
    damage: list[Damage]


def take_listing(lines: Lines, name: str) -> Listing:
    """Separate a listing from the other lines. Only entries since the last good model call are errors."""
    listing, failed, in_the_past = Listing([], [], []), list[re.Match[str]](), False
    newest = None
    for number, line in lines:
        if " | " not in line or not (entry := _ENTRY.match(line)):
            listing.other_lines.append((number, line))
            continue
        newest = newest or entry
        ends = _ENDS_A_TURN.search(f"{entry['action']} {entry['message']}") is not None
        in_the_past |= ends and entry["outcome"] == "ok"
        if not in_the_past and entry["outcome"] == "fail" and (ends or recognise(entry["message"])):
            failed.append(entry)
            failure = Failure(entry["message"] or entry["action"], Place(name, number))
            listing.errors.append(ErrorText(Kind.LOGGED, failure, is_final=ends))
    listing.errors.reverse()
    if newest:
        # The model call's own row has the whole error.
        best = next((entry for entry in failed if "llm_response" in entry[0]), (failed or [newest])[0])
        listing.damage.append(Damage(Harm.ONLY_LISTED, Place(name), best["id"]))
    return listing
