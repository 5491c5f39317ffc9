"""Decides which fragments are one turn. No store shares an id with the trace, so lane and time decide."""

import math
from collections import defaultdict
from functools import partial
from operator import attrgetter

from zcdiag.clock import HOUR
from zcdiag.evidence import Origin, Records, Stage, Transport
from zcdiag.turns.charges import Charges, rounds_booked_before, switched_model
from zcdiag.turns.draft import Draft, endings_agree, pair
from zcdiag.turns.screens import add_screen

# The most that passes between a prompt and its first request, for memory recall and the like.
_SET_UP = 30
_RIGHT_BEHIND = 5
_LONGEST_TURN = 6 * HOUR


def join(records: Records) -> list[Draft]:
    """Every turn in the records, oldest first."""
    lanes: dict[str, dict[Origin, list[Draft]]] = defaultdict(lambda: defaultdict(list))
    for fragment in records.fragments:
        lanes[fragment.lane][fragment.origin].append(Draft(fragment))
    charges = Charges(records.charges)
    for lane in lanes.values():
        charges.give_to_logged_rounds(lane[Origin.TRACE])
    unnamed, any_session = lanes.pop("", defaultdict(list)), lanes.pop("*", {})

    drafts: list[Draft] = []
    for lane in lanes.values():
        stored = pair(lane[Origin.TRACE], lane[Origin.TRANSCRIPT] + lane[Origin.SCHEDULER], _stored_distance)
        drafts += pair(stored, lane[Origin.MEMORY], _stored_distance)
    drafts = _pair_among(drafts, Transport.RPC, any_session.get(Origin.MEMORY, []))
    drafts = _join_unnamed(unnamed, drafts, charges)
    drafts.sort(key=attrgetter("moment"))
    drafts += charges.give_the_rest(drafts)
    drafts.sort(key=attrgetter("moment"))
    _mark_heartbeat_decisions(drafts)
    for screen in records.screens:
        add_screen(drafts, screen)
    return drafts


def _pair_among(drafts: list[Draft], transport: Transport, extras: list[Draft]) -> list[Draft]:
    if not extras:
        return drafts
    hosts = [draft for draft in drafts if draft.transport is transport]
    return [draft for draft in drafts if draft.transport is not transport] + pair(
        hosts, extras, _stored_distance
    )


def _join_unnamed(unnamed: dict[Origin, list[Draft]], named: list[Draft], charges: Charges) -> list[Draft]:
    # `zeroclaw acp` logs at WARN, where its rows do not name the session that its store does.
    stored_acp = {draft for draft in named if draft.transport is Transport.ACP and draft.trace is None}
    runs = pair(unnamed[Origin.TRACE], [draft for draft in named if draft in stored_acp], _ends_together)
    runs = pair(runs, unnamed[Origin.SCHEDULER], _heartbeat_distance)
    prompts = pair(unnamed[Origin.TRANSCRIPT], unnamed[Origin.MEMORY], _same_prompt)
    named = [draft for draft in named if draft not in stored_acp]
    runs = pair(runs, prompts, partial(_prompt_distance, charges=charges))
    quiet_cron = [draft for draft in named if draft.transport is Transport.CRON and not draft.is_logged]
    return named + [run for run in runs if not any(_absorb_attempt(job, run) for job in quiet_cron)]


def _absorb_attempt(job: Draft, run: Draft) -> bool:
    """A daemon at WARN does not say which job its rows are from. Cron never streams and saves no prompt."""
    trace = run.trace
    if (
        trace is None
        or run.is_logged
        or len(run.parts) > 1
        or not (job.start or math.inf) <= run.moment <= job.moment
    ):
        return False
    if any(failure.stage is Stage.STREAM for round_ in trace.rounds for failure in round_.failures):
        return False
    job.absorb(run)
    return True


def _stored_distance(host: Draft, stored: Draft) -> float | None:
    """How well a dated record fits a turn of its lane, or None if it cannot be that turn's."""
    fragment, host_start = stored.parts[0], host.start or host.moment
    if host.trace and any(turn_id in host.trace.ids for turn_id in fragment.ids):
        return -1
    # Only a channel's inbound row can come well before the stored prompt.
    was_over = host.ending or (host.is_logged and host.lane != "channel")
    if was_over and host.moment < (stored.start or fragment.after) - 1:
        return None
    if host_start > min(fragment.before, (stored.end or fragment.before) + 1):
        return None
    apart = _apart(host, stored)
    prompts_differ = host.prompt is not None and stored.prompt is not None and host.prompt != stored.prompt
    others_session = host.session and stored.session and host.session != stored.session
    if apart is None or (prompts_differ and (apart > 2 or others_session)):
        return None
    return apart + 2 * prompts_differ + 2 * bool(others_session) + 2 * (not endings_agree(host, stored))


def _apart(host: Draft, stored: Draft) -> float | None:
    starts = ends = None
    if stored.start and host.start and host.saw_start:
        late = host.start - stored.start
        # A stored start may be rounded down to the second.
        starts = -late if late < 0 else max(late - 1, late / 100)
        if starts > _SET_UP:
            return None
    if stored.end and host.end and host.ending:
        ends = abs(host.end - stored.end)
        if starts is None and ends > _SET_UP:
            return None
    if starts is None and ends is None:
        # Nothing to line up: take the last turn that could be it, unless that one is known to have ended.
        undated = stored.start is None and stored.end is None
        return None if undated and host.ending else _SET_UP + 1e6 / max(host.moment, 1)
    return (starts or 0) + min(ends or 0, _SET_UP)


def _ends_together(run: Draft, stored: Draft) -> float | None:
    if run.is_logged or run.transport not in (None, Transport.ACP) or not stored.end:
        return None
    if run.ending is None:
        # Rows of a tool that failed, or of a stream that was retried.
        return _RIGHT_BEHIND if (stored.start or stored.end) <= run.moment <= stored.end + 1 else None
    apart = abs(run.moment - stored.end)
    return apart if apart < 2 and endings_agree(run, stored) else None


def _heartbeat_distance(run: Draft, task: Draft) -> float | None:
    if run.transport not in (None, Transport.HEARTBEAT) or not (run.start and task.start and task.end):
        return None
    inside = task.start - 0.01 <= run.start and run.moment <= task.end + 0.1
    return (
        task.end - run.moment if inside and (run.start - task.start < _SET_UP or not run.saw_start) else None
    )


def _same_prompt(stored: Draft, saved: Draft) -> float | None:
    if stored.prompt != saved.prompt or not (stored.start and saved.start):
        return None
    apart = abs(saved.start - stored.start - 0.5)
    return apart if apart < _SET_UP else None


def _prompt_distance(run: Draft, prompt: Draft, charges: Charges) -> float | None:
    """How well a prompt fits a run with no session. The ledger shows if another turn came between."""
    trace = run.trace
    if (
        trace is None
        or len(run.parts) > 1
        or not (run.start and prompt.start)
        or not endings_agree(run, prompt)
    ):
        return None
    by_webhook = prompt.transport is Transport.WEBHOOK
    if run.transport not in (None, Transport.WEBHOOK if by_webhook else Transport.TERMINAL):
        return None
    waited = run.start - prompt.start
    if not -0.01 <= waited <= _LONGEST_TURN:
        return None
    between, first = (
        charges.unclaimed_between(prompt.start, run.start),
        trace.rounds[0] if trace.rounds else None,
    )
    if first is None or first.number == 0:
        return waited
    # More calls than this run had rounds were an earlier turn's, unless its transcript says otherwise.
    if len(between) > rounds_booked_before(first) and not (
        prompt.part(Origin.TRANSCRIPT) and first.number > 1
    ):
        # A child agent's run looks like a restart too, so its parent has the first claim.
        return waited + _LONGEST_TURN if switched_model(between[-1], run) else None
    # Where the ledger is silent, only the delay tells a later, short prompt's request from this one's.
    longest_wait = _SET_UP if charges or run.is_logged else 1
    return None if first.number == 1 and first.start is not None and waited > longest_wait else waited


def _mark_heartbeat_decisions(drafts: list[Draft]) -> None:
    """Each heartbeat tick first asks the model which tasks to run, in a run that looks like `-m`."""
    for index, task in enumerate(drafts):
        if task.transport is Transport.HEARTBEAT and task.start and task.part(Origin.SCHEDULER):
            for draft in drafts[max(0, index - 3) : index]:
                if not (draft.lane or draft.transport or draft.prompt) and 0 <= task.start - draft.moment < 1:
                    draft.transport = Transport.HEARTBEAT
