"""Which recorded turn each turn on a pasted screen is joined to."""

import pytest
from built import ASK, SHIP, charge, failed_round, quiet, saved, turns_of

from zcdiag.evidence.pasted.paste import read_paste
from zcdiag.zeroclaw.markers import MarkerTable

BANNER = "🦀 ZeroClaw Interactive Mode\nType /help for commands.\n\n"
ERROR = "\nError: The selected model provider returned a server error. Try again or choose another provider.\n\n\n"


def answered(prompt, tokens=1):
    usage = f"ctx: {tokens:,} / 32,000  [█░░░░░░░░░░░░░░░]  1%\n" if tokens else ""
    return f"> {prompt}\n🤔 Thinking...\nDone, as asked.\n{usage}"


def failed(prompt):
    return f"> {prompt}\n🤔 Thinking...\n{ERROR}"


def turns_with(screen, *records):
    return turns_of(
        *records, screens=read_paste(screen + "> ", "paste", MarkerTable(), lambda _: None).screens
    )


def joined(screen, *records):
    """Each turn's prompt, its outcome, and the process of each of its ledger rows."""
    return [
        (turn.request.prompt, turn.conclusion.outcome, [one.process for one in turn.work.charges])
        for turn in turns_with(screen, *records)
    ]


def test_a_window_takes_the_rows_of_one_process():
    screen = BANNER + answered("hi") + answered("thanks") + failed("Ship it")
    rows = charge(0, process="closed"), charge(10), charge(20)

    assert joined(screen, *rows, quiet(30, failed_round(1, 30))) == [
        (None, "unknown", ["closed"]),
        ("hi", "completed", ["p"]),
        ("thanks", "completed", ["p"]),
        ("Ship it", "failed", []),
    ]


def test_the_token_count_tells_two_open_windows_apart():
    own, other = charge(0)._replace(input_tokens=4321), charge(10, process="other")

    assert joined(BANNER + answered("hi", 4321), own, other) == [
        ("hi", "completed", ["p"]),
        (None, "unknown", ["other"]),
    ]


def test_a_window_that_reported_no_usage_takes_no_rows():
    assert (None, "unknown", ["closed"]) in joined(BANNER + answered("hi", None), charge(0, process="closed"))


def test_a_window_does_not_take_the_rows_of_a_prompt_that_it_never_shows():
    records = charge(0), saved(9, SHIP), charge(10, process="closed")

    assert joined(BANNER + answered("hi"), *records) == [
        ("hi", "completed", ["p"]),
        (SHIP, "unknown", ["closed"]),
    ]


def test_an_answer_closes_only_as_many_calls_as_it_shows():
    assert joined(answered("hi"), charge(0), charge(10)) == [
        (None, "unknown", ["p"]),
        ("hi", "completed", ["p"]),
    ]
    assert joined(answered(ASK), saved(0, ASK), charge(1), charge(10)) == [
        (ASK, "completed", ["p"]),
        (None, "unknown", ["p"]),
    ]


def test_a_short_prompt_takes_its_call_back_from_the_saved_prompt_before_it():
    assert joined(answered(ASK) + answered("thanks"), saved(0, ASK), charge(1), charge(10)) == [
        (ASK, "completed", ["p"]),
        ("thanks", "completed", ["p"]),
    ]


def test_a_prompt_answered_on_the_screen_does_not_close_a_second_go_that_switched_model():
    first_go, second_go = (saved(0, SHIP), charge(1)), (saved(20, SHIP), charge(21, process="other"))
    failure = quiet(21.1, failed_round(1, 21.1))

    turns = joined(BANNER + answered(SHIP), *first_go, *second_go, failure)

    assert [outcome for prompt, outcome, rows in turns if rows].count("completed") == 1


def test_attempts_that_were_booked_together_are_one_call():
    assert joined(answered("hi"), charge(0), charge(0.001)) == [("hi", "completed", ["p", "p"])]


def test_each_window_of_one_paste_takes_its_own_process():
    screen = BANNER + answered("hi") + "> /quit\n" + BANNER + answered("hello")

    assert joined(screen, charge(0, process="first"), charge(10, process="second")) == [
        ("hi", "completed", ["first"]),
        ("hello", "completed", ["second"]),
    ]


def test_lines_that_were_echoed_together_are_marked_and_each_gets_its_turn():
    screen = BANNER + answered(f"{SHIP}\n{ASK}") + failed("").replace("> \n", "> ") + failed("typed later")

    assert [(turn.request.prompt, turn.conversation.sent_with_previous) for turn in turns_with(screen)] == [
        (SHIP, False),
        (ASK, True),
        ("typed later", False),
    ]


@pytest.mark.parametrize("failed_at", [10.1, 11], ids=["as soon as a restart", "later"])
def test_a_short_prompt_that_failed_takes_its_round_back_from_the_answer_before_it(failed_at):
    looked = "> and now?\n🤔 Thinking...\n💬 Got 1 tool call(s) (0s)\n⏳ shell: ls\n✅ shell (0s)\n"
    screen = BANNER + answered(ASK) + looked + f"🤔 Thinking (round 2)...\n{ERROR}ctx: 1 / 32,000  [█░]  1%\n"
    records = saved(0, ASK), charge(1), charge(10), quiet(failed_at, failed_round(2, failed_at))

    assert joined(screen, *records) == [(ASK, "completed", ["p"]), ("and now?", "failed", ["p"])]
