"""What addresses a failure: the setting of the hop behind it, else what helps with any of its kind."""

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


def advice_for(reading: Reading, profile: str, model: str | None, server: Hop | None) -> Message | None:
    """`profile` is the table of ZeroClaw's config, and `server` the hop that its family names."""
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
        # `length` rounds down, and too short a wait fails again.
        unit = next((unit for unit in (DAY, HOUR, MINUTE) if reading.wait > 2 * unit), 1)
        return Message("advice-wait", length=length(math.ceil(reading.wait / unit) * unit), profile=profile)
    if reading.cause is Cause.OUTPUT_LIMIT and profile.startswith("providers.models.gemini."):
        return Message("advice-output-limit-fixed")
    if reading.topic is Topic.TIMEOUT:
        return Message("advice-timeout", settings=timeout_settings(None))
    if reading.topic and reading.topic not in OF_A_GATEWAY:
        return Message(f"advice-{reading.topic}", profile=profile)
    return Message(reading.cause.advice, profile=profile) if reading.cause.advice else None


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
