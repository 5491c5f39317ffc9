"""Every cause, with ZeroClaw's words for it. Providers' words are in `complaints`."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Phase(Enum):
    """Where in a turn a cause strikes."""

    STOP = auto()  # ZeroClaw's own decision, which leaves no failed model call
    REQUEST = auto()  # before any output
    STREAM = auto()  # before or after output
    ANSWER = auto()  # once the model is done


class Phrases(NamedTuple):
    """The phrases that identify a cause. Each field holds lower-case phrases, separated by `|`."""

    zeroclaw: str = ""  # ZeroClaw's own sentences, in en, es, fr, ja and zh-CN
    client: str = ""  # from the HTTP client or the stream's reader
    kinds: str = ""  # ZeroClaw's `error_kind`


class Declared(NamedTuple):
    id: str
    phase: Phase
    recurs: bool  # a re-send within a few minutes would fail the same way
    advice: str | None  # a message key
    phrases: Phrases


class Cause(StrEnum):
    """Why a turn failed. The message `cause-<id>` describes each.

    `reading.read_error` tries the phrases of the STOP causes, then an HTTP status, then ZeroClaw's own
    sentences, then the providers' words in `complaints.py`. Within each step, the first cause here wins.
    """

    phase: Phase
    recurs: bool
    advice: str | None
    phrases: Phrases

    def __new__(cls, name: str, phase: Phase, recurs: bool, advice: str | None, phrases: Phrases) -> "Cause":
        member = str.__new__(cls, name)
        member._value_, member.phase, member.recurs = name, phase, recurs
        member.advice, member.phrases = advice, phrases
        return member

    CANCELLED = Declared(
        "cancelled",
        Phase.STOP,
        recurs=False,
        advice=None,
        phrases=Phrases(
            zeroclaw=(
                "request cancelled by user|tool loop cancelled|turn cancelled via |turn cancelled by daemon|"
                "turn cancelled (cause"
            )
        ),
    )
    BUDGET = Declared(
        "budget",
        Phase.STOP,
        recurs=True,
        advice="advice-budget",
        phrases=Phrases(zeroclaw=("budget exceeded: $|budget exceeded for agent")),
    )
    ITERATION_LIMIT = Declared(
        "iteration-limit",
        Phase.STOP,
        recurs=True,
        advice="advice-iteration-limit",
        phrases=Phrases(
            zeroclaw=(
                "exceeded maximum tool iterations|execution-tree iteration budget|*turn stopped:|"
                "*turno detenido:|*tour arrêté|*ターン停止:|*轮次已停止："
            )
        ),
    )
    TOOL_LOOP = Declared(
        "tool-loop",
        Phase.STOP,
        recurs=True,
        advice="advice-tool-loop",
        phrases=Phrases(zeroclaw=("agent loop aborted")),
    )
    TURN_TIMEOUT = Declared(
        "turn-timeout",
        Phase.STOP,
        recurs=False,
        advice="advice-channel-timeout",
        phrases=Phrases(
            zeroclaw=(
                "inference step timed out|llm response timed out|timed out while waiting for the model|"
                "[task timed out"
            )
        ),
    )
    CONFIG = Declared(
        "config",
        Phase.STOP,
        recurs=True,
        advice="advice-config",
        phrases=Phrases(
            zeroclaw=(
                "strict tool parsing cannot|fallback provider `|routed model_provider `|"
                "api key prefix mismatch|provider_capability_error|does not support vision|"
                "unknown model_provider"
            )
        ),
    )
    CONTEXT_OVERFLOW = Declared(
        "context-overflow",
        Phase.REQUEST,
        recurs=True,
        advice="advice-context-overflow",
        phrases=Phrases(
            zeroclaw=(
                "too large for the selected|grande para el modelo|volumineuse pour le modèle|"
                "ウィンドウを超えています|模型的上下文窗口|模型的上下文容量|"
                "exceeds the selected model's context|context window exceeded|context overflow unrecoverable|"
                "context overflow but only one turn|exceeds the active model context window|"
                "alone meet or exceed the context budget"
            ),
            kinds=("context_window"),
        ),
    )
    AUTH = Declared(
        "auth",
        Phase.REQUEST,
        recurs=True,
        advice="advice-auth",
        phrases=Phrases(
            zeroclaw=(
                "no configured credentials|no tiene credenciales|aucun identifiant configuré|"
                "認証情報が設定されていません|未配置凭据|rejected its credentials|rechazó sus credenciales|"
                "refusé ses identifiants|認証情報を拒否|拒绝了凭据"
            ),
            kinds=("credentials_missing|auth"),
        ),
    )
    MODEL_NOT_FOUND = Declared(
        "model-not-found",
        Phase.REQUEST,
        recurs=True,
        advice="advice-model-not-found",
        phrases=Phrases(
            zeroclaw=(
                "model is unavailable|seleccionado no está disponible|sélectionné est indisponible|"
                "モデルを利用できません|所选模型不可用"
            ),
            kinds=("model_not_found"),
        ),
    )
    STREAM_CLOSED = Declared(
        "stream-closed",
        Phase.STREAM,
        recurs=False,
        advice="advice-flaky",
        phrases=Phrases(client=("sse stream closed before")),
    )
    UNREACHABLE = Declared(
        "unreachable",
        Phase.REQUEST,
        recurs=False,
        advice="advice-unreachable",
        phrases=Phrases(
            zeroclaw=(
                "local model server at|servidor de modelo local|serveur de modèle local|"
                "ローカルモデルサーバー|本地模型服务器|reach the model provider at|reach the selected model|"
                "alcanzar el proveedor de modelo|atteindre le fournisseur de modèle|"
                "モデルプロバイダーに接続|上的模型提供商|无法连接到所选"
            ),
            client=("(connect)|tcp connect error|dns error|connection refused|failed to lookup address"),
            kinds=("connect|connect_timeout|dns"),
        ),
    )
    IDLE_TIMEOUT = Declared(
        "idle-timeout",
        Phase.STREAM,
        recurs=False,
        advice="advice-request-timeout",
        phrases=Phrases(
            zeroclaw=(
                "provider timed out|seleccionado agotó|sélectionné a expiré|プロバイダーがタイムアウト|"
                "提供商超时"
            ),
            client=(
                "stream idle timeout|sse stream stalled|headers not received within|operation timed out|"
                "request timed out"
            ),
            kinds=("timeout"),
        ),
    )
    EMPTY_RESPONSE = Declared(
        "empty-response",
        Phase.REQUEST,
        recurs=False,
        advice="advice-flaky",
        phrases=Phrases(
            zeroclaw=(
                "invalid semantic completion|finalización semántica|réponse sémantique|セマンティック完了|"
                "语义完成|after provider-executed|después de ejecutar herramientas|"
                "après l'exécution des outils|最終応答を返さず|未返回最终响应"
            ),
            client=("without final text or tool calls|empty completion"),
            kinds=("empty_response"),
        ),
    )
    REQUEST_REJECTED = Declared(
        "request-rejected",
        Phase.REQUEST,
        recurs=True,
        advice="advice-request-rejected",
        phrases=Phrases(
            zeroclaw=(
                "provider rejected the request|rechazó la solicitud|refusé la requête|リクエストを拒否|"
                "拒绝了请求|safety system declined"
            ),
            client=("anthropic refusal|invalid_request_error"),
            kinds=("client_error"),
        ),
    )
    QUOTA = Declared(
        "quota",
        Phase.REQUEST,
        recurs=True,
        advice="advice-quota",
        phrases=Phrases(),
    )
    RATE_LIMITED = Declared(
        "rate-limited",
        Phase.REQUEST,
        recurs=False,
        advice="advice-rate-limited",
        phrases=Phrases(
            zeroclaw=(
                "rate-limited the request|limitó la solicitud|limité la requête|レート制限しました|"
                "进行了速率限制"
            ),
            client=("rate_limit|rate limit|ratelimit|too many requests|throttl"),
            kinds=("rate_limited"),
        ),
    )
    CONNECTION_LOST = Declared(
        "connection-lost",
        Phase.STREAM,
        recurs=False,
        advice="advice-flaky",
        phrases=Phrases(
            client=(
                "error decoding response body|sse read error|connection reset|connection closed|broken pipe|"
                "unexpected eof|error sending request"
            )
        ),
    )
    PROVIDER_ERROR = Declared(
        "provider-error",
        Phase.STREAM,
        recurs=False,
        advice=None,
        phrases=Phrases(
            zeroclaw=(
                "returned a server error|un error de servidor|une erreur serveur|サーバーエラーを返し|"
                "返回了服务器错误"
            ),
            client=(
                "modelprovider error:|provider error:|overloaded|responses stream error|json parse error|"
                "invalid sse format"
            ),
            kinds=("provider_server"),
        ),
    )
    OUTPUT_LIMIT = Declared(
        "output-limit", Phase.ANSWER, recurs=True, advice="advice-output-limit", phrases=Phrases()
    )
    DELIVERY_FAILED = Declared(
        "delivery-failed", Phase.ANSWER, recurs=False, advice="advice-delivery-failed", phrases=Phrases()
    )
    OTHER = Declared(
        "other",
        Phase.STREAM,
        recurs=False,
        advice=None,
        phrases=Phrases(
            zeroclaw=(
                "selected model provider failed|seleccionado falló|sélectionné a échoué|プロバイダーで失敗|"
                "所选模型提供商失败|llm request failed|scheduled task could not be completed|"
                "定时任务未能完成|under single-tool policy"
            )
        ),
    )
