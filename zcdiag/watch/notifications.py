"""Words a notification for someone who has only a phone: what happened, where, and what to do."""

import re
import socket
from collections.abc import Iterable, Iterator

from zcdiag.evidence.model import Status
from zcdiag.report.lines import quoted
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.conversations import is_attended
from zcdiag.watch.alerts import Alert, Trouble
from zcdiag.watch.receivers import Notification, NotificationKind

_MOST_LISTED = 6

# What some chat service reads as a mention, markup or a link. A `_` inside a word is none of them.
_MARKUP = re.compile(r"[@<>*`~|\[\]#&\\]|(?<![^\W_])_|_(?![^\W_])|:(?=//)")
_TO_FULL_WIDTH = 0xFEE0


def inert(text: str) -> str:
    """Replace each such character by its full-width form, which reads the same and is no markup."""
    return _MARKUP.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), text)


def notification(
    kind: NotificationKind, title: str, lines: Iterable[str], renderer: Renderer, *facts: str
) -> Notification:
    """A notification whose last line names this machine, followed by `facts`."""
    source = ", ".join(filter(None, [renderer.say("notify-source", host=socket.gethostname()), *facts]))
    return Notification(inert(title), inert("\n".join([*filter(None, lines), source])), kind)


def plain(message: Message, renderer: Renderer) -> str:
    """A message without the backticks that mark code in a terminal."""
    return renderer.say(message).replace("`", "")


def labelled(topic: str, text: str, renderer: Renderer) -> str:
    """A line such as "Fix: …", or nothing if there is no text."""
    return text and f"{renderer.say(f'label-{topic}')}: {text}"


def listed(items: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(items))
    return ", ".join([*distinct[:_MOST_LISTED], *["…"] * (len(distinct) > _MOST_LISTED)])


def place_of(turn: Turn, renderer: Renderer) -> str:
    """The channel, job or transport that a turn came from."""
    request = turn.request
    if request.channel:
        return quoted(request.channel, renderer)
    if request.job:
        return renderer.say("notify-job", name=quoted(request.job, renderer))
    return renderer.say("notify-place", transport=request.transport or "unknown")


def agent_words(agent: str | None, renderer: Renderer) -> str:
    return renderer.say("turn-agent", name=agent) if agent else ""


def cause_and_fix(alert: Alert) -> list[str]:
    turn, renderer = alert.turn, alert.renderer
    if turn.cause:
        why = labelled("cause", f"{turn.cause}: {renderer.say(f'cause-{turn.cause}')}", renderer)
    else:
        why = "" if turn.answered else renderer.say(f"outcome-{turn.conclusion.outcome}")
    fixes = " ".join(plain(fix.advice, renderer) for fix in alert.explanation.fixes)
    return list(filter(None, [why, labelled("fix", fixes, renderer)]))


def about_a_turn(alert: Alert, *, with_text: bool, sender_is_told: bool = False) -> Notification:
    turn, renderer, judgement = alert.turn, alert.renderer, alert.explanation.judgement
    # A job has no sender, and nobody can send its prompt again.
    asker = "person" if is_attended(turn) else "job"
    lead = Message(f"notify-lead-{alert.trouble}", asker=asker, verdict=judgement.verdict.value)
    if alert.trouble is Trouble.FAILED:
        step = Message("notify-next-failed", asker=asker, verdict=judgement.verdict.value)
    elif alert.trouble in (Trouble.HALF_DONE, Trouble.MAYBE_HALF_DONE):
        step = Message("notify-next-half-done", asker="sender" if turn.request.channel else asker)
    else:
        step = Message(f"notify-next-{alert.trouble}", asker=asker)
    lines = [
        renderer.say(lead),
        *(_sender_and_prompt(turn, renderer) if with_text else ()),
        *_calls(alert, with_text=with_text),
        *cause_and_fix(alert),
        labelled("next", plain(step, renderer), renderer),
        renderer.say("notify-sender-is-told") if sender_is_told else "",
    ]
    return notification(
        NotificationKind.FAILURE if alert.has_effects else NotificationKind.WARNING,
        renderer.say(f"notify-title-{alert.trouble}", place=place_of(turn, renderer), asker=asker),
        lines,
        renderer,
        agent_words(turn.request.agent, renderer),
        renderer.say("notify-turn", id=short_id(turn.id), verdict=judgement.verdict.value),
        local_time(turn.times.last_active),
    )


def _sender_and_prompt(turn: Turn, renderer: Renderer) -> Iterator[str]:
    for topic, text in (("sender", turn.request.sender), ("prompt", turn.request.prompt)):
        yield labelled(topic, quoted(text or "", renderer), renderer)


def _calls(alert: Alert, *, with_text: bool) -> Iterator[str]:
    """The calls with effects: those that were repeated, or else those that ran or may have."""
    renderer, judgement = alert.renderer, alert.explanation.judgement

    def call(name: str, target: str | None) -> str:
        return quoted(f"{name} {target or ''}" if with_text else name, renderer)

    if judgement.repeated:
        calls = (
            renderer.say("notify-times", call=call(one.name, one.target), count=one.times)
            for one in judgement.repeated
        )
        yield labelled("repeated", listed(calls), renderer)
        return
    for topic, status in (("ran", Status.RAN), ("may-have-run", Status.MAY_HAVE_RUN)):
        changes = (tool for tool in judgement.changes if tool.call.status is status)
        yield labelled(topic, listed(call(tool.call.name, tool.target) for tool in changes), renderer)
