"""Builds one candidate's request as ZeroClaw would: its URL, body, time limits and proxy."""

import ipaddress
import urllib.request
from typing import Any, NamedTuple

import httpx

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.hops import hop_of_family
from zcdiag.probe.billing import config_shows_a_bill
from zcdiag.probe.content import Content, Shape, compact, full_content, tiny_content
from zcdiag.probe.exchange import HttpRequest, Limits
from zcdiag.probe.headers import SETUP_TOKEN, headers_for
from zcdiag.probe.remedies import Subject
from zcdiag.probe.results import NotSentError, Obstacle
from zcdiag.probe.streams import STREAMS
from zcdiag.probe.trust import trust_for
from zcdiag.text.messages import Message
from zcdiag.zeroclaw.config.candidates import Candidate
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile
from zcdiag.zeroclaw.config.rates import Rates, rates_for

TOKEN_CAP = 32
CAP_FIELDS = ("max_completion_tokens", "max_output_tokens", "max_tokens")

_MESSAGES_DEFAULT_CAP = 4096


class Prepared(NamedTuple):
    # The request without its body, which `carrying` adds.
    request: HttpRequest
    # The body's fields besides the content, as ZeroClaw sends them.
    settings: dict[str, Any]
    # The field that caps the answer. Empty if the profile's own limit is as low.
    cap: dict[str, int]
    tiny: Content
    full: Content
    rates: Rates | None
    may_bill: bool
    subject: Subject
    secrets: list[str]
    notes: tuple[Message, ...]

    def carrying(self, content: Content) -> HttpRequest:
        return self.request._replace(body=compact(content.fields | self.settings | self.cap).encode())


def prepare(config: Config, candidate: Candidate, shape: Shape) -> Prepared:
    """Raises `NotSentError` for a candidate that cannot be probed."""
    profile = candidate.profile
    if not profile.streams:
        raise NotSentError(Obstacle.DOES_NOT_STREAM)
    # A profile with no URL is of a kind that zcdiag does not know. That is no fault: ZeroClaw may know it.
    url = _parsed(profile.url or "", ".".join((*profile.path, "uri")), Cause.CONFIG if profile.url else None)
    headers = headers_for(config, profile, url)
    notes = [Message("probe-note-setup-token")] if headers.key.startswith(SETUP_TOKEN) else []
    secrets = headers.secrets
    proxy = proxy_for(config, profile, url)
    if proxy and url.scheme == "http":
        # Over plain HTTP the proxy could read the key.
        proxy = None
        notes.append(Message("probe-note-proxy-bypassed"))
    elif proxy:
        through = _parsed(proxy, "proxy", None)
        secrets = [*secrets, through.password]
        notes.append(Message("probe-note-proxy", host=through.netloc.decode()))

    request = HttpRequest(
        url.copy_with(userinfo=b""),
        headers.pairs,
        b"",
        STREAMS[profile.wire],
        _limits(profile),
        trust_for(profile, url.scheme),
        proxy,
    )
    settings, rates = _settings(candidate), rates_for(config, profile.ref, candidate.model)
    logins = sum(name == b"authorization" for name, _ in headers.pairs)
    return Prepared(
        request,
        settings,
        _cap(settings, profile.wire),
        tiny_content(profile.wire),
        full_content(profile, shape),
        rates,
        config_shows_a_bill(url.host, candidate.model, rates),
        Subject(".".join(profile.path), candidate.model, hop_of_family(profile.kind), logins > 1),
        secrets,
        tuple(notes),
    )


def _cap(settings: dict[str, Any], wire: Wire) -> dict[str, int]:
    usual = "max_output_tokens" if wire is Wire.RESPONSES else "max_tokens"
    field = next((name for name in CAP_FIELDS if name in settings), usual)
    is_low = isinstance(settings.get(field), int) and 0 < settings[field] <= TOKEN_CAP
    return {} if is_low else {field: TOKEN_CAP}


def public_url(text: str) -> str | None:
    """A URL without the parts that can hold a secret."""
    try:
        return str(httpx.URL(text).copy_with(userinfo=b"", query=None, fragment=None))
    except (httpx.InvalidURL, ValueError):
        return None


def _parsed(text: str, key: str, cause: Cause | None) -> httpx.URL:
    try:
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise NotSentError(Obstacle.UNUSABLE_SETTING, cause, key=key)


def _limits(profile: Profile) -> Limits:
    if profile.idle_limit is None:
        return Limits(silence=None, total=profile.timeout_secs)
    return Limits(profile.idle_limit, headers=profile.timeout_secs if profile.wire is Wire.MESSAGES else None)


def _settings(candidate: Candidate) -> dict[str, Any]:
    profile = candidate.profile
    body = {"model": candidate.model, "stream": True, "temperature": profile.settings.get("temperature")}
    extra = {}
    if profile.wire is Wire.RESPONSES:
        body["max_output_tokens"] = profile.max_tokens
    elif profile.wire is Wire.MESSAGES:
        body["max_tokens"] = profile.max_tokens or _MESSAGES_DEFAULT_CAP
    else:
        body["max_tokens"] = profile.max_tokens
        extra = _table(profile.settings.get("provider_extra")) or {}
        if profile.kind != "openrouter":
            body["stream_options"] = {"include_usage": True}
            if (arguments := _table(profile.settings.get("chat_template_kwargs"))) is not None:
                extra = extra | {"chat_template_kwargs": arguments}
    return {name: value for name, value in body.items() if value is not None} | extra


def _table(value: Any) -> dict[str, Any] | None:
    return value if isinstance(value, dict) else None


def proxy_for(config: Config, profile: Profile, url: httpx.URL) -> str | None:
    """The proxy from `[proxy]` if that applies, else from the environment."""
    proxies = _configured_proxies(config, profile) or urllib.request.getproxies_environment()
    bypassed = proxies.get("no", "").split(",")
    if any(_covers(entry.strip().lower(), url.host) for entry in bypassed):
        return None
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _configured_proxies(config: Config, profile: Profile) -> dict[str, str]:
    scope = config.get("proxy", "scope", default="zeroclaw")
    services = {str(name).strip().lower() for name in config.table("proxy").get("services", ())}
    service = _service_of(profile)
    is_selected = bool(services & {service, f"{service.partition('.')[0]}.*"})
    if not config.get("proxy", "enabled", default=False) or (scope == "services" and not is_selected):
        return {}
    named = {
        name: config.get("proxy", f"{name}_proxy", default="").strip() for name in ("http", "https", "all")
    }
    # Here, unlike in the environment, `all_proxy` comes first.
    proxies = {name: named["all"] or named[name] for name in ("http", "https") if named["all"] or named[name]}
    bypassed = ",".join(map(str, config.table("proxy").get("no_proxy", ())))
    return proxies | {"no": bypassed} if proxies else {}


def _service_of(profile: Profile) -> str:
    if profile.wire is Wire.CHAT:
        return "model_provider.openrouter" if profile.kind == "openrouter" else "provider.compatible"
    return "model_provider.anthropic" if profile.wire is Wire.MESSAGES else "model_provider.openai"


def _covers(entry: str, host: str) -> bool:
    """Whether a `no_proxy` entry names `host`, a domain above it, or a network that holds it."""
    try:
        return ipaddress.ip_address(host) in ipaddress.ip_network(entry, strict=False)
    except ValueError:
        return entry == "*" or bool(entry and f".{host}".endswith(f".{entry.lstrip('.')}"))
