"""The one thing to do next, by transport and by what the turn's session still holds."""

import shlex
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.investigation.search import Investigation
from zcdiag.report.resumable import obstacle_in_turn, obstacle_to_resuming, turn_named_in
from zcdiag.text.messages import Message
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.ids import short_id
from zcdiag.turns.model import Outcome, Turn, last_active
from zcdiag.verdict.gaps import GapId
from zcdiag.verdict.judge import Verdict
from zcdiag.verdict.judgement import Judgement
from zcdiag.zeroclaw.timing import STALE_HEARTBEAT
from zcdiag.zeroclaw.transports import UNATTENDED, Transport

# These causes recur for as long as the conversation holds the same messages.
_IN_THE_HISTORY = (Cause.CONTEXT_OVERFLOW, Cause.REQUEST_REJECTED)
# These limits apply to one turn, so telling the model to continue gets past them.
_RAN_OUT = (Cause.ITERATION_LIMIT, Cause.OUTPUT_LIMIT)
# From this release on, `zeroclaw agent` will not start beside a daemon.
_FIRST_TO_REFUSE_BESIDE_A_DAEMON = (0, 8, 7)
MOST_OPEN_SHOWN = 3


class Action(StrEnum):
    RESEND = "resend"
    CONTINUE = "continue"
    NARROW = "narrow"
    FIX = "fix"
    CHECK = "check"
    WAIT = "wait"
    NOTHING = "nothing"


class NextStep(NamedTuple):
    action: Action
    message: Message
    words: Message | None = None  # to type into the session
    otherwise: Message | None = None  # in case the session is gone after all
    to_copy: str | None = None


class Narrower(NamedTuple):
    """How to get the narrower prompt, for a reader who did not run `explain`."""

    is_command: bool  # whether `text` is a command that prints the prompt, or the prompt itself
    text: str


def zcdiag_command(investigation: Investigation, *words: str) -> str:
    """A command line that finds the same install."""
    return shlex.join(["zcdiag", *words, *investigation.command_options])


def done_command(investigation: Investigation, turns: Sequence[Turn]) -> str | None:
    """The command that marks these turns done. None for an archive or an excerpt, which can have no marks."""
    return (
        zcdiag_command(investigation, "done", *(short_id(turn.id) for turn in turns))
        if investigation.record
        else None
    )


def resume_command(investigation: Investigation, turn: Turn, verdict: Verdict) -> str | None:
    """The `zcdiag resume` command that finishes this open turn, or None where it does not apply."""
    if obstacle_in_turn(investigation, turn, verdict):
        return None
    return zcdiag_command(investigation, "resume", short_id(turn.id))


def _open_work_step(judgement: Judgement, investigation: Investigation) -> NextStep:
    turns = [one.turn for one in judgement.open_work]
    message = Message("next-open-work", count=len(turns), id=short_id(turns[0].id))
    if (command := done_command(investigation, turns)) is None:
        return NextStep(Action.CHECK, message)
    if len(turns) > MOST_OPEN_SHOWN and not judgement.others_have_open_work:
        command = zcdiag_command(investigation, "done", "--all")
    return NextStep(
        Action.CHECK,
        Message("two-sentences", first=message, second=Message("next-mark-done")),
        to_copy=command,
    )


def next_step(
    judgement: Judgement, investigation: Investigation, narrower: Narrower | None = None
) -> NextStep:
    deployment = investigation.deployment
    turn, verdict = judgement.turn, judgement.verdict
    unread = next((gap for gap in judgement.gaps if gap.id is GapId.UNRECOGNISED_INPUT), None)
    if unread and verdict is Verdict.UNKNOWN and deployment.install is None:
        return NextStep(Action.CHECK, unread.remedy or unread.detail)
    if turn is None:
        return NextStep(Action.CHECK, Message("next-no-turn"))
    if judgement.rival:
        return NextStep(Action.CHECK, Message("next-choose-turn", id=short_id(turn.id)))
    if verdict is Verdict.WAIT:
        asks = any(gap.id is GapId.CALLS_NOT_STARTED for gap in judgement.gaps)
        return NextStep(Action.WAIT, Message("next-approve" if asks else "next-wait"))
    if verdict is Verdict.ANSWERED:
        if judgement.repeated:
            return NextStep(Action.CHECK, Message("next-undo"))
        if turn.cause is Cause.DELIVERY_FAILED:
            return NextStep(Action.CONTINUE, Message("next-undelivered"))
        return NextStep(Action.NOTHING, Message("next-answered"))
    if turn.request.transport in UNATTENDED:
        return _scheduled_step(turn, verdict)
    if verdict is Verdict.SAFE:
        return NextStep(Action.RESEND, Message("next-fix-first" if _is_unreachable(turn) else "next-safe"))
    if verdict is Verdict.FIX_FIRST:
        return NextStep(Action.FIX, Message("next-fix-first"))
    if judgement.only_doubts_open_work:
        return _after_a_fix(turn, _open_work_step(judgement, investigation))
    obstacle = obstacle_to_resuming(investigation, judgement)
    resume = None if obstacle else resume_command(investigation, turn, verdict)
    return _after_a_fix(turn, _finish_the_work(judgement, turn, deployment, narrower, resume))


def _is_unreachable(turn: Turn) -> bool:
    failures = turn.conclusion.diagnosis.failures if turn.conclusion.diagnosis else ()
    return bool(failures) and failures[-1].reading.cause is Cause.UNREACHABLE


def _scheduled_step(turn: Turn, verdict: Verdict) -> NextStep:
    """Nobody sent a cron or heartbeat turn's prompt, and its next run starts from the beginning."""
    if turn.request.transport is Transport.HEARTBEAT:
        job = Message("job-heartbeat")
    else:
        job = Message("job-cron", name=turn.request.job) if turn.request.job else Message("job-cron-unnamed")
    if verdict is Verdict.FIX_FIRST:
        return NextStep(Action.FIX, Message("next-job-fix", job=job))
    if verdict is Verdict.SAFE:
        return NextStep(
            Action.RESEND, Message("next-job-fix" if _is_unreachable(turn) else "next-job-safe", job=job)
        )
    action = Action.NARROW if verdict is Verdict.UNSAFE else Action.CHECK
    return _after_a_fix(turn, NextStep(action, Message("next-job-check", job=job)))


def _after_a_fix(turn: Turn, step: NextStep) -> NextStep:
    diagnosis = turn.conclusion.diagnosis
    goes_on = step.action is Action.CONTINUE and turn.cause in _RAN_OUT
    if diagnosis is None or not diagnosis.will_recur or goes_on:
        return step
    return step._replace(
        message=Message("two-sentences", first=Message("next-fix-then"), second=step.message)
    )


def _finish_the_work(
    judgement: Judgement, turn: Turn, deployment: Deployment, narrower: Narrower | None, resume: str | None
) -> NextStep:
    transport, where = turn.request.transport, _where_to_send(turn, deployment)
    blocking = [gap.id for gap in judgement.gaps if gap.blocks and gap.id is not GapId.OPEN_WORK]
    if judgement.verdict is Verdict.UNKNOWN and blocking == [GapId.NO_INSTALL]:
        return NextStep(Action.CHECK, Message("remedy-no-install"))
    if transport and GapId.PROVIDER_TOOLS not in blocking and _model_sees_it_all(judgement, turn):
        message = Message("next-continue", transport=transport)
        if_gone = (
            Message("next-if-gone-resume", command=resume)
            if resume
            else Message("next-if-gone", transport=transport)
        )
        return NextStep(Action.CONTINUE, message, Message("next-words"), None if narrower else if_gone)
    action = Action.NARROW if judgement.verdict is Verdict.UNSAFE else Action.CHECK
    if resume and not is_terminal_open(turn):
        message = Message(f"next-resume-{action}")
        if _daemon_is_in_the_way(turn, deployment):
            message = Message("two-sentences", first=Message("next-stop-daemon"), second=message)
        return NextStep(action, message, to_copy=resume)
    if narrower:
        how = Message("next-by-command" if narrower.is_command else "next-by-prompt", where=where)
        message = Message("two-sentences", first=Message(f"next-lead-{action}"), second=how)
        return NextStep(action, message, to_copy=narrower.text)
    if judgement.verdict is Verdict.UNSAFE:
        return NextStep(Action.NARROW, Message("next-narrow", where=where))
    if GapId.NO_INSTALL in blocking:
        return NextStep(Action.CHECK, Message("remedy-no-install"))
    install = deployment.install
    if transport is Transport.TERMINAL and install and not turn.basis.screen_given:
        key = (
            "next-look-at-terminal" if turn.conclusion.outcome is Outcome.UNKNOWN else "next-paste-scrollback"
        )
        return NextStep(Action.CHECK, Message(key, folder=shlex.quote(install.shown(install.root))))
    return NextStep(Action.CHECK, Message("next-check", where=where))


def is_terminal_open(turn: Turn) -> bool:
    """Whether the ZeroClaw process that ran the turn under `run` is known to be still there."""
    process = turn.basis.draft.under_run
    return process is not None and process.running is True


def _daemon_is_in_the_way(turn: Turn, deployment: Deployment) -> bool:
    daemon, release = turn.basis.records.daemon, turn.runtime.release
    is_alive = daemon is not None and deployment.now - daemon.last_seen < STALE_HEARTBEAT
    return is_alive and release is not None and release.version >= _FIRST_TO_REFUSE_BESIDE_A_DAEMON


def _model_sees_it_all(judgement: Judgement, turn: Turn) -> bool:
    """Whether the session still holds the calls of this turn and of every earlier one that matters."""
    if turn.cause in _IN_THE_HISTORY or not turn.conversation.keeps_calls:
        return False
    if (
        judgement.open_work
        and judgement.verdict is Verdict.UNKNOWN
        and turn not in judgement.unproved
        and not judgement.to_blame
    ):
        return False
    if judgement.conversation_went_on:
        return False  # "continue" would go on with the later turn, which may be another request
    changed = {tool.turn for tool in judgement.changes}
    risky = [one for one in judgement.attempts if one in judgement.unproved or one in changed]
    risky = _without_those_listed(risky, judgement, turn)
    if risky and any(one.conversation.opens_conversation for one in (*risky[1:], turn)):
        return False
    # An earlier terminal turn with no recorded ending is still in the session, since its process went on.
    return all(
        one.conversation.keys & turn.conversation.keys
        and (one.conversation.keeps_calls or one.conclusion.ended_quietly)
        for one in risky
    )


def _without_those_listed(risky: list[Turn], judgement: Judgement, turn: Turn) -> list[Turn]:
    """A narrower prompt in this conversation stands in for the goes whose calls it listed."""
    goes = [one for one in (*judgement.attempts, turn) if one in judgement.goes]
    for go in reversed(goes):
        name = turn_named_in(go.request.prompt)
        named = next((one for one in goes if name in {*map(short_id, one.names)}), None)
        if named and go.conversation.keys & turn.conversation.keys:
            listed = {one for one in goes if last_active(one) <= last_active(named)}
            return [one for one in judgement.attempts if one is go or (one in risky and one not in listed)]
    return risky


def _where_to_send(turn: Turn, deployment: Deployment) -> Message:
    transport = turn.request.transport
    if turn.cause in _IN_THE_HISTORY and transport is not Transport.ONE_SHOT:
        return Message("where-new-conversation")
    if transport is Transport.ONE_SHOT:
        return Message("where-one-shot", agent=shlex.quote(turn.request.agent or "AGENT"))
    return Message("where", transport=transport or "unknown")
