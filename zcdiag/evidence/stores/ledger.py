"""Reads the cost ledger, `costs.jsonl`: a row for each model call that reported usage, at any log level."""

import math
import re

from zcdiag.clock import DAY, HOUR, parse_time
from zcdiag.evidence.json_values import as_count, as_object, as_text, parse_json
from zcdiag.evidence.logfile import LogFile, time_in
from zcdiag.evidence.model import Charge, Damage, Harm, Origin, Place, Records, Window
from zcdiag.evidence.stores.declaration import FileKind

_NOWHERE = Place("")
_ROW = re.compile(
    rb'^\W{0,4}"id": ?"[\w-]{36}", ?"(?:session_id|usage|agent_alias|task_id)"|"usage": ?\{"model":',
    re.MULTILINE,
)


def _has_torn_charge(head: bytes) -> bool:
    """Whether a file with no whole row has a part of one, and so is still a ledger."""
    return b'"type"' not in head and b'"jsonrpc"' not in head and bool(_ROW.search(head))


def charge_from(record: object, place: Place) -> Charge | None:
    row = as_object(record)
    usage = as_object(row.get("usage"))
    time, usd = parse_time(usage.get("timestamp")), usage.get("cost_usd")
    if time is None:
        return None
    priced = (
        usage.get("pricing_available") is not False and isinstance(usd, int | float) and 0 <= usd < math.inf
    )
    return Charge(
        time,
        place,
        as_text(usage.get("model")),
        as_count(usage.get("input_tokens")) or 0,
        as_count(usage.get("output_tokens")) or 0,
        usd if priced else None,
        as_text(row.get("agent_alias")),
        as_text(row.get("session_id")),  # a random id per process, despite its name
        as_text(row.get("conversation_id")),
    )


class Ledger:
    def __init__(self, file: LogFile) -> None:
        self._file = file
        file.origin = Origin.LEDGER
        self._booked: dict[tuple[str, float], bool] = {}

    def _was_booked(self, model: str, time: float) -> bool:
        """Whether the ledger has a row for `model` within about a day of `time`.

        This reads its own window. If it used the caller's, two commands could get different answers.
        """
        hour = time - time % HOUR
        if (model, hour) not in self._booked:
            since, until = day = Window(hour - DAY, hour + DAY)
            lines = (line for line, _, _ in self._file.lines(day) if since <= (time_in(line) or 0) < until)
            charges = (charge_from(parse_json(line), _NOWHERE) for line in lines)
            self._booked[model, hour] = any(charge and charge.model == model for charge in charges)
        return self._booked[model, hour]

    def latest(self, before: float) -> float | None:
        return self._file.latest(before)

    def read(self, window: Window, records: Records) -> None:
        torn: list[Place] = []
        previous: float | None = None
        # Charges that were already read are skipped, since another file may be a copy of this one.
        known = {charge._replace(place=_NOWHERE) for charge in records.charges}
        for line, number, offset in self._file.lines(window):
            place = Place(self._file.name, number, None if number else offset)
            if charge := charge_from(parse_json(line), place):
                if charge.time >= window.since:
                    records.damage += (_torn_row(bad_row, previous, charge.time) for bad_row in torn)
                    is_new = not known or charge._replace(place=_NOWHERE) not in known
                    if is_new and charge.time < window.until:
                        records.charges.append(charge)
                torn, previous = [], charge.time
            elif line.strip():
                torn.append(place)
        records.damage += (_torn_row(bad_row, previous, None) for bad_row in torn)
        records.damage += self._file.damage
        records.was_booked = self._was_booked
        records.has_ledger = not any(map(_may_have_lost_newest_rows, records.damage))


def _may_have_lost_newest_rows(damage: Damage) -> bool:
    """Whether this damage may have taken the ledger's newest rows."""
    lost_rows = damage.harm is Harm.BAD_ROWS or damage.hides_turns
    return damage.origin is Origin.LEDGER and damage.time is None and lost_rows


def _torn_row(place: Place, previous: float | None, following: float | None) -> Damage:
    return Damage(Harm.BAD_ROWS, place, time=following, other_time=previous, origin=Origin.LEDGER)


def _is_ledger(head: bytes, records: list[object]) -> bool:
    return any(charge_from(record, _NOWHERE) for record in records) or _has_torn_charge(head)


LEDGER = FileKind("state/costs.jsonl", Origin.LEDGER, _is_ledger, lambda file, _: Ledger(file.as_log()))
