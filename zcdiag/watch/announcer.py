"""Passes each event on: to stdout, the operator's command, the notifier and the sender's chat."""

from collections.abc import Iterable, Iterator

from zcdiag.clock import format_time
from zcdiag.report.sections import Heading, sections_of
from zcdiag.report.turn_json import Document
from zcdiag.text.messages import Message
from zcdiag.text.renderer import SCHEMA, Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.ids import short_id
from zcdiag.watch.alerts import Alert, Trouble
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.notifier import Notifier
from zcdiag.watch.progress import Progress
from zcdiag.watch.receivers import Feed
from zcdiag.watch.replies import Replier

# How many lines of each part of `explain`'s report an alert has.
_LINES = {Heading.REPEATED: 3, Heading.TOOLS: 3, Heading.GAPS: 1}


def event_document(name: str, time: float, fields: Document) -> Document:
    return {"schema": SCHEMA, "event": name, "time": format_time(time)} | fields


class Announcer:
    def __init__(
        self,
        progress: Progress,
        couriers: Couriers,
        notifier: Notifier,
        replier: Replier | None,
        renderer: Renderer,
        *,
        as_json: bool,
    ) -> None:
        self._progress, self._couriers, self._replier = progress, couriers, replier
        self.notifier, self._renderer, self._as_json = notifier, renderer, as_json

    def turn(self, alert: Alert, marks: Iterable[str], deployment: Deployment) -> None:
        """Report a turn, and mark it as reported in the same transaction."""
        # The reply goes first, since the sender may be typing "try again" already.
        sender_is_told = self._replier is not None and self._replier.warn_sender(alert, deployment)
        # This turn ended well, so scripts that act on `turn` events do not expect one for it.
        name = "delegate-failed" if alert.trouble is Trouble.DELEGATE_FAILED else "turn"
        line = alert.renderer.json(event_document(name, deployment.now, alert.fields()), indent=None)
        with self._progress.together():
            self._progress.mark_reported(marks)
            self._post(line, line if self._as_json else "\n".join(_turn_lines(alert)))
            self.notifier.turn(alert, deployment.now, sender_is_told=sender_is_told)

    def other(self, name: str, time: float, *sentences: Message, fields: Document | None = None) -> None:
        """Report an event that is no turn. Without `fields`, its JSON has the first sentence as `message`."""
        document = event_document(name, time, fields or {"message": sentences[0]})
        line = self._renderer.json(document, indent=None)
        text = f"{local_time(time)}  {name.upper()}  {self._renderer.sentences(sentences)}"
        self._post(line, line if self._as_json else text)

    def _post(self, event: str, output: str) -> None:
        self._couriers.post(Feed.OUTPUT, output)
        self._couriers.post(Feed.EVENTS, event)


def _turn_lines(alert: Alert) -> Iterator[str]:
    """An alert as text. Its lines are never wrapped, since a journal stamps each one."""
    explanation, turn, renderer = alert
    say, verdict, request = renderer.say, explanation.judgement.verdict, turn.request
    reason = Message("notify-lead-delegate-failed") if alert.trouble is Trouble.DELEGATE_FAILED else None
    yield f"{local_time(turn.times.last_active)}  {verdict.upper()}  {say(reason or explanation.reason)}"
    agent = request.agent and say("turn-agent", name=request.agent)
    source = filter(
        None, [short_id(turn.id), request.transport, request.channel, request.sender, request.job]
    )
    yield f"  {say('label-turn')}: {', '.join(filter(None, [*map(renderer.line, source), agent]))}"
    sections = sections_of(explanation, renderer, "", verbose=False)
    for topic, most in ({Heading.CAUSE if turn.cause else Heading.OUTCOME: 1} | _LINES).items():
        lines = [line for line in sections.get(topic, ()) if not line.detail]
        for line in lines[:most]:
            yield f"  {say(f'label-{topic}')}: {line.words} {line.quote}".rstrip()
        if topic is Heading.TOOLS and len(lines) > most:
            yield f"  {say('label-tools')}: …"
    yield f"  {say('label-next')}: zcdiag explain --turn {renderer.line(short_id(turn.id))}"
