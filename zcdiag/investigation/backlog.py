"""A busy day's turns, thinned to those that can still change a verdict."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from zcdiag.effects.rules import Rules
from zcdiag.investigation.windows import LOOK_BACK
from zcdiag.turns.model import Delivery, Turn, last_active
from zcdiag.verdict.history import SAME_PERSON_WITHIN, History
from zcdiag.verdict.judge import Judge, ToolUse
from zcdiag.verdict.requests import refers_back, request_key
from zcdiag.zeroclaw.transports import QUIET, UNATTENDED

# Up to this many, nothing is thinned.
RECENT_TURNS = 400
MOST_UNFINISHED = 4000
_RECENT_CONVERSATIONS = 600


class Backlog:
    def __init__(self, rules: Rules, span: float = SAME_PERSON_WITHIN) -> None:
        self._rules, self._span = rules, span + LOOK_BACK
        self._turns: dict[str, Turn] = {}
        self._thin_at = RECENT_TURNS
        # Kept between verdicts, since reading a shell command is the slowest part of one.
        self.tools: dict[Turn, list[ToolUse]] = {}
        self.thinned_until = -math.inf  # the newest turn that was left out as harmless
        self.lost_until = -math.inf  # the newest that mattered, and found no room
        self.since = -math.inf  # nothing older is held

    def add(self, turns: Iterable[Turn]) -> None:
        self._turns |= {turn.id: _slimmed(turn) for turn in turns}
        if len(self._turns) > self._thin_at:
            self._thin()
            self._thin_at = len(self._turns) + RECENT_TURNS
        held = set(self._turns.values())
        self.tools = {turn: tools for turn, tools in self.tools.items() if turn in held}

    def before(self, newer: Iterable[Turn]) -> list[Turn]:
        """These turns and `newer`, oldest first."""
        return sorted((self._turns | {turn.id: turn for turn in newer}).values(), key=last_active)

    def _thin(self) -> None:
        turns, judge = self.before(()), Judge(History(()), self._rules, self.tools)
        needed = [turn for turn in turns if _matters(turn, judge)]
        if len(needed) > MOST_UNFINISHED:
            self.lost_until = max(self.lost_until, last_active(needed[-MOST_UNFINISHED - 1]))
        # All go at one time: an answer that outlived a later failure would hide it.
        self.since = max(self.since, self.lost_until, last_active(turns[-1]) - self._span)
        turns = [turn for turn in turns if last_active(turn) > self.since]
        kept = {*needed, *turns[-RECENT_TURNS:], *_settling(turns, set(needed)), *_fresh_starts(turns)}
        dropped = (last_active(turn) for turn in turns if turn not in kept)
        self.thinned_until = max(self.thinned_until, self.lost_until, *dropped)
        self._turns = {turn.id: turn for turn in turns if turn in kept}


def _slimmed(turn: Turn) -> Turn:
    """Without what only its own report needs."""
    calls = () if turn.conclusion.delivery is Delivery.SHOWN else turn.work.calls
    return replace(
        turn,
        work=turn.work._replace(calls=calls, rounds=(), charges=turn.work.charges[:1]),
        conclusion=turn.conclusion._replace(partial_text=None),
        basis=turn.basis._replace(citations=turn.basis.citations[:1]),
    )


def _matters(turn: Turn, judge: Judge) -> bool:
    transport = turn.request.transport
    # At the terminal, any turn may be the one that shows two others to be one conversation.
    if transport in QUIET or (transport is None and not turn.basis.is_logged):
        return True
    is_open = transport not in UNATTENDED and turn.conclusion.delivery is not Delivery.SHOWN
    return is_open and not judge.is_harmless(turn)


def _starts_afresh(turn: Turn) -> bool:
    answered = turn.conclusion.delivery in (Delivery.SHOWN, Delivery.STORED)
    return answered or turn.conversation.follows_reset or turn.conversation.opens_conversation


def _settling(turns: list[Turn], unfinished: set[Turn]) -> Iterator[Turn]:
    """After each unfinished turn, its conversation's next answer, and the next answer to its request."""
    conversations: set[str] = set()
    requests: set[tuple[object, ...]] = set()
    for turn in turns:
        prompt, keys = turn.request.prompt or "", turn.conversation.keys
        if _starts_afresh(turn) and conversations & keys:
            conversations -= keys
            yield turn
        if turn in unfinished or (requests and turn.conclusion.delivery is Delivery.SHOWN):
            session = turn.request.session if refers_back(prompt) else None
            request = request_key(prompt), turn.request.agent, turn.request.sender, session
            if turn in unfinished:
                conversations |= keys
                requests.add(request)
            elif prompt and request in requests:
                requests.remove(request)
                yield turn


def _fresh_starts(turns: list[Turn]) -> Iterable[Turn]:
    """The last answer of each recent conversation, beyond which nothing of it counts."""
    found: dict[frozenset[str], Turn | None] = {}
    for turn in reversed(turns):
        keys = turn.conversation.keys
        if keys and (keys in found or len(found) < _RECENT_CONVERSATIONS):
            found[keys] = found.get(keys) or (turn if _starts_afresh(turn) else None)
    return filter(None, found.values())
