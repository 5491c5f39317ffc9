"""Pastes, traces and configs in the shapes of public bug reports get the cause and advice that a user needs."""

import re
import tomllib

import pytest
from recorded import FOLDER

REPORTS = FOLDER / "reports"
LABELS = tomllib.loads((REPORTS / "expected.toml").read_text("utf-8"))
CASES = sorted(path for path in REPORTS.iterdir() if path.name != "expected.toml")


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_report_gets_what_its_user_needs(zcdiag, explain, path):
    expected = LABELS[path.stem]

    report = " ".join(zcdiag(expected["command"], path).out.split())

    assert [one for one in expected.get("says", []) if not re.search(one, report)] == []
    assert [one for one in expected.get("never_says", []) if re.search(one, report)] == []
    if expected["command"] == "explain":
        check_explanation(explain(path), expected)
    else:
        check_findings(zcdiag("config-check", "--json", path).json["findings"], expected)


def check_explanation(answer, expected):
    cause = answer["cause"] or {}
    facts = {"cause": cause.get("id"), "verdict": answer["verdict"], "outcome": answer["outcome"]}

    assert {name: fact for name, fact in facts.items() if fact not in expected.get(name, [fact])} == {}
    assert "recurs" not in expected or cause.get("recurs") is expected["recurs"]
    assert answer["turn"] or not expected.get("turn_found")


def check_findings(findings, expected):
    key = expected.get("finding_present_key")

    assert [one["id"] for one in findings if one["id"] in expected.get("finding_absent", [])] == []
    assert key is None or any((one["key"] or "").startswith(key) for one in findings)
