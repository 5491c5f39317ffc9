"""Advice names the limit that binds, and only settings that work for the provider at hand."""

import json

import pytest
from recorded import FOLDER

REPORTS = FOLDER / "reports"
CONFIG = """
schema_version = 3
[providers.models.{family}.main]
model = "model-a"
api_key = "example-key"
{profile}
[agents.main]
model_provider = "{family}.main"
risk_profile = "open"
runtime_profile = "roomy"
[risk_profiles.open]
[runtime_profiles.roomy]
{runtime}
"""
WINDOW_ROW = "Provider-facing request exceeds the active model context window"
FLOOR = (
    "system prompt and tool definitions (9000 tokens) alone meet or exceed the context budget (8000 tokens)"
)
OVERFLOW = "X API error (400 Bad Request): prompt is too long: 213462 tokens > 200000 maximum"
EFFORT = "X API error (400 Bad Request): Function tools with reasoning_effort are not supported for model-a"


@pytest.fixture
def advice_on_error(explain, tmp_path):
    """The advice for a pasted error, beside an install with this config."""

    def run(error, family="openai", profile="", runtime=""):
        (tmp_path / "config.toml").write_text(CONFIG.format(family=family, profile=profile, runtime=runtime))
        answer = explain("--config-dir", tmp_path, "-", stdin=f"Error: {error}\n")
        return answer["fixes"][0]["advice"]

    return run


@pytest.fixture
def advice_on_last_row(explain, tmp_path):
    """The advice for a recorded trace whose last row is changed."""

    def run(name, attributes, **fields):
        *rows, last = map(json.loads, (REPORTS / name).read_text("utf-8").splitlines())
        rows.append(last | fields | {"attributes": attributes})
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return explain(tmp_path / name)["fixes"][0]["advice"]

    return run


@pytest.mark.parametrize(
    ("error", "options", "words"),
    [
        (
            "Budget exceeded: $10.5252 of $10.00 Day limit.",
            {},
            "is $10.00. Raise `daily_limit_usd` in [cost]",
        ),
        ("Budget exceeded: $101.2000 of $100.00 Month limit.", {}, "is $100.00. Raise `monthly_limit_usd`"),
        (
            "Budget exceeded for agent `main`: $0.6000 of $0.50 Day daily ceiling.",
            {},
            "is $0.50. Raise `max_cost_per_day_cents` in [runtime_profiles.roomy]",
        ),
        ("Agent exceeded maximum tool iterations (7)", {}, "at most 7 rounds"),
        ("Agent exhausted the execution-tree iteration budget", {}, "`max_execution_tree_iterations`"),
        (FLOOR, {"runtime": "max_context_tokens = 8000"}, "is 8,000. Raise `max_context_tokens`"),
        (FLOOR, {"profile": "context_window = 8000"}, "`context_window` in [providers.models.openai.main]"),
        (FLOOR, {"runtime": "context_compact_ratio = 0.25"}, "Raise `context_compact_ratio`"),
        (
            FLOOR,
            {"runtime": "history_pruning = {enabled = true, max_tokens = 8000}"},
            "Raise `history_pruning.max_tokens`",
        ),
        (OVERFLOW, {}, "set `context_window = 200000`"),
        (OVERFLOW, {"profile": "context_window = 200000"}, "lower `context_window`"),
        (EFFORT, {}, 'Set `wire_api = "responses"` in [providers.models.openai.main]'),
        (EFFORT, {"family": "litellm"}, "give the agent a `custom` profile"),
        ("client error (Connect): dns error", {"family": "groq"}, "could not reach the provider. Check this"),
        ("The selected model provider timed out.", {"family": "gemini"}, "ignores `timeout_secs`"),
        (
            "Agent loop aborted: repeated prompt-required tool call 'shell' with identical arguments",
            {},
            "`auto_approve` in [risk_profiles.open]",
        ),
    ],
)
def test_the_advice_for_an_error_fits_the_config(advice_on_error, error, options, words):
    assert words in advice_on_error(error, **options)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("Configured", "] is 32,000. Set that"),
        ("CompatibilityFallback", "assumes that the model takes 32,000"),
    ],
)
def test_a_row_gives_the_context_window(advice_on_last_row, source, words):
    figures = {
        "estimated_tokens": 37436,
        "model_context_window": 32000,
        "model_context_window_source": source,
    }

    advice = advice_on_last_row("budget-amounts.jsonl", figures, message=WINDOW_ROW)

    assert "about 37,436 tokens" in advice
    assert words in advice


@pytest.mark.parametrize("dollars", ["ten", None, [10], -1, float("inf")])
def test_a_row_with_no_usable_amount_gets_the_general_advice(advice_on_last_row, dollars):
    advice = advice_on_last_row("budget-amounts.jsonl", {"limit_usd": dollars, "period": "Day"})

    assert advice.startswith("Raise the limit that was reached")


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("Discord send message failed (429 Too Many Requests): slow down", "Wait a minute"),
        ("Slack chat.postMessage failed: ratelimited", "Wait a minute"),
        ("Telegram sendMessage failed (429 Too Many Requests): retry after 3600", "wait 1 h"),
        ("Telegram sendMessage failed (401 Unauthorized): Unauthorized", "refused the bot's token"),
        ("Telegram sendMessage failed (403 Forbidden): bot was blocked by the user", "Unblock it"),
        ("Telegram sendMessage failed (400 Bad Request): message is too long", "this one message"),
        ("Telegram sendMessage failed (502 Bad Gateway): Bad Gateway", "an error of its own"),
        ("error sending request", "can reach the chat service"),
    ],
)
def test_an_undelivered_reply_is_advised_by_its_reason(advice_on_last_row, error, words):
    attributes = {"error": error, "sender": "example_user", "message_id": "telegram_1001_1"}

    assert words in advice_on_last_row("reply-flood-advice.jsonl", attributes)
