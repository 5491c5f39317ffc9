"""Decides which fragments are one turn.

What identifies a turn comes first: its session or job (the join key), its prompt and its process. Time
decides among the records that those leave, since most stores share no id with the trace.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from operator import attrgetter, itemgetter

from zcdiag.evidence.model import DELIVERED, JoinKey, Origin, Owner, Records, Stage, WrittenOrder
from zcdiag.turns.charges import Charges, calls_a_model
from zcdiag.turns.draft import Distance, Draft, pair
from zcdiag.turns.fit import (
    acp_distance,
    heartbeat_distance,
    prompt_distance,
    same_prompt_distance,
    seen_distance,
    stored_distance,
)
from zcdiag.turns.screens import add_screen
from zcdiag.zeroclaw.timing import (
    FASTER_THAN_TYPING,
    HEARTBEAT_LOOK_BACK,
    NEXT_STEP,
    REORDER_STEP,
    STAMP_ROUNDING,
    WHOLE_SECOND,
)
from zcdiag.zeroclaw.transports import Transport

ByOrigin = dict[Origin, list[Draft]]


def join(records: Records) -> list[Draft]:
    """Every turn in the records, oldest first."""
    by_key: dict[JoinKey | None, ByOrigin] = defaultdict(lambda: defaultdict(list))
    for fragment in records.fragments:
        by_key[fragment.join_key][fragment.origin].append(Draft(fragment))
    charges = Charges(records.charges)
    for group in by_key.values():
        charges.give_to_logged_rounds(group[Origin.TRACE])
    unnamed, some_rpc = by_key.pop(None, defaultdict(list)), by_key.pop(JoinKey(Owner.SOME_RPC_SESSION), {})

    drafts: list[Draft] = []
    for group in by_key.values():
        _fold_steering(group)
        stored = pair(
            group[Origin.TRACE], group[Origin.TRANSCRIPT] + group[Origin.SCHEDULER], stored_distance
        )
        drafts += pair(stored, group[Origin.MEMORY], stored_distance)
    drafts = _pair_among(drafts, Transport.RPC, some_rpc.get(Origin.MEMORY, []))
    # A background delegate can fail after its parent has answered, so such a parent is left out.
    shown = (turn for screen in records.screens for turn in screen)
    shown_answered = {
        turn.asked.prompt for turn in shown if turn.closing.ending in DELIVERED and not calls_a_model(turn)
    }
    drafts = _join_unnamed(
        unnamed, drafts, partial(prompt_distance, charges=charges, shown_answered=shown_answered)
    )
    drafts.sort(key=attrgetter("last_active"))
    drafts += charges.give_the_rest(drafts)
    drafts.sort(key=attrgetter("last_active"))
    restore_written_order(drafts, records)
    _mark_heartbeat_decisions(drafts)
    _mark_pasted_lines(drafts)
    for screen in records.screens:
        add_screen(drafts, screen)
    return drafts


def _fold_steering(group: ByOrigin) -> None:
    """Merge a message that steered a running turn into that turn. The stores keep it as a separate one."""
    for time in (time for run in group[Origin.TRACE] for time in run.parts[0].span.steered_at):
        saved, stored = group[Origin.MEMORY], group[Origin.TRANSCRIPT]
        saved[:] = [one for one in saved if not time - STAMP_ROUNDING < (one.start or 0) < time + NEXT_STEP]
        # A transcript's start is rounded down to the second.
        fits = [
            at
            for at, one in enumerate(stored)
            if at and time - WHOLE_SECOND < (one.start or 0) < time + NEXT_STEP
        ]
        if fits:
            first, steering = stored[fits[-1] - 1].parts[0], stored.pop(fits[-1]).parts[0]
            whole = replace(
                steering,
                place=first.place,
                asked=replace(first.asked, prompt=f"{first.asked.prompt}\n{steering.asked.prompt}"),
                span=replace(steering.span, start=first.span.start, after=first.span.after),
                rounds=first.rounds + steering.rounds,
            )
            stored[fits[-1] - 1] = Draft(whole)


def _forget_contested_prompts(runs: list[Draft]) -> None:
    """Drop both prompts where two were saved before either run began, since nothing shows which is whose."""
    waits = []
    for run in runs:
        saved, trace = run.part(Origin.MEMORY), run.trace
        if saved and saved.span.start and (trace is None or (trace.rounds and trace.rounds[0].number == 1)):
            # A prompt with no run may be one whose rows are lost.
            waits.append(
                (saved.span.start, (trace and trace.span.start) or saved.span.start + NEXT_STEP, saved, run)
            )
    waits.sort(key=itemgetter(0))
    for index, (_, until, saved, run) in enumerate(waits):
        for _, _, rival_saved, rival in waits[index + 1 : bisect_right(waits, until, key=itemgetter(0))]:
            both_could_be = run.is_logged_at_info or rival.is_logged_at_info or (run.trace and rival.trace)
            if both_could_be and rival_saved.asked.prompt != saved.asked.prompt:
                for one in (one for one in (run, rival) if one.trace):
                    one.prompt = None
                    one.agent = one.agent if rival_saved.asked.agent == saved.asked.agent else None


def _pair_among(drafts: list[Draft], transport: Transport, extras: list[Draft]) -> list[Draft]:
    if not extras:
        return drafts
    hosts = [draft for draft in drafts if draft.transport is transport]
    return [draft for draft in drafts if draft.transport is not transport] + pair(
        hosts, extras, stored_distance
    )


def _join_unnamed(unnamed: ByOrigin, named: list[Draft], to_prompt: Distance) -> list[Draft]:
    """Join the fragments that have no join key, to each other or to a turn in `named`. Returns all turns."""
    # `zeroclaw acp` logs at WARN, where its rows do not name the session that its store does.
    stored_acp = {draft for draft in named if draft.transport is Transport.ACP and draft.trace is None}
    prompts = pair(unnamed[Origin.TRANSCRIPT], unnamed[Origin.MEMORY], same_prompt_distance)
    seen = pair([run for run in unnamed[Origin.TRACE] if run.seen], prompts, seen_distance)
    prompts, unseen = (
        [one for one in seen if not one.seen],
        [run for run in unnamed[Origin.TRACE] if not run.seen],
    )
    runs = pair(unseen, [draft for draft in named if draft in stored_acp], acp_distance)
    runs = pair(runs, unnamed[Origin.SCHEDULER], heartbeat_distance)
    named = [draft for draft in named if draft not in stored_acp] + [one for one in seen if one.seen]
    runs = pair(runs, prompts, to_prompt)
    _forget_contested_prompts(runs)
    quiet_cron = [
        draft for draft in named if draft.transport is Transport.CRON and not draft.is_logged_at_info
    ]
    return named + [run for run in runs if not any(_absorb_attempt(job, run) for job in quiet_cron)]


def _absorb_attempt(job: Draft, run: Draft) -> bool:
    """Add a run to a cron job's turn if it can be one of its attempts. Returns whether it was added.

    A daemon at WARN does not name the job in its rows. But cron never streams, and saves no prompt.
    """
    trace = run.trace
    if (
        trace is None
        or run.is_logged_at_info
        or len(run.parts) > 1
        or not (job.start or math.inf) <= run.last_active <= job.last_active
    ):
        return False
    if any(failure.stage is Stage.STREAM for round_ in trace.rounds for failure in round_.failures):
        return False
    job.absorb(run)
    return True


def _mark_heartbeat_decisions(drafts: list[Draft]) -> None:
    """Mark the runs in which the heartbeat asks the model which tasks to run. They look like `-m`."""
    for index, task in enumerate(drafts):
        if task.transport is Transport.HEARTBEAT and task.start and task.part(Origin.SCHEDULER):
            for draft in drafts[max(0, index - HEARTBEAT_LOOK_BACK) : index]:
                if (
                    not (draft.join_key or draft.transport or draft.prompt)
                    and 0 <= task.start - draft.last_active < NEXT_STEP
                ):
                    draft.transport = Transport.HEARTBEAT


def _mark_pasted_lines(drafts: list[Draft]) -> None:
    """Mark the further lines of a paste. The terminal starts each as a turn, sooner than anyone can type."""
    for previous, draft in pairwise(filter(_may_be_at_a_terminal, drafts)):
        # A transcript rounds its start down to the second, which is too coarse to tell.
        times = [part.span.start for part in draft.parts if part.origin is not Origin.TRANSCRIPT]
        start = min(filter(None, [*times, *(charge.time for charge in draft.charges)]), default=math.inf)
        identities = (
            (previous.process, draft.process),
            (previous.run_id, draft.run_id),
            (previous.agent, draft.agent),
        )
        same_terminal = all(one == other or None in (one, other) for one, other in identities)
        if same_terminal and -STAMP_ROUNDING <= start - previous.last_active < FASTER_THAN_TYPING:
            draft.mark_sent_with_previous()


def _may_be_at_a_terminal(draft: Draft) -> bool:
    """Whether the turn may be a terminal's. Those under `run` are left out: it marks pasted lines itself."""
    if draft.seen:
        return False
    if draft.transport:
        return draft.transport is Transport.TERMINAL
    # At INFO, a terminal with more than one turn has been recognised by its trace id.
    return not (draft.join_key or draft.session or draft.is_logged_at_info)


def restore_written_order(drafts: list[Draft], records: Records) -> None:
    """Sort `drafts` so that a turn follows those written before it, even if its own time is earlier."""
    ledgers: dict[str, WrittenOrder] = defaultdict(WrittenOrder)
    booked_after = {one: ledgers[one.place.source].written_after(one.time) for one in records.charges}
    for draft in drafts:
        times = [*(part.span.written_after for part in draft.parts), *map(booked_after.get, draft.charges)]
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
        draft.last_active = (
            max(written_after, newest_so_far[begun - 1] if begun else 0) + number * REORDER_STEP
        )
    drafts.sort(key=attrgetter("last_active"))
