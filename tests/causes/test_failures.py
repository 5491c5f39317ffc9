"""Providers' error bodies and real servers, as real ZeroClaw logged them."""

import json
import re
import shutil
import tarfile
import tomllib
from datetime import datetime, timedelta

import pytest
from recorded import FOLDER, TRACE

LABELS = {
    name: labels
    for path in (FOLDER / "causes").glob("*expected.toml")
    for name, labels in tomllib.loads(path.read_text("utf-8")).items()
}
ARCHIVES = sorted((FOLDER / "causes").glob("*turns.tar.xz"))


def names():
    for path in ARCHIVES:
        with tarfile.open(path) as archive:
            yield from (one.split("/")[-2] for one in archive.getnames() if one.endswith("observed.json"))


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("causes")
    for path in ARCHIVES:
        with tarfile.open(path) as archive:
            archive.extractall(folder, filter="tar")
    return folder


def options(folder, seconds_later=3600):
    captured = datetime.fromisoformat(json.loads((folder / "observed.json").read_text())["captured_at"])
    at = captured + timedelta(seconds=seconds_later)
    return ["--config-dir", folder / "zeroclaw", "--at", at.isoformat()]


@pytest.mark.parametrize("name", sorted(names()))
def test_the_verdict_the_cause_and_the_advice(explain, zcdiag, installs, name):
    scenario = name.split("-", 1)[1]
    expected = LABELS[scenario]
    arguments = [*options(installs / name, expected.get("later", 3600)), *expected.get("options", [])]

    answer, report = explain(*arguments), " ".join(zcdiag("explain", *arguments).out.split())

    verdicts = expected["verdict"] if isinstance(expected["verdict"], list) else [expected["verdict"]]
    assert answer["verdict"] in verdicts
    assert "cause" not in expected or answer["cause"]["id"] == expected["cause"]
    assert [one for one in expected.get("says", []) if not re.search(one, report)] == []
    assert [
        one for one in [*expected.get("never_says", []), r"\sadvice-", '{"'] if re.search(one, report)
    ] == []


def test_the_retry_has_the_reason(explain, zcdiag, installs):
    arguments = options(installs / "0.8.7-nginx-readtimeout")

    failures = explain(*arguments)["failures"]

    assert [(one["id"], one["count"], one["hop"], one["model"]) for one in failures] == [
        ("connection-lost", 1, None, "model-a"),
        ("provider-error", 3, "nginx", "model-a"),
    ]
    report = " ".join(zcdiag("explain", *arguments).out.split())
    assert "then nginx 1.31, HTTP 504, after 5.0 s, 3 times: Gateway Time-out" in report


@pytest.fixture
def retried_with(installs, tmp_path):
    """A stream that closed after 4 s, with something else for its retries to meet after as long."""

    def rewrite(error, model="model-slow"):
        folder = shutil.copytree(installs / "0.8.7-litellm-timeout", tmp_path / "install")
        rows = [json.loads(line) for line in (folder / TRACE).read_text().splitlines()]
        rows = [row for row in rows if row["message"] != "providers: API error"]
        for row in rows:
            if "error_phase" in row["attributes"]:
                row["attributes"] |= {"error": error, "model": model}
        (folder / TRACE).write_text("".join(json.dumps(row) + "\n" for row in rows))
        return options(folder)

    return rewrite


@pytest.mark.parametrize(
    ("error", "model", "verdict"),
    [
        ("X API error (402 Payment Required): no", "model-slow", "fix-first"),
        ("X API error (402 Payment Required): no", "spare", "safe"),
        ('X API error (400 Bad Request): {"detail":"Stream must be set to true"}', "model-slow", "safe"),
        ("X API error (429 Too Many Requests): Try again in 20s", "model-slow", "safe"),
        ("X API error (504 Gateway Timeout): late", "model-slow", "fix-first"),
    ],
)
def test_a_retry_counts_only_if_a_resend_would_meet_the_same(explain, retried_with, error, model, verdict):
    answer = explain(*retried_with(error, model))

    assert (answer["verdict"], answer["cause"]["id"]) == (verdict, "stream-closed")
    assert (answer["cause"]["recurs"], [one["count"] for one in answer["failures"]]) == (False, [1, 3])


def test_drops_after_the_same_round_time_are_a_timer(explain, retried_with):
    answer = explain(*retried_with("connection closed before message completed"))

    assert answer["fixes"][0]["advice"].startswith("Each try broke after 4 s")
