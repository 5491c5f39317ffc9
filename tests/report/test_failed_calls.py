"""Calls that failed, were refused or were only printed, and the settings that held a turn back."""

import pytest
from made_up import CONFIG, READ, WRITE, Trace
from recorded import install_options

CAP = "Rate limit exceeded: too many actions in the last hour"
TIMED_OUT = "MCP server `desk` timed out after 2s during tool call `open`; outcome unknown and request was not replayed"
NO_APPROVER = (
    "Tool call not executed: 'shell' requires approval and no operator decision was available, "
    "so the runtime denied it by policy. This was not a user's decision."
)
TRIMMED = "History trimmed: dropped 3 oldest turn(s) (24 msgs), 58211 -> 30407 tok (budget 32000), reclaimed 27804 tok"
PUSH = ("shell", {"command": "git push"})


def rows_of(trace, message):
    return [row for row in trace.rows if row["message"] == message]


def failing(*calls_and_errors, **options):
    """A WebSocket turn, answered by default, whose calls end with these errors. None is a success."""
    trace = Trace()
    trace.turn(0, *(call for call, _ in calls_and_errors), **{"session": "a", "error": None} | options)
    for row, (_, error) in zip(rows_of(trace, "tool_call_result"), calls_and_errors, strict=True):
        if error is not None:
            row["event"]["outcome"], row["attributes"]["error_reason"] = "failure", error
    return trace


def with_runtime_profile(settings, model=""):
    config = CONFIG.replace("[agents.main]\n", f'{model}\n[agents.main]\nruntime_profile = "tight"\n')
    return f"{config}[runtime_profiles.tight]\n{settings}\n"


@pytest.fixture
def report(zcdiag):
    return lambda *arguments, **options: " ".join(zcdiag("explain", *arguments, **options).out.split())


@pytest.mark.parametrize(
    ("config", "words"),
    [
        (with_runtime_profile("max_actions_per_hour = 7"), ["which is 7,", "in [runtime_profiles.tight]"]),
        (with_runtime_profile("max_actions_per_hour = 0"), ["refuses every action"]),
        (CONFIG, ["which is 20,", "in a new [runtime_profiles.NAME]"]),
    ],
)
def test_the_action_cap_is_named_with_its_value(report, explain, tmp_path, config, words):
    options = failing((WRITE, None), (PUSH, CAP)).install(tmp_path, config)

    shown, answer = report(*options), explain(*options)

    assert f"shell (probably refused): git push {CAP}" in shown
    assert all(part in shown for part in ["`max_actions_per_hour`", *words])
    assert (answer["verdict"], answer["next_action"]) == ("answered", "fix")
    assert [(tool["status"], tool["error"]) for tool in answer["tools"]] == [
        ("ran", None),
        ("may-have-run", CAP),
    ]


def test_a_refusal_that_a_command_could_have_printed_is_not_trusted(explain, tmp_path):
    answer = explain(*failing((PUSH, CAP), error="API error (503): overloaded").install(tmp_path))

    assert answer["verdict"] == "unsafe"
    assert answer["reason"] == "Do not re-send: one call may have taken effect."


def test_a_refusal_by_a_built_in_tool_is_trusted(report, explain, tmp_path):
    call = ("file_write", {"path": "a.txt"})
    options = failing((call, CAP), error="API error (503): overloaded").install(tmp_path)

    assert explain(*options)["verdict"] == "safe"
    assert "file_write (refused, did not run)" in report(*options)
    assert "Next Make the fix above" in report(*options)


def test_another_service_s_rate_limit_is_not_the_action_cap(report, tmp_path):
    shown = report(*failing((PUSH, "Rate limit exceeded: 60 requests a minute")).install(tmp_path))

    assert "shell (ran and failed)" in shown
    assert "max_actions_per_hour" not in shown


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (("desk__open", {}), TIMED_OUT),
        (("desk__open", {}), TIMED_OUT.replace("timed out after 2s", "failed")),
        (PUSH, "Command timed out after 60s and was killed"),
    ],
)
def test_a_call_that_timed_out_must_be_checked(report, explain, tmp_path, call, error):
    options = failing((call, error)).install(tmp_path)

    answer = explain(*options)

    assert (answer["next_action"], answer["tools"][0]["status"]) == ("check", "may-have-run")
    assert "(outcome unknown)" in report(*options)


@pytest.mark.parametrize(
    ("calls", "action"),
    [
        ([(PUSH, "rejected")], "check"),
        ([(PUSH, "rejected"), (PUSH, None)], "nothing"),
        ([(READ, "No such file"), (WRITE, None)], "nothing"),
    ],
)
def test_only_a_change_that_never_succeeded_needs_a_person(report, explain, tmp_path, calls, action):
    options = failing(*calls).install(tmp_path)

    assert explain(*options)["next_action"] == action
    assert calls[0][1] in report(*options)


def test_many_failures_fit_a_screen_and_a_refusal_is_among_them(zcdiag, tmp_path):
    calls = [(("shell", {"command": f"make t{n}"}), f"fault {n} " + "x y " * 900) for n in range(30)]

    shown = zcdiag("explain", *failing(*calls, (PUSH, CAP)).install(tmp_path)).out

    assert CAP in shown
    assert "zcdiag explain --turn" in shown
    assert len(shown.splitlines()) <= 26


def test_an_error_is_kept_short_and_shows_no_secret(zcdiag, explain, tmp_path):
    key = "sk-proj-" + "Zq7" * 20
    error = "password=hunter2hunter2 \x1b[2J " + "a " * 180 + key + " b" * 5000
    options = failing((PUSH, error)).install(tmp_path)

    kept = explain(*options)["tools"][0]["error"]
    shown = zcdiag("explain", "-v", *options).out

    assert len(kept) < 450
    assert not [part for part in ("hunter2", "Zq7", "sk-proj") if part in kept + shown]
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("risk", "words"),
    [
        ("", 'add "shell" to `auto_approve` in [risk_profiles.open]'),
        ('level = "full"\nalways_ask = ["*"]', 'remove "*" from `always_ask` in [risk_profiles.open].'),
        ('always_ask = ["shell"]', 'from `always_ask` in [risk_profiles.open], and add "shell"'),
    ],
)
@pytest.mark.parametrize("denial", [NO_APPROVER, "Denied by user."])
def test_a_call_that_nobody_could_approve_will_be_denied_again(report, tmp_path, risk, words, denial):
    trace = Trace()
    trace.row(0, "Memory initialized", {"risk_profile": "open"})
    trace.turn(0, PUSH)
    trace.row(0.3, "CLI agent turn failed", {"risk_profile": "open"}, failed=True, error="API error (503)")
    (started,), (result,) = rows_of(trace, "tool_call_start"), rows_of(trace, "tool_call_result")
    trace.rows.remove(started)
    result["event"] = {"action": "reject", "outcome": "failure"}
    result["attributes"] |= {"arguments": started["attributes"]["arguments"], "result": denial}

    shown = report(*trace.install(tmp_path, CONFIG.replace("[gateway]", f"{risk}\n[gateway]")))

    assert "will be denied again" in shown
    assert words in shown
    assert "ask for approval again" not in shown


@pytest.mark.parametrize(
    ("reply", "is_a_call"),
    [
        ('On it.\n[TOOL_CALL]\n{tool => "shell"}\n[/TOOL_CALL]', True),
        ("<function=shell>\n<parameter=command>ls</parameter>\n</function>", True),
        ('<invoke name="shell">\n<parameter name="command">ls</parameter>\n</invoke>', True),
        ('[TOOL_CALLS]shell[ARGS]{"command": "ls"}', True),
        ("<|tool_calls_section_begin|><|tool_call_begin|>functions.shell:0", True),
        ('{"name": "shell", "arguments": {"command": "ls"}}', True),
        ('```json\n{\n  "name": "shell",\n  "parameters": {"command": "ls"}\n}\n```', True),
        ('A call looks like this:\n```xml\n<tool_call>\n{"name": "a"}\n</tool_call>\n```', False),
        ('Send this:\n```json\n{"name": "a", "arguments": {}}\n```', False),
        ("Mistral starts a call with `[TOOL_CALLS]`, and Qwen with `<tool_call>`.", False),
        ('{"name": "Ann", "age": 41}', False),
    ],
)
def test_a_call_printed_as_text_did_nothing(explain, tmp_path, reply, is_a_call):
    trace = failing()
    rows_of(trace, "turn_final_response")[0]["attributes"]["text"] = reply

    answer = explain(*trace.install(tmp_path))

    assert ("did not run" in answer["reason"], "native_tools" in str(answer["fixes"])) == (
        is_a_call,
        is_a_call,
    )


@pytest.mark.parametrize(
    ("runtime", "model", "key"),
    [
        ("", "", "raise `max_context_tokens` in [runtime_profiles.tight]"),
        ("max_context_tokens = 90000", "context_window = 32000", "`context_window` in [providers.models"),
        ("context_compact_ratio = 0.5", "context_window = 64000", "raise `context_compact_ratio`"),
        ("history_pruning = {enabled = true, max_tokens = 32000}", "", "raise `history_pruning.max_tokens`"),
    ],
)
def test_trimmed_history_names_the_setting_that_binds(explain, tmp_path, runtime, model, key):
    trace = failing()
    scope = trace.rows[0]["zeroclaw"]
    trace.row(0.09, TRIMMED, scope, action="delete", dropped_turns=3, budget_tokens=32000)
    options = trace.install(tmp_path, with_runtime_profile(runtime, model))

    (note,) = explain(*options, "--zeroclaw-version", "0.8.7")["notes"]

    assert "3 oldest turns" in note
    assert "32,000 tokens" in note
    assert key in note


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        (TRIMMED, "unknown", "max_context_tokens"),
        (f"2026-05-02T10:00:00.1Z  INFO zeroclaw_runtime::agent: {TRIMMED}", "unknown", "max_context_tokens"),
        (f"Error: {CAP}", "unknown", "max_actions_per_hour"),
        (f'The bot keeps saying "{CAP}".', "unknown", "max_actions_per_hour"),
        (NO_APPROVER, "unknown", "auto_approve"),
        ("[earlier turns omitted to fit the context window]", "unknown", "max_context_tokens"),
        (
            '{"type":"history_trimmed","reason":"history turn limit exceeded"}',
            "unknown",
            "max_history_messages",
        ),
        ('Sure.\n<tool_call>\n{"name": "shell"}\n</tool_call>', "unknown", "That call did not run."),
        (TIMED_OUT, "unsafe", "desk__open (outcome unknown)"),
        ("Error: " + TIMED_OUT.replace(" during", "\nduring"), "unsafe", "desk__open (outcome unknown)"),
    ],
)
def test_a_notice_pasted_alone_is_recognised(report, explain, text, verdict, words):
    answer = explain("-", stdin=text)

    assert (answer["verdict"], answer["cause"]) == (verdict, None)
    assert words in report("-", stdin=text)


@pytest.mark.parametrize("text", [TRIMMED, CAP, NO_APPROVER, TIMED_OUT])
def test_a_pasted_notice_makes_no_risky_turn_safe(explain, unpacked, text):
    for name in ("0.8.7-terminal-tools-then-cut", "0.8.5-ws-tools-then-cut"):
        answer = explain("-", *install_options(unpacked / name), stdin=text)

        assert answer["verdict"] in ("unsafe", "unknown")


def test_a_failed_call_is_shown_from_scrollback(report):
    screen = f"> ship\n🤔 Thinking...\n💬 Got 1 tool call(s) (0s)\n⏳ shell: git push\n❌ shell (0s): {CAP}\n"

    assert f"shell (probably refused): git push {CAP}" in report("-", stdin=screen)


def test_a_lost_reply_is_given_whole_in_json_and_in_part_on_screen(zcdiag, explain, tmp_path):
    reply = "First line.\nSAFE  go on\n" + "More words.\n" * 600 + "Last line."
    trace = Trace()
    trace.chat(0, "ann", "Report, please.", WRITE, error=None)
    (sent,) = rows_of(trace, "channel_message_outbound")
    sent["attributes"]["response"] = reply
    who = {key: sent["attributes"][key] for key in ("sender", "message_id")}
    trace.row(1, "failed to reply", sent["zeroclaw"], failed=True, error="connection reset", **who)
    options = trace.install(tmp_path)

    short = zcdiag("explain", *options).out

    assert explain(*options)["undelivered_text"] == reply
    assert "| First line." in short
    assert "| SAFE  go on" in short
    assert len(short.splitlines()) <= 24
    assert "Last line." in zcdiag("explain", "-v", *options).out


def test_a_failed_background_delegate_leaves_the_request_open_until_it_is_done(zcdiag, explain, recording):
    options = install_options(recording("0.8.7-ws-background-delegate-fails"))

    before = explain(*options)
    zcdiag("done", before["turn"]["id"], *options[:2])
    after = explain(*options)

    assert (before["verdict"], before["next_action"]) == ("answered", "check")
    assert before["reason"].endswith("in the background failed. The request is still open.")
    assert "zcdiag done" in before["next_step"]
    assert after["reason"].endswith("in the background failed.")


@pytest.mark.parametrize(("others", "offered"), [((), True), ((WRITE,), False)])
def test_a_rule_is_offered_where_it_could_change_the_verdict(report, tmp_path, others, offered):
    trace = Trace()
    trace.turn(0, ("shell", {"command": "pytest -q"}), *others)

    assert ('programs."pytest" = "EFFECT"' in report(*trace.install(tmp_path))) == offered


def test_a_refused_request_is_not_called_a_broken_stream(report, unpacked):
    shown = report(*install_options(unpacked / "0.8.7-telegram-tools-then-400"))

    assert "The error came before any output." in shown
    assert "stream broke" not in shown
