"""Older names of the provider families, which old schemas and `kind` still accept."""

from zcdiag.zeroclaw.config.families import CODEX, GENERIC
from zcdiag.zeroclaw.config.tree import Table

# Each key is a current family, followed by its `endpoint` if it has one. Each value lists its older names.
_NAMES = {
    "azure": "azure_openai azure-openai",
    "xai": "grok",
    "gemini": "google google-gemini",
    "together": "together-ai",
    "fireworks": "fireworks-ai",
    "vercel": "vercel-ai",
    "cloudflare": "cloudflare-ai",
    "lepton": "lepton-ai",
    "nvidia": "nvidia-nim build.nvidia.com",
    "bedrock": "aws-bedrock",
    "lmstudio": "lm-studio",
    "litellm": "lite-llm",
    "deepmyst": "deep-myst",
    "siliconflow": "silicon-flow",
    "deepinfra": "deep-infra",
    "kilocli": "kilo-cli",
    "lambda_ai": "lambda-ai",
    "github_models": "github-models",
    "gemini_cli": "gemini-cli",
    "grok_cli": "grok-cli grokcli",
    "huggingface": "hf",
    "yi": "01ai lingyiwanwu",
    "hunyuan": "tencent",
    "qianfan": "baidu",
    "copilot": "github-copilot",
    "ovh": "ovhcloud",
    "opencode": "opencode-zen opencode-go",
    "llamacpp": "llama.cpp",
    "ai21": "ai21-labs",
    "friendli": "friendliai",
    "doubao": "volcengine ark doubao-cn",
    "openai": "openai-chat openai_chat",
    "anthropic": "claude-code anthropic-custom",
    "stepfun": "step",
    "stepfun intl": "stepfun-intl step-intl",
    "moonshot cn": "moonshot moonshot-cn kimi kimi-cn",
    "moonshot intl": "moonshot-intl moonshot-global kimi-intl kimi-global",
    "moonshot code": "kimi-code kimi_coding kimi_for_coding",
    "qwen cn": "qwen qwen-cn dashscope dashscope-cn bailian aliyun aliyun-bailian",
    "qwen intl": "qwen-intl qwen-international dashscope-intl dashscope-international",
    "qwen us": "qwen-us dashscope-us",
    "qwen code": "qwen-code qwen-oauth qwen_oauth",
    "glm global": "zhipu glm-global zhipu-global",
    "glm cn": "glm-cn zhipu-cn bigmodel",
    "zai global": "z.ai zai-global z.ai-global",
    "zai cn": "zai-cn z.ai-cn",
    "minimax intl": "minimax-intl minimax-io minimax-global minimax-portal minimax-portal-global "
    "minimax-oauth minimax-oauth-global",
    "minimax cn": "minimax-cn minimaxi minimax-portal-cn minimax-oauth-cn",
    GENERIC: "openai_compatible",
    CODEX: "openai_codex codex",
}
_MEANINGS = {name: meaning.split() for meaning, names in _NAMES.items() for name in names.split()}
_OWN_ALIAS = {"opencode-go": "go", "claude-code": "claude-code", "anthropic-custom": "custom"}


def current_name(name: str) -> str:
    return _MEANINGS.get(name, [name])[0]


def migrated_slot(provider_id: str) -> tuple[str, str, Table]:
    """The family and alias that an old provider id becomes, with the settings that the id stood for."""
    name, colon, url = provider_id.partition(":")
    if not colon or name not in ("custom", "anthropic-custom"):
        name, url = provider_id, ""
    family, *region = _MEANINGS.get(name, [name])
    if family == CODEX:
        return "openai", "codex", {"wire_api": "responses", "requires_openai_auth": True}
    implied = {"uri": url} if url else {"endpoint": region[0]} if region else {}
    return family, _OWN_ALIAS.get(name, "default"), implied
