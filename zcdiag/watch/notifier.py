"""Decides which events are worth a notification, and how often."""

import json

from zcdiag.clock import HOUR
from zcdiag.investigation.problems import Problem, ProblemId
from zcdiag.report.lines import quoted
from zcdiag.text.messages import Message
from zcdiag.text.renderer import Renderer
from zcdiag.verdict.conversations import is_attended
from zcdiag.watch.alerts import Alert, Trouble
from zcdiag.watch.couriers import Couriers
from zcdiag.watch.notifications import about_a_turn, labelled, notification, plain
from zcdiag.watch.outages import Outages
from zcdiag.watch.progress import Progress
from zcdiag.watch.receivers import Feed, Notification, NotificationKind


class Notifier:
    def __init__(
        self, couriers: Couriers, progress: Progress, renderer: Renderer, *, with_text: bool
    ) -> None:
        self._couriers, self._progress = couriers, progress
        self._renderer, self._with_text = renderer, with_text
        self.outages = Outages(self._post, progress, renderer, with_text=with_text)

    def turn(self, alert: Alert, now: float, *, sender_is_told: bool) -> None:
        request, trouble = alert.turn.request, alert.trouble
        if trouble is Trouble.FAILED:
            self.outages.failed(alert, now)
            return
        if trouble is not Trouble.REPEATED and alert.explanation.judgement.answered_by:
            return
        # A job that runs every minute can go wrong in the same way every minute.
        topic = json.dumps([trouble, request.transport, request.agent, request.job])
        if is_attended(alert.turn) or self._is_due_again(topic, now, HOUR):
            self._post(about_a_turn(alert, with_text=self._with_text, sender_is_told=sender_is_told))

    def problem_began(self, problem: Problem) -> None:
        """Notify of a problem, unless that has been done and the problem has not ended since."""
        if self._progress.get(fact := _notified(problem.id, problem.subject)):
            return
        self._progress.set(fact, True)
        renderer = self._renderer
        # The logged error can quote a command or its output.
        detail = quoted(problem.detail, renderer) if problem.detail and self._with_text else ""
        self._send(
            NotificationKind.WARNING if problem.id is ProblemId.REPLY_HELD else NotificationKind.FAILURE,
            Message("notify-title-problem", subject=problem.subject, id=problem.id),
            problem.message,
            labelled("cause", detail, renderer),
            labelled("fix", plain(problem.help, renderer), renderer),
        )

    def problem_ended(self, problem_id: str, subject: str, message: Message) -> bool:
        """Notify of a problem's end if its beginning was notified. Returns whether it was."""
        if not self._progress.get(fact := _notified(problem_id, subject)):
            return False
        self._progress.forget(fact)
        self._send(
            NotificationKind.SUCCESS,
            Message("notify-title-problem-over", subject=subject, id=problem_id),
            message,
        )
        return True

    def warn(self, title: Message, message: Message, now: float, *, apart: float = 6 * HOUR) -> None:
        """Notify of something that can recur quickly, at most once in `apart` seconds."""
        with self._progress.together():
            if self._is_due_again(f"{title.key} {message.key}", now, apart):
                self._send(NotificationKind.WARNING, title, message)

    def _is_due_again(self, topic: str, now: float, apart: float) -> bool:
        """Whether this topic was last notified long enough ago. If so, `now` is noted as its last time."""
        fact = f"last notified {topic}"
        if is_due := bool(abs(now - self._progress.get(fact, 0, float)) >= apart):
            self._progress.set(fact, now)
        return is_due

    def _send(self, kind: NotificationKind, title: Message, message: Message, *lines: str) -> None:
        renderer = self._renderer
        self._post(notification(kind, renderer.say(title), [plain(message, renderer), *lines], renderer))

    def _post(self, news: Notification) -> None:
        self._couriers.post(Feed.NOTIFICATIONS, json.dumps(news))


def _notified(problem_id: str, subject: str) -> str:
    return f"notified {json.dumps([problem_id, subject])}"
