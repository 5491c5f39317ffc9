"""The proxy that ZeroClaw would use to reach an endpoint."""

import ipaddress
import urllib.request

import httpx

from zcdiag.zeroclaw.config.families import Wire
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.config.profiles import Profile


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
