"""The small commands: `turns`, `markers` and `cost`."""

import gzip
import json

import pytest
from made_up import CONFIG, WRITE, Trace
from recorded import install_options

TOKENS = ["--input-tokens", 110_000, "--output-tokens", 2000]


def objects(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_turns_are_listed_newest_first_with_their_verdicts(zcdiag, unpacked):
    options = install_options(unpacked / "0.8.7-ws-three-turns")

    listed, table = objects(zcdiag("turns", "--json", *options)), zcdiag("turns", *options).out.splitlines()

    assert [(turn["outcome"], turn["cause"], turn["verdict"]) for turn in listed] == [
        ("failed", "stream-closed", "unsafe")
    ] * 2 + [("completed", None, "answered")]
    assert listed[1]["prompt"] == "And order 41?"
    assert [line.split()[0] for line in table] == ["ID", *(turn["id"][:8] for turn in listed)]
    assert len(objects(zcdiag("turns", "--json", "--failed", *options))) == 2


def test_all_lifts_the_limit_and_adds_cron(zcdiag, tmp_path):
    trace = Trace()
    for minute in range(30):
        trace.turn(60 * minute, job="nightly" if minute % 10 == 9 else None)
    options = trace.install(tmp_path)

    assert [turn["transport"] for turn in objects(zcdiag("turns", "--json", *options))] == ["one-shot"] * 20
    assert len(objects(zcdiag("turns", "--json", "--all", *options))) == 30


def test_the_summary_counts_by_cause_and_model_and_over_time(zcdiag, tmp_path):
    trace = Trace()
    for minute, error in (
        (0, None),
        (1, "X API error (503 Service Unavailable)"),
        (3, "X API error (503 Service Unavailable)"),
        (4, "X API error (401 Unauthorized)"),
    ):
        trace.turn(60 * minute, WRITE, error=error)
    options = trace.install(tmp_path)

    groups = objects(zcdiag("turns", "--summary", "--json", *options))

    assert [(one["cause"], one["model"], one["failures"], one["over_time"]) for one in groups] == [
        ("provider-error", "model-a", 2, [0, 1, 0, 1, 0]),
        ("auth", "model-a", 1, [0, 0, 0, 0, 1]),
    ]
    assert "·█·█·" in zcdiag("turns", "--summary", *options).out


def test_a_listing_names_what_it_could_not_read(zcdiag):
    result = zcdiag("turns", "-", stdin="hello")

    assert result.out == ""
    assert "recognised" in result.err


@pytest.mark.parametrize(
    "encode", [str.encode, lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode())]
)
def test_markers_are_found_in_every_language_and_escaped_in_json(zcdiag, encode):
    text = f"plain\nsee [流已中断] and [interrupted by user before this tool produced a result]\r\n{json.dumps('[échec du tour]')}\n"

    result = zcdiag("markers", "--json", stdin=encode(text))

    assert [(one["line"], one["column"], one["key"], one["locale"]) for one in objects(result)] == [
        (2, 5, "turn-stream-interrupted", "zh-CN"),
        (2, 16, "turn-tool-interrupted-before-result", "en"),
        (3, 2, "turn-failed", "fr"),
    ]


def test_markers_exits_like_grep(zcdiag):
    assert zcdiag("markers", "-", stdin="[stream] interrupted") == (11, "", "")
    assert zcdiag("markers", "-q", stdin="[turn failed]") == (0, "", "")
    assert zcdiag("markers", stdin="[turn cancelled via client]").out.startswith(
        "stdin:1:1: turn-cancelled-client-rpc (en): "
    )


def test_markers_reads_a_store_with_its_log(zcdiag, unpacked):
    (found,) = objects(
        zcdiag("markers", "--json", unpacked / "0.8.5-ws-cut-late-fr/zeroclaw/data/sessions/sessions.db")
    )

    assert (found["row"], found["locale"]) == ("sessions/2", "fr")


def test_the_marker_table_has_five_keys_in_six_languages(zcdiag):
    listed = objects(zcdiag("markers", "--list", "--json"))

    assert len({(one["key"], one["locale"]) for one in listed}) == 30
    assert all(one["text"] in zcdiag("markers", "--list").out for one in listed[::7])


def test_cost_from_given_rates_needs_no_install(zcdiag):
    arguments = ["cost", *TOKENS, "--input-rate", "2.10", "--output-rate", "10.50"]

    answer = zcdiag(*arguments, "--json").json

    assert (answer["per_attempt_usd"], answer["total_usd"]) == (0.252, 0.756)
    assert "$0.252 per attempt, and $0.756 for 3 attempts" in zcdiag(*arguments).out


def test_cost_takes_rates_and_retries_from_the_config(zcdiag, tmp_path):
    rates = "[cost.rates.providers.models.custom.model-a]\ninput_per_mtok = 2.1\noutput_per_mtok = 10.5\n"
    (tmp_path / "config.toml").write_text(f"{CONFIG}{rates}[reliability]\nprovider_retries = 1\n")
    arguments = ["cost", *TOKENS, "--json", "--config-dir", tmp_path]

    assert zcdiag(*arguments).json["total_usd"] == 0.504
    assert zcdiag(*arguments, "--attempts", 1, "--output-rate", 0).json["total_usd"] == 0.231


def test_an_unpriced_model_is_never_free(zcdiag, tmp_path):
    (tmp_path / "config.toml").write_text(CONFIG)

    result = zcdiag("cost", *TOKENS, "--config-dir", tmp_path)

    assert (result.status, result.out.startswith("Not priced")) == (11, True)
    assert zcdiag("cost", *TOKENS, "--input-rate", 1, "--json").json["total_usd"] is None


@pytest.mark.parametrize("option", [["--input-rate", "nan"], ["--input-rate", "-1"], ["--attempts", "0"]])
def test_cost_refuses_nonsense(zcdiag, option):
    assert zcdiag("cost", *TOKENS, *option).status == 2
