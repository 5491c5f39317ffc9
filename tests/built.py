"""Builds records in memory, for tests that call `turns/` and `verdict/` directly."""

from itertools import count
from pathlib import Path

from made_up import CONFIG, START

from zcdiag.causes.catalogue import Cause
from zcdiag.effects.rules import load_rules
from zcdiag.evidence import model as m
from zcdiag.turns.assemble import turns_from
from zcdiag.turns.deployment import Deployment
from zcdiag.verdict.harmless import Assessor
from zcdiag.verdict.judge import Judge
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
    loaded = config and Config(Source(Path("config.toml"), config.encode()), NEWEST, {})
    deployment = Deployment(
        START + now,
        loaded,
        install=None,
        forced_version=None,
        install_version="0.8.5",
        ruled_out=lambda: False,
    )
    return turns_from(m.Records(dated, charges, **defaults | fields), deployment)


def judged(*evidence, since=None, named=False, doubts=(), which=-1, done=(), **options):
    """The judgement on the newest turn, or on `which`. Those that began at the times in `done` are marked."""
    turns = turns_of(*evidence, **options)
    is_done = lambda turn: turn.times.start - START in done  # noqa: E731
    judge = Judge(turns, Assessor(load_rules(None)), is_done if done else lambda _: False)
    return judge.judge(turns[which], doubts, since=since, named=named)
