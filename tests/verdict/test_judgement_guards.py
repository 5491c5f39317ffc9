"""How turns are linked, what a mark covers, and the parts of a judgement that other commands act on."""

import pytest
from built import (
    ASK,
    BOB,
    CRON,
    HELLO,
    SHIP,
    SHOT,
    TAB,
    TERMINAL,
    WS,
    answered,
    call,
    charge,
    failed,
    failed_round,
    finished,
    fragment,
    judge_of,
    judged,
    logged,
    pasted,
    quiet,
    read,
    saved,
    tool_round,
    turns_of,
    wrote,
)
from made_up import START

from zcdiag.clock import HOUR
from zcdiag.evidence.model import Origin, Status
from zcdiag.verdict.conversations import Conversations
from zcdiag.verdict.done_marks import DoneMarks, mark_for
from zcdiag.verdict.judgement import as_open_work
from zcdiag.zeroclaw.transports import Transport

ACP = {"transport": Transport.ACP}


def at_warn(at, **fields):
    return quiet(at, failed_round(1, at), **fields)


NEIGHBOURS = {
    "a failure after a turn that only the ledger shows": [charge(0), at_warn(99)],
    "the other way round": [at_warn(0), charge(99)],
    "with another transport's turn between": [charge(0), failed(9), at_warn(99)],
    "only the later names its session": [charge(0), at_warn(99, session="a", **ACP)],
    "only the earlier names its session": [at_warn(0, session="a", **ACP), charge(99)],
    "a terminal at INFO goes on": [charge(0), failed(99, who=TERMINAL)],
}
STRANGERS = {
    "an hour apart": [charge(0), at_warn(2 * HOUR)],
    "two trace ids": [at_warn(0), at_warn(99)],
    "two processes": [charge(0), charge(99, process="other")],
    "two sessions": [at_warn(0, session="a", **ACP), fragment(Origin.TRANSCRIPT, 99, session="b", **ACP)],
    "two transports": [saved(0, SHIP), at_warn(99, session="a", **ACP)],
    "a new terminal at INFO": [charge(0), failed(99, who=TERMINAL, opens_conversation=True)],
    "the earlier is not dated": [fragment(Origin.TRANSCRIPT, 0, start=None, **TERMINAL), at_warn(99)],
    "a WebSocket follows": [charge(0), failed(99)],
    "the earlier is logged whole": [failed(0, who=TERMINAL), charge(99)],
    "the earlier is a stored WebSocket turn": [fragment(Origin.TRANSCRIPT, 0, **WS), charge(99)],
}


@pytest.mark.parametrize("story", [*NEIGHBOURS, *STRANGERS])
def test_turns_at_warn_that_share_no_id_may_be_one_terminals(story):
    turns = turns_of(*(NEIGHBOURS | STRANGERS)[story])
    conversations = Conversations(turns)

    assert len(turns) > 1
    assert conversations.previous(turns[-1]) is (turns[0] if story in NEIGHBOURS else None)
    assert conversations.has_next(turns[0]) == (story in NEIGHBOURS)


def unseen_pasts(*evidence):
    judge = judge_of(*evidence)
    return [
        turn.times.start - START for turn in judge.open_work_rule.turns_needing_older_history(judge.turns[-1])
    ]


def test_a_conversation_is_read_back_until_an_answer_or_a_reset():
    assert unseen_pasts(failed(0), failed(9)) == [0]
    assert unseen_pasts(answered(0, HELLO), failed(9)) == []
    assert unseen_pasts(failed(9, follows_reset=True)) == unseen_pasts(failed(9, who=SHOT)) == []


def test_an_open_try_again_is_read_back_to_its_request():
    own = answered(50, HELLO), failed(60)

    assert unseen_pasts(wrote(0, "try again", TAB), *own) == [0]
    assert unseen_pasts(failed(0, "try again", TAB), *own) == unseen_pasts(wrote(0, ASK, TAB), *own) == []
    assert unseen_pasts(answered(0, "try again"), failed(9, "try again")) == [0]


@pytest.mark.parametrize(
    ("starts", "verdict"),
    [([0.5], "safe"), ([-5, 0.5], "safe"), ([5], "unknown"), ([0.2, 0.5], "unknown")],
    ids=["one", "one, and an older", "none", "two"],
)
def test_a_narrower_prompt_whose_id_is_gone_finds_the_only_turn_of_that_second(starts, verdict):
    *others, last = starts
    earlier = [wrote(at, None, BOB) if at < 0 else wrote(at, None, TAB) for at in others]
    narrower = answered(HOUR, f"zcdiag turn t{int(START * 1000):011x} // Finish it.")

    judgement = judged(*earlier, wrote(last), narrower, failed(2 * HOUR, ASK))

    assert judgement.verdict == verdict
    assert len(judgement.open_work) == (len(starts) if verdict == "unknown" else 0)


def stored_failure(at, prompt=SHIP, who=WS, **fields):
    return fragment(Origin.TRANSCRIPT, at, prompt=prompt, **who | fields)


@pytest.mark.parametrize(
    ("marked", "asked", "covered"),
    [
        (wrote(0), wrote(0), True),
        (wrote(0), wrote(0, end=START + 99), False),
        (wrote(0), wrote(1), False),
        (wrote(0), stored_failure(1), True),
        (wrote(0), stored_failure(-1), True),
        (wrote(0), stored_failure(5), False),
        (wrote(0), stored_failure(-5), False),
        (wrote(0), stored_failure(1, ASK), False),
        (wrote(0), stored_failure(1, who=TAB), False),
        (wrote(0, None), stored_failure(1, None), False),
        (wrote(0, who=SHOT), stored_failure(1, who=TERMINAL), False),
    ],
    ids=[
        *(
            "itself",
            "itself, active since",
            "its twin in the trace",
            "its stored copy",
            "a copy stamped earlier",
        ),
        *("a later turn", "an earlier turn", "another prompt", "another session", "no prompt", "no session"),
    ],
)
def test_a_mark_covers_only_its_own_turn(marked, asked, covered):
    marks = DoneMarks([mark_for(*turns_of(marked), now=START + 50)])

    assert marks.covers(*turns_of(asked)) == covered


def test_a_turn_that_may_be_running_is_waited_for_and_is_nobodys_rival():
    running = logged(0, tool_round(1, 0, call()), ending=None, prompt=SHIP, **BOB)

    assert judged(running, now=9).verdict == "wait"
    assert judged(running, failed(5, ASK), now=9).verdict == "safe"


def test_a_refused_call_took_no_effect():
    refused = logged(0, tool_round(1, 0, call(status=Status.NOT_RUN)), failed_round(2, 1), **WS)

    assert (judged(refused).verdict, judged(refused).changes) == ("safe", [])


def test_a_failure_with_no_recorded_cause_is_safe_once_its_calls_are_listed():
    assert judged(stored_failure(0, lists_calls=True)).verdict == "safe"


def test_naming_the_turn_lifts_the_question_whose_it_is():
    story = wrote(0, who=BOB), failed(9, ASK)

    assert [judged(*story, named=named).verdict for named in (False, True)] == ["unknown", "safe"]


def test_the_persons_own_open_work_is_the_only_doubt_however_recent():
    judgement = judged(wrote(0), failed(9, ASK, TAB))

    assert (judgement.only_doubts_open_work, judgement.may_hide_calls) == (True, False)


def test_open_work_is_not_the_only_doubt_about_a_turn_with_effects_or_lost_rounds():
    unsafe = judged(wrote(0), wrote(HOUR, ASK, TAB))
    trimmed = judged(wrote(0), logged(HOUR, failed_round(2, HOUR), **TAB))

    assert (unsafe.only_doubts_open_work, unsafe.may_hide_calls, unsafe.unproved) == (False, False, set())
    assert "open-work" not in [gap.id for gap in unsafe.gaps]
    assert (trimmed.only_doubts_open_work, trimmed.may_hide_calls) == (False, True)


def test_a_turn_is_open_work_until_it_is_answered_or_marked():
    def is_open(*evidence, **options):
        judge = judge_of(*evidence, **options)
        return as_open_work(judge, judge.turns[0]) is not None

    assert is_open(wrote(0))
    assert not (is_open(wrote(0), done=[0]) or is_open(wrote(0), finished(9)) or is_open(failed(0)))


@pytest.mark.parametrize("prompt", [None, "try again"])
def test_open_work_whose_words_are_not_recorded_has_no_request(prompt):
    """`run --resend` goes on only if all open work's requests are known."""
    assert [one.request for one in judged(wrote(0, prompt), failed(HOUR, ASK, TAB)).open_work] == [None]


def test_since_counts_no_scheduled_job():
    assert judged(wrote(0, who=CRON), failed(HOUR, ASK), since=START - 1).verdict == "safe"


def test_a_paste_whose_other_lines_only_read_is_safe():
    judgement = judged(answered(0, ASK, read()), pasted(failed(2)))

    assert (judgement.verdict, judgement.attempts, judgement.request) == ("safe", [], f"{ASK}\n{SHIP}")


def test_an_answered_turn_names_the_go_that_carried_it_out():
    judgement = judged(wrote(0), answered(9, SHIP, who=TAB), finished(20, who=TAB), which=0)

    assert (judgement.answered_by.trace_ids, judgement.attempts) == (("id-20",), [])


def test_a_cron_job_repeats_only_the_effects_that_ran_in_two_attempts():
    refused = call("rm a", Status.NOT_RUN)
    attempt = tool_round(1, 0, call(), read(), refused), failed_round(2, 1)
    again = tool_round(1, 2, call(), read(), refused, call("rm b")), tool_round(2, 3, call("rm b"))

    (repeated,) = judged(logged(0, *attempt, *again, **CRON)).repeated

    assert (repeated.target, repeated.times) == ("echo 1 >> paid.log", 2)


@pytest.mark.parametrize(
    ("calls", "is_assumed"), [((), True), ((call("echo told >> warehouse.log"),), False)]
)
def test_a_safe_says_if_only_an_answer_with_no_call_closed_the_earlier_try(calls, is_assumed):
    judgement = judged(wrote(0), answered(20, "try again", *calls), failed(40))

    assert judgement.verdict == "safe"
    assert ("earlier-try-finished" in judgement.assumes) == is_assumed
