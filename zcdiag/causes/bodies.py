"""Takes the sentence and the wait out of an error's body, which may be wrapped, nested or cut short."""

import json
import re

_STRING = r'"((?:[^"\\]|\\.)*)'
# In order of preference. OpenRouter keeps the upstream's own error under `raw`.
_MESSAGE_KEYS = ("raw", "message", "msg", "detail", "error_description", "error", "title")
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
