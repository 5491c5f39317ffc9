"""ZeroClaw's built-in tools, 0.7.5 to 0.8.7, as data. None stands for a read."""

from __future__ import annotations

from typing import TypeAlias

from zcdiag.effects import changes as c
from zcdiag.effects.changes import Change
from zcdiag.effects.model import Repeat

ToolEffect: TypeAlias = "Change | ByArgument | IfArgumentSet | FetchesUrl | None"


class ByArgument:
    """An effect that depends on one argument. Each key of `cases` is a space-separated list of values."""

    __slots__ = ("argument", "cases", "default", "otherwise")

    def __init__(
        self,
        cases: dict[str, ToolEffect],
        argument: str = "action",
        default: str | None = None,
        otherwise: Change = c.NOT_KNOWN,
    ) -> None:
        self.cases = {value: tool_effect for values, tool_effect in cases.items() for value in values.split()}
        self.argument = argument
        self.default = default
        self.otherwise = otherwise


class IfArgumentSet:
    """An effect that is `change`, unless an argument is absent or has the harmless value."""

    __slots__ = ("argument", "change", "harmless")

    def __init__(self, argument: str, change: Change, harmless: object = None) -> None:
        self.argument = argument
        self.change = change
        self.harmless = harmless


class FetchesUrl:
    """Sends a GET to the URL in an argument, and also makes `change`.

    If `is_api_path`, the argument is only a path in the API that the tool is configured for.
    """

    __slots__ = ("argument", "change", "is_api_path")

    def __init__(
        self, argument: str = "url", change: Change | None = None, *, is_api_path: bool = False
    ) -> None:
        self.argument = argument
        self.change = change
        self.is_api_path = is_api_path


# The arguments that name a call's target, in order of preference.
_TARGETS = {
    "shell": "command",
    "file_read file_write file_edit image_info deliver_file git_operations pdf_read": "path",
    "glob_search content_search": "pattern",
    "file_download": "dest_path",
    "file_upload": "file_path",
    "file_upload_bundle": "file_paths",
    "screenshot image_gen": "filename",
    "backup data_management": "command",
    "http_request web_fetch text_browser browser_open browser_delegate": "url",
    # A terminal's progress line does not say whether it shows the action or the query.
    "web_search_tool discord_search tool_search memory_recall": "query action",
    "weather": "location",
    "browser": "url selector path",
    "git_forge": "repo path",
    "jira": "issue_key project_key",
    "notion": "page_id database_id",
    "linkedin": "post_id",
    "microsoft365": "to channel_id event_id",
    "google_workspace": "service",
    "composio": "tool_slug action_name",
    "email_read": "uid",
    "send_via send_message_to_peer": "target",
    "ask_user escalate_to_human": "channel",
    "poll": "recipient channel",
    "reaction": "message_id",
    "channel_room": "name room_id",
    "canvas": "canvas_id",
    "sessions_history sessions_send sessions_reset sessions_delete": "session_id",
    "memory_store memory_forget": "key",
    "memory_purge": "namespace session_id",
    "knowledge": "title query",
    "model_switch": "model_provider",
    "model_routing_config": "hint name",
    "read_skill mcp_prompts sop_execute workspace": "name",
    "skill_view skill_manage": "slug",
    "mcp_resources": "uri",
    "delegate": "agent parallel",
    "spawn_subagent": "prompt",
    "cron_add": "name command",
    "cron_run cron_update cron_remove cron_runs": "job_id",
    "schedule": "command id",
    "sop_advance sop_approve": "run_id",
    "sop_workshop": "id sop_name",
    "claude_code codex_cli gemini_cli opencode_cli claude_code_runner": "working_directory",
    "a2a_send a2a_discover a2a_get_task a2a_cancel": "peer",
    "gpio_read gpio_rpi_read gpio_write gpio_rpi_write gpio_rpi_blink gpio_aardvark": "pin",
    "read_device device_read_code set_device device_exec device_write_code": "device",
    "datasheet": "device_name",
    "i2c_read i2c_write": "addr",
    "swarm": "swarm",
}

# For these tools, the description names the file that is changed instead of the tool.
NAMED_BY_PATH = frozenset(("file_write", "file_edit", "file_download", "file_upload", "file_upload_bundle"))

READING_METHODS = "GET HEAD OPTIONS get head options"

_READERS = """
    file_read glob_search content_search image_info pdf_read
    web_search_tool weather email_search email_read discord_search sessions_list sessions_current
    sessions_history memory_recall memory_export read_skill skills_list skill_view tool_search
    mcp_resources mcp_prompts llm_task calculator report_template project_intel cloud_ops cloud_patterns
    vi_verify security_ops cron_list cron_runs sop_list sop_status a2a_discover a2a_get_task gpio_read
    gpio_rpi_read read_device device_read_code hardware_board_info hardware_memory_map hardware_memory_read
    hardware_capabilities rpi_system_info i2c_scan i2c_read look listen sense
"""

_STASH = c.CHANGES_REPOSITORY.checked_by("git stash list")

_TOOL_EFFECTS: dict[str, ToolEffect] = {
    _READERS: None,
    "file_write file_download": c.WRITES,
    "file_edit": c.EDITS,
    "file_upload file_upload_bundle": c.UPLOADS,
    # Delivering a file stores a copy under `uploads/`.
    "deliver_file": c.WRITES_FILES,
    "web_fetch text_browser": FetchesUrl(),
    "screenshot": c.CHANGES_FILES,
    "git_operations": ByArgument(
        {
            "status diff log branch": None,
            "add checkout": c.UPDATES_REPOSITORY,
            "commit": c.COMMITS,
            "stash": ByArgument(
                {"list": None, "push save pop": _STASH, "drop": c.DISCARDS_WORK.checked_by("git stash list")},
                default="push",
            ),
            "worktree": ByArgument(
                {"list": None, "add remove prune": c.CHANGES_REPOSITORY.checked_by("git worktree list")},
                "subcommand",
            ),
        },
        "operation",
    ),
    "backup": ByArgument(
        {
            "list verify": None,
            "create": c.ADDS_RECORD,
            "restore": IfArgumentSet(
                "confirm", c.CHANGES_FILES.repeating(Repeat.IRREVERSIBLE), harmless=False
            ),
        },
        "command",
    ),
    "data_management": ByArgument(
        {"retention_status stats": None, "purge": IfArgumentSet("dry_run", c.PURGES, harmless=True)},
        "command",
    ),
    "http_request": ByArgument(
        {READING_METHODS: FetchesUrl()}, "method", default="GET", otherwise=c.SENDS_DATA
    ),
    "browser_open": FetchesUrl(change=c.CHANGES_STATE.repeating(Repeat.DUPLICATE)),
    "browser": ByArgument(
        {
            "snapshot get_text get_title get_url is_visible wait": None,
            "open": FetchesUrl(change=c.SETS_STATE),
            "scroll hover mouse_move close": c.SETS_STATE,
            # With no `path`, the default backend chooses a file itself.
            "screenshot screen_capture": c.WRITES_FILES,
            "click fill type press mouse_click mouse_drag key_type key_press": c.OPERATES_PAGE,
            "find": ByArgument(
                {"text": None, "hover": c.SETS_STATE, "click fill check": c.OPERATES_PAGE}, "find_action"
            ),
        }
    ),
    "git_forge": ByArgument(
        {
            "describe list read files": None,
            "create add request": c.CREATES_REMOTE,
            "update remove close": c.CHANGES_REMOTE,
            "merge": c.CHANGES_REMOTE.repeating(Repeat.IRREVERSIBLE),
            "delete": c.DELETES_REMOTE,
            "raw": ByArgument(
                {READING_METHODS: FetchesUrl("path", is_api_path=True)}, "method", otherwise=c.CHANGES_REMOTE
            ),
        }
    ),
    "jira": ByArgument(
        {
            "get_ticket search_tickets list_projects myself list_transitions": None,
            "comment_ticket create_ticket": c.CREATES_REMOTE,
            "transition_ticket": c.CHANGES_REMOTE,
        }
    ),
    "notion": ByArgument(
        {
            "query_database read_page search": None,
            "create_page": c.CREATES_REMOTE,
            "update_page": c.CHANGES_REMOTE,
        }
    ),
    "linkedin": ByArgument(
        {
            "list_posts get_engagement get_profile get_content_strategy": None,
            "create_post comment": c.CREATES_REMOTE,
            "react": c.CHANGES_REMOTE,
            "delete_post": c.DELETES_REMOTE,
        }
    ),
    "microsoft365": ByArgument(
        {
            "mail_list teams_message_list calendar_events_list": None,
            "onedrive_list onedrive_download sharepoint_search": None,
            "mail_send teams_message_send": c.SENDS_MESSAGE,
            "calendar_event_create": c.CREATES_REMOTE,
            "calendar_event_delete": c.DELETES_REMOTE,
        }
    ),
    "google_workspace": ByArgument({"list get": None}, "method", otherwise=c.CHANGES_REMOTE),
    "composio": ByArgument(
        {"list list_accounts connected_accounts": None, "connect": c.CHANGES_REMOTE, "execute": c.NOT_KNOWN}
    ),
    "image_gen": c.CREATES_REMOTE,
    "send_via": IfArgumentSet("body", c.SENDS_MESSAGE),
    "send_message_to_peer ask_user escalate_to_human pushover poll": c.SENDS_MESSAGE,
    "reaction": c.CHANGES_REMOTE.repeating(Repeat.OVERWRITE),
    "channel_room": c.CREATES_REMOTE,
    "canvas": ByArgument({"snapshot": None, "render clear": c.SETS_STATE, "eval": c.RUNS_CODE}),
    "sessions_send": c.ADDS_RECORD,
    "sessions_reset sessions_delete memory_purge": c.PURGES,
    "memory_store memory_forget": c.CHANGES_MEMORY,
    "knowledge": ByArgument(
        {
            "search suggest expert_find lessons_extract graph_stats graph_neighbors": None,
            "client_network interaction_log": None,
            "capture relate": c.ADDS_RECORD,
        }
    ),
    "model_switch": ByArgument({"get list_model_providers list_models": None, "set": c.CHANGES_SETTINGS}),
    "model_routing_config": ByArgument(
        {
            "get list_hints": None,
            "set_default upsert_scenario remove_scenario upsert_agent remove_agent": c.CHANGES_SETTINGS,
        },
        default="get",
    ),
    "proxy_config": ByArgument(
        {"get list_services": None, "set disable apply_env clear_env": c.CHANGES_SETTINGS}, default="get"
    ),
    "TodoWrite cron_update cron_remove": c.SETS_STATE,
    "skill_manage": ByArgument({"patch write_file": c.WRITES_FILES, "archive": c.CHANGES_FILES}),
    "delegate": ByArgument(
        {
            "delegate": c.STARTS_WORK,
            "check_result list_results await_sessions": None,
            "cancel_task": c.CHANGES_STATE,
        },
        default="delegate",
        otherwise=c.STARTS_WORK,
    ),
    "spawn_subagent cron_run sop_execute sop_advance sop_approve a2a_send swarm": c.STARTS_WORK,
    "claude_code codex_cli gemini_cli opencode_cli claude_code_runner browser_delegate": c.STARTS_WORK,
    "cron_add": c.SCHEDULES.checked_by("zeroclaw cron list"),
    "schedule": ByArgument(
        {
            "list get": None,
            "create add once": c.SCHEDULES.checked_by("zeroclaw cron list"),
            "cancel remove pause resume": c.SETS_STATE,
        }
    ),
    "sop_workshop": ByArgument(
        {"list inspect": None, "propose capture_run apply reject quarantine": c.CHANGES_STATE}
    ),
    "a2a_cancel": c.CHANGES_REMOTE,
    "gpio_write gpio_rpi_write gpio_rpi_blink set_device device_exec device_write_code": c.OPERATES_DEVICE,
    "arduino_upload pico_flash i2c_write spi_transfer drive speak emote": c.OPERATES_DEVICE,
    "gpio_aardvark": ByArgument({"get": None}, otherwise=c.OPERATES_DEVICE),
    "datasheet": ByArgument({"search list read": None, "download": c.WRITES_FILES}),
    "workspace": ByArgument(
        {"list info export": None, "switch": c.CHANGES_SETTINGS, "create": c.CHANGES_FILES}
    ),
}

BUILT_IN = {name: tool_effect for names, tool_effect in _TOOL_EFFECTS.items() for name in names.split()}
TARGET_ARGUMENTS = {name: keys.split() for names, keys in _TARGETS.items() for name in names.split()}
