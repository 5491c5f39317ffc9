"""Chooses the advice for a turn, from its cause, its config and its ZeroClaw release."""

import re
from typing import NamedTuple

from zcdiag.causes.advice import advice_for, timeout_settings
from zcdiag.causes.catalogue import Cause
from zcdiag.causes.complaints import Topic
from zcdiag.causes.hops import Hop, hop_of_family
from zcdiag.causes.limits import limit_in_text
from zcdiag.causes.reading import Reading
from zcdiag.evidence.model import NO_REPLY_AFTER_TOOLS, Stage
from zcdiag.report.turn_limits import AgentSettings, advice_for_limit, advice_for_overflow
from zcdiag.text.messages import Message
from zcdiag.turns.deployment import Deployment
from zcdiag.turns.diagnosis import UNEXPLAINED, Diagnosis
from zcdiag.turns.failed_requests import round_seconds
from zcdiag.turns.model import Turn
from zcdiag.zeroclaw.config.candidates import route_for
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.profiles import Profile
from zcdiag.zeroclaw.config.retries import streamed_position
from zcdiag.zeroclaw.releases import IDLE_LIMIT_CHANGE, LONE_RETRY_CHANGE
from zcdiag.zeroclaw.transports import Transport

# A single broken stream suggests a time-out only if it ended within this many seconds of a round number.
_TIMER_TOLERANCE = 0.25
# ZeroClaw does not pass `timeout_secs` to the clients of these providers.
_IGNORE_TIMEOUT = ("azure", "bedrock", "copilot", "gemini", "ovh", "telnyx")
_OWN_LIMITS = (Cause.BUDGET, Cause.CONTEXT_OVERFLOW, Cause.ITERATION_LIMIT)
_ADVISES_URI = ("advice-unreachable", "advice-network")


class Fix(NamedTuple):
    advice: Message
    finding: str | None = None  # the id of config-check's finding, if the config had a part in the failure


def fixes_for(turn: Turn, deployment: Deployment) -> list[Fix]:
    fixes = []
    if turn.conclusion.diagnosis and (fix := _fix_for_cause(turn, turn.conclusion.diagnosis, deployment)):
        fixes.append(fix)
    lone_and_unretried = (
        turn.conclusion.recovery.announced
        and turn.conclusion.recovery.sent is False
        and len(deployment.candidates(turn.request.agent)) < 2
    )
    retried_here = turn.runtime.release is not None and turn.runtime.release.retries_lone_candidate
    diagnosis = turn.conclusion.diagnosis
    if (
        lone_and_unretried
        and not retried_here
        and diagnosis
        and not diagnosis.will_recur
        and diagnosis.failures
    ):
        fixes = [fix for fix in fixes if fix.advice.key != "advice-flaky"]
        fixes.append(Fix(Message("advice-single-candidate", **LONE_RETRY_CHANGE), "single-candidate"))
    if (
        turn.request.transport is Transport.CRON
        and sum(round_.number == 1 for round_ in turn.work.rounds) > 1
        and turn.work.calls
    ):
        fixes.append(Fix(Message("advice-cron-reruns"), "cron-reruns-tools"))
    if (
        turn.conclusion.break_
        and deployment.config
        and turn.request.agent
        and streamed_position(deployment.config, route_for(deployment.config, turn.request.agent))
    ):
        fixes.append(Fix(Message("advice-primary-cannot-stream"), "primary-cannot-stream"))
    return fixes


def _fix_for_cause(turn: Turn, diagnosis: Diagnosis, deployment: Deployment) -> Fix | None:
    decisive, stop = diagnosis.decisive, diagnosis.failure
    reading, model = decisive.reading, decisive.model or turn.runtime.model
    candidate = deployment.candidate(turn.request.agent, model)
    profile = candidate.profile if candidate else None
    settings = AgentSettings(
        deployment.config,
        turn.request.agent or deployment.only_agent,
        f"providers.models.{profile.ref if profile else '<family>.<alias>'}",
        profile.settings.get("context_window") if profile else None,
    )
    server = hop_of_family(profile.family if profile else (turn.runtime.provider or "").partition(".")[0])
    if reading.cause in _OWN_LIMITS and (limit := stop.limit or limit_in_text(stop.text)):
        return Fix(advice_for_limit(limit, settings))
    if reading.cause is Cause.IDLE_TIMEOUT:
        return _timer(turn, diagnosis, settings.profile, profile.wire if profile else None)
    if reading.cause is Cause.TURN_TIMEOUT:
        return Fix(Message("advice-step-timeout" if "step" in stop.text else "advice-channel-timeout"))
    if reading.cause is Cause.TOOL_LOOP and stop.text == NO_REPLY_AFTER_TOOLS:
        return Fix(Message("advice-repeated-failure"))
    if reading.cause in UNEXPLAINED and (timer := _proxy_timer(diagnosis, server)):
        return Fix(timer)
    model = model or (candidate.model if candidate else None)
    advice = advice_for(reading, settings.profile, model, server, settings.table_of("risk_profile"))
    return Fix(_fitted(advice, reading, profile, settings)) if advice else None


def _fitted(advice: Message, reading: Reading, profile: Profile | None, settings: AgentSettings) -> Message:
    """The advice, or a better one where the error gives a size or the provider ignores the advised key."""
    if advice.key == "advice-context-overflow":
        return advice_for_overflow(reading, settings) or advice
    if profile and advice.key in _ADVISES_URI and not profile.traits.honours_uri:
        return Message("advice-network-fixed-address")
    if profile and reading.topic is Topic.RESPONSES_ONLY and not profile.traits.has_responses:
        return Message("advice-responses-unavailable", profile=settings.profile)
    return advice


def _proxy_timer(diagnosis: Diagnosis, server: Hop | None) -> Message | None:
    """A proxy that times a stream out closes it with no error, so the only sign is how long it lasted."""
    settings = timeout_settings(server)
    if diagnosis.timer:
        return Message("advice-timer", seconds=diagnosis.timer, settings=settings)
    lengths = [seconds for one in diagnosis.failures for seconds in one.seconds]
    whole = round_seconds(lengths[0]) if len(lengths) == 1 else None
    has_timer = server is not None and Topic.TIMEOUT in server.settings
    if whole and (has_timer or whole % 5 == 0) and lengths[0] - whole <= _TIMER_TOLERANCE + whole / 100:
        return Message("advice-timer-likely", seconds=whole, settings=settings)
    return None


def _timer(turn: Turn, diagnosis: Diagnosis, profile: str, wire: Wire | None) -> Fix:
    """Which of ZeroClaw's time-outs ended the request, and whether a setting can raise it."""
    failure = diagnosis.decisive.first
    error, release = failure.text, turn.runtime.release
    family = (turn.runtime.provider or profile.removeprefix("providers.models.")).partition(".")[0]
    streamed = failure.stage is not Stage.ATTEMPT and turn.conclusion.break_ is not None
    whole_stream = family == "openrouter" and (release is None or release.openrouter_total_timeout)
    if family in _IGNORE_TIMEOUT:
        return Fix(Message("advice-request-timeout-fixed", profile=profile))
    if "headers not received" in error or not streamed or whole_stream:
        return Fix(Message("advice-request-timeout", profile=profile))
    if "SSE " in error or wire is Wire.MESSAGES:
        return Fix(Message("advice-idle-anthropic"), "idle-limit-fixed")
    stated = re.search(r"no data from provider for (\d+)s", error)
    if "raise timeout_secs" in error or (not stated and release and release.idle_limit_follows_timeout):
        return Fix(Message("advice-idle-movable", profile=profile, seconds=stated[1] if stated else "300"))
    advice = Message("advice-idle-fixed") if stated else Message("advice-idle-upgrade", **IDLE_LIMIT_CHANGE)
    return Fix(advice, "idle-limit-fixed")
