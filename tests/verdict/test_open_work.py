"""The open-work rule: which other turns count against a re-send."""

import pytest
from built import (
    ANN,
    ASK,
    BOB,
    CRON,
    HELLO,
    OTHER_TAB,
    SHIP,
    SHOT,
    TAB,
    TERMINAL,
    WS,
    answered,
    call,
    charge,
    chat,
    delegation,
    failed,
    failed_round,
    finished,
    judged,
    logged,
    narrower,
    pasted,
    place,
    quiet,
    read,
    saved,
    stored_answer,
    tool_round,
    wrote,
)
from made_up import START

from zcdiag.clock import DAY, HOUR, MINUTE
from zcdiag.evidence.model import Damage, Ending, Harm, Origin, Status
from zcdiag.text.messages import LANGUAGES, Message, translate
from zcdiag.verdict.doubts import damage_gaps
from zcdiag.verdict.gaps import Gap, GapId

FIRST = wrote(0, ids=("first-go",))

BOBS = wrote(9, who=BOB, ids=("bobs-go",))
LOST = "zcdiag turn 0123abcd // An earlier attempt at a request was interrupted."
# At WARN, a terminal's turn that shares no id with the one after it.
KILLED = saved(0, SHIP), charge(1)
AGAIN = wrote(9, "try again", TERMINAL, ids=("again-go",), first_row_id="again-go")

STORIES = {
    "unsafe": {
        "in this conversation, days ago": [wrote(0), failed(3 * DAY, ASK)],
        "the same words after another message": [wrote(0), answered(9, HELLO), failed(20)],
        "but for case, spacing and a final stop": [wrote(0), failed(23 * HOUR, f"  {SHIP.upper()[:-1].replace(' ', '  ')}!", TAB)],
        "the same words from another sender": [wrote(0, who=BOB), failed(HOUR, who=ANN)],
        "the same words to another agent": [wrote(0, agent="clerk"), failed(HOUR, who=TAB)],
        "the same words as a cron job": [wrote(0, who=CRON), failed(9)],
        "a try again wrote, and the first words come back": [failed(0), wrote(9, "Try again."), failed(HOUR, who=TAB)],
        "a continue after an answer wrote": [answered(0, SHIP), wrote(9, "continue"), failed(HOUR, who=TAB)],
        "try again follows the same words": [wrote(0), failed(HOUR, who=TAB), failed(HOUR + 9, "try again", TAB)],
        "the narrower prompt failed": [FIRST, failed(HOUR, narrower(FIRST), TAB)],
        "the same words were answered with no call": [wrote(0), answered(9, SHIP, who=TAB), failed(HOUR, who=OTHER_TAB)],
        "they were answered with a call that was refused": [wrote(0), answered(9, SHIP, call(status=Status.NOT_RUN), who=TAB), failed(HOUR, who=OTHER_TAB)],
        "they were answered for another sender": [wrote(0, who=ANN), finished(9, who=BOB), failed(HOUR, who=chat("ann", "x"))],
        "they were answered on another channel": [wrote(0, who=ANN, channel="a.b"), finished(9, who=chat("ann", "y"), channel="c.d"), failed(HOUR, who=chat("ann", "x"))],
        "they were answered for a sender who is not recorded": [wrote(0, who=ANN), finished(9, who=chat(None, "y")), failed(HOUR, who=chat("ann", "x"))],
        "they were answered for a chat, and asked locally": [wrote(0), finished(9, who=ANN), failed(HOUR, who=TAB)],
        "they were answered for cron": [wrote(0), finished(9, who=CRON), failed(HOUR, who=TAB)],
        "they were answered for another job": [wrote(0, who=CRON, job="a"), finished(90, who=CRON, job="b"), failed(HOUR)],
        "they were answered, but the reply was lost": [wrote(0), answered(9, SHIP, read(), who=TAB, detached=True), failed(HOUR, who=OTHER_TAB)],
        "only a store says that continue was answered": [wrote(0), stored_answer(9, "continue"), failed(HOUR, who=TAB)],
        "another sender's try again was answered": [wrote(0, who=ANN), failed(9, who=BOB), answered(20, "try again", who=BOB), failed(HOUR, who=chat("ann", "x"))],
        "they were answered in another tab, but this one still holds it": [wrote(0), finished(9, who=TAB), failed(20, "try again")],
        "they were answered while it still ran": [logged(0, tool_round(1, 0, call()), ending=None, prompt=SHIP, **WS), finished(9, who=TAB), failed(20, who=OTHER_TAB)],
        "they were answered before it": [finished(0), wrote(9), failed(HOUR, who=TAB)],
        "they were answered beside it": [wrote(1), finished(0, who=TAB, end=START + 9), failed(HOUR, who=TAB)],
        "another session's continue": [wrote(0), answered(9, "continue", who=TAB), failed(HOUR, who=OTHER_TAB)],
        "continue after /new": [wrote(0, who=ANN), answered(9, "continue", who=ANN, follows_reset=True), failed(HOUR, who=ANN)],
        "a prompt that only quotes the narrower one": [FIRST, answered(9, f"What is {narrower(FIRST)}", who=TAB), failed(HOUR, who=OTHER_TAB)],
        "its reply was refused": [answered(0, SHIP, call(), stop="delivery-failed"), failed(9)],
        "its client had left": [answered(0, SHIP, call(), detached=True), failed(9, ASK)],
        "it was cut short": [wrote(0, ending=Ending.TRUNCATED), failed(2 * DAY, ASK)],
        "no reply is no answer": [wrote(0, who=chat("a")), logged(9, declined=True, ending=Ending.ANSWERED, prompt=SHIP, **chat("a")), failed(20, ASK, chat("a"))],
        "no reply, but an SOP began": [logged(0, declined=True, ending=Ending.ANSWERED, stray_calls=[call()], prompt=SHIP, **chat("a")), failed(9, who=chat("a"))],
        "a bad key does not excuse it": [wrote(0), failed(HOUR, who=TAB, error="ModelProvider HTTP 401: no")],
        "a day before this long turn began": [wrote(0), failed(23 * HOUR, who=TAB, end=START + 25 * HOUR)],
        "the same instant": [wrote(0, end=START), failed(0, who=TAB, end=START)],
        "a call that may have run": [logged(0, tool_round(1, 0, call(status=Status.MAY_HAVE_RUN)), ending=Ending.CANCELLED, stop="cancelled", **WS)],
        "the first line of its paste wrote": [finished(0), pasted(failed(2, ASK))],
        "try again after such a paste": [finished(0), pasted(failed(2, ASK)), failed(9, "try again")],
        "such a paste is sent again": [finished(0), pasted(failed(2, ASK)), failed(HOUR, who=TAB)],
        "a narrower prompt for a lost turn was answered with no call": [wrote(0, LOST), answered(9, LOST, who=TAB), failed(20, LOST, OTHER_TAB)],
        "they were answered locally, and asked in a chat": [wrote(0, who=ANN), finished(9), failed(HOUR, who=chat("ann", "x"))],
        "they were answered for the same name in a chat, and asked by cron": [wrote(0, who=CRON), finished(90, who=SHOT), failed(HOUR)],
        "they were answered for another member of the group": [wrote(0, who=chat("ann")), finished(9, who=chat("bob")), failed(HOUR, who=ANN)],
        "they were answered in a chat that names nobody": [wrote(0, who=chat(None, None)), finished(9, who=chat(None, None)), failed(HOUR, who=ANN)],
        "they were answered while a delegate worked on": [answered(0, SHIP, delegation()), failed(HOUR, who=TAB)],
        "continue was answered while a delegate worked on": [wrote(0), answered(9, "continue", delegation()), failed(HOUR, who=TAB)],
        "one line of a paste was answered elsewhere": [wrote(0), pasted(failed(2, ASK)), finished(9, ASK, TAB), failed(HOUR, who=OTHER_TAB)],
    },
    "answered": {"it only read": [answered(0, ASK, read())]},
    "unknown": {
        "other words": [wrote(0), failed(23 * HOUR, "Mark #42 dispatched; notify the depot", TAB)],
        "other words after an answer": [wrote(0), answered(9, HELLO), failed(20, ASK)],
        "other words after /new": [wrote(0, who=chat("a")), failed(9, ASK, chat("a"), follows_reset=True)],
        "other words by another local transport": [wrote(0, who=SHOT), failed(HOUR, ASK)],
        "a go that is no listed phrase was answered": [wrote(0), answered(9, "go on"), failed(HOUR, ASK)],
        "try again in two conversations": [wrote(0, "try again"), failed(HOUR, "try again", TAB)],
        "somebody else's was cut short, just before": [wrote(0, who=BOB, ending=Ending.TRUNCATED), failed(9, ASK)],
        "somebody else's reply was lost, just before": [finished(0, who=BOB, detached=True), failed(9, ASK)],
        "continue was answered, perhaps in another terminal": [*KILLED, answered(9, "continue", who=TERMINAL), failed(HOUR, ASK)],
        "its prompt is not known": [wrote(0, None), failed(HOUR, ASK, TAB)],
        "neither prompt is known": [wrote(0, None), finished(9, None, TAB), failed(HOUR, None, OTHER_TAB)],
        "a sender that is not recorded": [wrote(0, who=chat(None, "x")), failed(HOUR, ASK, chat("ann"))],
        "its own start is trimmed": [logged(0, failed_round(2, 0), **WS)],
        "its start is trimmed, after a harmless failure": [failed(0), logged(9, failed_round(2, 9), **WS)],
        "an earlier go's start is trimmed": [logged(0, failed_round(2, 0), prompt=SHIP, **BOB), failed(HOUR, who=ANN)],
        "a terminal's turn left no ending": [saved(0, SHIP), charge(1), quiet(HOUR, failed_round(1, HOUR))],
        "only the ledger shows a turn": [charge(0, session="gw_a"), failed(2 * DAY, ASK)],
        "only the ledger shows somebody's turn": [charge(0), failed(HOUR, ASK, chat("ann"))],
        "only a store has the answer": [stored_answer(0, SHIP), answered(9, HELLO), failed(20)],
        "only a store has the answer, and it is asked again": [stored_answer(0, SHIP), failed(20, "try again")],
        "somebody else's, just before": [wrote(0, who=BOB), failed(14 * MINUTE, ASK)],
        "somebody else's, before a bad key": [wrote(0, who=BOB), failed(9, ASK, error="ModelProvider HTTP 401: no")],
    },
    "safe": {
        "it only read": [logged(0, tool_round(1, 0, read()), failed_round(2, 1), prompt=SHIP, **WS), failed(9)],
        "it was answered": [finished(0), failed(9)],
        "continue after an answer": [finished(0), failed(9, "continue")],
        "the same words were answered with a call": [wrote(0), answered(9, SHIP.lower(), read(), who=TAB), failed(20, who=OTHER_TAB)],
        "they were answered for the same sender": [wrote(0, who=ANN), finished(9, who=ANN), failed(HOUR, who=ANN)],
        "they were answered for the same job": [wrote(0, who=CRON, job="a"), finished(90, who=CRON, job="a"), failed(HOUR)],
        "continue was answered": [wrote(0), answered(9, "Continue."), failed(20, ASK)],
        "a second try again was answered": [wrote(0), failed(5, "try again"), answered(9, "重试"), failed(20, ASK)],
        "another member's try again was answered": [wrote(0, who=chat("ann")), answered(9, "try again", who=chat("bob")), failed(20, ASK, chat("ann"))],
        "the narrower prompt was answered": [FIRST, answered(9, narrower(FIRST), who=BOB), failed(HOUR, ASK, TAB)],
        "only a store says that continue was answered": [wrote(0), stored_answer(9, "continue"), failed(HOUR, ASK, TAB)],
        "the narrower prompt was answered, in other case and spacing": [FIRST, answered(9, narrower(FIRST).upper().replace(" ", "  "), who=TAB), failed(HOUR, ASK, TAB)],
        "a narrower prompt for a lost turn was answered with a call": [wrote(0, LOST), finished(9, LOST), failed(20, ASK)],
        "the narrower prompt for a guessed try again was answered": [*KILLED, AGAIN, answered(20, narrower(AGAIN)), failed(HOUR, ASK)],
        "they were answered in the same chat, which names no sender": [wrote(0, who=ANN), finished(9, who=chat(None, "a")), failed(HOUR, who=ANN)],
        "they were answered for the same sender in another chat": [wrote(0, who=ANN), finished(9, who=chat("ann", "x")), failed(HOUR, who=chat("ann", "y"))],
        "a paste was continued": [wrote(0), pasted(failed(2, ASK)), answered(9, "continue"), failed(20, HELLO)],
        "every line of a paste was answered": [finished(0), pasted(answered(2, ASK)), failed(9)],
        "over a day ago, elsewhere": [wrote(0), failed(25 * HOUR, who=TAB)],
        "another agent's": [wrote(0, agent="clerk"), failed(HOUR, ASK, TAB)],
        "another sender's": [wrote(0, who=BOB), failed(HOUR, ASK, ANN)],
        "a channel's, and this is local": [wrote(0, who=BOB), failed(16 * MINUTE, ASK)],
        "cron's": [wrote(0, who=CRON), failed(9, ASK)],
        "cron is judged alone": [wrote(0), wrote(5, who=CRON), failed(HOUR, who=CRON)],
        "a stored answer to something else": [stored_answer(0, SHIP), failed(20, ASK)],
        "a message that got no reply": [logged(0, declined=True, ending=Ending.ANSWERED, prompt=HELLO, **ANN), failed(9, who=ANN)],
    },
    "fix-first": {"a bad key": [failed(0, error="ModelProvider HTTP 401: no")]},
}  # fmt: skip

# Here the first turn is the one that is judged.
LATER_GOES = {
    "unsafe": {
        "the same words wrote": [failed(0), wrote(23 * HOUR, who=TAB)],
        "try again wrote": [failed(0), wrote(9, "try again")],
        "another member's try again wrote": [failed(0, who=chat("ann")), wrote(9, "try again", chat("bob"))],
        "they were answered for a sender who is not recorded": [failed(0, who=ANN), finished(9, who=chat(None, "x"))],
        "they wrote, and the reply was lost": [failed(0), finished(9, detached=True)],
        "they were answered while a delegate worked on": [failed(0), answered(9, SHIP, delegation(), who=TAB)],
        "it wrote, and somebody else finished their own go": [wrote(0, who=ANN), BOBS, answered(20, narrower(BOBS), who=BOB)],
        "it wrote, and they were answered with no call": [wrote(0), answered(9, SHIP)],
        "it wrote, and they were answered over a day later": [wrote(0), finished(25 * HOUR, who=TAB)],
        "somebody else's go began first and outlived it": [failed(9, who=ANN), wrote(0, who=BOB, end=START + 2 * HOUR)],
        "the next line of its paste wrote": [failed(0, ASK), pasted(finished(2))],
        "cron is judged alone": [wrote(0, who=CRON, job="a"), finished(90, who=CRON, job="a")],
    },
    "answered": {
        "the same words were answered": [failed(0), answered(9, SHIP, who=TAB)],
        "it wrote, and they were answered with a call": [wrote(0), finished(9, who=TAB)],
        "only a store has the answer": [failed(0), stored_answer(9, SHIP)],
        "the next line of its paste was continued": [wrote(0), pasted(failed(2, ASK)), answered(9, "continue")],
        "it wrote, and was continued": [wrote(0), answered(9, "continue")],
        "somebody else sent its narrower prompt": [FIRST, answered(9, narrower(FIRST), who=BOB)],
    },
    "unknown": {"other work began first and outlived it": [failed(9, ASK), wrote(0, who=TAB, end=START + 60)]},
    "safe": {
        "another sender's same words wrote": [failed(0, who=ANN), wrote(9, who=BOB)],
        "another sender's were finished by a narrower prompt": [failed(0, who=ANN), BOBS, answered(20, narrower(BOBS), who=BOB)],
        "another sender's were answered": [failed(0, who=ANN), finished(9, who=BOB)],
        "other words wrote": [failed(0, ASK), wrote(9, who=TAB)],
        "the same words wrote over a day later": [failed(0), wrote(25 * HOUR, who=TAB)],
    },
}  # fmt: skip


def cases(stories):
    return pytest.mark.parametrize(
        ("verdict", "story"), [(one, story) for one in stories for story in stories[one]]
    )


@cases(STORIES)
def test_earlier_work_counts_while_it_is_open(verdict, story):
    still_running = {"now": 30} if "still ran" in story else {}

    assert judged(*STORIES[verdict][story], **still_running).verdict == verdict


@cases(LATER_GOES)
def test_later_goes_count(verdict, story):
    assert judged(*LATER_GOES[verdict][story], which=0, named=True).verdict == verdict


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_the_report_says_to_type_close_the_turn(language):
    words = translate(Message("next-words"), language, str)

    assert judged(wrote(0), answered(9, words), failed(20, ASK)).verdict == "safe"


def test_the_turn_that_alone_is_the_reason_is_named():
    assert judged(wrote(0), failed(9)).to_blame.trace_ids == ("id-0",)
    assert judged(wrote(0), wrote(9)).to_blame is None


def test_open_work_is_named_by_its_request_and_its_calls_are_not_listed():
    judgement = judged(failed(0), wrote(5, "try again"), failed(HOUR, ASK, TAB))

    assert [(one.turn.trace_ids, one.request) for one in judgement.open_work] == [(("id-5",), SHIP)]
    assert ([gap.id for gap in judgement.gaps if gap.blocks], judgement.tools) == (["open-work"], [])
    assert judgement.only_doubts_open_work


def test_open_work_is_not_the_only_doubt_if_another_turn_may_be_meant():
    judgement = judged(wrote(0), wrote(HOUR, HELLO, BOB), failed(HOUR + 9, ASK, TAB))

    assert [gap.id for gap in judgement.gaps if gap.blocks] == ["whose-turn", "open-work"]
    assert not judgement.only_doubts_open_work


def test_the_calls_of_an_answered_turn_that_this_one_continues_are_listed():
    judgement = judged(finished(0), wrote(9, "continue"))

    assert (judgement.request, len(judgement.changes), len(judgement.goes)) == (SHIP, 2, 2)


@pytest.mark.parametrize(
    "story",
    [
        [wrote(0), failed(9)],
        [wrote(0), failed(HOUR, who=TAB)],
        [wrote(0), failed(HOUR, ASK, TAB)],
    ],
    ids=["in this conversation", "a go", "other work"],
)
def test_a_turn_that_is_marked_done_counts_against_no_other_and_keeps_its_verdict(story):
    judgement = judged(*story, done=[0])

    assert (judgement.verdict, [turn.trace_ids for turn in judgement.set_aside]) == ("safe", [("id-0",)])
    assert "marked-done" in judgement.assumes
    assert judged(*story, done=[0], which=0).verdict == "unsafe"


@pytest.mark.parametrize(
    ("story", "times"),
    [
        ([wrote(0), answered(9, "try again", call())], [2]),
        ([wrote(0), answered(HOUR, SHIP, call(), who=TAB)], [2]),
        ([wrote(0), wrote(9, "please go on")], [2]),
        ([wrote(0), finished(9), answered(20, SHIP, call())], []),
        ([answered(0, SHIP, call()), answered(9, SHIP, call())], []),
        ([wrote(0), answered(HOUR, ASK, call(), who=TAB)], []),
    ],
)
def test_an_effect_is_repeated_if_a_broken_go_had_it_too(story, times):
    assert [one.times for one in judged(*story).repeated] == times


def test_a_turn_whose_agent_is_not_recorded_may_be_this_agents():
    assert judged(wrote(0), failed(HOUR, ASK, TAB, agent="main"), config=None).verdict == "unknown"


def test_nothing_is_safe_while_cron_is_about_to_retry():
    assert judged(failed(0, who=CRON), now=1).verdict == "wait"


def test_damage_inside_a_turn_at_warn_or_a_day_before_a_long_one_blocks():
    at_warn, long = judged(quiet(0, failed_round(1, 0))).turn, judged(failed(0, end=START + DAY)).turn

    for turn, time in ((at_warn, START + 0.05), (long, START - HOUR)):
        damage = Damage(Harm.BAD_ROWS, place(), time=time, hides_turns=True, origin=Origin.TRACE)
        assert [gap.blocks for gap in damage_gaps([damage], turn, [turn]).values()] == [True]


def test_since_counts_anybodys_open_turn():
    story = [wrote(0, who=chat("bob")), failed(HOUR, ASK)]

    assert [judged(*story, since=START + since).verdict for since in (-1, 9)] == ["unsafe", "safe"]


def test_a_safe_that_rests_on_a_get_says_so():
    judgement = judged(
        logged(0, tool_round(1, 0, call("curl https://example.com/docs")), failed_round(2, 1), **WS)
    )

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
        ({"origin": Origin.LEDGER, "time": START + 23 * HOUR}, True),
        ({"origin": Origin.LEDGER, "time": START + 2 * DAY}, False),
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
