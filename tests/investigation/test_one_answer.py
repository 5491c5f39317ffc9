"""`explain`, `turns`, `watch` and `run` give the same verdict and the same calls, at any size."""

import json
import random
import re

import pytest
from made_up import CONFIG, READ, START, Trace, stamp
from watching import Stepped

from zcdiag.clock import DAY, HOUR
from zcdiag.evidence.record.folder import RecordFolder
from zcdiag.investigation import history, search
from zcdiag.run.diagnoser import Diagnoser
from zcdiag.run.invocation import CommandLine
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.install import find_install

PROMPTS = [
    "Refund order 42.",
    "refund order 42",
    "Email the invoice.",
    "What is new?",
    "try again",
    "Continue",
]
PAUSES = [20, 20, 600, 2 * HOUR, 9 * HOUR, 23 * HOUR, 30 * HOUR]
ROTATING = f'{CONFIG}[observability]\nlog_persistence = "rotating"\n'


class Days:
    """Some days of chats, tabs and `-m` jobs under `run`, as a seed gives them."""

    def __init__(self, seed, folder, megabytes):
        chance, self.folder, self.runs = random.Random(seed), folder, {}
        trace, self.end = Trace(), 0
        for number in range(24):
            at = self.end = self.end + chance.choice(PAUSES)
            write = ("shell", {"command": f"echo {number} >> paid.log"})
            calls = chance.choice([[], [], [READ], [write], [READ, write]])
            prompt, ending = chance.choice(PROMPTS), {"error": None} if chance.random() < 0.35 else {}
            match chance.choice(["chat", "chat", "tab", "job"]):
                case "chat":
                    trace.chat(at, chance.choice(["ann", "bob"]), prompt, *calls, **ending)
                case "tab":
                    # Some last for hours, and so cross the edges of what is read.
                    pace = chance.choice([0.1, 0.1, 0.9 * HOUR])
                    trace.turn(at, *calls, session=chance.choice("ab"), pace=pace, history=2, **ending)
                    self.end += pace * (len(calls) + 1)
                case "job":
                    self._record_a_run(at, prompt, calls, ending)
        trace.noise(-DAY, self.end, megabytes)
        self.options = trace.install(folder, ROTATING, at=self.end + 600)
        torn_at = stamp(chance.uniform(0, 3 * self.end))
        charge = json.dumps({"usage": {"model": "other", "timestamp": torn_at}, "conversation_id": "gw_z"})
        if torn_at < stamp(self.end):
            (folder / "data/state/costs.jsonl").write_text(f'{{"id":"torn\n{charge}\n')

    def _record_a_run(self, at, prompt, calls, ending):
        run, own = RecordFolder.of(self.folder).runs.path / f"{int((START + at) * 1000)}-00000000", Trace()
        own.turn(at, *calls, **ending)
        events = [
            {
                "event": "start",
                "time": START + at,
                "transport": "one-shot",
                "agent": "main",
                "logs_info": True,
            },
            {"event": "turn", "time": START + at, "prompt": prompt},
            {
                "event": "exit",
                "time": START + at + 1,
                "status": int(not ending),
                "signal": None,
                "error": None,
            },
        ]
        run.mkdir(parents=True)
        (run / "events.jsonl").write_text("".join(f"{json.dumps(event)}\n" for event in events))
        (run / "trace.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in own.rows))
        self.runs[stamp(at)] = run

    def under_run(self, started_at):
        """The verdict that `run` gives, and the writes that it lists."""
        invocation = CommandLine(["/bin/zeroclaw", "agent", "-a", "main", "-m", "x"])
        diagnoser = Diagnoser(invocation, find_install(self.folder), self.runs[started_at], Renderer())
        text, verdict, *_ = diagnoser.judge(1, always=True, temporary=True)
        return verdict, set(re.findall(r"echo \d+ >> paid.log", text.partition("\nOpen")[0]))


def said(answer):
    others = [[turn["started_at"] for turn in answer[key]] for key in ("earlier_attempts", "open_work")]
    calls = [(tool["target"], tool["status"]) for tool in answer["tools"]]
    return answer["verdict"], calls, others, answer["repeated"]


def answers_of(days, explain, zcdiag):
    """What `explain` says of each turn, once every other command has been held to it."""
    listed = list(map(json.loads, zcdiag("turns", "--all", "--json", *days.options).out.splitlines()))
    answers = {turn["id"]: explain(*days.options, "--turn", turn["id"]) for turn in listed}
    assert [(turn["id"], turn["verdict"]) for turn in listed] == [
        (id_, one["verdict"]) for id_, one in answers.items()
    ]

    with Stepped(days.folder, at=days.end + 600, since=START) as watch:
        alerts = [one for one in watch.at(days.end + 600, days.end + 620) if one["event"] == "turn"]
    assert [said(alert) for alert in alerts] == [said(answers[alert["turn"]["id"]]) for alert in alerts]
    failed = {id_ for id_, answer in answers.items() if answer["outcome"] == "failed"}
    assert failed <= {alert["turn"]["id"] for alert in alerts}

    for answer in (answers[id_] for id_ in failed if answers[id_]["turn"]["transport"] == "one-shot"):
        writes = {tool["target"] for tool in answer["tools"] if tool["effect"] != "read-only"}
        assert days.under_run(answer["turn"]["started_at"]) == (answer["verdict"], writes)
    return [said(answer) for answer in answers.values()]


@pytest.mark.parametrize("seed", range(6))
def test_every_command_agrees_on_small_and_large_evidence(explain, zcdiag, tmp_path, monkeypatch, seed):
    small = answers_of(Days(seed, tmp_path / "small", 0), explain, zcdiag)
    monkeypatch.setattr(history, "PERIOD_BYTES", 60_000)

    assert answers_of(Days(seed, tmp_path / "large", 2), explain, zcdiag) == small
    assert len(small) >= 24


@pytest.mark.parametrize("seed", range(2))
def test_they_agree_where_a_day_is_too_much_to_read(explain, zcdiag, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(search, "MOST_BYTES", 20_000)

    verdicts = {verdict for verdict, *_ in answers_of(Days(seed, tmp_path, 2), explain, zcdiag)}

    assert verdicts == {"answered", "unsafe", "unknown"}
