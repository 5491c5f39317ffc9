"""What went wrong in a turn: the cause, where the stream broke, and what recovery really did."""

from zcdiag.causes.catalogue import Cause, Phase
from zcdiag.causes.complaints import Topic
from zcdiag.causes.errors import (
    STREAM_ERROR,
    cause_of,
    http_status,
    lacks_credentials,
    requests_behind,
)
from zcdiag.causes.reading import first_kind
from zcdiag.evidence.model import Ending, Failure, Origin, Round, Stage
from zcdiag.turns.diagnosis import Diagnosis
from zcdiag.turns.draft import Draft
from zcdiag.turns.failed_requests import diagnose_report, diagnose_round
from zcdiag.turns.model import Break, Recovery
from zcdiag.zeroclaw.timing import BOOKED_TOGETHER
from zcdiag.zeroclaw.transports import EVENT_TRANSPORTS, NEVER_STREAM, Transport


def failed_round(draft: Draft) -> Round | None:
    """The last model call that failed, whether or not a retry then got through."""
    for round_ in reversed(draft.trace.rounds) if draft.trace else ():
        if round_.failures and round_.failures[0].cause is not Cause.OUTPUT_LIMIT:
            return round_
    return None


def diagnose(draft: Draft, failed: Round | None) -> Diagnosis | None:
    """The cancel, limit or time-out that ended the turn, else the first failure in its last failed call."""
    for part in draft.parts:
        delivered = part.closing.ending is Ending.TRUNCATED and draft.ending is Ending.ANSWERED
        if (
            part.closing.stop
            and part.closing.stop.cause
            and (part.closing.ending is draft.ending or delivered)
        ):
            return Diagnosis(part.closing.stop.cause, part.closing.stop)
    reported = [
        part.closing.error
        for part in draft.parts
        if part.closing.error and draft.ending is not Ending.ANSWERED
    ]
    if failed is None or (reported and failed.succeeded):
        found = map(diagnose_report, reported)
        return min(found, key=lambda diagnosis: diagnosis.cause is Cause.OTHER, default=None)
    return diagnose_round(failed, _first_failure(failed))


def _first_failure(round_: Round) -> Failure:
    first, kind = round_.failures[0], first_kind(round_.failures[-1].text)
    if first.stage is not Stage.ATTEMPT or first.kind in (kind, None, "status") or kind is None:
        return first
    # Retry rows have no id, so this one may be from a turn that ran at the same time.
    return next((failure for failure in round_.failures if failure.kind == kind), round_.failures[-1])


def partial_text(draft: Draft) -> str | None:
    """The last round's text: "" if a source that would have it has none, None if no source would."""
    texts = [part.output.text for part in draft.parts if part.output.text is not None]
    return next(filter(None, texts), "" if texts else None)


def find_break(
    draft: Draft, transport: Transport | None, failed: Round | None, diagnosis: Diagnosis | None
) -> Break | None:
    if failed is None:
        return _break_without_trace(draft, transport, diagnosis)
    first, last = failed.failures[0], failed.failures[-1]
    unretried = last.text.startswith(STREAM_ERROR) and "terminal provider error" not in last.text
    if first.stage is not Stage.STREAM and not unretried:
        return _break_without_trace(draft, transport, diagnosis) if requests_behind(last.text) == 0 else None
    if _refused_outright(first.text):
        return Break.BEFORE_OUTPUT
    if failed.output_first is not None:
        return Break.AFTER_OUTPUT if failed.output_first else Break.BEFORE_OUTPUT
    if unretried and failed.fallback_at is None:
        return Break.AFTER_OUTPUT
    if transport in EVENT_TRANSPORTS:
        # ZeroClaw falls back on these only if nothing had reached the client.
        fell_back = failed.fallback_at is not None or requests_behind(last.text) is not None
        return Break.BEFORE_OUTPUT if fell_back or failed.succeeded else Break.UNKNOWN
    screen = draft.part(Origin.SCREEN)
    if screen is None or screen.output.text is None or not screen.rounds or failed.succeeded is not False:
        return Break.UNKNOWN
    return Break.AFTER_OUTPUT if screen.output.text else Break.BEFORE_OUTPUT


def _refused_outright(error: str) -> bool:
    """Whether the error must have come before any text: an HTTP status, no connection or an empty stream."""
    return http_status(error) is not None or cause_of(error) in (Cause.UNREACHABLE, Cause.EMPTY_RESPONSE)


def _break_without_trace(
    draft: Draft, transport: Transport | None, diagnosis: Diagnosis | None
) -> Break | None:
    if (
        draft.ending is not Ending.FAILED
        or transport in NEVER_STREAM
        or (
            diagnosis
            and (diagnosis.cause.phase is Phase.STOP or diagnosis.own.reading.topic is Topic.OWN_WINDOW)
        )
    ):
        return None
    error = diagnosis.failure.text if diagnosis else ""
    screen = draft.part(Origin.SCREEN)
    if (
        partial_text(draft)
        or (screen and screen.output.reasoned)
        or (draft.parts[0].output.markers and transport is not Transport.ACP)
    ):
        return Break.AFTER_OUTPUT
    streamed = (
        transport is not None or STREAM_ERROR in error or "SSE " in error or requests_behind(error) == 0
    )
    if streamed and diagnosis and (_refused_outright(error) or diagnosis.cause.phase is not Phase.STREAM):
        return Break.BEFORE_OUTPUT
    if screen and screen.output.text == "":
        # In frames, a tool that the provider ran is output too, and looks like any other call.
        return Break.BEFORE_OUTPUT if transport is Transport.TERMINAL or not screen.rounds else Break.UNKNOWN
    return Break.UNKNOWN if streamed or diagnosis is None or diagnosis.cause.phase is Phase.STREAM else None


def find_recovery(draft: Draft, failed: Round | None, diagnosis: Diagnosis | None) -> Recovery:
    if failed is None:
        counted = requests_behind(diagnosis.failure.text) if diagnosis else None
        return Recovery(announced=counted == 0, sent=(counted or 0) > 1)
    announced = failed.fallback_at is not None
    served_by = failed.served_by or (
        _booked_after_fallback(draft, failed) if failed.succeeded is None else None
    )
    # A candidate with no key fails before anything goes out.
    attempts = [
        one for one in failed.failures if one.stage is Stage.ATTEMPT and not lacks_credentials(one.text)
    ]
    logged_any = any(one.stage is Stage.ATTEMPT for one in failed.failures)
    requests = len(attempts) if logged_any else requests_behind(failed.failures[-1].text) or 0
    went_on = draft.trace is not None and (
        failed is not draft.trace.rounds[-1] or draft.ending is Ending.ANSWERED
    )
    sent: bool | None = bool(served_by or failed.succeeded or went_on or requests > (0 if announced else 1))
    if not sent and announced and failed.succeeded is None:
        sent = None
    if went_on and failed.succeeded is False and draft.trace:
        served_by = draft.trace.rounds[-1].served_by
    return Recovery(announced, sent, served_by, failed.model)


def _booked_after_fallback(draft: Draft, failed: Round) -> str | None:
    """The model that answered after a fallback. At log level WARN only the cost records show it.

    An empty stream's cost is written at the same moment as the answer's, so the last such row is taken.
    """
    later = [charge for charge in draft.charges if failed.fallback_at and charge.time >= failed.fallback_at]
    together = [charge for charge in later if charge.time - later[0].time < BOOKED_TOGETHER]
    return together[-1].model if together else None
