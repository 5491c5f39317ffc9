"""Gives a failed reply the cause and the advice that `explain` would, helped by its headers and timing."""

from typing import NamedTuple

from zcdiag.causes.advice import advice_for, timeout_settings
from zcdiag.causes.catalogue import Cause
from zcdiag.causes.complaints import Topic
from zcdiag.causes.hops import Hop, Sighting, hops_behind
from zcdiag.causes.reading import Reading, read_as, read_reply
from zcdiag.probe.exchange import Exchange
from zcdiag.probe.results import ProbeFinding, ReplyEnding
from zcdiag.probe.trust import rustls_may_accept
from zcdiag.text.messages import Message
from zcdiag.turns.failed_requests import round_seconds

# These advise starting a new conversation, which cannot help, since the probe sends no history.
_FOR_A_LONG_CONVERSATION = ("advice-context-overflow", "advice-too-large")


class Subject(NamedTuple):
    """The facts about a candidate that advice can mention."""

    table: str
    model: str
    # The server that the profile's family names.
    server: Hop | None
    # The profile has both a password in `uri` and a key, and ZeroClaw sends both as `Authorization`.
    logs_in_twice: bool


def hops_of(exchange: Exchange) -> tuple[Sighting, ...]:
    return hops_behind(exchange.headers, exchange.start_of_body.decode(errors="replace"))


def explained(finding: ProbeFinding, exchange: Exchange, subject: Subject) -> ProbeFinding:
    hops = hops_of(exchange)
    # The server that answered is better evidence than the family's name.
    subject = subject._replace(server=next((one.hop for one in hops if one.hop.family), subject.server))
    match finding.id:
        case ReplyEnding.HTTP_ERROR:
            body = exchange.start_of_body.decode(errors="replace")
            reading = read_reply(exchange.status or 0, body, exchange.headers)
            if subject.logs_in_twice and reading.status == 400 and reading.sentence == "Bad Request":
                reading = reading._replace(cause=Cause.AUTH, topic=Topic.PASSWORD)
            return _advised(finding._replace(detail=reading.sentence or None), reading, subject)
        case ReplyEnding.ERROR_EVENT:
            # An error inside a stream has no status, so its words alone decide.
            reading = read_reply(500, finding.detail or "", exchange.headers)
            return _advised(finding, reading, subject)
        case ReplyEnding.NO_CONNECTION if rustls_may_accept(exchange.failure):
            return finding._replace(accepted=None, help=Message("probe-certificate-unchecked-help"))
        case ReplyEnding.NO_CONNECTION:
            reading = read_as(Cause.UNREACHABLE, exchange.failure)
            return _advised(finding, reading, subject) if reading.topic or subject.server else finding
        case ReplyEnding.PROMPT_CUT:
            return _advised(finding, Reading(Cause.CONTEXT_OVERFLOW, True, ""), subject)
        case ReplyEnding.TOOLS_DROPPED:
            return finding._replace(help=Message("advice-no-tools", profile=subject.table))
        case ReplyEnding.BROKEN | ReplyEnding.CLOSED_EARLY:
            return finding._replace(help=_proxy_timeout_advice(exchange.last_silence, hops) or finding.help)
    return finding


def _advised(finding: ProbeFinding, reading: Reading, subject: Subject) -> ProbeFinding:
    advice = advice_for(reading, subject.table, subject.model, subject.server)
    if advice and advice.key in _FOR_A_LONG_CONVERSATION:
        advice = Message("probe-prompt-cut-help")
    return finding._replace(cause=reading.cause, help=advice or finding.help)


def _proxy_timeout_advice(silence: float, hops: tuple[Sighting, ...]) -> Message | None:
    """Advise on a proxy's time-out. A proxy just closes the stream, so the silence is the only sign."""
    seconds = round_seconds(silence)
    proxy = next((one.hop for one in hops if isinstance(one.hop.settings.get(Topic.TIMEOUT), str)), None)
    if seconds and (proxy or seconds % 5 == 0):
        return Message("probe-timer-help", seconds=seconds, settings=timeout_settings(proxy))
    return None
