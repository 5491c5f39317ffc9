"""What differs between ZeroClaw releases. A new release is one more entry in `RELEASES`."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Version = tuple[int, int, int]


class Release(NamedTuple):
    version: Version
    # After a stream breaks before output, is the candidate that streamed asked again...
    retries_lone_candidate: bool = True  # when it is the only one?
    retries_among_several: bool = True  # when there are others?
    # Anthropic: a stop reason with no `message_stop` counts as a finished stream.
    accepts_bare_stop_reason: bool = True
    rejects_empty_reply: bool = False
    # Anthropic: the stop reason `refusal` is an error.
    rejects_refusal: bool = False
    # Chat and Responses: `timeout_secs` can raise the 300 s idle limit.
    idle_limit_follows_timeout: bool = False
    # OpenRouter: `timeout_secs` bounds the whole stream, in place of an idle limit.
    openrouter_total_timeout: bool = True
    closed_tab_cancels: bool = True
    # A failed RPC or ACP turn keeps its partial text, and in ACP mode its tool calls.
    stores_failed_turns: bool = False
    # Cancelling a model call leaves a failed `llm_response` row.
    logs_cancelled_call: bool = False
    # A ledger row names its session, where the turn has one.
    ledger_names_session: bool = False
    newest_schema: int = 3
    traces_by_default: bool = True
    # Tools are sent natively only if every candidate takes them, and not just the first.
    native_tools_need_all: bool = False
    # Images are accepted only if every candidate takes them.
    vision_needs_all: bool = False
    # An entry of `read_memory_from` may be a table, and not just a name.
    scopes_memory_grants: bool = False
    # `native_tools` switches any chat family, and not just `custom` and `groq`.
    native_tools_switch_anywhere: bool = False
    # A `[[model_routes]]` entry with a blank field is passed over.
    skips_blank_routes: bool = False
    # A price missing under the full model id is looked up under the short one.
    merges_rates_by_field: bool = False
    # A `glm` or `zai` key that is not `id.secret` fails without a request.
    checks_zhipu_key: bool = False
    # History is trimmed to the profile's `context_window`, even if `max_context_tokens` is higher.
    history_fits_context_window: bool = False
    # Config keys that this release lacks and another has. Each is the last one or two parts of a path,
    # and a leading dot marks a top-level key.
    lacks_keys: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def is_newer_than_recorded(self) -> bool:
        """Whether this release may have keys and provider families that zcdiag has never seen."""
        return self.version > RECORDED[-1].version


_KEYS_OF_086 = frozenset({
    ".decision_models", ".oidc", ".permission_profiles", ".rpc", ".tools", ".users", "models.crusoe",
    "models.hailo_ollama", "cache_passthrough", "cache_ttl", "reasoning_effort_passthrough",
    "thinking_passthrough", "server_fallback_models", "context_compact_ratio", "deferred_builtin_tools",
    "effort_routing", "max_execution_tree_iterations", "single_tool_rounds", "cache_write_per_mtok",
    "log_persistence_max_entries_per_segment", "loop_detection_no_progress_min_calls",
    "deny_all_tools", "sandbox_image", "approver_recipient",
})  # fmt: skip
_KEYS_OF_085 = frozenset({
    ".enroll", ".relay", "models.atlascloud", "models.grok_cli", "models.zerorouter", "thinking.display",
    "tool_result_image_policy",
})  # fmt: skip
_RETIRED_IN_085 = frozenset({".node_transport", ".todotracker"})

_V084 = Release((0, 8, 4), lacks_keys=_KEYS_OF_085 | _KEYS_OF_086)
_V075 = _V084._replace(version=(0, 7, 5), newest_schema=2, traces_by_default=False)
_V085 = _V084._replace(
    version=(0, 8, 5),
    retries_lone_candidate=False,
    retries_among_several=False,
    accepts_bare_stop_reason=False,
    rejects_empty_reply=True,
    logs_cancelled_call=True,
    native_tools_need_all=True,
    vision_needs_all=True,
    lacks_keys=_RETIRED_IN_085 | _KEYS_OF_086,
)
_V086 = _V085._replace(
    version=(0, 8, 6),
    retries_lone_candidate=True,
    rejects_refusal=True,
    idle_limit_follows_timeout=True,
    openrouter_total_timeout=False,
    closed_tab_cancels=False,
    stores_failed_turns=True,
    ledger_names_session=True,
    skips_blank_routes=True,
    scopes_memory_grants=True,
    merges_rates_by_field=True,
    history_fits_context_window=True,
    lacks_keys=_RETIRED_IN_085,
)
_V087 = _V086._replace(version=(0, 8, 7), native_tools_switch_anywhere=True, checks_zhipu_key=True)
# Known from its release notes only.
_V090 = _V087._replace(version=(0, 9, 0), newest_schema=4)

RELEASES = (_V075, _V084, _V085, _V086, _V087, _V090)
NEWEST = RELEASES[-1]
# The releases that zcdiag has been checked against, by recordings.
RECORDED = (_V084, _V085, _V086, _V087)
# From 0.9 on, a turn ends as a success when one tool call has failed this often in the same way.
FAILURES_THAT_STOP_A_TURN = 4
# Older releases have no agents or candidates.
FIRST_WITH_AGENTS: Version = (0, 8, 0)
FIRST_SERIES_WITH_AGENTS = ".".join(map(str, FIRST_WITH_AGENTS[:2]))


def last_change(behaviour: Callable[[Release], object]) -> dict[str, str]:
    """Variables for a message: `until` is the last release of the old behaviour, `since` the next."""
    old, new = [(old, new) for old, new in pairwise(RELEASES) if behaviour(old) != behaviour(new)][-1]
    return {"until": old.name, "since": new.name}


LONE_RETRY_CHANGE = last_change(lambda release: release.retries_lone_candidate)
# ZeroClaw retried a lone candidate, stopped doing so, and began again. This is the release before it stopped.
LAST_EARLY_LONE_RETRY = next(old.name for old, new in pairwise(RELEASES) if not new.retries_lone_candidate)
IDLE_LIMIT_CHANGE = last_change(lambda release: release.idle_limit_follows_timeout)


def parse_version(text: str) -> Version | None:
    found = re.match(r"(?:zeroclaw )?v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", text.strip())
    return (int(found[1]), int(found[2]), int(found[3] or 0)) if found else None


def release_for(version: Version) -> Release:
    """How `version` behaves: as the nearest known release of its series, else as the last one before it."""
    series = [release for release in RELEASES if release.version[:2] == version[:2]] or list(RELEASES)
    earlier = [release for release in series if release.version <= version]
    return (earlier[-1] if earlier else series[0])._replace(version=version)


@lru_cache(maxsize=32)
def release_named(text: str | None) -> Release | None:
    version = parse_version(text) if text else None
    return release_for(version) if version else None
