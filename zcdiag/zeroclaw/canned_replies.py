"""The fixed sentences that ZeroClaw delivers in place of an answer, in all its languages."""
# ruff: noqa: E501

import re
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause


class Canned(Enum):
    TOOL_FORMAT = auto()  # the model's tool calls could not be parsed
    EMPTY = auto()
    REPEATED_FAILURE = auto()  # of one tool call, from 0.9 on
    TIMED_OUT = auto()
    OVERFLOW = auto()
    FAILED = auto()  # a channel's notice, as after `NO_REPLY[FAIL]`
    REFUSED = auto()  # after `NO_REPLY[REFUSE]`
    DROPPED = auto()  # before any model call
    MISCONFIGURED = auto()


class CannedReply(NamedTuple):
    kind: Canned
    cause: Cause
    sentence: str


_CAUSES = {
    Canned.EMPTY: Cause.EMPTY_RESPONSE,
    Canned.REPEATED_FAILURE: Cause.TOOL_LOOP,
    Canned.TIMED_OUT: Cause.TURN_TIMEOUT,
    Canned.OVERFLOW: Cause.CONTEXT_OVERFLOW,
    Canned.MISCONFIGURED: Cause.CONFIG,
}
# `{}` stands for a reason that follows. The notices of an iteration limit are in `causes`.
_SENTENCES = {
    Canned.TOOL_FORMAT: (
        "I generated an internal tool-call format error and could not complete this request. Please try again.",
        "Generé un error de formato interno en la llamada de herramienta y no pude completar esta solicitud. Inténtalo de nuevo.",
        "J'ai généré une erreur de format d'appel d'outil interne et n'ai pas pu terminer cette requête. Veuillez réessayer.",
        "内部ツール呼び出し形式のエラーが発生し、このリクエストを完了できませんでした。もう一度お試しください。",
        "我生成了内部工具调用格式错误，无法完成此请求。请重试。",
        "I withheld the tool-protocol-shaped part of this reply, and a retry produced the same text.",
    ),
    Canned.EMPTY: (
        "I couldn't produce a visible reply for that message. Please try again.",
        "I couldn't get a complete response from Ollama. Please try again or switch to a different model.",
        "... but I didn't complete my response. Could you try asking again?",
    ),
    Canned.REPEATED_FAILURE: (
        "The recovery retry failed with the same result, so this turn has stopped.{}",
        "Completed tool results have been preserved. You can retry in a new turn.",
    ),
    Canned.TIMED_OUT: (
        "⚠️ Request timed out while waiting for the model. Please try again.",
        "⚠️ La solicitud agotó el tiempo de espera mientras se esperaba al modelo. Inténtalo de nuevo.",
        "⚠️ La requête a expiré en attendant le modèle. Veuillez réessayer.",
        "⚠️ モデルの応答待ちがタイムアウトしました。もう一度お試しください。",
        "⚠️ 等待模型响应超时，请重试。",
        "[Task timed out — not continuing this request]",
    ),
    Canned.OVERFLOW: (
        "I compacted recent history and kept the latest context. Please resend your last message.",
        "Context window exceeded for this conversation. Please resend your last message.",
    ),
    Canned.FAILED: (
        "⚠️ I couldn't complete that request.",
        "⚠️ No pude completar esa solicitud.",
        "⚠️ Je n'ai pas pu traiter cette demande.",
        "⚠️ そのリクエストを完了できませんでした。",
        "⚠️ 我无法完成该请求。",
        "Sorry, I couldn't process your message right now.",
        "[Task failed — not continuing this request]",
    ),
    Canned.REFUSED: (
        "🚫 I can't help with that request.",
        "🚫 No puedo ayudarte con esa solicitud.",
        "🚫 Je ne peux pas répondre à cette demande.",
        "🚫 そのリクエストにはお応えできません。",
        "🚫 我无法处理该请求。",
    ),
    Canned.DROPPED: (
        "This conversation has too many pending messages; this one was dropped. Wait for a reply, or send /stop to clear your queued requests.",
        "Esta conversación tiene demasiados mensajes pendientes; este se ha descartado. Espera una respuesta o envía /stop para vaciar tus solicitudes en cola.",
        "Cette conversation compte trop de messages en attente ; celui-ci a été ignoré. Attendez une réponse ou envoyez /stop pour vider vos demandes en file.",
        "この会話には保留中のメッセージが多すぎるため、このメッセージは破棄されました。返信を待つか、/stop を送信して待機中のリクエストを消去してください。",
        "此会话待处理的消息过多，本条消息已被丢弃。请等待回复，或发送 /stop 清空您排队中的请求。",
        "This request was not processed:{}",
        "Esta solicitud no se procesó:{}",
        "Cette requête n'a pas été traitée :{}",
        "このリクエストは処理されませんでした:{}",
        "此请求未被处理：{}",
    ),
    Canned.MISCONFIGURED: (
        "⚠️ Effort routing configuration is invalid. Check the configured local and cloud route hints.",
        "⚠️ La configuración del enrutamiento por esfuerzo no es válida. Comprueba las rutas local y en la nube configuradas.",
        "⚠️ La configuration du routage selon l'effort n'est pas valide. Vérifiez les routes locale et cloud configurées.",
        "⚠️ エフォートルーティングの設定が無効です。設定済みのローカルおよびクラウドルートを確認してください。",
        "⚠️ 工作量路由配置无效。请检查已配置的本地和云端路由。",
        ". Please run `/models` to choose another model_provider.",
        ". Ejecuta `/models` para elegir otro model_provider.",
        ". Exécutez `/models` pour choisir un autre model_provider.",
        " の初期化に失敗しました。`/models` を実行して別の model_provider を選択してください。",
        " 失败。请运行 `/models` 选择另一个 model_provider。",
    ),
}


def _squeezed(text: str) -> str:
    """Without what folding and chat programs change: spaces, emoji style and the shape of apostrophes."""
    return "".join(text.split()).replace("\ufe0f", "").replace("’", "'")


_WANTED = [
    (
        _squeezed(text.removesuffix("{}")),
        text.endswith("{}"),
        CannedReply(kind, _CAUSES.get(kind, Cause.OTHER), text.removesuffix("{}").lstrip(".。 ")),
    )
    for kind, texts in _SENTENCES.items()
    for text in texts
]
_OPENINGS = tuple(sentence for sentence, has_reason, _ in _WANTED if has_reason)
_CLOSINGS = tuple(sentence for sentence, has_reason, _ in _WANTED if not has_reason)


def canned_failure(reply: str) -> CannedReply | None:
    """The failure that `reply` stands for, if any.

    ZeroClaw glues its sentence to what the model has said so far, and may add a footer below.
    So a sentence counts where it ends a line. One that the line goes on from is a quotation.
    """
    whole = _squeezed(reply)
    if reply.isprintable() and not (whole.startswith(_OPENINGS) or whole.endswith(_CLOSINGS)):
        return None  # the quick way out for each line of a long paste
    for sentence, has_reason, canned in _WANTED:
        if has_reason and whole.startswith(sentence):
            return canned
        if not has_reason and sentence in whole:
            line_ends = accumulate(len(_squeezed(line)) for line in reply.splitlines())
            if any(whole.endswith(sentence, 0, end) for end in line_ends):
                return canned
    return None


# How a model opens a tool call that it writes as text, followed by the start of the call or by nothing.
_CALL_OPENING = re.compile(
    r"""(?<!`)(?:
        <(?P<tag>(?:minimax:)?tool[_-]?calls?|invoke|function_?calls?|function(?==))(?:[ =][^<>\n]{1,80})?>
        | \[(?P<bracket>TOOL_CALL)\]
        | ```tool(?:[_-]?call|\ \w+)\n
    )(?=\w{0,80}\s*[{<]|\s*(?:\[|\Z))""",
    re.VERBOSE | re.IGNORECASE,
)
_FENCE = "```"


def ends_inside_tool_call(reply: str) -> bool:
    """Whether a reply opens a tool call and never closes it. ZeroClaw delivers such text as an answer."""
    said = reply.rpartition("</think>")[2]
    openings = list(_CALL_OPENING.finditer(said))
    if not openings:
        return False
    last = openings[-1]
    rest = said[last.end() :]
    is_in_example = said.count(_FENCE, 0, last.start()) % 2 == 1 and _FENCE in rest
    closing = f"</{last['tag']}" if last["tag"] else f"[/{last['bracket']}" if last["bracket"] else _FENCE
    return not is_in_example and closing not in rest


# The special tokens of open models, which reach the reply when a server does not parse their calls.
_CALL_TOKEN = re.compile(
    r"""(?<!`)(?:
        <[|｜]{1,2}(?:DSML[|｜]{1,2})?(?:tool[_▁]calls?|function_calls|python_tag)[\w▁]{0,30}[|｜]?>
        | \[TOOL_CALLS\] | <tool_(?:use|code)> | ```tool_code\n | <\|channel\|>commentary\ to=
    )(?!`)""",
    re.VERBOSE,
)
_CALL_AS_JSON = re.compile(
    r"""^(?:```(?:json)?\n)?\[?\s{0,20}\{\s{0,20}(?:"type":\s?"function",\s{0,20})?
    (?:"tool_calls":|"(?:name|tool|function)":\s?"[\w.-]{1,80}",\s{0,20}"(?:arguments|parameters|args)":)""",
    re.VERBOSE | re.MULTILINE,
)
_LONGEST_LEAD_IN = 200


def prints_tool_call(reply: str) -> bool:
    """Whether a final reply holds a tool call as text. Had ZeroClaw parsed it, another round would follow."""
    said = reply.rpartition("</think>")[2].strip()
    for found in (*_CALL_OPENING.finditer(said), *_CALL_TOKEN.finditer(said)):
        is_in_example = said.count(_FENCE, 0, found.start()) % 2 == 1
        if not is_in_example:
            return True
    # JSON can also be the answer that was asked for, so it counts only if the reply has little else.
    as_json = _CALL_AS_JSON.search(said)
    if as_json is None or as_json.start() > _LONGEST_LEAD_IN:
        return False
    is_introduced_as_code = as_json.start() > 0 and _FENCE in said
    return not is_introduced_as_code and said.removesuffix(_FENCE).rstrip().endswith(("}", "]"))
