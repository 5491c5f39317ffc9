"""Open work in a line or a list, for `zcdiag done` and for a terminal that starts under `run`."""

from collections.abc import Iterator, Sequence

from zcdiag.investigation.mark_done import Marked
from zcdiag.investigation.search import Investigation
from zcdiag.report.lines import open_request
from zcdiag.report.next_step import done_command, zcdiag_command
from zcdiag.text.renderer import Renderer
from zcdiag.text.units import length
from zcdiag.turns.ids import short_id
from zcdiag.verdict.conversations import is_attended
from zcdiag.verdict.judgement import OpenTurn

_MOST_LISTED = 10
_LONGEST_IN_A_NOTICE = 60


def open_work_lines(investigation: Investigation, renderer: Renderer) -> Iterator[str]:
    turns = investigation.open_work()
    yield renderer.say("done-open-now", count=len(turns))
    yield from _listed(turns, investigation, renderer)


def done_lines(marked: Marked, investigation: Investigation, renderer: Renderer) -> Iterator[str]:
    yield renderer.say("done-marked", count=len(marked.turns))
    yield from _listed(marked.turns, investigation, renderer)
    if marked.still_counting:
        command = done_command(investigation, marked.still_counting) or ""
        yield renderer.say("done-others-count", count=len(marked.still_counting), command=command)


def _listed(turns: Sequence[OpenTurn], investigation: Investigation, renderer: Renderer) -> Iterator[str]:
    for one in turns[:_MOST_LISTED]:
        turn = one.turn
        age = renderer.say("open-age", length=length(investigation.deployment.now - turn.times.last_active))
        words = open_request(one, renderer)
        yield f"  {renderer.line(short_id(turn.id))}  {age}  {words}".rstrip()
    if len(turns) > _MOST_LISTED:
        yield f"  {renderer.say('and-more', count=len(turns) - _MOST_LISTED)}"


def open_work_notice(investigation: Investigation, agent: str | None, renderer: Renderer) -> str | None:
    """One line on the open work that would count against a turn typed at this agent's terminal."""
    turns = [
        one
        for one in investigation.open_work()
        if is_attended(one.turn)
        and not one.turn.request.on_channel
        and (one.turn.request.agent in (None, agent) or agent is None)
    ]
    if not turns:
        return None
    one = next((one for one in turns if one.turn.broken), turns[0])
    turn = one.turn
    words = open_request(one, renderer)
    short = words if len(words) <= _LONGEST_IN_A_NOTICE else f"{words[:_LONGEST_IN_A_NOTICE]}…"
    return renderer.say(
        "run-open-work",
        others=len(turns) - 1,
        length=length(investigation.deployment.now - turn.times.last_active),
        request=f'"{short}"' if short else short_id(turn.id),
        command=zcdiag_command(investigation, "explain", "--turn", short_id(turn.id)),
    )
