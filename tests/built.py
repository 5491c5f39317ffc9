"""Builds records in memory, for tests that call `turns/` and `verdict/` directly."""

from functools import cache
from itertools import count
from pathlib import Path

from made_up import CONFIG, START

from zcdiag.causes.catalogue import Cause
from zcdiag.effects.rules import Rules
from zcdiag.evidence import model as m
from zcdiag.turns.assemble import turns_from
from zcdiag.turns.deployment import Deployment
from zcdiag.verdict.harmless import Assessor
from zcdiag.verdict.judge import Judge
from zcdiag.verdict.judgement import judgement_on
from zcdiag.zeroclaw.config.load import Config, Source
from zcdiag.zeroclaw.releases import NEWEST
from zcdiag.zeroclaw.transports import Transport

SHIP, ASK = "Log order 42 as shipped and tell the warehouse.", "What changed in release 1.4?"
_LINES = count(1)


def place():
    return m.Place("built", next(_LINES))


def call(command="echo 1 >> paid.log", status=m.Status.RAN, **more):
    return m.Call("shell", {"command": command}, status, place(), **more)


def read():
    return call("cat notes.md")


def delegation(**more):
    return m.Call("delegate", {"agent": "clerk", "background": True}, m.Status.RAN, place(), **more)


def tool_round(number, at, *calls, expected=None):
    expected = len(calls) if expected is None else expected
    return m.Round(number, START + at, START + at + 0.1, "model-a", None, True, expected, list(calls))


def failed_round(number, at, error="ModelProvider HTTP 503: down", model="model-a", stage=m.Stage.STREAM):
    failures = [m.Failure(error, place(), START + at + 0.1, stage), m.Failure(error, place())]
    return m.Round(number, START + at, START + at + 0.1, model, None, False, failures=failures)


def fragment(origin, at, *rounds, transport=None, session=None, ending=m.Ending.FAILED, stop=None, **fields):
    """`fields` are set in whichever group has them."""
    key = m.CHANNELS if transport is Transport.CHANNEL else session and m.JoinKey(m.Owner.SESSION, session)
    made = m.Fragment(origin, place(), key, m.Asked(transport, session), rounds=list(rounds))
    made.span = m.Span(START + at, max([START + at, *(one.end or one.start or 0 for one in rounds)]))
    made.opening.saw_start, made.closing.ending = True, ending
    made.closing.stop = stop and m.Failure(stop, place(), cause=Cause(stop))
    for name, value in fields.items():
        groups = (made, made.asked, made.writer, made.span, made.opening, made.closing, made.output)
        setattr(next(group for group in groups if hasattr(group, name)), name, value)
    return made


def logged(at, *rounds, **fields):
    return fragment(
        m.Origin.TRACE, at, *rounds, **{"ids": (f"id-{at}",), "first_row_at": START + at} | fields
    )


def quiet(at, *rounds, **fields):
    return logged(at, *rounds, warnings_only=True, saw_start=False, **fields)


def saved(at, prompt):
    return fragment(m.Origin.MEMORY, at, ending=None, prompt=prompt, end=None)


def charge(at, model="model-a", process="p", session=None):
    return m.Charge(START + at, place(), model, 1, 1, 0.0, "main", process, session)


def books(*models):
    return lambda model, _: model in models


@cache
def _parsed(config):
    return Config(Source(Path("config.toml"), config.encode()), NEWEST, {})


def deployed(config=CONFIG, now=10**8, ruled_out=False):
    return Deployment(
        START + now,
        config and _parsed(config),
        install=None,
        forced_version=None,
        install_version="0.8.5",
        ruled_out=lambda: ruled_out,
    )


def turns_of(*evidence, config=CONFIG, now=10**8, **fields):
    charges = [one for one in evidence if isinstance(one, m.Charge)]
    fragments = [one for one in evidence if isinstance(one, m.Fragment)]
    defaults = {
        "trace_since": START - 1000,
        "has_install": True,
        "has_ledger": bool(charges),
        "was_booked": books(*(one.model for one in charges)),
        "screens": [[one] for one in fragments if one.origin is m.Origin.SCREEN],
    }
    dated = [one for one in fragments if one.origin is not m.Origin.SCREEN]
    return turns_from(m.Records(dated, charges, **defaults | fields), deployed(config, now))


def judge_of(*evidence, done=(), **options):
    """The turns that began at the times in `done` are marked."""
    turns = turns_of(*evidence, **options)
    is_marked_done = lambda turn: turn.times.start - START in done  # noqa: E731
    return Judge(turns, Assessor(Rules()), is_marked_done if done else lambda _: False)


def judged(*evidence, since=None, named=False, doubts=(), which=-1, **options):
    """The judgement on the newest turn, or on `which`."""
    judge = judge_of(*evidence, **options)
    return judgement_on(judge, judge.turns[which], doubts, since=since, named=named)


# Whole turns, and who sends them.

HELLO = "Hello? Are you still there at all?"
WS = {"transport": Transport.WEBSOCKET, "session": "gw_a"}
TAB = WS | {"session": "gw_b"}
TERMINAL = {"transport": Transport.TERMINAL}
CRON = {
    "transport": Transport.CRON,
    "join_key": m.JoinKey(m.Owner.CRON_JOB, "job"),
    "opens_conversation": True,
}


def chat(sender, session="group"):
    return {"transport": Transport.CHANNEL, "session": session, "sender": sender, "announced": True}


def wrote(at, prompt=SHIP, who=WS, **fields):
    return logged(at, tool_round(1, at, call()), failed_round(2, at + 1), prompt=prompt, **who | fields)


def failed(at, prompt=SHIP, who=WS, error="ModelProvider HTTP 503: down", **fields):
    return logged(at, failed_round(1, at, error), prompt=prompt, **who | fields)


def answered(at, prompt, *calls, who=WS, **fields):
    rounds = [tool_round(1, at, *calls), tool_round(2, at + 1)]
    return logged(at, *rounds, prompt=prompt, ending=m.Ending.ANSWERED, **who | fields)


def stored_answer(at, prompt):
    return fragment(m.Origin.TRANSCRIPT, at, prompt=prompt, ending=m.Ending.ANSWERED, **WS)


def narrower(turn):
    return f"zcdiag turn {turn.writer.ids[0]} // An earlier attempt at a request was interrupted."


def finished(at, prompt=SHIP, who=WS, **fields):
    return answered(at, prompt, call("echo told >> warehouse.log"), who=who, **fields)


def pasted(turn):
    turn.opening.sent_with_previous = True
    return turn


ANN, BOB, SHOT = (
    chat("ann", "a"),
    chat("bob", "b"),
    {"transport": Transport.ONE_SHOT, "opens_conversation": True},
)
OTHER_TAB = WS | {"session": "gw_c"}
