"""config-check as a command: its options, its report, and the files and secrets that it meets."""

import codecs

import pytest
from configs import KEY, ROOT, check_text, config_text, on_primary, risks, sent, spare

from zcdiag.linter.config_file import RULES
from zcdiag.text.messages import catalogue


def test_the_report_shows_what_a_break_does(zcdiag, tmp_path):
    rates = "[cost.rates.providers.models.custom]\n" + "".join(
        f"{model} = {{ input_per_mtok = 1, output_per_mtok = 5 }}\n" for model in ("model-a", "model-b")
    )
    result = check_text(zcdiag, tmp_path, config_text('fallback_models = ["model-b"]', rates))
    lines = [" ".join(line.split()) for line in result.out.splitlines()]

    assert result.status == 0
    assert "Agent `main` uses these models, in this order:" in lines
    assert "before output 2–4 no model-b" in lines
    assert "terminal, channel 2–4 yes model-b" in lines
    assert "WebSocket, RPC, ACP 1 no nobody" in lines
    assert "Every model is on 127.0.0.1, so one outage stops them all." in lines
    assert "Worst case: $0.10 for 4 requests of 20,000 tokens in and 1,000 out." in lines


@pytest.mark.parametrize(
    ("ref", "settings", "route"),
    [
        ("anthropic.a", {"uri": None}, "vendor"),
        ("openrouter.a", {"uri": None}, "gateway"),
        ("litellm.a", {}, "gateway"),
        ("ollama.a", {}, "local"),
        ("ollama.a", {"uri": "https://ollama.com"}, "endpoint"),
        ("custom.a", {}, "endpoint"),
        ("gemini_cli.a", {"uri": None}, "program"),
    ],
)
def test_the_route_is_named(zcdiag, tmp_path, ref, settings, route):
    result = check_text(zcdiag, tmp_path, on_primary(ref, api_key=KEY, **settings), "--json")
    assert result.json["agents"][0]["route"] == route


@pytest.mark.parametrize("columns", [60, 80, 120])
def test_the_report_fits_the_terminal(zcdiag, monkeypatch, columns):
    monkeypatch.chdir(ROOT / "examples/configs")
    result = zcdiag("config-check", "risky.toml", env={"COLUMNS": str(columns)})
    assert max(map(len, result.out.splitlines())) <= columns


def test_the_version_comes_from_the_records(zcdiag, recording):
    result = zcdiag("config-check", "--config-dir", recording("0.8.7-config-single") / "zeroclaw", "--json")
    assert (result.status, result.json["zeroclaw_version"], result.json["version_from"]) == (
        0,
        "0.8.7",
        "records",
    )


def test_with_no_version_each_finding_names_its_releases(zcdiag, tmp_path):
    result = check_text(zcdiag, tmp_path, config_text(), "--json", version=None)
    (lone,) = (each for each in result.json["findings"] if each["id"] == "single-candidate")

    assert (result.status, lone["severity"], lone["releases"]) == (10, "warning", ["0.8.5"])
    assert all("(on 0.8." in each["message"] for each in result.json["findings"])


def test_findings_come_first_and_releases_that_agree_share_a_table(zcdiag, tmp_path):
    report = check_text(zcdiag, tmp_path, config_text(), version=None).out

    assert report.rindex("note[") < report.index("Agent `main`")
    assert report.count("If the stream breaks") == 1
    assert "Add --fix to mend `single-candidate`, `trace-window`." in report


def test_schema_4_is_judged_as_the_release_that_writes_it(zcdiag, tmp_path):
    result = check_text(zcdiag, tmp_path, config_text(top="schema_version = 4"), "--json", version=None)
    assert (result.status, result.json["releases"]) == (0, ["0.9.0"])


def test_select_and_ignore_decide_the_exit_status(zcdiag, tmp_path):
    ignored = check_text(zcdiag, tmp_path, config_text(), "--ignore", "single-candidate", "-q")
    selected = check_text(zcdiag, tmp_path, config_text(), "--select", "trace-window,trace-off", "--json")

    assert (ignored.status, ignored.out) == (0, "")
    assert [each["id"] for each in selected.json["findings"]] == ["trace-window"]


def test_a_file_that_does_not_load_cannot_be_selected_away(zcdiag, tmp_path):
    assert check_text(zcdiag, tmp_path, "[a", "--select", "trace-off", "-q").status == 10


def test_agent_leaves_out_the_mistakes_of_others(zcdiag):
    result = zcdiag("config-check", ROOT / "examples/configs/risky.toml", "--agent", "main", "--json")
    assert risks(result) == [("single-candidate", "warning")]


@pytest.mark.parametrize(
    ("options", "status", "advice"),
    [
        (["--ignore", "single-candidat"], 2, "did you mean single-candidate?"),
        (["--explain", "zzz"], 2, "choose from"),
        (["--yes"], 2, "needs --fix"),
        (["--fix", "--fallback-model", " "], 2, "give a model id"),
        (["--agent", "nobody"], 1, "It has: main"),
    ],
)
def test_a_bad_option_is_named(zcdiag, tmp_path, options, status, advice):
    result = check_text(zcdiag, tmp_path, config_text(), *options)
    assert result.status == status
    assert advice in result.err


def test_a_missing_file_is_a_failure_of_zcdiags_own(zcdiag, tmp_path):
    result = zcdiag("config-check", tmp_path / "none.toml")
    assert result.status == 1
    assert "none.toml" in result.err


@pytest.mark.parametrize("finding_id", RULES)
def test_every_finding_is_worded_and_explained_with_no_install(zcdiag, finding_id):
    result = zcdiag("config-check", "--explain", finding_id)
    keys = {f"finding-{finding_id}{part}" for part in ("", "-why", "-story")} | {f"fix-{finding_id}"}

    assert keys <= catalogue("en").entries.keys()
    assert result.status == 0
    assert len(result.out.split()) > 15


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_saved_on_windows_reads_the_same(zcdiag, tmp_path, mark, line_end):
    text = config_text("fallback_model = 'b'").replace("\n", line_end)
    result = check_text(zcdiag, tmp_path, mark + text.encode(), "--json")
    assert (sent(result), result.json["findings"][0]["line"]) == ("model-a*", 7)


def test_utf16_stops_zeroclaw(zcdiag, tmp_path):
    result = check_text(zcdiag, tmp_path, config_text().encode("utf-16"), "--json")
    assert risks(result) == [("not-utf8", "error")]


@pytest.mark.parametrize(
    "line",
    [
        'api_kye = "hunter2"',
        'fallback_model = "b" # was hunter2',
        'extra_headers = "X-Thing: hunter2"',
        'extra_headers = { model = "hunter2", b = 1 }',
        'fallback_models = "b"\nprovider_extra = { a = """\nhunter2""" }',
        'base_url = "https://me:hunter2@example.com/v1"',
        'base_url = "https://example.com/v1?apikey=hunter2"',
        'token = "hunter2',
        "hunter2",
    ],
)
@pytest.mark.parametrize("options", [[], ["--json"], ["--fix"], ["--fix", "--json"]])
def test_no_secret_is_quoted(zcdiag, tmp_path, line, options):
    result = check_text(zcdiag, tmp_path, config_text(line), *options)
    assert result.status == 10
    assert "hunter2" not in result.out + result.err
    assert KEY not in result.out + result.err


def test_a_huge_retry_count_is_counted_and_not_listed(zcdiag, tmp_path):
    text = config_text(rest="[reliability]\nprovider_retries = 4000000000")
    result = check_text(zcdiag, tmp_path, text, "--json", version="0.8.7")
    (agent,) = result.json["agents"]

    assert risks(result) == [("too-many-requests", "warning")]
    assert (agent["request_count"], agent["complete"]) == (4_000_000_002, False)
    assert len(agent["requests_if_all_fail"]) == 10_000


def test_a_dense_graph_is_cut_at_the_stated_limit(zcdiag, tmp_path):
    refs = [f"custom.p{number}" for number in range(40)]
    text = config_text(f"fallback = {refs}", "".join(spare(ref, fallback=refs) for ref in refs))
    result = check_text(zcdiag, tmp_path, text, "--json")

    assert ("too-many-requests", "warning") in risks(result)
    assert len(result.json["agents"][0]["candidates"]) == 1000
    assert "Further findings of `fallback-cycle`" in check_text(zcdiag, tmp_path, text).out
