"""What addresses a turn's cause on its release, what recovery did, and the one thing to do next."""

import shlex

from zcdiag.causes.catalogue import Cause
from zcdiag.text.messages import Message
from zcdiag.turns.gaps import GapId
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Break, Outcome, Turn
from zcdiag.verdict.judge import Judgement, Verdict
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.marker_meanings import meaning_of
from zcdiag.zeroclaw.markers import Marker
from zcdiag.zeroclaw.transports import EVENT_TRANSPORTS, Transport


def recovery_story(turn: Turn) -> list[Message]:
    announced, sent, served_by, requested = turn.conclusion.recovery
    story = []
    if served_by:
        other = requested is not None and requested != served_by
        story.append(
            Message(
                "recovery-other-model" if other else "recovery-served",
                model=served_by,
                requested=requested or "",
            )
        )
        if (
            announced
            and turn.request.transport in (Transport.TERMINAL, Transport.CHANNEL)
            and turn.conclusion.break_ is not Break.BEFORE_OUTPUT
        ):
            story.append(Message("recovery-shown-twice"))
    elif sent:
        story.append(
            Message("recovery-failed" if turn.conclusion.outcome is Outcome.FAILED else "recovery-sent")
        )
    elif announced:
        story.append(Message("recovery-not-sent" if sent is False else "recovery-announced"))
    elif turn.conclusion.break_ is Break.AFTER_OUTPUT and turn.request.transport in EVENT_TRANSPORTS:
        story.append(Message("recovery-none"))
    return story


def marker_meaning(marker: Marker, turn: Turn | None = None) -> Message:
    """What a marker means and does not, as precisely as the turn's release allows."""
    return meaning_of(marker, turn.runtime.release if turn else None)


def next_step(judgement: Judgement, install: Install | None) -> Message:
    turn, verdict = judgement.turn, judgement.verdict
    if turn is None:
        return Message("next-no-turn")
    if judgement.rival:
        return Message("next-choose-turn", id=short_id(turn.id))
    if verdict is Verdict.ANSWERED and turn.cause is Cause.DELIVERY_FAILED:
        return Message("next-undelivered")
    if (
        verdict is Verdict.UNKNOWN
        and turn.request.transport is Transport.TERMINAL
        and any(gap.finding for gap in judgement.gaps)
    ):
        return Message(
            "next-paste-scrollback", folder=shlex.quote(install.shown(install.root)) if install else "DIR"
        )
    if verdict is Verdict.WAIT and any(gap.id is GapId.CALLS_NOT_STARTED for gap in turn.gaps):
        return Message("next-approve")
    return Message(f"next-{verdict}")
