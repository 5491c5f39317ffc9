"""What providers, model servers and HTTP clients say when they fail, from their docs and from recordings."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.causes.catalogue import Cause


class Topic(StrEnum):
    """What a failure is about, where that decides the advice more closely than its cause does.

    Each has the message `advice-<topic>`, except those in `OF_A_GATEWAY`.
    """

    ACCOUNT = "account"
    ANOTHER_PROCESS = "another-process"
    APPROVAL = "approval"
    BAD_GENERATION = "bad-generation"
    BLOCKED = "blocked"
    BUDGET = "gateway-budget"
    CANNOT_LOAD = "cannot-load"
    CERTIFICATE = "certificate"
    CONTENT_FILTER = "content-filter"
    FORBIDDEN = "forbidden"
    GATEWAY_KEY = "gateway-key"
    GATEWAY_MODEL = "gateway-model"
    HISTORY = "history"
    LOADING = "loading"
    LOGIN = "login"
    MAX_TOKENS = "max-tokens"
    NEEDS_STREAM = "needs-stream"
    NETWORK = "network"
    NO_TOOLS = "no-tools"
    OVER_LIMIT_ALONE = "over-limit-alone"
    OVERLOADED = "overloaded"
    OWN_WINDOW = "own-window"
    PASSWORD = "password"
    PATH = "path"
    PLAN = "plan"
    PROXY = "proxy"
    REGION = "region"
    REPEATED_FAILURE = "repeated-failure"
    REPLAYED_REASONING = "replayed-reasoning"
    RESPONSES_ONLY = "responses-only"
    SCHEME = "scheme"
    SYSTEM_ROLE = "system-role"
    TIMEOUT = "timeout"
    TOO_LARGE = "too-large"
    TOOL_FORMAT = "tool-format"
    TOOL_SCHEMA = "tool-schema"
    UPSTREAM_DOWN = "upstream-down"
    UPSTREAM_KEY = "upstream-key"
    VISION = "vision"
    WINDOW = "window"


# Only the gateway that enforces these has advice for them.
OF_A_GATEWAY = (Topic.BUDGET, Topic.GATEWAY_KEY, Topic.GATEWAY_MODEL, Topic.UPSTREAM_KEY)


class Complaint(NamedTuple):
    """One kind of error, and the phrases that identify it.

    Phrases are in lower case and separated by `|`. Write a space for `_`, and `…` for up to 60 characters.
    A quoted name never matches, unless it is one of the API's own terms: see `bodies.own_words`.
    """

    cause: Cause
    topic: Topic | None = None
    exact: str = ""  # a vendor's own words, which mark a text as an error
    loose: str = ""  # general wording, which counts only in a text known to be an error
    pattern: str = ""  # a regular expression that counts as `loose` does
    recurs: bool | None = None  # set where it differs from `cause.recurs`
    yields_to_wait: bool = False  # if the error asks for a short wait, it is only a rate limit
    unless: tuple[int, ...] = ()  # statuses with which the words mean something else
    only: tuple[int, ...] = ()  # if set, the words count with these statuses alone


# These statuses are never about what a request holds.
_NOT_THE_CONTENT = (401, 402, 403, 429)
# The `max_tokens` setting under any of its names, but not as part of a sum or as what the prompt exceeds.
_MAX_TOKENS_ALONE = (
    r"max(?<!\+ max)(?<!\+ `max)(?<!and max)(?<!and `max)(?<!exceed the max)(?<!exceeds the max)"
    r"(?:imum)?[ .]?(?:output|completion|new)? ?tokens\b"
)
_IS_TOO_HIGH = (
    r"too (?:large|high|big)|less than|greater than max|(?:not|n't) be (?:greater|larger|more)|exceed|"
    r"at most|limited to|range|between|above max|<= ?\d|参数非法|范围"
)

TOO_MANY_OUTPUT_TOKENS = Complaint(
    Cause.REQUEST_REJECTED,
    Topic.MAX_TOKENS,
    exact="maximum tokens you requested exceeds|maximum allowed number of output tokens|"
    "supports at most…completion tokens|valid range of max tokens|range of max tokens should be|"
    "max tokens` must be less than",
    pattern=rf"{_MAX_TOKENS_ALONE}(?:[^.+]{{0,60}}?(?:{_IS_TOO_HIGH})|\W{{1,3}}\d+\)? >)",
    unless=_NOT_THE_CONTENT,
)
CONTEXT_OVERFLOW = Complaint(
    Cause.CONTEXT_OVERFLOW,
    exact="maximum context length|context length exceeded|prompt is too long|input is too long|"
    "exceeds the context window|available context size|exceeds the maximum number of tokens|"
    "maximum prompt length|prompt exceeds max length|exceed context limit|context window exceeds limit|"
    "exceeded model token limit|range of input length should be|when context the overflows|"
    "prompt token count…exceeds|reduce the length of the messages|greater than the context length",
    loose="context length|context window|context size|context limit|context overflow|"
    "contextwindowexceeded|too many tokens|too many input tokens|token limit exceeded|"
    "tokens limit reached|maximum model length|max model len|max seq len|prompt…too long|input…too long|"
    "input length…exceed|input token…exceed|tokens…exceed…max|max new tokens` must be|max size:…tokens|"
    "prompt too large|prompt exceeds|max…tokens per request|"
    "max tokens must be at least 1, got -|上下文|超长|长度超",
    unless=(401, 402, 429),
)

# The first complaint that matches wins. Faults in the request come before limits, since they can quote any
# word of a tool or a message. Rate limits come before credit, since they often end in an offer to sell more.
COMPLAINTS = (
    Complaint(
        Cause.UNREACHABLE,
        Topic.CERTIFICATE,
        exact="invalid peer certificate|certificate verify failed|unable to get local issuer",
        loose="self-signed cert|self signed cert|certificate has expired|unknownissuer|unknown authority|"
        "invalid ssl certificate|ssl handshake failed|required ssl certificate|ssl certificate error|"
        "fatal alert: certificate|fatal alert: handshakefailure|fatal alert: protocolversion|"
        "fatal alert: unrecognisedname|peer is incompatible",
        recurs=True,
    ),
    Complaint(
        Cause.UNREACHABLE,
        Topic.SCHEME,
        exact="plain http request was sent to https|http request to an https server|received corrupt message",
        loose="wrong version number|record layer failure|invalidcontenttype|relative url without a base|"
        "url scheme is not allowed|builder error|invalid http version",
        recurs=True,
    ),
    Complaint(
        Cause.UNREACHABLE,
        Topic.PROXY,
        exact="proxy authorization required|proxy authentication required|tunnel error: unsuccessful",
        loose="unsuccessful tunnel|socks…auth",
        recurs=True,
    ),
    Complaint(
        Cause.UNREACHABLE,
        Topic.NETWORK,
        loose="(connect): operation timed out|dns error|failed to lookup address|network is unreachable|"
        "no route to host|name or service not known|name resolution|nodename nor servname|getaddrinfo failed",
    ),
    Complaint(
        Cause.OTHER,
        Topic.TOOL_FORMAT,
        loose="internal tool-call format error|tool call parse feedback|malformed internal tool protocol|"
        "error de formato interno|"
        "erreur de format d'appel d'outil|ツール呼び出し形式のエラー|工具调用格式错误",
    ),
    Complaint(Cause.CONFIG, Topic.ANOTHER_PROCESS, exact="while another zeroclaw process owns"),
    Complaint(Cause.TOOL_LOOP, Topic.APPROVAL, exact="repeated prompt-required tool call"),
    Complaint(Cause.TOOL_LOOP, Topic.REPEATED_FAILURE, loose="recovery retry failed with the same result"),
    Complaint(
        Cause.CONFIG,
        Topic.VISION,
        exact="capability=vision|does not support vision|image input is not supported|support image input",
        loose="not support image|not a multimodal model|image url is only supported|variant `image url`",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.NEEDS_STREAM,
        exact="stream must be set to true|streaming is required|only support stream mode",
        loose="must have stream=true|for non-streaming calls|stream must be true|only supports stream|"
        "non-stream…not supported|only streaming",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.RESPONSES_ONLY,
        exact="tools with reasoning effort are not supported|only supported in v1/responses|"
        "not accessible via the /chat/completions",
        loose="use /v1/responses|use the responses api|only…responses api|only…v1/responses|"
        "tools…reasoning effort…not supported|reasoning effort…not supported with…tools",
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.BAD_GENERATION,
        exact="failed to call a function|tool call validation failed|error parsing tool call",
        loose="tool use failed|failed generation|output parse failed|malformed function call|"
        "model produced invalid|failed to parse tool call",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.TOOL_SCHEMA,
        exact="invalid schema for function|duplicate function declaration|tool names must be unique",
        loose="duplicate tool name|schema for tool|"
        "function declarations|json schema conversion failed|'tools': array too long|"
        "maximum number of tools|maximum tools limit|too many tools|toolconfig.tools.",
        pattern=r"\btools(?:\.\d+\.|\[\d+\])",
        unless=_NOT_THE_CONTENT,
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.TOO_LARGE,
        exact="image exceeds…maximum|image dimensions exceed",
        loose="too many images|image…too large",
        unless=_NOT_THE_CONTENT,
    ),
    # These two point at a message too, but a new conversation would soon fail in the same way.
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.REPLAYED_REASONING,
        pattern=r"reasoning content\W{0,3}(?:is (?:unsupported|not (?:allowed|supported))|extra inputs)|"
        r"extra inputs are not permitted.{0,60}reasoning content",
        unless=_NOT_THE_CONTENT,
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.SYSTEM_ROLE,
        exact="system role not supported|developer instruction is not enabled",
        loose="system message must be at the beginning|system messages are not allowed|"
        "not support 'system'|support system messages|invalid message role: system",
        unless=_NOT_THE_CONTENT,
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.HISTORY,
        exact=(
            # Reasoning that was stored without its signature, or not stored at all.
            "in `thinking` block|in `redacted thinking` block|thinking.signature: field required|"
            "thinking.thinking: field required|thinking mode must be passed back|"
            "reasoning content is missing|missing `reasoning content`|missing a thought signature|"
            "corrupted thought signature|thought signature is not valid|"
            "encrypted content…could not be verified|was provided without its required|"
            "items are not persisted when|blocks in the latest assistant message cannot be modified|"
            # Tool calls and results that do not pair up.
            "ids were found without `tool result`|unexpected `tool use id`|`tool use` ids must be unique|"
            "must be followed by tool messages|must be a response to a preced|"
            "no tool call found for function call output|no tool output found for|"
            "toolresult blocks at messages|number of function response parts|"
            "function response turn comes immediately|function call turn comes immediately|"
            "number of function calls and responses|tool call result does not follow|"
            "tool result's tool id|duplicate item found with id|"
            # Messages that are empty or out of order.
            "in the contentblock object at messages|in the message object at messages|"
            "content blocks must be non-empty|content blocks must contain non-whitespace|"
            "messages must have non-empty content|must have either content or tool calls|"
            "conversation must start with a user message|conversation must end with a user message|"
            "roles must alternate|unexpected role '|expected last role|cannot be provided in the same turn|"
            "messages parameter is illegal|no user query found in messages"
        ),
        loose="must be passed back|thinking…cannot be modified|expected `thinking`|thought signature|"
        "invalid signature…thinking|thinking block|reasoning item|function response turn|function call turn|"
        "tool id…not found|tool call id|tool use id|toolresult block|tooluse block|tool result` block|"
        "function response.name|must alternate|should alternate|first message must|last message must|"
        "contents.parts must not be empty|assistant message prefill|messages 参数非法",
        unless=_NOT_THE_CONTENT,
    ),
    # Whatever its words, an error that points at one message is about the conversation. Message 0 is left
    # out, since that is the system prompt, which a new conversation would have too.
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.HISTORY,
        loose="assistant message|tool message|model turn|messages must not be empty|at least one message|"
        "previous response…not found|toolresult content block",
        pattern=r"\b(?:messages?|input|contents)(?:\.?\[|\.|\W{1,2}, ?)[1-9]|"
        r"\bmessage (?:at )?(?:index|position) [1-9]",
        only=(400, 422),
    ),
    # Credit that is only reserved for running requests comes back when they end.
    Complaint(Cause.RATE_LIMITED, exact="your current in-flight requests", loose="in-flight|in flight"),
    Complaint(
        Cause.QUOTA,
        Topic.OVER_LIMIT_ALONE,
        exact="request too large for…tokens per|input or output tokens must be reduced",
        loose="tokens per min…reduce your message size",
    ),
    Complaint(
        Cause.QUOTA,
        Topic.BUDGET,
        exact="budget has been exceeded|crossed budget|exceededbudget",
        loose="exceeded budget|budgetexceedederror",
    ),
    Complaint(Cause.AUTH, Topic.GATEWAY_KEY, exact="no connected db|invalid proxy server token"),
    Complaint(Cause.MODEL_NOT_FOUND, Topic.GATEWAY_MODEL, exact="invalid model name passed in"),
    # Gemini asks for a short wait even if the quota is zero or the daily quota is spent. Its free tier allows
    # 2, 5, 10, 15 or 30 requests a minute, so any other limit is a daily one.
    Complaint(Cause.QUOTA, Topic.PLAN, loose="have a free quota tier", pattern=r"\blimit:? 0(?![\d.]\d)\b"),
    Complaint(
        Cause.QUOTA,
        Topic.WINDOW,
        loose="perday|per model per day",
        pattern=r"free tier requests, limit: (?!(?:2|3|5|10|15|30)\b)\d",
    ),
    Complaint(
        Cause.QUOTA,
        Topic.WINDOW,
        exact="usage limit has been reached|usage limit reached|hit your…usage limit|"
        "reached your…usage limit|free-models-per-day|would exceed your account's rate limit|"
        "exhausted your capacity on this model",
        loose="per day|per-day|/day|/ day|daily|weekly|hourly|per hour|per week|per month|/ month|byday|"
        "(tpd)|(rpd)|tpd rate limit|5-hour|5 hour|usage limit…exceeded|usage limit…reached|"
        "exceeded your usage limit|this month|this week|for today|limit will reset at|regain access on|"
        "billing cycle|今日|每日|当日|每周|每月|小时|使用上限",
        yields_to_wait=True,
        unless=(401, 404, 502, 503, 504),
    ),
    Complaint(
        Cause.RATE_LIMITED,
        exact="rate limit reached for|tokens per minute limit|temporarily rate-limited upstream|"
        "resource has been exhausted|too many tokens, please wait|high concurrency usage",
        loose="per min|per-min|perminute|/ min|/min|per second|per-second|(tpm)|(rpm)|tpm limit|rpm limit|"
        "concurren|parallel request|too frequent|high frequency|throttling.ratequota|"
        "requests per base model|increase your quota limit|并发|频率|频繁",
        unless=(400, 401, 402, 404, 413, 422),
    ),
    Complaint(
        Cause.QUOTA,
        Topic.PLAN,
        exact="extra usage is required|only available for coding agents|plan does not include",
        loose="plan…expired|subscription…expired|package…expired|trial…expired|trial…ended|plan…not…include|"
        "plan doesn't include|not available…your plan|not included in your|usage not included|"
        "upgrade your plan|requires a…subscription|no active subscription|requires a paid|only…paid plan|"
        "plan…not support|fair use|fair usage|package not active|long context beta is not|套餐",
        yields_to_wait=True,
    ),
    Complaint(
        Cause.QUOTA,
        exact="credit balance is too low|insufficient balance|insufficient credits|requires more credits|"
        "used all available credits|account is in good standing|余额不足",
        loose="insufficient…balance|insufficient…credit|insufficient…fund|balance…insufficient|"
        "not enough balance|balance…too low|balance…exhausted|balance…not enough|negative balance|"
        "positive balance|out of credit|no credits|any credits|more credits|add credits|purchase credits|"
        "credits…depleted|depleted…credits|credits…exhausted|credit limit|included credits|spending limit|"
        "spend limit|spending cap|hard limit|monthly…limit|key limit exceeded|budget exceeded|budget limit|"
        "over budget|extra usage|run out of tokens|run out of credit|ran out of credit|arrear|past due|"
        "overdue|unpaid|payment required|recharge|top up|top-up|billing not active|billing…enabled|"
        "enable billing|no available package|no resource package|free tier…exhausted|"
        "spend alert|spend cap|spend…threshold|billing…threshold|billing limit|budget…exhausted|"
        "budget…reached|cost limit|payment method…required|used up your points|delinquent|欠费|充值|额度",
    ),
    Complaint(
        Cause.QUOTA,
        exact="exceeded your current quota|insufficient quota",
        loose="current quota|quota exceeded|quota…exhausted|exceeded…quota|out of quota|no quota|"
        "quota…used up|quota…not enough|billing details|配额",
        yields_to_wait=True,
    ),
    Complaint(
        Cause.CONTEXT_OVERFLOW,
        Topic.OWN_WINDOW,
        exact="exceeds the selected model's context|exceeds the active model context window",
    ),
    TOO_MANY_OUTPUT_TOKENS,
    CONTEXT_OVERFLOW,
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.TOO_LARGE,
        exact="request entity too large|request exceeds the maximum size|request exceeds the maximum allowed",
        loose="payload too large|request too large|body too large|payload size exceeds",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.REGION,
        exact="country, region, or territory not supported|user location is not supported",
        loose="unsupported countr|in your region|in your country|your location|unsupported region|"
        "region…not supported|your territory|geographic|geo-block|geoblock|geo-restrict|"
        "region…restrict|country…not supported|not available in…region|not available in…country|地区",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.CONTENT_FILTER,
        exact="content management policy|content filtering policy|content exists risk|"
        "data inspection failed|flagged as potentially violating|safety system declined",
        loose="content filter|content policy|contentpolicy|usage policy|usage guidelines|"
        "inappropriate content|sensitive content|prohibited content|moderation|was flagged|safety system|"
        "considered high risk|new sensitive|anthropic refusal|"
        "violat…guardrail|guardrail…violat|blocked…guardrail|guardrail…blocked|guardrail intervened|"
        "prompt injection|jailbreak|responsibleaipolicy|敏感",
    ),
    # This is all that Anthropic tells a client in a country that it does not serve.
    Complaint(Cause.REQUEST_REJECTED, Topic.REGION, loose="request not allowed", only=(403,)),
    # LiteLLM names its own exception only for a refusal that it passes on.
    Complaint(Cause.AUTH, Topic.UPSTREAM_KEY, exact="litellm.authenticationerror"),
    Complaint(
        Cause.AUTH,
        Topic.LOGIN,
        exact="zeroclaw auth login|oauth token…expired|oauth…request failed|oauth…refresh failed|"
        "invalid grant|refresh token has already been used|copilot authentication is required|"
        "auth profile not found",
        loose="refresh token|token…expired|expired token|expiredtoken|token…revoked|token…invalidated|"
        "sign in again|signing in again|log in again|re-authenticate|reauthenticate|device code expired",
    ),
    Complaint(
        Cause.AUTH,
        Topic.ACCOUNT,
        exact="oauth authentication is currently not|only authorized for use with|"
        "organization must be verified",
        loose="account…suspended|account…deactivated|account…disabled|account…locked|account…banned|"
        "account…inactive|account…not active|account anomaly|account…violation|organization…disabled|"
        "organization…restricted|access was terminated|have access to the model|not allowed to access model|"
        "not authorized to perform|not authorized to access model|blocked at the…level|"
        "requests to this api…are blocked|use case details|has not been used in project|封禁|锁定",
    ),
    Complaint(
        Cause.AUTH,
        exact="api key not set|credentials not set|invalid api key|incorrect api key|api key not valid|"
        "invalid x-api-key|missing api key|api key not found|is required for bedrock|"
        "security token included in the request is",
        loose="authentication error|authenticationerror|authentication fail|api key…invalid|api key…expired|"
        "api key is required|no api key|token not set|missing access token|no auth credentials|"
        "reported as leaked|invalid bearer token|鉴权|令牌",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.BLOCKED,
        exact="attention required!…cloudflare",
        loose="just a moment...|you have been blocked|error code: 1020|error code: 1010|cf-chl",
        unless=(429,),
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.BLOCKED,
        loose="firewall|network|private endpoint|public access is disabled|vpn|security policy|"
        "request was blocked|enable javascript",
        pattern=r"\b(?:ip|waf)\b",
        only=(403,),
    ),
    Complaint(Cause.REQUEST_REJECTED, Topic.REGION, loose="country|countries|territor|sanction", only=(403,)),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.CONTENT_FILTER,
        loose="flagged|filter|safety|guardrail|violat|harmful|request blocked|prompt…blocked|"
        "content…blocked|input…blocked|message…was blocked",
        only=(403,),
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.NO_TOOLS,
        exact="requires --jinja|requires --enable-auto-tool-choice",
        recurs=True,
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        Topic.NO_TOOLS,
        exact="does not support tools|endpoints found that support tool use",
        loose="tool…not supported|function calling is not|not support function call",
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.CANNOT_LOAD,
        exact="requires more system memory|unable to load model|failed to load model|error loading model|"
        "llama runner process has terminated|unknown model architecture",
        loose="out of memory|cudamalloc failed|unable to allocate|runner has unexpectedly stopped|"
        "insufficient system resources|requires a newer version of ollama|model failed to load",
        recurs=True,
    ),
    Complaint(Cause.PROVIDER_ERROR, exact="the model has crashed"),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.LOADING,
        exact="model is currently loading|503: loading model",
        loose="loading model|is loading|is currently loading|warming up|not ready|still loading|"
        "model is unloaded",
    ),
    Complaint(
        Cause.MODEL_NOT_FOUND,
        exact="model not found|not a valid model|try pulling it first|no models loaded|"
        "does not exist or you do not have access|on-demand throughput isn|model identifier is invalid",
        loose="unknown model|invalid model|unsupported model|model not exist|model…does not exist|"
        "model…not found|model is not supported|model not supported|no endpoints found|deploymentnotfound|"
        "decommissioned|model…has been deprecated|model…no longer available|"
        "no such model|no available channel|无可用渠道|模型不存在",
    ),
    Complaint(
        Cause.REQUEST_REJECTED,
        exact="unsupported parameter|unrecognized request argument|"
        "extra inputs are not permitted|error rendering prompt with jinja",
        loose="unsupportedparamserror|unsupported param|badrequesterror|jinja|chat template|"
        "failed to parse grammar",
        unless=(401, 403, 404, 429),
    ),
    Complaint(
        Cause.RATE_LIMITED, loose="rate limit|too many requests", unless=(400, 401, 402, 404, 413, 429)
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.TIMEOUT,
        exact="litellm.timeout|gateway time-out|504 gateway timeout|upstream request timeout",
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.UPSTREAM_DOWN,
        exact="502 bad gateway|exception - connection error|no healthy upstream|upstream connect error",
    ),
    Complaint(
        Cause.PROVIDER_ERROR,
        Topic.OVERLOADED,
        exact="overloaded error|model is overloaded|is currently overloaded|tier capacity exceeded|"
        "degraded function cannot be invoked",
        loose="overloaded|no capacity|at capacity|over capacity|high demand|server is busy|server busy|繁忙",
        unless=(429,),
    ),
)

# What a status means when the body has no known phrase. Any other 4xx is a rejected request, and any other
# 5xx is a provider error.
STATUSES = {
    401: Complaint(Cause.AUTH),
    402: Complaint(Cause.QUOTA),
    403: Complaint(Cause.AUTH, Topic.FORBIDDEN),
    **dict.fromkeys((404, 410), Complaint(Cause.MODEL_NOT_FOUND)),
    407: Complaint(Cause.UNREACHABLE, Topic.PROXY, recurs=True),
    **dict.fromkeys((408, 504, 524), Complaint(Cause.PROVIDER_ERROR, Topic.TIMEOUT)),
    **dict.fromkeys((409, 424, 425, 499), Complaint(Cause.PROVIDER_ERROR)),
    413: Complaint(Cause.REQUEST_REJECTED, Topic.TOO_LARGE),
    429: Complaint(Cause.RATE_LIMITED),
    451: Complaint(Cause.REQUEST_REJECTED, Topic.REGION),
    **dict.fromkeys((498, 503, 529), Complaint(Cause.PROVIDER_ERROR, Topic.OVERLOADED)),
    **dict.fromkeys((501, 505), Complaint(Cause.REQUEST_REJECTED)),
    **dict.fromkeys((502, 520, 521, 522, 523, 530), Complaint(Cause.PROVIDER_ERROR, Topic.UPSTREAM_DOWN)),
    **dict.fromkeys((525, 526), Complaint(Cause.UNREACHABLE, Topic.CERTIFICATE, recurs=True)),
}

# What a status means on a web server's own page, when the request never reached a model's API.
PAGES = {
    401: Complaint(Cause.AUTH, Topic.PASSWORD),
    403: Complaint(Cause.REQUEST_REJECTED, Topic.BLOCKED),
    **dict.fromkeys((404, 405), Complaint(Cause.REQUEST_REJECTED, Topic.PATH)),
}
