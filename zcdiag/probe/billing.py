"""Whether a request may cost money, told from the config and the tiny request's reply alone."""

import re

import httpx

from zcdiag.hosts import is_private_host
from zcdiag.probe.exchange import Exchange
from zcdiag.zeroclaw.config.rates import Rates

# Models that only their makers run, and those that Ollama passes on to its cloud.
_HOSTED_MODEL = re.compile(
    r"(?:^|[/.:])(?:claude|gemini|grok-[3-9]|(?:chat)?gpt-[3-9]|o[134](?:$|-mini|-pro)|deepseek-(?:chat|reasoner)$)|"
    r"[:-]cloud$|^(?:openrouter|anthropic|azure|bedrock|vertex_ai|groq|together_ai)/",
    re.IGNORECASE,
)
# How the headers of a hosted API start, and those of gateways that are made to reach one.
_HOSTED_HEADERS = (
    *("openai-", "anthropic-", "cf-ray", "x-amzn-", "apim-", "x-groq-", "x-ratelimit-"),
    *("x-portkey-", "helicone-", "x-oneapi-", "x-kong-llm-", "x-bf-"),
)


def config_shows_a_bill(host: str, model: str, rates: Rates | None) -> bool:
    return not is_private_host(host) or bool(_HOSTED_MODEL.search(model)) or any(rates or ())


def reply_shows_a_bill(exchange: Exchange) -> bool:
    """Whether a private address turned out to be a gateway to a hosted model."""
    headers = exchange.headers
    if any(name.removeprefix("llm_provider-").startswith(_HOSTED_HEADERS) for name in headers):
        return True
    models = re.findall(r'"model": ?"([^"]+)"', exchange.start_of_body.decode(errors="replace"))
    if any(map(_HOSTED_MODEL.search, [*models, headers.get("x-litellm-model-name", "")])):
        return True
    try:
        upstream = httpx.URL(headers.get("x-litellm-model-api-base", "")).host
    except httpx.InvalidURL:
        upstream = ""
    return "x-litellm-call-id" in headers and not (upstream and is_private_host(upstream))
