"""Words events for a phone. Failures with no effects are counted, so that an outage is one message."""

import re
import socket
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from zcdiag.clock import HOUR, MINUTE
from zcdiag.evidence.model import Status
from zcdiag.report.explanation import Explanation
from zcdiag.report.lines import quoted
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.model import Outcome, Turn
from zcdiag.watch.progress import Progress
from zcdiag.watch.receivers import Notification

# A failure waits this long for others of its kind.
GATHER = 3
REMIND_AFTER = 6 * HOUR
_RESTARTS_APART = 10 * MINUTE
_MOST_TOOLS = 8

# What some chat service reads as a mention, markup or a link. A `_` inside a word is none of them.
_MARKUP = re.compile(r"[@<>*`~|\[\]#&\\]|(?<![^\W_])_|_(?![^\W_])|:(?=//)")
_TO_FULL_WIDTH = 0xFEE0


def inert(text: str) -> str:
    """With each such character's full-width twin, which reads the same and means nothing to a service."""
    return _MARKUP.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), text)


def notification(title: str, *lines: str) -> Notification:
    return Notification(inert(f"{title} ({socket.gethostname()})"), inert("\n".join(lines)))


def about_a_turn(
    explanation: Explanation, turn: Turn, renderer: Renderer, *, with_text: bool
) -> Notification:
    judgement, say = explanation.judgement, renderer.say
    ran = [tool for tool in judgement.changes or judgement.tools if tool.call.status is not Status.NOT_RUN]
    tools = dict.fromkeys(
        quoted(f"{tool.call.name} {tool.target or ''}" if with_text else tool.call.name, renderer)
        for tool in ran
    )
    facts = {
        "turn": ", ".join(filter(None, [turn.request.transport, _agent(turn.request.agent, renderer)])),
        "prompt": quoted(turn.request.prompt or "", renderer) if with_text else "",
        "cause": f"{turn.cause}: {say(f'cause-{turn.cause}')}" if turn.cause else "",
        "tools": ", ".join([*list(tools)[:_MOST_TOOLS], *["…"] * (len(tools) > _MOST_TOOLS)]),
    }
    return notification(
        f"ZeroClaw: {judgement.verdict.upper()}",
        f"{judgement.verdict.upper()}: {say(explanation.reason)}",
        *([] if turn.cause else [say(f"outcome-{turn.conclusion.outcome}")]),
        *(f"{say(f'label-{topic}')}: {text}" for topic, text in facts.items() if text),
        f"zcdiag explain --turn {renderer.line(turn.id)}",
    )


def _agent(agent: str | None, renderer: Renderer) -> str:
    return renderer.say("turn-agent", name=agent) if agent else ""


@dataclass
class Outage:
    """One agent's failures from one cause, since its last answer."""

    agent: str | None
    cause: str
    since: float
    due: float | None  # when to tell of it, if that is yet to do
    last_failure: float = 0
    told_at: float = 0
    verdicts: dict[str, int] = field(default_factory=dict)
    newest: list[str] = field(default_factory=list)  # the newest failure's own title and body

    @property
    def count(self) -> int:
        return sum(self.verdicts.values())


class Notifier:
    def __init__(
        self, post: Callable[[Notification], None], progress: Progress, renderer: Renderer, *, with_text: bool
    ) -> None:
        self._post, self._progress, self._renderer, self._with_text = post, progress, renderer, with_text
        self._outages = [Outage(**one) for one in progress.get("outages", [])]
        self._last_restart = 0.0

    def turn(self, explanation: Explanation, turn: Turn, renderer: Renderer, now: float) -> None:
        judgement, agent = explanation.judgement, turn.request.agent
        own = about_a_turn(explanation, turn, renderer, with_text=self._with_text)
        has_effects = any(tool.turn is turn for tool in judgement.changes)
        if has_effects or turn.answered or turn.conclusion.outcome is Outcome.TRUNCATED:
            self._post(own)
            return
        cause, time = str(turn.cause or turn.conclusion.outcome), turn.times.last_active
        outage = next((one for one in self._outages if (one.agent, one.cause) == (agent, cause)), None)
        if outage is None:
            self._outages.append(outage := Outage(agent, cause, time, now + GATHER))
        elif outage.due is None and now - outage.told_at > REMIND_AFTER:
            outage.due = now + GATHER
        outage.verdicts = dict(Counter(outage.verdicts) + Counter([str(judgement.verdict)]))
        outage.last_failure, outage.newest = max(outage.last_failure, time), list(own)
        self._save()

    def answered(self, turn: Turn) -> None:
        agent, asked = turn.request.agent, turn.times.began
        for outage in list(self._outages):
            if asked > outage.last_failure and (None in (agent, outage.agent) or agent == outage.agent):
                with self._progress.together():
                    self._tell(outage, asked)
                    if outage.count > 1:
                        self.say(Message("watch-answered-again"), *self._summary(outage))
                    self._outages.remove(outage)
                    self._save()

    def send_due(self, now: float) -> None:
        for outage in self._outages:
            if outage.due is not None and outage.due <= now:
                with self._progress.together():
                    self._tell(outage, min(now, outage.due))
                    self._save()

    def restarted(self, message: Message, now: float) -> None:
        """A daemon that crashes as it starts would otherwise be told of every few seconds."""
        if now - self._last_restart > _RESTARTS_APART:
            self._last_restart = now
            self.say(message)

    def say(self, message: Message, *lines: str) -> None:
        self._post(notification("ZeroClaw", self._renderer.say(message), *lines))

    def _tell(self, outage: Outage, now: float) -> None:
        if outage.due is None:
            return
        outage.due, outage.told_at = None, now
        title, body = outage.newest
        if outage.count > 1:
            lines = [*self._summary(outage), self._renderer.say("watch-newest")]
            title, lead = notification(f"ZeroClaw: {outage.count} × {outage.cause}", *lines)
            body = f"{lead}\n{body}"
        self._post(Notification(title, body))

    def _summary(self, outage: Outage) -> list[str]:
        verdicts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(outage.verdicts.items()))
        facts = ", ".join(filter(None, [outage.cause, _agent(outage.agent, self._renderer)]))
        since = local_time(outage.since)
        return [
            self._renderer.say(
                "watch-outage", count=outage.count, since=since, facts=facts, verdicts=verdicts
            )
        ]

    def _save(self) -> None:
        self._progress.set("outages", [asdict(outage) for outage in self._outages])
