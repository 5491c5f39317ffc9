"""Follows each piece of advice: the finding must go away, and a real ZeroClaw must then behave differently.

The second half needs ZeroClaw 0.8.7, named by ZCDIAG_TEST_ZEROCLAW.
"""

import json
from collections.abc import Callable
from typing import NamedTuple

import pytest
from configs import KEY, LOCAL, check_text, config_text, on_primary, spare
from model_endpoint import serve_fixture  # noqa: F401
from real_turns import ADDRESS, BINARY, cut, play, shell_calls, slow

URL = f"http://{ADDRESS}"
SPARE = 'fallback = ["custom.spare"]\n'
TWO = 'fallback_models = ["model-b"]\n'
NO_WAITS = "[reliability]\nprovider_retries = 0\nprovider_backoff_ms = 1\n"
ANY_COMMAND = (
    'level = "full"\nallowed_commands = ["*"]\nblock_high_risk_commands = false\nsandbox_enabled = false\n'
)
# Each call then costs $20.
RATES = "[cost.rates.providers.models.custom.model-a]\ninput_per_mtok = 20000\noutput_per_mtok = 0\n"
TELEGRAM = f'[channels.telegram.home]\nenabled = true\nbot_token = "1:example"\napi_base_url = "{URL}"\n'
JOB = '[cron.news]\njob_type = "agent"\nprompt = "Count."\nschedule = { kind = "every", every_ms = 4000 }\n'
DELIVERY = 'delivery = { mode = "announce", channel = "telegram.home", to = "1001" }\n'
OWNS_JOB = 'cron_jobs = ["news"]\nchannels = ["telegram.home"]'
IMAGE = (
    "Describe [IMAGE:data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8"
    "DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==]\n"
)
CUT = {"reply": cut}
TWICE = {"typed": "Count to 3.\nCount again.\n"}
LONG_HISTORY = {"typed": f"Walrus {'x' * 60_000}\n" + f"More {'x' * 60_000}\n" * 2, "seconds": 25}
DAEMON = {"command": ["daemon"], "seconds": 20}
AT_INFO = ["agent", "-a", "main", "--log-level", "info"]


class Advice(NamedTuple):
    finding: str
    before: str
    after: str
    # True of ZeroClaw's outcome after the advice is followed, and false before.
    works: Callable = lambda outcome: "1 2 3" in outcome.screen
    options: dict | None = None
    env_after: dict | None = None


def edit(finding, text, old, new, *rest):
    assert old in text
    return Advice(finding, text, text.replace(old, new), *rest)


def with_runtime(runtime, profile="", rest=""):
    return config_text(
        profile, f"{ANY_COMMAND}[runtime_profiles.r]\n{runtime}\n{rest}", agent='runtime_profile = "r"'
    )


def with_job(job, agent=OWNS_JOB, reliability=""):
    rest = f"{TELEGRAM}[reliability]\nscheduler_poll_secs = 5\n{reliability}\n{job}"
    return config_text(rest=rest, agent=agent)


def asks(*models):
    return lambda outcome: outcome.models == list(models)


def asks_model_b(outcome):
    return "model-b" in outcome.models


def uses_second_key(outcome):
    return "second-key" in outcome.calls[-1].headers["authorization"]


def goes_to(path):
    return lambda outcome: [request.path for request in outcome.calls] == [path]


def sends(**fields):
    return lambda outcome: fields.items() <= outcome.body.items()


def runs_commands(count):
    return lambda outcome: outcome.commands_run == count


def remembers(outcome):
    return len(outcome.calls) == 3 and "Walrus" in json.dumps(outcome.body)


def is_delivered(outcome):
    return any(each.path.endswith("sendMessage") and "1 2 3" in each.body["text"] for each in outcome.seen)


def is_traced(outcome):
    return "llm_request" in outcome.stored("runtime-trace*.jsonl")


def sees_image(outcome):
    return bool(outcome.calls) and "image_url" in json.dumps(outcome.body)


PLAIN = config_text()
STRICT = with_runtime("strict_tool_parsing = true", SPARE, spare(native_tools=False))
BLIND = config_text(SPARE + "vision = true", spare(vision=False))
NO_KEY = config_text('fallback = ["deepseek.spare"]', spare("deepseek.spare"))
CHAIN = "".join(
    spare(f"custom.p{n}", model=f"m{n}", fallback=[f"custom.p{n + 1}"] * (n < 4)) for n in (1, 2, 3, 4)
)
TWIN = config_text(SPARE, spare(model="model-a", api_key="second-key") + NO_WAITS)
THREE_TIMES = asks("model-a", "model-a", "model-a")
ON_ANTHROPIC = on_primary("anthropic.a", uri=URL, api_key=KEY)
ON_OPENAI = on_primary("openai.a", api_key=KEY)
BIG_BUDGET = with_runtime("max_cost_per_day_cents = 5000", rest=RATES + "[cost]\n")

ADVICE = {
    "syntax": edit("invalid-toml", config_text("vision = 'x"), "vision = 'x", ""),
    "schema-number": edit("unsupported-schema", config_text(top="schema_version = 7"), "n = 7", "n = 3"),
    "schema-missing": Advice("missing-schema-version", config_text(top=""), PLAIN),
    "plain-secret": Advice("undecryptable-secret", PLAIN.replace(KEY, "enc2:" + "ab" * 40), PLAIN),
    "messages-wire": Advice("wrong-type", config_text('wire_api = "messages"'), ON_ANTHROPIC),
    "alias": Advice("missing-alias", PLAIN.replace(LOCAL, "providers.models.custom"), PLAIN),
    "profile-name": Advice("dangling-provider", PLAIN.replace('"custom.local"', '"local"'), PLAIN),
    "risk-profile": Advice("missing-risk-profile", PLAIN.replace("[risk_profiles.open]", ""), PLAIN),
    "agent-table": Advice("no-agent", PLAIN.partition("[agents")[0], PLAIN),
    "model": Advice("missing-model", PLAIN.replace('model = "model-a"', ""), PLAIN),
    "fallback-key": Advice("fallback-without-key", NO_KEY, NO_KEY + f'api_key = "{KEY}"'),
    "fallback-dropped": edit("fallback-without-key", NO_KEY, '"deepseek.spare"', ""),
    "kind": edit("unbuildable-profile", config_text('kind = "odd"'), "odd", "openai-compatible"),
    "uri-needed": Advice("unbuildable-profile", PLAIN.replace(f'uri = "{URL}/v1"', ""), PLAIN),
    "strict-native": edit("strict-tools-mixed", STRICT, "tools = false", "tools = true"),
    "strict-off": edit("strict-tools-mixed", STRICT, "parsing = true", "parsing = false"),
    "needed-key": edit("missing-key", config_text(agent="delegates = [{}]"), "{}", '{ agent = "main" }'),
    "refused-key": edit(
        "refused-key", config_text(agent='delegates = [{ agent = "main", note = 1 }]'), ", note = 1", ""
    ),
    "any-key": Advice(
        "missing-api-key", on_primary("anthropic.a", uri=URL), on_primary("anthropic.a", uri=URL, api_key="x")
    ),
    "scheme": Advice("invalid-uri", PLAIN.replace("http://", ""), PLAIN),
    "messages-family": Advice(
        "messages-on-custom", PLAIN.replace("/v1", "/v1/messages"), ON_ANTHROPIC, goes_to("/v1/messages")
    ),
    "doubled": Advice(
        "uri-doubled", on_primary("anthropic.a", api_key=KEY), ON_ANTHROPIC, goes_to("/v1/messages")
    ),
    "custom-family": Advice(
        "setting-ignored",
        on_primary("vllm.a", wire_api="responses"),
        config_text('wire_api = "responses"'),
        goes_to("/v1/responses"),
    ),
    "variable": Advice(
        "unexpanded-variable",
        PLAIN.replace(KEY, "${LLM_KEY}"),
        PLAIN.replace(f'api_key = "{KEY}"', ""),
        lambda outcome: KEY in outcome.calls[0].headers["authorization"],
        env_after={"ZEROCLAW_providers__models__custom__local__api_key": KEY},
    ),
    "second-model": Advice("single-candidate", PLAIN, config_text(TWO), asks_model_b, CUT),
    "spelling": edit(
        "unknown-key",
        config_text(TWO.replace("models", "model")),
        "model = [",
        "models = [",
        asks_model_b,
        CUT,
    ),
    "right-table": Advice("misplaced-key", config_text(agent=TWO), config_text(TWO), asks_model_b, CUT),
    "successor": Advice(
        "retired-key",
        config_text(rest='[reliability.model_fallbacks]\nmodel-a = ["model-b"]'),
        config_text(TWO),
        asks_model_b,
        CUT,
    ),
    "spare-key": Advice(
        "api-keys-unused",
        config_text(rest='[reliability]\napi_keys = ["second-key"]'),
        config_text(SPARE, spare(api_key="second-key")),
        uses_second_key,
        CUT,
    ),
    "model-list": edit(
        "fallback-dangling",
        config_text('fallback = ["model-b"]'),
        "fallback",
        "fallback_models",
        asks_model_b,
        CUT,
    ),
    "no-loop": Advice(
        "fallback-cycle", config_text('fallback = ["custom.local"]', NO_WAITS), TWIN, uses_second_key, CUT
    ),
    "second-alias": Advice(
        "fallback-repeats-primary",
        config_text('fallback_models = ["model-a"]', NO_WAITS),
        TWIN,
        uses_second_key,
        CUT,
    ),
    "flat-list": Advice(
        "fallback-too-deep",
        config_text('fallback = ["custom.p1"]', CHAIN + NO_WAITS),
        config_text('fallback = ["custom.p1", "custom.p4"]', CHAIN.replace('["custom.p4"]', "[]") + NO_WAITS),
        lambda outcome: "m4" in outcome.models,
        CUT,
    ),
    "fallback-model": Advice(
        "fallback-without-model",
        config_text(SPARE, spare(model=None)),
        config_text(SPARE, spare()),
        asks_model_b,
        CUT,
    ),
    "fewer-retries": edit(
        "too-many-requests",
        config_text(rest=NO_WAITS.replace("= 0", "= 20000")),
        "20000",
        "1",
        THREE_TIMES,
        CUT | {"seconds": 15},
    ),
    "responses": Advice(
        "primary-cannot-stream", ON_OPENAI, ON_OPENAI + 'wire_api = "responses"', sends(stream=True)
    ),
    "streaming-family": edit("primary-cannot-stream", ON_OPENAI, "openai", "custom", sends(stream=True)),
    "native-tools": edit(
        "native-tools-lost",
        config_text(SPARE, spare(native_tools=False)),
        "tools = false",
        "tools = true",
        lambda outcome: "tools" in outcome.body,
    ),
    "vision": edit("vision-lost", BLIND, "vision = false", "vision = true", sees_image, {"typed": IMAGE}),
    "vision-provider": Advice(
        "vision-lost",
        BLIND,
        BLIND + spare("custom.eyes") + '[multimodal]\nvision_model_provider = "custom.eyes"',
        sees_image,
        {"typed": IMAGE},
    ),
    "context": Advice(
        "default-context",
        with_runtime(""),
        with_runtime("max_context_tokens = 150000", "context_window = 200000"),
        remembers,
        LONG_HISTORY,
    ),
    "context-budget": Advice(
        "default-context",
        with_runtime("", "context_window = 200000"),
        with_runtime("max_context_tokens = 150000", "context_window = 200000"),
        remembers,
        LONG_HISTORY,
    ),
    "runtime-name": Advice(
        "dangling-reference",
        with_runtime("max_context_tokens = 150000").replace('"r"', '"runtime_profiles.r"'),
        with_runtime("max_context_tokens = 150000"),
        remembers,
        LONG_HISTORY,
    ),
    "rates": Advice(
        "unpriced-model",
        PLAIN,
        PLAIN + RATES,
        lambda outcome: '"cost_usd":20' in outcome.stored("costs.jsonl"),
    ),
    "trace-on": edit(
        "trace-off",
        PLAIN + '[observability]\nlog_persistence = "none"',
        "none",
        "rotating",
        is_traced,
        {"command": AT_INFO},
    ),
    "trace-old-name": edit(
        "trace-off",
        PLAIN + '[observability]\nruntime_trace_mode = "none"',
        'runtime_trace_mode = "none"',
        'log_persistence = "rotating"',
        is_traced,
        {"command": AT_INFO},
    ),
    "trace-whole": Advice(
        "trace-window",
        PLAIN + "[observability]\nlog_persistence_max_entries = 3\n",
        PLAIN + '[observability]\nlog_persistence_max_entries = 3\nlog_persistence = "rotating"',
        lambda outcome: outcome.stored("runtime-trace*.jsonl").count("\n") > 3,
        TWICE | {"command": AT_INFO},
    ),
    "one-name": edit(
        "duplicate-key",
        PLAIN + '[observability]\nruntime_trace_mode = "none"\nlog_persistence = "none"',
        'runtime_trace_mode = "none"',
        "",
        lambda outcome: not is_traced(outcome),
        {"command": AT_INFO},
    ),
    "daily": Advice(
        "limit-overridden",
        BIG_BUDGET,
        BIG_BUDGET + "daily_limit_usd = 50\nmonthly_limit_usd = 1500",
        asks("model-a", "model-a"),
        TWICE,
    ),
    "monthly": edit(
        "limit-overridden",
        PLAIN + RATES + "[cost]\ndaily_limit_usd = 50\nmonthly_limit_usd = 15",
        "= 15",
        "= 1500",
        asks("model-a", "model-a"),
        TWICE,
    ),
    "enforcement": Advice(
        "unused-setting",
        PLAIN + RATES + '[cost]\nallow_override = true\nenforcement.mode = "warn"',
        PLAIN + RATES + "[cost]\ndaily_limit_usd = 50",
        asks("model-a", "model-a"),
        TWICE,
    ),
    "profile-budget": Advice(
        "profile-budget-unused",
        with_runtime("max_cost_per_day_cents = 200", rest=RATES + "[cost]\ndaily_limit_usd = 50"),
        with_runtime("max_cost_per_day_cents = 200", rest=RATES + "[cost]\ndaily_limit_usd = 2"),
        asks("model-a"),
        TWICE,
    ),
    "zero-budget": edit(
        "zero-limit",
        PLAIN + RATES + "[cost]\ndaily_limit_usd = 0",
        "usd = 0",
        "usd = 99",
        asks("model-a", "model-a"),
        TWICE,
    ),
    "zero-actions": edit(
        "zero-limit",
        with_runtime("max_actions_per_hour = 0"),
        "hour = 0",
        "hour = 99",
        runs_commands(1),
        {"reply": shell_calls(1)},
    ),
    "actions": edit(
        "limit-overridden",
        with_runtime("max_tool_iterations = 9\nmax_actions_per_hour = 2"),
        "hour = 2",
        "hour = 99",
        runs_commands(4),
        {"reply": shell_calls(4)},
    ),
    "rounds": edit(
        "limit-overridden",
        with_runtime("max_tool_iterations = 9\nmax_execution_tree_iterations = 2"),
        "ions = 2",
        "ions = 99",
        runs_commands(4),
        {"reply": shell_calls(4)},
    ),
    "pruning": edit(
        "limit-overridden",
        with_runtime("max_context_tokens = 150000\nhistory_pruning = { enabled = true }"),
        "true }",
        "true, max_tokens = 150000 }",
        remembers,
        LONG_HISTORY,
    ),
    "window": edit(
        "limit-overridden",
        with_runtime("max_context_tokens = 150000", "context_window = 40000"),
        "40000",
        "200000",
        remembers,
        LONG_HISTORY,
    ),
    "step": edit(
        "limit-overridden",
        config_text("timeout_secs = 200", "[pacing]\nstep_timeout_secs = 1"),
        "step_timeout_secs = 1",
        "step_timeout_secs = 200",
        lambda outcome: "1 2 3" in outcome.screen,
        {"reply": slow, "command": ["agent", "-a", "main", "-m", "Count."]},
    ),
    "history": Advice(
        "unused-setting",
        with_runtime("history_pruning.keep_recent = 50\ncontext_compression.protect_first_n = 50"),
        with_runtime("max_context_tokens = 150000"),
        remembers,
        LONG_HISTORY,
    ),
    "num-predict": edit(
        "unused-setting",
        on_primary("ollama.a", num_predict=77),
        "num_predict",
        "max_tokens",
        sends(max_tokens=77),
    ),
    "temperature": edit(
        "unused-setting",
        on_primary("ollama.a", temperature_override=0.25),
        "_override",
        "",
        sends(temperature=0.25),
    ),
    "job-agent": Advice(
        "cron-without-agent", with_job(JOB, ""), with_job(JOB), lambda outcome: bool(outcome.calls), DAEMON
    ),
    "job-schedule": Advice(
        "missing-key",
        with_job(JOB + '[cron.other.schedule]\nkind = "cron"'),
        with_job(JOB),
        lambda outcome: bool(outcome.calls),
        DAEMON,
    ),
    "job-delivery": Advice(
        "cron-not-delivered", with_job(JOB), with_job(JOB + DELIVERY), is_delivered, DAEMON
    ),
    "old-cron": Advice(
        "old-cron-table",
        with_job("[cron]\nenabled = true\n" + JOB),
        with_job("[scheduler]\nenabled = true\n" + JOB),
        lambda outcome: bool(outcome.calls),
        DAEMON,
    ),
    "job-once": Advice(
        "cron-reruns-tools",
        with_job(JOB.replace("4000", "12000"), reliability="provider_retries = 0"),
        with_job(JOB.replace("4000", "12000"), reliability="provider_retries = 0\nscheduler_retries = 0"),
        asks("model-a"),
        {"command": ["daemon"], "seconds": 24, "reply": cut},
    ),
}
EACH = pytest.mark.parametrize("advice", ADVICE.values(), ids=ADVICE)


@EACH
def test_the_finding_goes_away(zcdiag, tmp_path, advice):
    def findings(text, env):
        return check_text(zcdiag, tmp_path, text, "--json", version="0.8.7", env=env).json["findings"]

    assert advice.finding in [each["id"] for each in findings(advice.before, None)]
    assert advice.finding not in [each["id"] for each in findings(advice.after, advice.env_after)]


@EACH
@pytest.mark.skipif(not BINARY, reason="ZCDIAG_TEST_ZEROCLAW names no binary")
def test_zeroclaw_then_does_what_was_meant(serve, tmp_path, advice):
    options = advice.options or {}
    before = play(serve, tmp_path / "before", advice.before, **options)
    after = play(serve, tmp_path / "after", advice.after, env=advice.env_after, **options)

    assert not advice.works(before), before.screen[-600:]
    assert advice.works(after), (after.models, after.screen[-600:])
