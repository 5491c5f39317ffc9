"""Which turns are goes at one request.

Two turns are goes at one request if the later one says to go on, or if their prompts are the same word for
word. zcdiag never concludes from their words that two prompts ask for different things.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from zcdiag.turns.ids import short_id, time_in_id
from zcdiag.turns.model import Turn
from zcdiag.verdict.conversations import Conversations
from zcdiag.zeroclaw.timing import WHOLE_SECOND


@lru_cache(maxsize=1024)
def words_of(prompt: str) -> str:
    """The prompt without its case, spacing and final stop, which do not count."""
    return " ".join(unicodedata.normalize("NFKC", prompt).casefold().split()).rstrip(" .!?。")


# In each of zcdiag's languages: the words that its report says to type, "continue" and "try again".
# The list is exact and short, since a phrase that it lacks costs only caution.
_GO_ON_PHRASES = {
    "en": ("Continue, and do not repeat any call that already ran", "continue", "try again"),
    "es": (
        "Continúa y no repitas ninguna llamada ya ejecutada",
        *("continúa", "continua", "inténtalo de nuevo", "intenta de nuevo"),
    ),
    "fr": ("Continue, sans répéter aucun appel déjà exécuté", "continuez", "réessaie", "réessayez"),
    "ja": (
        "続けてください。実行済みの呼び出しは繰り返さないでください",
        *("続けて", "続けてください", "もう一度", "もう一度試して"),
    ),
    "ko": ("계속하되, 이미 실행한 호출은 반복하지 마세요", "계속", "계속해", "다시 시도", "다시 시도해"),
    "zh-CN": ("请继续，不要重复已执行的调用", "继续", "请继续", "重试", "再试一次"),
}
_GO_ON = frozenset(words_of(phrase) for phrases in _GO_ON_PHRASES.values() for phrase in phrases)

# A narrower prompt opens with the id of the turn that it finishes. A chat may cut its end off.
_NARROWER_TAG = re.compile(r"\s*zcdiag\s+turn\s+([\w.:-]{6,80})\s+//\s", re.IGNORECASE)


def narrower_tag(turn: Turn) -> str:
    return f"zcdiag turn {short_id(turn.id)} // "


def without_narrower_tag(prompt: str) -> str:
    return prompt[tag.end() :] if (tag := _NARROWER_TAG.match(prompt)) else prompt


def is_narrower_prompt(turn: Turn) -> bool:
    return _NARROWER_TAG.match(turn.request.prompt or "") is not None


def is_go_on_phrase(turn: Turn) -> bool:
    return words_of(turn.request.prompt or "") in _GO_ON


class Goes:
    """Sorts turns by the request that each is a go at."""

    def __init__(self, turns: Sequence[Turn], conversations: Conversations) -> None:
        self._turns, self._conversations = turns, conversations
        self._continues: dict[Turn, Turn] = {}
        self._request: dict[Turn, Hashable] = {}
        self._goes: dict[Hashable, list[Turn]] = defaultdict(list)
        self._pastes: dict[Turn, list[Turn]] = {}
        for turn in turns:
            self._goes[self._request_of(turn)].append(turn)
            if turn.conversation.sent_with_previous and (line_before := conversations.previous(turn)):
                self._pastes[turn] = self._pastes.setdefault(line_before, [line_before])
                self._pastes[turn].append(turn)

    def _request_of(self, turn: Turn) -> Hashable:
        prompt = turn.request.prompt or ""
        request: Hashable = words_of(prompt) or turn
        continued = None
        if tag := _NARROWER_TAG.match(prompt):
            name = tag[1].lower()
            continued, request = self._turn_named(name), (name,)
        elif request in _GO_ON:
            continued, request = self._conversations.previous(turn), turn
        if continued in self._request:
            self._continues[turn], request = continued, self._request[continued]
        self._request[turn] = request
        return request

    def _turn_named(self, name: str) -> Turn | None:
        if named := self._by_name.get(name):
            return named
        # The record that gave the turn its id may since have been trimmed.
        if (time := time_in_id(name)) is None:
            return None
        near = [turn for turn in self._turns if abs(turn.times.began - time) < WHOLE_SECOND]
        return near[0] if len(near) == 1 else None

    @cached_property
    def _by_name(self) -> dict[str, Turn]:
        return {short_id(name).lower(): turn for turn in self._turns for name in turn.names}

    def at_the_request_of(self, turn: Turn) -> Sequence[Turn]:
        """All goes at this turn's request, itself included, oldest first."""
        return self._goes[self._request[turn]]

    def request_key(self, turn: Turn) -> Hashable:
        """A value that is equal for all goes at one request."""
        return self._request[turn]

    def continued_by(self, turn: Turn) -> Iterator[Turn]:
        """The turn that this one says to go on with, then the one that that turn went on with, and so on."""
        while earlier := self._continues.get(turn):
            yield (turn := earlier)

    def first_asked(self, turn: Turn) -> Turn:
        """The turn whose prompt states the request that this one goes on with."""
        return [turn, *self.continued_by(turn)][-1]

    def surely_says_go_on(self, turn: Turn) -> bool:
        """Whether the turn says to go on, and no guess is needed to tell with what."""
        for later, earlier in pairwise([turn, *self.continued_by(turn)]):
            if is_narrower_prompt(later):
                return True  # a narrower prompt spells out the request, so earlier guesses do not matter
            if later.conversation.keys.isdisjoint(earlier.conversation.keys):
                return False
        return turn in self._continues

    def pasted_with(self, turn: Turn) -> Sequence[Turn]:
        """The turns of the lines that were pasted together with this one, itself included."""
        return self._pastes.get(turn) or (turn,)

    def wording(self, turn: Turn) -> str | None:
        """The original prompt of this turn's request, if that is recorded."""
        first = self.first_asked(turn)
        lines = [line.request.prompt for line in self.pasted_with(first)]
        return None if None in lines or is_go_on_phrase(first) else "\n".join(filter(None, lines))
