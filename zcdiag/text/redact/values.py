"""Tests of whether a value looks like a secret. The weaker its label, the stricter the test used."""

import re
from collections.abc import Callable
from functools import cache

Span = tuple[int, int]
Test = Callable[[str], bool]

# Most runs meet no secret, so a pattern is compiled when it is first needed.
compiled = cache(re.compile)

# A value is judged by its start, which keeps the search linear.
LONGEST_JUDGED = 200

_PLACEHOLDER = (
    r"\$(?:[A-Z_][A-Z_\d]*|[a-z_]+|\d|env:\w+)(?:[;&|<>].*)?|"
    r"\$?\{\{.*|\$[{(].*|%\w+%|%s|\{\w*\}?|<[\w |/-]*>?|[\[(]|"
    r"\[(?:REDACTED.*|[A-Za-z]+\]?)|(?i:x+|(?:your|my)[_-][a-z_-]+)|\W+|(?:op|vault)://.*"
)
_SETTING = (
    r"(?i:true|false|null|none|empty|nil|undefined|yes|no|on|off|auto|default|include|omit|same-origin|"
    r"str|string|text|int|number|bool|boolean|bytes|varchar|secretstr|await|new|"
    r"(?:en|dis)abled|required|optional|password|passphrase|token|secret|key|email|username|"
    r"option|flag|argument|parameter|switch|and|or|is|to|in|for|with)"
)
_CODE = (
    r"[A-Za-z_][A-Za-z_.:]*[(\[](?:[\w.,]*[)\]].?|[a-z_.]*)|(?:Option|Vec)<?|"
    r"(?:self|this|os|process|env|config|settings|args|req|request|user|var|secrets)\.[A-Za-z_.]+"
)
_PATH = r"(?:~|\.{1,2})?/[a-z.][\w.-]*(?:/[\w.-]*)+|(?:~|\.{1,2})/\S*|/[a-z]+|[A-Z]:\\.*"
_ADDRESS = (
    r"\w+://.*|arn:.*|0x[\da-fA-F]{40}|id=\w+,.*|[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}|"
    r"[\w./-]*\.(?:txt|md|json|ya?ml|toml|env|ini|conf|cfg|csv|pem|key|pub|p12|log|py|[jt]sx?|rs|go|sh|html?|"
    r"pdf|xlsx?|docx?|png|jpg|zip|gz|kdbx|com|org|net|io|dev|local)(?::\d+)?"
)
# Numbers with a unit, dates, versions, tickets, and products and standards with a digit in their name.
_TERM = (
    r"[#v]?\d+(?:[.,:/_-]\d+)*(?:[+%]|-?[a-z]{1,10})?|\d{4}-\d\d-\d\dT[\d:.Z+-]+|[A-Z]{1,8}(?:-\d+)+|"
    r"(?i:(?:sha|md|aes|rsa|ed|[hre]s|base|utf|argon|bcrypt|pbkdf|oauth|wpa|fido|x|pkcs|ipv|tls|win|office|gpt)"
    r"-?\d+(?:id)?(?:[.-]\w+)*|1password|[2m]fa|k8s)"
)
_WORDS = r"[^\W\d_]+(?:[ '’/_.-][^\W\d_]+)*"
_LIKE_A_WORD = r"(?=.*[aiouy]|.*[g-z]e|.*e[g-z])[A-Za-z][a-z]{2,}"
_PIECE = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+"

# A word ends at a typographic quote or East Asian text, and at a separator that starts another setting.
_BARE = (
    r"""(?:[^\s"'`;&|<>\\\u2018-\u201f\u2e80-\ud7ff\uff00-\uffef]|\\(?![nrt"'])|"""
    r"""(?<![;&|])[;&|<>](?=[^\s"'=/;&|<>][^\s"'=/]{0,60}(?:\s|$)))+"""
)
_VALUE = (
    r"""\\"([^"\n]*?)\\"|"{3}([^"]+)|"((?:[^"\\\n]|\\.)+)|'{3}([^']+)|'([^'\n]+)|`([^`\n]+)|"""
    rf"[“„«‘「『] ?([^”“»’」』\n]*[^”“»’」』\s])|\*\*([^\s*]+)\*\*|(\$?\{{\{{[^}}\n]*|<[\w |-]+>|{_BARE})"
)
_UNQUOTED = 9


def value_at(text: str, start: int, test: Test, if_quoted: Test | None = None) -> Span | None:
    """The quoted string or the word that starts at `start`, if it passes its test."""
    found = compiled(_VALUE).match(text, start, start + LONGEST_JUDGED)
    if not found or not found.lastindex:
        return None
    if found.lastindex == _UNQUOTED:
        passes = test(found[0].rstrip(".,:?!") if found[0][0] in "$<{" else _without_punctuation(found[0]))
    else:
        passes = (if_quoted or test)(found[found.lastindex])
    if not passes:
        return None
    whole = compiled(_VALUE).match(text, start) or found
    begin, end = whole.span(whole.lastindex or 0)
    return begin, begin + len(whole[0].rstrip(".,)}")) if whole.lastindex == _UNQUOTED else end


def _without_punctuation(word: str) -> str:
    """The word without the punctuation of the sentence around it."""
    return word.rstrip(".,:?!" if "(" in word or "[" in word else ".,:?!)]}")


def is_literal(value: str) -> bool:
    """Whether a value is literal text, and not a variable, placeholder, switch, piece of code or path."""
    return bool(value.strip()) and not compiled(f"{_PLACEHOLDER}|{_SETTING}|{_CODE}|{_PATH}").fullmatch(value)


def is_literal_text(value: str) -> bool:
    """Whether a value is a literal, and neither a count nor an address."""
    return is_literal(value) and not compiled(rf"[\d_.,]{{1,9}}[kKmM]?|{_ADDRESS}").fullmatch(value)


def is_no_word(value: str) -> bool:
    """Whether a value is unlike any word, number or address in an ordinary sentence, as `hunter2` is."""
    ordinary = compiled(rf"[(\[*]*(?:{_WORDS}|{_ADDRESS}|{_TERM})\**").fullmatch(value)
    return is_random(value) or (len(value) >= 6 and " " not in value and is_literal(value) and not ordinary)


def is_no_word_or_digits(value: str) -> bool:
    """Whether a value is unlike any ordinary word, or could be a PIN."""
    return is_no_word(value) or (len(value) >= 4 and value.isdecimal())


def is_random(value: str) -> bool:
    """Whether a value often switches between capitals, small letters and digits, and holds few words."""
    if " " in value or not is_literal(value) or compiled(_ADDRESS).fullmatch(value):
        return False
    runs = [compiled(_PIECE).findall(run) for run in compiled(r"[A-Za-z\d]+").findall(value)]
    mixed = [pieces for pieces in runs if len(pieces) > 2]
    pieces = [piece for run in mixed for piece in run]
    in_words = sum(len(piece) for piece in pieces if compiled(_LIKE_A_WORD).fullmatch(piece))
    has_digit = any(map(str.isdigit, pieces))
    return len(pieces) >= 5 and in_words < sum(map(len, pieces)) * (0.7 if has_digit else 0.4)


def is_random_and_no_id(value: str) -> bool:
    """Whether a value is random, and unlike a hash, a UUID, an order number or `cus_Nf8Xk2Lq9Zb4`."""
    return (
        value.lower() != value != value.upper()
        and not compiled(r"[a-z]{2,8}[_:/]").match(value)
        and is_random(value)
    )


def is_key(value: str) -> bool:
    """Whether a value is random and no id, or is long and random in one case, as hexadecimal keys are."""
    return is_random_and_no_id(value) or (
        len(value) >= 16 and value.replace("-", "").isalnum() and is_random(value)
    )
