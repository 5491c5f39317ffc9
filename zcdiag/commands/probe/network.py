"""The proxy and the certificates that ZeroClaw would use to reach an endpoint."""

import ipaddress
import ssl
import urllib.request

import httpx

from zcdiag.causes.catalogue import Cause
from zcdiag.commands.probe.results import NotSentError, Obstacle
from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile


def trust_for(profile: Profile, url: httpx.URL) -> ssl.SSLContext:
    """The bundled roots, the system's, and the profile's own."""
    if url.scheme != "https":
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    certificate = profile.settings.get("tls_ca_cert_path")
    if certificate and profile.wire is Wire.CHAT and profile.kind != "openrouter":
        try:
            context.load_verify_locations(certificate)
        except (OSError, ValueError):
            key = ".".join((*profile.path, "tls_ca_cert_path"))
            raise NotSentError(Obstacle.UNUSABLE_SETTING, Cause.CONFIG, key=key) from None
    return context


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
