"""Takes the provider's words and figures out of an error, which may be wrapped, nested or cut short."""

import json
import re
from typing import NamedTuple

_STRING = r'"((?:[^"\\]|\\.)*)'
# In order of preference. OpenRouter keeps the upstream's own error under `raw`.
_MESSAGE_KEYS = ("raw", "message", "msg", "detail", "error_description", "description", "error", "title")
_WRAPPERS = (
    r"^(?:\W{0,3}Error: |model_provider stream error: |HTTP error: |(?:Model)?[Pp]rovider error: |"
    r"ModelProvider HTTP \d{3}:? ?|[\w .-]{0,40}API error \(\d{3}[^)]{0,40}\):? ?|"
    r"[45]\d\d [A-Z<][\w <>-]{1,35}: |"
    r"(?:litellm\.)\w+: |\w+Error: |\w+(?:Exception|Error) - |error decoding response body: (?=.)|"
    r"\w+ responses stream error: |request or response body error: )+"
)
_ADDRESS_FIRST = r"^error sending request for url (\(\S*\)): (?:client error \(\w+\): )?(.+)"
_DEEPEST = 3

_UNITS = {"ms": 0.001, "mil": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_AMOUNT = (
    r"(\d{1,9}(?:\.\d{1,12})?) ?"
    r"(ms|milliseconds?|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)(?![a-z])"
)
_WAIT_IN_WORDS = (
    r"(?:(?:again|retry|resets?|available) (?:in|after)|wait(?: for)?|retry_?delay\W{1,6}) ?(?:about |~)?"
    rf"((?:{_AMOUNT}[ ,]{{0,2}}){{1,4}})"
)
_WAIT_IN_SECONDS = r"(?:retry[-_ ]after(?:_seconds)?|resets_in_seconds)\W{1,6}(\d{1,9}(?:\.\d{1,12})?)\b"

# Fields in which a provider repeats what the user or the model wrote.
_ECHOED = r"""(?<=["'])(?:failed_generation|flagged_input)\\*["']: ?\\*(["'])(?:\\.|(?!\1)[^\\])*"""
# A word in quotes, and the key before it if the word is the value of a field.
_QUOTED = r"""(?:(?<=[{,]) ?\\*["'](\w{1,40})\\*["']: ?\\*)?(?<![a-z])(["'`])([\w./:@-]{1,200})\\*\2"""
_FIELDS_OF_NAMES = ("name", "param", "model", "model_slug", "tool", "function")
# A tool of an MCP server, a property in a path, or a name that follows the word for what it names.
_UNQUOTED = (
    r"\b\w{1,80}__\w+|(?<=\[)[a-z_]\w*(?=\])|"
    r"(?:(?<=\btool )|(?<=\bfunction )|(?<=\bmodel[ =])|(?<=\bname )|(?<=\bname: ))[\w./]{1,80}[_-][\w./:-]+"
)
# A name of several words is known only by what stands before it, since providers quote whole sentences too.
_SPACED = r"""\b(function|tool|property|name) (['`])[^'`]{1,80} [^'`]{1,80}\2"""
# Providers quote these too, but they are terms of the API, and no user chose them.
_API_TERMS = (
    r"(?:redacted_)?thinking|tool_(?:use|result|call)s?(?:_ids?)?|tools|system|image_url|"
    r"reasoning_(?:content|effort)|max_(?:\w+_)?tokens|thought_signature|(?:messages|input|tools)(?:\.\d.*)?"
)

_INPUT_TOKENS = (
    r"(\d{1,9}) (?:in (?:the messages|your prompt)|of text input|input tokens|tokens from the input)|"
    r"(\d{1,9}) \+ \d+ >|given: (\d{1,9})"
)
_OUTPUT_TOKENS = (
    r"(\d{1,9}) (?:(?:in|for) the (?:completion|output)|output tokens|tokens for the completion|`max_new)|"
    r"\d \+ (\d{1,9}) >|too large: (\d{1,9})"
)
_WINDOW = (
    r"(?:context (?:length|size|window)|prompt length|model length|token limit|tokens allowed)"
    r"(?: is| of|:)?(?: only)? \(?(\d{3,9})\b(?![,.]\d| \+)|(?:\+ \d+|tokens) > (\d{3,9})"
)


class TokenCounts(NamedTuple):
    """The figures in an error about a request's size. Each is None if the error does not give it."""

    input: int | None
    output: int | None  # the request's `max_tokens`
    window: int | None


def own_words(error: str) -> str:
    """The error in lower case, without what it only quotes, and with a space for each `_`.

    A tool called `daily_report` says nothing about a daily limit, and nor does a link to a billing page.
    """
    text = re.sub(rf"https?://[^\s\"\\<)]+|{_ECHOED}", " ", error.lower())
    text = re.sub(_SPACED, r"\1 ''", " ".join(text.split()))
    text = re.sub(_QUOTED, _without_name, text)
    text = re.sub(_UNQUOTED, lambda name: name[0] if re.fullmatch(_API_TERMS, name[0]) else "name", text)
    return " ".join(text.replace("_", " ").split())


def _without_name(quoted: re.Match[str]) -> str:
    key, quote, word = quoted.groups()
    is_a_code = key is not None and key not in _FIELDS_OF_NAMES
    return quoted[0] if is_a_code or re.fullmatch(_API_TERMS, word) else quote * 2


def token_counts_in(error: str) -> TokenCounts:
    matches = (re.search(pattern, error.lower()) for pattern in (_INPUT_TOKENS, _OUTPUT_TOKENS, _WINDOW))
    return TokenCounts(*(int(found[found.lastindex or 0]) if found else None for found in matches))


def sentence_in(error: str) -> str:
    """What the provider said, on one line, without ZeroClaw's wrappers, JSON or tags."""
    text = error
    for _ in range(_DEEPEST):
        if (inner := _json_message(text)) is None:
            break
        text = inner
    if page := re.search(r"<(title|h1)[^<>]{0,200}>([^<]+)", text, re.IGNORECASE):
        import html

        text = html.unescape(page[2])
    elif re.search(r"<(?:!doctype|html|body)\b", text, re.IGNORECASE):
        text = re.sub(r"<[^<>]*>?", " ", text)
    # LiteLLM adds paragraphs about its own routing.
    text = re.split(r"\n\n(?:LiteLLM: |Deployment Info: )", text)[0]
    sentence = re.sub(_WRAPPERS, "", " ".join(text.split()))
    return re.sub(_ADDRESS_FIRST, r"\2 \1", sentence)


def _json_message(text: str) -> str | None:
    for key in _MESSAGE_KEYS if "{" in text else ():
        if (found := re.search(rf'"{key}"\s*:\s*{_STRING}', text, re.IGNORECASE)) and found[1]:
            try:
                return str(json.loads(f'"{found[1]}"', strict=False))
            except ValueError:
                return found[1]
    # As Python's SDKs print a body, which LiteLLM passes on.
    found = re.search(r"""'message': (?:'([^']+)|"([^"]+))""", text)
    return found and (found[1] or found[2])


def wait_in(reply: str) -> float | None:
    """The seconds that a reply asks its sender to wait."""
    lowered = reply.lower()
    if not any(word in lowered for word in ("again", "retry", "reset", "wait", "available in")):
        return None
    if said := re.search(_WAIT_IN_WORDS, lowered):
        amounts = re.findall(_AMOUNT, said[1])
        return sum(float(number) * (_UNITS.get(unit[:3]) or _UNITS[unit[0]]) for number, unit in amounts)
    stated = re.search(_WAIT_IN_SECONDS, lowered)
    return float(stated[1]) if stated else None
