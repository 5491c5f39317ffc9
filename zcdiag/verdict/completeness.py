"""Shows a turn's calls to be complete, or names the gaps."""

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.errors import http_status
from zcdiag.effects.rules import Rules
from zcdiag.text.messages import Message
from zcdiag.turns.model import Turn
from zcdiag.verdict.cross_checks import ledger_books_calls
from zcdiag.verdict.gap_wording import missing_record_gap, missing_rounds_gap, no_ending_gap
from zcdiag.verdict.gaps import Assumption, Gap, GapId
from zcdiag.verdict.proof import Complete, Incomplete, Proof
from zcdiag.verdict.provider_tools import sign_of_provider_tools
from zcdiag.verdict.witnesses import witnesses
from zcdiag.zeroclaw.transports import IN_DAEMON, Transport


def prove(turn: Turn, rules: Rules) -> Proof:
    """A turn is complete if a witness is believed, it has an ending, and the provider ran no tools."""
    draft, records, deployment = turn.basis
    if draft.record_is_missing:
        return Incomplete((missing_record_gap(turn),))
    examined = witnesses(draft, turn.cause, turn.runtime.release, records, deployment)
    witness = next((one for one in examined if one.is_believed), None)
    gaps = [] if witness else [missing_rounds_gap(draft, records, deployment.tracing)]
    if draft.ending is None:
        gaps.append(no_ending_gap(draft, turn.conclusion.outcome))
    if not turn.answered and (sign := sign_of_provider_tools(turn, rules)):
        gaps.append(Gap(GapId.PROVIDER_TOOLS, sign, Message("remedy-provider-tools")))
    if witness is None or gaps:
        return Incomplete(tuple(gaps))
    return Complete(witness, witness.assumes + _assumptions(turn))


def may_have_unrecorded_successor(transport: Transport | None, *, is_logged_at_info: bool) -> bool:
    return transport not in IN_DAEMON or not is_logged_at_info


def _assumptions(turn: Turn) -> tuple[Assumption, ...]:
    draft, records, deployment = turn.basis
    error = turn.conclusion.diagnosis.failure.text if turn.conclusion.diagnosis else ""
    never_accepted = turn.conclusion.cause is Cause.UNREACHABLE or http_status(error) is not None
    only_refused = (
        never_accepted
        and [one.number for one in turn.work.rounds] == [1]
        and not turn.conclusion.recovery.sent
    )
    all_kept = draft.is_logged_at_info and not records.trace_is_full and deployment.tracing is not False
    needed = {
        Assumption.NO_PROVIDER_TOOLS: not only_refused,
        Assumption.NEWEST_TURN_RECORDED: may_have_unrecorded_successor(
            draft.transport, is_logged_at_info=draft.is_logged_at_info
        ),
        Assumption.EARLIER_ATTEMPTS_RECORDED: not (
            all_kept or ledger_books_calls(draft, records, deployment)
        ),
        Assumption.SCROLLBACK_SHOWS_COMMANDS: any(
            call.flattened and call.name == "shell" for call, _ in turn.work.calls
        ),
    }
    return tuple(assumption for assumption, applies in needed.items() if applies)
