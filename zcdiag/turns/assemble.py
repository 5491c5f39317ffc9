"""Makes one turn out of the fragments that were joined."""

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import DAY
from zcdiag.evidence.model import Ending, Origin, Place, Records, Stage
from zcdiag.turns.calls import calls_of
from zcdiag.turns.completeness import Facts, minor_gaps, prove
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.turns.failure import (
    diagnose,
    failed_round,
    find_break,
    find_recovery,
    partial_text,
    token_limit_reached,
)
from zcdiag.turns.join import join
from zcdiag.turns.model import Delivery, Diagnosis, Outcome, Turn
from zcdiag.turns.running import cron_will_retry, may_be_running
from zcdiag.zeroclaw.releases import Release, release_named
from zcdiag.zeroclaw.transports import LOSING_REPLIES, Transport

_OUTCOMES = {
    Ending.TRUNCATED: Outcome.TRUNCATED,
    Ending.FAILED: Outcome.FAILED,
    Ending.CANCELLED: Outcome.CANCELLED,
}


def turns_from(records: Records, deployment: Deployment) -> list[Turn]:
    """Every turn in the records, oldest first."""
    turns: list[Turn] = []
    gone_on: set[str] = set()  # conversations that have a later turn
    terminal_went_on = False
    channel_sessions = {one.session for one in records.fragments if one.transport is Transport.CHANNEL}
    for draft in reversed(join(records)):
        draft.transport = draft.transport or _guess_transport(draft, records, deployment)
        if draft.transport is Transport.ACP and draft.session is None:
            _guess_acp_session(draft, records)
        conversation = _conversation(draft)
        # A terminal turn at WARN may share no key with the next, though it is the same process.
        unplaced = terminal_went_on and _is_terminals(draft) and not draft.is_logged
        turns.append(
            _assemble(
                draft,
                conversation,
                unplaced or not conversation.isdisjoint(gone_on),
                channel_sessions,
                records,
                deployment,
            )
        )
        gone_on |= conversation
        terminal_went_on = terminal_went_on or draft.transport is Transport.TERMINAL
    return turns[::-1]


def time_in_id(turn_id: str) -> float | None:
    """The start of a turn whose id was made from it."""
    digits = turn_id.removeprefix("t")
    is_hex = (
        turn_id.startswith("t") and len(digits) == 11 and all(digit in "0123456789abcdef" for digit in digits)
    )
    return int(digits, 16) / 1000 if is_hex else None


def _name(draft: Draft) -> str:
    # The terminal's trace id names its whole process.
    if draft.trace and draft.trace.ids and draft.transport is not Transport.TERMINAL:
        return draft.trace.ids[0]
    first = draft.parts[0]
    if first.origin is Origin.SCREEN:
        return f"line-{first.place.line}"
    return f"t{int((draft.start or draft.last_active) * 1000):011x}"


def _guess_transport(draft: Draft, records: Records, deployment: Deployment) -> Transport | None:
    """For the turns whose rows name no transport."""
    trace, first = draft.trace, draft.parts[0]
    if first.origin is Origin.SCREEN or draft.lane:
        return None
    if trace is None:
        # `-m` would have left rows.
        trimmed = records.has_trimmed(draft.last_active)
        return (
            Transport.TERMINAL
            if first.origin is Origin.MEMORY and deployment.tracing and not trimmed
            else None
        )
    if not trace.warnings_only:
        streamed = any(one.stage is Stage.STREAM for round_ in trace.rounds for one in round_.failures)
        return Transport.TERMINAL if streamed or draft.ending is Ending.CANCELLED else Transport.ONE_SHOT
    # ACP at WARN names itself only when a turn fails, and saves no prompt.
    in_session = any(0 <= draft.last_active - used < DAY for used, _, _ in records.acp_sessions)
    unclaimed = len(draft.parts) == 1 and trace.ending is not Ending.FAILED
    return Transport.ACP if in_session and unclaimed else Transport.TERMINAL


def _guess_acp_session(draft: Draft, records: Records) -> None:
    earlier = [session for session in records.acp_sessions if session[0] <= draft.last_active]
    if earlier:
        _, draft.session, agent = max(earlier, key=lambda session: session[0])
        draft.agent = draft.agent or agent


def _conversation(draft: Draft) -> frozenset[str]:
    keys = {draft.session, *(part.session for part in draft.parts)}
    if _is_terminals(draft):
        keys |= {draft.process, draft.trace.run_id if draft.trace else None}
    if screen := draft.part(Origin.SCREEN):
        keys.add(
            None
            if screen.session or draft.transport is Transport.WEBHOOK
            else f"screen {screen.place.source}"
        )
    return frozenset(key for key in keys if key)


def _outcome(draft: Draft, diagnosis: Diagnosis | None, running: bool) -> Outcome:
    if draft.ending is None:
        if running:
            return Outcome.RUNNING
        was_under_way = draft.is_logged or any(
            part.cut_off or part.origin is Origin.TRANSCRIPT for part in draft.parts
        )
        return Outcome.UNFINISHED if was_under_way else Outcome.UNKNOWN
    if draft.ending is not Ending.ANSWERED:
        return _OUTCOMES[draft.ending]
    if diagnosis is None or diagnosis.cause is Cause.DELIVERY_FAILED:
        return Outcome.COMPLETED
    cut_short = diagnosis.cause is Cause.OUTPUT_LIMIT or any(
        part.ending is Ending.TRUNCATED for part in draft.parts
    )
    return Outcome.TRUNCATED if cut_short else Outcome.RECOVERED


def _is_terminals(draft: Draft) -> bool:
    return draft.transport is Transport.TERMINAL or (draft.transport is None and draft.session is None)


def _delivery(draft: Draft, diagnosis: Diagnosis | None) -> Delivery:
    if any(part.declined for part in draft.parts):
        return Delivery.WITHHELD
    if draft.part(Origin.SCREEN) and draft.parts[-1].ending is Ending.ANSWERED:
        return Delivery.SHOWN
    if (diagnosis and diagnosis.cause is Cause.DELIVERY_FAILED) or (draft.trace and draft.trace.detached):
        return Delivery.LOST
    can_be_lost = draft.transport in LOSING_REPLIES
    return Delivery.STORED if can_be_lost and not (draft.trace and draft.trace.ending) else Delivery.SHOWN


def _on_channel(draft: Draft, release: Release | None, channel_sessions: set[str | None]) -> bool | None:
    if draft.transport is not None or draft.parts[0].origin is not Origin.LEDGER:
        return draft.transport is Transport.CHANNEL
    if draft.session is None:
        return False if release and release.ledger_names_session else None
    return True if draft.session in channel_sessions else False if draft.session.startswith("gw_") else None


def _citations(draft: Draft, diagnosis: Diagnosis | None) -> list[tuple[str, Place]]:
    citations = [("turn", part.place) for part in draft.parts]
    citations += [("outcome", part.ending_place) for part in draft.parts if part.ending_place]
    return citations + ([("cause", diagnosis.failure.place)] if diagnosis else [])


def _assemble(
    draft: Draft,
    conversation: frozenset[str],
    superseded: bool,
    channel_sessions: set[str | None],
    records: Records,
    deployment: Deployment,
) -> Turn:
    trace, transport = draft.trace, draft.transport
    rounds = trace.rounds if trace and trace.rounds else max((part.rounds for part in draft.parts), key=len)
    last = rounds[-1] if rounds else None
    model = (last and (last.served_by or last.model)) or (draft.charges[-1].model if draft.charges else None)
    failed = failed_round(draft)
    diagnosis = diagnose(draft, failed)
    if draft.ending is Ending.ANSWERED:
        candidate = deployment.candidate(draft.agent, model)
        diagnosis = (
            token_limit_reached(draft, candidate.profile.max_tokens if candidate else None) or diagnosis
        )
    running = (
        draft.ending is None
        and not superseded
        and may_be_running(draft, transport, records.daemon, deployment)
    )
    outcome = _outcome(draft, diagnosis, running)
    answered = outcome in (Outcome.COMPLETED, Outcome.RECOVERED)
    recorded_version = next(filter(None, (part.version for part in draft.parts)), None)
    version = deployment.forced_version or recorded_version or deployment.install_version
    name = _name(draft)
    recovery, break_ = (
        find_recovery(draft, failed, diagnosis),
        find_break(draft, transport, failed, diagnosis),
    )
    facts = Facts(outcome, diagnosis, break_, recovery, rounds, calls_of(draft), release_named(version))
    return Turn(
        id=name,
        ids=(name, *(turn_id for part in draft.parts for turn_id in part.ids)),
        last_active=draft.last_active,
        start=draft.start,
        end=draft.end if draft.ending else None,
        transport=transport,
        agent=draft.agent or deployment.only_agent,
        session=draft.session,
        prompt=draft.prompt,
        version=version,
        release=facts.release,
        provider=trace.provider if trace else None,
        model=model,
        outcome=outcome,
        retry_due=cron_will_retry(draft, records.daemon, deployment),
        diagnosis=diagnosis,
        break_=break_,
        partial_text=None if answered else partial_text(draft) or None,
        markers=() if answered else tuple(dict.fromkeys(one for part in draft.parts for one in part.markers)),
        recovery=recovery,
        calls=facts.calls,
        rounds=rounds,
        charges=draft.charges,
        proof=prove(draft, facts, records, deployment),
        minor_gaps=minor_gaps(draft, facts, deployment),
        delivery=_delivery(draft, diagnosis) if answered else None,
        citations=_citations(draft, diagnosis),
        conversation=conversation,
        mention=(trace.sender or trace.session or trace.run_id) if trace else draft.session,
        process=draft.process,
        on_channel=_on_channel(draft, facts.release, channel_sessions),
        sender=next(filter(None, (part.sender for part in draft.parts)), None),
        follows_reset=trace is not None and trace.follows_reset,
        clock_stepped_back=draft.written_after is not None,
        opens_conversation=trace is not None and trace.opens_conversation,
        is_logged=draft.is_logged,
        is_stored=draft.part(Origin.TRANSCRIPT) is not None,
        ended_quietly=outcome is Outcome.UNKNOWN
        and _is_terminals(draft)
        and not records.has_trimmed(draft.last_active),
    )
