"""Finds secrets by the label beside them, in settings, code, markup and sentences."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.text.redact import vocabulary as words
from zcdiag.text.redact.values import (
    Span,
    Test,
    compiled,
    is_key,
    is_literal,
    is_literal_text,
    is_no_word,
    is_no_word_or_digits,
    is_random,
    is_random_and_no_id,
    value_at,
)


class _ValueTests(NamedTuple):
    """What a value must look like, by how it is joined to its label."""

    assigned: Test  # password=x, "password": "x", --password x
    stated: Test  # password: x, the password is x
    beside: Test  # password x
    stated_later: Test  # the password for the router is x


def _is_pin(value: str) -> bool:
    return (value.isdecimal() and len(value) >= 3) or is_random_and_no_id(value)


def _is_quoted_password(value: str) -> bool:
    """Whether quoted text is a password, and not a caption as in `the password "Show" button`."""
    return is_literal(value) and not compiled(rf"(?i)(?:[a-z]+ )?(?:{words.REMARK})").fullmatch(value)


_VALUE_TESTS = {
    "password": _ValueTests(is_literal, is_no_word_or_digits, is_no_word, is_no_word),
    "short": _ValueTests(is_literal_text, is_no_word, is_key, is_no_word),
    "pin": _ValueTests(_is_pin, _is_pin, is_random_and_no_id, is_random_and_no_id),
    "token": _ValueTests(is_literal_text, is_no_word, is_random, is_no_word),
    "key": _ValueTests(is_key, is_key, is_random_and_no_id, is_random_and_no_id),
    "hint": _ValueTests(*[is_random_and_no_id] * 4),
}
_WEAK_LABELS = ("key", "hint")
_KINDS = {
    "password": words.PASSWORD,
    "token": words.TOKEN,
    "short": words.SHORT_PASSWORD,
    "pin": words.PIN,
    "key": words.KEY,
    "hint": words.HINT,
}
# Searched for in lower-cased text. Having no groups or flags lets it skip quickly over other text.
_ANY_LABEL = "|".join(_KINDS.values())
_KIND = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())

_LONGEST_DISTANCE = 80
_REST_OF_NAME = r"s?(?![a-z])[A-Za-z\d_-]{0,40}"
_NAME_PARTS = r"[A-Z]?[a-z]+|[A-Z]+"
_CLOSE = r"""(?:\\?["'`*\]）】」]){0,3}"""
_GAP = r"[ \t\u00a0\u202f\u3000]{0,40}"
_TYPE = r"(?: ?: ?[&A-Za-z][A-Za-z_\[\]<>|' ]{0,30}| string|\[\])?"
_ASSIGNED = (
    rf"{_CLOSE}{_TYPE}{_GAP}(?:=>|[:?+]?=(?!=)|<-|＝|%3[Dd]){_GAP}(?:[bru@](?=[\"']))?|"
    r"""\\?["']? {1,9}(?:value|content)=|"""
    r"""["']?(?: [\w:]{1,20}="[^"\n]{0,40}"){0,3}>\s{0,40}(?:<!\[CDATA\[)?(?=[^<\s]{1,400}\s{0,40}<)|"""
    r"""</key>\s{0,40}<string>|["']?,?\s{1,40}["']?[Vv]alue["']?: ?|\(\s{0,9}(?=["'])"""
)
_STATED = (
    rf"{_CLOSE}(?: ?\([^()\n]{{1,30}}\))?{_GAP}(?:(?P<colon>[:：])|->|→|[-–—|](?= )|==|,(?= ?[\"'])|"
    rf"(?<= )(?:(?P<is>is)|{words.IS})(?: now)?(?:[:：]|(?= ))|(?:{words.IS_WITHOUT_SPACES})[:：、]?)"
    rf"(?:\*\*(?= ))?{_GAP}(?P<next_line>(?:[|>]-?)?(?:\r?\n|\\n){{1,2}}(?:```\w{{0,12}}\n)?{_GAP})?"
)
_VARIABLE = r"(?:[a-z]{1,20}[_.]){1,3}(?:password|token|secret|key)(?:\.[a-z]{1,20})?(?![\w.-])"
_SENT = r"(?i)\b(?:send|e?mail|give|copy|move|save|store|rename) (?:\w{1,12} ){0,3}$"
_LONE_WORD = rf"(?!(?i:{words.REMARK})\b)[A-Za-z][A-Za-z_-]{{3,60}}(?=[.]?[ \t]*(?:[\r\n\"']|$)|\. )"
_VALUE_START = r"""(?<![A-Za-z\d_./@+%$\\-])(?<![A-Za-z\d]['"`])(?=[A-Za-z\d"'`“«「])"""
_STATES = rf"(?:(?:[:：=—/]| (?:{words.IS})) ?|(?:{words.IS_WITHOUT_SPACES}) ?)\Z"
_SENTENCE_END = r"(?<=[^.])[.!?](?:\s|$)|(?<=[^:：])\n|[。;]|&&"
_LABEL_AFTER = (
    r"""([^\s"'`]{6,200})["'`]? (?:is|as|for|como|comme|als|es|est|ist) """
    r"(?:(?:the|my|our|your|its|la|le|el|mi|mon|das|mein) )?(?:\w{1,20} ){0,2}$"
)


def labelled_secrets(text: str) -> Iterator[Span]:
    # A dotted capital I is the one letter that grows when it is lowered.
    lowered, position = text.replace("İ", "I").lower(), 0
    while label := compiled(_ANY_LABEL).search(lowered, position):
        rest = compiled(_REST_OF_NAME).match(text, label.end())
        kind = _kind_of(text, label, rest[0]) if rest else None
        # A label may begin inside a word that was none, as `pw` does in the `otp` of `rootpw`.
        position = label.end() if rest else label.start() + 1
        if rest and kind:
            before = text[max(label.start() - _LONGEST_DISTANCE, 0) : label.start()]
            if span := _secret_after(text, rest.end(), kind, before):
                position = max(position, span[1])
                yield span
            elif kind not in _WEAK_LABELS and (span := _secret_before(before, kind)):
                yield span[0] + label.start() - len(before), span[1] + label.start() - len(before)


def _kind_of(text: str, label: re.Match[str], rest: str) -> str | None:
    """The kind of secret that this name announces, if any."""
    named = compiled(_KIND).fullmatch(label[0])
    kind = named.lastgroup if named else None
    before, written = text[max(label.start() - 20, 0) : label.start()], text[slice(*label.span())]
    if any(compiled(words.FACT_ABOUT).fullmatch(part.lower()) for part in re.findall(_NAME_PARTS, rest)):
        return None
    other = words.OTHER_THING.get(label[0])
    if other and compiled(rf"(?i)(?<![a-z])(?:{other})[ _-]?$").search(before):
        return None
    if kind in ("pin", *_WEAK_LABELS) and written.islower() and compiled(r"[a-z]$").search(before):
        return "key" if written == "key" else None
    if kind == "token" and rest.startswith("s"):
        return "key"
    return "token" if written in ("KEY", "PAT", "AUTH") and before.endswith("_") else kind


def _secret_after(text: str, end: int, kind: str, before: str) -> Span | None:
    tests = _VALUE_TESTS[kind]
    if joint := compiled(_ASSIGNED).match(text, end):
        is_variable = joint[0].endswith(" ") and compiled(_VARIABLE).match(text, joint.end())
        return None if is_variable else value_at(text, joint.end(), tests.assigned)
    if joint := compiled(_STATED).match(text, end):
        start, tight = joint.end(), joint["colon"] or kind == "password"
        is_a_move = joint[0].endswith((" to ", " as ")) and (not tight or compiled(_SENT).search(before))
        test = is_key if is_a_move else tests.stated
        if span := value_at(text, start, test, tests.assigned if tight else None):
            return span
        could_be_word = kind == "password" and (joint["colon"] or joint["is"]) and not joint["next_line"]
        if could_be_word and compiled(_LONE_WORD).match(text, start):
            return value_at(text, start, is_literal)
    elif joint := compiled(rf"{_CLOSE}(?:[ \t]{{1,40}}|(?<![ -~])|(?=[\"']))").match(text, end):
        is_option = compiled(r"(?:^|\s)--?[\w-]*$").search(before) and not text.startswith("-", joint.end())
        is_setting = kind == "token" and compiled(r"[\w/][_.:-]\w*$").search(text[max(end - 20, 0) : end])
        test = tests.assigned if is_option else tests.stated if is_setting else tests.beside
        if span := value_at(text, joint.end(), test, _is_quoted_password if kind == "password" else None):
            return span
    return _secret_later(text, end, kind)


def _secret_later(text: str, end: int, kind: str) -> Span | None:
    """Find a secret further on in the label's sentence."""
    if compiled(rf"(?i) (?:{words.FACT_ABOUT})s?\b").match(text, end):
        return None
    sentence = compiled(_SENTENCE_END).split(text[end : end + _LONGEST_DISTANCE], maxsplit=1)[0]
    for start in compiled(_VALUE_START).finditer(sentence):
        between = sentence[: start.start()]
        if compiled(_STATES).search(between[-12:]):
            # "Send the password to room-12b" and "for ticket: AB12x" name something else.
            is_plain = between.endswith((" is ", " es ", " est ", " ist ")) or not between.isascii()
            is_change = between.endswith(" to ") and between.startswith((" for ", " of ", " on "))
            test = _VALUE_TESTS[kind].stated_later if is_plain or is_change else is_key
        elif kind in _WEAK_LABELS or compiled(rf"(?i)\b(?:{words.NAMED_THING}) $").search(between[-12:]):
            continue
        else:
            test = is_random_and_no_id
        if span := value_at(text, end + start.start(), is_random_and_no_id if kind in _WEAK_LABELS else test):
            return span
    return None


def _secret_before(before: str, kind: str) -> Span | None:
    """Find a secret that comes before its label, as in "use x as the password"."""
    found = compiled(rf"""(?<![^\s"'`]){_LABEL_AFTER}""").search(before)
    test = _VALUE_TESTS[kind].stated_later if found and " for " not in found[0] else is_random_and_no_id
    return found.span(1) if found and test(found[1]) else None
