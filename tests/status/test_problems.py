"""When each kind of problem begins and ends, through `status` and `explain`."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from made_up import CONFIG, Trace, stamp

DAY = 86400
BOT = CONFIG + '[channels.telegram.home]\nenabled = true\nbot_token = "1000:example-token-of-the-bot"\n'
REFUSED = "Telegram getUpdates API error (code=401): Unauthorized"
CONFLICT = "Telegram polling conflict (409): . Ensure only one `zeroclaw` process is using this bot token."
BLOCKED = "Transient failure parsing update; leaving offset unadvanced so the next poll retries it"
HELD = "Telegram sendMessage rate limited; waiting retry_after before resending"
LISTENER = "channel listener error; restarting"


def on(channel):
    return {"channel": channel, "channel_type": channel.split(".")[0]}


HOME = on("telegram.home")


def failing(*, updated, last_ok=None, error="channel reported unhealthy", restarts=0):
    return {
        "status": "error",
        "last_error": error,
        "updated_at": stamp(updated),
        "last_ok": last_ok and stamp(last_ok),
        "restart_count": restarts,
    }


class Bot:
    """An install whose one turn was answered at time 10."""

    def __init__(self, folder, zcdiag):
        self.folder, self.zcdiag = folder, zcdiag
        self.trace, self.config, self.components = Trace(), BOT, {}
        self.trace.chat(10, "ann", "What is new?", error=None)

    def log(self, times, message, scope=HOME, **attributes):
        for time in times:
            self.trace.row(time, message, scope, **attributes)

    def options(self, at, *, started=0, last_seen=None):
        options = self.trace.install(self.folder, self.config, at=at)
        seen = last_seen or at
        state = {
            "written_at": stamp(seen),
            "uptime_seconds": int(seen - started),
            "components": self.components,
        }
        (self.folder / "state").mkdir(exist_ok=True)
        (self.folder / "state/daemon_state.json").write_text(json.dumps(state))
        return options

    def problems(self, at, **daemon):
        result = self.zcdiag("status", "--json", *self.options(at, **daemon))
        problems = result.json["problems"]
        assert result.status == 10 or not problems
        assert not [
            one for one in problems if one["message"].startswith("problem-") or "help-" in one["help"]
        ]
        return problems

    def ids(self, at, **daemon):
        return [(one["id"], one["subject"]) for one in self.problems(at, **daemon)]

    def store(self, path, script):
        (path := self.folder / "data" / path).parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    def cron(self, *statuses, enabled=1):
        runs = (
            f"(NULL, 'j1', '{stamp(at)}', '{stamp(at)}', '{one}', 'No space left')"
            for at, one in enumerate(statuses, 100)
        )
        self.store(
            "cron/jobs.db",
            f"""DROP TABLE IF EXISTS cron_jobs; DROP TABLE IF EXISTS cron_runs;
            CREATE TABLE cron_jobs (id, name, job_type, prompt, enabled);
            CREATE TABLE cron_runs (id INTEGER PRIMARY KEY, job_id, started_at, finished_at, status, output);
            INSERT INTO cron_jobs VALUES ('j1', 'backup', 'shell', NULL, {enabled});
            INSERT INTO cron_runs VALUES {", ".join(runs)};""",
        )

    def heartbeat(self, at, task, status):
        self.store(
            "heartbeat/history.db",
            f"""CREATE TABLE IF NOT EXISTS heartbeat_runs
            (id INTEGER PRIMARY KEY, task_text, started_at, finished_at, status, output);
            INSERT INTO heartbeat_runs VALUES (NULL, '{task}', '{stamp(at)}', '{stamp(at)}', '{status}', 'Oops');""",
        )


@pytest.fixture
def bot(tmp_path, zcdiag):
    return Bot(tmp_path / "install", zcdiag)


def test_a_refused_token_is_one_problem_until_a_message_arrives(bot):
    token = [("token-refused", "telegram.home")]
    bot.log(range(100, 200, 5), REFUSED)
    assert bot.problems(200)[0]["since"] == stamp(100)
    assert bot.ids(200) == token

    # The rows have stopped, and the state file has not caught up.
    bot.components["channel:telegram.home"] = failing(updated=240, last_ok=90)
    assert bot.ids(255) == token

    bot.trace.chat(250, "ann", "Are you back?", error=None)
    assert bot.ids(255) == []


def test_a_channel_problem_ends_when_its_rows_stop_or_the_daemon_restarts(bot):
    bot.log(range(100, 200, 5), REFUSED)

    assert bot.ids(300) == []
    assert bot.ids(205, started=200) == []
    bot.log([195.2], "Received SIGTERM, shutting down...", {})
    assert bot.ids(200.5, started=195.5) == []


@pytest.mark.parametrize(
    ("channel", "message", "attributes", "expected"),
    [
        ("telegram.a", "Startup probe: API error : ; retrying in 5s", {"error_code": 404}, "token-refused"),
        ("telegram.a", "Telegram getUpdates API error (code=502): Bad Gateway", {}, "channel-failing"),
        (
            "telegram.a",
            "poll error",
            {"error": "error for url (http://h:401/bot401:x/get)"},
            "channel-failing",
        ),
        ("discord.a", LISTENER, {"error": "HTTP status client error (401 Unauthorized)"}, "token-refused"),
        ("matrix.a", LISTENER, {"error": "[M_UNKNOWN_TOKEN] Invalid access token"}, "token-refused"),
        ("slack.a", "Socket Mode: failed to open websocket URL: invalid_auth; retrying", {}, "token-refused"),
        ("email.a", "IMAP session error: [AUTHENTICATIONFAILED]. Reconnecting in 2s...", {}, "token-refused"),
        ("signal.a", "SSE connect error, retrying...", {"error": "connection refused"}, "channel-failing"),
        ("wechat.a", "holding WeChat batch after retryable preparation failure", {}, "queue-blocked"),
    ],
)
def test_each_channels_own_rows_are_known(bot, channel, message, attributes, expected):
    bot.log([100, 105, 110], message, on(channel), **attributes)

    assert bot.ids(112) == [(expected, channel)]


def test_a_listener_that_gave_up_stays_a_problem(bot):
    message = "channel listener hit non-retryable error; waiting for config change or shutdown"
    bot.log([100], message, on("discord.a"), error="discord gateway closed with fatal code 4004: No")

    assert bot.ids(3 * DAY) == [("token-refused", "discord.a")]


def test_one_failed_poll_is_no_problem_though_the_state_file_shows_it(bot):
    bot.log([100], "poll error", error="connection reset")
    bot.components["channel:telegram.home"] = failing(updated=135, last_ok=75)

    assert bot.ids(160) == []


def test_an_unknown_channel_is_judged_by_the_state_file(bot):
    bot.components["channel:pigeon.loft"] = failing(updated=100, last_ok=95, error="no pigeons")
    bot.components["sop_dispatch"] = failing(updated=20, error="one bad event")
    assert bot.ids(102) == []

    [problem] = bot.problems(200)
    assert (problem["id"], problem["subject"], problem["detail"]) == (
        "channel-failing",
        "pigeon.loft",
        "no pigeons",
    )


def test_a_component_that_keeps_failing_is_named_between_its_restarts_too(bot):
    error = "Address already in use"
    bot.log(
        [100, 102, 106],
        f"Daemon component 'gateway' failed: {error}",
        {},
        failed=True,
        name="gateway",
        error=error,
    )

    [problem] = bot.problems(110)
    assert (problem["id"], problem["subject"], problem["detail"].count(error)) == (
        "component-failing",
        "gateway",
        1,
    )


def test_a_conflict_outlasts_a_message_since_both_pollers_get_some(bot):
    bot.log([100], CONFLICT, description="Conflict: terminated by other getUpdates request")
    bot.trace.chat(140, "ann", "Hello?", error=None)

    assert bot.ids(150) == [("poll-conflict", "telegram.home")]
    assert bot.ids(200) == []


def test_a_conflict_with_a_webhook_has_its_own_remedy(bot):
    bot.log([100], CONFLICT, description="Conflict: can't use getUpdates method while webhook is active")

    assert "deleteWebhook" in bot.problems(101)[0]["help"]


def test_a_blocked_queue_gives_the_error_that_blocks_it(bot):
    bot.log([100], "Voice transcription failed", error="413 Payload Too Large")
    bot.log([100], BLOCKED, attempts=1)
    assert bot.ids(101) == []

    bot.log([102], BLOCKED, attempts=3)
    [problem] = bot.problems(103)
    assert problem["id"] == "queue-blocked"
    assert "413" in problem["detail"]
    assert "transcription.enabled" in problem["help"]


def test_a_reply_is_held_until_its_wait_is_over_or_zeroclaw_gives_up(bot, explain):
    bot.log([11], HELD, retry_after_secs=30, message_id="telegram_0")
    assert bot.ids(40) == [("reply-held", "telegram.home")]
    assert explain(*bot.options(40))["next_action"] == "wait"
    assert bot.ids(50) == []

    bot.log(
        [12],
        "Telegram sendMessage rate limited; not retrying inside the penalty window",
        message_id="telegram_0",
    )
    assert bot.ids(40) == []


@pytest.mark.parametrize(
    ("config", "stopped", "after_an_hour", "after_a_week"),
    [
        (BOT, False, True, True),
        (BOT, True, True, False),
        (CONFIG, False, True, False),
        (CONFIG, True, False, False),
    ],
    ids=["a bot died", "a bot was stopped", "an idle daemon died", "an idle daemon was stopped"],
)
def test_a_daemon_is_missed_for_as_long_as_someone_would_miss_it(
    bot, config, stopped, after_an_hour, after_a_week
):
    bot.config, down = config, [("daemon-down", "daemon")]
    bot.log([102] * stopped, "Received SIGTERM, shutting down...", {})

    assert bot.ids(105, last_seen=100) == []
    assert bot.ids(3600, last_seen=100) == down * after_an_hour
    assert bot.ids(7 * DAY, last_seen=100) == down * after_a_week


def test_channels_that_run_without_the_daemon_do_not_miss_it(bot):
    bot.trace.chat(500, "ann", "Hello?", error=None)

    assert bot.ids(600, last_seen=100) == []


def test_a_problem_does_not_end_because_the_daemon_dies(bot):
    bot.log([95], REFUSED)

    assert [problem for problem, _ in bot.ids(3600, last_seen=100)] == ["daemon-down", "token-refused"]


def test_an_old_trace_of_an_install_with_no_daemon_shows_no_problem(bot, zcdiag):
    bot.log(range(100, 200, 5), REFUSED)
    bot.cron("error", "error")

    assert zcdiag("status", *bot.trace.install(bot.folder, BOT, at=30 * DAY)).status == 0


def test_a_cron_job_is_a_problem_from_its_second_failure_until_it_works_or_is_paused(bot):
    bot.cron("error", "ok", "error")
    assert bot.ids(200) == []

    bot.cron("ok", "error", "degraded", "skipped")
    [problem] = bot.problems(200)
    assert (problem["subject"], problem["since"], problem["detail"]) == (
        "backup",
        stamp(101),
        "No space left",
    )
    assert "zeroclaw cron pause j1" in problem["help"]

    bot.cron("error", "error", enabled=0)
    assert bot.ids(200) == []
    bot.cron("error", "error", "ok")
    assert bot.ids(200) == []


def test_a_failing_heartbeat_task_is_not_hidden_by_one_that_works(bot):
    bot.config += "[heartbeat]\nenabled = true\n"
    for tick in (100, 1900):
        bot.heartbeat(tick, "Check mail", "error")
        bot.heartbeat(tick + 5, "Water plants", "ok")
    assert bot.ids(2000) == [("heartbeat-failing", "heartbeat")]

    bot.heartbeat(3700, "Water plants", "ok")  # the other task has been removed
    assert bot.ids(3800) == []


@pytest.mark.parametrize(("period", "key"), [("Day", "daily_limit_usd"), ("Month", "monthly_limit_usd")])
def test_a_budget_is_spent_until_it_resets_or_is_raised(bot, period, key):
    bot.log([100], "tool-call loop budget exceeded", {}, current_usd=10.5, limit_usd=10.0, period=period)

    assert bot.ids(200) == [("budget-spent", "budget")]
    assert bot.ids(DAY) == [("budget-spent", "budget")] * (period == "Month")
    assert bot.ids(31 * DAY) == []
    bot.config += f"[cost]\n{key} = 20\n"
    assert bot.ids(200) == []
    bot.config = BOT
    bot.trace.chat(150, "ann", "Hello?", error=None)
    assert bot.ids(200) == []


def test_explain_names_a_problem_in_place_of_nothing(bot, explain, zcdiag):
    assert explain(*bot.options(50))["next_action"] == "nothing"
    bot.log([100], REFUSED)

    answer = explain(*bot.options(101))

    assert (answer["verdict"], answer["next_action"]) == ("answered", "check")
    assert answer["next_step"] == answer["problems"][0]["help"]
    assert "refuses its token" in " ".join(zcdiag("explain", *bot.options(101)).out.split())


def test_an_archive_is_judged_as_of_its_last_record(bot, explain, tmp_path):
    bot.log([100], REFUSED)
    bot.options(101)

    [problem] = explain(shutil.make_archive(tmp_path / "copy", "gztar", bot.folder))["problems"]

    assert problem["id"] == "token-refused"
    assert problem["message"].startswith("As of the last record")


def test_a_trace_with_no_turn_shows_its_failing_jobs(explain, tmp_path):
    trace = Trace()
    for at in (10, 20):
        trace.row(at, "Scheduler job '' failed: ", {}, job_id="backup", output="No space left")
        trace.row(at, "Heartbeat task failed", {}, error="timed out")
    (path := tmp_path / "trace.jsonl").write_text(trace.text().rstrip())

    assert [one["subject"] for one in explain(path)["problems"]] == ["backup", "heartbeat"]


@pytest.mark.parametrize(
    ("paste", "expected"),
    [
        (CONFLICT, ["poll-conflict"]),
        (f"May 01 12:00:00 pi zeroclaw[7]: WARN {REFUSED}", ["token-refused"]),
        (f"WARN Voice transcription failed\nWARN {BLOCKED}", ["queue-blocked"]),
        (f"[telegram.home] {stamp(0)} WARN {HELD}", ["reply-held"]),
        (f"WARN {REFUSED}\nINFO channel inbound message", []),
    ],
)
def test_pasted_log_lines_show_a_problem(explain, paste, expected):
    answer = explain("-", stdin=paste)

    assert [one["id"] for one in answer["problems"]] == expected
    assert [gap["id"] for gap in answer["gaps"]] == ["no-turn"]
    assert not expected or answer["next_step"] == answer["problems"][0]["help"]


def test_a_problem_shows_no_secret_and_no_control_code(bot, zcdiag):
    bot.log(
        [100, 105, 110], "poll error", error="\x1b[2Jfailed for /bot1000:example-token-of-the-bot/getUpdates"
    )

    for command in (["status"], ["status", "--json"], ["explain"], ["explain", "--json"]):
        shown = zcdiag(*command, *bot.options(112)).out
        assert "getUpdates" in shown
        assert "example-token" not in shown
        assert "\x1b" not in shown
