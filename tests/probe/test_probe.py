"""How `zcdiag probe` judges and reports a reply."""

import pytest
from model_endpoint import Reply, profile_on, refusal, serve_fixture, sse  # noqa: F401
from probing import only, probe_fixture, prose  # noqa: F401
from stream_endings import (
    BLOCK,
    CREATED,
    DONE,
    END_TURN,
    ENDINGS,
    ERROR,
    INCOMPLETE,
    MESSAGE_STOP,
    SOUND,
    START,
    STOP,
    TEXT,
    chunk,
    stop_reason,
)

CAPPED = {
    "chat": sse(chunk(reasoning_content="hm"), chunk(finish="length"), DONE),
    "responses": sse(CREATED, INCOMPLETE),
    "messages": sse(START, stop_reason("max_tokens"), MESSAGE_STOP),
}


@pytest.mark.parametrize(("wire", "name"), ENDINGS)
def test_every_ending_is_judged_as_zeroclaw_judges_it(probe, serve, wire, name):
    case = ENDINGS[wire, name]

    done = probe(profile_on(wire, serve(case.reply)), "--json")

    result = only(done)
    assert (result["finding"], result["cause"], result["accepted"]) == case[1:]
    assert done.status == (10 if case.cause else 0)
    assert not any(text.startswith("probe-") for text in (result["message"], result["help"] or ""))


@pytest.mark.parametrize(
    ("reply", "version", "cause", "accepted"),
    [
        (sse(START, BLOCK, END_TURN), "0.8.4", None, True),
        (sse(START, BLOCK, END_TURN), "0.8.7", "stream-closed", False),
        (sse(START, END_TURN, MESSAGE_STOP), "0.8.4", "empty-response", True),
        (sse(START, BLOCK, stop_reason("refusal"), MESSAGE_STOP), "0.8.5", "request-rejected", True),
        (sse(START, BLOCK, stop_reason("refusal"), MESSAGE_STOP), "0.8.7", "request-rejected", False),
    ],
)
def test_the_release_decides_what_is_accepted(probe, serve, reply, version, cause, accepted):
    result = only(probe(profile_on("messages", serve(reply)), "--json", version=version))

    assert (result["cause"], result["accepted"]) == (cause, accepted)


def test_the_version_comes_from_the_records(probe, serve, tmp_path):
    trace = tmp_path / "install/data/state/runtime-trace.jsonl"
    trace.parent.mkdir(parents=True)
    trace.write_text('{"service":{"name":"zeroclaw","version":"0.8.4"}}\n')

    done = probe(profile_on("messages", serve(sse(START, BLOCK, END_TURN))), "--json", version=None)

    assert (done.status, done.json["zeroclaw_version"]) == (0, "0.8.4")


def test_an_assumed_version_is_admitted(probe, serve):
    done = probe(profile_on("chat", serve(SOUND["chat"])), version=None)

    assert "Name yours with --zeroclaw-version" in prose(done.out)


@pytest.mark.parametrize(
    ("status", "cause"),
    [(400, "request-rejected"), (401, "auth"), (404, "model-not-found"), (429, "rate-limited")],
)
def test_a_status_is_given_its_cause_and_the_providers_words(probe, serve, status, cause):
    result = only(probe(profile_on("chat", serve(refusal(status, "not today"))), "--json"))

    assert (result["cause"], result["http_status"], result["detail"]) == (cause, status, "not today")
    assert not result["help"].startswith("probe-")


def test_a_server_that_is_down_is_unreachable(probe, serve):
    endpoint = serve(SOUND["chat"])
    endpoint.stop()

    result = only(probe(profile_on("chat", endpoint), "--json"))

    assert (result["cause"], result["first_byte_secs"]) == ("unreachable", None)


@pytest.mark.parametrize("wire", CAPPED)
def test_the_probes_own_cap_is_no_fault_but_the_profiles_is(probe, serve, wire):
    endpoint = serve(CAPPED[wire])

    ours = probe(profile_on(wire, endpoint, max_tokens=4000), "--json")
    theirs = probe(profile_on(wire, endpoint, max_tokens=16), "--json")

    assert (ours.status, only(ours)["finding"], only(ours)["cause"]) == (0, "probe-cap", None)
    assert (theirs.status, only(theirs)["cause"]) == (10, "output-limit")


def test_a_model_that_refuses_the_cap_is_asked_as_zeroclaw_would_ask(probe, serve):
    endpoint = serve(refusal(400, "Unsupported parameter: 'max_tokens'"), SOUND["chat"])

    done = probe(profile_on("chat", endpoint), "--repeat", 2)

    assert done.status == 0
    assert [seen.body.get("max_tokens") for seen in endpoint.seen] == [32, None, None]
    assert "sent again without it" in prose(done.out)


@pytest.mark.parametrize(
    ("reply", "finding"),
    [(Reply([": ping\n\n"], "loop", pause=0.05), "gave-up"), (sse(TEXT, STOP, end="hold"), "held-open")],
)
def test_the_wait_is_bounded(probe, serve, reply, finding):
    result = only(probe(profile_on("chat", serve(reply)), "--json", "--timeout", 1))

    assert (result["finding"], result["cause"], result["accepted"]) == (finding, "idle-timeout", None)


def test_zeroclaws_own_limit_is_a_rejection(probe, serve):
    silent = serve(Reply(status=None, end="hold"))

    result = only(probe(profile_on("messages", silent, timeout_secs=1), "--json"))

    assert (result["finding"], result["cause"], result["accepted"]) == ("timed-out", "idle-timeout", False)


@pytest.mark.parametrize(("status", "finding"), [(200, "too-long"), (500, "http-error")])
def test_an_endless_reply_is_not_read_to_its_end(probe, serve, status, finding):
    done = probe(profile_on("chat", serve(Reply(["x" * 60_000], "loop", status))), "--json")

    assert only(done)["finding"] == finding
    assert len(done.out) < 2000


@pytest.mark.parametrize(
    ("wire", "version", "limit"), [("chat", "0.8.5", 300), ("chat", "0.8.7", 900), ("messages", "0.8.7", 90)]
)
def test_silence_is_set_beside_the_idle_limit(probe, serve, wire, version, limit):
    done = probe(profile_on(wire, serve(SOUND[wire]), timeout_secs=900), version=version)

    assert f"(ZeroClaw's limit: {limit} s)" in done.out


def test_measurements_tell_a_live_stream_from_a_buffered_one(probe, serve):
    live = sse(*[TEXT] * 6, DONE, pause=0.03)
    body = "".join(live.parts)
    endpoint = serve(live, Reply([body]), Reply([body], headers={"Content-Length": len(body)}), SOUND["chat"])

    results = probe(profile_on("chat", endpoint), "--json", "--repeat", 4).json["results"]

    assert [result["buffered"] for result in results] == [False, True, True, None]
    assert [result["usage"] for result in results] == [False, False, False, True]
    assert 0 < results[0]["first_byte_secs"] <= results[0]["total_secs"]
    assert 0 < results[0]["longest_silence_secs"] <= results[0]["total_secs"]


def test_a_silent_truncation_says_that_zeroclaw_will_not_notice(probe, serve):
    done = probe(profile_on("chat", serve(sse(TEXT, ERROR, DONE))))

    assert "faulty[provider-error]: custom.main (model-a)" in done.out
    assert "ZeroClaw 0.8.5 will not notice" in done.out
    assert "upstream fell over" in done.out


def test_repeating_catches_a_fault_that_comes_and_goes(probe, serve):
    endpoint = serve(SOUND["chat"], sse(TEXT), SOUND["chat"])

    done = probe(profile_on("chat", endpoint), "--repeat", 3)

    assert done.status == 10
    assert "faulty[stream-closed]: custom.main (model-a), 1 of 3 requests" in done.out
    assert "sound: custom.main (model-a), 2 of 3 requests" in done.out
    assert prose(done.err).startswith("Sending a tiny request first, which may cost a few tokens")
    assert "[2/3] faulty[stream-closed]" in done.err


@pytest.mark.parametrize("option", [("--repeat", 0), ("--repeat", 51), ("--timeout", "nan")])
def test_options_are_bounded(probe, serve, option):
    endpoint = serve(SOUND["chat"])

    assert (probe(profile_on("chat", endpoint), *option).status, endpoint.seen) == (2, [])


def test_quiet_prints_nothing(probe, serve):
    assert probe(profile_on("chat", serve(sse(TEXT))), "--quiet", "--repeat", 2) == (10, "", "")


def test_every_result_has_the_same_fields(probe, serve):
    endpoint = serve(SOUND["chat"])
    profiles = profile_on("chat", endpoint, fallback=["openai.plain"])
    profiles["openai.plain"] = {"uri": endpoint.url, "api_key": "plain-key"}

    done = probe(profiles, "--json", "--every-candidate")

    probed, passed_over = done.json["results"]
    assert done.json["schema"] == 1
    assert probed.keys() == passed_over.keys()
    assert (probed["status"], passed_over["status"], done.status) == ("sound", "not-probed", 10)


def test_control_codes_from_the_endpoint_do_not_reach_the_terminal(probe, serve):
    done = probe(profile_on("chat", serve(refusal(500, "\x1b[2J[bold]oops\nsound: forged"))))

    assert "\\x1b[2J[bold]oops sound: forged" in done.out


def test_an_unknown_agent_and_a_broken_config_are_failures_of_zcdiag(probe, serve, zcdiag, tmp_path):
    unknown = probe(profile_on("chat", serve(SOUND["chat"])), "--agent", "nobody")
    (tmp_path / "install/config.toml").write_text("= =")
    broken = zcdiag("probe", "--config-dir", tmp_path / "install")

    assert (unknown.status, broken.status) == (1, 1)
    assert "It has: main" in unknown.err
    assert "not valid TOML" in broken.err
