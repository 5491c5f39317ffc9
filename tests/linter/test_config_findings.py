"""Each mistake gives one finding, which names the key to edit."""

import re

import pytest
from configs import KEY, LOCAL, ROOT, check_text, config_text, on_primary, risks, spare

TWO = 'fallback_models = ["model-b"]\n'
SPARE = 'fallback = ["custom.spare"]'
STRICT = "[runtime_profiles.r]\nstrict_tool_parsing = true"
OPENAI = 'fallback = ["openai.spare"]'
CHAIN = "".join(spare(f"custom.p{n}", fallback=[f"custom.p{n + 1}"] * (n < 4)) for n in range(1, 5))


def primary(ref, **settings):
    return on_primary(ref, **{"api_key": KEY, "fallback_models": ["model-c"]} | settings)


ERRORS = [
    ("invalid-toml", None, config_text("model = 'twice'")),
    ("unsupported-schema", "schema_version", config_text(top="schema_version = 4")),
    ("unsupported-schema", "schema_version", config_text(top='schema_version = "3"')),
    ("missing-schema-version", "schema_version", config_text(top="")),
    ("undecryptable-secret", "local.api_key", config_text(TWO).replace(KEY, "enc2:" + "ab" * 40)),
    ("wrong-type", "local.fallback_models", config_text('fallback_models = "model-b"')),
    ("wrong-type", "local.wire_api", config_text('wire_api = "messages"')),
    ("wrong-type", "main.enabled", config_text(TWO, agent='enabled = "yes"')),
    ("wrong-type", "open.level", config_text(TWO, 'level = "Full"')),
    ("missing-key", "delegates[0].agent", config_text(TWO, '[[agents.main.delegates]]\nmode = "bounded"')),
    ("missing-key", "approver_channel", config_text(TWO, "approval_route = { timeout_secs = 5 }")),
    (
        "refused-key",
        "delegates[0].note",
        config_text(TWO, agent='delegates = [{ agent = "main", note = "a" }]'),
    ),
    ("wrong-type", "memory.backend", config_text(TWO, agent='memory.backend = "redis"')),
    ("wrong-type", "access.main", config_text(TWO, agent='workspace.access.main = "all"')),
    ("wrong-type", "shut.allowed_tools", config_text(TWO, '[risk_profiles.shut]\nallowed_tools = "shell"')),
    ("missing-alias", "models.custom", config_text().replace(LOCAL, "providers.models.custom")),
    ("unknown-key", "local.modle", config_text(TWO).replace("model =", "modle =")),
    ("unknown-key", "models.custm", config_text(TWO).replace("custom", "custm")),
    ("retired-key", "local.base_url", config_text(TWO).replace("uri =", "base_url =")),
    ("dangling-provider", "main.model_provider", config_text().replace('"custom.local"', '"local"')),
    (
        "dangling-provider",
        "model_routes[0].model_provider",
        config_text(TWO, '[[model_routes]]\nhint = "a"\nmodel = "b"\nmodel_provider = "custom.none"'),
    ),
    ("missing-risk-profile", "main.risk_profile", config_text().replace('"open"', '"shut"')),
    ("missing-model", "local.model", config_text().replace('model = "model-a"', "")),
    ("fallback-without-key", "spare.api_key", config_text(OPENAI, spare("openai.spare"))),
    ("unbuildable-profile", "spare.uri", config_text(SPARE, spare(uri=None))),
    ("unbuildable-profile", "local.kind", config_text('kind = "nonsense"')),
    ("unbuildable-profile", "a.resource", primary("azure.a", uri=None)),
    ("unbuildable-profile", "a.api_key", primary("openai.a", uri=None, api_key="sk-ant-example")),
    (
        "strict-tools-mixed",
        "r.strict_tool_parsing",
        config_text(SPARE, spare(native_tools=None) + STRICT, agent='runtime_profile = "r"'),
    ),
]
WARNINGS = [
    ("single-candidate", LOCAL, config_text()),
    ("wrong-type", "provider_retries", config_text(TWO, "[reliability]\nprovider_retries = -1")),
    ("wrong-type", "log_persistence", config_text(TWO, '[observability]\nlog_persistence = "rotate"')),
    ("wrong-type", "spare.timeout_secs", config_text(SPARE, spare(timeout_secs="60"))),
    (
        "duplicate-key",
        "runtime_trace_mode",
        config_text(TWO, '[observability]\nruntime_trace_mode = "full"\nlog_persistence = "full"'),
    ),
    ("unknown-key", "local.fallback_model", config_text('fallback_model = "model-b"')),
    ("unknown-key", "reliabilty", config_text(TWO, "[reliabilty]\nprovider_retries = 1")),
    ("unknown-key", "gpt-4.1", config_text(TWO, "[cost.rates.providers.models.custom.gpt-4.1]\nx = 1")),
    ("misplaced-key", "main.fallback_models", config_text(agent=TWO)),
    ("misplaced-key", "local.max_retries", config_text(TWO + "max_retries = 5")),
    ("misplaced-key", "main.tool_receipts", config_text(TWO, "[agents.main.tool_receipts]\nenabled = true")),
    ("old-cron-table", "cron", config_text(TWO, "[cron]\nenabled = true\nmax_run_history = 50")),
    ("dangling-reference", "main.channels", config_text(TWO, agent='channels = ["telegram.bot"]')),
    (
        "dangling-reference",
        "main.channels",
        config_text(TWO, "[channels.slack.a]", agent='channels = ["slack"]'),
    ),
    (
        "dangling-reference",
        "main.channels",
        config_text(TWO, "[channels.irc.a]", agent='channels = ["irc.a"]'),
    ),
    ("dangling-reference", "main.runtime_profile", config_text(TWO, agent='runtime_profile = "gone"')),
    *(
        ("unexpanded-variable", "local.api_key", config_text(TWO).replace(KEY, placeholder))
        for placeholder in ("${LLM_KEY}", "$LLM_KEY", "{{ vault_key }}", "%LLM_KEY%", "os.environ/LLM_KEY")
    ),
    ("vision-lost", "spare.vision", config_text(f"{SPARE}\nvision = true", spare(vision=False))),
    ("retired-key", "fallback_providers", config_text(rest='[reliability]\nfallback_providers = ["a"]')),
    ("newer-key", "local.cache_ttl", config_text(TWO + 'cache_ttl = "1h"')),
    ("api-keys-unused", "api_keys", config_text(TWO, '[reliability]\napi_keys = ["example-spare"]')),
    ("fallback-dangling", "local.fallback", config_text('fallback = ["vendor/model-b"]')),
    (
        "fallback-dangling",
        "local.fallback",
        config_text('fallback = ["spare"]', spare() + spare("vllm.spare")),
    ),
    ("fallback-cycle", "spare.fallback", config_text(SPARE, spare(fallback=["custom.local"]))),
    ("fallback-too-deep", "p3.fallback", config_text('fallback = ["custom.p1"]', CHAIN)),
    ("fallback-repeats-primary", "fallback_models", config_text('fallback_models = ["model-a"]')),
    ("fallback-without-model", "spare.model", config_text(SPARE, spare(model=None, uri="http://other/v1"))),
    ("primary-cannot-stream", "a.wire_api", primary("openai.a", fallback=["custom.local"])),
    ("missing-api-key", "a.api_key", primary("anthropic.a", uri=None, api_key=None)),
    ("invalid-uri", "a.uri", primary("custom.a", uri="localhost:8080/v1")),
    ("messages-on-custom", "a.uri", primary("custom.a", uri="https://example.com/v1/messages")),
    ("uri-doubled", "a.uri", primary("anthropic.a")),
    ("setting-ignored", "a.uri", primary("groq.a")),
    ("setting-ignored", "a.wire_api", primary("ollama.a", wire_api="responses")),
    ("idle-limit-fixed", "local.timeout_secs", config_text(TWO + "timeout_secs = 900")),
]
NOTES = [
    ("no-agent", "schema_version = 3", "quickstart"),
    ("old-schema", 'default_provider = "ollama"\ndefault_model = "m"', "zeroclaw config migrate"),
    ("native-tools-lost", config_text(SPARE, spare(native_tools=None)), "native_tools = true"),
    ("primary-cannot-stream", primary("openai.a"), 'wire_api = "responses"'),
    ("stream-time-limit", primary("openrouter.a", uri=None), "timeout_secs = 600"),
    ("cron-reruns-tools", config_text(TWO, '[cron.pay]\njob_type = "agent"'), "scheduler_retries = 0"),
    ("unpriced-model", config_text(TWO), "[cost.rates.providers.models.custom.model-a]"),
    (
        "trace-off",
        config_text(TWO, '[observability]\nlog_persistence = "none"'),
        'log_persistence = "rotating"',
    ),
    ("trace-off", config_text(TWO, '[observability]\nruntime_trace_mode = "none"'), "Replace the"),
    ("trace-window", config_text(TWO), 'log_persistence = "rotating"'),
    ("default-context", config_text(TWO), "Set `context_window`"),
    ("default-context", config_text(TWO + "context_window = 200000"), "`context_window` alone does not"),
    ("terminal-log-level", config_text(TWO), "zcdiag run -- zeroclaw"),
]
MISTAKES = [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS]


@pytest.mark.parametrize(
    ("severity", "finding_id", "key", "text"), MISTAKES, ids=[case[1] for case in MISTAKES]
)
def test_one_mistake_gives_one_finding(zcdiag, tmp_path, severity, finding_id, key, text):
    result = check_text(zcdiag, tmp_path, text, "--json")
    finding = result.json["findings"][0]
    report = check_text(zcdiag, tmp_path, text)

    assert (result.status, risks(result)) == (10, [(finding_id, severity)])
    assert finding["key"] is None if key is None else finding["key"].endswith(key)
    assert finding["line"]
    assert f"{severity}[{finding_id}]" in report.out
    # Fluent prints the bare name of a variable that it was not given.
    assert not re.search(r"`(name|ref|meant|lost|table|detail)`", finding["message"] + finding["help"])


@pytest.mark.parametrize(("finding_id", "text", "advice"), NOTES, ids=[case[0] for case in NOTES])
def test_a_note_gives_the_lines_that_settle_it(zcdiag, tmp_path, finding_id, text, advice):
    result = check_text(zcdiag, tmp_path, text, "--json", "--select", finding_id)
    assert result.status == 0
    assert advice in result.json["findings"][0]["help"]


def test_following_every_note_leaves_none(zcdiag, tmp_path):
    rest = """[observability]
log_persistence = "rotating"
[reliability]
scheduler_retries = 0
[cron.pay]
job_type = "agent"
delivery = { mode = "announce", channel = "telegram.home", to = "1001" }
[channels.telegram.home]
[cost.rates.providers.models.custom.model-a]
input_per_mtok = 1
[runtime_profiles.r]
max_context_tokens = 100000
"""
    profile = TWO + 'pricing = { "model-b" = 2.0 }\ncontext_window = 128000'
    text = config_text(profile, rest, agent='runtime_profile = "r"\ncron_jobs = ["pay"]')
    assert check_text(zcdiag, tmp_path, text, "--json", env={"RUST_LOG": "info"}).json["findings"] == []


def test_raised_retries_are_named_where_they_do_not_help(zcdiag, tmp_path):
    text = config_text(rest="[reliability]\nprovider_retries = 5")
    assert ("retries-unused", "warning") in risks(check_text(zcdiag, tmp_path, text, "--json"))
    assert risks(check_text(zcdiag, tmp_path, text, "--json", version="0.8.7")) == []


def test_a_folded_finding_comes_back_when_its_cause_is_ignored(zcdiag, tmp_path):
    result = check_text(
        zcdiag, tmp_path, config_text('fallback_model = "b"'), "--json", "--ignore", "unknown-key"
    )
    assert risks(result) == [("single-candidate", "warning")]


@pytest.mark.parametrize(
    ("version", "text"),
    [
        ("0.8.7", config_text("timeout_secs = 900")),
        ("0.8.7", config_text('cache_ttl = "1h"', "[tools]\n[channels_config.cli]")),
        (None, config_text(TWO + 'cache_ttl = "1h"')),
        ("0.8.4", config_text(rest="[todotracker]\nenabled = true")),
        ("0.8.5", config_text(TWO, "[cost.rates.tools.shell]\nper_call = 1\n[reliability]\napi_keys = []")),
        (
            "0.8.5",
            config_text(TWO + 'name = "left by migration"', "[observability]\nruntime_trace_mode = 'full'"),
        ),
        ("0.8.5", primary("groq.a", uri="https://api.groq.com/openai/v1/")),
        ("0.8.5", config_text(TWO, "[channels.slack.a]", agent='channels = ["slack.a"]')),
        ("0.8.5", config_text(TWO).replace(KEY, "pa$WORD-and-more")),
        ("0.8.5", config_text(f"{SPARE}\nvision = true", spare(vision=True))),
        ("0.9.0", config_text("brand_new = 1", "[brand_new]\na = 1")),
        ("0.9.0", primary("brand_new.a")),
        (
            "0.8.5",
            config_text(SPARE, spare(fallback=["custom.local"]))
            + '[agents.other]\nmodel_provider = "custom.spare"\nrisk_profile = "open"',
        ),
    ],
)
def test_what_is_or_may_be_valid_is_no_risk(zcdiag, tmp_path, version, text):
    result = check_text(zcdiag, tmp_path, text, "--json", version=version)
    assert (risks(result), result.json["agents"][0]["starts"]) == ([], True)


@pytest.mark.parametrize("name", ["ZEROCLAW_reliability__provider_retries", "ZEROCLAW_reliability__retrys"])
@pytest.mark.skipif("sys.platform == 'win32'", reason="Python upper-cases variable names there")
def test_a_bad_override_stops_every_agent(zcdiag, tmp_path, name):
    result = check_text(zcdiag, tmp_path, config_text(TWO), "--json", env={name: "many"})
    assert risks(result) == [("bad-override", "error")]
    assert (result.json["findings"][0]["variable"], result.json["agents"][0]["starts"]) == (name, False)


def with_runtime(settings, profile="", rest="", agent=""):
    rest = f"[runtime_profiles.r]\n{settings}\n{rest}"
    return config_text(profile, rest, agent=f'runtime_profile = "r"\n{agent}')


def with_delivery(delivery):
    job = f'[channels.telegram.home]\n[cron.news]\njob_type = "agent"\ndelivery = {{ {delivery} }}'
    return config_text(rest=job, agent='cron_jobs = ["news"]')


@pytest.mark.parametrize(
    ("severity", "finding_id", "key", "text"),
    [
        (
            "warning",
            "limit-overridden",
            "cost.daily_limit_usd",
            with_runtime("max_cost_per_day_cents = 5000"),
        ),
        (
            "note",
            "limit-overridden",
            "cost.daily_limit_usd",
            with_runtime("max_cost_per_day_cents = 4294967295"),
        ),
        (
            "note",
            "limit-overridden",
            "cost.monthly_limit_usd",
            config_text(rest="[cost]\ndaily_limit_usd = 50"),
        ),
        (
            "warning",
            "limit-overridden",
            "channels.message_timeout_secs",
            with_runtime("", "timeout_secs = 1800", "[channels.slack.a]", 'channels = ["slack.a"]'),
        ),
        ("note", "unused-setting", "enforcement.mode", config_text(rest='[cost.enforcement]\nmode = "warn"')),
        ("warning", "unused-setting", "mode", config_text(rest='[cost.enforcement]\nmode = "route_down"')),
        (
            "warning",
            "unused-setting",
            "log_tool_io",
            config_text(rest='[observability]\nlog_tool_io = "off"'),
        ),
        ("warning", "unused-setting", "a.num_ctx", primary("ollama.a", num_ctx=65536)),
        ("warning", "unused-setting", "r.eval.enabled", with_runtime("eval.enabled = true")),
        ("note", "cron-not-delivered", "cron.news.delivery", with_delivery('mode = "none"')),
        ("warning", "cron-not-delivered", "delivery", with_delivery('channel = "telegram.home", to = "1"')),
        ("warning", "cron-not-delivered", "delivery", with_delivery('mode = "announce", to = "1"')),
        (
            "warning",
            "cron-not-delivered",
            "delivery",
            with_delivery('mode = "announce", channel = "slack.a", to = "1"'),
        ),
        ("warning", "wrong-type", "schedule.kind", config_text(rest="[cron.a]\nschedule.kind = []")),
        ("note", "retired-key", "cost.prices", config_text(rest="[cost.prices.model-a]\ninput = 3.0")),
        ("note", "dangling-reference", "main.channels", config_text(agent='channels = ["cli"]')),
    ],
)
def test_a_setting_that_misleads_is_named(zcdiag, tmp_path, severity, finding_id, key, text):
    (found,) = check_text(zcdiag, tmp_path, text, "--json", "--select", finding_id, version="0.8.7").json[
        "findings"
    ]

    assert (found["severity"], found["key"].endswith(key)) == (severity, True)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/linter/generated").glob("*.toml")), ids=lambda path: path.stem
)
def test_a_config_that_zeroclaw_wrote_has_no_risk(zcdiag, tmp_path, path):
    result = check_text(zcdiag, tmp_path, path.read_bytes(), version="0.8.7")

    assert (result.status, "REDACTED" in result.out) == (0, False)


def test_a_harmless_value_is_quoted(zcdiag, tmp_path):
    assert 'channels = ["cli"]' in check_text(zcdiag, tmp_path, config_text(agent='channels = ["cli"]')).out


def test_a_release_that_writes_a_newer_schema_needs_config_migrate(zcdiag, tmp_path):
    def findings(version):
        options = ("--json", "--select", "old-schema")
        return check_text(zcdiag, tmp_path, config_text(), *options, version=version).json["findings"]

    assert findings("0.8.7") == []
    assert "`zeroclaw config set` refuses" in findings("0.9.0")[0]["why"]
