"""Decodes a run's `events.jsonl`: what `run` saw from outside the process."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from zcdiag.evidence.json_values import as_text, parse_json
from zcdiag.evidence.model import Place
from zcdiag.filesystem import read_regular
from zcdiag.zeroclaw.transports import Transport

_TRANSPORTS = {transport.value: transport for transport in Transport}


class ShownRound(NamedTuple):
    number: int
    status: list[str]  # the lines about its calls
    text: str  # the end of what the model wrote
    text_at: float | None  # when that began


@dataclass(slots=True, eq=False)
class SeenTurn:
    number: int
    place: Place
    start: float
    prompt: str | None
    session: str | None
    follows_reset: bool
    pasted: bool = False  # a further line of a paste
    tools_shown: list[str] = field(default_factory=list)  # the name of each call that an editor was told of
    end: float | None = None
    end_place: Place | None = None
    rounds: list[ShownRound] = field(default_factory=list)
    error: str | None = None
    cancelled: bool = False
    prompt_returned: bool = False
    asking: bool = False  # the screen ended with a request for approval, unanswered

    @property
    def seems_answered(self) -> bool:
        return self.prompt_returned and not (self.error or self.cancelled)


class Exit(NamedTuple):
    time: float
    place: Place
    status: int
    signal: str | None
    error: str | None


@dataclass(slots=True, eq=False)
class Events:
    transport: Transport | None = None
    agent: str | None = None
    logs_info: bool = False
    piped_input: bool = False
    # As given on ZeroClaw's command line.
    provider: str | None = None
    model: str | None = None
    temperature: str | None = None
    peripherals: tuple[str, ...] = ()
    turns: list[SeenTurn] = field(default_factory=list)
    reset_after: int = 0  # how many turns there had been at the last `/new`
    exit: Exit | None = None
    torn: list[Place] = field(default_factory=list)

    def take(self, event: dict[str, Any], place: Place) -> None:
        time = float(event["time"])
        match event["event"]:
            case "start":
                self.transport, self.agent = _TRANSPORTS[event["transport"]], as_text(event["agent"])
                self.logs_info = event["logs_info"] is True
                self.piped_input = event.get("piped_input") is True
                self.provider, self.model = as_text(event.get("provider")), as_text(event.get("model"))
                self.temperature = as_text(event.get("temperature"))
                self.peripherals = tuple(map(str, event.get("peripherals", ())))
            case "turn":
                prompt, session = as_text(event["prompt"]), as_text(event.get("session"))
                reset = 0 < self.reset_after == len(self.turns)
                pasted = event.get("pasted") is True
                self.turns.append(SeenTurn(len(self.turns) + 1, place, time, prompt, session, reset, pasted))
            case "tool":
                self.turns[event["turn"] - 1].tools_shown.append(str(event["name"]))
            case "over" if self.turns[-1].end is None:
                turn = self.turns[-1]
                turn.rounds = [_round(**one) for one in event["rounds"]]
                turn.error, turn.cancelled = as_text(event["error"]), event["cancelled"] is True
                turn.prompt_returned = event["prompt_returned"] is True
                turn.asking = event.get("asking") is True
                turn.end, turn.end_place = time, place
            case "reset":
                self.reset_after = len(self.turns)
            case "exit":
                signal, error = as_text(event["signal"]), as_text(event["error"])
                self.exit = Exit(time, place, int(event["status"]), signal, error)
            case _:
                raise ValueError


def _round(number: int, status: list[str], text: str, text_at: float | None) -> ShownRound:
    return ShownRound(int(number), list(map(str, status)), str(text), float(text_at) if text_at else None)


def read_events(path: Path) -> Events:
    events = Events()
    for number, line in enumerate(read_regular(path).splitlines(), 1):
        place = Place(str(path), number)
        try:
            events.take(parse_json(line), place)
        except (TypeError, ValueError, LookupError, OverflowError):
            events.torn.append(place)
    return events
