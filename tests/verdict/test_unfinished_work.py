"""Which earlier turns count against a re-send."""

import pytest
from built import (
    ASK,
    SHIP,
    call,
    charge,
    failed_round,
    fragment,
    judged,
    logged,
    place,
    quiet,
    read,
    saved,
    tool_round,
    turns_of,
)
from made_up import START

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.effects.rules import load_rules
from zcdiag.evidence.model import Damage, Ending, Harm, JoinKey, Origin, Owner, Status
from zcdiag.text.messages import Message
from zcdiag.turns.gaps import Gap, GapId
from zcdiag.verdict.damage import damage_gaps
from zcdiag.verdict.history import History
from zcdiag.verdict.judge import Judge
from zcdiag.verdict.requests import plainly_differs
from zcdiag.zeroclaw.transports import Transport

HELLO = "Hello? Are you still there at all?"
WS = {"transport": Transport.WEBSOCKET, "session": "gw_a"}
TAB = WS | {"session": "gw_b"}
CRON = {"transport": Transport.CRON, "join_key": JoinKey(Owner.CRON_JOB, "job"), "opens_conversation": True}


def chat(sender, session="group"):
    return {"transport": Transport.CHANNEL, "session": session, "sender": sender, "announced": True}


def wrote(at, prompt=SHIP, who=WS, **fields):
    return logged(at, tool_round(1, at, call()), failed_round(2, at + 1), prompt=prompt, **who | fields)


def failed(at, prompt=SHIP, who=WS, error="ModelProvider HTTP 503: down", **fields):
    return logged(at, failed_round(1, at, error), prompt=prompt, **who | fields)


def answered(at, prompt, *calls, who=WS, **fields):
    rounds = [tool_round(1, at, *calls), tool_round(2, at + 1)]
    return logged(at, *rounds, prompt=prompt, ending=Ending.ANSWERED, **who | fields)


def stored_answer(at, prompt):
    return fragment(Origin.TRANSCRIPT, at, prompt=prompt, ending=Ending.ANSWERED, **WS)


STORIES = {
    "unsafe": {
        "in this conversation, days ago": [wrote(0), failed(3 * DAY, ASK)],
        "a message came between": [wrote(0), answered(9, HELLO), failed(20)],
        "it points back": [wrote(0), answered(9, HELLO), failed(20, "Would you kindly have another go, friend")],
        "it says too little": [wrote(0), answered(9, HELLO), failed(20, "ship now")],
        "reworded in another tab": [wrote(0), failed(23 * HOUR, "Mark #42 dispatched; notify the depot", TAB)],
        "its prompt is not known": [wrote(0, None), failed(HOUR, ASK, TAB)],
        "this prompt is not known": [wrote(0), failed(HOUR, None, TAB)],
        "another member spoke between": [wrote(0, who=chat("ann")), answered(9, SHIP, who=chat("bob")), failed(20, who=chat("ann"))],
        "a sender that is not recorded": [wrote(0, who=chat(None, "x")), failed(HOUR, who=chat("ann"))],
        "its reply was refused": [answered(0, SHIP, call(), stop="delivery-failed"), failed(9)],
        "its client had left": [answered(0, SHIP, call(), detached=True), failed(9, ASK)],
        "it was cut short": [wrote(0, ending=Ending.TRUNCATED), failed(2 * DAY, ASK)],
        "no reply is no answer": [wrote(0, who=chat("a")), logged(9, declined=True, ending=Ending.ANSWERED, prompt=SHIP, **chat("a")), failed(20, ASK, chat("a"))],
        "no reply, but an SOP began": [logged(0, declined=True, ending=Ending.ANSWERED, stray_calls=[call()], prompt=SHIP, **chat("a")), failed(9, who=chat("a"))],
        "a bad key does not excuse it": [wrote(0), failed(HOUR, who=TAB, error="ModelProvider HTTP 401: no")],
        "the same request was answered before it": [answered(0, SHIP), wrote(9), failed(HOUR, who=TAB)],
        "the same request was answered beside it": [wrote(1), answered(0, SHIP, who=TAB, end=START + 9), failed(HOUR, who=TAB)],
        "another session's yes": [wrote(0, "yes"), answered(9, "yes", who=TAB), failed(20, "yes")],
        "a terminal's yes": [wrote(0, "yes", {}), answered(9, "yes", who={}), failed(20, "yes")],
        "a day before this long turn began": [wrote(0), failed(23 * HOUR, who=TAB, end=START + 25 * HOUR)],
        "the same agent, by name": [wrote(0, agent="clerk"), failed(HOUR, who=TAB, agent="clerk")],
        "the same instant": [wrote(0, end=START), failed(0, who=TAB, end=START)],
        "a call that may have run": [logged(0, tool_round(1, 0, call(status=Status.MAY_HAVE_RUN)), ending=Ending.CANCELLED, stop="cancelled", **WS)],
    },
    "answered": {"it only read": [answered(0, ASK, read())]},
    "unknown": {
        "its own start is trimmed": [logged(0, failed_round(2, 0), **WS)],
        "its start is trimmed, after a harmless failure": [failed(0), logged(9, failed_round(2, 9), **WS)],
        "a terminal's turn left no ending": [saved(0, SHIP), charge(1), quiet(HOUR, failed_round(1, HOUR))],
        "only the ledger shows a turn": [charge(0, session="gw_a"), failed(2 * DAY, ASK)],
        "only the ledger shows somebody's turn": [charge(0), failed(HOUR, ASK, chat("ann"))],
        "only a store has the answer": [stored_answer(0, SHIP), answered(9, HELLO), failed(20)],
        "only a store has the answer, and it is asked again": [stored_answer(0, SHIP), failed(20, "try again")],
        "somebody else's, just before": [wrote(0, who=chat("bob", "b")), failed(14 * MINUTE, ASK)],
        "somebody else's, before a bad key": [wrote(0, who=chat("bob", "b")), failed(9, ASK, error="ModelProvider HTTP 401: no")],
    },
    "safe": {
        "it only read": [logged(0, tool_round(1, 0, read()), failed_round(2, 1), prompt=SHIP, **WS), failed(9)],
        "it was answered": [answered(0, SHIP, call()), failed(9)],
        "the same request was answered since": [wrote(0), answered(9, SHIP.lower(), who=TAB), failed(20)],
        "an answer came between, and this is another request": [wrote(0), answered(9, HELLO), failed(20, ASK)],
        "over a day ago, elsewhere": [wrote(0), failed(25 * HOUR, who=TAB)],
        "another agent's": [wrote(0, agent="clerk"), failed(HOUR, who=TAB)],
        "another sender's": [wrote(0, who=chat("bob", "b")), failed(HOUR, who=chat("ann"))],
        "a channel's, and this is local": [wrote(0, who=chat("bob")), failed(16 * MINUTE)],
        "cron's": [wrote(0, who=CRON), failed(9)],
        "before /new": [wrote(0, who=chat("a")), failed(9, ASK, chat("a"), follows_reset=True)],
        "a stored answer to something else": [stored_answer(0, SHIP), failed(20, ASK)],
    },
    "fix-first": {"a bad key": [failed(0, error="ModelProvider HTTP 401: no")]},
}  # fmt: skip


@pytest.mark.parametrize(("verdict", "story"), [(one, story) for one in STORIES for story in STORIES[one]])
def test_unfinished_work_carries_over(verdict, story):
    assert judged(*STORIES[verdict][story]).verdict == verdict


def test_the_earlier_turn_that_alone_is_the_reason_is_named():
    assert judged(wrote(0), failed(9)).to_blame.trace_ids == ("id-0",)
    assert judged(wrote(0), wrote(9)).to_blame is None


def test_a_turn_that_is_set_aside_is_named_and_assumed_to_be_another_request():
    judgement = judged(wrote(0), answered(9, HELLO), failed(20, ASK))

    assert [turn.request.prompt for turn in judgement.set_aside] == [SHIP]
    assert "prompt-is-new" in judgement.assumes


def test_a_turn_that_ran_beside_this_one_and_outlived_it_counts():
    turns = turns_of(wrote(0, end=START + 60), failed(9, who=TAB))

    assert Judge(History(turns), load_rules(None)).verdict(turns[0]) == "unsafe"


def test_a_turn_whose_agent_is_not_recorded_may_be_this_agents():
    assert judged(wrote(0), failed(HOUR, who=TAB, agent="main"), config=None).verdict == "unsafe"


def test_nothing_is_safe_while_cron_is_about_to_retry():
    assert judged(failed(0, who=CRON), now=1).verdict == "wait"


def test_damage_inside_a_turn_at_warn_or_a_day_before_a_long_one_blocks():
    at_warn, long = judged(quiet(0, failed_round(1, 0))).turn, judged(failed(0, end=START + DAY)).turn

    for turn, time in ((at_warn, START + 0.05), (long, START - HOUR)):
        damage = Damage(Harm.BAD_ROWS, place(), time=time, hides_turns=True, origin=Origin.TRACE)
        assert [gap.blocks for gap in damage_gaps([damage], turn, [turn]).values()] == [True]


def test_since_counts_anybodys_broken_turn():
    story = [wrote(0, who=chat("bob")), failed(HOUR, ASK)]

    assert [judged(*story, since=START + since).verdict for since in (-1, 9)] == ["unsafe", "safe"]


def test_a_safe_that_rests_on_a_get_says_so():
    judgement = judged(logged(0, tool_round(1, 0, call("curl http://a/docs")), failed_round(2, 1), **WS))

    assert (judgement.verdict, "get-only-reads" in judgement.assumes) == ("safe", True)


def test_a_doubt_about_the_sources_rules_out_safe():
    assert judged(failed(0), doubts=[Gap(GapId.NO_INSTALL, Message("gap-no-install"))]).verdict == "unknown"


@pytest.mark.parametrize(
    ("fields", "blocks"),
    [
        ({"origin": Origin.LEDGER}, True),
        ({"origin": Origin.MEMORY, "time": START - HOUR}, True),
        ({"origin": Origin.LEDGER, "time": START + 0.05}, True),
        ({"origin": Origin.LEDGER, "time": START - 2 * DAY}, False),
        ({"origin": Origin.TRACE, "hides_turns": True, "time": START - 23 * HOUR}, True),
        ({"origin": Origin.TRACE, "hides_turns": True, "time": START + 0.05}, False),
        ({"origin": Origin.TRACE}, False),
    ],
)
def test_damage_blocks_where_it_may_hide_an_attempt(fields, blocks):
    turn = judged(failed(0)).turn

    (gap,) = damage_gaps([Damage(Harm.BAD_ROWS, place(), **fields)], turn, [turn]).values()

    assert gap.blocks == blocks


def test_a_gateway_cannot_vouch_for_a_turn_at_warn():
    turns = [judged(failed(0)).turn, judged(quiet(0, failed_round(1, 0))).turn]

    gaps = [damage_gaps([Damage(Harm.NOT_EXPOSED, place())], turn, [turn]) for turn in turns]

    assert [gap.blocks for found in gaps for gap in found.values()] == [False, True]


@pytest.mark.parametrize(
    ("prompt", "earlier", "differs"),
    [
        (ASK, SHIP, True),
        ("Summarise today's calendar for Maria", SHIP, True),
        ("明天上海的天气怎么样", "给仓库发送发货通知", True),
        ("Tell the warehouses the orders are shipping", SHIP, False),
        ("Réessaie la commande du client maintenant", SHIP, False),
        ("Versuch es bitte nochmal mit dem Lager", SHIP, False),
        ("请重试一下那件事情", "给仓库发送发货通知", False),
        ("把发货通知发给仓库", "给仓库发送发货通知", False),
        ("yes please", SHIP, False),
    ],
)
def test_when_a_prompt_plainly_asks_for_something_else(prompt, earlier, differs):
    assert plainly_differs(prompt, earlier) == differs
