"""Decides which fragments are one turn. No store shares an id with the trace, so lane and time decide."""

import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import accumulate
from operator import attrgetter, itemgetter

from zcdiag.clock import HOUR
from zcdiag.evidence.model import Origin, Records, Stage, WrittenOrder
from zcdiag.turns.charges import Charges, rounds_booked_before, switched_model
from zcdiag.turns.draft import Draft, endings_agree, pair
from zcdiag.turns.screens import add_screen
from zcdiag.zeroclaw.transports import Transport

# The most that passes between a prompt and its first request, for memory recall and the like.
_SET_UP = 30
_RIGHT_BEHIND = 5
_LONGEST_TURN = 6 * HOUR
_CONCURRENT_RUNS = 32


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
        _fold_steering(lane)
        stored = pair(lane[Origin.TRACE], lane[Origin.TRANSCRIPT] + lane[Origin.SCHEDULER], _stored_distance)
        drafts += pair(stored, lane[Origin.MEMORY], _stored_distance)
    drafts = _pair_among(drafts, Transport.RPC, any_session.get(Origin.MEMORY, []))
    drafts = _join_unnamed(unnamed, drafts, charges)
    drafts.sort(key=attrgetter("last_active"))
    drafts += charges.give_the_rest(drafts)
    drafts.sort(key=attrgetter("last_active"))
    _restore_written_order(drafts, records)
    _mark_heartbeat_decisions(drafts)
    for screen in records.screens:
        add_screen(drafts, screen)
    return drafts


def _fold_steering(lane: dict[Origin, list[Draft]]) -> None:
    """The stores keep a message that steered a running turn as a turn of its own."""
    for time in (time for run in lane[Origin.TRACE] for time in run.parts[0].steered_at):
        saved, stored = lane[Origin.MEMORY], lane[Origin.TRANSCRIPT]
        saved[:] = [one for one in saved if not time - 0.01 < (one.start or 0) < time + 1]
        # Its start is rounded down to the second.
        fits = [at for at, one in enumerate(stored) if at and time - 1 < (one.start or 0) < time + 1]
        if fits:
            first, steering = stored[fits[-1] - 1].parts[0], stored.pop(fits[-1]).parts[0]
            stored[fits[-1] - 1] = Draft(
                replace(
                    steering,
                    place=first.place,
                    prompt=f"{first.prompt}\n{steering.prompt}",
                    start=first.start,
                    after=first.after,
                    rounds=first.rounds + steering.rounds,
                )
            )


def _restore_written_order(drafts: list[Draft], records: Records) -> None:
    """After the clock steps back, a turn still comes after those that were written before it."""
    ledgers: dict[str, WrittenOrder] = defaultdict(WrittenOrder)
    booked_after = {one: ledgers[one.place.source].written_after(one.time) for one in records.charges}
    for draft in drafts:
        times = [*(part.written_after for part in draft.parts), *map(booked_after.get, draft.charges)]
        draft.written_after = max(filter(None, times), default=None)
    late = [(draft.written_after, draft) for draft in drafts if draft.written_after]
    if not late:
        return
    in_step = sorted(
        (draft.start or draft.last_active, draft.last_active) for draft in drafts if not draft.written_after
    )
    newest_so_far = list(accumulate((last_active for _, last_active in in_step), max))
    for number, (written_after, draft) in enumerate(late, 1):
        begun = bisect_right(in_step, (written_after, math.inf))
        draft.last_active = max(written_after, newest_so_far[begun - 1] if begun else 0) + number * 1e-5
    drafts.sort(key=attrgetter("last_active"))


def _forget_contested_prompts(runs: list[Draft]) -> None:
    """Where two prompts were saved before either run began, nothing shows which is whose."""
    waits = []
    for run in runs:
        saved, trace = run.part(Origin.MEMORY), run.trace
        if saved and saved.start and (trace is None or (trace.rounds and trace.rounds[0].number == 1)):
            # A prompt with no run may be one whose rows are lost.
            waits.append((saved.start, (trace and trace.start) or saved.start + 1, saved, run))
    waits.sort(key=itemgetter(0))
    for index, (_, until, saved, run) in enumerate(waits):
        for since, _, rival_saved, rival in waits[index + 1 : index + _CONCURRENT_RUNS]:
            both_could_be = run.is_logged or rival.is_logged or (run.trace and rival.trace)
            if since <= until and both_could_be and rival_saved.prompt != saved.prompt:
                for one in (one for one in (run, rival) if one.trace):
                    one.prompt = None
                    one.agent = one.agent if rival_saved.agent == saved.agent else None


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
    _forget_contested_prompts(runs)
    quiet_cron = [draft for draft in named if draft.transport is Transport.CRON and not draft.is_logged]
    return named + [run for run in runs if not any(_absorb_attempt(job, run) for job in quiet_cron)]


def _absorb_attempt(job: Draft, run: Draft) -> bool:
    """A daemon at WARN does not say which job its rows are from. Cron never streams and saves no prompt."""
    trace = run.trace
    if (
        trace is None
        or run.is_logged
        or len(run.parts) > 1
        or not (job.start or math.inf) <= run.last_active <= job.last_active
    ):
        return False
    if any(failure.stage is Stage.STREAM for round_ in trace.rounds for failure in round_.failures):
        return False
    job.absorb(run)
    return True


def _stored_distance(host: Draft, stored: Draft) -> float | None:
    """How well a dated record fits a turn of its lane, or None if it cannot be that turn's."""
    fragment, host_start = stored.parts[0], host.start or host.last_active
    if host.trace and any(turn_id in host.trace.ids for turn_id in fragment.ids):
        return -1
    # Only a channel's inbound row can come well before the stored prompt.
    was_over = host.ending or (host.is_logged and host.lane != "channel")
    if was_over and host.last_active < (stored.start or fragment.after) - 1:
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
        return None if undated and host.ending else _SET_UP + 1e6 / max(host.last_active, 1)
    return (starts or 0) + min(ends or 0, _SET_UP)


def _ends_together(run: Draft, stored: Draft) -> float | None:
    if run.is_logged or run.transport not in (None, Transport.ACP) or not stored.end:
        return None
    if run.ending is None:
        # Rows of a tool that failed, or of a stream that was retried.
        return _RIGHT_BEHIND if (stored.start or stored.end) <= run.last_active <= stored.end + 1 else None
    apart = abs(run.last_active - stored.end)
    return apart if apart < 2 and endings_agree(run, stored) else None


def _heartbeat_distance(run: Draft, task: Draft) -> float | None:
    if run.transport not in (None, Transport.HEARTBEAT) or not (run.start and task.start and task.end):
        return None
    inside = task.start - 0.01 <= run.start and run.last_active <= task.end + 0.1
    return (
        task.end - run.last_active
        if inside and (run.start - task.start < _SET_UP or not run.saw_start)
        else None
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
                if (
                    not (draft.lane or draft.transport or draft.prompt)
                    and 0 <= task.start - draft.last_active < 1
                ):
                    draft.transport = Transport.HEARTBEAT
