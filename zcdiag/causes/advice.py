"""Advice for one failure: a setting of the proxy or server that caused it, or else advice for its kind."""

import math
import re
import shlex

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.complaints import OF_A_GATEWAY, Topic
from zcdiag.causes.hops import HOPS, Hop
from zcdiag.causes.reading import Reading
from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.text.messages import Message
from zcdiag.text.units import length

# ZeroClaw's own instructions and tools take about 14,000 tokens.
_LEAST_CONTEXT = 32768
_FLOOD_LIMIT = r"(?i)rate.?limit|too many requests|flood|limit_exceeded"
_DELIVERY_ADVICE: dict[int | None, str] = {
    400: "advice-delivery-refused",
    401: "advice-delivery-token",
    403: "advice-delivery-forbidden",
}


def advice_for(
    reading: Reading,
    profile: str,
    model: str | None,
    server: Hop | None,
    risk_profile: str = "risk_profiles.<name>",
) -> Message | None:
    """What to do about a failure.

    `profile` and `risk_profile` are tables of ZeroClaw's config. `server` is the model server that the
    profile's family is named after, such as Ollama.
    """
    if reading.cause is Cause.DELIVERY_FAILED:
        return _delivery_advice(reading)
    subject = reading.topic or reading.cause
    for hop in (*(one.hop for one in reading.hops), *filter(None, [server])):
        setting = hop.settings.get(Cause.CONTEXT_OVERFLOW if subject is Topic.OWN_WINDOW else subject)
        if isinstance(setting, Message):
            return setting
        if setting:
            filled = setting.format(model=shlex.quote(model or "MODEL"), tokens=_context_for(reading))
            key = reading.cause if subject is Topic.OWN_WINDOW else subject
            return Message(f"advice-hop-{key}", hop=hop.name, setting=filled, profile=profile)
    if reading.wait and reading.cause in (Cause.RATE_LIMITED, Cause.QUOTA, Cause.PROVIDER_ERROR):
        return Message("advice-wait", length=_rounded_up(reading.wait), profile=profile)
    if reading.cause is Cause.OUTPUT_LIMIT and profile.startswith("providers.models.gemini."):
        return Message("advice-output-limit-fixed")
    if reading.topic is Topic.TIMEOUT:
        return Message("advice-timeout", settings=timeout_settings(None))
    if reading.topic in (Topic.APPROVAL, Topic.TOOL_SCHEMA):
        return Message(f"advice-{reading.topic}", table=risk_profile)
    if reading.topic and reading.topic not in OF_A_GATEWAY:
        return Message(f"advice-{reading.topic}", profile=profile)
    return Message(reading.cause.advice, profile=profile) if reading.cause.advice else None


def _delivery_advice(reading: Reading) -> Message:
    """A chat platform's status tells a flood limit, a bad token, a closed chat and an outage apart."""
    if reading.status == 429 or re.search(_FLOOD_LIMIT, reading.sentence):
        if reading.wait:
            return Message("advice-delivery-wait", length=_rounded_up(reading.wait))
        return Message("advice-delivery-flood")
    if reading.status and reading.status >= 500:
        return Message("advice-delivery-outage")
    return Message(_DELIVERY_ADVICE.get(reading.status, "advice-delivery-failed"))


def _rounded_up(seconds: float) -> Message:
    """A wait in words. `length` alone rounds down, and too short a wait would fail again."""
    unit = next((unit for unit in (DAY, HOUR, MINUTE) if seconds > 2 * unit), 1)
    return length(math.ceil(seconds / unit) * unit)


def timeout_settings(server: Hop | None) -> str:
    """The time-out of this hop if it has one, else those of the usual proxies."""
    hops = [server] if server and Topic.TIMEOUT in server.settings else HOPS
    settings = ((hop, hop.settings.get(Topic.TIMEOUT)) for hop in hops)
    return ", ".join(f"`{setting}` ({hop.name})" for hop, setting in settings if isinstance(setting, str))


def _context_for(reading: Reading) -> int:
    """The next power of two above any count of tokens that the error gives."""
    counts = re.findall(r"\b(\d{3,7}) (?:input )?tokens|length (\d{3,7})\b", reading.sentence)
    largest = max((int(before or after) for before, after in counts), default=0)
    return max(_LEAST_CONTEXT, 1 << largest.bit_length())
