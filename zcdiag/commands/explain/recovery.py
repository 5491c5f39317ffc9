"""What ZeroClaw did to recover, in sentences."""

from zcdiag.text.messages import Message
from zcdiag.turns.model import Break, Outcome, Turn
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
