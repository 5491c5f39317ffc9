"""The keys that ZeroClaw reads and their types, for the sections that bear on a broken stream.

A shape is the name of a type, a tuple of allowed words, a one-item list for an array, or a dict for a table.
In a table, `*` stands for every key that is not named.
"""

from typing import Any, TypeAlias

from zcdiag.zeroclaw.config.families import FAMILIES, REGIONS

Shape: TypeAlias = Any

TEXT, FLAG, NUMBER, ANYTHING = "text", "flag", "number", "anything"
BYTE, COUNT, BIG_COUNT = "byte", "count", "big-count"
LARGEST = {BYTE: 2**8 - 1, COUNT: 2**32 - 1, BIG_COUNT: 2**63 - 1}
TABLE = {"*": ANYTHING}


class Lenient(tuple[str, ...]):
    """Allowed words, where any other value silently means the default: the first."""


class Record(dict[str, Shape]):
    """A table with more rules than the types of its keys."""

    def __init__(
        self, keys: dict[str, Shape], required: str = "", *, is_closed: bool = False, or_text: bool = False
    ) -> None:
        super().__init__(keys)
        self.required = required.split()
        # A key that is not named is a fault, and not merely ignored.
        self.is_closed = is_closed
        # A name may stand in place of the table.
        self.or_text = or_text


def _keys(shape: Shape, names: str) -> dict[str, Shape]:
    return dict.fromkeys(names.split(), shape)


PROFILE = {
    **_keys(TEXT, "api_key kind uri model tls_ca_cert_path"),
    **_keys([TEXT], "fallback fallback_models"),
    **_keys(FLAG, "requires_openai_auth merge_system_into_user replay_assistant_reasoning live_pricing"),
    **_keys(FLAG, "native_tools think vision thinking_passthrough cache_passthrough"),
    **_keys(ANYTHING, "provider_extra chat_template_kwargs"),
    **_keys(BIG_COUNT, "timeout_secs context_window"),
    "reasoning_effort_passthrough": FLAG,
    "temperature": NUMBER,
    "max_tokens": COUNT,
    "extra_headers": {"*": TEXT},
    "pricing": {"*": NUMBER},
    "wire_api": ("chat_completions", "responses"),
    "tool_result_image_policy": ("image_url", "omit"),
    "cache_ttl": ("5m", "1h"),
}
_OAUTH = {"auth_mode": ("api_key", "o_auth"), "oauth_client_id": TEXT}
_EXTRAS: dict[str, dict[str, Shape]] = {
    "anthropic": {"server_fallback_models": [TEXT]},
    "azure": _keys(TEXT, "resource deployment api_version"),
    "bedrock": {"region": TEXT},
    "gemini": _OAUTH | _keys(TEXT, "oauth_client_secret oauth_project"),
    "gemini_cli": {"binary_path": TEXT},
    "grok_cli": {
        **_keys(TEXT, "binary_path working_directory"),
        **_keys([TEXT], "env_passthrough extra_args"),
        "max_acp_stdout_bytes": BIG_COUNT,
    },
    "hailo_ollama": {"queue_timeout_secs": BIG_COUNT},
    "kilo": {"endpoint": ("gateway",)},
    "kilocli": {"binary_path": TEXT},
    "minimax": _OAUTH | {"oauth_refresh_token": TEXT},
    "ollama": {"num_ctx": COUNT, "num_predict": "integer", "temperature_override": NUMBER},
    "qwen": _OAUTH | _keys(TEXT, "oauth_refresh_token oauth_resource_url"),
}
_REQUIRED = {"grok_cli": "working_directory"}
for _family, _regions in REGIONS.items():
    _EXTRAS.setdefault(_family, {})["endpoint"] = tuple(_regions)

_AGENT = {
    **_keys(FLAG, "enabled acp_enable_mcp delegate_same_risk_profile"),
    **_keys(TEXT, "model_provider risk_profile runtime_profile classifier_provider summary_provider"),
    **_keys(TEXT, "tts_provider transcription_provider"),
    **_keys([TEXT], "channels cron_jobs skill_bundles knowledge_bundles mcp_bundles"),
    "a2a": {"published": FLAG, "exposed_skills": [TEXT]},
    "identity": _keys(TEXT, "format aieos_path aieos_inline"),
    "memory": {"backend": ("none", "sqlite", "postgres", "qdrant", "markdown", "lucid")},
    "precheck": {"enabled": FLAG, "timeout_secs": BIG_COUNT},
    "workspace": {
        "path": TEXT,
        "access": {"*": ("read", "write", "read_write")},
        "unrestricted_filesystem": FLAG,
        "read_memory_from": [Record({"agent": TEXT, "categories": [TEXT]}, "agent", or_text=True)],
    },
    "delegates": [
        Record({"agent": TEXT, "mode": ("bounded", "independent")}, "agent", is_closed=True, or_text=True)
    ],
}
_RUNTIME_PROFILE = {
    **_keys(FLAG, "agentic compact_context parallel_tools strict_tool_parsing single_tool_rounds"),
    **_keys(COUNT, "max_actions_per_hour max_cost_per_day_cents max_delegation_depth"),
    **_keys(BIG_COUNT, "agentic_timeout_secs delegation_timeout_secs shell_timeout_secs memory_recall_limit"),
    **_keys(BIG_COUNT, "keep_tool_context_turns max_context_tokens max_history_messages max_tool_iterations"),
    **_keys(BIG_COUNT, "max_system_prompt_chars max_tool_result_chars max_execution_tree_iterations"),
    "auto_classify": _keys(TEXT, "simple_hint standard_hint complex_hint cost_optimized_hint"),
    "context_compression": {
        **_keys(BIG_COUNT, "protect_first_n protect_last_n summary_max_chars source_max_chars"),
        **_keys(BIG_COUNT, "timeout_secs tool_result_retrim_chars"),
        **_keys(TEXT, "summary_provider summary_model identifier_policy"),
        "enabled": FLAG,
        "threshold_ratio": NUMBER,
        "max_passes": COUNT,
        "tool_result_trim_exempt": [TEXT],
    },
    "effort_routing": Record(
        {**_keys(TEXT, "local_hint cloud_hint"), "cloud_escalation": ("never", "auto")},
        "local_hint cloud_hint",
    ),
    "eval": {"enabled": FLAG, "min_quality_score": NUMBER, "max_retries": COUNT},
    "history_pruning": _keys(FLAG, "enabled collapse_tool_results")
    | _keys(BIG_COUNT, "max_tokens keep_recent"),
    "tool_receipts": _keys(FLAG, "enabled show_in_response inject_system_prompt"),
    "deferred_builtin_tools": FLAG,
    "context_compact_ratio": NUMBER,
    "prompt_injection_mode": ("full", "compact"),
    "tool_call_dedup_exempt": [TEXT],
    "tool_dispatcher": TEXT,
    "tool_filter_groups": [{"mode": ("always", "dynamic"), **_keys([TEXT], "tools keywords")}],
    "thinking": {
        "default_level": ("off", "minimal", "low", "medium", "high", "max"),
        "native_thinking": FLAG,
        "budget_tokens": {"*": COUNT},
        "display": ("off", "omitted", "updates", "summarized"),
    },
}
_RISK_PROFILE = {
    **_keys(FLAG, "workspace_only require_approval_for_medium_risk block_high_risk_commands sandbox_enabled"),
    **_keys([TEXT], "allowed_commands forbidden_paths shell_env_passthrough auto_approve always_ask"),
    "level": ("readonly", "supervised", "full"),
    **_keys([TEXT], "allowed_roots allowed_tools excluded_tools firejail_args"),
    **_keys(TEXT, "sandbox_backend sandbox_image"),
    "deny_all_tools": FLAG,
    "delegation_policy": {"mode": ("forbidden", "allow")},
    "approval_route": Record(
        {
            **_keys(TEXT, "approver_channel approver_recipient"),
            "on_no_approver": ("deny", "inherit-originator"),
            "timeout_secs": BIG_COUNT,
        },
        "approver_channel",
    ),
}
_RELIABILITY = {
    **_keys(COUNT, "provider_retries scheduler_retries"),
    **_keys(BIG_COUNT, "provider_backoff_ms scheduler_poll_secs"),
    **_keys(BIG_COUNT, "channel_initial_backoff_secs channel_max_backoff_secs"),
    "api_keys": [TEXT],
}
_OBSERVABILITY = {
    **_keys(TEXT, "log_persistence_path otel_endpoint otel_service_name"),
    **_keys(BIG_COUNT, "log_persistence_max_bytes log_persistence_max_entries log_tool_io_truncate_bytes"),
    **_keys(BIG_COUNT, "log_persistence_retention_max_age_days log_persistence_retention_max_files"),
    **_keys(BIG_COUNT, "log_persistence_max_entries_per_segment"),
    **_keys(BIG_COUNT, "otel_genai_content_max_chars otel_tool_io_max_chars"),
    **_keys(Lenient(("off", "redacted", "full")), "log_llm_request_payload otel_genai_content otel_tool_io"),
    "backend": Lenient(("none", "log", "verbose", "prometheus", "otel", "noop", "otlp", "opentelemetry")),
    "log_persistence": Lenient(("rolling", "none", "full", "rotating")),
    "log_tool_io": Lenient(("redacted", "off", "full")),
    "log_persistence_rotate_daily": FLAG,
    "log_tool_io_denylist": [TEXT],
    "otel_headers": {"*": TEXT},
}
_RATE = _keys(NUMBER, "input_per_mtok output_per_mtok cached_input_per_mtok cache_write_per_mtok")
_COST = {
    **_keys(FLAG, "enabled allow_override track_per_agent"),
    **_keys(NUMBER, "daily_limit_usd monthly_limit_usd"),
    "warn_at_percent": BYTE,
    "enforcement": {"mode": TEXT, "route_down_model": TEXT, "reserve_percent": BYTE},
    "rates": {
        "providers": {"models": {"*": {"*": _RATE}}, "tts": TABLE, "transcription": TABLE},
        "tools": TABLE,
    },
}
_PACING = {
    **_keys(BIG_COUNT, "step_timeout_secs message_timeout_scale_max loop_detection_no_progress_min_calls"),
    **_keys(BIG_COUNT, "loop_detection_max_repeats loop_detection_min_elapsed_secs"),
    "loop_detection_window_size": BIG_COUNT,
    "loop_detection_enabled": FLAG,
    "loop_ignore_tools": [TEXT],
}
_OTHER_SECTIONS = """
    a2a acp backup browser browser_delegate channels claude_code claude_code_runner cloud_ops codex_cli
    composio conversational_ai data_retention decision_models delegate enroll escalation eval file_download
    file_upload file_upload_bundle gateway gemini_cli google_workspace hardware heartbeat hooks http_request
    image_gen jira knowledge knowledge_bundles link_enricher linkedin mcp mcp_bundles media_pipeline memory
    microsoft365 multimodal nodes notion oidc onboard_state opencode_cli peer_groups peripherals
    permission_profiles pipeline plugins project_intel proxy query_classification relay rpc runtime scheduler
    secrets security security_ops shell_tool skill_bundles skills sop storage text_browser tools
    node_transport todotracker transcription trust tts tunnel users verifiable_intent
    web_fetch web_search wss
"""

SCHEMA: dict[str, Shape] = {
    **_keys(TABLE, _OTHER_SECTIONS),
    "schema_version": COUNT,
    "locale": TEXT,
    "providers": {
        "models": {
            name: {"*": Record(PROFILE | _EXTRAS.get(name, {}), _REQUIRED.get(name, ""))} for name in FAMILIES
        },
        "tts": TABLE,
        "transcription": TABLE,
    },
    "agents": {"*": _AGENT},
    "runtime_profiles": {"*": _RUNTIME_PROFILE},
    "risk_profiles": {"*": _RISK_PROFILE},
    "reliability": _RELIABILITY,
    "observability": _OBSERVABILITY,
    "cost": _COST,
    "pacing": _PACING,
    "cron": {"*": {"enabled": FLAG, "job_type": TEXT, "schedule": TABLE, **TABLE}},
    "model_routes": [_keys(TEXT, "hint model_provider model api_key")],
    "embedding_routes": [TABLE],
}

# For each `kind` of a cron job's schedule, the key that it needs and that key's type.
SCHEDULES = {"cron": ("expr", TEXT), "every": ("every_ms", BIG_COUNT), "at": ("at", TEXT)}

# Older spellings that ZeroClaw still reads, where the table has the newer one.
OLD_NAMES = {
    "runtime_trace_mode": "log_persistence",
    "runtime_trace_path": "log_persistence_path",
    "runtime_trace_max_entries": "log_persistence_max_entries",
    "azure_openai_resource": "resource",
    "azure_openai_deployment": "deployment",
    "azure_openai_api_version": "api_version",
    "allowed_path": "allowed_roots",
    "allowed_paths": "allowed_roots",
    "channels_config": "channels",
    "mcpServers": "mcp",
}
