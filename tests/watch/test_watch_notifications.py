"""What reaches the operator's phone, and the sender's chat."""

import json
import sys
from contextlib import closing

import pytest
from made_up import CONFIG, READ, START, WRITE, Trace, daemon
from watching import Phone, Rolling, Stepped, wait_until

from zcdiag.clock import DAY
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.watch.progress import FILE, Progress

REFUSED_KEY = "API error (401 Unauthorized): invalid api key"


class Bot(Stepped):
    def __init__(self, folder, **settings):
        self.trace, self.install, self.phone = Trace(), Rolling(folder / "z"), Phone()
        super().__init__(self.install.folder, receivers=[self.phone], **settings)

    def chat(self, at, *words, **options):
        self.trace.chat(at, *words, **options)
        return self.pushed(at + 0.5, at + 1.5)

    def pushed(self, *times):
        self.install.take(self.trace)
        self.at(*times)
        return self.phone.take(self)


def headlines(notifications):
    return [(one.kind, one.title.removeprefix("telegram.home: ")) for one in notifications]


@pytest.mark.parametrize("with_text", [False, True])
def test_a_half_done_and_a_doubled_request_are_failures_in_words(tmp_path, with_text):
    with Bot(tmp_path, notify_text=with_text) as bot:
        (half_done,) = bot.chat(1, "annette", "Pay the bill.", WRITE)
        (doubled,) = bot.chat(10, "annette", "try again", WRITE, error=None)

    assert (half_done.kind, half_done.title) == ("failure", "telegram.home: a request was left half done")
    assert headlines([doubled]) == [("failure", "an action was carried out more than once")]
    assert "Already ran: shell" in half_done.body
    assert [word in half_done.body for word in ("annette", "Pay the bill", "paid.log")] == [with_text] * 3


def test_one_harmless_failure_is_pushed_only_if_its_sender_does_not_get_past_it(tmp_path):
    with Bot(tmp_path) as bot:
        assert bot.chat(1, "ann", "Hello?") + bot.chat(12, "ann", "Hello?", error=None) + bot.pushed(99) == []
        assert bot.chat(100, "ann", "Hello again") + bot.chat(102, "bob", "Hi", error=None) == []
        assert headlines(bot.pushed(140, 900)) == [("warning", "a request got no answer")]


def test_a_failure_that_will_recur_is_pushed_soon_with_its_fix(tmp_path):
    with Bot(tmp_path) as bot:
        (pushed,) = bot.chat(1, "ann", "Hello?", error=REFUSED_KEY) + bot.pushed(6)

    assert "Fix: Set a valid api_key" in pushed.body


def test_an_outage_says_how_many_are_waiting_and_ends_quietly(tmp_path):
    with Bot(tmp_path) as bot:
        pushed = [*bot.chat(1, "ann", "One"), *bot.chat(3, "bob", "Two"), *bot.pushed(8)]
        pushed += [*bot.chat(10, "ann", "One"), *bot.pushed(50)]
        pushed += [*bot.chat(60, "cat", "Three"), *bot.pushed(65)]
        pushed += bot.chat(70, "ann", "One", error=None)

    assert headlines(pushed) == [
        ("warning", "turns keep failing, and 2 people are waiting"),
        ("warning", "turns keep failing, and 3 people are waiting"),
        ("success", "turns are answered again, but 2 people are still waiting"),
    ]


def test_a_cron_job_is_named_once_and_nobody_is_told_to_send_anything(tmp_path):
    with Bot(tmp_path) as bot:
        for at in (1, 121):
            bot.trace.turn(at, WRITE, job="nightly")
            bot.trace.row(at + 1, "Scheduler job '' failed: ", {}, job_id="nightly", output="failed")
        pushed, *others = sorted(bot.pushed(123, 124, 200), key=lambda one: "keeps failing" in one.title)

    assert [one.title for one in others] == ["Cron job nightly keeps failing"]
    assert pushed.title == "Cron job nightly: a run was left half done"
    assert [word for word in ("send", "prompt") if word in pushed.body.lower()] == []


def test_a_problem_is_one_event_and_one_notification_across_restarts(tmp_path):
    install, phone, events = Rolling(tmp_path / "z"), Phone(), []
    pushed = []
    for at, started, last_seen in [(0, -99, 0), (40, -99, 0), (80, -99, 0), (100, 95, 100), (120, 95, 120)]:
        daemon(install.folder, started=started, last_seen=last_seen)
        with Stepped(install.folder, at=at, receivers=[phone]) as watch:
            events += watch.at(at, at + 5)
            pushed += phone.take(watch)

    assert [event["event"] for event in events] == ["daemon-down", "problem", "daemon-up", "problem-over"]
    assert [events[1][key] for key in ("id", "since", "help")] == [
        events[3][key] for key in ("id", "since", "help")
    ]
    assert headlines(pushed) == [
        ("failure", "ZeroClaw's daemon is down"),
        ("success", "ZeroClaw's daemon is back"),
    ]


def test_a_stored_list_of_outages_is_taken_over_and_old_ones_are_dropped(tmp_path):
    path = RecordFolder.of(tmp_path / "z").watched.path / FILE
    outage = {"agent": "main", "since": START - 40 * DAY, "due": START, "told_at": 0, "verdicts": {"safe": 1}}
    with closing(Progress(path)) as progress:
        old = outage | {"cause": "auth", "last_failure": START - 31 * DAY, "newest": ["Old", "hunter2"]}
        progress.set(
            "outages", [old, outage | {"cause": "quota", "last_failure": START, "newest": ["New", "x"]}]
        )
    with Bot(tmp_path) as bot:
        assert headlines(bot.pushed(1)) == [("warning", "New")]

    assert b"hunter2" not in path.read_bytes()


@pytest.fixture
def zeroclaw(tmp_path):
    """A stand-in that notes its arguments, and fails for the recipient `gone`."""
    if sys.platform == "win32":
        pytest.skip("it needs a script with a shebang")
    (program := tmp_path / "zeroclaw").write_text(
        f"#!{sys.executable}\nimport json, sys\n"
        f"print(json.dumps(sys.argv[2:]), file=open({str(tmp_path / 'sent')!r}, 'a'))\n"
        "sys.exit('--recipient=gone' in sys.argv)\n"
    )
    program.chmod(0o700)
    (tmp_path / "sent").touch()
    return program


def sent_by(zeroclaw):
    return [json.loads(line) for line in zeroclaw.with_name("sent").read_text().splitlines()]


def test_a_sender_is_warned_once_and_only_of_a_new_turn_with_effects(tmp_path, zeroclaw):
    recipient = "-100 --help; $(id)"
    with Bot(tmp_path, at=10, since=0, reply_through=zeroclaw) as bot:
        bot.trace.chat(1, "old", "Pay mine.", WRITE)
        bot.chat(11, "bob", "Read it.", READ)
        bot.chat(13, "cat", "Pay hers.", WRITE, error=None)
        with Stepped(bot.install.folder, at=14, reply_through=zeroclaw) as second_watcher:
            bot.chat(15, recipient, "Pay the bill.", WRITE)
            second_watcher.at(16, 17)
        bot.chat(17, recipient, "try again")
        wait_until(lambda: sent_by(zeroclaw))

    ((*options, text),) = sent_by(zeroclaw)
    assert options == ["channel", "send", "--channel-id=telegram.home", f"--recipient={recipient}", "--"]
    assert "already carried out" in text


def test_the_operator_hears_of_a_reply_that_failed(tmp_path, zeroclaw, monkeypatch):
    monkeypatch.setattr("zcdiag.watch.replies._PAUSES_BEFORE_TRIES", (0, 0))
    with Bot(tmp_path, reply_through=zeroclaw) as bot:
        pushed = bot.chat(1, "gone", "Pay the bill.", WRITE)
        wait_until(lambda: pushed.extend(bot.pushed(3)) or len(pushed) > 1)

    assert (pushed[1].title, len(sent_by(zeroclaw))) == ("A sender could not be warned", 2)


def test_a_reply_is_in_the_installs_language_whatever_the_operators(tmp_path, zeroclaw, monkeypatch):
    monkeypatch.setattr("zcdiag.watch.replies.translate", lambda _, language, __: language)
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    with Bot(tmp_path, reply_through=zeroclaw) as bot:
        (bot.install.folder / "config.toml").write_text(f'locale = "fr"\n{CONFIG}')
        bot.chat(1, "ann", "Pay the bill.", WRITE)
        wait_until(lambda: sent_by(zeroclaw))

    assert sent_by(zeroclaw)[0][-1] == "fr"
