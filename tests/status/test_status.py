"""The turns that `status` lists, and its screen."""

import json
import shlex

from made_up import READ, WRITE, Trace, daemon
from recorded import install_options

from zcdiag import api

HOUR = 3600


def senders(turns):
    return [(turn["sender"], turn["verdict"]) for turn in turns]


def outage():
    trace = Trace()
    trace.chat(10, "ann", "Pay the invoice", WRITE)
    trace.chat(20, "ann", "try again")
    trace.chat(30, "bob", "What is new?", READ)
    trace.chat(40, "bob", "What is new?")
    trace.chat(50, "cy", "Hello?")
    trace.chat(60, "cy", "Anyone there?", error=None)
    return trace


def test_all_is_well_in_one_line(zcdiag, tmp_path):
    trace = Trace()
    trace.chat(10, "ann", "Pay the invoice", WRITE, error=None)
    options = trace.install(tmp_path, at=100)
    daemon(tmp_path, started=0, last_seen=99)

    result = zcdiag("status", *options)

    assert (result.status, len(result.out.splitlines())) == (0, 1)
    assert result.out.startswith("Nothing needs you. The daemon is running.")


def test_an_outage_lists_each_request_once_and_only_for_a_day(zcdiag, tmp_path):
    result = zcdiag("status", "--json", *outage().install(tmp_path, at=100))

    assert result.status == 10
    assert senders(result.json["open"]) == [("ann", "unsafe")]
    assert senders(result.json["unanswered"]) == [("bob", "safe")]
    assert zcdiag("status", "-q", *outage().install(tmp_path, at=25 * HOUR))[:2] == (0, "")


def test_the_commands_on_the_screen_clear_it(zcdiag, tmp_path):
    options = outage().install(tmp_path / "my bot", at=100)
    screen = zcdiag("status", *options).out
    assert "ann on telegram.home" in screen
    assert "echo 1 >> paid.log" in screen

    for line in screen.splitlines():
        if (start := line.find("zcdiag done")) >= 0:
            assert zcdiag(*shlex.split(line[start:])[1:]).status == 0

    assert zcdiag("status", *options).status == 0


def test_a_verdict_takes_in_what_happened_before_the_past_day(zcdiag, explain, tmp_path):
    trace = Trace()
    trace.chat(0, "ann", "Pay the invoice", WRITE)
    trace.noise(100, 20 * HOUR, megabytes=2)
    trace.chat(20 * HOUR, "bob", "Pay the invoice")
    options = trace.install(tmp_path, at=40 * HOUR)

    [waiting] = zcdiag("status", "--json", *options).json["unanswered"]

    assert waiting["verdict"] == explain(*options, "--turn", waiting["id"])["verdict"] == "unsafe"


def test_a_turn_in_progress_needs_nobody(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(90, WRITE, session="desk", ends=False)
    options = trace.install(tmp_path, at=100)
    daemon(tmp_path, started=0, last_seen=99)

    result = zcdiag("status", "--json", *options)

    assert (result.status, [turn["verdict"] for turn in result.json["open"]]) == (0, ["wait"])


def test_a_long_list_is_cut_to_a_screen_unless_all_is_asked_for(zcdiag, tmp_path):
    trace = Trace()
    for number in range(30):
        trace.chat(10 * number, f"user{number}", f"Request {number}", *[WRITE] * (number % 2))
    options = trace.install(tmp_path, at=400)

    assert zcdiag("status", *options).out.count(" on telegram.home") == 8
    assert zcdiag("status", "--all", *options).out.count(" on telegram.home") == 30


def test_a_one_shot_turn_has_its_resume_command(zcdiag, unpacked):
    screen = zcdiag("status", *install_options(unpacked / "0.8.5-one-shot-budget")).out

    assert "zcdiag resume t" in screen
    assert "budget is spent" in screen


def test_terminal_turns_that_only_lack_an_ending_are_one_sentence(zcdiag, unpacked):
    options = install_options(unpacked / "0.8.5-terminal-cancel-in-tool")[:4]

    screen = " ".join(zcdiag("status", "--lang", "en", *options).out.split())

    assert "terminal turn has no recorded ending" in screen
    assert "zcdiag run" in screen
    assert screen.count("--turn") == 1  # for the other turn, which broke


def test_unreadable_records_are_not_called_well(zcdiag, tmp_path):
    options = Trace().install(tmp_path, at=100)
    (tmp_path / "data/cron").mkdir()
    (tmp_path / "data/cron/jobs.db").write_text("not a database" * 100)

    screen = zcdiag("status", *options).out

    assert "1 source that cannot be read" in screen
    assert "jobs.db" in screen


def test_the_library_gives_the_same(zcdiag, tmp_path):
    _, folder, _, at = options = outage().install(tmp_path, at=100)

    assert (
        json.loads(json.dumps(api.status(config_dir=folder, at=at)))
        == zcdiag("status", "--json", *options).json
    )
