"""What ZeroClaw knows of each provider family, that is, each table under `[providers.models]`."""

from enum import StrEnum
from typing import NamedTuple


class Wire(StrEnum):
    CHAT = "chat"
    RESPONSES = "responses"
    MESSAGES = "messages"
    # Chat completions, through a client that cannot stream.
    PLAIN_CHAT = "plain-chat"
    AZURE = "azure"
    GEMINI = "gemini"
    BEDROCK = "bedrock"
    OLLAMA = "ollama"
    PROGRAM = "program"

    @property
    def streams(self) -> bool:
        return self in (Wire.CHAT, Wire.RESPONSES, Wire.MESSAGES)


class Family(NamedTuple):
    endpoint: str | None
    wire: Wire = Wire.CHAT
    honours_uri: bool = True
    # `wire_api = "responses"` switches the wire.
    has_responses: bool = False
    native_tools: bool = True
    # A fallback of this family that has no `api_key` stops the agent.
    needs_key: bool = True
    # The model runs on the user's own machine.
    is_local: bool = False
    # The provider passes requests on to other vendors.
    is_gateway: bool = False

    @property
    def is_agent_program(self) -> bool:
        return self.wire is Wire.PROGRAM


_HOSTED = {
    "ai21": "api.ai21.com/studio/v1",
    "anyscale": "api.endpoints.anyscale.com/v1",
    "arcee": "api.arcee.ai/api/v1",
    "atlascloud": "api.atlascloud.ai/v1",
    "avian": "api.avian.io/v1",
    "baichuan": "api.baichuan-ai.com/v1",
    "baseten": "inference.baseten.co/v1",
    "cerebras": "api.cerebras.ai/v1",
    "cohere": "api.cohere.com/compatibility",
    "crusoe": "api.inference.crusoecloud.com/v1",
    "deepinfra": "api.deepinfra.com/v1/openai",
    "deepmyst": "api.deepmyst.com/v1",
    "deepseek": "api.deepseek.com",
    "doubao": "ark.cn-beijing.volces.com/api/v3",
    "featherless": "api.featherless.ai/v1",
    "fireworks": "api.fireworks.ai/inference/v1",
    "friendli": "api.friendli.ai/serverless/v1",
    "github_models": "models.github.ai/inference",
    "hunyuan": "api.hunyuan.cloud.tencent.com/v1",
    "hyperbolic": "api.hyperbolic.xyz/v1",
    "inception": "api.inceptionlabs.ai/v1",
    "lambda_ai": "api.lambda.ai/v1",
    "lepton": "llama3-1-405b.lepton.run/api/v1",
    "mistral": "api.mistral.ai/v1",
    "morph": "api.morphllm.com/v1",
    "nearai": "cloud-api.near.ai/v1",
    "nebius": "api.tokenfactory.nebius.com/v1",
    "novita": "api.novita.ai/openai",
    "nscale": "inference.api.nscale.com/v1",
    "nvidia": "integrate.api.nvidia.com/v1",
    "perplexity": "api.perplexity.ai",
    "qianfan": "qianfan.baidubce.com/v2",
    "reka": "api.reka.ai/v1",
    "sambanova": "api.sambanova.ai/v1",
    "siliconflow": "api.siliconflow.com/v1",
    "synthetic": "api.synthetic.new/openai/v1",
    "together": "api.together.xyz",
    "upstage": "api.upstage.ai/v1",
    "yi": "api.lingyiwanwu.com/v1",
}
_GATEWAYS = {
    "aihubmix": "aihubmix.com/v1",
    "astrai": "as-trai.com/v1",
    "cloudflare": "gateway.ai.cloudflare.com/v1",
    "huggingface": "router.huggingface.co/v1",
    "kilo": "api.kilo.ai/api/gateway",
    "manifest": "app.manifest.build/v1",
    "vercel": "ai-gateway.vercel.sh/v1",
    "zerorouter": "zerorouter.ai/v1",
}
# Each regional family's address for each value of `endpoint`. The first is the default.
REGIONS = {
    "moonshot": {
        "intl": "https://api.moonshot.ai/v1",
        "cn": "https://api.moonshot.cn/v1",
        "code": "https://api.kimi.com/coding/v1",
    },
    "qwen": {
        "intl": "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        "cn": "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "us": "https://dashscope-us.aliyuncs.com/compatible-mode/v1",
        "code": "https://dashscope.aliyuncs.com/api/v1/services/aigc/text-generation/generation",
    },
    "minimax": {"intl": "https://api.minimax.io/v1", "cn": "https://api.minimaxi.com/v1"},
    "stepfun": {"intl": "https://api.stepfun.ai/v1", "cn": "https://api.stepfun.com/v1"},
    "glm": {"global": "https://api.z.ai/api/paas/v4", "cn": "https://open.bigmodel.cn/api/paas/v4"},
    "zai": {
        "global": "https://api.z.ai/api/coding/paas/v4",
        "cn": "https://open.bigmodel.cn/api/coding/paas/v4",
    },
}

_LOCAL = Family(None, needs_key=False, is_local=True)
_FIXED = Family(None, Wire.PLAIN_CHAT, honours_uri=False)
_PROGRAM = Family(None, Wire.PROGRAM, honours_uri=False, native_tools=False, needs_key=False)

FAMILIES = {
    **{name: Family(f"https://{address}") for name, address in _HOSTED.items()},
    **{name: Family(f"https://{address}", is_gateway=True) for name, address in _GATEWAYS.items()},
    **{name: Family(next(iter(regions.values()))) for name, regions in REGIONS.items()},
    "custom": Family(None, has_responses=True, native_tools=False, needs_key=False),
    "openai": Family("https://api.openai.com/v1", Wire.PLAIN_CHAT, has_responses=True),
    "anthropic": Family("https://api.anthropic.com", Wire.MESSAGES),
    "openrouter": Family("https://openrouter.ai/api/v1", honours_uri=False, is_gateway=True),
    "groq": Family("https://api.groq.com/openai/v1", honours_uri=False, native_tools=False),
    "xai": Family("https://api.x.ai/v1", has_responses=True, needs_key=False),
    "opencode": Family("https://opencode.ai/zen/v1", has_responses=True, is_gateway=True),
    "venice": Family("https://api.venice.ai", native_tools=False),
    "litellm": Family("http://localhost:4000/v1", needs_key=False, is_gateway=True),
    "ollama": _LOCAL._replace(endpoint="http://localhost:11434/v1"),
    "llamacpp": _LOCAL._replace(endpoint="http://localhost:8080/v1", has_responses=True),
    "lmstudio": _LOCAL._replace(endpoint="http://localhost:1234/v1"),
    "osaurus": _LOCAL._replace(endpoint="http://localhost:1337/v1"),
    "vllm": _LOCAL._replace(endpoint="http://localhost:8000/v1"),
    "sglang": _LOCAL._replace(endpoint="http://localhost:30000/v1"),
    "atomic_chat": _LOCAL._replace(endpoint="http://127.0.0.1:1337/v1", native_tools=False),
    "hailo_ollama": _LOCAL._replace(endpoint="http://localhost:8000", wire=Wire.OLLAMA, native_tools=False),
    "azure": _FIXED._replace(wire=Wire.AZURE),
    "gemini": _FIXED._replace(
        endpoint="https://generativelanguage.googleapis.com/v1beta", wire=Wire.GEMINI, native_tools=False
    ),
    "bedrock": _FIXED._replace(wire=Wire.BEDROCK, needs_key=False),
    "copilot": _FIXED._replace(endpoint="https://api.githubcopilot.com", needs_key=False),
    "telnyx": _FIXED._replace(endpoint="https://api.telnyx.com/v2/ai", native_tools=False),
    "ovh": _FIXED._replace(endpoint="https://oai.endpoints.kepler.ai.cloud.ovh.net/v1"),
    "gemini_cli": _PROGRAM,
    "grok_cli": _PROGRAM,
    "kilocli": _PROGRAM,
}

GENERIC, CODEX = "openai-compatible", "openai-codex"
# What `kind` can select: any family, and two clients that are not families.
KINDS = FAMILIES | {
    GENERIC: Family(None, has_responses=True),
    CODEX: Family("https://chatgpt.com/backend-api/codex", Wire.RESPONSES),
}

# The kinds that take images unless `vision` says otherwise, on any wire but Responses.
VISION_KINDS = frozenset({
    "anthropic", "azure", "bedrock", "custom", "gemini", "glm", "llamacpp", "nvidia", "ollama", "openrouter",
    "qwen", GENERIC,
})  # fmt: skip

# The first prefix that matches tells whose key it is.
KEY_PREFIXES = {
    "sk-ant-": "anthropic",
    "sk-or-": "openrouter",
    "sk-": "openai",
    "gsk_": "groq",
    "pplx-": "perplexity",
    "xai-": "xai",
    "nvapi-": "nvidia",
    "KEY-": "telnyx",
    "zcr_": "zerorouter",
}
