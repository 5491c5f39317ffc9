"""Makes one turn out of the fragments that were joined."""

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Ending, Origin, Records
from zcdiag.turns.cut_short import why_cut_short
from zcdiag.turns.delegates import has_failed_delegate, has_unfinished_delegate
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.diagnosis import Diagnosis
from zcdiag.turns.draft import Draft
from zcdiag.turns.failure import (
    diagnose,
    failed_round,
    find_break,
    find_recovery,
    partial_text,
)
from zcdiag.turns.ids import ids_of
from zcdiag.turns.join import join
from zcdiag.turns.merge_calls import calls_of
from zcdiag.turns.model import (
    Basis,
    Conclusion,
    Conversation,
    Delivery,
    Outcome,
    Request,
    Runtime,
    Times,
    Turn,
    Work,
)
from zcdiag.turns.running import cron_will_retry, may_be_running, session_keeps_calls
from zcdiag.turns.transport_guess import fill_in_transport, is_on_channel
from zcdiag.zeroclaw.releases import release_named
from zcdiag.zeroclaw.transports import LOSING_REPLIES, Transport

_OUTCOMES = {
    Ending.TRUNCATED: Outcome.TRUNCATED,
    Ending.FAILED: Outcome.FAILED,
    Ending.CANCELLED: Outcome.CANCELLED,
}


def turns_from(records: Records, deployment: Deployment) -> list[Turn]:
    """Every turn in the records, oldest first."""
    drafts, turns = join(records), []
    ids = ids_of(drafts)
    channel_sessions = {draft.session for draft in drafts if draft.transport is Transport.CHANNEL}
    continued: set[str] = set()  # conversations that have a later turn
    has_later_terminal_turn = False
    for draft in reversed(drafts):
        work, runtime = _work_and_runtime(draft, deployment)
        on_channel = is_on_channel(draft, runtime.release, channel_sessions, deployment)
        fill_in_transport(draft, records, deployment)
        conversation = _conversation(draft, records, deployment)
        # A terminal turn at WARN may share no key with the next, though it is the same process.
        superseded = not conversation.keys.isdisjoint(continued) or (
            has_later_terminal_turn and _may_be_terminal(draft) and not draft.is_logged_at_info
        )
        conclusion = _conclude(draft, work, runtime, records, deployment, superseded=superseded)
        turns.append(
            Turn(
                ids[draft],
                tuple(trace_id for part in draft.parts for trace_id in part.writer.ids),
                Times(
                    draft.start,
                    draft.end if draft.ending else None,
                    draft.last_active,
                    draft.written_after is not None,
                ),
                _request(draft, on_channel, records, deployment),
                runtime,
                conclusion,
                work,
                conversation,
                Basis(draft, records, deployment),
            )
        )
        continued |= conversation.keys
        has_later_terminal_turn = has_later_terminal_turn or draft.transport is Transport.TERMINAL
    return turns[::-1]


def _conversation(draft: Draft, records: Records, deployment: Deployment) -> Conversation:
    keys = {draft.session, *(part.asked.session for part in draft.parts)}
    if _may_be_terminal(draft):
        keys |= {draft.process, draft.trace.writer.run_id if draft.trace else None}
    if screen := draft.part(Origin.SCREEN):
        keys.add(
            None
            if screen.asked.session or draft.transport is Transport.WEBHOOK
            else f"screen {screen.place.source}"
        )
    trace, asked = draft.trace, draft.parts[0].asked
    names = (
        asked.reply_target,
        asked.sender,
        asked.session,
        draft.session,
        trace.writer.run_id if trace else None,
    )
    return Conversation(
        keys=frozenset(key for key in keys if key),
        mention=next(filter(None, names), None),
        process=draft.process,
        opens_conversation=trace is not None and trace.opening.opens_conversation,
        follows_reset=trace is not None and trace.opening.follows_reset,
        keeps_calls=session_keeps_calls(draft, records.daemon, deployment),
        sent_with_previous=any(part.opening.sent_with_previous for part in draft.parts),
    )


def _outcome(draft: Draft, diagnosis: Diagnosis | None, running: bool) -> Outcome:
    if draft.ending is None:
        if running:
            return Outcome.RUNNING
        was_under_way = draft.is_logged_at_info or any(
            part.closing.cut_off or part.origin is Origin.TRANSCRIPT for part in draft.parts
        )
        return Outcome.UNFINISHED if was_under_way else Outcome.UNKNOWN
    if draft.ending is not Ending.ANSWERED:
        return _OUTCOMES[draft.ending]
    if diagnosis is None or diagnosis.cause is Cause.DELIVERY_FAILED:
        return Outcome.COMPLETED
    cut_short = any(part.closing.ending is Ending.TRUNCATED for part in draft.parts)
    return Outcome.TRUNCATED if cut_short else Outcome.RECOVERED


def _may_be_terminal(draft: Draft) -> bool:
    return draft.transport is Transport.TERMINAL or (draft.transport is None and draft.session is None)


def _delivery(draft: Draft, diagnosis: Diagnosis | None) -> Delivery:
    if any(part.closing.declined for part in draft.parts):
        return Delivery.WITHHELD
    if draft.part(Origin.SCREEN) and draft.parts[-1].closing.ending is Ending.ANSWERED:
        return Delivery.SHOWN
    if (diagnosis and diagnosis.cause is Cause.DELIVERY_FAILED) or (
        draft.trace and draft.trace.closing.detached
    ):
        return Delivery.LOST
    can_be_lost = draft.transport in LOSING_REPLIES
    return (
        Delivery.STORED
        if can_be_lost and not (draft.trace and draft.trace.closing.ending)
        else Delivery.SHOWN
    )


def _request(draft: Draft, on_channel: bool | None, records: Records, deployment: Deployment) -> Request:
    job = next(filter(None, (part.asked.job for part in draft.parts)), None)
    return Request(
        draft.transport,
        draft.agent or deployment.only_agent,
        draft.session,
        draft.prompt,
        on_channel=on_channel,
        sender=next(filter(None, (part.asked.sender for part in draft.parts)), None),
        channel=next(filter(None, (part.asked.channel for part in draft.parts)), None),
        reply_target=next(filter(None, (part.asked.reply_target for part in draft.parts)), None),
        job=job and records.job_names.get(job, job),
    )


def _work_and_runtime(draft: Draft, deployment: Deployment) -> tuple[Work, Runtime]:
    trace = draft.trace
    rounds = trace.rounds if trace and trace.rounds else max((part.rounds for part in draft.parts), key=len)
    last = rounds[-1] if rounds else None
    model = (last and (last.served_by or last.model)) or (draft.charges[-1].model if draft.charges else None)
    recorded_version = next(filter(None, (part.writer.version for part in draft.parts)), None)
    version = deployment.forced_version or recorded_version or deployment.install_version
    runtime = Runtime(version, release_named(version), trace.writer.provider if trace else None, model)
    return Work(calls_of(draft), rounds, draft.charges), runtime


def _conclude(
    draft: Draft, work: Work, runtime: Runtime, records: Records, deployment: Deployment, *, superseded: bool
) -> Conclusion:
    failed = failed_round(draft)
    cut_short = None
    if draft.ending is Ending.ANSWERED:
        candidate = deployment.candidate(draft.agent, runtime.model)
        cut_short = why_cut_short(draft, candidate.profile.token_limit if candidate else None)
    diagnosis = cut_short or diagnose(draft, failed)
    running = (
        draft.ending is None
        and not superseded
        and may_be_running(draft, draft.transport, records.daemon, deployment)
    )
    outcome = Outcome.TRUNCATED if cut_short else _outcome(draft, diagnosis, running)
    answered = outcome in (Outcome.COMPLETED, Outcome.RECOVERED)
    quiet = (
        outcome is Outcome.UNKNOWN and _may_be_terminal(draft) and not records.has_trimmed(draft.last_active)
    )
    markers = (marker for part in draft.parts for marker in part.output.markers)
    return Conclusion(
        outcome=outcome,
        delivery=_delivery(draft, diagnosis) if answered else None,
        closed=any(part.closing.closed for part in draft.parts),
        retry_due=cron_will_retry(draft, records.daemon, deployment),
        ended_quietly=quiet,
        diagnosis=diagnosis,
        break_=find_break(draft, draft.transport, failed, diagnosis),
        partial_text=None if answered else partial_text(draft) or None,
        markers=() if answered else tuple(dict.fromkeys(markers)),
        recovery=find_recovery(draft, failed, diagnosis),
        delegate_failed=has_failed_delegate(
            draft, (one.call for one in work.calls), records.background_tasks, deployment
        ),
        delegate_unfinished=has_unfinished_delegate(
            draft, (one.call for one in work.calls), records.background_tasks, deployment
        ),
        reply=_reply(draft) if answered else None,
        trim=next(filter(None, (part.output.trim for part in draft.parts)), None),
        notices=tuple(notice for part in draft.parts for notice in part.output.notices),
    )


def _reply(draft: Draft) -> str | None:
    return next(filter(None, (part.output.undelivered for part in draft.parts)), None) or partial_text(draft)
