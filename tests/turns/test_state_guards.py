"""Whether a turn still runs, was cut short or left a delegate at work, who sent it, and which calls it made."""

import pytest
from built import (
    ASK,
    CRON,
    TERMINAL,
    WS,
    call,
    charge,
    delegation,
    deployed,
    failed_round,
    fragment,
    logged,
    place,
    quiet,
    read,
    saved,
    tool_round,
    turns_of,
)
from made_up import CONFIG, START

from zcdiag.causes.catalogue import Cause
from zcdiag.clock import DAY
from zcdiag.evidence.model import (
    BackgroundTask,
    Call,
    Daemon,
    Ending,
    Failure,
    Origin,
    Process,
    Round,
    Stage,
    Status,
)
from zcdiag.turns.cut_short import may_be_cut_short, why_cut_short
from zcdiag.turns.delegates import has_failed_delegate
from zcdiag.turns.draft import Draft
from zcdiag.turns.merge_calls import calls_of
from zcdiag.turns.running import cron_will_retry, may_be_running, session_keeps_calls
from zcdiag.zeroclaw.transports import Transport

WEBHOOK, ACP = {"transport": Transport.WEBHOOK}, {"transport": Transport.ACP}
ANSWERED = {"ending": Ending.ANSWERED}


def daemon(started, last_seen):
    return Daemon(START + started, START + last_seen)


def joined(*records):
    draft = Draft(records[0])
    for one in records[1:]:
        draft.absorb(Draft(one)) if hasattr(one, "origin") else draft.charge(one)
    return draft


def unended(**fields):
    return logged(0, ending=None, **fields)


@pytest.mark.parametrize(
    ("turn", "state", "now", "running"),
    [
        (unended(), None, 320, True),
        (unended(), None, 340, False),
        (unended(process=Process(True)), None, DAY, True),
        (unended(process=Process(False)), None, 1, False),
        (unended(process=Process(None)), None, 1, True),
        (unended(cut_off=True), None, 1, False),
        (fragment(Origin.SCREEN, 0, ending=None, start=None, end=START), None, 1, False),
        (fragment(Origin.TRANSCRIPT, 0, ending=None, start=None, end=None, after=START), None, 1, True),
        (unended(**WEBHOOK), None, 20, True),
        (unended(**WEBHOOK), None, 40, False),
        (unended(session="gw_a", **WEBHOOK), None, 40, True),
        (unended(**WS), daemon(-9, 990), 1000, True),
        (unended(**WS), daemon(0.5, 990), 1000, True),
        (unended(end=START + 900, **WS), daemon(500, 990), 1000, False),
        (unended(**WS), daemon(-9, 9), 100, False),
        (unended(**WS), daemon(-99, -9), 100, False),
        (unended(**WS), daemon(-900, -500), 100, True),
        (unended(**TERMINAL), daemon(-9, 9), 100, True),
        (unended(warnings_only=True, **ACP), daemon(-9, 9), 100, True),
        (unended(**ACP), daemon(-9, 990), 1000, True),
        (unended(warnings_only=True, **WS), daemon(-9, 990), 1000, True),
    ],
)
def test_a_turn_with_no_ending_may_be_running(turn, state, now, running):
    assert may_be_running(Draft(turn), turn.asked.transport, state, deployed(now=now)) == running


def test_nothing_runs_where_no_process_is_alive():
    assert not may_be_running(Draft(unended()), None, None, deployed(now=1, ruled_out=True))


def test_a_webhook_may_run_for_as_long_as_the_gateway_allows():
    patient = deployed(f"{CONFIG}request_timeout_secs = 200\n", now=200.5)

    assert may_be_running(Draft(unended(**WEBHOOK)), Transport.WEBHOOK, None, patient)
    assert not may_be_running(Draft(unended(**WEBHOOK)), Transport.WEBHOOK, None, deployed(None, now=200))


@pytest.mark.parametrize(
    ("fields", "options", "retries"),
    [
        ({}, {}, True),
        ({"attempts": 2}, {"config": None}, True),
        ({"attempts": 3}, {}, False),
        ({"attempts": 3}, {"config": f"{CONFIG}[reliability]\nscheduler_retries = 5\n"}, True),
        ({}, {"now": 50}, False),
        ({}, {"ruled_out": True}, False),
        ({"closed": True}, {}, False),
        (ANSWERED, {}, False),
        (WS, {}, False),
    ],
)
def test_cron_retries_a_failure_that_it_has_not_yet_recorded(fields, options, retries):
    assert (
        cron_will_retry(Draft(logged(0, **CRON | fields)), None, deployed(**{"now": 9} | options)) == retries
    )


def listing(**fields):
    return fragment(Origin.TRANSCRIPT, 0, **{"lists_calls": True} | fields)


# Where this is wrong, the report advises "continue" to a model that has forgotten the calls.
@pytest.mark.parametrize(
    ("turn", "state", "ruled_out", "keeps"),
    [
        (logged(0, **TERMINAL), None, False, True),
        (logged(0, **TERMINAL), None, True, False),
        (logged(0, **TERMINAL), daemon(-9, 9), False, True),
        (logged(0, **WEBHOOK), None, False, False),
        (unended(**TERMINAL), None, False, False),
        (logged(0, process=Process(True), **TERMINAL), None, True, True),
        (logged(0, process=Process(False), **TERMINAL), None, False, False),
        (logged(0, process=Process(None), **TERMINAL), None, False, True),
        (logged(0, process=Process(True, cleared=True), **TERMINAL), None, False, False),
        (listing(**TERMINAL), None, True, True),
        (listing(ending=None, **TERMINAL), None, False, False),
        (listing(lists_calls=False, **TERMINAL), None, True, False),
        (fragment(Origin.SCREEN, 0, lists_calls=True, **TERMINAL), None, True, False),
        (logged(0, detached=True, **WS), None, False, False),
        (logged(0, **WS), daemon(0.5, 99), True, True),
        (logged(0, **WS), daemon(-9, 9), False, False),
        (logged(0, end=START + 60, **WS), daemon(50, 99), False, False),
    ],
)
def test_a_session_keeps_its_calls_only_while_it_lives_or_is_stored(turn, state, ruled_out, keeps):
    assert session_keeps_calls(Draft(turn), state, deployed(now=100, ruled_out=ruled_out)) == keeps


def reply(number, tokens=None, *calls, by="model-a", **fields):
    return Round(
        number,
        START + number,
        START + number + 0.1,
        by,
        by,
        True,
        len(calls),
        list(calls),
        output_tokens=tokens,
        **fields,
    )


def answer(*rounds, **fields):
    return logged(0, *rounds, **ANSWERED | fields)


def booked(at, tokens):
    return charge(at)._replace(output_tokens=tokens)


def failing():
    return [reply(number, 5, call(failed=True)) for number in range(1, 5)]


HALF_A_CALL = '<tool_call>{"name": "sh'
LIMIT, OTHER = Failure("length", place(), cause=Cause.OUTPUT_LIMIT), Failure("x", place())
ONE_ROUND = tool_round(1, 1, read())
CUT = {
    "the last reply is at the limit": ([answer(reply(1, 5), reply(2, 5), reply(3, 100))], "output-limit"),
    "an earlier reply was at the limit": ([answer(reply(1, 100), reply(2, 5))], None),
    "the ledger's last row is at the limit": ([listing(**ANSWERED), booked(1, 5), booked(2, 5), booked(3, 100)], "output-limit"),
    "housekeeping after a logged answer is at the limit": ([answer(reply(1)), booked(9, 100)], None),
    "the last failure names the limit": ([answer(reply(1, 5, failures=[OTHER, OTHER, LIMIT]))], "output-limit"),
    "the last failure is another": ([answer(reply(1, 5, failures=[LIMIT, OTHER]))], None),
    "the last reply lacks usage": ([answer(reply(1, 5, read()), reply(2, 5, read()), reply(3))], "stream-closed"),
    "it lacks only output tokens": ([answer(reply(1, 5, read()), reply(2, input_tokens=5))], None),
    "no reply has usage": ([answer(reply(1, None, read()), reply(2))], None),
    "another model gave the usage": ([answer(reply(1, 5, read()), reply(2, by="model-b"))], None),
    "no model is named": ([answer(reply(1, 5, read(), by=None), reply(2, by=None))], None),
    "only a fallback gave usage": ([answer(reply(1, 5, read(), fallback_at=START), reply(2))], None),
    "the round without usage made calls": ([answer(reply(1, 5, read()), reply(2, None, read()))], None),
    "it has no round": ([answer()], None),
    "the ledger lacks the last reply": ([fragment(Origin.TRANSCRIPT, 0, ONE_ROUND, **ANSWERED), charge(1)], "stream-closed"),
    "the ledger has the last reply": ([fragment(Origin.TRANSCRIPT, 0, ONE_ROUND, **ANSWERED), charge(1), charge(2)], None),
    "only a screen counts the rounds": ([fragment(Origin.SCREEN, 0, ONE_ROUND, **ANSWERED), charge(1)], None),
    "half a call, with no usage": ([answer(reply(1), text=HALF_A_CALL)], "stream-closed"),
    "half a long call, with usage": ([answer(reply(1, 5), ends_inside_call=True)], "output-limit"),
    "half a stored call that was booked": ([listing(text=HALF_A_CALL, **ANSWERED), charge(1)], "output-limit"),
    "no reply was booked after the tools": ([answer(reply(1, 5), reply(2, 5), reply(3, 5, read()), ending=None), charge(3.1)], "other"),
    "a reply was booked after the tools": ([answer(reply(1, 5, read()), ending=None, end=START + 99), charge(9)], None),
    "nothing is booked at all": ([answer(reply(1, 5, read()), ending=None)], None),
    "the trace stops at a reply": ([answer(reply(1, 5), ending=None), charge(1.1)], None),
    "the trace has its own ending": ([answer(reply(1, 5, read())), charge(1.1)], None),
    "the trace is at WARN": ([answer(reply(1, 5, read()), ending=None, warnings_only=True), charge(1.1)], None),
    "a tool kept failing": ([answer(*failing(), ending=None)], "tool-loop"),
}  # fmt: skip


@pytest.mark.parametrize("story", CUT)
def test_a_success_that_was_cut_short_is_no_answer(story):
    records, cause = CUT[story]

    found = why_cut_short(joined(*records), 100)

    assert (found and found.cause) == cause


def test_a_child_is_whole_only_if_it_was_answered_within_its_limit():
    assert [may_be_cut_short(answer(reply(1, 100)), limit) for limit in (None, 100)] == [False, True]
    assert may_be_cut_short(logged(0), None)


def lost_arguments(*children, **fields):
    return Call("delegate", {}, Status.RAN, place(), children=list(children), **fields)


def task(at, completed=True, session="gw_a"):
    return BackgroundTask(START + at, session, completed, failed=not completed)


@pytest.mark.parametrize(
    ("made", "tasks", "fields", "unfinished"),
    [
        (delegation(), [], {}, True),
        (delegation(children=[answer()]), [], {}, False),
        (delegation(children=[logged(0)]), [task(1)], {}, True),
        (delegation(children=[unended()]), [task(1)], {}, False),
        (delegation(children=[answer()]), [], {"warnings_only": True}, True),
        (delegation(failed=True), [], {}, False),
        (Call("delegate", {"background": True}, Status.NOT_RUN, place()), [], {}, False),
        (Call("delegate", {}, Status.RAN, place()), [], {}, False),
        (Call("other", {"background": True}, Status.RAN, place()), [], {}, False),
        (lost_arguments(logged(0), whole=False), [], {}, True),
        (lost_arguments(logged(0), flattened=True), [], {}, True),
        (lost_arguments(answer(), whole=False), [], {"warnings_only": True}, False),
        (delegation(), [task(0)], {}, False),
        (delegation(), [task(5.1)], {}, False),
        (delegation(), [task(1, completed=False)], {}, True),
        (delegation(), [task(-1)], {}, True),
        (delegation(), [task(9)], {}, True),
        (delegation(), [task(1, session="gw_b")], {}, True),
        (delegation(), [task(1, session=None)], {}, False),
        (delegation(), [task(1, session="b")], {"session": "a"}, False),
        (delegation(), [task(9)], {"end": None, "before": START + 20}, False),
        (delegation(), [task(-1)], {"start": None, "after": START - 5}, False),
        (read(), [task(1, completed=False)], {"warnings_only": True}, True),
        (read(), [task(1, completed=False)], {}, False),
    ],
)
def test_a_background_delegate_is_unfinished_until_it_is_seen_to_finish(made, tasks, fields, unfinished):
    (turn,) = turns_of(
        answer(tool_round(1, 0, made), tool_round(2, 5), **WS | fields), background_tasks=tasks
    )

    assert turn.conclusion.delegate_unfinished == unfinished


@pytest.mark.parametrize(
    ("made", "tasks", "failed"),
    [
        (delegation(), [], False),
        (delegation(), [task(1, completed=False)], True),
        (delegation(children=[logged(0)]), [], True),
        (delegation(children=[unended()]), [], False),
        (delegation(children=[answer()]), [task(1, completed=False)], False),
        (read(), [task(1, completed=False)], False),
    ],
)
def test_a_background_delegate_has_failed_only_if_a_record_says_so(made, tasks, failed):
    draft = Draft(answer(tool_round(1, 0, made), tool_round(2, 5), **WS))

    assert has_failed_delegate(draft, [made], tasks, deployed()) == failed


def test_a_delegate_that_stopped_at_its_token_limit_has_not_finished():
    parent = answer(tool_round(1, 0, delegation(children=[answer(reply(1, 100))])), tool_round(2, 5), **WS)
    limited = CONFIG.replace("[agents.main]", "max_tokens = 100\n[agents.main]")

    turns = [turns_of(parent, config=config)[0] for config in (limited, None)]

    assert [turn.conclusion.delegate_unfinished for turn in turns] == [True, False]


def unstreamed(**fields):
    return logged(0, failed_round(1, 0, stage=Stage.ATTEMPT), **fields)


UP = {"daemon": daemon(-99, -9)}
EDITOR = {
    "acp_sessions": [(START - 99, "old", "main"), (START - 9, "a", "main"), (START + 9, "later", "main")]
}
TRIMMED = {"trace_is_full": True, "trace_since": START + 9}


@pytest.mark.parametrize(
    ("records", "options", "transport"),
    [
        ([saved(0, ASK)], {}, "terminal"),
        ([saved(0, ASK)], TRIMMED, None),
        ([saved(0, ASK)], {"config": None}, None),
        ([charge(0)], {}, None),
        ([logged(0, session="a")], {}, None),
        ([logged(0, failed_round(1, 0))], {}, "terminal"),
        ([unstreamed(ending=Ending.CANCELLED)], {}, "terminal"),
        ([unstreamed()], {}, "one-shot"),
        ([unstreamed()], UP, "webhook"),
        ([unstreamed()], {"daemon": daemon(9, 99)}, "one-shot"),
        ([unstreamed(end=START + 50)], {"daemon": daemon(9, 99)}, "one-shot"),
        ([unstreamed()], {"daemon": daemon(-99, -50)}, "one-shot"),
        ([unstreamed(by_agent_command=True)], UP, "one-shot"),
        ([unstreamed(saw_start=False)], UP, "one-shot"),
        ([unstreamed()], UP | TRIMMED | {"trace_since": START - 9}, "one-shot"),
        ([quiet(0, ending=None)], {}, "terminal"),
        ([quiet(0, ending=None)], EDITOR, "acp"),
        ([quiet(0, ending=None)], {"acp_sessions": [(START - 2 * DAY, "a", None), (START + 9, "b", None)]}, "terminal"),
        ([quiet(0)], EDITOR, "terminal"),
        ([quiet(0, ending=None), saved(-0.1, ASK)], EDITOR, "terminal"),
    ],
)  # fmt: skip
def test_a_transport_is_guessed_from_what_it_would_have_left(records, options, transport):
    (turn,) = turns_of(*records, **options)

    assert turn.request.transport == transport
    assert turn.request.session == ("a" if transport == "acp" else turn.basis.draft.parts[0].asked.session)


def test_a_guess_never_replaces_an_acp_turns_own_session_or_agent():
    two_agents = {"config": f"{CONFIG}[agents.clerk]"} | EDITOR
    turns = turns_of(
        quiet(0, **ACP), quiet(1, agent="clerk", **ACP), quiet(2, session="own", **ACP), **two_agents
    )

    assert [(turn.request.session, turn.request.agent) for turn in turns] == [
        ("a", "main"),
        ("a", "clerk"),
        ("own", None),
    ]


GATEWAY_CHANNEL = {"config": f"{CONFIG}[channels.whatsapp.shop]\nenabled = true\n"}
CHAT = logged(-99, transport=Transport.CHANNEL, session="tg_a")


# False and True tell people apart, so that one's open work does not count against the other.
@pytest.mark.parametrize(
    ("records", "options", "on_channel"),
    [
        ([CHAT], {}, True),
        ([logged(0, transport=Transport.CHANNEL)], {}, True),
        ([logged(0, **WS)], {}, False),
        ([saved(0, ASK)], GATEWAY_CHANNEL, False),
        ([quiet(0, by_agent_command=True)], {}, False),
        ([quiet(0, error=OTHER)], {}, False),
        ([quiet(0)], {}, None),
        ([quiet(0, version="0.8.7")], {}, None),
        ([logged(0)], {}, False),
        ([logged(0)], GATEWAY_CHANNEL, None),
        ([logged(0)], {"config": None}, None),
        ([charge(0)], {}, None),
        ([CHAT, charge(0, session="tg_a")], {}, True),
        ([CHAT, charge(0, session="gw_a")], {}, False),
        ([logged(0, session="other")], {}, None),
    ],
)
def test_only_the_records_tell_whether_a_turn_came_by_a_channel(records, options, on_channel):
    assert turns_of(*records, **options)[-1].request.on_channel is on_channel


def commands(*records):
    return [
        (one.call.arguments.get("command"), one.call.status, one.child) for one in calls_of(joined(*records))
    ]


def ran(*calls, **fields):
    return logged(0, tool_round(1, 0, *calls), **fields)


def test_no_call_is_lost_wherever_it_is_recorded():
    def parent(command):
        return call(command, children=[ran(call(f"{command} child"), agent="clerk")])

    turn = ran(parent("a"), stray_calls=[parent("b")], review=ran(call("c")))

    assert {(command, child) for command, _, child in commands(turn, ran(call("d")))} == {
        *(("a", None), ("a child", "clerk"), ("b", None), ("b child", "clerk")),
        *(("c", "skill-review"), ("d", None)),
    }


def test_the_fuller_list_gives_the_order():
    assert [one[0] for one in commands(ran(call("b")), ran(call("a"), call("b")))] == ["a", "b"]


@pytest.mark.parametrize(
    ("hint", "whole", "merged"),
    [
        ("ls; rm a", True, True),
        ("ls; r...", True, True),
        ("ls", False, True),
        ("ls", True, False),
        ("pwd", False, False),
    ],
)
def test_a_status_line_stands_only_for_a_call_that_it_can_show(hint, whole, merged):
    line, full = ran(call(hint, flattened=True, whole=whole)), ran(call("ls; rm a"))

    for found in (commands(line, full), commands(full, line)):
        assert {one[0] for one in found} == {"ls; rm a"} | ({hint} if not merged else set())


def test_of_two_accounts_of_a_call_the_fuller_arguments_are_kept():
    bare = Call("shell", {}, Status.RAN, place(), whole=False)
    bare_line = Call("shell", {}, Status.RAN, place(), flattened=True)

    for poorer in (bare, bare_line, call("ls; key=abcd*[REDACTED]")):
        for pair in ((poorer, call("ls; key=abcdef rm a")), (call("ls; key=abcdef rm a"), poorer)):
            assert commands(*map(ran, pair)) == [("ls; key=abcdef rm a", "ran", None)]


def test_a_call_that_may_have_run_stays_so_until_a_source_knows_better():
    def status(*statuses):
        ((_, found, _),) = commands(*(ran(call(status=one)) for one in statuses))
        return found

    assert status(Status.MAY_HAVE_RUN, Status.MAY_HAVE_RUN) == "may-have-run"
    assert status(Status.MAY_HAVE_RUN, Status.NOT_RUN) == "not-run"
    assert status(Status.NOT_RUN, Status.RAN) == status(Status.MAY_HAVE_RUN, Status.RAN) == "ran"
