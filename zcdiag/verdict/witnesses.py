"""The table of witnesses: each kind of source that can list a turn's calls, and what it is checked against.

Finding no call shows nothing by itself. A witness is believed only if its start, rounds and ending all
agree, and no other check disagrees. The texts in the table are written for the manual.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.evidence.model import Fragment, Records
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.draft import Draft
from zcdiag.verdict import cross_checks as checks
from zcdiag.verdict.cross_checks import Claim
from zcdiag.verdict.gaps import Assumption
from zcdiag.verdict.proof import Agreement, CrossCheck, Witness
from zcdiag.zeroclaw.releases import Release


class Requirement(NamedTuple):
    text: str
    test: Callable[[Claim], Agreement]


class WitnessKind(NamedTuple):
    """One row of the table."""

    source: str
    requirements: Mapping[CrossCheck, Requirement]
    assumes_without_ledger: tuple[Assumption, ...] = ()


_ROUNDS_COUNT_UP = Requirement(
    "The rounds count up from 1, and each before the last lists as many calls as the model asked for.",
    checks.rounds_count_up,
)
_LOGGED_TO_ITS_END = Requirement(
    "The last round is the one that ended the turn, or `run` saw the process stop after it.",
    checks.logged_to_its_end,
)
_NOTHING_BOOKED_OUTSIDE = Requirement(
    "No model call is booked before the first round or after the last, apart from a channel's precheck, "
    "a summary at the iteration limit, and housekeeping after an answer.",
    checks.nothing_booked_outside_its_rounds,
)

TRACE_AT_INFO = WitnessKind(
    "The trace, at INFO",
    {
        CrossCheck.START: Requirement(
            "It includes the turn's start: the row with which the transport begins a turn, a request with no "
            "history, or any row from before the first round. For cron, no earlier attempt can have been "
            "trimmed away.",
            checks.logged_from_its_start,
        ),
        CrossCheck.ROUNDS: _ROUNDS_COUNT_UP,
        CrossCheck.ENDING: _LOGGED_TO_ITS_END,
        CrossCheck.LEDGER: _NOTHING_BOOKED_OUTSIDE,
    },
)
TRACE_AT_WARN = WitnessKind(
    "The trace, at WARN",
    {
        CrossCheck.START: Requirement(
            "The first logged request names the model that the agent starts with. If several profiles "
            "name that model, the ledger must be seen to book it.",
            checks.asked_its_first_model,
        ),
        CrossCheck.ROUNDS: _ROUNDS_COUNT_UP,
        CrossCheck.ENDING: _LOGGED_TO_ITS_END,
        CrossCheck.LEDGER: _NOTHING_BOOKED_OUTSIDE,
    },
    assumes_without_ledger=(Assumption.NO_MODEL_SWITCH,),
)
NOTHING_COULD_BE_SENT = WitnessKind(
    "The trace of a turn too large to send",
    {
        CrossCheck.START: Requirement(
            "The instructions and tools alone exceed the context window that the agent starts with.",
            checks.always,
        ),
        CrossCheck.ROUNDS: Requirement("No tool call is logged.", checks.no_call_logged),
        CrossCheck.ENDING: Requirement("The row that reports the overflow ends the turn.", checks.always),
        CrossCheck.LEDGER: Requirement("No model call is booked.", checks.no_charge_contradicts),
    },
)
DECLINED = WitnessKind(
    "The trace of a turn that was declined",
    {
        CrossCheck.START: Requirement(
            "It has the row that begins the turn, or `run` saw the turn start.", checks.has_opening_row
        ),
        CrossCheck.ROUNDS: Requirement(
            "A channel's precheck, or ZeroClaw's refusal to start, comes before any round.", checks.always
        ),
        CrossCheck.ENDING: Requirement("The refusal ends the turn.", checks.always),
    },
)
STOPPED_BEFORE_A_REQUEST = WitnessKind(
    "The trace of any other turn with no round",
    {
        CrossCheck.START: Requirement(
            "One of three: a budget stopped the turn; the trace is at INFO and has the row that begins the "
            "turn; or it is at INFO, is untrimmed, and the fault is in the config or the context size.",
            checks.stopped_from_the_start,
        ),
        CrossCheck.ROUNDS: Requirement(
            "No tool call is logged, and there is a ledger or the config stopped the turn.",
            checks.no_round_could_be_lost,
        ),
        CrossCheck.ENDING: Requirement(
            "The turn ended for a cause that needs no failed model call, such as a limit or a cancel.",
            checks.stopped_between_rounds,
        ),
        CrossCheck.LEDGER: Requirement("No model call is booked.", checks.ledger_confirms_no_request),
    },
)
LISTING = WitnessKind(
    "A transcript, scrollback or a client's frames",
    {
        CrossCheck.START: Requirement("It shows the turn from its prompt.", checks.shows_the_prompt),
        CrossCheck.ROUNDS: Requirement(
            "The rounds count up from 1, and each lists as many calls as the model asked for.",
            checks.lists_every_call,
        ),
        CrossCheck.ENDING: Requirement(
            "If any source has an ending, this one has one too, or shows where the turn was cut off.",
            checks.reaches_the_ending,
        ),
        CrossCheck.LEDGER: Requirement(
            "The booked calls do not exceed its rounds plus the trace's rejected attempts, "
            "unless one of its tools calls a model.",
            checks.accounts_for_the_ledger,
        ),
        CrossCheck.TRACE: Requirement(
            "It has at least as many rounds and calls as the trace counts.", checks.accounts_for_the_trace
        ),
    },
)
WITNESS_KINDS = (
    TRACE_AT_INFO,
    TRACE_AT_WARN,
    NOTHING_COULD_BE_SENT,
    DECLINED,
    STOPPED_BEFORE_A_REQUEST,
    LISTING,
)


def witnesses(
    draft: Draft, cause: Cause | None, release: Release | None, records: Records, deployment: Deployment
) -> Iterator[Witness]:
    """Each source that claims to list the turn's calls, the trace first, with its checks' results."""

    def claim_of(source: Fragment) -> Claim:
        return Claim(source, draft, cause, release, records, deployment)

    if draft.trace:
        claim = claim_of(draft.trace)
        yield _examine(_kind_of_trace(claim), claim)
    yield from (_examine(LISTING, claim_of(part)) for part in draft.parts if part.lists_calls)


def _kind_of_trace(claim: Claim) -> WitnessKind:
    trace = claim.source
    if trace.rounds:
        return TRACE_AT_WARN if trace.writer.warnings_only else TRACE_AT_INFO
    if checks.no_request_could_fit(claim):
        return NOTHING_COULD_BE_SENT
    return DECLINED if trace.closing.declined else STOPPED_BEFORE_A_REQUEST


def _examine(kind: WitnessKind, claim: Claim) -> Witness:
    results = {name: requirement.test(claim) for name, requirement in kind.requirements.items()}
    # Asking whether the ledger books calls reads a day of it, so that comes last.
    assumes = () if kind.assumes_without_ledger and claim.ledger_books_calls else kind.assumes_without_ledger
    return Witness(claim.source.origin, claim.source.place, results, assumes)
