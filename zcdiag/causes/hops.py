"""The proxies and servers between ZeroClaw and a model, with the setting behind each failure."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause
from zcdiag.causes.complaints import Topic
from zcdiag.text.messages import Message


class Hop(NamedTuple):
    name: str
    signs: str  # a pattern for a reply's lower-case headers and body; a group holds the version
    family: str | None  # ZeroClaw's provider family for it
    settings: Mapping[Topic | Cause, str | Message]  # a string fills the message `advice-hop-<key>`


# Model servers come before proxies: a proxy passes a server's error on, but the fix is still at the server.
HOPS = (
    Hop(
        "llama.cpp",
        r"llama\.cpp|exceed_context_size|available context size|--jinja|unavailable_error|503: loading model",
        "llamacpp",
        {
            Cause.CONTEXT_OVERFLOW: "llama-server --ctx-size {tokens}",
            Cause.UNREACHABLE: "llama-server",
            Topic.NO_TOOLS: "llama-server --jinja",
        },
    ),
    Hop(
        "Ollama",
        r"ollama(?!\.)|registry\.ollama|try pulling it first|requires more system memory|"
        r"llama runner|model '[^']{1,99}' not found",
        "ollama",
        {
            Cause.CONTEXT_OVERFLOW: "OLLAMA_CONTEXT_LENGTH={tokens} ollama serve",
            Cause.MODEL_NOT_FOUND: "ollama pull {model}",
            Cause.UNREACHABLE: "ollama serve",
        },
    ),
    Hop(
        "vLLM",
        r"vllm|max_model_len|maximum model length|--enable-auto-tool-choice",
        "vllm",
        {
            Cause.CONTEXT_OVERFLOW: "vllm serve --max-model-len {tokens}",
            Cause.UNREACHABLE: "vllm serve",
            Topic.NO_TOOLS: "vllm serve --enable-auto-tool-choice --tool-call-parser PARSER",
        },
    ),
    Hop(
        "LM Studio",
        r"lm ?studio|lms load|when context the overflows|tokens to keep from the initial prompt|"
        r"no models loaded",
        "lmstudio",
        {
            Cause.CONTEXT_OVERFLOW: "lms load {model} --context-length {tokens}",
            Cause.MODEL_NOT_FOUND: "lms load {model}",
            Cause.UNREACHABLE: "lms server start",
        },
    ),
    Hop(
        "nginx",
        r"(?:<center>|server: )(?:nginx|openresty)(?:/(\d+\.\d+))?",
        None,
        {
            Topic.TIMEOUT: "proxy_read_timeout",
            Topic.TOO_LARGE: "client_max_body_size",
            Topic.UPSTREAM_DOWN: "proxy_pass",
            Topic.OVERLOADED: "limit_req",
            Cause.RATE_LIMITED: "limit_req",
        },
    ),
    Hop(
        "Cloudflare",
        r"server: cloudflare|\| cloudflare|<center>cloudflare|cloudflare ray id|cf-error|cf-chl|"
        r"just a moment\.\.\.|error code: (?:52\d|10\d\d)\b|"
        r"(?:http |error \(|error: )52[0-6]\b",
        None,
        {
            Topic.TIMEOUT: Message("advice-cloudflare-timeout"),
            Topic.UPSTREAM_DOWN: Message("advice-cloudflare-origin"),
            Topic.CERTIFICATE: Message("advice-cloudflare-origin"),
        },
    ),
    Hop(
        "LiteLLM",
        r"litellm|no deployments available|no connected db|budget has been exceeded|exceededbudget|"
        r"invalid model name passed in|invalid proxy server token",
        "litellm",
        {
            Topic.TIMEOUT: "timeout",
            Cause.STREAM_CLOSED: Message("advice-litellm-log"),
            Topic.UPSTREAM_DOWN: "api_base",
            Topic.BUDGET: "max_budget",
            Topic.GATEWAY_KEY: "master_key",
            Topic.GATEWAY_MODEL: "model_list",
            Topic.UPSTREAM_KEY: "litellm_params.api_key",
            Cause.UNREACHABLE: "litellm --config FILE",
        },
    ),
)


class Sighting(NamedTuple):
    hop: Hop
    version: str | None = None

    def __str__(self) -> str:
        return f"{self.hop.name} {self.version}" if self.version else self.hop.name


def hops_in(reply: str) -> tuple[Sighting, ...]:
    lowered = reply.lower()
    matches = ((hop, re.search(hop.signs, lowered)) for hop in HOPS)
    return tuple(Sighting(hop, found[1] if found.lastindex else None) for hop, found in matches if found)


def naming_headers(headers: Mapping[str, str], *, with_proxies: bool) -> str:
    """The headers in which hops name themselves. LiteLLM forwards its server's headers under a prefix."""
    lines = [f"server: {headers[name]}" for name in ("server", "llm_provider-server") if name in headers]
    kept = [line for line in lines if with_proxies or any(one.hop.family for one in hops_in(line))]
    return "\n".join([*kept, *(name for name in headers if name.startswith("x-litellm-"))])


def hops_behind(headers: Mapping[str, str], stream: str) -> tuple[Sighting, ...]:
    """Every hop that a reply passed. A stream's text is the model's, so only its fingerprint counts."""
    fingerprints = re.findall(r'"system_fingerprint": ?"[^"]*', stream)
    return hops_in("\n".join([naming_headers(headers, with_proxies=True), *fingerprints[:1]]))


def hop_of_family(family: str | None) -> Hop | None:
    return next((hop for hop in HOPS if family and hop.family == family), None)
