"""Tells of each event: on stdout, to the operator's command, and in a notification."""

from collections.abc import Callable, Iterable, Iterator

from zcdiag.clock import format_time
from zcdiag.report.explanation import Explanation
from zcdiag.report.json_output import explain_document
from zcdiag.report.sections import Heading, sections_of
from zcdiag.report.turn_json import Document
from zcdiag.text.messages import Message
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.notifications import Notifier
from zcdiag.watch.progress import Progress

# How many lines of each part of `explain`'s report an alert has.
_LINES = {Heading.REPEATED: 3, Heading.TOOLS: 3, Heading.GAPS: 1}


def event_document(name: str, time: float, message: Message) -> Document:
    return {"schema": SCHEMA, "event": name, "time": format_time(time), "message": message}


class Announcer:
    def __init__(
        self,
        write: Callable[[str], None],
        progress: Progress,
        couriers: Couriers,
        notifier: Notifier,
        renderer: Renderer,
        *,
        as_json: bool,
    ) -> None:
        self._write, self._progress, self._couriers = write, progress, couriers
        self.notifier, self._renderer, self._as_json = notifier, renderer, as_json

    def turn(
        self, explanation: Explanation, turn: Turn, marks: Iterable[str], renderer: Renderer, now: float
    ) -> None:
        """`renderer` knows this turn's secrets."""
        head = {"schema": SCHEMA, "event": "turn", "time": format_time(now)}
        line = renderer.json(head | explain_document(explanation, renderer), indent=None)
        # It is printed before it is marked: after a kill between the two, twice is better than never.
        self._write(line if self._as_json else "\n".join(_turn_lines(explanation, turn, renderer)))
        with self._progress.together():
            self._progress.mark_reported(marks)
            self._couriers.post_event(line)
            self.notifier.turn(explanation, turn, renderer, now)

    def other(self, name: str, time: float, message: Message) -> None:
        line = self._renderer.json(event_document(name, time, message), indent=None)
        text = f"{local_time(time)}  {name.upper()}  {self._renderer.say(message)}"
        self._write(line if self._as_json else text)
        self._couriers.post_event(line)


def _turn_lines(explanation: Explanation, turn: Turn, renderer: Renderer) -> Iterator[str]:
    """Never wrapped, since a journal stamps each line."""
    say, verdict, request = renderer.say, explanation.judgement.verdict, turn.request
    yield f"{local_time(turn.times.last_active)}  {verdict.upper()}  {say(explanation.reason)}"
    agent = request.agent and say("turn-agent", name=request.agent)
    which = filter(None, [renderer.line(short_id(turn.id)), request.transport, agent])
    yield f"  {say('label-turn')}: {', '.join(which)}"
    sections = sections_of(explanation, renderer, "", verbose=False)
    for topic, most in ({Heading.CAUSE if turn.cause else Heading.OUTCOME: 1} | _LINES).items():
        lines = [line for line in sections.get(topic, ()) if not line.detail]
        for line in lines[:most]:
            yield f"  {say(f'label-{topic}')}: {line.words} {line.quote}".rstrip()
        if topic is Heading.TOOLS and len(lines) > most:
            yield f"  {say('label-tools')}: …"
    yield f"  {say('label-next')}: zcdiag explain --turn {renderer.line(short_id(turn.id))}"
