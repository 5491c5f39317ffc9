"""Gathers failures with no known effects into outages, so that each causes only a few notifications."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from zcdiag.clock import DAY, HOUR
from zcdiag.evidence.record.folder import OLDEST
from zcdiag.report.lines import quoted
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import local_time
from zcdiag.turns.model import Turn
from zcdiag.verdict.conversations import is_attended
from zcdiag.verdict.judge import NOTHING_HAPPENED, Verdict
from zcdiag.watch.alerts import Alert
from zcdiag.watch.notifications import (
    about_a_turn,
    agent_words,
    cause_and_fix,
    labelled,
    listed,
    notification,
    place_of,
)
from zcdiag.watch.progress import Progress
from zcdiag.watch.receivers import Notification, NotificationKind

# A failure waits this long for others of its kind.
GATHER = 3
# A lone harmless failure that may pass waits this long, since its sender may simply try again.
TIME_TO_RETRY = 30
REMIND_AFTER = 6 * HOUR
# When more people are waiting, an update follows the last notification after these pauses in turn.
_UPDATE_PAUSES = (10, 60, 300, 900, HOUR)
_FACT = "outage "


@dataclass
class Outage:
    """One agent's failures from one cause, since its last answer."""

    agent: str | None
    cause: str
    since: float
    due: float | None  # when to send the next notification, if one is owed
    last_failure: float = 0
    told_at: float = 0
    verdicts: dict[str, int] = field(default_factory=dict)
    newest: list[str] = field(default_factory=list)  # the newest failure's own notification
    advice: list[str] = field(default_factory=list)  # its lines on the cause and the fix
    places: list[str] = field(default_factory=list)  # the channels, jobs and transports that failed
    # For each person who has had no answer since: when their request failed, and their name.
    waiting: dict[str, tuple[float, str]] = field(default_factory=dict)
    needs_operator: bool = False  # a job failed, or a turn that is not shown to be harmless
    times_told: int = 0
    is_over: bool = False  # turns were answered again before anyone had been notified

    @property
    def count(self) -> int:
        return sum(self.verdicts.values())

    @property
    def fact(self) -> str:
        """Its name in the progress store. Each outage is a fact of its own, so each expires by itself."""
        return _FACT + json.dumps([self.agent, self.cause])


class Outages:
    def __init__(
        self, post: Callable[[Notification], None], progress: Progress, renderer: Renderer, *, with_text: bool
    ) -> None:
        self._post, self._progress, self._renderer, self._with_text = post, progress, renderer, with_text
        self._outages = progress.get_all(_FACT, lambda fields: Outage(**fields))
        with progress.together():
            # A store may also hold all its outages in one list.
            for outage in progress.get("outages", [], lambda stored: [Outage(**one) for one in stored]):
                self._save(outage)
            progress.forget("outages")

    def failed(self, alert: Alert, now: float) -> None:
        turn, verdict = alert.turn, alert.explanation.judgement.verdict
        time, cause = turn.times.last_active, str(turn.cause or turn.conclusion.outcome)
        outage = Outage(turn.request.agent, cause, time, None)
        outage = self._outages.get(outage.fact, outage)
        outage.waiting = {key: one for key, one in outage.waiting.items() if time - one[0] < DAY}
        one_more_waits = is_attended(turn) and _person(turn) not in outage.waiting
        if is_attended(turn):
            outage.waiting[_person(turn)] = time, quoted(turn.request.sender or "", alert.renderer)
        place = place_of(turn, alert.renderer)
        is_news = one_more_waits or place not in outage.places
        outage.places = list(dict.fromkeys([*outage.places, place]))
        outage.needs_operator |= not (is_attended(turn) and alert.is_harmless)
        outage.verdicts = dict(Counter(outage.verdicts) + Counter([str(verdict)]))
        outage.last_failure, outage.is_over = max(outage.last_failure, time), False
        outage.newest = list(about_a_turn(alert, with_text=self._with_text))
        outage.advice = cause_and_fix(alert)
        if not outage.told_at:
            recurs = turn.conclusion.diagnosis and turn.conclusion.diagnosis.will_recur
            may_pass = outage.count == 1 and not (outage.needs_operator or recurs)
            due = now + (TIME_TO_RETRY if may_pass else GATHER)
        else:
            update_pause = _UPDATE_PAUSES[min(max(outage.times_told, 1), len(_UPDATE_PAUSES)) - 1]
            due = max(now + GATHER, outage.told_at + update_pause)
        if not outage.told_at or is_news or now - outage.told_at > REMIND_AFTER:
            outage.due = min(due, outage.due or due)
        self._save(outage)

    def answered(self, turn: Turn) -> None:
        agent, asked, person = turn.request.agent, turn.times.began, _person(turn)
        for outage in list(self._outages.values()):
            if None not in (agent, outage.agent) and agent != outage.agent:
                continue
            got_past = is_attended(turn) and person in outage.waiting and outage.waiting[person][0] < asked
            if got_past:
                del outage.waiting[person]
            with self._progress.together():
                if asked > outage.last_failure:
                    self._end(outage)
                elif got_past:
                    self._save(outage)

    def _end(self, outage: Outage) -> None:
        if not outage.told_at and (outage.waiting or outage.needs_operator):
            outage.is_over = True  # its notification is still owed
            self._save(outage)
            return
        if outage.count > 1:
            self._post(self._recovery(outage, NotificationKind.SUCCESS))
        self._forget(outage)

    def send_due(self, now: float) -> None:
        for outage in list(self._outages.values()):
            if outage.last_failure < now - OLDEST:
                self._forget(outage)
            elif outage.due is not None and outage.due <= now:
                self._tell(outage, now)

    def send_first_notifications(self, now: float) -> None:
        """Before the watcher stops, send the news of any outage that nobody has heard of."""
        for outage in list(self._outages.values()):
            if not outage.told_at:
                self._tell(outage, now)

    def _tell(self, outage: Outage, now: float) -> None:
        outage.due, outage.told_at, outage.times_told = None, now, outage.times_told + 1
        if outage.count == 1:
            news = Notification(outage.newest[0], outage.newest[1])
        else:
            news = (
                self._recovery(outage, NotificationKind.WARNING) if outage.is_over else self._summary(outage)
            )
        with self._progress.together():
            self._post(news)
            self._forget(outage) if outage.is_over else self._save(outage)

    def _summary(self, outage: Outage) -> Notification:
        say = self._renderer.say
        title = say("notify-title-outage", place=self._place(outage), waiting=len(outage.waiting))
        lines = [*self._figures(outage), *outage.advice]
        return notification(
            NotificationKind.WARNING, title, lines, self._renderer, agent_words(outage.agent, self._renderer)
        )

    def _recovery(self, outage: Outage, kind: NotificationKind) -> Notification:
        renderer, lines = self._renderer, self._figures(outage)
        if outage.waiting:
            step = renderer.say("notify-still-waiting", waiting=len(outage.waiting))
            lines.append(labelled("next", step, renderer))
        title = renderer.say("notify-title-recovery", place=self._place(outage), waiting=len(outage.waiting))
        return notification(kind, title, lines, renderer, agent_words(outage.agent, renderer))

    def _place(self, outage: Outage) -> str:
        return listed(outage.places) or "ZeroClaw"

    def _figures(self, outage: Outage) -> list[str]:
        say, settled = self._renderer.say, (*NOTHING_HAPPENED, Verdict.ANSWERED)
        doubtful = sum(count for verdict, count in outage.verdicts.items() if verdict not in settled)
        names = listed(name for _, name in outage.waiting.values() if name and self._with_text)
        return [
            say(
                "notify-outage-count", count=outage.count, since=local_time(outage.since), cause=outage.cause
            ),
            say("notify-outage-doubtful", count=doubtful),
            labelled("waiting", names, self._renderer),
        ]

    def _save(self, outage: Outage) -> None:
        self._outages[outage.fact] = outage
        self._progress.set(outage.fact, asdict(outage))

    def _forget(self, outage: Outage) -> None:
        del self._outages[outage.fact]
        self._progress.forget(outage.fact)


def _person(turn: Turn) -> str:
    """A person is one sender on a channel, or whoever uses the local transports."""
    request = turn.request
    return json.dumps([request.channel, request.sender or request.session] if request.on_channel else None)
