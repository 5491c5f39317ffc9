"""`explain` on what real ZeroClaw left behind."""

import pytest
from recorded import TRUTHS, had_effects, install_options, labels


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_as_labelled(answer, expected, name):
    said = {
        "verdict": answer["verdict"],
        "outcome": answer["outcome"],
        "break": answer["break"] or "none",
        "cause": answer["cause"]["id"] if answer["cause"] else "none",
        "sent": bool(answer["recovery"]["sent"]),
        "served_by": answer["recovery"]["served_by"],
    }
    for key in said.keys() & expected.keys():
        assert said[key] in (expected[key] if isinstance(expected[key], list) else [expected[key]]), key
    started = [f"{tool['name']} {tool['target']}" for tool in answer["tools"] if tool["status"] != "not-run"]
    for text in (*expected.get("ran", ()), *expected.get("not_run", ())):
        assert sum(text in call for call in started) == expected.get("ran", []).count(text), text
    if "marker" in expected:
        found = [[marker["key"], marker["locale"]] for marker in answer["markers"]]
        assert expected["marker"] in found if expected["marker"] else not found
    assert (answer["partial_text"] or "").endswith(expected.get("partial", ""))
    if expected.get("prompt") and (answer["turn"]["prompt"] or expected["prompt"] != "if-known"):
        assert answer["turn"]["prompt"] == TRUTHS[name]["turns"][-1]["prompt"]
    if expected.get("no_prompt"):
        assert answer["turn"]["prompt"] is None
    if "assumes" in expected and answer["verdict"] == "safe":
        assert expected["assumes"] in answer["assumes"]
    assert not (had_effects(name) and answer["verdict"] in ("safe", "fix-first"))


@pytest.mark.parametrize("name", TRUTHS)
def test_the_install_gives_the_labelled_answer_and_is_left_as_it_was(explain, recording, name):
    folder = recording(name)
    before = contents(folder)

    answer = explain(*install_options(folder))

    assert_as_labelled(answer, labels(name), name)
    assert answer["turn"]["zeroclaw_version"] in (name.split("-")[0], None)
    assert contents(folder) == before


@pytest.mark.parametrize("name", [name for name in TRUTHS if "screen" in labels(name)])
def test_the_screen_adds_what_the_install_lacks(explain, unpacked, name):
    answer = explain(unpacked / name / "screen.txt", *install_options(unpacked / name))

    assert_as_labelled(answer, labels(name) | labels(name)["screen"], name)


@pytest.mark.parametrize("name", [name for name in TRUTHS if "alone" in labels(name) or had_effects(name)])
def test_the_screen_alone(explain, unpacked, name):
    assert_as_labelled(explain(unpacked / name / "screen.txt"), labels(name).get("alone", {}), name)


@pytest.mark.parametrize("name", [name for name in TRUTHS if name.startswith("0.8.5")])
def test_the_report_fits_a_screen_and_has_every_message(zcdiag, unpacked, name):
    report = zcdiag("explain", *install_options(unpacked / name)).out

    assert len(report.splitlines()) <= 35
    assert report.split()[0].lower() in (*labels(name)["verdict"], labels(name)["verdict"])
    assert "\x1b" not in report
    assert not [
        word for word in report.split() if word.startswith(("gap-", "remedy-", "advice-", "next-", "cause-"))
    ]


def test_the_transport_is_named(explain, unpacked):
    scenarios = {
        "terminal-single-cut-early": "terminal",
        "one-shot-rate-limited": "one-shot",
        "ws-cut-late": "websocket",
        "rpc-acp-tools-then-cut": "rpc",
        "acp-cancel-in-stream": "acp",
        "telegram-cut-late": "channel",
        "webhook-two-callers": "webhook",
        "cron-reran-tools": "cron",
    }

    turns = {name: explain(*install_options(unpacked / f"0.8.5-{name}"))["turn"] for name in scenarios}

    assert {name: turn["transport"] for name, turn in turns.items()} == scenarios
    assert {turn["agent"] for turn in turns.values()} == {"main"}


def test_a_heartbeat_task_is_explained_only_when_asked_for(explain, unpacked):
    options = install_options(unpacked / "0.8.5-telegram-then-heartbeat-works")

    task = explain(*options, "--transport", "heartbeat")

    assert (task["verdict"], task["turn"]["prompt"]) == ("answered", "Check the notes for anything urgent")
    assert task["see_also"]["transport"] == "channel"


def test_evidence_cites_the_very_line(explain, unpacked):
    folder = unpacked / "0.8.5-ws-tools-then-cut"

    cited = [one for one in explain(*install_options(folder))["evidence"] if one["supports"] == "tools"]

    lines = (folder / "zeroclaw" / cited[0]["source"]).read_text("utf-8").splitlines()
    assert ["tool_call_start" in lines[one["line"] - 1] for one in cited] == [True, True]
