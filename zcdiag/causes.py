"""Why turns fail, and how to tell from the error text of any ZeroClaw release or language."""

import re
from enum import StrEnum
from functools import cache, lru_cache


class Cause(StrEnum):
    STREAM_CLOSED = "stream-closed"
    CONNECTION_LOST = "connection-lost"
    IDLE_TIMEOUT = "idle-timeout"
    UNREACHABLE = "unreachable"
    PROVIDER_ERROR = "provider-error"
    RATE_LIMITED = "rate-limited"
    QUOTA = "quota"
    AUTH = "auth"
    MODEL_NOT_FOUND = "model-not-found"
    REQUEST_REJECTED = "request-rejected"
    CONTEXT_OVERFLOW = "context-overflow"
    EMPTY_RESPONSE = "empty-response"
    OUTPUT_LIMIT = "output-limit"
    ITERATION_LIMIT = "iteration-limit"
    TOOL_LOOP = "tool-loop"
    BUDGET = "budget"
    TURN_TIMEOUT = "turn-timeout"
    CANCELLED = "cancelled"
    DELIVERY_FAILED = "delivery-failed"
    CONFIG = "config"
    OTHER = "other"


# A break after output is reported under this prefix; one before output is wrapped by the fallback.
STREAM_ERROR = "model_provider stream error: "

_PROVIDER_RAN_TOOLS = (
    "after provider-executed|después de ejecutar herramientas|après l'exécution des outils|"
    "最終応答を返さず|未返回最终响应"
)

# Each table holds lower-case phrases, divided by bars.
# The sentences that users see from 0.8.5 on, in en, es, fr, ja and zh-CN.
_SENTENCES = {
    Cause.CONTEXT_OVERFLOW: (
        "too large for the selected|grande para el modelo|volumineuse pour le modèle|"
        "ウィンドウを超えています|模型的上下文窗口|模型的上下文容量|exceeds the selected model's context|"
        "context window exceeded"
    ),
    Cause.AUTH: (
        "no configured credentials|no tiene credenciales|aucun identifiant configuré|"
        "認証情報が設定されていません|未配置凭据|rejected its credentials|rechazó sus credenciales|"
        "refusé ses identifiants|認証情報を拒否|拒绝了凭据"
    ),
    Cause.RATE_LIMITED: (
        "rate-limited the request|limitó la solicitud|limité la requête|レート制限しました|进行了速率限制"
    ),
    Cause.PROVIDER_ERROR: (
        "returned a server error|un error de servidor|une erreur serveur|サーバーエラーを返し|"
        "返回了服务器错误"
    ),
    Cause.MODEL_NOT_FOUND: (
        "model is unavailable|seleccionado no está disponible|sélectionné est indisponible|"
        "モデルを利用できません|所选模型不可用"
    ),
    Cause.REQUEST_REJECTED: (
        "provider rejected the request|rechazó la solicitud|refusé la requête|リクエストを拒否|拒绝了请求|"
        "safety system declined"
    ),
    Cause.UNREACHABLE: (
        "local model server at|servidor de modelo local|serveur de modèle local|ローカルモデルサーバー|"
        "本地模型服务器|reach the model provider at|reach the selected model|"
        "alcanzar el proveedor de modelo|atteindre le fournisseur de modèle|モデルプロバイダーに接続|"
        "上的模型提供商|无法连接到所选"
    ),
    Cause.IDLE_TIMEOUT: (
        "provider timed out|seleccionado agotó|sélectionné a expiré|プロバイダーがタイムアウト|提供商超时"
    ),
    Cause.EMPTY_RESPONSE: (
        "invalid semantic completion|finalización semántica|réponse sémantique|セマンティック完了|"
        "语义完成|"
        f"{_PROVIDER_RAN_TOOLS}"
    ),
    Cause.OTHER: (
        "selected model provider failed|seleccionado falló|sélectionné a échoué|プロバイダーで失敗|"
        "所选模型提供商失败|llm request failed|scheduled task could not be completed|定时任务未能完成|"
        "under single-tool policy"
    ),
}

# ZeroClaw's own reasons to stop, which outrank any HTTP status that they quote.
_STOPS = {
    Cause.CANCELLED: (
        "request cancelled by user|tool loop cancelled|turn cancelled via |turn cancelled by daemon|"
        "turn cancelled (cause"
    ),
    Cause.BUDGET: "budget exceeded: $|budget exceeded for agent",
    Cause.ITERATION_LIMIT: (
        "exceeded maximum tool iterations|execution-tree iteration budget|*turn stopped:|*turno detenido:|"
        "*tour arrêté|*ターン停止:|*轮次已停止："
    ),
    Cause.TOOL_LOOP: "agent loop aborted",
    Cause.TURN_TIMEOUT: (
        "inference step timed out|llm response timed out|timed out while waiting for the model|"
        "[task timed out"
    ),
    Cause.CONFIG: (
        "strict tool parsing cannot|fallback provider `|routed model_provider `|api key prefix mismatch|"
        "provider_capability_error|does not support vision|unknown model_provider"
    ),
}

# What providers say in a body, whatever status they give it.
_REFUSALS = {
    Cause.CONTEXT_OVERFLOW: (
        "context length|context_length_exceeded|context window|prompt is too long|input is too long|"
        "too many tokens|exceeds the maximum number of tokens|available context size"
    ),
    Cause.AUTH: (
        "api key not set|credentials not set|invalid api key|incorrect api key|api key not valid|"
        "invalid x-api-key|invalid_api_key|authentication_error|missing api key"
    ),
    Cause.MODEL_NOT_FOUND: (
        "model_not_found|model not found|unknown model|invalid model|not a valid model|unsupported model|"
        "model does not exist"
    ),
}

_TRANSPORT = {
    Cause.STREAM_CLOSED: "sse stream closed before",
    Cause.UNREACHABLE: "(connect)|tcp connect error|dns error|connection refused|failed to lookup address",
    Cause.IDLE_TIMEOUT: (
        "stream idle timeout|sse stream stalled|headers not received within|operation timed out|"
        "request timed out"
    ),
    Cause.EMPTY_RESPONSE: "without final text or tool calls|empty completion",
    Cause.REQUEST_REJECTED: "anthropic refusal|invalid_request_error",
    Cause.RATE_LIMITED: "rate_limit|rate limit",
    Cause.CONNECTION_LOST: (
        "error decoding response body|sse read error|connection reset|connection closed|broken pipe|"
        "unexpected eof|error sending request"
    ),
    Cause.PROVIDER_ERROR: (
        "modelprovider error:|provider error:|overloaded|responses stream error|json parse error|"
        "invalid sse format"
    ),
}

_STREAM_PHRASES = (
    f"{STREAM_ERROR}|sse stream closed before|sse read error|sse stream stalled|stream idle timeout|"
    "without final text or tool calls|request exceeds model context"
)

_CANNED_REPLIES = (
    "I generated an internal tool-call format error",
    "I withheld the tool-protocol-shaped",
    "Generé un error de formato",
    "J'ai généré une erreur de format",
    "内部ツール呼び出し形式のエラー",
    "我生成了内部工具调用格式错误",
)

_KINDS = {
    "context_window": Cause.CONTEXT_OVERFLOW,
    "credentials_missing": Cause.AUTH,
    "auth": Cause.AUTH,
    "rate_limited": Cause.RATE_LIMITED,
    "provider_server": Cause.PROVIDER_ERROR,
    "model_not_found": Cause.MODEL_NOT_FOUND,
    "client_error": Cause.REQUEST_REJECTED,
    "connect": Cause.UNREACHABLE,
    "connect_timeout": Cause.UNREACHABLE,
    "dns": Cause.UNREACHABLE,
    "timeout": Cause.IDLE_TIMEOUT,
    "empty_response": Cause.EMPTY_RESPONSE,
}

_WRAPPER = r"All (?:model[ _])?providers/models failed"
_STATUS = r"(?:API error \(|[Pp]rovider error: |ModelProvider HTTP )([45]\d\d)\b"
_LONGEST_ERROR = 4000


def _first_match(text: str, *tables: dict[Cause, str]) -> Cause | None:
    lowered = text[:_LONGEST_ERROR].lower()
    for table in tables:
        for cause, phrases in table.items():
            if any(phrase in lowered for phrase in phrases.split("|")):
                return cause
    return None


def cause_of_status(status: int, body: str) -> Cause:
    if status in (401, 403):
        return Cause.AUTH
    if status == 429:
        return (
            Cause.QUOTA
            if re.search("insufficient_quota|exceeded your current quota", body)
            else Cause.RATE_LIMITED
        )
    if said := _first_match(body, _REFUSALS):
        return said
    if status == 408 or status >= 500:
        return Cause.PROVIDER_ERROR
    return Cause.MODEL_NOT_FOUND if status == 404 else Cause.REQUEST_REJECTED


@lru_cache(maxsize=256)
def http_status(error: str) -> int | None:
    found = re.search(_STATUS, error)
    return int(found[1]) if found else None


def first_kind(error: str) -> str | None:
    """The `kind` of the first failure that an "all failed" error lists."""
    found = re.search(r"; kind=(\w+)", error)
    return found[1] if found else None


@lru_cache(maxsize=256)
def requests_behind(error: str) -> int | None:
    """How many non-streaming attempts an "all failed" error counts, or None if it is another error."""
    if not re.search(_WRAPPER, error):
        return None
    counted = re.search(r"after (\d{1,9}) failure event", error)
    return int(counted[1]) if counted else max(1, len(re.findall(r"attempt \d+/\d+", error)))


@lru_cache(maxsize=256)
def provider_ran_tools(error: str) -> bool:
    return re.search(_PROVIDER_RAN_TOOLS, error) is not None


@lru_cache(maxsize=256)
def cause_of(error: str) -> Cause | None:
    """The cause behind an error text, or None if it is not one of ZeroClaw's."""
    if requests_behind(error) is not None:
        quoted = re.search(r"; error=(.*?)(?:; kind=|$)", error, re.MULTILINE)
        return (quoted and cause_of(quoted[1])) or _KINDS.get(first_kind(error) or "", Cause.OTHER)
    if stop := _first_match(error, _STOPS):
        return stop
    if status := http_status(error):
        return cause_of_status(status, error)
    return _first_match(error, _SENTENCES, _REFUSALS, _TRANSPORT)


def is_limit_notice(line: str) -> bool:
    """Whether a line is the italic notice that ends a reply at the iteration limit."""
    return line.startswith("*") and cause_of(line) is Cause.ITERATION_LIMIT


def lacks_credentials(error: str) -> bool:
    """Whether an attempt failed for want of a key, and so sent no request."""
    return " not set" in error


def is_canned_reply(text: str) -> bool:
    """Whether a reply is what ZeroClaw says when it gives up on the model's malformed tool calls."""
    return text.startswith(_CANNED_REPLIES)


@cache
def _own_wording() -> re.Pattern[str]:
    phrases = "|".join([*_STOPS.values(), *_SENTENCES.values(), _STREAM_PHRASES]).split("|")
    return re.compile("|".join([*map(re.escape, phrases), _WRAPPER.lower(), _STATUS.lower()]))


def is_zeroclaw_error(line: str) -> bool:
    """Whether a line on its own is ZeroClaw's wording, and not just any mention of a reset or a limit."""
    return _own_wording().search(line[:_LONGEST_ERROR].lower()) is not None
