"""Whether two prompts ask for the same thing. In doubt, they may."""

import re
import unicodedata
from functools import lru_cache

from zcdiag.verdict.request_words import FILLER, POINTING_BACK, POINTING_BACK_UNSPACED


def _any_of(words: str) -> str:
    return "|".join(words.split()).replace("_", " ").replace("*", r"\w*")


_REFERS_BACK = rf"\b(?:{_any_of(POINTING_BACK)})\b|{_any_of(POINTING_BACK_UNSPACED)}"
_FILLER = frozenset(FILLER.split())
_UNSPACED = "\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TERM = rf"(?=([{_UNSPACED}]{{2}}))|\d+(?:\.\d+)*|[^\W\d_{_UNSPACED}]+"
_STEM = 4
_FEWEST_TERMS = 3


def _folded(prompt: str) -> str:
    letters = unicodedata.normalize("NFKD", prompt.casefold())
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


@lru_cache(maxsize=4096)
def _terms(prompt: str) -> frozenset[str]:
    """Its numbers, the stems of its telling words, and pairs of characters where words have no spaces."""
    terms = (found[1] or found[0] for found in re.finditer(_TERM, _folded(prompt)))
    return frozenset(term if term[0].isdigit() else term[:_STEM] for term in terms if term not in _FILLER)


@lru_cache(maxsize=256)
def refers_back(prompt: str) -> bool:
    """Whether it points to an earlier request, or says too little to be one of its own."""
    return len(_terms(prompt)) < _FEWEST_TERMS or re.search(_REFERS_BACK, _folded(prompt)) is not None


def have_much_in_common(one: str, other: str) -> bool:
    """They share a number, or a quarter of the shorter one's terms."""
    shared = _terms(one) & _terms(other)
    fewest = min(len(_terms(one)), len(_terms(other)))
    return any(term[0].isdigit() for term in shared) or 4 * len(shared) >= fewest


def plainly_differs(prompt: str | None, earlier: str | None) -> bool:
    """Whether `prompt` cannot be taken for another go at `earlier`."""
    if not prompt or not earlier or refers_back(prompt):
        return False
    return not have_much_in_common(prompt, earlier)


@lru_cache(maxsize=256)
def request_key(prompt: str) -> str:
    """Equal for prompts that are the same request, word for word."""
    return " ".join(prompt.casefold().split()).rstrip(".!?。")
