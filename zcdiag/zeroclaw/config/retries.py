"""The requests that ZeroClaw sends for one model call when its stream breaks before any output."""

from itertools import chain, islice
from typing import NamedTuple

from zcdiag.zeroclaw.config import defaults
from zcdiag.zeroclaw.config.candidates import Candidate, Route, runtime_profile_of
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile

# `provider_retries` has no cap, so a list of requests needs one.
MOST_REQUESTS = 10_000


class PredictedRequest(NamedTuple):
    model: str
    stream: bool
    profile: Profile


class Attempts(NamedTuple):
    """The requests of one attempt, and how many times in a row that attempt is made."""

    requests: tuple[PredictedRequest, ...]
    times: int

    @property
    def total(self) -> int:
        return len(self.requests) * self.times


def retries_of(config: Config) -> int:
    return config.get("reliability", "provider_retries", default=defaults.PROVIDER_RETRIES)


def mixes_tool_styles(route: Route) -> bool:
    return len({candidate.profile.native_tools for candidate in route.candidates}) > 1


def refuses_every_turn(config: Config, route: Route) -> bool:
    """Whether strict tool parsing is on while only some candidates have native tools, which fails."""
    is_strict = runtime_profile_of(config, route.agent).get("strict_tool_parsing", False)
    return is_strict and config.release.native_tools_need_all and mixes_tool_styles(route)


def streamed_position(config: Config, route: Route) -> int | None:
    """Which candidate serves a turn that streams: the first that can, which may not be the primary."""
    profiles = [candidate.profile for candidate in route.candidates]
    deciding = profiles if config.release.native_tools_need_all else profiles[:1]
    sends_tools = all(profile.native_tools for profile in deciding)
    capable = (profile.streams and (profile.native_tools or not sends_tools) for profile in profiles)
    return next((position for position, can in enumerate(capable) if can), None)


def _thinks_without_streaming(config: Config, route: Route, candidate: Candidate) -> bool:
    thinking = runtime_profile_of(config, route.agent).get("thinking", {})
    is_native = thinking.get("native_thinking") and thinking.get("default_level") in ("high", "max")
    return bool(
        candidate.profile.wire is Wire.MESSAGES and is_native and thinking.get("display", "off") == "off"
    )


def attempts_if_all_fail(config: Config, route: Route) -> list[Attempts]:
    if refuses_every_turn(config, route):
        return []
    release, streamed = config.release, streamed_position(config, route)
    asks_again = (
        release.retries_lone_candidate if len(route.candidates) == 1 else release.retries_among_several
    )
    attempts = []
    if streamed is not None:
        profile, model = first = route.candidates[streamed]
        streams = not _thinks_without_streaming(config, route, first)
        attempts.append(Attempts((PredictedRequest(model, streams, profile),), 1))
    for position, (profile, model) in enumerate(route.candidates):
        if position != streamed or asks_again:
            # The Codex client streams even a plain call, and repeats it unstreamed if that breaks.
            modes = (True, False) if profile.uses_codex_login else (False,)
            requests = tuple(PredictedRequest(model, stream, profile) for stream in modes)
            attempts.append(Attempts(requests, retries_of(config) + 1))
    return [each for each in attempts if each.requests[0].profile.can_send]


def requests_if_all_fail(config: Config, route: Route) -> list[PredictedRequest]:
    """Each request of an interactive turn if all are accepted and then closed, up to `MOST_REQUESTS`."""
    runs = (each.requests * min(each.times, MOST_REQUESTS) for each in attempts_if_all_fail(config, route))
    return list(islice(chain.from_iterable(runs), MOST_REQUESTS))
